"""Tables as spreadsheets save them: any separator, a title above the header, several tabs."""

import csv
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cqs.errors import InputError
from cqs.files.text import decode, fold_name, read_bytes, refuse_near_miss, unfenced
from cqs.files.workbook_input import UNCALCULATED, NumberedCells, Tab, is_workbook, read_tabs

MAX_MB = 100
MAX_ROWS = 500_000
HEADER_WITHIN_ROWS = 50
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_SEPARATORS = ",;\t|"
_LINE = re.compile(r".*\n|.+")
_FORMULA_ERROR = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by folded column name, stripped; "" where empty
    tab: str = ""

    @property
    def where(self) -> str:
        return _where(self.tab, self.line)


@dataclass(frozen=True)
class Spreadsheet:
    headings: dict[str, str] = field(default_factory=dict)  # folded name -> as typed
    rows: list[Row] = field(default_factory=list)
    tabs: list[str] = field(default_factory=list)  # those that were read


def read_table(
    path: Path,
    required: Sequence[str],
    content: bytes | None = None,
    *,
    optional: Sequence[str] = (),
    max_rows: int = MAX_ROWS,
    percents: bool = False,
) -> Spreadsheet:
    """The rows under the first row that holds every required column, on each visible tab.

    Given its `content`, the file need not exist. `optional` names the other columns in use.
    """
    content = read_bytes(path, MAX_MB) if content is None else content
    table = Spreadsheet()
    headers, headless = _headers(path, content, required, percents)
    for tab, line, header in headers:
        place = f"{path}, {_where(tab.name, line)}"
        names = [fold_name(cell) for cell in header]
        if repeated := sorted({name for name in names if name and names.count(name) > 1}):
            raise InputError(f"{place}: the column '{repeated[0]}' is there twice.")
        refuse_near_miss(header, [*required, *optional], place)
        room = max_rows - len(table.rows)
        if len(body := list(itertools.islice(tab.rows, room + 1))) > room:
            raise InputError(f"{path} is past the limit of {max_rows:,} rows. Split or trim it.")
        table.rows.extend(_rows(path, tab.name, names, body))
        table.headings.update({n: cell.strip() for n, cell in zip(names, header, strict=True) if n})
        table.tabs.append(tab.name)
        _refuse_continuation(path, table, names, required, headless)
    in_use = [name for name in map(fold_name, [*required, *optional]) if name in table.headings]
    for row in table.rows:
        if len(row.cells) < len(table.headings):  # another tab has more columns
            row.cells.update({name: "" for name in table.headings if name not in row.cells})
        for name in in_use:
            if row.cells[name] == UNCALCULATED:
                raise InputError(
                    f"{path}, {row.where}: {table.headings[name]} is a formula whose value was "
                    "never saved. Open the file in a spreadsheet and save it, or type the value."
                )
            if _FORMULA_ERROR.fullmatch(row.cells[name]):
                raise InputError(
                    f"{path}, {row.where}: {table.headings[name]} is {row.cells[name]}, the error "
                    "of a formula. Mend the formula, or type the value."
                )
    return table


def top_rows(tab: Tab) -> Iterator[tuple[int, list[str]]]:
    """Those that could be its header."""
    return ((n, cells) for n, cells in itertools.islice(tab.rows, HEADER_WITHIN_ROWS) if cells)


def _where(tab: str, line: int) -> str:
    return f"row {line} of the tab '{tab}'" if tab else f"line {line}"


def _headers(
    path: Path, content: bytes, required: Sequence[str], percents: bool
) -> tuple[list[tuple[Tab, int, list[str]]], dict[str, list[str]]]:
    """Each tab with its header and that line; and by place, the top rows of the tabs with none."""
    if is_workbook(path):
        tabs = [tab for tab in read_tabs(path, content, percents) if not tab.is_hidden]
    else:
        text = unfenced(decode(content, path, allows_nul=False))
        tabs = [Tab("", _csv_rows(text, separator)) for separator in _SEPARATORS]
    headers, headless, fewest = [], dict[str, list[str]](), list(required)
    for tab in tabs:
        passed, rows = itertools.tee(top_rows(tab))
        line, header, missing = _likeliest_header(rows, required)
        if not missing:
            headers.append((tab, line, header))
            if not tab.name:  # the other separators are not tabs
                break
        elif tab.name and len(missing) == 1 and len(required) > 2:  # or its rows would be lost
            raise InputError(
                f"{path}, {_where(tab.name, line)}: the header lacks {missing[0]}. "
                "Add that column, or hide the tab if it is not to be read."
            )
        elif tab.name:
            headless |= {_where(tab.name, number): cells for number, cells in passed}
        fewest = min(fewest, missing, key=len)
    if not headers:
        raise InputError(
            f"{path}: the header lacks {', '.join(fewest)}. One of the first {HEADER_WITHIN_ROWS} "
            f"rows{' of a visible tab' * is_workbook(path)} must name the columns "
            f"{', '.join(required)}."
        )
    return headers, headless


def _refuse_continuation(
    path: Path,
    table: Spreadsheet,
    names: list[str],
    required: Sequence[str],
    headless: dict[str, list[str]],
) -> None:
    """More rows of the table would be lost. A tab of notes shares only the first column with it."""
    columns = [names.index(fold_name(name)) for name in required] if headless else []
    known = {at: {row.cells.get(names[at]) for row in table.rows} for at in columns[1:]}
    for where, cells in headless.items():
        is_filled = all(at < len(cells) and cells[at].strip() for at in columns)
        if is_filled and any(cells[at].strip() in values for at, values in known.items()):
            raise InputError(
                f"{path}, {where}: this looks like a row of the table, but its tab has no header. "
                "Copy the header above it, or hide the tab if it is not to be read."
            )


def _likeliest_header(
    rows: Iterator[tuple[int, list[str]]], required: Sequence[str]
) -> tuple[int, list[str], list[str]]:
    """Its line, its cells and the columns that it lacks. No row is taken past a whole one."""
    best: tuple[int, list[str], list[str]] = 1, [], list(required)
    for line, cells in rows:
        names = set(map(fold_name, cells))
        missing = [name for name in required if fold_name(name) not in names]
        if len(missing) < len(best[2]):
            best = line, cells, missing
        if not missing:
            break
    return best


def _csv_rows(text: str, separator: str) -> Iterator[NumberedCells]:
    lines = (line[0] for line in _LINE.finditer(text))
    # Strict, or a quote left open would swallow the rows after it in silence.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            if any(cells := next(reader)):
                yield line, cells
        except csv.Error:
            yield line, None
        except StopIteration:
            return


def _rows(path: Path, tab: str, names: list[str], body: list[NumberedCells]) -> Iterator[Row]:
    for line, cells in body:
        if cells is None:
            raise InputError(
                f"{path}, line {line}: a quote is left open or has text after it, or a cell "
                'is too long. Put quotes around the whole cell, and write a quote inside it as "".'
            )
        values = [cell.strip() for cell in cells]
        if not tab and any(values[len(names) :]):
            raise InputError(
                f"{path}, line {line}: more cells than the header has columns. "
                "Put quotes around text that holds the separator."
            )
        pairs = itertools.zip_longest(names, values, fillvalue="")
        named = {name: value for name, value in pairs if name}
        # Tables that were pasted together repeat their header.
        if any(values) and any(fold_name(value) != name for name, value in named.items()):
            yield Row(line, named, tab)
