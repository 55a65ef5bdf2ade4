"""Decide which column plays which part."""

import re

import pandas as pd

from faceattr.errors import UserError, listing
from faceattr.ratings.cells import Sheet
from faceattr.ratings.names import ROLES, STATISTICS, find_column, plain
from faceattr.ratings.numbers import numeric_share
from faceattr.ratings.reading import Reading

PHOTO_NAME = re.compile(r"\.(jpe?g|jfif|png|webp|tiff?|bmp|gif|hei[cf])(?![a-z0-9])", re.IGNORECASE)
QUICK_ROWS = 20_000
BOOKKEEPING = re.compile(
    r"column\d+|unnamed\d+|x|id|index|row|n|fold|block|order|rt|reactiontime|responsetime|duration.*"
    r"|trial(index|number|id)?|time(stamp|elapsed)?|date|session|seed"
)


def column_for(sheet: Sheet, role: str, reading: Reading) -> str | None:
    """The column that the user named for `role`, else one with a usual name."""
    named = getattr(reading, f"{role}_column")
    if named is None:
        return find_column(sheet.cells, role)
    if role == "trait" and named == "none":
        return None
    return named_column(sheet.cells, named, sheet.name)


def named_column(table: pd.DataFrame, name: str, source: str) -> str:
    matches = [name] if name in table else [c for c in table if plain(c) == plain(name)]
    if len(matches) != 1:
        raise UserError(f"{source} has no column {name!r}. It has {listing(table, 30)}.")
    return matches[0]


def image_column(sheet: Sheet, reading: Reading) -> str | None:
    """By option, by holding file names, or by a usual name."""
    usual = column_for(sheet, "image", reading)
    if reading.image_column:
        return usual
    of_photos = [name for name in sheet.cells if _names_photos(sheet.cells[name])]
    if usual in of_photos or not of_photos:
        return usual
    if usual := find_column(of_photos, "image"):
        return usual
    if len(of_photos) > 1:
        raise UserError(
            f"In {sheet.name}, {listing(of_photos)} all name photos. "
            "Choose the rated one with --image-column."
        )
    return of_photos[0]


def numeric_columns(sheet: Sheet) -> list[str]:
    """Columns that could hold ratings: mostly numbers, and not ids, clocks or statistics."""
    ids = {name for role in ("image", "rater", "identity", "split") for name in ROLES[role]}
    names = set(sheet.cells)
    return [
        name
        for name in sheet.cells
        if plain(name) not in ids
        and not BOOKKEEPING.fullmatch(plain(name))
        and not (name.endswith(STATISTICS) and name.rpartition("_")[0] in names)
        and numeric_share(sheet.cells[name]) >= 0.5
    ]


def constant_within(cells: pd.DataFrame, key: pd.Series) -> pd.DataFrame:
    """The columns that have one value for each key, indexed by key."""
    for rows in (slice(QUICK_ROWS), slice(None)):  # Most columns vary within the first rows.
        groups = cells.iloc[rows].groupby(key.iloc[rows], observed=True, sort=False)
        cells = cells[[name for name in cells if (groups[name].nunique() <= 1).all()]]
    return groups[list(cells)].first().astype(object).rename(index=str)


def _names_photos(column: pd.Series) -> bool:
    sample = column.cat.categories[:: 1 + len(column.cat.categories) // 200]
    return sum(bool(PHOTO_NAME.search(str(cell))) for cell in sample) > len(sample) / 3
