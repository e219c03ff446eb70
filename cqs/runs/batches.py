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
    shown: dict[str, tuple[str, str]]  # by config hash; empty in format 1
    commit: str | None
    timestamp: str
    batch_id: str | None = None  # None: nobody knows whether the vendor has it

    @property
    def judge(self) -> str:
        return self.log.name.partition(".")[0]


def open_submissions(run: RunFolder, judge: str = "*") -> list[Submission]:
    submissions: dict[str, Submission] = {}
    for log in run.files(f"batches/{judge}"):
        for step in read_records(log, BatchEvent):
            if step.event == "submitting":
                submissions[step.submission] = Submission(
                    step.submission, log, step.tasks, step.shown, step.commit, step.timestamp
                )
            elif step.event == "submitted":
                submissions[step.submission].batch_id = step.batch_id
            else:
                del submissions[step.submission]
    return list(submissions.values())


def queue_limit(log: Path) -> int | None:
    """How many requests may be pending at once, going by what the vendor had no room for.

    The queue is counted in tokens and shared with other work, so the limit grows back.
    """
    limit, successes = None, 0
    sizes: dict[str, int] = {}
    queued_with: dict[str, int] = {}
    for step in read_records(log, BatchEvent):
        if step.event == "submitting":
            sizes[step.submission] = len(step.tasks)
            queued_with[step.submission] = sum(sizes.values())
        elif step.event == "closed":
            del sizes[step.submission]
            if step.queue_full:
                half = max(queued_with[step.submission] // 2, 1)
                limit, successes = min(limit or half, half), 0
            elif limit and (successes := successes + 1) % 2 == 0:
                limit *= 2
    return limit
