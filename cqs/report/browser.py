"""The answer browser's content: for each query, its answers and what the judges made of them."""

import itertools
import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from markupsafe import Markup

from cqs.analysis import wording
from cqs.analysis.parts import Design
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import average
from cqs.files.jsonl import records_at
from cqs.markup import render_answer
from cqs.report.verdicts import Compared, comparisons_of
from cqs.runs.records import Judgment, NoResult, Response
from cqs.runs.tasks import EVERYTHING
from cqs.study.battery import Query
from cqs.types import AnswerId, Span

MAX_RESULT_CHARACTERS = 6000
MAX_CELLS = 12  # of a row that is shown whole


@dataclass(frozen=True)
class Scores:
    """Of one answer, with all comparisons pooled."""

    composite: float
    by_judge: dict[str, float]


class CitedRow(NamedTuple):
    call: int
    row: int
    cells: dict[str, tuple[str, str]]  # by column: its value, and the claims that rest on it


@dataclass(frozen=True)
class Answer:
    response: Response
    claims: Sequence[Span]
    cited: list[CitedRow]
    html: Markup
    blinded: str  # empty if the judges read it whole
    mark: str  # against the query's key, if it has one
    scores: Scores | None


@dataclass(frozen=True)
class Draw:
    """One subject's answers in one repeat. They were judged only against each other."""

    label: str  # empty if the study has no other
    answers: dict[str, Answer | None]  # by condition
    compared: list[Compared]
    refusals: dict[str, NoResult]  # by condition: why its answer could not be had


class QueryResult(NamedTuple):
    """One query's result in one comparison."""

    difference: float | None
    judges_range: float | None  # between their differences
    figure: str
    detail: str
    lacking: str  # empty if every planned judgment is there


@dataclass(frozen=True)
class Entry:
    query: Query
    results: list[QueryResult]  # by comparison
    draws: list[Draw]


def entries(analysis: Analysis, records: RunRecords) -> Iterator[Entry]:
    """Each is read from the disk as it is reached."""
    design, state = analysis.design, records.state
    answered, scores = {answer.query for answer in state.answers}, _scores(records)
    results, places = _results(analysis, records), defaultdict(list)
    marks = records.answers.reindex(columns=["right", "unreadable", "naive"]).to_dict("index")
    unanswered = {task.key: why for task, why in records.no_answers}
    for key, judgment in state.judgments.items():
        places[key.query, key.subject, key.repeat].append(judgment.place)
    for query in (query for query in state.manifest.queries if query.id in answered):
        draws = []
        for subject, repeat in itertools.product(design.subjects, range(1, design.repeats + 1)):
            answers: dict[str, Answer | None] = dict.fromkeys(design.conditions)
            ids = {AnswerId(query.id, condition, subject, repeat) for condition in answers}
            for r in state.responses(sorted(key for key in ids if key in state.answers)):
                mark = next((name for name, is_so in marks[r.key].items() if is_so), "wrong")
                answers[r.condition] = _answer(
                    records, r, mark * bool(query.answer_key), scores.get(r.key)
                )
            judgments = list(records_at(places[query.id, subject, repeat], Judgment))
            label = _label(design, subject, repeat)
            refusals = {key.condition: unanswered[key] for key in ids & unanswered.keys()}
            draws.append(Draw(label, answers, comparisons_of(analysis, judgments), refusals))
        yield Entry(query, results(query.id), draws)


def _results(analysis: Analysis, records: RunRecords) -> Callable[[str], list[QueryResult]]:
    design, table, names = analysis.design, records.table, wording.comparisons(analysis)
    if not design.judges:
        right = records.by_query("right").to_dict("index")
        return lambda query: [_by_keys(design, name, right[query]) for name in names]
    scored = {query.id: query.differences for query in analysis.queries}
    by_judge: dict[tuple[str, str], list[float]] = defaultdict(list)
    if scored:
        leads = table.of_first(table.by_order(table.scores))
        for (query, name, _), lead in average(
            average(average(leads, "pass"), "position"), "repeat"
        ).items():
            by_judge[query, name].append(lead)
    tasks = (t.key for j in design.judges for t in EVERYTHING.judge_tasks(records.manifest, j))
    planned, made = (
        Counter(key[:2] for key in keys if key.subject == design.subjects[0])
        for keys in (tasks, records.state.judgments)
    )

    def result(pair: tuple[str, str]) -> QueryResult:
        difference, own = scored.get(pair[0], {}).get(pair[1]), by_judge[pair]
        ends = (min(own), max(own)) if len(own) > 1 else None
        return QueryResult(
            difference,
            ends and round(ends[1] - ends[0], 9),
            wording.signed(difference),
            f"by judge, {wording.signed(ends[0])} to {wording.signed(ends[1])}" if ends else "",
            f"{made[pair]} of {planned[pair]} judgments" * (made[pair] < planned[pair]),
        )

    return lambda query: [result((query, name)) for name in names]


def _by_keys(design: Design, name: str, right: dict[str, float]) -> QueryResult:
    x, y = (right[condition] for condition in design.comparisons[name])
    if math.isnan(x - y):
        return QueryResult(None, None, wording.UNDEFINED, "", "")
    words = (wording.share(s) if design.repeats > 1 else "right" if s else "wrong" for s in (x, y))
    return QueryResult(x - y, None, " vs ".join(words), "", "")


def _label(design: Design, subject: str, repeat: int) -> str:
    parts = [f"Subject {subject}"] * (len(design.subjects) > 1)
    return " · ".join(parts + [f"Repeat {repeat}"] * (design.repeats > 1))


def _answer(records: RunRecords, r: Response, mark: str, scores: Scores | None) -> Answer:
    spans, shown = records.spans(r.key), records.state.shown(r.key)
    blinded = shown.text if shown and shown.text != r.response_text else ""
    html = render_answer(r.response_text, spans)
    return Answer(r, spans, _cited_rows(spans), html, blinded, mark, scores)


def _cited_rows(claims: Sequence[Span]) -> list[CitedRow]:
    """They are shown apart, since a long result is cut short."""
    rows, citing = {}, defaultdict(list)
    for number, claim in enumerate(claims):
        for (call, index, column), row in zip(claim.cells, claim.rows, strict=True):
            rows[call, index] = row
            citing[call, index, column].append(str(number))
    return [
        CitedRow(
            *at,
            {
                column: (str(value)[:200], " ".join(citing.get((*at, column), ())))
                for column, value in row.items()
                if len(row) <= MAX_CELLS or (*at, column) in citing or str(value)[:1].isupper()
            },
        )
        for at, row in sorted(rows.items())
    ]


def _scores(records: RunRecords) -> dict[AnswerId, Scores]:
    """The analysis keeps only the first subject's, and averages the repeats."""
    judges, table = records.table.design.judges, records.table.by_judge
    given: dict[AnswerId, dict[str, float]] = defaultdict(dict)
    for (*key, judge), *row in table.reorder_levels([*AnswerId._fields, "judge"]).itertuples():
        given[AnswerId(*key)][judge] = sum(row)
    return {
        answer: Scores(fmean(own.values()), {judge: own[judge] for judge in judges if judge in own})
        for answer, own in given.items()
    }


def excerpt(value: Any) -> str:
    """A tool's arguments or result as text. One result can run to megabytes."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if (rest := len(text) - MAX_RESULT_CHARACTERS) <= 0:
        return text
    return f"{text[:MAX_RESULT_CHARACTERS]}\n… {rest:,} more characters are in responses.jsonl"
