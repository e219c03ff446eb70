"""The connection to the study's MCP server, started again when it crashes or hangs."""

import asyncio
import logging
import os
import re
import tempfile
import time
from pathlib import Path
from typing import Any, Self

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.shared.exceptions import MCPError
from mcp.types import INVALID_PARAMS

from cqs import shipped
from cqs.errors import InputError
from cqs.generate.tool_results import ToolResult, read_result
from cqs.runs.state import RunState
from cqs.runs.turns import ToolSpec
from cqs.study.defaults import DEFAULTS
from cqs.study.design import Study
from cqs.study.keys import (
    SECRET_NAME,
    expand,
    find_keys,
    is_distinctive,
    redact,
    referenced_values,
    secret_values,
)
from cqs.study.tool_server import server_of

# A child process inherits almost nothing, and these reach any server without being named.
_PASSED_ON = re.compile(
    r"CQS_CACHE|XDG_CACHE_HOME|PYTHONPATH|SSL_CERT_\w+|(?i:(https?|no)_proxy)|"
    + DEFAULTS["passed_on"]
)
_SHORTEST_SECRET = 6
_SURELY_NO_CODE = 16
_LOG_TAIL = 600
SHORTEST_START_S = 60  # a first start may import a lot, however quick the calls are

# We report each failure once, in our own words; the SDK would add tracebacks.
logging.getLogger("mcp").addHandler(logging.NullHandler())


class ServerLost(Exception):
    """The server, or the service behind it, failed. That is never the model's answer."""


class Connection:
    def __init__(self, study: Study, pack: Path | None = None) -> None:
        self._study, self._server, self._pack = study, study.server, pack
        self.writing_tools: set[str] = set()  # which say that they change something
        self._env = {
            name: value
            for name, value in os.environ.items()
            if _PASSED_ON.fullmatch(name) or name in study.server.env
        }
        self._secrets = [
            value
            for name, value in self._env.items()
            if SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET
        ]
        # A run that an earlier release stored may hold a key in its study.
        stored = find_keys({"server": self._server.model_dump(exclude={"env"})})
        words = " ".join([self._server.url or "", *(self._server.command or [])])
        possible = [*(key for _, key in stored), *filter(is_distinctive, referenced_values(words))]
        self._unshown = self._secrets + possible
        # A short one may be no key but a code, which the model must see in results.
        self._secrets += [k for k in possible if len(k) >= _SURELY_NO_CODE or k in secret_values()]
        self._kept_to: list[ToolSpec] = []
        self._client: Client | None = None
        self._owner: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._release = asyncio.Event()
        self._log = tempfile.TemporaryFile("a+", errors="replace")  # noqa: SIM115

    @classmethod
    def of(cls, state: RunState, condition: str | None = None) -> Self:
        """With a condition, the server is handed that one's own pack."""
        study = state.manifest.study
        if condition and (own := study.conditions[condition].pack):
            return cls(study, state.run.packs_of(condition) / shipped.locate(own).name)
        return cls(study, state.run.own_file(study.pack) if study.pack else None)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._close()
        self._log.close()

    def keep_to(self, tools: list[ToolSpec]) -> None:
        """A server that is started again must list these as it did."""
        self._kept_to = tools

    async def list_tools(self) -> list[ToolSpec]:
        return await self._list_tools(await self._connected())

    async def _list_tools(self, client: Client) -> list[ToolSpec]:
        tools = []
        cursor, asked = None, set[str | None]()
        try:
            while cursor not in asked:  # the last page leads back to None, the first
                asked.add(cursor)
                page = await client.list_tools(cursor=cursor)
                tools += page.tools
                cursor = page.next_cursor or None
        except Exception as error:
            raise self._lost(client, error) from None
        self.writing_tools = {
            tool.name
            for tool in tools
            if (hints := tool.annotations)
            and not hints.read_only_hint
            and (hints.read_only_hint is False or hints.destructive_hint)
        }
        return [
            ToolSpec(name=t.name, description=t.description or "", input_schema=t.input_schema)
            for t in tools
        ]

    async def call(self, name: str, arguments: dict[str, Any]) -> ToolResult:
        client = await self._connected()
        started = time.monotonic()
        try:
            reply = await client.call_tool(name, arguments, self._server.timeout_s)
        except Exception as error:  # each transport fails in its own types
            if not (isinstance(error, MCPError) and error.code == INVALID_PARAMS):
                raise self._lost(client, error) from None
            return ToolResult({"error": redact(str(error), self._secrets)}, True, 0)
        result = read_result(reply, self._secrets, (time.monotonic() - started) * 1000)
        if outage := result.outage(self._server.outage_pattern):
            raise ServerLost(redact(outage, self._unshown))
        return result

    async def _connected(self) -> Client:
        async with self._starting:
            if self._client is None:
                await self._close()
                self._release.clear()
                ready: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
                self._owner = asyncio.create_task(self._own(ready))
                try:
                    client = await ready
                except asyncio.CancelledError:
                    self._owner.cancel()  # still starting, so not yet waiting to be released
                    raise
                listed = await self._list_tools(client) if self._kept_to else []
                if changed := sorted(tool.name for tool in self._kept_to if tool not in listed):
                    raise InputError(
                        f"server: it was started again, and now describes {changed[0]} otherwise. "
                        "Go back to the server that the run began with."
                    )
                self._client = client
            return self._client

    async def _own(self, ready: asyncio.Future[Client]) -> None:
        """The SDK's client must be entered and left by one task, so it has its own."""
        timeout_s = max(self._server.timeout_s, SHORTEST_START_S)
        try:
            async with Client(self._transport(), read_timeout_seconds=timeout_s) as client:
                ready.set_result(client)
                await self._release.wait()
        except InputError as error:
            ready.set_exception(error)
        except Exception as error:
            if not ready.done():
                ready.set_exception(self._lost(None, error))

    def _transport(self) -> Any:
        if self._server.url:
            return expand(self._server.url, "server.url")
        program, *args = server_of(self._study).command(self._pack)
        parameters = StdioServerParameters(
            command=program, args=args, env=self._env, cwd=self._server.folder
        )
        return stdio_client(parameters, errlog=self._log)

    def _lost(self, client: Client | None, error: BaseException) -> ServerLost:
        if client is self._client:  # other calls on the same dead client restart nothing more
            self._client = None
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        self._log.seek(0)
        log = redact(self._log.read(), self._unshown)[-_LOG_TAIL:].strip()
        cause = redact(str(error), self._unshown) or type(error).__name__
        return ServerLost(f"{cause}. The server's last output: {log}" if log else cause)

    async def _close(self) -> None:
        if owner := self._owner:
            self._release.set()  # the SDK then stops the server, by force if it must
            await asyncio.wait([owner])
            self._owner = None
