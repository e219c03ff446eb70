"""From the experts' page or file to the corrected headline."""

import csv
import json
import re
import shutil

import pytest
from click.testing import CliRunner

from cqs import analyze_run, analyze_scores
from cqs.calibration.key import read_key
from cqs.calibration.sample import read_sample
from cqs.cli import main
from cqs.report import headline
from cqs.runs.manifest import Look
from tests.calibration.test_calibrate import DIMENSIONS, calibrate, exported_rows, save
from tests.report.chromium import DESKTOP, chromium
from tests.support.lab import abridge_reports
from tests.support.synthetic_run import build_run

PAIR = "pragmatics_vs_control"
X, Y = [2, 1, 2, 0, 4, 3, 1, 3, 2, 4, 0, 5], [1, 0, 2, -1, 3, 1]


@pytest.fixture
def run(tmp_path, monkeypatch):
    abridge_reports(monkeypatch)
    return build_run(tmp_path / "run", passes=1, judges=["openai"])


def cqs(*words, status=0):
    result = CliRunner().invoke(main, [*map(str, words)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def contrary(entry):
    """Six digits from an expert who dislikes the treatment."""
    last = str(int(entry.query_id[-1]) % 2)
    return "00011" + last if entry.condition == "pragmatics" else "222111"


def rate(run, path, size):
    rows = exported_rows(run, path, "--size", size)
    key = read_key(run)
    rows = [r | dict(zip(DIMENSIONS, contrary(key[r["Answer ID"]]), strict=True)) for r in rows]
    calibrate(run, "import", save(path, rows), "--rater", "ann")


@pytest.mark.skipif(not shutil.which("chromium"), reason="Chromium is not installed")
def test_an_expert_scores_by_keyboard_and_overturns_the_headline(run, tmp_path):
    pytest.importorskip("playwright", reason="the browser tests need it")
    assert headline(analyze_run(run))[0].startswith("In the judges' opinion, pragmatics scored h")
    calibrate(run, "export", "--size", 5, "--rater", "Ann Lee", "--rater", "bo")
    file, key = run.path / "calibration/Ann Lee.html", read_key(run)
    source = file.read_text()
    assert not re.search(r"(?i)pragmatics|control|\brag\b|ACS-[A-Z]+-\d|NORM-\d", source)
    orders = [re.findall(r'data-id="(\w+)"', p.read_text()) for p in file.parent.glob("*.html")]
    assert orders[0] != orders[1] and sorted(orders[0]) == sorted(key)
    assert len({key[answer].condition for answer in orders[0][::3]}) > 1

    def score(page, answers):
        for _ in range(answers):
            answer = page.locator("article:focus-within")
            assert answer.is_visible() and page.locator("article:visible").count() == 3
            page.keyboard.type(contrary(key[answer.get_attribute("data-id")]))

    with chromium() as browser:
        context = browser.new_context(viewport=DESKTOP)
        page = context.new_page()
        page.goto(file.as_uri())
        for press in ("1", "7", "Backspace", "Backspace"):
            page.keyboard.press(press)
        assert not page.locator(":checked").count()
        score(page, 7)
        page.locator(".notes input:visible").first.fill('=1+1, "so"')
        page.close()
        page = context.new_page()
        page.goto(file.as_uri())
        assert page.locator("#progress").inner_text() == "7 of 15 answers scored"
        score(page, 8)
        with page.expect_download() as download:
            page.keyboard.press("Enter")
        download.value.save_as(tmp_path / "Ann Lee (1).csv")
    assert "Ann Lee: 15 answers" in calibrate(run, "import", tmp_path / "Ann Lee (1).csv")
    assert '"\'=1+1, ""so"""' in (tmp_path / "Ann Lee (1).csv").read_text()
    output = cqs("analyze", "--run", run.path)
    assert "The experts contradict the judges" in output
    assert "Corrected by experts, pragmatics did harm" in output and "alone give +" in output


def test_a_larger_sample_holds_the_smaller_and_the_panels_figures_stay(run, tmp_path):
    before = analyze_run(run)
    rate(run, tmp_path / "a.csv", 2)
    few, small = analyze_run(run), read_sample(run).drawn
    assert few.corrected is None and "too few for a correction" in " ".join(headline(few))
    rate(run, tmp_path / "b.csv", 9)
    after = analyze_run(run)
    assert read_sample(run).drawn[:2] == small and read_sample(run).sizes == [2, 9]
    assert (after.corrected[PAIR].n, after.corrected[PAIR].n_rated) == (39, 9)
    assert (after.pairs, after.criteria) == (before.pairs, before.criteria)


def test_a_sample_with_no_stored_order_counts_and_can_grow(run, tmp_path):
    rate(run, tmp_path / "a.csv", 5)
    drawn = read_sample(run).drawn
    (run.path / "calibration/sample.json").unlink()
    assert analyze_run(run).corrected[PAIR].n_rated == 5
    manifest = run.manifest()
    manifest.study = manifest.study.model_copy(update={"seed": 2})
    run.save_manifest(manifest)
    exported_rows(run, tmp_path / "b.csv", "--size", 8)
    assert set(read_sample(run).drawn[:5]) == set(drawn)


def test_a_sample_of_a_smoke_test_does_not_correct_the_whole_study(run, tmp_path):
    whole = run.file("responses").read_text()
    run.file("responses").write_text("".join(whole.splitlines(True)[:12]))
    rate(run, tmp_path / "a.csv", 4)
    run.file("responses").write_text(whole)
    analysis = analyze_run(run)
    assert analysis.corrected is None and "drawn before 35" in " ".join(headline(analysis))
    exported_rows(run, tmp_path / "blank.csv", "--size", 30)
    assert "gained later" in analyze_run(run).calibration.why_uncorrected
    rate(run, tmp_path / "b.csv", 6)
    assert analyze_run(run).corrected[PAIR].n_rated >= 6


def files(folder, raters=("ann",), rated=Y):
    scores = [
        ["query_id", "category", "comparison", "judge", "pass", "position", "condition", "D1"]
    ]
    experts = [["Query ID", "Rater", "Condition", "d1"]]
    for n, x in enumerate(X):
        for position, condition, score in (("A", "new", 3 + x), ("B", "old", 3)):
            scores.append([f"Q{n}", "normal", "new_vs_old", "j", 1, position, condition, score])
    for rater in raters:
        for n, y in enumerate(rated):
            experts += [[f"q{n}", rater, "New", 3 + y], [f"q{n}", rater, "Old", 3]]
    for name, rows in (("scores.csv", scores), ("experts.csv", experts)):
        with (folder / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    return folder / "scores.csv", folder / "experts.csv"


def test_anyones_scores_and_experts(tmp_path, monkeypatch):
    abridge_reports(monkeypatch)
    scores, experts = files(tmp_path, ("ann", "bo"))
    cqs(
        "analyze",
        "--scores",
        scores,
        "--experts",
        experts,
        "--scale",
        0,
        9,
        "--run",
        tmp_path / "r",
    )
    analysis = json.loads((tmp_path / "r/analysis.json").read_text())
    found = analysis["corrected"]["new_vs_old"]
    figures = [found[name] for name in ("n", "n_rated", "slope", "delta", "se")]
    assert figures == pytest.approx([12, 6, 0.9, 1.225, 0.50546], abs=1e-5)
    assert found["ci"] == pytest.approx([1.225 - 1.40338, 1.225 + 1.40338], abs=1e-5)
    assert [own["more_queries"] for own in found["needed"]] == [0, None, None]
    assert analysis["calibration"]["among_experts"]["D1"]["alpha"] == 1
    assert "taken to be a random sample" in (tmp_path / "r/report.md").read_text()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Q77,ann,new,1", "line 14: the scores have no query_id 'Q77'"),
        ("Q1,ann,nwe,1", "Did you mean 'new'"),
        ("Q1,ANN,new,1", "also rates this answer on line 4"),
        ("Q9,ann,new,10", "Give 0 to 9"),
        ("Q9,,new,1", "rater is empty"),
    ],
)
def test_a_bad_row_of_the_experts_is_named(tmp_path, row, message):
    scores, experts = files(tmp_path)
    experts.write_text(f"{experts.read_text()}{row}\n")
    with pytest.raises(Exception, match=message):
        analyze_scores(scores, (0, 9), experts=experts)


def test_the_plan_counts_the_experts_hours(lab):
    lab.study(experts={"raters": 3, "minutes_per_answer": 10})
    assert "2.0 hours in all" in lab.cqs("plan")


@pytest.mark.parametrize(
    ("rated", "verdict", "contradicts"),
    [
        ([2] * 3, "not_shown", False),
        ([2] * 7, "higher", False),
        ([-3] * 7, "lower", True),
        ([0] * 7, "not_shown", True),
        ([3, -3, -3], "not_shown", False),  # the interval holds the judges' figure
    ],
)
def test_only_evidence_contradicts_the_judges(tmp_path, rated, verdict, contradicts):
    scores, experts = files(tmp_path, rated=rated)
    found = analyze_scores(scores, (0, 9), experts=experts).corrected["new_vs_old"]
    assert (found.verdict, found.contradicts_panel) == (verdict, contradicts)


def test_a_second_look_shows_the_interval_that_decides(run, tmp_path):
    manifest = run.manifest()
    manifest.looks = [Look(queries=20)]
    run.save_manifest(manifest)
    rate(run, tmp_path / "a.csv", 6)
    analysis = analyze_run(run)
    found = analysis.corrected[PAIR]
    assert found.sequential_ci[0] < found.ci[0] and "95% CI" not in " ".join(
        headline(analysis)[2:4]
    )
