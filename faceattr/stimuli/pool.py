"""The faces to choose from: one or more tables, joined by their images."""

from collections.abc import Sequence

import pandas as pd

from faceattr.datasets.matching import prefix_of, without_rs_x
from faceattr.errors import UserError, listing
from faceattr.ratings.detection.layouts import usual_face_columns
from faceattr.ratings.names import find_column, is_usual_name
from faceattr.ratings.side_tables import photo_stem
from faceattr.ratings.traits import matching_traits
from faceattr.tables.cells import Sheet, columns_called
from faceattr.tables.files import Source, read_sheet
from faceattr.tables.numbers import numbers, numeric_share, present

LEADING_ZERO = r"0\d"


def read_pool(tables: Sequence[Source]) -> pd.DataFrame:
    """Indexed by the first table's ids. A later table's column that repeats a name, with other
    values, gets the table's number."""
    pool, *others = (_by_id(read_sheet(table, is_usual_name)) for table in tables)
    for number, other in enumerate(others, 2):
        other = _aligned(other, pool.index)
        for name in other.columns.drop(other.attrs["id"]):
            if name not in pool:
                pool[name] = other[name]
            elif not pool[name].equals(other[name]):
                pool[f"{name} ({number})"] = other[name]
    return pool


def column_for(pool: pd.DataFrame, name: str) -> str:
    """`dominance` also finds `perceived_dominance`, if the pool has no ratings of that name."""
    scores = {column.removeprefix("perceived_"): column for column in pool}
    found = columns_called(pool, name) or [scores[one] for one in matching_traits(name, scores)]
    if len(found) != 1:
        raise UserError(f"There is no one column {name!r}. Choose from {listing(pool, 40)}.")
    if f"{found[0]} (2)" in pool:
        raise UserError(f"Two tables differ on {found[0]}. Give it another name in one of them.")
    return found[0]


def rows_called(pool: pd.DataFrame, name: str) -> str:
    """The id that a user means, with or without its folder and extension."""
    if name in pool.index:
        return name
    found = pool.index[pool.index.map(photo_stem) == photo_stem(name)]
    if len(found) != 1:
        raise UserError(
            f"{name!r} names {len(found)} rows. Ids look like {listing(pool.index, 3)}."
        )
    return found[0]


def _by_id(sheet: Sheet) -> pd.DataFrame:
    columns = list(sheet.cells)
    key = (columns_called(columns, "path") or usual_face_columns(sheet, columns) or columns)[0]
    table = pd.DataFrame({name: _typed(sheet, name, name == key) for name in columns})
    if {"path", "face", "status"} <= set(table):  # Ours. A smaller face is someone else.
        table = table[table["face"].fillna(0) == 0]
    table = table.dropna(subset=key).drop_duplicates()
    if (twice := table[key].duplicated()).any():
        raise UserError(
            f"{sheet.name} has several rows for the {key} {listing(table[key][twice].unique(), 3)}. "
            "Give a row for each face, as faceattr-ratings writes, with its name in `image`."
        )
    table.index = pd.Index(table[key], dtype=object, name=None).rename(None)
    table.attrs = {"id": key, "name": sheet.name}
    return table


def _typed(sheet: Sheet, name: str, is_id: bool) -> pd.Series:
    cells = sheet.cells[name]
    if is_id:
        return cells.astype(object)
    is_code = cells.cat.categories.str.match(LEADING_ZERO).any() or find_column([name], "identity")
    if not is_code and numeric_share(sheet, name) == 1 and _are_bare_numbers(cells):
        return numbers(sheet, name)
    return present(cells).astype(object)


def _are_bare_numbers(cells: pd.Series) -> bool:
    """`20 to 29` is a label, though a rating might be written so."""
    return not present(cells).cat.categories.str.contains(r"[^\W\deE]").any()


def _aligned(other: pd.DataFrame, ids: pd.Index) -> pd.DataFrame:
    """By the whole id or, where that finds more, by the file's name alone."""
    stems, own_stems = other.index.map(photo_stem), ids.map(photo_stem)
    if not own_stems.isin(stems).any():
        stems, own_stems = _as_short_ids(stems, own_stems)
    exact, by_stem = ids.isin(other.index).sum(), own_stems.isin(stems).sum()
    name = other.attrs["name"]
    if not by_stem:
        raise UserError(f"{name} has none of the faces {listing(ids, 3)}.")
    if exact == by_stem or (exact and not (stems.is_unique and own_stems.is_unique)):
        return other.reindex(ids)
    if not (stems.is_unique and own_stems.is_unique):
        raise UserError(
            f"{name} names its photos differently from the first table, and several have one "
            "file name. Give the same paths in both."
        )
    return other.set_axis(stems).reindex(own_stems).set_axis(ids)


def _as_short_ids(first: pd.Index, second: pd.Index) -> tuple[pd.Index, pd.Index]:
    """`X001` in one table stands for `001_03` in the other, but `001_08` does not."""
    first, second = first.map(without_rs_x), second.map(without_rs_x)
    if first.isin(second).any():
        return first, second
    if first.isin(second.map(prefix_of)).any():
        return first, second.map(prefix_of)
    return first.map(prefix_of), second
