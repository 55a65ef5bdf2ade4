"""Share a family's time among its rungs and the winner's refit."""

import math
from collections.abc import Sequence

from faceattr.search.rungs import FEWEST_STEPS, LENGTHS, TOP, lowest_useful
from faceattr.search.space import Space
from faceattr.search.standings import ranked
from faceattr.search.trials import Trial

TIME_SHARES = (0.009, 0.04, 0.08, 0.1)  # For one trial on each rung.
TELLING_STEPS = 100  # With fewer planned, many networks are still no better than guessing.
REFIT_SHARE = 0.3
REFIT_MARGIN = 1.2  # A refit has more faces than the trial that it follows.
TRACING_SECONDS, SHORTEST_SECONDS = 1.5, 4.5
MOST_STRETCH = 2.5  # Of a rung's share, to make its trials long enough. Beyond that, it is skipped.


class Timetable:
    """The pace is measured by the family's own trials."""

    def __init__(
        self, space: Space, faces: int, own: Sequence[Trial], seconds_left: float, slots: int
    ) -> None:
        self._config, self._own = space.first_config, own
        self._steps = self._config.steps(faces)
        self._whole = seconds_left + math.fsum(trial.seconds for trial in own) / slots
        self._full_length = self._seconds_at_full_length()
        at_its_pace = REFIT_MARGIN * self._full_length * self._config.refit_share
        self.refit = min(REFIT_SHARE * self._whole, at_its_pace) if self._config.refit_share else 0
        self.left = seconds_left - self.refit  # For trials.
        self._shortest = self._shortest_trial()
        self.lowest = self._lowest_rung()

    def allowed(self, rung: int) -> float:
        """The most that a trial may take."""
        if self.lowest == TOP:
            return max(SHORTEST_SECONDS, self._whole - self.refit)
        if rung == TOP:
            return (TIME_SHARES[TOP] + REFIT_SHARE) * self._whole - self.refit
        return max(self._shortest, TIME_SHARES[rung] * self._whole)

    def expected(self, rung: int) -> float:
        """A trial may run out of epochs before it runs out of time."""
        done = LENGTHS[rung - 1] if rung > self.lowest else 0
        return min(self.allowed(rung), (LENGTHS[rung] - done) * self._full_length)

    def _seconds_at_full_length(self) -> float:
        paced = [trial for trial in ranked(self._own) if trial.epochs]
        return paced[0].seconds / self._share_run(paced[0]) if paced else math.inf

    def _shortest_trial(self) -> float:
        """Seconds. The first trial shows whether steps are slow."""
        for first in self._own[:1]:
            steps = self._share_run(first) * self._steps
            if first.allowed_seconds and 0 < steps < min(
                FEWEST_STEPS, first.length * self._steps - 1
            ):
                stepping = max(0, first.allowed_seconds - TRACING_SECONDS)
                return max(SHORTEST_SECONDS, TRACING_SECONDS + stepping * FEWEST_STEPS / steps)
        return SHORTEST_SECONDS

    def _lowest_rung(self) -> int:
        for rung in range(lowest_useful(self._steps, TELLING_STEPS), TOP):
            if MOST_STRETCH * TIME_SHARES[rung] * self._whole >= self._shortest:
                return rung
        return TOP

    def _share_run(self, trial: Trial) -> float:
        return (trial.epochs or 0) / self._config.full_epochs
