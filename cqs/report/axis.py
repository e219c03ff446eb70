"""Where a panel's values stand along its axis, and how they are written."""

import math
from typing import NamedTuple, Self

from cqs.analysis import wording
from cqs.report.blocks import Dot, Panel

MOST_TICKS = 5


class Axis(NamedTuple):
    low: float
    high: float
    is_share: bool = False
    is_difference: bool = False

    @classmethod
    def of(cls, panel: Panel) -> Self:
        values = [*(panel.limits or ()), *panel.guides]
        for dot in (dot for dots in panel.series.values() for dot in dots if dot.value is not None):
            values += [dot.value or 0, *(dot.bounds or ()), *(dot.tested or ())]
            values += [-dot.band, dot.band] if dot.band else []
        return cls.around(min(values), max(values), panel.is_share, panel.limits is None)

    @classmethod
    def around(cls, low: float, high: float, *kinds: bool) -> Self:
        padding = (high - low) / 20 or 1
        return cls(low - padding, high + padding, *kinds)

    def place(self, value: float) -> float:
        """From 0 to 100."""
        return round(100 * (value - self.low) / (self.high - self.low), 1)

    def ticks(self) -> dict[float, str]:
        least = (self.high - self.low) / MOST_TICKS
        step = min(
            s for n in (1, 2, 5, 10) if (s := n * 10 ** math.floor(math.log10(least))) >= least
        )
        values = (
            n * step for n in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)
        )
        return {
            v: f"{wording.brief(100 * v)}%" if self.is_share else wording.brief(v) for v in values
        }

    def written(self, dot: Dot) -> tuple[str, str]:
        """Its value, and its interval in brackets if it has one."""
        value, bounds = wording.signed if self.is_difference else wording.number, wording.interval
        if self.is_share:
            value = wording.gap if self.is_difference else wording.share
            bounds = wording.gap_interval if self.is_difference else wording.share_interval
        return value(dot.value), f"({bounds(dot.bounds)})" if dot.bounds else ""
