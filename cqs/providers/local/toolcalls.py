"""Tool calls as text, in the tags that most open-weights chat templates use."""

import json
import re

from pydantic import BaseModel, Field, JsonValue, ValidationError

from cqs.providers.base import ToolRequest

OPEN, CLOSE = "<tool_call>", "</tool_call>"
_CALL = re.compile(f"{OPEN}(.*?)(?:{CLOSE}|$)", re.DOTALL)


class Call(BaseModel):
    name: str
    arguments: dict[str, JsonValue] = Field(default_factory=dict)


def write_call(call: Call) -> str:
    return f"{OPEN}{json.dumps(call.model_dump(), ensure_ascii=False)}{CLOSE}"


def read_calls(text: str, id_prefix: str) -> tuple[str, list[ToolRequest]]:
    """Split a reply into its prose and its calls. A malformed call is not mended: it is prose."""
    calls: list[ToolRequest] = []

    def take(match: re.Match[str]) -> str:
        try:
            call = Call.model_validate_json(match[1])
        except ValidationError:
            return match[0]
        calls.append(ToolRequest(id=f"{id_prefix}_{len(calls)}", **call.model_dump()))
        return ""

    return _CALL.sub(take, text).strip(), calls
