import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqs.conditions.rag.chunks import MAX_CHARS, read_chunks, split_evenly
from cqs.errors import InputError
from tests.support.pdf import pdf_bytes

MARKDOWN = """\
---
author: nobody
---
Before any heading.

# Survey

## Margins

They are at 90%.

```
# a comment, not a heading
```

### Doña Ana

A “small” county.

Periods
-------

Five years.
"""

PRINTED_PAGES = [
    """\
Survey Handbook
1. SAMPLING AND ITS
CONSEQUENCES
Every figure comes from a sample of addresses, and so it is uncer-
tain. The interval is drawn at a well-known level, and that well-
known level is ninety percent.
The Census Bureau
publishes it beside the figure.
Page 1""",
    """\
Survey Handbook
Small Areas
A village has few addresses in the sample, so that its figures
Page 2""",
    """\
Survey Handbook
pool five years of interviews.
Why do boundaries change?
Cities annex land from time to time.
Page 3""",
]
PRINTED_SECTIONS = [
    (
        ["1. SAMPLING AND ITS CONSEQUENCES"],
        "Every figure comes from a sample of addresses, and so it is uncertain. The interval is "
        "drawn at a well-known level, and that well-known level is ninety percent. The Census "
        "Bureau publishes it beside the figure.",
    ),
    (
        ["Small Areas"],
        "A village has few addresses in the sample, so that its figures pool five years of "
        "interviews.",
    ),
    (["Why do boundaries change?"], "Cities annex land from time to time."),
]


def sections(folder):
    return [(chunk.section_path, chunk.text) for chunk in read_chunks(folder)]


@pytest.mark.parametrize(
    "saved",
    [
        MARKDOWN,
        "\ufeff" + MARKDOWN.replace("\n", " \r\n"),
        unicodedata.normalize("NFD", MARKDOWN),
        MARKDOWN.replace(" ", "\xa0"),
    ],
    ids=["clean", "windows", "split accents", "pasted from the web"],
)
def test_markdown_follows_its_headings(corpus, saved):
    assert sections(corpus({"Notes.MD": saved})) == [
        ([], "Before any heading."),
        (["Survey", "Margins"], "They are at 90%.\n\n```\n# a comment, not a heading\n```"),
        (["Survey", "Margins", "Doña Ana"], "A “small” county."),
        (["Survey", "Periods"], "Five years."),
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"handbook.PDF": pdf_bytes(*PRINTED_PAGES)},
        {"handbook.txt": "\f".join(PRINTED_PAGES)},
        {"handbook.TXT": "\ufeff" + "\f".join(PRINTED_PAGES).replace("\n", "\r\n")},
    ],
    ids=["pdf", "text", "windows text"],
)
def test_printed_pages_follow_their_headings_and_lose_their_marks(corpus, files):
    assert sections(corpus(files)) == PRINTED_SECTIONS


def test_typed_text_follows_its_headings(corpus):
    text = (
        "Contents ........ 1\n\nmargins\n=======\nThey are wide.\n\nThe ﬁrst is widest.\n\n"
        "Choosing the right period\n\nTake five years if:\n- the area is small\n- the group is rare"
    )
    assert sections(corpus({"notes.txt": text})) == [
        (["margins"], "They are wide.\n\nThe first is widest."),
        (
            ["Choosing the right period"],
            "Take five years if:\n- the area is small\n- the group is rare",
        ),
    ]


def test_cells_of_a_table_are_not_headings(corpus):
    text = "Incomes\n\nThese are the medians.\n\nKent County\n\n61,000\n\nSussex County\n\n64,000"
    assert [path for path, _ in sections(corpus({"a.txt": text}))] == [["Incomes"]]


def test_numbered_parts_are_headings_and_first_lines_and_table_heads_are_not(corpus):
    text = (
        "2. WORKED CASES\n\nCase Study #1: Dover\nSkill Level: Low.\n\n"
        "The Delaware State Data Center And Its Economic\nResearch Service keep the figures.\n\n"
        "Table 2.1. Renters\n\nCharacteristic\n\nRenters who live in Dover"
    )
    paths = [path for path, _ in sections(corpus({"a.txt": text}))]
    assert paths == [["2. WORKED CASES", "Case Study #1: Dover"]]


def test_a_label_that_recurs_leaves_the_heading_to_its_topic(corpus):
    topics = ["Age", "Sex", "Race", "Rent", "Rooms", "Income", "Tenure", "Vehicles"]
    text = "".join(f"{topic}\nWith 2010 Census\n\nUse it with some care.\n\n" for topic in topics)
    assert sections(corpus({"a.txt": text})) == [
        ([topic], "With 2010 Census Use it with some care.") for topic in topics
    ]


def test_a_run_of_headings_is_bounded(corpus):
    chunks = read_chunks(corpus({"a.txt": "Title\n=====\n" * 100 + "It ends with some prose."}))
    assert max(len(" ".join(chunk.section_path).split()) for chunk in chunks) == 4


def test_a_long_section_is_cut_between_sentences_and_keeps_its_heading(corpus):
    text = " ".join(f"Sentence number {n} says little." for n in range(220))
    chunks = read_chunks(corpus({"sub/a.md": f"# Long\n\n{text}"}))
    assert [chunk.chunk_id for chunk in chunks] == ["sub/a.md#1", "sub/a.md#2", "sub/a.md#3"]
    assert " ".join(chunk.text for chunk in chunks) == text
    for chunk in chunks:
        assert chunk.section_path == ["Long"]
        assert chunk.text.endswith(".")
        assert MAX_CHARS / 2 < len(chunk.text) <= MAX_CHARS


@given(
    st.lists(st.tuples(st.sampled_from(["x", "Ab. ", "a b", "\n", "\n\n"]), st.integers(1, 900)))
)
def test_splitting_is_bounded_and_loses_nothing(runs):
    text = "".join(piece * count for piece, count in runs).strip()
    parts = list(split_evenly(text))
    assert all(len(part) <= MAX_CHARS for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>Not found</html>", "cannot be read as a PDF"),
        (pdf_bytes("Some text")[:200], "cannot be read as a PDF"),
        (pdf_bytes("Some text", password="secret"), "password"),
        (pdf_bytes(""), "OCR"),
    ],
    ids=["web page", "cut short", "locked", "scan"],
)
def test_a_faulty_pdf_is_named(corpus, content, cause):
    with pytest.raises(InputError, match=rf"bad\.pdf.*{cause}"):
        read_chunks(corpus({"good.md": "Text.", "bad.pdf": content}))


def test_a_corpus_without_text_is_refused(corpus):
    with pytest.raises(InputError, match="hold no text"):
        read_chunks(corpus({"a.md": "\n", "b.txt": ""}))


def test_real_publications(shared):
    chunks = read_chunks(shared / "census" / "methodology")
    assert len({chunk.source for chunk in chunks}) == 28
    assert len({chunk.chunk_id for chunk in chunks}) == len(chunks)
    assert max(len(chunk.text) for chunk in chunks) <= MAX_CHARS
    # Extraction put three page numbers in the middle of a page.
    assert sum("P a g e |" in chunk.text for chunk in chunks) <= 3
    headings = {(c.source, heading) for c in chunks for heading in c.section_path}
    assert headings >= {
        ("acs-general-handbook-2020.txt", "Population Controls"),
        ("acs-subject-definitions-2023.txt", "Gross Rent"),
        ("acs-accuracy-1year-2023.txt", "WEIGHTING METHODOLOGY"),
        ("comparing-acs-data-2023.txt", "Nativity"),
    }
