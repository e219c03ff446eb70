import time

import pytest
from click.testing import CliRunner

from cqs.cli import main
from cqs.conditions.overlap import Overlap, describe, overlap
from cqs.pack import open_pack
from cqs.shipped import TOP
from cqs.study.battery import read_battery

RELEASED_PACK = TOP / "packs/editions/0c1a9ba4a1812365.db"


def against(pack, battery):
    queries = {q.id: f"{q.text}\n{q.expected_behavior}" for q in read_battery(TOP / battery)}
    return overlap(open_pack(pack).texts, queries, {})


def check(*arguments):
    return CliRunner().invoke(main, ["pack", "check", *map(str, arguments)])


@pytest.mark.parametrize(
    ("item", "query", "expected"),
    [
        ("Yields near St. Albans are low.", "St. Albans: how much wheat?", ["St. Albans"]),
        ("Kent is wet.", "Kent is dry?", []),
        ("Kent is wet.", "What are Kent's yields?", ["Kent"]),
        ("Ask in Évreux.", "And Évreux?", ["Évreux"]),
        ("Give yields. Say so.", "Give me wheat. Say which.", []),
        ("Each county, as Kent County, has a FAO code.", "Is Clay County in FAO data?", []),
        (
            "Give yields per harvested acre, always.",
            "give yields, per harvested acre",
            ["Give yields per harvested acre"],
        ),
        ("Give yields per harvested acre.", "Show yields per harvested acre.", []),
        ("Compare 1990 with 1992.", "Offers 1990 against 1992.", ["1990 with 1992"]),
        ("Use 1990-1992 and 1,500.", "From 1990 to 1992, or 1 in 500?", []),
        ("", "", []),
    ],
)
def test_what_counts_as_shared(item, query, expected):
    assert [each.shared for each in overlap({"I": item}, {"Q": query}, {})] == expected


def test_a_dimension_is_told_from_a_query_with_its_id():
    text = {"D1": "Name the crop and the season."}
    assert overlap({"I": text["D1"]}, text, text) == [
        Overlap("I", source, "D1", "words", "Name the crop and the season")
        for source in ("query", "rubric")
    ]


def test_the_released_pack_answers_the_released_battery_by_name():
    found = against(RELEASED_PACK, "battery/editions/1/queries.yaml")
    assert {
        Overlap("ACS-GEO-002", "query", "GEO-001", "name", "St. Louis"),
        Overlap("ACS-GEO-002", "query", "GEO-002", "name", "Richmond"),
        Overlap("ACS-REL-002", "query", "TMP-002", "numbers", "2019 with 2021"),
    } <= set(found)
    assert len({each.item for each in found}) == 9


def test_the_shipped_pack_shares_only_an_agencys_name_with_the_battery():
    found = against(TOP / "packs/acs.db", "battery/queries.yaml")
    assert {each.shared for each in found} == {"Bureau", "Statistics"}


def test_3000_queries_are_quick_and_take_one_line():
    items = open_pack(RELEASED_PACK).texts
    queries = {f"Q{n}": f"What did household {n} earn in Roanoke last year?" for n in range(3000)}
    started = time.process_time()
    lines = describe(overlap(items, queries, {}))
    assert time.process_time() - started < 2
    assert lines == ['ACS-GEO-002 shares "Roanoke" with query Q0, Q1, Q2, Q3, Q4 and 2,995 more']


def test_the_docs_show_what_check_says_of_the_shipped_pack(monkeypatch):
    monkeypatch.chdir(TOP)
    result = check("packs/acs")
    assert result.exit_code == 0
    assert f"$ cqs pack check packs/acs\n{result.output}" in (TOP / "docs/census.md").read_text()


def test_another_pack_is_compared_with_the_study_that_is_named(tmp_path):
    pack = tmp_path / "farm"
    pack.mkdir()
    (pack / "manifest.yaml").write_text("{pack_id: farm, pack_name: Farms, version: 1}")
    (pack / "items.yaml").write_text(
        "- {context_id: FRM-YLD-001, latitude: wide, triggers: [yield],\n"
        "   context_text: In Kent give a proportionate verdict on reliability.,\n"
        "   provenance: {confidence: grounded, sources: [{document: guide}]}}\n"
    )
    (tmp_path / "q.csv").write_text("id,text,category,difficulty\nQ1,Is Kent wet?,normal,normal\n")
    (tmp_path / "wheat.yaml").write_text("{extends: full, battery: q.csv}")
    assert "Overlap" not in check(pack).output
    result = check(pack, "--study", tmp_path / "wheat.yaml")
    assert result.exit_code == 0
    assert result.output.splitlines()[:3] == [
        "Overlap with the queries and rubric of wheat: 1 of 1 items.",
        '  FRM-YLD-001 shares "Kent" with query Q1',
        '  FRM-YLD-001 shares "a proportionate verdict on reliability" with rubric D3',
    ]
    assert check(pack, "--study", "absent").exit_code == 2
