"""Finding the figures in a text, each with the range of values that round to it."""

import re
from dataclasses import dataclass
from typing import Literal

from cqs.fidelity.non_claims import is_label, without_addresses
from cqs.fidelity.subjects import subjects_of_words

Unit = Literal["plain", "dollars", "percent", "times"]
Role = Literal["estimate", "margin", "se", "cv"]

CONTEXT = 60  # characters on each side of a number that can say what it is
LOOSEST_ROUNDING = 0.06  # "about 500" may stand for 530, but not for 549

_NUMBER = re.compile(
    r"(?=[$\d.])(?<![\w.])(?:(?P<part>[1-9])[ -](?:in|out[ ]of)[ -](?:every[ ])?(?P<whole>\d\d?)"
    r"(?![\w%]|[,.]\d)|"
    r"(?P<dollar>\$[ ]?)?(?P<digits>(?:\d{1,3}(?:(?:,|\{,\})\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+)"
    r"(?:[ ]?(?P<scale>(?:thousand|million|billion|trillion|bn)\b)|(?P<letter>[kmb]\b))?"
    r"(?:(?P<percent>[ ]?\\?%|[ -](?:percentage[ -]points?|percent|per[ ]cent|points?|pts?)\b"
    r"|[ ]?pp\b)|(?P<times>[x×](?![\w(])|[ ]times\b|-fold\b))?)",
    re.IGNORECASE,
)
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SCALES |= {"k": 1e3, "m": 1e6, "b": 1e9, "bn": 1e9}
_MAX_DIGITS = 24

_EMPHASIS = str.maketrans("\u00a0\u202f", "  ", "*`\\")
_ABOUT = ("about", "around", "roughly", "approximately", "approx.", "some", "~", "≈", "close to")
_ABOVE = ("over", "more than", "above", "at least", "exceeds", ">")
_BELOW = ("nearly", "almost", "under", "less than", "fewer than", "below", "<")
_RANGE_JOINS = ("-", "–", "—", "to", "and")

_ROLE_WORDS = (
    r"(?P<cv>\bcvs?\b|coefficients? of variation)|(?P<se>\bses?\b|standard errors?)"
    r"|(?P<margin>\bmoes?\b|\bmargins?\b|±|\+/?[-−]|plus or minus|give or take|\bpm\b)"
)
_ROLE = re.compile(_ROLE_WORDS)
_PLUS_OR_MINUS = ("±", "+/-", "+/−", "+-")
_AS_A_MARGIN = re.compile(r" ?[/÷] ?1\.645|\^|²")  # divided by z, or squared
_WITH_ITS_MARGIN = re.compile(r"(?<=[\w)]) ?(?:±|\(± ?[a-z9]|\(moe).*")  # "Income (± MOE)"
_INTERVAL = re.compile(r"interval|\bci\b|bound|\bz\b")
_CONFIDENCE = re.compile(r"\b9[059] ?(?:%|percent)")
_NEW_SUBJECT = re.compile(r"\d|[.;] |\||\b(?:estimate|range|interval|between|from|true|so)\b")
_LISTED = re.compile(
    r"\**(?:,|,? (?:and|vs\.?|versus|against|from|compared with)) \**"
)  # "margins of 5,004 and 4,850"
_HAS_A_MARGIN = re.compile(r" ?\(?(?:±|\+/-)")
_TABLE_RULE = re.compile(r"[\s|:]*-[\s|:-]*")


@dataclass(slots=True, eq=False)
class Figure:
    start: int
    end: int
    value: float
    low: float  # the values from low to high may be written this way
    high: float
    step: float  # of its last significant digit
    unit: Unit
    role: Role
    line: int
    column: int | None  # in a Markdown table
    is_whole: bool  # written with no decimals
    in_points: bool  # percentage points
    words: str  # of its table's headings and its sentence, in lower case, with # for itself
    subjects: frozenset[str]  # that those words speak of


def find_figures(text: str) -> list[Figure]:
    """The numbers that state a quantity. Years, codes, list numbers and the like are left out."""
    figures: list[Figure] = []
    headings: list[str] = []
    offset, previous = 0, ""
    for index, line in enumerate(without_addresses(text).split("\n")):
        if "|" not in line:
            headings = []
        elif _TABLE_RULE.fullmatch(line):
            headings = _plain(previous).strip().removeprefix("|").split("|")
        figures += _figures_of_line(line, index, offset, headings)
        offset, previous = offset + len(line) + 1, line
    return figures


def _figures_of_line(line: str, index: int, offset: int, headings: list[str]) -> list[Figure]:
    numbers = [n for n in _NUMBER.finditer(line) if len(n[0]) <= _MAX_DIGITS]
    if not numbers:
        return []
    figures: list[Figure] = []
    is_paired = False  # whether the last figure followed a ±
    column, counted_to = -line.lstrip().startswith("|"), 0
    stub = _plain(line.strip().removeprefix("|").partition("|")[0][:CONTEXT]) if headings else ""
    for number, following in zip(numbers, [*numbers[1:], None], strict=True):
        start, end = number.span()
        before = _plain(line[max(0, start - CONTEXT) : start])
        after = _plain(line[end : end + CONTEXT])
        column, counted_to = column + line.count("|", counted_to, start), start
        heading = headings[column].strip() if 0 <= column < len(headings) else ""
        row_heading = stub if column > 0 else ""
        # In "12-15%" and "$1.2 to 1.4 million" the second number's unit serves both.
        opens_range = following and line[end : following.start()].strip() in _RANGE_JOINS
        has_unit = number.end("digits") < end
        suffixed = following if following and opens_range and not has_unit else number
        is_short_percent = suffixed["percent"] and len(number[0]) == 1  # the 5 of "5-8%"
        if is_label(
            number[0].lower() + "%" * bool(is_short_percent), before, after, heading, row_heading
        ):
            continue
        value, low, high, step = _extent(number, suffixed, before.rstrip())
        unit = _unit(number, suffixed, heading, value)
        role = _role(before, after, heading, row_heading)
        if (
            figures
            and role == "estimate"
            and _LISTED.fullmatch(line, figures[-1].end - offset, start)
        ):
            role = "estimate" if _HAS_A_MARGIN.match(after) or is_paired else figures[-1].role
        is_paired = before.rstrip().endswith(_PLUS_OR_MINUS)
        follows_percent = bool(figures) and figures[-1].unit == "percent"
        if unit == "plain" and role == "margin" and follows_percent and value < 100:
            unit = "percent"
        words = f"{row_heading} {heading} {_sentence(before, after)}"
        figures.append(
            Figure(
                start=offset + start,
                end=offset + end,
                value=value,
                low=low,
                high=high,
                step=step,
                unit=unit,
                role=role,
                line=index,
                column=column if headings else None,
                is_whole="." not in number[0],
                in_points=number[0].endswith(("point", "points", "pt", "pts", "pp")),
                words=words,
                subjects=subjects_of_words(words),
            )
        )
    return figures


def _plain(text: str) -> str:
    return text.lower().translate(_EMPHASIS)


def _sentence(before: str, after: str) -> str:
    return f"{before.rpartition('. ')[2]}#{after.partition('. ')[0]}"


def _extent(
    number: re.Match[str], suffixed: re.Match[str], before: str
) -> tuple[float, float, float, float]:
    """The value as written, the lowest and highest that it may stand for, and its step."""
    if number["part"]:
        part, whole = int(number["part"]), max(1, int(number["whole"]))
        if whole == 10:
            return 10 * part, 10 * part - 5, 10 * part + 5, 10
        slack = 0.5 if part == 1 else LOOSEST_ROUNDING * whole
        low, high = 100 * part / (whole + slack), 100 * part / (whole - slack)
        return 100 * part / whole, low, high, high - low
    digits = number["digits"].replace(",", "").replace("{}", "")
    scale = _SCALES.get((suffixed["scale"] or suffixed["letter"] or "").lower(), 1)
    if "," in number["digits"] and suffixed is not number:
        scale = 1  # "950,000 to 1.1 million"
    value = float(digits) * scale
    integer, _, decimals = digits.partition(".")
    zeros = 0 if decimals else len(integer) - len(integer.rstrip("0"))
    # Unless it is hedged, a figure is held to two digits: 80,000 is not 84,000.
    step = scale * 10.0 ** (min(zeros, max(0, len(integer) - 2)) - len(decimals))
    down = up = step / 2
    if before.endswith(_ABOUT + _ABOVE + _BELOW):
        loose = max(
            step, min(scale * 10.0 ** (zeros - len(decimals)), 2 * LOOSEST_ROUNDING * value)
        )
        if before.endswith(_ABOVE):
            down, up = 0, loose
        elif before.endswith(_BELOW):
            down, up = loose, 0
        else:
            down = up = loose / 2
    noise = value * 1e-12
    return value, value - down - noise, value + up + noise, step


def _unit(number: re.Match[str], suffixed: re.Match[str], heading: str, value: float) -> Unit:
    if number["dollar"]:
        return "dollars"
    if number["part"] or (value <= 100 and suffixed["percent"]) or number["percent"]:
        return "percent"
    if suffixed["times"]:
        return "times"
    if value <= 100 and ("%" in _CONFIDENCE.sub("", heading) or "percent" in heading):
        return "percent"
    return "dollars" if "$" in heading else "plain"


def _role(before: str, after: str, heading: str, row_heading: str) -> Role:
    """What the nearest words call the figure."""
    if before.rstrip().endswith(_PLUS_OR_MINUS) or _AS_A_MARGIN.match(after):
        return "margin"
    if _HAS_A_MARGIN.match(after):
        return "estimate"
    before = _CONFIDENCE.sub("", before)
    cell = before.rpartition("|")[2]
    named = [*_ROLE.finditer(cell)]
    found = None
    if named and not _NEW_SUBJECT.search(cell, named[-1].end()):
        found = named[-1]
    elif named and cell.rstrip().endswith(("=", "≈")) and not _INTERVAL.search(cell):
        found = next(
            (n for n in reversed(named) if not n["margin"]), named[0]
        )  # a formula's result
    elif after[1:2].isalpha():
        found = _ROLE.match(after, 1)
        found = None if found and found[0] in ("plus or minus", "give or take") else found
    if not found and not any(map(str.isdigit, cell)):
        found = _ROLE.search(_WITH_ITS_MARGIN.sub("", heading)) or _ROLE.search(
            _WITH_ITS_MARGIN.sub("", row_heading)
        )
    if found is None:
        return "estimate"
    return "cv" if found["cv"] else "se" if found["se"] else "margin"
