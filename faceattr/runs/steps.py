"""The steps that a search and a single training share."""

from collections.abc import Sequence
from pathlib import Path

from faceattr.config import Config, load_config
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import Data, load_dataset, split_dataset
from faceattr.errors import UserError
from faceattr.faces.cache import with_faces_found
from faceattr.inference.export import export
from faceattr.progress import log
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.runs.budget import Budget
from faceattr.runs.folder import Run, check_unused, write_config
from faceattr.runtime import start_tensorflow


def train(
    config: Config | Path | str,
    trait: str | Sequence[str] | None = None,
    data: Data = "omi",
    images: Path | str | None = None,
    *,
    time_budget: str | float | None = None,
    seed: int = 0,
    cropped: bool = False,
    out: Path | str | None = None,
    reading: Reading = AS_USUAL,
) -> Path:
    """Train one configuration, save and export it, and return the run's folder."""
    budget = Budget.starting_now(time_budget)
    config = load_config(config) if isinstance(config, str | Path) else config
    dataset = prepare(data, trait, images, cropped, reading, seed, out)
    start_tensorflow()
    from faceattr.training.descent import FAILURES, Limits
    from faceattr.training.families import fit

    left = budget.after_saving(config.model)
    try:
        fitted = fit(config, dataset.for_training(), seed, Limits(0.7 * left.seconds))
        trained, config = fitted.finish(left.seconds)
    except FAILURES as error:
        raise UserError(f"Training failed: {error}. Try a smaller network or rate.") from error
    log.info("Validation R² %.3f%s.", fitted.score, " (simulated)" * dataset.origin.simulated)
    run = Run.create(out, dataset, seed)
    trained.save(run.folder / "model")
    write_config(run.folder, config)
    export(trained, run.folder / "serving")
    log.info("Saved to %s.", run.folder)
    return run.folder


def prepare(
    data: Data,
    trait: str | Sequence[str] | None,
    images: Path | str | None,
    cropped: bool,
    reading: Reading,
    seed: int,
    out: Path | str | None,
) -> Dataset:
    """Load, split and find the faces. Faults that are cheap to notice come first."""
    check_unused(out)
    if not 0 <= seed < 2**31:
        raise UserError(f"--seed must be from 0 to {2**31 - 1}, not {seed}.")
    dataset = split_dataset(load_dataset(data, trait, images, cropped, reading), seed)
    dataset.for_training()
    dataset = with_faces_found(dataset)
    counts = dataset.usable().faces["split"].value_counts()
    log.info(
        "%s%s: %s faces to train on, %s to validate and %s held out for testing.",
        dataset.origin.name,
        " (simulated)" * dataset.origin.simulated,
        *(f"{counts.get(split, 0):,}" for split in ("train", "validation", "test")),
    )
    dataset.for_training()
    return dataset
