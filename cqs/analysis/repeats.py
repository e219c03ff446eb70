"""Splitting a difference's variance: between a query's repeats, and between queries."""

import math

import pandas as pd
from scipy.stats import t

from cqs.analysis.results import Variance
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable, average, composite


def variances(table: ScoreTable, records: RunRecords | None) -> dict[str, Variance]:
    design = table.design
    judged = table.of_first(composite(average(table.by_comparison, "judge")))
    found = {}
    for name, (x, y) in design.comparisons.items():
        if records and not design.judges:
            values = records.measure("right")
        else:
            values = judged[judged.index.get_level_values("comparison") == name]
        sides = values.unstack("condition").reindex(columns=[x, y])
        found[name] = split((sides[x] - sides[y]).dropna())
    return found


def split(differences: pd.Series) -> Variance:
    by_query = differences.groupby(level="query")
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
