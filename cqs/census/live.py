"""The Census Data API as a source: detailed, subject and profile tables."""

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from cqs.census.api_client import Client, NotFound
from cqs.census.cells import BOUND, NULL, NUMBER, without_sentinel
from cqs.census.geography import ALL, PARTS, Geography
from cqs.census.problems import BadRequest, NoRows, NoSuchRelease, Unavailable
from cqs.census.source import (
    DETAILED,
    NAME,
    PROFILE,
    SUBJECT,
    VARIABLE_CODE,
    Column,
    DataRequest,
    Release,
    Variable,
    dataset_of,
    margin_of,
)

MAX_VARIABLES = 50
FIRST_YEAR = 2005  # of the ACS

# Figures that can be bounds. These look like ordinary numbers but for their annotation or margin.
_MAY_BE_BOUND = re.compile(r"median|quartile|quintile", re.IGNORECASE)
_TOP_CODES = ("250001", "2000001")  # bounds, unless they have a margin as true figures do
_MALFORMED = "The Census API's reply was not in its usual form. Try again later."


class _Dataset(NamedTuple):
    variables: dict[str, Variable]
    bound_columns: dict[str, list[str]]  # by estimate: its annotation and margin


class LiveApi:
    origin = "Census Data API"

    def __init__(self, key: str, base_url: str | None) -> None:
        self._client = Client(key, base_url)
        self._dataset = lru_cache(maxsize=24)(self._fetch_dataset)

    def newest(self, product: str) -> Release | None:
        for year in range(datetime.now(UTC).year, FIRST_YEAR - 1, -1):
            release = Release(product, year)
            with suppress(NoSuchRelease):
                if self._get(release, DETAILED, "", {"get": NAME, "for": "us:1"}):
                    return release
        return None

    def catalogue(
        self, release: Release, codes: Sequence[str] | None = None
    ) -> Mapping[str, Variable]:
        if codes is not None:
            return ChainMap(*(self._dataset(release, d).variables for d in _by_dataset(codes)))
        parts = [self._dataset(release, DETAILED).variables]
        for dataset in (SUBJECT, PROFILE):
            with suppress(NoSuchRelease):  # early releases have only detailed tables
                parts.append(self._dataset(release, dataset).variables)
        return ChainMap(*parts)

    def columns(self, request: DataRequest) -> dict[str, Column]:
        columns: dict[str, Column] = {code: {} for code in (NAME, *request.variables)}
        for dataset, codes in _by_dataset(request.variables).items():
            bound_columns = self._dataset(request.release, dataset).bound_columns
            extras = [extra for code in codes for extra in bound_columns.get(code, ())]
            wanted = list(dict.fromkeys([NAME, *codes, *extras]))
            # Split requests are joined on the areas' codes, as their row order may differ.
            areas: dict[str, dict[str, Any]] = {}
            for start in range(0, len(wanted), MAX_VARIABLES):
                batch = wanted[start : start + MAX_VARIABLES]
                for geoid, row in self._rows(request, dataset, batch).items():
                    areas.setdefault(geoid, {}).update(row)
            for geoid, row in areas.items():
                columns[NAME][geoid] = str(row.get(NAME) or geoid)
                for code in codes:
                    if code in row:
                        read = _cell_or_bound if code in bound_columns else _cell
                        columns[code][geoid] = read(row, code)
        return columns

    def _rows(
        self, request: DataRequest, dataset: str, codes: list[str]
    ) -> dict[str, dict[str, Any]]:
        query = {"get": ",".join(codes), **_area_clauses(request.geography)}
        try:
            table = self._get(request.release, dataset, "", query)
        except BadRequest as refusal:
            if "geography hierarchy" not in str(refusal):
                raise
            level = request.geography.level
            raise NoRows(
                f"The {request.release} data has no rows for {request.geography}: "
                f"the Census API does not offer the {level} level in it."
            ) from None
        if not table:
            return {}
        try:
            rows = (dict(zip(table[0], row, strict=True)) for row in table[1:])
            parts = PARTS[request.geography.level]
            return {"".join(r[part] for part in parts): {c: r[c] for c in codes} for r in rows}
        except (KeyError, TypeError, ValueError):
            raise Unavailable(_MALFORMED) from None

    def _fetch_dataset(self, release: Release, dataset: str) -> _Dataset:
        listing = self._get(release, dataset, "/variables.json", {})
        try:
            variables, bound_columns = read_catalogue(listing), {}
            for code, variable in variables.items():
                if code.endswith("E") and _MAY_BE_BOUND.search(" ".join(variable)):
                    offered = listing["variables"][code].get("attributes", "").split(",")
                    bound_columns[code] = [c for c in (f"{code}A", margin_of(code)) if c in offered]
            return _Dataset(variables, bound_columns)
        except (AttributeError, KeyError, TypeError):
            raise Unavailable(_MALFORMED) from None

    def _get(self, release: Release, dataset: str, page: str, query: dict[str, str]) -> Any:
        path = f"data/{release.year}/acs/{release.product}{dataset}{page}"
        try:
            return self._client.get(path, query)
        except NotFound:
            tables = f" of {dataset[1:]} tables" if dataset else ""
            raise NoSuchRelease(f"The Census API has no {release} release{tables}.") from None


def read_catalogue(variables_json: Any) -> dict[str, Variable]:
    """The API lists a margin only among its estimate's attributes, so its label is made here."""
    listed = {
        code: entry
        for code, entry in variables_json["variables"].items()
        if VARIABLE_CODE.fullmatch(code)
    }
    variables = {code: Variable(e["label"], e.get("concept", "")) for code, e in listed.items()}
    for code, entry in listed.items():
        if margin_of(code) in entry.get("attributes", "").split(","):
            kind = "Percent Margin of Error" if code.endswith("PE") else "Margin of Error"
            label = re.sub("^(Percent Estimate|Estimate|Percent)!!", "", entry["label"])
            variables[margin_of(code)] = Variable(f"{kind}!!{label}", variables[code].concept)
    return variables


def _by_dataset(codes: Sequence[str]) -> dict[str, list[str]]:
    datasets: dict[str, list[str]] = {}
    for code in codes:
        datasets.setdefault(dataset_of(code), []).append(code)
    return datasets or {DETAILED: []}


def _area_clauses(geography: Geography) -> dict[str, str]:
    *enclosing, (level, code) = geography.parts.items()
    within = " ".join(f"{part}:{value}" for part, value in enclosing if value != ALL)
    return {"for": f"{level}:{code}"} | ({"in": within} if within else {})


def _cell(row: Mapping[str, Any], code: str) -> str:
    """An API value as a download would show it."""
    return NULL if row.get(code) is None else without_sentinel(str(row[code]))


def _cell_or_bound(row: Mapping[str, Any], code: str) -> str:
    cell, note = _cell(row, code), _cell(row, f"{code}A")
    if not NUMBER.fullmatch(cell):
        return cell
    if BOUND.fullmatch(note):
        return note
    if note.removeprefix("median") in ("+", "-"):
        return f"median{note[-1]}"
    margin = _cell(row, margin_of(code))
    if margin != "***" and (cell not in _TOP_CODES or NUMBER.fullmatch(margin)):
        return cell
    value = int(float(cell))  # the API writes a bound as one past it: 250001, 2499
    return {1: f"{value - 1:,}+", 9: f"{value + 1:,}-"}.get(value % 10, "***")
