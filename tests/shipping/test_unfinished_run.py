"""format_1_unfinished/ is a run that release 0.1.0 left half done, against loopback vendors.

Shard 0 of 2 is judged but for a pending batch, shard 1 has an answer that lacks its last turn,
and a script has filled in two experts' sheets. `finished_analysis.json` is what that release
made of it in the end. Never make these again to pass a test: users hold runs just like it.
"""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from cqs.study.loader import load_queries, load_study
from tests.shipping.test_stored_format import figures, records_of
from tests.support.vendors import Answer, Batch, Call

STORED = Path(__file__).with_name("format_1_unfinished")
# The last turn of one answer, and each judge's 12 judgments of shard 1.
CALLS_LEFT = {"subject": 1, "anthropic": 12, "openai": 12, "google": 12}


@pytest.fixture
def unfinished(lab):
    shutil.copytree(STORED / "run", lab.run.path)
    shutil.copy(STORED / "study.yaml", lab.study_file)
    pending = json.loads((STORED / "pending_batch.json").read_text())
    calls = [
        Call("openai", pending["model"], b"{}", batch=True, custom_id=custom_id)
        for custom_id in pending["replies"]
    ]
    replies = (lab.vendors.complete(c, Answer(pending["replies"][c.custom_id])) for c in calls)
    lab.vendors.batches.append(Batch("openai", pending["id"], calls, list(replies), "finished"))
    return lab


def finish(lab, *named):
    words = ["all", "--run", lab.run.path, *named, "--shard"]
    first = lab.bare(*words, "0/2")
    lab.bare(*words, "1/2", status=75)  # its own batch
    return first + lab.bare(*words, "1/2")


def calls_made(lab):
    return Counter(call.vendor if call.schema else "subject" for call in lab.vendors.calls)


@pytest.mark.parametrize("named", [(), ("--study", "study.yaml")], ids=["own study", "extends"])
def test_it_finishes_with_no_call_repeated_and_the_same_figures(unfinished, named):
    finish(unfinished, *named)
    assert calls_made(unfinished) == CALLS_LEFT
    now = records_of(unfinished.run.path)
    for name, content in records_of(STORED / "run").items():
        assert name.stem.startswith("turns") or now[name].startswith(content), name
    assert unfinished.run.manifest().amendments == []

    released = json.loads((STORED / "finished_analysis.json").read_text())
    analysis = unfinished.read("analysis.json")
    then, found = figures(released), figures(analysis)
    for timed in [at for at in then if at[0] == "latency"]:
        del then[timed]
    assert {at: found[at] for at in then} == pytest.approx(then)
    assert analysis["calibration"]["effects"] == released["calibration"]["effects"]
    assert analysis["calibration"]["answers"] == 9
    assert analysis["corrected"]["pragmatics_vs_control"]["n_rated"] == 3
    assert analysis["counts"]["unproven_judgments"] == 36  # those of shard 0, its batch included
    (stored,) = (v for v in analysis["sensitivity"]["variants"] if v["id"] == "stored_text")
    assert stored["pairs"]["rag_vs_control"]["all"]["n"] == 2
    assert unfinished.read("manifest.json")["format_version"] == 2
    unfinished.bare("audit", "--run", unfinished.run.path)


def test_it_says_that_it_keeps_its_study_and_refuses_the_users_own_edit(unfinished):
    assert "began under an earlier release" in unfinished.cqs("status")
    unfinished.study_file.write_text(f"{unfinished.study_file.read_text()}seed: 2\n")
    refusal = unfinished.cqs("generate", status=2).partition("Error: ")[2]
    assert ": seed changed from 1 to 2. That makes" in refusal


def test_its_items_are_attributed_with_the_pack_that_it_had(unfinished):
    finish(unfinished)
    words = ["attribute", "--run", unfinished.run.path]
    unfinished.bare(*words, "--rounds", 2, status=75)  # a judge's batch
    unfinished.bare(*words)
    found, pack = unfinished.read("attribution.json"), unfinished.run.guidance()
    assert found["complete"] and {item["id"]: item["text"] for item in found["items"]} == pack
    unfinished.bare("audit", "--run", unfinished.run.path)


def test_its_resolved_study_loads_without_a_copy_of_the_battery(unfinished):
    unfinished.bare("all", "--run", unfinished.run.path, "--shard", "0/2")
    assert load_queries(load_study(unfinished.run.path / "inputs/resolved-study.yaml"))
