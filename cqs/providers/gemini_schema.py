"""A JSON Schema as Gemini's older `responseSchema`, the only form that its batches obey."""

from typing import Any

_KEPT = ("type", "description", "required", "minimum", "maximum", "minItems", "maxItems")


def response_schema(schema: dict[str, Any]) -> dict[str, Any]:
    converted = {key: schema[key] for key in _KEPT if key in schema}
    if choices := schema.get("enum"):
        if schema["type"] == "string":
            converted["enum"] = choices
        else:  # its enums hold only strings
            converted |= {"minimum": min(choices), "maximum": max(choices)}
    if properties := schema.get("properties"):
        converted["properties"] = {name: response_schema(part) for name, part in properties.items()}
        # Or the keys come in alphabetical order, and a choice may precede its reason.
        converted["propertyOrdering"] = list(properties)
    if "items" in schema:
        converted["items"] = response_schema(schema["items"])
    return converted
