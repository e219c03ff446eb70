"""Answers and judgments that are lacking or not as the others; the scores had they counted."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

from cqs.analysis.parts import Irregular, NoAnswer, NoVerdict
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import POSITIONS, ScoreRow, ScoreTable
from cqs.runs.attempts import TRANSIENT
from cqs.types import AnswerId, JudgmentId, caller_of, draw_of, is_subject


def no_answers(records: RunRecords) -> list[NoAnswer]:
    return [
        NoAnswer(
            query_id=_named(task.key),
            condition=task.key.condition,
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
        if is_subject(why.caller):
            cause = ("no_answer", f"there is no answer to {why.task}")
        passes[_named(task.key), task.key.comparison, task.key.judge, *cause].append(
            task.key.pass_number
        )
    return [
        NoVerdict(query_id=q, comparison=c, judge=j, kind=kind, reason=reason, passes=numbers)
        for (q, c, j, kind, reason), numbers in sorted(passes.items())
    ]


def irregular(records: RunRecords) -> dict[str, Irregular]:
    kinds = _irregular_answers(records).items()
    return {
        name: Irregular(**{k: [_named(a) for a in own if a.condition == name] for k, own in kinds})
        for name in records.manifest.study.conditions
    }


def other_tables(records: RunRecords) -> Iterator[tuple[str, str, ScoreTable]]:
    """The id, label and scores of each sensitivity analysis that these records call for."""
    judgments, found = records.state.judgments, _irregular_answers(records)
    if not judgments:
        return
    lacking = {*found["no_answer"], *found["cut_off"]}
    if lacking or records.no_verdicts:
        label = "Lowest score for what is missing or cut off"
        yield "lowest_score", label, _with_lowest_scores(records, lacking)
    if redrawn := found["redrawn"]:
        label = "Lowest score for what is missing, cut off or redrawn"
        yield "lowest_score_redrawn", label, _with_lowest_scores(records, lacking.union(redrawn))

    def only(is_kept: Callable[[JudgmentId], object]) -> ScoreTable:
        return records.table.where([bool(is_kept(row.judgment)) for row in records.table.rows()])

    if len({judgment.shown is None for judgment in judgments.values()}) > 1:
        label = "Only the judgments whose blinded text is stored"
        yield "stored_text", label, only(lambda key: judgments[key].shown)

    answered_by = records.answers["model"].to_dict()

    def served(caller: str, key: JudgmentId) -> set[str]:
        if caller == caller_of(key.subject):
            return {answered_by.get(key.answer(name), "") for name in judgments[key].order}
        return {judgments[key].model} if key.judge == caller else set()

    for caller, tally in sorted(records.state.tallies.items()):
        for model in sorted(tally.models) if len(tally.models) > 1 else ():
            table = only(lambda key: served(caller, key) <= {model})  # noqa: B023 (called at once)
            yield f"only_{caller}_{model}", f"With {caller} only as {model}", table


def _named(key: AnswerId | JudgmentId) -> str:
    return " ".join([key.query, *draw_of(key.subject, key.repeat)])


def _irregular_answers(records: RunRecords) -> dict[str, list[AnswerId]]:
    # After a vendor's outage an answer goes on where it was, so that is no new draw.
    failed = {f.task for f in records.state.failures if f.kind not in TRANSIENT}
    return {
        "no_answer": [task.key for task, _ in records.no_answers],
        "cut_off": [
            AnswerId(*key) for key, is_cut in records.answers["is_cut_off"].items() if is_cut
        ],
        "redrawn": [answer for answer in sorted(records.state.answers) if answer.label in failed],
    }


def _with_lowest_scores(records: RunRecords, answers: set[AnswerId]) -> ScoreTable:
    """These answers get the lowest score, and so do both sides of a pair with no verdict."""
    table, design = records.table, records.table.design
    lowest, scored = [design.scale[0]] * len(design.dimensions), table.answer_scores
    typical = scored.groupby(level="condition").mean()

    def unjudged_partner(query: str, condition: str) -> Sequence[float]:
        """As it scored in its other comparisons, or else as its condition did."""
        if (query, condition) in scored.index:
            return list(scored.loc[query, condition])
        return list(typical.loc[condition]) if condition in typical.index else lowest

    rows = [
        row._replace(scores=lowest) if row.judgment.answer(row.condition) in answers else row
        for row in table.rows()
    ]
    active = table.active_judges
    for task, why in (pair for pair in records.no_verdicts if pair[0].key.judge in active):
        for position, answer in zip(POSITIONS, task.answers, strict=True):
            is_lowest = not is_subject(why.caller) or answer in answers
            scores = lowest if is_lowest else unjudged_partner(answer.query, answer.condition)
            rows.append(ScoreRow(task.key, position, answer.condition, scores))
    return ScoreTable.of(design, records.labels, rows)
