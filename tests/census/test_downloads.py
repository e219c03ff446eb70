import csv
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from cqs.census import cells
from cqs.census.geography import Geography
from cqs.census.lookup import look_up
from cqs.census.problems import BadRequest, NoRows, NoSuchRelease
from cqs.census.source import DataRequest, Release
from cqs.census.sources import check_source, open_source, preflight_arguments, source_hash
from cqs.errors import InputError

FILE = "ACSDT5Y2024.B19013-Data.csv"
INCOME = ("B19013_001E", "B19013_001M")
TEXT = """\ufeff"GEO_ID","NAME","B19013_001E","B19013_001M",
"Geography","Geographic Area Name","Estimate!!Median income","Margin of Error!!Median income",
"0100000US","United States","70000","100",
"0400001US01","Alabama -- Urban","1","1",
"310M700US10100","Aberdeen, SD Micro Area","2","2",
"0500000US01001","Autauga County, Alabama","61000","5000",
"0500000US35013","Doña Ana County, New Mexico","250,000+","***",
"""
COUNTIES = [
    ["61000", "5000", "Autauga County, Alabama", "01", "001"],
    ["top-coded: 250,000 or more", cells.OPEN_ENDED, "Doña Ana County, New Mexico", "35", "013"],
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CQS_CACHE", str(tmp_path / "cache #1?"))
    (tmp_path / "downloads").mkdir()
    return tmp_path / "downloads"


def write(folder, text=TEXT, name=FILE):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8", newline="")
    return str(folder)


def zipped(folder, members):
    with zipfile.ZipFile(folder / "download.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return str(folder)


@pytest.fixture
def counties(rows):
    return lambda census: [list(r.values()) for r in rows(open_source(census), *INCOME, county="*")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (TEXT, FILE),
        (TEXT, "ACSDT5Y2024.B19013-Data (1).csv"),
        (TEXT, "in/acsdt5y2024.b19013-data.CSV"),
        (TEXT[1:].replace(",\n", "\r\n"), FILE),
        (TEXT.replace('","', '";"').replace(",\n", "\n"), FILE),
        (TEXT.replace("61000", "61,000").replace('"***"', '"-333333333"'), FILE),
        (TEXT.replace("Autauga County", "Autauga\tCounty"), FILE),
        ("Income by county\n\n" + TEXT[1:] + "\n,,,\n", FILE),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(folder, counties, text, name):
    write(folder, "my,notes\n", "notes.csv")
    assert counties(write(folder, text, name)) == COUNTIES


@pytest.mark.parametrize("quote", ['"', '""'])  # as the Bureau writes it, and as CSV should
@pytest.mark.parametrize(
    "label",
    ['Speak English "very well"', 'English "not well" or "not at all"!!Total, all ages'],
)
def test_quotes_inside_a_label_are_kept(folder, counties, label, quote):
    census = write(folder, TEXT.replace("Median income", label.replace('"', quote)))
    assert counties(census) == COUNTIES
    assert open_source(census).catalogue(("acs5", 2024))[INCOME[0]].label == f"Estimate!!{label}"


def test_a_zip_is_read_with_its_title(folder, counties):
    members = {
        f"../up/{FILE}": TEXT,
        f"__MACOSX/._{FILE}": "junk",
        "ACSDT5Y2024.B19013-Column-Metadata.csv": '"Column Name","Label"\n',
        "ACSDT5Y2024.B19013-Table-Notes.txt": "====\r\n\r\nTable Title\r\n\r\n  Its Title\r\n",
    }
    assert counties(zipped(folder, members)) == COUNTIES
    assert open_source(str(folder)).catalogue(("acs5", 2024))[INCOME[0]].concept == "Its Title"
    assert not (folder.parent / "up").exists()


def test_overlapping_files_are_merged_unless_they_disagree(folder, counties):
    write(folder)
    write(folder, TEXT.replace("US01001", "US01003").replace('"70000"', '"70000.0"'), f"b/{FILE}")
    assert [row[-1] for row in counties(str(folder))] == ["001", "003", "013"]
    write(folder, TEXT.replace("61000", "62000"), f"c/{FILE}")
    with pytest.raises(InputError, match=r"c/ACS.* gives 62000 for B19013_001E of Autauga.*61000"):
        check_source(str(folder))


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (TEXT, "income.csv", "income.csv: only a download's name"),
        (TEXT.replace("61000", "61.000,5"), FILE, "line 6, column B19013_001E: '61.000,5'"),
        (TEXT.replace("0500000US01001", "1001"), FILE, "line 6: '1001' is not a GEO_ID"),
        (TEXT.replace("US35013", "US01001"), FILE, "line 7: 0500000US01001 is there twice"),
        (TEXT.replace("United States", ""), FILE, "line 3: NAME is empty"),
        (TEXT[:-7], FILE, "line 7: the file is cut short"),
        (TEXT[:-15], FILE, "line 7: a quote is left open"),
        (re.sub('"Geography".*\n', "", TEXT), FILE, "row of labels"),
        ('"Label (Grouping)","Alabama!!Estimate"\n', FILE, "press ZIP"),
        ("".join(TEXT.splitlines(keepends=True)[:2]), FILE, "no readable ACS download"),
        ("", "empty.txt", "no readable ACS download"),
        ("not a zip", "download.zip", "download.zip is damaged"),
    ],
)
def test_a_faulty_folder_is_refused_with_the_place_and_the_fix(folder, text, name, message):
    with pytest.raises(InputError) as refusal:
        check_source(write(folder, text, name))
    assert message in str(refusal.value)
    assert not list(folder.parent.glob("cache*/census/*"))


def test_a_fault_in_a_zip_names_the_member(folder, monkeypatch):
    census = zipped(folder, {FILE: TEXT.replace("GEO_ID", "ID")})
    with pytest.raises(InputError, match=f"download.zip/{FILE}: the header lacks GEO_ID"):
        check_source(census)
    zipped(folder, {FILE: TEXT + "\n" * 2**20})
    monkeypatch.setattr("cqs.census.downloads.MAX_MB", 1)
    with pytest.raises(InputError, match=f"download.zip/{FILE} is larger than the limit"):
        check_source(census)


def test_a_missing_folder_names_the_choices(folder):
    with pytest.raises(InputError, match=r"does not exist.*live, shipped"):
        check_source(str(folder / "smaple"))


def test_what_the_folder_lacks_is_named(folder, rows):
    write(folder, TEXT.replace("B19013", "B19113").replace("US01001", "US01003"), f"b/{FILE}")
    source = open_source(write(folder))
    with pytest.raises(NoSuchRelease, match=r"no 2024 acs1 release.*holds: 2024 acs5"):
        rows(source, *INCOME, product="acs1")
    with pytest.raises(BadRequest, match=r"Unknown variable.*B01003_001E"):
        rows(source, "B01003_001E")
    with pytest.raises(NoRows, match=r"state 01 \(Alabama\)"):
        rows(source, *INCOME, state=1)  # its urban part is not the state
    with pytest.raises(NoRows, match=r"county 001 in B19113_001E\. The other variables have rows"):
        rows(source, "B19013_001E", "B19113_001E", state=1, county=1)
    mixed = rows(source, "B19013_001E", "B19113_001E", state=1, county="*")
    assert [row["B19113_001E"] for row in mixed] == [cells.NO_VALUE, "61000"]


def test_the_import_is_kept_until_the_contents_change(folder, counties, monkeypatch):
    before = source_hash(write(folder))
    check_source(str(folder))
    moved = str(shutil.copytree(folder, folder.parent / "elsewhere"))
    with monkeypatch.context() as patch:
        patch.delattr("cqs.census.store.read_folder")
        assert (source_hash(moved), counties(moved)) == (before, COUNTIES)

    [database] = folder.parent.glob("cache*/census/*")
    database.write_text("damaged")
    assert counties(moved) == COUNTIES

    assert source_hash(write(folder, TEXT.replace("61000", "61001"))) != before
    assert counties(str(folder))[0][0] == "61001"


def test_processes_may_import_at_once(folder, counties):
    script = "import sys, cqs.census.sources as s; s.check_source(sys.argv[1])"
    command = [sys.executable, "-c", script, write(folder)]
    assert [process.wait() for process in [subprocess.Popen(command) for _ in range(2)]] == [0] * 2
    assert len(list(folder.parent.glob("cache*/census/*"))) == 1
    assert counties(str(folder)) == COUNTIES


@pytest.mark.parametrize("geo_id", ["0100000US", "1600000US0100124", "1400000US01001020100"])
def test_the_preflight_request_has_an_answer(folder, rows, geo_id):
    text = "".join(TEXT.splitlines(keepends=True)[:3]).replace("0100000US", geo_id)
    arguments = preflight_arguments(write(folder, text, "ACSDT1Y2019.B19013-Data.csv"))
    [row] = rows(open_source(str(folder)), *arguments.pop("variables"), **arguments)
    assert row["B19013_001E"] == "70000"


def test_every_cell_of_the_real_downloads_reads_back(shared, downloads):
    words = {
        "-": "not computed: too few cases, or a median smaller than its margin",
        "N": "not shown: too few cases",
        "(X)": "not applicable or not available",
        "**": "not computed: too few cases",
        "***": "not computed: the median is in an open-ended interval",
        "*****": "controlled: the estimate is fixed to an independent total",
        "null": "no value for this area",
        "250,000+": "top-coded: 250,000 or more",
        "2,500-": "bottom-coded: 2,500 or less",
    }
    levels = {"010": "us", "040": "state", "050": "county", "140": "tract", "160": "place"}
    compared = 0
    for path in (shared / "census/downloads").rglob("*-Data.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            header = next(csv.reader(file))[:-1]
            labels = next(file).rstrip()[1:-2].split('","')  # not valid CSV if one holds quotes
            body = [row[:-1] for row in csv.reader(file)]
        release = Release(f"acs{path.name[5]}", int(path.name[7:11]))
        found = {}
        for level in {levels[row[0][:3]] for row in body}:
            figures = look_up(downloads, DataRequest(release, tuple(header), Geography.all(level)))
            assert [variable.label for variable in figures.variables.values()] == labels[2:]
            for row in zip(*figures.columns.values(), strict=True):
                found[row[0]] = list(row[: len(header)])
        for row in body:
            assert found[row[0]] == [words.get(cell, cell) for cell in row], path
            compared += len(row) - 2
    assert compared > 1_000_000
