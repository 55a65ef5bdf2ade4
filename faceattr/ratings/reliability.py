"""How far raters agree, which bounds what any model can predict.

Functions take one trait's independent ratings: a frame of `image`, `rating` and perhaps `rater`.
"""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import coo_array

from faceattr.metrics import pearson

HALVINGS = 20


@dataclass(frozen=True)
class Variances:
    """A rating is a face's effect, plus a rater's, plus the rest."""

    faces: float
    raters: float
    residual: float


def reliability(ratings: pd.DataFrame, target: float = 0.9, seed: int = 0) -> dict[str, float]:
    """ICCs are named as in Shrout and Fleiss (1979); k is the harmonic mean of ratings a face."""
    counts = np.bincount(_codes(ratings["image"]))
    k = len(counts) / (1 / counts).sum()
    one_way = _one_way(ratings)
    parts = variances(ratings)
    total = parts.faces + parts.raters + parts.residual
    single = {"icc1": _ratio(one_way.faces, one_way.faces + one_way.residual)}
    if "rater" in ratings:
        single["icc2"] = _ratio(parts.faces, total)
        single["icc3"] = _ratio(parts.faces, parts.faces + parts.residual)
    half = _split_half(ratings, seed)
    one = single.get("icc2", single["icc1"])
    return {
        "faces": len(counts),
        "raters": ratings["rater"].nunique() if "rater" in ratings else math.nan,
        "ratings": len(ratings),
        "ratings_per_face": k,
        "icc_single": one,
        "icc_mean": spearman_brown(one, k),
        **single,
        **{f"{name}k": spearman_brown(value, k) for name, value in single.items()},
        "split_half": spearman_brown(half, 2),
        "group_r2": half**2,
        "face_share": _ratio(parts.faces, total),
        "rater_share": _ratio(parts.raters, total) if "rater" in ratings else math.nan,
        "ceiling": ceiling(ratings),
        "raters_needed": (
            max(1, math.ceil(target * (1 - one) / (one * (1 - target)))) if one > 0 else math.nan
        ),
    }


def spearman_brown(single: float, raters: float) -> float:
    return _ratio(raters * single, 1 + (raters - 1) * single)


def ceiling(ratings: pd.DataFrame) -> float:
    means = ratings.groupby("image", observed=True)["rating"].mean()
    return noise_ceiling(means, noise_variance(ratings))


def noise_ceiling(means: pd.Series, noise: pd.Series) -> float:
    """The R² of a model that knew every face's true mean."""
    return 1 - _ratio(noise.mean(), means.var())


def noise_variance(ratings: pd.DataFrame) -> pd.Series:
    """The error variance of each face's mean. A rater's bias cancels out of comparisons between
    faces to the extent that the same raters saw them all."""
    counts = ratings.groupby("image", observed=True).size()
    parts = variances(ratings)
    everyone = ratings["rater"].nunique() if "rater" in ratings else math.inf
    return max(parts.raters, 0) * (1 / counts - 1 / everyone) + parts.residual / counts


def variances(ratings: pd.DataFrame) -> Variances:
    """Henderson's method I: the usual analysis of variance, extended to incomplete designs."""
    if "rater" not in ratings:
        return _one_way(ratings)
    y = ratings["rating"].to_numpy() - ratings["rating"].mean()
    face, rater = _codes(ratings["image"]), _codes(ratings["rater"])
    per_face, per_rater = np.bincount(face), np.bincount(rater)
    n, faces, raters = len(y), len(per_face), len(per_rater)
    if min(faces, raters) < 2 or n < faces + raters:
        return _one_way(ratings)
    face_mix, rater_mix = (per_face**2).sum() / n, (per_rater**2).sum() / n
    expected = [
        [n - face_mix, faces - rater_mix, faces - 1],
        [raters - face_mix, n - rater_mix, raters - 1],
        [n - face_mix, n - rater_mix, n - 1],
    ]
    observed = [_between(y, face), _between(y, rater), y @ y]
    return Variances(*np.linalg.lstsq(expected, observed)[0].tolist())


def _one_way(ratings: pd.DataFrame) -> Variances:
    y = ratings["rating"].to_numpy() - ratings["rating"].mean()
    face = _codes(ratings["image"])
    counts = np.bincount(face)
    between = _between(y, face)
    within = _ratio(y @ y - between, len(y) - len(counts))
    effective = len(y) - (counts**2).sum() / len(y)
    return Variances(_ratio(between - (len(counts) - 1) * within, effective), 0.0, within)


def _split_half(ratings: pd.DataFrame, seed: int) -> float:
    """The mean correlation between the face means of two random halves of the raters."""
    random = np.random.default_rng(seed)
    y, face = ratings["rating"].to_numpy(), _codes(ratings["image"])
    rater = _codes(ratings["rater"]) if "rater" in ratings else np.arange(len(y))
    tables = [coo_array((values, (face, rater))) for values in (np.ones_like(y), y)]
    halves = np.arange(rater.max() + 1.0) % 2
    totals, correlations = [table.sum(axis=1) for table in tables], []
    for _ in range(HALVINGS):
        chosen = random.permutation(halves)
        counts, sums = (
            np.c_[(half := table @ chosen), total - half]
            for table, total in zip(tables, totals, strict=True)
        )
        both = counts.all(axis=1)
        means = sums[both] / counts[both]
        if len(means) > 2 and means.std(axis=0).all():
            correlations.append(pearson(*means.T))
    return float(np.mean(correlations)) if correlations else math.nan


def _between(centred: np.ndarray, group: np.ndarray) -> float:
    return float((np.bincount(group, centred) ** 2 / np.bincount(group)).sum())


def _codes(column: pd.Series) -> np.ndarray:
    return pd.factorize(column)[0]


def _ratio(top: float, bottom: float) -> float:
    return float(top / bottom) if bottom else math.nan
