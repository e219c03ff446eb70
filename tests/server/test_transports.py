"""`cqs serve` as a process, driven by the real MCP client."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import anyio
import mcp
import pytest
from click.testing import CliRunner

from cqs.census import api_client
from cqs.census.server.app import CALL_LIMIT_S, build_server
from cqs.cli import main
from cqs.shipped import locate
from cqs.study.server import Server
from tests.support.census_api import KEY, CensusApi

SERVE = ["-m", "cqs", "serve"]
COOK = {"variables": ["B19013_001E"], "state": 17, "county": 31}


async def call(client, name, arguments):
    result = await client.call_tool(name, arguments)
    [block] = result.content
    reply = json.loads(block.text)
    assert result.is_error == ("error" in reply)
    return reply


async def consult(server):
    async with mcp.Client(server, read_timeout_seconds=60) as client:
        tools = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        assert {name: schema["required"] for name, schema in tools.items()} == {
            "get_census_data": ["variables"],
            "get_methodology_guidance": ["topics"],
            "explore_variables": ["concept"],
        }
        properties = tools["get_census_data"]["properties"]
        assert (properties["year"]["default"], properties["product"]["default"]) == (2024, "acs5")

        failed = await call(client, "get_census_data", {**COOK, "year": 2020, "product": "acs1"})
        assert "no 2020 acs1 release" in failed["error"]
        assert failed["pragmatics"]["guidance"]
        found = await call(client, "explore_variables", {"concept": "median household income"})
        assert found["variables"][0]["name"] == "B19013_001E"
        advice = await call(client, "get_methodology_guidance", {"topics": ["margin_of_error"]})
        assert advice["guidance"][0]["context_id"].startswith("ACS-")
        data = await call(client, "get_census_data", COOK)
        assert data["data"][1][1:] == ["Cook County, Illinois", "17", "031"]
        return data


@contextmanager
def http_server(environment, folder):
    arguments = [sys.executable, *SERVE, "--transport", "streamable-http", "--port", "0"]
    with subprocess.Popen(
        arguments, env=environment, cwd=folder, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process.stderr.readline().removeprefix("Serving on ").strip()
        finally:
            process.terminate()
        assert KEY not in process.stderr.read()


def test_stdio_with_the_sample(tmp_path):
    arguments = [*SERVE, "--census", "sample"]
    server = mcp.StdioServerParameters(command=sys.executable, args=arguments, cwd=tmp_path)
    assert "MADE-UP" in anyio.run(consult, server)["notice"]


def test_a_signal_ends_a_server_whose_input_is_still_open(tmp_path):
    arguments = [sys.executable, *SERVE, "--census", "sample"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(arguments, cwd=tmp_path, text=True, **pipes) as process:
        print('{"jsonrpc": "2.0", "id": 1, "method": "ping"}', file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["id"] == 1
        process.terminate()
        assert process.wait(30) == -signal.SIGTERM


def test_streamable_http_with_the_live_api(tmp_path):
    with CensusApi() as api, http_server(os.environ | api.environment, tmp_path) as url:
        assert url.startswith("http://127.0.0.1:")
        data = anyio.run(consult, url)
    assert "notice" not in data
    assert KEY not in json.dumps(data)


@pytest.mark.parametrize(("key", "faults"), [("", []), ("wrong", []), (KEY, [503] * 4)])
def test_a_fault_that_is_not_the_requests_is_marked_unavailable(monkeypatch, key, faults):
    async def ask():
        async with mcp.Client(build_server("live", locate("cqs:packs/acs.db"))) as client:
            return await call(client, "get_census_data", COOK)

    with CensusApi() as api:
        api.faults += faults
        monkeypatch.setattr(api_client, "FIRST_WAIT_S", 0.001)
        monkeypatch.setenv("CENSUS_BASE_URL", api.url)
        monkeypatch.setenv("CENSUS_API_KEY", key)
        reply = anyio.run(ask)
    assert reply["unavailable"] is True
    assert reply["pragmatics"]["guidance"] == []


def test_a_call_that_takes_too_long_is_unavailable_and_the_server_carries_on(monkeypatch):
    async def ask_twice():
        async with mcp.Client(build_server("live", locate("cqs:packs/acs.db"))) as client:
            with monkeypatch.context() as patch:
                patch.setattr("cqs.census.server.app.CALL_LIMIT_S", 0.05)
                late = await call(client, "get_census_data", COOK)
            while api.faults:  # the abandoned request is still on its way
                await anyio.sleep(0.01)
            return late, await call(client, "get_census_data", COOK)

    with CensusApi() as api:
        api.faults.append("hang")
        monkeypatch.setattr(api_client, "ATTEMPTS", 1)
        for name, value in api.environment.items():
            monkeypatch.setenv(name, value)
        late, answered = anyio.run(ask_twice)
    assert late["unavailable"] is True
    assert "within 0.05 s" in late["error"]
    assert answered["data"][1][1] == "Cook County, Illinois"


def test_a_call_ends_before_a_study_stops_waiting_for_it():
    assert Server().timeout_s > CALL_LIMIT_S


def test_bad_settings_stop_the_server_with_the_fix(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for arguments, message in [
            (["--census", "nowhere"], "nowhere does not exist"),
            (["--pack", "absent.db"], "absent.db"),
            (["--transport", "streamable-http", "--port", port], "another --host or --port"),
        ]:
            result = CliRunner().invoke(main.commands["serve"], ["--census", "sample", *arguments])
            assert (result.exit_code, result.stdout) == (2, "")
            assert message in result.stderr


def test_the_source_checks_are_cheap_to_import():
    heavy = "{'mcp', 'httpx2', 'pandas', 'numpy', 'torch'}"
    script = f"import sys, cqs.census.sources; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
