"""The power of a study that has not been run. No SciPy, so that `cqs plan` starts quickly."""

import math
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

TARGET_POWER = 0.8
_NORMAL = NormalDist()
_GRID_POINTS = 200
_EXACT_UP_TO = 50  # discordant queries expected; with fewer, the normal curve is well off


class Components(NamedTuple):
    """Variances of the difference between two answers. The defaults are assumptions."""

    w: float = 1.8  # between queries
    g: float = 1.8  # between repeats
    u: float = 1.0  # a judge's taste for one pair
    e: float = 1.62  # between passes

    def se(self, queries: int, repeats: int, judges: float, passes: int) -> float:
        """Where pairs differ in their number of judges, `judges` is its harmonic mean."""
        of_pair = self.g + (self.u + self.e / passes) / judges
        return math.sqrt((self.w + of_pair / repeats) / queries)


def paired_power(effect: float, se: float, n: int, level: float, look: int = 1) -> float:
    """Of a two-sided paired t test, which the signed-rank test follows to a few points."""
    if smallest_p(n) >= level:
        return 0.0
    critical = _t_critical(n - 1, level) if look == 1 else sequential_reach(n, level)
    return _t_beyond(critical, n - 1, effect / se)


def mcnemar_power(effect: float, discordant: float, n: int, level: float, look: int = 1) -> float:
    """`discordant` is the share of queries that just one side gets right."""
    if smallest_p(n) >= level:
        return 0.0
    discordant = max(discordant, effect)
    if look == 1 and n * discordant <= _EXACT_UP_TO:
        loses = (1 - effect / discordant) / 2
        return sum(
            _binomial(m, n, discordant) * sum(_binomial(k, m, loses) for k in _few_losses(m, level))
            for m in range(min(n, 2 * _EXACT_UP_TO) + 1)
        )
    spread = math.sqrt(n * max(discordant - effect**2, 1e-12))
    # The 1 corrects for continuity, as the test is exact.
    needed = 1 + _NORMAL.inv_cdf(1 - level / 2) * math.sqrt(n * discordant)
    if look > 1:
        needed = sequential_reach(n, level) * spread
    return _NORMAL.cdf((n * effect - needed) / spread)


def sequential_reach(n: int, alpha: float) -> float:
    """Half the width of the sequential interval, in standard errors."""
    q = (-2 * math.log(alpha) + math.log(1 - 2 * math.log(alpha))) / 80
    return math.sqrt(2 * (n * q + 1) / (n * q) * math.log(math.sqrt(n * q + 1) / alpha))


def smallest_p(n: int) -> float:
    """That an exact paired test can give: when all n differences have the same sign."""
    return 2.0 ** (1 - n)


def smallest_effect(power_at: Callable[[float], float], largest: float) -> float | None:
    """That has the target power. None if not even the largest has."""
    if power_at(largest) < TARGET_POWER:
        return None
    return _first(lambda effect: power_at(effect) >= TARGET_POWER, largest)


def _binomial(k: int, n: int, chance: float) -> float:
    return math.comb(n, k) * math.pow(chance, k) * math.pow(1 - chance, n - k)


@cache
def _few_losses(discordant: int, level: float) -> range:
    """The counts of losses at which the exact test finds a gain."""
    tails = accumulate(_binomial(k, discordant, 0.5) for k in range(discordant + 1))
    return range(sum(2 * tail < level for tail in tails))


def _first(holds: Callable[[float], bool], high: float) -> float:
    low = 0.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


@cache
def _t_critical(df: int, level: float) -> float:
    return _first(lambda critical: _t_beyond(critical, df, 0) <= level / 2, 100)


def _t_beyond(critical: float, df: int, shift: float) -> float:
    """The upper tail of the noncentral t: a normal tail, averaged over the sample's SD."""
    return sum(weight * _NORMAL.cdf(shift - critical * sd) for sd, weight in _sample_sds(df))


@cache
def _sample_sds(df: int) -> list[tuple[float, float]]:
    """A grid of the sample SD over the true one, with the chance of each."""
    reach = 8 / math.sqrt(2 * df)
    low, high = max(1 - reach, 0), 1 + reach
    sds = [low + (high - low) * (i + 0.5) / _GRID_POINTS for i in range(_GRID_POINTS)]
    density = [math.exp((df - 1) * math.log(sd) - df * (sd**2 - 1) / 2) for sd in sds]
    total = sum(density)
    return [(sd, own / total) for sd, own in zip(sds, density, strict=True)]
