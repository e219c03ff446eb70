"""What a rating sheet holds, in either format."""

import csv
import io
from typing import NamedTuple

from cqs.files.writing import inert_cell
from cqs.study.design import Study
from cqs.study.rubric import Rubric

ID, QUESTION, ANSWER, NOTES = "Answer ID", "Question text", "Answer text", "Rater notes"
RATER = "Rater"  # a column of the file that a page writes, whose name a browser may change


class SheetAnswer(NamedTuple):
    answer_id: str
    question: str
    answer: str


def header(rubric: Rubric) -> list[str]:
    return [ID, QUESTION, ANSWER, *rubric.ids, NOTES]


def instructions(study: Study, on_a_page: bool = False) -> list[str]:
    in_cells = f"Leave a cell empty if you cannot judge it. Do not change the column {ID}."
    return [
        f"Score each answer on its own, from 0 to {study.rubric.top_score} on every dimension. "
        "Several answers share a question. Length and formatting earn nothing.",
        "Skip a dimension if you cannot judge it." if on_a_page else in_cells,
        *[f"The latest releases are {study.latest_release}."] * study.tells_release,
        *study.rubric.principles,
    ]


def rubric_rows(rubric: Rubric) -> list[list[str]]:
    scores = [f"Score {score}" for score in range(rubric.top_score + 1)]
    rows = [[f"{d.id} {d.name}", d.question, *d.anchors] for d in rubric.dimensions]
    return [["Dimension", "What it asks", *scores], *rows]


def answers_csv(items: list[SheetAnswer], rubric: Rubric) -> bytes:
    return _csv([header(rubric), *([*item, *[""] * (len(rubric.ids) + 1)] for item in items)])


def rubric_csv(study: Study) -> bytes:
    return _csv([*rubric_rows(study.rubric), [], *([line] for line in instructions(study))])


def _csv(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(inert_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles "±"
