from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqs.fidelity import Claim
from cqs.report.answer_markup import render_answer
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
        assert {name for name, _ in attributes} <= {"class", "title", "start"}
        if tag not in VOID:
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


def test_markdown_is_rendered():
    html = render_answer("# Title\n\n3. **a**\n\n| h |\n|--:|\n| `c` |")
    assert html == (
        '<h5>Title</h5><ol start="3"><li><strong>a</strong></li></ol><table><thead><tr>'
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
    mark = '<mark class="matched" title="matched: row 1">'
    expected = expected.replace("[", mark).replace("]", "</mark>")
    assert render_answer(text, [claim(text, figure)]) == f"<p>{expected}</p>"


def test_a_claims_basis_cannot_leave_its_attribute():
    html = render_answer("12", [claim("12", "12", "unsupported", '"><b>')])
    assert (
        html == '<p><mark class="unsupported" title="unsupported: &#34;&gt;&lt;b&gt;">12</mark></p>'
    )


PIECES = st.sampled_from([*MARKUP.split(" "), "\n", "\n\n", "**", "`", "|", "|-|\n", "- ", "> "])


@given(st.lists(PIECES, max_size=30).map("".join), st.lists(st.integers(0, 200), max_size=6))
def test_any_text_with_any_claims_gives_harmless_nested_tags(text, starts):
    claims = [Claim(start, start + 9, "", "derived", MARKUP) for start in starts]
    html, checker = render_answer(text, claims), Checker()
    checker.feed(str(html))
    assert not checker.open
    assert not set(html) & set("\ufdd0\ufdd1\ufdd2")
