import json

import pytest

from cqs.errors import InputError
from cqs.files.dotenv_input import read_dotenv
from cqs.files.table_input import read_table
from cqs.files.text import MEGABYTE, read_text
from cqs.files.writing import inert_cell
from cqs.files.yaml_input import read_yaml


@pytest.fixture
def file(tmp_path):
    def write(text, name="input"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


def test_dotenv_as_people_type_it(file):
    text = "\ufeff# Keys\r\n\r\nexport A_KEY = “abc” \r\nstudy='full' # mine\r\nEMPTY=\r\nB=x$y\r\n"
    assert read_dotenv(file(text)) == {"A_KEY": "abc", "STUDY": "full", "B": "x$y"}


@pytest.mark.parametrize("line", ["A=secret", "B: secret", 'B="secret', "secret"])
def test_a_bad_line_in_dotenv_is_named_and_not_shown(file, line):
    with pytest.raises(InputError, match="line 3") as error:
        read_dotenv(file(f"A=1\n\n{line}\n"))
    assert "secret" not in str(error.value).partition("line 3")[2]


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)
)


@pytest.mark.parametrize(
    "text", ["[" * 100_000 + "]" * 100_000, ALIAS_BOMB, "&a [*a]"], ids=["deep", "wide", "circular"]
)
def test_yaml_past_the_limits_is_refused(file, text):
    with pytest.raises(InputError, match="past the limit"):
        read_yaml(file(text))


def test_a_file_past_its_size_is_refused(file):
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_text(file("x" * (MEGABYTE + 1)), max_mb=1)


def test_yaml_anchors_and_comments_work(file):
    text = "a: &a {x: 1, y: 2}  # shared\nb:\n  <<: *a\n  y: 3 # mine\n"
    assert read_yaml(file(text)).data["b"] == {"x": "1", "y": "3"}


def test_json_with_an_escaped_emoji_is_read(file):
    assert read_yaml(file(json.dumps({"text": "Up 📈"}), "items.json")).data == {"text": "Up 📈"}


@pytest.mark.parametrize("text", ["=1+1", " =1", "+1", "-1+A1", "@SUM(A1)", "\t=1"])
def test_text_is_never_a_formula(text):
    assert inert_cell(text) == f"'{text}"


def test_a_dotenv_in_utf_16_with_no_mark_is_named_as_such(tmp_path):
    (tmp_path / ".env").write_bytes("STUDY=full".encode("utf-16-le"))
    with pytest.raises(InputError, match="is not text in UTF-8"):
        read_dotenv(tmp_path / ".env")


def test_a_table_is_read_from_bytes_and_its_faults_name_the_path(tmp_path):
    path = tmp_path / "in.zip" / "a.csv"
    [row] = read_table(path, ["id"], "\ufeffID;Text\r\n7;Doña\r\n".encode()).rows
    assert (row.line, row.cells) == (2, {"id": "7", "text": "Doña"})
    with pytest.raises(InputError, match=r"in\.zip/a\.csv, line 2: more cells"):
        read_table(path, ["id"], b"id\n1,2")
