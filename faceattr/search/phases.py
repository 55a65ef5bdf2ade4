"""Search one family: a wide phase, then a refined one around its best trials."""

import math
import tempfile
import time
from dataclasses import dataclass, field, replace

import keras_tuner

from faceattr.config import Config, Descent, Views
from faceattr.datasets.dataset import Dataset
from faceattr.errors import DownloadError, UserError, listing
from faceattr.runs.budget import Budget
from faceattr.search.affordable import check_affordable
from faceattr.search.declare import hyperparameters
from faceattr.search.oracle import TPEOracle
from faceattr.search.pruning import MedianPruner
from faceattr.search.space import Space, Values
from faceattr.search.trials import Trial, TrialLog
from faceattr.training.descent import FAILURES, Limits, TrainingFailedError
from faceattr.training.families import fit
from faceattr.training.trained import Fitted

WIDE_SHARE_OF_TRIALS = 0.7
FROZEN_TRIALS = {"backbone": 100, "siamese": 20}  # By default. More would only fit the noise.
LEADERS = 3  # The wide trials that the refined space is drawn around.

# Networks: shares of the family's time, and a wide trial's share of the epochs.
WIDE_TIME, REFINED_TIME = 0.3, 0.5
WIDE_TRIALS, REFINED_TRIALS = 8, 2
WIDE_EPOCHS = 0.2
SHORTEST_TRIAL = 12.0


@dataclass(frozen=True)
class Phase:
    name: str
    budget: Budget
    trial_seconds: float = math.inf
    epochs: float = 1.0


@dataclass
class FamilySearch:
    space: Space
    data: Dataset
    seed: int
    log: TrialLog
    best: Fitted | None = None
    trials: list[Trial] = field(default_factory=list)

    def run(self, budget: Budget) -> Fitted:
        """The best trial. For networks, the end of the time is left for its refit."""
        known = self.space.active({})
        is_head = self.space.model == "backbone"
        is_frozen = "views" in self.space.fixed
        trials = budget.trials or (FROZEN_TRIALS.get(self.space.model) if is_frozen else None)
        seconds = budget.seconds
        wide_trials = trials and math.floor(trials * WIDE_SHARE_OF_TRIALS)
        if is_head:
            self._run_phase(Phase("wide", budget.share(1, wide_trials or 1)), self.space, [known])
        elif trials != 1 and seconds * WIDE_TIME >= 2 * SHORTEST_TRIAL:
            each = max(
                SHORTEST_TRIAL, seconds * WIDE_TIME / min(wide_trials or WIDE_TRIALS, WIDE_TRIALS)
            )
            phase = Phase("wide", budget.share(WIDE_TIME, wide_trials), each, WIDE_EPOCHS)
            self._run_phase(phase, self.space, [known])

        # A short trial can mislead, so the known configuration gets a full one as well.
        completed = [trial for trial in self.trials if trial.status == "completed"]
        leaders = [t.values for t in sorted(completed, key=lambda t: -t.score)[:LEADERS]]
        again = [] if is_head else [*leaders[:1], *[known] * (known not in leaders[:1])]
        space = self.space.around(leaders + again) if leaders else self.space
        left = trials and trials - len(self.trials)
        if is_head:
            phase = Phase("refined", budget.share(1, left))
        else:
            share = REFINED_TIME / (1 - WIDE_TIME)
            count = min(left or REFINED_TRIALS, REFINED_TRIALS) if self.trials else 1
            phase = Phase("refined", budget.share(share, left), budget.seconds * share / count)
        self._run_phase(phase, space, again)

        if self.best is None:
            causes = listing(dict.fromkeys(trial.cause for trial in self.trials), 3)
            raise UserError(f"Every {self.space.model} trial failed: {causes}. Change the space.")
        return self.best

    def _run_phase(self, phase: Phase, space: Space, first: list[Values]) -> None:
        oracle = TPEOracle(
            keras_tuner.Objective("score", "max"),
            max_trials=None,
            num_initial_points=10 if space.model == "backbone" else 4,
            initial_values=first,
            seed=2 * self.seed + (phase.name == "refined"),
            hyperparameters=hyperparameters(space),
            max_consecutive_failed_trials=-1,
        )
        pruner = MedianPruner()
        with tempfile.TemporaryDirectory() as scratch:
            oracle._set_project_dir(scratch, "oracle")
            oracle.verbose = 0
            while self._may_start(phase, len(oracle.trials)):
                suggested = oracle.create_trial("faceattr")
                if suggested.status == "STOPPED":
                    break
                trial = self._run_trial(
                    phase, space, space.active(suggested.hyperparameters.values), pruner
                )
                pruner.end_trial(trial.status == "completed")
                suggested.status = "FAILED" if trial.cause else "COMPLETED"
                if not trial.cause:
                    oracle.update_trial(suggested.trial_id, {"score": trial.score})
                oracle.end_trial(suggested)
                self.trials.append(trial)
                self.log.add(replace(trial, values=dict.fromkeys(space.parameters) | trial.values))

    def _may_start(self, phase: Phase, started: int) -> bool:
        if started == phase.budget.trials:
            return False
        needed = 0.6 * phase.trial_seconds if math.isfinite(phase.trial_seconds) else 0
        if self.trials and phase.epochs == 1 and started:  # Trials may be quicker than allowed.
            needed = min(needed, self.trials[-1].seconds)
        return not self.trials or phase.budget.seconds > needed

    def _run_trial(self, phase: Phase, space: Space, values: Values, pruner: MedianPruner) -> Trial:
        started = time.monotonic()
        seconds = min(phase.trial_seconds, phase.budget.seconds)
        try:
            config = _shortened(space.config(values), phase.epochs)
            if self.best and isinstance(config, Views):
                check_affordable(config, self.data, seconds)
            limits = Limits(max(seconds, SHORTEST_TRIAL / 2), pruner.hopeless)
            fitted = fit(config, self.data, self.seed, limits)
        except DownloadError:
            raise
        except (*FAILURES, UserError) as error:
            cause = _cause(error)
            return Trial(
                space.model, phase.name, values, "failed", time.monotonic() - started, cause=cause
            )
        if not fitted.pruned and (self.best is None or fitted.score > self.best.score):
            self.best = fitted
        status = "pruned" if fitted.pruned else "completed"
        return Trial(
            space.model,
            phase.name,
            values,
            status,
            time.monotonic() - started,
            fitted.score,
            fitted.curve,
        )


def _shortened(config: Config, share: float) -> Config:
    if isinstance(config, Descent) and share < 1:
        return config.model_copy(update={"epochs": config.epochs * share})
    return config


def _cause(error: Exception) -> str:
    message = " ".join(str(error).split()).rstrip(".")[:200]
    out_of_memory = not isinstance(error, TrainingFailedError | UserError)
    return f"out of memory ({message})" if out_of_memory else message
