"""Intervals by resampling people."""

import itertools
import math
import warnings
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from faceattr.metrics import CONFIDENCE

RESAMPLES = 1000
ROWS_AT_ONCE = 100_000


def resample_groups(groups: np.ndarray, seed: int = 0) -> list[np.ndarray]:
    """Row numbers of each bootstrap sample. A person's photos are drawn together."""
    random = np.random.default_rng(seed)
    codes, distinct = pd.factorize(groups)
    rows = np.arange(len(groups), dtype=np.int32)
    draws = (random.integers(len(distinct), size=len(distinct)) for _ in range(RESAMPLES))
    return [rows.repeat(np.bincount(draw, minlength=len(distinct))[codes]) for draw in draws]


def stacked(samples: Sequence[np.ndarray]) -> Iterator[np.ndarray]:
    """Samples of one length as the rows of an array, so that a metric takes many in one call."""
    for length, alike in itertools.groupby(sorted(samples, key=len), key=len):
        count = math.ceil(ROWS_AT_ONCE / length)
        yield from map(np.stack, itertools.batched(alike, count, strict=False))


def interval(values: Sequence | np.ndarray) -> list[float]:
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # All may be NaN.
        return np.nanquantile(values, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]).tolist()
