"""A corpus as chunks: one for each section, or several for a long one."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

from cqs.conditions.rag.corpus import corpus_files, require_text_within_limit
from cqs.conditions.rag.sections import read_sections
from cqs.errors import InputError
from cqs.files.text import MEGABYTE
from cqs.runs.records import Chunk

MAX_CHARS = 3000

# Where to cut, best first: between paragraphs, sentences, lines or words.
_BREAKS = [re.compile(p) for p in (r"\n\n", r"(?<=[.?!])\s(?=[A-Z•])", r"\n", r" ")]


def read_chunks(folder: Path) -> list[Chunk]:
    chunks: list[Chunk] = []
    characters = 0
    for source, path in corpus_files(folder).items():
        parts = [(s.path, part) for s in read_sections(path) for part in split_evenly(s.text)]
        characters += sum(len(text) for _, text in parts)
        require_text_within_limit(folder, characters / MEGABYTE)
        chunks += [
            Chunk(chunk_id=f"{source}#{number}", source=source, section_path=headings, text=text)
            for number, (headings, text) in enumerate(parts, start=1)
        ]
    if not chunks:
        raise InputError(f"corpus: the files in {folder} hold no text. Add the documents.")
    return chunks


def split_evenly(text: str) -> Iterator[str]:
    """Parts of about equal size, so that a section does not end in a scrap."""
    start = 0
    while (left := len(text) - start) > MAX_CHARS:
        length = _best_cut(text[start : start + MAX_CHARS], left // math.ceil(left / MAX_CHARS))
        if part := text[start : start + length].strip():
            yield part
        start += length
    yield text[start:].strip()


def _best_cut(text: str, ideal: int) -> int:
    for pattern in _BREAKS:
        if cuts := [found.end() for found in pattern.finditer(text, ideal * 2 // 3)]:
            return min(cuts, key=lambda cut: abs(cut - ideal))
    return ideal
