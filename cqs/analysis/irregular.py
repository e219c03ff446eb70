"""Answers and judgments that are lacking or not as the others; the scores had they counted."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from cqs.analysis.results import Irregular, NoAnswer, NoVerdict
from cqs.analysis.run_input import RunRecords
from cqs.analysis.sheet import POSITIONS, ScoreRow, Sheet
from cqs.analysis.stats.arrays import mean_over
from cqs.providers.calls.caller import TRANSIENT
from cqs.runs.tasks import EVERYTHING, SUBJECT

AnswerKey = tuple[str, str]  # query id, condition


def no_answers(records: RunRecords) -> list[NoAnswer]:
    return [
        NoAnswer(
            query_id=task.query.id,
            condition=task.condition,
            kind=why.kind,
            reason=why.detail,
            attempts=why.attempts,
        )
        for task, why in records.no_answers
    ]


def no_verdicts(records: RunRecords) -> list[NoVerdict]:
    passes: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for task, why in records.no_verdicts:
        cause = (why.kind, why.detail)
        if why.caller == SUBJECT:
            cause = ("no_answer", f"there is no answer to {why.task}")
        passes[task.query.id, task.comparison, task.judge, *cause].append(task.pass_number)
    return [
        NoVerdict(query_id=q, comparison=c, judge=j, kind=kind, reason=reason, passes=numbers)
        for (q, c, j, kind, reason), numbers in sorted(passes.items())
    ]


def irregular(records: RunRecords) -> dict[str, Irregular]:
    # After a vendor's outage an answer goes on where it was, so that is no new draw.
    failed = {f.task for f in records.failures if f.caller == SUBJECT and f.kind not in TRANSIENT}
    tried_again = {t.key for t in EVERYTHING.answer_tasks(records.manifest) if t.label in failed}
    found = {}
    for name in records.manifest.study.conditions:
        own = [response for response in records.responses if response.condition == name]
        found[name] = Irregular(
            no_answer=[task.query.id for task, _ in records.no_answers if task.condition == name],
            cut_off=[r.query_id for r in own if r.stop_reason == "max_tokens"],
            redrawn=[r.query_id for r in own if r.key in tried_again],
        )
    return found


def other_sheets(records: RunRecords) -> Iterator[tuple[str, str, Sheet]]:
    """The id, label and scores of each sensitivity analysis that these records call for."""
    if not records.sheet.rows:
        return
    found = irregular(records).items()
    lacking = {(q, name) for name, own in found for q in (*own.no_answer, *own.cut_off)}
    redrawn = {(q, name) for name, own in found for q in own.redrawn}
    if lacking or records.no_verdicts:
        label = "Lowest score for what is missing or cut off"
        yield "lowest_score", label, _with_lowest_scores(records, lacking)
    if redrawn:
        label = "Lowest score for what is missing, cut off or redrawn"
        yield "lowest_score_redrawn", label, _with_lowest_scores(records, lacking | redrawn)
    yield from _by_model(records)


def _with_lowest_scores(records: RunRecords, answers: set[AnswerKey]) -> Sheet:
    """These answers get the lowest score, and so do both sides of a pair with no verdict."""
    sheet, design = records.sheet, records.sheet.design
    lowest = (design.scale[0],) * len(design.dimensions)
    scored, places = sheet.answer_scores()[..., :-1], {q: n for n, q in enumerate(sheet.ids)}
    typical = mean_over(scored, axis=0)

    def unjudged_partner(query_id: str, condition: str) -> tuple[float, ...]:
        """As it scored in its other comparisons, or else as its condition did."""
        column = design.conditions.index(condition)
        own = [scored[places[query_id], column]] if query_id in places else []
        known = (scores for scores in (*own, typical[column]) if not np.isnan(scores).any())
        return tuple(next(known, lowest))

    rows = [
        row._replace(scores=lowest) if (row.query_id, row.condition) in answers else row
        for row in sheet.rows
    ]
    active = {design.judges[index] for index in sheet.active_judges}
    for task, why in records.no_verdicts:
        if task.judge not in active:
            continue
        for position, name in zip(POSITIONS, task.order, strict=True):
            is_lowest = why.caller != SUBJECT or (task.query.id, name) in answers
            scores = lowest if is_lowest else unjudged_partner(task.query.id, name)
            rows.append(ScoreRow(*task.key, position, name, scores))
    return Sheet(design, records.labels, rows)


def _by_model(records: RunRecords) -> Iterator[tuple[str, str, Sheet]]:
    """Where a model changed under its id: without the records of each one's namesakes."""
    sheet = records.sheet
    answered_by = {response.key: response.model for response in records.responses}
    served: dict[str, dict[tuple[object, ...], set[str | None]]] = defaultdict(dict)
    for j in records.judgments:
        served[j.judge][j.key] = {j.model}
        served[SUBJECT][j.key] = {answered_by.get((j.query_id, name)) for name in j.order}
    for caller, by_judgment in sorted(served.items()):
        models = sorted(filter(None, set().union(*by_judgment.values())))
        for model in models if len(models) > 1 else ():
            rows = (r for r in sheet.rows if by_judgment.get(r[:4], {model}) == {model})
            label = f"With {caller} only as {model}"
            yield f"only_{caller}_{model}", label, Sheet(sheet.design, records.labels, rows)
