"""How far the judges agree, and how each of them leans."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from cqs.analysis.effects import comparison_effects
from cqs.analysis.results import ALL, Agreement, JudgeProfile, Preferences
from cqs.analysis.sheet import COMPOSITE, Sheet
from cqs.analysis.stats.agreement import ordinal_alpha, raw_agreement
from cqs.analysis.stats.arrays import (
    Floats,
    Ints,
    group_ids,
    mean,
    mean_over,
    optional,
    present,
    settle_ties,
    within_variance,
)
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


def agreement_of(units: Ints, values: Floats, queries: Ints, seed: str) -> Agreement:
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


def agreement(sheet: Sheet) -> dict[str, Agreement]:
    units = group_ids(sheet.query, sheet.comparison, sheet.pass_index, sheet.side)
    return {
        name: agreement_of(units, sheet.values[:, index], sheet.query, f"alpha {name}")
        for index, name in enumerate(sheet.design.dimensions)
    }


def kendall_w(sheet: Sheet) -> float | None:
    """Over the answers that every judge at work has scored."""
    scores = sheet.by_judge[sheet.active_judges, ..., COMPOSITE]
    concordance = friedman(scores[:, ~np.isnan(scores).any(axis=0)])
    return concordance.kendall_w if concordance else None


def position_bias(sheet: Sheet, facts: Mapping[str, JudgeFacts]) -> dict[str, float | None]:
    scores = sheet.by_position[..., COMPOSITE]
    biases = {
        name: None if facts[name].scores_singly else mean(own[..., 0] - own[..., 1])
        for name, own in zip(sheet.design.judges, scores, strict=True)
    }
    return {**biases, ALL: mean(np.array(list(biases.values()), dtype=float))}


def vendor_bias(sheet: Sheet) -> dict[str, dict[str, float | None]]:
    design = sheet.design
    judges = range(len(design.judges))
    deltas = np.array([mean_over(sheet.differences([j])[..., COMPOSITE], 0) for j in judges])
    return {
        name: dict(zip(design.comparisons, map(optional, _less_others(deltas, j)), strict=True))
        for j, name in enumerate(design.judges)
    }


def total_preferences(facts: Mapping[str, JudgeFacts]) -> dict[str, Preferences]:
    totals: dict[str, Counter[str]] = {}
    for judge in facts.values():
        for comparison, counts in judge.preferences.items():
            totals.setdefault(comparison, Counter()).update(counts.model_dump())
    return {comparison: Preferences(**counts) for comparison, counts in totals.items()}


def judge_profile(sheet: Sheet, judge: int, facts: JudgeFacts) -> JudgeProfile:
    answers = sheet.by_judge[..., COMPOSITE]
    leniency = mean(_less_others(answers, judge))
    repeatability, repeat_sd = _repeatability(sheet, judge)
    flip_rate = None if facts.scores_singly else _order_flip_rate(sheet, judge)
    gaps = {
        "Leniency needs another judge of the same answers.": leniency,
        "Repeatability needs two passes in the same order.": repeatability,
        SCORES_SINGLY if facts.scores_singly else ONE_ORDER: flip_rate,
    }
    reason = " ".join(why for why, figure in gaps.items() if figure is None)
    differences = sheet.differences([judge])[..., COMPOSITE]
    return JudgeProfile(
        **facts._asdict(),
        mean=mean(answers[judge]),
        leniency=leniency,
        effects=comparison_effects(sheet.design, sheet.ids, differences),
        repeatability=repeatability,
        repeat_sd=repeat_sd,
        order_flip_rate=flip_rate,
        reason=reason if judge in sheet.judge else NO_JUDGMENTS,
    )


def _less_others(by_judge: Floats, judge: int) -> Floats:
    gap: Floats = by_judge[judge] - mean_over(np.delete(by_judge, judge, axis=0), axis=0)
    return gap


def _repeatability(sheet: Sheet, judge: int) -> tuple[float | None, float | None]:
    own = sheet.judge == judge
    showings = group_ids(sheet.query, sheet.comparison, sheet.side, sheet.position)[own]
    variance = within_variance(showings, sheet.values[own, COMPOSITE])
    if variance is None:
        return None, None
    shares = [raw_agreement(showings, scores) for scores in sheet.values[own, :COMPOSITE].T]
    return mean(np.array(shares, dtype=float)), math.sqrt(variance)


def _order_flip_rate(sheet: Sheet, judge: int) -> float | None:
    scores = sheet.by_position[judge, ..., COMPOSITE]
    x, y = scores[:, :, 0], scores[:, :, 1]
    winners = np.sign(settle_ties(x - y[..., ::-1]))  # by x's position; y then has the other
    return mean((present(winners[..., 0] * winners[..., 1]) < 0).astype(float))
