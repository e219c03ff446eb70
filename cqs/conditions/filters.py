"""Closing the known roads by which a server's guidance could reach an unguided condition.

Only what is plainly guidance is removed. Pack text in any other place is left for the check
to halt on, because cutting it out could leave advice behind or take data along.
"""

import json
import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from cqs.conditions.guidance import is_item, texts_in
from cqs.files.json_input import as_text, parse_json_at
from cqs.files.text import name_pattern
from cqs.runs.turns import ToolSpec
from cqs.study.server import Server

_BUNDLE_KEYS = {"guidance", "related", "sources"}
_OBJECT_START = re.compile(r'\{\s*"')
ANY_STOP = re.compile(r"(?<=[.!?])(?=\s)|(?=\n)")
_SENTENCE_END = re.compile(
    rf"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bcf\.)(?<!\bvs\.)(?:{ANY_STOP.pattern})"
)


def sanitize(result: Any, strip_keys: Collection[str], guidance_tool: str) -> Any:
    """A tool result without the stripped keys, at any depth and under any name."""
    folded = {key.casefold() for key in strip_keys}
    names_tool = re.compile(name_pattern(guidance_tool), re.IGNORECASE)

    def clean(value: Any) -> Any:
        if isinstance(value, dict):
            return {
                key: clean(part)
                for key, part in value.items()
                if key.casefold() not in folded and not _is_guidance(part)
            }
        if isinstance(value, list):
            return [clean(part) for part in value if not _is_guidance(part)]
        return clean_text(value) if isinstance(value, str) else value

    def clean_text(text: str) -> str:
        """Text may hold the same JSON again, alone or among words such as "Error:"."""
        pieces, done = [], 0
        for start, end, embedded in _objects_in(text):
            cleaned = clean(embedded)
            is_whole = cleaned == embedded
            pieces.append(clean_prose(text[done:start]))
            pieces.append(text[start:end] if is_whole else json.dumps(cleaned, ensure_ascii=False))
            done = end
        return "".join([*pieces, clean_prose(text[done:])])

    def clean_prose(text: str) -> str:
        if guidance_tool.casefold() not in text.casefold():
            return text
        return _without_sentences(
            text, lambda s: names_tool.search(s) and not re.search(r"\b\d", s)
        )

    return clean(result)


def without_items(value: Any, ids: Collection[str]) -> Any:
    """A tool result without these items, wherever they stand, or what only they cite."""

    def is_kept(part: Any) -> bool:
        return not (is_item(part) and part["context_id"] in ids)

    if isinstance(value, list):
        return [without_items(part, ids) for part in value if is_kept(part)]
    if isinstance(value, str) and any(item in value for item in ids):  # the same JSON, as text
        for start, end, embedded in reversed(list(_objects_in(value))):
            if (rest := without_items([embedded], ids)) != [embedded]:
                value = value[:start] + "".join(map(as_text, rest)) + value[end:]
    if not isinstance(value, dict):
        return value
    kept = {key: without_items(part, ids) for key, part in value.items() if is_kept(part)}
    if kept != value and isinstance(kept.get("sources"), list):
        cited = " ".join(text for text, _ in texts_in(kept.get("guidance")))
        kept["sources"] = [s for s in kept["sources"] if all(v in cited for v in _values_of(s))]
    return kept


def _values_of(source: Any) -> list[str]:
    parts = source.values() if isinstance(source, dict) else [source]
    return [part for part in parts if isinstance(part, str)]


def neutral_tool(tool: ToolSpec, server: Server) -> ToolSpec:
    """A data tool that says nothing of guidance. Every condition gets this same one."""
    key = re.escape(server.guidance_key)
    singular = rf"{key.removesuffix('s')} (?:guidance|context|advice)"  # as in "pragmatic guidance"
    cue = re.compile(
        rf"{name_pattern(server.guidance_tool)}|\b(?:{key}|{singular})\b", re.IGNORECASE
    )
    return without_sentences(tool, cue.search)


def without_sentences(
    tool: ToolSpec, is_unwanted: Callable[[str], object], ends: re.Pattern[str] = _SENTENCE_END
) -> ToolSpec:
    def clean(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: clean(part, name) for name, part in value.items()}
        if isinstance(value, list):
            return [clean(part) for part in value]
        is_prose = isinstance(value, str) and key in ("description", "title")
        return _without_sentences(value, is_unwanted, ends) if is_prose else value

    return ToolSpec.model_validate(clean(tool.model_dump()))


def is_too_large(result: Any, server: Server, limit: int | None) -> bool:
    """Guidance is not counted, so that every condition is refused the same requests."""
    if limit is None or len(as_text(result)) <= limit:
        return False
    return len(as_text(sanitize(result, [server.guidance_key], server.guidance_tool))) > limit


def _objects_in(text: str) -> Iterator[tuple[int, int, Any]]:
    """The start, end and value of each outermost JSON object."""
    end = 0
    while opening := _OBJECT_START.search(text, end):
        try:
            value, end = parse_json_at(text, opening.start())
        except ValueError:
            end = opening.end()
        else:
            yield opening.start(), end, value


def _is_guidance(value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and all(_is_guidance(part) for part in value)
    is_bundle = isinstance(value, dict) and "guidance" in value and value.keys() <= _BUNDLE_KEYS
    return is_bundle or is_item(value)


def _without_sentences(
    text: str, is_unwanted: Callable[[str], object], ends: re.Pattern[str] = _SENTENCE_END
) -> str:
    kept = "".join(part for part in ends.split(text) if not is_unwanted(part))
    return text if kept == text else kept.strip()
