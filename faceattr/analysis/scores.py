"""Metrics with bootstrap intervals, from a table of ratings and predictions."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from faceattr import metrics
from faceattr.datasets.dataset import Dataset
from faceattr.ratings.reliability import noise_ceiling
from faceattr.training.about import About, Trait

METRICS = {
    "r2": metrics.r2,
    "paper_r2": metrics.squared_correlation,
    "pearson": metrics.pearson,
    "spearman": metrics.spearman,
    "mae": metrics.mae,
}
RESAMPLES = 1000
CONFIDENCE = 0.95


class Results(NamedTuple):
    metrics: pd.DataFrame
    predictions: pd.DataFrame
    tables: dict[str, pd.DataFrame]


def judge_faces(
    about: About, data: Dataset, scores: pd.DataFrame, fold: pd.Series | str
) -> Results:
    names = list(data.traits)
    coded = pd.DataFrame(data.targets(data.traits, about.classes), scores.index, names)
    traits = [trait for trait in about.traits if trait.name in names]
    figures = score_traits(coded.join(scores), traits, data.faces["group"], data.table)
    predictions = data.faces[["image"]].assign(fold=fold).join([data.table[names], scores])
    return Results(figures, predictions.reset_index(drop=True), {})


def score_traits(
    rows: pd.DataFrame, traits: Sequence[Trait], groups: pd.Series, noise: pd.DataFrame
) -> pd.DataFrame:
    """A row per trait. `rows` has `<trait>` (classes as 0 and 1) and the prediction columns."""
    results = {}
    for trait in traits:
        known = rows.dropna(subset=trait.name)
        if known.empty:
            continue
        rated, predicted = known[trait.name].to_numpy(float), known[trait.column].to_numpy(float)
        chosen = METRICS | {"accuracy": metrics.accuracy} if trait.classes else METRICS
        result: dict[str, float] = {"faces": len(known)}
        samples = resample_groups(groups[known.index].to_numpy())
        for name, metric in chosen.items():
            low, high = interval([metric(rated[sample], predicted[sample]) for sample in samples])
            result |= {
                name: metric(rated, predicted).item(),
                f"{name}_low": low,
                f"{name}_high": high,
            }
        if f"{trait.name}_noise" in noise:
            variance = noise[f"{trait.name}_noise"][known.index].astype(float)
            result["ceiling"] = noise_ceiling(known[trait.name], variance)
        if not trait.classes:
            inside = known[trait.name].between(
                known[f"{trait.name}_low"], known[f"{trait.name}_high"]
            )
            result["coverage"] = inside.mean()
        results[trait.name] = result
    return pd.DataFrame.from_dict(results, orient="index").rename_axis("trait")


def resample_groups(groups: np.ndarray, seed: int = 0) -> list[np.ndarray]:
    """Row numbers of each bootstrap sample. A person's photos are drawn together."""
    random = np.random.default_rng(seed)
    codes, distinct = pd.factorize(groups)
    rows = np.arange(len(groups), dtype=np.int32)
    draws = (random.integers(len(distinct), size=len(distinct)) for _ in range(RESAMPLES))
    return [rows.repeat(np.bincount(draw, minlength=len(distinct))[codes]) for draw in draws]


def interval(values: Sequence | np.ndarray) -> list[float]:
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # All may be NaN.
        return np.nanquantile(values, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]).tolist()
