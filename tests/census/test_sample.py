import csv

import pytest

from cqs.census import cells
from cqs.census.archive import CATALOGUE, packed
from cqs.census.problems import NoRows, NoSuchRelease
from cqs.census.sample import Sample, sample_hash
from cqs.census.sources import preflight_arguments, source_hash

INCOME = ("B19013_001E", "B19013_001M")
SAMPLE = Sample()
STORED_HASH = "0932021cf8a352e9d7a4c0b1b556948450e3abee988523fd3b4e0c687acc1ba2"


def test_the_sentinel_areas_behave_like_the_real_ones(rows):
    [kalawao] = rows(SAMPLE, *INCOME, state="HI", county=5)
    assert int(kalawao["B19013_001M"]) > int(kalawao["B19013_001E"]) / 2
    [gallatin] = rows(SAMPLE, *INCOME, state="MT", county=31, product="acs1")
    assert int(gallatin["B19013_001M"]) < int(gallatin["B19013_001E"]) / 10
    [loving] = rows(SAMPLE, *INCOME, state="TX", county=301, tract="*")
    assert loving["B19013_001E"] == cells.NOT_COMPUTED
    for year in (2019, 2021, 2024):
        [georgia] = rows(SAMPLE, "S2701_C03_001E", state="GA", year=year, product="acs1")
        assert 80 < float(georgia["S2701_C03_001E"]) < 100


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ({"state": "GA", "year": 2020, "product": "acs1"}, NoSuchRelease),
        ({"state": "HI", "county": 5, "product": "acs1"}, NoRows),
        ({"state": "IL", "tract": "*", "product": "acs1"}, NoRows),
        ({"state": "CT", "county": 1, "year": 2022}, NoRows),
        ({"state": "CT", "county": 190, "year": 2021}, NoRows),
    ],
)
def test_it_lacks_what_the_acs_lacks(rows, arguments, problem):
    with pytest.raises(problem):
        rows(SAMPLE, *INCOME, **arguments)


@pytest.mark.parametrize("release", SAMPLE.catalogues, ids=str)
def test_its_figures_add_up(rows, release):
    for row in rows(SAMPLE, *SAMPLE.catalogue(release), county="*", **release._asdict()):
        total, owners, renters = (int(row[f"B25003_00{line}E"]) for line in (1, 2, 3))
        assert total == owners + renters
        rate = 100 * int(row["B17001_002E"]) / int(row["B17001_001E"])
        assert row["S1701_C03_001E"] == f"{rate:.1f}"


def test_its_hash_is_that_of_stored_runs_and_follows_its_figures(monkeypatch, tmp_path):
    assert source_hash("sample") == STORED_HASH
    (edited := tmp_path / "sample.zip").write_bytes(packed({CATALOGUE: SAMPLE.read(CATALOGUE)}))
    monkeypatch.setattr("cqs.census.sample.ARCHIVE", edited)
    assert sample_hash() != STORED_HASH


def test_the_preflight_request_has_an_answer(rows):
    arguments = preflight_arguments("sample")
    assert rows(SAMPLE, *arguments.pop("variables"), **arguments)[0]["B01003_001E"].isdigit()


def test_its_areas_are_real_and_its_figures_are_not(rows, shared):
    with (shared / "census/downloads/counties/ACSDT5Y2024.B19013-Data.csv").open() as file:
        counties = {row[0][9:]: row[1:3] for row in csv.reader(file)}
    for row in rows(SAMPLE, *INCOME, county="*"):
        name, income = counties[row["state"] + row["county"]]
        assert row["NAME"] == name
        assert row["B19013_001E"] != income
    places = (shared / "census/geography/national_place2020.txt").read_text().splitlines()
    names = {(p[1], p[2]): p[4] for p in (line.split("|") for line in places)}
    for row in rows(SAMPLE, "NAME", place="*"):
        assert row["NAME"].split(",")[0] == names[row["state"], row["place"]]
    tracts = (shared / "census/downloads/illinois-tracts/ACSDT5Y2024.B19013-Data.csv").read_text()
    for row in rows(SAMPLE, "GEO_ID", state="IL", tract="*"):
        assert f'"{row["GEO_ID"]}","{row["NAME"]}"' in tracts
