import csv
import random
import re
import shutil
from collections import Counter

import openpyxl
import pytest
from click.testing import CliRunner

from cqs.calibration import read_ratings
from cqs.calibration.key import read_key
from cqs.calibration.sample import random_order
from cqs.cli import main
from cqs.study.battery import stratum_of
from cqs.study.loader import load_queries, load_study
from tests.support.synthetic_run import build_run

DIMENSIONS = ["D1", "D2", "D3", "D4", "D5", "D6"]


def small_run(path, **changes):
    return build_run(path, n_queries=4, passes=1, judges=["openai"], **changes)


def answered(text):
    return lambda response: setattr(response, "response_text", text)


@pytest.fixture
def run(tmp_path):
    return small_run(tmp_path / "run")


def calibrate(run, *arguments, status=0):
    result = CliRunner().invoke(main, ["calibrate", *map(str, arguments), "--run", str(run.path)])
    assert result.exit_code == status, result.output
    return result.output


def exported_rows(run, path, *arguments):
    calibrate(run, "export", "--out", path, *arguments)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(path, rows, delimiter=",", title=""):
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(title)
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


def scored(rows, score="1"):
    return [row | dict.fromkeys(DIMENSIONS, score) for row in rows]


def test_each_stratum_and_category_gets_its_share_whatever_the_seed():
    battery = load_queries(load_study("full"))
    drawn = Counter()
    for seed in range(300):
        first = random_order(battery, random.Random(seed))[:13]
        sample = [query for query in battery if query.id in first]
        assert len({query.id for query in sample}) == 13
        assert abs(sum(stratum_of(query.category) == "normal" for query in sample) - 5) <= 1
        assert abs(sum(query.category == "geographic_edge" for query in sample) - 7 / 3) < 2
        drawn.update(query.id for query in sample)
    assert len(drawn) == 39
    assert 65 < min(drawn.values()) <= max(drawn.values()) < 135


def test_the_sample_is_seeded_shuffled_and_paired(tmp_path):
    run = build_run(tmp_path / "run", passes=1, judges=["openai"])
    rows = exported_rows(run, tmp_path / "a.csv")
    assert rows == exported_rows(run, tmp_path / "b.csv")
    entries = [read_key(run)[row["Answer ID"]] for row in rows]
    assert list(Counter(entry.query_id for entry in entries).values()) == [3] * 12
    assert len({entry.condition for entry in entries[::3]}) > 1
    manifest = run.manifest()
    manifest.study = manifest.study.model_copy(update={"seed": 2})
    run.save_manifest(manifest)
    shutil.rmtree(run.path / "calibration")
    others = exported_rows(run, tmp_path / "c.csv")
    assert {row["Question text"] for row in others} != {row["Question text"] for row in rows}


def test_a_query_that_lacks_an_answer_is_not_sampled(tmp_path):
    run = small_run(tmp_path / "run", missing_responses=[("NORM-002", "rag")])
    assert len(exported_rows(run, tmp_path / "sheet.csv")) == 9


def test_the_workbook_has_the_rubric_and_validation_and_reveals_no_condition(tmp_path):
    cued = answered("According to the retrieved excerpts, it is 14% (ACS-MOE-001).")
    run = small_run(tmp_path / "run", edit_response=cued)
    calibrate(run, "export")
    book = openpyxl.load_workbook(run.path / "calibration" / "sheet.xlsx")
    text = "\n".join(str(cell) for sheet in book for row in sheet.values for cell in row)
    assert not re.search(r"\b(control|rag|pragmatics|NORM|excerpts|ACS-MOE)\b", text)
    assert text.count("According to the documentation, it is 14%.") == 12
    assert all(a in text for d in run.manifest().study.rubric.dimensions for a in d.anchors)
    checks = book["Answers"].data_validations.dataValidation
    assert [(c.formula1, str(c.sqref)) for c in checks] == [
        ('"0,1,2"', f"{column}3:{column}14") for column in "DEFGHI"
    ]


def test_a_models_text_is_never_a_formula(tmp_path):
    run = small_run(tmp_path / "run", edit_response=answered("=1+1\x07"))
    assert exported_rows(run, tmp_path / "sheet.csv")[0]["Answer text"].startswith("'=")
    assert "Groundedness" in (tmp_path / "sheet.rubric.csv").read_text(encoding="utf-8")
    calibrate(run, "export", "--out", tmp_path / "sheet.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "sheet.xlsx")["Answers"]["C3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_long_answer_is_shown_whole_and_its_scores_come_back(tmp_path):
    answer = "word " * 7000 + "\nline" * 60
    run = build_run(tmp_path / "run", n_queries=1, passes=1, edit_response=answered(answer))
    path = tmp_path / "Ann.xlsx"
    calibrate(run, "export", "--out", path)
    book = openpyxl.load_workbook(path)
    sheet = book["Answers"]
    assert " ".join(c.value for c in sheet["C"][2:]).split() == answer.split() * 3
    assert max(row.height for row in sheet.row_dimensions.values()) <= 409
    sheet["D3"], sheet["I3"], sheet["J3"] = 2.0, 0, "Too long."
    book.save(path)
    assert "Ann: 1 answers scored, 1 of them in part" in calibrate(run, "import", path)
    [rating] = read_ratings(run)
    assert (rating.rater, rating.scores, rating.notes) == ("Ann", {"D1": 2, "D6": 0}, "Too long.")

    before = path.read_bytes()
    assert "left as it is" in calibrate(run, "export", "--out", path, status=2)
    assert path.read_bytes() == before


def test_only_a_blank_sheet_is_overwritten(run, tmp_path):
    calibrate(run, "export")
    calibrate(run, "export")
    (other := tmp_path / "budget.csv").write_text("a,b\n1,2\n")
    calibrate(run, "export", "--out", other, status=2)
    assert other.read_text() == "a,b\n1,2\n"
    assert ".xlsx or .csv" in calibrate(run, "export", "--out", tmp_path / "a.ods", status=2)


def test_scores_reach_their_answers_however_the_sheet_was_saved(run, tmp_path):
    assert read_ratings(run) == []
    rows = exported_rows(run, tmp_path / "sheet.csv")
    written = {"control": "0E+00", "rag": " 1,0", "pragmatics": "2.0"}
    key = read_key(run)
    filled = [
        {
            **{name.lower(): written[key[row["Answer ID"]].condition] for name in DIMENSIONS[::-1]},
            "answer id": row["Answer ID"].lower(),
        }
        for row in reversed(rows)
    ]
    filled[0] |= {name.lower(): "" for name in DIMENSIONS}
    filled[1]["d3"] = "N/A"
    calibrate(run, "import", save(tmp_path / "bo.csv", filled, ";", title="My scores\n\n"))
    ratings = read_ratings(run)
    assert sorted(len(rating.scores) for rating in ratings) == [5, *[6] * 10]
    found = {(rating.condition, score) for rating in ratings for score in rating.scores.values()}
    assert found == {("control", 0), ("rag", 1), ("pragmatics", 2)}


def test_replace_discards_only_that_raters_scores(run, tmp_path):
    rows = exported_rows(run, tmp_path / "sheet.csv")
    ann, bo = save(tmp_path / "ann.csv", scored(rows)), save(tmp_path / "bo.csv", scored(rows))
    calibrate(run, "import", ann, bo)
    halves = [save(tmp_path / f"{i}.csv", scored(rows[i : i + 2], "2")) for i in (0, 2)]
    assert "earlier 12" in calibrate(run, "import", *halves, "--rater", "Ann", "--replace")
    assert Counter((r.rater, r.scores["D1"]) for r in read_ratings(run)) == {
        ("Ann", 2): 4,
        ("bo", 1): 12,
    }


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"D2": "3"}, "D2 is '3'"),
        ({"D2": "1.5"}, "D2 is '1.5'"),
        ({"D2": "good"}, "from 0 to 2"),
        ({"Answer ID": "A123"}, "no answer A123"),
        ({"Answer ID": ""}, "no Answer ID"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_stored(run, tmp_path, change, message):
    rows = scored(
        [{"Answer ID": row["Answer ID"]} for row in exported_rows(run, tmp_path / "s.csv")]
    )
    good = save(tmp_path / "ann.csv", rows)
    rows[2] |= change
    output = calibrate(run, "import", good, save(tmp_path / "bo.csv", rows), status=2)
    assert "bo.csv, line 4: " in output
    assert message in output
    assert read_ratings(run) == []


def test_repeated_rows_blank_sheets_and_clashing_names_are_refused(run, tmp_path):
    rows = scored(exported_rows(run, tmp_path / "sheet.csv"))
    twice = save(tmp_path / "ann.csv", [*rows, rows[0]])
    assert "also scored at" in calibrate(run, "import", twice, status=2)
    assert "holds no scores" in calibrate(run, "import", tmp_path / "sheet.csv", status=2)
    assert "--rater" in calibrate(run, "import", twice, save(tmp_path / "ann.tsv", rows), status=2)


def test_a_sheet_of_another_run_or_of_changed_answers_is_refused(run, tmp_path):
    sheet = save(tmp_path / "ann.csv", scored(exported_rows(run, tmp_path / "sheet.csv")))
    other = small_run(tmp_path / "other", edit_response=answered("Another answer."))
    calibrate(other, "export")
    assert "was not exported from" in calibrate(other, "import", sheet, status=2)

    calibrate(run, "import", sheet)
    responses = run.responses()
    responses[0].response_text = "A new answer."
    run.file("responses").write_text(
        "".join(r.model_dump_json() + "\n" for r in responses), "utf-8"
    )
    assert "has changed since" in calibrate(run, "import", sheet, status=2)
    assert len(read_ratings(run)) == 11
