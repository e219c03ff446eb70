"""Where a figure stands as it is, in a result or in a text.

Sources are tried from the likeliest to the least likely. A hit counts only if its source is so
sparse around the figure that a made-up figure would seldom hit too.
"""

import re
from collections.abc import Iterator

from cqs.fidelity.areas import Areas
from cqs.fidelity.evidence import Evidence
from cqs.fidelity.figures import Figure
from cqs.fidelity.ledger import Trace
from cqs.fidelity.quantities import Quantity, is_beyond_chance
from cqs.fidelity.subjects import agreement

# The most that a hit may owe to chance.
EXPECTED = float("inf")
LIKELY = 0.25
POSSIBLE = 0.06
REMOTE = 0.02

MAX_READINGS = 3

_EXTREME = re.compile(
    r"rang\w+ from|lowest|highest|smallest|largest|as (?:low|high)|(?:max|min)imum"
)


class Matcher:
    def __init__(self, seen: Evidence, areas: Areas) -> None:
        self._seen, self._areas = seen, areas

    def locate(self, figure: Figure) -> None:
        """Let a figure that is too exact for chance say which row its line is about."""
        areas = self._areas
        if areas.count > 1 and not any(
            _hits(figure, row) for row in areas.rows(areas.on_line(figure.line))
        ):
            for area in areas.holding(figure, REMOTE):
                if _hits(figure, _cells(figure, areas.rows([area]))):
                    areas.add(figure.line, area)

    def match(self, figure: Figure, estimate: Trace | None, is_doubtful: bool) -> list[Quantity]:
        """All that the figure may be, the nearest first. `estimate` is the one that it follows."""
        ceiling = REMOTE if is_doubtful or figure.role in ("cv", "se") else EXPECTED
        if (
            figure.role == "margin"
            and estimate
            and (figure.unit != "percent" or estimate.shown.is_percent)
        ):
            own = [
                Quantity(e.margin, f"the margin of {e.name}", 0, e.is_percent, is_margin=True)
                for e in estimate.readings
                if e.margin
            ]
            if hits := _hits(figure, own):
                return [] if estimate.derived else hits
            ceiling = REMOTE if own else ceiling
        for source, limit in self._sources(figure):
            hits = _hits(figure, source)
            values = (quantity.value for quantity in source)
            if hits and is_beyond_chance(figure, hits[0].value, values, min(limit, ceiling)):
                return hits[:MAX_READINGS]
        return []

    def _sources(self, figure: Figure) -> Iterator[tuple[list[Quantity], float]]:
        areas, tables = self._areas, self._seen.tables
        is_rounded = figure.high - figure.low > 1.5
        nearest = areas.rows(areas.leading_to(figure.line))
        if _hits(figure, cells := _cells(figure, nearest)):
            fitting = [cell for cell in cells if _suits(figure, cell)]
            yield fitting, LIKELY if is_rounded else EXPECTED
            yield cells, REMOTE if is_rounded else LIKELY
        wider = POSSIBLE if areas.on_line(figure.line) else LIKELY
        if len(in_play := areas.rows(areas.in_play())) > len(nearest):
            yield _cells(figure, in_play), wider
        if _EXTREME.search(figure.words):
            yield _cells(figure, [table.extremes for table in tables]), LIKELY
        in_percent = figure.unit == "percent"
        # A table in a text may have "12.4" under "Percent".
        is_any = in_percent and not figure.is_whole
        stated = [q for q in self._seen.stated if is_any or q.is_percent == in_percent]
        yield stated, REMOTE if figure.unit == "times" else LIKELY
        if figure.unit == "plain":
            sizes = [Quantity(len(t.rows), f"the number of rows in {t.source}") for t in tables]
            yield [size for size in sizes if size.value == figure.value], LIKELY


def _suits(figure: Figure, cell: Quantity) -> bool:
    return cell.unit in (None, figure.unit) and agreement(figure.subjects, cell.variable) >= 0


def _hits(figure: Figure, quantities: list[Quantity]) -> list[Quantity]:
    low, high = figure.low, figure.high
    hits = [quantity for quantity in quantities if low <= quantity.value <= high]
    return hits and sorted(hits, key=lambda hit: abs(hit.value - figure.value))


def _cells(figure: Figure, rows: list[list[Quantity]]) -> list[Quantity]:
    """The cells of the figure's own kind: no count for a percentage, no estimate for a margin."""
    if figure.unit == "times":
        return []
    is_distinctive = figure.value > 1000 * (figure.high - figure.low)
    cells = []
    for row in rows:
        is_mixed = not is_distinctive and any(cell.is_margin for cell in row)
        cells += [c for c in row if c.is_margin == (figure.role == "margin")] if is_mixed else row
    if figure.unit != "percent":
        return cells
    percentages = [cell for cell in cells if cell.is_percent]
    proportions = [Quantity(100 * c.value, c.name, 0, True) for c in percentages if c.value < 1]
    return percentages + proportions
