"""Removing what a printed page leaves in its text: running heads, page numbers, split words."""

import re
import unicodedata
from collections import Counter

from cqs.conditions.rag.pdf import PAGE_BREAK

EDGE_LINES = 4
MIN_REPEATS = 3

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\u200b\ufeff\ue000-\uf8ff]")
_PRINTED_LINK = re.compile(r"\[(?:/|#|https?://)[^\[\] ]{0,300}\]")
_CONTENTS_ENTRY = re.compile(r"(?:[._] ?){6}\d+$")
_SPLIT_WORD = re.compile(r"\b([^\W\d_]+)[-\xad]\n{1,2}([a-z]+)")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")


def clean_lines(text: str) -> list[str]:
    """Stripped lines, with "" for a blank one."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _PRINTED_LINK.sub("", _INVISIBLE.sub("", text))
    pages = [
        [" ".join(line.split()) for line in page.split("\n")] for page in text.split(PAGE_BREAK)
    ]
    lines = [line for line in _without_running_heads(pages) if not _CONTENTS_ENTRY.search(line)]
    return _mend_split_words(re.sub(r"\n{3,}", "\n\n", "\n".join(lines))).split("\n")


def _without_running_heads(pages: list[list[str]]) -> list[str]:
    """Drop the lines that stand at the top or foot of many pages, but for their number."""
    edges = [_edges(page) for page in pages]
    repeats = Counter(shape for edge in edges for shape in set(edge.values()))
    enough = max(MIN_REPEATS, len(pages) / 4)
    return [
        line
        for page, edge in zip(pages, edges, strict=True)
        for number, line in enumerate(page)
        if number not in edge or repeats[edge[number]] < enough
    ]


def _edges(page: list[str]) -> dict[int, str]:
    """The first and last lines, by number, with their digits made alike. Sentences are spared."""
    filled = [number for number, line in enumerate(page) if line]
    outer = filled[:EDGE_LINES] + filled[-EDGE_LINES:]
    return {n: re.sub(r"\d+", "0", page[n]) for n in outer if not page[n].endswith(".")}


def _mend_split_words(text: str) -> str:
    """The rest of the document shows whether a hyphen at a line's end belongs to the word."""
    uses = Counter(_WORD.findall(_SPLIT_WORD.sub(" ", text).lower()))

    def mend(split: re.Match[str]) -> str:
        left, right = split[1].lower(), split[2]
        joined, hyphenated = uses[left + right], uses[f"{left}-{right}"]
        is_compound = hyphenated > joined or (not joined and uses[left] and uses[right])
        return f"{split[1]}-{right}" if is_compound else split[1] + right

    return _SPLIT_WORD.sub(mend, text).replace("\xad", "")
