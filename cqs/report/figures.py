"""The files in figures/. This is the only module that imports matplotlib."""

import io
import math
import textwrap
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.transforms import ScaledTranslation

from cqs.analysis import wording
from cqs.report.axis import Axis
from cqs.report.blocks import Dot, Panel, Plot, Scatter

WIDTH_INCHES = 7.2
PNG_DPI = 300
INK, GREY, PALE, AMBER = "#1d2733", "#66717e", "#e9edf1", "#7a5800"
# Okabe and Ito's colours, which stay apart under colour blindness. Shapes repeat the message.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", GREY)
_SHAPES = "os^DvPX<>*"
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


def draw_figures(plots: Iterable[Plot | Scatter], stamp: str) -> dict[str, bytes]:
    """The stamp goes into each figure, since a slide leaves the report's notices behind."""
    files: dict[str, bytes] = {}
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings():
        # A name in a script that the font lacks is still right in the SVG.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for plot in plots:
            figure, svg, png = draw(plot), io.BytesIO(), io.BytesIO()
            if stamp:
                figure.set_figheight(figure.get_figheight() + 0.25)
                figure.suptitle(stamp, x=0.99, ha="right", fontsize=8, color=AMBER)
            # Laying out once here spares each format a draw of its own to do it.
            if engine := figure.get_layout_engine():
                engine.execute(figure)
            figure.set_layout_engine(None)
            figure.savefig(svg, format="svg", metadata={"Date": None})
            figure.savefig(png, format="png", dpi=PNG_DPI, pil_kwargs={"compress_level": 2})
            files |= {f"{plot.name}.svg": svg.getvalue(), f"{plot.name}.png": png.getvalue()}
    return files


def draw(plot: Plot | Scatter) -> Figure:
    return _rows(plot) if isinstance(plot, Plot) else _scatter(plot)


def label(text: str, most: int = 44) -> str:
    """A long name keeps its end too, which is often where names differ."""
    text, half = wording.one_line(text), most // 2
    return text if len(text) <= most else f"{text[: half - 1]}…{text[-half:]}"


def look(series: int) -> dict[str, Any]:
    colour, shape = _COLOURS[series % len(_COLOURS)], _SHAPES[series % len(_SHAPES)]
    return {"color": colour, "marker": shape, "markersize": 5, "linestyle": "none"}


def _key(names: Iterable[str], first_look: int = 0) -> tuple[list[Line2D], list[str]]:
    labels = [label(name, 32) for name in names]
    return [Line2D([], [], **look(first_look + i)) for i in range(len(labels))], labels


def _rows(plot: Plot) -> Figure:
    series, is_alone = max(len(panel.series) for panel in plot.panels), len(plot.panels) == 1
    two_lines = not is_alone or any(row.detail for row in plot.rows)
    row_inches = max(0.36 if two_lines else 0.21, 0.11 * (series + 1))
    height = 0.85 + 0.17 * series * (series > 1) + len(plot.rows) * row_inches
    figure = Figure(figsize=(WIDTH_INCHES, height), layout="constrained")
    (grid,), looks = figure.subplots(1, len(plot.panels), squeeze=False), 0
    for axes, panel in zip(grid, plot.panels, strict=True):
        _panel(axes, panel, len(plot.rows), looks)
        looks += len(panel.series) * (len(panel.series) > 1)
    names = [
        f"{label(name)}\n{label(detail)}"
        if detail
        else textwrap.fill(label(name), 44 if is_alone else 23)
        for name, detail, _ in plot.rows
    ]
    grid[0].set_yticks(range(len(names)), names)
    if is_alone and series == 1:
        axis, beside = Axis.of(plot.panels[0]), grid[0].get_yaxis_transform()
        for y, (row, dot) in enumerate(zip(plot.rows, plot.panels[0].series[""], strict=True)):
            figures = f"{row.verdict}\n{' '.join(axis.written(dot))}".strip()
            grid[0].text(1.02, y, figures, va="center", transform=beside)
    return figure


def _panel(axes: Axes, panel: Panel, rows: int, first_look: int) -> None:
    axis, count = Axis.of(panel), len(panel.series)
    axes.set(
        xlim=axis[:2], ylim=(rows - 0.5, -0.5), yticks=[], xlabel=panel.axis, title=panel.title
    )
    axes.set_xticks(*zip(*axis.ticks().items(), strict=True))
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x")
    for guide in panel.guides:
        dashes = {"color": GREY, "linestyle": (0, (4, 3))} if guide else {"color": INK}
        axes.axvline(guide, lw=0.8, zorder=1, **dashes)
    for index, dots in enumerate(panel.series.values()):
        offset = (index - (count - 1) / 2) * min(0.26, 0.8 / count)
        _series(axes, dots, offset, look(first_look + index))
    if count > 1:
        borders = [row + 0.5 for row in range(rows - 1)]
        axes.hlines(borders, *axis[:2], PALE, lw=0.6, zorder=0)
        under = axes.transAxes + ScaledTranslation(0, -0.42, axes.figure.dpi_scale_trans)
        key = _key(panel.series, first_look)
        axes.legend(*key, loc="upper left", bbox_to_anchor=(0, 0), bbox_transform=under)
    if all(dot.value is None for dots in panel.series.values() for dot in dots):
        note = axes.text(0.5, 0.5, "undefined", color=GREY, ha="center", transform=axes.transAxes)
        note.set_backgroundcolor("white")


def _series(axes: Axes, dots: Sequence[Dot], offset: float, style: dict[str, Any]) -> None:
    placed = [(row + offset, dot) for row, dot in enumerate(dots) if dot.value is not None]
    for y, dot in placed:
        if dot.band:
            axes.barh(y, 2 * dot.band, 0.8, -dot.band, color=PALE, zorder=0)
    for field, width in (("bounds", 1.3), ("tested", 3.5)):
        if spans := [(y, *span) for y, dot in placed if (span := getattr(dot, field))]:
            heights, lows, highs = zip(*spans, strict=True)
            axes.hlines(heights, lows, highs, style["color"], lw=width, zorder=1.5)
    for is_filled, face in ((True, style["color"]), (False, "white")):
        if points := [(dot.value, y) for y, dot in placed if dot.is_filled == is_filled]:
            axes.plot(*zip(*points, strict=True), markerfacecolor=face, **style)


def _scatter(plot: Scatter) -> Figure:
    columns, axis = min(3, len(plot.clouds)), Axis.around(*plot.scale)
    rows = math.ceil(len(plot.clouds) / columns)
    height = 0.4 + rows * (2.35 if columns == 3 else 3.2)
    figure = Figure(figsize=(WIDTH_INCHES, height), layout="constrained")
    for index, cloud in enumerate(plot.clouds, start=1):
        axes = figure.add_subplot(rows, columns, index)
        axes.plot(axis[:2], axis[:2], color=GREY, lw=0.8)
        size = 5 if sum(map(len, cloud.points.values())) < 100 else 3
        for series, points in enumerate(cloud.points.values()):
            style = look(series)
            style.update(alpha=0.7, markeredgewidth=0, markersize=size)
            axes.plot([x for x, _ in points], [y for _, y in points], **style)
        axes.set(xlim=axis[:2], ylim=axis[:2], xticks=[*axis.ticks()], yticks=[*axis.ticks()])
        axes.set(xlabel=label(cloud.across, 26), ylabel=label(cloud.up, 26), aspect="equal")
    figure.legend(*_key(plot.clouds[0].points), loc="outside lower center", ncols=2)
    return figure
