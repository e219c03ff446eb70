"""Recognising a pack's ids and text, whatever the case, spacing or JSON escaping."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

RUN_OF_WORDS = 12
# Runs are looked up by this many leading tokens. It is also the shortest item matched whole.
_LEAD = 6

_UNICODE_ESCAPE = re.compile(r"\\+u([0-9a-fA-F]{4})")
_SPACE_ESCAPE = re.compile(r"\\+[nrtfb]")
_DASH = re.compile(r"[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]")
_TOKEN = re.compile(r"[^\W_]+")

_Tokens = tuple[str, ...]


def plain(text: str) -> str:
    """Text with JSON escapes of any depth undone, and case and dashes folded."""
    if "\\" in text:
        text = re.sub(r"\\{2,}", r"\\", text)
        text = _UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
        text = _SPACE_ESCAPE.sub(" ", text)
    return _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))).casefold()


def is_item(value: Any) -> bool:
    """An id alone is not enough: a server may put a `context_id` of its own on its data."""
    return isinstance(value, dict) and all(
        isinstance(value.get(key), str) for key in ("context_id", "text")
    )


def items_in(value: Any) -> Iterator[tuple[str, str]]:
    """The id and text of each guidance item inside a tool result."""
    if is_item(value):
        yield value["context_id"], value["text"]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            if isinstance(part, dict | list):
                yield from items_in(part)


class GuidanceIndex:
    def __init__(self, items: Iterable[tuple[str, str]]) -> None:
        self._items: set[tuple[str, str]] = set()
        self._ids: dict[str, str] = {}
        self._runs: dict[_Tokens, list[tuple[_Tokens, str]]] = defaultdict(list)
        self.learn(items)

    def learn(self, items: Iterable[tuple[str, str]]) -> None:
        """Add items, such as those of a server whose pack is not the study's."""
        for context_id, text in sorted(set(items) - self._items):
            self._items.add((context_id, text))
            if context_id.strip():
                self._ids[plain(context_id)] = context_id
            words = [_TOKEN.findall(word) for word in plain(text).split()]
            for start in range(max(len(words) - RUN_OF_WORDS, 0) + 1):
                run = tuple(token for word in words[start : start + RUN_OF_WORDS] for token in word)
                if len(run) >= _LEAD:
                    self._runs[run[:_LEAD]].append((run, context_id))

    def ids_in(self, text: str) -> list[str]:
        text = plain(text)
        return sorted(
            context_id
            for folded, context_id in self._ids.items()
            if folded in text and re.search(rf"(?<![^\W_]){re.escape(folded)}(?![^\W_])", text)
        )

    def quoted_in(self, text: str) -> list[str]:
        """The items of which the text holds 12 consecutive words."""
        tokens = tuple(_TOKEN.findall(plain(text)))
        return sorted(
            {
                context_id
                for start in range(len(tokens) - _LEAD + 1)
                for run, context_id in self._runs.get(tokens[start : start + _LEAD], ())
                if tokens[start : start + len(run)] == run
            }
        )
