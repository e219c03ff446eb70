"""What a report is made of. Every string here is plain text; each format escapes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Column(NamedTuple):
    heading: str
    show: Callable[[Any], str] = str

    @property
    def is_text(self) -> bool:
        return self.show is str


@dataclass(frozen=True)
class Table:
    name: str  # of its files
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Any]]  # values as computed; a column says how they are shown
    notes: Sequence[str] = ()

    def shown(self) -> list[list[str]]:
        return [
            [column.show(value) for column, value in zip(self.columns, row, strict=True)]
            for row in self.rows
        ]


@dataclass(frozen=True)
class Picture:
    name: str  # of its files
    caption: str
    svg: bytes
    png: bytes


@dataclass(frozen=True)
class Bullets:
    title: str
    items: Sequence[str]


class Notice(NamedTuple):
    title: str
    text: str


class Quoted(NamedTuple):
    title: str
    answers: dict[str, str]  # by heading


class Item(NamedTuple):
    """One of a pack's."""

    name: str
    verdict: str
    figures: str
    text: str
    changed_most: Sequence[Quoted]


@dataclass(frozen=True)
class Items:
    items: Sequence[Item]


Block = str | Table | Picture | Bullets | Items


@dataclass(frozen=True)
class Section:
    name: str  # of its anchor
    title: str
    blocks: Sequence[Block]
