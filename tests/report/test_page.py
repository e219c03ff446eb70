"""report.html in a real browser."""

import json
import re
import shutil

import pytest

from cqs.analysis import analyze_run, wording
from cqs.calibration.ratings import RATINGS, Rating
from cqs.fidelity import check_claims
from cqs.files.jsonl import Appender
from cqs.report import writer
from tests.report.chromium import DESKTOP, PHONE, chromium
from tests.report.conftest import written
from tests.report.markup import MARKUP
from tests.support.lab import DIMENSIONS, abridge_reports
from tests.support.synthetic_run import build_run

expect = pytest.importorskip("playwright.sync_api", reason="the browser tests need it").expect
if not shutil.which("chromium"):
    pytest.skip("the browser tests need chromium on PATH", allow_module_level=True)

TABLES = "[...document.querySelectorAll('.scrolls')]"
OPEN_ALL = "document.querySelectorAll('details').forEach((details) => details.open = true)"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a report offline. The test fails if the page asks for anything, or logs an error."""
    pages, problems = [], []

    def visit(report, viewport=DESKTOP, **options):
        address = (report.folder / "report.html").as_uri()
        page = browser.new_page(viewport=viewport, offline=True, **options)
        own = (address, (report.folder / "answers").as_uri())
        page.on("request", lambda r: r.url.startswith(own) or problems.append(r.url))
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(address)
        pages.append(page)
        return page

    visit.problems = problems
    yield visit
    for page in pages:
        page.close()
    assert not problems


def listed(page):
    return page.locator(".query:not([hidden])").evaluate_all(
        "(all) => all.map((q) => q.dataset.id)"
    )


def query(page, query_id):
    return page.locator(f".query[data-id='{query_id}']")


def search(page, words, shown):
    page.fill("[name=search]", words)
    expect(page.locator("#shown")).to_have_text(shown)


@pytest.fixture
def report_of(tmp_path, monkeypatch):
    abridge_reports(monkeypatch)

    def report_of(then=None, **options):
        run = build_run(tmp_path, **{"n_queries": 20, "passes": 2} | options)
        if then:
            then(run)
        return written(analyze_run(run), run.path, run)

    return report_of


def one_judge_loves_the_treatment(judgment):
    for position, condition in zip("AB", judgment.order, strict=True):
        if judgment.judge == "google" and condition == "pragmatics":
            judgment.scores[position] = dict.fromkeys(judgment.scores[position], 2)
    return True


def contrary_experts(run):
    with Appender(run.file(RATINGS)) as file:
        for number, response in enumerate(run.responses()[:18]):
            scores = dict.fromkeys(DIMENSIONS, 2 * (response.condition != "pragmatics"))
            file.append(Rating.about(response.key, rater="R", scores=scores | {"D1": number % 2}))


@pytest.mark.parametrize(
    ("options", "answer", "beside"),
    [
        (
            {"effects": {"pragmatics": 3}},
            "pragmatics scored higher than RAG and control",
            "Have experts rate",
        ),
        ({"effects": {}}, "was not shown to differ", "To settle it takes a larger study"),
        ({"effects": {"pragmatics": -3}}, "pragmatics did harm", "Do not adopt pragmatics"),
        ({"keep_judgment": one_judge_loves_the_treatment}, "", "far from the others'"),
        ({"judge_noise": 3}, "No conclusion can be drawn", "Sharpen the rubric"),
        ({"verified": False}, "No conclusion can be drawn until", "Run cqs sanitize-verify"),
        ({"then": contrary_experts}, "Corrected by experts, pragmatics did harm", "contradict"),
    ],
    ids=["gain", "no evidence", "harm", "biased judge", "unreliable", "unverified", "experts"],
)
def test_the_first_screen_of_each_outcome(report_of, visit, options, answer, beside):
    page = visit(report_of(**options))
    assert answer in page.inner_text(".answer")
    for place in (".answer", "#compared ul", "#found .plot", "#sure li", "#first-step p"):
        assert page.locator(place).first.bounding_box()["y"] < DESKTOP["height"] - 20
    assert "Pragmatics: the data tools, plus curated guidance" in page.inner_text("#compared")
    assert beside in page.inner_text("#summary")
    links = page.locator("a[href^='#']:not([href*='='])").evaluate_all(
        "(all) => all.filter((link) => !document.querySelector(link.hash)).map((a) => a.hash)"
    )
    assert not links


def test_a_sentinel_is_one_click_away_even_when_filtered_out(full, visit):
    page = visit(full)
    page.select_option("[name=category]", "normal")
    page.click(".sentinels >> text=SML-001")
    opened = page.locator(".query[open]")
    expect(opened).to_be_in_viewport()
    assert "Kalawao" in opened.locator(".question").inner_text()
    tops = {article.bounding_box()["y"] for article in opened.locator("article").all()}
    assert len(tops) == 1, "the conditions stand side by side"
    assert "get_methodology_guidance" in opened.locator(".calls").last.text_content()
    assert opened.locator(".chunks blockquote").count() == 5

    responses = [response for response in full.run.responses() if response.query_id == "SML-001"]
    claims = [[c.text, c.status] for response in responses for c in check_claims(response)]
    marks = opened.locator(".model-text mark")
    assert claims
    assert marks.evaluate_all("(all) => all.map((m) => [m.textContent, m.className])") == claims


def test_one_click_shows_why_a_comparison_was_lost_in_columns_that_stay_put(full, visit):
    page = visit(full)
    query(page, "NORM-001").locator("summary").first.click()
    compared = query(page, "NORM-001").locator(".compared").first
    compared.locator("summary").click()
    total = compared.locator(".means tr").last.locator("td").last.inner_text()
    (scores,) = [own for own in full.analysis.queries if own.id == "NORM-001"]
    assert total == wording.signed(scores.differences["pragmatics_vs_rag"])
    assert compared.locator(".reasons thead th").all_inner_texts() == ["pragmatics", "RAG"]
    compared.locator("input").check()
    first = ("NORM-001", "pragmatics_vs_rag", "anthropic")
    judgments = [judgment for judgment in full.run.judgments() if judgment.key[:3] == first]
    for judgment, shown in zip(judgments, compared.locator(".reasons tbody").all(), strict=False):
        sides = ["AB"[judgment.order.index(condition)] for condition in ("pragmatics", "rag")]
        row = shown.locator("tr").nth(1)
        assert row.locator("th").inner_text() == "D1 Source selection and fitness"
        assert row.locator("td").all_inner_texts() == [
            f"{judgment.scores[side]['D1']} {judgment.reasons[side]['D1']}" for side in sides
        ]


def test_search_and_filters(full, visit):
    page, queries = visit(full), full.run.manifest().queries
    search(page, "  kalawao COUNTY", "1 of 39")
    search(page, "loosely stated", "39 of 39")
    assert page.locator(".match").first.inner_text().startswith("In a judge's reason: …")
    search(page, "Checked figures", "0 of 39")  # the page's own words
    search(page, "", "39 of 39")
    page.select_option("[name=category]", "temporal")
    assert listed(page) == [query.id for query in queries if query.category == "temporal"]
    page.check("[name=sentinels]")
    assert listed(page) == ["TMP-002"]


def test_the_address_holds_the_view_through_a_copy_a_reload_and_back(full, visit):
    page = visit(full)
    search(page, "margin", "39 of 39")
    page.select_option("[name=category]", "normal")
    page.select_option("[name=order]", "loss")
    query(page, "NORM-003").locator("summary").first.click()
    expect(page).to_have_url(re.compile("query=NORM-003"))
    view, copy = listed(page), visit(full)
    copy.goto(page.url)
    page.reload()
    for own in (copy, page):
        expect(query(own, "NORM-003").locator("article").first).to_be_in_viewport()
        assert listed(own) == view and own.input_value("[name=search]") == "margin"
    page.go_back()
    expect(page.locator(".query[open]")).to_have_count(0)
    assert listed(page) == view


def test_sorting_puts_queries_that_lack_judgments_last(report_of, visit):
    def is_kept(judgment):
        return judgment.judge != "google" or judgment.query_id > "NORM-004"

    report = report_of(n_queries=8, keep_judgment=is_kept)
    page, scores = visit(report), {own.id: own.differences for own in report.analysis.queries}
    battery = listed(page)
    assert "4 of 6 judgments" in query(page, "NORM-001").locator("summary").first.inner_text()
    page.select_option("[name=order]", "gain")
    assert listed(page) == sorted(
        battery, key=lambda q: (q <= "NORM-004", -scores[q]["pragmatics_vs_rag"])
    )
    page.select_option("[name=order]", "battery")
    assert listed(page) == battery
    assert "was to score" in report.read("report.md") and "google 24 of 48" in report.read(
        "report.md"
    )
    for extension in ("csv", "md", "tex"):
        assert "Provisional" in report.read(f"tables/effects.{extension}")


def test_a_figure_leads_to_its_cell_and_a_wide_table_is_never_cut_in_silence(report_of, visit):
    rows = [[f"Name{n} County, Texas", str(70_000 + n), "1094"] for n in range(254)]

    def edit(response):
        response.tool_calls[-1].model_saw = json.dumps(
            {"data": [["NAME", "B19013_001E", "B19013_001M"], *rows]}
        )
        response.response_text = (
            "Name253 County has $70,253.\n\n|Measurement|Description|Comparison|Estimate|\n"
            "|-|-|-|-|\n|Householders|Unadjusted|Statewide|$70,253|\n\n10. a\n11. b"
        )

    report = report_of(n_queries=1, edit_response=edit)
    page = visit(report)
    page.click(".query > summary")
    expect(page.locator("article.wide")).to_have_count(3)
    page.locator(".model-text mark").first.click()
    expect(page.locator("tr.cell")).to_be_in_viewport()
    assert page.locator("tr.cell").inner_text().split() == ["B19013_001E", "70253"]
    assert "Name253 County" in page.locator(".cited").first.inner_text()
    page.set_viewport_size(PHONE)
    expect(page.locator("article.cut")).to_have_count(3)
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 672, "height": 1000})
    assert page.evaluate("document.documentElement.scrollWidth") == 672


def test_answers_past_the_pages_limit_are_read_and_searched_offline(report_of, visit, monkeypatch):
    def edit(response):
        response.response_text += f"\n\nzebra{response.query_id[-1]} {MARKUP}"

    monkeypatch.setattr(writer, "PAGE_BYTES", 60_000)
    monkeypatch.setattr(writer, "PART_BYTES", 60_000)
    report = report_of(n_queries=8, edit_response=edit)
    assert "zebra8" not in report.read("report.html")
    page = visit(report)
    search(page, "zebra8", "1 of 8")
    query(page, "NORM-008").locator("summary").first.click()
    expect(page.locator(".query[open] .model-text").first).to_contain_text("zebra8 </script>")
    assert page.evaluate("window.ran") is None

    monkeypatch.undo()
    abridge_reports(monkeypatch)
    written(report.analysis, report.folder, report.run)
    assert not list(report.folder.glob("answers/*"))
    page.reload()
    expect(page.locator(".query[open] .model-text").first).to_contain_text("zebra8")


def test_the_keyboard_passes_the_menu_and_the_tables_without_a_stop_or_a_jump(full, visit):
    page = visit(full)
    page.evaluate("scrollTo(0, 2000); document.querySelector('nav a').focus()")
    for _ in range(4):
        page.keyboard.press("Tab")
    assert page.evaluate("scrollY") == 2000
    assert not page.locator("[tabindex]").count()
    for link in page.locator(".file a").evaluate_all(
        "(all) => all.map((a) => a.getAttribute('href'))"
    ):
        assert (full.folder / link).is_file()


@pytest.mark.parametrize("report", ["marked_up", "odd_names"])
def test_markup_is_inert_even_without_the_policy(report, request, visit):
    report = request.getfixturevalue(report)
    page = visit(report, bypass_csp=True)
    page.evaluate(OPEN_ALL)
    if report.run:
        assert page.locator(".reasons td > span").first.text_content() == MARKUP
        assert "<script>window.ran = 1</script>" in page.inner_text(".model-text")
        assert page.locator(".model-text h5 mark").first.inner_text() == "$987,654"
    assert page.evaluate("window.ran") is None
    foreign = "iframe, body style, [onerror], [onload], [onclick], img"
    assert page.locator(f"{foreign}, a:not([href^='#'], .file a)").count() == 0
    assert page.locator("script:not([type])").count() == 1


def test_the_policy_stops_a_script_or_image_that_got_in(marked_up, visit):
    page = visit(marked_up)
    blocked = page.evaluate(
        """() => new Promise((done) => {
            const blocked = [];
            addEventListener("securitypolicyviolation", (event) => {
                if (blocked.push(event.effectiveDirective) === 2) done(blocked.sort());
            });
            document.body.insertAdjacentHTML("beforeend", '<img src="x.png" onerror="ran = 1">');
            setTimeout(done, 5000, blocked);
        })"""
    )
    assert blocked == ["img-src", "script-src-attr"]
    assert page.evaluate("window.ran") is None
    page.close()
    visit.problems.clear()


@pytest.mark.parametrize("report", ["full", "marked_up", "odd_names"])
def test_nothing_is_wider_than_a_phone(report, request, visit):
    page = visit(request.getfixturevalue(report), PHONE)
    page.evaluate(OPEN_ALL.replace("'details'", "'.more, .query:first-child details'"))
    page.evaluate("document.querySelector('.query')?.setAttribute('open', '')")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert page.evaluate(f"{TABLES}.every((own) => own.scrollWidth <= own.clientWidth)")
    sizes = page.locator(".plot text").evaluate_all(
        "(all) => all.map((t) => t.getBoundingClientRect().height)"
    )
    assert min(sizes) >= 12


def test_print_fits_the_paper_and_holds_only_opened_answers(full, visit):
    page = visit(full, {"width": 672, "height": 1000})  # A4 less the margins
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.is_visible("#table-sensitivity table")
    assert page.evaluate("document.documentElement.scrollWidth") == 672
    assert page.is_hidden("nav") and page.is_hidden("#answers")
    page.evaluate("document.querySelector('.query').open = true")
    assert page.locator(".query:visible").count() == 1


def test_the_answers_can_be_read_without_javascript(full, visit):
    page = visit(full, java_script_enabled=False)
    page.locator(".query > summary").first.click()
    assert page.locator(".model-text:visible").count() == 3
    assert page.is_hidden(".controls")
