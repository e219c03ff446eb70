"""All that a model saw, as tables of results and as figures in running text."""

import csv
import json
import re
from collections import defaultdict
from functools import lru_cache
from typing import Any

from cqs.fidelity.figures import find_figures
from cqs.fidelity.quantities import Quantity
from cqs.fidelity.tables import Table, is_code_column
from cqs.runs.records import Response

_DIGIT = re.compile(r"\d")
_MAX_CACHED_CHARACTERS = 20_000


class Evidence:
    def __init__(self, response: Response) -> None:
        self.tables: list[Table] = []
        self.stated: list[Quantity] = []
        self._read_text(response.query_text, "the question")
        for chunk in response.retrieved_chunks:
            self._read_text(chunk.text, f"a retrieved passage of {chunk.source}")
        for call in response.tool_calls:
            self._read_result(call.model_saw, f"a result of {call.tool_name}")

    def _read_text(self, text: str, source: str) -> None:
        if _DIGIT.search(text):
            read = _stated if len(text) <= _MAX_CACHED_CHARACTERS else _stated.__wrapped__
            self.stated += read(text, source)

    def _read_result(self, text: str, source: str) -> None:
        try:
            pending = [json.loads(text)]
        except (ValueError, RecursionError):
            pending = [_delimited_rows(text) or text]
        records: dict[tuple[str, ...], list[list[Any]]] = defaultdict(list)
        while pending:
            value = pending.pop()
            if isinstance(value, str) and value.startswith(("{", "[")):
                self._read_result_within(value, source, pending)
            elif isinstance(value, str):
                self._read_text(value, source)
            elif isinstance(value, int | float):
                records["value",].append([value])
            elif _is_table(value):
                self.tables.append(Table(value[0], value[1:], source))
            elif isinstance(value, list):
                pending += value
            elif isinstance(value, dict):
                fields = {k: v for k, v in value.items() if not isinstance(v, dict | list)}
                if any(_is_number(v) and not is_code_column(k) for k, v in fields.items()):
                    records[tuple(fields)].append(list(fields.values()))
                pending += [
                    v for k, v in value.items() if not _is_number(v) and not is_code_column(k)
                ]
        self.tables += [Table(list(header), rows, source) for header, rows in records.items()]

    def _read_result_within(self, text: str, source: str, pending: list[Any]) -> None:
        """JSON held in a string, as MCP text content holds it."""
        try:
            pending.append(json.loads(text))
        except (ValueError, RecursionError):
            self._read_text(text, source)


@lru_cache(maxsize=2048)  # the same guidance and passages come with many answers
def _stated(text: str, source: str) -> list[Quantity]:
    stated: list[Quantity] = []
    for figure in find_figures(text):
        is_margin = figure.role == "margin"
        if is_margin and stated and not stated[-1].is_margin:
            stated[-1].margin = figure.value
        stated.append(Quantity(figure.value, source, 0, figure.unit == "percent", is_margin))
    return stated


def _is_table(value: Any) -> bool:
    return (
        isinstance(value, list)
        and len(value) > 1
        and all(isinstance(row, list) and len(row) == len(value[0]) for row in value)
        and all(isinstance(heading, str) and not _is_number(heading) for heading in value[0])
    )


def _is_number(value: Any) -> bool:
    if isinstance(value, str):
        return value.removeprefix("-").replace(".", "", 1).isdecimal()
    return isinstance(value, int | float) and not isinstance(value, bool)


def _delimited_rows(text: str) -> list[list[str]] | None:
    lines = text.strip().splitlines()
    if not lines or ", " in lines[0]:
        return None
    try:
        rows = list(csv.reader(lines, delimiter="\t" if "\t" in lines[0] else ","))
    except csv.Error:
        return None
    return rows if _is_table(rows) and len(rows[0]) > 1 else None
