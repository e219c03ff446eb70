"""Tool calls as text, in the tags that most open-weights chat templates use."""

import json
import re

from pydantic import BaseModel, Field, JsonValue, ValidationError

from cqs.runs.turns import ToolRequest

OPEN, CLOSE = "<tool_call>", "</tool_call>"
_CALL = re.compile(f"{OPEN}(.*?)(?:{CLOSE}|$)", re.DOTALL)


class Call(BaseModel):
    name: str
    arguments: dict[str, JsonValue] = Field(default_factory=dict)


def write_call(call: Call) -> str:
    return f"{OPEN}{json.dumps(call.model_dump(), ensure_ascii=False)}{CLOSE}"


def ends_with_call(text: str) -> bool:
    """Whether the latest call is whole, but for its closing tag."""
    _, opened, call = text.rpartition(OPEN)
    return bool(opened) and _parse(call) is not None


def read_calls(text: str, id_prefix: str) -> tuple[str, list[ToolRequest]]:
    """Split a reply into its prose and its calls. A malformed call is not mended: it is prose."""
    calls: list[ToolRequest] = []

    def take(match: re.Match[str]) -> str:
        if (call := _parse(match[1])) is None:
            return match[0]
        calls.append(ToolRequest(id=f"{id_prefix}_{len(calls)}", **call.model_dump()))
        return ""

    return _CALL.sub(take, text).strip(), calls


def _parse(text: str) -> Call | None:
    try:
        return Call.model_validate_json(text)
    except ValidationError:
        return None
