"""The queries whose answers the experts score: the first few of one stored random order."""

import random

from pydantic import Field, ValidationError

from cqs.calibration.key import read_key
from cqs.errors import InputError
from cqs.files.hashing import hash_json
from cqs.runs.folder import RunFolder
from cqs.runs.records import Record
from cqs.runs.state import RunState
from cqs.study.battery import Query, stratum_of

SAMPLE = "calibration/sample"
_GOLDEN = (5**0.5 - 1) / 2


class Sample(Record):
    order: list[str]  # every query that could be drawn
    sizes: list[int]  # those that were exported
    added: list[str] = Field(default_factory=list)  # when the study last grew

    @property
    def drawn(self) -> list[str]:
        return self.order[: max(self.sizes, default=0)]


def read_sample(run: RunFolder) -> Sample | None:
    path = run.file(SAMPLE, extension="json")
    try:
        return Sample.model_validate_json(path.read_bytes()) if path.exists() else None
    except ValidationError:
        raise InputError(f"{path} is damaged. Restore it.") from None


def answered_queries(state: RunState) -> list[Query]:
    """Those with an answer in every condition."""
    manifest = state.manifest
    written = {key for key, text in state.text_hashes.items() if text != hash_json("")}
    return [q for q in manifest.queries if written.issuperset(manifest.first_answers(q.id))]


def draw_sample(state: RunState, size: int) -> Sample:
    queries, draw = answered_queries(state), random.Random(f"sample {state.manifest.study.seed}")
    order = random_order(queries, draw)
    if not (sample := read_sample(state.run)):
        # Format 1 stored no order. Its samples were random, so they come first.
        exported = {entry.query_id for entry in read_key(state.run).values()} & set(order)
        order.sort(key=lambda query: query not in exported)
        sample = Sample(order=order, sizes=[len(exported)] * bool(exported))
    elif added := [query for query in order if query not in sample.order]:
        # Each takes a random place, so that the order stays random and earlier ratings count.
        for query in added:
            sample.order.insert(draw.randint(0, len(sample.order)), query)
        sample.sizes, sample.added = [], added
    sample.sizes = sorted({*sample.sizes, min(size, len(sample.order))})
    return sample


def random_order(queries: list[Query], draw: random.Random) -> list[str]:
    """Steps of the golden ratio, from a random start, round a list sorted by category.

    However many are taken from the front, every query is equally likely, so no weights are
    needed, and each stratum and category has about its proportional share.
    """
    shuffled = draw.sample(queries, len(queries))
    ordered = sorted(shuffled, key=lambda query: (stratum_of(query.category), query.category))
    start, steps = draw.randrange(len(ordered)), range(len(ordered))
    return [ordered[start - step].id for step in sorted(steps, key=lambda n: n * _GOLDEN % 1)]
