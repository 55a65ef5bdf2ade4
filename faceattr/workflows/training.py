"""Train one configuration: from a table to a run's folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from faceattr.config import Config
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import Data
from faceattr.datasets.sources import NO_PAIRS, DataSource, PairSource
from faceattr.errors import UserError
from faceattr.families import registry
from faceattr.families.registry import family_named, load_config
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.saved.run import Run
from faceattr.saved.run_folders import check_unused, claim, default_folders, is_unused
from faceattr.system.budget import Budget
from faceattr.system.devices import announce_device
from faceattr.system.pace import slowness
from faceattr.system.progress import log
from faceattr.system.runtime import start_tensorflow
from faceattr.tasks.registry import TASKS
from faceattr.workflows.preparing import check_seed, prepare, refuse_idle_no_prior, with_prior
from faceattr.workflows.saving import complete_run

if TYPE_CHECKING:
    from faceattr.training.trained import Trained

BEFORE_THE_REFIT = 0.7  # Of the time.


def train(
    config: Config | Path | str,
    trait: str | Sequence[str] | None = None,
    data: Data = "omi",
    images: Path | str | None = None,
    *,
    time_budget: str | float | None = None,
    seed: int = 0,
    cropped: bool = False,
    prior: bool = True,
    out: Path | str | None = None,
    reading: Reading = AS_USUAL,
    pairs: PairSource = NO_PAIRS,
) -> Path:
    """Train one configuration, save and export it, and return the run's folder."""
    budget = Budget.starting_now(time_budget)
    config = load_config(config) if isinstance(config, str | Path) else config
    family = family_named(config.model)
    if budget.timed and family.habits.closed_form:
        raise UserError(
            f"--time-budget shortens a network's training, and a {family.name} model has none to "
            "shorten. Leave it out, or let faceattr-search choose views that fit the time."
        )
    refuse_idle_no_prior(prior, config.builds_on_prior)
    check_unused(out)
    check_seed(seed)
    source = DataSource(data, images, cropped, reading, pairs)
    dataset = TASKS[family.task].load(source, trait)
    announce_device("Training")
    dataset = prepare(dataset, seed, family.habits.closed_form)
    if prior and config.builds_on_prior:
        dataset = with_prior(dataset)
    for_saving = slowness() * family.saving_seconds(config)
    trained, config, curves = _fit(config, dataset, seed, budget.less(for_saving))
    folder = Path(out or next(filter(is_unused, default_folders(dataset))))
    with claim(folder):
        check_unused(folder)
        complete_run(Run.create(folder, dataset, seed), trained, config, curves)
    log.info("Saved to %s.", folder)
    return folder


def _fit(
    config: Config, dataset: Dataset, seed: int, budget: Budget
) -> tuple[Trained, Config, dict[str, Any]]:
    """Also returns the configuration as it ran, and its learning curve if it has one."""
    start_tensorflow()
    from faceattr.training.descent import OUT_OF_MEMORY, Limits, TrainingFailedError

    limits = Limits(BEFORE_THE_REFIT * budget.seconds)
    try:
        fitted = registry.fit(config, dataset.for_training(), seed, limits)
        trained, config = fitted.finish(budget.seconds)
    except (TrainingFailedError, *OUT_OF_MEMORY) as error:
        raise UserError(f"Training failed: {error}. Try a smaller network or rate.") from error
    history = fitted.history
    log.info("Validation %s %.3f%s.", dataset.task.score_name, history.score, dataset.origin.mark)
    return trained, config, {"training": history.curve} if history.curve else {}
