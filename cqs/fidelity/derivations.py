"""The cheapest arithmetic that gives a figure.

With enough operands some sum or ratio gives any short number. So a derivation counts only if it
costs fewer bits than the figure's digits hold: "42,295" may come from anywhere in the answer,
but "27%" only from the figures beside it, by a step that its sentence announces.
"""

import math
import re
from collections.abc import Iterable

from cqs.fidelity.figures import Figure
from cqs.fidelity.operands import Operand, Pair
from cqs.fidelity.operations import OTHER_ROLE, SAME, Operation, Takes, cues_of, priced
from cqs.fidelity.quantities import Quantity
from cqs.fidelity.subjects import agreement, subjects_of_variable

ALLOWANCE = -0.25  # bits beyond those of the figure; each one more doubles the hits by chance
LEAST_BUDGET = 3.2  # the most obvious steps count however short the figure is
MOST_BUDGET = 12
OTHER_UNIT = 4  # the cost of taking dollars for a count, or the like
OTHER_VARIABLE = 1.5  # of comparing two different variables
OTHER_SUBJECT = 3  # and from tables on different subjects
FROM_ELSEWHERE = 1.5  # where the words suggest a figure from outside the results

_ELSEWHERE = re.compile(
    r"(?:\bnation|u\.s\.|\w+wide|as a whole|overall|typical|usual|historic|inflation|since|ago\b"
    r"|\b(?:in|from) (?:19|20)\d\d)[^#,;|:\d]*#"
    r"|#[^,;|\d]{0,25}(?:nationally|\w+wide|\bsince|\bin 20[01])"
)


class Search:
    """Keeps the cheapest of the derivations that it is offered."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self.doubt = FROM_ELSEWHERE * bool(_ELSEWHERE.search(figure.words))
        self.cues = cues_of(figure)
        self._operations = [priced(figure.unit, figure.role, self.cues, p) for p in (False, True)]
        self._cheapest = [
            {takes: found[0][0] if found else math.inf for takes, found in operations.items()}
            for operations in self._operations
        ]
        self.best: tuple[Operation, Quantity, Quantity] | None = None
        # A plain figure below 1 may be a share written as a proportion.
        self._per_cent = 100 if figure.high < 1 and figure.unit == "plain" else 1
        self.budget = self._worth(min(figure.step, 1))

    def offer(self, operands: Iterable[Operand]) -> None:
        for cost, a in operands:
            if cost >= self.budget or not a.value:
                continue
            self._try("any", cost, a, a)
            if a.is_margin:
                self._try("margin", cost, a, a)
                continue
            if a.margin:
                self._try("with_margin", cost, a, a)
            if a.is_percent:
                self._try("percent", cost, a, a)
            elif a.unit != "plain":
                self._try("dollars", cost, a, a)
            if a.total and a.value < a.total.value:
                self._try("part", cost, a.total, a)

    def offer_pairs(self, pairs: Iterable[Pair]) -> None:
        for cost, a, b in pairs:
            if a.value < b.value:
                a, b = b, a
            if cost >= self.budget or not b.value or a.value == b.value:
                continue
            if a.is_percent != b.is_percent:
                self._try("mixed", cost, *((b, a) if a.is_percent else (a, b)))
                continue
            if a.unit != b.unit and {a.unit, b.unit} == {"dollars", "plain"}:
                cost += OTHER_UNIT
            unlike = _unlikeness(a, b)
            room, cheapest = self.budget - cost, self._cheapest[a.is_percent]
            if cheapest["alike"] + unlike < room:
                self._try("alike", cost + unlike, a, b)
            if cheapest["divisible"] < room:
                self._try("divisible", cost, a, b)
            if cheapest["with_margins"] + unlike < room and (a.margin or b.margin):
                self._try("with_margins", cost + unlike, a, b)
            if cheapest["amounts"] < room and not a.is_percent:
                self._try("amounts", cost, a, b)
            if unlike and a.unit == b.unit == "dollars":
                self._try("prices", cost, a, b)

    def _try(self, takes: Takes, cost: float, a: Quantity, b: Quantity) -> None:
        figure = self._figure
        for price, operation in self._operations[a.is_percent][takes]:
            if cost + price >= self.budget:
                return
            value = operation.value(a, b) / (self._per_cent if operation.gives == "percent" else 1)
            if figure.low <= value <= figure.high:
                total = cost + price + self._misfit(operation, a)
                # A count that ends in zeros, and is hit exactly, was not rounded after all.
                is_exact = abs(value - figure.value) < 0.5 and figure.step >= 10
                if total < self.budget and (
                    is_exact or total < self._worth(figure.high - figure.low)
                ):
                    self.budget, self.best = total, (operation, a, b)

    def _worth(self, width: float) -> float:
        bits = math.log2(max(1, self._figure.value / max(width, 1e-30)))
        return min(MOST_BUDGET, max(LEAST_BUDGET, bits + ALLOWANCE - self.doubt))

    def _misfit(self, operation: Operation, a: Quantity) -> float:
        """The cost of a result in its operand's unit where the figure is in another."""
        figure = self._figure
        if operation.gives == "percent":
            is_unsigned = figure.unit == "plain" and figure.role == "estimate" and figure.high > 1
            return OTHER_UNIT * is_unsigned
        if operation.gives != "same":
            return 0
        if (figure.unit == "times") != (a.unit == "times") and figure.unit != "plain":
            return math.inf
        cost = OTHER_ROLE * (operation is SAME and a.is_margin != (figure.role != "estimate"))
        if figure.unit == "plain":  # a sign is often left off
            is_short = figure.is_whole and figure.value < 100
            return cost + (a.is_percent or a.unit == "dollars") * (3 if is_short else 1)
        return cost + OTHER_UNIT * (figure.unit == "dollars" and a.unit == "plain")


def _unlikeness(a: Quantity, b: Quantity) -> float:
    if a.variable == b.variable:
        return 0
    return (
        OTHER_SUBJECT
        if agreement(subjects_of_variable(a.variable), b.variable) < 0
        else OTHER_VARIABLE
    )
