"""YAML as people type it, with the line of every value kept for error messages.

Every scalar but null stays text, so `007` and `NO` are not turned into a number and a
boolean. The model that validates the document converts the fields that are numbers.
"""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from cqs.errors import InputError
from cqs.files.text import fold_name, read_text, unquote_curly

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r" +#\d")
_NULLS = {"", "~", "null", "Null", "NULL"}

Location = tuple[str | int, ...]


@dataclass
class Document:
    """Parsed data, and the "file, line N" of each location in it."""

    path: Path
    data: Any = None
    places: dict[Location, str] = field(default_factory=dict)

    def place(self, location: Location) -> str:
        """Where a value stands, or the nearest enclosing one if it is missing."""
        folded = tuple(fold_name(part) if isinstance(part, str) else part for part in location)
        while folded and folded not in self.places:
            folded = folded[:-1]
        return self.places.get(folded, str(self.path))


def read_yaml(path: Path, may_quote: bool = True) -> Document:
    """Without `may_quote`, a line that does not parse is not shown: it could hold a key."""
    text = read_text(path)
    if path.suffix.lower() == ".json":  # YAML reads all of JSON but its surrogate pairs
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    try:
        _check_extent(path, text)
        root = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # the parser's own limit, when it looks ahead
            raise _too_large(path, line) from None
        typed = "".join(text.split("\n")[line - 1 : line])[:60]
        shown = f" at {typed!r}" if may_quote else ""
        raise InputError(
            f"{path}, line {line}: not valid YAML ({error.problem}){shown}. Use plain "
            'spaces, not tabs or no-break spaces, and put quotes (") around text that holds ": " '
            "or begins with a symbol."
        ) from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML ({error}). Save it as UTF-8 text.") from None
    document = Document(path)
    if root is not None:
        document.data = _build(root, (), document)
    return document


def _check_extent(path: Path, text: str) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything recurses."""
    values = 0
    open_collections: list[tuple[str | None, int]] = []
    anchor_sizes: dict[str | None, int] = {}
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_collections.pop()
            anchor_sizes[anchor] = values - before
        elif isinstance(event, yaml.AliasEvent):
            values += anchor_sizes.get(event.anchor, 0)
        elif isinstance(event, yaml.ScalarEvent) and not event.style and event.end_mark:
            _refuse_cut_text(path, text, event.end_mark)
        values += 1
        if len(open_collections) > MAX_DEPTH or values > MAX_VALUES:
            raise _too_large(path, event.start_mark.line + 1 if event.start_mark else 1)


def _refuse_cut_text(path: Path, text: str, end: Any) -> None:
    """To YAML, the "#12" of an unquoted "Room #12 is free" begins a comment."""
    if _NUMBER_SIGN.match(text, end.index):
        raise InputError(
            f'{path}, line {end.line + 1}: all from "#" on would be dropped as a comment. Put '
            'quotes around the text or, if it is a comment, a space after "#".'
        )


def _too_large(path: Path, line: int) -> InputError:
    return InputError(
        f"{path}, line {line}: past the limit of {MAX_DEPTH} levels of nesting or "
        f"{MAX_VALUES:,} values. Flatten or split the file."
    )


def _build(node: yaml.Node, location: Location, document: Document) -> Any:
    if len(location) > MAX_DEPTH:  # an alias inside its own anchor
        raise _too_large(document.path, node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        if node.style:
            return node.value
        return None if node.value in _NULLS else unquote_curly(node.value)
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            document.places[(*location, index)] = _place(document, item)
        return [_build(item, (*location, i), document) for i, item in enumerate(node.value)]
    return _build_mapping(node, location, document)


def _build_mapping(node: yaml.Node, location: Location, document: Document) -> dict[str, Any]:
    inherited: dict[str, Any] = {}
    mapping: dict[str, Any] = {}
    first_lines: dict[str, int] = {}
    for key_node, value_node in node.value:
        place = _place(document, key_node)
        if not isinstance(key_node, yaml.ScalarNode):
            raise InputError(f"{place}: a key must be plain text. Put quotes around it.")
        key = unquote_curly(key_node.value)
        name = fold_name(key)
        if name in first_lines:
            raise InputError(
                f"{place}: the key '{key}' is already on line {first_lines[name]}. Keep one."
            )
        first_lines[name] = key_node.start_mark.line + 1
        document.places[(*location, name)] = place
        value = _build(value_node, (*location, name), document)
        if key == "<<" and isinstance(value, dict):
            inherited = value
        else:
            mapping[key] = value
    return {**inherited, **mapping}


def _place(document: Document, node: yaml.Node) -> str:
    return f"{document.path}, line {node.start_mark.line + 1}"
