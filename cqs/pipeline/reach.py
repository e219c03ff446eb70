"""`cqs pack reach`: the items that a run's recorded calls deliver, and those that none does."""

import functools
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel

from cqs.conditions.filters import sanitize, without_items
from cqs.conditions.given import given_to
from cqs.conditions.guidance import items_in
from cqs.errors import InputError
from cqs.pack import Pack
from cqs.pack.check import read_lineage
from cqs.runs.folder import RunFolder
from cqs.runs.records import Response
from cqs.runs.state import RunState
from cqs.study.tool_server import server_of

_OWN_SERVER = "The run used your own server, so these are its recorded results, not a replay."
_NO_FIGURES = (
    "The figures came from a live service, so only the guidance tool was replayed. Data calls "
    "count with their recorded items."
)


class QueryReach(BaseModel):
    items: list[str]
    # Against what was recorded:
    gained: list[str]
    lost: list[str]
    reworded: list[str]


class Reach(BaseModel):
    conditions: list[str]
    queries: dict[str, QueryReach]
    unreached: list[str]
    pack_size: int
    notes: list[str]

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        yield f"Items that the recorded calls deliver under {', '.join(self.conditions)}:"
        for query, own in self.queries.items():
            yield f"  {query}: {', '.join(own.items) or 'none'}"
            for name in ("gained", "lost", "reworded"):
                if items := getattr(own, name):
                    yield f"    {name}: {', '.join(items)}"
        count = f"Nothing reaches {len(self.unreached)} of the pack's {self.pack_size} items"
        yield f"{count}: {', '.join(self.unreached)}" if self.unreached else f"{count}."
        yield from self.notes


def reach(run: RunFolder, edited: Path | None, condition: str | None) -> Reach:
    state = RunState(run)
    manifest, names = state.manifest, _conditions(state, condition)
    own_pack = manifest.study.conditions[names[0]].pack
    texts = manifest.inputs_of(names[0]).items if own_pack else run.guidance()
    pack = Pack(read_lineage(edited)) if edited else None
    replay = _Replay(state, pack) if pack else None
    recorded: dict[str, set[str]] = defaultdict(set)
    delivered: dict[str, set[str]] = defaultdict(set)
    for response in state.responses(key for key in state.answers if key.condition in names):
        seen = response.pragmatics_returned
        recorded[response.query_id].update(seen)
        delivered[response.query_id].update(replay.items(response) if replay else seen)
    if not recorded:
        raise InputError(f"{run.path} has no answer under {names[0]} yet. Run `cqs generate`.")
    now = pack.texts if pack else texts
    reworded = {item for item in now.keys() & texts.keys() if now[item] != texts[item]}
    queries = {
        query.id: QueryReach(
            items=sorted(items := delivered[query.id]),
            gained=sorted(items - recorded[query.id]),
            lost=sorted(recorded[query.id] - items),
            reworded=sorted(items & reworded),
        )
        for query in manifest.queries
        if query.id in recorded
    }
    notes = sorted(replay.notes) if replay else []
    if unanswered := len(manifest.queries) - len(queries):
        notes.append(f"{unanswered} of the run's {len(manifest.queries)} queries have no answer.")
    return Reach(
        conditions=names,
        queries=queries,
        unreached=sorted(set(now).difference(*delivered.values())),
        pack_size=len(now),
        notes=notes,
    )


def _conditions(state: RunState, chosen: str | None) -> list[str]:
    """By default all to which the server gives the study's pack."""
    study = state.manifest.study
    guided = [name for name in study.conditions if study.is_guided(name)]
    if not guided:
        raise InputError(f"{state.run.path} has no condition that gets guidance from a tool.")
    if chosen and chosen not in guided:
        raise InputError(f"--condition {chosen}: name one that gets guidance: {', '.join(guided)}.")
    usual = [name for name in guided if not study.conditions[name].pack]
    return [chosen] if chosen else usual or guided[:1]


class _Replay:
    def __init__(self, state: RunState, pack: Pack) -> None:
        self._manifest, self._pack = state.manifest, pack
        tools = server_of(state.manifest.study).offline_tools(pack)
        self._ask = functools.lru_cache(1024)(lambda name, text: tools(name, json.loads(text)))
        self.notes: set[str] = set()

    def items(self, response: Response) -> Iterator[str]:
        server, given = self._manifest.study.server, given_to(self._manifest, response.condition)
        if server.is_users_own:
            self.notes.add(_OWN_SERVER)
            yield from response.pragmatics_returned
            return
        for call in response.tool_calls:
            if not call.executed or call.too_large:
                continue
            result = self._ask(call.tool_name, json.dumps(call.arguments, sort_keys=True))
            if result is None:
                self.notes.add(_NO_FIGURES)
                result = call.result
            result = without_items(result, given.withheld)
            if given.strip_keys and call.tool_name != server.guidance_tool:
                result = sanitize(result, given.strip_keys, server.guidance_tool)
            yield from (item for item, _ in items_in(result) if item in self._pack.texts)
