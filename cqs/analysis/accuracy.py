"""How often each condition's answers match their keys, and whether the judges noticed."""

import math
from collections import Counter

import pandas as pd
from scipy.stats import norm
from statsmodels.stats.proportion import proportion_confint

from cqs.analysis.effects import paired
from cqs.analysis.results import Accuracy, AccuracyPair, JudgesAndKeys, TemplateAccuracy
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import grid
from cqs.analysis.stats.arrays import mean
from cqs.analysis.stats.ranks import sign_test
from cqs.study.battery import Query

NO_TEMPLATE = "other"


def accuracy(records: RunRecords) -> dict[str, object]:
    """The fields of `Analysis` that rest on keys. A study with no key has none."""
    keyed = [query for query in records.manifest.queries if query.answer_key]
    if not keyed:
        return {}
    whole = _of_queries(records, keyed)
    templates = sorted({query.template or NO_TEMPLATE for query in keyed})
    return {
        "accuracy": whole.accuracy,
        "accuracy_pairs": whole.pairs,
        "accuracy_by_template": {
            name: _of_queries(records, [q for q in keyed if (q.template or NO_TEMPLATE) == name])
            for name in templates
        },
        "judges_and_keys": _judges_and_keys(records, keyed) if records.state.judgments else None,
    }


def _marks(records: RunRecords, measure: str, queries: list[Query]) -> pd.DataFrame:
    """By query and condition; NaN where there is no answer."""
    values = records.answers.reindex(columns=[measure])[measure].astype(float)
    by_query = values.groupby(level=["query", "condition"]).mean()
    return grid(by_query, [query.id for query in queries], records.table.design.conditions)


def _of_queries(records: RunRecords, queries: list[Query]) -> TemplateAccuracy:
    design = records.table.design
    right, unreadable, naive = (
        _marks(records, m, queries) for m in ("right", "unreadable", "naive")
    )
    is_trap = [q.answer_key is not None and q.answer_key.naive is not None for q in queries]
    refused = right.copy()
    for task, _ in records.no_answers:
        if task.query.id in refused.index:
            refused.loc[task.query.id, task.key.condition] = 0
    worst = paired(design, refused)
    return TemplateAccuracy(
        accuracy={
            name: Accuracy(
                n=(n := marks.count()),
                share=mean(marks),
                ci=proportion_confint(marks.sum(), n, method="wilson") if n else None,
                unreadable=unreadable[name].sum(),
                naive=naive[name].sum(),
                traps=marks[is_trap].count(),
                reason="" if n else "No keyed query has an answer under this condition.",
            )
            for name, marks in right.items()
        },
        pairs={
            name: _pair(own, worst[name], design.tests_beside(name), design.thresholds.significance)
            for name, own in paired(design, right).items()
        },
    )


def _pair(differences: pd.Series, worst: pd.Series, tests: int, level: float) -> AccuracyPair:
    n, wins, losses = int(differences.count()), *_tally(differences)
    left_out = list(differences.index[differences.isna()])
    if not n:
        return AccuracyPair(left_out=left_out, reason="No keyed query has both answers.")
    p = sign_test(wins, losses) or 1.0  # McNemar's exact test
    # Bonett and Price (2012): one more win and one more loss, so that it covers near 0 and 1 too.
    up, down = (wins + 1) / (n + 2), (losses + 1) / (n + 2)
    reach = norm.ppf(0.975) * math.sqrt((up + down - (up - down) ** 2) / (n + 2))

    def verdict(gained: int, lost: int) -> str:
        is_shown = (sign_test(gained, lost) or 1) * tests < level
        return "not_shown" if not is_shown else "higher" if gained > lost else "lower"

    return AccuracyPair(
        n=n,
        wins=wins,
        losses=losses,
        delta=(wins - losses) / n,
        se=math.sqrt(((wins + losses) / n - ((wins - losses) / n) ** 2) / n),
        ci=(max(up - down - reach, -1), min(up - down + reach, 1)),
        p=p,
        p_adjusted=min(1, p * tests),
        verdict=verdict(wins, losses),
        verdict_if_refusals_miss=verdict(*_tally(worst)),
        left_out=left_out,
    )


def _tally(differences: pd.Series) -> tuple[int, int]:
    return int((differences > 0).sum()), int((differences < 0).sum())


def _judges_and_keys(records: RunRecords, keyed: list[Query]) -> JudgesAndKeys:
    """On the judged pairs in which just one answer is right."""
    truth = paired(records.table.design, _marks(records, "right", keyed))
    leads = (records.table.differences() * truth.where(truth != 0)).stack().dropna()
    is_right = records.answers.reindex(columns=["right"])["right"].dropna().to_dict()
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
