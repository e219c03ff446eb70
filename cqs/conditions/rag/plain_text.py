"""Plain or extracted text as sections. It has no markup, so headings are told by their look."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from cqs.conditions.rag.corpus import PAGE_BREAK

EDGE_LINES = 4
MIN_REPEATS = 3
MAX_HEADING_CHARS = 90
MAX_STACKED = 4
LABEL_REPEATS = 8  # a line that recurs so often is a label, such as "Compare", and names nothing

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\u200b\ufeff\ue000-\uf8ff]")
_PRINTED_LINK = re.compile(r"\[(?:/|#|https?://)[^\[\] ]{0,300}\]")
_CONTENTS_ENTRY = re.compile(r"(?:[._] ?){6}\d+$")
_SPLIT_WORD = re.compile(r"\b([^\W\d_]+)[-\xad]\n{1,2}([a-z]+)")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_LIST_ITEM = re.compile(r"[•▪*-] |\d{1,2}[.)] ")
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_NUMBERING = re.compile(r"^(?:#+|\d{1,2}\.|\d{1,2}(?:\.\d{1,2})+\.?) ")
_NUMBERED_PART = re.compile(
    r"\d{1,2}\. [A-Z]{3}[^a-z]*|(?:Chapter|Appendix|Case Study) #?\w{1,2}[.:] [A-Z].*"
)
_TABLE_CAPTION = re.compile(r"Table [\w.-]{1,5}[.:] ")
_TITLE = re.compile(r"(?=.*[^\W\d_]{3})\w.*[\w?)]")
_SENTENCE_END = re.compile(r"(?:[.?!:][\"”’)]?|[^\d]\.\d{1,2})$")  # or a footnote's number
_NOT_A_HEADING = re.compile(
    r"""
    ^(?:Table|Figure|Source|Note|TIP)\ ?[\d:]  # a caption
    | ^\d{1,3}\ .*,                            # a footnote
    | [=*×<>] | /\S*/                          # a formula or an address
    | [a-z]{2}\.(?:\ |\d+$)                    # the end of a sentence
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    text: str
    after_gap: bool
    underlined: bool

    def runs_on_into(self, following: "Line") -> bool:
        """Whether the two are one heading that was too long for a line."""
        in_capitals = self.text.isupper() and following.text.isupper()
        is_unfinished = in_capitals or self.text.split()[-1].islower()
        return is_unfinished and not (following.after_gap or self.underlined)


def plain_sections(text: str) -> Iterator[tuple[list[str], str]]:
    """Plain text does not show levels, so a path is the headings that stand together."""
    lines = _filled_lines(_clean_lines(text))
    headings = _find_headings(lines)
    path: list[str] = []
    body: list[Line] = []
    for number, line in enumerate(lines):
        if number not in headings:
            body.append(line)
            continue
        if body:
            yield path, _unwrap(body)
            path, body = [], []
        title = line.text.lstrip("# ")
        if path and lines[number - 1].runs_on_into(line):
            path[-1] += f" {title}"
        else:
            path.append(title)
    yield path, _unwrap(body)


def _unwrap(lines: list[Line]) -> str:
    """Join lines into paragraphs. Extraction also leaves gaps in the middle of sentences."""
    pieces: list[str] = []
    for line in lines:
        if _LIST_ITEM.match(line.text):
            pieces.append("\n")
        elif line.after_gap and pieces and _ends_sentence(pieces[-1]):
            pieces.append("\n\n")
        else:
            pieces.append(" ")
        pieces.append(line.text)
    return "".join(pieces).strip()


def _clean_lines(text: str) -> list[str]:
    """Stripped lines, without running heads, page numbers and split words."""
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


def _ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-4:]))


def _filled_lines(lines: list[str]) -> list[Line]:
    padded = ["", *lines, ""]
    return [
        Line(line, after_gap=not before, underlined=bool(_UNDERLINE.fullmatch(after)))
        for before, line, after in zip(padded, padded[1:], padded[2:], strict=False)
        if line and not _UNDERLINE.fullmatch(line)
    ]


def _find_headings(lines: list[Line]) -> set[int]:
    """A heading looks like one and leads to prose, which the cell of a table does not."""
    repeats = Counter(line.text for line in lines)
    headings: set[int] = set()
    stacked = 0  # headings between this line and the prose below
    for number in reversed(range(len(lines) - 1)):
        line, following = lines[number], lines[number + 1]
        after_sentence = number == 0 or _ends_sentence(lines[number - 1].text)
        is_marked = line.underlined or bool(_NUMBERED_PART.fullmatch(line.text))
        in_table = any(_TABLE_CAPTION.match(x.text) for x in lines[max(0, number - 3) : number])
        leads_to_prose = is_marked or (
            not in_table and (stacked or _opens_prose(lines[number + 1 : number + 3]))
        )
        is_label = repeats[line.text] >= LABEL_REPEATS and not line.underlined
        if len(line.text) > MAX_HEADING_CHARS or stacked == MAX_STACKED or not leads_to_prose:
            stacked = 0
        elif is_label and _could_be_title(line.text):
            stacked = max(stacked, 1)
        elif is_marked or _looks_like_heading(line, following, after_sentence, stacked > 0):
            headings.add(number)
            stacked += 1
        else:
            stacked = 0
    return headings


def _opens_prose(lines: list[Line]) -> bool:
    """Two lines are read if they belong together, as one of a narrow column says too little."""
    words = lines[0].text.split()
    if len(words) > 4 and not lines[-1].after_gap:
        words = " ".join(line.text for line in lines).split()
    first = lines[0].text.lstrip('"“‘•▪*- ')[:1]
    is_prose = sum(word.islower() for word in words) >= min(3, len(words) - 1 or 1)
    return first.isupper() and is_prose and not lines[0].text.isupper()


def _could_be_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(text)) and not (text[0].islower() or _NOT_A_HEADING.search(text))


def _looks_like_heading(
    line: Line, following: Line, after_sentence: bool, above_heading: bool
) -> bool:
    title = _NUMBERING.sub("", line.text)
    if not _could_be_title(title):
        return False
    words = title.split()
    stands_alone = line.after_gap and (following.after_gap or above_heading)
    fills_its_line = len(line.text) > max(35, 0.8 * len(following.text))
    if fills_its_line and not (following.after_gap or above_heading or title.isupper()):
        return False  # the first line of a paragraph, which happens to be made of names
    in_title_case = not any(word.islower() and len(word) > 4 for word in words)
    if in_title_case and (above_heading or not words[-1].islower()):
        return stands_alone or after_sentence or title.isupper()
    # In sentence case, only its shortness tells it from the first line of a paragraph.
    longest = 12 if title.endswith("?") else 7 if stands_alone else 4
    return after_sentence and len(words) <= longest
