"""Figures held in one ZIP archive: the shipped tables, the sample, or imported downloads.

`catalogue.json` has each release's variables. A `.tsv` member holds one table for one level of one
release: a line for the GEOIDs, in order, one for NAME and one for each variable. Each line is its
name and then a cell per area, which is empty where the area has none.
"""

import hashlib
import io
import json
import zipfile
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from cqs.census.geography import PARTS, Geography
from cqs.census.problems import NoSuchRelease
from cqs.census.source import NAME, Column, DataRequest, Release, Variable, table_of
from cqs.files.hashing import hash_json

CATALOGUE = "catalogue.json"
GEOID = "GEOID"


def member(release: Release, level: str, table: str) -> str:
    return f"{release.product}/{release.year}/{level}/{table}.tsv"


def packed(members: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in members.items():
            # A bare ZipInfo has a fixed date, so the same figures give the same archive.
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return content.getvalue()


class Archive:
    def __init__(self, path: Path, origin: str) -> None:
        self.origin = origin
        self._zip = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        self._names = set(self._zip.namelist())
        self._lines = lru_cache(maxsize=64)(self._read_lines)
        self._cells = lru_cache(maxsize=256)(self._split_line)
        self.catalogues = {
            Release(product, year): {code: Variable(*entry) for code, entry in variables.items()}
            for product, year, variables in json.loads(self._zip.read(CATALOGUE))
        }

    def newest(self, product: str) -> Release | None:
        return max((held for held in self.catalogues if held.product == product), default=None)

    def catalogue(
        self, release: Release, codes: Sequence[str] | None = None
    ) -> dict[str, Variable]:
        if release not in self.catalogues:
            held = ", ".join(map(str, sorted(self.catalogues)))
            raise NoSuchRelease(f"There is no {release} release in this data. It holds: {held}.")
        return self.catalogues[release]

    def columns(self, request: DataRequest) -> dict[str, Column]:
        release, level, prefix = request.release, request.geography.level, request.geography.prefix
        columns: dict[str, Column] = {code: {} for code in (NAME, *request.variables)}
        # A request for names alone finds an area in any table.
        for table in sorted(set(map(table_of, request.variables or self.catalogue(release)))):
            name = member(release, level, table)
            geoids = self._cells(name, GEOID)
            asked = slice(bisect_left(geoids, prefix), bisect_left(geoids, f"{prefix}~"))
            for code in columns.keys() & self._lines(name).keys():
                cells = zip(geoids[asked], self._cells(name, code)[asked], strict=True)
                columns[code] |= {geoid: cell for geoid, cell in cells if cell}
        return columns

    def example(self) -> DataRequest:
        """A request that has an answer."""
        release = max(self.catalogues)
        return next(
            DataRequest(release, (code,), Geography.of(level, min(column)))
            for level in sorted(PARTS)
            for code in sorted(self.catalogue(release))
            if (column := self.columns(DataRequest(release, (code,), Geography.all(level)))[code])
        )

    def content_hash(self) -> str:
        """The same, whichever library compressed the members."""
        return hash_json({n: hashlib.sha256(self._zip.read(n)).hexdigest() for n in self._names})

    def read(self, name: str) -> str:
        """Empty for a table that is not held at that level."""
        return self._zip.read(name).decode() if name in self._names else ""

    def _read_lines(self, name: str) -> dict[str, str]:
        return dict(line.split("\t", 1) for line in self.read(name).splitlines())

    def _split_line(self, name: str, code: str) -> list[str]:
        lines = self._lines(name)
        return lines[code].split("\t") if lines else []
