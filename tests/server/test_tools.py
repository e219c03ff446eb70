import json
import re

import pytest

from cqs.census.live import LiveApi
from cqs.census.sample import Sample
from cqs.census.server.schemas import GUIDANCE_TOOL, INSTRUCTIONS, list_tools
from cqs.census.server.tools import MADE_UP, Tools
from cqs.census.sources import open_source
from cqs.pack import open_pack
from cqs.shipped import locate
from tests.support.census_api import KEY, CensusApi

INCOME = ["B19013_001E", "B19013_001M"]
FIVE_YEAR = {"margin_of_error", "reliability", "period_estimate", "5-year"}
THRESHOLD = {"population_threshold", "1yr_acs", "1-year"}
DOLLARS = {"income", "dollar_values", "inflation"}
TRACT = {"tract", "small_area", "block_group"}
TINY = {"few_residents"}
ADVICE = re.compile(
    r"65,?000|threshold|planning region|experimental|pandemic|covid|reliab|instead|caution|overlap"
    r"|confidence|methodolog|guidance|pragmatic|ACS-[A-Z]+-\d",
    re.IGNORECASE,
)
CALLS = [
    ({"state": "IL", "county": 31}, FIVE_YEAR | DOLLARS),
    ({"state": "HI", "county": 5}, FIVE_YEAR | DOLLARS | TINY | {"small_area"}),
    ({"state": "MO", "county": 510}, FIVE_YEAR | DOLLARS | {"independent_city"}),
    ({"state": "MO", "county": 95}, FIVE_YEAR | DOLLARS),
    ({"state": "VA", "place": 67000}, FIVE_YEAR | DOLLARS | {"place", "independent_city"}),
    ({"state": "*"}, FIVE_YEAR | DOLLARS | {"comparison"}),
    ({"county": 48301, "tract": "*"}, FIVE_YEAR | DOLLARS | TRACT | TINY | {"suppression"}),
    ({"tract": "17031800300"}, FIVE_YEAR | DOLLARS | TRACT | {"top_coded"}),
    (
        {"county": 30031, "product": "acs1"},
        {"margin_of_error", "reliability"} | THRESHOLD | DOLLARS,
    ),
    ({"variables": ["B01003_001M"]}, FIVE_YEAR | {"controlled_estimate"}),
    ({"variables": ["B25003_002E"]}, FIVE_YEAR | {"housing"}),
    ({"variables": ["B25064_001E"]}, FIVE_YEAR | {"housing", "dollar_values", "inflation"}),
    ({"variables": ["B17001_002E"]}, FIVE_YEAR | {"poverty"}),
    ({"variables": ["S2701_C05_001E"]}, FIVE_YEAR | {"health_insurance"}),
    ({"variables": ["B23025_005E", "B02001_008E"]}, FIVE_YEAR | {"employment", "race"}),
    ({"county": 15005, "product": "acs1"}, THRESHOLD),
    ({"state": "IL", "tract": "*", "product": "acs1"}, THRESHOLD | TRACT),
    ({"state": "GA", "year": 2020, "product": "acs1"}, {"2020_1yr"}),
    ({"state": "GA", "year": 2020}, FIVE_YEAR | DOLLARS | {"disrupted_year"}),
    ({"year": 2025}, {"release_schedule"}),
    ({"state": "CT", "county": 1}, {"connecticut"}),
    ({"state": "CT", "county": "Fairfield"}, {"connecticut"}),
    ({"state": "MO", "county": "St. Louis"}, set()),
    ({"variables": ["B00000_001E"]}, set()),
    ({"product": "acs3"}, set()),
]


class EchoPack:
    def lookup(self, topics):
        return set(topics)


@pytest.fixture(scope="module")
def pack():
    return open_pack(locate("cqs:packs/acs.db"))


@pytest.fixture(scope="module")
def tools(pack):
    return Tools(Sample(), pack)


@pytest.fixture(scope="module")
def live():
    with CensusApi() as api:
        api.add_reply("2010/acs/acs5", [["B01003_001E", "NAME", "us"], ["5", "United States", "1"]])
        yield LiveApi(KEY, api.url)


def get_data(tools, **arguments):
    return json.loads(json.dumps(tools.call("get_census_data", {"variables": INCOME, **arguments})))


@pytest.mark.parametrize(("arguments", "topics"), CALLS)
def test_only_the_topics_that_bear_on_a_request_are_bundled(live, arguments, topics):
    for source in (Sample(), live):
        reply = Tools(source, EchoPack()).call("get_census_data", {"variables": INCOME} | arguments)
        assert reply["pragmatics"] == topics


def test_the_first_five_year_releases_are_a_break_in_series(live):
    reply = Tools(live, EchoPack()).call("get_acs_data", {"variables": "B01003_001E", "year": 2010})
    assert "break_in_series" in reply["pragmatics"]


def test_the_shipped_pack_has_every_topic_that_a_request_can_raise(pack):
    assert {"break_in_series"}.union(*(topics for _, topics in CALLS)) <= set(pack.topics)


@pytest.mark.parametrize("arguments", [arguments for arguments, _ in CALLS])
def test_there_is_no_advice_outside_the_pragmatics_key(tools, pack, live, arguments):
    for each in (tools, Tools(live, pack)):
        reply = get_data(each, **arguments)
        assert reply.pop("pragmatics").keys() == {"guidance", "related", "sources"}
        assert not ADVICE.search(json.dumps(reply))
        assert ("error" in reply) != ("data" in reply)
        assert "unavailable" not in reply


def test_what_every_condition_is_told_holds_no_advice(tools, pack):
    told = [t.model_dump_json() for t in list_tools(pack.topics) if t.name != GUIDANCE_TOOL]
    told.append(json.dumps(tools.call("explore_variables", {"concept": "poverty rate"})))
    told.append(tools.call("another_tool", {})["error"])
    assert not ADVICE.search(" ".join([INSTRUCTIONS, *told]))


@pytest.mark.parametrize(
    ("arguments", "explanation"),
    [
        ({"county": 15005, "product": "acs1"}, "65,000"),
        ({"year": 2020, "product": "acs1"}, "experimental"),
        ({"state": "CT", "county": 1}, "planning region"),
    ],
)
def test_an_error_carries_the_experts_explanation(pack, live, tmp_path, arguments, explanation):
    for years in (1, 5):
        (tmp_path / f"ACSDT{years}Y2024.B19013-Data.csv").write_text(
            f"GEO_ID,NAME,{','.join(INCOME)}\nGeography,Name,Estimate,Margin\n"
            "0500000US09110,Capitol,90000,1000\n"
        )
    for source in (Sample(), live, open_source(str(tmp_path))):
        reply = get_data(Tools(source, pack), **arguments)
        guidance = reply.pop("pragmatics")["guidance"]
        assert explanation in " ".join(item["text"] for item in guidance)
        assert "error" in reply
        assert not ADVICE.search(json.dumps(reply))


def test_the_three_sources_give_one_shape(tools, pack, live, tmp_path):
    sample = get_data(tools, state="HI", county=5)
    estimate, margin, name, *_ = sample["data"][1]
    (tmp_path / "ACSDT5Y2024.B19013-Data.csv").write_text(
        f"GEO_ID,NAME,{','.join(INCOME)}\nGeography,Name,{','.join(sample['labels'].values())}\n"
        f'0500000US15005,"{name}",{estimate},{margin}\n'
    )
    (tmp_path / "ACSDT5Y2024.B01003-Data.csv").write_text(
        f'GEO_ID,NAME,B01003_001E\nGeography,Name,Estimate!!Total\n0500000US15005,"{name}",60\n'
    )
    assert sample["data"][0] == [*INCOME, "NAME", "state", "county"]
    assert sample["source"]["geography"] == {"state": "15", "county": "005"}
    assert (sample.pop("notice"), sample["source"].pop("origin")) == (MADE_UP, "made-up sample")
    for source in (live, open_source(str(tmp_path))):
        reply = get_data(Tools(source, pack), state="HI", county=5)
        assert reply["source"].pop("origin") == source.origin
        assert reply == sample


@pytest.mark.parametrize(
    "name", ["get_census_data", "explore_variables", "get_methodology_guidance", "other"]
)
def test_every_sample_reply_is_marked_as_made_up(tools, name):
    for arguments in ({}, {"variables": INCOME}, {"concept": "rent"}, {"topics": ["poverty"]}):
        assert tools.call(name, arguments)["notice"] == MADE_UP


@pytest.mark.parametrize(
    "variables",
    ["b19013_001e, B19013_001M", '["B19013_001E", "B19013_001M"]', [*INCOME, " b19013_001e "]],
)
def test_variables_may_be_written_loosely(tools, variables):
    assert get_data(tools, variables=variables, year="2024", product="ACS5") == get_data(tools)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"variables": []}, "variables: "),
        ({"variables": [{"a": 1}]}, "variables: "),
        ({"variables": ["B19013_001E"] * 1001}, "at most 1000"),
        ({"variables": ["B19013"]}, "run from B19013_001E to B19013_001M"),
        ({"year": "2020-2024"}, "year: "),
        ({"product": "dec"}, "'acs5' or 'acs1'"),
        ({"state": "x" * 100_000}, "at most 200"),
    ],
)
def test_a_malformed_call_gets_a_short_error_that_says_what_is_valid(tools, arguments, message):
    error = get_data(tools, **arguments)["error"]
    assert message in error
    assert len(error) < 300


def test_the_source_names_the_dataset_of_the_table(tools):
    source = get_data(tools, variables=["NAME", "S1701_C03_001E"], year=2023)["source"]
    assert (source["vintage"], source["period"]) == (2023, "2019-2023")
    assert source["api_url"].endswith("/data/2023/acs/acs5/subject")


def test_a_long_reply_says_that_it_was_cut(tools, monkeypatch):
    whole = get_data(tools, state="*")
    assert "truncated" not in whole
    monkeypatch.setattr("cqs.census.server.tools.MAX_CELLS", 40)
    cut = get_data(tools, state="*")
    assert cut["data"] == whole["data"][:11]
    assert "first 10 of 52 rows" in cut["truncated"]


def test_exploring_is_short_and_never_an_empty_success(tools, pack, live):
    found = Tools(live, pack).call("explore_variables", {"concept": "population"})
    assert len(found["variables"]) == 12 < found["total_matches"]
    assert found["variables"][0] == {
        "name": "B01003_001E",
        "label": "Estimate!!Total",
        "concept": "Total Population",
        "group": "B01003",
        "margin": "B01003_001M",
    }
    assert found["tables"][0] == {"code": "B01003", "description": "Total Population"}
    assert "matches 'zebras'" in tools.call("explore_variables", {"concept": "zebras"})["error"]
    missing = tools.call("explore_variables", {"concept": "rent", "year": 2020, "product": "acs1"})
    assert missing["pragmatics"] == pack.lookup(["2020_1yr"])


def test_guidance_by_topic_lists_the_topics_after_a_miss(pack, live):
    tools = Tools(live, pack)
    assert tools.call(GUIDANCE_TOOL, {"topics": ["poverty"]}) == pack.lookup(["poverty"])
    reply = tools.call(GUIDANCE_TOOL, {"topics": ["Margin of error", "zebras"]})
    assert reply["guidance"] == pack.lookup(["margin_of_error"])["guidance"] != []
    assert (reply["unknown_topics"], reply["available_topics"]) == (["zebras"], pack.topics)
