"""Stop trials that trail the earlier ones."""

from collections.abc import Iterable

import numpy as np

from faceattr.search.trials import Trial

MIN_TRIALS = 2
MIN_PROGRESS = 0.3
MARGIN = 0.02


class MedianPruner:
    """A trial is hopeless when, at the same share of its schedule, it is clearly below the median
    of the completed trials of its length."""

    def __init__(self, trial: Trial, earlier: Iterable[Trial]) -> None:
        self._curves = [
            (
                [point["epoch"] / other.epochs for point in other.curve],
                np.maximum.accumulate([point["score"] for point in other.curve]),
            )
            for other in earlier
            if other.status == "completed" and other.length == trial.length and other.epochs
        ]

    def __call__(self, progress: float, best_score: float) -> bool:
        if progress < MIN_PROGRESS or len(self._curves) < MIN_TRIALS:
            return False
        others = [np.interp(progress, *curve) for curve in self._curves]
        return bool(best_score < np.median(others) - MARGIN)
