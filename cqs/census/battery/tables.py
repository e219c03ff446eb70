"""An archive's raw cells, by area. None of the server's reading of them is used."""

import re
from typing import Any, NamedTuple

from cqs.census.archive import Archive
from cqs.census.battery.handbook import Figure
from cqs.census.geography import Geography
from cqs.census.source import NAME, DataRequest, Release

_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")


class Cell(NamedTuple):
    """One area's estimate and margin, as a download writes them."""

    release: Release
    level: str
    geoid: str
    name: str
    code: str
    estimate: str
    margin: str
    value: float | None  # the estimate, if it is a number
    figure: Figure | None  # the two, if both are

    @property
    def state(self) -> str:
        return self.geoid[:2]

    def lookup(self, *others: "Cell") -> dict[str, Any]:
        """The arguments of get_census_data for this cell, and for others of its area."""
        codes = [code for cell in (self, *others) for code in (cell.code, f"{cell.code[:-1]}M")]
        area = Geography.of(self.level, self.geoid).parts
        return {"variables": codes, **area, **self.release._asdict()}


class Tables:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def releases(self, product: str) -> list[Release]:
        """The newest first."""
        return sorted((r for r in self._archive.catalogues if r.product == product), reverse=True)

    def label(self, release: Release, code: str) -> str:
        return self._archive.catalogue(release)[code].label

    def cells(self, release: Release, level: str, code: str) -> dict[str, Cell]:
        """By GEOID, in order. Empty if the table is not held."""
        margin_code = f"{code[:-1]}M"
        request = DataRequest(release, (code, margin_code), Geography.all(level))
        columns = self._archive.columns(request)
        cells = {}
        for geoid, estimate in columns[code].items():
            margin = columns[margin_code].get(geoid, "")
            value = float(estimate) if _NUMBER.fullmatch(estimate) else None
            has_both = value is not None and _NUMBER.fullmatch(margin)
            figure = Figure(float(estimate), float(margin)) if has_both else None
            name = columns[NAME][geoid]
            cells[geoid] = Cell(release, level, geoid, name, code, estimate, margin, value, figure)
        return cells

    def widest(self, product: str, level: str, code: str) -> dict[str, Cell]:
        """From the release with the most areas, and of several such the newest."""
        held = (self.cells(release, level, code) for release in self.releases(product))
        return max(held, key=len, default={})
