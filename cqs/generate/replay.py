"""What a run keeps so as never to ask twice: the first reply to each data request, which gives
every condition equal data, and each paid turn, which lets an interrupted answer go on for free."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import Any

from cqs.conditions.filters import sanitize
from cqs.files.hashing import hash_json
from cqs.files.jsonl import Appender, read_records
from cqs.generate.tool_results import ToolResult
from cqs.providers.calls.caller import Caller, PaidReply
from cqs.runs.fingerprints import data_inputs
from cqs.runs.folder import RunFolder
from cqs.runs.records import KeptData, Record
from cqs.runs.state import RunState
from cqs.runs.turns import Request, ToolSpec
from cqs.study.models import Subject
from cqs.study.tool_server import server_of
from cqs.types import AnswerId


class KeptTurn(Record):
    request: str
    paid: PaidReply
    # Only of a turn that an older run paid for:
    kept_from: str | None = None
    answer: AnswerId | None = None
    share: float = 0  # of what its whole answer cost there


def kept_turns(run: RunFolder) -> Iterator[KeptTurn]:
    return (kept for path in run.files("turns") for kept in read_records(path, KeptTurn))


def inherited_key(answer: AnswerId, subject: Subject, request: Request) -> str:
    """It names no pack: the request holds all that the model has seen of one."""
    # The seed that was sent depends on the try, which an older run's record does not name.
    asked = request.model_dump(mode="json", exclude={"seed"})
    return hash_json([answer, subject.shaping(), asked])


class DataReplay:
    def __init__(self, state: RunState, log: Appender) -> None:
        run, manifest = state.run, state.manifest
        self._canonical = server_of(manifest.study).canonical_arguments
        self._server = manifest.study.server
        self._source = hash_json(data_inputs(manifest))
        self._log = log
        # Later lines win, and this process's own file comes last.
        above = RunFolder(run.home).files("data") if manifest.halves else []
        files = above + sorted(run.files("data"), key=lambda path: path == log.path)
        self._kept: dict[str, dict[str | None, KeptData]] = defaultdict(dict)  # then by pack
        for kept in (k for path in files for k in read_records(path, KeptData)):
            self._kept[kept.request][kept.pack] = kept
        self._one_at_a_time: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def call(
        self,
        tool: ToolSpec,
        arguments: dict[str, Any],
        pack: str | None,
        ask: Callable[[], Awaitable[ToolResult]],
    ) -> ToolResult:
        meant = self._canonical(tool.name, arguments)
        request = hash_json([self._source, tool.name, _with_defaults(tool, meant)])
        async with self._one_at_a_time[request]:
            by_pack = self._kept[request]
            if kept := by_pack.get(pack):
                return ToolResult(kept.result, False, kept.latency_ms, replayed=True)
            result = await ask()
            if result.is_error:
                return result
            if kept := next(iter(by_pack.values()), None):
                result = replace(result, value=self._old_data_new_guidance(kept, result))
            by_pack[pack] = KeptData(
                request=request,
                tool_name=tool.name,
                arguments=arguments,
                result=result.value,
                latency_ms=result.latency_ms,
                pack=pack,
            )
            self._log.append(by_pack[pack])
            return result

    def _old_data_new_guidance(self, kept: KeptData, fresh: ToolResult) -> Any:
        """Under another pack, an answer gets the figures that the first one got."""
        key, tool = self._server.guidance_key, self._server.guidance_tool
        old_data, new_data = (sanitize(value, [key], tool) for value in (kept.result, fresh.value))
        if old_data == new_data or not isinstance(old_data, dict) or not isinstance(new_data, dict):
            return fresh.value
        return old_data | {name: part for name, part in fresh.value.items() if name == key}


class TurnReplay:
    def __init__(self, run: RunFolder, caller: Caller, log: Appender) -> None:
        self.caller, self._log = caller, log
        self._kept = {kept.request: kept for kept in kept_turns(run)}
        self._heirs = {kept.answer for kept in self._kept.values()}

    def inherited(self, answer: AnswerId, subject: Subject, request: Request) -> KeptTurn | None:
        """The reply that this answer got to this very request in an older run."""
        if answer not in self._heirs:
            return None
        return self._kept.get(inherited_key(answer, subject, request))

    async def call(self, attempt: str, request: Request) -> PaidReply:
        """`attempt` names one try at one answer: a failed try is never played again."""
        key = hash_json([attempt, request.model_dump(mode="json")])
        if key in self._kept:
            return self._kept[key].paid
        paid = await self.caller.call(request)
        self._log.append(KeptTurn(request=key, paid=paid))
        return paid


def schema_defaults(tool: ToolSpec) -> dict[str, Any]:
    properties = tool.input_schema.get("properties", {})
    return {
        n: p["default"] for n, p in properties.items() if isinstance(p, dict) and "default" in p
    }


def _with_defaults(tool: ToolSpec, arguments: dict[str, Any]) -> dict[str, Any]:
    """Spelling out a default, or quoting a number, makes no new request."""
    given = {name: value for name, value in arguments.items() if value is not None}
    return {
        name: str(value) if type(value) is int else value
        for name, value in (schema_defaults(tool) | given).items()
        if value is not None
    }
