"""Errors planted in labelled answers: true figures under the wrong kind, area or period.

The results are read here apart from the checker's own code, so that it cannot choose its tests.
"""

import json
import random
import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from cqs.fidelity import check_claims
from cqs.runs.records import Response
from tests.support.labelled_claims import Label

MARGIN, AREAS, PERIODS = "margin as the estimate", "areas exchanged", "periods exchanged"
YEARS = "years moved by three"
PER_ANSWER = 3  # swaps of each sort

_YEAR = re.compile(r"(?<![\d,.$])(20[0-3]\d)(?:([-–])(\d\d))?(?![\d%]|[,.]\d)")
_ERROR_COLUMN = re.compile(r"\dP?M$|(?i:moe|margin|(?<![a-z])se$|error)")
_AREA_COLUMNS = ("NAME", "name", "area", "state", "county", "place", "tract")


class Cell(NamedTuple):
    area: tuple[str, ...]
    year: str
    column: str
    follows: str  # the column before it


class Swap(NamedTuple):
    sort: str
    response: Response
    planted: list[int]  # where the figures that are now wrong begin

    def is_caught(self) -> bool:
        """An exchange by either of its figures; moved years by most of the answer's cells."""
        flagged = [c for c in check_claims(self.response) if c.status == "unsupported"]
        found = sum(any(c.start <= at < c.end for c in flagged) for at in self.planted)
        return found > (len(self.planted) / 2 if self.sort == YEARS else 0)


def planted_swaps(response: Response, labels: list[Label], draw: random.Random) -> Iterator[Swap]:
    text, cells = response.response_text, _cells(response)
    quoted: dict[Label, Cell] = {}
    for label in labels:
        digits = re.fullmatch(r"\$?([\d,.]*\d)%?", text[label.start : label.end])
        found = cells.get(float(digits[1].replace(",", "")), ()) if digits else ()
        if label.status == "matched" and len(found) == 1:
            quoted[label] = next(iter(found))
    for sort in (MARGIN, AREAS, PERIODS):
        pairs = [(a, b) for a, b in combinations(quoted, 2) if _sort(quoted[a], quoted[b]) == sort]
        for a, b in draw.sample(pairs, min(PER_ANSWER, len(pairs))):
            first, second = text[a.start : a.end], text[b.start : b.end]
            swapped = text[: a.start] + second + text[a.end : b.start] + first + text[b.end :]
            yield Swap(sort, _saying(response, swapped), [a.start, b.end - len(first)])
    dated = [label.start for label, cell in quoted.items() if cell.year]
    if any(
        cell.year and cell.year[2:] in "".join(y)
        for cell in quoted.values()
        for y in _YEAR.findall(text)
    ):
        yield Swap(YEARS, _saying(response, _moved(text, draw.choice((-3, 3)))), dated)


def _sort(a: Cell, b: Cell) -> str:
    if (a.area, a.year) == (b.area, b.year):
        return MARGIN if _ERROR_COLUMN.search(b.column) and b.follows == a.column else ""
    if a.column != b.column:
        return ""
    return AREAS if a.year == b.year else PERIODS if a.area == b.area else ""


def _moved(text: str, shift: int) -> str:
    def move(year: re.Match[str]) -> str:
        end = f"{year[2]}{int(year[3]) + shift:02}" if year[3] else ""
        return f"{int(year[1]) + shift}{end}"

    return _YEAR.sub(move, text)


def _cells(response: Response) -> dict[float, set[Cell]]:
    cells: dict[float, set[Cell]] = {}
    for call in response.tool_calls:
        for record in _records(call.model_saw):
            area = tuple(str(record[key]) for key in _AREA_COLUMNS if key in record)
            year = str(record.get("period") or record.get("year") or "")[-4:]
            for follows, column in zip(["", *record], record, strict=False):
                if column not in _AREA_COLUMNS and re.fullmatch(r"\d+\.?\d*", str(record[column])):
                    cell = Cell(area, year, column, follows)
                    cells.setdefault(float(record[column]), set()).add(cell)
    return cells


def _records(seen: str) -> list[dict]:
    result = json.loads(seen) if seen.startswith(("{", "[")) else []
    rows = result.get("data", [result]) if isinstance(result, dict) else result
    if rows and isinstance(rows, list) and isinstance(rows[0], list):
        source = result.get("source") if isinstance(result, dict) else None
        year = source.get("vintage") if isinstance(source, dict) else None
        return [{"year": year} | dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
    return [row for row in rows if isinstance(row, dict)]


def _saying(response: Response, text: str) -> Response:
    return response.model_copy(update={"response_text": text})
