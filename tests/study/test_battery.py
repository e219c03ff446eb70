from collections import Counter

import pytest

from cqs.errors import InputError
from cqs.shipped import locate
from cqs.study.battery import read_battery

CLEAN = """queries:
  - {id: 06037, text: "¿Cuántos viven en Doña Ana, NM?", category: small_area, difficulty: trap}
  - {id: NO, text: "What is “poor”?", category: normal, difficulty: normal, Owner: 1.10}
"""
SPREADSHEET = (
    "\ufeffOur questions;;;;\r\n;;;;\r\nID;Text;Category;Difficulty;Owner\r\n"
    "06037; ¿Cuántos viven en Doña Ana, NM?;Small Area;Trap;\r\n;;;;\r\n"
    "NO;What is “poor”?;Normal;normal;1.10\r\n\r\n"
)


def read(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return read_battery(tmp_path / name)


def test_the_shipped_battery_has_the_counts_of_the_design():
    queries = read_battery(locate("cqs:battery/queries.yaml"))
    assert Counter((query.id.split("-")[0], query.difficulty) for query in queries) == {
        ("NORM", "normal"): 15,
        ("GEO", "tricky"): 4,
        ("GEO", "trap"): 3,
        ("SML", "tricky"): 2,
        ("SML", "trap"): 2,
        ("TMP", "tricky"): 3,
        ("TMP", "trap"): 1,
        ("AMB", "trap"): 3,
        ("MIS", "tricky"): 3,
        ("PER", "normal"): 1,
        ("PER", "tricky"): 2,
    }
    assert sum(query.category == "normal" for query in queries) == 15
    sentinels = {query.id for query in queries if query.sentinel}
    assert sentinels == {"GEO-006", "SML-001", "SML-004", "TMP-002", "MIS-002", "AMB-002"}
    assert all(query.expected_behavior and query.key_dimensions for query in queries)


def test_ids_and_other_keys_stay_as_typed(tmp_path):
    first, second = read(tmp_path, "q.yaml", CLEAN)
    assert (first.id, second.id, second.model_extra) == ("06037", "NO", {"Owner": "1.10"})


def test_a_spreadsheet_gives_the_same_battery(tmp_path):
    assert read(tmp_path, "Q.CSV", SPREADSHEET) == read(tmp_path, "q.yaml", CLEAN)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("q.yaml", CLEAN.replace("NO", "06037"), r"line 3: the id '06037' is already at .*line 2"),
        ("q.csv", SPREADSHEET.replace("NO;", "06037;"), r"line 6: the id '06037' .*line 4"),
        ("q.csv", SPREADSHEET.replace("Small Area", ""), r"line 4: queries.category: is missing"),
        ("q.csv", SPREADSHEET.replace("Text", "Question"), r"the header lacks text"),
        ("q.csv", "id,text,category,difficulty\n1,Cook County, IL?,a,b", r"line 2: more cells"),
        ("q.csv", 'id,text,category,difficulty,x\n1,a,b,c,"d\n2,e,f,g,h\n', r"line 2: .*quote"),
        (
            "q.yaml",
            CLEAN.replace("text: ", "txt: ", 1),
            r"line 2: 'txt' is not known. Did you mean 'text'",
        ),
        (
            "q.yaml",
            "queries:\n- id: A\n  text: Tract #12 in Ohio?\n  category: a\n  difficulty: b",
            r"line 3: .*#",
        ),
        ("q.yaml", "queries: []", "has no queries"),
    ],
)
def test_an_error_names_its_line(tmp_path, name, text, said):
    with pytest.raises(InputError, match=said):
        read(tmp_path, name, text)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_the_encodings_of_excel_give_the_same_battery(tmp_path, encoding):
    assert read(tmp_path, "q.txt", SPREADSHEET[1:], encoding) == read(tmp_path, "yaml.txt", CLEAN)


@pytest.mark.parametrize("typed", ["Normal.", "\uff4e\uff4f\uff52\uff4d\uff41\uff4c"])
def test_normal_as_people_type_it_stays_in_its_stratum(tmp_path, typed):
    path = tmp_path / "own.csv"
    path.write_text(f"id,text,category,difficulty\nQ1,Why?,{typed},easy\n", encoding="utf-8")
    assert read_battery(path)[0].category == "normal"
