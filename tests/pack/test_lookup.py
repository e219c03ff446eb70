import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqs.errors import InputError
from cqs.pack import Publication, open_pack
from cqs.pack.topics import TopicIndex


def ids(entries):
    return [entry["context_id"] for entry in entries]


def test_a_pack_in_the_original_schema_opens_unchanged_and_answers_in_its_shapes(original_db):
    path = original_db("acs", {"A": ["rent", "moe"], "B": None}, [("A", "B")])
    before = path.read_bytes()
    pack = open_pack(path)
    found = pack.lookup(["moe"])
    assert json.loads(found["guidance"][0].pop("provenance"))["sources"][0]["page"] == 4
    assert found == {
        "guidance": [
            {"context_id": "A", "text": "Text of A.", "latitude": "narrow", "tags": ["rent", "moe"]}
        ],
        "related": [
            {"context_id": "B", "text": "Text of B.", "edge_type": "relates_to", "depth": 1}
        ],
        "sources": [{"document": "DOC-1", "section": None}],
    }
    assert pack.texts == {"A": "Text of A.", "B": "Text of B."}
    assert pack.topics == ["moe", "rent"]
    assert pack.publications == [Publication("DOC-1", None, None)]
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_items_come_once_in_the_order_of_the_topics(original_db):
    pack = open_pack(original_db("acs", {"A": ["x"], "B": ["y", "x"]}))
    found = pack.lookup(["y", "x", "y"])
    assert ids(found["guidance"]) == ["B", "A"]
    assert len(found["sources"]) == 1
    assert pack.lookup(["", "?", "z"]) == {"guidance": [], "related": [], "sources": []}


def test_edges_are_followed_three_deep_past_cycles_and_dangling_ends(original_db):
    items = {"A": ["x"], **dict.fromkeys("BCDE")}
    pack = open_pack(original_db("acs", items, ["AZ", "AB", "BA", "BC", "CB", "CD", "DE"]))
    related = pack.lookup(["x"])["related"]
    assert [(r["context_id"], r["depth"]) for r in related] == [("B", 1), ("C", 2), ("D", 3)]


def test_related_holds_the_four_nearest_and_repeats_nothing(original_db):
    items = {"A": ["x"], "B": ["x"], **dict.fromkeys("CDEFG")}
    pack = open_pack(original_db("acs", items, ["AB", "AC", "CD", "DE", "BC", "BF", "BG"]))
    assert ids(pack.lookup(["x"])["related"]) == ["C", "F", "G", "D"]


@pytest.mark.parametrize(
    ("domain", "expected"),
    [(None, "ACG"), ("ACS", "A"), ("census", "C"), ("demographics", "ACG")],
)
def test_ancestors_are_loaded_and_a_domain_narrows_to_one_pack(original_db, domain, expected):
    original_db("general", {"G": ["x"]})
    original_db("census", {"C": ["x"]}, parent="general")
    pack = open_pack(original_db("acs", {"A": ["x"]}, parent="census"))
    assert ids(pack.lookup(["x"], domain)["guidance"]) == list(expected)


@pytest.mark.parametrize(
    ("change", "same"),
    [
        ("UPDATE packs SET compiled_date = '2030'", True),
        ("PRAGMA page_size = 1024; VACUUM", True),
        ("UPDATE context SET provenance = json(provenance), id = 9", True),
        ("UPDATE context SET context_text = 'Other.'", False),
        ("UPDATE context SET triggers = '[]'", False),
        ("UPDATE context SET provenance = NULL", False),
        ("INSERT INTO threads VALUES ('C', 'A', 'inherits')", False),
    ],
)
def test_the_hash_follows_content_and_not_storage_even_in_a_parent(original_db, change, same):
    child = original_db("acs", {"A": ["x"]}, parent="census")
    original_db("census", {"C": ["x"]})
    before = open_pack(child).content_hash
    original_db("census", {"C": ["x"]}, then=change)
    assert (open_pack(child).content_hash == before) is same


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ("DROP TABLE threads", "not a guidance pack .no such table: threads"),
        ("DELETE FROM packs", "gives no pack_id"),
        ("UPDATE packs SET parent_pack = 'census'", "no census.db in"),
        ("UPDATE packs SET parent_pack = 'acs'", "its own ancestor"),
        ("UPDATE context SET context_text = NULL", "row 1: the id, domain, latitude and text"),
        ("UPDATE context SET triggers = 'x, y'", "row 1: triggers or provenance is not JSON"),
        ("UPDATE context SET triggers = '[1]'", "row 1: triggers must be a list"),
        ("""UPDATE context SET provenance = '{"sources": [{}]}'""", "must name a document"),
    ],
)
def test_a_damaged_pack_is_refused_with_the_cause(original_db, damage, message):
    with pytest.raises(InputError, match=message):
        open_pack(original_db("acs", {"A": ["x"]}, then=damage))


def test_a_missing_or_foreign_file_is_refused(tmp_path):
    path = tmp_path / "pack.db"
    with pytest.raises(InputError, match="does not exist"):
        open_pack(path)
    path.write_text("- context_id: ACS-MOE-001\n" * 20)
    with pytest.raises(InputError, match="not a guidance pack"):
        open_pack(path)


def test_a_path_with_url_characters_opens(original_db, tmp_path):
    path = original_db("acs", {"A": ["x"]}).rename(tmp_path / "50% #1 é?.db")
    assert open_pack(path).topics == ["x"]


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        (" Small-Areas ", ["small_area"]),
        ("smallarea", ["small_area"]),
        ("area", ["area"]),
        ("ｒｅｎｔ", ["rent"]),
        ("5yr", ["5-year"]),
        ("15-year", []),
        ("rent in a small area", ["rent", "small_area"]),
        ("current parents", []),
    ],
)
def test_a_topic_matches_whole_words_and_the_longest_trigger(topic, expected):
    assert TopicIndex(["small_area", "area", "5-year", "rent"]).triggers_in(topic) == expected


TRIGGERS = st.text("abdegilnorsyAES015_ -", max_size=20).map(lambda rest: f"a{rest}")


@given(st.lists(TRIGGERS | st.sampled_from(["5-year", "one yr", "2020"]), min_size=1, max_size=8))
def test_every_trigger_finds_itself(triggers):
    index = TopicIndex(triggers)
    assert all(trigger in index.triggers_in(trigger) for trigger in triggers)


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, cqs.pack; print({'pydantic', 'yaml', 'snowballstemmer'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
