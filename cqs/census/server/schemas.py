"""The tools as a client sees them. The guidance tool is described here, from its pack."""

from collections.abc import Sequence
from typing import Any

from mcp.types import Tool, ToolAnnotations

from cqs.census.data import load

DATA_TOOL = "get_census_data"
EXPLORE_TOOL = "explore_variables"
GUIDANCE_TOOL = "get_methodology_guidance"
INSTRUCTIONS = "Figures and variable codes from the U.S. Census Bureau's American Community Survey."


def list_tools(topics: Sequence[str]) -> list[Tool]:
    data, explore = (_tool(name, **load("tools")[name]) for name in (DATA_TOOL, EXPLORE_TOOL))
    guidance = _tool(
        GUIDANCE_TOOL,
        "Get expert guidance on using ACS data, with its sources, by topic. "
        f"Topics: {', '.join(topics)}. Common synonyms work too.",
        topics=_texts("The topics that the question raises, from the list in the description."),
        domain=_text("Only guidance from the pack with this id. Leave out for all guidance."),
    )
    return [data, guidance, explore]


def _tool(name: str, description: str, **properties: Any) -> Tool:
    """The first property is the required one."""
    schema = {"type": "object", "properties": properties, "required": [next(iter(properties))]}
    hints = ToolAnnotations(read_only_hint=True)
    return Tool(name=name, description=description, input_schema=schema, annotations=hints)


def _text(description: str) -> dict[str, Any]:
    return {"type": "string", "description": description}


def _texts(description: str) -> dict[str, Any]:
    return {"type": "array", "items": {"type": "string"}, "description": description}
