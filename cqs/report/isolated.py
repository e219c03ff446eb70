"""What a comparison isolates, worked out from what its two conditions were given."""

from typing import NamedTuple

from cqs.analysis.run_input import RunRecords
from cqs.errors import InputError
from cqs.pack.database import read_database
from cqs.shipped import locate
from cqs.study.design import PACK


class Source(NamedTuple):
    kind: str  # "pack", "placebo" or "corpus"
    identity: str | None
    withheld: frozenset[str] = frozenset()


class Channel(NamedTuple):
    road: str  # "tool", "results", "prompt", "retrieval" or "search"
    settings: object
    source: Source


class Inputs(NamedTuple):
    channels: list[Channel]
    has_rubric: bool
    prompt: str
    ground: object  # if this differs too, a comparison isolates nothing


def inputs_of(records: RunRecords, name: str) -> Inputs:
    manifest, study = records.manifest, records.manifest.study
    own = study.conditions[name]
    pack = Source(
        "placebo" if own.pack and _is_placebo(records, name, own.pack) else "pack",
        (manifest.inputs_of(name).guidance or own.pack) if own.pack else manifest.hashes.guidance,
        frozenset(own.withhold or ()),
    )
    corpus = pack if own.corpus == PACK else Source("corpus", own.corpus or study.corpus)
    stripped = {key.casefold() for key in own.strip_keys}
    key = study.server.guidance_key.casefold()
    served = "tool" if study.server.guidance_tool in own.tools else "results"
    possible = (
        (study.is_guided(name), Channel(served, key in stripped, pack)),
        (own.pack_in_prompt, Channel("prompt", None, pack)),
        (own.retrieval, Channel("retrieval", own.retrieval, corpus)),
        (own.search, Channel("search", None, corpus)),
    )
    return Inputs(
        [channel for is_given, channel in possible if is_given],
        bool(own.rubric_in_prompt),
        own.prompt.strip(),
        (study.data_tools(name), own.base_prompt, stripped - {key}),
    )


def _is_placebo(records: RunRecords, condition: str, location: str) -> bool:
    """Only the pack can say so. Without the run's copy of it, it is merely another pack."""
    try:
        copy = records.state.run.packs_of(condition) / locate(location).name
        return copy.is_file() and bool(read_database(copy).placebo_of)
    except InputError:
        return False


def isolated(x: Inputs, y: Inputs) -> str | None:
    """A key of rungs.yaml, if x has the thing in question and y is a control for it."""
    if x.ground != y.ground or len(y.channels) > 1:
        return None
    if x.channels == y.channels:
        return "rubric" if x.has_rubric and not y.has_rubric else None
    if len(x.channels) != 1:
        return None
    (ours,) = x.channels
    if not y.channels and y.has_rubric and not x.has_rubric:
        return "expertise" if ours.source.kind == "pack" else None
    if x.has_rubric != y.has_rubric:
        return None
    if not y.channels:
        return "ritual" if ours.source.kind == "placebo" else "everything"
    (theirs,) = y.channels
    if ours.source == theirs.source:
        if (ours.road, theirs.road) == ("search", "retrieval"):
            return "searching"
        is_reversed = (ours.road, theirs.road) == ("retrieval", "search")
        return None if is_reversed or ours.road == theirs.road else "delivery"
    if (ours.road, ours.settings, x.prompt) != (theirs.road, theirs.settings, y.prompt):
        return None
    return _of_content(ours.source, theirs.source)


def _of_content(ours: Source, theirs: Source) -> str | None:
    if ours.identity == theirs.identity:
        if ours.withheld < theirs.withheld:
            return "items"
        return None if theirs.withheld < ours.withheld else "content"
    if "placebo" in (ours.kind, theirs.kind) and "pack" in (ours.kind, theirs.kind):
        return "substance" if ours.kind == "pack" else None
    return "content"
