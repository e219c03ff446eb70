"""The original's judge records as our judgments and failures."""

import re
from collections import defaultdict
from itertools import count
from typing import Any, NamedTuple

from cqs.census.original.formats import OriginalJudgment
from cqs.errors import InputError
from cqs.runs.records import Failure, Judgment, Position, Preference
from cqs.runs.turns import Usage
from cqs.study.contrasts import Contrast
from cqs.study.rubric import Rubric

_PREFERENCES: dict[str, Preference] = {"a": "A", "b": "B", "tie": "tie"}
_V1_COMPARISON = "control_vs_treatment"


class Verdicts(NamedTuple):
    judgments: list[Judgment]
    failures: list[Failure]
    superseded: int  # readable records that a later one replaced


def convert_judgments(
    records: list[OriginalJudgment], conditions: list[str], rubric: Rubric
) -> Verdicts:
    latest: dict[tuple[object, ...], Judgment] = {}
    failures = []
    for record in records:
        order = _order_shown(record)
        comparison = Contrast.of(*sorted(order, key=conditions.index, reverse=True)).name
        try:
            judgment = _judgment(record, comparison, order, rubric)
        except ValueError as problem:
            failures.append(
                Failure(
                    caller=record.judge_vendor,
                    task=f"{record.query_id} {comparison} pass {record.pass_number}",
                    kind="unreadable",
                    detail=str(problem),
                    reply_text=record.raw_response or "",
                    usage=_usage(record),
                    timestamp=record.timestamp.isoformat(),
                )
            )
        else:
            latest[*judgment.key, order] = judgment
    judgments = sorted(latest.values(), key=lambda judgment: (judgment.key, judgment.order))
    _give_each_its_own_pass(judgments)
    return Verdicts(judgments, failures, len(records) - len(failures) - len(judgments))


def _order_shown(record: OriginalJudgment) -> tuple[str, str]:
    """The labels say it. A record whose other fields disagree could flip an effect's sign."""
    shown = record.response_a_label, record.response_b_label
    a, _, b = (record.comparison or _V1_COMPARISON).partition("_vs_")
    orders = {"condition_a_first": (a, b), f"{a}_first": (a, b)}
    orders |= {"condition_b_first": (b, a), f"{b}_first": (b, a)}
    if a == b or orders.get(record.presentation_order) != shown:
        raise InputError(
            f"{record.place}: the labels show {shown[0]} as A and {shown[1]} as B, which does not "
            f"fit {record.presentation_order} in {a}_vs_{b}. Mend or delete the line."
        )
    return shown


def _judgment(
    record: OriginalJudgment, comparison: str, order: tuple[str, str], rubric: Rubric
) -> Judgment:
    if not record.parse_success:
        raise ValueError("The original study could not parse this reply.")
    choice = re.sub(r"response|answer|[\W_]", "", (record.preference or "").lower())
    if choice not in _PREFERENCES:
        raise ValueError(f"The preference {record.preference!r} is not A, B or tie.")
    sides: dict[Position, dict[str, Any]] = {
        "A": record.scores_response_a or {},
        "B": record.scores_response_b or {},
    }
    return Judgment(
        query_id=record.query_id,
        comparison=comparison,
        judge=record.judge_vendor,
        pass_number=record.pass_number,
        order=order,
        scores={
            side: {name: _score(given.get(name), name, rubric) for name in rubric.ids}
            for side, given in sides.items()
        },
        reasons={
            side: {name: str(given[name].get("reasoning") or "") for name in rubric.ids}
            for side, given in sides.items()
        },
        preference=_PREFERENCES[choice],
        preference_reason=record.preference_reasoning or "",
        model=record.judge_model,
        usage=_usage(record),
        timestamp=record.timestamp.isoformat(),
    )


def _score(entry: Any, dimension: str, rubric: Rubric) -> int:
    score = entry.get("score") if isinstance(entry, dict) else None
    whole = str(score).removesuffix(".0")
    if whole not in map(str, range(rubric.top_score + 1)):
        raise ValueError(f"{dimension} has no score from 0 to {rubric.top_score}.")
    return int(whole)


def _usage(record: OriginalJudgment) -> Usage:
    return Usage(input_tokens=record.input_tokens, output_tokens=record.output_tokens)


def _give_each_its_own_pass(judgments: list[Judgment]) -> None:
    """The original counts both orders under one pass number, where a pass here is one judgment."""
    taken: dict[tuple[str, str, str], set[int]] = defaultdict(set)
    seconds = []
    for judgment in judgments:
        passes = taken[judgment.key[:3]]
        if judgment.pass_number in passes:
            seconds.append(judgment)
        passes.add(judgment.pass_number)
    for judgment in seconds:
        passes = taken[judgment.key[:3]]
        judgment.pass_number = next(number for number in count(1) if number not in passes)
        passes.add(judgment.pass_number)
