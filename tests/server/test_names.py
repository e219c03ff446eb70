"""Counties and places by name, from every source."""

import pytest

from cqs.census.live import LiveApi
from cqs.census.server.arguments import canonical_data_arguments
from cqs.census.server.tools import Tools
from cqs.census.sources import open_source
from tests.support.census_api import KEY, CensusApi


class EchoPack:
    def lookup(self, topics):
        return set(topics)


def asker(source):
    tools = Tools(source, EchoPack())
    return lambda **area: tools.call("get_census_data", {"variables": ["B19013_001E"], **area})


@pytest.fixture(scope="module")
def shipped():
    return asker(open_source("shipped"))


@pytest.fixture(scope="module", params=["sample", "live"])
def ask(request):
    with CensusApi() as api:
        yield asker(LiveApi(KEY, api.url) if request.param == "live" else open_source("sample"))


@pytest.mark.parametrize(
    ("named", "coded"),
    [
        ({"state": "Illinois", "county": "Cook"}, {"county": "17031"}),
        ({"state": "*", "county": "cook county"}, {"county": "17031"}),
        ({"county": "Cook Co., IL"}, {"county": "17031"}),
        ({"state": "MO", "county": "St. Louis city"}, {"county": "29510"}),
        ({"state": 29, "county": "the City of Saint Louis"}, {"county": "29510"}),
        ({"county": "St Louis County, Missouri"}, {"county": "29189"}),
        ({"state": "MT", "place": "Bozeman", "county": "any at all"}, {"place": "3008950"}),
        ({"place": "Kansas City, KS"}, {"place": "2036000"}),
        ({"place": "New York City"}, {"place": "3651000"}),
        ({"state": "IL", "county": "Cook", "tract": "Census Tract 101"}, {"tract": "17031010100"}),
        ({"county": "Cook", "tract": "tract 102.01"}, {"tract": "17031010201"}),
        ({"county": "Cook", "tract": "*"}, {"county": "17031", "tract": "*"}),
    ],
)
def test_a_name_gives_the_reply_that_its_code_gives(ask, named, coded):
    assert "data" in ask(**coded)
    assert ask(**named) == ask(**coded)


@pytest.mark.parametrize(
    ("area", "words"),
    [
        (
            {"state": "MO", "county": "St. Louis"},
            "St. Louis County, Missouri (29189); St. Louis city, Missouri (29510). "
            "To choose one, give its code as county.",
        ),
        ({"place": "Springfield"}, "matches 5 areas: Springfield city, Illinois (1772000); "),
        # Only the city has a 1-year figure, but the name is no less the county's.
        ({"state": "VA", "county": "Richmond", "product": "acs1"}, "matches 2 areas"),
        ({"state": "OR", "county": "Multnoma"}, "Similar names: Multnomah County, Oregon (41051)"),
        ({"state": "OR", "county": "Portland"}, "(4159000). Give that as place."),
        ({"state": "OR", "county": "Atlantis"}, 'county="*" lists the names'),
        ({"state": "OR", "county": "Cook, Illinois"}, "Make the two agree"),
        ({"state": "Cascadia", "county": "Cook"}, "no state 'Cascadia'"),
    ],
)
def test_a_name_that_is_not_certain_says_how_to_choose(ask, area, words):
    assert words in ask(**area)["error"]


def test_a_name_brings_the_guidance_that_its_code_would(ask):
    for area, code, release in [
        ({"county": "Kalawao"}, "15005", {"product": "acs1"}),
        ({"county": "Cook"}, "17031", {"product": "acs1", "year": 2020}),
    ]:
        assert ask(**area, **release) == ask(county=code, **release)
    assert ask(state="CT", county="Fairfield County")["pragmatics"] == {"connecticut"}
    assert "data" in ask(state="CT", county="Fairfield County", year=2021)


def test_a_states_areas_are_listed(ask):
    assert ask(variables=["NAME"], state="Montana", place="*")["data"] == [
        ["NAME", "state", "place"],
        ("Bozeman city, Montana", "30", "08950"),
    ]


def test_a_stored_call_keeps_its_canonical_form():
    by_name = {"variables": ["NAME"], "state": "IL", "county": "Cook"}
    assert canonical_data_arguments(by_name) == by_name
    assert canonical_data_arguments(by_name | {"county": 31})["county"] == "031"


@pytest.mark.parametrize(
    ("area", "name"),
    [
        ({"county": "Dona Ana"}, "Doña Ana County, New Mexico"),
        ({"state": "MD", "county": "Prince Georges"}, "Prince George's County, Maryland"),
        ({"state": "IL", "county": "De Kalb"}, "DeKalb County, Illinois"),
        ({"state": "LA", "county": "Orleans"}, "Orleans Parish, Louisiana"),
        ({"state": "AK", "county": "Juneau"}, "Juneau City and Borough, Alaska"),
        ({"state": "VA", "county": "James City"}, "James City County, Virginia"),
        ({"county": "Lewis & Clark, Montana"}, "Lewis and Clark County, Montana"),
        ({"state": "OR", "place": "Oregon City"}, "Oregon City city, Oregon"),
        ({"state": "OR", "place": "Aloha"}, "Aloha CDP, Oregon"),
    ],
)
def test_usual_spellings_of_real_names(shipped, area, name):
    assert shipped(variables=["NAME"], **area)["data"][1][0] == name


def test_a_real_name_is_not_settled_by_what_a_release_holds(shipped):
    assert "matches 3 areas: Cook County, Georgia" in shipped(county="Cook County")["error"]
    assert "matches 30 areas" in shipped(county="Washington County", product="acs1")["error"]
    assert "To choose one" in shipped(county="Lincoln County", year=2023)["error"]
    assert "names: Orleans Parish" in shipped(state="LA", county="Orleans County")["error"]


def test_an_exact_name_does_not_hide_a_namesake_in_another_state(tmp_path):
    (tmp_path / "ACSDT5Y2024.B19013-Data.csv").write_text(
        "GEO_ID,NAME,B19013_001E\nGeography,Name,Estimate\n"
        '1600000US3958730,"Oregon city, Ohio",1\n1600000US4155200,"Oregon City city, Oregon",2\n'
    )
    ask = asker(open_source(str(tmp_path)))
    assert "matches 2 areas" in ask(place="Oregon City")["error"]
    assert ask(place="Oregon City, OR")["data"][1][0] == "2"


@pytest.mark.parametrize("county", [None, "031", "17031", "Cook County"])
def test_a_countys_full_name_given_as_the_place_is_the_county(shipped, county):
    assert shipped(state="IL", county=county, place="Cook County") == shipped(county="17031")
    assert "error" in shipped(state="IL", county="043", place="Cook County")
    assert "error" in shipped(state="IL", place="Cook")
