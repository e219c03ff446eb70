"""What the model saw, and what has been made of its answer's figures so far."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple

from cqs.fidelity import handbook
from cqs.fidelity.evidence import DataRow, read_evidence
from cqs.fidelity.figures import Figure
from cqs.fidelity.known import Cell, Known
from cqs.fidelity.layout import plain
from cqs.fidelity.scope import Scope
from cqs.runs.records import Response

Status = Literal["matched", "derived", "unsupported", "not_checked"]
Verdict = tuple[Status, str, tuple[Cell, ...]]

REACH = 60  # rows, and figures on each side, that are searched for one figure

# Each critical value, and the words by which an answer shows that it may be using it.
_LEVELS = {1.645: "", 1.96: r"\b95(?:%| perc)|1\.96|\bSE\b|ard error", 2.576: r"\b99(?:%| perc)"}
ADDS = re.compile(r"total|combin|sum\b|together|across|pool|both|\ball\b|or higher|at least| \+")
COMPARES = re.compile(
    r"differ|gap|chang|creas|gr[eo]w|\bris|rose|f[ae]ll|drop|declin|gain|los[st]|\bup\b|down|more"
    r"|higher|lower|less|fewer|larger|smaller|above|below|than|apart|times|ratio|\bvs\b|exceed|clim"
    r"|point|signific|\bz\b|(?<!\S)[+−-]\$?\d|\d[x×]|combined [ms]|other|remain|\bper\b|ahead|behin"
)


class Claim(NamedTuple):
    start: int  # offsets into the answer's text
    end: int
    text: str
    status: Status
    basis: str  # what supports it, or why nothing does
    cells: tuple[Cell, ...] = ()  # the cell that it matches, or those that it follows from
    rows: tuple[dict[str, Any], ...] = ()  # in which each of them stands


class Trace:
    def __init__(self, response: Response) -> None:
        self.text = plain(response.response_text)
        rows, self.stated = read_evidence(response)
        self.fields = {(r.call, r.index): r.fields for row in rows for r in (row, *row.joined)}
        self.scope = Scope(rows, response.query_text, self.text)
        self.levels = [z for z, named in _LEVELS.items() if re.search(named, self.text)]
        self.readings: dict[Figure, list[Known]] = {}  # the estimates that a figure may be
        self.claims: dict[Figure, Claim] = {}
        # Most figures are tried against the same few estimates.
        self._comparisons = cache(lambda *estimates: list(handbook.comparisons(estimates)))

    def rows_of(self, figure: Figure) -> list[DataRow]:
        areas, years = self.scope.of(figure)
        return [row for row in self.scope.rows if row.area in areas and row.year in years]

    def comparisons(self, estimates: list[Known]) -> list[Known]:
        return self._comparisons(*estimates[: handbook.MOST_COMPARED])

    def quoted(self, figures: Iterable[Figure]) -> list[Known]:
        readings = (known for figure in figures for known in self.readings.get(figure, ()))
        return list({(k.basis, k.value, k.margin > 0 and k.margin): k for k in readings}.values())


def states(figure: Figure, known: Known) -> bool:
    """Whether the figure is that value, rounded, in a unit that the value can have."""
    # A statistic may have been worked in rounded steps, or with 1.65 for 1.645.
    slack = 0 if known.is_seen or known.kind in ("estimate", "bound") else 0.004 * figure.value
    value, units = known.value, (figure.unit, known.unit)
    if units in (("%", ""), ("", "%")) and not 0.1 < value / (figure.value or 1) < 10:
        value *= 0.01 if known.unit else 100 if value < 1 else 1  # one is a fraction of 1
    is_near = figure.low - slack <= value <= figure.high + slack
    return is_near and (len({*units} - {""}) < 2 or {*units} == {"$", "count"})
