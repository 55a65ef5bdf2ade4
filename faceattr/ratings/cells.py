"""A table's cells, as cleaned text.

Columns are categorical, so ten million rows of repeated ids stay small and each distinct cell is
cleaned or parsed once.
"""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from faceattr.errors import UserError

MISSING = frozenset(
    {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "undefined", "missing", ".", "-", "–"}
    | {"—", "?", "#div/0!", "#null!"}
)


@dataclass(frozen=True)
class Sheet:
    """Cells indexed by their row number in the file. Empty cells are NaN."""

    name: str
    cells: pd.DataFrame
    decimal_comma: bool = False


def map_cells(column: pd.Series, function: Callable[[str], object]) -> pd.Series:
    """Apply `function` once to each distinct cell. A result of None empties the cell."""
    results = pd.Series([function(cell) for cell in column.cat.categories.tolist()], dtype=object)
    codes, distinct = pd.factorize(results)
    new_codes = np.append(codes, -1)[column.cat.codes.to_numpy()]
    return pd.Series(pd.Categorical.from_codes(new_codes, distinct), column.index, name=column.name)


def group_numbers(*columns: pd.Series) -> np.ndarray:
    """A number for each combination of cells. pandas groups by several columns far more slowly."""
    codes = [column.cat.codes.to_numpy() for column in columns]
    return np.ravel_multi_index(codes, [len(column.cat.categories) for column in columns])


def tidy_sheet(
    name: str, names: list[str], cells: pd.DataFrame, decimal_comma: bool = False
) -> Sheet:
    columns = {}
    for position, label in enumerate(names):
        codes, distinct = pd.factorize(cells.iloc[:, position], sort=True)
        coded = pd.Categorical.from_codes(codes, pd.Index(distinct, dtype=object), validate=False)
        column = map_cells(pd.Series(coded, cells.index), _cleaned)
        label = " ".join((_cleaned(label) or "").split())
        if not label and column.isna().all():
            continue
        label = label or f"column {position + 1}"
        if label in columns:
            raise UserError(f"{name} has two columns called {label}. Rename or remove one.")
        columns[label] = column
    table = pd.DataFrame(columns).dropna(how="all")
    repeated_header = [table[label].isin([label]) for label in table.columns[:2]]
    table = table[~np.all(repeated_header, axis=0)] if repeated_header else table
    if table.empty:
        raise UserError(f"{name} has a header and no rows.")
    return Sheet(name, table, decimal_comma)


def _cleaned(cell: object) -> str | None:
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    text = unicodedata.normalize("NFC", text).strip().strip("\u200b\ufeff")
    if text[:2] in ("'=", "'+", "'-", "'@"):  # As `output` protects formulas.
        return text[1:]
    return text or None
