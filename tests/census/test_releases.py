"""The latest releases, which the judges are told, come from what a source can fetch."""

from datetime import UTC, datetime

import pytest

from cqs.census import api_client
from cqs.census.source import Release
from cqs.census.sources import latest_releases
from cqs.errors import InputError
from tests.support.census_api import KEY, CensusApi


class December2026(datetime):
    @classmethod
    def now(cls, tz=UTC):
        return cls(2026, 12, 1, tzinfo=tz)


@pytest.fixture
def api(monkeypatch):
    monkeypatch.setattr(api_client, "FIRST_WAIT_S", 0.001)
    monkeypatch.setattr("cqs.census.live.datetime", December2026)
    with CensusApi() as api:
        for name, value in api.environment.items():
            monkeypatch.setenv(name, value)
        yield api


def test_the_api_is_asked_for_one_cell_a_year_from_this_year_back(api):
    assert latest_releases("live") == (
        "the 2025 ACS 1-year estimates and the 2020-2024 ACS 5-year estimates"
    )
    assert [path.removeprefix("/data/") for path, _ in api.requests] == [
        *(f"{year}/acs/acs1" for year in (2026, 2025)),
        *(f"{year}/acs/acs5" for year in (2026, 2025, 2024)),
    ]
    assert {(query["get"], query["for"]) for _, query in api.requests} == {("NAME", "us:1")}


def test_a_new_release_is_found_and_one_with_no_rows_yet_is_not(api):
    api.newer.add(Release("acs5", 2025))
    api.faults += [404, (204, "")]
    assert latest_releases("live") == (
        "the 2024 ACS 1-year estimates and the 2021-2025 ACS 5-year estimates"
    )


def test_an_api_with_no_release_gives_none(api):
    api.faults += [404] * 100
    assert latest_releases("live") is None


def test_an_outage_is_not_taken_for_a_missing_release(api):
    api.faults += [404, *[503] * api_client.ATTEMPTS]
    with pytest.raises(InputError, match=r"HTTP 503.*Check the network") as caught:
        latest_releases("live")
    assert KEY not in str(caught.value)


@pytest.mark.parametrize(("key", "fix"), [("", "Get one free"), ("wrong", "refused the key")])
def test_a_missing_or_bad_key_names_the_fix(api, monkeypatch, key, fix):
    monkeypatch.setenv("CENSUS_API_KEY", key)
    with pytest.raises(InputError, match=fix):
        latest_releases("live")


def test_other_sources_name_the_newest_that_they_hold(tmp_path):
    assert latest_releases("sample") == (
        "the 2024 ACS 1-year estimates and the 2020-2024 ACS 5-year estimates"
    )
    for year in (2019, 2022):
        (tmp_path / f"ACSDT5Y{year}.B01003-Data.csv").write_text(
            "GEO_ID,NAME,B01003_001E\nGeography,Name,Total\n0400000US50,Vermont,7\n"
        )
    assert latest_releases(str(tmp_path)) == "the 2018-2022 ACS 5-year estimates"
