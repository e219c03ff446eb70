"""The shipped figures are the Census Bureau's."""

import itertools
import runpy
import zipfile
from collections import Counter

import pytest
from click.testing import CliRunner

from cqs.census import cells
from cqs.census.archive import Archive, member
from cqs.census.geography import PARTS
from cqs.census.problems import NoRows
from cqs.census.source import Release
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
TABLES = ("B01003", "B17001", "B19013", "DP03")


def ship(folder, out):
    script = runpy.run_path(str(TOP / "scripts/ship_census.py"))
    return CliRunner().invoke(script["main"], [str(folder), "--out", str(out)]).output


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return [(item.filename, item.date_time, archive.read(item)) for item in archive.infolist()]


def test_the_figures_are_those_of_the_imported_downloads(downloads):
    """The import's every cell is checked against its file in test_downloads.py."""
    catalogues = {
        release: {code: entry for code, entry in own.items() if code.startswith(TABLES)}
        for release, own in downloads.catalogues.items()
    }
    assert SOURCE.catalogues == {release: own for release, own in catalogues.items() if own}
    names = [member(*key) for key in itertools.product(catalogues, PARTS, TABLES)]
    assert [name for name in names if SOURCE.read(name) != downloads.read(name)] == []


def test_the_script_ships_its_four_tables_or_nothing(tmp_path, rows):
    def download(code):
        (tmp_path / f"ACSDT5Y2024.{code.partition('_')[0]}-Data.csv").write_text(
            f"GEO_ID,NAME,{code}\nGeography,Name,Total\n0400000US50,Vermont,7\n"
        )

    out = tmp_path / ".new.zip"
    download("B01003_001E")
    assert "lacks B17001, B19013, DP03" in ship(tmp_path, out)
    assert not out.exists()
    codes = ["B01003_001E", "B17001_001E", "B19013_001E", "DP03_0001E"]
    for code in (*codes, "B25003_001E"):
        download(code)
    assert "Wrote" in ship(tmp_path, out)
    archive = Archive(out, "a test")
    assert list(archive.catalogue(Release("acs5", 2024))) == codes
    assert [rows(archive, code, state="VT")[0][code] for code in codes] == ["7"] * 4
    assert archive.read("CREDIT.txt") == SOURCE.read("CREDIT.txt") != ""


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
