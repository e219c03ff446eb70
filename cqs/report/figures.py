"""The report's figures. This and `charts` are the only modules that import matplotlib."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cqs.analysis import wording
from cqs.analysis.accuracy import Accuracy, TemplateAccuracy
from cqs.analysis.attribution import Attribution
from cqs.analysis.parts import Effect
from cqs.analysis.results import Analysis
from cqs.report import charts, estimates
from cqs.report.blocks import Picture
from cqs.report.charts import Dot, Drawing
from cqs.report.ladder import Rung
from cqs.report.ladder_figure import draw_ladder
from cqs.report.notices import notices
from cqs.runs.manifest import Manifest
from cqs.study.battery import EDGE, NORMAL

OF_SCORES = ("forest", "paired_scores", "dimensions", "agreement", "judge_bias")
FIGURE_NAMES = ("ladder", "accuracy", "items", *OF_SCORES)
# Past these a figure cannot be read. The tables still hold everything.
MAX_SERIES = 8
MAX_ROWS = 20


def draw_figures(
    analysis: Analysis, manifest: Manifest | None, rungs: Sequence[Rung] = ()
) -> dict[str, Picture]:
    """Those that have something to show, by name."""
    stamp = " · ".join(notice.title for notice in notices(analysis, manifest))
    with charts.house_style():
        pictures = [
            charts.finish(drawing, stamp) for drawing in drawings(analysis, manifest, rungs)
        ]
    design = analysis.design
    rows = max(len(design.dimensions), len(design.judges))
    if max(len(design.comparisons), len(design.conditions)) > MAX_SERIES or rows > MAX_ROWS:
        note = (
            f" Figures show at most {MAX_SERIES} comparisons or conditions, and {MAX_ROWS} "
            "dimensions or judges; the tables hold all."
        )
        pictures = [replace(picture, caption=picture.caption + note) for picture in pictures]
    return {picture.name: picture for picture in pictures}


def drawings(
    analysis: Analysis, manifest: Manifest | None, rungs: Sequence[Rung] = ()
) -> Iterator[Drawing]:
    names = analysis.design.dimensions
    if manifest:
        names = [f"{d.id} {d.name}" for d in manifest.study.rubric.dimensions]
    if any(estimates.estimate(analysis, rung.comparison).delta is not None for rung in rungs):
        yield draw_ladder(analysis, rungs[:MAX_ROWS])
    if analysis.accuracy and analysis.accuracy_by_template:
        yield _accuracy(analysis, analysis.accuracy, analysis.accuracy_by_template)
    if analysis.attribution and any(item.ci for item in analysis.attribution.items):
        yield _items(analysis.attribution)
    if analysis.queries:
        yield _forest(analysis)
        yield _paired(analysis)
        yield _dimensions(analysis, names[:MAX_ROWS])
    if any(alpha is not None for alpha in analysis.alpha.values()):
        yield _agreement(analysis, names[:MAX_ROWS])
    leniencies = (judge.leniency for judge in analysis.judges.values())
    if any(value is not None for value in (*analysis.position_bias.values(), *leniencies)):
        yield _bias(analysis)


def _comparisons(analysis: Analysis) -> dict[str, str]:
    return dict(list(wording.comparisons(analysis).items())[:MAX_SERIES])


def _dot(effect: Effect) -> Dot:
    return Dot(effect.delta, effect.ci, effect.verdict in ("higher", "lower"))


def _filled_means(analysis: Analysis) -> str:
    ordinary = " The intervals drawn are the ordinary ones, which are narrower."
    return estimates.filled_means(analysis) + ordinary * (analysis.design.look > 1)


def _accuracy(
    analysis: Analysis, whole: dict[str, Accuracy], templates: dict[str, TemplateAccuracy]
) -> Drawing:
    rows = {"all queries": whole} | {
        t: own.accuracy for t, own in list(templates.items())[:MAX_ROWS]
    }
    conditions = analysis.design.conditions[:MAX_SERIES]
    figure = charts.new_figure(0.95 + len(rows) * (0.1 + 0.11 * len(conditions)))
    axes = figure.add_subplot()
    charts.frame_rows(axes, len(rows), "Share of answers that match the key, with 95% interval")
    charts.name_rows(axes, [name.replace("_", " ") for name in rows])
    charts.draw_series(
        axes, [[Dot(r[c].share, r[c].ci) for r in rows.values()] for c in conditions]
    )
    axes.set_xlim(-0.03, 1.03)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    charts.add_legend(figure, map(wording.condition, conditions))
    return Drawing(
        figure, "accuracy", "How often each condition was right, in all and by template."
    )


def _items(found: Attribution) -> Drawing:
    measured = [item for item in found.items if item.ci]
    items = (
        measured if len(measured) <= 3 * MAX_ROWS else measured[:MAX_ROWS] + measured[-MAX_ROWS:]
    )
    figure = charts.new_figure(0.7 + 0.2 * len(items))
    axes = figure.add_subplot()
    measure = "share right" if found.measure == "keys" else "composite, in points"
    charts.frame_rows(axes, len(items), f"Effect on the {measure}")
    charts.name_rows(axes, [f"{item.id} ({item.queries_reached:,})" for item in items])
    charts.draw_guides(axes)
    charts.draw_series(axes, [[Dot(i.effect, i.ci, i.verdict != "not_shown") for i in items]])
    if found.measure == "keys":
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    caption = (
        "Each item's effect, with its 95% interval, and in brackets the queries that it reached. "
        "A dot is filled in if the item is shown to help or to harm."
    )
    caption += " The items in the middle are only in the table." * (items != measured)
    return Drawing(figure, "items", caption)


def _forest(analysis: Analysis) -> Drawing:
    names: list[str] = []
    effects: list[Effect | None] = []  # None is the row that heads a comparison
    series = []
    for name, label in _comparisons(analysis).items():
        strata = analysis.pairs[name]
        series.append([Dot(None)] * (len(effects) + 1) + [_dot(e) for e in strata.values()])
        names += [label, *(f"{stratum} (n = {e.n:,})" for stratum, e in strata.items())]
        effects += [None, *strata.values()]
    figure = charts.new_figure(0.65 + 0.235 * len(names))
    axes = figure.add_subplot()
    charts.frame_rows(axes, len(names), "Difference in the composite, in points", ruled=False)
    charts.name_rows(axes, names)
    charts.draw_guides(axes)
    charts.draw_series(axes, series, side_by_side=False)
    margin = analysis.design.thresholds.margin
    normal_rows = [
        row for row, name in enumerate(names) if effects[row] and name.startswith(NORMAL)
    ]
    axes.barh(normal_rows, 2 * margin, 0.8, -margin, color=charts.PALE, zorder=0)
    axes.use_sticky_edges = False
    for row, (tick, effect) in enumerate(zip(axes.get_yticklabels(), effects, strict=True)):
        if effect is None:
            tick.set_fontweight("bold")
        else:
            bounds = f" ({wording.interval(effect.ci)})" if effect.ci else ""
            figures = wording.signed(effect.delta) + bounds
            axes.text(1.02, row, figures, va="center", transform=axes.get_yaxis_transform())
    caption = (
        "Mean differences by stratum, with 95% intervals. Right of zero favours the first-named "
        f"condition. {_filled_means(analysis)} The band on normal queries is the equivalence "
        "margin."
    )
    return Drawing(figure, "forest", caption)


def _paired(analysis: Analysis) -> Drawing:
    names = list(_comparisons(analysis))
    columns = min(3, len(names))
    rows = math.ceil(len(names) / columns)
    figure = charts.new_figure(0.4 + rows * (2.35 if columns == 3 else 3.2))
    for index, name in enumerate(names, start=1):
        _scatter(figure.add_subplot(rows, columns, index), analysis, name)
    charts.add_legend(figure, ("normal query", "edge query"))
    caption = (
        "Each mark is one query's composite under two conditions, from the judgments that compared "
        "them. Above the diagonal, the condition on the vertical axis scored higher."
    )
    return Drawing(figure, "paired_scores", caption)


def _scatter(axes: Axes, analysis: Analysis, comparison: str) -> None:
    low, high = analysis.design.composite_scale
    limits = (low - (high - low) / 25, high + (high - low) / 25)
    axes.plot(limits, limits, color=charts.GREY, lw=0.8)
    size = 5 if analysis.n_queries < 100 else 3
    for series, stratum in enumerate((NORMAL, EDGE)):
        pairs = [
            query.pair_scores[comparison]
            for query in analysis.queries
            if query.stratum == stratum and comparison in query.pair_scores
        ]
        style = charts.look(series)
        style.update(alpha=0.7, markeredgewidth=0, markersize=size)
        axes.plot([y for _, y in pairs], [x for x, _ in pairs], **style)
    x, y = (charts.label(wording.condition(c), 26) for c in analysis.design.comparisons[comparison])
    axes.set(xlim=limits, ylim=limits, xlabel=y, ylabel=x, aspect="equal")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 3, 5, 10]))


def _dimensions(analysis: Analysis, names: list[str]) -> Drawing:
    design = analysis.design
    dimensions, conditions = design.dimensions[:MAX_ROWS], design.conditions[:MAX_SERIES]
    labels = _comparisons(analysis)
    series = max(len(conditions), len(labels))
    figure = charts.new_figure(1 + 0.17 * series + len(dimensions) * (0.12 + 0.11 * series))
    means, effects = figure.subplots(1, 2)
    charts.frame_rows(means, len(dimensions), "Mean score", "By condition")
    charts.name_rows(means, names, wrapped=True)
    low, high = design.scale
    means.set_xlim(low - (high - low) / 30, high + (high - low) / 30)
    by_condition = [[Dot(analysis.dimension_means[d][c]) for d in dimensions] for c in conditions]
    charts.draw_series(means, by_condition, first_look=len(labels))
    charts.add_key(means, map(wording.condition, conditions), first_look=len(labels))
    charts.frame_rows(effects, len(dimensions), "Difference, with 95% interval", "By comparison")
    charts.draw_guides(effects)
    by_comparison = [[_dot(analysis.dimensions[d][name]) for d in dimensions] for name in labels]
    charts.draw_series(effects, by_comparison)
    charts.add_key(effects, labels.values())
    caption = (
        "Each dimension's mean by condition, and the differences between conditions. "
        f"{_filled_means(analysis)}"
    )
    return Drawing(figure, "dimensions", caption)


def _agreement(analysis: Analysis, names: list[str]) -> Drawing:
    found = dict(list(analysis.agreement.items())[:MAX_ROWS])
    thresholds = analysis.design.thresholds
    figure = charts.new_figure(0.8 + 0.33 * len(found))
    alphas, raw = figure.subplots(1, 2, width_ratios=(3, 2))
    charts.frame_rows(alphas, len(found), "Alpha, with 95% interval", "Beyond chance")
    charts.name_rows(alphas, names, wrapped=True)
    charts.draw_guides(alphas, thresholds.agreement_unreliable, thresholds.agreement)
    charts.draw_series(alphas, [[Dot(a.alpha, a.ci) for a in found.values()]])
    alphas.set_xlim(right=1.02)
    charts.frame_rows(raw, len(found), "Share of equal scores", "Raw agreement")
    charts.draw_series(raw, [[Dot(a.raw) for a in found.values()]])
    raw.set_xlim(-0.03, 1.03)
    caption = (
        "Agreement between the judges on each dimension. The dashed lines are "
        f"{wording.brief(thresholds.agreement_unreliable)}, under which no conclusion is drawn, "
        f"and the criterion of {wording.brief(thresholds.agreement)}."
    )
    return Drawing(figure, "agreement", caption)


def _bias(analysis: Analysis) -> Drawing:
    judges = dict(list(analysis.judges.items())[:MAX_ROWS])
    labels, thresholds = _comparisons(analysis), analysis.design.thresholds
    figure = charts.new_figure(1.15 + len(judges) * (0.15 + 0.1 * len(labels)))
    leniency, position, vendor = panels = figure.subplots(1, 3)
    for axes, title in zip(panels, ("Leniency", "Position bias", "Vendor bias"), strict=True):
        charts.frame_rows(axes, len(judges), "Points", title)
    names = [name + " *" * judge.is_subjects_vendor for name, judge in judges.items()]
    charts.name_rows(leniency, names, wrapped=True)
    charts.draw_guides(leniency)
    charts.draw_series(leniency, [[Dot(j.leniency) for j in judges.values()]], charts.BLACK)
    reach = 1.2 * max(0.5, *(abs(judge.leniency or 0) for judge in judges.values()))
    leniency.set_xlim(-reach, reach)
    charts.draw_guides(position, -thresholds.position_bias, thresholds.position_bias)
    charts.draw_series(position, [[Dot(analysis.position_bias[j]) for j in judges]], charts.BLACK)
    charts.draw_guides(vendor, -thresholds.vendor_bias, thresholds.vendor_bias)
    charts.draw_series(vendor, [[Dot(analysis.vendor_bias[j][c]) for j in judges] for c in labels])
    charts.add_legend(figure, labels.values())
    caption = (
        "How much higher each judge scores than the others; how much it favours the answer shown "
        "first; and how far its differences lie from the others'. Dashed lines are the criteria."
    )
    if any(judge.is_subjects_vendor for judge in judges.values()):
        caption += " An asterisk marks the answering model's own vendor."
    return Drawing(figure, "judge_bias", caption)
