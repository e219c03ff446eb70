import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from cqs.analysis import analyze_run
from cqs.runs.flaws import find_flaws
from cqs.runs.folder import RunFolder
from cqs.runs.ledger import Ledger
from cqs.runs.state import RunState
from cqs.shipped import TOP
from tests.support.lab import Lab, abridge, only, play
from tests.support.score_rows import scores_csv
from tests.support.vendors import Vendors

QUERIES = ["NORM-001", "NORM-002", "GEO-006", "SML-001", "TMP-002"]
STUDY = {"queries": QUERIES, "judges": only("anthropic")}
STAGES = ["generate", "sanitize-verify", "judge"]
SHARDS = [f"{index}/4" for index in range(4)]


def results(run):
    """All of the analysis and the scores, but for how long the answers took."""

    def timeless(section):
        is_latency = section.get("id") == "latency"
        return {k: v for k, v in section.items() if "latency" not in k and not is_latency}

    return json.loads(analyze_run(run).model_dump_json(), object_hook=timeless), scores_csv(run)


def files_of(run):
    paths = (p for p in run.path.rglob("*") if p.is_file() and p.parent.name != ".locks")
    return {str(path.relative_to(run.path)): path.read_bytes() for path in paths}


@pytest.fixture(scope="module")
def one_process(tmp_path_factory):
    """Its results, and a folder with a copy of the run as each stage found it."""
    with Vendors(play) as vendors, pytest.MonkeyPatch.context() as patch:
        lab = Lab(tmp_path_factory.mktemp("whole"), vendors)
        patch.chdir(lab.folder)
        abridge(patch)
        lab.study(**STUDY)
        lab.run.path.mkdir()
        for stage in STAGES:
            shutil.copytree(lab.run.path, lab.folder / stage)
            lab.cqs(stage)
    analysis, scores = results(lab.run)
    assert analysis["complete"]
    return SimpleNamespace(results=(analysis, scores), before=lab.folder)


@pytest.mark.parametrize("sharded", STAGES)
def test_any_stage_can_be_sharded_alone_into_files_of_its_own(lab, one_process, sharded):
    lab.study(**STUDY)
    shutil.copytree(one_process.before / sharded, lab.run.path)
    writers = Counter()
    for stage in STAGES[STAGES.index(sharded) :]:
        for words in [("--shard", shard) for shard in SHARDS] if stage == sharded else [()]:
            before = files_of(lab.run)
            lab.cqs(stage, *words)
            writers.update(n for n, data in files_of(lab.run).items() if before.get(n) != data)
    assert results(lab.run) == one_process.results
    shared = {name for name, count in writers.items() if count > 1}
    assert shared <= {"manifest.json", "config_state.txt"}  # the second is the first, for people
    assert all(any(f".shard-{index}-of-4." in name for name in writers) for index in range(4))


def test_the_cloud_jobs_four_tasks_at_once_equal_one_process(lab, one_process):
    job = json.loads((TOP / "docs/cloud-batch.json").read_text())["taskGroups"][0]
    lab.study(**STUDY)
    env = os.environ | lab.env | {"STUDY": str(lab.study_file), "RUN": str(lab.run.path)}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    tasks = [
        subprocess.Popen(
            job["taskSpec"]["runnables"][-1]["container"]["commands"],
            env=env | {"BATCH_TASK_INDEX": str(index), "BATCH_TASK_COUNT": str(job["taskCount"])},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        for index in range(job["taskCount"])
    ]
    outputs = [task.communicate(timeout=600)[0] for task in tasks]
    assert [task.returncode for task in tasks] == [0] * 4, "\n".join(outputs)

    assert results(lab.run) == one_process.results
    assert len([call for call in lab.vendors.calls if call.schema]) == 10
    first = lab.read("responses.shard-0-of-4.jsonl")
    assert {response["query_id"] for response in first} == {QUERIES[0], QUERIES[4]}
    assert lab.read("analysis.json")["complete"]
    lab.cqs("audit")


@pytest.fixture
def answered(lab, one_process):
    shutil.copytree(one_process.before / "judge", lab.run.path)
    lab.study(queries=QUERIES, passes=20)
    return lab


def test_shards_divide_the_daily_quota(answered):
    answered.study(judges=only("anthropic", requests_per_day=10))
    made = []
    for shard in SHARDS:
        answered.cqs("judge", "--shard", shard, status=75)
        made.append(len(answered.vendors.calls) - sum(made))
    assert made == [3, 3, 2, 2]


def test_shards_divide_what_is_left_of_the_budget(answered):
    price = {"input": 0, "output": 10_000}  # a verdict costs dollars, and at most 5
    budget = answered.status()["spent_usd"] + 40
    answered.study(judges=only("anthropic", max_tokens=500, price=price), budget_usd=budget)
    for shard in SHARDS:
        assert "budget" in answered.cqs("judge", "--shard", shard, status=75)
    spent = [account.paid_usd for account in Ledger(answered.run).accounts("anthropic")]
    assert len(spent) == 4
    assert all(5 < dollars <= 10 for dollars in spent)


def test_a_shard_with_no_share_of_the_quota_takes_a_call_that_is_left(answered):
    answered.study(judges=only("anthropic", requests_per_day=2))
    made = []
    for shard in reversed(SHARDS):
        answered.cqs("judge", "--shard", shard, status=75)
        made.append(len(answered.vendors.calls))
    assert made == [1, 2, 2, 2]


def test_no_shard_is_judged_once_the_whole_run_has_failed_verification(lab):
    lab.study(**STUDY)
    lab.vendors.respond = lambda call: "I need no tool."  # so the treatment is never given
    lab.cqs("generate", "--shard", "0/2")
    lab.cqs("sanitize-verify", "--shard", "0/2")
    assert "missing" in lab.cqs("sanitize-verify", status=1)
    assert json.loads(lab.cqs("status", "--json", "--shard", "0/2"))["verified"]
    lab.cqs("generate", "--shard", "1/2")
    assert "no_guidance" in lab.cqs("sanitize-verify", status=1)
    lab.vendors.calls.clear()
    assert "The run failed verification" in lab.cqs("judge", "--shard", "0/2", status=1)
    assert lab.vendors.calls == []


def test_a_shard_goes_on_though_another_answers_before_its_every_reading(lab, monkeypatch):
    lab.study(**STUDY | {"queries": QUERIES[:2]}, repeats=10)
    lab.cqs("generate", "--shard", "1/2")
    theirs = lab.run.path / "responses.shard-1-of-2.jsonl"
    lines, refresh = theirs.read_bytes().splitlines(keepends=True), RunState.refresh
    theirs.write_bytes(b"")

    def answer_and_refresh(state):
        with theirs.open("ab") as file:
            file.write(lines.pop())
        refresh(state)

    monkeypatch.setattr(RunState, "refresh", answer_and_refresh)
    assert "all 20 judgments" in lab.cqs("all", "--shard", "0/2")


def test_a_shard_joins_a_run_that_another_began_while_it_was_starting(lab, monkeypatch):
    lab.cqs("generate", "--shard", "1/2")
    exists, asked = RunFolder.exists, []

    def is_not_there_at_first(run):
        asked.append(sys._getframe(1).f_code.co_name)
        return asked[-1] != "open_run" and exists(run)

    monkeypatch.setattr(RunFolder, "exists", is_not_there_at_first)
    assert "all 2 answers" in lab.cqs("generate", "--shard", "0/2")
    assert "open_run" in asked and len(lab.run.responses()) == 4


def test_a_batch_that_another_shard_sent_since_the_last_reading_is_not_stale(lab):
    lab.study(judges=only("anthropic", batch=True))
    lab.vendors.hold_batches = True
    lab.cqs("generate", "--shard", "0/2")
    state = RunState(lab.run)
    assert "is pending" in lab.cqs("all", "--shard", "1/2", status=75)
    assert not list(find_flaws(state))
