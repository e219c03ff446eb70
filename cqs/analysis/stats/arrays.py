"""Missing values, and the one rule for ties."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

TIE_DECIMALS = 9


def settle_ties(values: ArrayLike) -> Floats:
    """Means that differ only by floating-point noise must rank as equal."""
    return np.round(np.asarray(values, dtype=float), TIE_DECIMALS)


def present(values: ArrayLike) -> Floats:
    numbers = np.asarray(values, dtype=float)
    known: Floats = numbers[~np.isnan(numbers)]
    return known


def mean(values: ArrayLike) -> float | None:
    known = present(values)
    return float(known.mean()) if known.size else None


def group_ids(*keys: Ints) -> Ints:
    """Number the distinct combinations of the keys from 0, in sorted order."""
    combined = np.ravel_multi_index(keys, [key.max(initial=0) + 1 for key in keys])
    return np.unique(combined, return_inverse=True)[1]
