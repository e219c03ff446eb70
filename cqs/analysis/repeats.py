"""Splitting a difference's variance: between a query's repeats, and between queries."""

import math

import pandas as pd
from scipy.stats import t

from cqs.analysis.effects import paired
from cqs.analysis.parts import Explained, Interval, Number
from cqs.analysis.score_table import ScoreTable, average, composite


class Variance(Explained):
    """Of a comparison's differences: between a query's repeats, and between queries."""

    within: Number | None = None
    between: Number | None = None
    se_this_battery: Number | None = None
    ci_this_battery: Interval | None = None


def judged_differences(table: ScoreTable) -> dict[str, pd.Series]:
    """Of each pair of the first subject's answers, by comparison."""
    scores = table.of_first(composite(average(table.by_comparison, "judge")))
    sides = scores.unstack("condition").reindex(columns=table.design.conditions)
    judged_in = sides.index.get_level_values("comparison")
    return {name: own[judged_in == name] for name, own in paired(table.design, sides).items()}


def split(differences: pd.Series) -> Variance:
    by_query = differences.dropna().groupby(level="query")
    counts = by_query.size()
    if len(counts) < 2 or counts.max() < 2:
        return Variance(reason="It needs two queries, and two repeats of one of them.")
    within, per_repeat = by_query.var().mean(), (1 / counts).mean()
    se, delta = math.sqrt(within * per_repeat / len(counts)), by_query.mean().mean()
    reach = t.ppf(0.975, (counts - 1).sum()) * se
    return Variance(
        within=within,
        between=max(by_query.mean().var() - within * per_repeat, 0),
        se_this_battery=se,
        ci_this_battery=(delta - reach, delta + reach) if round(se, 9) else None,
        reason="" if round(se, 9) else "Every repeat of a query gave the same difference.",
    )
