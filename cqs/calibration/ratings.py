"""The experts' scores, as a run folder stores them."""

from collections.abc import Iterable

from cqs.files.hashing import hash_json
from cqs.files.jsonl import read_records
from cqs.files.writing import write_atomically
from cqs.runs.folder import RunFolder
from cqs.runs.records import Record

RATINGS = "calibration/ratings"
LOCK = "calibration"  # held from reading the ratings or the key to writing them


class Rating(Record):
    rater: str
    query_id: str
    condition: str
    scores: dict[str, int]  # by dimension; one that the rater left empty is absent
    notes: str = ""
    rated_sha256: str | None = None  # of the question, the answer and the rubric


def read_ratings(run: RunFolder) -> list[Rating]:
    """Those that still apply: a rating lapses if its answer or the rubric is changed."""
    ratings = stored_ratings(run)
    current = fingerprints(run) if ratings else {}
    return [r for r in ratings if applies(r, current)]


def applies(rating: Rating, current: dict[tuple[str, str], str]) -> bool:
    return rating.rated_sha256 in (None, current.get((rating.query_id, rating.condition)))


def stored_ratings(run: RunFolder) -> list[Rating]:
    path = run.file(RATINGS)
    return list(read_records(path, Rating)) if path.is_file() else []


def fingerprints(run: RunFolder) -> dict[tuple[str, str], str]:
    """A hash of what a rater is shown, by query and condition."""
    rubric = hash_json(run.manifest().study.rubric.model_dump())
    return {r.key: hash_json([r.query_text, r.response_text, rubric]) for r in run.responses()}


def save_records(run: RunFolder, stem: str, records: Iterable[Record]) -> None:
    write_atomically(run.file(stem), "".join(f"{r.model_dump_json()}\n" for r in records))
