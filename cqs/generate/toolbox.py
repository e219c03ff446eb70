"""The server's tools as each condition gets them."""

import asyncio
import copy
import re
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from typing import Any, Self

from cqs.conditions.filters import (
    ANY_STOP,
    is_too_large,
    neutral_tool,
    sanitize,
    without_items,
    without_sentences,
)
from cqs.conditions.fit import refuse_misfit
from cqs.conditions.leaks import LeakDetector
from cqs.conditions.passages import SEARCH, Search
from cqs.console import say
from cqs.errors import InputError
from cqs.files.hashing import hash_json
from cqs.files.json_input import as_text, json_escaped, json_or_text
from cqs.files.jsonl import Appender
from cqs.files.text import nearest
from cqs.generate.connection import Connection, ServerLost
from cqs.generate.replay import DataReplay, schema_defaults
from cqs.runs.flaws import way_forward
from cqs.runs.opening import editing_manifest
from cqs.runs.records import ToolCall
from cqs.runs.state import RunState
from cqs.runs.turns import ToolRequest, ToolSpec
from cqs.study.tool_server import server_of
from cqs.types import Given

# It must not repeat the name, which may be the guidance tool's.
NO_SUCH_TOOL = "There is no such tool. Use only the tools that are listed."
TOO_LARGE = (
    "The result is over the limit of {limit:,} characters, so none of it is shown. Narrow the "
    "request: ask for one area or item in place of all, for fewer variables, or a part at a time."
)


class Toolbox:
    def __init__(
        self, state: RunState, connection: Connection, data: Appender, detector: LeakDetector
    ) -> None:
        self._pack = state.manifest.hashes.guidance  # of the one that this connection serves
        self._state, self._study = state, state.manifest.study
        self._server, self._result_limit = self._study.server, state.manifest.result_limit
        self._connection, self._detector = connection, detector
        self._replay = DataReplay(state, data)
        self._tools: dict[str, ToolSpec] = {}
        self._search: Search | None = None

    async def open(self, *also: str) -> Self:
        """The preflight: list the tools and make one real data call."""
        wanted = {name for own in self._study.conditions.values() for name in own.tools}.union(also)
        if not wanted:
            return self
        with _preflight():
            listed = {tool.name: tool for tool in await self._connection.list_tools()}
            refuse_misfit(self._state, listed)
            if missing := sorted(wanted - listed.keys()):
                raise InputError(
                    f"server.data_tool: the server has no tool '{missing[0]}' for the look-ups. "
                    f"{nearest(missing[0], listed)}"
                )
            if self._server.data_tool in listed:
                await self._try_data_call(listed[self._server.data_tool])
        self._refuse_changes(listed)
        self._connection.keep_to([listed[name] for name in wanted])
        self._tools = {
            name: tool if name == self._server.guidance_tool else neutral_tool(tool, self._server)
            for name, tool in listed.items()
        } | self._state.tools  # a run keeps the definitions that it began with
        if self._server.is_users_own and not self._state.run.has_begun():
            for name in sorted(name for name in wanted if self._tools[name] != listed[name]):
                say(
                    f"Note: in every condition, {name} is described without the sentences on "
                    f"'{self._server.guidance_key}' or {self._server.guidance_tool}: "
                    f'"{self._tools[name].description}"'
                )
        data_tool = self._tools.get(self._server.data_tool)
        defaults = schema_defaults(data_tool).items() if data_tool else ()
        with editing_manifest(self._state) as manifest:
            manifest.server_defaults = {k: v for k, v in defaults if type(v) in (int, str)}
            hashes = {name: hash_json(listed[name].model_dump()) for name in sorted(wanted)}
            manifest.tools = hashes | (manifest.tools if self._state.run.has_begun() else {})
        return self

    async def for_condition(self, name: str, closing: AsyncExitStack) -> "Toolbox":
        """With its own pack, and its search tool, if it has them."""
        own, manifest = copy.copy(self), self._state.manifest
        own._tools = dict(self._tools)
        if self._study.serves_own_pack(name):
            own._connection = await closing.enter_async_context(Connection.of(self._state, name))
            own._pack, tool = manifest.inputs_of(name).guidance, self._server.guidance_tool
            with _preflight():
                listed = await own._connection.list_tools()
            own._tools |= {spec.name: spec for spec in listed if spec.name == tool}
            own._tools |= self._state.first_tools(name, tool)
        if self._study.conditions[name].search:
            own._search = Search(manifest, name)
            own._search({"query": name})  # a model that cannot be loaded is found before paying
            first = self._state.first_tools(name, SEARCH.name)
            own._tools[SEARCH.name] = first.get(SEARCH.name, SEARCH)
        return own

    def offered(self, given: Given) -> list[ToolSpec]:
        return [self._tools[name] for name in given.tools]

    async def run(self, given: Given, request: ToolRequest, round_number: int) -> ToolCall:
        new_call = partial(
            ToolCall, tool_name=request.name, arguments=request.arguments, round=round_number
        )
        if request.name not in given.tools:
            return new_call(result=None, model_saw=NO_SUCH_TOOL, is_error=True, executed=False)
        if self._search and request.name == SEARCH.name:
            started = time.monotonic()
            found = await asyncio.to_thread(self._search, request.arguments)
            latency_ms = (time.monotonic() - started) * 1000
            return new_call(
                result=found,
                model_saw=as_text(found),
                is_error="error" in found,
                latency_ms=latency_ms,
            )
        ask = partial(self._connection.call, request.name, request.arguments)
        is_data, too_large = request.name != self._server.guidance_tool, False
        if is_data:
            result = await self._replay.call(
                self._tools[request.name], request.arguments, self._pack, ask
            )
        else:
            result = await ask()
        shown = without_items(result.value, given.withheld) if given.withheld else result.value
        if is_data and (too_large := is_too_large(shown, self._server, self._result_limit)):
            shown = {"error": TOO_LARGE.format(limit=self._result_limit)}
        elif is_data and given.strip_keys:
            shown = sanitize(shown, given.strip_keys, self._server.guidance_tool)
        call = new_call(
            result=result.value,
            model_saw=as_text(shown),
            is_error=result.is_error or too_large,
            too_large=too_large,
            latency_ms=result.latency_ms,
            replayed=result.replayed,
        )
        self._detector.learn(call)
        return call

    async def look_up(self, arguments: dict[str, Any]) -> ToolCall:
        """A data call of the harness's own, without guidance."""
        name, conditions = self._server.data_tool, self._study.conditions.values()
        hidden = [self._server.guidance_key, *(key for own in conditions for key in own.strip_keys)]
        request = ToolRequest(id="", name=name, arguments=_typed(arguments, self._tools[name]))
        return await self.run(Given("", [name], hidden, 0), request, 1)

    def _refuse_changes(self, listed: dict[str, ToolSpec]) -> None:
        """A server's tools shape the answers too, but only the server can say what they are."""
        if server_of(self._study).is_versioned_with_cqs or not self._state.run.has_begun():
            return
        if changed := sorted(changed_tools(self._state, listed)):
            raise InputError(
                f"server: the tool {changed[0]} is no longer described as it was when the run "
                f"began. Go back to that server, or {way_forward(self._state)}"
            )
        for response in self._state.responses():  # all that it has shown to be guidance so far
            for call in response.tool_calls:
                self._detector.learn(call)

    async def _try_data_call(self, tool: ToolSpec) -> None:
        own = self._server.preflight
        arguments = server_of(self._study).preflight() if own is None else _typed(own, tool)
        if arguments is None:
            return
        result = await self._connection.call(tool.name, arguments)
        if result.is_error:
            raise InputError(
                f"server: the preflight call of {tool.name} failed: {as_text(result.value)[:400]}\n"
                "Mend the server, or give arguments that it can answer under `server.preflight`."
            )
        call = ToolCall(tool_name=tool.name, arguments=arguments, result=result.value, model_saw="")
        self._detector.learn(call)


async def list_tools(state: RunState) -> dict[str, ToolSpec]:
    with _preflight():
        async with Connection.of(state) as connection:
            return {tool.name: tool for tool in await connection.list_tools()}


def changed_tools(state: RunState, listed: dict[str, ToolSpec]) -> set[str]:
    """Those that the server lists otherwise than it did for this run."""

    def is_same(name: str, now: ToolSpec) -> bool:
        if name in state.manifest.tools:
            return hash_json(now.model_dump()) == state.manifest.tools[name]
        # Format 1 has only the tool as it was offered, without its sentences on guidance.
        offered = state.tools[name].model_dump_json()
        kept = without_sentences(
            now, lambda words: json_escaped(words.strip()) not in offered, ANY_STOP
        )
        return kept == state.tools[name]

    used = state.manifest.tools.keys() | state.tools.keys()
    return {name for name in used if name not in listed or not is_same(name, listed[name])}


@contextmanager
def _preflight() -> Iterator[None]:
    try:
        yield
    except ServerLost as error:
        raise InputError(
            f"server: the preflight failed: {error}\n"
            "Check `server` and `census` in the study file, and the keys in .env."
        ) from None


def _typed(arguments: dict[str, Any], tool: ToolSpec) -> dict[str, Any]:
    """A study file's values are all text. The schema says which are numbers or booleans."""
    typed = dict(arguments)
    for name, schema in tool.input_schema.get("properties", {}).items():
        if isinstance(schema, dict) and isinstance(arguments.get(name), str):
            kinds = as_text([option.get("type") for option in schema.get("anyOf", [schema])])
            if re.search("integer|number|boolean", kinds) and "string" not in kinds:
                typed[name] = json_or_text(arguments[name])
    return typed
