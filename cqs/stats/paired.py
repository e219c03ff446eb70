"""The t interval and the equivalence tests of paired differences."""

import math
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit

from cqs.stats.arrays import Floats, settle_ties


class Tost(NamedTuple):
    p_equivalent: float
    p_noninferior: float


def sample_sd(differences: Floats) -> float | None:
    """Exactly 0 when only floating-point noise varies, or d would run into the trillions."""
    if len(differences) < 2:
        return None
    return float(differences.std(ddof=1)) if np.ptp(settle_ties(differences)) else 0.0


def t_interval(differences: Floats, level: float = 0.95) -> tuple[float, float] | None:
    """None without variance: an interval of no width would claim certainty."""
    if not (sd := sample_sd(differences)):
        return None
    n, centre = len(differences), float(differences.mean())
    reach = float(stdtrit(n - 1, (1 + level) / 2)) * sd / math.sqrt(n)
    return centre - reach, centre + reach


def tost(differences: Floats, margin: float) -> Tost | None:
    """Two one-sided t tests: that the mean is over -margin, and that it is under +margin."""
    if not (sd := sample_sd(differences)):
        return None
    n, centre = len(differences), differences.mean()
    se = sd / math.sqrt(n)
    p_over = float(stdtr(n - 1, -(centre + margin) / se))
    p_under = float(stdtr(n - 1, (centre - margin) / se))
    return Tost(max(p_over, p_under), p_over)
