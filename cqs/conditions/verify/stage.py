"""`cqs sanitize-verify`."""

from collections import Counter

from cqs.conditions.verify.findings import verify_responses
from cqs.console import say
from cqs.errors import CheckFailed
from cqs.files.writing import write_json
from cqs.runs.job import Job
from cqs.runs.opening import save_run
from cqs.runs.sentinels import sentinel_answers
from cqs.runs.shards import WHOLE
from cqs.runs.verified import responses_sha256

MOST_FINDINGS_SHOWN = 20


def verify(job: Job) -> None:
    state, selection = job.state, job.selection
    # Hashed before they are read, so that an answer added meanwhile voids the verification.
    before = responses_sha256(state, WHOLE)
    save_run(job)
    digest = before if selection.shard == WHOLE else responses_sha256(state, selection.shard)
    verification = verify_responses(state, selection, digest)
    path = state.run.file("verification", selection.shard, "json")
    write_json(path, verification.model_dump(mode="json"))

    say(sentinel_answers(state, selection))
    for detail, count in Counter(note.detail for note in verification.notes).items():
        say(f"Note: {detail}" + (f" ({count} answers)." if count > 1 else "."))
    if not verification.passed:
        heading = f"Verification failed. All findings ({len(verification.findings)}) are in {path}."
        shown = map(str, verification.findings[:MOST_FINDINGS_SHOWN])
        raise CheckFailed("\n  ".join([heading, *shown]))
    covered = set(verification.queries)
    answers = sum(answer.query in covered for answer in state.answers)
    say(f"verify: passed. In {answers} answers, no guidance reached the wrong condition.")
