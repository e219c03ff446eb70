"""Closing the known roads by which a server's guidance could reach an unguided condition.

Only what is plainly guidance is removed. Pack text in any other place is left for the check
to halt on, because cutting it out could leave advice behind or take data along.
"""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from cqs.conditions.matching import is_item
from cqs.files.json_input import parse_json_at
from cqs.runs.turns import ToolSpec
from cqs.study.server import Server

_BUNDLE_KEYS = {"guidance", "related", "sources"}
_OBJECT_START = re.compile(r'\{\s*"')
_SENTENCE_END = re.compile(r"(?<=[.!?])(?=\s)|(?=\n)")


def sanitize(result: Any, strip_keys: Collection[str], guidance_tool: str) -> Any:
    """A tool result without the stripped keys, at any depth and under any name."""
    folded = {key.casefold() for key in strip_keys}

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
        return _without_sentences(text, [guidance_tool], keep_figures=True)

    return clean(result)


def neutral_tool(tool: ToolSpec, server: Server) -> ToolSpec:
    """A data tool that says nothing of guidance. Every condition gets this same one."""
    # Without its plural, the key also finds "pragmatic guidance".
    cues = [server.guidance_tool, server.guidance_key.removesuffix("s")]

    def clean(value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: clean(part, name) for name, part in value.items()}
        if isinstance(value, list):
            return [clean(part) for part in value]
        is_prose = isinstance(value, str) and key in ("description", "title")
        return _without_sentences(value, cues) if is_prose else value

    return ToolSpec.model_validate(clean(tool.model_dump()))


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


def _without_sentences(text: str, cues: list[str], *, keep_figures: bool = False) -> str:
    def has_cue(part: str) -> bool:
        return any(cue.casefold() in part.casefold() for cue in cues)

    if not has_cue(text):
        return text
    return "".join(
        part
        for part in _SENTENCE_END.split(text)
        if not has_cue(part) or (keep_figures and re.search(r"\b\d", part))
    ).strip()
