"""Calling a provider from a plain test."""

import asyncio
from contextlib import aclosing

from cqs.providers import open_provider
from cqs.runs.turns import Request, ToolReply, ToolSpec, ToolTurn, UserTurn
from cqs.study.models import ModelSpec

MODELS = {
    "anthropic": "claude-opus-5-5",
    "openai": "gpt-5.2-2025-12-11",
    "google": "gemini-3.1-pro-preview",
    "openai-compatible": "qwen3:8b",
}
ALL = list(MODELS)
HOSTED = ALL[:3]

TOOL = ToolSpec(
    name="get_census_data",
    description="Fetch figures.",
    input_schema={
        "type": "object",
        "properties": {"state": {"type": "string"}, "year": {"type": "integer", "default": 2024}},
        "required": ["state"],
    },
)
SCHEMA = {
    "type": "object",
    "properties": {"reason": {"type": "string"}, "D1": {"type": "integer", "enum": [0, 1, 2]}},
    "required": ["reason", "D1"],
    "additionalProperties": False,
}


def spec_of(vendors, vendor, **settings):
    if vendor == "openai-compatible":
        settings.setdefault("base_url", vendors.compatible_url)
    return ModelSpec(vendor=vendor, **{"model": MODELS[vendor], **settings})


def ask(text="How many people?", then=(), **fields):
    fields = {"system": "Be exact.", "max_tokens": 500, **fields}
    return Request(turns=[UserTurn(text=text), *then], **fields)


def answer_tools(reply):
    return ToolTurn(replies=[ToolReply(request=call, content="42") for call in reply.tool_requests])


def call(spec, method, *arguments):
    """With a provider of its own, as after a restart."""

    async def once():
        async with aclosing(open_provider(spec)) as provider:
            return await getattr(provider, method)(*arguments)

    return asyncio.run(once())
