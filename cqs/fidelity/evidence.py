"""All that a model saw: the rows of its tool results, and the figures in running text."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import count
from typing import Any

from cqs.fidelity.figures import find_figures
from cqs.fidelity.handbook import Z_90
from cqs.fidelity.kinds import kinds_named
from cqs.fidelity.known import Cell, Known
from cqs.runs.records import Response

_NAMES = ("area", "area_name", "geography", "NAME", "name", "place", "county", "state", "country")
_CODES = ("us", "state", "county", "place", "tract", "block group", "GEO_ID", "geoid", "fips")
_NOT_FIGURES = re.compile(
    rf"(?i){'|'.join(_NAMES + _CODES)}|.*(?:fips|[_ ]id|code|area|district|level|url)|id|zip.*"
    r"|period|year|vintage|depth|page|section|provenance|total_matches"
)
# Neither a code with a leading zero, nor the API's marker for a missing value.
_NUMBER = re.compile(r"(?!0\d|-(\d)\1{8})(?:\w+-coded: |[-±]?\$?)(\d[\d,]*\.?\d*)(?:[%+-]| or .*)?")
_CONTROLLED = ("-555555555", "*****", "controlled")  # the margin may be taken as zero


class DataRow:
    def __init__(self, call: int, index: int, fields: dict[str, Any], about: dict[str, Any]):
        """`about` is what the call's arguments and the objects around the row say."""
        self.call, self.index, self.fields, self._about = call, index, fields, about
        self.joined: list[DataRow] = []  # what later calls gave for the same area and release
        names = (said.get(key) for said in (fields, about) for key in _NAMES)
        self.name = next((n for n in names if isinstance(n, str) and n[:1].isupper()), "")
        self.area = "".join(str(fields[key]) for key in _CODES if key in fields) or self.name
        periods = (said.get(k) for said in (fields, about) for k in ("period", "vintage", "year"))
        self.year = int(["0", *re.findall(r"\d{4}", str(next(filter(None, periods), "")))][-1])

    @cached_property
    def cells(self) -> dict[str, Known]:
        return {c: cell for r in (*self.joined, self) for c in r.fields if (cell := r._cell(c))}

    @cached_property
    def estimates(self) -> list[Known]:
        """Each with the margin, standard error, CV or bounds that the row gives for it."""
        cells, last = dict(self.cells), None
        for column, cell in self.cells.items():
            owner = cells.get(f"{column[:-1]}E") if re.search(r"\dP?M$", column) else last
            if cell.kind == "estimate":
                last = cell
            elif owner:
                owner.published += (cells.pop(column),)
                if cell.kind in ("margin", "se"):
                    owner.margin = cell.value * (Z_90 if cell.kind == "se" else 1)
        return list(cells.values())

    def _cell(self, column: str) -> Known | None:
        text, (kind, unit) = str(self.fields[column])[:40], _kind_and_unit(column)
        number = _NUMBER.fullmatch("0" if text.startswith(_CONTROLLED) else text)
        if not number or not kind:
            return None
        keys = (self._about.get("key"), self.fields.get("variable"), self.fields.get("indicator"))
        measure = " ".join(map(str, filter(None, (*keys, column))))
        labels = self._about.get("labels")
        label = labels.get(column, "") if isinstance(labels, dict) else measure
        basis = f"{measure} for {self.name or self.area or 'a row'}, {self.year or 'undated'}"
        where = (Cell(self.call, self.index, column),), ((self.area, self.year),)
        value = float(number[2].replace(",", ""))
        return Known(value, basis, kind, unit, *where, measure, str(label).lower(), is_seen=True)


@lru_cache(maxsize=1024)
def _kind_and_unit(column: str) -> tuple[str, str]:
    """No kind for a column of codes. Detailed tables hold no percentages, apart from B25071."""
    kinds = kinds_named(re.sub(r"[_\d]", " ", re.sub(r"\dP?M$", " moe", column))) or ["estimate"]
    unit = "count" if re.match(r"[BC](?!25071)\d", column) else ""
    unit = "%" if re.search(r"\dP[EM]$", column) else unit
    return "" if _NOT_FIGURES.fullmatch(column) else kinds[0], unit


def read_evidence(response: Response) -> tuple[list[DataRow], list[Known]]:
    rows: dict[object, DataRow] = {}
    texts = [(response.query_text, "the question"), (response.system_prompt, "the system prompt")]
    texts += [(c.text, f"a retrieved passage of {c.source}") for c in response.retrieved_chunks]
    for index, call in enumerate(response.tool_calls):
        numbers = count()
        with suppress(RecursionError):
            for part, about in _parts(call.model_saw, {"year": call.arguments.get("year")}):
                if isinstance(part, str):
                    texts.append((part, f"a result of {call.tool_name}"))
                    continue
                row = DataRow(index, next(numbers), part, about)
                # An estimate's margin, or a share's base, may have come in a call of its own.
                key = (row.index, row.area, row.year, str(about.get("product")))
                if rows.setdefault(key if row.area and "api_url" in about else row, row) is not row:
                    rows[key].joined.append(row)
    return list(rows.values()), [known for text in texts for known in _stated(*text)]


def _parts(value: Any, about: dict[str, Any]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """The records and the texts in a result of any shape."""
    with suppress(ValueError, csv.Error):
        if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
            value = json.loads(value)
        elif isinstance(value, str) and re.match(r"\w[\w ]*(?:,\w[\w ]*)+\r?\n", value):
            value = list(csv.reader(value.splitlines()))
    match value:
        case [[str(), *_] as header, list(), *_] if all(isinstance(name, str) for name in header):
            rows = (row for row in value[1:] if isinstance(row, list))
            yield from ((dict(zip(header, row, strict=False)), about | {"key": ""}) for row in rows)
        case list():
            yield from (part for item in value for part in _parts(item, about))
        case dict():
            about = about | (source if isinstance(source := value.get("source"), dict) else {})
            flat = {key: item for key, item in value.items() if not isinstance(item, dict | list)}
            figures = {key for key, item in flat.items() if _NUMBER.fullmatch(str(item))}
            if not all(map(_NOT_FIGURES.fullmatch, figures)):
                yield flat, about | value
            for key, item in value.items():
                if key not in flat or not (key in figures or _NOT_FIGURES.fullmatch(key)):
                    # An object's key may be the year, the area or the measure of what it holds.
                    role = "period" if key.isdigit() else "area" if key.istitle() else "key"
                    yield from _parts(item, about | value | {role: key})
        case _:
            yield str(value), about


@lru_cache(maxsize=1024)  # the same guidance and passages come with many answers
def _stated(text: str, source: str) -> list[Known]:
    stated: list[Known] = []
    for figure in find_figures(text):
        kind = min(figure.kinds) if len(figure.kinds) == 1 else "estimate"
        stated.append(Known(figure.value, source, kind, figure.unit, is_seen=True))
        if kind == "margin" and len(stated) > 1:
            stated[-2].margin, stated[-2].published = figure.value, (stated[-1],)
    return stated
