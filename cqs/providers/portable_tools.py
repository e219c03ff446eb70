"""Tool names and schemas from any MCP server, in the part of JSON Schema that all vendors take.

Nothing is lost by loosening a schema: the server still validates each call against its own.
"""

import re
from typing import Any

from cqs.files.hashing import hash_json
from cqs.runs.turns import ToolSpec

Schema = dict[str, Any]

_PORTABLE_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")
_COMBINATORS = ("allOf", "anyOf", "oneOf")
_NOT_AT_THE_TOP = (*_COMBINATORS, "$ref", "$schema", "enum", "not")
_HOLD_SCHEMAS = (*_COMBINATORS, "additionalProperties", "items", "not", "prefixItems")
_HOLD_NAMED_SCHEMAS = ("$defs", "definitions", "patternProperties", "properties")


def declarations(tools: list[ToolSpec], schema_key: str) -> list[dict[str, Any]]:
    """Vendors differ only in the key under which they take the schema."""
    return [
        {
            "name": portable_name(tool.name),
            "description": tool.description,
            schema_key: portable_schema(tool.input_schema),
        }
        for tool in tools
    ]


def portable_name(name: str) -> str:
    """MCP allows dots and 128 characters. The hash keeps `a.b` apart from `a_b`."""
    if _PORTABLE_NAME.fullmatch(name):
        return name
    return f"_{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:54]}_{hash_json(name)[:8]}"


def portable_schema(schema: Schema) -> Schema:
    """One plain object at the top, with every property that any alternative allows."""
    properties, required = _gather(schema, schema, ())
    top = {key: value for key, value in schema.items() if key not in _NOT_AT_THE_TOP}
    top |= {"type": "object", "properties": properties}
    if required:
        top["required"] = list(dict.fromkeys(required))
    plain: Schema = _simplify(top)
    return plain


def _gather(schema: Any, root: Schema, followed: tuple[str, ...]) -> tuple[Schema, list[str]]:
    """The properties that an object may have, and those that it must."""
    if not isinstance(schema, dict):
        return {}, []
    properties, required = dict(schema.get("properties") or {}), list(schema.get("required") or [])
    parts = [(part, key == "allOf") for key in _COMBINATORS for part in schema.get(key, [])]
    if (reference := schema.get("$ref")) and reference not in followed:
        parts.append((_resolve(reference, root), True))
        followed = (*followed, reference)
    for part, always_applies in parts:
        more, also_required = _gather(part, root, followed)
        for name, shape in more.items():
            known = properties.get(name, shape)
            properties[name] = shape if known == shape else {"anyOf": [known, shape]}
        if always_applies:
            required += also_required
    return properties, required


def _resolve(reference: str, root: Schema) -> Any:
    target: Any = root
    for step in reference.split("/")[1:]:
        target = target.get(step) if isinstance(target, dict) else None
    return target


def _simplify(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_simplify(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    plain = dict(schema)
    for key, value in schema.items():
        if key in _HOLD_SCHEMAS:
            plain[key] = _simplify(value)
        elif key in _HOLD_NAMED_SCHEMAS and isinstance(value, dict):
            plain[key] = {name: _simplify(part) for name, part in value.items()}
    if "const" in plain:  # Gemini has no `const`
        plain["enum"] = [plain.pop("const")]
    if "$ref" in plain and len(plain) > 1:  # and allows nothing beside a `$ref`
        plain["anyOf"] = [{"$ref": plain.pop("$ref")}]
    kinds = plain.get("type")
    if "array" in (kinds if isinstance(kinds, list) else [kinds]):
        plain.setdefault("items", {})  # OpenAI refuses an array without it
    return plain
