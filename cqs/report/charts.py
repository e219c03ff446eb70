"""The drawing that the figures share: colours, rows of dots, and saving."""

import io
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import ScaledTranslation

from cqs.analysis import wording
from cqs.report.blocks import Picture

WIDTH_INCHES = 7.2
PNG_DPI = 300
MAX_LABEL_CHARACTERS = 36
INK, GREY, PALE, AMBER = "#1d2733", "#66717e", "#e9edf1", "#7a5800"
# Okabe and Ito's colours, which stay apart under colour blindness. Shapes repeat the message.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", GREY)
_SHAPES = "os^DvPX<>*"
BLACK = 6  # the look of a series that needs no key
_STYLE = {
    "font.size": 8.5,
    "figure.constrained_layout.wspace": 0.05,
    "figure.constrained_layout.h_pad": 0.06,
    "axes.titlesize": 9,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.axisbelow": True,
    "grid.color": PALE,
    "legend.frameon": False,
    "legend.handletextpad": 0.1,
    "text.color": INK,
    "text.parse_math": False,  # a name with dollar signs is no formula
    "svg.fonttype": "none",
    "svg.hashsalt": "cqs",  # the same ids every time
}


class Dot(NamedTuple):
    value: float | None
    bounds: tuple[float, float] | None = None
    is_filled: bool = True


class Drawing(NamedTuple):
    figure: Figure
    name: str
    caption: str


@contextmanager
def house_style() -> Iterator[None]:
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        # A name in a script that the font lacks is still right in the SVG.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def new_figure(height_inches: float) -> Figure:
    return Figure(figsize=(WIDTH_INCHES, height_inches), layout="constrained")


def label(text: str, most: int = MAX_LABEL_CHARACTERS) -> str:
    """A long name keeps its end too, which is often where names differ."""
    text, half = wording.one_line(text), most // 2
    return text if len(text) <= most else f"{text[: half - 1]}…{text[-half:]}"


def look(series: int) -> dict[str, Any]:
    colour, shape = _COLOURS[series % len(_COLOURS)], _SHAPES[series % len(_SHAPES)]
    return {"color": colour, "marker": shape, "markersize": 5, "linestyle": "none"}


def name_rows(axes: Axes, names: Sequence[str], wrapped: bool = False) -> None:
    labels = [textwrap.fill(label(name), 21) if wrapped else label(name) for name in names]
    axes.set_yticks(range(len(names)), labels)


def frame_rows(axes: Axes, rows: int, x_label: str, title: str = "", ruled: bool = True) -> None:
    """Axes with one row per item, the first on top, and as yet no names."""
    axes.set(ylim=(rows - 0.5, -0.5), yticks=[], xlabel=x_label, title=title)
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")
    if ruled:
        borders = [row + 0.5 for row in range(rows - 1)]
        axes.hlines(borders, 0, 1, PALE, lw=0.6, transform=axes.get_yaxis_transform(), zorder=0)


def draw_series(
    axes: Axes, series: Sequence[Sequence[Dot]], first_look: int = 0, side_by_side: bool = True
) -> None:
    """Each series holds one dot per row."""
    step = min(0.26, 0.8 / len(series)) if side_by_side else 0
    for index, dots in enumerate(series):
        offset = (index - (len(series) - 1) / 2) * step
        style = look(first_look + index)
        placed = [(row + offset, dot) for row, dot in enumerate(dots) if dot.value is not None]
        if spans := [(y, *dot.bounds) for y, dot in placed if dot.bounds]:
            heights, lows, highs = zip(*spans, strict=True)
            axes.hlines(heights, lows, highs, style["color"], lw=1.3)
        for is_filled, face in ((True, style["color"]), (False, "white")):
            if points := [(dot.value, y) for y, dot in placed if dot.is_filled == is_filled]:
                axes.plot(*zip(*points, strict=True), markerfacecolor=face, **style)
    if all(dot.value is None for dots in series for dot in dots):
        note = axes.text(0.5, 0.5, "undefined", color=GREY, ha="center", transform=axes.transAxes)
        note.set_backgroundcolor("white")


def draw_guides(axes: Axes, *thresholds: float, zero: bool = True) -> None:
    if zero:
        axes.axvline(0, color=INK, lw=0.8, zorder=1)
    for threshold in thresholds:
        axes.axvline(threshold, color=GREY, lw=0.8, linestyle=(0, (4, 3)), zorder=1)


def _entries(names: Iterable[str], first_look: int) -> tuple[list[Line2D], list[str]]:
    labels = [label(name) for name in names]
    return [Line2D([], [], **look(first_look + i)) for i in range(len(labels))], labels


def add_legend(figure: Figure, names: Iterable[str]) -> None:
    handles, labels = _entries(names, 0)
    columns = 3 if max(map(len, labels)) < 28 else 2
    figure.legend(handles, labels, loc="outside lower center", ncols=columns)


def add_key(axes: Axes, names: Iterable[str], first_look: int = 0) -> None:
    """A legend for one panel, under its axis label."""
    under = axes.transAxes + ScaledTranslation(0, -0.42, axes.figure.dpi_scale_trans)
    handles, labels = _entries(names, first_look)
    axes.legend(handles, labels, loc="upper left", bbox_to_anchor=(0, 0), bbox_transform=under)


def finish(drawing: Drawing, stamp: str) -> Picture:
    """The stamp goes into the figure itself, since a slide leaves the report's notices behind."""
    figure, name, caption = drawing
    if stamp:
        figure.set_figheight(figure.get_figheight() + 0.25)
        figure.suptitle(stamp, x=0.99, ha="right", fontsize=8, color=AMBER)
    # Laying out once here spares each format a draw of its own to do it.
    engine = figure.get_layout_engine()
    if engine:
        engine.execute(figure)
    figure.set_layout_engine(None)
    svg, png = io.BytesIO(), io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None})
    figure.savefig(png, format="png", dpi=PNG_DPI, pil_kwargs={"compress_level": 2})
    return Picture(name, caption, svg.getvalue(), png.getvalue())
