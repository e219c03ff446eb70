"""Finding the guidance in a tool's result, and telling it from the names of things."""

import re
from collections.abc import Iterator
from typing import Any

from cqs.files.json_input import as_text, json_escaped
from cqs.files.text import is_title_case
from cqs.runs.records import ToolCall
from cqs.study.defaults import DEFAULTS
from cqs.study.server import Server

# A key's last word says what it holds: a `table_note` is advice, and a `table_name` is not.
_WORD_START = r"(^|[\W_]|(?=[A-Z][a-z]))"
_CITING = r"(source|citation|provenance)s?([\W_]?(citation|document|section|url))?"
_NAMING = r"(label|title|concept|name|table|universe|head(er|ing)|column|variable|dataset)s?"
_CITING_KEY = re.compile(rf"{_WORD_START}(?i:{_CITING})$")
_NAMING_KEY = re.compile(rf"{_WORD_START}(?i:{_NAMING}|{_CITING})$")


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

    def walk(value: Any, is_inside: bool, is_named: bool) -> Iterator[str]:
        if isinstance(value, str) and is_inside and _may_be_advice(value, is_named):
            yield value
        elif isinstance(value, dict):
            known = ("context_id", "text") if is_item(value) else ()
            for name, part in value.items():
                if name not in known and not _CITING_KEY.search(name):
                    inside = is_inside or name.casefold() == key
                    yield from walk(part, inside, bool(_NAMING_KEY.search(name)))
        elif isinstance(value, list):
            for part in value:
                yield from walk(part, is_inside, is_named)

    for text in walk(call.result, is_guidance, False):
        if text != DEFAULTS["disclaimer"] and json_escaped(text) not in sent:
            yield text


def texts_in(value: Any, is_named: bool = False) -> Iterator[tuple[str, bool]]:
    """Each string of a result, and whether it may be a title or a label, which guidance quotes."""
    if isinstance(value, str):
        yield value, is_named and not _is_sentence(value)
    elif isinstance(value, dict):
        for key, part in value.items():
            yield key, True
            yield from texts_in(part, is_named or bool(_NAMING_KEY.search(key)))
    elif isinstance(value, list):
        for part in value:
            yield from texts_in(part, is_named)


def _may_be_advice(text: str, is_named: bool) -> bool:
    """Data can carry the same title, address or timestamp."""
    if text.isascii() and len(text.split()) < 2:
        return False
    return _is_sentence(text) or not (is_named or is_title_case(text))


def _is_sentence(text: str) -> bool:
    return text.rstrip().endswith((".", "!", "?"))
