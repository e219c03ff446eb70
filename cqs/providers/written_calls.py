"""Tool calls that a compatible server left in a reply's text, having no parser for the model."""

import json
import re

from cqs.providers.replies import read_json
from cqs.runs.turns import Reply, ToolRequest

_CALL = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.DOTALL)


def with_written_calls(reply: Reply, turn: int) -> Reply:
    """Otherwise the call would be stored, and judged, as the model's answer."""
    if reply.stop != "end" or not (written := _CALL.findall(reply.text)):
        return reply
    try:
        requests = [
            ToolRequest.model_validate({**read_json(call), "id": f"call_{turn}_{number}"})
            for number, call in enumerate(written)
        ]
    except (TypeError, ValueError):
        return reply.model_copy(update={"stop": "unknown", "raw_stop": "malformed_tool_arguments"})
    text = _CALL.sub("", reply.text).strip()
    calls = [
        {
            "id": request.id,
            "type": "function",
            "function": {"name": request.name, "arguments": json.dumps(request.arguments)},
        }
        for request in requests
    ]
    native = reply.native | {"content": text, "tool_calls": calls}
    update = {"text": text, "tool_requests": requests, "stop": "tool_use", "native": native}
    return reply.model_copy(update=update)
