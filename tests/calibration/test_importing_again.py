"""No import discards a rating unless it is told to."""

import multiprocessing
import time
from collections import Counter

import openpyxl
import pytest

from cqs.calibration import collect, read_ratings
from cqs.calibration.ratings import RATINGS, stored_ratings
from tests.calibration.test_calibrate import calibrate, exported_rows, save, scored, small_run


@pytest.fixture
def run(tmp_path):
    return small_run(tmp_path / "run")


@pytest.fixture
def rows(run, tmp_path):
    return exported_rows(run, tmp_path / "blank.csv")


@pytest.fixture
def send_back(run, tmp_path):
    def send(rows, *arguments, name="sheet.csv", status=0):
        return calibrate(run, "import", save(tmp_path / name, rows), *arguments, status=status)

    return send


def tally(run):
    return Counter((rating.rater, rating.scores["D1"]) for rating in read_ratings(run))


@pytest.mark.parametrize("second", [slice(0, 6), slice(3, 9), slice(6, 12)])
def test_a_second_experts_file_of_the_same_name_erases_nothing(run, rows, send_back, second):
    send_back(scored(rows[:6], "1"))
    said = send_back(scored(rows[second], "2"), status=2)
    assert ("sheet.csv" in said, "--rater" in said) == (True, True)
    assert tally(run) == {("sheet", 1): 6}
    send_back(scored(rows[second], "2"), "--rater", "second")
    assert tally(run) == {("sheet", 1): 6, ("second", 2): 6}


@pytest.mark.parametrize("change", [{"D3": "0"}, {"Rater notes": "Otherwise."}])
@pytest.mark.parametrize("spelling", ["Zoë", "ZOE\u0308"])
def test_a_changed_rating_needs_replace_and_stops_the_whole_import(
    run, rows, send_back, tmp_path, change, spelling
):
    filled = [row | {"Rater notes": "Sound."} for row in scored(rows)]
    send_back(filled, "--rater", "Zoë")
    before = run.file(RATINGS).read_bytes()
    filled[0] |= change
    assert "--replace" in send_back(filled, "--rater", spelling, status=2)
    files = save(tmp_path / "new.csv", filled), save(tmp_path / f"{spelling}.csv", filled)
    calibrate(run, "import", *files, status=2)
    assert run.file(RATINGS).read_bytes() == before
    assert "earlier 12" in send_back(filled[:5], "--rater", spelling, "--replace")
    assert len(stored_ratings(run)) == 5


def test_the_same_file_or_a_part_of_it_changes_nothing(run, rows, send_back):
    send_back([row | {"Rater notes": "Not naïve."} for row in scored(rows)])
    before = run.file(RATINGS).read_bytes()
    for note in ("Not naïve.", "Not\xa0nai\u0308ve."):
        assert "stored already" in send_back([row | {"Rater notes": note} for row in scored(rows)])
    assert "of 12 answers are kept" in send_back([row | {"D2": ""} for row in scored(rows[:3])])
    assert run.file(RATINGS).read_bytes() == before


def test_a_sheet_that_was_filled_further_adds_to_its_rater(run, rows, send_back):
    send_back([row | {"D2": ""} for row in scored(rows[:3])], name="first.csv")
    send_back(scored(rows), name="FIRST.csv")
    assert tally(run) == {("first", 1): 12}
    assert {len(rating.scores) for rating in read_ratings(run)} == {6}


def test_a_new_export_and_its_import_keep_the_first_sample(run, send_back, tmp_path):
    first = exported_rows(run, tmp_path / "a.csv", "--size", 1)
    send_back(scored(first))
    more = [row for row in exported_rows(run, tmp_path / "b.csv") if row not in first]
    assert "of 3 answers are kept" in send_back(scored(more, "2"), "--rater", "sheet")
    assert tally(run) == {("sheet", 1): 3, ("sheet", 2): 9}


def test_a_lapsed_rating_outlives_an_import(run, rows, send_back, tmp_path):
    send_back(scored(rows))
    original, responses = run.file("responses").read_bytes(), run.responses()
    for response in responses:
        response.response_text += " Revised."
    run.file("responses").write_text("".join(f"{r.model_dump_json()}\n" for r in responses))
    send_back(scored(exported_rows(run, tmp_path / "again.csv"), "2"))
    assert tally(run) == {("sheet", 2): 12}
    run.file("responses").write_bytes(original)
    assert tally(run) == {("sheet", 1): 12}


def test_imports_at_the_same_time_both_count(run, rows, tmp_path, monkeypatch):
    def read_slowly(run):
        ratings = stored_ratings(run)
        time.sleep(0.3)
        return ratings

    monkeypatch.setattr(collect, "stored_ratings", read_slowly)
    files = [save(tmp_path / f"{name}.csv", scored(rows)) for name in ("first", "second")]
    fork = multiprocessing.get_context("fork")
    imports = [fork.Process(target=collect.import_sheets, args=(run, [file])) for file in files]
    for each in imports:
        each.start()
    for each in imports:
        each.join()
    assert tally(run) == {("first", 1): 12, ("second", 1): 12}


def test_scores_on_a_copied_tab_are_neither_skipped_nor_overwritten(run):
    calibrate(run, "export")
    path = run.path / "calibration" / "sheet.xlsx"
    book = openpyxl.load_workbook(path)
    book.copy_worksheet(book["Answers"])["D3"] = 2
    book.save(path)
    assert "Answers and Answers Copy" in calibrate(run, "import", path, status=2)
    assert "left as it is" in calibrate(run, "export", status=2)
