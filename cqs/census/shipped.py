"""Real ACS figures of the U.S. Census Bureau that ship with cqs, in one ZIP archive.

`catalogue.json` has each release's variables. Every other member but the credit holds one table
for one level of one release: a line for the GEOIDs, one for NAME and one for each variable, each
its name and then a cell per area, separated by tabs. scripts/ship_census.py writes the archive.
"""

import hashlib
import json
import zipfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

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
from cqs.files.hashing import hash_json

ARCHIVE = Path(__file__).with_suffix(".zip")
CATALOGUE = "catalogue.json"
GEOID = "GEOID"


def member(release: Release, level: str, table: str) -> str:
    return f"{release.product}/{release.year}/{level}/{table}.tsv"


class Shipped:
    origin = "U.S. Census Bureau tables shipped with cqs"

    def __init__(self) -> None:
        self._catalogues = {
            Release(product, year): {code: Variable(*entry) for code, entry in variables.items()}
            for product, year, variables in json.loads(_read(CATALOGUE))
        }

    def newest(self, product: str) -> Release | None:
        return newest_held(product, self._catalogues)

    def catalogue(self, release: Release) -> Mapping[str, Variable]:
        if release not in self._catalogues:
            raise release_not_held(release, self._catalogues)
        return self._catalogues[release]

    def describe(self, release: Release, codes: Sequence[str]) -> Mapping[str, Variable]:
        return self.catalogue(release)

    def columns(self, request: DataRequest) -> dict[str, Column]:
        release, geography = request.release, request.geography
        columns: dict[str, Column] = {code: {} for code in (NAME, *request.variables)}
        # A request for names alone finds an area in any table.
        for table in sorted(set(map(table_of, request.variables or self.catalogue(release)))):
            lines = _lines(member(release, geography.level, table))
            places = {
                geoid: place
                for place, geoid in enumerate(lines.get(GEOID, ()))
                if geoid.startswith(geography.prefix)
            }
            for code in columns.keys() & lines.keys():
                cells = lines[code]
                columns[code] |= {geoid: cells[at] for geoid, at in places.items() if cells[at]}
        return columns


@cache
def shipped_hash() -> str:
    """Of the contents, so that it does not depend on the library that compressed them."""
    with zipfile.ZipFile(ARCHIVE) as archive:
        names = archive.namelist()
        return hash_json({name: hashlib.sha256(archive.read(name)).hexdigest() for name in names})


@cache
def _lines(name: str) -> dict[str, list[str]]:
    return {code: cells for code, *cells in (line.split("\t") for line in _read(name).splitlines())}


def _read(name: str) -> str:
    """Empty for a table that is not held at that level."""
    with zipfile.ZipFile(ARCHIVE) as archive:
        return archive.read(name).decode() if name in archive.namelist() else ""
