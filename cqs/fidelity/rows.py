"""The operands in a result row, which the answer need not quote, each with its cost in bits."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations

from cqs.fidelity.figures import Figure
from cqs.fidelity.operands import Operand, Pair, sum_of
from cqs.fidelity.quantities import Quantity

MAX_CELLS = 60
FEW_CELLS = 14  # so few that any two may have been combined
BY_SEX = 3  # the cost of adding each line for men to the same line for women

Surcharge = Callable[[Quantity], float]  # for how well a cell's table suits the figure


class Row:
    def __init__(self, row: Sequence[Quantity]) -> None:
        self._cells = [cell for cell in row if not cell.is_margin][:MAX_CELLS]
        self._heads = [cell for cell in self._cells if cell.total in (None, cell)]
        tables: dict[Quantity, list[Quantity]] = defaultdict(list)
        for cell in self._cells:
            if cell.total and cell.total is not cell:
                tables[cell.total].append(cell)
        self._tables = list(tables.values())

    def lines(self) -> Iterator[Operand]:
        """A line of a short table is likelier than a line of a long one."""
        for lines in self._tables:
            cost = math.log2(len(self._tables) * len(lines))
            yield from ((cost, line) for line in lines)

    def heads(self) -> Iterator[Operand]:
        """Totals, medians and percentages."""
        return ((math.log2(len(self._cells)) + 1, cell) for cell in self._heads)

    def pairs(self, surcharge: Surcharge, budget: float, of_lines: bool) -> Iterator[Pair]:
        """Two heads, such as people and households, or two lines of a table."""
        groups = [
            (1.0, lines) for lines in self._tables if of_lines and surcharge(lines[0]) + 2 < budget
        ]
        groups += [(0, self._heads), *([(0, self._cells)] * (len(self._cells) <= FEW_CELLS))]
        for start, cells in groups:
            cost = start + math.log2(math.comb(len(cells), 2) or 1)
            halves = [
                (half, a) for a in cells if cost + (half := surcharge(a) / 2) * 2 < budget + 2
            ]
            for (first, a), (second, b) in combinations(halves, 2):
                if cost + first + second < budget:
                    yield cost + first + second, a, b

    def sums(self, figure: Figure) -> Iterator[Operand]:
        """Sums of neighbouring lines, as of ages 18 to 64, that give the figure or its share."""
        for lines in self._tables:
            yield from _stretches(figure, [[line] for line in lines], 0)
            if len(lines) > 2 and len(lines) % 2 == 0:
                both = [list(pair) for pair in zip(lines, lines[len(lines) // 2 :], strict=False)]
                yield from _stretches(figure, both, BY_SEX)


def _stretches(figure: Figure, lines: list[list[Quantity]], cost: float) -> Iterator[Operand]:
    """Most run to an end of their table: "a degree or higher"."""
    count, total = len(lines), lines[0][0].total
    scale = total.value / 100 if total and figure.unit == "percent" else 1
    low, high = figure.low * scale, figure.high * scale
    running = [0, *accumulate(sum([cell.value for cell in line]) for line in lines)]
    for start, end in combinations(range(count + 1), 2):
        if low <= running[end] - running[start] <= high:
            terms = [cell for line in lines[start:end] for cell in line]
            choices = count if start == 0 or end == count else count * (end - start)
            if len(terms) > 1:
                yield cost + math.log2(choices), sum_of(terms)
