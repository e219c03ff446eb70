"""Taking lines out of Markdown without leaving a heading, a column or a gap that shows it."""

import re
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from cqs.blinding.cues import MARK
from cqs.blinding.sentences import mend

_PREFIX = re.compile(r"^[ \t>]*(?:(?:[-*+•]|\d{1,3}[.)]|#{1,6}) +)?")
_HEADING = re.compile(r"(#{1,6}) |(\*\*)[^*]{1,80}\*\*:?$")
_ITEM = re.compile(r" *(?:[-*+•] |\d{1,3}[.)] |[|>]|```)")
_HAS_FIGURE = re.compile(r"\d(?![.)] )")
_NUMBERED = re.compile(r"( *)(\d{1,3})(?=[.)] )")
_RULE = re.compile(r"[\s|:*_-]*")
_BOLD_LEVEL, _LEAD_IN_LEVEL = 7, 8


@dataclass
class _Line:
    text: str
    is_gone: bool = False

    @property
    def is_blank(self) -> bool:
        return not self.is_gone and bool(_RULE.fullmatch(self.text))


def without_marks(marked: list[str]) -> list[str]:
    lines = [_Line(text) for text in marked]
    start, in_code = 0, False
    while start < len(lines):
        end = start + 1
        line = lines[start]
        if line.text.lstrip().startswith("```"):
            in_code = not in_code
        if _is_row(line) and not in_code:
            while end < len(lines) and _is_row(lines[end]):
                end += 1
            _mend_table(lines[start:end])
        elif MARK in line.text:
            _mend_line(line)
        start = end
    _drop_empty_fences(lines)
    _drop_orphans(lines)
    _renumber(lines)
    return _close_gaps(lines)


def _is_row(line: _Line) -> bool:
    return line.text.lstrip().startswith("|")


def _mend_line(line: _Line) -> None:
    prose = _PREFIX.sub("", line.text)
    prefix, body = line.text.removesuffix(prose), mend(prose.rstrip())
    if body:
        line.text = prefix + body + "\r" * line.text.endswith("\r")
    line.is_gone = not body


def _mend_table(lines: list[_Line]) -> None:
    if not any(MARK in line.text for line in lines):
        return
    rows = [line.text.strip().strip("|").split("|") for line in lines]
    mended = [[f" {mend(c.strip())} " if MARK in c else c for c in row] for row in rows]
    body = range(2 if len(lines) > 2 and lines[1].is_blank else 0, len(lines))
    emptied = {i for r in body for i, c in enumerate(rows[r]) if MARK in c}
    emptied -= {i for r in body for i, c in enumerate(mended[r]) if any(map(str.isalnum, c))}
    for line, row, cells in zip(lines, rows, mended, strict=True):
        kept = [cell for index, cell in enumerate(cells) if index not in emptied]
        filled = [cell for cell in kept if cell.strip()]
        is_bare_label = len(filled) < min(2, len(kept)) and not re.search(r"\d", "".join(filled))
        if not kept or (row != cells and is_bare_label and line is not lines[0]):
            line.is_gone = True
        elif row != kept:
            line.text = f"|{'|'.join(kept)}|"
    if all(lines[index].is_gone for index in body):
        for line in lines:
            line.is_gone = True


def _drop_empty_fences(lines: list[_Line]) -> None:
    fences = [index for index, line in enumerate(lines) if line.text.lstrip().startswith("```")]
    for start, end in zip(fences[::2], fences[1::2], strict=False):
        if end > start + 1 and all(line.is_gone for line in lines[start + 1 : end]):
            lines[start].is_gone = lines[end].is_gone = True


def _drop_orphans(lines: list[_Line]) -> None:
    """A heading, or a line that ends in a colon, goes when all that stood under it has gone."""
    filled = [line for line in lines if not line.is_blank]
    for index in reversed(range(len(filled))):
        line = filled[index]
        if line.is_gone or not (level := _level(line.text)):
            continue
        under = takewhile(
            partial(_is_under, level), (filled[i] for i in range(index + 1, len(filled)))
        )
        first = next(under, None)
        if first and first.is_gone and all(other.is_gone for other in under):
            line.is_gone = not _HAS_FIGURE.search(line.text)


def _level(text: str) -> int | None:
    text = text.strip()
    if heading := _HEADING.match(text):
        return len(heading[1]) if heading[1] else _BOLD_LEVEL
    return _LEAD_IN_LEVEL if text.rstrip("*").endswith(":") else None


def _is_under(level: int, line: _Line) -> bool:
    if level == _LEAD_IN_LEVEL:
        return bool(_ITEM.match(line.text))
    return line.is_gone or (_level(line.text) or _LEAD_IN_LEVEL) > level


def _renumber(lines: list[_Line]) -> None:
    dropped: dict[str, int] = {}  # by indent
    for line in lines:
        if not (item := _NUMBERED.match(line.text)):
            continue
        indent, number = item[1], int(item[2])
        if number <= 1:
            dropped[indent] = 0
        if line.is_gone:
            dropped[indent] = dropped.get(indent, 0) + 1
        elif 0 < dropped.get(indent, 0) < number:
            line.text = f"{indent}{number - dropped[indent]}{line.text[item.end() :]}"


def _close_gaps(lines: list[_Line]) -> list[str]:
    """Where lines went, the blank lines and rules on one side of them go too."""
    kept: list[_Line] = []
    after_gap = False
    for line in lines:
        if line.is_gone:
            after_gap = True
        elif not (after_gap and line.is_blank and _repeats(line, kept)):
            kept.append(line)
            after_gap = after_gap and line.is_blank
    while after_gap and kept and kept[-1].is_blank:
        kept.pop()
    return [line.text for line in kept]


def _repeats(blank: _Line, kept: list[_Line]) -> bool:
    recent = [line.text.strip() for line in kept[-2 if blank.text.strip() else -1 :]]
    return not kept or blank.text.strip() in recent
