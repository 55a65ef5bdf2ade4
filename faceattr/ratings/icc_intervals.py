"""Confidence intervals for intraclass correlations.

With a complete design these are the F intervals of McGraw and Wong (1996). With an incomplete one,
the mean squares are rebuilt from the variances, and a face's mean also carries some of its raters'
biases. `tools/icc_coverage.py` measures how often the intervals then hold the truth.
"""

import math
from dataclasses import dataclass

import numpy as np
import scipy  # Its parts load when they are used, and `scipy.stats` would be slow to.

from faceattr.metrics import CONFIDENCE

Interval = tuple[float, float]
UNKNOWN = math.nan, math.nan


@dataclass(frozen=True)
class Variances:
    """A rating is a face's effect, plus a rater's, plus the rest."""

    faces: float
    raters: float
    residual: float


@dataclass(frozen=True)
class Design:
    """Who rated what, as it enters the expected mean squares."""

    faces: int
    raters: int  # 1 where they are not told apart.
    ratings: int
    per_face: float  # Ratings, in effect.
    per_rater: float
    rater_leak: float  # The share of the raters' variance that is in the faces' mean square.

    @classmethod
    def one_way(cls, by_face: np.ndarray) -> Design:
        """From each face's number of ratings."""
        ratings = int(by_face.sum())
        return cls(len(by_face), 1, ratings, _in_effect(by_face), ratings, 0.0)

    @classmethod
    def two_way(cls, by_face: np.ndarray, by_rater: np.ndarray) -> Design:
        faces, ratings = len(by_face), int(by_face.sum())
        leak = (faces - (by_rater**2).sum() / ratings) / (faces - 1)
        return cls(faces, len(by_rater), ratings, _in_effect(by_face), _in_effect(by_rater), leak)


def icc_interval(parts: Variances, design: Design, raters_count: bool) -> Interval:
    """For one rater. `raters_count` says whether their biases count as disagreement."""
    residual_freedom = design.ratings - design.faces - design.raters + 1
    error = parts.residual + (parts.raters if raters_count else 0)
    if design.faces < 2 or residual_freedom < 1 or not parts.residual > 0 or not error > 0:
        return UNKNOWN
    noise = parts.residual + design.rater_leak * parts.raters
    between_faces = design.per_face * parts.faces + noise

    # Satterthwaite: that mean square, as a sum of the raters' and the residual one.
    of_raters = design.rater_leak + (design.per_face * parts.faces / error if raters_count else 0)
    from_raters = of_raters * (parts.raters + parts.residual / design.per_rater)
    from_residual = between_faces - from_raters
    spread = from_residual**2 / residual_freedom + from_raters**2 / max(design.raters - 1, 1)
    if not spread > 0:
        return UNKNOWN

    def bound(quantile: float) -> float:
        ratio = scipy.special.fdtri(design.faces - 1, between_faces**2 / spread, quantile)
        faces = (between_faces / ratio - noise) / design.per_face
        return float(faces / (faces + error))

    return bound((1 + CONFIDENCE) / 2), bound((1 - CONFIDENCE) / 2)


def _in_effect(counts: np.ndarray) -> float:
    """The size of a group, for groups of unequal size."""
    total = counts.sum()
    return float((total - (counts**2).sum() / total) / max(len(counts) - 1, 1))
