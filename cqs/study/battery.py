"""The queries that a study asks, from YAML or from a spreadsheet."""

import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from cqs.errors import InputError
from cqs.files.table_input import read_table
from cqs.files.text import fold_name
from cqs.files.validation import Settings, Text, validate
from cqs.files.yaml_input import Document, read_yaml
from cqs.study.answer_key import AnswerKey, read_stated

MAX_QUERIES = 20_000
MAX_QUERY_CHARACTERS = 20_000
NORMAL = "normal"
EDGE = "edge"


def _label(typed: str) -> str:
    """A "Normal." must not slip into the edge stratum."""
    return fold_name(unicodedata.normalize("NFKC", typed)).rstrip(".,;") or typed


Label = Annotated[Text, AfterValidator(_label)]


def stratum_of(category: str) -> str:
    return NORMAL if fold_name(category) == NORMAL else EDGE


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
        parts = {name: data[own[name]] for name in ("margin", "naive", "tolerance") if name in own}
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
        battery = _read_one(path)
        files[path] = battery.queries
        if not battery.extends:
            return files
        path = path.with_name(Path(battery.extends).name)
    raise InputError(f"{path}: `extends` goes in a circle. Remove one link.")


def _read_one(path: Path) -> _Battery:
    is_table = path.suffix.lower() in (".csv", ".tsv", ".xlsx")
    document = _table_document(path) if is_table else read_yaml(path)
    battery = validate(_Battery, document)
    first_places: dict[str, str] = {}
    for index, query in enumerate(battery.queries):
        place = document.place(("queries", index, "id"))
        if first := first_places.get(query.id.casefold()):
            raise InputError(f"{place}: the id '{query.id}' is already at {first}. Rename one.")
        first_places[query.id.casefold()] = place
    return battery


def _table_document(path: Path) -> Document:
    table = read_table(path, ("id", "text", "category"))
    rows = table.rows
    queries = [{table.headings[n]: cell for n, cell in row.cells.items() if cell} for row in rows]
    document = Document(path, {"queries": queries})
    for index, row in enumerate(rows):
        document.places["queries", index] = f"{path}, line {row.line}"
    return document
