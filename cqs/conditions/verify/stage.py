"""`cqs sanitize-verify`."""

from collections import Counter

from cqs.conditions.verify.findings import verify_responses
from cqs.conditions.verify.sentinels import sentinel_answers
from cqs.console import say
from cqs.errors import CheckFailed
from cqs.files.writing import write_json
from cqs.pipeline.opening import open_run
from cqs.runs.job import Job
from cqs.runs.records import Finding

MOST_FINDINGS_SHOWN = 20


def verify(job: Job) -> None:
    run, part = job.target.run, job.part
    # Hashed before they are read, so that an answer added meanwhile voids the verification.
    responses_sha256 = run.responses_sha256(open_run(job).manifest, part.shard)
    state = open_run(job)
    verification = verify_responses(state, part, responses_sha256)
    path = run.file("verification", part.shard, "json")
    write_json(path, verification.model_dump(mode="json"))

    say(sentinel_answers(state, part))
    for detail, count in Counter(note.detail for note in verification.notes).items():
        say(f"Note: {detail}" + (f" ({count} answers)." if count > 1 else "."))
    if not verification.passed:
        shown = map(_line, verification.findings[:MOST_FINDINGS_SHOWN])
        heading = f"Verification failed. All findings ({len(verification.findings)}) are in {path}."
        raise CheckFailed("\n".join([heading, *shown]))
    covered = set(verification.queries)
    answers = sum(query_id in covered for query_id, _ in state.responses)
    say(f"verify: passed. In {answers} answers, no guidance reached the wrong arm.")


def _line(finding: Finding) -> str:
    where = " ".join(filter(None, (finding.query_id, finding.condition)))
    return f"  {finding.check}{' in ' + where if where else ''}: {finding.detail}"
