"""Read ratings in any layout into a row per face."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from faceattr.errors import UserError, listing
from faceattr.ratings import raters
from faceattr.ratings.cells import Sheet, map_cells
from faceattr.ratings.columns import column_for, image_column
from faceattr.ratings.files import read_sheet
from faceattr.ratings.long import read_long
from faceattr.ratings.means import read_means
from faceattr.ratings.names import find_column, find_trait, find_traits, plain
from faceattr.ratings.reading import AS_USUAL, Ratings, Reading, Responses
from faceattr.ratings.release import read_release
from faceattr.ratings.summary import one_per_rater, summarise
from faceattr.ratings.surveys import without_survey_extras
from faceattr.ratings.wide import looks_wide, read_wide


def read_ratings(
    source: Path | str | pd.DataFrame, traits: Sequence[str] = (), reading: Reading = AS_USUAL
) -> Ratings:
    """Traits are called as they are in `traits`, and otherwise in lower case. Where a table has
    one unnamed set of ratings, a single entry in `traits` names it."""
    ratings = _read(source if isinstance(source, pd.DataFrame) else Path(source), traits, reading)
    names = {name: name.lower() for name in (*ratings.traits, *ratings.other_traits)}
    names |= {find_trait(wanted, ratings.traits, ratings.name): wanted for wanted in traits}
    if len(set(names.values())) < len(names):
        raise UserError(
            f"Two of {listing(names)} in {ratings.name} differ only in case. Rename one."
        )
    return ratings.renamed(names)


def _read(source: Path | pd.DataFrame, traits: Sequence[str], reading: Reading) -> Ratings:
    if isinstance(source, Path) and source.is_dir():
        return _finish_means(read_release(source, traits), reading)
    sheet, tool = without_survey_extras(read_sheet(source), reading)
    image = None if reading.layout == "wide" else image_column(sheet, reading)
    if image is None and (reading.layout == "wide" or looks_wide(sheet, reading)):
        responses, layout = read_wide(sheet, traits, reading)
    else:
        image = image or _first_column_as_images(sheet)
        if _has_a_row_per_face(sheet, image, reading):
            return _finish_means(read_means(sheet, image, traits, reading), reading)
        responses, layout = read_long(sheet, image, traits, reading)
    opening = f"{sheet.name} {f'is a {tool} export and ' if tool else ''}has {layout}."
    return _average(sheet.name, responses, traits, reading, opening)


def _first_column_as_images(sheet: Sheet) -> str:
    first = sheet.cells.columns[0]
    if plain(first) not in ("column1", "id", "name", "unnamed0"):
        raise UserError(
            f"{sheet.name} has no column called image; it has {listing(sheet.cells)}. "
            "Name the faces' column with --image-column, or add --layout wide."
        )
    return first


def _has_a_row_per_face(sheet: Sheet, image: str, reading: Reading) -> bool:
    images = sheet.cells[image].dropna()
    if reading.layout == "means" and not images.is_unique:
        raise UserError(
            f"{sheet.name} lists {listing(images[images.duplicated()].unique())} twice."
        )
    names_traits = column_for(sheet, "trait", reading) and column_for(sheet, "rating", reading)
    return reading.layout == "means" or not (reading.layout or names_traits or not images.is_unique)


def _finish_means(ratings: Ratings, reading: Reading) -> Ratings:
    _check_has_raters(False, reading, ratings.name)
    if reading.mapping is None:
        return ratings
    images = _mapped(ratings.table["image"].astype("category"), Path(reading.mapping))
    return replace(ratings, table=ratings.table.assign(image=images.astype(object)))


def _average(
    name: str, responses: Responses, wanted: Sequence[str], reading: Reading, opening: str
) -> Ratings:
    singles, about_faces = responses.singles, responses.about_faces
    if singles.empty:
        raise UserError(f"{name} holds no ratings.")
    _check_has_raters("rater" in singles, reading, name)
    if reading.mapping is not None:
        singles = singles.assign(image=_mapped(singles["image"], Path(reading.mapping)))
        names = dict(zip(responses.singles["image"], singles["image"], strict=True))
        about_faces = about_faces.rename(index=names).groupby(level=0).first()
    singles, doubtful, notes = _screen(one_per_rater(singles), responses, reading, name)
    available = list(singles["trait"].unique())
    traits = find_traits(wanted, available, name)
    table = summarise(singles)
    table = table.join(about_faces[[c for c in about_faces if c not in {*table, "image"}]])
    counted = f"{len(singles):,} ratings of {len(table):,} faces on {listing(available)}."
    return Ratings(
        name,
        table.rename_axis("image").reset_index(),
        traits,
        tuple(trait for trait in available if trait not in traits),
        singles,
        doubtful,
        (opening, *notes, counted),
    )


def _screen(
    singles: pd.DataFrame, responses: Responses, reading: Reading, name: str
) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """The ratings to keep, the doubtful raters, and a note on each exclusion."""
    if "rater" not in singles:
        return singles, pd.DataFrame(), []
    notes = []
    if reading.raters:
        chosen = raters.select_raters(responses.about_raters, reading.raters, name)
        singles = singles[singles["rater"].isin(chosen)]
        everyone = len(responses.about_raters)
        notes.append(f"Kept {len(chosen):,} of {everyone:,} raters: {listing(reading.raters)}.")
    doubtful = raters.doubtful_raters(singles)
    doubtful["dropped"] = reading.drop_raters | (
        reading.zscore & (doubtful["reason"] == "constant")
    )
    if len(doubtful):
        fate = "were dropped" if reading.drop_raters else "can be dropped with --drop-raters"
        names = doubtful["rater"].unique()
        notes.append(
            f"{len(names):,} raters answered constantly or against the crowd, and {fate}: "
            f"{listing(names, 5)}."
        )
    if reading.drop_raters:
        singles = raters.without(singles, doubtful)
    if reading.zscore:
        scored = raters.zscore_within_rater(singles)
        lost = len(singles) - len(scored)
        notes.append(f"Z-scored within rater; {lost:,} ratings had no spread to scale by.")
        singles = scored
    if singles.empty:
        raise UserError(f"No ratings in {name} are left. {' '.join(notes)}")
    return singles, doubtful, notes


def _check_has_raters(has_raters: bool, reading: Reading, name: str) -> None:
    if not has_raters and (reading.raters or reading.drop_raters or reading.zscore):
        raise UserError(
            f"--raters, --drop-raters and --zscore need to know who gave each rating, and {name} "
            "does not say. If a column does, name it with --rater-column."
        )


def _mapped(ids: pd.Series, path: Path) -> pd.Series:
    """Look each id up in a table of two columns: ids, and the files that they stand for."""
    sheet = read_sheet(path)
    files = image_column(sheet, AS_USUAL) or sheet.cells.columns[-1]
    others = [name for name in sheet.cells if name != files]
    key = find_column(others, "image") or others[0]
    pairs = sheet.cells[[key, files]].dropna().astype(str).drop_duplicates()
    if (repeated := pairs[key].duplicated()).any():
        raise UserError(
            f"{path} gives several files for {listing(pairs[key][repeated])}. Keep one."
        )
    lookup = dict(pairs.to_numpy())
    if not lookup.keys() & set(ids.cat.categories):
        raise UserError(f"{path} has none of the ids {listing(ids.cat.categories, 3)} in {key}.")
    return map_cells(ids, lambda name: lookup.get(name, name))
