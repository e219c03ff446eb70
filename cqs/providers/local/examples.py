"""Worked examples of tool use, without which a model not trained on tools calls none."""

import functools
import json
from pathlib import Path

import yaml
from pydantic import BaseModel, JsonValue, TypeAdapter

from cqs.providers.local.toolcalls import Call
from cqs.runs.turns import Reply, ToolReply, ToolRequest, ToolSpec, ToolTurn, Turn, Usage, UserTurn


class Step(Call):
    result: JsonValue


class Example(BaseModel):
    question: str
    steps: list[Step]  # the answer rests on the last one
    answer: str


def example_turns(tools: list[ToolSpec]) -> list[Turn]:
    """The examples that these tools can answer, without the steps of any other tool."""
    offered = {tool.name for tool in tools}
    turns: list[Turn] = []
    for example in _examples():
        if example.steps[-1].name not in offered:
            continue
        turns.append(UserTurn(text=example.question))
        for step in example.steps:
            if step.name in offered:
                call = ToolRequest(id="example", name=step.name, arguments=step.arguments)
                result = ToolReply(request=call, content=json.dumps(step.result))
                turns += [_reply("", [call]), ToolTurn(replies=[result])]
        turns.append(_reply(example.answer, []))
    return turns


@functools.cache
def _examples() -> list[Example]:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return TypeAdapter(list[Example]).validate_python(yaml.safe_load(text))


def _reply(text: str, calls: list[ToolRequest]) -> Reply:
    return Reply(text=text, tool_requests=calls, stop="end", raw_stop="", usage=Usage(), model="")
