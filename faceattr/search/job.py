"""Run one trial. Every worker, local or remote, calls `run_job`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.errors import DownloadError, UserError
from faceattr.families.family import Family
from faceattr.families.registry import fit, register
from faceattr.search.space import Space
from faceattr.search.trials import Trial
from faceattr.system.runtime import start_tensorflow

LONGEST_CAUSE = 200  # Characters.


@dataclass(frozen=True)
class Job:
    trial: Trial
    family: Family[Any]  # A worker may not know it yet.
    space: Space
    seed: int
    max_latency: float | None
    start: Sequence[np.ndarray] = ()  # Its parent's weights.


class Outcome(NamedTuple):
    trial: Trial
    weights: Sequence[np.ndarray] = ()


def trial_config(trial: Trial, space: Space) -> Config:
    """Once the trial has ended, this trains the same model again."""
    config = space.config(trial.values).lasting(trial.length - trial.done, trial.epochs)
    return config.after(trial.earlier_epochs)


def run_job(job: Job, data: Dataset) -> Outcome:
    """A fault of the configuration fails the trial. One of the machine, such as a full disk, is
    raised, so that the trial is run again when the search resumes."""
    start_tensorflow()
    register(job.family)
    started = time.monotonic()
    try:
        trial, weights = _train(job, data)
    except OSError, DownloadError:
        raise
    except Exception as error:  # noqa: BLE001
        trial, weights = job.trial.ended(status="failed", cause=_cause(error)), ()
    return Outcome(trial.ended(seconds=time.monotonic() - started), weights)


def _train(job: Job, data: Dataset) -> Outcome:
    from faceattr.search.view_budget import check_affordable
    from faceattr.training.descent import Limits, TrainingFailedError

    trial, seconds = job.trial, job.trial.allowed_seconds or np.inf
    config = trial_config(trial, job.space)
    if job.max_latency and (taken := job.family.latency(config)) > job.max_latency:
        raise TrainingFailedError(f"a face takes {taken:.3g} ms, which is over --max-latency")
    if config.used_views and trial.phase != "known" and trial.allowed_seconds:
        check_affordable(config, data, seconds)
    fitted = fit(config, data, job.seed, Limits(seconds, job.start))
    history = fitted.history
    ended = trial.ended(
        status="completed",
        checked_on=_people_checked(data, job.family),
        score=float(history.score),
        gigaflops=fitted.gigaflops,
        epochs=history.epochs or None,
        curve=history.curve,
    )
    return Outcome(ended, history.weights)


def _people_checked(data: Dataset, family: Family[Any]) -> int:
    checked = data if family.habits.closed_form else data.in_split("validation")
    return int(checked.faces["group"].nunique())


def _cause(error: Exception) -> str:
    from faceattr.training.descent import OUT_OF_MEMORY, TrainingFailedError

    message = " ".join(str(error).split()).rstrip(".")[:LONGEST_CAUSE]
    if isinstance(error, TrainingFailedError | UserError):
        return message
    kind = "out of memory" if isinstance(error, OUT_OF_MEMORY) else type(error).__name__
    return f"{kind} ({message})"
