"""Conditions with their own inputs, repeats, subjects, rotation and looks, through every stage."""

import json
import zipfile
from collections import Counter

import pytest
import yaml

from cqs.conditions.filters import without_items
from cqs.pack import open_pack
from cqs.shipped import locate
from tests.support.lab import GUIDANCE_CALL, consult, only, verdict
from tests.support.vendors import Answer

DATA_ONLY = {"tools": ["get_census_data", "explore_variables"], "strip_keys": ["pragmatics"]}
GUIDED = {"tools": [*DATA_ONLY["tools"], GUIDANCE_CALL[0]]}
PACK = open_pack(locate("cqs:packs/acs.db"))
ITEM = PACK.lookup(["margin_of_error"])["guidance"][0]["context_id"]
SIX = [f"NORM-00{n}" for n in range(1, 7)]


def by_condition(lab):
    return {r["condition"]: r for r in lab.read("responses.jsonl")}


def seen(response):
    return " ".join([response["system_prompt"], *(c["model_saw"] for c in response["tool_calls"])])


def own_pack(lab, text):
    """Its file is named as the study's is."""
    source = lab.folder / "own" / "acs"
    source.mkdir(parents=True, exist_ok=True)
    item = {"context_id": "OWN-ALL-001", "context_text": text, "triggers": ["margin_of_error"]}
    item |= {
        "category": "other",
        "latitude": "none",
        "provenance": {"sources": [{"document": "D"}], "confidence": "expert_judgment"},
    }
    (source / "manifest.yaml").write_text("pack_id: own\npack_name: Own\nversion: 1.0.0\n")
    (source / "items.yaml").write_text(yaml.safe_dump([item]))
    lab.bare("pack", "build", source)
    return "own/acs.db"


def test_each_condition_sees_what_it_was_given_and_nothing_else(lab):
    text = "The first count of the nation was taken by marshals who rode from one farm to the next."
    conditions = {
        "rag": None,
        "pasted": DATA_ONLY | {"pack_in_prompt": True, "withhold": [ITEM]},
        "told": DATA_ONLY | {"rubric_in_prompt": True},
        "other": GUIDED | {"pack": own_pack(lab, text)},
        "thinned": GUIDED | {"withhold": [ITEM]},
    }
    contrasts = ["pragmatics_vs_pasted", "pragmatics_vs_other"]
    roles = {"treatment": "pragmatics"}
    lab.study(conditions=conditions, contrasts=contrasts, roles=roles, judges=only("openai"))
    lab.cqs("all", "--yes")

    answers = by_condition(lab)
    assert {name for name, r in answers.items() if text in seen(r)} == {"other"}
    assert {name for name, r in answers.items() if ITEM in seen(r)} == {"pragmatics"}
    assert answers["other"]["pragmatics_returned"] == ["OWN-ALL-001"]
    assert answers["thinned"]["pragmatics_returned"]
    assert all((t in seen(answers["pasted"])) == (i != ITEM) for i, t in PACK.texts.items())
    assert lab.run.manifest().study.rubric.dimensions[0].anchors[2] in seen(answers["told"])
    assert {j.comparison for j in lab.run.judgments()} == set(contrasts)
    assert set(lab.read("analysis.json")["equivalence_all"]) == set(contrasts)
    lab.bare("bundle", "--run", lab.run.path, "--out", "out.zip")
    assert any(n.endswith("packs/other/acs.db") for n in zipfile.ZipFile("out.zip").namelist())

    honest = lab.read("responses.jsonl")
    for condition, planted in {
        "thinned": PACK.texts[ITEM],
        "pasted": ITEM,
        "other": PACK.texts[ITEM],
        "pragmatics": text,
        "control": text,
    }.items():
        records = json.loads(json.dumps(honest))
        next(r for r in records if r["condition"] == condition)["tool_calls"][-1]["model_saw"] += (
            f" {planted}"
        )
        lab.rewrite("responses.jsonl", records)
        lab.cqs("sanitize-verify", status=1)
        assert {f["condition"] for f in lab.read("verification.json")["findings"]} == {condition}

    lab.rewrite("responses.jsonl", honest)
    own_pack(lab, "Another text.")
    assert "conditions.other.pack" in lab.cqs("generate", status=2)


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        (GUIDED | {"withhold": ["ACS-MOE-01"]}, "has no item 'ACS-MOE-01'"),
        (DATA_ONLY | {"withhold": [ITEM]}, "no guidance reaches it"),
        (DATA_ONLY | {"corpus": "pack"}, "nothing reads it"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(lab, condition, message):
    lab.study(conditions={"rag": None, "extra": condition})
    assert message in lab.cqs("generate", status=2)
    assert not lab.vendors.calls


@pytest.mark.unabridged
def test_the_pack_can_be_retrieved_from_and_searched(lab):
    def search_first(call):
        if "search_documents" in call.tools and not call.rounds:
            return Answer(tool_calls=[("search_documents", {"query": "margin of error"})])
        return Answer("Done.")

    on_pack = DATA_ONLY | {"corpus": "pack", "withhold": [ITEM]}
    rungs = {"once": on_pack | {"retrieval": {"top_k": 2}}, "search": on_pack | {"search": True}}
    lab.study(conditions={"rag": None, "pragmatics": None, **rungs}, queries=["NORM-001"])
    lab.vendors.respond = search_first
    lab.ready_to_judge()
    answers, given = by_condition(lab), set(PACK.texts.values()) - {PACK.texts[ITEM]}
    found = answers["search"]["tool_calls"][0]["result"]["passages"]
    assert (len(answers["once"]["retrieved_chunks"]), len(found)) == (2, 5)
    assert {c["text"] for c in [*found, *answers["once"]["retrieved_chunks"]]} <= given


def test_repeats_subjects_and_rotation_go_through_every_stage(lab):
    def partial_to_its_own(call):
        if call.schema:
            reply = json.loads(verdict(call).text)
            if "gpt" in call.model and "by gpt" in call.user:
                for side in ("answer_a", "answer_b"):
                    reply[side]["D1"]["score"] += 1
            return Answer(json.dumps(reply))
        answer = consult(call)
        return answer if answer.tool_calls else Answer(f"{answer.text} by {call.model}")

    subjects = {"dear": {}, "openai": {"vendor": "openai", "model": "gpt-5.2-2025-12-11"}}
    lab.study(queries=SIX[:5], repeats=2, subjects=subjects, panel="rotate")
    lab.vendors.respond = partial_to_its_own
    for shard in ("0/2", "1/2"):
        lab.cqs("all", "--yes", "--shard", shard)

    answers = lab.run.responses()
    assert len({r.key for r in answers}) == len(answers) == 5 * 2 * 2 * 2
    assert {(r.subject, r.model[:3]) for r in answers} == {("dear", "cla"), ("openai", "gpt")}
    panels = Counter((j.query_id, j.subject, j.repeat) for j in lab.run.judgments())
    assert Counter(panels.values()) == {2: 16, 6: 4}  # two passes each; a fifth by all three
    analysis = lab.read("analysis.json")
    assert analysis["complete"] and analysis["pairs"] == analysis["by_subject"]["dear"]
    assert analysis["by_subject"]["openai"]["pragmatics_vs_control"]["all"]["n"] == 5
    assert analysis["subjects"]["own_vendor"]["openai"]["delta"] == 1
    assert analysis["variance"]["pragmatics_vs_control"]["within"] is not None
    lab.cqs("audit")
    lab.bare("calibrate", "export", "--run", lab.run.path, "--out", "sheet.csv")

    lab.bare("analyze", "--scores", lab.run.path / "scores.csv", "--run", "again")
    again = json.loads((lab.folder / "again/analysis.json").read_text())
    for key in ("complete", "pairs", "by_subject", "variance", "vendor_bias"):
        assert again[key] == analysis[key]

    lab.vendors.calls.clear()
    lab.bare("all", "--yes", "--study", lab.study_file, "--run", "new", "--reuse", lab.run.path)
    assert not lab.vendors.calls


def test_adding_queries_to_a_finished_run_is_a_second_look(lab):
    lab.study(queries=SIX[:3], judges=only("openai"))
    lab.cqs("all", "--yes")
    lab.cqs("analyze")
    assert "sequential" not in lab.read("analysis.json")
    lab.study(queries=SIX)
    lab.cqs("all", "--yes")
    analysis = lab.read("analysis.json")
    found, effect = (analysis[key]["pragmatics_vs_control"] for key in ("sequential", "pairs"))
    assert analysis["design"]["look"] == 2 and found["n"] == 6
    assert found["ci"][0] < effect["all"]["ci"][0] and effect["all"]["verdict"] == found["verdict"]
    assert [look["queries"] for look in lab.read("manifest.json")["looks"]] == [3, 6]
    lab.cqs("audit")


def test_a_rotation_that_grew_keeps_its_turns_through_reuse(lab):
    lab.study(queries=SIX[1:3], judges=only("openai"), panel="rotate")
    lab.cqs("all", "--yes")
    subjects = {"subject": {}, "second": {}}
    lab.study(queries=SIX[:3], judges={"anthropic": None}, subjects=subjects)
    lab.cqs("all", "--yes")
    assert lab.read("analysis.json")["design"]["rotates"]
    lab.vendors.calls.clear()
    lab.bare("all", "--yes", "--study", lab.study_file, "--run", "new", "--reuse", lab.run.path)
    assert not lab.vendors.calls


def test_an_item_is_withheld_from_json_that_is_sent_as_text():
    kept, gone = ({"context_id": name, "text": "Words."} for name in ("A-1", "A-2"))
    sent = {"content": f"Found: {json.dumps({'guidance': [kept, gone]})} {json.dumps(gone)}"}
    text = without_items(sent, {"A-2"})["content"]
    assert json.loads(text.removeprefix("Found: ")) == {"guidance": [kept]}


def test_repeats_subjects_and_rotation_resume_through_batches(lab):
    subjects = {"dear": {}, "openai": {"vendor": "openai", "model": "gpt-5.2-2025-12-11"}}
    judges = {name: {"batch": True} for name in ("anthropic", "openai", "google")}
    lab.study(queries=SIX[:2], repeats=2, subjects=subjects, panel="rotate", judges=judges)
    lab.cqs("generate", "--queries", SIX[0])
    lab.ready_to_judge()
    lab.vendors.hold_batches = True
    assert "is pending" in lab.cqs("judge", status=75)
    for batch in lab.vendors.batches:
        batch.finish()
    lab.cqs("judge")
    judgments = list(lab.run.judgments())
    assert len(lab.run.responses()) == 16 and all(j.batch for j in judgments)
    assert len({j.key for j in judgments}) == len(judgments) == 24
    assert sum(len(batch.calls) for batch in lab.vendors.batches) == 24
    lab.cqs("analyze")
    lab.cqs("audit")


def test_an_edit_of_a_conditions_own_pack_counts_as_a_pack_tried(lab):
    def packs_tried(run, text, *reuse):
        conditions = {"rag": None, "other": GUIDED | {"pack": own_pack(lab, text)}}
        lab.study(conditions=conditions, queries=SIX[:1], judges=only("openai"))
        for stage in (["generate", *reuse], ["analyze"]):
            lab.bare(*stage, "--study", lab.study_file, "--run", run)
        return json.loads((lab.folder / run / "analysis.json").read_text())["design"]["packs_tried"]

    first, second = "Marshals took the first count.", "Clerks took the second count."
    assert packs_tried("a", first) == 1
    assert packs_tried("b", first, "--reuse", "a") == 1
    assert packs_tried("c", second, "--reuse", "b") == 2
    assert packs_tried("d", second, "--reuse", "c") == 2
