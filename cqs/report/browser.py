"""The answer browser's content: for each query, its answers and what the judges made of them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from cqs.analysis import wording
from cqs.analysis.results import Analysis, QueryScores
from cqs.analysis.run_input import RunRecords
from cqs.files.jsonl import records_at
from cqs.report.answer_markup import render_answer
from cqs.runs.records import Judgment, Response
from cqs.study.battery import Query
from cqs.types import AnswerId, Span

MAX_RESULT_CHARACTERS = 6000


@dataclass(frozen=True)
class Answer:
    response: Response
    claims: Sequence[Span]
    html: Markup
    blinded: str  # empty if the judges read it whole
    mark: str  # against the query's key, if it has one


@dataclass(frozen=True)
class Entry:
    query: Query
    scores: QueryScores | None
    answers: dict[str, Answer | None]  # by condition
    verdicts: list[dict[str, Any]]  # browser.js draws these when they are opened


def entries(analysis: Analysis, records: RunRecords, queries: list[Query]) -> Iterator[Entry]:
    """Each is read from the disk as the page reaches it."""
    state, scores = records.state, {query.id: query for query in analysis.queries}
    places = defaultdict(list)
    for key, judgment in state.judgments.items():
        places[key.query].append(judgment.place)
    for query in queries:
        answers: dict[str, Answer | None] = dict.fromkeys(analysis.design.conditions)
        for r in state.responses(state.answers.keys() & (AnswerId(query.id, c) for c in answers)):
            spans, shown = records.spans[r.key], state.shown(r.key)
            blinded = shown.text if shown and shown.text != r.response_text else ""
            mark = _mark(records, r.key) if query.answer_key else ""
            answers[r.condition] = Answer(
                r, spans, render_answer(r.response_text, spans), blinded, mark
            )
        judgments = list(records_at(places[query.id], Judgment))
        yield Entry(query, scores.get(query.id), answers, _verdicts(analysis, judgments))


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
