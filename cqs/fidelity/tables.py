"""A tool result with a header and rows: which cells are figures, and which area a row is about."""

import math
import re
from bisect import bisect_left
from functools import cached_property
from typing import Any

from cqs.fidelity.figures import Figure
from cqs.fidelity.quantities import Quantity

SAMPLED_CELLS = 1000

_CODE_COLUMN = re.compile(
    r"(?:us|region|division|state|county|place|tract|block|block.group|zip.*|zcta.?|puma|cbsa"
    r"|county.subdivision|.*(?:statistical|microdata).area|.*district.*|.*fips|.*geo_?id|ucgid"
    r"|(?:.*[_ ])?(?:id|code)|geography|sumlevel|summary_level)",
    re.IGNORECASE,
)
_BOOKKEEPING = {"year", "vintage", "depth", "page", "section", "provenance", "api_url", "url"}
_NAME_COLUMNS = ("name", "geography", "area", "county", "state", "place")
_VARIABLE = re.compile(r"([A-Z]+\d\w*)_(\d+)P?[EM]")
_MARGIN_COLUMN = re.compile(r".*\dP?M|(?i:.*(?:moe|margin).*)")
_PERCENT_COLUMN = re.compile(r".*\dP[EM]|(?i:.*(?:percent|pct|rate|share).*)")
# Detailed tables hold counts, dollars and years, except for these few of percentages.
_NEVER_PERCENT = re.compile(r"[BC](?!25071|25092|19082)\d{5}")
_A_PRICE = re.compile(r"B(?:19013|19113|19301|20002|25058|25064|25077)")
# Of tables with several lines, these may hold medians or aggregates.
_IN_DOLLARS = re.compile(r"[BCS](?:19(?!001|101)|20|24|250[3-9]|251)|DP")
_KIND_OF_AREA = re.compile(
    r"^(?:census tract|zcta5) | (?:county|parish|borough|city|town|village|cdp|planning region"
    r"|metro area|micro area)$"
)
_NO_VALUE = -111_111_111  # the Census API's annotations are numbers below this


def is_code_column(heading: str) -> bool:
    return heading.lower() in _BOOKKEEPING or bool(_CODE_COLUMN.fullmatch(heading))


class Table:
    def __init__(self, header: list[str], rows: list[list[Any]], source: str) -> None:
        self.header, self.rows, self.source = header, rows, source
        folded = [heading.lower() for heading in header]
        self._codes = [i for i, heading in enumerate(header) if _CODE_COLUMN.fullmatch(heading)]
        self._name = next((folded.index(n) for n in _NAME_COLUMNS if n in folded), None)
        self.measures = [
            i for i, heading in enumerate(header) if i != self._name and not is_code_column(heading)
        ]
        self._stride = 1 + len(rows) * len(self.measures) // SAMPLED_CELLS
        self._cells: dict[int, list[Quantity]] = {}

    def area(self, row: int) -> str:
        """The same for one area in every result, so that its rows are found together."""
        codes = "".join([str(self.rows[row][i]) for i in self._codes])
        return codes or self._title(row) or f"{id(self)} {row}"

    def names(self, row: int) -> set[str]:
        """What an answer may call a row's area, in lower case."""
        name = self._title(row).lower().partition(",")[0].partition(";")[0]
        names = {_KIND_OF_AREA.sub("", name)}
        for index in self._codes:
            if len(code := str(self.rows[row][index])) > 4:
                names.add(code)
                if self.header[index] == "tract":
                    names.add(f"{code[:4].lstrip('0')}.{code[4:]}".removesuffix(".00"))
        return names

    def cells(self, row: int) -> list[Quantity]:
        """A row's figures in column order, each estimate with its margin and its table's total."""
        if row not in self._cells:
            self._cells[row] = self._read_row(row)
        return self._cells[row]

    def count_between(self, low: float, high: float) -> int:
        """How many cells lie in a range; in a large result, as estimated from a sample of rows."""
        return len(self._sampled_between(low, high)) * self._stride

    def rows_with(self, figure: Figure) -> list[int]:
        """In a large result only an exact figure stands out, so rounded ones are not sought."""
        if self._stride == 1:
            return [row for _, row in self._sampled_between(figure.low, figure.high)]
        if figure.step != 1 or figure.value < 1000:
            return []
        found = self._text.find(f"|{figure.value:.0f}|")
        return [] if found < 0 else [self._text.count("\0", 0, found)]

    @cached_property
    def extremes(self) -> list[Quantity]:
        """The lowest and the highest of each column."""
        found = []
        for index in self.measures:
            column = _numbers([row[index] for row in self.rows])
            if values := [value for value in column if value >= 0]:
                heading = self.header[index]
                is_percent = max(values) <= 100 and any(value % 1 for value in values)
                is_margin = bool(_MARGIN_COLUMN.fullmatch(heading))
                for word, value in (("lowest", min(values)), ("highest", max(values))):
                    name = f"the {word} {heading} in {self.source}"
                    found.append(Quantity(value, name, 0, is_percent, is_margin))
        return found

    def _sampled_between(self, low: float, high: float) -> list[tuple[float, int]]:
        sample = self._sample
        return sample[bisect_left(sample, (low, 0)) : bisect_left(sample, (high, math.inf))]

    @cached_property
    def _sample(self) -> list[tuple[float, int]]:
        """Values in order, each with its row."""
        return sorted(
            (value, row)
            for row in range(0, len(self.rows), self._stride)
            for value in _numbers([self.rows[row][index] for index in self.measures])
            if value >= 0
        )

    @cached_property
    def _text(self) -> str:
        """Searching one string is far quicker than converting every cell."""
        rows = ("|".join(map(str, row)).replace("\0", "") for row in self.rows)
        return "".join(f"|{row}|\0" for row in rows)

    def _title(self, row: int) -> str:
        title = "" if self._name is None else str(self.rows[row][self._name])
        return "" if title.isdigit() else title

    def _read_row(self, row: int) -> list[Quantity]:
        where = self._title(row) or (f"area {self.area(row)}" if self._codes else self.source)
        cells: dict[str, Quantity] = {}
        for index in self.measures:
            heading, cell = self.header[index], self.rows[row][index]
            if not math.isnan(value := _number(cell)):
                may_be_percent = "." in str(cell) or "%" in str(cell) or value == 0
                is_percent = value <= 100 and bool(
                    (may_be_percent and not _NEVER_PERCENT.match(heading))
                    or _PERCENT_COLUMN.fullmatch(heading)
                )
                is_margin = bool(_MARGIN_COLUMN.fullmatch(heading))
                name = f"{heading} for {where}"
                cells[heading] = Quantity(
                    abs(value), name, 0, is_percent, is_margin, variable=heading
                )
        previous = None
        totals: dict[str, Quantity] = {}
        for heading, cell in cells.items():
            variable = _VARIABLE.fullmatch(heading)
            if cell.is_margin:
                if estimate := cells.get(f"{heading[:-1]}E") if variable else previous:
                    estimate.margin = cell.value
            elif variable and not cell.is_percent:
                # Where a table's first line was not asked for, the first that was stands in.
                first = cells.get(f"{variable[1]}_001E", cell)
                cell.total = totals.setdefault(variable[1], first)
                if _A_PRICE.match(heading):
                    cell.unit = "dollars"
                elif cell.total is not cell and not _IN_DOLLARS.match(heading):
                    cell.unit = cell.total.unit = "plain"
            previous = cell
        return list(cells.values())


def _numbers(cells: list[Any]) -> list[float]:
    try:
        return list(map(float, cells))
    except (ValueError, TypeError, OverflowError):
        return list(map(_number, cells))


def _number(cell: Any) -> float:
    """NaN for a cell that holds no figure."""
    text = str(cell)
    if text[:1] == "0" and text[1:2].isdigit():  # a code
        return math.nan
    try:
        value = float(text.strip("$%+-±/ ").replace(",", "")) * (-1 if text[:1] == "-" else 1)
    except ValueError:
        return math.nan
    return value if _NO_VALUE < value < 1e18 else math.nan
