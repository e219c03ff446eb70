"""The queries that a study asks, from YAML or from a spreadsheet."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from cqs.errors import InputError
from cqs.files.hashing import hash_file
from cqs.files.table_input import MAX_MB, TEXT_SUFFIXES, Row, read_table
from cqs.files.text import fold_name, is_near_miss, read_text, refuse_near_miss, require_file
from cqs.files.validation import Settings, Text, validate
from cqs.files.workbook_input import is_workbook
from cqs.files.yaml_input import Document, read_yaml
from cqs.study.answer_key import AnswerKey, read_stated

MAX_QUERIES = 20_000
MAX_QUERY_CHARACTERS = 20_000
NORMAL = "normal"
EDGE = "edge"
_KEY_PARTS = ("margin", "naive", "tolerance")


def label_of(typed: str) -> str:
    """A "Normal." must not slip into the edge stratum."""
    return fold_name(unicodedata.normalize("NFKC", typed)).rstrip(".,;") or typed


Label = Annotated[Text, AfterValidator(label_of)]


def stratum_of(category: str) -> str:
    return NORMAL if fold_name(category) == NORMAL else EDGE


def refuse_mistyped_normal(category: str, place: str) -> None:
    if is_near_miss(category, NORMAL) and not category.endswith(NORMAL):  # "abnormal" is meant
        raise InputError(
            f"{place}: the category '{category}' would be an edge case. Did you mean '{NORMAL}'? "
            "If not, give it a name less like that."
        )


class Query(Settings):
    model_config = ConfigDict(extra="allow")

    id: Text = Field(max_length=100)
    text: Text = Field(max_length=MAX_QUERY_CHARACTERS)
    category: Label
    difficulty: Label | None = None
    sentinel: bool = False  # its answers are shown for a spot check
    expected_behavior: str = ""  # for readers of the report; no judge sees it
    template: Label | None = None
    answer_key: AnswerKey | None = None
    facts: str = ""  # with the results of `lookups`, its fact sheet
    lookups: list[dict[str, Any]] = Field(default_factory=list, max_length=20)

    @model_validator(mode="before")
    @classmethod
    def _gather_the_key(cls, data: Any) -> Any:
        """A spreadsheet gives these parts of a key in columns of their own."""
        own = {fold_name(name): name for name in data} if isinstance(data, dict) else {}
        parts = {name: data[own[name]] for name in _KEY_PARTS if name in own}
        typed = data.get(own.get("answer_key")) if parts else None
        if not (isinstance(typed, str) and (stated := read_stated(typed))):
            return data
        rest = {name: value for name, value in data.items() if fold_name(name) not in parts}
        return rest | {own["answer_key"]: stated._asdict() | parts}


class _Battery(Settings):
    model_config = ConfigDict(extra="allow")

    extends: Text | None = None  # a battery beside it, whose queries these replace or follow
    queries: list[Query] = Field(min_length=1, max_length=MAX_QUERIES)


def read_battery(path: Path) -> list[Query]:
    layers = reversed(battery_files(path).values())
    return list({query.id.casefold(): query for queries in layers for query in queries}.values())


def battery_files(path: Path) -> dict[Path, list[Query]]:
    """The file and those that it extends, each with its own queries."""
    files: dict[Path, list[Query]] = {}
    while path not in files:
        require_file(path, MAX_MB)
        battery = _read_one(path, hash_file(path))
        files[path] = battery.queries
        if not battery.extends:
            return files
        path = path.with_name(Path(battery.extends).name)
    raise InputError(f"{path}: `extends` goes in a circle. Remove one link.")


@lru_cache(maxsize=4)  # a command needs both the queries and the files that they came from
def _read_one(path: Path, _content_hash: str) -> _Battery:
    document = _table_document(path) if _is_table(path) else _yaml_document(path)
    if isinstance(document.data, dict):
        _check_keys(document)
    battery = validate(_Battery, document)
    first_places: dict[str, str] = {}
    for index, query in enumerate(battery.queries):
        place = document.place(("queries", index, "id"))
        if first := first_places.get(query.id.casefold()):
            raise InputError(f"{place}: the id '{query.id}' is already at {first}. Rename one.")
        first_places[query.id.casefold()] = place
        refuse_mistyped_normal(query.category, document.place(("queries", index, "category")))
    return battery


def _check_keys(document: Document) -> None:
    """Here and not in the models, which also read the batteries of stored runs."""
    refuse_near_miss(document.data, _Battery.model_fields, str(document.path))
    queries = {fold_name(key): value for key, value in document.data.items()}.get("queries")
    if not queries:
        raise InputError(
            f"{document.path} has no queries. Give each an id, a text and a category, in a row "
            "under the header or, in YAML, in a list under `queries:`."
        )
    for index, query in enumerate(queries):
        if isinstance(query, dict):
            parts = _KEY_PARTS if "answer_key" in map(fold_name, query) else ()
            place = document.place(("queries", index))
            refuse_near_miss(query, [*Query.model_fields, *parts], place)


def _is_table(path: Path) -> bool:
    if path.suffix.lower() == ".txt":  # Excel saves tables so, and Notepad saves YAML so
        return not re.search(r"^(queries|- \w+):", read_text(path), re.MULTILINE | re.IGNORECASE)
    return is_workbook(path) or path.suffix.lower() in TEXT_SUFFIXES


def _yaml_document(path: Path) -> Document:
    document = read_yaml(path)
    if document.data is None or isinstance(document.data, list):
        places = {("queries", *at): place for at, place in document.places.items()}
        return Document(path, {"queries": document.data}, places)
    return document


def _table_document(path: Path) -> Document:
    required, optional = ("id", "text", "category"), list(Query.model_fields)
    table = read_table(path, required, optional=optional, max_rows=MAX_QUERIES, percents=True)
    rows = table.rows
    if not is_workbook(path):
        _refuse_split_text(path, rows)
    queries = [{table.headings[n]: cell for n, cell in row.cells.items() if cell} for row in rows]
    document = Document(path, {"queries": queries})
    for index, row in enumerate(rows):
        document.places["queries", index] = f"{path}, {row.where}"
    return document


def _refuse_split_text(path: Path, rows: list[Row]) -> None:
    """Where a row's last cells are left out, an unquoted comma makes no cell too many."""
    lines = read_text(path, MAX_MB).split("\n")
    for row in rows:
        line, text = lines[row.line - 1], row.cells["text"]
        rest = line.partition(f"{text},")[2]  # none after a closing quote
        if not (text and rest) or text.endswith("?"):
            continue
        is_spaced_unlike_others = rest.startswith(" ") and re.search(r",\S", line)
        is_in_number = text[-1].isdigit() and re.match(r"\d{3}\b", rest)
        if is_spaced_unlike_others or is_in_number or row.cells["category"].endswith("?"):
            raise InputError(
                f"{path}, {row.where}: a comma ends the text at {text[-30:]!r}, and what follows "
                'is read as the next column. Put quotes (") around the whole text.'
            )
