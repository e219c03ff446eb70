import json
import os
import re
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from cqs.cli import main
from cqs.pack import Publication, open_pack
from cqs.shipped import TOP

MANIFEST = """\
pack_id: farm
pack_name: Farm surveys
version: 1.10
publications:
  guide: {title: A Guide, url: "https://example.org/guide.pdf"}
"""
ITEMS = """\
- context_id: FRM-YLD-001
  latitude: narrow
  triggers: [yield, 2020]
  context_text: Give yields per harvested acre.
  thread_edges:
    - {target: FRM-YLD-002, edge_type: relates_to}
  provenance:
    confidence: grounded
    sources: [{document: guide, section: Yields, page: 7, extraction_method: manual}]
- context_id: FRM-YLD-002
  latitude: wide
  context_text: Planted acres include failed crops.
  provenance: {confidence: interpreted, sources: [{document: guide}], limitations: Partly.}
"""


def cqs_pack(*arguments):
    return CliRunner().invoke(
        main.commands["pack"], [str(a) for a in arguments], catch_exceptions=False
    )


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "farm"
    folder.mkdir()
    (folder / "manifest.yaml").write_text(MANIFEST)
    (folder / "items.yaml").write_text(ITEMS)
    return folder


@pytest.fixture
def database(source):
    assert cqs_pack("build", source).exit_code == 0
    return source.with_suffix(".db")


def test_build_fills_every_table_of_the_original_schema(database, original_db):
    with (
        closing(sqlite3.connect(database)) as ours,
        closing(sqlite3.connect(original_db("other", {}))) as original,
    ):
        rows = {}
        for table in ("context", "threads", "packs", "pack_contents", "provenance_catalog"):
            query = f"SELECT * FROM {table}"
            assert ours.execute(query).description == original.execute(query).description
            rows[table] = ours.execute(query).fetchall()
    assert rows["packs"] == [("farm", "Farm surveys", None, "1.10", "")]
    assert rows["threads"] == [("FRM-YLD-001", "FRM-YLD-002", "relates_to")]
    assert rows["pack_contents"] == [("farm", "FRM-YLD-001"), ("farm", "FRM-YLD-002")]
    assert rows["provenance_catalog"] == [
        ("FRM-YLD-001", 0, "guide", "Yields", "7", "manual", "grounded", None, None),
        ("FRM-YLD-002", 0, "guide", None, None, None, "interpreted", None, "Partly."),
    ]
    pack = open_pack(database)
    assert pack.topics == ["2020", "yield"]
    assert pack.publications == [Publication("guide", "A Guide", "https://example.org/guide.pdf")]


def test_the_same_source_gives_the_same_bytes_and_hash(source, database, tmp_path):
    result = cqs_pack("build", source, "--out", tmp_path / "new" / "copy.db")
    assert (tmp_path / "new" / "copy.db").read_bytes() == database.read_bytes()
    assert f"2 items, 1 edge, content hash {open_pack(database).content_hash}" in result.output


def test_build_touches_the_file_only_when_its_content_changes(source, database):
    with closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA page_size = 1024; VACUUM")  # as another SQLite might store it
    os.utime(database, (1, 1))
    assert "up to date" in cqs_pack("build", source).output
    assert database.stat().st_mtime == 1
    (source / "items.yaml").write_text(ITEMS.replace("harvested", "cut"))
    assert "Wrote" in cqs_pack("build", source).output
    assert open_pack(database).texts["FRM-YLD-001"] == "Give yields per cut acre."


def test_build_replaces_a_damaged_file_and_works_inside_the_source(source, database, monkeypatch):
    whole = database.read_bytes()
    database.write_bytes(whole[:5000])
    monkeypatch.chdir(source)
    assert cqs_pack("build", ".").exit_code == 0
    assert database.read_bytes() == whole


def test_build_will_not_write_over_its_source(source):
    assert cqs_pack("build", source, "--out", source / "items.yaml").exit_code == 2
    assert (source / "items.yaml").read_text() == ITEMS


def test_source_as_people_type_it_builds_the_same_pack(source, database):
    typed = (
        ITEMS.replace("[yield, 2020]", "yield, 2020")
        .replace("context_id: FRM-YLD-002", "Context ID: frm-yld-002")
        .replace("narrow", "Narrow")
    )
    (source / "items.yaml").write_text(typed, encoding="utf-8-sig", newline="\r\n")
    (source / "._items.yaml").write_bytes(b"\0\5\26\7")
    assert "up to date" in cqs_pack("build", source).output


def test_the_original_staging_form_is_checked_and_built_with_its_parent(tmp_path):
    for pack_id, parent, name, triggers, targets in [
        ("census", None, "CEN-GEO-001", ["areas"], []),
        ("acs", "census", "ACS-GQ-001", ["dorms"], ["CEN-GEO-001"]),
    ]:
        source = {"document": "ACS-GEN-001", "section": None, "page": 3}
        item = {
            "context_id": name,
            "domain": pack_id,
            "category": None,
            "latitude": "none",
            "context_text": "Margins — ±5.",
            "triggers": triggers,
            "thread_edges": [{"target": target, "edge_type": "inherits"} for target in targets],
            "provenance": {"sources": [source], "confidence": "grounded", "limitations": None},
        }
        manifest = {"pack_id": pack_id, "pack_name": "P", "parent_pack": parent, "version": "1.0"}
        (tmp_path / pack_id).mkdir()
        (tmp_path / pack_id / "manifest.json").write_text(json.dumps(manifest))
        (tmp_path / pack_id / "items.json").write_text(json.dumps([item], indent="\t"))
    assert cqs_pack("check", tmp_path / "acs").exit_code == 0
    assert "Build or copy the parent" in cqs_pack("build", tmp_path / "acs").output
    assert [cqs_pack("build", tmp_path / name).exit_code for name in ("census", "acs")] == [0, 0]
    assert open_pack(tmp_path / "acs.db").lookup(["dorm"])["related"] == [
        {"context_id": "CEN-GEO-001", "text": "Margins — ±5.", "edge_type": "inherits", "depth": 1}
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("id: FRM-YLD-002", "id: FRM-YLD-001", r"line 10: duplicate id: .*items.yaml, line 1\."),
        ("target: FRM-YLD-002", "target: FRM-YLD-020", "line 6: dangling edge .*'FRM-YLD-002'"),
        ("sources: [{document: guide}], ", "", "line 10: missing provenance: FRM-YLD-002"),
        ("  provenance: {", "  # {", "line 10: missing provenance: FRM-YLD-002"),
        ("    - {target", "    # {target", "line 10: unreachable item: .*FRM-YLD-002"),
        ("[yield, 2020]", "[]", "line 1: unreachable item: .*FRM-YLD-001"),
    ],
)
def test_check_and_build_name_each_problem_with_its_line(source, database, old, new, message):
    assert cqs_pack("check", source).output.endswith("2 items, 1 edge, no problems.\n")
    before = database.read_bytes()
    (source / "items.yaml").write_text(ITEMS.replace(old, new))
    for action in ("check", "build"):
        result = cqs_pack(action, source)
        assert result.exit_code == 1
        assert re.search(f"items.yaml, {message}", result.output)
    assert database.read_bytes() == before


def test_check_names_the_rows_of_a_database(original_db):
    original_db("census", {"C": ["x"]})
    items = {"A": ["x"], "B": None, "C": ["y"]}
    no_provenance = "UPDATE context SET provenance = NULL WHERE id = 1"
    result = cqs_pack("check", original_db("acs", items, ["AZ"], "census", no_provenance))
    assert result.exit_code == 1
    assert re.findall(r"acs\.db, (\w+ row \d: \w+ \w+)", result.output) == [
        "context row 3: duplicate id",
        "threads row 1: dangling edge",
        "context row 1: missing provenance",
        "context row 2: unreachable item",
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("items.yaml", ITEMS.replace("triggers", "trigers"), "line 3: .*mean 'triggers'"),
        ("items.yaml", ITEMS.replace("wide", "broad"), "line 11: latitude: .*'wide'"),
        ("items.yaml", ITEMS.replace("FRM-YLD-001", "yield1"), "line 1: .*like ABC-DEF-001"),
        ("items.yaml", ITEMS.replace("guide,", "giude,"), "line 9: .*mean 'guide'"),
        ("items.yaml", "context_id: FRM-YLD-001", "should be a list of items"),
        ("items.yaml", "[]", "has no items"),
        ("manifest.yaml", MANIFEST.replace("https://", ""), "line 5: .*https://"),
        ("manifest.yaml", "pack_id: farm", "version: is missing"),
        ("manifest.json", "{}", "has 2 manifests"),
    ],
)
def test_malformed_source_is_refused_with_the_place_and_the_fix(source, name, text, message):
    (source / name).write_text(text)
    result = cqs_pack("build", source)
    assert result.exit_code == 2
    assert re.search(message, result.output)


def test_a_path_that_is_no_source_folder_is_refused(source):
    assert "is not a folder" in cqs_pack("check", source / "items.yaml").output
    assert "does not exist" in cqs_pack("build", source / "absent").output


def test_the_example_in_the_docs_builds(source):
    page = (TOP / "docs" / "census.md").read_text(encoding="utf-8")
    manifest, items = re.findall(r"```yaml\n(.*?)```", page, flags=re.DOTALL)
    (source / "manifest.yaml").write_text(manifest)
    (source / "items.yaml").write_text(items)
    assert cqs_pack("build", source).exit_code == 0
