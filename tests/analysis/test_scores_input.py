import openpyxl
import pytest

from cqs.analysis import analyze_scores
from cqs.analysis.scores_input import read_scores
from cqs.errors import InputError
from tests.support.score_rows import analyze_rows, criterion, random_rows, write_rows

ROWS = random_rows(1, queries=4, normal=2, judges=("a", "b"))


def normalized_scores_csv(path, scale=(0, 2)):
    return read_scores(path, scale, margin=1).table.to_csv()


@pytest.fixture
def clean(tmp_path):
    return write_rows(tmp_path / "clean.csv", ROWS)


def title_and_empty_rows(text):
    header, *lines = text.splitlines()
    return "\n".join(["Spring scores", "", header, *lines[:5], ",,,", "", *lines[5:], ",,"])


def columns_reversed(text):
    return "\n".join(",".join(line.split(",")[::-1]) for line in text.splitlines())


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace(",", ";").replace("\n", "\r\n"),
        lambda text: text.replace(",", ";").replace(";1", ";1,0"),
        lambda text: text.replace(",", " \t "),
        lambda text: text.replace("query_id", "Query ID").replace("D", "d").replace(",A,", ",a,"),
        lambda text: text.replace("pragmatics_vs_", "Pragmatics vs. ").replace("rag,", "RAG,"),
        lambda text: (
            text.replace("normal", "Normal").replace(",a,", ",A,", 3).replace("Q01", "q01", 2)
        ),
        lambda text: text.replace("temporal", "ｔｅｍｐｏｒａｌ", 1),
        title_and_empty_rows,
        columns_reversed,
    ],
)
def test_a_file_as_spreadsheets_save_it_reads_like_a_clean_one(clean, tmp_path, save):
    saved = tmp_path / "saved.csv"
    saved.write_bytes(save(clean.read_text()).encode())
    assert normalized_scores_csv(saved) == normalized_scores_csv(clean)


def test_a_workbook(clean, tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(list(ROWS[0]))
    for row in ROWS:
        workbook.active.append([int(cell) if cell.isdigit() else cell for cell in row.values()])
    workbook.save(tmp_path / "scores.xlsx")
    assert analyze_scores(tmp_path / "scores.xlsx") == analyze_scores(clean)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"D3": "3"}, "D3 is 3, out of the range 0 to 2"),
        ({"D3": "-1"}, "D3 is -1, out of the range"),
        ({"D3": "1e999"}, "out of the range"),
        ({"D3": "nan"}, "D3 is 'nan', not a number"),
        ({"D3": ""}, "D3 is empty"),
        (ROWS[0], "a duplicate of line 2"),
        (ROWS[0] | {"judge": "A", "D1": "1"}, "a duplicate of line 2"),
        ({"position": ROWS[2]["position"]}, "line 4 puts this judgment's other answer"),
        ({"position": "left"}, "Make it A or B"),
        ({"pass": "0"}, "Count passes"),
        ({"pass": "1.5"}, "Count passes"),
        ({"condition": "pragmatics"}, "'pragmatics' is not in rag_vs_control"),
        ({"comparison": "control"}, "Name two conditions"),
        ({"comparison": "control_vs_control"}, "Name two conditions"),
        ({"comparison": "control_vs_rag"}, r"control_vs_rag contradicts rag_vs_control \(line 2\)"),
        ({"comparison": "rga_vs_control"}, "no row scores the condition 'rga'. Did you mean 'rag'"),
        ({"category": "temporal"}, "the category of Q00 is not the one on line 2"),
        ({"judge": "All"}, "cannot be named 'all'"),
        ({"query_id": ""}, "query_id is empty"),
    ],
)
def test_a_fault_names_its_line(tmp_path, change, message):
    with pytest.raises(InputError, match=rf"scores\.csv, line 5: .*{message}"):
        analyze_rows(tmp_path, [*ROWS[:3], ROWS[3] | change, *ROWS[4:]])


def test_three_comparisons_in_a_circle(tmp_path):
    with pytest.raises(InputError, match=r"a_vs_c contradicts b_vs_a .* and c_vs_b"):
        analyze_rows(tmp_path, random_rows(1, comparisons=["b_vs_a", "c_vs_b", "a_vs_c"]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scale": (2, 0)}, "--scale 2 0"),
        ({"scale": (0, float("inf"))}, "--scale 0 inf"),
        ({"margin": 0}, "--margin 0"),
        ({"margin": float("nan")}, "--margin nan"),
    ],
)
def test_senseless_options(clean, options, message):
    with pytest.raises(InputError, match=message):
        analyze_scores(clean, **options)


def test_a_file_without_rows_or_without_scores(clean, tmp_path):
    clean.write_text(clean.read_text().splitlines()[0])
    with pytest.raises(InputError, match="no row under its header"):
        analyze_scores(clean)
    with pytest.raises(InputError, match="0 columns of scores"):
        analyze_rows(tmp_path, [dict(list(row.items())[:7]) for row in ROWS])


def test_a_comma_that_could_mark_thousands_is_refused(tmp_path):
    rows = [ROWS[0] | {"D1": "1,250"}, *ROWS[1:]]
    assert ",1.25," in normalized_scores_csv(write_rows(tmp_path / "small.csv", rows))
    with pytest.raises(InputError, match=r"line 2: .*thousands"):
        analyze_rows(tmp_path, rows, scale=(0, 5000))


def test_a_file_too_wide_to_hold_is_refused(tmp_path):
    rows = [ROWS[0] | {"query_id": f"Q{n}", "judge": f"J{n}"} for n in range(1000)]
    with pytest.raises(InputError, match="past the limit"):
        analyze_rows(tmp_path, rows)


def test_any_conditions_judges_and_dimensions(tmp_path):
    comparisons = ["alpha_vs_zero-shot", "tuned_vs_alpha", "tuned_vs_zero-shot"]
    rows = [
        dict(list(row.items())[:7])
        | {
            "Clarity": int(row["D1"]) + 1,
            "Tone of voice": 4.5,
            "Notes": "fine",
            "Difficulty": "Hard",
        }
        for row in random_rows(1, judges=("GPT-4", "=Ann"), comparisons=comparisons)
    ]
    analysis = analyze_rows(tmp_path, rows, scale=(1, 5), margin=0.5)
    design = analysis.design
    assert design.conditions == ["zero-shot", "alpha", "tuned"]
    assert (design.judges, design.dimensions) == (["=Ann", "GPT-4"], ["Clarity", "Tone of voice"])
    assert design.roles.treatment_vs_rag == "tuned_vs_alpha"
    assert analysis.equivalence["tuned_vs_alpha"].margin == 0.5
    assert analysis.by_difficulty["hard"].n == 12
    assert criterion(analysis, "groundedness_gate").status == "not_applicable"
    assert "Notes" in analysis.warnings[-1].text

    normalized = tmp_path / "normalized.csv"
    normalized.write_text(normalized_scores_csv(tmp_path / "scores.csv", (1, 5)))
    assert ",'=Ann," in normalized.read_text()
    again = analyze_scores(normalized, (1, 5), 0.5)
    assert again.model_dump(exclude={"warnings"}) == analysis.model_dump(exclude={"warnings"})


@pytest.mark.parametrize(("name", "column"), [("Q01", "query_id"), (",a", "judge")])
def test_a_stray_full_stop_does_not_make_two_of_one_name(clean, name, column):
    clean.write_text(clean.read_text().replace(f"{name},", f"{name}.,", 1))
    with pytest.raises(InputError, match=rf"line \d+: the {column} is '\w+', but '\w+\.' on line"):
        normalized_scores_csv(clean)
