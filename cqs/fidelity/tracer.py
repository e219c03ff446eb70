"""The search for where each figure came from.

Candidates are tried in families, from the likeliest source to the least likely. A hit counts
only if its family is sparse enough around the figure that a made-up figure would seldom hit too,
and the less likely the family, the sparser it must be.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from cqs.fidelity import derivations as derive
from cqs.fidelity.areas import Areas
from cqs.fidelity.derivations import SAME, Lines, Result, RowSums
from cqs.fidelity.evidence import Evidence
from cqs.fidelity.figures import Figure
from cqs.fidelity.ledger import Ledger, Trace
from cqs.fidelity.quantities import Quantity, is_beyond_chance

# The most that a family may owe to chance.
EXPECTED = float("inf")
LIKELY = 0.25
PLAUSIBLE = 0.12
POSSIBLE = 0.06
REMOTE = 0.02

MAX_ROWS = 4  # whose cells are combined for one figure
MAX_ROUNDS = 3
MAX_COMBINED = 400  # figures of one answer for which operands are combined

_A_CHANGE = re.compile(
    r"(?:(?:loss|gain|increase|decrease|rise|drop|decline) of|rose|fell|grew|\bup|down|\bby)"
    r"(?: about| roughly)? #|# (?:higher|lower|more|less|above|below) (?:than|the (?!pov))"
)
_EXTREME = re.compile(
    r"rang\w+ from|lowest|highest|smallest|largest|as (?:low|high)|(?:max|min)imum"
)

Family = tuple[Iterable[Result], float]


class Tracer:
    def __init__(self, answer: str, question: str, figures: list[Figure], seen: Evidence) -> None:
        lines = answer.split("\n")
        self._seen = seen
        self._areas = Areas(seen.tables, question, lines)
        self._figures = [f for f in figures if not self._areas.is_code(answer[f.start : f.end])]
        self._book = Ledger(self._figures, lines)
        self._sums: dict[int, RowSums] = {}
        self._worked_from_rows: Counter[int] = Counter()  # by paragraph
        self._stated: dict[bool, list[Result]] = defaultdict(list)
        for quantity in seen.stated:
            self._stated[quantity.is_percent].append((quantity.value, SAME, quantity, quantity))

    def trace_all(self) -> list[tuple[Figure, Trace | None]]:
        for figure in self._figures:
            self._locate(figure)
        for figure in self._figures:
            self._try(figure, self._sources(figure), derived=False)
        self._derive_all(self._untraced())
        found = [f for f in self._untraced() if self._try(f, self._long_shots(f), derived=True)]
        if found:
            self._derive_all(self._untraced())
        return [(figure, self._book.traces.get(figure)) for figure in self._figures]

    def _untraced(self) -> list[Figure]:
        return [figure for figure in self._figures if figure not in self._book.traces][
            :MAX_COMBINED
        ]

    def _derive_all(self, pending: list[Figure]) -> None:
        """A figure may rest on one that is derived further down, and so gets another try."""
        for _ in range(MAX_ROUNDS):
            last = max((figure.start for figure in pending if self._derive(figure)), default=0)
            pending = [f for f in pending if f not in self._book.traces and f.start < last]

    def _locate(self, figure: Figure) -> None:
        """Let a figure that is too exact for chance say which row its line is about."""
        named = self._areas.rows(self._areas.on_line(figure.line))
        if not any(figure.low <= cell.value <= figure.high for row in named for cell in row):
            for area in self._areas.holding(figure, REMOTE):
                if any(_fits(figure, value) for value in _cells(figure, self._areas.rows([area]))):
                    self._areas.add(figure.line, area)

    def _try(self, figure: Figure, families: Iterable[Family], derived: bool) -> bool:
        low, high = figure.low, figure.high
        for family, limit in families:
            results = list(family)
            hits = [result for result in results if low <= result[0] <= high]
            if not hits:
                continue
            hits.sort(key=lambda result: abs(result[0] - figure.value))
            if is_beyond_chance(figure, hits[0][0], (r[0] for r in results), limit):
                self._book.accept(
                    figure, [derive.quantity_of(h, figure) for h in hits[:3]], derived
                )
                return True
        return False

    def _sources(self, figure: Figure) -> Iterator[Family]:
        """Where a figure may stand as it is."""
        areas = self._areas
        own = self._book.quantities([self._book.estimate_before(figure)])
        if figure.role in ("cv", "se"):
            limit = REMOTE
        elif figure.role == "margin" and any(estimate.margin for estimate in own):
            if figure.unit != "percent" or own[0].is_percent:
                margins = [Quantity(e.margin, f"the margin of {e.name}") for e in own if e.margin]
                is_given = not self._book.traces[
                    self._book.estimate_before(figure) or figure
                ].derived
                yield _as_they_are(margins if is_given else []), EXPECTED
            limit = REMOTE
        else:
            limit = EXPECTED
        is_rounded = figure.high - figure.low > 1.5
        nearest = areas.rows(areas.leading_to(figure.line))
        yield _cells(figure, nearest), min(limit, LIKELY if is_rounded else EXPECTED)
        wider = POSSIBLE if areas.on_line(figure.line) else LIKELY
        yield _cells(figure, areas.rows(areas.in_play())), min(limit, wider)
        if _EXTREME.search(figure.words):
            extremes = [table.extremes for table in self._seen.tables]
            yield _cells(figure, extremes), min(limit, LIKELY)
        in_text = self._stated[figure.unit == "percent"]
        if figure.unit == "percent" and not figure.is_whole:  # a table's "12.4" under "Percent"
            in_text = in_text + self._stated[False]
        yield in_text, min(limit, LIKELY if figure.unit != "times" else REMOTE)
        if figure.unit == "plain":
            counts = [
                Quantity(len(table.rows), f"the number of rows in {table.source}")
                for table in self._seen.tables
                if len(table.rows) == figure.value
            ]
            yield _as_they_are(counts), min(limit, LIKELY)

    def _derive(self, figure: Figure) -> bool:
        others = self._book.neighbours(figure)
        if original := next((other for other in others if self._restates(figure, other)), None):
            self._book.accept(figure, *self._book.traces[original])
            return True
        if self._qualifies_an_untraced_estimate(figure):
            return False
        if self._try(figure, self._from_answer(figure, others), derived=True):
            return True
        is_found = self._try(figure, self._from_rows(figure, others), derived=True)
        self._worked_from_rows[self._book.paragraph[figure.line]] += is_found
        return is_found

    def _qualifies_an_untraced_estimate(self, figure: Figure) -> bool:
        before = self._book.estimate_before(figure)
        if figure.role == "estimate" or before is None or before in self._book.traces:
            return False
        return before.line == figure.line and (
            figure.column is not None or figure.start - before.end < len(" (MOE: +/- ")
        )

    def _restates(self, figure: Figure, other: Figure) -> bool:
        """Whether it says again, perhaps rounded, a figure that is already traced."""
        width = figure.high - figure.low
        is_short = figure.value < 20 * width
        return (
            figure.low <= self._book.traces[other].quantities[0].value <= figure.high
            and (figure.unit == "percent") == (other.unit == "percent")
            and (figure.role == other.role or figure.value > 100 * width)
            and (not is_short or figure.role == "estimate" or figure.line == other.line)
            and (not is_short or other.column is None or figure.column is None)
        )

    def _from_answer(self, figure: Figure, others: list[Figure]) -> Iterator[Family]:
        estimates, close, on_line = self._book.operands(figure, others)
        before = self._book.estimate_before(figure)
        own = self._book.readings([before])
        # Figures on the same line say what was meant, and leave other readings less likely.
        is_pinned = len(on_line) > 1 if figure.role == "estimate" else before in on_line
        next_best = POSSIBLE if is_pinned else LIKELY
        yield derive.of_uncertainty(figure, own), EXPECTED
        yield derive.of_uncertainty(figure, self._book.readings(on_line)), LIKELY
        yield derive.of_one(figure, self._book.readings(on_line)), LIKELY
        margins = [
            o for o in others if o.line == figure.line and o.role == figure.role != "estimate"
        ]
        yield derive.of_margins(self._book.quantities(margins)), EXPECTED
        for gap in self._book.quantities(on_line):
            yield derive.of_two(figure, gap.operands, gap.operands, as_worded=False), EXPECTED
        yield self._of_pairs(figure, on_line, on_line), LIKELY
        yield (
            self._like_with_like(figure, estimates),
            EXPECTED if figure.unit == "times" else next_best,
        )
        if figure.role == "margin" and not (before and before.unit == figure.unit):
            alike = [other for other in estimates if other.unit == figure.unit]
            yield derive.of_uncertainty(figure, self._book.readings(alike[:1])), EXPECTED
        yield derive.of_uncertainty(figure, self._book.readings(close)), next_best
        yield self._totals(figure, close, estimates), LIKELY if derive.adds(figure) else REMOTE
        yield self._of_pairs(figure, on_line, close), next_best
        yield self._of_pairs(figure, close, close), POSSIBLE if on_line else LIKELY
        yield derive.of_one(figure, self._book.readings(close)), next_best

    def _from_rows(self, figure: Figure, others: list[Figure]) -> Iterator[Family]:
        """From cells that the answer does not quote."""
        if figure.role != "estimate" or _A_CHANGE.search(figure.words):
            return
        _, _, on_line = self._book.operands(figure, others)
        has_count = any(count.total for count in self._book.quantities(on_line))
        rows = self._rows_for(figure, or_earlier=not has_count and figure.column is None)
        usual = POSSIBLE if has_count else PLAUSIBLE
        # Where a list or a table is evidently of a row's shares, its small ones are too.
        is_a_series = self._worked_from_rows[self._book.paragraph[figure.line]] > 1
        cells = [cell for row in rows for cell in row.cells]
        tables = [lines for row in rows for lines in row.tables]
        by_sex = [lines for row in rows for lines in row.by_sex]
        if figure.unit == "percent":
            yield derive.as_share(cells), EXPECTED if is_a_series else usual
        yield chain(*(derive.of_stretches(figure, t, tails_only=True) for t in tables)), usual
        yield chain(*(derive.of_stretches(figure, t) for t in tables + by_sex)), POSSIBLE
        yield derive.as_remainder(figure, cells), REMOTE

    def _long_shots(self, figure: Figure) -> Iterator[Family]:
        if self._qualifies_an_untraced_estimate(figure):
            return
        estimates, _, on_line = self._book.operands(figure, self._book.neighbours(figure))
        everything, beside = self._book.quantities(estimates), self._book.quantities(on_line)
        limit = REMOTE if on_line else POSSIBLE
        yield derive.of_uncertainty(figure, self._book.readings(estimates)), POSSIBLE
        yield derive.of_two(figure, beside, everything, as_worded=True), POSSIBLE
        yield derive.of_two(figure, everything, everything, as_worded=True), limit
        if figure.unit != "percent":  # too many pairs give some percentage
            yield derive.of_two(figure, everything, everything, as_worded=False), REMOTE
        elif len(on_line) > 1:
            return
        for row in self._rows_for(figure):
            yield derive.of_uncertainty(figure, row.cells), limit
            yield derive.of_two(figure, beside, row.cells, as_worded=True), POSSIBLE
            yield derive.of_two(figure, row.cells, row.cells, figure.unit == "percent"), limit

    def _of_pairs(
        self, figure: Figure, firsts: list[Figure], seconds: list[Figure]
    ) -> Iterator[Result]:
        """From the values behind the figures, and from the figures as they are rounded."""
        if not firsts or len(seconds) < 2:
            return
        exact = self._book.quantities(firsts), self._book.quantities(seconds)
        yield from derive.of_two(figure, *exact, as_worded=True)
        shown = [self._book.shown[f] for f in firsts], [self._book.shown[f] for f in seconds]
        if any(a.value != b.value for a, b in zip(shown[1], exact[1], strict=True)):
            yield from derive.of_two(figure, *shown, as_worded=True)

    def _like_with_like(self, figure: Figure, estimates: list[Figure]) -> Iterator[Result]:
        """Comparisons of one variable between two areas or periods, however they are worded."""
        by_variable: dict[str, list[Quantity]] = defaultdict(list)
        for quantity in self._book.quantities(estimates):
            if quantity.variable and figure.role == "estimate":
                by_variable[quantity.variable].append(quantity)
        for alike in by_variable.values():
            if len(alike) > 1:
                yield from derive.of_two(figure, alike[:4], alike[:4], as_worded=False)

    def _totals(
        self, figure: Figure, close: list[Figure], estimates: list[Figure]
    ) -> Iterator[Result]:
        """Sums of a column, of a list, and of one variable over several areas."""
        if figure.role != "estimate":
            return
        lists: dict[object, list[Figure]] = defaultdict(list)
        for term in sorted(estimates, key=lambda other: other.start):
            if term.unit == figure.unit and term.value < figure.value:
                if term.column is not None or term in close:
                    lists[term.column].append(term)
                if variable := self._book.traces[term].quantities[0].variable:
                    lists[variable].append(term)
        for terms in lists.values():
            yield from derive.of_stretches(figure, Lines.of(self._book.quantities(terms)))
            if figure.unit == "percent":
                yield from derive.of_stretches(
                    figure, Lines.of([self._book.shown[t] for t in terms])
                )

    def _rows_for(self, figure: Figure, or_earlier: bool = False) -> list[RowSums]:
        areas = self._areas.leading_to(figure.line) or self._areas.in_play()
        if or_earlier:  # prose may name another area in passing
            areas = list(dict.fromkeys([*areas, *self._areas.leading_to(figure.line - 1)]))
        return [self._row_sums(row) for row in self._areas.rows(areas)[:MAX_ROWS]]

    def _row_sums(self, row: list[Quantity]) -> RowSums:
        if id(row) not in self._sums:
            self._sums[id(row)] = derive.row_sums(row)
        return self._sums[id(row)]


def _as_they_are(quantities: Iterable[Quantity]) -> Iterator[Result]:
    return ((quantity.value, SAME, quantity, quantity) for quantity in quantities)


def _fits(figure: Figure, result: Result) -> bool:
    return figure.low <= result[0] <= figure.high


def _cells(figure: Figure, rows: list[list[Quantity]]) -> Iterator[Result]:
    """The cells of the figure's own kind: no count for a percentage, no estimate for a margin."""
    is_distinctive = figure.value > 1000 * (figure.high - figure.low)
    for row in rows:
        is_mixed = not is_distinctive and any(cell.is_margin for cell in row)
        for cell in row:
            if is_mixed and cell.is_margin != (figure.role == "margin"):
                continue
            if figure.unit == "percent":
                if cell.is_percent:
                    yield cell.value, SAME, cell, cell
                    if cell.value < 1:  # a proportion
                        yield 100 * cell.value, SAME, cell, cell
            elif figure.unit != "times":
                yield cell.value, SAME, cell, cell
