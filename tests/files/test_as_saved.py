"""Each kind of fault in a file as people save or type it, in the readers where it can occur."""

import io
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cqs.analysis.experts_input import read_experts
from cqs.analysis.scores_input import read_scores
from cqs.census.downloads import read_folder
from cqs.errors import InputError
from cqs.files.dotenv_input import read_dotenv
from cqs.files.table_input import read_table
from cqs.files.text import decode
from cqs.files.yaml_input import read_yaml
from cqs.pack.source import read_source
from cqs.study.battery import Query, read_battery
from cqs.study.loader import load_study

HEADER = ["id", "text", "category"]
KEYS = "query_id,category,comparison,judge,pass,position,condition"
QUERY = "queries:\n- id: é\n  category: normal\n  text: "
DOWNLOAD = "ACSDT5Y2023.B25064-Data"
RENTS = [["GEO_ID", "NAME", "B25064_001E"], ["Geography", "Name", "Estimate!!Median rent"]]


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


def book(edit=lambda book: None, **tabs):
    workbook = openpyxl.Workbook()
    for name, rows in tabs.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "old" else "visible"
        for row in rows:
            sheet.append(row.split(",") if isinstance(row, str) else row)
    edit(workbook)
    workbook.save(content := io.BytesIO())
    return content.getvalue()


def scores(headings, *cells, category="normal", judge="j"):
    sides = ("A,b", "B,a")
    rows = (
        f"Q{n // 2},{category},b_vs_a,{judge},1,{sides[n % 2]},{c}" for n, c in enumerate(cells)
    )
    return [f"{KEYS},{headings}", *rows]


def table_of(path):
    return read_scores(path, (0, 9), 1).table


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), None) == text


def test_a_reading_as_windows_1252_is_shown(write, capsys):
    read_table(write("q.csv", "id\nCañon City".encode("cp1252")), ["id"])
    assert "q.csv was read as Windows-1252, as in 'Cañon'" in capsys.readouterr().err


def test_another_alphabets_code_page_is_refused(write):
    text = "id,text,category\n1,Сколько человек живёт в штате Огайо в этом году?,normal"
    with pytest.raises(InputError, match="is not text in UTF-8"):
        read_battery(write("q.csv", text.encode("cp1251")))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_windows_encodings_and_code_fences(write, encoding):
    def saved(name, text):
        return write(name, f"```text\r\n{text}\r\n```\r\n".encode(encoding))

    assert read_dotenv(saved(".env", "RUN=results/Peña")) == {"RUN": "results/Peña"}
    assert read_yaml(saved("a.yaml", "name: Cañon City")).data == {"name": "Cañon City"}
    [row] = read_table(saved("a.csv", "id\r\nCañon City"), ["id"]).rows
    assert (row.line, row.cells) == (3, {"id": "Cañon City"})


def test_every_visible_tab_is_read_and_no_hidden_one(write):
    tabs = {name: scores("D1", 1, 2, judge=name) for name in ("old", "ann", "bo")}
    table = table_of(write("s.xlsm", book(**tabs)))
    assert table.design.judges == ["ann", "bo"]
    experts = {name: ["query_id,rater,condition,D1", f"Q0,{name},a,1"] for name in tabs}
    read_experts(write("e.xlsx", book(**experts)), table)
    with pytest.raises(InputError, match=r"row 2 of the tab 'copy'.*row 2 of the tab 'bo'"):
        read_experts(write("e.xlsx", book(**experts, copy=experts["bo"])), table)


@pytest.mark.parametrize(
    ("other", "said"),
    [
        (scores("D1", 1, 2), "row 2 of the tab 'b': a duplicate of row 2 of the tab 'a'"),
        (scores("D1,D2", "1,1", judge="k"), "row 2 of the tab 'a': D2 is empty"),
        ([KEYS.replace("judge", "by")], "row 1 of the tab 'b': the header lacks judge"),
        (scores("D1", 1, 2, judge="k")[1:], "row 1 of the tab 'b': .* its tab has no header"),
        (["Day two", "q,c,x,by,n,p,arm,D1", *scores("D1", 1)[1:]], "row 3 of the tab 'b': this"),
        (scores("D1", 1, judge="=A1"), "row 2 of the tab 'b': judge is a formula whose value"),
        (scores("D1", "=1+1", judge="k"), "row 2 of the tab 'b': D1 is '#UNCALCULATED'"),
        (scores("D1", 1, judge="#N/A"), "row 2 of the tab 'b': judge is #N/A"),
    ],
)
def test_a_fault_on_a_tab_names_it(write, other, said):
    with pytest.raises(InputError, match=said):
        table_of(write("s.xlsx", book(a=scores("D1", 1, 2), b=other)))


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [(1001, "00000", "01001"), (7, '"Q"00', "Q07"), (1.1, "0.00", "1.10"), (1.25, "0", "1.25"),
     (0.07, "0%", "7%")],
)  # fmt: skip
def test_a_number_is_read_as_shown_and_never_rounded(write, value, form, shown):
    def edit(workbook):
        workbook["q"]["A2"].number_format = form

    [query] = read_battery(write("q.xlsx", book(edit, q=[HEADER, [value, "Why?", "normal"]])))
    assert query.id == shown


def test_a_tab_of_notes_and_a_formula_that_is_not_needed_are_passed_over(write):
    queries, notes = ["id,text,category,size", "1,Why?,normal,=LEN(B2)"], ["1,Reworded,by Ann"]
    assert len(read_battery(write("q.xlsx", book(q=queries, notes=notes)))) == 1


def test_a_formula_is_read_by_the_value_that_a_spreadsheet_saved(write):
    whole, content = zipfile.ZipFile(io.BytesIO(book(q=[HEADER, "=3+4,Why?,normal"]))), io.BytesIO()
    with zipfile.ZipFile(content, "w") as saved:
        for name in whole.namelist():
            part = whole.read(name).replace(b'fullCalcOnLoad="1"', b"")
            saved.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>7</v>", part))
    assert read_battery(write("q.xlsx", content.getvalue()))[0].id == "7"


def test_a_formatted_cell_far_away_adds_no_rows(write):
    def edit(workbook):
        workbook["q"]["J1048576"].number_format = "0.0"

    assert len(read_battery(write("q.xlsx", book(edit, q=[HEADER, "1,Why?,normal"])))) == 1


@pytest.mark.parametrize("part", ["xl/workbook.xml", "xl/worksheets/sheet2.xml"])
def test_a_damaged_workbook_is_named(write, part):
    whole, content = zipfile.ZipFile(io.BytesIO(book(q=[HEADER]))), io.BytesIO()
    with zipfile.ZipFile(content, "w") as damaged:
        for name in whole.namelist():
            damaged.writestr(name, whole.read(name)[: -20 if name == part else None])
    with pytest.raises(InputError, match=r"q\.xlsx is damaged"):
        read_battery(write("q.xlsx", content.getvalue()))


def test_only_rows_that_hold_something_count_towards_the_limit(write):
    assert len(read_table(write("a.csv", "id\n1\n2\n,\n,\n"), ["id"], max_rows=2).rows) == 2
    with pytest.raises(InputError, match="limit of 2 rows"):
        read_table(write("a.csv", "id\n1\n2\n3\n"), ["id"], max_rows=2)


def test_aliases_of_a_long_text_are_refused(write):
    with pytest.raises(InputError, match="past the limit"):
        read_yaml(write("a.yaml", f"- &a {'x' * 10_000}\n" + "- *a\n" * 3000))


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("q.yaml", QUERY + "Give the # in Iowa", 'line 4: all from "#"'),
        ("q.yaml", QUERY + "Total # of farms", 'line 4: all from "#"'),
        ("q.yaml", "- {id: 1, text: Ames, Iowa, category: a}", "line 1: .*holds a comma"),
        ("q.yaml", "- id:1\n  text: Why?", "line 1: a space is missing"),
        ("q.yaml", QUERY + "Why?\n  lookup: []", "line 2: 'lookup' .*'lookups'"),
        ("q.yaml", "extend: b.yaml\n" + QUERY + "Why?", "'extend' .*'extends'"),
        ("q.yaml", "", "has no queries"),
        ("q.csv", "id,text,category\n", "has no queries"),
        ("q.csv", "id,text,category,Dificulty\n1,a,b,", "line 1: 'Dificulty' .*'difficulty'"),
        ("q.csv", "id,text,category,x\n1,Rent in Ames, Iowa,normal", "line 2: a comma ends"),
        ("q.csv", "id,text,category,x\n1,Towns over 65,000,normal", "line 2: a comma ends"),
        ("q.csv", "id, text, category, x\n1, In Ames, Iowa?, normal", "line 2: a comma ends"),
        ("q.csv", "id,text,category\n1,#NAME?,normal", "line 2: text is #NAME"),
        ("q.csv", "id,text,category\n1,Why?,nromal", "line 2: .*Did you mean 'normal'"),
        ("q.xls", "old format", "save it again as .xlsx"),
    ],
)
def test_a_battery_that_would_be_misread_is_refused(write, name, text, said):
    with pytest.raises(InputError, match=said):
        read_battery(write(name, text))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.yaml", QUERY + "Name a town  # easy"),
        ("q.yaml", "- {id: 1, text: Name a town, category: abnormal, subcategory: b}"),
        ("q.csv", "id, text, category\n1, Name a town, normal\nid, text, category"),
        ("q.csv", 'id,text,category,notes\n1,"Name a town", normal,#REF!'),
    ],
)
def test_a_battery_that_is_plain_is_read(write, name, text):
    assert [query.text for query in read_battery(write(name, text))] == ["Name a town"]


def test_a_stored_query_keeps_a_misspelt_key():
    assert Query(id="1", text="Why?", category="a", sentinal="true").model_extra


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (scores("a,b,Both", "1,2,3", "2,2,4"), "'Both' looks like the sum"),
        (scores("a,b,c,Mittel", "1,2,2,1.67", "0,0,1,0.3"), "'Mittel' looks like the sum"),
        (scores("a,b,Total score", "1,2,5", "1,1,3"), "'Total score' looks like the sum"),
        (scores("D1,Repeats", "1,1", "2,1"), "Did you mean 'repeat'"),
        (scores("D1", 1, 2, category="Norml"), "Did you mean 'normal'"),
    ],
)
def test_scores_that_would_be_misread_are_refused(write, rows, said):
    with pytest.raises(InputError, match=said):
        table_of(write("s.csv", "\n".join(rows)))


def test_dimensions_that_agree_are_no_mean_and_normal_may_end_in_a_stop(write):
    rows = scores("a,b,c", "1,1,1", "2,2,2", category="Normal.")
    assert ",normal," in table_of(write("s.csv", "\n".join(rows))).to_csv()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("budget_usd:  # later", "line 2: budget_usd: has no value.*`null`"),
        ("judges:\n  google:\n", "line 3: google: has no value.*`null`"),
        ("judges: {google: }", "line 2: .*`null`"),
        ("seed:4\npasses: 2", "line 2: a space is missing"),
        ("subject:\n  model:\xa0m\n  effort: low", "line 3: a space is missing"),
        ("base_prompt: lost file.md", "line 2: .*does not exist.*full stop"),
    ],
)
def test_a_study_that_would_be_misread_is_refused(write, text, said):
    with pytest.raises(InputError, match=said):
        load_study(write("s.yaml", f"extends: full\n{text}"))


@pytest.mark.parametrize("name", ["our base.txt", "base"])
def test_a_prompt_file_may_have_any_name(write, name):
    write(name, "Be brief.\n")
    study = load_study(write("s.yaml", f"extends: full\nbase_prompt: {name}"))
    assert study.base_prompt == "Be brief."


def test_a_rubric_file_is_read_with_numbered_anchors_and_named_in_its_faults(write):
    study = write("s.yaml", "extends: full\nrubric: r.yaml")
    text = "dimensions:\n- {id: a, name: A, question: Why, anchors: {1: Good, 0: Bad}}"
    write("r.yaml", text)
    assert load_study(study).rubric.dimensions[0].anchors == ["Bad", "Good"]
    for faulty in (text.replace("0:", "2:"), text.replace("name: A,", ""), f"{text}\ngate:"):
        write("r.yaml", faulty)
        with pytest.raises(InputError, match=r"r\.yaml, line"):
            load_study(study)


def test_a_file_of_a_pack_that_notepad_renamed_is_not_skipped(write):
    with pytest.raises(InputError, match=r"Rename it items\.yaml"):
        read_source(write("items.yaml.txt", "").parent)


def test_downloads_as_a_spreadsheet_saves_them(write, tmp_path):
    rows = [*RENTS, ["0400000US19", "Iowa", "100-"]]
    write(f"{DOWNLOAD}.txt", "\n".join(map("\t".join, rows)).encode("utf-16"))
    write(f"{DOWNLOAD}.xlsm", book(a=rows))
    write("budget.xlsx", book(a=["a,b"]))
    assert [f.rows["state", "19"]["B25064_001E"] for f in read_folder(tmp_path)] == ["100-"] * 2
    for name, content, said in [
        (f"{DOWNLOAD}.xlsx", book(a=[*RENTS, ["0400000US19", "Iowa", -100]]), "row 3.*'100-'"),
        (f"{DOWNLOAD}.xlsx", book(a=rows, b=rows), "tabs a and b"),
        ("rents.xlsx", book(a=rows), "rents.xlsx: only a download's name"),
    ]:
        path = write(name, content)
        with pytest.raises(InputError, match=said):
            list(read_folder(tmp_path))
        path.unlink()
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("rents.csv", "\n".join(map(",".join, rows)))
    with pytest.raises(InputError, match=r"rents\.csv: only a download's name"):
        list(read_folder(tmp_path))


def test_the_shared_inputs(shared):
    folder = shared / "inputs"
    if not folder.is_dir():
        pytest.skip("../shared/inputs is absent")

    def downloads(path):
        return list(read_folder(path))

    for read, name, said in [
        (table_of, "average-column.csv", "'Average' looks like the sum or mean"),
        (read_battery, "number-sign.yaml", 'line 3: all from "#"'),
        (read_battery, "unquoted-comma.csv", "line 2: a comma ends"),
        (read_battery, "error-cell.xlsx", "row 2 .*text is #REF!"),
        (read_battery, "sentinal.yaml", "Did you mean 'sentinel'"),
        (read_battery, "header-only.csv", "has no queries"),
        (load_study, "emptied-budget.yaml", "line 4: budget_usd: .*`null`"),
        (load_study, "rubric-study.yaml", "rubric-no-name.yaml, line 2: .*name: is missing"),
        (load_study, "no-space.yaml", "line 4: a space is missing"),
        (downloads, "trailing-minus", "line 3, column B19013_001E: .*'2500-'"),
        (downloads, "renamed-workbook", "family income.xlsx: only a download's name"),
    ]:
        with pytest.raises(InputError, match=said):
            read(folder / name)
    for names, place in [
        ("hidden-tab.xlsx tab-delimited.txt macro.xlsm battery-code-fence.csv", "Ohio"),
        ("bare-list.yaml", "Ohio"),
        ("battery-cp1252.csv battery-unicode.txt", "Doña Ana County, New Mexico"),
    ]:
        for name in names.split():
            [query] = read_battery(folder / name)
            assert query.text == f"How many people live in {place}?"
    assert read_battery(folder / "formatted-id.xlsx")[0].id == "06037"
    assert table_of(folder / "tab-per-judge.xlsx").design.judges == ["j1", "j2"]
    assert table_of(folder / "normal-period.csv").to_csv().count(",normal,") == 4
    study = load_study(folder / "prompt-with-space.yaml")
    assert study.conditions["pragmatics"].prompt.startswith("Look up the guidance")
    rubric = load_study(folder / "numbered-anchors.yaml").rubric
    assert rubric.dimensions[0].anchors == ["No.", "Yes."]
