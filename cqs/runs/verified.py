"""Which answers the stored verifications still vouch for."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress

from pydantic import ValidationError

from cqs.files.jsonl import lines_at
from cqs.runs.records import Verification
from cqs.runs.shards import WHOLE, Shard
from cqs.runs.state import RunState
from cqs.runs.tasks import Selection


def responses_sha256(state: RunState, shard: Shard = WHOLE) -> str:
    """Of the response files as they stand, or of the lines that belong to one shard."""
    digest = hashlib.sha256()
    if shard == WHOLE:
        for path in state.run.files("responses"):
            with path.open("rb") as file:
                hashlib.file_digest(file, lambda: digest)
    else:
        own = {query.id for query in shard.select(state.manifest.queries)}
        places = [stored.place for key, stored in state.answers.items() if key.query in own]
        places += [p for key, p in state.doubled if key in state.answers and key.query in own]
        for _, line in lines_at(sorted(places)):
            digest.update(line)
    return digest.hexdigest()


def current_verifications(state: RunState) -> list[Verification]:
    """Any edit to a response voids its verification."""
    return [
        verification
        for verification in _stored(state)
        if verification.responses_sha256 == responses_sha256(state, Shard.parse(verification.shard))
    ]


def failed_as_a_whole(state: RunState) -> bool:
    """Whether the whole run's last verification found a fault, whatever was added since.

    Some checks look across shards, so a shard's own pass does not outweigh it.
    """
    return any(f.check != "missing" for v in _stored(state) if not v.shard for f in v.findings)


def unverified_queries(state: RunState, selection: Selection) -> list[str]:
    verifications = [] if failed_as_a_whole(state) else current_verifications(state)
    covered = {query_id for v in verifications if v.passed for query_id in v.queries}
    return [query.id for query in selection.queries(state.manifest) if query.id not in covered]


def _stored(state: RunState) -> Iterator[Verification]:
    for path in state.run.files("verification", "json"):
        with suppress(ValidationError):  # as good as none: verifying again replaces it
            yield Verification.model_validate_json(path.read_bytes())
