"""Score a model on held-out faces."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from faceattr.analysis.folds import assign_folds, out_of_fold
from faceattr.analysis.scores import score_traits
from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import Data, load_dataset, split_dataset
from faceattr.errors import UnknownTraitError, UserError, listing
from faceattr.faces.cache import cut_crops, with_faces_found
from faceattr.inference.locate import SHIPPED, model_folder
from faceattr.inference.predictor import Predictor
from faceattr.progress import bar, log
from faceattr.ratings.reading import AS_USUAL, Reading
from faceattr.runs.folder import Run
from faceattr.training.about import About, read_about

LEARNT = ("train", "validation")


@dataclass(frozen=True)
class Evaluation:
    metrics: pd.DataFrame  # A row per trait.
    predictions: pd.DataFrame  # A row per face.
    description: str
    simulated: bool
    overlap: int = 0  # Faces in the table that the model learnt from.
    optimistic: bool = False  # Training or tuning saw faces that are scored here.


def evaluate(
    run: Path | str | None = None,
    split: str | None = None,
    data: Data | None = None,
    images: Path | str | None = None,
    *,
    folds: int | Path | str | None = None,
    refit_only: bool = False,
    keep_overlap: bool = False,
    cropped: bool = False,
    reading: Reading = AS_USUAL,
) -> Evaluation:
    """On the run's test split, on all of another table, or by cross-validation."""
    folder = model_folder(run or Run.open().folder)
    about, own = read_about(folder), _run_of(folder)
    if own is None and (data is None or folds is not None):
        raise UserError(f"{run} is not a run. Give it --data to score, and no --folds.")
    if own and data is None:
        dataset = own.dataset(images)
    else:
        dataset = _other_table(about, data, images, cropped, reading)
        if split not in (None, "all"):
            dataset = split_dataset(dataset, own.record.seed if own else 0)

    if own and folds is not None:
        dataset = with_faces_found(dataset).usable()
        assigned = assign_folds(dataset, folds, own.record.seed)
        search_again = own.record.search is not None and not refit_only
        scores = out_of_fold(own, dataset, assigned, search_again)
        how = "settings chosen within each fold" if search_again else "the run's own settings"
        description = f"{dataset.origin.name}, {assigned.nunique()} folds, {how}"
        return _judge(about, dataset, scores, assigned, description, optimistic=not search_again)

    split = split or ("test" if data is None else "all")
    dataset = with_faces_found(dataset if split == "all" else dataset.in_split(split)).usable()
    if not len(dataset):
        raise UserError(
            f"{dataset.origin.name} has no usable {split} faces. Try --split or --data."
        )
    seen = _was_learnt(dataset, about, own)
    if seen.any():
        keep_overlap = keep_overlap or data is None or bool(seen.all())
        log.warning(
            "%s overlaps the training data: %s of its %s faces show a picture or a person that "
            "the model learnt from (%s). %s",
            *(dataset.origin.name, f"{seen.sum():,}", f"{len(seen):,}"),
            listing(dataset.faces["image"][seen], 3),
            "The figures are optimistic." if keep_overlap else "They are left out.",
        )
        dataset = dataset if keep_overlap else dataset.where(~seen)
    crops = bar(cut_crops(dataset, about.crop), "Scoring", len(dataset), "faces")
    scores = Predictor(folder).score_crops(crops).set_index(dataset.faces.index)
    description = f"{dataset.origin.name}, {split} faces"
    result = _judge(about, dataset, scores, split, description, bool(seen.any()) and keep_overlap)
    return replace(result, overlap=int(seen.sum()))


def _run_of(model: Path) -> Run | None:
    """A runner-up's model lies one folder deeper than the winner's."""
    runs = [folder for folder in model.absolute().parents[:2] if (folder / "run.json").is_file()]
    return Run.open(runs[0]) if runs and model.parent != SHIPPED else None


def _other_table(
    about: About, data: Data, images: Path | str | None, cropped: bool, reading: Reading
) -> Dataset:
    """With whichever of the model's traits it has, under the model's names for them."""
    wanted, cropped = list(about.trait_names), cropped or about.origin.cropped
    while True:
        try:
            dataset = load_dataset(data, wanted, images, cropped, reading)
        except UnknownTraitError as error:
            if len(wanted) == 1:
                raise
            wanted.remove(error.trait)
        else:  # omi and demo keep their own spellings.
            names = zip(dataset.traits, wanted, strict=True)
            columns = {old + end: new + end for old, new in names for end in ("", "_noise")}
            return replace(dataset, table=dataset.table.rename(columns=columns), traits=tuple(wanted))


def _was_learnt(dataset: Dataset, about: About, run: Run | None) -> pd.Series:
    faces = dataset.faces
    if run is None:
        return pd.Series(dataset.origin.name == about.origin.name, faces.index)
    learnt = run.splits().query("split in @LEARNT and status == 'ok'")
    same = faces["digest"].isin(learnt["digest"]) | faces["identity"].isin(
        learnt["identity"].dropna()
    )
    if dataset.origin.credit and dataset.origin.name == about.origin.name:  # Another copy of omi.
        same |= faces["image"].isin(learnt["image"])
    return same.groupby(faces["group"]).transform("any")


def _judge(
    about: About,
    dataset: Dataset,
    scores: pd.DataFrame,
    fold: pd.Series | str,
    description: str,
    optimistic: bool,
) -> Evaluation:
    names = list(dataset.traits)
    coded = pd.DataFrame(dataset.targets(dataset.traits, about.classes), scores.index, names)
    traits = [trait for trait in about.traits if trait.name in names]
    metrics = score_traits(coded.join(scores), traits, dataset.faces["group"], dataset.table)
    predictions = dataset.faces[["image"]].assign(fold=fold).join([dataset.table[names], scores])
    simulated = about.origin.simulated or dataset.origin.simulated
    return Evaluation(
        metrics, predictions.reset_index(drop=True), description, simulated, optimistic=optimistic
    )
