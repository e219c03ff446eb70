"""The experts' scores, as a run folder stores them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cqs.files.hashing import hash_json
from cqs.files.jsonl import read_records
from cqs.files.writing import write_atomically
from cqs.runs.folder import RunFolder
from cqs.runs.records import OfAnswer, Record
from cqs.runs.state import RunState
from cqs.types import AnswerId

RATINGS = "calibration/ratings"
LOCK = "calibration"  # held from reading the ratings or the key to writing them
# Listed, so that a field which a later release adds to the rubric voids no rating.
_RATED_UNDER: dict[str, Any] = {
    "dimensions": {"__all__": {"id", "name", "question", "anchors"}},
    "principles": True,
    "gate": True,
    "examples": {"__all__": {"question", "answer", "scores"}},
}


class Rating(OfAnswer):
    rater: str
    scores: dict[str, int]  # by dimension; one that the rater left empty is absent
    notes: str = ""
    rated_sha256: str | None = None  # of the question, the answer and the rubric
    shown: str | None = None  # the `sha256` of the text that the rater read
    commit: str | None = None


def read_ratings(run: RunFolder | Path | str) -> list[Rating]:
    """Those that still apply: a rating lapses if its answer or the rubric is changed."""
    run = run if isinstance(run, RunFolder) else RunFolder(run)
    return current_ratings(RunState(run)) if stored_ratings(run) else []


def current_ratings(state: RunState) -> list[Rating]:
    ratings = stored_ratings(state.run)
    current = rated_hashes(state, {rating.key for rating in ratings})
    return [rating for rating in ratings if applies(rating, current)]


def applies(rating: Rating, current: dict[AnswerId, str]) -> bool:
    return rating.rated_sha256 in (None, current.get(rating.key))


def stored_ratings(run: RunFolder) -> list[Rating]:
    return list(read_records(run.file(RATINGS), Rating))


def rated_hashes(state: RunState, answers: Iterable[AnswerId]) -> dict[AnswerId, str]:
    rubric = hash_json(state.manifest.study.rubric.model_dump(include=_RATED_UNDER))
    responses = state.responses(state.answers.keys() & answers)
    return {r.key: hash_json([r.query_text, r.response_text, rubric]) for r in responses}


def save_records(run: RunFolder, stem: str, records: Iterable[Record]) -> None:
    write_atomically(run.file(stem), "".join(f"{r.model_dump_json()}\n" for r in records))
