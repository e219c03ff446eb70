import json
import logging

import pytest

from cqs.census import api_client, cells
from cqs.census.live import LiveApi
from cqs.census.problems import BadRequest, NoRows, NoSuchRelease, Unavailable
from cqs.census.sample import Sample
from cqs.census.source import Release
from cqs.census.sources import check_source, preflight_arguments, source_hash
from cqs.errors import InputError
from tests.support.census_api import KEY, CensusApi

INCOME = ("B19013_001E", "B19013_001M")
MIXED = (*INCOME, "B01003_001M", "S1701_C03_001E", "S1701_C03_001M", "DP03_0099PE", "DP03_0099PM")


@pytest.fixture
def api(monkeypatch):
    monkeypatch.setattr(api_client, "FIRST_WAIT_S", 0.001)
    with CensusApi() as api:
        yield api


@pytest.fixture
def live(api):
    return LiveApi(KEY, api.url)


@pytest.mark.parametrize(
    "area",
    [
        {},
        {"state": "*"},
        {"state": 6, "product": "acs1", "year": 2021},
        {"state": "HI", "county": 5},
        {"county": "*"},
        {"state": "MT", "place": 8950},
        {"state": "OR", "place": "*"},
        {"state": 48, "county": 301, "tract": 950100},
        {"state": 17, "county": 31, "tract": "*"},
        {"state": 17, "tract": "*"},
    ],
)
def test_every_level_and_kind_of_table_reads_as_the_sample_does(live, rows, area):
    assert rows(live, *MIXED, **area) == rows(Sample(), *MIXED, **area)


def test_margins_get_labels_although_the_api_lists_only_estimates(live):
    assert dict(live.catalogue(Release("acs5", 2024))) == Sample().catalogue(Release("acs5", 2024))


def test_more_than_fifty_variables_are_joined_on_the_area(api, live, rows):
    codes = [f"B99999_{line:03}{kind}" for line in range(1, 61) for kind in "EM"]
    table = [[*(f"{s}{i}" for i in range(120)), f"State {s}", f"{s:02}"] for s in range(1, 30)]
    api.add_reply("2024/acs/acs5", [[*codes, "NAME", "state"], *table])
    assert [list(row.values()) for row in rows(live, *codes, state="*")] == table
    assert [len(query["get"].split(",")) for _, query in api.requests[1:]] == [50, 50, 21]


@pytest.mark.parametrize(
    ("value", "annotation", "expected"),
    [
        ("-666666666", "-", cells.NOT_COMPUTED),
        ("-666666666.0", None, cells.NOT_COMPUTED),
        (-999999999, "N", cells.NOT_SHOWN),
        ("-888888888", "(X)", "not applicable or not available"),
        ("-222222222", None, cells.MARGIN_NOT_COMPUTED),
        ("-333333333", None, cells.OPEN_ENDED),
        ("-555555555.00", None, cells.CONTROLLED),
        (None, None, cells.NO_VALUE),
        ("250001", "250,000+", "top-coded: 250,000 or more"),
        ("2499", "2,500-", "bottom-coded: 2,500 or less"),
        ("0", "1939-", "bottom-coded: 1939 or less"),
        ("3501", "+", "top-coded: in the highest, open-ended interval"),
        ("3501", None, "3501"),
        ("-1200", None, "-1200"),
    ],
)
def test_a_code_never_comes_back_as_a_number(api, live, rows, value, annotation, expected):
    table = [["B99999_001E", "B99999_001EA", "us"], [value, annotation, "1"]]
    api.add_reply("2024/acs/acs5", table).define("B99999_001E", "Estimate!!Median")
    assert rows(live, "B99999_001E")[0]["B99999_001E"] == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("3501", "top-coded: 3,500 or more"),
        ("2499.0", "bottom-coded: 2,500 or less"),
        ("0", cells.OPEN_ENDED),
    ],
)
def test_a_bound_with_no_annotation_is_told_by_its_margin(api, live, rows, value, expected):
    table = [["B99999_001E", "B99999_001M", "us"], [value, "-333333333", "1"]]
    dataset = api.add_reply("2024/acs/acs5", table)
    dataset.variables["B99999_001E"] = {"label": "Estimate!!Median", "attributes": "B99999_001M"}
    [row] = rows(live, "B99999_001E")
    assert row["B99999_001E"] == expected
    assert "B99999_001M" not in row


def test_a_count_in_a_table_of_medians_may_equal_a_top_code(api, live, rows):
    table = [["S1903_C01_001E", "S1903_C01_001M", "us"], ["250001", "1800", "1"]]
    dataset = api.add_reply("2024/acs/acs5/subject", table)
    dataset.define("S1903_C01_001E", "Estimate!!Number!!Households", "Median Income")
    assert rows(live, "S1903_C01_001E")[0]["S1903_C01_001E"] == "250001"


def test_real_replies(api, live, rows, shared):
    def load(name):
        return json.loads((shared / "census/api" / name).read_text())

    api.add_reply("2021/acs/acs5", load("acs5-2021-connecticut-counties.json"))
    api.add_reply("2023/acs/acs5", load("acs5-2023-connecticut-counties.json"))
    [fairfield] = rows(live, "B01003_001M", state="CT", county=1, year=2021)
    assert fairfield["NAME"] == "Fairfield County, Connecticut"
    assert fairfield["B01003_001M"] == cells.CONTROLLED
    with pytest.raises(NoRows, match="county 001"):
        rows(live, "B01003_001E", state="CT", county=1, year=2023)

    tracts = api.add_reply("2024/acs/acs5", load("acs5-2024-dc-tracts-trimmed.json"))
    tracts.define("B19013_001E", "Estimate!!Median household income")
    incomes = {row["B19013_001E"] for row in rows(live, "B19013_001E", state="DC", tract="*")}
    assert incomes == {"134750", "top-coded: 250,000 or more", cells.NOT_COMPUTED}

    places = load("acs5-2023-delaware-places.json")
    api.add_reply("2022/acs/acs5", places)
    words = {"-666666666": cells.NOT_COMPUTED, "-222222222": cells.MARGIN_NOT_COMPUTED}
    found = rows(live, *places[0][:4], state="DE", place="*", year=2022)
    assert [[row[column] for column in places[0]] for row in found] == [
        [words.get(cell, cell) for cell in row] for row in sorted(places[1:], key=lambda r: r[-1])
    ]


@pytest.mark.parametrize(
    ("arguments", "problem", "message"),
    [
        ({"year": 2020, "product": "acs1"}, NoSuchRelease, "no 2020 acs1 release"),
        ({"year": 2031}, NoSuchRelease, "no 2031 acs5 release"),
        ({"state": 15, "county": 5, "product": "acs1"}, NoRows, r"15 \(Hawaii\), county 005"),
        ({"state": 17, "tract": "*", "product": "acs1"}, NoRows, "tract level"),
    ],
)
def test_what_does_not_exist_is_named(live, rows, arguments, problem, message):
    with pytest.raises(problem, match=message):
        rows(live, *INCOME, **arguments)


def test_an_unknown_variable_is_named_and_never_sent(api, live, rows):
    with pytest.raises(BadRequest, match=r"B19013_002E, X&FOR=Y\..*B19013_001E to B19013_001M"):
        rows(live, "B19013_001E", "B19013_002E", "x&for=y")
    assert [path for path, _ in api.requests] == ["/data/2024/acs/acs5/variables.json"]


FAULTS = [500, 503, 429, "drop", (200, ""), (200, "<html>Maintenance</html>"), (200, '[["NAME"')]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried_and_a_lasting_one_is_an_outage(api, live, rows, fault):
    api.faults += [fault, None, fault, fault, fault]
    assert rows(live, *INCOME) == rows(Sample(), *INCOME)
    api.faults += [fault] * 5
    with pytest.raises(Unavailable, match=r"4 tries.*Try again later"):
        rows(live, *INCOME)
    assert len(api.faults) == 1


def test_waits_double(api, live, rows, monkeypatch):
    waits = []
    monkeypatch.setattr("tenacity.nap.time.sleep", waits.append)
    api.faults += [503] * 3
    rows(live, *INCOME)
    assert waits == pytest.approx([0.001, 0.002, 0.004])


def test_a_silent_api_times_out(api, rows, monkeypatch):
    monkeypatch.setattr(api_client, "TIMEOUT_S", 0.1)
    api.faults += ["hang"] * 4
    with pytest.raises(Unavailable, match="did not answer in time"):
        rows(LiveApi(KEY, api.url), *INCOME)


@pytest.mark.parametrize("body", ['{"a": 1}', '[["NAME"], ["x"]]', '[["NAME", "us"], ["x"]]', "7"])
@pytest.mark.parametrize("good_replies", [0, 1])
def test_json_of_another_shape_is_an_outage(api, live, rows, body, good_replies):
    api.faults += [*[None] * good_replies, (200, body)]
    with pytest.raises(Unavailable, match="usual form"):
        rows(live, *INCOME)


def test_a_plain_text_error_is_passed_on_once_and_without_the_key(api, live, rows, caplog):
    caplog.set_level(logging.DEBUG)
    api.faults += [None, (400, f"error: error: invalid 'for' argument with key {KEY}\n")]
    with pytest.raises(BadRequest) as refusal:
        rows(live, *INCOME)
    assert str(refusal.value).endswith("request: invalid 'for' argument with key [key]")
    assert len(api.requests) == 2
    assert caplog.records
    assert KEY not in caplog.text


@pytest.mark.parametrize(("key", "requests"), [("", 0), ("a-wrong-key", 1)])
def test_a_missing_or_bad_key_names_the_fix_and_is_not_retried(api, rows, key, requests):
    with pytest.raises(Unavailable, match="set CENSUS_API_KEY") as problem:
        rows(LiveApi(key, api.url), *INCOME)
    assert "a-wrong-key" not in str(problem.value)
    assert len(api.requests) == requests


def test_checking_needs_a_key_and_no_network(api, live, rows, monkeypatch):
    with pytest.raises(InputError, match="CENSUS_API_KEY"):
        check_source("live")
    for name, value in api.environment.items():
        monkeypatch.setenv(name, value)
    check_source("live")
    assert api.requests == []
    assert source_hash("live") is None
    arguments = preflight_arguments("live")
    assert rows(live, *arguments.pop("variables"), **arguments)[0]["NAME"] == "California"
