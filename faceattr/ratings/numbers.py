"""Turn cells into numbers, or say which cell is not one."""

import re

import numpy as np
import pandas as pd

from faceattr.errors import UserError
from faceattr.ratings.cells import MISSING, Sheet, map_cells

# A number, perhaps with a scale's label after it: "7 - very", "1 (not at all)".
_NUMBER = re.compile(
    r"([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d+)?)(?:\s*%|\s*[-–—:=(\s]\s*[^\W\d_].*)?",
    re.DOTALL,
)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def present(column: pd.Series) -> pd.Series:
    """The column with every spelling of "missing" emptied."""
    return map_cells(column, lambda cell: None if cell.casefold() in MISSING else cell)


def numeric_share(column: pd.Series) -> float:
    """The share of filled cells that hold numbers."""
    filled = present(column).dropna()
    return float(map_cells(filled, _digits).notna().mean()) if len(filled) else 0.0


def numbers(sheet: Sheet, name: str) -> pd.Series:
    cells = present(sheet.cells[name].cat.remove_unused_categories())
    digits = map_cells(cells, _digits)
    if (wrong := cells.notna() & digits.isna()).any():
        raise _fault(sheet, name, wrong, "is not a number. Correct it, or leave the cell empty")
    distinct = digits.cat.categories.tolist()
    with_comma = [text for text in distinct if "," in text]
    has_point = any("." in text for text in distinct)
    grouped = [text for text in with_comma if _THOUSANDS.fullmatch(text)]
    if grouped and (has_point or (grouped == with_comma and not sheet.decimal_comma)):
        remedy = "could have a decimal comma or a thousands separator. Write numbers like 1234.5"
        raise _fault(sheet, name, digits.isin(grouped), remedy)
    values = np.array([*(float(text.replace(",", ".")) for text in distinct), np.nan])
    parsed = pd.Series(values[digits.cat.codes.to_numpy()], cells.index, name=name)
    if (huge := parsed.abs() > 1e15).any():
        raise _fault(sheet, name, huge, "is too large to be a rating. Correct it")
    return parsed


def _digits(cell: str) -> str | None:
    match = _NUMBER.fullmatch(cell.replace("−", "-"))
    return match[1] if match else None


def _fault(sheet: Sheet, name: str, rows: pd.Series, problem: str) -> UserError:
    row = rows.idxmax()
    return UserError(f"{sheet.name}, row {row}: {name} {sheet.cells[name][row]!r} {problem}.")
