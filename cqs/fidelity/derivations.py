"""The arithmetic that an analyst does with estimates, and the margins that it gives.

The margins follow the approximations in chapter 8 of the Census Bureau's general ACS handbook.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, combinations, product
from typing import NamedTuple, Self

from cqs.fidelity.figures import Figure
from cqs.fidelity.quantities import Quantity, show

Z90, Z95 = 1.645, 1.96
MAX_TERMS = 60

_COMPARES = re.compile(
    r"higher|lower|more|less|fewer|above|below|under|increas|decreas|declin|gr[eo]w|rose|rise"
    r"|f[ae]ll|drop|gain|extra|beat|outnumber"
    r"|loss|chang|gap|differ|\bup\b|down|than|ahead|behind|short|trail|exceed"
    r"|other|rest\b|remain|leav|minus|apart|\bvs|\d [-−–] |[(| ][-+−] "
)
_ADDS = re.compile(r"total|together|combin|\bsum|pool|\ball\b|both|plus|add|either|\bor\b|\+")
_BOUNDS = re.compile(
    r"between|interval|\bci\b|rang|bound|lower|upper|(?:low|high) end"
    r"|as \w+ as|to #|# ?(?:to|[-–,])|[-–] ?#"
)
_TESTS = re.compile(r"\b[zt]\b|statistic")
_OF_THE_ESTIMATE = re.compile(r"of the (?:\w+ )?(?:estimate|figure|value|median|count)|relative")


class Operation(NamedTuple):
    phrase: str
    margin: Callable[[Quantity, Quantity], float | None] = lambda a, b: None


# A value and how it was reached. Thousands are tried, so only a hit becomes a Quantity.
Result = tuple[float, Operation, Quantity, Quantity]


def _sum_margin(a: Quantity, b: Quantity) -> float:
    return math.hypot(a.margin or 0, b.margin or 0)


def _ratio_margin(a: Quantity, b: Quantity) -> float:
    return math.hypot(a.margin or 0, a.value / b.value * (b.margin or 0)) / b.value


def _share_margin(a: Quantity, b: Quantity) -> float:
    square = (a.margin or 0) ** 2 - (a.value / b.value * (b.margin or 0)) ** 2
    return 100 * (math.sqrt(square) / b.value if square > 0 else _ratio_margin(a, b))


SAME = Operation("{a.name}", lambda a, b: a.margin)
SUM = Operation("the sum of {x} and {y}", _sum_margin)
DIFFERENCE = Operation("the difference of {x} and {y}", _sum_margin)
SHARE = Operation("{x} as a share of {y}", _share_margin)
REST = Operation("the share of {y} that is not in {x}", _share_margin)
CHANGE = Operation("the change from {y} to {x}", lambda a, b: 100 * _ratio_margin(a, b))
RATIO = Operation("{x} divided by {y}", _ratio_margin)
PART = Operation("{x}% of {y}")
COMPLEMENT = Operation("100% less {x}%", lambda a, b: a.margin)
BY_PERIOD = Operation("{x} by the month or by the year")
BOUND = Operation("a bound of the interval around {x}")
MARGIN = Operation("the margin of error of {x}")
RELATIVE_MARGIN = Operation("the margin of error as a share of {x}")
STANDARD_ERROR = Operation("the standard error of {x}")
CV = Operation("the coefficient of variation of {x}")
JOINT_MARGIN = Operation("the margins of {x} and {y} combined")
ROOT_SUM = Operation("the margins on its line combined")
Z_SCORE = Operation("the test statistic for {x} against {y}")


def quantity_of(result: Result, figure: Figure) -> Quantity:
    value, operation, a, b = result
    if operation is SAME and math.isclose(value, a.value):
        return a
    return Quantity(
        value,
        operation.phrase.format(a=a, x=show(a.value), y=show(b.value)),
        margin=operation.margin(a, b) or None,
        is_percent=figure.unit == "percent",
        is_margin=figure.role != "estimate",
        total=a.total if operation is SUM else None,
        operands=(a, b) if operation is DIFFERENCE else (),
    )


def of_uncertainty(figure: Figure, estimates: Sequence[Quantity]) -> Iterator[Result]:
    """What follows from an estimate and its margin, of the kind that the figure is said to be."""
    role, in_percent = figure.role, figure.unit == "percent"
    for a in estimates:
        if not a.margin or not a.value:
            continue
        is_like = a.is_percent if in_percent else figure.unit != "times"
        if role == "margin":
            if is_like:
                yield a.margin, MARGIN, a, a
                if figure.at_95:
                    yield a.margin / Z90 * Z95, MARGIN, a, a
            if in_percent and (not a.is_percent or _OF_THE_ESTIMATE.search(figure.words)):
                yield 100 * a.margin / a.value, RELATIVE_MARGIN, a, a
        elif role == "se" and is_like:
            yield a.margin / Z90, STANDARD_ERROR, a, a
        elif role == "cv":
            cv = a.margin / Z90 / a.value
            yield (100 * cv if in_percent or figure.value > 1 else cv), CV, a, a
        elif role == "estimate" and in_percent and _OF_THE_ESTIMATE.search(figure.words):
            yield 100 * a.margin / a.value, RELATIVE_MARGIN, a, a
        elif role == "estimate" and is_like and _BOUNDS.search(figure.words):
            margin = a.margin / Z90 * Z95 if figure.at_95 else a.margin
            yield max(0, a.value - margin), BOUND, a, a
            yield a.value + margin, BOUND, a, a


def of_margins(margins: Sequence[Quantity]) -> Iterator[Result]:
    """The root of the sum of their squares, which is the margin of a sum or a difference."""
    if len(margins) > 1:
        yield math.hypot(*[margin.value for margin in margins]), ROOT_SUM, margins[0], margins[1]


def of_one(figure: Figure, estimates: Sequence[Quantity]) -> Iterator[Result]:
    for a in estimates:
        if figure.unit == "dollars" and not a.is_percent:
            yield a.value * 12, BY_PERIOD, a, a
            yield a.value / 12, BY_PERIOD, a, a
        elif figure.unit == "percent" and a.is_percent:
            yield 100 - a.value, COMPLEMENT, a, a
        elif figure.unit == "percent" and a.total and a.value < a.total.value:
            yield 100 * a.value / a.total.value, SHARE, a, a.total


def adds(figure: Figure) -> bool:
    return bool(_ADDS.search(figure.words))


def of_two(
    figure: Figure, firsts: Sequence[Quantity], seconds: Sequence[Quantity], as_worded: bool
) -> Iterator[Result]:
    """Sums, differences, shares and ratios; `as_worded`, only those that the words suggest."""
    compares = not as_worded or figure.in_points or bool(_COMPARES.search(figure.words))
    sums = not as_worded or adds(figure)
    tests = figure.unit == "plain" and (not as_worded or bool(_TESTS.search(figure.words)))
    in_percent = figure.unit == "percent"
    is_ratio = figure.unit == "times" or (figure.unit != "percent" and not figure.is_whole)
    for a, b in combinations(firsts, 2) if firsts == seconds else product(firsts, seconds):
        if a.value < b.value:
            a, b = b, a
        if a.value == b.value or not b.value:
            continue
        gap = a.value - b.value
        if figure.role != "estimate":
            yield from _joint_uncertainty(figure, a, b)
            continue
        if a.is_percent != b.is_percent:
            if not in_percent and b.is_percent:
                yield a.value * b.value / 100, PART, b, a
            continue
        if in_percent and compares and not figure.in_points:
            yield 100 * gap / b.value, CHANGE, a, b
            yield 100 * gap / a.value, CHANGE, b, a
        if in_percent and not a.is_percent:
            yield 100 * b.value / a.value, SHARE, b, a
            if not as_worded or figure.value > 100:
                yield 100 * a.value / b.value, SHARE, a, b
        elif figure.unit != "times":
            if sums:
                yield a.value + b.value, SUM, a, b
            if compares:
                yield gap, DIFFERENCE, a, b
        if is_ratio:
            yield a.value / b.value, RATIO, a, b
            yield b.value / a.value, RATIO, b, a
        if tests and is_ratio and (joint := _sum_margin(a, b)):
            yield gap / (joint / Z90), Z_SCORE, a, b


def _joint_uncertainty(figure: Figure, a: Quantity, b: Quantity) -> Iterator[Result]:
    if not (a.margin or b.margin) or a.is_percent != b.is_percent or figure.role == "cv":
        return
    divisor = Z90 if figure.role == "se" else 1
    if figure.unit == "percent" and not a.is_percent:
        yield _share_margin(b, a) / divisor, JOINT_MARGIN, b, a
    else:
        yield _sum_margin(a, b) / divisor, JOINT_MARGIN, a, b


def sum_of(terms: Sequence[Quantity]) -> Quantity:
    return Quantity(
        sum([term.value for term in terms]),
        f"the sum of {len(terms)} figures, from {show(terms[0].value)} on",
        math.hypot(*[term.margin or 0 for term in terms]) or None,
        terms[0].is_percent,
        total=terms[0].total,
    )


class Lines(NamedTuple):
    """Neighbouring figures that may be added up, with the running total before each."""

    terms: Sequence[Quantity]
    running: list[float]

    @classmethod
    def of(cls, terms: Sequence[Quantity]) -> Self:
        return cls(terms, [0, *accumulate(term.value for term in terms)])


def of_stretches(figure: Figure, lines: Lines, tails_only: bool = False) -> Iterator[Result]:
    """Sums of neighbours, as of ages 18 to 64. A tail runs to an end: "a degree or higher"."""
    terms, running = lines
    first, count = terms[0], len(terms)
    total = first.total if figure.unit == "percent" else None
    if (figure.unit == "percent") != first.is_percent and not (total and total.value):
        return
    scale = 100 / total.value if total else 1
    spans: Iterable[tuple[int, int]] = combinations(range(count + 1), 2)
    if tails_only:
        spans = [(0, end) for end in range(count + 1)] + [(i, count) for i in range(1, count)]
    for start, end in spans:
        if end > start + 1:
            value = (running[end] - running[start]) * scale
            # Only a hit is ever described, so the others are spared the cost.
            summed = sum_of(terms[start:end]) if figure.low <= value <= figure.high else first
            yield (value, SHARE, summed, total) if total else (value, SAME, summed, summed)


class RowSums(NamedTuple):
    cells: list[Quantity]  # the estimates
    tables: list[Lines]  # each table's lines, without its total
    by_sex: list[Lines]  # each line for men added to the same line for women


def row_sums(row: Sequence[Quantity]) -> RowSums:
    cells = [cell for cell in row if not cell.is_margin][:MAX_TERMS]
    tables: dict[Quantity | None, list[Quantity]] = {}
    for cell in cells:
        if cell.total is not cell and not cell.is_percent:
            tables.setdefault(cell.total, []).append(cell)
    by_sex = [
        Lines.of([sum_of(pair) for pair in zip(lines, lines[len(lines) // 2 :], strict=False)])
        for lines in tables.values()
        if len(lines) > 2 and len(lines) % 2 == 0
    ]
    return RowSums(cells, [Lines.of(lines) for lines in tables.values()], by_sex)


def as_share(counts: Sequence[Quantity]) -> Iterator[Result]:
    for a in counts:
        if a.total and a.value < a.total.value:
            yield 100 * a.value / a.total.value, SHARE, a, a.total


def as_remainder(figure: Figure, counts: Sequence[Quantity]) -> Iterator[Result]:
    for a in counts:
        if a.total and a.value < a.total.value:
            if figure.unit == "percent":
                yield 100 - 100 * a.value / a.total.value, REST, a, a.total
            else:
                yield a.total.value - a.value, DIFFERENCE, a.total, a
