"""A document as sections, each under its heading."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from cqs.conditions.rag.cleaning import clean_lines
from cqs.conditions.rag.corpus import MAX_TEXT_MB, is_pdf
from cqs.conditions.rag.headings import (
    MAX_HEADING_CHARS,
    Line,
    ends_sentence,
    filled_lines,
    find_headings,
)
from cqs.conditions.rag.pdf import UnreadablePdf, pdf_text
from cqs.errors import InputError
from cqs.files.text import read_text

_FRONT_MATTER = re.compile(r"\A--- *\n\w+:.*?\n--- *\n", re.DOTALL)
_LIST_ITEM = re.compile(r"[•▪*-] |\d{1,2}[.)] ")


class DocumentSection(NamedTuple):
    path: list[str]  # its heading, after those above it
    text: str


def read_sections(path: Path) -> list[DocumentSection]:
    try:
        text = pdf_text(path) if is_pdf(path) else read_text(path, MAX_TEXT_MB)
    except UnreadablePdf as error:
        raise InputError(
            f"{path} cannot be read as a PDF ({error}). "
            "Replace it with a whole copy that has no password, or with its text as .txt."
        ) from None
    split = _markdown_sections if path.suffix.lower() == ".md" else _plain_sections
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return [section for section in split(text) if section.text]


def _markdown_sections(text: str) -> Iterator[DocumentSection]:
    lines = [line.rstrip() for line in _FRONT_MATTER.sub("", text).split("\n")]
    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    above: dict[str, str] = {}  # h1, h2 and so on, with their titles

    def section(body: list[str]) -> DocumentSection:
        path = [title for title in above.values() if title]
        return DocumentSection(path, re.sub(r"\n{3,}", "\n\n", "\n".join(body)).strip())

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


def _plain_sections(text: str) -> Iterator[DocumentSection]:
    """Plain text does not show levels, so a path is the headings that stand together."""
    lines = filled_lines(clean_lines(text))
    headings = find_headings(lines)
    path: list[str] = []
    body: list[Line] = []
    for number, line in enumerate(lines):
        if number not in headings:
            body.append(line)
            continue
        if body:
            yield DocumentSection(path, _unwrap(body))
            path, body = [], []
        title = line.text.lstrip("# ")
        if path and lines[number - 1].runs_on_into(line):
            path[-1] += f" {title}"
        else:
            path.append(title)
    yield DocumentSection(path, _unwrap(body))


def _unwrap(lines: list[Line]) -> str:
    """Join lines into paragraphs. Extraction also leaves gaps in the middle of sentences."""
    pieces: list[str] = []
    for line in lines:
        if _LIST_ITEM.match(line.text):
            pieces.append("\n")
        elif line.after_gap and pieces and ends_sentence(pieces[-1]):
            pieces.append("\n\n")
        else:
            pieces.append(" ")
        pieces.append(line.text)
    return "".join(pieces).strip()
