"""Whether more faces, or more raters, would help."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

import numpy as np
import pandas as pd

from faceattr.datasets import splits
from faceattr.datasets.dataset import Dataset
from faceattr.evaluation.folds import Fold
from faceattr.families import registry
from faceattr.metrics import r2
from faceattr.ratings.reliability import noise_ceiling
from faceattr.saved.columns import FaceOutputs

if TYPE_CHECKING:
    from faceattr.training.trained import FittedToFaces

TITLE = "R² by the faces learnt from"
MORE_RATERS = "all, with twice the raters (projected)"
PARTS = 4
FEWEST_FACES = 8


def learning_curve(data: Dataset, folds: Sequence[Fold[FaceOutputs]], seed: int) -> pd.DataFrame:
    """A row for each size of the training set. Each fold keeps the settings that it chose."""
    rows = {}
    for parts in range(1, PARTS):
        smaller = [_some_people(fold.learnt, parts, seed) for fold in folds]
        if all(map(_can_learn_from, smaller)):
            outputs = [_refitted(*pair, seed) for pair in zip(folds, smaller, strict=True)]
            rows[_label(smaller)] = _scores(data, folds, outputs)
    whole = _scores(data, folds, [fold.outputs.scores for fold in folds])
    rows[_label([fold.learnt for fold in folds])] = whole
    if projected := _with_twice_the_raters(data, whole):
        rows[MORE_RATERS] = projected
    return pd.DataFrame.from_dict(rows, orient="index")


def _some_people(learnt: Dataset, parts: int, seed: int) -> Dataset:
    part = splits.random_folds(learnt.faces["group"].to_numpy(), PARTS, seed)
    some = learnt.where(part < parts)
    return some.with_split(np.full(len(some), "train"))


def _can_learn_from(some: Dataset) -> bool:
    ratings = some.table[list(some.traits)]
    is_varied = (ratings.nunique() > 1).all() and (ratings.count() >= FEWEST_FACES).all()
    return bool(is_varied) and some.faces["group"].nunique() >= PARTS


def _refitted(fold: Fold[FaceOutputs], some: Dataset, seed: int) -> np.ndarray:
    fitted = cast("FittedToFaces", registry.fit(fold.config, some, seed))
    return fitted.scores_of(fold.held_out)


def _label(learnt: Sequence[Dataset]) -> str:
    return f"{np.mean([len(one) for one in learnt]):.0f} faces"


def _scores(
    data: Dataset, folds: Sequence[Fold[FaceOutputs]], outputs: Sequence[np.ndarray]
) -> dict[str, float]:
    rated = np.vstack([fold.held_out.targets(data.traits, data.classes()) for fold in folds])
    scores = np.vstack(outputs)
    known = ~np.isnan(rated + scores)
    return {
        trait: r2(rated[known[:, i], i], scores[known[:, i], i]).item()
        for i, trait in enumerate(data.traits)
    }


def _with_twice_the_raters(data: Dataset, scores: dict[str, float]) -> dict[str, float]:
    """Half the noise in the ratings that are judged. Cleaner ones to learn from would add to it."""
    projected = {}
    for trait, score in scores.items():
        if f"{trait}_noise" in data.table and trait not in data.classes():
            noise = data.table[f"{trait}_noise"].astype(float)
            noise_share = 1 - noise_ceiling(data.table[trait], noise)
            projected[trait] = score / (1 - min(noise_share, 1) / 2)
    return projected
