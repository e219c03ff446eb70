"""The server's tools as each condition gets them."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from cqs.conditions.filters import neutral_tool, sanitize
from cqs.conditions.matching import GuidanceIndex, items_in
from cqs.conditions.size import is_too_large
from cqs.errors import InputError
from cqs.files.json_input import json_or_text
from cqs.files.text import nearest
from cqs.generate.connection import Connection, ServerLost
from cqs.generate.replay import DataReplay, schema_defaults
from cqs.generate.tool_results import as_text
from cqs.runs.manifest import Manifest
from cqs.runs.records import ToolCall
from cqs.runs.turns import ToolRequest, ToolSpec

# It must not repeat the name, which may be the methodology tool's.
NO_SUCH_TOOL = "There is no such tool. Use only the tools that are listed."
TOO_LARGE = (
    "The result is over the limit of {limit:,} characters, so none of it is shown. Narrow the "
    "request: ask for one area or item in place of all, for fewer variables, or a part at a time."
)
_USUAL_PREFLIGHT = {"variables": ["B01003_001E"], "state": "06"}


class Toolbox:
    def __init__(
        self, manifest: Manifest, connection: Connection, replay: DataReplay, index: GuidanceIndex
    ) -> None:
        self._study, self._server = manifest.study, manifest.study.server
        self._result_limit = manifest.result_limit
        self._connection, self._replay, self._index = connection, replay, index
        self._tools: dict[str, ToolSpec] = {}

    async def open(self) -> Self:
        """The preflight: list the tools and make one real data call."""
        wanted = {name for own in self._study.conditions.values() for name in own.tools}
        if not wanted:
            return self
        try:
            listed = {tool.name: tool for tool in await self._connection.list_tools()}
            if missing := sorted(wanted - listed.keys()):
                raise InputError(
                    f"conditions: the server has no tool '{missing[0]}'. "
                    f"{nearest(missing[0], listed)}"
                )
            if self._server.data_tool in listed:
                await self._try_data_call(listed[self._server.data_tool])
        except ServerLost as error:
            raise InputError(
                f"server: the preflight failed: {error}\n"
                "Check `server` and `census` in the study file, and the keys in .env."
            ) from None
        self._tools = {
            name: tool if name == self._server.guidance_tool else neutral_tool(tool, self._server)
            for name, tool in listed.items()
        }
        return self

    def keep(self, tools: Iterable[ToolSpec]) -> None:
        """Offer these definitions in place of the server's own."""
        self._tools |= {tool.name: tool for tool in tools}

    def offered(self, condition: str) -> list[ToolSpec]:
        return [self._tools[name] for name in self._study.conditions[condition].tools]

    def server_defaults(self) -> dict[str, Any]:
        tool = self._tools.get(self._server.data_tool)
        defaults = schema_defaults(tool) if tool else {}
        return {name: value for name, value in defaults.items() if type(value) in (int, str)}

    async def run(self, condition: str, request: ToolRequest, round_number: int) -> ToolCall:
        own = self._study.conditions[condition]
        call = partial(
            ToolCall, tool_name=request.name, arguments=request.arguments, round=round_number
        )
        if request.name not in own.tools:
            return call(result=None, model_saw=NO_SUCH_TOOL, is_error=True, executed=False)
        ask = partial(self._connection.call, request.name, request.arguments)
        if request.name == self._server.guidance_tool:
            result = await ask()
        else:
            result = await self._replay.call(self._tools[request.name], request.arguments, ask)
        self._index.learn(items_in(result.value))
        shown = result.value
        if own.strip_keys and request.name != self._server.guidance_tool:
            shown = sanitize(shown, own.strip_keys, self._server.guidance_tool)
        too_large = request.name != self._server.guidance_tool and is_too_large(
            result.value, self._server, self._result_limit
        )
        if too_large:
            shown = {"error": TOO_LARGE.format(limit=self._result_limit)}
        return call(
            result=result.value,
            model_saw=as_text(shown),
            is_error=result.is_error or too_large,
            too_large=too_large,
            latency_ms=result.latency_ms,
            replayed=result.replayed,
        )

    async def _try_data_call(self, tool: ToolSpec) -> None:
        arguments = self._server.preflight
        if arguments is None and self._server.is_builtin:
            from cqs.census import preflight_arguments

            arguments = preflight_arguments(self._study.census)
        arguments = _USUAL_PREFLIGHT if arguments is None else _typed(arguments, tool)
        result = await self._connection.call(self._server.data_tool, arguments)
        if result.is_error:
            raise InputError(
                f"server: the preflight call of {self._server.data_tool} failed: "
                f"{as_text(result.value)[:400]}\n"
                "Mend the server, or give arguments that it can answer under `server.preflight`."
            )
        self._index.learn(items_in(result.value))


def _typed(arguments: dict[str, Any], tool: ToolSpec) -> dict[str, Any]:
    """A study file's values are all text. The schema says which are numbers or booleans."""
    typed = dict(arguments)
    for name, schema in tool.input_schema.get("properties", {}).items():
        if isinstance(schema, dict) and isinstance(arguments.get(name), str):
            kinds = as_text([option.get("type") for option in schema.get("anyOf", [schema])])
            if re.search("integer|number|boolean", kinds) and "string" not in kinds:
                typed[name] = json_or_text(arguments[name])
    return typed
