"""Load `omi`, `demo` or a user's table as a Dataset."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from faceattr.datasets import demo, omi, splits
from faceattr.datasets.dataset import Dataset, Origin
from faceattr.datasets.matching import match_photos
from faceattr.errors import UserError, listing
from faceattr.progress import bar, log
from faceattr.ratings.names import find_column, is_off_limits, plain, trait_names
from faceattr.ratings.reading import AS_USUAL, Ratings, Reading
from faceattr.ratings.reliability import noise_variance
from faceattr.ratings.summary import independent
from faceattr.ratings.tables import read_ratings
from faceattr.storage import file_digest

Data: TypeAlias = str | Path | pd.DataFrame
BUILT_IN = {"omi": (omi.omi_ratings, omi.ORIGIN), "demo": (demo.demo_ratings, demo.ORIGIN)}
MAX_FACES = 1_000_000


def load_dataset(
    data: Data,
    traits: str | Sequence[str] | None = None,
    images: Path | str | None = None,
    cropped: bool = False,
    reading: Reading = AS_USUAL,
) -> Dataset:
    """Ratings joined to photos, not yet split. A table's photos are beside it by default."""
    wanted = trait_names(traits)
    if is_built_in(data):
        if reading != AS_USUAL:
            raise UserError(f"Options for reading a table do not apply to --data {data}.")
        load, origin = BUILT_IN[str(data).lower()]
        ratings, folder = load(wanted)
    else:
        ratings = read_ratings(data, wanted, reading)
        origin = Origin(name=Path(ratings.name).name)
        folder = Path() if isinstance(data, pd.DataFrame) else Path(data).parent
    for sentence in ratings.understood:
        log.info(sentence)
    if len(ratings.table) > MAX_FACES:
        raise UserError(
            f"{ratings.name} has {len(ratings.table):,} faces; the limit is {MAX_FACES:,}."
        )
    refuse_off_limits(ratings.traits, ratings.name)
    folder = Path(images or folder)
    return Dataset(
        origin.model_copy(update={"cropped": cropped or origin.cropped}),
        folder.absolute(),
        list_faces(ratings.table, folder, ratings.name),
        _with_noise(ratings),
        ratings.traits,
        tuple(name for name in ratings.other_traits if not is_off_limits(name)),
    )


def is_built_in(data: Data) -> bool:
    return isinstance(data, str) and data.lower() in BUILT_IN


def refuse_off_limits(traits: Sequence[str], source: str) -> None:
    if refused := [name for name in traits if is_off_limits(name)]:
        raise UserError(
            f"{source} has {listing(refused)}. faceattr does not model ethnicity, religion, "
            "politics or sexual orientation; choose other traits with --trait."
        )


def split_dataset(dataset: Dataset, seed: int) -> Dataset:
    """By the table's own split column, else at random."""
    name, groups = dataset.origin.name, dataset.faces["group"].to_numpy()
    own = [trait for trait in dataset.traits if f"{trait}_split" in dataset.table]
    if len(own) > 1:
        raise UserError(
            f"In {name}, {listing(own)} have different split lists, so one trait's test "
            "faces would train the model through another. Run one trait at a time."
        )
    column = f"{own[0]}_split" if own else find_column(dataset.table, "split")
    if column is None:
        return dataset.with_split(splits.random_split(groups, seed))
    split = splits.given_split(dataset.faces, dataset.table[column], name)
    return dataset.with_split(splits.with_validation(split, groups, seed))


def list_faces(
    table: pd.DataFrame, folder: Path, source: str, files: Sequence[str] = ()
) -> pd.DataFrame:
    """Each row's photo, its content's digest and its group."""
    ids = table["image"].astype(str)
    paths = match_photos(files or ids.tolist(), folder)
    if not any(paths):
        raise UserError(
            f"None of the images in {source} ({listing(ids, 3)}) is in {folder}. "
            "Give the photos' folder to --images."
        )
    faces = pd.DataFrame({"image": ids, "path": pd.Series(paths, ids.index, object)})
    faces["digest"] = [_digest(path) for path in bar(paths, "Reading", unit="photos")]
    faces["identity"] = _identities(table)
    faces["group"] = splits.link_groups(faces)
    faces["status"] = faces["digest"].isna().map({False: "ok", True: "unreadable"})
    faces.loc[faces["path"].isna(), "status"] = "missing"
    return faces


def _identities(table: pd.DataFrame) -> pd.Series | None:
    """In a table of faces, the subject is the person pictured."""
    subject = next((name for name in table if plain(name) in ("subject", "subjectid")), None)
    column = find_column(table, "identity") or subject
    return table[column].astype("str").str.casefold() if column else None


def _digest(path: Path | None) -> str | None:
    try:
        return file_digest(path) if path else None
    except OSError:
        return None


def _with_noise(ratings: Ratings) -> pd.DataFrame:
    table = ratings.table.copy()
    for trait in ratings.traits:
        if ratings.singles is not None:
            noise = noise_variance(independent(ratings.singles, trait))
            table[f"{trait}_noise"] = table["image"].map(noise.rename(index=str).to_dict())
        elif f"{trait}_se" in table:
            table[f"{trait}_noise"] = table[f"{trait}_se"] ** 2
    return table
