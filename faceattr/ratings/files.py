"""Find the table in a file: its separator, and its header below any titles."""

import csv
import io
import re
import statistics
import zipfile
from collections import Counter
from pathlib import Path

import charset_normalizer
import pandas as pd
from python_calamine import CalamineError

from faceattr.errors import UserError, listing
from faceattr.ratings.cells import Sheet, tidy_sheet
from faceattr.ratings.names import KNOWN_COLUMNS, plain

MAX_BYTES = 2**30
MAX_WORKBOOK_BYTES = 2**29  # Unpacked.
SEPARATORS = "\t;,|"
SAMPLE_ROWS = 200
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


def read_sheet(source: Path | pd.DataFrame) -> Sheet:
    if isinstance(source, pd.DataFrame):
        table = source.reset_index() if any(source.index.names) else source
        cells = table.set_axis(range(1, len(table) + 1))
        return tidy_sheet("The table", [str(name) for name in table.columns], cells)
    if not source.is_file():
        raise UserError(f"There is no table {source}. Check the path.")
    _check_size(source, source.stat().st_size, MAX_BYTES)
    try:
        if source.suffix.lower() in WORKBOOKS:
            return _read_workbook(source)
        content = _unzipped(source) if source.suffix.lower() == ".zip" else source.read_bytes()
        return _read_text(source, content)
    except (zipfile.BadZipFile, CalamineError, csv.Error, pd.errors.ParserError) as error:
        reason = str(error).strip().removeprefix("Error tokenizing data. C error: ")
        raise UserError(f"{source} cannot be read as a table: {reason}.") from error


def _read_text(path: Path, content: bytes) -> Sheet:
    decoded = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1, language_threshold=1
    ).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise UserError(f"{path} is not a text table. Save it as CSV in UTF-8, or as xlsx.")
    start = text[: 2**22]
    samples = {separator: _first_rows(start, separator) for separator in SEPARATORS}
    separator = max(SEPARATORS, key=lambda separator: _regularity(samples[separator]))
    rows = samples[separator]
    header = _header_row(path, rows)
    names = rows[header]
    body = [row for row in rows[header + 1 :] if row]
    numbered = all(row[0].isdecimal() and len(row) == len(names) + 1 for row in body)
    if numbered and any(row[-1] for row in body) and body[0][0] in ("0", "1"):
        names = ["", *names]  # R's write.table leaves the row names' column out of the header.
    cells = pd.read_csv(
        io.BytesIO(text.replace("\r\n", "\n").replace("\r", "\n").encode()),
        sep=separator,
        header=None,
        names=range(max(len(names), *map(len, rows[header:]))),
        skiprows=header + 1,
        dtype=object,  # Not "category", which would read 007 as 7.
        na_filter=False,
        skip_blank_lines=False,
        skipinitialspace=True,
        index_col=False,
    )
    cells.index += header + 2
    overflow = cells.iloc[:, len(names) :].astype(str).map(str.strip).ne("").any(axis=1)
    if overflow.any():
        raise UserError(
            f"{path}, row {overflow.idxmax()}: there are more cells than the header's "
            f"{len(names)}. Put quotes around cells that contain {separator!r}."
        )
    return tidy_sheet(str(path), names, cells.iloc[:, : len(names)], decimal_comma=separator == ";")


def _read_workbook(path: Path) -> Sheet:
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
        _check_size(path, size, MAX_WORKBOOK_BYTES)
    grids = pd.read_excel(path, None, header=None, dtype=str, na_filter=False, engine="calamine")
    tables = {name: grid for name, grid in grids.items() if min(grid.shape) > 1}
    if len(tables) > 1:
        tables = {
            name: grid for name, grid in tables.items() if any(map(_known, grid.head(30).values))
        } or tables
    if len(tables) != 1:
        found = f"tables on the sheets {listing(tables)}" if tables else "no table"
        raise UserError(f"{path} has {found}. Save the ratings alone in a file.")
    (grid,) = tables.values()
    header = _header_row(path, grid.head(SAMPLE_ROWS).to_numpy().tolist())
    grid.index += 1
    return tidy_sheet(str(path), list(grid.iloc[header]), grid.iloc[header + 1 :])


def _unzipped(path: Path) -> bytes:
    with zipfile.ZipFile(path) as archive:
        tables = [
            member
            for member in archive.infolist()
            if re.fullmatch(r"[^.].*\.(csv|tsv|txt)", Path(member.filename).name, re.IGNORECASE)
        ]
        if len(tables) != 1:
            found = listing(member.filename for member in tables) or "none"
            raise UserError(f"{path} must hold exactly one CSV or TSV file; it has {found}.")
        _check_size(path, tables[0].file_size, MAX_BYTES)
        return archive.read(tables[0])


def _check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise UserError(
            f"{path} holds {size:,} bytes; the limit is {limit:,}. Leave out unused columns."
        )


def _first_rows(text: str, separator: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return [row for _, row in zip(range(SAMPLE_ROWS), rows, strict=False)]
    except csv.Error:  # With the wrong separator, a cell can outgrow the reader's limit.
        return []


def _regularity(rows: list[list[str]]) -> tuple[bool, int]:
    """The right separator shows a known name, and cuts the most rows into equally many cells."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return any(map(_known, rows)), max(widths.values(), default=0)


def _known(row: list[str]) -> bool:
    return _filled(row) > 1 and any(plain(cell) in KNOWN_COLUMNS for cell in row)


def _filled(row: list[str]) -> int:
    """The first cell always counts: R and pandas leave it empty in a header."""
    return 1 + sum(bool(cell.strip()) for cell in row[1:])


def _header_row(path: Path, rows: list[list[str]]) -> int:
    """Titles and notes above the header are narrower than the table."""
    widths = [width for width in map(_filled, rows) if width > 1]
    if len(widths) < 2:
        raise UserError(f"{path} has no table: it needs a header, and rows of two or more cells.")
    usual = statistics.median_low(widths)
    wide = [index for index, row in enumerate(rows) if _filled(row) >= max(usual - 1, 2)]
    named = [index for index in wide[:10] if _known(rows[index])]
    full = [index for index in named if _filled(rows[index]) >= usual]
    return (full or named or [index for index in wide if _filled(rows[index]) >= usual])[0]
