"""The record of a search's trials: `trials.csv`, and a line of progress for each."""

from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from faceattr.config import score_name
from faceattr.progress import log
from faceattr.ratings.output import write_csv
from faceattr.search.space import Values


@dataclass(frozen=True)
class Trial:
    model: str
    phase: str
    values: Values
    status: str  # completed, pruned or failed
    seconds: float
    score: float = float("nan")
    curve: list[dict[str, float]] = field(default_factory=list)
    cause: str = ""


@dataclass
class TrialLog:
    """Without a path it only remembers."""

    path: Path | None = None
    trials: list[Trial] = field(default_factory=list)

    def add(self, trial: Trial) -> None:
        self.trials.append(trial)
        if self.path is None:
            return
        write_csv(self.table(), self.path)
        scores = {
            number: other.score
            for number, other in enumerate(self.trials, 1)
            if other.model == trial.model and other.status == "completed"
        }
        best = max(scores, key=scores.__getitem__, default=None)
        if trial.seconds < 2 and not trial.cause and best != len(self.trials):
            return  # Hundreds of quick trials would drown the news.
        outcome = (
            f"failed: {trial.cause}"
            if trial.cause
            else f"{score_name(trial.model)} {trial.score:.3f}"
        )
        log.info(
            "Trial %d (%s, %s): %s in %.1f s%s.%s",
            *(len(self.trials), trial.model, trial.phase, outcome, trial.seconds),
            ", pruned" * (trial.status == "pruned"),
            f" Best: {scores[best]:.3f}, trial {best}." if best else "",
        )

    def table(self) -> pd.DataFrame:
        return pd.DataFrame(
            {
                "trial": number,
                "status": trial.status,
                "score": trial.score,
                "seconds": round(trial.seconds, 2),
                "model": trial.model,
                "phase": trial.phase,
                "cause": trial.cause,
                **trial.values,
                "epochs_run": round(trial.curve[-1]["epoch"], 2) if trial.curve else None,
            }
            for number, trial in enumerate(self.trials, 1)
        )
