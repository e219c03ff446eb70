"""The verdict on each figure of an answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, permutations
from typing import Any, Literal, NamedTuple

from cqs.fidelity import handbook
from cqs.fidelity.evidence import Row, read_evidence
from cqs.fidelity.figures import Figure, find_figures
from cqs.fidelity.formulas import terms_giving
from cqs.fidelity.kinds import ALL_KINDS
from cqs.fidelity.known import Cell, Known
from cqs.fidelity.layout import plain
from cqs.fidelity.scope import FEW_ROWS, Scope
from cqs.runs.records import Response

Status = Literal["matched", "derived", "unsupported", "not_checked"]
Verdict = tuple[Status, str, tuple[Cell, ...]]
Tiers = Iterator[Iterable[Known]]

MAX_CHANCE = 0.25  # that a made-up figure would have found a match as good
REACH = 60  # rows, and figures on each side, that are searched for one figure

# Each critical value, and the words by which an answer shows that it may be using it.
_LEVELS = {1.645: "", 1.96: r"\b95(?:%| perc)|1\.96|\bSE\b|ard error", 2.576: r"\b99(?:%| perc)"}
_ADDS = re.compile(r"total|combin|sum\b|together|across|pool|both|\ball\b|or higher|at least| \+")
_COMPARES = re.compile(
    r"differ|gap|chang|creas|gr[eo]w|\bris|rose|f[ae]ll|drop|declin|gain|los[st]|\bup\b|down|more"
    r"|higher|lower|less|fewer|larger|smaller|above|below|than|apart|times|ratio|\bvs\b|exceed|clim"
    r"|point|signific|\bz\b|(?<!\S)[+−-]\$?\d|\d[x×]|combined [ms]|other|remain|\bper\b|ahead|behin"
)
_TOPICS = re.compile(r"income|popul|pover|\brent|home valu|employ|insur|degree|vacan")
_ROUND = re.compile(r"(?i)\$?(?:\d5?[,0]*[%k]?|\d\d|0?\.\d[05]?|\d\W*(?:in|out|times|x).*)")
_SUPPOSES = re.compile(
    r"suppos|imagin|hypothetical|illustrat|(?:[.,]|\bto) picture|\bsay(?:,| an? )|would need"
    r"|\bif\b[^.]*$"
)
_OTHER_ARITHMETIC = re.compile(
    r"\b(?:if\b|would|suppos|assum|imagin|hypothetical|e\.g|example|need|impl[iy]|appl[iy]|translat"
    r"|real\b|adjust\w* (?:for|to)|after infl|today's|per (?!capita)|a (?:month|year)|annual|leav"
    r"|average of|pooled|together|across|weighted|wider?\b|narrower|width|spans|p-value|other\b"
    r"|remain|that's|so about|threshold|eligib)|/mo|/y|-to-|\d range"
    r"|% of (?:\S+ ){0,2}(?:it\b|medi|fig|lev)"
)


class Claim(NamedTuple):
    start: int  # offsets into the answer's text
    end: int
    text: str
    status: Status
    basis: str  # what supports it, or why nothing does
    cells: tuple[Cell, ...] = ()  # the cell that it matches, or those that it follows from
    rows: tuple[dict[str, Any], ...] = ()  # in which each of them stands


def check_claims(response: Response) -> list[Claim]:
    """Every figure that the answer states, in order, checked against what its model saw."""
    return _Checker(response).claims()


class _Checker:
    def __init__(self, response: Response) -> None:
        self._answer, self._text = response.response_text, plain(response.response_text)
        rows, self._stated = read_evidence(response)
        self._fields = {(r.call, r.index): r.fields for row in rows for r in (row, *row.joined)}
        self._scope = Scope(rows, response.query_text, self._text)
        self._levels = [z for z, named in _LEVELS.items() if re.search(named, self._text)]
        # Most figures are tried against the same rows, and the same few estimates.
        self._shares, self._subtotals, self._from_percentages = (
            cache(lambda row, work=work: list(work(row.estimates)))
            for work in (handbook.shares, handbook.subtotals, _from_percentages)
        )
        self._comparisons = cache(lambda *estimates: list(handbook.comparisons(estimates)))
        self._readings: dict[Figure, list[Known]] = {}  # the estimates that a figure may be
        self._claims: dict[Figure, Claim] = {}

    def claims(self) -> list[Claim]:
        figures = find_figures(self._answer, names=self._scope.aliases)
        # The first few get a second turn, since a summary may rest on what is worked out below.
        for at, f in (*enumerate(figures), *enumerate(figures[:FEW_ROWS])):
            if f not in self._readings:
                nearby = figures[max(0, at - REACH) : at][::-1], figures[at + 1 : at + REACH]
                text = self._answer[f.start : f.end]
                status, basis, cells = self._check(f, *nearby)
                rows = tuple(self._fields[cell[:2]] for cell in cells)
                self._claims[f] = Claim(f.start, f.end, text, status, basis, cells, rows)
        return list(self._claims.values())

    def _check(self, figure: Figure, earlier: list[Figure], later: list[Figure]) -> Verdict:
        is_doubtful, quoted = False, self._quoted(earlier)
        for estimates in self._candidates(figure, earlier, later):
            values = handbook.statistics(estimates, figure.kinds, self._levels)
            hits = [known for known in values if _states(figure, known)]
            if hits and not _is_chance(figure, hits, values, quoted):
                return self._accept(figure, hits, earlier)
            is_doubtful |= bool(hits)
        if terms := [self._claims[term] for term in terms_giving(figure, earlier, self._text)]:
            if bad := next((t for t in terms if t.status in ("unsupported", "not_checked")), None):
                return bad.status, f"it is worked out from {bad.text}", ()
            cells = tuple(cell for term in terms for cell in term.cells)
            return self._accept(figure, [Known(figure.value, "its formula", cells=cells)], earlier)
        return self._unexplained(figure, earlier, later, is_doubtful)

    def _unexplained(
        self, figure: Figure, earlier: list[Figure], later: list[Figure], is_doubtful: bool
    ) -> Verdict:
        """Other arithmetic can only withhold a verdict, so a coincidence supports nothing."""
        lead_up = self._text.rfind("\n", 0, figure.start) + 1 if self._scope.rows else 0
        lead_in = f"{figure.passage.title} {self._text[lead_up : figure.start]}".lower()
        is_doubtful |= bool(_SUPPOSES.search(lead_in))
        if "estimate" in figure.kinds:
            written = [Known(f.value, "", unit=f.unit) for f in earlier[:8]]
            others = map(self._from_percentages, self._rows_of(figure)[:4])
            is_doubtful |= any(
                _states(figure, k) for k in chain(_from_percentages(written), *others)
            )
        published = (k for row in self._scope.rows[:FEW_ROWS] for k in row.cells.values())
        seen = next((known for known in published if known.value == figure.value), None)
        if seen and not is_doubtful and (figure.value > 100 or figure.value % 1):
            return "unsupported", f"the model saw it only as {seen.basis}", ()
        unnamed = self._stated  # a text may not say what its numbers are, and nor may the answer
        is_elsewhere = figure.kinds == {"estimate"} and self._scope.is_elsewhere(figure)
        if is_elsewhere:
            unnamed = list(handbook.comparisons(self._quoted(earlier[:2] + later[:1])))
        elif "estimate" in figure.kinds:
            quoted = self._quoted(earlier)
            unnamed = handbook.statistics(quoted[:6], ALL_KINDS - {"estimate"}, self._levels)
            unnamed += [Known(f.value, "") for f in earlier if self._readings.get(f) == []]
            # No list holds every word by which an answer can announce a comparison.
            for alike in handbook.grouped(quoted + self._quoted(later[:4]), lambda k: k.measure):
                unnamed += [*self._comparisons(*alike[:8]), *handbook.totals(alike)]
            unnamed += self._pooled
            is_doubtful |= "bound" in figure.kinds and any(  # of an estimate that was not checked
                self._claims[f].status == "not_checked"
                and abs(f.value - figure.value) < f.value / 8
                for f in earlier
            )
            is_doubtful |= bool(_ROUND.fullmatch(self._text, figure.start, figure.end))
        is_doubtful |= any(_states(figure, k) for k in unnamed)
        words = figure.clauses[0].lower() if is_elsewhere else figure.words
        is_doubtful |= bool(_OTHER_ARITHMETIC.search(words))
        if is_doubtful or not (is_elsewhere or self._is_refuted(figure, earlier)):
            return "not_checked", "it may be chance, an example, or other arithmetic", ()
        return "unsupported", "nothing that the model saw", ()

    @cached_property
    def _pooled(self) -> list[Known]:
        """Each measure summed over the areas of one year, and the shares of those sums."""
        rows, found = self._scope.rows[:FEW_ROWS], list[Known]()
        counts = (k for row in rows for k in row.estimates[:FEW_ROWS] if k.unit != "%")
        for year in handbook.grouped(counts, lambda k: str(k.origins[0][1])):
            sums = []
            for alike in handbook.grouped(year, lambda k: k.measure):
                for total in list(handbook.totals(alike))[-1:]:
                    sums.append(total)
                    found += handbook.proportions((part, total) for part in alike)
            found += [*sums, *handbook.totals(sums), *handbook.totals(sums[::-1])]
        return found

    def _rows_of(self, figure: Figure) -> list[Row]:
        areas, years = self._scope.of(figure)
        return [row for row in self._scope.rows if row.area in areas and row.year in years]

    def _candidates(self, figure: Figure, earlier: list[Figure], later: list[Figure]) -> Tiers:
        """Sets of estimates that the figure may be, or be a statistic of, the likeliest first."""
        areas, years = self._scope.of(figure)
        line, topics = figure.passage.line, set(_TOPICS.findall(figure.words))

        def in_scope(estimates: Iterable[Known]) -> list[Known]:
            return [e for e in estimates if e.is_from(areas, years)]

        def compared(estimates: list[Known]) -> list[Known]:
            """Growth in population does not support a figure for growth in income."""
            held = topics and set(_TOPICS.findall(" ".join(known.label for known in estimates)))
            return [] if held and not held & topics else in_scope(self._comparisons(*estimates[:8]))

        if figure.kinds != {"estimate"}:
            yield in_scope(self._quoted(f for f in earlier if f.passage.line == line))
            if any(known.published for known in self._owner(figure, earlier)):
                return
        rows = [r for r in self._scope.rows if r.area in areas and r.year in years][:REACH]
        yield (estimate for row in rows for estimate in row.estimates)
        yield self._stated
        yield in_scope(quoted := self._quoted(earlier + later))
        yield (share for row in rows[:FEW_ROWS] for share in self._shares(row))
        last = [figure for figure in earlier if self._readings.get(figure)]
        nearest = self._quoted(last[:2]), self._quoted(last[:4] + later[:3])
        sums = [known for known in quoted if not known.is_seen and known.unit != "%"][:4]
        yield in_scope(handbook.proportions(permutations(nearest[1] + sums, 2)))
        if _COMPARES.search(figure.words):
            yield from map(compared, nearest)
            few = list(dict.fromkeys(rows + self._scope.rows))[:4]
            for known in (quoted, [k for row in few for k in (*row.estimates, *self._shares(row))]):
                yield chain(*map(compared, handbook.grouped(known, lambda k: k.measure)))
        if _ADDS.search(figure.words):
            parts = {(k := self._readings[f][0]).basis: k for f in last}.values()
            for key in (lambda k: k.unit, lambda k: k.measure):
                yield chain(*map(handbook.totals, handbook.grouped(parts, key)))
        yield (subtotal for row in rows[:2] for subtotal in self._subtotals(row))
        counts = (known for row in rows[:4] for known in row.estimates if known.unit == "count")
        yield chain(*map(handbook.totals, handbook.grouped(counts, lambda k: k.measure)))

    def _owner(self, figure: Figure, earlier: list[Figure]) -> list[Known]:
        """The estimate that a margin directly follows."""
        between = self._text[earlier[0].end : figure.start].lower() if earlier else "."
        is_next = re.fullmatch(r"[ |,(:±]*(?:moe|margin of error|\+/-)?[ :±]*", between)
        return self._readings.get(earlier[0], []) if is_next and figure.kinds == {"margin"} else []

    def _accept(self, figure: Figure, hits: list[Known], earlier: list[Figure]) -> Verdict:
        best = min(hits, key=lambda known: (not known.is_seen, abs(known.value - figure.value)))
        read = replace(best, unit=figure.unit or best.unit, label=best.label + figure.words)
        self._readings[figure] = readings = [read] if best.kind == "estimate" else []
        # What follows may have been worked from the rounded figures on the page.
        if readings and best.value != figure.value and figure.unit == "%":
            readings.append(replace(read, value=figure.value, is_seen=False))
        if (owner := self._owner(figure, earlier)) and owner[-1].margin != figure.value:
            owner.append(replace(owner[-1], margin=figure.value, is_seen=False, published=()))
        return "matched" if best.is_seen else "derived", best.basis, best.cells

    def _is_refuted(self, figure: Figure, earlier: list[Figure]) -> bool:
        """Whether there is reason to think that no arithmetic, tried or not, gives the figure."""
        at, rows = figure.passage, self._rows_of(figure)
        own = f"{at.row} {at.heading} {figure.clauses[0]}".lower()
        line = [f for f in earlier if f.passage.line == at.line and "estimate" in f.kinds]
        is_worked = {*"=÷×√"} & {*at.text, *own} or _COMPARES.search(own) or _ADDS.search(own)
        if "estimate" not in figure.kinds:  # only that of a published estimate has one right value
            status = self._claims[line[0]].status if line else "not_checked" if rows else "matched"
            return status == "unsupported" or (status == "matched" and not is_worked)
        if re.search(r"[\d)] = $", self._text[max(0, figure.start - 4) : figure.start]):
            return all(f in self._readings for f in line)  # its own formula does not give it
        has_terms = self._scope.rows or earlier
        if (is_worked and has_terms) or self._quoted(f for f in line if at.row or f.passage is at):
            return False
        # Two counts give a share, and the lines of a long table add up in too many ways to try.
        lines = max((len(t) for row in rows[:2] for t in handbook.tables(row.estimates)), default=0)
        is_beyond = figure.unit == "$" or re.search(r"\bnation|statewide|u\.s\.|as a whole", own)
        amounts = {k.value for row in rows[:FEW_ROWS] for k in row.estimates if k.unit != "%"}
        if figure.unit == "%" and len(amounts) > 1 and re.search(r"%\W* (?:of|as)\b", at.text):
            return False  # one amount as a share of another
        return bool(is_beyond) or lines <= (FEW_ROWS if figure.unit == "count" else 1)

    def _quoted(self, figures: Iterable[Figure]) -> list[Known]:
        readings = (known for figure in figures for known in self._readings.get(figure, ()))
        return list({(k.basis, k.value, k.margin > 0 and k.margin): k for k in readings}.values())


def _from_percentages(estimates: list[Known]) -> Iterator[Known]:
    return handbook.from_percentages(estimates[:REACH])


def _states(figure: Figure, known: Known) -> bool:
    """Whether the figure is that value, rounded, in a unit that the value can have."""
    # A statistic may have been worked in rounded steps, or with 1.65 for 1.645.
    slack = 0 if known.is_seen or known.kind in ("estimate", "bound") else 0.004 * figure.value
    value, units = known.value, (figure.unit, known.unit)
    if units in (("%", ""), ("", "%")) and not 0.1 < value / (figure.value or 1) < 10:
        value *= 0.01 if known.unit else 100 if value < 1 else 1  # one is a fraction of 1
    is_near = figure.low - slack <= value <= figure.high + slack
    return is_near and (len({*units} - {""}) < 2 or {*units} == {"$", "count"})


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
