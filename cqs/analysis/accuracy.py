"""How often each condition's answers match their keys, and whether the judges noticed."""

import math
from collections import Counter
from typing import NamedTuple

import pandas as pd
from pydantic import Field
from scipy.stats import norm
from statsmodels.stats.proportion import proportion_confint

from cqs.analysis.effects import PerQuery, paired, tested
from cqs.analysis.parts import (
    Design,
    Explained,
    IfUsed,
    Interval,
    Number,
    Probability,
    Result,
    Verdict,
)
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import PAIR, average, composite, grid
from cqs.analysis.stats.arrays import mean
from cqs.analysis.stats.ranks import mcnemar, signed_rank
from cqs.study.battery import NORMAL, Query
from cqs.types import AnswerId

NO_TEMPLATE = "other"


class Accuracy(Explained):
    """One condition's answers to keyed queries. An unreadable line is a miss."""

    n: int
    share: Number | None  # right
    ci: Interval | None  # Wilson's
    unreadable: int
    naive: int  # answers that fell into the trap
    traps: int  # answers to queries that have one
    always_right: IfUsed[Number] = None  # with repeats, the share of queries never missed


class AccuracyPair(Explained):
    """x's share right minus y's, on the keyed queries that both answered."""

    n: int = 0
    wins: int = 0
    losses: int = 0
    delta: Number | None = None
    se: Number | None = None
    ci: Interval | None = None
    p: Probability | None = None
    p_adjusted: Probability | None = None
    verdict: Verdict = "no_data"
    verdict_if_refusals_miss: Verdict = "no_data"
    left_out: list[str] = Field(default_factory=list)


class TemplateAccuracy(Result):
    accuracy: dict[str, Accuracy]  # by condition
    pairs: dict[str, AccuracyPair]  # by comparison


class JudgesAndKeys(Explained):
    """Of the judged pairs that have one right answer and one wrong one."""

    pairs: int
    right_scored_higher: int
    wrong_scored_higher: int
    mean_lead: Number | None  # of the right answer, in points
    preferred_right: int  # these three count judgments
    preferred_wrong: int
    preferred_neither: int


class _Marks(NamedTuple):
    """Of one subject."""

    answers: pd.DataFrame  # a row for each
    differences: pd.DataFrame  # in the share right, by query and comparison
    if_refusals_miss: pd.DataFrame


def accuracy(records: RunRecords) -> dict[str, object]:
    """The fields of `Analysis` that rest on keys. A study with no key has none."""
    keyed = [query for query in records.manifest.queries if query.answer_key]
    if not keyed:
        return {}
    design, first = records.table.design, records.manifest.subjects[0]
    marks = {subject: _marks(records, subject) for subject in design.subjects}
    by_subject = {subject: _of_queries(design, own, keyed) for subject, own in marks.items()}
    by_template = {}
    for name in sorted({query.template or NO_TEMPLATE for query in keyed}):
        queries = [query for query in keyed if (query.template or NO_TEMPLATE) == name]
        by_template[name] = _of_queries(design, marks[first], queries)
    return {
        "accuracy": by_subject[first].accuracy,
        "accuracy_pairs": by_subject[first].pairs,
        "accuracy_by_template": by_template,
        "accuracy_by_subject": by_subject if len(by_subject) > 1 else None,
        "judges_and_keys": _judges_and_keys(records) if records.state.judgments else None,
    }


def marks_by_query(records: RunRecords, subject: str | None = None) -> PerQuery:
    """The share right in place of the judges' scores, on every planned query."""
    right = records.by_query("right", subject)
    is_normal = pd.Series({q.id: q.stratum == NORMAL for q in records.labels.values()}, dtype=bool)
    return PerQuery(is_normal, right, paired(records.table.design, right))


def mark_differences(records: RunRecords) -> pd.DataFrame:
    """Of each pair of the first subject's answers, with a column for each comparison."""
    design, right = records.table.design, records.measure("right")
    return paired(design, right.unstack("condition").reindex(columns=design.conditions))


def _marks(records: RunRecords, subject: str) -> _Marks:
    design, measures = records.table.design, ("right", "unreadable", "naive")
    answers = pd.DataFrame({m: records.measure(m, subject) for m in measures}).reset_index()
    refused = [t.key._asdict() for t, _ in records.no_answers if t.key.subject == subject]
    worst = pd.concat([answers, pd.DataFrame(refused).assign(right=0.0)]) if refused else answers
    shares = (own.groupby(["query", "condition"])["right"].mean() for own in (answers, worst))
    ids = list(records.labels)
    return _Marks(answers, *(paired(design, grid(own, ids, design.conditions)) for own in shares))


def _of_queries(design: Design, marks: _Marks, queries: list[Query]) -> TemplateAccuracy:
    ids = [query.id for query in queries]
    traps = [q.id for q in queries if q.answer_key and q.answer_key.naive is not None]
    own = marks.answers[marks.answers["query"].isin(ids)]
    right, worst = marks.differences.loc[ids], marks.if_refusals_miss.loc[ids]
    return TemplateAccuracy(
        accuracy={
            c: _accuracy(design, own[own["condition"] == c], traps) for c in design.conditions
        },
        pairs={name: _pair(design, name, right[name], worst[name]) for name in design.comparisons},
    )


def _accuracy(design: Design, marks: pd.DataFrame, traps: list[str]) -> Accuracy:
    right = marks.groupby("query")["right"].mean()
    return Accuracy(
        n=(n := len(right)),
        share=mean(right),
        ci=proportion_confint(right.sum(), n, method="wilson") if n else None,
        unreadable=marks["unreadable"].sum(),
        naive=marks["naive"].sum(),
        traps=marks["query"].isin(traps).sum(),
        always_right=mean(right == 1) if design.repeats > 1 else None,
        reason="" if n else "No keyed query has an answer under this condition.",
    )


def _pair(design: Design, name: str, differences: pd.Series, worst: pd.Series) -> AccuracyPair:
    test = mcnemar if design.repeats == 1 else signed_rank
    found = tested(design, name, differences, test)
    if found.p is None:
        return AccuracyPair(left_out=found.left_out, reason="No keyed query has both answers.")
    n, ci, p_adjusted = found.n, found.ci, found.p_adjusted
    if design.repeats == 1:
        # Bonett and Price (2012): one more win and one more loss, so that it covers near 0 and 1.
        up, down = (found.wins + 1) / (n + 2), (found.losses + 1) / (n + 2)
        reach = norm.ppf(0.975) * math.sqrt((up + down - (up - down) ** 2) / (n + 2))
        ci = up - down - reach, up - down + reach
    else:  # from the rounded p, as in stored analyses
        p_adjusted = min(1, found.p * design.tests_beside(name))
    return AccuracyPair(
        **found.model_dump(include={"n", "wins", "losses", "delta", "p", "verdict", "left_out"}),
        se=differences.std(ddof=0) / math.sqrt(n),
        ci=ci and (max(ci[0], -1), min(ci[1], 1)),
        p_adjusted=p_adjusted,
        verdict_if_refusals_miss=tested(design, name, worst, test).verdict,
        reason="" if ci else found.reason,
    )


def _judges_and_keys(records: RunRecords) -> JudgesAndKeys:
    """On the judged pairs in which just one answer is right."""
    table = records.table
    scores = composite(average(table.by_comparison, "judge"))
    right = records.answers.reindex(columns=["right"])["right"].astype(float)
    marks = right.reindex(scores.index.droplevel("comparison").reorder_levels(AnswerId._fields))
    signs = pd.Series(2 * marks.to_numpy() - 1, scores.index)
    is_split = signs.groupby(level=PAIR).sum(min_count=2) == 0
    leads = (scores * signs).groupby(level=PAIR).sum()[is_split]
    is_right = right.dropna().to_dict()
    chosen: Counter[bool | None] = Counter()
    for key, judgment in records.state.judgments.items():
        a, b = (is_right.get(key.answer(condition)) for condition in judgment.order)
        if a is not None and b is not None and a != b:
            chosen[{"A": bool(a), "B": bool(b)}.get(judgment.preference)] += 1
    return JudgesAndKeys(
        pairs=len(leads),
        right_scored_higher=(leads.round(9) > 0).sum(),
        wrong_scored_higher=(leads.round(9) < 0).sum(),
        mean_lead=mean(leads),
        preferred_right=chosen[True],
        preferred_wrong=chosen[False],
        preferred_neither=chosen[None],
        reason="" if len(leads) else "No judged pair has one right answer and one wrong one.",
    )
