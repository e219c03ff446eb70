"""The t interval and the equivalence tests of paired differences."""

import math

import numpy as np
from scipy.special import stdtrit
from statsmodels.stats.weightstats import DescrStatsW

from cqs.analysis.stats.arrays import Floats, mean, settle_ties
from cqs.analysis.stats.planning import sequential_reach


def sample_sd(differences: Floats) -> float | None:
    """Exactly 0 when only floating-point noise varies, or d would run into the trillions."""
    if len(differences) < 2:
        return None
    return float(differences.std(ddof=1)) if np.ptp(settle_ties(differences)) else 0.0


def t_interval(differences: Floats, level: float = 0.95) -> tuple[float, float] | None:
    return t_interval_of(mean(differences), sample_sd(differences), len(differences), level)


def t_interval_of(
    mean: float | None, sd: float | None, n: int, level: float
) -> tuple[float, float] | None:
    """None without variance: an interval of no width would claim certainty."""
    if mean is None or not sd:
        return None
    reach = sd / math.sqrt(n) * float(stdtrit(n - 1, (1 + level) / 2))
    return mean - reach, mean + reach


def sequential_interval(
    mean: float | None, sd: float | None, n: int, alpha: float
) -> tuple[float, float] | None:
    """The asymptotic confidence sequence of Waudby-Smith and others (2024), tightest at 80."""
    if mean is None or not sd:
        return None
    reach = sd / math.sqrt(n) * sequential_reach(n, alpha)
    return mean - reach, mean + reach


def tost(differences: Floats, margin: float) -> tuple[float, float] | None:
    """The p that the mean is within the margin (two one-sided t tests), and over -margin alone."""
    if not sample_sd(differences):
        return None
    p, (_, p_over, _), _ = DescrStatsW(differences).ttost_mean(-margin, margin)
    return float(p), float(p_over)
