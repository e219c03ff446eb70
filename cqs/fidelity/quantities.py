"""Values that a figure can be traced to, and the test of whether a hit is mere chance."""

from collections.abc import Iterable
from dataclasses import dataclass

from cqs.fidelity.figures import Figure, Unit


@dataclass(slots=True, eq=False)
class Quantity:
    value: float
    name: str
    margin: float = 0  # at 90% confidence, where it is known
    is_percent: bool = False
    is_margin: bool = False
    total: "Quantity | None" = None  # the first line of its table, in the same row
    variable: str = ""  # the column that it stands in, or how it was worked out from columns
    unit: Unit | None = None  # where the table or the answer shows it


def neighbourhood(figure: Figure) -> tuple[float, float]:
    """The stretch around a figure in which other wrong figures might as well have fallen."""
    reach = max(figure.value / 2, 5 * (figure.high - figure.low))
    return figure.value - reach, figure.value + reach


def chance(figure: Figure, others_nearby: int, width: float) -> float:
    """How often a made-up figure of this size would come so near to one of so many values."""
    low, high = neighbourhood(figure)
    return others_nearby * width / (high - low)


def is_beyond_chance(figure: Figure, hit: float, values: Iterable[float], limit: float) -> bool:
    low, high = neighbourhood(figure)
    others = {v for v in values if low <= v <= high and not figure.low <= v <= figure.high}
    # A count that happens to end in zeros, and is hit exactly, was not rounded after all.
    step = min(figure.step, 1) if hit == figure.value else figure.step
    return chance(figure, len(others), max(step, 2 * abs(hit - figure.value))) <= limit


def show(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else f"{value:.4g}"
