"""A judge's reply: the schema asked for, and the strict reading that no bad reply passes."""

import json
import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, StrictInt, ValidationError

from cqs.files.validation import first_problem
from cqs.providers.calls.caller import PaidReply
from cqs.providers.calls.workers import AttemptFailed
from cqs.runs.records import Position, Preference
from cqs.study.rubric import Rubric

TRUNCATED = "truncated"
_PREFERENCES = {"a": "A", "b": "B", "tie": "tie"}
_CODE_FENCE = re.compile(r"\A\s*```(?:json)?|```\s*\Z", re.IGNORECASE)


class Mark(BaseModel):
    reason: str
    score: StrictInt


class Verdict(BaseModel):
    answer_a: dict[str, Mark]
    answer_b: dict[str, Mark]
    preference_reason: str
    # Vendors do not promise an enum's letter case.
    preference: Annotated[
        Preference, BeforeValidator(lambda p: _PREFERENCES.get(str(p).lower(), p))
    ]

    @property
    def marks(self) -> dict[Position, dict[str, Mark]]:
        return {"A": self.answer_a, "B": self.answer_b}


def verdict_schema(rubric: Rubric) -> dict[str, Any]:
    """Only what all three vendors accept. Each reason comes before the choice that it leads to."""
    score = {"type": "integer", "enum": list(range(rubric.top_score + 1))}
    marks = object_schema(
        {name: object_schema({"reason": {"type": "string"}, "score": score}) for name in rubric.ids}
    )
    return object_schema(
        {
            "answer_a": marks,
            "answer_b": marks,
            "preference_reason": {"type": "string"},
            "preference": {"type": "string", "enum": list(_PREFERENCES.values())},
        }
    )


def verdict_keys(rubric: Rubric) -> str:
    """The schema in words, for a vendor that ignores it."""
    return (
        f'Its keys are "answer_a", "answer_b", "preference_reason" and "preference" ("A", "B" or '
        f'"tie"). Under each answer the keys are {", ".join(rubric.ids)}, and each of those is an '
        f'object with a "reason" and a whole "score" from 0 to {rubric.top_score}.'
    )


def read_verdict(paid: PaidReply, rubric: Rubric, any_ending: bool = False) -> Verdict:
    """With `any_ending`, a stop reason that nobody knows is passed over if the verdict is whole."""
    reply = paid.reply
    stopped = f"the judge stopped with '{reply.raw_stop}'"
    if reply.stop == "max_tokens":
        advice = "Raise this judge's `max_tokens` in the study file."
        raise AttemptFailed(TRUNCATED, f"{stopped}, so its verdict is cut off. {advice}", paid)
    if reply.stop != "end" and not (any_ending and reply.stop == "unknown"):
        raise AttemptFailed("refused" if reply.stop == "refusal" else "unfinished", stopped, paid)
    try:
        verdict = Verdict.model_validate_json(_strict_json(_CODE_FENCE.sub("", reply.text)))
    except ValidationError as error:
        if reply.stop != "end":
            raise AttemptFailed("unfinished", stopped, paid) from None
        raise AttemptFailed("malformed", first_problem(error), paid) from None
    for position, marks in verdict.marks.items():
        if marks.keys() != set(rubric.ids):
            detail = f"answer {position} is scored on {list(marks)}, not on {rubric.ids}"
            raise AttemptFailed("malformed", detail, paid)
        for name, mark in marks.items():
            if not 0 <= mark.score <= rubric.top_score:
                detail = f"answer {position} got {mark.score} on {name}"
                raise AttemptFailed("out_of_range", detail, paid)
    return verdict


def _strict_json(text: str) -> str:
    """Escapes the raw line breaks and tabs that some servers leave inside a string."""
    try:
        return json.dumps(json.loads(text, strict=False))
    except (ValueError, RecursionError):
        return text


def object_schema(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
