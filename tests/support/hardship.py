"""Cheap studies, a clock to turn and processes to kill, for tests of what a long run meets."""

import functools
import gc
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
import zlib
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from cqs.cli import main
from cqs.pack.build import build_pack
from cqs.providers.calls.caller import Caller
from cqs.runs.turns import Usage
from cqs.shipped import locate
from tests.support.lab import only, play, verdict
from tests.support.vendors import Answer

VENDORS = ["anthropic", "openai", "google"]
# With no tools there is no server to start. The prompts make each condition's answers its own.
TOOLLESS = {"control": "Be brief.", "rag": "Be thorough.", "pragmatics": "Be careful."}
# At this price and usage a call costs $1. It is held at $2, all its `max_tokens`.
DOLLAR_A_CALL = {"price": {"input": 0, "output": 1000}, "max_tokens": 2000}
DOLLAR_USAGE = Usage(input_tokens=100, output_tokens=1000)
PATIENCE_S = 120
FULL_BATTERY = {"battery": "cqs:battery/queries.yaml", "queries": None}


@functools.cache
def _small_files():
    """Every command reads the pack and the battery, so whole ones would be most of its time."""
    queries = yaml.safe_load(locate(FULL_BATTERY["battery"]).read_text())["queries"]
    queries = [query for query in queries if query["id"] in ("NORM-001", "NORM-002", "SML-001")]
    item = yaml.safe_load(locate("cqs:packs/acs/uncertainty.yaml").read_text())[0]
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder) / "acs").mkdir()
        shutil.copy(locate("cqs:packs/acs/manifest.yaml"), source)
        (source / "items.yaml").write_text(yaml.safe_dump([item | {"thread_edges": []}]))
        build_pack(source)
        pack = source.with_suffix(".db").read_bytes()
    return {"small.db": pack, "small.yaml": yaml.safe_dump({"queries": queries}).encode()}


def toolless(lab, conditions=("control", "pragmatics"), **settings):
    """By default 4 answers, and 4 judgments for each judge."""
    for name, content in _small_files().items():
        (lab.folder / name).write_bytes(content)
    lab.settings = {"pack": "small.db", "battery": "small.yaml"} | lab.settings
    own = {}
    for name in conditions:
        (lab.folder / f"{name}.md").write_text(TOOLLESS[name])
        own[name] = {"tools": [], "retrieval": None, "prompt": f"{name}.md"}
    lab.study(conditions=dict.fromkeys(TOOLLESS) | own, **settings)
    lab.vendors.respond = behave


def seat(lab, vendor, study=None, **judge):
    """Verified answers before one judge, which makes one call at a time unless told otherwise."""
    toolless(lab, judges=only(vendor, **{"concurrency": 1} | judge), **study or {})
    lab.ready_to_judge()


def subject(lab, vendor, **settings):
    model = min(lab.vendors.models[vendor])
    price = {"input": 1, "output": 1}
    lab.study(
        subject={"vendor": vendor, "model": model, "concurrency": 1, "price": price} | settings
    )


def behave(call):
    """Every answer differs, and every verdict says which call it came from."""
    if call.schema:
        return verdict(call, preference_reason=f"{call.vendor} {call.number}")
    if call.tools:
        return play(call)
    return Answer(f"Answer {zlib.crc32(call.system.encode())} to: {call.user}")


def for_a_dollar(call):
    answer = behave(call)
    answer.usage = DOLLAR_USAGE
    return answer


def script(lab, *outcomes, then=behave):
    """The next calls get these outcomes, in order. None is a good reply; a function is called."""
    waiting = list(outcomes)

    def respond(call):
        outcome = (waiting.pop(0) if waiting else None) or then
        return outcome(call) if callable(outcome) else outcome

    lab.vendors.respond = respond


def judgments(lab):
    """Every stored judgment, none of which may be there twice."""
    stored = list(lab.run.judgments())
    assert len({judgment.key for judgment in stored}) == len(stored)
    return stored


class Clock:
    """Stands still, except that a caller's long sleep moves it on at once."""

    def __init__(self, monkeypatch, start):
        self.set(start)
        sleep = Caller.sleep

        async def skip(caller, seconds):
            if seconds >= 1:
                self.now += timedelta(seconds=seconds)
            await sleep(caller, 0 if seconds >= 1 else seconds)

        monkeypatch.setattr("cqs.runs.clock.now", lambda: self.now)
        monkeypatch.setattr(Caller, "sleep", skip)

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).astimezone(UTC)


class Forked:
    """`cqs` in a process of its own, which starts with the SDKs imported and the test's patches."""

    def __init__(self, lab, command, *arguments, prepare=None, terminal=None):
        self._output, writing = os.pipe()
        words = lab.words(command, *arguments)

        def run():
            gc.disable()  # a collection would copy all of the parent's memory
            os.environ.update(lab.env)
            sys.stdout = sys.stderr = os.fdopen(terminal or writing, "w", buffering=1)
            if terminal:
                sys.stdin = os.fdopen(os.dup(terminal))
            if prepare:
                prepare()
            main(words)

        self.process = multiprocessing.get_context("fork").Process(target=run, daemon=True)
        self.process.start()
        os.close(writing)

    def signal(self, number):
        os.kill(self.process.pid, number)

    def finish(self, *statuses):
        """Its output, once it has ended with one of these."""
        self.process.join(PATIENCE_S)
        self.process.kill()
        with os.fdopen(self._output) as pipe:
            output = pipe.read()
        assert self.process.exitcode in statuses, f"{self.process.exitcode}: {output}"
        return output


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
