"""Least squares with errors clustered by query."""

from typing import NamedTuple

import numpy as np
from statsmodels.regression.linear_model import OLS

from cqs.analysis.stats.arrays import Floats, Ints, settle_ties

MIN_CLUSTERS = 10  # clustered errors are far too narrow with fewer


class Coefficient(NamedTuple):
    estimate: float
    ci: tuple[float, float] | None
    p: float | None


def clustered_fit(outcome: Floats, columns: Floats, clusters: Ints) -> list[Coefficient] | None:
    """A coefficient per column, with t intervals. None if the columns cannot be told apart."""
    if len(np.unique(clusters)) < MIN_CLUSTERS or len(outcome) <= columns.shape[1]:
        return None
    if np.linalg.matrix_rank(columns, tol=1e-8) < columns.shape[1]:
        return None
    fit = OLS(outcome, columns).fit(cov_type="cluster", cov_kwds={"groups": clusters}, use_t=True)
    with np.errstate(divide="ignore", invalid="ignore"):  # a perfect fit has no errors
        rows = zip(fit.params, settle_ties(fit.bse), fit.conf_int(), fit.pvalues, strict=True)
    return [
        Coefficient(float(estimate), (float(low), float(high)), float(p))
        if se > 0
        else Coefficient(float(estimate), None, None)
        for estimate, se, (low, high), p in rows
    ]
