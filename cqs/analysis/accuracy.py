"""How often each condition's answers match their keys, and whether the judges noticed."""

import math
from collections import Counter

import pandas as pd
from scipy.stats import norm
from statsmodels.stats.proportion import proportion_confint

from cqs.analysis.effects import paired, tested
from cqs.analysis.results import Accuracy, AccuracyPair, Design, JudgesAndKeys, TemplateAccuracy
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import PAIR, average, composite, grid
from cqs.analysis.stats.arrays import mean
from cqs.analysis.stats.ranks import sign_test
from cqs.study.battery import Query
from cqs.types import AnswerId

NO_TEMPLATE = "other"


def accuracy(records: RunRecords) -> dict[str, object]:
    """The fields of `Analysis` that rest on keys. A study with no key has none."""
    keyed = [query for query in records.manifest.queries if query.answer_key]
    if not keyed:
        return {}
    subjects = records.manifest.subjects
    whole = _of_queries(records, keyed)
    templates = sorted({query.template or NO_TEMPLATE for query in keyed})
    return {
        "accuracy": whole.accuracy,
        "accuracy_pairs": whole.pairs,
        "accuracy_by_template": {
            name: _of_queries(records, [q for q in keyed if (q.template or NO_TEMPLATE) == name])
            for name in templates
        },
        "accuracy_by_subject": {name: _of_queries(records, keyed, name) for name in subjects}
        if len(subjects) > 1
        else None,
        "judges_and_keys": _judges_and_keys(records) if records.state.judgments else None,
    }


def _of_queries(
    records: RunRecords, queries: list[Query], subject: str | None = None
) -> TemplateAccuracy:
    design, ids = records.table.design, [query.id for query in queries]
    subject, traps = (
        subject or design.subjects[0],
        [q.id for q in queries if q.answer_key and q.answer_key.naive is not None],
    )
    marks = pd.DataFrame({m: records.measure(m, subject) for m in ("right", "unreadable", "naive")})
    marks = marks.reset_index().loc[lambda rows: rows["query"].isin(ids)]
    refused = [
        (t.query.id, t.key.condition, 0.0)
        for t, _ in records.no_answers
        if t.key.subject == subject
    ]
    with_refused = (
        pd.concat([marks, pd.DataFrame(refused, columns=["query", "condition", "right"])])
        if refused
        else marks
    )
    right, worst = (
        paired(
            design,
            grid(own.groupby(["query", "condition"])["right"].mean(), ids, design.conditions),
        )
        for own in (marks, with_refused)
    )
    return TemplateAccuracy(
        accuracy={
            c: _accuracy(design, marks[marks["condition"] == c], traps) for c in design.conditions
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
    found = tested(design, name, differences)
    n, wins, losses, p, ci = found.n, found.wins, found.losses, found.p, found.ci
    if p is None:
        return AccuracyPair(left_out=found.left_out, reason="No keyed query has both answers.")
    tests = design.tests_beside(name)
    if design.repeats == 1:
        p = _mcnemar(wins, losses)
        # Bonett and Price (2012): one more win and one more loss, so that it covers near 0 and 1.
        up, down = (wins + 1) / (n + 2), (losses + 1) / (n + 2)
        reach = norm.ppf(0.975) * math.sqrt((up + down - (up - down) ** 2) / (n + 2))
        ci = up - down - reach, up - down + reach

    def verdict(own: pd.Series) -> str:
        if design.repeats > 1 or design.look > 1:
            return tested(design, name, own).verdict
        gained, lost = _tally(own)
        is_shown = _mcnemar(gained, lost) * tests < design.thresholds.significance
        return "not_shown" if not is_shown else "higher" if gained > lost else "lower"

    return AccuracyPair(
        n=n,
        wins=wins,
        losses=losses,
        delta=found.delta,
        se=differences.std(ddof=0) / math.sqrt(n),
        ci=ci and (max(ci[0], -1), min(ci[1], 1)),
        p=p,
        p_adjusted=min(1, p * tests),
        verdict=verdict(differences),
        verdict_if_refusals_miss=verdict(worst),
        left_out=found.left_out,
        reason="" if ci else found.reason,
    )


def _mcnemar(wins: int, losses: int) -> float:
    """The exact test. A lead of some 1,100 gives a p too small for a float, which is 0."""
    return 1.0 if (p := sign_test(wins, losses)) is None else p


def _tally(differences: pd.Series) -> tuple[int, int]:
    return int((differences > 0).sum()), int((differences < 0).sum())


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
