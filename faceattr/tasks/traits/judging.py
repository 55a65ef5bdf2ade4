"""How well scores follow ratings, with bootstrap intervals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np
import pandas as pd

from faceattr import metrics
from faceattr.datasets.dataset import Dataset
from faceattr.errors import UserError
from faceattr.evaluation import audit, rescaling
from faceattr.evaluation.bootstrap import interval, resample_groups, stacked
from faceattr.evaluation.folds import Fold
from faceattr.evaluation.request import Request
from faceattr.evaluation.results import Results
from faceattr.faces.cache import cut_crops
from faceattr.inference.face_scorer import FaceScorer
from faceattr.ratings.reliability import noise_ceiling
from faceattr.saved.columns import FaceOutputs, score_table
from faceattr.saved.description import ADULT_AGE, About, Trait
from faceattr.system.progress import bar, log

METRICS = {
    "r2": metrics.r2,
    "paper_r2": metrics.squared_correlation,
    "pearson": metrics.pearson,
    "spearman": metrics.spearman,
    "mae": metrics.mae,
}
NEED_ONE_SCALE = ("r2", "mae")


def judge_model(scorer: FaceScorer, data: Dataset, split: str, asked: Request) -> Results:
    labels = audit.group_labels(data, asked.by) if asked.by else None
    about = scorer.about
    crops = bar(cut_crops(data, about.crop), "Scoring", len(data), "faces")
    scores = scorer.score_crops(crops).set_index(data.faces.index)
    data = _without_withheld(about, data, scores)

    apart = []
    if asked.data is not None and not asked.same_scale:
        rated = [trait for trait in about.traits if trait.name in data.traits]
        scores = rescaling.with_rescaled(scores, rated, data)
        for trait in rated:
            if rescaling.is_on_another_scale(trait, data.table[trait.name], scores[trait.column]):
                apart.append(trait)
    results = judge_faces(about, data, scores, split, tuple(trait.name for trait in apart))
    if apart:
        results.tables[rescaling.SCALES] = rescaling.scale_table(apart, data, scores)
    if labels is not None:
        comparable = rescaling.on_the_ratings_scale(scores, results.other_scale)
        results.tables.update(audit.audit_groups(about, data, comparable, labels))
        results.tables[audit.STABILITY] = audit.stability(scorer, data, scores)
    return results


def _without_withheld(about: About, data: Dataset, scores: pd.DataFrame) -> Dataset:
    """A face that gets no score for a trait counts as not rated for it."""
    table = data.table.copy()
    for trait in about.traits:
        if not (trait.adults_only and trait.name in data.traits):
            continue
        is_withheld = table[trait.name].notna() & scores[trait.column].isna()
        table[trait.name] = table[trait.name].mask(is_withheld)
        if table[trait.name].isna().all() and len(data.traits) == 1:
            raise UserError(
                f"Every rated face in {data.origin.name} is perceived as under {ADULT_AGE}, so "
                f"none gets a score for {trait.name}. Evaluate another trait, or adults' faces."
            )
        if is_withheld.any():
            log.warning(
                "%s faces are perceived as under %d, and are left out for %s.",
                *(f"{data.faces['image'][is_withheld].nunique():,}", ADULT_AGE, trait.name),
            )
    return replace(data, table=table)


def judge_folds(
    about: About, data: Dataset, folds: Sequence[Fold[FaceOutputs]], asked: Request
) -> Results:
    """With repeats, a face has a row for each, and the figures are over all the rows."""
    by_repeat = [_out_of_fold_scores(data, list(same)) for _, same in groupby(folds, _repeat)]
    scores = pd.concat(by_repeat)
    repeated = replace(
        data,
        faces=data.faces.loc[scores.index].reset_index(drop=True),
        table=data.table.loc[scores.index].reset_index(drop=True),
    )
    scores = scores.reset_index(drop=True)
    repeated = _without_withheld(about, repeated, scores)
    repeat, fold = scores.pop("repeat"), scores.pop("fold")
    results = judge_faces(about, repeated, scores, fold)
    if len(by_repeat) > 1:
        results.predictions.insert(2, "repeat", repeat)
    if asked.by:
        labels = audit.group_labels(data, asked.by)
        results.tables.update(audit.audit_groups(about, data, by_repeat[0], labels))
    return results


def _repeat(fold: Fold[FaceOutputs]) -> int:
    return fold.repeat


def _out_of_fold_scores(data: Dataset, folds: Sequence[Fold[FaceOutputs]]) -> pd.DataFrame:
    parts = []
    for fold in folds:
        scores = score_table(fold.about, fold.outputs).set_index(fold.held_out.faces.index)
        parts.append(scores.assign(fold=fold.name, repeat=fold.repeat))
    return pd.concat(parts).loc[data.faces.index]


def judge_faces(
    about: About,
    data: Dataset,
    scores: pd.DataFrame,
    fold: pd.Series | str,
    other_scale: tuple[str, ...] = (),
) -> Results:
    names = list(data.traits)
    coded = pd.DataFrame(data.targets(data.traits, about.classes), scores.index, names)
    rows, by_trait = coded.join(scores), {}
    for trait in about.traits:
        if trait.name in names and rows[trait.name].notna().any():
            known = rows.dropna(subset=trait.name)
            by_trait[trait.name] = _score_trait(known, trait, data, trait.name not in other_scale)
    figures = pd.DataFrame.from_dict(by_trait, orient="index").rename_axis("trait")
    predictions = data.faces[["image"]].assign(fold=fold).join([data.table[names], scores])
    return Results(figures, predictions.reset_index(drop=True), other_scale=other_scale)


def _score_trait(
    rows: pd.DataFrame, trait: Trait, data: Dataset, same_scale: bool
) -> dict[str, float]:
    """`rows` has `<trait>` (classes as 0 and 1) and the prediction columns."""
    rated = rows[trait.name].to_numpy(float)
    samples = resample_groups(data.faces["group"][rows.index].to_numpy())
    result: dict[str, float] = {"faces": data.faces["image"][rows.index].nunique()}

    def add(name: str, metric: Callable[..., np.ndarray], column: str) -> None:
        predicted = rows[column].to_numpy(float)
        resampled = [metric(rated[stack], predicted[stack]) for stack in stacked(samples)]
        low, high = interval(np.concatenate(resampled))
        value = metric(rated, predicted).item()
        result.update({name: value, f"{name}_low": low, f"{name}_high": high})

    for name, metric in METRICS.items():
        if same_scale or name not in NEED_ONE_SCALE:
            add(name, metric, trait.column)
    if trait.classes:
        add("accuracy", metrics.accuracy, trait.column)
    if f"rescaled_{trait.name}" in rows:
        for name in NEED_ONE_SCALE:
            add(f"rescaled_{name}", METRICS[name], f"rescaled_{trait.name}")
    if f"{trait.name}_noise" in data.table:
        variance = data.table[f"{trait.name}_noise"][rows.index].astype(float)
        result["ceiling"] = noise_ceiling(rows[trait.name], variance)
    if same_scale and not trait.classes:
        low, high = rows[f"{trait.name}_low"], rows[f"{trait.name}_high"]
        if low.notna().all():  # A model gives no interval that its data cannot support.
            result["coverage"] = rows[trait.name].between(low, high).mean()
    return result
