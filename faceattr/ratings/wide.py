"""A row per rater, a column per face."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from faceattr.errors import UserError, listing
from faceattr.ratings.cells import Sheet
from faceattr.ratings.columns import PHOTO_NAME, column_for, numeric_columns
from faceattr.ratings.names import TRAIT_SPELLINGS, plain, trait_key
from faceattr.ratings.numbers import numbers
from faceattr.ratings.reading import Reading, Responses

ABOUT_THE_RATER = re.compile(
    r"(rater|participant|subject|respondent|attention|consent).*|age|sex|gender|education|year"
)
SUMMARY_ROW = r"(total|sum|mean|average|median|sd|stdev):?"


def face_columns(sheet: Sheet) -> list[str]:
    """Numeric columns that are named like the rest: as files, or failing that with digits."""
    names = [name for name in numeric_columns(sheet) if not ABOUT_THE_RATER.fullmatch(plain(name))]
    for pattern in (PHOTO_NAME, re.compile(r"\d")):
        alike = [name for name in names if pattern.search(name)]
        if 2 * len(alike) >= len(names):
            return alike
    return names


def looks_wide(sheet: Sheet, reading: Reading) -> bool:
    faces = face_columns(sheet)
    numbered = len(faces) > 1 and all(re.search(r"\d", f) or PHOTO_NAME.search(f) for f in faces)
    return numbered or (len(faces) > 1 and column_for(sheet, "rater", reading) is not None)


def read_wide(sheet: Sheet, wanted: Sequence[str], reading: Reading) -> tuple[Responses, str]:
    """The responses, and a sentence on how the columns were read."""
    is_summary = sheet.cells.iloc[:, 0].astype("str").str.fullmatch(SUMMARY_ROW, case=False)
    sheet = replace(sheet, cells=sheet.cells[~is_summary])
    rater = column_for(sheet, "rater", reading)
    columns = [name for name in face_columns(sheet) if name != rater]
    if not columns:
        raise UserError(f"{sheet.name} has no columns of numbers to read as faces.")
    by_row = "row " + sheet.cells.index.astype(str).to_series(index=sheet.cells.index)
    raters = sheet.cells[rater].astype(object).fillna(by_row) if rater else by_row
    faces, traits = zip(*(_face_and_trait(name, wanted) for name in columns), strict=True)

    grid = np.column_stack([numbers(sheet, name) for name in columns])
    row, column = np.nonzero(~np.isnan(grid))
    singles = pd.DataFrame(
        {
            "image": pd.Categorical(faces).take(column),
            "trait": pd.Categorical(traits).take(column),
            "rater": pd.Categorical(raters).take(row),
            "rating": grid[row, column],
            "repeat": False,
        }
    )
    about_raters = sheet.cells.drop(columns=columns).astype(object).groupby(raters).first()
    others = f"; {listing(about_raters)} describe raters" if len(about_raters.columns) else ""
    sentence = f"a row per rater, with faces in {listing(columns, 3)}{others}"
    return Responses(singles, about_raters, pd.DataFrame()), sentence


def _face_and_trait(column: str, wanted: Sequence[str]) -> tuple[str, str]:
    """`face01_dominance` and `dominance_face01` name both. `old_01` is just a face."""
    traits = {*TRAIT_SPELLINGS.values(), *map(trait_key, wanted)}
    face, trait = r"(?P<face>.+)", r"(?P<trait>[^\W_]+)"
    for pattern in (f"{face}[_ .-]{trait}", f"{trait}[_ .-]{face}"):
        parts = re.fullmatch(pattern, column)
        if parts and plain(parts["trait"]) != "old" and trait_key(parts["trait"]) in traits:
            return parts["face"], trait_key(parts["trait"])
    return column, wanted[0] if len(wanted) == 1 else "rating"
