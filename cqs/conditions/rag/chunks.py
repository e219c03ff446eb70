"""A corpus as chunks: one for each section, or several for a long one."""

import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from cqs.conditions.rag import corpus
from cqs.conditions.rag.plain_text import MAX_HEADING_CHARS, plain_sections
from cqs.errors import InputError
from cqs.files.text import MEGABYTE, read_text
from cqs.runs.records import Chunk

MAX_CHARS = 3000

_FRONT_MATTER = re.compile(r"\A--- *\n\w+:.*?\n--- *\n", re.DOTALL)
# Where to cut, best first: between paragraphs, sentences, lines or words.
_BREAKS = [re.compile(p) for p in (r"\n\n", r"(?<=[.?!])\s(?=[A-Z•])", r"\n", r" ")]


def read_chunks(folder: Path) -> list[Chunk]:
    chunks: list[Chunk] = []
    characters = 0
    for source, path in corpus.corpus_files(folder).items():
        parts = [(above, part) for above, text in _sections(path) for part in split_evenly(text)]
        characters += sum(len(text) for _, text in parts)
        corpus.require_text_within_limit(folder, characters / MEGABYTE)
        chunks += [
            Chunk(chunk_id=f"{source}#{number}", source=source, section_path=headings, text=text)
            for number, (headings, text) in enumerate(parts, start=1)
        ]
    if not chunks:
        raise InputError(f"corpus: the files in {folder} hold no text. Add the documents.")
    return chunks


def _sections(path: Path) -> list[tuple[list[str], str]]:
    """Each section's heading, after those above it, and its text."""
    try:
        text = corpus.pdf_text(path) if corpus.is_pdf(path) else read_text(path, corpus.MAX_TEXT_MB)
    except corpus.UnreadablePdf as error:
        raise InputError(
            f"{path} cannot be read as a PDF ({error}). "
            "Replace it with a whole copy that has no password, or with its text as .txt."
        ) from None
    split = _markdown_sections if path.suffix.lower() == ".md" else plain_sections
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return [(headings, body) for headings, body in split(text) if body]


def _markdown_sections(text: str) -> Iterator[tuple[list[str], str]]:
    lines = [line.rstrip() for line in _FRONT_MATTER.sub("", text).split("\n")]
    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    above: dict[str, str] = {}  # h1, h2 and so on, with their titles

    def section(body: list[str]) -> tuple[list[str], str]:
        path = [title for title in above.values() if title]
        return path, re.sub(r"\n{3,}", "\n\n", "\n".join(body)).strip()

    start = 0
    for number, token in enumerate(tokens):
        if token.type != "heading_open" or token.level or not token.map:
            continue
        title = " ".join(tokens[number + 1].content.split())
        if len(title) > 2 * MAX_HEADING_CHARS:  # a paragraph with a rule typed right below it
            continue
        yield section(lines[start : token.map[0]])
        above = {tag: name for tag, name in above.items() if tag < token.tag} | {token.tag: title}
        start = token.map[1]
    yield section(lines[start:])


def split_evenly(text: str) -> Iterator[str]:
    """Parts of about equal size, so that a section does not end in a very short one."""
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
