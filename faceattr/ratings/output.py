"""Write CSV whose text stays text in a spreadsheet."""

import sys
from pathlib import Path

import pandas as pd

from faceattr.storage import atomic

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(table: pd.DataFrame, path: Path | None, digits: int = 15) -> None:
    """To standard output when there is no path."""
    text_columns = table.select_dtypes(exclude=["number", "bool"]).columns
    safe = table.assign(**{name: table[name].map(_protected) for name in text_columns})
    text = safe.rename(columns=_protected).to_csv(
        index=False, lineterminator="\n", float_format=f"%.{digits}g"
    )
    content = text.encode("utf-8", "surrogateescape")
    if path is None:
        sys.stdout.buffer.write(content)
    elif path.exists() and not path.is_file():  # A pipe or a device.
        path.write_bytes(content)
    else:
        with atomic(path.resolve()) as staged:
            staged.write_bytes(content)


def _protected(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
