"""How far the judges agree, and how each of them leans."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from cqs.analysis.effects import comparison_effects
from cqs.analysis.parts import ALL, Agreement, JudgeProfile, Preferences
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable, composite, groups_without
from cqs.analysis.stats.agreement import ordinal_alpha, raw_agreement
from cqs.analysis.stats.arrays import mean, present, settle_ties
from cqs.analysis.stats.ranks import friedman

SCORES_SINGLY = "This judge scores each answer alone, so the order cannot matter."
ONE_ORDER = "No pair of answers was judged in both orders."
NO_JUDGMENTS = "This judge has made no judgment."


class JudgeFacts(NamedTuple):
    """What a run knows of a judge and a scores file does not."""

    vendor: str | None = None
    is_subjects_vendor: bool = False
    scores_singly: bool = False
    preferences: Mapping[str, Preferences] = {}


def judge_facts(records: RunRecords) -> dict[str, JudgeFacts]:
    study, comparisons = records.manifest.study, records.table.design.comparisons
    chosen = Counter(
        (key.judge, key.comparison, dict(zip("AB", j.order, strict=True)).get(j.preference))
        for key, j in records.state.judgments.items()
    )
    return {
        judge: JudgeFacts(
            spec.vendor,
            any(spec.vendor == own.vendor for own in study.all_subjects().values()),
            spec.scores_singly,
            {
                name: Preferences(
                    x=chosen[judge, name, x],
                    y=chosen[judge, name, y],
                    tie=chosen[judge, name, None],
                )
                for name, (x, y) in comparisons.items()
            },
        )
        for judge, spec in study.judges.items()
    }


def within_variance(values: pd.Series, level: str) -> float | None:
    """The pooled variance along one level, which needs two values that differ in it alone."""
    groups = values.groupby(groups_without(values, level))
    df = len(values) - groups.ngroups
    return float(((values - groups.transform("mean")) ** 2).sum() / df) if df else None


def agreement_of(ratings: pd.Series, seed: str) -> Agreement:
    """Between the judges, or whoever stands in that level."""
    units, values = groups_without(ratings, "judge", "position"), ratings.to_numpy(float)
    queries = pd.factorize(ratings.index.get_level_values("query"), sort=True)[0]
    alpha, ci, pairable = ordinal_alpha(units, values, queries, seed)
    reason = ""
    if not pairable:
        reason = "Agreement needs two raters of the same answer."
    elif alpha is None:
        reason = "Every score is the same, so there is no variance to agree on."
    elif ci is None:
        reason = "An interval needs two queries or more."
    raw = raw_agreement(units, values)
    return Agreement(alpha=alpha, ci=ci, raw=raw, units=pairable, reason=reason)


def agreement(table: ScoreTable) -> dict[str, Agreement]:
    return {name: agreement_of(own, f"alpha {name}") for name, own in table.scores.items()}


def kendall_w(table: ScoreTable) -> float | None:
    """Over the answers that every judge at work has scored."""
    concordance = friedman(composite(table.by_judge).unstack("judge").dropna().to_numpy().T)
    return concordance.kendall_w if concordance else None


def position_bias(table: ScoreTable, facts: Mapping[str, JudgeFacts]) -> dict[str, float | None]:
    scores = composite(table.by_position).unstack("position").reindex(columns=["A", "B"])
    gaps, judges = scores["A"] - scores["B"], scores.index.get_level_values("judge")
    biases = {n: None if own.scores_singly else mean(gaps[judges == n]) for n, own in facts.items()}
    return {**biases, ALL: mean(pd.Series(biases, dtype=float))}


def vendor_bias(table: ScoreTable) -> dict[str, dict[str, float | None]]:
    judges, shared = table.design.judges, table.shared
    own = {j: shared.of_judge(j).differences().mean() for j in judges}
    deltas = pd.DataFrame(own, dtype=float)
    gaps = {judge: minus_the_others(deltas, judge) for judge in judges}
    return {judge: {name: mean([gap]) for name, gap in own.items()} for judge, own in gaps.items()}


def total_preferences(facts: Mapping[str, JudgeFacts]) -> dict[str, Preferences]:
    totals: dict[str, Counter[str]] = {}
    for judge in facts.values():
        for comparison, counts in judge.preferences.items():
            totals.setdefault(comparison, Counter()).update(counts.model_dump())
    return {comparison: Preferences(**counts) for comparison, counts in totals.items()}


def judge_profile(table: ScoreTable, judge: str, facts: JudgeFacts) -> JudgeProfile:
    own = table.of_judge(judge)
    leniency = mean(minus_the_others(table.judges_composites, judge))
    repeatability = repeat_sd = None
    if (variance := within_variance(composite(own.scores), "pass")) is not None:
        showings = groups_without(own.scores, "pass")
        shares = [raw_agreement(showings, scores) for scores in own.scores.to_numpy().T]
        repeatability, repeat_sd = mean(np.array(shares, dtype=float)), math.sqrt(variance)
    flip_rate = None if facts.scores_singly else _order_flip_rate(own)
    gaps = {
        "Leniency needs another judge of the same answers.": leniency,
        "Repeatability needs two passes in the same order.": repeatability,
        SCORES_SINGLY if facts.scores_singly else ONE_ORDER: flip_rate,
    }
    reason = " ".join(why for why, figure in gaps.items() if figure is None)
    return JudgeProfile(
        **facts._asdict(),
        mean=mean(table.judges_composites[judge]),
        leniency=leniency,
        effects=comparison_effects(table.design, own.differences()),
        repeatability=repeatability,
        repeat_sd=repeat_sd,
        order_flip_rate=flip_rate,
        reason=reason if len(own.scores) else NO_JUDGMENTS,
    )


def minus_the_others(by_judge: pd.DataFrame, judge: str) -> pd.Series:
    return by_judge[judge] - by_judge.drop(columns=judge).mean(axis=1)


def _order_flip_rate(own: ScoreTable) -> float | None:
    leads = own.by_order(own.by_position).unstack("position").reindex(columns=[False, True])
    return mean(present(np.sign(settle_ties(leads)).prod(axis=1)) < 0)
