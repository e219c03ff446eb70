"""What a figure may have been worked out from, each with what it costs to assume so, in bits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from cqs.fidelity.quantities import Quantity, show

NEAREST = 3  # estimates and margins that are tried together

Operand = tuple[float, Quantity]
Pair = tuple[float, Quantity, Quantity]


def pairs_of(operands: list[Operand], budget: float) -> Iterator[Pair]:
    """Operands come cheapest first. Once one is chosen, its like elsewhere is the obvious other."""
    estimates = [operand for operand in operands if not operand[1].is_margin]
    for index, (first, a) in enumerate(estimates):
        if first >= budget:
            return
        likes = 0
        for second, b in estimates[index + 1 :]:
            if a.variable and a.variable == b.variable and a.value != b.value:
                likes += 1
                second = min(second, math.log2(likes))
            if first + second < budget:
                yield first + second, a, b


def with_stated_margins(operands: list[Operand]) -> Iterator[Operand]:
    """An estimate whose margin is not known may have one that the answer states nearby."""
    bare = [(cost, a) for cost, a in operands if not a.is_margin and not a.margin]
    margins = [(cost, margin) for cost, margin in operands if margin.is_margin]
    for (first, a), (second, margin) in product(bare[:NEAREST], margins[:NEAREST]):
        if a.is_percent == margin.is_percent:
            yield first + second + 1, replace(a, margin=margin.value)


def sum_of(terms: Sequence[Quantity]) -> Quantity:
    """Margins add as squares. Parts of different totals are a part of those totals' sum."""
    first, values = terms[0], [term.value for term in terms]
    totals = [t for t in dict.fromkeys([term.total for term in terms]) if t and t not in terms]
    is_pooled = len(totals) == len(terms) and first.variable == terms[-1].variable
    return Quantity(
        math.hypot(*values) if first.is_margin else sum(values),
        f"{len(terms)} figures combined, from {show(first.value)} on",
        math.hypot(*[term.margin for term in terms]),
        first.is_percent,
        first.is_margin,
        total=totals[0] if len(totals) == 1 else sum_of(totals) if is_pooled else None,
        variable=first.variable and f"{first.variable} to {terms[-1].variable}",
        unit=first.unit,
    )


def sums_of(series: Sequence[Quantity]) -> Iterator[Operand]:
    """The whole of a series, and its ends."""
    count = len(series)
    if count > 1:
        yield 0, sum_of(series)
    for length in range(2, count):
        yield math.log2(count) - 0.5, sum_of(series[-length:])
        yield math.log2(count), sum_of(series[:length])
