"""Tool results made easy for a small model to read, alike for every tool and condition."""

import json
from typing import Any

# Bookkeeping of guidance items. The documents that they cite stay, under `sources`.
DROPPED_KEYS = ("provenance", "tags")
PASSAGE_LENGTH = 150  # characters from which a text is not shown twice
REPEATED = "(as above)"


class Results:
    """The tool results of one conversation, in order."""

    def __init__(self) -> None:
        self._passages: set[str] = set()

    def show(self, content: str) -> str:
        """A JSON object becomes lines of `key: value`. Any other text is unchanged."""
        try:
            value = json.loads(content, parse_float=str, parse_int=str, object_hook=_kept)
            return "\n".join(self._lines(value)) if value and isinstance(value, dict) else content
        except (ValueError, RecursionError):
            return content

    def _lines(self, mapping: dict[str, Any]) -> list[str]:
        lines = []
        # A small model answers from what it read last, so tables of figures go at the end.
        for key, value in sorted(mapping.items(), key=lambda item: _is_table(item[1])):
            if _is_table(value):
                value = [dict(zip(value[0], row, strict=True)) for row in value[1:]]
            if _is_records(value):
                lines += [f"{key}:", *(f"- {self._pairs(record)}" for record in value)]
            elif isinstance(value, dict) and any(map(_is_records, value.values())):
                lines += [f"{key}:", *(f" {line}" for line in self._lines(value))]
            else:
                lines.append(f"{key}: {self._inline(value)}")
        return lines

    def _pairs(self, mapping: dict[str, Any]) -> str:
        return "; ".join(f"{key}: {self._inline(value)}" for key, value in mapping.items())

    def _inline(self, value: Any) -> str:
        if isinstance(value, dict):
            return f"{{{self._pairs(value)}}}"
        if isinstance(value, list):
            return f"[{', '.join(map(self._inline, value))}]"
        if not isinstance(value, str):
            return json.dumps(value)
        if value in self._passages:
            return REPEATED
        if len(value) >= PASSAGE_LENGTH:
            self._passages.add(value)
        return value


def has_table(content: str) -> bool:
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict) and any(map(_is_table, value.values()))


def _kept(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if key not in DROPPED_KEYS}


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _is_table(value: Any) -> bool:
    """A header row of distinct names, and at least one row that fits it."""
    return (
        isinstance(value, list)
        and len(value) > 1
        and all(isinstance(row, list) and len(row) == len(value[0]) for row in value)
        and len({name for name in value[0] if isinstance(name, str)}) == len(value[0])
    )
