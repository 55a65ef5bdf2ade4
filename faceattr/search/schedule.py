"""Choose the next trial.

Networks start short, and the best go on for longer. Against the clock, new ones are tried for as
long as there is still time to bring the finalists to the top rung. With a number of trials, the
order never depends on that number, so five trials and five more are the same as ten.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from faceattr.search.journal import Journal
from faceattr.search.proposals import Proposals
from faceattr.search.rungs import TOP, lowest_useful
from faceattr.search.space import Space
from faceattr.search.standings import has_stalled, ranked, unpromoted
from faceattr.search.timetable import SHORTEST_SECONDS, Timetable
from faceattr.search.trials import Trial
from faceattr.system.budget import Budget

SECOND_FAMILY_EVERY = 4  # With --trials, it gets trials 3, 7, 11 and so on.
SECOND_FAMILY_FIRST = 3
FINALISTS = {1: 4, 2: 2, 3: 1}  # By rung.
LEAST_OF_EXPECTED = 0.7  # With less of its time, a trial could not compete.


@dataclass(frozen=True)
class Schedule:
    journal: Journal
    spaces: list[Space]
    budget: Budget
    slots: int = 1

    def next_trial(self) -> Trial | None:
        """None if nothing is left to try, or nothing until a running trial ends."""
        number = len(self.journal.state.trials) + 1
        if self.budget.trials and number > self.budget.trials:
            return None
        spaces = self.spaces
        if self.budget.trials and number % SECOND_FAMILY_EVERY == SECOND_FAMILY_FIRST:
            spaces = spaces[::-1]
        for space in spaces:
            if trial := self._next_in(Proposals(space, self.journal)):
                return trial
        return None

    def _next_in(self, proposals: Proposals) -> Trial | None:
        space, own = proposals.space, proposals.earlier
        if not self.budget.seconds and (own or ranked(self.journal.state.trials)):
            return None
        if space.family.habits.closed_form:
            return self._closed_form(proposals)
        if not self.budget.timed:
            return next(self._in_fixed_order(proposals), None)
        times = Timetable(space, self.journal.state.faces, own, self.budget.seconds, self.slots)
        if self.budget.trials or self.journal.state.terms.algorithm == "hyperband":
            return self._first_that_fits(self._in_fixed_order(proposals), times, own)
        return self._exploring(proposals, times) or self._finalist(proposals, times)

    def _closed_form(self, proposals: Proposals) -> Trial | None:
        own = proposals.earlier
        if not self.budget.trials:
            is_followed = proposals.space is not self.spaces[-1]
            spent = math.fsum(trial.seconds for trial in own) / self.slots
            if has_stalled(own) or (is_followed and spent > self.budget.seconds / 2):
                return None
        trial = proposals.new(TOP)
        return trial.given(self.budget.seconds) if trial and self.budget.timed else trial

    def _in_fixed_order(self, proposals: Proposals) -> Iterator[Trial]:
        """The first trial is of full length, and the others start one rung below."""
        if not proposals.earlier:
            return proposals.in_order(TOP)
        if self.journal.state.terms.algorithm == "hyperband":
            return proposals.by_hyperband()
        steps = proposals.space.first_config.steps(self.journal.state.faces)
        return proposals.in_order(max(TOP - 1, lowest_useful(steps)))

    def _first_that_fits(
        self, trials: Iterator[Trial], times: Timetable, own: list[Trial]
    ) -> Trial | None:
        if not own:
            return next(trials).given(
                max(times.allowed(TOP), times.left / (self.budget.trials or 2))
            )
        for trial in trials:
            rung = max(trial.rung, times.lowest)
            if times.left > LEAST_OF_EXPECTED * times.expected(rung):
                return trial.given(min(times.allowed(rung), times.left))
        return None

    def _exploring(self, proposals: Proposals, times: Timetable) -> Trial | None:
        own, seconds = proposals.earlier, times.allowed(times.lowest)
        spare = times.left - self._for_finalists(own, times)
        if any(trial.rung >= times.lowest for trial in own):
            if has_stalled(own) or spare < times.expected(times.lowest):
                return None
            seconds = min(seconds, spare)
        elif own:  # The first trial was too short to count.
            seconds = min(seconds, max(times.left, SHORTEST_SECONDS))
        trial = proposals.new(times.lowest)
        return trial.given(seconds) if trial else None

    def _places(self, rung: int) -> int:
        """A worker that would be idle may as well take another finalist."""
        return max(FINALISTS[rung], self.slots)

    def _for_finalists(self, own: list[Trial], times: Timetable) -> float:
        """Seconds. There is always one more on each rung, or a new trial would have no hope."""
        seconds = 0.0
        for rung in range(times.lowest + 1, TOP + 1):
            places = self._places(rung) - sum(trial.rung == rung for trial in own)
            waiting = len(unpromoted(own, rung - 1, self._places(rung)))
            seconds += math.ceil(max(1, places, waiting) / self.slots) * times.expected(rung)
        return seconds

    def _finalist(self, proposals: Proposals, times: Timetable) -> Trial | None:
        """Rung by rung. A lower rung never takes the time that the leader needs to finish."""
        own = proposals.earlier
        for rung in range(times.lowest + 1, TOP + 1):
            above = sum(times.expected(higher) for higher in range(rung + 1, TOP + 1))
            is_first = not any(trial.rung >= rung for trial in own)
            needed = LEAST_OF_EXPECTED * (times.expected(rung) + above)
            for parent in unpromoted(own, rung - 1, self._places(rung)):
                if times.left > (0 if is_first else needed):
                    seconds = times.left if rung == TOP else min(times.allowed(rung), times.left)
                    return proposals.promoted(parent).given(seconds)
            if any(trial.status == "running" and trial.rung <= rung for trial in own):
                return None
        return None
