"""The verdict on each figure of an answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, permutations

from cqs.fidelity import handbook
from cqs.fidelity.figures import Figure, find_figures
from cqs.fidelity.formulas import terms_giving
from cqs.fidelity.known import Known
from cqs.fidelity.scope import FEW_ROWS
from cqs.fidelity.trace import ADDS, COMPARES, REACH, Claim, Trace, Verdict, states
from cqs.fidelity.unexplained import Unexplained
from cqs.runs.records import Response

Tiers = Iterator[Iterable[Known]]

MAX_CHANCE = 0.25  # that a made-up figure would have found a match as good


_TOPICS = re.compile(r"income|popul|pover|\brent|home valu|employ|insur|degree|vacan")


def check_claims(response: Response) -> list[Claim]:
    """Every figure that the answer states, in order, checked against what its model saw."""
    return _Checker(response).claims()


class _Checker:
    def __init__(self, response: Response) -> None:
        self._answer, self._trace = response.response_text, Trace(response)
        self._unexplained = Unexplained(self._trace)
        # Most figures are tried against the same rows.
        self._shares = cache(lambda row: list(handbook.shares(row.estimates)))
        self._subtotals = cache(lambda row: list(handbook.subtotals(row.estimates)))

    def claims(self) -> list[Claim]:
        figures = find_figures(self._answer, names=self._trace.scope.aliases)
        # The first few get a second turn, since a summary may rest on what is worked out below.
        for at, f in (*enumerate(figures), *enumerate(figures[:FEW_ROWS])):
            if f not in self._trace.readings:
                nearby = figures[max(0, at - REACH) : at][::-1], figures[at + 1 : at + REACH]
                text = self._answer[f.start : f.end]
                status, basis, cells = self._check(f, *nearby)
                rows = tuple(self._trace.fields[cell[:2]] for cell in cells)
                self._trace.claims[f] = Claim(f.start, f.end, text, status, basis, cells, rows)
        return list(self._trace.claims.values())

    def _check(self, figure: Figure, earlier: list[Figure], later: list[Figure]) -> Verdict:
        is_doubtful, quoted = False, self._trace.quoted(earlier)
        for estimates in self._candidates(figure, earlier, later):
            values = handbook.statistics(estimates, figure.kinds, self._trace.levels)
            hits = [known for known in values if states(figure, known)]
            if hits and not _is_chance(figure, hits, values, quoted):
                return self._accept(figure, hits, earlier)
            is_doubtful |= bool(hits)
        if terms := [
            self._trace.claims[term] for term in terms_giving(figure, earlier, self._trace.text)
        ]:
            if bad := next((t for t in terms if t.status in ("unsupported", "not_checked")), None):
                return bad.status, f"it is worked out from {bad.text}", ()
            cells = tuple(cell for term in terms for cell in term.cells)
            return self._accept(figure, [Known(figure.value, "its formula", cells=cells)], earlier)
        return self._unexplained.verdict(figure, earlier, later, is_doubtful)

    def _candidates(self, figure: Figure, earlier: list[Figure], later: list[Figure]) -> Tiers:
        """Sets of estimates that the figure may be, or be a statistic of, the likeliest first."""
        areas, years = self._trace.scope.of(figure)
        line, topics = figure.passage.line, set(_TOPICS.findall(figure.words))

        def in_scope(estimates: Iterable[Known]) -> list[Known]:
            return [e for e in estimates if e.is_from(areas, years)]

        def compared(estimates: list[Known]) -> list[Known]:
            """Growth in population does not support a figure for growth in income."""
            held = topics and set(_TOPICS.findall(" ".join(known.label for known in estimates)))
            return (
                [] if held and not held & topics else in_scope(self._trace.comparisons(estimates))
            )

        if figure.kinds != {"estimate"}:
            yield in_scope(self._trace.quoted(f for f in earlier if f.passage.line == line))
            if any(known.published for known in self._owner(figure, earlier)):
                return
        rows = self._trace.rows_of(figure)[:REACH]
        yield (estimate for row in rows for estimate in row.estimates)
        yield self._trace.stated
        yield in_scope(quoted := self._trace.quoted(earlier + later))
        yield (share for row in rows[:FEW_ROWS] for share in self._shares(row))
        last = [figure for figure in earlier if self._trace.readings.get(figure)]
        nearest = self._trace.quoted(last[:2]), self._trace.quoted(last[:4] + later[:3])
        sums = [known for known in quoted if not known.is_seen and known.unit != "%"][:4]
        yield in_scope(handbook.proportions(permutations(nearest[1] + sums, 2)))
        if COMPARES.search(figure.words):
            yield from map(compared, nearest)
            few = list(dict.fromkeys(rows + self._trace.scope.rows))[:4]
            for known in (quoted, [k for row in few for k in (*row.estimates, *self._shares(row))]):
                yield chain(*map(compared, handbook.grouped(known, lambda k: k.measure)))
        if ADDS.search(figure.words):
            parts = {(k := self._trace.readings[f][0]).basis: k for f in last}.values()
            for key in (lambda k: k.unit, lambda k: k.measure):
                yield chain(*map(handbook.totals, handbook.grouped(parts, key)))
        yield (subtotal for row in rows[:2] for subtotal in self._subtotals(row))
        counts = (known for row in rows[:4] for known in row.estimates if known.unit == "count")
        yield chain(*map(handbook.totals, handbook.grouped(counts, lambda k: k.measure)))

    def _owner(self, figure: Figure, earlier: list[Figure]) -> list[Known]:
        """The estimate that a margin directly follows."""
        between = self._trace.text[earlier[0].end : figure.start].lower() if earlier else "."
        is_next = re.fullmatch(r"[ |,(:±]*(?:moe|margin of error|\+/-)?[ :±]*", between)
        return (
            self._trace.readings.get(earlier[0], [])
            if is_next and figure.kinds == {"margin"}
            else []
        )

    def _accept(self, figure: Figure, hits: list[Known], earlier: list[Figure]) -> Verdict:
        best = min(hits, key=lambda known: (not known.is_seen, abs(known.value - figure.value)))
        read = replace(best, unit=figure.unit or best.unit, label=best.label + figure.words)
        self._trace.readings[figure] = readings = [read] if best.kind == "estimate" else []
        # What follows may have been worked from the rounded figures on the page.
        if readings and best.value != figure.value and figure.unit == "%":
            readings.append(replace(read, value=figure.value, is_seen=False))
        if (owner := self._owner(figure, earlier)) and owner[-1].margin != figure.value:
            owner.append(replace(owner[-1], margin=figure.value, is_seen=False, published=()))
        return "matched" if best.is_seen else "derived", best.basis, best.cells


def _is_chance(figure: Figure, hits: list[Known], values: list[Known], quoted: list[Known]) -> bool:
    """Whether a made-up figure would often come as near to one of so many values."""
    spoken_of = {cell for known in quoted for cell in known.cells}
    is_related = any(hit.is_seen or not hit.cells or spoken_of & {*hit.cells} for hit in hits)
    if spoken_of and not is_related and "estimate" not in figure.kinds:
        return True  # a statistic of something that the answer does not speak of
    near = (k for k in values if abs(k.value - figure.value) < figure.value / 2)
    others = {k.value for k in near if k.unit == hits[0].unit} - {hit.value for hit in hits}
    width = min(figure.high - figure.low, 1 if hits[0].value == figure.value else figure.value)
    return len(others) * width > MAX_CHANCE * figure.value
