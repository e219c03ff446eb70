"""An answer's figures, what has been traced so far, and which of them stand near each other."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from cqs.fidelity import derivations as derive
from cqs.fidelity.figures import Figure
from cqs.fidelity.quantities import Quantity

MAX_NEIGHBOURS = 12  # operands taken from a figure's own line, column or paragraph
MAX_OPERANDS = 30  # and from the whole answer, nearest first


class Trace(NamedTuple):
    quantities: list[Quantity]  # every reading that fits, the likeliest first
    derived: bool


class Ledger:
    def __init__(self, figures: list[Figure], lines: list[str]) -> None:
        self._figures = figures
        self._index = {figure: index for index, figure in enumerate(self._figures)}
        self.traces: dict[Figure, Trace] = {}
        self.shown: dict[Figure, Quantity] = {}  # at the value that the answer writes
        self.paragraph, count = [], 0
        for line in lines:
            count += not line.strip()
            self.paragraph.append(count)

    def accept(self, figure: Figure, quantities: list[Quantity], derived: bool) -> None:
        self.traces[figure] = Trace(quantities, derived)
        self.shown[figure] = replace(quantities[0], value=figure.value)
        estimate = self.estimate_before(figure)
        if figure.role in ("margin", "se") and estimate in self.traces:
            # Later arithmetic may start from the margin as it is written here.
            shown = self.shown[estimate]
            if (figure.unit == "percent") == shown.is_percent and not figure.at_95:
                margin = figure.value * (derive.Z90 if figure.role == "se" else 1)
                if figure.role == "margin" or shown.margin is None:
                    shown.margin = margin

    def neighbours(self, figure: Figure) -> list[Figure]:
        """The figures that are already traced, nearest first."""
        index = self._index[figure]
        around = self._figures[max(0, index - 5 * MAX_OPERANDS) : index + 5 * MAX_OPERANDS]
        traced = [other for other in around if other in self.traces]
        traced.sort(key=lambda other: abs(other.start - figure.start))
        estimates = [other for other in traced if other.role == "estimate"][:MAX_OPERANDS]
        return estimates + [other for other in traced if other.role != "estimate"][:MAX_OPERANDS]

    def operands(
        self, figure: Figure, others: list[Figure]
    ) -> tuple[list[Figure], list[Figure], list[Figure]]:
        """The traced estimates: all, those in nearby paragraphs, and those on the same line."""
        estimates = [other for other in others if other.role == "estimate"]
        here = self.paragraph[figure.line]
        close = [other for other in estimates if abs(self.paragraph[other.line] - here) <= 1]
        on_line = [other for other in close if other.line == figure.line]
        return estimates, close[:MAX_NEIGHBOURS], on_line[:MAX_NEIGHBOURS]

    def estimate_before(self, figure: Figure) -> Figure | None:
        """The estimate that a margin, a CV or a bound follows."""
        if "#^" in figure.words or "#²" in figure.words:  # one of several margins being combined
            return None
        index = self._index[figure]
        for other in reversed(self._figures[max(0, index - 6) : index]):
            if other.line != figure.line and other.column is not None and other.column > 1:
                return None
            is_beside = other.line == figure.line or figure.column in (None, other.column)
            if other.role == "estimate" and is_beside and figure.line - other.line <= 4:
                return other
        return None

    def quantities(self, figures: Iterable[Figure | None]) -> list[Quantity]:
        return [self.traces[f].quantities[0] for f in figures if f in self.traces]

    def readings(self, figures: Iterable[Figure | None]) -> list[Quantity]:
        traced = [f for f in figures if f in self.traces]
        return [q for f in traced for q in (*self.traces[f].quantities, self.shown[f])]
