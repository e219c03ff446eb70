"""The tools behind the Model Context Protocol, over stdio or streamable HTTP."""

import signal
import socket
from importlib.metadata import version
from pathlib import Path
from typing import Any

import anyio
import anyio.to_thread
from mcp.server import Server
from mcp.server.stdio import stdio_server
from mcp.types import CallToolRequestParams, CallToolResult, ListToolsResult, TextContent
from pydantic_core import to_json

from cqs.census.problems import Unavailable
from cqs.census.server.schemas import INSTRUCTIONS, list_tools
from cqs.census.server.tools import Tools
from cqs.census.sources import open_source
from cqs.errors import InputError
from cqs.pack import open_pack

# A call can make several slow requests. This ends it before a study's client gives up, at 120 s.
CALL_LIMIT_S = 100


def build_server(census: str, pack_path: Path) -> Server[Any]:
    pack = open_pack(pack_path)
    tools = Tools(open_source(census), pack)

    async def on_list_tools(*_: object) -> ListToolsResult:
        return ListToolsResult(tools=list_tools(pack.main_topics))

    async def on_call_tool(_: object, call: CallToolRequestParams) -> CallToolResult:
        try:
            with anyio.fail_after(CALL_LIMIT_S):
                # In a thread, so that one slow Census request does not hold up the other calls.
                reply = await anyio.to_thread.run_sync(
                    tools.call, call.name, call.arguments or {}, abandon_on_cancel=True
                )
        except TimeoutError:
            late = f"The Census data did not come within {CALL_LIMIT_S} s. Try again later."
            reply = tools.failure(Unavailable(late))
        text = to_json(reply).decode()
        return CallToolResult(content=[TextContent(text=text)], is_error="error" in reply)

    return Server(
        "census-mcp",
        version=version("cqs"),
        instructions=INSTRUCTIONS,
        on_list_tools=on_list_tools,
        on_call_tool=on_call_tool,
    )


def serve_stdio(server: Server[Any]) -> None:
    async def run() -> None:
        async with stdio_server() as (reader, writer):
            await server.run(reader, writer, server.create_initialization_options())

    _end_at_once_on_signals()
    anyio.run(run)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another --host or --port."
        ) from None


def serve_http(server: Server[Any], host: str, listener: socket.socket) -> None:
    import uvicorn

    # Stateless, so that a client carries on across a restart of the server.
    app = server.streamable_http_app(host=host, stateless_http=True)
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
    _end_at_once_on_signals()
    uvicorn.Server(config).run([listener])


def _end_at_once_on_signals() -> None:
    """There is nothing to save, and an orderly exit would wait for the thread that reads stdin."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_DFL)
