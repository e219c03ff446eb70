"""An answer's figures, what has been traced so far, and which of them stand near each other."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from cqs.fidelity.figures import Figure
from cqs.fidelity.operands import Operand, sums_of
from cqs.fidelity.operations import CUES, Z90
from cqs.fidelity.quantities import Quantity
from cqs.fidelity.subjects import VAGUE, subjects_of_variable

REACH = 60  # figures on each side that may be operands
MAX_OPERANDS = 36
MAX_TERMS = 12  # of a sum
OWNER_GAP = 40  # characters between an estimate and a margin that is evidently its own
OWNER_REACH = 12  # figures between an estimate and its CV, as in a table with a column per area
# The cost, in bits, of an operand that is not on the figure's line or in its column.
OTHER_LINE = 0.5
OTHER_PARAGRAPH = 1
OTHER_SUBJECT = 1
OTHER_ESTIMATE = 3  # for a margin or the like that follows its own
SAME_SUBJECT = 0.5  # wherever it stands, if both sentences speak of the same thing

_IN_TIME = re.compile(r"# (?:minutes|years|hours)")


class Trace(NamedTuple):
    readings: list[Quantity]  # all that fit, the likeliest first
    shown: Quantity  # at the value that the answer writes
    derived: bool


class Ledger:
    def __init__(self, figures: list[Figure], lines: list[str]) -> None:
        self._figures = figures
        self._index = {figure: index for index, figure in enumerate(figures)}
        self.traces: dict[Figure, Trace] = {}
        self.paragraph = list(accumulate(not line.strip() for line in lines))

    def accept(self, figure: Figure, readings: list[Quantity], derived: bool) -> None:
        unit = "dollars" if readings[0].unit == "dollars" else figure.unit
        is_margin = figure.role != "estimate" or readings[0].is_margin
        readings = [replace(reading, unit=unit, is_margin=is_margin) for reading in readings]
        if _IN_TIME.search(figure.words):  # a mean or a median that only looks like a percentage
            readings[0].is_percent = False
        self.traces[figure] = Trace(readings, replace(readings[0], value=figure.value), derived)
        owner = self.traces.get(self.estimate_before(figure) or figure)
        if owner and figure.role in ("margin", "se") and not owner.shown.is_margin:
            _attach_margin(figure, owner)

    def estimate_before(self, figure: Figure) -> Figure | None:
        """The estimate that a margin, a CV or a bound follows."""
        if "#^" in figure.words or "#²" in figure.words:  # one of several margins being combined
            return None
        index = self._index[figure]
        for other in reversed(self._figures[max(0, index - OWNER_REACH) : index]):
            is_above = other.column == figure.column or (
                figure.column is None and other.column == 1
            )
            is_beside = other.line == figure.line or (is_above and figure.line - other.line <= 4)
            if other.role == "estimate" and is_beside:
                return other
        return None

    def neighbours(self, figure: Figure) -> list[tuple[float, Figure]]:
        """The traced figures, the likeliest operand first, each with its cost."""
        index = self._index[figure]
        around = self._figures[max(0, index - REACH) : index + REACH]
        traced = sorted(
            (other for other in around if other in self.traces),
            key=lambda other: _distance(figure, other),
        )[:MAX_OPERANDS]
        owner = self.owner(figure)
        spoken = figure.subjects - VAGUE
        ranks: Counter[object] = Counter()
        found = []
        for other in traced:
            reading = self.traces[other].readings[0]
            kind = other.unit, reading.is_margin, figure.role == "estimate" or not reading.margin
            ranks[kind] += 1
            cost = math.log2(ranks[kind])
            if not _is_in_line(figure, other):
                is_apart = self.paragraph[other.line] != self.paragraph[figure.line]
                cost += OTHER_LINE + OTHER_PARAGRAPH * is_apart
            if spoken & (subjects_of_variable(reading.variable) or other.subjects):
                ranks[kind, spoken] += 1
                cost = min(cost, SAME_SUBJECT + math.log2(ranks[kind, spoken]))
            elif spoken and other.subjects - VAGUE and not spoken & other.subjects:
                cost += OTHER_SUBJECT
            if owner and other.line != figure.line:
                cost += OTHER_ESTIMATE
            found.append((0 if other is owner else cost, other))
        return sorted(found, key=lambda operand: operand[0])

    def owner(self, figure: Figure) -> Figure | None:
        """The estimate beside a margin, a standard error or a CV, if its margin is known."""
        before = self.estimate_before(figure) if figure.role != "estimate" else None
        if before in self.traces and _is_in_line(figure, before):
            is_near = figure.column is not None or figure.start - before.end < OWNER_GAP
            return before if is_near and self.traces[before].readings[0].margin else None
        return None

    def sums(self, figure: Figure, neighbours: list[Figure]) -> Iterator[Operand]:
        """Of a line, a column, a list, or one variable over several areas."""
        series: dict[object, dict[float, Quantity]] = defaultdict(dict)
        for other in sorted(neighbours, key=lambda other: other.start):
            term = self.traces[other].readings[0]
            if term.is_margin and figure.role == "estimate" and figure.line != other.line:
                continue
            place = self.paragraph[other.line], other.column
            for key in (place, other.line if other.line == figure.line else None, term.variable):
                if key not in (None, ""):
                    series[key, term.is_margin, other.role, other.unit][term.value] = term
        distinct = {
            tuple(terms.values())[-MAX_TERMS:] for terms in series.values() if len(terms) > 1
        }
        for terms in sorted(distinct, key=lambda terms: [term.value for term in terms]):
            for cost, total in sums_of(terms):
                yield cost + math.log2(len(distinct)) / 2, total


def _attach_margin(figure: Figure, owner: Trace) -> None:
    """Later arithmetic may start from a margin as it is written."""
    is_like = (figure.unit == "percent") == owner.shown.is_percent
    if is_like and not CUES["at_95"].search(figure.words):
        margin = figure.value * (Z90 if figure.role == "se" else 1)
        if figure.role == "margin" or not owner.shown.margin:
            owner.shown.margin = margin
        owner.readings[0].margin = owner.readings[0].margin or margin


def _is_in_line(figure: Figure, other: Figure) -> bool:
    return other.line == figure.line or (other.column is not None and other.column == figure.column)


def _distance(figure: Figure, other: Figure) -> float:
    """Operands mostly come before their result, and in a table along its row or its column."""
    distance: float = figure.start - other.start
    if other.line != figure.line:
        distance = 15 * (figure.line - other.line) if _is_in_line(figure, other) else 2 * distance
        distance += math.copysign(60, distance)
    return distance if distance > 0 else -1.5 * distance
