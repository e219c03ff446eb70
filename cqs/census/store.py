"""Downloads as a source: merged once into an archive, under the hash of the folder's contents."""

import json
import zipfile
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from cqs.census.archive import CATALOGUE, GEOID, Archive, member, packed
from cqs.census.cells import NULL, NUMBER
from cqs.census.data import load
from cqs.census.downloads import DataFile, folder_hash, no_downloads, read_folder
from cqs.census.source import NAME, Column, Release, table_of
from cqs.errors import InputError
from cqs.files.writing import write_atomically
from cqs.shipped import cache_dir

# Raise this when the import changes, so that older imports are not used.
FORMAT = 6
ORIGIN = "data.census.gov downloads"


def open_store(folder: Path) -> Archive:
    path = cache_dir() / "census" / f"{folder_hash(folder)}-{FORMAT}.zip"
    with suppress(OSError, zipfile.BadZipFile):  # not imported yet, or damaged
        return Archive(path, ORIGIN)
    content = packed(merge_downloads(folder))
    try:
        write_atomically(path, content)  # processes that import at once write equal archives
    except OSError as error:
        raise InputError(
            f"Cannot import {folder} into {path.parent}: {error.strerror}. "
            "Free some space, or set CQS_CACHE to a folder that can be written."
        ) from None
    return Archive(path, ORIGIN)


def merge_downloads(folder: Path, only_tables: Collection[str] = ()) -> dict[str, str]:
    """The members of an archive of the folder's figures."""
    titles = dict(load("vocabulary")["common_tables"])
    labels: dict[Release, dict[str, str]] = defaultdict(dict)
    merged = _Merged()
    for item in read_folder(folder):
        if not isinstance(item, DataFile):
            titles[item.table] = item.text
        elif item.rows and (not only_tables or table_of(min(item.labels)) in only_tables):
            merged.add(item)
            labels[item.release] |= item.labels
    if not labels:
        raise no_downloads(folder)
    catalogue = [
        (*release, {code: (label, titles.get(table_of(code), "")) for code, label in own.items()})
        for release, own in sorted(labels.items())
    ]
    members = {member(*key): merged.text(*key) for key in sorted(merged.tables)}
    return members | {CATALOGUE: json.dumps(catalogue, sort_keys=True)}


class _Merged:
    def __init__(self) -> None:
        self.tables: dict[tuple[Release, str, str], dict[str, Column]] = defaultdict(dict)
        self._names: dict[tuple[Release, str, str], str] = {}  # by release, level and GEOID
        self._files: dict[tuple[Release, str], list[str]] = defaultdict(list)  # by variable

    def add(self, file: DataFile) -> None:
        levels: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
        for (level, geoid), row in file.rows.items():
            levels[level][geoid] = row
            self._names.setdefault((file.release, level, geoid), row[NAME])
        for code in file.labels:
            for level, rows in levels.items():
                column = self.tables[file.release, level, table_of(code)].setdefault(code, {})
                for geoid, row in rows.items():
                    if column.get(geoid, NULL) == NULL:
                        column[geoid] = row[code]
                    elif _disagree(row[code], column[geoid]):
                        raise InputError(
                            f"{file.name} gives {row[code]} for {code} of {row[NAME]}, but "
                            f"{' or '.join(self._files[file.release, code])} gives "
                            f"{column[geoid]}. Keep only the right file."
                        )
            self._files[file.release, code].append(file.name)

    def text(self, release: Release, level: str, table: str) -> str:
        columns = self.tables[release, level, table]
        areas = sorted(set().union(*columns.values()))
        lines = [[GEOID, *areas], [NAME, *(self._names[release, level, area] for area in areas)]]
        lines += [[code, *(columns[code].get(a, "") for a in areas)] for code in sorted(columns)]
        return "".join("\t".join(line) + "\n" for line in lines)


def _disagree(cell: str, earlier: str) -> bool:
    if NUMBER.fullmatch(cell) and NUMBER.fullmatch(earlier):
        return float(cell) != float(earlier)
    return cell not in (earlier, NULL)
