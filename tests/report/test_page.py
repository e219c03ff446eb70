"""report.html in a real browser."""

import shutil

import pytest

from cqs.fidelity import check_claims
from tests.report.chromium import DESKTOP, PHONE, chromium
from tests.report.markup import MARKUP

pytest.importorskip("playwright", reason="the browser tests need playwright")
if not shutil.which("chromium"):
    pytest.skip("the browser tests need chromium on PATH", allow_module_level=True)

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
        page.on("request", lambda r: r.url.startswith((address, "data:")) or problems.append(r.url))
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
    return [text.split()[0] for text in page.locator(".query:not([hidden]) .id").all_inner_texts()]


def test_the_first_screen_holds_the_answer_the_effects_and_the_criteria(full, visit):
    page = visit(full)
    for selector in (".answer", ".effects", ".criteria"):
        box = page.locator(selector).bounding_box()
        assert box["y"] + box["height"] <= DESKTOP["height"]
    statuses = [criterion.status for criterion in full.analysis.criteria]
    assert page.locator(".status").all_inner_texts() == statuses
    assert (
        page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 5
    )


def test_a_sentinel_is_one_click_away_even_when_filtered_out(full, visit):
    page = visit(full)
    page.select_option("#category", "normal")
    page.click(".sentinels >> text=SML-001")
    query = page.locator(".query[open]")
    assert "Kalawao" in query.locator(".question").inner_text()
    assert 0 <= query.bounding_box()["y"] < 200
    tops = {article.bounding_box()["y"] for article in query.locator("article").all()}
    assert len(tops) == 1, "the conditions stand side by side"
    assert "get_methodology_guidance" in query.locator(".calls").last.text_content()
    assert query.locator(".chunks blockquote").count() == 5

    responses = [response for response in full.run.responses() if response.query_id == "SML-001"]
    claims = [[c.text, c.status] for response in responses for c in check_claims(response)]
    marks = query.locator(".model-text mark")
    assert claims
    assert marks.evaluate_all("(all) => all.map((m) => [m.textContent, m.className])") == claims


def test_every_judgment_is_shown_under_the_right_condition(full, visit):
    page = visit(full)
    page.click("#query-1 > summary")
    page.click("#query-1 .verdicts > summary")
    page.click("#query-1 .verdict summary")
    assert page.locator("#query-1 .verdict").count() == 54
    key = ("NORM-001", "pragmatics_vs_rag", "anthropic", 1)
    (judgment,) = [judgment for judgment in full.run.judgments() if judgment.key[:4] == key]
    sides = page.locator(".verdict[open] .sides > div").all()
    for side, position, condition in zip(sides, "AB", judgment.order, strict=True):
        assert side.locator("h5").inner_text().lower().startswith(condition)
        assert side.locator("li").all_inner_texts() == [
            f"{name}: {score} {judgment.reasons[position][name]}"
            for name, score in judgment.scores[position].items()
        ]
    preferred = judgment.order["AB".index(judgment.preference)]
    assert f"prefers {preferred}" in page.inner_text(".verdict[open] summary").lower()


def test_search_and_filters(full, visit):
    page, queries = visit(full), full.run.manifest().queries
    page.fill("#search", "  kalawao COUNTY")
    assert listed(page) == ["SML-001"]
    page.fill("#search", "loosely stated")  # only judges say so
    assert len(listed(page)) == 39
    page.fill("#search", "zebra")
    assert page.inner_text("#shown") == "0 of 39"
    page.fill("#search", "")
    page.select_option("#category", "temporal")
    assert listed(page) == [query.id for query in queries if query.category == "temporal"]
    page.check("#sentinels")
    assert listed(page) == ["TMP-002"]


def test_sorting_by_effect_and_by_disagreement(full, visit):
    page, scores = visit(full), {query.id: query for query in full.analysis.queries}
    battery = listed(page)

    def ordered(key):
        return sorted(battery, key=lambda query_id: key(scores[query_id]))

    page.select_option("#order", "gain")
    assert listed(page) == ordered(lambda query: -query.differences["pragmatics_vs_rag"])
    page.select_option("#order", "loss")
    page.select_option("#comparison", "RAG vs control")
    assert listed(page) == ordered(lambda query: query.differences["rag_vs_control"])
    page.select_option("#order", "disagreement")
    assert listed(page) == ordered(lambda query: -query.disagreement)
    page.select_option("#order", "battery")
    assert listed(page) == battery


@pytest.mark.parametrize("report", ["marked_up", "odd_names"])
def test_markup_is_inert_even_without_the_policy(report, request, visit):
    report = request.getfixturevalue(report)
    page = visit(report, bypass_csp=True)
    page.evaluate(OPEN_ALL)
    if report.run:
        page.wait_for_selector(".verdict")
        page.evaluate(OPEN_ALL)
        assert page.locator(".verdict > p").first.text_content() == MARKUP
        assert "<script>window.ran = 1</script>" in page.inner_text(".model-text")
        assert page.locator(".model-text h5 mark").first.inner_text() == "$987,654"
    assert page.evaluate("window.ran") is None
    foreign = "iframe, body style, [onerror], [onload], [onclick], img:not(.picture > img)"
    assert page.locator(f"{foreign}, a:not([href^='#'])").count() == 0
    assert page.locator("script:not([type])").count() == bool(report.run)


def test_the_policy_stops_a_script_or_image_that_got_in(marked_up, visit):
    page = visit(marked_up)
    blocked = page.evaluate(
        """() => new Promise((done) => {
            const blocked = [];
            addEventListener("securitypolicyviolation", (event) => {
                if (blocked.push(event.effectiveDirective) === 2) done(blocked.sort());
            });
            const script = Object.assign(document.createElement("script"), { text: "ran = 1" });
            document.body.append(script, Object.assign(new Image(), { src: "figures/forest.png" }));
            setTimeout(done, 5000, blocked);
        })"""
    )
    assert blocked == ["img-src", "script-src-elem"]
    assert page.evaluate("window.ran") is None
    page.close()
    visit.problems.clear()


@pytest.mark.parametrize("report", ["full", "marked_up", "odd_names"])
def test_nothing_is_wider_than_a_phone(report, request, visit):
    page = visit(request.getfixturevalue(report), PHONE)
    page.evaluate(OPEN_ALL.replace("'details'", "'#query-1, #query-1 details'"))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_print_fits_the_paper_and_holds_only_opened_answers(full, visit):
    page = visit(full, {"width": 672, "height": 1000})  # A4 less the margins
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") == 672
    assert page.is_hidden("nav") and page.is_hidden("#answers")
    page.evaluate("document.querySelector('#query-2').open = true")
    assert page.locator(".query:visible").count() == 1


def test_the_answers_can_be_read_without_javascript(full, visit):
    page = visit(full, java_script_enabled=False)
    page.click("#query-1 > summary")
    assert page.locator(".model-text:visible").count() == 3
    assert page.is_hidden(".controls")
