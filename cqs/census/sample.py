"""Made-up figures for real areas, so that everything runs with no key and no download.

Each figure is drawn from a hash of its area and variable, and so is the same on every machine.
Only the behaviour is real: which releases and areas exist, and margins that grow as areas shrink.
"""

import csv
import hashlib
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cqs.census.sample_variables import POPULATION, RECIPES, Count, Percent, Typical
from cqs.census.source import (
    NAME,
    Column,
    DataRequest,
    Release,
    Variable,
    margin_of,
    newest_held,
    release_not_held,
    table_of,
)
from cqs.census.titles import COMMON_TABLES
from cqs.files.hashing import hash_json

RELEASES = [Release("acs5", year) for year in range(2019, 2025)]
RELEASES += [Release("acs1", year) for year in (2019, 2021, 2022, 2023, 2024)]
ONE_YEAR_MINIMUM = 65_000
CONTROLLED_MINIMUM = 20_000
MEDIAN_MINIMUM = 55
PLANNING_REGIONS_FROM = 2022
TOP_CODED_INCOME = ("17031800300", "B19013_001E")


class Area(NamedTuple):
    level: str
    geoid: str
    size: int  # a round number near its population, which the figures are scaled to
    name: str


class Sample:
    origin = "made-up sample"

    def newest(self, product: str) -> Release | None:
        return newest_held(product, RELEASES)

    def catalogue(self, release: Release) -> Mapping[str, Variable]:
        if release not in RELEASES:
            raise release_not_held(release, RELEASES)
        variables = {}
        for code, recipe in RECIPES.items():
            label, title = recipe.label.format(year=release.year), COMMON_TABLES[table_of(code)]
            estimate, margin = "Estimate", "Margin of Error"
            if code.endswith("PE"):
                estimate, margin = "Percent", "Percent Margin of Error"
            variables[code] = Variable(f"{estimate}!!{label}", title)
            variables[margin_of(code)] = Variable(f"{margin}!!{label}", title)
        return variables

    def describe(self, release: Release, codes: Sequence[str]) -> Mapping[str, Variable]:
        return self.catalogue(release)

    def columns(self, request: DataRequest) -> dict[str, Column]:
        release, geography = request.release, request.geography
        areas = [
            area
            for area in _areas()
            if area.level == geography.level
            and area.geoid.startswith(geography.prefix)
            and _is_published(area, release)
        ]
        columns = {NAME: {area.geoid: area.name for area in areas}}
        for code in request.variables:
            columns[code] = {
                area.geoid: _cells(area, release, code[:-1] + "E")[code.endswith("M")]
                for area in areas
            }
        return columns


@cache
def sample_hash() -> str:
    newest = [max(r for r in RELEASES if r.product == product) for product in ("acs1", "acs5")]
    figures = [_cells(a, release, code) for a in _areas() for release in newest for code in RECIPES]
    return hash_json([RELEASES, _areas(), RECIPES, figures])


@cache
def _areas() -> list[Area]:
    lines = Path(__file__).with_name("sample_areas.csv").read_text(encoding="utf-8").splitlines()
    rows = csv.reader(lines[1:])
    return [Area(level, geoid, int(size), name) for level, geoid, size, name in rows]


def _is_published(area: Area, release: Release) -> bool:
    if release.product == "acs1" and area.size < ONE_YEAR_MINIMUM:
        return False
    if area.level == "county" and area.geoid.startswith("09"):
        return ("Planning Region" in area.name) == (release.year >= PLANNING_REGIONS_FROM)
    return True


def _cells(area: Area, release: Release, code: str) -> tuple[str, str]:
    """An estimate and its margin."""
    recipe = RECIPES[code]
    estimate = _estimate(area, release, code)
    # The relative margin of a figure that rests on all the area's people.
    spread = (6 if release.product == "acs5" else 13) / math.sqrt(area.size)
    if isinstance(recipe, Typical):
        if area.size < MEDIAN_MINIMUM:
            return "-", "**"
        if (area.geoid, code) == TOP_CODED_INCOME:
            return "250,000+", "***"
        margin = max(estimate * min(0.9, 2 * spread), 10**-recipe.decimals)
        return f"{estimate:.{recipe.decimals}f}", f"{margin:.{recipe.decimals}f}"
    if isinstance(recipe, Percent):
        margin = min(100, max(0.1, 2 * spread * math.sqrt(estimate * (100 - estimate))))
        return f"{estimate:.1f}", f"{margin:.1f}"
    controlled = area.level in ("us", "state", "county") and area.size >= CONTROLLED_MINIMUM
    if code == POPULATION and controlled:
        return f"{estimate:.0f}", "*****"
    return f"{estimate:.0f}", f"{max(12, spread * math.sqrt(estimate * area.size)):.0f}"


@cache
def _estimate(area: Area, release: Release, code: str) -> float:
    recipe = RECIPES[code]
    if isinstance(recipe, Percent):
        part, whole = (_estimate(area, release, c) for c in (recipe.part, recipe.whole))
        return 100 * part / whole
    if not isinstance(recipe, Count | Typical):
        return _estimate(area, release, recipe.whole) - _estimate(area, release, recipe.part)
    # Mostly the area's own, with a little that differs from release to release.
    position = 0.9 * _draw(area.name, code) + 0.1 * _draw(area.name, code, release)
    value = recipe.low + position * (recipe.high - recipe.low)
    if isinstance(recipe, Typical):
        return value * recipe.yearly_growth ** (release.year - 2024)
    return round(value * (_estimate(area, release, recipe.whole) if recipe.whole else area.size))


def _draw(*seed: object) -> float:
    return int.from_bytes(hashlib.sha256(" ".join(map(str, seed)).encode()).digest()[:4]) / 2**32
