"""The tools as a client sees them.

Every condition of a study reads the two data tools' descriptions. They say how to call the tool
and nothing else: no advice, and no word of the guidance tool.
"""

from collections.abc import Sequence
from typing import Any

from mcp.types import Tool, ToolAnnotations

from cqs.census.source import DEFAULT_PRODUCT, DEFAULT_YEAR

DATA_TOOL = "get_census_data"
EXPLORE_TOOL = "explore_variables"
GUIDANCE_TOOL = "get_methodology_guidance"
INSTRUCTIONS = "Figures and variable codes from the U.S. Census Bureau's American Community Survey."

_RELEASE = {
    "year": {
        "type": "integer",
        "default": DEFAULT_YEAR,
        "description": "Year of the release; for acs5, the last of its five years.",
    },
    "product": {
        "type": "string",
        "enum": ["acs5", "acs1"],
        "default": DEFAULT_PRODUCT,
        "description": "acs5 for 5-year estimates, acs1 for 1-year estimates.",
    },
}


def list_tools(topics: Sequence[str]) -> list[Tool]:
    data = _tool(
        DATA_TOOL,
        "Get American Community Survey (ACS) figures for the nation, or for states, counties, "
        "places or census tracts. Returns a header row and a row per area, with labels and names.",
        variables=_texts(
            "Variable codes from detailed (B, C), subject (S) or profile (DP) tables, such as "
            "B01003_001E. A code ends in E for an estimate and in M for its margin of error."
        ),
        state=_text('FIPS code, postal code or name; "*" for all. Leave out for the nation.'),
        county=_text('3-digit FIPS code within the state; "*" for all.'),
        place=_text('5-digit FIPS code within the state; "*" for all.'),
        tract=_text('6-digit code within the county; "*" for all.'),
        **_RELEASE,
    )
    guidance = _tool(
        GUIDANCE_TOOL,
        "Get expert guidance on using ACS data, with its sources, by topic. "
        f"Topics: {', '.join(topics)}. Common synonyms work too.",
        topics=_texts("The topics that the question raises, from the list in the description."),
        domain=_text("Only guidance from the pack with this id. Leave out for all guidance."),
    )
    explore = _tool(
        EXPLORE_TOOL,
        "Find ACS variable codes and tables by keywords, best match first.",
        concept=_text("A few words for what is measured, or a table code to list its variables."),
        **_RELEASE,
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
