import pytest

from cqs.census.data import STATES
from cqs.census.problems import BadRequest
from cqs.census.server.arguments import DataArguments


def parts(**area):
    return DataArguments.parse({"variables": ["NAME"], **area}).request().geography.parts


LOS_ANGELES = {"state": "06", "county": "037"}
TRACT = {"state": "01", "county": "001", "tract": "020100"}


@pytest.mark.parametrize(
    ("area", "expected"),
    [
        ({}, {"us": "1"}),
        ({"state": "United States", "county": ""}, {"us": "1"}),
        ({"state": None, "place": " "}, {"us": "1"}),
        ({"state": 6}, {"state": "06"}),
        ({"state": "006"}, {"state": "06"}),
        ({"state": " new  YORK "}, {"state": "36"}),
        ({"state": "Washington"}, {"state": "53"}),
        ({"state": "Washington, D.C."}, {"state": "11"}),
        ({"state": "ca", "county": 37}, LOS_ANGELES),
        ({"state": 6.0, "county": 37.0}, LOS_ANGELES),
        ({"state": "06", "county": "06037"}, LOS_ANGELES),
        ({"county": 6037}, LOS_ANGELES),
        ({"county": "*"}, {"state": "*", "county": "*"}),
        ({"state": "MT", "county": 31, "place": 8950}, {"state": "30", "place": "08950"}),
        ({"place": "3008950"}, {"state": "30", "place": "08950"}),
        ({"state": 1, "county": 1, "tract": 20100}, TRACT),
        ({"state": 1, "county": 1, "tract": "201.00"}, TRACT),
        ({"tract": 1001020100}, TRACT),
        ({"state": "IL", "tract": "*"}, {"state": "17", "county": "*", "tract": "*"}),
    ],
)
def test_codes_are_read_as_people_write_them(area, expected):
    assert parts(**area) == expected


@pytest.mark.parametrize(
    ("area", "message"),
    [
        ({"state": "Cascadia"}, "no state 'Cascadia'"),
        ({"state": 3}, "no state '03'"),
        ({"state": True}, "state: "),
        ({"state": "06&for=us:1"}, "no state"),
        ({"state": 17, "county": "3-1"}, 'county="*" lists'),
        ({"state": 17, "county": "٠٣١"}, "FIPS code of 3 digits"),
        ({"state": 17, "county": -31}, "FIPS code of 3 digits"),
        ({"state": 17, "county": "06037"}, "is in state 06, but state is 17"),
        ({"county": "031"}, "Give state"),
        ({"state": "*", "place": "08950"}, "Give state"),
        ({"tract": "*"}, "Give state"),
        ({"state": 17, "tract": "010100"}, "Give county"),
        ({"zip": "60601"}, "zip: no such argument"),
    ],
)
def test_an_area_that_is_not_certain_is_refused(area, message):
    with pytest.raises(BadRequest) as refusal:
        parts(**area)
    assert message in str(refusal.value)


def test_states_match_the_census_list(shared):
    lines = (shared / "census/geography/state.txt").read_text().splitlines()[1:]
    official = {code: (postal, name) for code, postal, name, _ in (x.split("|") for x in lines)}
    assert len(STATES) == 52
    for code in STATES:
        assert [parts(state=name) for name in official[code]] == [{"state": code}] * 2
