"""The effect of each of many switches that were set at random within each query."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit
from statsmodels.stats.multitest import multipletests

from cqs.analysis.stats.arrays import Floats
from cqs.analysis.stats.planning import TARGET_POWER

FALSE_DISCOVERY_RATE = 0.10


class Runs(NamedTuple):
    """Those of one query."""

    switches: Floats  # a row per run: 1 where an item was given, and 0 where not or out of reach
    scores: Floats


class SwitchEffect(NamedTuple):
    effect: float
    se: float
    ci: tuple[float, float]
    p: float
    q: float
    detectable: float  # with the target power, even as the only discovery


def switch_effects(queries: Sequence[Runs]) -> list[SwitchEffect | None]:
    """Least squares with a fixed effect per query. None for a switch that it cannot tell apart.

    Each query has its own variance: with marks, some queries are always missed and others are a
    toss of a coin, and a pooled variance would find false effects in the second kind.
    """
    xs = [runs.switches - runs.switches.mean(axis=0) for runs in queries]
    ys = [runs.scores - runs.scores.mean() for runs in queries]
    total = sum(x.T @ x for x in xs)
    inverse = np.linalg.pinv(total, rcond=1e-9, hermitian=True)
    effects = inverse @ sum(x.T @ y for x, y in zip(xs, ys, strict=True))
    parts, dfs = [], []
    for x, y in zip(xs, ys, strict=True):
        weights, count = x @ inverse, len(y)
        if (df := count - 1 - np.sum(weights * x)) > 1e-6:
            variance = np.sum((y - x @ effects) ** 2) / df
        else:  # the switches have used up its runs
            variance, df = np.sum(y**2), 1
        # Runs that all agree do not prove that the next would: Laplace's rule, for one point.
        floor = (count + 1) / (count + 2) ** 2
        parts.append(max(variance, floor) * np.sum(weights**2, axis=0))
        dfs.append(df)
    known = np.flatnonzero(np.isclose(np.diag(inverse @ total), 1))
    found: list[SwitchEffect | None] = [None] * len(effects)
    if not known.size:
        return found
    shares = np.array(parts)[:, known]
    se = np.sqrt(shares.sum(axis=0))
    df = se**4 / np.sum(shares**2 / np.array(dfs)[:, None], axis=0)  # Satterthwaite's
    p = 2 * stdtr(df, -np.abs(effects[known]) / se)
    q, reach = multipletests(p, method="fdr_bh")[1], stdtrit(df, 0.975) * se
    strictest = stdtrit(df, 1 - FALSE_DISCOVERY_RATE / len(known) / 2)
    detectable = (strictest + stdtrit(df, TARGET_POWER)) * se
    for k, at in enumerate(known):
        ci = float(effects[at] - reach[k]), float(effects[at] + reach[k])
        found[at] = SwitchEffect(
            float(effects[at]), float(se[k]), ci, float(p[k]), float(q[k]), float(detectable[k])
        )
    return found
