"""Pointing a lab's study at tests/support/their_server.py."""

import json
import sys
from pathlib import Path

from cqs.pack import open_pack
from cqs.shipped import locate

ITEM_ID = "ACS-MOE-001"
ITEM_TEXT = open_pack(locate("cqs:packs/acs.db")).texts[ITEM_ID]
ITEM = {"context_id": ITEM_ID, "text": ITEM_TEXT, "latitude": "narrow", "tags": ["reliability"]}
BUNDLE = {"guidance": [ITEM], "related": [], "sources": [{"document": "handbook"}]}
DATA = {"data": [["B19013_001E", "state"], ["71234", "06"]]}


def reply(*parts, **fields):
    """A tool result with a text block for each part."""
    texts = [part if isinstance(part, str) else json.dumps(part) for part in parts]
    return {"content": [{"type": "text", "text": text} for text in texts], **fields}


def use_their_server(lab, server=None, **settings):
    settings = {"guidance": reply(BUNDLE), "usual": reply(DATA | {"pragmatics": BUNDLE})} | settings
    (lab.folder / "theirs.json").write_text(json.dumps(settings))
    command = [sys.executable, str(Path(__file__).with_name("their_server.py")), "theirs.json"]
    lab.study(server={"command": command, **(server or {})})


def calls_received(lab):
    return [json.loads(line) for line in (lab.folder / "calls.jsonl").read_text().splitlines()]
