"""The rules that make a `Reply` mean the same for every vendor."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import from_json

from cqs.runs.turns import Reply, StopReason, ToolRequest, Usage


class RawCall(NamedTuple):
    id: str
    name: str
    arguments: Any  # an object, or JSON text that should hold one


def read_json(text: str | bytes) -> Any:
    """Refuses NaN and half characters, which could not be stored."""
    return from_json(text, allow_inf_nan=False)


def lenient_json(content: bytes) -> Any:
    """What is not JSON stays text."""
    try:
        return json.loads(content)
    except ValueError:
        return content.decode(errors="replace")


def reported_usage(
    input_tokens: int | None, output_tokens: int | None, read: int | None, written: int | None = 0
) -> Usage:
    """Half a report is no report: all 0 is charged at the most that the call could cost."""
    if input_tokens is None or output_tokens is None:
        return Usage()
    return Usage(
        input_tokens=input_tokens,
        output_tokens=output_tokens,
        cache_read_tokens=read or 0,
        cache_write_tokens=written or 0,
    )


def make_reply(
    stops: Mapping[str, StopReason],
    *,
    text: str,
    calls: Sequence[RawCall],
    raw_stop: str,
    refused_for: str | None = None,
    usage: Usage,
    model: str,
    native: Any,
) -> Reply:
    """Only a finished turn whose calls are all readable asks for tools."""
    stop = stops.get(raw_stop) or stops.get(raw_stop.lower(), "unknown")
    requests: list[ToolRequest] = []
    if stop in ("end", "tool_use") and calls:
        try:
            requests, stop = [_tool_request(call) for call in calls], "tool_use"
        except ValueError:
            stop, raw_stop = "unknown", "malformed_tool_arguments"
    elif stop == "tool_use":
        stop = "unknown"
    elif stop == "refusal" and (reason := refused_for or raw_stop) != "refusal":
        raw_stop = f"refusal: {reason}"
    return Reply(
        text=text,
        tool_requests=requests,
        stop=stop,
        raw_stop=raw_stop,
        usage=usage,
        model=model,
        native=native,
    )


def _tool_request(call: RawCall) -> ToolRequest:
    arguments = call.arguments or {}
    if isinstance(arguments, str):
        arguments = read_json(arguments)
    return ToolRequest(id=call.id, name=call.name, arguments=arguments)
