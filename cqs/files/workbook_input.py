"""The cells of an Excel workbook as text, read as a stream: a sheet can claim a million rows."""

import fnmatch
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from cqs.errors import InputError

SUFFIXES = (".xlsx", ".xlsm")
UNREAD_SUFFIXES = (".xls", ".xlsb", ".ods", ".numbers")
UNCALCULATED = "#UNCALCULATED"  # stands for a formula that no spreadsheet has worked out
_PADDED = re.compile(r'(?:"([A-Za-z][\w-]*)")?(0+(?:\.(0+))?)')  # 00000, "Q"000 or 0.00

NumberedCells = tuple[int, list[str] | None]  # None for a row that does not parse


class Tab(NamedTuple):
    name: str  # empty for a file of text
    rows: Iterator[NumberedCells]  # those that hold anything
    is_hidden: bool = False


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES + UNREAD_SUFFIXES


def read_tabs(path: Path, content: bytes, percents: bool = False) -> list[Tab]:
    """With `percents`, a cell that is shown as 12.5% is that text, and not 0.125."""
    import openpyxl

    with _blaming(path):
        # A program that writes formulas marks them so, and stores nothing or 0 as their values.
        parts = zipfile.ZipFile(io.BytesIO(content))
        settings = b"".join(map(parts.read, fnmatch.filter(parts.namelist(), "xl/workbook*.xml")))
        has_values = not re.search(rb'fullCalcOnLoad="(1|true)"', settings)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=has_values)
    return [
        Tab(sheet.title, _rows(path, sheet, percents), sheet.sheet_state != "visible")
        for sheet in book.worksheets
    ]


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception:  # openpyxl passes on whatever its ZIP and XML readers raise
        raise InputError(
            f"{path} is damaged, has a password, or is not an .xlsx workbook. "
            "Open it and save it again as .xlsx or .csv."
        ) from None


def _rows(path: Path, sheet: Any, percents: bool) -> Iterator[NumberedCells]:
    sheet.reset_dimensions()  # the size that a sheet states may be too large, or too small
    with _blaming(path):
        for number, row in enumerate(sheet.rows, start=1):
            if row and any(cell.value is not None for cell in row):
                yield number, [_shown(cell, percents) for cell in row]


def _shown(cell: Any, percents: bool) -> str:
    """As the sheet shows it, but never rounded."""
    if cell.data_type == "f":
        return UNCALCULATED
    value = cell.value
    if type(value) not in (int, float):
        return "" if value is None else str(value).replace("_x000D_", "")  # a carriage return
    if percents and cell.number_format.endswith("%"):
        return f"{value * 100:.12g}%"
    if padded := _PADDED.fullmatch(cell.number_format):
        prefix, digits, decimals = padded.groups("")
        if float(text := f"{value:0{len(digits)}.{len(decimals)}f}") == value:
            return prefix + text
    return str(value)
