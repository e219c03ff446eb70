"""Changing a study that has records: what is refused, what is kept, and what --reuse takes over."""

import itertools
import json
import shutil
from collections import Counter

import pytest
import yaml

from cqs.runs.folder import RunFolder
from cqs.shipped import locate
from tests.support.hardship import TOOLLESS, judgments, seat, toolless
from tests.support.lab import WITH_RAG, only

NEW_GUIDANCE = "Never print an ACS estimate without its margin of error"


@pytest.fixture
def own_files(lab):
    """The study has a pack, a battery and a corpus of its own."""
    shutil.copytree(locate("cqs:packs/acs"), lab.folder / "acs")
    shutil.copy(locate("cqs:packs/acs.db"), lab.folder)
    shutil.copy(locate("cqs:battery/queries.yaml"), lab.folder)
    (lab.folder / "corpus").mkdir()
    (lab.folder / "corpus/notes.md").write_text("# Notes\n\nEstimates come from a sample.\n")
    lab.study(**WITH_RAG, pack="acs.db", battery="queries.yaml", corpus="corpus")
    return lab


def edit_pack(lab):
    path = lab.folder / "acs/uncertainty.yaml"
    items = yaml.safe_load(path.read_text())
    items[0]["context_text"] += f" {NEW_GUIDANCE}."
    path.write_text(yaml.safe_dump(items))
    lab.bare("pack", "build", "acs")


def edit_query(lab, **fields):
    path = lab.folder / "queries.yaml"
    battery = yaml.safe_load(path.read_text())
    battery["queries"][0] |= fields
    path.write_text(yaml.safe_dump(battery))


def stored(lab):
    paths = (p for p in lab.run.path.rglob("*") if p.is_file() and ".locks" not in p.parts)
    return {path: path.read_bytes() for path in paths}


def test_each_change_that_shapes_a_record_is_refused_by_name(own_files):
    lab = own_files
    lab.study(judges=only("openai"), passes=3)
    lab.ready_to_judge()
    lab.cqs("judge")
    (lab.folder / "other.md").write_text("Be different.")
    settings, before = dict(lab.settings), stored(lab)
    files = {p: p.read_bytes() for p in lab.folder.glob("[aq]*.*")}
    lab.vendors.requests.clear()

    changes = {
        "pack changed": lambda: edit_pack(lab),
        "battery.NORM-001.text changed": lambda: edit_query(lab, text="How many people?"),
        "corpus changed": lambda: (lab.folder / "corpus/more.md").write_text("# More\n\nText."),
        "base_prompt changed": {"base_prompt": "other.md"},
        "judge_prompt changed": {"judge_prompt": "other.md"},
        "conditions.rag.prompt changed": {"conditions": {"rag": {"prompt": "other.md"}}},
        "conditions.rag was removed": {"conditions": {"rag": None}},
        "conditions.rag.retrieval.top_k changed": {
            "conditions": {"rag": {"retrieval": {"top_k": 2}}}
        },
        "subject.model changed from": {"subject": {"model": "claude-opus-5-5"}},
        "subject.max_tokens changed from 8192 to 99": {"subject": {"max_tokens": 99}},
        "judges.openai.model changed from": {"judges": only("openai", model="gpt-5.2")},
        "judges.openai.effort changed from medium": {"judges": only("openai", effort="low")},
        "judges.openai was removed": {"judges": only("google")},
        "rubric.principles changed": {"rubric": {"principles": ["Be kind."]}},
        "seed changed from 1 to 2": {"seed": 2},
        "passes changed from 3 to 2": {"passes": 2},
        "battery.SML-001 was removed": {"queries": ["NORM-001"]},
    }
    commands = itertools.cycle(["generate", "judge"])
    for name, change in changes.items():
        lab.study(budget_usd=99)
        change() if callable(change) else lab.study(**change)
        output = lab.cqs(next(commands), status=2)
        assert name in output
        assert "budget_usd" not in output
        assert f"--run NEW_FOLDER --reuse {lab.run.path}" in output
        lab.settings = dict(settings)
        (lab.folder / "corpus/more.md").unlink(missing_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    assert stored(lab) == before
    lab.study()
    lab.cqs("judge")
    assert lab.vendors.requests == []


def test_a_new_order_of_conditions_changes_no_contrast(lab):
    lab.settings["extends"] = "base.yaml"
    base = lab.folder / "base.yaml"
    base.write_text("extends: full\nconditions: {control: null, rag: null, pragmatics: null}\n")
    toolless(lab, TOOLLESS, judges=only("openai"))
    lab.ready_to_judge()
    frozen = lab.run.manifest().preregistration
    lab.study(conditions=dict(reversed(lab.settings["conditions"].items())))
    lab.cqs("judge")
    assert lab.run.manifest().preregistration == frozen
    assert "the order of conditions changed" in lab.run.manifest().amendments[0].change


def test_harmless_changes_keep_what_is_done_and_are_listed_as_amendments(lab):
    seat(lab, "openai")
    lab.study(criteria={"margin": 0.5})
    lab.cqs("judge")
    done, answers = judgments(lab), lab.run.responses()
    lab.vendors.calls.clear()

    pace = {"concurrency": 3, "requests_per_day": 99, "requests_per_minute": 60_000}
    lab.study(judges=only("openai", **pace), subject=pace, budget_usd=70, criteria={"margin": 2})
    lab.cqs("generate")
    lab.cqs("judge")
    assert lab.vendors.calls == []

    judges = {"anthropic": None, "openai": pace}
    lab.study(passes=3, queries=["NORM-001", "NORM-002", "SML-001"], judges=judges)
    for command in ("generate", "sanitize-verify", "judge"):
        lab.cqs(command)
    assert Counter(c.vendor for c in lab.vendors.calls) == {
        "anthropic": 2,
        "openai": 5,
        "google": 9,
    }
    assert lab.run.responses()[:4] == answers
    assert all(judgment in judgments(lab) for judgment in done)

    manifest = lab.run.manifest()
    assert manifest.preregistration.criteria.margin == 1
    amendments = {a.change: a.after_freeze for a in manifest.amendments}
    assert all(amendments.values())
    assert amendments.keys() >= {
        "criteria.margin changed from 0.5 to 2.0",
        "budget_usd changed from 150.0 to 70.0",
        "judges.openai.concurrency changed from 1 to 3",
        "passes changed from 2 to 3",
        "battery.NORM-002 was added",
        "judges.google was added",
    }


def test_a_querys_stratum_is_frozen_with_the_criteria(own_files):
    lab = own_files
    seat(lab, "openai")
    lab.cqs("judge")
    edit_query(lab, category="small_area")
    lab.cqs("judge")
    manifest = lab.run.manifest()
    assert manifest.preregistration.strata["NORM-001"] == "normal"
    assert "NORM-001.category changed" in manifest.amendments[-1].change


def test_after_a_pack_edit_the_unguided_answers_and_their_judgments_cost_nothing(own_files):
    lab = own_files
    lab.study(queries=["NORM-001", "GEO-006", "SML-001", "TMP-002"], passes=3)
    lab.ready_to_judge()
    lab.cqs("judge")
    old = lab.run
    # As if the Census Bureau had revised its figures since.
    kept = lab.read("data.jsonl")
    lab.rewrite("data.jsonl", [k | {"result": k["result"] | {"vintage": "old"}} for k in kept])
    edit_pack(lab)
    lab.vendors.calls.clear()

    lab.run = RunFolder(lab.folder / "second")
    plan = json.loads(lab.cqs("plan", "--json", "--reuse", old.path))
    assert [caller["records"] for caller in plan["callers"]] == [4, 24, 24, 24]
    assert not lab.run.path.exists()
    assert "took over 8 answers and 36 judgments" in lab.cqs("generate", "--reuse", old.path)
    assert "took over 0 answers and 0 judgments" in lab.cqs("generate", "--reuse", old.path)
    assert [len(call.tools) for call in lab.vendors.calls] == [3] * 4 * 2  # first turns are kept
    for response in lab.run.responses():
        assert response.reused_from == (None if response.condition == "pragmatics" else "run")
        if not response.reused_from:
            guidance, data = response.tool_calls
            assert NEW_GUIDANCE in guidance.model_saw
            assert data.result["vintage"] == "old"
            assert NEW_GUIDANCE in json.dumps(data.result["pragmatics"])
    taken = judgments(lab)
    assert Counter((j.comparison, j.reused_from) for j in taken) == {("rag_vs_control", "run"): 36}
    originals = {judgment.key: judgment.scores for judgment in old.judgments()}
    assert all(judgment.scores == originals[judgment.key] for judgment in taken)

    lab.cqs("sanitize-verify")
    lab.vendors.calls.clear()
    lab.cqs("judge", "--passes", 1, "--vendor", "openai")
    assert len(lab.vendors.calls) == 8
    assert all("expert answer" in call.user for call in lab.vendors.calls)
    assert lab.status()["anthropic"]["spent_usd"] == 0


def test_reuse_after_a_new_judge_prompt_takes_the_answers_alone(lab):
    seat(lab, "openai")
    lab.cqs("judge")
    old, lab.run = lab.run, RunFolder(lab.folder / "second")
    lab.study(judge_prompt="control.md")
    assert "took over 4 answers and 0 judgments" in lab.cqs("generate", "--reuse", old.path)


def test_reuse_that_was_cut_short_is_finished_by_running_it_again(lab):
    toolless(lab, TOOLLESS, judges=only("openai"))
    lab.ready_to_judge()
    lab.cqs("judge")
    old, lab.run = lab.run, RunFolder(lab.folder / "second")
    lab.cqs("generate", "--reuse", old.path)
    lab.vendors.requests.clear()
    for path in (lab.run.file("judgments/openai"), lab.run.file("responses")):
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2 + 9])
        lab.cqs("generate", "--reuse", old.path)
        assert (len(lab.run.responses()), len(judgments(lab))) == (6, 12)
        lab.run.file("judgments/openai").unlink()
    assert lab.vendors.requests == []
    assert "is this run itself" in lab.cqs("generate", "--reuse", lab.run.path, status=2)
