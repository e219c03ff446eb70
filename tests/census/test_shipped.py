"""The shipped figures are the Census Bureau's, and hold what computed answer keys need."""

import csv
import itertools
import math
import subprocess
import sys
import zipfile
from collections import Counter

import pytest

from cqs.census import cells
from cqs.census.geography import PARTS, Geography
from cqs.census.problems import NoRows, NoSuchRelease
from cqs.census.source import DataRequest, Release
from cqs.census.sources import (
    SHIPPED_ARCHIVE,
    latest_releases,
    open_source,
    preflight_arguments,
    source_hash,
)
from cqs.shipped import TOP

SOURCE = open_source("shipped")
INCOME = ("B19013_001E", "B19013_001M")
POVERTY = ("B17001_002E", "B17001_002M", "B17001_001E", "B17001_001M")
TABLES = ("B01003", "B17001", "B19013", "DP03")
LEVELS = {"010": "us", "040": "state", "050": "county", "140": "tract", "160": "place"}


def ship(folder, out):
    command = [sys.executable, TOP / "scripts/ship_census.py", folder, "--out", out]
    return subprocess.run(command, capture_output=True, text=True)


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return [(item.filename, item.date_time, archive.read(item)) for item in archive.infolist()]


def test_the_cells_names_and_labels_are_exactly_those_of_the_downloads(shared):
    downloaded, labels = {}, {}
    for path in (shared / "census/downloads").rglob("*-Data.csv"):
        if path.name.split(".")[1].removesuffix("-Data") not in TABLES:
            continue
        release = Release(f"acs{path.name[5]}", int(path.name[7:11]))
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, label_row, *body = (row[:-1] for row in csv.reader(file))
        labels.setdefault(release, {}).update(zip(header[2:], label_row[2:], strict=True))
        for geo_id, *row in body:
            for code, cell in zip(header[1:], row, strict=True):
                column = downloaded.setdefault((release, LEVELS[geo_id[:3]], code), {})
                column[geo_id[9:] or "1"] = cell

    held = {}
    for release, level in itertools.product(labels, PARTS):
        catalogue = SOURCE.catalogue(release)
        assert {code: variable.label for code, variable in catalogue.items()} == labels[release]
        request = DataRequest(release, tuple(catalogue), Geography.all(level))
        held |= {
            (release, level, c): found for c, found in SOURCE.columns(request).items() if found
        }
    assert [key for key in held | downloaded if held.get(key) != downloaded.get(key)] == []
    assert sum(map(len, held.values())) > 1_000_000
    with pytest.raises(NoSuchRelease, match=f"holds: {', '.join(map(str, sorted(labels)))}\\.$"):
        SOURCE.catalogue(Release("acs1", 2020))


def test_the_script_rebuilds_the_archive(shared, tmp_path):
    assert ship(shared / "census/downloads", tmp_path / "new.zip").returncode == 0
    assert sorted(contents(tmp_path / "new.zip")) == sorted(contents(SHIPPED_ARCHIVE))


def test_the_script_writes_nothing_from_a_folder_that_lacks_a_table(tmp_path):
    (tmp_path / "ACSDT5Y2024.B01003-Data.csv").write_text(
        "GEO_ID,NAME,B01003_001E\nGeography,Name,Total\n0400000US50,Vermont,7\n"
    )
    assert "lacks B17001, B19013, DP03" in ship(tmp_path, tmp_path / "new.zip").stderr
    assert not (tmp_path / "new.zip").exists()


def test_the_hash_follows_the_contents_and_not_their_compression(tmp_path, monkeypatch):
    before, members = source_hash("shipped"), contents(SHIPPED_ARCHIVE)
    monkeypatch.setattr("cqs.census.sources.SHIPPED_ARCHIVE", tmp_path / "copy.zip")
    for income, is_same in ((b"73750", True), (b"73751", False)):
        with zipfile.ZipFile(tmp_path / "copy.zip", "w") as archive:
            for name, _, data in members:
                archive.writestr(name, data.replace(b"73750", income))
        assert (source_hash("shipped") == before) == is_same


def test_it_names_its_releases_and_answers_the_preflight_request(rows):
    assert latest_releases("shipped") == (
        "the 2024 ACS 1-year estimates and the 2020-2024 ACS 5-year estimates"
    )
    arguments = preflight_arguments("shipped")
    (california,) = rows(SOURCE, *arguments.pop("variables"), **arguments)
    assert california["B19013_001E"].isdigit()


def test_what_it_lacks_is_an_error(rows):
    assert rows(SOURCE, "NAME", state="OR", county=69)[0]["NAME"] == "Wheeler County, Oregon"
    with pytest.raises(NoRows, match=r"in B01003_001E\. The other variables have rows"):
        rows(SOURCE, "B01003_001E", *INCOME, state="OR")
    with pytest.raises(NoRows):
        rows(SOURCE, *INCOME, state="HI", county=5, product="acs1")


def test_county_income_and_its_comparisons(rows):
    counties = rows(SOURCE, *INCOME, county="*")
    known = [row for row in counties if row["B19013_001E"].isdigit()]
    assert (len(counties), len(known)) == (3222, 3221)
    assert len(rows(SOURCE, *INCOME, county="*", product="acs1")) == 861
    assert list(rows(SOURCE, *INCOME, county="15005")[0].values())[:2] == ["73750", "39918"]
    names = Counter(row["NAME"].partition(",")[0] for row in counties)
    assert sum(count > 1 for count in names.values()) == 422

    pairs = Counter()
    for _, state in itertools.groupby(known, lambda row: row["state"]):
        figures = sorted([int(row[code]) for code in INCOME] for row in state)
        for (low, low_margin), (high, high_margin) in itertools.combinations(figures, 2):
            if high - low > math.hypot(low_margin, high_margin):
                pairs["significant"] += 1
                pairs["yet overlapping"] += high - low < low_margin + high_margin
            else:
                pairs["wide, but not significant"] += high - low > 0.1 * low
    assert pairs == {
        "significant": 95_837,
        "yet overlapping": 14_613,
        "wide, but not significant": 17_769,
    }


def test_county_poverty_and_population(rows):
    for county, expected in (("41069", "158 56 1467 151"), ("41021", "295 102 1934 151")):
        assert list(rows(SOURCE, *POVERTY, county=county)[0].values())[:4] == expected.split()
    counties = rows(SOURCE, "B17001_002E", "B17001_001E", "B01003_001E", "B01003_001M", county="*")
    counts = [map(int, list(row.values())[:3]) for row in counties]
    assert sum(abs(poor / base - poor / everyone) >= 0.01 for poor, base, everyone in counts) == 382
    margins = [row["B01003_001M"] for row in counties]
    assert (margins.count(cells.CONTROLLED), sum(map(str.isdigit, margins))) == (3090, 132)


def test_the_annotations_of_illinois_tracts(rows):
    incomes = [row["B19013_001E"] for row in rows(SOURCE, *INCOME, state="IL", tract="*")]
    assert Counter(cell for cell in incomes if not cell.isdigit()) == {
        cells.NOT_COMPUTED: 34,
        "top-coded: 250,000 or more": 17,
        "bottom-coded: 2,500 or less": 1,
    }


def test_the_two_periods_of_oregon(rows):
    earlier, later = (
        {
            (level, row[level])
            for level in ("county", "place")
            for row in rows(SOURCE, "DP03_0128PE", "DP03_0128PM", state=41, year=y, **{level: "*"})
        }
        for y in (2019, 2024)
    )
    assert len(earlier & later) == 413
