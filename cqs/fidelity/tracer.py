"""The search for where each figure came from: a source first, and then arithmetic."""

import math
from collections import Counter

from cqs.fidelity.areas import Areas
from cqs.fidelity.derivations import Search
from cqs.fidelity.evidence import Evidence
from cqs.fidelity.figures import Figure
from cqs.fidelity.formulas import worked_values
from cqs.fidelity.ledger import OTHER_ESTIMATE, Ledger, Trace
from cqs.fidelity.matches import Matcher
from cqs.fidelity.operands import pairs_of, with_stated_margins
from cqs.fidelity.operations import MARGIN, SAME, apply
from cqs.fidelity.quantities import Quantity
from cqs.fidelity.rows import Row
from cqs.fidelity.subjects import VAGUE, agreement, subjects_of_words

MAX_ROWS = 4  # whose cells are combined for one figure
MAX_ROUNDS = 3
MAX_COMBINED = 400  # figures of one answer for which operands are combined

# Costs in bits.
AS_SHOWN = 0.5  # of working from rounded figures
UNANNOUNCED_SUM = 3
UNQUOTED = 0.5  # of a cell that the answer leaves out
BY_AGREEMENT = {1: -1.5, 0: 0, -1: 2.5}  # of the cell's table with what the sentence is about
PRECEDENT = 2  # saved where the answer has worked from that column, or nearby from unquoted cells


class Tracer:
    def __init__(self, answer: str, question: str, figures: list[Figure], seen: Evidence) -> None:
        self._answer = answer
        self._asked = subjects_of_words(question.lower())
        self._areas = Areas(seen.tables, question, answer, figures)
        self._matcher = Matcher(seen, self._areas)
        self._figures = [f for f in figures if not self._areas.is_code(answer[f.start : f.end])]
        self._book = Ledger(self._figures, answer.split("\n"))
        self._rows: dict[int, Row] = {}
        self._worked_from: set[str] = set()  # columns
        self._worked_from_rows: Counter[int] = Counter()  # by paragraph

    def trace_all(self) -> list[tuple[Figure, Trace | None]]:
        traces = self._book.traces
        for figure in self._figures:
            self._matcher.locate(figure)
        for figure in self._figures:
            estimate = traces.get(self._book.estimate_before(figure) or figure)
            is_doubtful = self._qualifies_an_untraced_estimate(figure)
            if readings := self._matcher.match(figure, estimate, is_doubtful):
                self._book.accept(figure, readings, derived=False)
        pending = [figure for figure in self._figures if figure not in traces][:MAX_COMBINED]
        for _ in range(MAX_ROUNDS):  # a figure may rest on one that is derived further down
            last = max((figure.start for figure in pending if self._derive(figure)), default=0)
            pending = [f for f in pending if f not in traces and f.start < last]
        return [(figure, traces.get(figure)) for figure in self._figures]

    def _derive(self, figure: Figure) -> bool:
        if self._qualifies_an_untraced_estimate(figure):
            return False
        search = Search(figure)
        neighbours = self._book.neighbours(figure)
        self._offer_figures(search, figure, neighbours)
        from_answer = search.best
        if not from_answer or from_answer[0].takes == "mixed":  # the cells give a better margin
            self._offer_rows(search, figure)
            self._worked_from_rows[self._book.paragraph[figure.line]] += (
                search.best is not from_answer
            )
        if not (found := search.best):
            return self._follow_formula(figure)
        operation, a, b = found
        quoted = [self._book.traces[other] for _, other in neighbours]
        is_given = operation in (SAME, MARGIN) and any(
            not trace.derived and trace.shown.name == a.name for trace in quoted
        )
        self._book.accept(figure, apply(operation, a, b), derived=not is_given)
        if operation.takes == "part":
            self._worked_from.add(b.variable)
        return True

    def _qualifies_an_untraced_estimate(self, figure: Figure) -> bool:
        before = self._book.estimate_before(figure)
        if figure.role == "estimate" or before is None or before in self._book.traces:
            return False
        return before.line == figure.line and figure.start - before.end < len(" (MOE: +/- ")

    def _offer_figures(
        self, search: Search, figure: Figure, neighbours: list[tuple[float, Figure]]
    ) -> None:
        traces = [(cost, self._book.traces[other]) for cost, other in neighbours]
        exact = [(cost, trace.readings[0]) for cost, trace in traces]
        search.offer((cost, reading) for cost, trace in traces for reading in trace.readings)
        search.offer_pairs(pairs_of(exact, search.budget))
        search.offer(with_stated_margins(exact))
        rounded = {
            t.shown
            for _, t in traces
            if (t.shown.value, t.shown.margin) != (t.readings[0].value, t.readings[0].margin)
        }
        if rounded:
            shown = [(cost, trace.shown) for cost, trace in traces]
            search.offer((cost + AS_SHOWN, a) for cost, a in shown if a in rounded)
            search.offer_pairs(
                (cost + AS_SHOWN, a, b)
                for cost, a, b in pairs_of(shown, search.budget - AS_SHOWN)
                if a in rounded or b in rounded
            )
        base = 1 + UNANNOUNCED_SUM * (not search.cues & {"adds", "rest"})
        if base < search.budget:
            sums = self._book.sums(figure, [other for _, other in neighbours])
            search.offer((base + cost, total) for cost, total in sums)

    def _offer_rows(self, search: Search, figure: Figure) -> None:
        rows = self._rows_for(figure)
        base = UNQUOTED + math.log2(len(rows) or 1) + search.doubt
        base += OTHER_ESTIMATE * bool(self._book.owner(figure))
        is_a_series = self._worked_from_rows[self._book.paragraph[figure.line]] > 1

        def surcharge(cell: Quantity) -> float:
            agrees = agreement(figure.subjects, cell.variable)
            if agrees < 1 and agreement(self._asked, cell.variable) > 0:
                agrees += 1
            elif not figure.subjects - VAGUE and not agrees:
                agrees = agreement(self._asked, cell.variable)
            return base + BY_AGREEMENT[agrees]

        for row in rows:
            lines = []
            for cost, line in row.lines():
                saving = PRECEDENT * (is_a_series or line.variable in self._worked_from)
                lines.append((max(0, cost - saving) + surcharge(line), line))
            search.offer(lines)
            if figure.role != "estimate" or figure.unit != "percent" or "rest" in search.cues:
                search.offer((cost + surcharge(head), head) for cost, head in row.heads())
            if figure.role == "estimate":
                step = 1 + ("adds" not in search.cues)
                search.offer((step + cost + surcharge(a), a) for cost, a in row.sums(figure))
            if not search.best:
                of_lines = figure.unit != "percent" or bool(search.cues & {"compares", "adds"})
                search.offer_pairs(row.pairs(surcharge, search.budget, of_lines))

    def _follow_formula(self, figure: Figure) -> bool:
        values = worked_values(self._answer, figure, self._figures, self._book.traces)
        scales = (1, 100) if figure.unit == "percent" else (1,)
        for scaled in (value * scale for value in values for scale in scales):
            if figure.low <= scaled <= figure.high:
                result = Quantity(scaled, "the formula before it", 0, figure.unit == "percent")
                self._book.accept(figure, [result], derived=True)
                return True
        return False

    def _rows_for(self, figure: Figure) -> list[Row]:
        areas = self._areas.leading_to(figure.line) or self._areas.in_play()
        rows = self._areas.rows(areas)[:MAX_ROWS]
        for row in rows:
            if id(row) not in self._rows:
                self._rows[id(row)] = Row(row)
        return [self._rows[id(row)] for row in rows]
