"""The manual's tables of commands, flags and keys. `make docs` writes them into docs/ with cog."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

import click
import yaml
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from cqs.cli import main
from cqs.pack.source import ItemEntry, Manifest
from cqs.runs.records import Judgment, Response
from cqs.study.battery import Query
from cqs.study.design import Condition, Study
from cqs.study.models import Judge, Subject
from cqs.study.rubric import Rubric
from cqs.study.server import Server

MEANINGS = Path(__file__).with_name("doc_meanings.yaml")
# A model inside one of these is listed with it, unless it has a table of its own.
SETTINGS = {
    "study": [Study],
    "condition": [Condition],
    "model": [Subject, Judge],
    "server": [Server],
    "rubric": [Rubric],
    "query": [Query],
    "pack": [Manifest],
    "item": [ItemEntry],
}
RECORDS = {"response": [Response], "judgment": [Judgment]}
TABLES = SETTINGS | RECORDS


def commands() -> None:
    rows = []
    for name, command in _commands(main):
        words = command.collect_usage_pieces(click.Context(command))[1:]  # after [OPTIONS]
        rows.append([f"`{' '.join(['cqs', name, *words])}`", command.get_short_help_str(200)])
    _print(["Command", "What it does"], rows)


def flags() -> None:
    takers = defaultdict(list)
    for name, command in _commands(main):
        for option in command.params:
            if isinstance(option, click.Option) and not option.hidden:
                usage, meaning = option.get_help_record(click.Context(command))
                takers[usage, " ".join(meaning.split()).replace("<", "&lt;")].append(name)
    rows = (
        [f"`{usage}`", ", ".join(names), text] for (usage, text), names in sorted(takers.items())
    )
    _print(["Flag", "Commands", "Meaning"], rows)


def keys(table: str) -> None:
    meanings = yaml.safe_load(MEANINGS.read_text("utf-8"))
    fields = dict(field for model in TABLES[table] for field in _fields(model))
    if table in RECORDS:  # their meanings name the parts that a reader needs
        fields = {key: field for key, field in fields.items() if "." not in key}
    problems = [f"there is no table '{name}'" for name in meanings if name not in TABLES]
    own = meanings.get(table, {})
    problems += [f"{table}: '{key}' needs a meaning" for key in fields if not own.get(key)]
    problems += [f"{table}: '{key}' is no key" for key in own if key not in fields]
    if problems:
        raise ValueError(f"{MEANINGS.name}: {'; '.join(problems)}")
    if table in RECORDS:
        _print(["Field", "Meaning"], ([f"`{key}`", own[key]] for key in fields))
    else:
        rows = ([f"`{key}`", _default(field), own[key]] for key, field in fields.items())
        _print(["Key", "Default", "Meaning"], rows)


def _commands(group: click.Group, prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    for name, command in sorted(group.commands.items()):
        if isinstance(command, click.Group):
            yield from _commands(command, f"{prefix}{name} ")
        else:
            yield prefix + name, command


def _fields(model: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, FieldInfo]]:
    for name, field in model.model_fields.items():
        key = prefix + (field.alias or name)
        yield key, field
        for inner in _models_in(field.annotation):
            if not any(inner in models for models in TABLES.values()):
                yield from _fields(inner, f"{key}.")


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for part in get_args(annotation):
        yield from _models_in(part)


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.get_default(call_default_factory=True)
    if isinstance(value, BaseModel) or value in (None, "", [], {}):
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def _print(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in [headings, ["---"] * len(headings), *rows]:
        print("|", " | ".join(cell.replace("|", r"\|") for cell in row), "|")
