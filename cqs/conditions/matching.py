"""Recognising guidance by its ids and text, whatever the case, spacing or JSON escaping."""

import re
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from cqs.files.text import is_title_case, is_unmistakable

RUN_OF_WORDS = 12
# Runs are looked up by this many leading tokens. It is also the shortest text matched whole.
_LEAD = 6

_UNICODE_ESCAPE = re.compile(r"\\+u([0-9a-fA-F]{4})")
_SPACE_ESCAPE = re.compile(r"\\+[nrtfb]")
_DASH = re.compile(r"[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]")
_QUOTE = r"""\\?["']"""
_TOKEN = re.compile(r"[^\W_]+")
_QUOTATION = re.compile(r'(?<=\s)["“]([^"”]+)["”]')

_Tokens = tuple[str, ...]


@lru_cache(maxsize=16)
def plain(text: str) -> str:
    """Text with JSON escapes of any depth undone, and case and dashes folded."""
    if "\\" in text:
        text = re.sub(r"\\{2,}", r"\\", text)
        text = _UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
        text = _SPACE_ESCAPE.sub(" ", text)
    return _DASH.sub("-", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))).casefold()


class GuidanceIndex:
    def __init__(self, items: Iterable[tuple[str, str]] = ()) -> None:
        self._texts: dict[str, set[str]] = defaultdict(set)  # by id, or by the text's opening
        self._ids: dict[str, str] = {}
        self._runs: dict[_Tokens, list[tuple[_Tokens, str]]] = defaultdict(list)
        # Prompts, tools and earlier turns come again with every request.
        self._runs_in = lru_cache(maxsize=64)(self._find_runs)
        self.learn(items)

    def learn(self, items: Iterable[tuple[str, str]]) -> bool:
        """Add ids, which may be empty, with their texts. False if none could be recognised."""
        is_recognisable = False
        for context_id, text in items:
            name = context_id.strip() or f"“{textwrap.shorten(text[:200], 50, placeholder='…')}”"
            if context_id.strip():
                self._ids[plain(context_id)] = context_id
            is_recognisable |= bool(context_id.strip()) or len(_TOKEN.findall(text)) >= _LEAD
            if text not in self._texts[name]:
                self._texts[name].add(text)
                self._runs_in.cache_clear()
                for run in _own_runs(text):
                    self._runs[run[:_LEAD]].append((run, name))
        return is_recognisable

    def has_id(self, context_id: str) -> bool:
        return plain(context_id) in self._ids

    def ids_in(self, text: str) -> list[str]:
        text = plain(text)
        return sorted(
            context_id
            for folded, context_id in self._ids.items()
            if folded in text and _as_an_id(folded).search(text)
        )

    def quoted_in(self, text: str, but: Container[_Tokens] = ()) -> list[str]:
        """The items of which the text holds 12 consecutive words, other than those runs."""
        return sorted({name for run, name in self._runs_in(text) if run not in but})

    def _find_runs(self, text: str) -> list[tuple[_Tokens, str]]:
        tokens = tuple(_TOKEN.findall(plain(text)))
        return [
            (run, name)
            for start in range(len(tokens) - _LEAD + 1)
            for run, name in self._runs.get(tokens[start : start + _LEAD], ())
            if tokens[start : start + len(run)] == run
        ]

    def titles_in(self, name: str) -> set[_Tokens]:
        """The item's runs that it writes as a title."""
        stretches = (
            " ".join(words[start : start + RUN_OF_WORDS])
            for words in map(str.split, self._texts[name])
            for start in range(len(words) - RUN_OF_WORDS + 1)
        )
        return {run for text in filter(is_title_case, stretches) for run in runs_of(text)}

    def is_whole_in(self, name: str, text: str) -> bool:
        return any(_words(own) in _words(text) for own in self._texts[name])


@lru_cache(maxsize=4096)
def _as_an_id(word: str) -> re.Pattern[str]:
    if not is_unmistakable(word):
        return re.compile(rf"context_id{_QUOTE}\s*:\s*{_QUOTE}{re.escape(word)}{_QUOTE}")
    # With the look-behind last, since a pattern that opens with plain text is far quicker.
    return re.compile(rf"{re.escape(word)}(?![^\W_])(?<![^\W_]{re.escape(word)})")


def _words(text: str) -> str:
    return " ".join(_TOKEN.findall(plain(text)))


@lru_cache(maxsize=512)  # an attribution makes an index for each half of the items
def _own_runs(text: str) -> frozenset[_Tokens]:
    """What an item puts in quotation marks, such as a table's title, is not its own.

    A whole sentence is, since advice may give the very words to say.
    """
    names = (w for w in _QUOTATION.findall(text) if not w.endswith(".") or is_title_case(w))
    quoted = {run for words in names for run in runs_of(words)}
    return frozenset(runs_of(text)) - quoted


def runs_of(text: str) -> Iterator[_Tokens]:
    words = [_TOKEN.findall(word) for word in plain(text).split()]
    for start in range(max(len(words) - RUN_OF_WORDS, 0) + 1):
        run = tuple(token for word in words[start : start + RUN_OF_WORDS] for token in word)
        if len(run) >= _LEAD:
            yield run
