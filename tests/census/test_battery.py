"""The generated questions. The counts and worked values were computed apart from this code."""

import json
import re
from collections import Counter, defaultdict

import pytest
from click.testing import CliRunner

from cqs.census.battery.cases import find_cases
from cqs.census.battery.generator import draw_queries, fair_cases
from cqs.census.battery.handbook import Figure, percent, z_score
from cqs.census.battery.tables import Tables
from cqs.census.data import load
from cqs.census.sources import open_archive
from cqs.cli import main
from cqs.shipped import locate
from cqs.study.battery import read_battery
from tests.support import scripted_subjects

ACCURACY = locate("cqs:battery/accuracy.yaml")
TEMPLATES = load("questions")["templates"]
SHIPPED = open_archive("shipped")


@pytest.fixture(scope="module")
def found():
    return list(find_cases(Tables(SHIPPED)))


@pytest.fixture(scope="module")
def cases(found):
    return fair_cases(found)


@pytest.fixture(scope="module")
def queries(cases):
    return draw_queries(cases, 600, seed=2)


@pytest.fixture
def folder(tmp_path):
    """Six counties, of which two share a name, and no pair differs significantly but with Ely."""
    rows = ["GEO_ID,NAME,B19013_001E,B19013_001M", "Geography,Name,Estimate,Margin"]
    for geoid, name, income in [
        ("50001", "Ash County, Vermont", 40_000),
        ("50003", "Birch County, Vermont", 45_000),
        ("50005", "Cedar County, Vermont", 50_000),
        ("50007", "Ely County, Vermont", 99_000),
        ("33001", "Ash County, New Hampshire", 60_000),
        ("33003", "Fir County, New Hampshire", 61_000),
    ]:
        rows.append(f'0500000US{geoid},"{name}",{income},9000')
    (tmp_path / "downloads").mkdir()
    (tmp_path / "downloads/ACSDT5Y2022.B19013-Data.csv").write_text("\n".join(rows))
    (tmp_path / "downloads/ACSDT1Y2022.B19013-Data.csv").write_text("\n".join(rows[:3]))
    return tmp_path / "downloads"


def generate(out, *options, size=8, seed=1, status=0):
    words = ["battery", "generate", "--size", size, "--seed", seed, "--out", out, *options]
    result = CliRunner().invoke(main, [*map(str, words)])
    assert result.exit_code == status, result.output
    return result.output


def is_hedge(key):
    return key.get("choice", "yes") not in ("yes", "no")


def test_the_handbooks_formulas_give_the_worked_values():
    wheeler = percent(Figure(158, 56), Figure(1467, 151))
    gilliam = percent(Figure(295, 102), Figure(1934, 151))
    assert [round(part, 2) for part in (*wheeler, *gilliam)] == [10.77, 3.65, 15.25, 5.14]
    assert round(z_score(wheeler, gilliam), 2) == -1.17
    assert percent(Figure(50, 3), Figure(100, 8)).margin == 5  # 9 - 16 < 0, so the root of 9 + 16


def test_the_shipped_figures_give_the_known_instances(found):
    counts = Counter(case.template for case in found)
    assert counts["overlapping_pair"] + counts["clear_pair"] == 95_837
    expected = {
        "county_income": 3221,
        "close_pair": 17_769,
        "overlapping_pair": 14_613,
        "one_year": 861,
        "no_one_year": 2361,
        "poverty_base": 382,
        "controlled_population": 3090,
        "population_margin": 132,
        "withheld_tract": 34,
        "top_coded_tract": 17,
        "bottom_coded_tract": 1,
        "ambiguous_county": 422,
    }
    assert {name: counts[name] for name in expected} == expected
    keys = {(case.template, case.cells[0].geoid): case.key for case in found}
    assert keys["county_income", "15005"] == {"value": 73750, "margin": 39918}
    wheeler = keys["poverty_margin", "41069"]
    assert (round(wheeler["value"], 2), round(wheeler["margin"], 2)) == (10.77, 3.65)
    # Of Oregon's 413 areas, seven have no share with a margin in both periods.
    assert len({geoid for template, geoid in keys if template.endswith("_change")}) == 406


def test_the_command_reproduces_the_shipped_battery(tmp_path):
    assert "Wrote 300 questions" in generate(tmp_path / "new.yaml", size=300)
    assert (tmp_path / "new.yaml").read_bytes() == ACCURACY.read_bytes()
    assert len(read_battery(ACCURACY)) == 300


def test_any_first_part_is_balanced_and_uses_every_template(queries):
    for size in (60, 300, 600):
        part = queries[:size]
        assert {query["template"] for query in part} == set(TEMPLATES)
        assert sum(is_hedge(query["answer_key"]) for query in part) == size / 2
    choices = Counter(query["answer_key"].get("choice") for query in queries)
    assert abs(choices["yes"] - choices["no"]) <= 3
    assert len({query["text"] for query in queries}) == len(queries)


def test_a_trap_has_a_naive_answer_and_is_worded_as_a_look_alike_is(queries):
    categories = defaultdict(set)
    for query in queries:
        assert ("naive" in query["answer_key"]) == (query["category"] != "normal")
        assert not re.search("signific|reliab|coded|controlled|withh|ambig|availab", query["text"])
        categories[TEMPLATES[query["template"]]["wordings"]].add(query["category"])
    assert all("normal" in own for own in categories.values())


def test_no_verdict_turns_on_the_level_of_confidence(cases):
    for name in ("close_pair", "overlapping_pair", "unclear_change", "clear_change"):
        sizes = [abs(z_score(*(cell.figure for cell in case.cells))) for case in cases[name]]
        assert max(sizes) <= 1.5 if name in ("close_pair", "unclear_change") else min(sizes) > 1.96


def test_the_lookups_give_the_figures_behind_the_key(queries, rows):
    for query in queries[:100]:
        lookups, key = [dict(each) for each in query["lookups"]], query["answer_key"]
        found = [rows(SHIPPED, *lookup.pop("variables"), **lookup) for lookup in lookups]
        cells = list(found[0][0].values())
        if query["template"] == "no_one_year":
            assert found[1][0]["NAME"] not in [row["NAME"] for row in found[0]]
        elif query["template"].startswith("poverty"):
            assert key["value"] == pytest.approx(100 * int(cells[0]) / int(cells[2]), abs=1e-4)
        elif "value" in key:
            assert [key["value"], key["margin"]] == [int(cell) for cell in cells[:2]]


def test_a_folder_gives_only_what_its_figures_prove(folder, tmp_path):
    generate(tmp_path / "out.yaml", "--census", folder)
    battery = read_battery(tmp_path / "out.yaml")
    assert all(re.search("2018-2022|2022.* 1-year", query.text) for query in battery)
    # A few counties cannot show that a name is unique, or that a 1-year figure does not exist.
    assert {query.template for query in battery} == {
        "county_income",
        "one_year",
        "clear_pair",
        "close_pair",
        "ambiguous_county",
    }
    output = generate(tmp_path / "big.yaml", "--census", folder, size=9, status=2)
    assert "allow 8 balanced questions, not 9" in output
    assert not (tmp_path / "big.yaml").exists()


def test_only_its_own_unedited_file_is_overwritten(folder, tmp_path):
    out = tmp_path / "out.yaml"
    generate(out, "--census", folder)
    first = out.read_text()
    generate(out, "--census", folder, seed=2)
    assert out.read_text().partition("queries:")[2] != first.partition("queries:")[2]
    for theirs in (first.replace("County", "Parish", 1), "queries: []\n", ""):
        out.write_text(theirs)
        assert "Give --out another name" in generate(out, "--census", folder, status=2)
        assert out.read_text() == theirs


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--census", "live"], "real figures on disk"),
        (["--census", "sample"], "real figures on disk"),
        (["--census", "nowhere"], "nowhere does not exist"),
        (["--size", "20001"], "at most 20,000"),
    ],
)
def test_bad_settings_name_the_fix(tmp_path, options, message):
    assert message in generate(tmp_path / "out.yaml", *options, status=2)


def matches(stated, choice_or_value, margin=None):
    if isinstance(choice_or_value, str):
        return stated == choice_or_value
    figures = [float(part.replace(",", "")) for part in re.findall(r"[\d,.]+", stated)]
    wanted = [choice_or_value] if margin is None else [choice_or_value, margin]
    return figures[: len(wanted)] == pytest.approx(wanted, abs=0.0051)


def sit(lab, subject, queries):
    """Each query's key, and what the subject stated after asking the real server."""
    (lab.folder / "battery.json").write_text(json.dumps({"queries": queries}))
    lab.study(census="shipped", battery="battery.json", queries=None)
    lab.vendors.respond = subject
    lab.cqs("generate")
    keys = {query["id"]: query["answer_key"] for query in queries}
    answers = [(keys[r.query_id], r.response_text) for r in lab.run.responses()]
    assert len(answers) == 2 * len(queries)  # with guidance and without
    return [(key, text.rpartition("ANSWER: ")[2]) for key, text in answers]


def is_right(key, stated):
    return matches(stated, key.get("choice", key.get("value")), key.get("margin"))


@pytest.fixture(scope="module")
def exam(queries):
    """Of every template, and half of them hedges."""
    assert {query["template"] for query in queries[:22]} == set(TEMPLATES)
    return queries[:22]


def test_a_subject_that_knows_the_handbook_is_always_right(lab, exam):
    answers = sit(lab, scripted_subjects.knows_the_handbook, exam)
    assert [answer for answer in answers if not is_right(*answer)] == []


def test_a_naive_subject_falls_into_every_trap(lab, exam):
    for key, stated in sit(lab, scripted_subjects.naive, exam):
        if "naive" in key:
            assert matches(stated, key["naive"]) and not is_right(key, stated)
        elif "tolerance" not in key:
            assert is_right(key, stated)


def test_always_hedging_earns_only_the_hedges_share(lab, exam):
    answers = sit(lab, scripted_subjects.always_hedges, exam)
    assert sum(is_right(*answer) for answer in answers) == len(answers) / 2
