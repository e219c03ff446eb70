"""Finding the guidance in a tool's result, and telling it from the names of things."""

import re
from collections.abc import Iterator
from typing import Any

from cqs.files.json_input import as_text
from cqs.runs.records import ToolCall
from cqs.study.defaults import DEFAULTS
from cqs.study.server import Server

# Under such a key stand titles, which guidance may quote and data may carry.
_NAMING = r"label|title|concept|name|table|universe|head(er|ing)|column|dataset|source"
_NAMING_KEY = re.compile(_NAMING, re.IGNORECASE)
# A key's last word says what it holds: a `table_note` is advice, and a `source_url` is not.
_ENDS_IN_A_NAME = re.compile(
    rf"(^|[\W_]|(?=[A-Z][a-z]))(?i:({_NAMING})s?([\W_]?(citation|document|section|url))?)$"
)


def is_item(value: Any) -> bool:
    """An id alone is not enough: a server may put a `context_id` of its own on its data."""
    return isinstance(value, dict) and all(
        isinstance(value.get(key), str) for key in ("context_id", "text")
    )


def sent_items(value: Any) -> Iterator[dict[str, Any]]:
    """Each guidance item inside a tool result."""
    if is_item(value):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from sent_items(part)


def items_in(value: Any) -> Iterator[tuple[str, str]]:
    return ((item["context_id"], item["text"]) for item in sent_items(value))


def advice_in(call: ToolCall, server: Server) -> Iterator[str]:
    """Each text with no id that the guidance tool or key returned, and the model did not send."""
    is_guidance = call.tool_name == server.guidance_tool and not call.is_error
    key, sent = server.guidance_key.casefold(), as_text(call.arguments)

    def walk(value: Any, is_inside: bool) -> Iterator[str]:
        if isinstance(value, str) and is_inside and as_text([value])[2:-2] not in sent:
            yield value
        elif isinstance(value, dict) and not is_item(value):
            for name, part in value.items():
                if not (is_inside and isinstance(part, str) and _ENDS_IN_A_NAME.search(name)):
                    yield from walk(
                        part, name != "sources" and (is_inside or name.casefold() == key)
                    )
        elif isinstance(value, list):
            for part in value:
                yield from walk(part, is_inside)

    return (text for text in walk(call.result, is_guidance) if text != DEFAULTS["disclaimer"])


def texts_in(value: Any, is_name: bool = False) -> Iterator[tuple[str, bool]]:
    """Each string of a result, and whether it stands where a title or a label would."""
    if isinstance(value, str):
        yield value, is_name
    elif isinstance(value, dict):
        for key, part in value.items():
            yield key, True
            yield from texts_in(part, is_name or bool(_NAMING_KEY.search(key)))
    elif isinstance(value, list):
        for part in value:
            yield from texts_in(part, is_name)
