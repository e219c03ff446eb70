"""Somebody else's MCP server, which shares no code with ours and uses no SDK.

It speaks the original study's wire format over stdio. Run it with a JSON file of settings:
`replies` are given in turn to data calls after the preflight, and then `usual` is; the replies
"die" and "hang" do just that. Every call is appended to calls.jsonl beside the file.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

SETTINGS = json.loads(Path(sys.argv[1]).read_text())
LOG = Path(sys.argv[1]).with_name("calls.jsonl")


def tool(name, description, **properties):
    schema = {"type": "object", "properties": properties}
    return {"name": name, "description": description, "inputSchema": schema}


TOOLS = [
    tool(
        "get_census_data",
        SETTINGS.get("description", "Fetch ACS figures."),
        variables={"type": "array", "items": {"type": "string"}},
        state={"type": "string", "description": SETTINGS.get("state_description", "FIPS code.")},
        year={"type": "integer", "default": 2023},
    ),
    tool("explore_variables", "Find variables.", concept={"type": "string"}),
    tool("get_methodology_guidance", "Expert advice.", topics={"type": "array"}),
]


def call(params):
    earlier = LOG.read_text().splitlines() if LOG.exists() else []
    with LOG.open("a") as log:
        log.write(json.dumps(params | {"pid": os.getpid()}) + "\n")
    if params["name"] == "get_methodology_guidance":
        return SETTINGS["guidance"]
    if params["arguments"].get("variables") == ["B01003_001E"]:
        return SETTINGS.get("preflight") or {"content": [{"type": "text", "text": "{}"}]}
    number = sum("get_census_data" in line and "B01003_001E" not in line for line in earlier)
    replies = SETTINGS.get("replies", [])
    reply = replies[number] if number < len(replies) else SETTINGS["usual"]
    if reply == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if reply == "hang":
        time.sleep(60)
    return json.loads(json.dumps(reply).replace("$KEY", os.environ.get("CENSUS_API_KEY", "")))


def answer(method, params):
    if method == "initialize":
        return {
            "protocolVersion": "2025-06-18",
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "theirs", "version": "1"},
            "instructions": SETTINGS.get("instructions", ""),
        }
    if method == "tools/list":  # in two pages
        if params.get("cursor"):
            return {"tools": TOOLS[1:], **SETTINGS.get("last_page", {})}
        return {"tools": TOOLS[:1], "nextCursor": "more"}
    return call(params) if method == "tools/call" else None


for line in sys.stdin:
    message = json.loads(line)
    if "id" in message:
        result = answer(message["method"], message.get("params") or {})
        unknown = {"error": {"code": -32601, "message": "Method not found"}}
        body = unknown if result is None else {"result": result}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **body}), flush=True)
