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
from cqs.files.text import fold_name, read_text, unfenced, unquote_curly

MAX_DEPTH = 32
MAX_VALUES = 1_000_000
MAX_CHARACTERS = 21_000_000  # as many as the largest file holds without aliases
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r" +#\d|(?<!\d) # of ")
_UNFINISHED_WORDS = re.compile(r"\S+\s.*[^.?!]", re.DOTALL)
_NO_SPACE = re.compile(r"[ -]*[\w-]+:[^ \t/]")
_NULLS = {"", "~", "null", "Null", "NULL"}

Location = tuple[str | int, ...]


@dataclass
class Document:
    """Parsed data, and the "file, line N" of each location in it."""

    path: Path
    data: Any = None
    places: dict[Location, str] = field(default_factory=dict)
    blanks: list[Location] = field(default_factory=list)  # keys with nothing after the colon

    def place(self, location: Location) -> str:
        """Where a value stands, or the nearest enclosing one if it is missing."""
        folded = tuple(fold_name(part) if isinstance(part, str) else part for part in location)
        while folded and folded not in self.places:
            folded = folded[:-1]
        return self.places.get(folded, str(self.path))


def read_yaml(path: Path, may_quote: bool = True) -> Document:
    """Without `may_quote`, a line that does not parse is not shown: it could hold a key."""
    text = unfenced(read_text(path))
    if path.suffix.lower() == ".json":  # YAML reads all of JSON but its surrogate pairs
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    try:
        _check_extent(path, text)
        root = yaml.compose(text, Loader=yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(path, text, error, may_quote) from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML ({error}). Save it as UTF-8 text.") from None
    document = Document(path)
    if root is not None:
        document.data = _build(root, (), document)
    return document


def _not_yaml(path: Path, text: str, error: yaml.MarkedYAMLError, may_quote: bool) -> InputError:
    # A key or a quote that is never ended is noticed only on a later line.
    is_unended = re.search("simple key|quoted scalar", str(error.context))
    mark = error.context_mark if is_unended else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in str(error.problem):  # the parser's own limit, when it looks ahead
        return _too_large(path, line)
    lines = ["", *text.split("\n"), ""]
    for suspect in (line, line - 1):
        if _NO_SPACE.match(lines[suspect]):
            return InputError(
                f"{path}, line {suspect}: a space is missing after the colon. Write `key: value`, "
                "with a plain space and not a no-break one."
            )
    shown = f" at {lines[line][:60]!r}" if may_quote else ""
    return InputError(
        f"{path}, line {line}: not valid YAML ({error.problem}){shown}. Use plain "
        'spaces, not tabs or no-break spaces, and put quotes (") around text that holds ": " '
        "or begins with a symbol."
    )


def _check_extent(path: Path, text: str) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything recurses."""
    values = characters = 0
    open_collections: list[tuple[str | None, int, int]] = []
    anchor_sizes: dict[str | None, tuple[int, int]] = {}
    for event in yaml.parse(text, Loader=yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, values, characters))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = open_collections.pop()
            anchor_sizes[anchor] = values - values_before, characters - characters_before
        elif isinstance(event, yaml.AliasEvent):
            more_values, more_characters = anchor_sizes.get(event.anchor, (0, 0))
            values, characters = values + more_values, characters + more_characters
        elif isinstance(event, yaml.ScalarEvent):
            anchor_sizes[event.anchor] = 0, len(event.value)
            characters += len(event.value)
            if event.value and not event.style:
                _refuse_cut_text(path, text, event.value, event.end_mark)
        values += 1
        if len(open_collections) > MAX_DEPTH or values > MAX_VALUES or characters > MAX_CHARACTERS:
            raise _too_large(path, event.start_mark.line + 1 if event.start_mark else 1)


def _refuse_cut_text(path: Path, text: str, value: str, end: Any) -> None:
    """To YAML, the "#" of an unquoted "What is the # in Ohio?" begins a comment."""
    is_in_prose = text.startswith(" #", end.index) and _UNFINISHED_WORDS.fullmatch(value)
    if is_in_prose or _NUMBER_SIGN.match(text, end.index):
        raise InputError(
            f'{path}, line {end.line + 1}: all from "#" on would be dropped as a comment. Put '
            'quotes around the text or, if it is a comment, two spaces before "#" and one after.'
        )


def _too_large(path: Path, line: int) -> InputError:
    return InputError(
        f"{path}, line {line}: past the limit of {MAX_DEPTH} levels of nesting, {MAX_VALUES:,} "
        f"values or {MAX_CHARACTERS:,} characters, with aliases written out. "
        "Flatten or split the file."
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
        if value is None and not value_node.value:
            if getattr(node, "flow_style", False):  # as {text: Erie, Ohio?} has the key "Ohio?"
                raise InputError(
                    f"{place}: a key inside {{ }} has no value. Put quotes around text that holds "
                    "a comma, and a space after each colon. For no value, write `null`."
                )
            document.blanks.append((*location, key))
        if key == "<<" and isinstance(value, dict):
            inherited = value
        else:
            mapping[key] = value
    return {**inherited, **mapping}


def _place(document: Document, node: yaml.Node) -> str:
    return f"{document.path}, line {node.start_mark.line + 1}"
