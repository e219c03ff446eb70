"""An answer's sentences and table cells, each with the headings that it stands under."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_MARKUP = re.compile(r"\*\*+|(?<![\d )])\*|\*(?![\d (])|[`\u00a0\u202f\u2009]|\\(?=[$%,;])")
_CELL, _LABEL = re.compile(r"[^|]+"), re.compile(r" *(?:[A-Za-z]|20\d\d\b)")
_SENTENCE = re.compile(r"(?:\b(?:St|vs|U\.S|e\.g)\.|[.!?](?! +[A-Z(\"“])|[^.!?])+.?")
_LEAD_IN = re.compile(r"(?:- )?\*\*[^*]+\*\*(?: \(.*\))?$|.*:\**$")


class Passage(NamedTuple):
    start: int
    text: str
    line: int
    title: str  # of its section or list
    heading: str  # of its column
    row: str  # the labels to its left, each after its own heading


def plain(text: str) -> str:
    """Emphasis becomes spaces, so that every offset holds."""
    return _MARKUP.sub(lambda mark: " " * len(mark[0]), text)


def passages(text: str) -> Iterator[Passage]:
    written, lines = text.split("\n"), plain(text).split("\n")
    headings: list[str] = []
    section, lead_in, offset = "", "", 0
    for index, line in enumerate(lines):
        if "|" not in line:
            headings = []
        elif "-" in line and not line.strip(" |:-"):
            headings = [cell.strip() for cell in _CELL.findall(lines[index - 1].strip())]
        # The first line is the title of the whole answer, which may go on to other areas.
        if line.startswith("#"):
            section, lead_in = line if index else "", ""
        elif _LEAD_IN.match(written[index].strip()):
            lead_in = line
        elif line.strip() and not re.match(r" *(?:[-*•+] |\d+[.)] |\|)", written[index]):
            lead_in = ""
        title, row = f"{section} {lead_in}", ""
        for column, part in enumerate((_CELL if headings else _SENTENCE).finditer(line)):
            heading = headings[column] if column < len(headings) else ""
            yield Passage(offset + part.start(), part[0], index, title, heading, row)
            if headings and (not column or "ract" in heading or _LABEL.match(part[0])):
                row += f"{heading} {part[0].strip()} | "
        offset += len(line) + 1
