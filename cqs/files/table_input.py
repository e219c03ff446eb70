"""Tables as spreadsheets save them: any separator, a title above the header, empty rows."""

import csv
import io
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

from cqs.errors import InputError
from cqs.files.text import decode, fold_name, read_bytes

MAX_MB = 100
HEADER_WITHIN_ROWS = 50
_SEPARATORS = ",;\t|"

_NumberedCells = tuple[int, list[str] | None]  # None for a row that does not parse


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]  # by folded column name, stripped; "" where empty


@dataclass(frozen=True)
class Spreadsheet:
    headings: dict[str, str]  # folded column name -> the heading as typed
    rows: list[Row]


def read_table(path: Path, required: Sequence[str], content: bytes | None = None) -> Spreadsheet:
    """Read a CSV or .xlsx file whose header is the first row holding every required column.

    Given its `content`, the file need not exist.
    """
    content = read_bytes(path, MAX_MB) if content is None else content
    wanted = {fold_name(name) for name in required}
    closest: set[str] = set()
    for rows in _readings(path, content):
        for line, cells in itertools.islice(rows, HEADER_WITHIN_ROWS):
            found = wanted & {fold_name(cell) for cell in cells or ()}
            if cells and found == wanted:
                return _table(path, line, cells, rows)
            closest = max(closest, found, key=len)
    missing = ", ".join(name for name in required if fold_name(name) not in closest)
    raise InputError(
        f"{path}: the header lacks {missing}. "
        f"One of the first {HEADER_WITHIN_ROWS} rows must name the columns {', '.join(required)}."
    )


def _csv_rows(text: str, separator: str) -> Iterator[_NumberedCells]:
    # Strict, or a quote left open would swallow the rows after it in silence.
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            yield line, next(reader)
        except csv.Error:
            yield line, None
        except StopIteration:
            return


def _readings(path: Path, content: bytes) -> Iterator[Iterator[_NumberedCells]]:
    """The rows under each separator, or of each sheet."""
    if path.suffix.lower() != ".xlsx":
        text = decode(content, path)
        yield from (_csv_rows(text, separator) for separator in _SEPARATORS)
        return
    import openpyxl

    try:
        workbook = openpyxl.load_workbook(io.BytesIO(content), data_only=True)
    except (BadZipFile, KeyError):
        raise InputError(f"{path} is not an Excel workbook. Save it as .xlsx or .csv.") from None
    for sheet in workbook.worksheets:
        rows = (["" if cell is None else str(cell) for cell in row] for row in sheet.values)
        yield enumerate(rows, start=1)


def _table(path: Path, line: int, header: list[str], body: Iterable[_NumberedCells]) -> Spreadsheet:
    names = [fold_name(cell) for cell in header]
    if repeated := sorted({name for name in names if name and names.count(name) > 1}):
        raise InputError(f"{path}, line {line}: the column '{repeated[0]}' is there twice.")
    rows = []
    for row_line, cells in body:
        if cells is None:
            raise InputError(
                f"{path}, line {row_line}: a quote is left open or has text after it, or a cell "
                'is too long. Put quotes around the whole cell, and write a quote inside it as "".'
            )
        values = [cell.strip() for cell in cells]
        if any(values[len(names) :]):
            raise InputError(
                f"{path}, line {row_line}: more cells than the header has columns. "
                "Put quotes around text that holds the separator."
            )
        if any(values):
            pairs = itertools.zip_longest(names, values, fillvalue="")
            rows.append(Row(row_line, {name: value for name, value in pairs if name}))
    return Spreadsheet({n: cell.strip() for n, cell in zip(names, header, strict=True) if n}, rows)
