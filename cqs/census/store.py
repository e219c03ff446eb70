"""Downloads as a source: imported once into SQLite, under the hash of the folder's contents.

A row of `blocks` holds one variable for one state's areas of one level, so that a look-up reads
a few small rows whether it asks for one county or for all of them.
"""

import re
import sqlite3
import threading
import uuid
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from cqs.census.cells import NULL, NUMBER
from cqs.census.downloads import DataFile, folder_hash, no_downloads, read_folder
from cqs.census.geography import Geography, spans
from cqs.census.source import (
    NAME,
    Column,
    DataRequest,
    Release,
    Variable,
    newest_held,
    release_not_held,
    table_of,
)
from cqs.census.titles import COMMON_TABLES
from cqs.errors import InputError
from cqs.shipped import cache_dir

# Raise this when the import changes, so that older imports are not used.
FORMAT = 4
_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE titles (code TEXT PRIMARY KEY, title TEXT);
CREATE TABLE variables (
    product TEXT, year INTEGER, code TEXT, label TEXT, PRIMARY KEY (product, year, code)
);
CREATE TABLE blocks (
    product TEXT, year INTEGER, level TEXT, code TEXT, state TEXT, cells TEXT,
    PRIMARY KEY (product, year, level, code, state)
);
"""
_BLOCKS = "SELECT cells FROM blocks WHERE product = ? AND year = ? AND level = ? AND code = ?"


class Store:
    origin = "data.census.gov downloads"

    def __init__(self, path: Path) -> None:
        uri = f"{path.resolve().as_uri()}?immutable=1"
        self._database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self._lock = threading.Lock()
        titles = COMMON_TABLES | dict(self._query("SELECT code, title FROM titles"))
        self._catalogues: dict[Release, dict[str, Variable]] = {}
        for product, year, code, label in self._query("SELECT * FROM variables"):
            catalogue = self._catalogues.setdefault(Release(product, year), {})
            catalogue[code] = Variable(label, titles.get(table_of(code), ""))
        self.releases = sorted(self._catalogues)

    def newest(self, product: str) -> Release | None:
        return newest_held(product, self.releases)

    def catalogue(self, release: Release) -> Mapping[str, Variable]:
        if release not in self._catalogues:
            raise release_not_held(release, self._catalogues)
        return self._catalogues[release]

    def describe(self, release: Release, codes: Sequence[str]) -> Mapping[str, Variable]:
        return self.catalogue(release)

    def columns(self, request: DataRequest) -> dict[str, Column]:
        return {code: self._column(request, code) for code in (NAME, *request.variables)}

    def example(self) -> DataRequest:
        """A request that has an answer."""
        [(product, year, level, code, cells)] = self._query(
            "SELECT product, year, level, code, cells FROM blocks WHERE code != ? "
            "ORDER BY product DESC, year DESC, level, code, state LIMIT 1",
            NAME,
        )
        geoid = min(_unpacked([(cells,)]))
        geography = Geography(level, tuple(geoid[span] for span in spans(level).values()))
        return DataRequest(Release(product, year), (code,), geography)

    def _column(self, request: DataRequest, code: str) -> Column:
        level, prefix = request.geography.level, request.geography.prefix
        key = (*request.release, level, code)
        if state := _block_of(level, prefix):
            blocks = self._query(f"{_BLOCKS} AND state = ?", *key, state)
        else:
            blocks = self._query(_BLOCKS, *key)
        return _unpacked(blocks) if prefix == state else _within(prefix, blocks)

    def _query(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(statement, values).fetchall()


def open_store(folder: Path) -> Store:
    path = cache_dir() / "census" / f"{folder_hash(folder)}-{FORMAT}.db"
    with suppress(sqlite3.DatabaseError):  # not imported yet, or damaged
        if path.is_file():
            return Store(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Processes that import at once each finish a draft of their own; the drafts are equal.
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with closing(sqlite3.connect(draft)) as database:
            _import(folder, database)
        draft.replace(path)
    except sqlite3.OperationalError as error:
        raise InputError(
            f"Cannot import {folder} into {path.parent}: {error}. "
            "Free some space, or set CQS_CACHE to a folder that can be written."
        ) from None
    finally:
        draft.unlink(missing_ok=True)
    return Store(path)


def _packed(column: Column) -> str:
    """A line for each GEOID and its cell: much quicker to read back than JSON."""
    return "".join(f"\n{geoid}\t{cell}" for geoid, cell in column.items())


def _unpacked(blocks: list[tuple[str]]) -> Column:
    fields = "".join(cells for (cells,) in blocks).replace("\n", "\t").split("\t")
    return dict(zip(fields[1::2], fields[2::2], strict=True))


def _within(prefix: str, blocks: list[tuple[str]]) -> Column:
    """Only the areas whose GEOID begins so, without unpacking the others."""
    line = re.compile(f"\n({prefix}[^\t]*)\t(.*)")
    return dict(found for (cells,) in blocks for found in line.findall(cells))


def _block_of(level: str, geoid: str) -> str:
    return "" if level in ("us", "state") else geoid[:2]


def _import(folder: Path, database: sqlite3.Connection) -> None:
    database.executescript(_SCHEMA)
    imported: dict[tuple[Release, str], list[str]] = defaultdict(list)  # files, by variable
    for item in read_folder(folder):
        if not isinstance(item, DataFile):
            database.execute("REPLACE INTO titles VALUES (?, ?)", (item.table, item.text))
        elif item.rows:
            _add(item, database, imported)
            for code, label in item.labels.items():
                row = (*item.release, code, label)
                database.execute("REPLACE INTO variables VALUES (?, ?, ?, ?)", row)
                imported[item.release, code].append(item.name)
    if not imported:
        raise no_downloads(folder)
    database.commit()


def _add(
    file: DataFile, database: sqlite3.Connection, imported: Mapping[tuple[Release, str], list[str]]
) -> None:
    blocks: dict[tuple[str, str], dict[str, dict[str, str]]] = defaultdict(dict)
    for (level, geoid), row in file.rows.items():
        blocks[level, _block_of(level, geoid)][geoid] = row
    for (level, state), rows in blocks.items():
        for code in (NAME, *file.labels):
            key = (*file.release, level, code, state)
            column = {geoid: row[code] for geoid, row in rows.items()}
            stored = database.execute(f"{_BLOCKS} AND state = ?", key).fetchall()
            for geoid, earlier in _unpacked(stored).items():
                cell = column.get(geoid, NULL)
                if code != NAME and _disagree(cell, earlier):
                    raise InputError(
                        f"{file.name} gives {cell} for {code} of {rows[geoid][NAME]}, but "
                        f"{' or '.join(imported[file.release, code])} gives {earlier}. "
                        "Keep only the right file."
                    )
                column[geoid] = cell if earlier == NULL else earlier
            database.execute(
                "REPLACE INTO blocks VALUES (?, ?, ?, ?, ?, ?)", (*key, _packed(column))
            )


def _disagree(one: str, other: str) -> bool:
    if one == other or NULL in (one, other):
        return False
    return not (NUMBER.fullmatch(one) and NUMBER.fullmatch(other) and float(one) == float(other))
