"""A document as sections: by its markup in Markdown, by the look of its lines elsewhere."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt

from cqs.files.text import read_text
from cqs.rag.cleaning import clean_lines
from cqs.rag.corpus import MAX_TEXT_MB, is_pdf
from cqs.rag.pdf import read_pdf

MAX_HEADING_CHARS = 90
MAX_STACKED_HEADINGS = 3

_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_NUMBERING = re.compile(r"^(?:#+|\d{1,2}(?:\.\d{1,2})*\.?) ")
_CAPTION = re.compile(r"(?:Table|Figure|Source|Note|TIP)\b ?[\d:]")
_SENTENCE_END = re.compile(r"[.?!:][\"”’)]?\d{0,2}$")  # perhaps with a footnote's number
_LIST_ITEM = re.compile(r"[•▪*-] |\d{1,2}[.)] ")


@dataclass
class Section:
    path: list[str]  # its heading, after those above it
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return re.sub(r"\n{3,}", "\n\n", "\n".join(self.lines)).strip()


def read_sections(path: Path) -> list[Section]:
    text = read_pdf(path) if is_pdf(path) else read_text(path, MAX_TEXT_MB)
    split = _markdown_sections if path.suffix.lower() == ".md" else _plain_sections
    return [section for section in split(unicodedata.normalize("NFC", text)) if section.text]


def _markdown_sections(text: str) -> list[Section]:
    text = _FRONT_MATTER.sub("", text)
    lines = [line.rstrip() for line in text.split("\n")]
    tokens = MarkdownIt().disable("inline").parse("\n".join(lines))
    sections, above, start = [Section([])], dict[str, str](), 0
    for number, token in enumerate(tokens):
        if token.type != "heading_open" or token.level or not token.map:
            continue
        title = " ".join(tokens[number + 1].content.split())
        if len(title) > 2 * MAX_HEADING_CHARS:  # a paragraph with a rule typed right below it
            continue
        sections[-1].lines = lines[start : token.map[0]]
        above = {tag: name for tag, name in above.items() if tag < token.tag} | {token.tag: title}
        sections.append(Section([name for name in above.values() if name]))
        start = token.map[1]
    sections[-1].lines = lines[start:]
    return sections


@dataclass(frozen=True)
class _Line:
    text: str
    after_gap: bool
    underlined: bool


def _plain_sections(text: str) -> list[Section]:
    """Plain text has two levels: a heading in capitals, and the headings that follow it."""
    lines = _filled_lines(clean_lines(text))
    headings = _find_headings(lines)
    sections, chapter = [Section([])], list[str]()
    for number, line in enumerate(lines):
        current = sections[-1]
        if number not in headings:
            _append(current.lines, line)
            continue
        title = line.text.lstrip("# ")
        if current.path and not current.lines:
            sections[-1] = Section([*current.path, title])
        else:
            sections.append(Section([title] if title.isupper() else [*chapter, title]))
        if title.isupper():
            chapter = sections[-1].path
    return sections


def _filled_lines(lines: list[str]) -> list[_Line]:
    padded = ["", *lines, ""]
    return [
        _Line(line, after_gap=not before, underlined=bool(_UNDERLINE.fullmatch(after)))
        for before, line, after in zip(padded, padded[1:], padded[2:], strict=False)
        if line and not _UNDERLINE.fullmatch(line)
    ]


def _find_headings(lines: list[_Line]) -> set[int]:
    """A heading looks like one and leads to prose, which the cell of a table does not."""
    headings: set[int] = set()
    stacked = 0
    for number in reversed(range(len(lines) - 1)):
        line, following = lines[number], lines[number + 1]
        after_sentence = number == 0 or bool(_SENTENCE_END.search(lines[number - 1].text))
        leads_on = stacked < MAX_STACKED_HEADINGS if stacked else _opens_prose(following.text)
        is_marked = line.underlined and len(line.text) <= MAX_HEADING_CHARS
        if is_marked or (leads_on and _looks_like_heading(line, following, after_sentence)):
            headings.add(number)
            stacked += 1
        else:
            stacked = 0
    return headings


def _opens_prose(text: str) -> bool:
    words = text.split()
    starts_well = text.lstrip('"“‘•▪*- ')[:1].isupper()
    return starts_well and sum(word.islower() for word in words) >= min(3, len(words))


def _looks_like_heading(line: _Line, following: _Line, after_sentence: bool) -> bool:
    title = _NUMBERING.sub("", line.text)
    words = title.split()
    if not (
        3 <= len(title) <= MAX_HEADING_CHARS
        and (title[0].isupper() or (title[0].isdigit() and len(words) > 1))
        and (title[-1].isalnum() or title[-1] in "?)")
        and re.search(r"[^\W\d_]{3}", title)
        and not re.search(r"[=/]\S*[=/]|=|[a-z]{2}\. ", title)
        and not _CAPTION.match(title)
        and not _SENTENCE_END.search(title.rstrip("?"))
    ):
        return False
    stands_alone = line.after_gap and following.after_gap
    if not any(word.islower() and len(word) > 4 for word in words) and not words[-1].islower():
        return stands_alone or after_sentence or title.isupper()
    # In sentence case, only its shortness tells it from the first line of a paragraph.
    longest = 12 if title.endswith("?") else 7 if stands_alone else 4
    return after_sentence and len(words) <= longest


def _append(paragraphs: list[str], line: _Line) -> None:
    """Undo the wrapping of lines. Extraction also leaves gaps in the middle of sentences."""
    is_new = line.after_gap and paragraphs and _SENTENCE_END.search(paragraphs[-1][-8:])
    if not paragraphs or _LIST_ITEM.match(line.text):
        paragraphs.append(line.text)
    elif is_new:
        paragraphs += ["", line.text]
    else:
        paragraphs[-1] += f" {line.text}"
