"""Finding and reading data.census.gov downloads, zipped or not."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from cqs.census.cells import BOUND, NULL, NUMBER, SYMBOLS, without_sentinel
from cqs.census.geography import NATION, SUMMARY_LEVELS, spans
from cqs.census.source import GEO_ID, NAME, VARIABLE_CODE, Release
from cqs.errors import InputError
from cqs.files.hashing import hash_file, hash_json
from cqs.files.table_input import MAX_MB, TEXT_SUFFIXES, Row, read_table, top_rows
from cqs.files.text import MEGABYTE, decode, fold_name, is_hidden, read_bytes, require_file
from cqs.files.workbook_input import is_workbook, read_tabs

_LEVELS = {code: level for level, code in SUMMARY_LEVELS.items()}
_DOWNLOAD = re.compile(r"ACS(?:DT|ST|DP)([15])Y([0-9]{4})\.([A-Z0-9]+)", re.IGNORECASE)
_GEO_ID = re.compile(r"([0-9]{3})([0-9A-Z]{4})US([0-9A-Z]*)")
_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
# The Bureau does not double the quotes inside a label: "Speak English less than "very well"",
_INNER_QUOTES = re.compile(r'"(?<=\w ")(\w[^"\n]*)"')
_NOTES_TITLE = re.compile(r"^Table Title\s+(.+)", re.MULTILINE)
_SPELLINGS = {symbol.casefold(): symbol for symbol in SYMBOLS} | {"": NULL}
_HOW = "On data.census.gov, open the table, choose its areas and press ZIP."
_AGAIN = "Restore the file from its download."


@dataclass(frozen=True)
class DataFile:
    name: str
    release: Release
    labels: dict[str, str]
    rows: dict[tuple[str, str], dict[str, str]]  # (level, GEOID) -> NAME and variables -> cell


@dataclass(frozen=True)
class Title:
    table: str
    text: str


def folder_hash(folder: Path) -> str:
    """Changes with the files' names and contents, and not with where they are."""
    try:
        return hash_json(sorted({(path.name, hash_file(path)) for path in _find(folder)}))
    except OSError as error:
        raise InputError(
            f"{error.filename} cannot be read: {error.strerror}. Check its permissions."
        ) from None


def read_folder(folder: Path) -> Iterator[DataFile | Title]:
    for path in _find(folder):
        if path.suffix.lower() == ".zip":
            yield from _read_zip(path)
        else:
            yield from _read(str(path), read_bytes(path, MAX_MB))


def _find(folder: Path) -> list[Path]:
    if not folder.is_dir():
        problem = "is not a folder" if folder.exists() else "does not exist"
        raise InputError(
            f"{folder} {problem}. The Census source is live, shipped, sample, or a folder "
            "of data.census.gov downloads."
        )
    found = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not any(map(is_hidden, path.relative_to(folder).parts))
        and (path.suffix.lower() == ".zip" or _is_wanted(path) or _is_renamed(path))
    ]
    if not found:
        raise no_downloads(folder)
    for path in found:
        require_file(path, MAX_MB)
    return found


def no_downloads(folder: Path) -> InputError:
    return InputError(
        f"{folder} holds no readable ACS download for the nation, states, counties, places or "
        f"tracts, such as ACSDT5Y2024.B19013-Data.csv or its .zip. {_HOW}"
    )


def _is_wanted(path: Path) -> bool:
    name = path.name.lower()
    is_data = (name.endswith(".csv") or is_workbook(path)) and "metadata" not in name
    return bool(_DOWNLOAD.search(name)) and (is_data or "table-notes" in name)


def _is_renamed(path: Path) -> bool:
    """ACS figures under another name: skipping them would lose data without a word."""
    if not _is_table(path):
        return False
    with path.open("rb") as file:
        return _holds_figures(path, file)


def _is_table(path: Path) -> bool:
    return is_workbook(path) or path.suffix.lower() in TEXT_SUFFIXES


def _holds_figures(path: Path, file: IO[bytes]) -> bool:
    lines: list[str] = []
    if is_workbook(path):
        with suppress(InputError):  # nothing says that it is a download
            tabs = read_tabs(path, file.read(MAX_MB * MEGABYTE))
            lines = [" ".join(cells) for tab in tabs for _, cells in top_rows(tab)]
    else:  # the header is ASCII, between NULs if in UTF-16
        lines = file.read(10_000).replace(b"\0", b"").decode(errors="replace").splitlines()
    is_notes = path.suffix.lower() == ".txt"  # which may speak of columns, but not between tabs
    return any(
        GEO_ID in line and VARIABLE_CODE.search(line) and ("\t" in line or not is_notes)
        for line in lines
    )


def _read_zip(path: Path) -> Iterator[DataFile | Title]:
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                inner, name = Path(member.filename), f"{path}/{member.filename}"
                if any(map(is_hidden, inner.parts)) or not _is_table(inner):
                    continue
                with archive.open(member) as file:
                    if not (_is_wanted(inner) or _holds_figures(inner, file)):
                        continue
                if member.file_size > MAX_MB * MEGABYTE:
                    raise InputError(
                        f"{name} is larger than the limit of {MAX_MB} MB. "
                        "Download fewer areas at a time."
                    )
                yield from _read(name, archive.read(member))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError(f"{path} is damaged or encrypted. Download it again.") from None


def _read(name: str, content: bytes) -> Iterator[DataFile | Title]:
    path = Path(name)
    named = _DOWNLOAD.search(path.name)
    if not named:
        raise InputError(
            f"{name}: only a download's name tells which release it holds. "
            "Give it back its name, such as ACSDT5Y2024.B19013-Data.csv, or move it away."
        )
    years, year, table = named.groups()
    if "table-notes" not in path.name.lower():
        yield _read_data(name, content, Release(f"acs{years}", int(year)))
    elif title := _NOTES_TITLE.search(decode(content, path)):
        yield Title(table.upper(), title[1].strip())


def _read_data(name: str, content: bytes, release: Release) -> DataFile:
    path = Path(name)
    try:
        if not is_workbook(path):
            content = _INNER_QUOTES.sub(r'""\1""', decode(content, path)).encode()
        table = read_table(path, [GEO_ID, NAME], content)
    except InputError as error:
        fix = _HOW if "the header lacks" in str(error) else "Or download it again."
        raise InputError(f"{error} {fix}") from None
    if len(table.tabs) > 1:
        raise InputError(
            f"{name} has figures on the tabs {' and '.join(table.tabs)}, and its name tells the "
            "release of only one. Save each as a file, under the name of its download."
        )
    codes = {key: key.upper() for key in table.headings if VARIABLE_CODE.fullmatch(key.upper())}
    if not codes:
        raise InputError(f"{name}: no column is named like B19013_001E. {_AGAIN}")
    if not table.rows or fold_name(table.rows[0].cells["geo_id"]) not in ("geography", "id"):
        raise InputError(f"{name}: the row of labels under the header is missing. {_AGAIN}")
    labels, *body = table.rows
    if body and not body[-1].cells[list(codes)[-1]]:
        raise InputError(f"{name}, {body[-1].where}: the file is cut short. {_AGAIN}")

    rows: dict[tuple[str, str], dict[str, str]] = {}
    for row in body:
        if area := _area(row, name):
            cells = {code: _cell(row, key, name) for key, code in codes.items()}
            _refuse_turned_bounds(cells, labels, f"{name}, {row.where}")
            cells[NAME] = " ".join(row.cells["name"].split())
            if not cells[NAME]:
                raise InputError(f"{name}, {row.where}: NAME is empty. {_AGAIN}")
            if rows.setdefault(area, cells) != cells:
                raise InputError(
                    f"{name}, {row.where}: {row.cells['geo_id']} is there twice, "
                    f"with different figures. {_AGAIN}"
                )
    return DataFile(name, release, {code: labels.cells[key] for key, code in codes.items()}, rows)


def _refuse_turned_bounds(cells: dict[str, str], labels: Row, place: str) -> None:
    """A spreadsheet takes the "2,500-" of a bottom-coded median for -2500."""
    for code, cell in cells.items():
        if cell.startswith("-") and NUMBER.fullmatch(cell):
            is_open_ended = cells.get(f"{code[:-1]}M") == "***"
            if is_open_ended or "median" in labels.cells[code.lower()].lower():
                raise InputError(
                    f"{place}, column {code}: a median of {cell} is what a spreadsheet makes of "
                    f"'{cell[1:]}-', which means that or less. {_AGAIN}"
                )


def _area(row: Row, name: str) -> tuple[str, str] | None:
    """None for a kind of area that no request can name, such as a metro area or a state's part."""
    if parsed := _GEO_ID.fullmatch(row.cells["geo_id"].upper()):
        summary_level, component, geoid = parsed.groups()
        if summary_level not in _LEVELS or component != "0000":
            return None
        level = _LEVELS[summary_level]
        if level == "us":
            return level, NATION
        if len(geoid) == spans(level)[level].stop:
            return level, geoid
    raise InputError(
        f"{name}, {row.where}: {row.cells['geo_id'][:40]!r} is not a GEO_ID "
        f"like 0500000US01001. Delete the row or restore the file from its download."
    )


def _cell(row: Row, key: str, name: str) -> str:
    cell = row.cells[key]
    if NUMBER.fullmatch(cell):
        return without_sentinel(cell)
    if cell.casefold() in _SPELLINGS:
        return _SPELLINGS[cell.casefold()]
    if BOUND.fullmatch(cell):
        return cell
    if _GROUPED.fullmatch(cell):
        return without_sentinel(cell.replace(",", ""))
    raise InputError(
        f"{name}, {row.where}, column {key.upper()}: {cell[:40]!r} is neither a plain number "
        f"nor a Census symbol. {_AGAIN}"
    )
