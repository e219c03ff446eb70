"""The figures in a text, each with the values that round to it and the words that go with it."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from cqs.fidelity.kinds import kinds_of
from cqs.fidelity.layout import Passage, passages
from cqs.fidelity.non_claims import without_non_claims

CONTEXT = 200  # characters on each side of a figure that can say what it is
LOOSEST_ROUNDING = 0.06  # "about 500" may stand for 530, but not for 549

_NUMBER = re.compile(
    r"(?i)(?<![\w.])(?:(?P<part>[1-9])[ -](?:in|out of)[ -](?P<whole>[1-9]\d?)(?![\d%]|,\d)|"
    r"\$?(?P<digits>(?:\d{1,3}(?:(?:,|\{,\})\d{3}){1,5}|\d{1,15})(?:\.\d{1,9})?)"
    r"(?P<scale> *(?:thousand|[mb]illion)|[kmb])?"
    r"(?:(?P<percent> ?%|[ -]+(?:percentage[ -]points?|percent|points?|pts?|pp))"
    r"|(?P<times>[x×](?! *[\d$(])| times|-fold))?(?![a-z_\d]|[.,]\d))"
)
_SCALES = {"k": 1e3, "t": 1e3, "m": 1e6, "b": 1e9}
_HEDGE = re.compile(
    r"(?:(?P<above>over|more than|above|at least|exceed\w*|>)|about|around|roughly|approx\S*|some"
    r"|(?P<below>nearly|almost|under|less than|fewer than|below|<)|[~≈]|close to|near)[ ±]*$"
)
_NEW_CLAUSE = re.compile(
    r",(?!\d{3})|[;—→]| (?=(?:and|but|while|to|vs|versus|than|against|from|with)\b)|$"
)


@dataclass(slots=True, eq=False)
class Figure:
    start: int
    end: int
    value: float
    low: float  # the values from low to high may be written this way
    high: float
    unit: str  # "%", "$", "ratio", "count" if it is a whole number, or empty
    kinds: frozenset[str]
    passage: Passage
    words: str  # of its sentence and its table's headings, in lower case
    clauses: list[str]  # its own, then the earlier ones of its sentence


def find_figures(text: str, names: Container[str] = ()) -> list[Figure]:
    """`names` are numbers that stand for an area, such as a tract's."""
    found = (f for part in passages(text) if re.search(r"\d", part.text) for f in _in(part))
    return [figure for figure in found if text[figure.start : figure.end] not in names]


def _in(passage: Passage) -> Iterator[Figure]:
    text = without_non_claims(passage)
    clauses: list[str] = []
    clause_end = 0
    for number in _NUMBER.finditer(text):
        start, end = number.span()
        before, after = text[max(0, start - CONTEXT) : start].lower(), text[end:][:CONTEXT].lower()
        # A clause ends only once it has a figure, so "A and B have 5 and 7" keeps both names.
        if start >= clause_end and (cut := _NEW_CLAUSE.search(text, end)):
            clauses = [passage.text[clause_end : cut.start()], *clauses[:5]]
            clause_end = cut.start()
        # In "12-15%" and "$1.2 to 1.4 million" the second number's unit serves both.
        join = re.fullmatch(r"\$?[\d.]+", number[0]) and re.match(r" *(?:[-–—]|to|and) *", after)
        suffixed = (join and _NUMBER.match(text, end + join.end())) or number
        hedge = _HEDGE.search("over" if re.match(r"\+(?! ?[\d$/])", after) else before[-20:])
        value, low, high = _extent(number, suffixed, hedge)
        unit, kinds = _unit(number, suffixed, passage), kinds_of(before, after, passage)
        is_counted = passage.row or re.match(r" *\(?±| (?:people|residents|households)", after)
        if unit != "count" or value >= 10 or "estimate" not in kinds or is_counted:  # "3 options"
            words = f"{passage.row} {passage.heading} {before}{number[0]}{after}".lower()
            span = passage.start + start, passage.start + end
            yield Figure(*span, value, low, high, unit, kinds, passage, words, clauses)


def _extent(
    number: re.Match[str], suffixed: re.Match[str], hedge: re.Match[str] | None
) -> tuple[float, float, float]:
    """The value as written, and the lowest and the highest that it may stand for."""
    if number["part"]:
        share = 100 * int(number["part"]) / int(number["whole"])
        slack = 5 if number["whole"] == "10" else max(share**2 / 1e3, 2 * LOOSEST_ROUNDING * share)
        return share, share - slack, share + slack
    integer, _, decimals = re.sub(r"[,{}]", "", number["digits"]).partition(".")
    scale = _SCALES.get((suffixed["scale"] or "").strip()[:1].lower(), 1)
    value = float(f"{integer}.{decimals}") * scale
    zeros = 0 if decimals else len(integer) - len(integer.rstrip("0"))
    # Unless it is hedged, a figure is held to two digits: 80,000 is not 84,000.
    step = scale * 10.0 ** (min(zeros, max(0, len(integer) - 2)) - len(decimals))
    if hedge:
        step = max(step, min(scale * 10.0 ** (zeros - len(decimals)), 2 * LOOSEST_ROUNDING * value))
    down = 0 if hedge and hedge["above"] else step if hedge and hedge["below"] else step / 2
    return value, value - down - value * 1e-12, value + step - down + value * 1e-12


def _unit(number: re.Match[str], suffixed: re.Match[str], passage: Passage) -> str:
    if number["part"] or suffixed["percent"] or suffixed["times"]:
        return "ratio" if suffixed["times"] else "%"
    is_whole = ("." not in number[0] or suffixed["scale"]) and "%" not in passage.heading
    return "$" if number[0].startswith("$") else "count" if is_whole else ""
