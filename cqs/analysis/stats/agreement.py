"""Agreement among raters. Ratings come as parallel arrays: the unit, and the value given."""

from typing import NamedTuple

import krippendorff
import numpy as np
from scipy import sparse

from cqs.analysis.stats.arrays import Floats, Ints, group_ids, settle_ties
from cqs.analysis.stats.bootstrap import percentile_interval

ALPHA_DRAWS = 2000
# The library holds several arrays of units x levels x levels, which is about 100 MB at this size.
MAX_LIBRARY_CELLS = 4_000_000


class Alpha(NamedTuple):
    alpha: float | None
    ci: tuple[float, float] | None
    units: int  # with two ratings or more


def raw_agreement(units: Ints, values: Floats) -> float | None:
    """Of all pairs of ratings of one unit, the share that are equal."""
    sizes, alike = np.bincount(units), np.bincount(group_ids(units, _levels(values)))
    pairs = np.sum(sizes * (sizes - 1))
    return float(np.sum(alike * (alike - 1)) / pairs) if pairs else None


def ordinal_alpha(units: Ints, values: Floats, clusters: Ints, seed: str) -> Alpha:
    """Krippendorff's alpha, with an interval from resampling the clusters that hold the units."""
    pairable = np.bincount(units)[units] > 1
    if not pairable.any():
        return Alpha(None, None, 0)
    units, clusters = group_ids(units[pairable]), group_ids(clusters[pairable])
    levels = _levels(values[pairable])
    n_units, n_levels, n_clusters = (int(ids.max()) + 1 for ids in (units, levels, clusters))
    if n_levels == 1:
        return Alpha(None, None, n_units)
    coincidences = _Coincidences(units, levels, clusters)
    if n_units * n_levels**2 <= MAX_LIBRARY_CELLS:
        counts = np.zeros((n_units, n_levels), dtype=np.intp)
        np.add.at(counts, (units, levels), 1)
        alpha = krippendorff.alpha(value_counts=counts, level_of_measurement="ordinal")
    else:
        alpha = coincidences.alpha(np.ones((1, n_clusters)))[0]
    interval = percentile_interval(coincidences.alpha, n_clusters, ALPHA_DRAWS, seed)
    return Alpha(float(alpha), interval, n_units)


def _levels(values: Floats) -> Ints:
    return np.unique(settle_ties(values), return_inverse=True)[1]


class _Coincidences:
    """For the bootstrap, which the library lacks: each cluster's coincidence matrix.

    They add up, so a resample is one matrix product.
    They are sparse because scores with decimals can have as many levels as there are ratings.
    """

    def __init__(self, units: Ints, levels: Ints, clusters: Ints) -> None:
        width, ones = levels.max() + 1, np.ones(len(units))
        weights = 1 / (np.bincount(units)[units] - 1)
        by_unit = sparse.csr_array((ones, (units, levels)))
        by_cluster = sparse.csr_array((weights, (clusters * width + levels, units)))
        cells = (by_cluster @ by_unit).tocoo()
        cluster, level = np.divmod(cells.row.astype(np.intp), width)
        pairs, pair = np.unique(level * width + cells.col, return_inverse=True)
        self.first, self.second = np.divmod(pairs, width)
        self.pair_counts = sparse.csr_array((cells.data, (cluster, pair)))
        self.level_counts = sparse.csr_array((ones, (clusters, levels)))

    def alpha(self, times_drawn: Floats) -> Floats:
        counts = times_drawn @ self.level_counts
        total = counts.sum(axis=1)
        # The ordinal distance between two levels is the squared gap of their mid-ranks.
        ranks = counts.cumsum(axis=1) - counts / 2 - total[:, None] / 2
        distances = (ranks[:, self.first] - ranks[:, self.second]) ** 2
        observed = np.sum((times_drawn @ self.pair_counts) * distances, axis=1)
        expected = 2 * total * np.sum(counts * ranks**2, axis=1) / (total - 1)
        alpha: Floats = 1 - observed / np.where(expected == 0, np.nan, expected)
        return alpha
