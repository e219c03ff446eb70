"""`cqs analyze` as it is typed."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from cqs.analysis import analyze_run, assemble
from cqs.cli import main
from tests.support.lab import abridge_reports
from tests.support.score_rows import scores_csv
from tests.support.synthetic_run import build_run


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A study's folder, and its scores as someone else's file."""
    monkeypatch.chdir(tmp_path)
    abridge_reports(monkeypatch)
    run = build_run(Path("study"), n_queries=3, passes=1)
    Path("theirs.csv").write_text(scores_csv(run))
    return run


def analyze(*words, status=0, env=None):
    result = CliRunner().invoke(main, ["analyze", *words], env=env, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_a_judgment_that_arrives_meanwhile_is_in_none_of_the_files(run, monkeypatch):
    path, from_scores = run.file("judgments/openai"), assemble._from_scores
    *early, late = path.read_text().splitlines(keepends=True)
    path.write_text("".join(early))
    late = json.dumps(json.loads(late) | {"preference_reason": "A latecomer."})

    def while_judging(*arguments):
        path.write_text("".join([*early, late, "\n"]))
        return from_scores(*arguments)

    monkeypatch.setattr(assemble, "_from_scores", while_judging)
    analyze("--run", "study")
    counted = json.loads(Path("study/analysis.json").read_text())["counts"]["judgments"]["present"]
    assert counted == 26
    assert len(Path("study/scores.csv").read_text().splitlines()) == 1 + 2 * counted
    assert "latecomer" not in Path("study/report.html").read_text()
    analyze("--run", "study")
    assert "latecomer" in Path("study/report.html").read_text()


def test_a_manifest_edited_so_that_no_record_fits_is_refused(run):
    manifest = run.manifest()
    manifest.study = manifest.study.model_copy(update={"base_prompt": "New.", "seed": 9})
    run.save_manifest(manifest)
    assert "line 1: the answer to NORM-001 under control was made under other" in analyze(
        "--run", "study", status=2
    )


def test_a_folder_that_is_no_run_is_not_made(run):
    assert "not a run folder" in analyze("--run", "typo", status=2)
    assert not Path("typo").exists()


@pytest.mark.parametrize("folder", ["study", "not-yet-begun"])
def test_run_and_study_from_the_environment_do_not_apply_to_a_scores_file(run, folder):
    analyze("--scores", "theirs.csv", env={"RUN": folder, "STUDY": "gone.yaml"})
    assert Path("results/theirs/report.html").exists()
    assert not Path(folder, "analysis.json").exists()


def test_a_scores_file_never_overwrites_a_study(run):
    assert "leave out --scores" in analyze("--scores", "theirs.csv", "--run", "study", status=2)
    assert not Path("study/analysis.json").exists()


def test_a_scores_file_replaces_its_earlier_analysis_but_not_a_users_file(run):
    Path("scores.csv").write_text("mine")
    assert "would be overwritten" in analyze("--scores", "theirs.csv", "--run", ".", status=2)
    assert Path("scores.csv").read_text() == "mine"
    for margin in ("1", "2"):
        analyze("--scores", "theirs.csv", "--run", "out", "--margin", margin)
    assert json.loads(Path("out/analysis.json").read_text())["design"]["thresholds"]["margin"] == 2


@pytest.mark.parametrize(
    "words",
    ["--scale 2 0", "--scale 0 0", "--scale 0 nan", "--scale 0 inf", "--scale 0 1", "--scale 0",
     "--margin 0", "--margin -1", "--margin nan", "--margin inf", "--margin 0,5"],
)  # fmt: skip
def test_a_bad_scale_or_margin_is_named_and_nothing_is_written(run, words):
    assert words.split()[0] in analyze("--scores", "theirs.csv", *words.split(), status=2)
    assert not Path("results").exists()


def test_sentences_name_conditions_as_the_report_does(tmp_path):
    analysis = analyze_run(build_run(tmp_path, passes=1))
    changes = [change for variant in analysis.sensitivity.variants for change in variant.changes]
    text = " ".join([*changes, *(f"{c.rule} {c.detail}" for c in analysis.criteria)])
    assert changes and "Pragmatics beats RAG" in text
    assert "_vs_" not in text and " rag" not in text
