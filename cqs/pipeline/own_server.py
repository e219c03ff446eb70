"""`cqs init --server`: a first study of the user's own server, from the tools that it lists."""

import asyncio
import os
import re
import shlex
from pathlib import Path
from typing import Any

import yaml

from cqs.console import say
from cqs.errors import InputError
from cqs.files.text import nearest
from cqs.files.validation import validate
from cqs.files.yaml_input import Document
from cqs.generate.connection import Connection, ServerLost
from cqs.runs.turns import ToolSpec
from cqs.study.keys import find_keys
from cqs.study.loader import load_study
from cqs.study.server import Server
from cqs.study.starter.writer import STUDY_FILE

FIRST_QUERIES = 3
_ADVISES = re.compile(r"guid|advice|advis|methodolog|pragmatic|tips", re.IGNORECASE)
_HEADING = """\
# `neutral-local` needs no key, but its small models only show the machinery. For evidence, change
# it to `neutral`, choose a new name, put your keys in .env, and write your own `rubric`.
# If the server sends guidance inside its data results, put that JSON key in `guidance_key` and in
# `strip_keys`. If it needs keys from .env, list their names under `server.env`.
"""
_QUERIES_HEADING = """\
# These only try the tools. Replace them with what your users ask. A category other than `normal`
# marks an edge case, and `answer_key: {value: 12.4}` has an answer marked by code.
"""


def files_for(
    typed: str, folder: Path, guidance_tool: str | None, env: tuple[str, ...]
) -> dict[str, bytes]:
    settings = _settings(typed, folder) | ({"env": list(env)} if env else {})
    if any(find_keys({"server": settings})):
        raise InputError(
            "--server seems to hold a key, and a study is stored in its run. Put the line "
            "MY_KEY=<the key> in .env, and write '${MY_KEY}' in its place, or add --env MY_KEY."
        )
    server = validate(Server, Document(Path("--server"), settings | {"folder": None}))
    tools, writers = asyncio.run(_listed(server))
    names = [tool.name for tool in tools if tool.name not in writers]
    if guidance_tool and guidance_tool not in names:
        raise InputError(f"--guidance-tool: no '{guidance_tool}'. {nearest(guidance_tool, names)}")
    if not names:
        raise InputError("--server lists no tool that only reads, so there is nothing to study.")
    advises = guidance_tool or next(filter(_ADVISES.search, names), None)
    for tool in tools:
        role = "left out, as it can change things" if tool.name in writers else "data"
        say(f"{tool.name}: {'guidance' if tool.name == advises else role}")
    data = [name for name in names if name != advises]
    if not advises:
        say("None looks like a guidance tool, so the study compares the tools with no tools.")
    settings |= {"data_tool": next(iter(data), "none"), "guidance_tool": advises or "none"}
    study = {
        "extends": "neutral-local",
        "name": "my-study",
        "battery": "queries.yaml",
        "server": settings | {"guidance_key": "guidance"},
        "conditions": _conditions(data, advises),
    }
    aims = [_aim(tool) for tool in tools if tool.name in data] or ["What should I know here?"]
    queries = [
        {"id": f"Q{number}", "text": text, "category": "normal"}
        for number, text in enumerate(aims[:FIRST_QUERIES], start=1)
    ]
    return {
        STUDY_FILE: _as_yaml(_HEADING, study),
        "queries.yaml": _as_yaml(_QUERIES_HEADING, {"queries": queries}),
    }


def _settings(typed: str, folder: Path) -> dict[str, Any]:
    if re.match(r"\s*https?://", typed):
        return {"url": typed.strip()}
    try:
        command = shlex.split(typed)
    except ValueError as error:
        raise InputError(f"--server: {error}. Quote the command as for a shell.") from None
    here = os.path.relpath(Path.cwd(), folder.resolve())  # where the command was typed
    return {"command": command} | ({"folder": here} if here != "." else {})


async def _listed(server: Server) -> tuple[list[ToolSpec], set[str]]:
    try:
        async with Connection(load_study("full").model_copy(update={"server": server})) as own:
            return await own.list_tools(), own.writing_tools
    except ServerLost as error:
        raise InputError(f"--server did not list its tools: {error}") from None


def _conditions(data: list[str], advises: str | None) -> dict[str, Any]:
    if not advises:
        return {"control": {"tools": []}, "tools": {"tools": data, "strip_keys": ["guidance"]}}
    prompt = f"Call {advises} first, before any other tool. Apply what bears on the question."
    return {
        "control": {"tools": data, "strip_keys": ["guidance"]},
        "guided": {"tools": [*data, advises], "prompt": prompt},
    }


def _aim(tool: ToolSpec) -> str:
    return f"Try {tool.name} on an example of your choice. What does the result show?"


def _as_yaml(heading: str, content: object) -> bytes:
    listed = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, default_flow_style=None)
    return (heading + listed).encode()
