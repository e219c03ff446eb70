"""A value that the model saw, or that follows from such values."""

from dataclasses import dataclass
from typing import NamedTuple


class Cell(NamedTuple):
    call: int  # index into the response's tool calls
    row: int  # among that result's rows or records, from 0, not counting a header
    column: str


@dataclass(slots=True, eq=False)
class Known:
    value: float
    basis: str
    kind: str = "estimate"  # or margin, se, cv, bound, z
    unit: str = ""  # "%", "$", "count", "ratio", or empty if it may be any
    cells: tuple[Cell, ...] = ()
    origins: tuple[tuple[str, int], ...] = ()  # area and last year; "" or 0 if a result is silent
    measure: str = ""  # the same for one variable in every area and period
    label: str = ""
    margin: float = float("nan")  # at 90% confidence; NaN carries "unknown" through the formulas
    is_seen: bool = False
    published: tuple["Known", ...] = ()  # the margin, SE, CV or bounds that came with it

    def is_from(self, areas: set[str], years: set[int]) -> bool:
        for area, year in self.origins:  # a loop, since `any` is slow in so busy a place
            if area in areas and year in years:
                return True
        return not self.origins
