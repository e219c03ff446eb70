"""One request to any source, as one table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cqs.census.cells import NULL, meaning
from cqs.census.geography import ALL, geo_id, spans
from cqs.census.problems import BadRequest, NoRows
from cqs.census.source import GEO_ID, NAME, Column, DataRequest, Release, Source, Variable, table_of

MAX_CODES_NAMED = 10


@dataclass(frozen=True)
class Figures:
    """Equally long columns: the variables as asked, NAME, then the areas' codes."""

    columns: dict[str, list[str]]
    variables: dict[str, Variable]


def look_up(source: Source, request: DataRequest) -> Figures:
    codes = [code for code in request.variables if code not in (NAME, GEO_ID)]
    known = source.catalogue(request.release, codes)
    if unknown := [code for code in codes if code not in known]:
        raise BadRequest(_unknown_variables(unknown, request.release, known))

    found = source.columns(DataRequest(request.release, tuple(codes), request.geography))
    if empty := [code for code in codes or [NAME] if not found[code]]:
        raise NoRows(_no_rows(request, empty, others_have_rows=len(empty) < len(codes)))

    level = request.geography.level
    everywhere: Column = {}  # a set would lose their order, which makes the sort quick
    for code in codes or [NAME]:
        everywhere |= found[code]
    areas = sorted(everywhere)
    columns = {}
    for code in dict.fromkeys([*request.variables, NAME]):
        if code == GEO_ID:
            columns[code] = [geo_id(level, area) for area in areas]
        elif code == NAME:
            columns[code] = _cells(found[NAME], areas)
        else:
            cells = _cells(found[code], areas)
            columns[code] = [cell if cell.isdigit() else meaning(cell) for cell in cells]
    for part, span in spans(level).items():
        columns[part] = [area[span] for area in areas]
    return Figures(columns, {code: known[code] for code in codes})


def _cells(column: Column, areas: list[str]) -> list[str]:
    if list(column) == areas:  # as is usual, and then no cell needs looking up
        return list(column.values())
    return [column.get(area, NULL) for area in areas]


def _unknown_variables(codes: Sequence[str], release: Release, known: Mapping[str, object]) -> str:
    message = f"Unknown variable in the {release} data: {_listed(codes)}."
    table = table_of(codes[0])
    if siblings := sorted(code for code in known if table_of(code) == table):
        return f"{message} The variables of table {table} run from {siblings[0]} to {siblings[-1]}."
    return f"{message} explore_variables finds the codes that exist."


def _no_rows(request: DataRequest, codes: Sequence[str], others_have_rows: bool) -> str:
    message = f"The {request.release} data has no rows for {request.geography} in {_listed(codes)}."
    level = request.geography.level
    if others_have_rows:
        return f"{message} The other variables have rows: ask again with only those."
    if level == "us" or ALL in request.geography.codes:
        return message
    return f'{message} {level}="*" lists the areas that have rows.'


def _listed(codes: Sequence[str]) -> str:
    more = len(codes) - MAX_CODES_NAMED
    return ", ".join(codes[:MAX_CODES_NAMED]) + (f" and {more} more" if more > 0 else "")
