"""Stop trials that trail the earlier ones."""

import numpy as np

MIN_TRIALS = 2
MIN_PROGRESS = 0.3
MARGIN = 0.02

Curve = list[tuple[float, float]]


class MedianPruner:
    """A trial is hopeless when, at the same share of its schedule, it is clearly below the median
    of the trials that finished."""

    def __init__(self) -> None:
        self._finished: list[Curve] = []
        self._current: Curve = []

    def hopeless(self, progress: float, best_score: float) -> bool:
        self._current.append((progress, best_score))
        if progress < MIN_PROGRESS or len(self._finished) < MIN_TRIALS:
            return False
        others = [np.interp(progress, *np.transpose(curve)) for curve in self._finished]
        return bool(best_score < np.median(others) - MARGIN)

    def end_trial(self, finished: bool) -> None:
        if finished and self._current:
            self._finished.append(self._current)
        self._current = []
