"""Tests on ranks: Wilcoxon's signed ranks and Friedman's."""

from typing import NamedTuple

import numpy as np
from scipy import stats

from cqs.analysis.stats.arrays import Floats, settle_ties

EXACT_UP_TO = 200


class SignedRank(NamedTuple):
    p: float
    rank_biserial: float | None


class Concordance(NamedTuple):
    chi2: float
    p: float
    kendall_w: float


def signed_rank(differences: Floats) -> SignedRank:
    """Two-sided, with mid-ranks, and with zeros ranked and then dropped (Pratt, 1959).

    SciPy turns to a normal approximation once there are ties or zeros, which rubric scores are
    full of: for four wins and eleven ties it gives 0.046, where the exact p is 0.125.
    """
    settled = settle_ties(differences)
    if not settled.any():
        return SignedRank(1.0, None)
    ranks = stats.rankdata(np.abs(settled))
    gains, losses = ranks[settled > 0].sum(), ranks[settled < 0].sum()
    tail = _exact_tail if len(settled) <= EXACT_UP_TO else _normal_tail
    p = 2 * tail(ranks[settled != 0], min(gains, losses))
    return SignedRank(min(1.0, p), float((gains - losses) / (gains + losses)))


def _exact_tail(ranks: Floats, limit: float) -> float:
    """The chance that the ranks picked by fair coins sum to `limit` or less."""
    chance = np.zeros(round(2 * limit) + 1)  # by doubled sum: mid-ranks come in halves
    chance[0] = 1
    for doubled in np.rint(2 * ranks).astype(int):
        chance[doubled:] = chance[doubled:] + chance[:-doubled]
        chance /= 2
    return float(chance.sum())


def _normal_tail(ranks: Floats, limit: float) -> float:
    # The moments of the ranks themselves carry the corrections for ties and zeros.
    return float(stats.norm.cdf(limit, ranks.sum() / 2, np.sqrt(np.sum(ranks**2)) / 2))


def friedman(blocks: Floats) -> Concordance | None:
    """Whether the rows rank the columns alike, corrected for ties. None if every row is level."""
    n, k = blocks.shape
    settled = settle_ties(blocks)
    if n < 2 or k < 3 or not np.ptp(settled, axis=1).any():
        return None
    chi2, p = map(float, stats.friedmanchisquare(*settled.T))
    return Concordance(chi2, p, chi2 / (n * (k - 1)))


def sign_test(wins: int, losses: int) -> float | None:
    return float(stats.binomtest(wins, wins + losses).pvalue) if wins + losses else None


def mcnemar(differences: Floats) -> tuple[float, float | None]:
    """The exact test of differences that are 1, 0 or -1, and their rank-biserial correlation."""
    wins, losses = int(np.sum(differences > 0)), int(np.sum(differences < 0))
    p = sign_test(wins, losses)
    return (1.0, None) if p is None else (p, (wins - losses) / (wins + losses))


def holm(p_values: list[float]) -> list[float]:
    """statsmodels' own forces a garbage collection, which would walk every record of the run."""
    order = np.argsort(p_values)
    stepped = np.maximum.accumulate(np.array(p_values)[order] * np.arange(len(order), 0, -1))
    return [float(p) for p in stepped.clip(max=1)[np.argsort(order)]]
