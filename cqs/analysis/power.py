"""What this run could detect, and what a larger one would buy."""

import math
from typing import NamedTuple

import pandas as pd

from cqs.analysis.panel import within_variance
from cqs.analysis.parts import Effect, Power, Stratum
from cqs.analysis.score_table import ScoreTable
from cqs.analysis.stats.power import (
    MAX_PAIRS,
    detectable_effect,
    equivalence_power,
    pairs_for_equivalence,
)
from cqs.runs.tasks import SHARED_EVERY


class _PassNoise(NamedTuple):
    variance: float  # that the noise between passes adds to a query's difference
    passes: float  # that each judge has made of a query, on average


def power(table: ScoreTable, comparison: str, effects: dict[Stratum, Effect]) -> Power:
    design, whole, normal = table.design, effects["all"], effects["normal"]
    margin, significance = design.thresholds.margin, design.thresholds.significance
    level = significance / design.tests_beside(comparison)
    detectable = {
        stratum: detectable_effect(effect.sd, effect.n, level) if effect.sd else None
        for stratum, effect in effects.items()
    }
    chance = needed = se = se_query = share = se_pass = worth = None
    if normal.sd:
        chance = equivalence_power(normal.sd, normal.n, margin, significance)
        needed = pairs_for_equivalence(normal.sd, margin, significance)
    noise = _pass_noise(table, comparison)
    if whole.sd:
        se, se_query = whole.sd / math.sqrt(whole.n), whole.sd / math.sqrt(whole.n + 1)
        if noise:
            share = min(1.0, noise.variance / whole.sd**2)
            variance_left = 1 - share / (noise.passes + 1)
            se_pass, worth = se * math.sqrt(variance_left), whole.n * (1 / variance_left - 1)
    gaps = {
        "A stratum with no variance has no power figures.": not all(e.sd for e in effects.values()),
        "A stratum has too few queries for any effect to reach significance.": any(
            effect.sd and detectable[stratum] is None for stratum, effect in effects.items()
        ),
        f"Equivalence would need over {MAX_PAIRS:,} queries.": normal.sd and needed is None,
        "The noise between passes shows only with two passes in the same order.": not noise,
    }
    judges = len(design.judges)
    each = 1 + (judges - 1) / SHARED_EVERY if design.rotates else judges
    per_pair_and_pass = len(design.comparisons) * each * design.repeats * len(design.subjects)
    return Power(
        detectable=detectable,
        equivalence_power=chance,
        equivalence_queries=needed,
        pass_noise_share=share,
        se=se,
        se_with_another_pass=se_pass,
        se_with_another_query=se_query,
        queries_worth_one_pass=worth,
        judgments_per_pass=round(per_pair_and_pass * len(table.ids)),
        judgments_per_query=round(per_pair_and_pass * design.passes),
        reason=" ".join(why for why, applies in gaps.items() if applies),
    )


def _pass_noise(table: ScoreTable, comparison: str) -> _PassNoise | None:
    """From each judgment's own difference: what a judge adds to both answers cancels."""
    differences = table.judgment_differences(comparison)
    variance = within_variance(differences, "pass")
    if variance is None:
        return None
    # Each judgment's weight in its query's difference: by passes, then orders, judges and repeats.
    weights = pd.Series(1.0, differences.index)
    pair = ["query", "repeat"]
    for levels in ([*pair, "judge", "position"], [*pair, "judge"], pair, ["query"]):
        weights /= weights.groupby(level=levels).transform("sum")
    passes = weights.groupby(level=[*pair, "judge"]).size().mean()
    return _PassNoise(variance * (weights**2).groupby(level="query").sum().mean(), passes)
