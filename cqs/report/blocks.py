"""What a report is made of. Every string here is plain text; each format escapes it."""

from collections.abc import Callable, Mapping, Sequence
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
    mark: str = ""  # such as "Provisional", for a file that leaves the report's notices behind

    def shown(self) -> list[list[str]]:
        return [
            [column.show(value) for column, value in zip(self.columns, row, strict=True)]
            for row in self.rows
        ]


class Dot(NamedTuple):
    value: float | None
    bounds: tuple[float, float] | None = None
    is_filled: bool = True
    tested: tuple[float, float] | None = None  # the interval that must lie within the band
    band: float | None = None  # the margin of equivalence, on each side of zero


class PlotRow(NamedTuple):
    name: str
    detail: str = ""
    verdict: str = ""


@dataclass(frozen=True)
class Panel:
    axis: str
    series: Mapping[str, Sequence[Dot]]  # by label, a dot for each row of the plot
    title: str = ""
    guides: Sequence[float] = (0,)  # zero is drawn solid, and thresholds dashed
    limits: tuple[float, float] | None = None
    is_share: bool = False


@dataclass(frozen=True)
class Plot:
    """Rows of dots. The page draws it to fit any screen, and matplotlib for a paper."""

    name: str  # of its files
    caption: str
    rows: Sequence[PlotRow]
    panels: Sequence[Panel]


class Cloud(NamedTuple):
    across: str
    up: str
    points: Mapping[str, Sequence[tuple[float, float]]]  # by label


@dataclass(frozen=True)
class Scatter:
    name: str
    caption: str
    scale: tuple[float, float]
    clouds: Sequence[Cloud]


@dataclass(frozen=True)
class Bullets:
    title: str
    items: Sequence[str]


class Notice(NamedTuple):
    title: str
    text: str
    section: str = ""  # which says more


class Quoted(NamedTuple):
    title: str
    answers: dict[str, str]  # by heading


class ItemSummary(NamedTuple):
    """What the report says of one item of a pack."""

    name: str
    verdict: str
    figures: str
    text: str
    changed_most: Sequence[Quoted]


@dataclass(frozen=True)
class Items:
    items: Sequence[ItemSummary]


Block = str | Table | Plot | Scatter | Bullets | Items


@dataclass(frozen=True)
class Section:
    name: str  # of its anchor
    title: str
    blocks: Sequence[Block]
    more: Sequence[Table] = ()  # which the page keeps folded


class Part(NamedTuple):
    name: str
    label: str  # in the menu
    title: str
    sections: Sequence[Section]
