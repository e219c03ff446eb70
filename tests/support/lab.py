"""A folder with a study in it, loopback vendors that play their parts, and `cqs` to run it."""

import json
import os
import re
import subprocess
import sys
import zlib

import yaml
from click.testing import CliRunner

from cqs.cli import main
from cqs.runs.folder import RunFolder
from cqs.runs.records import Chunk
from cqs.shipped import locate
from tests.support.vendors import Answer

DIMENSIONS = ["D1", "D2", "D3", "D4", "D5", "D6"]
DATA_CALL = ("get_census_data", {"variables": ["B19013_001E", "B19013_001M"], "state": "06"})
GUIDANCE_CALL = ("get_methodology_guidance", {"topics": ["margin_of_error"]})
# An answer says how good it is, and the judges believe it: that is the planted effect.
GRADES = {"plain": 5, "sourced": 7, "expert": 10}

# Two queries and no RAG, which spares a test the embedding model: 4 answers, 12 judgments.
SMALL = {
    "extends": "full",
    "census": "sample",
    "corpus": "cqs:packs/notes",
    "queries": ["NORM-001", "SML-001"],
    "conditions": {"rag": None},
    "passes": 2,
}
WITH_RAG = {"conditions": {}}


def only(judge, **settings):
    """The `judges` of a study that keeps this one."""
    return {"anthropic": None, "openai": None, "google": None, judge: settings}


def grade_of(call):
    if GUIDANCE_CALL[0] in call.tools:
        return "expert"
    return "sourced" if "\nSource: " in call.system else "plain"


def consult(call):
    """A subject that asks for guidance if it may, then for data, and then answers."""
    steps = [step for step in (GUIDANCE_CALL, DATA_CALL) if step[0] in call.tools]
    if call.allow_tools and call.rounds < len(steps):
        return Answer(tool_calls=[steps[call.rounds]])
    return Answer(f"Here is the {grade_of(call)} answer to: {call.user}")


def points_of(text):
    """Its grade, give or take a point drawn from its text."""
    grade = next((points for word, points in GRADES.items() if word in text), 6)
    return grade + zlib.crc32(text.encode()) % 3 - 1


def verdict(call, points=points_of, **changes):
    """Scores that total each answer's points."""
    body = {"preference_reason": "On balance.", "preference": "tie"}
    for side in ("answer_a", "answer_b"):
        total = points(re.search(f"<{side}>(.*)</{side}>", call.user, re.DOTALL)[1])
        body[side] = {
            name: {"reason": "As the anchor says.", "score": (total + index) // len(DIMENSIONS)}
            for index, name in enumerate(DIMENSIONS)
        }
    return Answer(json.dumps(body | changes))


def play(call):
    return verdict(call) if call.schema else consult(call)


def abridge_reports(patch):
    """No files of figures."""
    patch.setattr("cqs.report.figures.draw_figures", lambda *_: {})


def abridge(patch):
    """The built-in server in this process, one fixed passage for RAG, and no figures."""
    from cqs.census.server.app import build_server
    from cqs.generate.connection import Connection

    transport = Connection._transport

    def in_process(connection):
        study = connection._study
        if study.server.is_users_own:
            return transport(connection)
        return build_server(study.census, connection._pack or locate("cqs:packs/acs.db"))

    passage = Chunk(chunk_id="1", source="notes", text="Estimates come from a sample.")
    patch.setattr(Connection, "_transport", in_process)
    patch.setattr("cqs.generate.answering.retrieve", lambda _, __, qs: [[passage] for _ in qs])
    abridge_reports(patch)


class Lab:
    def __init__(self, folder, vendors):
        self.folder, self.vendors = folder, vendors
        self.study_file = folder / "study.yaml"
        self.run = RunFolder(folder / "run")
        self.env = dict(vendors.env)
        self.settings = {}
        self.study(**SMALL)

    def study(self, **settings):
        """Replace these top-level keys of the study file."""
        self.settings |= settings
        self.study_file.write_text(yaml.safe_dump(self.settings, sort_keys=False))

    def words(self, command, *arguments):
        named = ["--study", str(self.study_file), "--run", str(self.run.path)]
        return [command, *named, *map(str, arguments)]

    def cqs(self, command, *arguments, status=0):
        """Run in this process, where the SDKs are already imported, and return the output."""
        return self.bare(*self.words(command, *arguments), status=status)

    def bare(self, *words, status=0):
        result = CliRunner().invoke(main, [*map(str, words)], env=self.env, catch_exceptions=False)
        allowed = status if isinstance(status, tuple) else [status]
        assert result.exit_code in allowed, result.output
        return result.output

    def spawn(self, command, *arguments, **options):
        return subprocess.Popen(
            [sys.executable, "-m", "cqs", *self.words(command, *arguments)],
            env=os.environ | self.env,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )

    def ready_to_judge(self):
        self.cqs("generate")
        self.cqs("sanitize-verify")
        self.vendors.calls.clear()

    def status(self):
        """`cqs status --json`, with the callers by name."""
        status = json.loads(self.cqs("status", "--json"))
        return status | {caller["caller"]: caller for caller in status["callers"]}

    def read(self, name):
        path = self.run.path / name
        if path.suffix == ".json":
            return json.loads(path.read_text())
        return [json.loads(line) for line in path.read_text().splitlines()]

    def rewrite(self, name, records):
        (self.run.path / name).write_text("".join(json.dumps(r) + "\n" for r in records))
