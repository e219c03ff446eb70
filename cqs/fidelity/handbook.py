"""The formulas of the ACS general handbook, chapters 7 and 8."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, permutations, product

from cqs.fidelity.known import Known

Z_90 = 1.645
FEW_LINES = 6  # of a table, among which any may be the base of a share
MAX_TERMS = 15  # of a sum
MOST_COMPARED = 8


def statistics(
    estimates: Iterable[Known], kinds: Collection[str], levels: Sequence[float]
) -> list[Known]:
    """What may be said of the estimates under these kinds, with these critical values."""
    if kinds == {"estimate"}:
        return [known for known in estimates if known.kind == "estimate"]
    found: list[Known] = []
    for e in estimates:
        found += [known for known in (e, *e.published) if known.kind in kinds]
        if math.isnan(se := e.margin / Z_90):
            continue
        cv = 100 * se / (e.value or math.nan)
        worked = [("se", se, e.unit), ("cv", cv, "%"), ("margin", Z_90 * cv, "%")]
        for z in levels:
            worked.append(("margin", z * se, e.unit))
            if "bound" in kinds:
                ends = {abs(e.value - z * se), max(0, e.value - z * se), e.value + z * se}
                worked += [("bound", end, e.unit) for end in ends]
        if se and e.measure.startswith("difference"):
            worked += [("z", e.value / se, "ratio")]
        cells = sum((known.cells for known in e.published), e.cells) if e.published else e.cells
        for kind, value, unit in worked:
            if kind in kinds:
                found.append(Known(value, f"the {kind} of {e.basis}", kind, unit, cells))
    return found


def totals(parts: Sequence[Known]) -> Iterator[Known]:
    """Of the first two, the first three, and so on. Dollar amounts are medians, and do not add."""
    for some in (parts[:count] for count in range(2, min(len(parts), MAX_TERMS) + 1)):
        if some[0].unit != "$":
            margin = math.hypot(*(part.margin for part in some))
            yield _derived("sum", some, sum(part.value for part in some), margin, some[0].unit)


def proportions(pairs: Iterable[tuple[Known, Known]]) -> Iterator[Known]:
    for part, whole in pairs:
        if part.value < whole.value and not {"%", "$"} & {part.unit, whole.unit}:
            p = part.value / whole.value
            square = part.margin**2 - (p * whole.margin) ** 2
            root = math.sqrt(square) if square >= 0 else math.hypot(part.margin, p * whole.margin)
            yield _derived("share", (part, whole), 100 * p, 100 * root / whole.value, "%")


def pooled(estimates: Iterable[Known]) -> list[Known]:
    """Each measure summed over the areas of one year, and the shares of those sums."""
    found: list[Known] = []
    for year in grouped((k for k in estimates if k.unit != "%"), lambda k: str(k.origins[0][1])):
        sums = []
        for alike in grouped(year, lambda k: k.measure):
            for total in list(totals(alike))[-1:]:
                sums.append(total)
                found += proportions((part, total) for part in alike)
        found += [*sums, *totals(sums), *totals(sums[::-1])]
    return found


def from_percentages(estimates: Sequence[Known]) -> Iterator[Known]:
    """What is left of 100, the sums of neighbours, and the count that each makes of a total."""
    given = [known for known in estimates if known.value < 100 and known.unit in ("%", "")]
    rests = [replace(known, value=100 - known.value, unit="%") for known in given]
    sums = [total for first in range(len(given)) for total in totals(given[first : first + 3])]
    yield from (*(rest for rest in rests if rest.value < 50), *sums)
    wholes = [known for known in estimates if known.value > 100 and known.unit in ("count", "")]
    for share, whole in product([*given, *rests], wholes[:FEW_LINES]):
        yield Known(share.value * whole.value / 100, "", unit="count")


def comparisons(estimates: Sequence[Known]) -> Iterator[Known]:
    """The difference, the ratio and the percent change of each pair among the first few."""
    for a, b in permutations(estimates[:MOST_COMPARED], 2):
        if (a.unit == "%") == (b.unit == "%"):
            margin = math.hypot(a.margin, b.margin)
            yield _derived("difference", (a, b), abs(a.value - b.value), margin, a.unit)
            ratio = a.value / (b.value or math.nan)
            margin = math.hypot(a.margin, ratio * b.margin) / (b.value or math.nan)
            yield _derived("ratio", (a, b), ratio, margin, "ratio")
            yield _derived("percent change", (a, b), 100 * abs(ratio - 1), 100 * margin, "%")


def shares(row: Iterable[Known]) -> Iterator[Known]:
    for lines in tables(row):
        yield from proportions(product(lines, lines if len(lines) <= FEW_LINES else lines[:1]))


def subtotals(row: Iterable[Known]) -> Iterator[Known]:
    """Sums of a table's first or last lines, and one line minus another, as counts and shares."""
    for lines in tables(row):
        parts = [line for line in lines if not line.measure.endswith("_001E")]
        sums = [*totals(parts), *totals(parts[::-1])]
        for whole, part in permutations(lines if len(lines) <= FEW_LINES else [], 2):
            if (rest := whole.value - part.value) > 0:
                margin = math.hypot(whole.margin, part.margin)
                sums.append(_derived("remainder", (whole, part), rest, margin, whole.unit))
        yield from (*sums, *proportions(product(sums, lines[:1])))


def tables(row: Iterable[Known]) -> list[list[Known]]:
    counts = (k for k in row if k.unit != "%" and k.value % 1 == 0 and "median" not in k.label)
    in_order = sorted(counts, key=lambda known: known.measure)
    return grouped(in_order, lambda known: re.findall(r"[A-Z]+\d+|$", known.measure)[0])


def grouped(values: Iterable[Known], key: Callable[[Known], str]) -> list[list[Known]]:
    return [list(group) for _, group in groupby(sorted(values, key=key), key)]


def _derived(name: str, parts: Sequence[Known], value: float, margin: float, unit: str) -> Known:
    a, b = parts[0], parts[-1]
    basis = f"the {name} of {a.basis} {'to' if len(parts) > 2 else 'and'} {b.basis}"
    cells = a.cells + b.cells if len(parts) == 2 else sum((part.cells for part in parts), ())
    origins, measure = a.origins + b.origins, f"{name} {a.measure} {b.measure}"
    return Known(value, basis, "estimate", unit, cells, origins, measure, a.label + b.label, margin)
