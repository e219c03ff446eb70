"""What a paired design can detect, given the SD of its differences."""

import bisect
import math

from scipy.integrate import fixed_quad
from scipy.special import chdtr, chdtri, nctdtrinc, ndtr, stdtrit

from cqs.analysis.stats.arrays import Floats
from cqs.analysis.stats.planning import TARGET_POWER, smallest_p

MAX_PAIRS = 1_000_000


def detectable_effect(sd: float, n: int, level: float) -> float | None:
    """The true mean that a two-sided paired t test finds with the target power.

    None when n is so small that the exact signed-rank test cannot reach `level` even if every
    difference has the same sign.
    """
    if smallest_p(n) >= level:
        return None
    noncentrality = nctdtrinc(n - 1, 1 - TARGET_POWER, stdtrit(n - 1, 1 - level / 2))
    return float(noncentrality) * sd / math.sqrt(n)


def equivalence_power(sd: float, n: int, margin: float, level: float) -> float:
    """Of TOST when the true mean is 0, averaged over the sample SDs that the data could give."""
    df = n - 1
    critical, room = stdtrit(df, 1 - level), margin * math.sqrt(n) / sd

    def power_at(quantile: Floats) -> Floats:
        sd_ratio = (chdtri(df, 1 - quantile) / df) ** 0.5
        power: Floats = (2 * ndtr(room - critical * sd_ratio) - 1).clip(0)
        return power

    # Past this quantile of the sample SD, the interval is wider than the margin.
    last = chdtr(df, df * (room / critical) ** 2)
    return float(fixed_quad(power_at, 0, last, n=100)[0])


def pairs_for_equivalence(sd: float, margin: float, level: float) -> int | None:
    sizes = range(2, MAX_PAIRS + 1)
    at = bisect.bisect_left(
        sizes, TARGET_POWER, key=lambda n: equivalence_power(sd, n, margin, level)
    )
    return sizes[at] if at < len(sizes) else None
