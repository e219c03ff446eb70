"""The pack and the notes that ship with the product."""

import re

import pytest

from cqs.pack import open_pack
from cqs.pack.check import check_pack
from cqs.pack.database import read_database
from cqs.pack.source import read_source
from cqs.shipped import TOP

PACKS = TOP / "packs"
REQUEST_TRIGGERS = {
    "margin_of_error": "MOE-001",
    "reliability": "MOE-002",
    "period_estimate": "PER-001",
    "5-year": "PER-001",
    "population_threshold": "THR-001",
    "1yr_acs": "PER-002 THR-001",
    "1-year": "PER-002 THR-001",
    "small_area": "SML-001",
    "few_residents": "SML-001 SML-002",
    "disrupted_year": "REL-002",
    "block_group": "SML-001",
    "dollar_values": "DOL-001 DOL-002",
    "inflation": "DOL-002",
    "break_in_series": "BRK-001",
    "2020_1yr": "REL-002",
    "release_schedule": "REL-001",
    "connecticut": "GEO-003",
    "independent_city": "GEO-002",
    "place": "GEO-001",
    "tract": "GEO-004",
    "top_coded": "SUP-002",
    "suppression": "SUP-001",
    "controlled_estimate": "MOE-004",
    "poverty": "POV-001",
    "income": "INC-001",
    "health_insurance": "HLT-001",
    "employment": "EMP-001",
    "race": "RAC-001",
    "housing": "HSG-001",
    "comparison": "CMP-001 CMP-002",
}
PHRASES = {
    "Margins of Error": "MOE-001",
    "ACS five-year estimates": "PER-001",
    "small areas": "SML-001",
    "independent cities in Virginia": "GEO-002",
    "median household income": "INC-001",
    "comparing overlapping periods": "CMP-001 CMP-002 CMP-003",
    "2020 ACS 1-year": "REL-002",
    "population thresholds": "THR-001",
    "topcoding": "SUP-002",
    "non-response": "MOE-005",
    "university": "",
    "sourdough": "",
}


@pytest.fixture(scope="module")
def pack():
    return open_pack(PACKS / "acs.db")


@pytest.fixture(scope="module")
def items():
    return read_database(PACKS / "acs.db").items


@pytest.fixture(scope="module")
def publications(shared):
    """Each text, with the words that the PDF split at a line's end joined again."""
    return {
        path.stem: re.sub(r"-\s*\n(?=[a-z])", "", path.read_text(encoding="utf-8"))
        for path in (shared / "census" / "methodology").glob("*.txt")
    }


def runs_of(length, text):
    words = re.findall(r"[a-z0-9]+", text.lower())
    return {" ".join(words[i : i + length]) for i in range(len(words) - length + 1)}


def squeezed(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def test_the_committed_database_is_up_to_date():
    assert read_database(PACKS / "acs.db") == read_source(PACKS / "acs"), (
        "run `cqs pack build packs/acs` and commit packs/acs.db"
    )


def test_it_has_36_items_and_no_problems():
    contents, problems = check_pack(PACKS / "acs")
    assert (len(contents.items), problems) == (36, [])


def test_each_item_is_short_and_says_how_far_its_sources_back_it(items):
    for item in items:
        assert re.fullmatch(r"ACS-[A-Z]{3}-\d{3}", item.context_id)
        assert 50 <= len(item.text.split()) <= 110, item.context_id
        assert all(s["section"] and s["extraction_method"] == "llm_assisted" for s in item.sources)
        if item.provenance["confidence"] != "grounded":
            assert {"synthesis_note", "limitations"} & set(item.provenance), item.context_id


def test_every_publication_has_a_title_and_a_census_pdf(pack):
    assert len(pack.publications) == 7
    for publication in pack.publications:
        assert publication.title
        assert re.fullmatch(r"https://www2?\.census\.gov/\S+\.pdf", publication.url)


@pytest.mark.parametrize(("topic", "expected"), [*REQUEST_TRIGGERS.items(), *PHRASES.items()])
def test_a_topic_finds_its_items_and_no_others(pack, topic, expected):
    found = [item["context_id"] for item in pack.lookup([topic])["guidance"]]
    assert found == [f"ACS-{name}" for name in expected.split()]


def test_the_guidance_on_every_data_request_is_brief(pack):
    found = pack.lookup(["margin_of_error", "reliability", "period_estimate", "5-year"])
    assert (len(found["guidance"]), len(found["related"])) == (3, 4)


@pytest.mark.parametrize(
    ("topics", "expected"),
    [
        ("dollar_values geography period_estimate margin_of_error", "SRC-001"),
        ("period_estimate population_threshold geography margin_of_error", "REL-001"),
        ("temporal_comparison geography", "REL-001"),
        ("temporal_comparison period_estimate comparison margin_of_error", "REL-002"),
    ],
)
def test_broad_topics_reach_the_items_on_sources_and_releases(pack, topics, expected):
    found = pack.lookup(topics.split())
    assert f"ACS-{expected}" in [i["context_id"] for i in found["guidance"] + found["related"]]


def test_the_short_list_of_topics_finds_every_item(pack):
    assert len(pack.main_topics) <= 36
    assert len(pack.lookup(pack.main_topics)["guidance"]) == 36


def test_every_topic_of_an_earlier_edition_still_finds_its_items(pack):
    for path in (PACKS / "editions").glob("*.db"):
        for item in read_database(path).items:
            for topic in item.triggers:
                found = [entry["context_id"] for entry in pack.lookup([topic])["guidance"]]
                assert item.context_id in found, (path.name, topic)


def test_the_servers_newer_topics_change_nothing_for_a_run_on_the_first_edition():
    first = open_pack(PACKS / "editions/0c1a9ba4a1812365.db")
    assert first.lookup(["few_residents", "disrupted_year"])["guidance"] == []


def test_the_notes_have_short_sections_and_share_no_run_of_8_words_with_the_pack(pack):
    notes = [path.read_text(encoding="utf-8") for path in (PACKS / "notes").glob("*.md")]
    assert sum(note.count("\n## ") for note in notes) == 20
    in_notes = set().union(*(runs_of(8, note) for note in notes))
    for context_id, text in pack.texts.items():
        assert not runs_of(8, text) & in_notes, context_id


def test_every_cited_document_exists_and_has_the_cited_headings(items, publications):
    texts = {document: squeezed(text) for document, text in publications.items()}
    for item in items:
        for source in item.sources:
            assert source["document"] in texts, item.context_id
            for heading in [source["title"], *source["section"].split(" > ")]:
                assert squeezed(heading) in texts[source["document"]], (item.context_id, heading)


def test_no_item_or_note_copies_12_words_from_a_publication(pack, publications):
    published = set().union(*(runs_of(12, text) for text in publications.values()))
    notes = {path.name: path.read_text(encoding="utf-8") for path in PACKS.glob("notes/*.md")}
    for name, text in (pack.texts | notes).items():
        assert not runs_of(12, text) & published, name
