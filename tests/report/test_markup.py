import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from cqs.fidelity import Claim
from cqs.markup import render_answer
from tests.report.markup import MARKUP

VOID = {"br", "hr"}
ALLOWED = VOID | {
    *("p", "h5", "em", "strong", "s", "code", "pre", "blockquote", "ul", "ol", "li", "span"),
    *("table", "thead", "tbody", "tr", "th", "td", "mark"),
}


def claim(text, figure, status="matched", basis="row 1"):
    start = text.index(figure)
    return Claim(start, start + len(figure), figure, status, basis)


class Checker(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = []

    def handle_starttag(self, tag, attributes):
        assert tag in ALLOWED
        assert {name for name, _ in attributes} <= {"class", "data-claim", "value"}
        if tag not in VOID:
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def test_markdown_is_rendered():
    html = render_answer("# Title\n\n3. **a**\n\n| h |\n|--:|\n| `c` |")
    assert html == (
        '<h5>Title</h5><ol><li value="3"><strong>a</strong></li></ol><table><thead><tr>'
        '<th class="number">h</th></tr></thead><tbody><tr><td class="number"><code>c</code></td>'
        "</tr></tbody></table>"
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<b>x</b>", "&lt;b&gt;x&lt;/b&gt;"),
        ("[table](a.html)", 'table <span class="address">(a.html)</span>'),
        ("![chart](a.png)", '[image: chart] <span class="address">(a.png)</span>'),
        ("[1]: source", "[1]: source"),
    ],
)
def test_html_links_and_images_become_text(text, shown):
    assert render_answer(text) == f"<p>{shown}</p>"


@pytest.mark.parametrize(
    ("text", "figure", "expected"),
    [
        ("5 of 15 & <b>", "15", "5 of [15] &amp; &lt;b&gt;"),
        ("**$1,200**", "$1,200", "<strong>[$1,200]</strong>"),
        ("**$1.2** million", "$1.2** million", "<strong>[$1.2]</strong>[ million]"),
        (r"costs \$40", "$40", "costs [$40]"),
        ("`12.5`", "12.5", "<code>[12.5]</code>"),
        ("😀\r\n\ufdd09\ufdd1 77", "77", "😀<br>\ufffd9\ufffd [77]"),
    ],
)
def test_a_claim_is_marked_where_it_stands(text, figure, expected):
    mark = '<mark class="matched" data-claim="0">'
    expected = expected.replace("[", mark).replace("]", "</mark>")
    assert render_answer(text, [claim(text, figure)]) == f"<p>{expected}</p>"


PIECES = st.sampled_from([*MARKUP.split(" "), "\n", "\n\n", "**", "`", "|", "|-|\n", "- ", "> "])


@given(st.lists(PIECES, max_size=30).map("".join), st.lists(st.integers(0, 200), max_size=6))
def test_any_text_with_any_claims_gives_harmless_nested_tags(text, starts):
    claims = [Claim(start, start + 9, "", "derived", MARKUP) for start in starts]
    html, checker = render_answer(text, claims), Checker()
    checker.feed(str(html))
    assert not checker.open
    assert not set(html) & set("\ufdd0\ufdd1\ufdd2")


def read(html):
    """What a reader sees, with the numbers of lists."""
    return Markup(re.sub(r'<li value="(\d+)">', r"\1. ", str(html))).striptags()


@pytest.mark.parametrize(
    "formula",
    [
        "CV = 1094/72029*100 and MOE = 1.645*SE*2",
        "SE1**2 + SE2**2",
        "(a+b)**2 + (c+d)**2 and p*(1-p)*n",
        "|z| > 1.645",
        "|a − b| / 2",
        "~5 to ~~6~~ &#8805; 7",
        "2 *3 + 4 *5",
    ],
)
@pytest.mark.parametrize("around", ["So **here**: {}.", "| h | i |\n|--|--|\n| {} | **b** |"])
def test_arithmetic_is_no_markdown(formula, around):
    html = render_answer(around.format(formula))
    assert formula in read(html)
    assert "<strong>" in html


def test_a_list_keeps_its_own_numbers_and_a_formula_its_sign():
    assert read(render_answer("1. a\n1. b\n11. c")) == "1. a1. b11. c"
    assert read(render_answer("z\n> 1.645\n+ 2")) == "z> 1.645+ 2"


def test_a_row_with_too_many_cells_is_shown_as_typed():
    text = "| h |\n|--|\n| 1 | 2 |"
    assert render_answer(text) == f"<pre>{text}</pre>"


@given(st.text("12 *_|`~=<>+-.[]()\\\n#&;", max_size=40))
def test_no_digit_is_lost(text):
    assert re.findall(r"\d", read(render_answer(text))) == re.findall(r"\d", text)


def test_products_of_braces_keep_their_signs():
    text = r"\frac{1}{2}*\frac{3}{4}*{5}*{6}"
    assert render_answer(text) == f"<p>{text}</p>"
