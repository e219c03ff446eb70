import json
import shutil
import socket

import pytest

from cqs.analysis import Analysis
from cqs.files.hashing import hash_file
from cqs.pipeline.audit import audit_run
from cqs.report import table_files
from cqs.shipped import TOP
from tests.support.lab import only, play


def audit(study, status=0):
    return study.bare("audit", "--run", study.run.path, status=status)


def named(study, outcome):
    return {check.name for check in audit_run(study.run) if check.outcome == outcome}


def replace(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def state_of(folder):
    return {p: (p.stat().st_mtime_ns, p.is_file() and p.read_bytes()) for p in folder.rglob("*")}


def test_an_untouched_run_passes_every_check_with_no_network_and_no_write(study, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    shutil.rmtree(study.run.path / ".locks")
    before = state_of(study.folder)
    assert "nothing differs. 15 of 15 checks" in audit(study)
    assert state_of(study.folder) == before


def test_an_edited_score_is_traced_to_each_result(study):
    judgments = study.read("judgments/anthropic.jsonl")
    scores = judgments[0]["scores"]["A"]
    scores["D1"] = (scores["D1"] + 1) % 3
    study.rewrite("judgments/anthropic.jsonl", judgments)
    output = audit(study, status=1)
    assert "differs in: analysis.json; scores.csv; tables/." in output
    assert "pairs.pragmatics_vs_control.all.delta is" in output
    assert "effects.csv departs from the records on line" in output


def test_an_edited_answer_voids_its_judgments_and_the_verification(study):
    responses = study.read("responses.jsonl")
    responses[0]["response_text"] += " Truly."
    study.rewrite("responses.jsonl", responses)
    output = audit(study, status=1)
    assert f": anthropic's judgment of {responses[0]['query_id']}" in output
    assert "No stored verification has the hash of the responses" in output


def test_a_leak_is_found_behind_a_forged_verification(study):
    responses = study.read("responses.jsonl")
    control = next(r for r in responses if r["condition"] == "control")
    control["tool_calls"][0]["model_saw"] += study.run.guidance()["ACS-MOE-001"]
    study.rewrite("responses.jsonl", responses)
    forged = study.read("verification.json")
    forged["responses_sha256"] = hash_file(study.run.file("responses"))
    (study.run.path / "verification.json").write_text(json.dumps(forged))
    assert named(study, "DIFFERS") == {"verification"}
    assert f"in {control['query_id']} control" in audit(study, status=1)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("run/analysis.json", '"n_queries": 2', '"n_queries": 3', "n_queries is 3, but the rec"),
        ("run/analysis.json", '"status": "pass"', '"status": "fail"', "responses_complete.status"),
        ("run/analysis.json", "{", "", "It is missing or damaged"),
        ("run/scores.csv", "Q1", "Q9", "scores.csv departs from the records on line 2."),
        ("run/tables/effects.tex", "\\", "%", "effects.tex departs from the records on line"),
        ("run/guidance.json", "Report", "Omit", "hashes.guidance_snapshot differs"),
        ("run/config_state.txt", "seed: 1", "seed: 2", "study.seed changed from 2 to 1"),
        ("run/manifest.json", '"base_prompt": "', '"base_prompt": "X', "hashes.prompts differs"),
        ("run/manifest.json", '"small_area"', '"big"', "Q2.category changed from small_area"),
        ("run/responses.jsonl", "{", "[", "responses.jsonl, line 1: not a valid record"),
        ("run/verification.json", '"passed": true', '"passed": false', "is a failed one"),
        (
            "run/inputs/mine.csv",
            "Ohio",
            "Iowa",
            "mine.csv no longer gives the manifest's hashes.battery",
        ),
    ],
)
def test_each_edit_is_named(study, file, old, new, message):
    replace(study.folder / file, old, new)
    assert message in audit(study, status=1)


def test_a_missing_a_stray_and_a_doubled_thing_are_named(study):
    tables = study.run.path / "tables"
    (tables / "effects.md").rename(tables / "expert_effects.md")
    (tables / "my-notes.md").write_text("Mine.")
    output = audit(study, status=1)
    assert "effects.md is missing" in output
    assert "expert_effects.md is there, but" in output
    assert "my-notes" not in output

    study.rewrite("responses.jsonl", study.read("responses.jsonl") * 2)
    assert "the answer to Q1 under control is already at" in audit(study, status=1)


def test_a_damaged_pack_differs_and_absent_inputs_are_only_not_checked(study):
    (study.folder / "mine.db").write_text("not a pack")
    audit(study)  # the run has its own copy
    shutil.rmtree(study.run.path / "inputs")
    assert named(study, "DIFFERS") == {"the pack's file", "the pack's content"}
    (study.folder / "mine.db").unlink()
    (study.folder / "mine.csv").unlink()
    assert "12 of 15 checks" in audit(study)
    assert named(study, "not checked") == {"the pack's file", "the pack's content", "the battery"}


def test_another_lock_file_differs_until_the_original_is_supplied(study, tmp_path, monkeypatch):
    (tmp_path / "requirements.lock").write_text("torch==9\n")
    monkeypatch.setattr("cqs.shipped.TOP", tmp_path)
    assert named(study, "DIFFERS") == {"the lock file"}
    shutil.copy(TOP / "requirements.lock", study.run.path / "inputs")
    audit(study)


@pytest.mark.parametrize(("factor", "status"), [(1 + 1e-11, 0), (1 + 1e-7, 1)])
def test_only_the_last_digits_of_a_figure_are_excused(study, factor, status):
    analysis = study.read("analysis.json")
    analysis["means"]["control"] *= factor
    (study.run.path / "analysis.json").write_text(json.dumps(analysis))
    for name, content in table_files(Analysis.model_validate(analysis)).items():
        (study.run.path / "tables" / name).write_text(content)
    audit(study, status)


def test_a_run_that_is_not_analyzed_says_so(study):
    shutil.rmtree(study.run.path / "tables")
    for name in ("analysis.json", "scores.csv"):
        (study.run.path / name).unlink()
    assert "`cqs analyze` has not run" in audit(study)
    assert "Run `cqs analyze` first" in study.bare("bundle", "--run", study.run.path, status=2)


def test_a_folder_that_is_no_run_is_bad_input(study):
    assert "has no manifest.json" in study.bare("audit", "--run", "nowhere", status=2)
    assert not (study.folder / "nowhere").exists()


@pytest.mark.parametrize("stage", ["all", "generate"])
def test_a_probe_after_the_analysis_is_no_difference_and_hides_none(lab, stage):
    lab.study(judges=only("openai"))
    for command in (stage, "sanitize-verify", "analyze"):
        lab.cqs(command)
    lab.vendors.respond = lambda call: '{"condition": 0}' if "Guess" in call.system else play(call)
    lab.cqs("probe")
    assert "`cqs probe` ran after the analysis" in audit(lab)
    assert "lack the last probe" in lab.bare("bundle", "--run", lab.run.path)

    responses = lab.read("responses.jsonl")
    lab.rewrite("responses.jsonl", [response | {"input_tokens": 1} for response in responses])
    assert "answers.control.input_tokens is" in audit(lab, status=1)
    lab.rewrite("responses.jsonl", responses)

    for command in ("sanitize-verify", "analyze"):
        lab.cqs(command)
    assert not named(lab, "not checked")
    replace(lab.run.path / "analysis.json", '"total_usd": ', '"total_usd": -')
    assert "costs.total_usd is -" in audit(lab, status=1)
