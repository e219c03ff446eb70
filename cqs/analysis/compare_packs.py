"""The items in which two runs' packs differ, and the queries whose answers saw them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, Literal

from cqs import shipped
from cqs.analysis.parts import Result
from cqs.conditions.matching import GuidanceIndex
from cqs.errors import InputError
from cqs.pack import Pack
from cqs.pack.check import read_lineage
from cqs.runs.state import RunState

Items = dict[str, dict[str, Any]]  # by id, then by field


class ItemChange(Result):
    item: str
    change: Literal["changed", "added", "removed"]
    fields: list[str]  # those that changed
    pack_of: str | None  # the condition, if it has a pack of its own
    queries: list[str]  # with an answer that saw it, in either run


def item_changes(a: RunState, b: RunState) -> list[ItemChange]:
    before, after = a.manifest.study.conditions, b.manifest.study.conditions
    shared = [name for name in before if name in after]
    own = [name for name in shared if before[name].pack or after[name].pack]
    changes = list(_of_one_pack(a, b, None, [name for name in shared if name not in own]))
    return changes + [change for name in own for change in _of_one_pack(a, b, name, [name])]


def _of_one_pack(
    a: RunState, b: RunState, owner: str | None, conditions: list[str]
) -> Iterator[ItemChange]:
    if _hash(a, owner) == _hash(b, owner):
        return
    old, new = _items(a, owner), _items(b, owner)
    seen_in_a, seen_in_b = _seen(a, conditions, old), _seen(b, conditions, new)
    for item in sorted(old | new):
        was, now = old.get(item, {}), new.get(item, {})
        fields = [name for name in was if name in now and was[name] != now[name]]
        if fields or not (was and now):
            yield ItemChange(
                item=item,
                change="changed" if fields else "added" if now else "removed",
                fields=fields,
                pack_of=owner,
                queries=sorted(seen_in_a[item] | seen_in_b[item]),
            )


def _hash(state: RunState, owner: str | None) -> str | None:
    own = state.manifest.inputs_of(owner).guidance if owner else None
    return own or state.manifest.hashes.guidance


def _items(state: RunState, owner: str | None) -> Items:
    """Only their texts, if the run has no copy of the pack."""
    run, study = state.run, state.manifest.study
    path, texts = run.own_file(study.pack) if study.pack else None, run.guidance()
    if owner and (own := study.conditions[owner].pack):
        path = run.packs_of(owner) / shipped.locate(own).name
        texts = state.manifest.inputs_of(owner).items
    try:
        lineage = read_lineage(path) if path else []
    except InputError:
        lineage = []
    if Pack(lineage).content_hash != _hash(state, owner):
        return {item: {"text": text} for item, text in texts.items()}
    edges: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for edge in (edge for pack in lineage for edge in pack.edges):
        edges[edge.origin].append((edge.target, edge.edge_type))
    return {
        item.context_id: asdict(item) | {"place": None, "edges": edges[item.context_id]}
        for pack in reversed(lineage)
        for item in pack.items
    }


def _seen(state: RunState, conditions: list[str], items: Items) -> dict[str, set[str]]:
    """The queries that each item reached."""
    queries: dict[str, set[str]] = defaultdict(set)
    index = GuidanceIndex((item, fields["text"]) for item, fields in items.items())
    for response in state.responses(key for key in state.answers if key.condition in conditions):
        seen, own = (
            response.pragmatics_returned,
            state.manifest.study.conditions[response.condition],
        )
        if own.pack_in_prompt:
            seen = [*seen, *state.manifest.items_read(response.condition)]
        elif own.reads_pack:  # passages carry no ids
            read = [response.system_prompt, *(call.model_saw for call in response.tool_calls)]
            seen = [*seen, *index.quoted_in("\n".join(read))]
        for item in seen:
            queries[item].add(response.query_id)
    return queries
