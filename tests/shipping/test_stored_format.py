"""format_1/ is a run that release 0.1.0 made against loopback vendors, without its report.

Never make it again to pass a test: users hold runs just like it. A new format gets a new folder.
"""

import json
import shutil
from pathlib import Path

import click
import pytest

from cqs.analysis import analyze_run
from cqs.cli import main
from cqs.pipeline.audit import audit_run
from cqs.runs.manifest import FORMAT_VERSION
from tests.support.score_rows import scores_csv

STORED = Path(__file__).with_name("format_1")
# The keys of analysis.json that are a contract. A later release may add to any of them.
PROMISED = [
    *("n_queries", "complete", "means", "friedman", "pairs", "dimensions", "equivalence"),
    *("alpha", "position_bias", "vendor_bias", "gate_rate"),
]
CRITERION = ("status", "value", "threshold")


@pytest.fixture
def stored(lab):
    shutil.copytree(STORED, lab.run.path)
    return lab


def figures(analysis):
    def leaves(value, at):
        if isinstance(value, dict | list):
            for key in value if isinstance(value, dict) else range(len(value)):
                yield from leaves(value[key], (*at, key))
        else:
            yield at, value

    criteria = {c["id"]: {key: c[key] for key in CRITERION} for c in analysis["criteria"]}
    del criteria["groundedness_gate"]  # which 0.1.0 passed on any gap, with no test
    return dict(leaves({key: analysis[key] for key in PROMISED} | criteria, ()))


def records_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.jsonl")}


def test_it_resumes_with_no_call(stored):
    for stage in ("generate", "sanitize-verify", "judge"):
        stored.bare(stage, "--run", stored.run.path)
    stored.bare("status", "--check", "--run", stored.run.path)
    assert stored.vendors.requests == []
    assert records_of(stored.run.path) == records_of(STORED)
    assert stored.run.manifest().amendments == []


def test_it_gives_the_same_figures(stored):
    then = figures(stored.read("analysis.json"))
    now = figures(analyze_run(stored.run).model_dump(mode="json"))
    assert then[("complete",)] and len(then) > 400
    assert {at: now[at] for at in then} == pytest.approx(then)
    assert scores_csv(stored.run) == (STORED / "scores.csv").read_bytes().decode()


def test_every_hash_is_still_computed_the_same_way(stored):
    outcomes = {check.name: check.outcome for check in audit_run(stored.run)}
    assert outcomes.pop("the report, tables/ and figures/") == "not checked"
    assert {"the corpus", "the ledger", "the main figures of analysis.json"} <= outcomes.keys()
    assert outcomes == dict.fromkeys(outcomes, "ok")


def test_an_edited_corpus_differs_and_publications_are_never_fetched(stored):
    def corpus():
        return next(check.outcome for check in audit_run(stored.run) if check.name == "the corpus")

    (stored.run.path / "inputs/notes/more.md").write_text("# More\n\nText.")
    assert corpus() == "DIFFERS"
    manifest = stored.run.manifest()
    manifest.study = manifest.study.model_copy(update={"corpus": "publications"})
    stored.run.save_manifest(manifest)
    assert corpus() == "not checked"


def commands_on_a_run(group=main, words=()):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands_on_a_run(command, (*words, name))
        elif {"study", "run"} <= {parameter.name for parameter in command.params}:
            needs_a_file = any(isinstance(p, click.Argument) for p in command.params)
            line = [*words, name, *["study.yaml"] * needs_a_file, "--run", "run"]
            yield line
            yield [*line, "--study", "study.yaml"]


@pytest.mark.parametrize(
    "words",
    [
        *commands_on_a_run(),
        ["compare", "run", "run"],
        ["generate", "--study", "study.yaml", "--run", "new", "--reuse", "run"],
    ],
    ids=" ".join,
)
def test_a_newer_format_is_refused_by_name(lab, words):
    lab.run.path.mkdir()
    lab.run.manifest_file.write_text(json.dumps({"format_version": FORMAT_VERSION + 1}))
    output = lab.bare(*words, status=2)
    assert f"format_version {FORMAT_VERSION + 1}" in output
    assert "Upgrade cqs" in output
    assert [path.name for path in lab.run.path.iterdir()] == ["manifest.json"]
    assert lab.vendors.requests == []
