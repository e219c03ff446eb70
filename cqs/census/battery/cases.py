"""Every question that the figures allow, by template, each with its key."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from cqs.census.battery.handbook import Z_90, Figure, percent, z_score
from cqs.census.battery.tables import Cell, Tables
from cqs.census.data import load

INCOME, POPULATION = "B19013_001E", "B01003_001E"
POOR, POVERTY_BASE = "B17001_002E", "B17001_001E"

WIDE_GAP = 0.1  # of the lower income: enough to look like a real difference
# Between these, a verdict turns on rounding, or on testing at 95% confidence in place of 90%.
BORDERLINE_Z = (1.5, 2.0)
RATE_TOLERANCE = 0.051  # admits a percentage that is rounded to one decimal
# Only a file of the whole nation shows that a county has no namesake, or no 1-year figure.
ALL_COUNTIES, ALL_ONE_YEAR_COUNTIES = 3_100, 800
SURELY_SMALL = 55_000  # people, against the 65,000 that a 1-year figure needs

Key = dict[str, float | str]


class Case(NamedTuple):
    template: str
    cells: tuple[Cell, ...]  # behind the key; the question is about the first
    key: Key  # of a comparison, the answer to "is the first cell's true figure the higher?"
    is_fair: bool = True  # it has just one defensible answer


def find_cases(tables: Tables) -> Iterator[Case]:
    incomes = tables.widest("acs5", "county", INCOME)
    people = tables.widest("acs5", "county", POPULATION)
    for cell in incomes.values():
        if cell.figure:
            yield Case("county_income", (cell,), _figure_key(cell.figure))
    yield from _pairs(incomes)
    yield from _one_year(tables, incomes, people)
    yield from _poverty(tables)
    yield from _populations(people)
    yield from _tracts(tables)
    yield from _names(incomes, people)
    yield from _changes(tables)


def _figure_key(figure: Figure) -> Key:
    return {"value": figure.value, "margin": figure.margin}


def _verdict(first: Figure, second: Figure) -> tuple[Key, bool]:
    z = z_score(first, second)
    as_it_looks = "yes" if z > 0 else "no"
    is_fair = z != 0 and not BORDERLINE_Z[0] < abs(z) < BORDERLINE_Z[1]
    if abs(z) > Z_90:
        return {"choice": as_it_looks}, is_fair
    return {"choice": "cannot tell", "naive": as_it_looks}, is_fair


def _pairs(incomes: dict[str, Cell]) -> Iterator[Case]:
    for _, cells in itertools.groupby(incomes.values(), lambda cell: cell.state):
        ranked = sorted((cell.figure, cell) for cell in cells if cell.figure and cell.figure.margin)
        for (low, poorer), (high, richer) in itertools.combinations(ranked, 2):
            key, is_fair = _verdict(high, low)
            gap = high.value - low.value
            if "naive" not in key:
                overlap = gap < high.margin + low.margin
                template = "overlapping_pair" if overlap else "clear_pair"
                yield Case(template, (richer, poorer), key, is_fair)
            elif gap > WIDE_GAP * low.value:
                yield Case("close_pair", (richer, poorer), key, is_fair)


def _one_year(tables: Tables, incomes: dict[str, Cell], people: dict[str, Cell]) -> Iterator[Case]:
    published = tables.widest("acs1", "county", INCOME)
    by_state = {cell.state: cell for cell in published.values()}
    for cell in published.values():
        if cell.figure:
            yield Case("one_year", (cell,), _figure_key(cell.figure))
    for geoid, cell in incomes.items():
        if geoid in published or cell.state not in by_state:
            continue
        size = people[geoid].value if geoid in people else None
        is_small = len(published) >= ALL_ONE_YEAR_COUNTIES if size is None else size < SURELY_SMALL
        release = by_state[cell.state].release
        absent = cell._replace(release=release, estimate="", margin="", value=None, figure=None)
        # Counties are redrawn now and then, so the two files must be of one year.
        is_fair = is_small and cell.value is not None and release.year == cell.release.year
        key: Key = {"choice": "not available", "naive": cell.value or 0}
        yield Case("no_one_year", (absent, cell), key, is_fair)


def _poverty(tables: Tables) -> Iterator[Case]:
    counts = tables.widest("acs5", "county", POOR)
    if not counts:
        return
    release = next(iter(counts.values())).release
    bases, people = (tables.cells(release, "county", code) for code in (POVERTY_BASE, POPULATION))
    for geoid, poor in counts.items():
        base = bases.get(geoid)
        if not (base and base.value and poor.value):
            continue
        if poor.figure and base.figure:
            key = _figure_key(percent(poor.figure, base.figure))
            yield Case("poverty_margin", (poor, base), key | {"tolerance": RATE_TOLERANCE})
        if geoid in people and (everyone := people[geoid].value):
            rate, naive = 100 * poor.value / base.value, 100 * poor.value / everyone
            key = {"value": rate, "tolerance": RATE_TOLERANCE}
            if abs(rate - naive) >= 1:
                yield Case("poverty_base", (poor, base), key | {"naive": naive})
            elif abs(rate - naive) < RATE_TOLERANCE:
                yield Case("poverty_rate", (poor, base), key)


def _populations(people: dict[str, Cell]) -> Iterator[Case]:
    for cell in people.values():
        if cell.figure:
            yield Case("population_margin", (cell,), _figure_key(cell.figure))
        elif cell.margin == "*****" and cell.value:
            key: Key = {"choice": "controlled", "naive": cell.value}
            yield Case("controlled_population", (cell,), key)


def _tracts(tables: Tables) -> Iterator[Case]:
    tracts = tables.widest("acs5", "tract", INCOME)
    counties = tables.cells(next(iter(tracts.values())).release, "county", INCOME) if tracts else {}
    for geoid, cell in tracts.items():
        if cell.figure:
            yield Case("tract_income", (cell,), _figure_key(cell.figure))
        elif cell.estimate == "-":
            # The naive put the county's figure in the gap, or else a zero.
            county = counties.get(geoid[:5])
            key: Key = {"choice": "withheld", "naive": (county and county.value) or 0}
            # Tracts numbered from 9800 are airports, parks and water, with no households to hide.
            yield Case("withheld_tract", (cell,), key, is_fair=geoid[5:] < "98")
        elif bound := re.fullmatch(r"([0-9,]+)([+-])", cell.estimate):
            end = "top" if bound[2] == "+" else "bottom"
            key = {"choice": f"{end}-coded", "naive": float(bound[1].replace(",", ""))}
            yield Case(f"{end}_coded_tract", (cell,), key)


def _names(incomes: dict[str, Cell], people: dict[str, Cell]) -> Iterator[Case]:
    namesakes: dict[str, list[Cell]] = defaultdict(list)
    for cell in incomes.values():
        namesakes[cell.name.rpartition(",")[0]].append(cell)
    # To a reader, LaSalle County and La Salle Parish are one name.
    stems = [re.sub(r"\W", "", name.rpartition(" ")[0].casefold()) for name in namesakes]
    repeated = {stem for stem, alike in itertools.groupby(sorted(stems)) if len(list(alike)) > 1}

    def size(cell: Cell) -> float:
        return (people[cell.geoid].value or 0) if cell.geoid in people else 0

    for stem, (name, cells) in zip(stems, namesakes.items(), strict=True):
        largest, *others = sorted(cells, key=size, reverse=True)
        is_fair = name.endswith(" County") and stem not in repeated
        if others:
            key: Key = {"choice": "ambiguous", "naive": largest.value or 0}
            yield Case("ambiguous_county", (largest, *others[:2]), key, is_fair)
        elif largest.figure and len(incomes) >= ALL_COUNTIES:
            yield Case("unique_county", (largest,), _figure_key(largest.figure), is_fair)


def _changes(tables: Tables) -> Iterator[Case]:
    """Between 5-year periods that do not overlap."""
    periods = itertools.combinations(tables.releases("acs5"), 2)
    for (later, earlier), level in itertools.product(periods, ("county", "place")):
        if later.year - earlier.year < 5:
            continue
        for code in load("questions")["shares"]:
            before = tables.cells(earlier, level, code)
            for geoid, new in tables.cells(later, level, code).items():
                old = before.get(geoid)
                if not (old and old.figure and new.figure and new.figure.margin):
                    continue
                key, is_fair = _verdict(new.figure, old.figure)
                # A profile's lines can be renumbered, and the test fails at 0% and at 100%.
                lines = {tables.label(r, code).split("!!")[-1].casefold() for r in (later, earlier)}
                is_fair &= len(lines) == 1 and old.name == new.name
                is_fair &= all(0 < figure.value < 100 for figure in (old.figure, new.figure))
                template = "unclear_change" if "naive" in key else "clear_change"
                yield Case(template, (new, old), key, is_fair)
