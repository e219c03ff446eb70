"""Experts' ratings of some of the queries in a file of scores."""

from pathlib import Path
from typing import NoReturn

from cqs.analysis.experts import RatingKey, Ratings
from cqs.analysis.score_table import ScoreTable
from cqs.analysis.scores_input import cell_number, cell_text
from cqs.errors import InputError
from cqs.files.table_input import Row, read_table
from cqs.files.text import fold_name, nearest

_NO_SCORE = ("", "na", "n/a")


def read_experts(path: Path, table: ScoreTable) -> Ratings:
    design, (low, high) = table.design, table.design.scale
    rows = read_table(path, ["query_id", "rater", "condition", *design.dimensions]).rows
    known = {
        "query_id": {name.casefold(): name for name in table.ids},
        "condition": {name.casefold(): name for name in design.conditions},
    }
    raters: dict[str, str] = {}
    places: dict[RatingKey, str] = {}
    given: dict[RatingKey, dict[str, float]] = {}

    def refuse(row: Row, problem: str) -> NoReturn:
        raise InputError(f"{path}, {row.where}: {problem}")

    def name_in(row: Row, column: str) -> str:
        typed, names = cell_text(row.cells[column]), known[column]
        if typed.casefold() not in names:
            hint = nearest(typed, names.values())
            refuse(row, f"the scores have no {column} {typed[:40]!r}. {hint}")
        return names[typed.casefold()]

    def score_in(row: Row, name: str) -> float:
        score = cell_number(cell := row.cells[fold_name(name)])
        if score is None or not low <= score <= high:
            refuse(row, f"{name} is {cell[:40]!r}. Give {low:g} to {high:g}, or leave it empty.")
        return score

    for row in rows:
        if not (rater := cell_text(row.cells["rater"])):
            refuse(row, "rater is empty. Fill it in, or delete the row.")
        rater = raters.setdefault(rater.casefold(), rater)
        key = rater, name_in(row, "query_id"), name_in(row, "condition")
        if (first := places.setdefault(key, row.where)) != row.where:
            refuse(row, f"{rater} also rates this answer on {first}. Keep one.")
        filled = (d for d in design.dimensions if row.cells[fold_name(d)].lower() not in _NO_SCORE)
        if scores := {name: score_in(row, name) for name in filled}:
            given[key] = scores
    if not given:
        raise InputError(f"{path} holds no scores. Add a row for each rater and answer.")
    return Ratings(dict(sorted(given.items())))
