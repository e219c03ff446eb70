"""The experts' scores, as a run folder stores them."""

from cqs.files.jsonl import read_records
from cqs.runs.folder import RunFolder
from cqs.runs.records import Record

RATINGS = "calibration/ratings"


class Rating(Record):
    rater: str
    query_id: str
    condition: str
    scores: dict[str, int]  # by dimension; one that the rater left empty is absent


def read_ratings(run: RunFolder) -> list[Rating]:
    path = run.file(RATINGS)
    return list(read_records(path, Rating)) if path.is_file() else []
