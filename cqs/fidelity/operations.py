"""The arithmetic that an analyst does with estimates, and what each step costs to assume.

A cost is in bits: one more means half as likely to be what the writer did. The margins follow
the approximations in chapter 8 of the Census Bureau's general ACS handbook.
"""

import math
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple, get_args

from cqs.fidelity.figures import Figure, Role, Unit
from cqs.fidelity.quantities import Quantity, show

Z90, Z95 = 1.645, 1.96
RENT_BURDEN = 0.3  # the share of income that counts as affordable
YEARS_APART = 5  # of two 5-year periods that do not overlap
OF_PERCENTAGES = 3  # the cost of a percent change between two percentages
OTHER_ROLE = 4  # the cost of reading a margin as an estimate, or the like

# One operand: `any`, an estimate `with_margin`, a `part` of its table's total, and so on.
# Two, the larger first: `alike` are both percentages or both not, `mixed` are one of each.
Takes = Literal[
    "any", "with_margin", "part", "percent", "dollars", "margin",
    "alike", "divisible", "amounts", "prices", "with_margins", "mixed",
]  # fmt: skip
Gives = Literal["same", "percent", "ratio", "number"]
Formula = Callable[[Quantity, Quantity], float]

CUES = {
    name: re.compile(words)
    for name, words in {
        "compares": r"higher|lower|more|less|fewer|above|below|under|increas|decreas|declin"
        r"|gr[eo]w|rose|rise|f[ae]ll|drop|gain|extra|beat|outnumber|loss|chang|gap|differ|\bup\b"
        r"|down|than|ahead|behind|short|trail|exceed|lead|minus|apart|\d [-−–] |[(| ][-+−]#",
        "adds": r"total|together|combin|\bsum|pool|\ball\b|both|plus|add|either|\bor\b|\+|across",
        "rest": r"other|\brest\b|remain|leav|\bnot\b|n't|non-|without|\bso #|convers|minority",
        "bounds": r"between|interval|\bci\b|rang|bound|(?:low|high) end"
        r"|(?:low|upp)er (?:end|limit|\W)|as \w+ as"
        r"|\d\S* ?(?:to |[-–,] ?)\W?#|#\W? ?(?:to |[-–] ?|, )\W{0,2}\d",
        "applies": r"appl|impl|translat|means|×|works out|amounts? to|equivalent|that(?:'s| is)",
        "tests": r"\b[zt]\b|statistic",
        "at_95": r"95|1\.96",
        "relative": r"of (?:the|its) (?:\w+ )?(?:estimate|figure|value|median|count)|relative",
        "threshold": r"exceed|at least|need|within|either (?:way|side|direction)|noise",
        "period": r"year|annual|month|/yr|/mo",
        "burden": r"afford|30 ?(?:%|percent)|burden",
        "income": r"income|earn|burden",
        "per_1000": r"per 1,?000",
        "divides": r"ratio|times|\bper\b|average|\bto 1\b|:1\b|[/÷]|multiple",
    }.items()
}


class Operation(NamedTuple):
    phrase: str
    takes: Takes
    gives: Gives
    value: Formula
    margin: Formula | None = None
    role: Role = "estimate"
    cost: float = 0
    cue: str = ""  # the words that announce it
    uncued: float = 3  # the further cost without them


def _margin(a: Quantity, _: Quantity) -> float:
    return a.margin


def _margin_95(a: Quantity, _: Quantity) -> float:
    return a.margin / Z90 * Z95


def _joint_margin(a: Quantity, b: Quantity) -> float:
    return math.hypot(a.margin, b.margin)


def _ratio_margin(a: Quantity, b: Quantity) -> float:
    return math.hypot(a.margin, a.value / b.value * b.margin) / b.value


def _share_margin(whole: Quantity, part: Quantity) -> float:
    square = part.margin**2 - (part.value / whole.value * whole.margin) ** 2
    return 100 * (math.sqrt(square) / whole.value if square > 0 else _ratio_margin(part, whole))


def _share(whole: Quantity, part: Quantity) -> float:
    return 100 * part.value / whole.value


def _gap(a: Quantity, b: Quantity) -> float:
    return a.value - b.value


_BOUND = "a bound of the interval around {a}"
_SHARE = "{b} as a share of {a}"
_DIFFERENCE = "the difference of {a} and {b}"

# fmt: off
SAME = Operation("", "any", "same", lambda a, _: a.value)
MARGIN = Operation("the margin of error of {a}", "with_margin", "same", _margin, role="margin")
SUM = Operation("the sum of {a} and {b}", "alike", "same", lambda a, b: a.value + b.value,
                _joint_margin, cost=1, cue="adds")
DIFFERENCE = Operation(_DIFFERENCE, "alike", "same", _gap, _joint_margin, cue="compares")
REMAINDER = Operation(_DIFFERENCE, "part", "same", _gap, _joint_margin, cost=1, cue="rest")
OPERATIONS = (
    SAME, MARGIN, SUM, DIFFERENCE, REMAINDER,
    # An estimate and its margin
    Operation("the 95% margin of error of {a}", "with_margin", "same", _margin_95,
              role="margin", cue="at_95", uncued=6),
    Operation("the margin of error as a share of {a}", "with_margin", "percent",
              lambda a, _: 100 * a.margin / a.value, role="margin", cue="relative", uncued=2),
    Operation("the standard error of {a}", "with_margin", "same",
              lambda a, _: a.margin / Z90, role="se"),
    Operation("the coefficient of variation of {a}", "with_margin", "percent",
              lambda a, _: 100 * a.margin / Z90 / a.value, role="cv"),
    Operation("the test statistic for {a}", "with_margin", "number",
              lambda a, _: a.value / a.margin * Z90, cue="tests", uncued=8),
    Operation(_BOUND, "with_margin", "same", lambda a, _: abs(a.value - a.margin),
              cue="bounds", uncued=9),
    Operation(_BOUND, "with_margin", "same", lambda a, _: a.value + a.margin,
              cue="bounds", uncued=9),
    Operation(_BOUND, "with_margin", "same", lambda a, _: abs(a.value - _margin_95(a, a)),
              cost=1, cue="at_95", uncued=8),
    Operation(_BOUND, "with_margin", "same", lambda a, _: a.value + _margin_95(a, a),
              cost=1, cue="at_95", uncued=8),
    # A margin or a standard error alone
    Operation("{a} as a standard error", "margin", "same", lambda a, _: a.value / Z90,
              role="se", cost=1),
    Operation("{a} as a margin", "margin", "same", lambda a, _: a.value * Z90,
              role="margin", cost=3),
    Operation("the square of {a}", "margin", "number", lambda a, _: a.value**2, cost=4),
    # One estimate
    Operation("100% less {a}%", "percent", "same", lambda a, _: 100 - a.value, _margin,
              cost=1, cue="rest", uncued=5),
    Operation("{a} a month, by the year", "dollars", "same", lambda a, _: a.value * 12,
              lambda a, _: a.margin * 12, cost=1, cue="period"),
    Operation("{a} a year, by the month", "dollars", "same", lambda a, _: a.value / 12,
              lambda a, _: a.margin / 12, cost=1, cue="period"),
    Operation("{a} spread over five years", "any", "same", lambda a, _: a.value / YEARS_APART,
              cost=3, cue="period", uncued=9),
    Operation("the income that affords a rent of {a}", "dollars", "same",
              lambda a, _: a.value * 12 / RENT_BURDEN, cost=2, cue="burden", uncued=8),
    Operation("the rent that an income of {a} affords", "dollars", "same",
              lambda a, _: a.value / 12 * RENT_BURDEN, cost=2, cue="burden", uncued=8),
    # A count and its table's total
    Operation(_SHARE, "part", "percent", _share, _share_margin),
    Operation("the share of {a} that is not in {b}", "part", "percent",
              lambda a, b: 100 - _share(a, b), _share_margin, cost=1, cue="rest"),
    Operation("a bound of {b} as a share of {a}", "part", "percent",
              lambda a, b: 100 * (b.value - b.margin) / a.value, cost=1, cue="bounds", uncued=8),
    Operation("a bound of {b} as a share of {a}", "part", "percent",
              lambda a, b: 100 * (b.value + b.margin) / a.value, cost=1, cue="bounds", uncued=8),
    # Two estimates
    Operation(_SHARE, "amounts", "percent", _share, _share_margin, cost=1),
    Operation("{a} as a share of {b}", "amounts", "percent", lambda a, b: _share(b, a), cost=3),
    Operation("{b} per 1,000 of {a}", "amounts", "number", lambda a, b: 10 * _share(a, b),
              cue="per_1000", uncued=12),
    Operation("a year of {b} as a share of {a}", "prices", "percent",
              lambda a, b: 12 * _share(a, b), cue="income"),
    Operation("the change from {b} to {a}", "alike", "percent",
              lambda a, b: 100 * _gap(a, b) / b.value, lambda a, b: 100 * _ratio_margin(a, b),
              cost=0.5, cue="compares"),
    Operation("the change from {a} to {b}", "alike", "percent",
              lambda a, b: 100 * _gap(a, b) / a.value, lambda a, b: 100 * _ratio_margin(b, a),
              cost=0.5, cue="compares"),
    Operation("{a} divided by {b}", "divisible", "ratio", lambda a, b: a.value / b.value,
              _ratio_margin, cue="divides"),
    Operation("{b} divided by {a}", "divisible", "ratio", lambda a, b: b.value / a.value,
              lambda a, b: _ratio_margin(b, a), cost=1, cue="divides"),
    Operation("{b}% of {a}", "mixed", "same", lambda a, b: a.value * b.value / 100,
              lambda a, b: a.value * b.margin / 100, cost=1, cue="applies"),
    # Two estimates and their margins
    Operation("the margins of {a} and {b} combined", "with_margins", "same", _joint_margin,
              role="margin"),
    Operation("the standard errors of {a} and {b} combined", "with_margins", "same",
              lambda a, b: _joint_margin(a, b) / Z90, role="se"),
    Operation("the test statistic for {a} against {b}", "with_margins", "number",
              lambda a, b: _gap(a, b) / _joint_margin(a, b) * Z90, cue="tests", uncued=6),
    Operation("the margin of {b} as a share of {a}", "amounts", "percent", _share_margin,
              role="margin", cost=2),
)
# fmt: on

# What it costs to take each kind of result for a figure in each unit. A plain figure may be a
# percentage without its sign, or a proportion.
_UNIT_COSTS: dict[Gives, dict[Unit, float]] = {
    "same": {"plain": 0, "dollars": 0, "percent": 0},
    "percent": {"percent": 0, "plain": 3},
    "ratio": {"times": -1, "plain": 1, "dollars": 5},
    "number": {"plain": 0},
}
# And to take a result for a figure that is called something else.
_ROLE_COSTS: dict[Role, float] = {"estimate": 4, "margin": 4.5, "se": 6, "cv": 8}


def cues_of(figure: Figure) -> frozenset[str]:
    cues = {name for name, words in CUES.items() if words.search(figure.words)}
    if figure.in_points:
        cues |= {"compares", "points"}
    if figure.unit == "times":
        cues.add("divides")
    return frozenset(cues)


@cache
def priced(
    unit: Unit, role: Role, cues: frozenset[str], of_percentages: bool
) -> dict[Takes, list[tuple[float, Operation]]]:
    """The operations that can give such a figure, by their operands, the cheapest first."""
    found: dict[Takes, list[tuple[float, Operation]]] = {takes: [] for takes in get_args(Takes)}
    for operation in OPERATIONS:
        if unit not in _UNIT_COSTS[operation.gives] and operation is not SAME:
            continue
        if operation.gives == "same" and unit != "plain" and (unit == "percent") != of_percentages:
            continue
        cost = operation.cost + _UNIT_COSTS[operation.gives].get(unit, 0)
        if operation.cue and operation.cue not in cues:
            cost += operation.uncued
        if operation.role != role and operation is not SAME:
            is_implied = operation.role == "margin" and cues & {"threshold", "relative"}
            mistaken = max(_ROLE_COSTS[operation.role], _ROLE_COSTS[role])
            cost += 1 if is_implied and role == "estimate" else mistaken
        if "points" in cues and operation.gives == "percent" and role == "estimate":
            cost += OTHER_ROLE
        if of_percentages and operation.gives == "percent" and operation.role == "estimate":
            cost += OF_PERCENTAGES
        found[operation.takes].append((cost, operation))
    return {takes: sorted(costs, key=lambda c: c[0]) for takes, costs in found.items()}


def apply(operation: Operation, a: Quantity, b: Quantity) -> list[Quantity]:
    """The result, once for each total that it may be set against."""
    if operation is SAME:
        return [a]
    totals: dict[Operation, list[Quantity | None]]
    totals = {SUM: [a.total], REMAINDER: [a], DIFFERENCE: [b, a]}
    variables = " ".join(dict.fromkeys([a.variable, b.variable]))
    result = Quantity(
        operation.value(a, b),
        operation.phrase.format(a=show(a.value), b=show(b.value)),
        margin=operation.margin(a, b) if operation.margin else 0,
        is_percent=operation.gives == "percent" or (operation.gives == "same" and a.is_percent),
        is_margin=operation.role != "estimate",
        variable=variables.strip() and f"{operation.phrase} {variables}",
    )
    if a.is_percent or operation not in totals:
        return [result]
    return [replace(result, total=total) for total in totals[operation]]
