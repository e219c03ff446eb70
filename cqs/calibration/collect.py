"""Reading the sheets that experts filled in."""

import re
from pathlib import Path
from typing import NamedTuple

from cqs.calibration.key import read_key
from cqs.calibration.ratings import RATINGS, Rating, fingerprints, save_records, stored_ratings
from cqs.calibration.sheet import ID, NOTES
from cqs.errors import InputError
from cqs.files.table_input import Row, read_table
from cqs.files.text import fold_name
from cqs.files.validation import MAX_PROBLEMS_SHOWN
from cqs.runs.folder import RunFolder

_WHOLE_NUMBER = re.compile(r"([0-9]{1,3})(?:[.,]0*)?(?:E\+0+)?")
_NO_SCORE = ("", "na", "n/a")


class Imported(NamedTuple):
    rater: str
    answers: int
    partly_scored: int
    replaced: int  # answers that this rater had scored before


def import_sheets(run: RunFolder, paths: list[Path], rater: str | None = None) -> list[Imported]:
    """Store each rater's scores in place of their earlier ones: of all the files, or of none."""
    reader = _SheetReader(run)
    stored = stored_ratings(run)
    imported = []
    for name, own_paths in _by_rater(paths, rater).items():
        ratings = reader.read(own_paths, name)
        others = [rating for rating in stored if rating.rater.casefold() != name.casefold()]
        partly = sum(len(rating.scores) < len(reader.rubric.ids) for rating in ratings)
        imported.append(Imported(name, len(ratings), partly, len(stored) - len(others)))
        stored = others + ratings
    save_records(run, RATINGS, sorted(stored, key=lambda r: (r.rater, r.query_id, r.condition)))
    return imported


def _by_rater(paths: list[Path], rater: str | None) -> dict[str, list[Path]]:
    if rater is not None:
        if not rater.strip():
            raise InputError("--rater is empty. Give a name, or leave it out.")
        return {rater.strip(): paths}
    by_name: dict[str, Path] = {}
    for path in paths:
        if (first := by_name.setdefault(path.stem.casefold(), path)) != path:
            raise InputError(
                f"{first} and {path} would both be the rater '{path.stem}'. "
                "Name each file after its rater, or import each with its own --rater."
            )
    return {path.stem: [path] for path in by_name.values()}


class _SheetReader:
    def __init__(self, run: RunFolder) -> None:
        self.rubric = run.manifest().study.rubric
        self._run = run
        self._key = read_key(run)
        self._current = fingerprints(run)

    def read(self, paths: list[Path], rater: str) -> list[Rating]:
        ratings: dict[tuple[str, str], tuple[str, Rating]] = {}
        problems = []
        for path in paths:
            rows = read_table(path, [ID, *self.rubric.ids]).rows
            self._check_origin(path, rows)
            for row in rows:
                place = f"{path}, {'row' if path.suffix.lower() == '.xlsx' else 'line'} {row.line}"
                try:
                    rating = self._rating(row, rater)
                except ValueError as problem:
                    problems.append(f"{place}: {problem}")
                    continue
                if rating:
                    first, _ = ratings.setdefault(
                        (rating.query_id, rating.condition), (place, rating)
                    )
                    if first != place:
                        problems.append(
                            f"{place}: this answer is also scored at {first}. Keep one."
                        )
        if problems:
            raise InputError("\n".join(problems[:MAX_PROBLEMS_SHOWN]))
        if not ratings:
            raise InputError(f"{paths[0]} holds no scores. Import the copy that was filled in.")
        return [rating for _, rating in ratings.values()]

    def _check_origin(self, path: Path, rows: list[Row]) -> None:
        if rows and not any(_answer_id(row) in self._key for row in rows):
            raise InputError(
                f"{path} was not exported from {self._run.path}: that run knows none of its ids. "
                "Give --run the folder that it came from."
            )

    def _rating(self, row: Row, rater: str) -> Rating | None:
        cells = {name: row.cells[fold_name(name)] for name in self.rubric.ids}
        scores = {
            n: self._score(n, cell) for n, cell in cells.items() if cell.lower() not in _NO_SCORE
        }
        if not scores:
            return None
        answer_id = _answer_id(row)
        if not answer_id:
            raise ValueError(
                f"there are scores but no {ID}. Move them to their answer's first row."
            )
        if not (entry := self._key.get(answer_id)):
            raise ValueError(
                f"this run has no answer {answer_id[:40]}. Restore the id as exported."
            )
        if entry.rated_sha256 != self._current.get((entry.query_id, entry.condition)):
            raise ValueError(
                f"the answer {answer_id}, or the rubric, has changed since the sheet was exported. "
                "Export a new sheet to score."
            )
        return Rating(
            rater=rater,
            query_id=entry.query_id,
            condition=entry.condition,
            scores=scores,
            notes=row.cells.get(fold_name(NOTES), ""),
            rated_sha256=entry.rated_sha256,
        )

    def _score(self, dimension: str, cell: str) -> int:
        number = _WHOLE_NUMBER.fullmatch(cell)
        if not number or int(number[1]) > self.rubric.top_score:
            raise ValueError(
                f"{dimension} is {cell[:40]!r}. "
                f"Give a whole number from 0 to {self.rubric.top_score}, or leave the cell empty."
            )
        return int(number[1])


def _answer_id(row: Row) -> str:
    return row.cells[fold_name(ID)].upper()
