"""The steps that a search and a single training share."""

from collections.abc import Sequence
from pathlib import Path

from faceattr.config import Config, load_config, score_name
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import Data, load_dataset, split_dataset
from faceattr.datasets.pair_loading import NO_PAIRS, PairSource, load_people
from faceattr.datasets.pairs import People
from faceattr.errors import UserError
from faceattr.faces.cache import with_faces_found
from faceattr.inference.export import export
from faceattr.progress import log
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.runs.budget import SAVING_SECONDS, Budget
from faceattr.runs.folder import Run, check_unused, claim, default_folders, is_unused, write_config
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
    pairs: PairSource = NO_PAIRS,
) -> Path:
    """Train one configuration, save and export it, and return the run's folder."""
    budget = Budget.starting_now(time_budget)
    config = load_config(config) if isinstance(config, str | Path) else config
    check_unused(out)
    check_start(seed, config.model, pairs)
    dataset = prepare(load_for(config.model, data, trait, images, cropped, reading, pairs), seed)
    start_tensorflow()
    from faceattr.training.descent import OUT_OF_MEMORY, Limits, TrainingFailedError
    from faceattr.training.families import fit

    left = budget.less(SAVING_SECONDS[config.model])
    try:
        fitted = fit(config, dataset.for_training(), seed, Limits(0.7 * left.seconds))
        trained, config = fitted.finish(left.seconds)
    except (TrainingFailedError, *OUT_OF_MEMORY) as error:
        raise UserError(f"Training failed: {error}. Try a smaller network or rate.") from error
    log.info(
        "Validation %s %.3f%s.",
        score_name(config.model),
        fitted.history.score,
        " (simulated)" * dataset.origin.simulated,
    )
    folder = Path(out or next(filter(is_unused, default_folders(dataset))))
    with claim(folder):
        check_unused(folder)
        run, curve = Run.create(folder, dataset, seed), fitted.history.curve
        trained.save(folder / "model")
        write_config(folder, config)
        run.save_history(trained.held_out, {"training": curve} if curve else {})
        export(trained, folder / "serving")
    log.info("Saved to %s.", run.folder)
    return run.folder


def check_start(seed: int, family: str, pairs: PairSource) -> None:
    if not 0 <= seed < 2**30:
        raise UserError(f"--seed must be from 0 to {2**30 - 1}, not {seed}.")
    if family != "siamese" and pairs != NO_PAIRS:
        raise UserError("--criteria, --people and --good are for pairs. Add --model siamese.")


def load_for(
    family: str,
    data: Data,
    trait: str | Sequence[str] | None,
    images: Path | str | None,
    cropped: bool,
    reading: Reading,
    pairs: PairSource,
) -> Dataset:
    if family == "siamese":
        return load_people(data, pairs, trait, images, cropped, reading)
    return load_dataset(data, trait, images, cropped, reading)


def prepare(dataset: Dataset, seed: int) -> Dataset:
    """Split, and find the faces. The data is checked before that slow step as well as after."""
    dataset = with_faces_found(_checked(split_dataset(dataset, seed)))
    counts = _checked(dataset).usable().faces["split"].value_counts()
    log.info(
        "%s%s: %s faces to train on, %s to validate and %s held out for testing.",
        dataset.origin.name,
        " (simulated)" * dataset.origin.simulated,
        *(f"{counts.get(split, 0):,}" for split in ("train", "validation", "test")),
    )
    return dataset


def _checked(dataset: Dataset) -> Dataset:
    learnt = dataset.for_training()
    if learnt.pairing:
        People(learnt).learn_scale()
    return dataset
