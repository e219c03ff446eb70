"""The formulas of the Census Bureau's general ACS handbook, chapters 7 and 8."""

import math
from typing import NamedTuple

Z_90 = 1.645  # margins of error are at 90% confidence


class Figure(NamedTuple):
    value: float
    margin: float


def z_score(first: Figure, second: Figure) -> float:
    return (first.value - second.value) * Z_90 / math.hypot(first.margin, second.margin)


def percent(part: Figure, whole: Figure) -> Figure:
    share = part.value / whole.value
    squared = part.margin**2 - (share * whole.margin) ** 2
    if squared < 0:
        squared = part.margin**2 + (share * whole.margin) ** 2
    return Figure(100 * share, 100 * math.sqrt(squared) / whole.value)
