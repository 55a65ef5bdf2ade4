"""Choose the faces to evaluate on, and keep out those that the model learnt from."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from faceattr.datasets.dataset import Dataset
from faceattr.datasets.loading import Data, load_dataset
from faceattr.datasets.pair_loading import PairSource, load_people
from faceattr.errors import UnknownTraitError, UserError, listing
from faceattr.inference.locate import SHIPPED
from faceattr.ratings.reading import Reading
from faceattr.runs.folder import Run
from faceattr.training.about import About


def run_of(model: Path) -> Run | None:
    """A runner-up's model lies one folder deeper than the winner's."""
    runs = [folder for folder in model.absolute().parents[:2] if (folder / "run.json").is_file()]
    return Run.open(runs[0]) if runs and model.parent != SHIPPED else None


def other_table(
    about: About,
    data: Data,
    images: Path | str | None,
    cropped: bool,
    reading: Reading,
    pairs: PairSource,
) -> Dataset:
    """With whichever of the model's traits it has, under the model's names for them."""
    wanted, cropped = list(about.trait_names), cropped or about.origin.cropped
    if scale := about.pair_scale:
        if pairs.criteria and not scale.criteria:
            raise UserError("This model learnt from a table of pairs. Give --data such a table.")
        good = pairs.good or ("high" if scale.high_is_good else "low")
        source = PairSource(scale.criteria or None, pairs.people, good)
        return load_people(data, source, wanted, images, cropped, reading)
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
            return replace(
                dataset, table=dataset.table.rename(columns=columns), traits=tuple(wanted)
            )


def was_learnt(dataset: Dataset, about: About, run: Run | None) -> pd.Series:
    """By a picture's content, or by the person in it."""
    faces = dataset.faces
    same_source = bool(dataset.origin.credit) and dataset.origin.name == about.origin.name
    if run is None:
        return pd.Series(same_source, faces.index)
    learnt = run.learnt_ratings().faces
    same = faces["digest"].isin(learnt["digest"]) | faces["identity"].isin(
        learnt["identity"].dropna()
    )
    if same_source:  # Perhaps a copy of omi at another size.
        same |= faces["image"].isin(learnt["image"])
    return same.groupby(faces["group"]).transform("any")


def overlap_message(dataset: Dataset, seen: pd.Series, kept: bool) -> str:
    return (
        f"{dataset.origin.name} overlaps the training data: {seen.sum():,} of its {len(seen):,} faces "
        "show a picture or a person that the model learnt from "
        f"({listing(dataset.faces['image'][seen], 3)}). "
        + ("The figures are optimistic." if kept else "They are left out.")
    )
