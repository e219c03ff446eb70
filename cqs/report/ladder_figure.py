"""The figure of a ladder's rungs."""

from collections.abc import Sequence

from matplotlib.ticker import PercentFormatter

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.report import charts, estimates
from cqs.report.charts import Dot, Drawing
from cqs.report.ladder import Rung

_OUTCOMES = {"not_shown": "not shown", "unconfirmed": "not confirmed", "no_data": "no result"}


def draw_ladder(analysis: Analysis, rungs: Sequence[Rung]) -> Drawing:
    design, labels = analysis.design, wording.comparisons(analysis)
    found = [estimates.estimate(analysis, rung.comparison) for rung in rungs]
    figure = charts.new_figure(0.7 + 0.44 * len(rungs))
    axes = figure.add_subplot()
    measure = "composite, in points" if design.judges else "share right"
    charts.frame_rows(axes, len(rungs), f"Difference in the {measure}")
    charts.draw_guides(axes)
    charts.draw_series(
        axes, [[Dot(e.delta, e.ci, e.verdict in ("higher", "lower")) for e in found]]
    )
    kind = "sequential" if analysis.sequential else "95%"
    caption = (
        f"Each rung's difference on all queries, with its {kind} interval. Right of zero favours "
        f"the first-named condition. {estimates.filled_means(analysis)}"
    )
    if analysis.equivalence_all:
        margin = design.thresholds.margin
        axes.axvspan(-margin, margin, color=charts.PALE, zorder=0)
        axes.use_sticky_edges = False
        judged_by = "its interval"
        if not analysis.sequential:
            judged_by = f"the thick bar, its {estimates.tost_level(analysis)} interval,"
            for row, rung in enumerate(rungs):
                bounds = analysis.equivalence_all[rung.comparison].ci90
                if bounds and not estimates.corrected(analysis, rung.comparison):
                    axes.hlines(row, *bounds, charts.look(0)["color"], lw=3.5, zorder=1.5)
        caption += (
            f" A rung is equivalent if {judged_by} lies inside the band, which is "
            f"{estimates.margin(analysis)} on each side of zero."
        )
    if not design.judges:
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    beside = axes.get_yaxis_transform()
    for row, (rung, own) in enumerate(zip(rungs, found, strict=True)):
        outcome = estimates.outcome(analysis, rung.comparison)
        size = wording.signed(own.delta) if design.judges else wording.gap(own.delta)
        reach = (wording.interval if design.judges else wording.gap_interval)(own.ci)
        for x, side, top, under in (
            (-0.02, "right", rung.title, charts.label(labels[rung.comparison], 44)),
            (1.02, "left", _OUTCOMES.get(outcome, outcome), f"{size} ({reach})"),
        ):
            axes.text(x, row - 0.03, top, ha=side, va="bottom", weight="bold", transform=beside)
            axes.text(x, row + 0.05, under, ha=side, va="top", transform=beside)
    return Drawing(figure, "ladder", caption)
