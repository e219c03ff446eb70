"""The two-phase regression estimator (Cochran, Sampling Techniques).

A panel gives x on all N queries, and experts give y on a random n of them.
"""

import bisect
import math
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit

from cqs.analysis.stats.arrays import Floats
from cqs.analysis.stats.paired import sample_sd

FEWEST_RATED = 3


class TwoPhase(NamedTuple):
    estimate: float
    slope: float
    se: float
    df: int
    residual_variance: float
    panel_variance: float  # the part of the estimate's that no further rating removes

    def half_width(self, alpha: float = 0.05) -> float:
        return float(stdtrit(self.df, 1 - alpha / 2)) * self.se

    @property
    def p(self) -> float | None:
        return float(2 * stdtr(self.df, -abs(self.estimate) / self.se)) if self.se else None

    def rated_for(self, half_width: float, most: int) -> int | None:
        """The rated queries at which the 95% interval would be so narrow, if `most` will do."""

        def is_enough(n: int) -> bool:
            variance = self.residual_variance / n + self.panel_variance
            return bool(stdtrit(n - 2, 0.975) * math.sqrt(variance) <= half_width)

        sizes = range(FEWEST_RATED, most + 1)
        at = bisect.bisect_left(sizes, True, key=is_enough)
        return sizes[at] if at < len(sizes) else None


def two_phase(y: Floats, x: Floats, all_x: Floats) -> TwoPhase | None:
    if (n := len(y)) < FEWEST_RATED:
        return None
    if not sample_sd(x):  # the panel says nothing of how the rated queries differ
        variance = (sample_sd(y) or 0) ** 2
        return TwoPhase(float(y.mean()), 0, math.sqrt(variance / n), n - 1, variance, 0)
    dx, dy = x - x.mean(), y - y.mean()
    slope, gap = float(dx @ dy / (dx @ dx)), float(all_x.mean() - x.mean())
    residual = round(float(np.sum((dy - slope * dx) ** 2)) / (n - 2), 15)
    panel = round(slope**2 * float(all_x.var(ddof=1)) / len(all_x), 15)
    se = math.sqrt(residual * (1 / n + gap**2 / float(dx @ dx)) + panel)
    return TwoPhase(float(y.mean()) + slope * gap, slope, se, n - 2, residual, panel)
