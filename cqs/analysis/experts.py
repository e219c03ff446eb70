"""The user's own experts against the panel, and the panel's effects corrected by them."""

from collections.abc import Collection
from typing import Any, NamedTuple

import pandas as pd
from pydantic import Field

from cqs.analysis.effects import column_means, comparison_effects, paired, verdict
from cqs.analysis.panel import agreement_of
from cqs.analysis.parts import (
    Agreement,
    Design,
    Effect,
    Explained,
    Interval,
    Number,
    Probability,
    Result,
    Stratum,
    Verdict,
)
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable, average, composite, grid
from cqs.analysis.stats.planning import sequential_reach, smallest_p
from cqs.analysis.stats.two_phase import TwoPhase, two_phase
from cqs.calibration.ratings import current_ratings
from cqs.calibration.sample import answered_queries, read_sample
from cqs.errors import InputError

RatingKey = tuple[str, str, str]  # the rater, the query and the condition
_WIDTHS = (2, 1, 0.5)  # times the one that is wanted


class Calibration(Result):
    """The user's own experts, on the answers that they rated."""

    raters: list[str]
    answers: int
    agreement: dict[str, Agreement]  # by dimension: the experts' median against the panel's
    among_experts: dict[str, Agreement]  # by dimension; empty with one expert
    expert_less_panel: dict[str, Number | None]  # by dimension: the mean difference
    means: dict[str, Number | None]  # by condition, by the experts alone
    effects: dict[str, Effect]  # by comparison, by the experts alone
    why_uncorrected: str = ""


class Needed(Result):
    half_width: Number  # of the 95% interval
    more_queries: int | None  # to rate; null if all of the study's would not be enough


class Corrected(Explained):
    """What the experts would have found on all `n` queries."""

    n: int
    n_rated: int
    slope: Number
    delta: Number
    se: Number
    ci: Interval | None
    # From the second look, the verdict follows this one.
    sequential_ci: Interval | None = Field(None, exclude_if=lambda ci: ci is None)
    p: Probability | None
    p_adjusted: Probability | None
    verdict: Verdict
    contradicts_panel: bool
    needed: list[Needed]


class Ratings(NamedTuple):
    scores: dict[RatingKey, dict[str, float]]  # a dimension that was left empty is absent
    random: Collection[str] | None = None  # the queries of the random sample, if not all
    half_width: float | None = None
    why_not_random: str = ""


def ratings_of(records: RunRecords) -> Ratings:
    design, (low, high) = records.table.design, records.table.design.scale
    given: dict[RatingKey, dict[str, float]] = {}
    for r in current_ratings(records.state):
        key = r.rater, r.query_id, r.condition
        fits = all(d in design.dimensions and low <= s <= high for d, s in r.scores.items())
        if key in given or not (fits and key[1] in records.labels and key[2] in design.conditions):
            raise InputError(
                f"{records.state.run.path}: the rating by {key[0]} of {key[1]} under {key[2]} is "
                "there twice, or does not fit the study. Run `cqs calibrate import` again."
            )
        given[key] = dict(r.scores)
    found = Ratings(given, half_width=records.manifest.study.experts.half_width)
    if not (given and (sample := read_sample(records.state.run))):
        return found
    if late := {query.id for query in answered_queries(records.state)}.difference(sample.order):
        why = (
            f"The experts' sample was drawn before {len(late):,} of the queries were answered, so "
            "it does not stand for the study. Run `cqs calibrate export` again."
        )
        return found._replace(random=(), why_not_random=why)
    added = set(sample.added).intersection(sample.drawn)
    if added and added.isdisjoint(query for _, query, _ in given):
        why = (
            "The experts have rated none of the sample's queries that the study gained later, so "
            "their ratings do not stand for it. Import their scores of the latest export."
        )
        return found._replace(random=(), why_not_random=why)
    return found._replace(random=sample.drawn)


def by_experts(table: ScoreTable, pairs: dict[str, dict[Stratum, Effect]], ratings: Ratings) -> Any:
    """The parts of an analysis that rest on them."""
    if not ratings.scores:
        return {}
    design, read = table.design, table.where(table.level("repeat") == 1)  # as the experts did
    index = pd.MultiIndex.from_tuples([*ratings.scores], names=["judge", "query", "condition"])
    given = pd.DataFrame([*ratings.scores.values()], index, design.dimensions, dtype=float)
    means = average(given, "judge")
    composites = grid(composite(means), means.index.unique("query"), design.conditions)
    medians = {
        "experts": given.groupby(level=means.index.names).median(),
        "panel": read.answer_medians().reindex(means.index),
    }
    gaps, raters = means - read.answer_scores.reindex(means.index), sorted(index.unique("judge"))

    def with_panel(dimension: str) -> pd.Series:
        both = gaps[dimension].notna()
        return pd.concat({n: own[dimension][both] for n, own in medians.items()}, names=["judge"])

    theirs, ours, corrected = paired(design, composites), table.differences(), {}
    sampled = theirs if ratings.random is None else theirs[theirs.index.isin(ratings.random)]
    for name in design.comparisons:
        x = ours[name].dropna()
        y = sampled[name].reindex(x.index).dropna()
        if fit := two_phase(y.to_numpy(), x[y.index].to_numpy(), x.to_numpy()):
            wanted = ratings.half_width or design.thresholds.margin
            corrected[name] = _corrected(design, name, fit, len(y), pairs[name]["all"], wanted)
    too_few = "Under 3 judged queries of the sample are rated in full, too few for a correction."
    is_lacking = design.judges and set(design.headline or design.comparisons) - corrected.keys()
    calibration = Calibration(
        raters=raters,
        answers=len(means),
        agreement={d: agreement_of(with_panel(d), f"experts {d}") for d in design.dimensions},
        among_experts={
            d: agreement_of(own.dropna(), f"among {d}") for d, own in given.items() if raters[1:]
        },
        expert_less_panel=column_means(gaps),
        means=column_means(composites),
        effects=comparison_effects(design, theirs),
        why_uncorrected=(ratings.why_not_random or too_few) if is_lacking else "",
    )
    return {"calibration": calibration, "corrected": corrected or None}


def _corrected(
    design: Design, name: str, fit: TwoPhase, rated: int, panel: Effect, wanted: float
) -> Corrected:
    tests, delta, theirs = design.tests_beside(name), fit.estimate, panel.delta or 0
    alpha, reach = design.thresholds.significance / tests, fit.half_width()
    needed = fit.half_width(alpha)
    if design.look > 1:
        needed = max(needed, fit.se * sequential_reach(rated, alpha))
    # With no variance there is no t test, but the sign test holds, as it does for the panel.
    p = fit.p if fit.se or not delta or design.look > 1 else smallest_p(rated)
    found = verdict(delta, delta, abs(delta) > needed if fit.se else bool(p and p < alpha))
    # Few ratings that are all alike, and on the panel's side, are no evidence against it.
    is_apart = abs(delta - theirs) > reach and (
        bool(fit.se) or delta * theirs <= 0 or found != "not_shown"
    )
    is_opposite = delta * theirs < 0 and abs(delta) > reach

    def more_for(width: float) -> Needed:
        if fit.se and reach <= width:
            return Needed(half_width=width, more_queries=0)
        total = fit.rated_for(width, panel.n) if rated < panel.n else None
        return Needed(half_width=width, more_queries=total and max(total - rated, 1))

    return Corrected(
        n=panel.n,
        n_rated=rated,
        slope=fit.slope,
        delta=delta,
        se=fit.se,
        ci=(delta - reach, delta + reach) if fit.se else None,
        sequential_ci=(delta - needed, delta + needed) if fit.se and design.look > 1 else None,
        p=p,
        p_adjusted=None if p is None else min(1, p * tests),
        verdict=found,
        contradicts_panel=is_opposite or (is_apart and found != panel.verdict),
        needed=[more_for(wanted * times) for times in _WIDTHS] if fit.se else [],
        reason="" if fit.se else "Every rated query has the same difference: no variance.",
    )
