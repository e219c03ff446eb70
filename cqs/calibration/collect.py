"""Reading the sheets that experts filled in."""

import re
import shlex
import unicodedata
from pathlib import Path
from typing import NamedTuple

from cqs.calibration.key import read_key
from cqs.calibration.merge import Merged, merge
from cqs.calibration.ratings import (
    LOCK,
    RATINGS,
    Rating,
    applies,
    rated_hashes,
    save_records,
    stored_ratings,
)
from cqs.calibration.sheet import ID, NOTES, RATER
from cqs.errors import InputError
from cqs.files.table_input import Row, read_table
from cqs.files.text import fold_name
from cqs.files.validation import MAX_PROBLEMS_SHOWN
from cqs.runs.folder import RunFolder
from cqs.runs.locks import taking_turns
from cqs.runs.state import RunState
from cqs.types import AnswerId

_WHOLE_NUMBER = re.compile(r"([0-9]{1,3})(?:[.,]0*)?(?:E\+0+)?")
_NO_SCORE = ("", "na", "n/a")


class Imported(NamedTuple):
    rater: str
    answers: int
    partly_scored: int
    kept: int  # answers with an earlier score of this rater's that the files lack
    replaced: int  # answers that this rater had scored before, with `replace`
    is_new: bool


def import_sheets(
    run: RunFolder, paths: list[Path], rater: str | None = None, replace: bool = False
) -> list[Imported]:
    """Store the scores of all the files, or of none. Only `replace` discards a stored one."""
    reader = _SheetReader(run)
    by_rater = _by_rater(paths, rater)
    sheets = {name: (own, reader.read(own, name)) for name, own in by_rater.items()}
    imported = []
    with taking_turns(run, LOCK):
        stored = stored_ratings(run)
        for name, (own_paths, ratings) in sheets.items():
            earlier = [r for r in stored if _folded(r.rater) == _folded(name)]
            if not replace:
                if earlier:  # as it was first spelled, or there would be two raters
                    ratings = [r.model_copy(update={"rater": earlier[0].rater}) for r in ratings]
                earlier = [r for r in earlier if applies(r, reader.current)]  # the rest stay
            merged = merge([] if replace else earlier, ratings)
            _refuse_doubt(merged, own_paths, name, is_named=bool(rater or _rater_in(own_paths[0])))
            stored = [r for r in stored if r not in earlier] + merged.ratings
            partly = sum(len(rating.scores) < len(reader.rubric.ids) for rating in ratings)
            replaced = len(earlier) if replace else 0
            imported.append(
                Imported(name, len(ratings), partly, merged.kept, replaced, merged.adds)
            )
        save_records(run, RATINGS, sorted(stored, key=lambda r: (r.rater, r.key)))
    return imported


def _refuse_doubt(merged: Merged, paths: list[Path], rater: str, is_named: bool) -> None:
    """Every expert is sent the same file, so its name alone does not say who filled it in."""
    files = " and ".join(map(str, paths))
    if merged.changed:
        raise InputError(
            f"{files}: the rater '{rater}' has other scores or notes stored for {merged.changed} "
            "of these answers, so nothing was imported. If this is another expert's sheet, give "
            "--rater with their name. If it is a correction, add --replace, which discards all of "
            f"the earlier ratings by '{rater}'."
        )
    if merged.kept and merged.adds and not is_named:
        raise InputError(
            f"{files}: the rater '{rater}' has scores stored that this sheet lacks, so it may be "
            "another expert's, and nothing was imported. Give --rater with the expert's name: "
            f"--rater {shlex.quote(rater)} adds it to the stored scores."
        )


def _folded(name: str) -> str:
    """macOS spells an accent in a file's name in another way than a keyboard does."""
    return unicodedata.normalize("NFC", name).casefold()


def _by_rater(paths: list[Path], rater: str | None) -> dict[str, list[Path]]:
    if rater is not None:
        if not rater.strip():
            raise InputError("--rater is empty. Give a name, or leave it out.")
        return {rater.strip(): paths}
    by_name: dict[str, Path] = {}
    names = {path: _rater_in(path) or path.stem for path in paths}
    for path, name in names.items():
        if (first := by_name.setdefault(_folded(name), path)) != path:
            raise InputError(
                f"{first} and {path} would both be the rater '{name}'. Keep the later file, "
                "name each after its rater, or import each with its own --rater."
            )
    return {name: [path] for path, name in names.items()}


def _rater_in(path: Path) -> str:
    rows = read_table(path, [ID], optional=[RATER]).rows
    names = {row.cells.get(fold_name(RATER)) for row in rows} - {None, ""}
    if len(names) > 1:
        raise InputError(
            f"{path}: the column {RATER} names several. Give each a file of their own."
        )
    return names.pop() or "" if names else ""


class _SheetReader:
    def __init__(self, run: RunFolder) -> None:
        state = RunState(run)
        self.rubric = state.manifest.study.rubric
        self._run = run
        self._key = read_key(run)
        self.current = rated_hashes(state, (entry.key for entry in self._key.values()))

    def read(self, paths: list[Path], rater: str) -> list[Rating]:
        ratings: dict[AnswerId, tuple[str, Rating]] = {}
        problems = []
        for path in paths:
            table = read_table(path, [ID, *self.rubric.ids], optional=[NOTES, RATER])
            if len(table.tabs) > 1:
                raise InputError(
                    f"{path} has answers on the tabs {' and '.join(table.tabs)}, which may be two "
                    "experts'. Save each one's tab as a file of its own, or delete the spare one."
                )
            self._check_origin(path, table.rows)
            for row in table.rows:
                place = f"{path}, {row.where}"
                try:
                    rating = self._rating(row, rater)
                except ValueError as problem:
                    problems.append(f"{place}: {problem}")
                    continue
                if rating:
                    first, _ = ratings.setdefault(rating.key, (place, rating))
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
        if entry.rated_sha256 != self.current.get(entry.key):
            raise ValueError(
                f"the answer {answer_id}, or the rubric, has changed since the sheet was exported. "
                "Export a new sheet to score."
            )
        return Rating.about(
            entry.key,
            rater=rater,
            scores=scores,
            notes=row.cells.get(fold_name(NOTES), ""),
            rated_sha256=entry.rated_sha256,
            shown=entry.shown,
            commit=entry.commit,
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
