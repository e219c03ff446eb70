"""Which submissions to a vendor's batch API are still open."""

from dataclasses import dataclass
from pathlib import Path

from cqs.files.jsonl import read_records
from cqs.runs.folder import RunFolder
from cqs.runs.records import BatchEvent


@dataclass
class Submission:
    id: str
    log: Path
    tasks: list[str]  # config hashes
    timestamp: str
    batch_id: str | None = None  # None: nobody knows whether the vendor has it


def open_submissions(run: RunFolder, judge: str = "*") -> list[Submission]:
    submissions: dict[str, Submission] = {}
    for log in run.files(f"batches/{judge}"):
        for step in read_records(log, BatchEvent):
            if step.event == "submitting":
                submissions[step.submission] = Submission(
                    step.submission, log, step.tasks, step.timestamp
                )
            elif step.event == "submitted":
                submissions[step.submission].batch_id = step.batch_id
            else:
                del submissions[step.submission]
    return list(submissions.values())
