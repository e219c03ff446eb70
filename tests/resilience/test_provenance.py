"""What a record is made from is kept, and a change to it is noticed."""

import shutil

import pytest

from cqs import analyze_scores, load_study
from cqs.calibration import read_ratings
from cqs.runs.folder import RunFolder
from cqs.study.rubric import Rubric
from tests.shipping.test_unfinished_run import STORED
from tests.support.foreign import use_their_server
from tests.support.hardship import judgments, seat, toolless
from tests.support.lab import consult
from tests.support.score_rows import scores_csv
from tests.support.synthetic_run import build_run


def test_what_a_model_writes_beside_a_tool_call_is_kept(lab):
    def thinking_aloud(call):
        answer = consult(call)
        answer.text = answer.text or f"Step {call.rounds}."
        return answer

    lab.study(queries=["NORM-001"])
    lab.vendors.respond = thinking_aloud
    lab.cqs("generate")
    (guided,) = (r for r in lab.run.responses() if r.condition == "pragmatics")
    assert [turn.text for turn in guided.turns] == ["Step 0.", "Step 1.", guided.response_text]
    assert [len(turn.tool_requests) for turn in guided.turns] == [1, 1, 0]


def test_a_new_field_of_the_rubric_voids_no_rating(monkeypatch):
    class Later(Rubric):
        weights: list[float] | None = None

    run = RunFolder(STORED / "run")
    before, manifest = read_ratings(run), run.manifest()
    rubric = Later(**manifest.study.rubric.model_dump())
    manifest.study = manifest.study.model_copy(update={"rubric": rubric})
    monkeypatch.setattr(RunFolder, "manifest", lambda _: manifest)
    assert read_ratings(run) == before != []


def test_another_compatible_server_is_another_model_unless_the_user_says_not(lab):
    toolless(lab)
    spec = {"vendor": "openai-compatible", "model": "qwen3:8b", "price": {"input": 0, "output": 0}}
    lab.study(subject=spec | {"base_url": lab.vendors.compatible_url})
    lab.cqs("generate", "--queries", "NORM-001")
    lab.study(subject=spec | {"base_url": f"{lab.vendors.compatible_url}/"})
    assert "the base_url of subject changed" in lab.cqs("generate", status=2)
    old, lab.run = lab.run, RunFolder(lab.folder / "second")
    assert "took over 0 answers" in lab.cqs("generate", "--reuse", old.path)
    lab.run = old
    lab.cqs("generate", "--accept-model-change")
    lab.cqs("sanitize-verify")


@pytest.mark.parametrize("is_format_1", [False, True])
def test_answers_from_a_servers_earlier_tools_are_not_reused(lab, is_format_1):
    lab.study(queries=["NORM-001"])
    use_their_server(lab, description="Fetch figures. Also see the pragmatics.")
    lab.cqs("generate")
    if is_format_1:
        lab.rewrite("manifest.json", [lab.read("manifest.json") | {"tools": {}}])
    old, lab.run = lab.run, RunFolder(lab.folder / "same")
    assert "took over 2 answers" in lab.cqs("generate", "--reuse", old.path)
    use_their_server(lab, description="Fetch other figures.")
    lab.run = RunFolder(lab.folder / "changed")
    assert "took over 0 answers" in lab.cqs("generate", "--reuse", old.path)


def test_each_record_names_the_commit_that_made_it(lab, monkeypatch):
    seat(lab, "openai")
    for passes, commit in ((1, "monday"), (2, "tuesday")):
        monkeypatch.setattr("cqs.judge.judge_run.current_commit", lambda commit=commit: commit)
        lab.cqs("judge", "--passes", passes)
    assert [judgment.commit for judgment in judgments(lab)] == ["monday"] * 2 + ["tuesday"] * 2


def test_each_answer_names_the_commit_that_made_it(lab, monkeypatch):
    toolless(lab)
    for query, commit in (("NORM-001", "monday"), ("SML-001", "tuesday")):
        monkeypatch.setattr("cqs.generate.answering.current_commit", lambda commit=commit: commit)
        lab.cqs("generate", "--queries", query)
    assert [answer.commit for answer in lab.run.responses()] == ["monday"] * 2 + ["tuesday"] * 2


def test_a_run_holds_a_study_that_runs_without_the_originals(lab):
    seat(lab, "openai")
    for name in ("small.db", "small.yaml"):
        (lab.folder / name).unlink()
    shutil.move(lab.run.path, moved := lab.folder / "moved")
    study = load_study(moved / "inputs/resolved-study.yaml")
    assert study.pack == str(moved / "inputs/small.db")
    output = lab.bare("generate", "--study", moved / "inputs/resolved-study.yaml", "--run", moved)
    assert "all 4 answers" in output
    assert RunFolder(moved).manifest().amendments == []


def test_a_scores_file_can_be_named_by_a_string(tmp_path):
    (tmp_path / "x.csv").write_text(scores_csv(build_run(tmp_path, n_queries=2, passes=1)))
    assert analyze_scores(str(tmp_path / "x.csv")).n_queries == 2
