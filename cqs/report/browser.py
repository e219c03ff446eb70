"""The answer browser's content: for each query, its answers and what the judges made of them."""

import itertools
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from markupsafe import Markup

from cqs.analysis import wording
from cqs.analysis.parts import Design, QueryScores
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.files.jsonl import records_at
from cqs.markup import render_answer
from cqs.report.browsed import repeats_shown
from cqs.runs.records import Judgment, Response
from cqs.study.battery import Query
from cqs.types import AnswerId, Span

MAX_RESULT_CHARACTERS = 6000


@dataclass(frozen=True)
class Scores:
    """Of one answer, with all comparisons pooled."""

    composite: float
    by_judge: dict[str, float]
    dimensions: dict[str, float]


@dataclass(frozen=True)
class Answer:
    response: Response
    claims: Sequence[Span]
    html: Markup
    blinded: str  # empty if the judges read it whole
    mark: str  # against the query's key, if it has one
    scores: Scores | None


@dataclass(frozen=True)
class Draw:
    """One subject's answers in one repeat. They were judged only against each other."""

    label: str  # empty if the study has no other
    answers: dict[str, Answer | None]  # by condition
    verdicts: list[dict[str, Any]]  # browser.js draws these when they are opened


@dataclass(frozen=True)
class Entry:
    query: Query
    scores: QueryScores | None
    draws: list[Draw]


def entries(analysis: Analysis, records: RunRecords, queries: list[Query]) -> Iterator[Entry]:
    """Each is read from the disk as the page reaches it."""
    design, state = analysis.design, records.state
    of_queries, of_answers = {q.id: q for q in analysis.queries}, _scores(records, queries)
    places = defaultdict(list)
    for key, judgment in state.judgments.items():
        places[key.query, key.subject, key.repeat].append(judgment.place)
    repeats = range(1, repeats_shown(design) + 1)
    for query in queries:
        draws = []
        for subject, repeat in itertools.product(design.subjects, repeats):
            answers: dict[str, Answer | None] = dict.fromkeys(design.conditions)
            ids = {AnswerId(query.id, condition, subject, repeat) for condition in answers}
            for r in state.responses(state.answers.keys() & ids):
                answers[r.condition] = _answer(records, query, r, of_answers.get(r.key))
            judgments = list(records_at(places[query.id, subject, repeat], Judgment))
            label = _label(design, subject, repeat)
            draws.append(Draw(label, answers, _verdicts(analysis, judgments)))
        yield Entry(query, of_queries.get(query.id), draws)


def _label(design: Design, subject: str, repeat: int) -> str:
    parts = [f"Subject {subject}"] * (len(design.subjects) > 1)
    return " · ".join(parts + [f"Repeat {repeat}"] * (design.repeats > 1))


def _answer(records: RunRecords, query: Query, r: Response, scores: Scores | None) -> Answer:
    spans, shown = records.spans(r), records.state.shown(r.key)
    blinded = shown.text if shown and shown.text != r.response_text else ""
    mark = _mark(records, r.key) if query.answer_key else ""
    return Answer(r, spans, render_answer(r.response_text, spans), blinded, mark, scores)


def _scores(records: RunRecords, queries: list[Query]) -> dict[AnswerId, Scores]:
    """The analysis keeps only the first subject's, and averages the repeats."""
    design, table = records.table.design, records.table.by_judge
    table = table[table.index.get_level_values("query").isin([query.id for query in queries])]
    given: dict[AnswerId, dict[str, list[float]]] = defaultdict(dict)
    for (*key, judge), *row in table.reorder_levels([*AnswerId._fields, "judge"]).itertuples():
        given[AnswerId(*key)][judge] = row
    return {
        answer: Scores(
            fmean(map(sum, own.values())),
            {judge: sum(own[judge]) for judge in design.judges if judge in own},
            {d: fmean(row[i] for row in own.values()) for i, d in enumerate(design.dimensions)},
        )
        for answer, own in given.items()
    }


def _mark(records: RunRecords, answer: AnswerId) -> str:
    measures = records.answers.loc[answer]
    return next((name for name in ("right", "unreadable", "naive") if measures[name]), "wrong")


def _verdicts(analysis: Analysis, judgments: list[Judgment]) -> list[dict[str, Any]]:
    design, labels = analysis.design, wording.comparisons(analysis)
    ranks = {name: rank for rank, name in enumerate(labels)}
    in_order = sorted(
        (judgment for judgment in judgments if judgment.comparison in ranks),
        key=lambda j: (ranks[j.comparison], design.judges.index(j.judge), j.pass_number),
    )
    return [_verdict(j, labels[j.comparison], design.dimensions) for j in in_order]


def _verdict(judgment: Judgment, comparison: str, dimensions: list[str]) -> dict[str, Any]:
    shown = {"A": judgment.order[0], "B": judgment.order[1]}
    return {
        "comparison": comparison,
        "judge": judgment.judge,
        "pass": judgment.pass_number,
        "prefers": wording.condition(shown.get(judgment.preference, "neither")),
        "why": judgment.preference_reason,
        "sides": [
            {
                "name": f"{wording.condition(shown[side])} (shown as {side})",
                "scores": [scores.get(name) for name in dimensions],
                "reasons": [judgment.reasons.get(side, {}).get(name, "") for name in dimensions],
            }
            for side, scores in sorted(judgment.scores.items())
        ],
    }


def excerpt(value: Any) -> str:
    """A tool's arguments or result as text. One result can run to megabytes."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if (rest := len(text) - MAX_RESULT_CHARACTERS) <= 0:
        return text
    return f"{text[:MAX_RESULT_CHARACTERS]}\n… {rest:,} more characters are in responses.jsonl"
