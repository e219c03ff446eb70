"""Which answer each id on a sheet stands for. It stays in the run folder, away from the raters."""

from cqs.calibration.ratings import LOCK, save_records
from cqs.files.jsonl import read_records
from cqs.runs.folder import RunFolder
from cqs.runs.locks import taking_turns
from cqs.runs.records import OfAnswer

KEY = "calibration/key"


class KeyEntry(OfAnswer):
    answer_id: str
    rated_sha256: str
    shown: str | None = None
    commit: str | None = None


def read_key(run: RunFolder) -> dict[str, KeyEntry]:
    return {entry.answer_id: entry for entry in read_records(run.file(KEY), KeyEntry)}


def extend_key(run: RunFolder, entries: list[KeyEntry]) -> None:
    """Earlier entries stay, since their sheets may still be with the raters."""
    with taking_turns(run, LOCK):
        save_records(run, KEY, (read_key(run) | {e.answer_id: e for e in entries}).values())
