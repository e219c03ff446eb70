"""What the written files say, for each kind of run."""

import html
import re

import pytest
from markdown_it import MarkdownIt

from cqs.analysis import analyze_run, analyze_scores
from cqs.calibration import Rating
from cqs.calibration.ratings import RATINGS
from cqs.files.jsonl import Appender
from cqs.pipeline.analyzing import write_outputs
from cqs.report import headline
from cqs.report.tables import build_tables
from cqs.runs.manifest import Amendment
from tests.support.lab import abridge_reports
from tests.support.score_rows import records_in
from tests.support.synthetic_run import build_run

MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def both_formats(folder):
    markdown = MARKDOWN.render((folder / "report.md").read_text("utf-8"))
    return words((folder / "report.html").read_text("utf-8")), words(markdown)


@pytest.fixture
def report_of(monkeypatch):
    """The text of a run's two reports. The figures are slow, and tested by themselves."""
    abridge_reports(monkeypatch)

    def report_of(run):
        write_outputs(run.path, analyze_run(run), records_in(run), None)
        return both_formats(run.path)

    return report_of


def small_run(folder, **options):
    return build_run(folder, **{"n_queries": 4, "passes": 1} | options)


def amend_manifest(run, **changes):
    run.save_manifest(run.manifest().model_copy(update=changes))


def test_both_formats_carry_the_findings_and_every_table(full):
    tables = build_tables(full.analysis)
    del tables["queries"]  # the answer browser shows it
    for text in both_formats(full.folder):
        for sentence in headline(full.analysis):
            assert sentence in text
        for table in tables.values():
            assert table.title in text
            assert " ".join(" ".join(row) for row in table.shown()) in text
        for reason in full.analysis.undefined.values():
            assert reason in text


def test_methods_provenance_and_limitations_are_ready_to_paste(full):
    manifest = full.run.manifest()
    for text in both_formats(full.folder):
        assert f"The model {manifest.study.subject.model} was given a battery of 39 queries" in text
        assert "Of 2,106 planned judgments, 2,106 were obtained" in text
        assert "frozen before the first answer, on 2026-03-02" in text
        assert manifest.git.commit in text and manifest.hashes.pack in text
        assert (
            "Unless the battery is a random sample" in text
            and "Each answer was generated once" in text
        )
        assert "No person has checked the panel" in text


@pytest.mark.parametrize("report", ["marked_up", "odd_names"])
def test_the_markdown_report_holds_no_one_else_s_markup(report, request):
    tokens = MARKDOWN.parse(request.getfixturevalue(report).read("report.md"))
    inline = [child for token in tokens for child in token.children or ()]
    kinds = {token.type for token in (*tokens, *inline)}
    assert not kinds & {"html_block", "html_inline", "link_open", "code_inline", "em_open", "fence"}
    assert all(t.attrs["src"].startswith("figures/") for t in inline if t.type == "image")


def test_a_scores_file_claims_nothing_about_answers(odd_names):
    for text in both_formats(odd_names.folder):
        assert "Only the scores were seen" in text
        assert "The composite on each query" in text
        assert "Judges saw no condition" not in text and "Provenance" not in text


@pytest.mark.parametrize(
    "rows",
    [
        ["q1,x,b_vs_a,j,1,A,a,2", "q1,x,b_vs_a,j,1,B,b,2"],
        ["q1,normal,b_vs_a,j,1,A,a,0", "q2,normal,b_vs_a,j,1,B,b,1"],
        [
            f"q{q},x,{x}_vs_{y},j,1,{side},{c},{(q + ord(c)) % 3}"
            for q in range(3)
            for y, x in zip("abcdefg", "bcdefgh", strict=True)
            for side, c in zip("AB", (x, y), strict=True)
        ],
    ],
    ids=["one tie", "no pair", "a chain of eight conditions"],
)
def test_the_thinnest_and_widest_scores_files_get_a_report(tmp_path, rows):
    header = "query_id,category,comparison,judge,pass,position,condition,quality"
    (tmp_path / "scores.csv").write_text("\n".join([header, *rows]))
    analysis = analyze_scores(tmp_path / "scores.csv")
    write_outputs(tmp_path, analysis, None, None)
    _, markdown = both_formats(tmp_path)
    assert headline(analysis)[-1] in markdown
    assert not re.search(r"\bnan\b|None\b(?! is)", markdown)


def test_a_local_run_opens_with_its_notices(tmp_path, report_of):
    for text in report_of(build_run(tmp_path, "local", census="sample")):
        made_up, small = text.index("made-up sample table"), text.index("A model this small")
        assert made_up < small < text.index("This run shows the machinery")
        assert "scores each answer alone, so the order cannot matter" in text


def test_a_run_with_no_judgments_has_a_report_and_its_answers(tmp_path):
    run = small_run(
        tmp_path, keep_judgment=lambda _: False, missing_responses=[("NORM-002", "rag")]
    )
    write_outputs(tmp_path, analyze_run(run), records_in(run), None)
    page, markdown = both_formats(tmp_path)
    assert "There is no result yet" in page and "There is no result yet" in markdown
    assert page.count("Not judged yet") == 4 and page.count("No answer yet") == 1
    assert "A scan of the stored records found no guidance" not in page


def test_what_went_wrong_is_on_the_first_screen(tmp_path, report_of):
    def edit(response):
        if response.query_id == "NORM-001":
            response.model, response.reused_from = "a-newer-model", "results/pilot"
        response.token_limit_reached = response.condition == "rag"

    run = small_run(tmp_path, edit_response=edit, failures=2)
    late = Amendment(change="margin: 1 became 2", after_freeze=True, at="2026-03-05T10:00:00")
    amend_manifest(run, reused_from="results/pilot", amendments=[late])
    for text in report_of(run):
        first_screen = text[: text.index("How far to trust it")]
        assert "changed during the run" in first_screen and "a-newer-model" in first_screen
        assert "hit the token limit" in first_screen
        assert "2 failed attempts" in first_screen
        assert "3 answers and 0 judgments were reused from results/pilot" in first_screen
        assert "1 amendment made after" in first_screen
        assert "2026-03-05, after the criteria were frozen: margin: 1 became 2" in text


def test_an_imported_run_claims_no_blinding_or_preregistration(tmp_path, report_of):
    run = small_run(tmp_path)
    amend_manifest(run, imported_from=["judge_scores.jsonl"])
    for text in report_of(run):
        assert "imported from judge_scores.jsonl" in text
        assert "Judges saw no condition" not in text and "were frozen before judging" not in text


def test_experts_ratings_replace_the_statement_that_no_one_checked(tmp_path, report_of):
    run = small_run(tmp_path)
    with Appender(run.file(RATINGS)) as file:
        for j in run.judgments("openai"):
            if j.comparison == "pragmatics_vs_rag":
                for condition, scores in zip(j.order, j.scores.values(), strict=True):
                    rating = Rating(
                        rater="R1", query_id=j.query_id, condition=condition, scores=scores
                    )
                    file.append(rating)
    for text in report_of(run):
        assert "1 expert (R1) rated 8 answers" in text
        assert "Agreement between the experts and the panel" in text
        assert "The differences by the experts' scores alone" in text
        assert "every score here is a model's" not in text


def test_stale_tables_and_figures_go_and_a_user_s_files_stay(tmp_path, report_of):
    stale = ("tables/expert_effects.tex", "figures/forest.png")
    theirs = ("tables/mine.csv", "figures/forest.pdf")
    for name in stale + theirs:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("old")
    report_of(small_run(tmp_path))
    assert [name for name in stale + theirs if (tmp_path / name).exists()] == list(theirs)


def test_answers_that_got_no_guidance_are_counted(tmp_path, report_of):
    def edit(response):
        if response.key[:2] == ("NORM-001", "pragmatics"):
            response.pragmatics_returned, response.tool_calls = [], response.tool_calls[:1]
            response.tool_calls[0].is_error, response.tool_calls[0].model_saw = True, "Error: down"

    run = small_run(tmp_path, edit_response=edit)
    assert analyze_run(run).answers["pragmatics"].guidance_first == 0.75
    for text in report_of(run):
        assert "meant to get guidance and got none: 1 of 4 under pragmatics" in text


def test_one_stray_rating_does_not_make_a_rubric_unreliable(tmp_path, report_of):
    def edit(judgment):
        is_stray = judgment.key[:4] == ("NORM-001", "rag_vs_control", "google", 1)
        judgment.scores["A"]["D6"], judgment.scores["B"]["D6"] = 2 - is_stray, 2
        return True

    run = small_run(tmp_path, n_queries=12, keep_judgment=edit)
    assert analyze_run(run).alpha["D6"] < 0.2
    for text in report_of(run):
        assert "The scores hardly vary on D6 Groundedness" in text
        assert "rubric is unreliable" not in text and "No conclusion can be drawn" not in text
