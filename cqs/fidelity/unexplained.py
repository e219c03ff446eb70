"""Whether a figure that nothing supports is refuted, or only beyond what was tried."""

import re
from functools import cache, cached_property
from itertools import chain

from cqs.fidelity import handbook
from cqs.fidelity.figures import Figure
from cqs.fidelity.kinds import ALL_KINDS
from cqs.fidelity.known import Known
from cqs.fidelity.scope import FEW_ROWS
from cqs.fidelity.trace import ADDS, COMPARES, REACH, Trace, Verdict, states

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


class Unexplained:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._from_percentages = cache(
            lambda row: list(handbook.from_percentages(row.estimates[:REACH]))
        )

    def verdict(
        self, figure: Figure, earlier: list[Figure], later: list[Figure], is_doubtful: bool
    ) -> Verdict:
        """Other arithmetic can only withhold a verdict, so a coincidence supports nothing."""
        lead_up = self._trace.text.rfind("\n", 0, figure.start) + 1 if self._trace.scope.rows else 0
        lead_in = f"{figure.passage.title} {self._trace.text[lead_up : figure.start]}".lower()
        is_doubtful |= bool(_SUPPOSES.search(lead_in))
        if "estimate" in figure.kinds:
            written = [Known(f.value, "", unit=f.unit) for f in earlier[:8]]
            others = map(self._from_percentages, self._trace.rows_of(figure)[:4])
            is_doubtful |= any(
                states(figure, k) for k in chain(handbook.from_percentages(written), *others)
            )
        published = (k for row in self._trace.scope.rows[:FEW_ROWS] for k in row.cells.values())
        seen = next((known for known in published if known.value == figure.value), None)
        if seen and not is_doubtful and (figure.value > 100 or figure.value % 1):
            return "unsupported", f"the model saw it only as {seen.basis}", ()
        unnamed = (
            self._trace.stated
        )  # a text may not say what its numbers are, and nor may the answer
        is_elsewhere = figure.kinds == {"estimate"} and self._trace.scope.is_elsewhere(figure)
        if is_elsewhere:
            unnamed = list(handbook.comparisons(self._trace.quoted(earlier[:2] + later[:1])))
        elif "estimate" in figure.kinds:
            quoted = self._trace.quoted(earlier)
            unnamed = handbook.statistics(quoted[:6], ALL_KINDS - {"estimate"}, self._trace.levels)
            unnamed += [Known(f.value, "") for f in earlier if self._trace.readings.get(f) == []]
            # No list holds every word by which an answer can announce a comparison.
            for alike in handbook.grouped(
                quoted + self._trace.quoted(later[:4]), lambda k: k.measure
            ):
                unnamed += [*self._trace.comparisons(alike), *handbook.totals(alike)]
            unnamed += self._pooled
            is_doubtful |= "bound" in figure.kinds and any(  # of an estimate that was not checked
                self._trace.claims[f].status == "not_checked"
                and abs(f.value - figure.value) < f.value / 8
                for f in earlier
            )
            is_doubtful |= bool(_ROUND.fullmatch(self._trace.text, figure.start, figure.end))
        is_doubtful |= any(states(figure, k) for k in unnamed)
        words = figure.clauses[0].lower() if is_elsewhere else figure.words
        is_doubtful |= bool(_OTHER_ARITHMETIC.search(words))
        if is_doubtful or not (is_elsewhere or self._is_refuted(figure, earlier)):
            return "not_checked", "it may be chance, an example, or other arithmetic", ()
        return "unsupported", "nothing that the model saw", ()

    @cached_property
    def _pooled(self) -> list[Known]:
        rows = self._trace.scope.rows[:FEW_ROWS]
        return handbook.pooled(known for row in rows for known in row.estimates[:FEW_ROWS])

    def _is_refuted(self, figure: Figure, earlier: list[Figure]) -> bool:
        """Whether there is reason to think that no arithmetic, tried or not, gives the figure."""
        at, rows = figure.passage, self._trace.rows_of(figure)
        own = f"{at.row} {at.heading} {figure.clauses[0]}".lower()
        line = [f for f in earlier if f.passage.line == at.line and "estimate" in f.kinds]
        is_worked = {*"=÷×√"} & {*at.text, *own} or COMPARES.search(own) or ADDS.search(own)
        if "estimate" not in figure.kinds:  # only that of a published estimate has one right value
            status = (
                self._trace.claims[line[0]].status if line else "not_checked" if rows else "matched"
            )
            return status == "unsupported" or (status == "matched" and not is_worked)
        if re.search(r"[\d)] = $", self._trace.text[max(0, figure.start - 4) : figure.start]):
            return all(f in self._trace.readings for f in line)  # its own formula does not give it
        has_terms = self._trace.scope.rows or earlier
        if (is_worked and has_terms) or self._trace.quoted(
            f for f in line if at.row or f.passage is at
        ):
            return False
        # Two counts give a share, and the lines of a long table add up in too many ways to try.
        lines = max((len(t) for row in rows[:2] for t in handbook.tables(row.estimates)), default=0)
        is_beyond = figure.unit == "$" or re.search(r"\bnation|statewide|u\.s\.|as a whole", own)
        amounts = {k.value for row in rows[:FEW_ROWS] for k in row.estimates if k.unit != "%"}
        if figure.unit == "%" and len(amounts) > 1 and re.search(r"%\W* (?:of|as)\b", at.text):
            return False  # one amount as a share of another
        return bool(is_beyond) or lines <= (FEW_ROWS if figure.unit == "count" else 1)
