"""Means that skip missing values (NaN), groups of rows, and the one rule for ties."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

TIE_DECIMALS = 9


def settle_ties(values: Floats) -> Floats:
    """Means that differ only by floating-point noise must rank as equal."""
    return np.round(values, TIE_DECIMALS)


def present(values: Floats) -> Floats:
    return values[~np.isnan(values)]


def optional(value: float) -> float | None:
    return float(value) if np.isfinite(value) else None


def divide(top: Floats, bottom: Floats | Ints) -> Floats:
    """NaN where there is nothing to divide by."""
    quotient = np.full(np.shape(top), np.nan)
    np.divide(top, bottom, out=quotient, where=bottom != 0)
    return quotient


def mean_over(values: Floats, axis: int) -> Floats:
    return divide(np.nansum(values, axis), np.sum(~np.isnan(values), axis))


def mean(values: Floats) -> float | None:
    known = present(values)
    return float(known.mean()) if known.size else None


def group_ids(*keys: Ints) -> Ints:
    """Number the distinct combinations of the keys from 0, in sorted order."""
    combined = np.ravel_multi_index(keys, [key.max(initial=0) + 1 for key in keys])
    return np.unique(combined, return_inverse=True)[1]


def within_variance(groups: Ints, values: Floats) -> float | None:
    """The pooled variance inside groups, which needs a group with two values."""
    sizes = np.bincount(groups)
    df = len(values) - np.count_nonzero(sizes)
    if df == 0:
        return None
    residuals = values - np.bincount(groups, values)[groups] / sizes[groups]
    return float(np.sum(residuals**2) / df)
