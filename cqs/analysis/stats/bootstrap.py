"""Percentile intervals from resampled clusters."""

import zlib
from collections.abc import Callable

import numpy as np

from cqs.analysis.stats.arrays import Floats, present

_DRAWS_AT_ONCE = 250  # bounds the memory


def percentile_interval(
    statistic: Callable[[Floats], Floats], clusters: int, draws: int, seed: str
) -> tuple[float, float] | None:
    """`statistic` takes a row per draw, of how often each cluster was drawn, and may give NaN.

    Each figure names its own seed, so that no interval depends on what else was computed.
    """
    if clusters < 2:
        return None
    generator = np.random.default_rng(zlib.crc32(seed.encode()))
    estimates = []
    for done in range(0, draws, _DRAWS_AT_ONCE):
        count = min(_DRAWS_AT_ONCE, draws - done)
        drawn = generator.integers(clusters, size=(count, clusters))
        drawn += clusters * np.arange(count)[:, None]
        times = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        estimates.append(present(statistic(times.astype(np.float64))))
    defined = np.concatenate(estimates)
    if not defined.size:
        return None
    low, high = np.percentile(defined, [2.5, 97.5])
    return float(low), float(high)


def mean_interval(values: Floats, draws: int, seed: str) -> tuple[float, float] | None:
    return percentile_interval(lambda times: times @ values / len(values), len(values), draws, seed)
