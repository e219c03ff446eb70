"""What each figure shows. The page and the files in figures/ are both drawn from these."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cqs.analysis import wording
from cqs.analysis.attribution import Attribution
from cqs.analysis.effects import sequential_bounds
from cqs.analysis.parts import Effect
from cqs.analysis.results import Analysis
from cqs.report import estimates
from cqs.report.blocks import Cloud, Dot, Panel, Plot, PlotRow, Scatter
from cqs.report.ladder import Rung
from cqs.study.battery import EDGE, NORMAL

OF_SCORES = ("forest", "paired_scores", "dimensions", "agreement", "judge_bias")
FIGURE_NAMES = ("ladder", "accuracy", "items", *OF_SCORES)
# Past these a figure cannot be read. The tables still hold everything.
MAX_SERIES = 8
MAX_ROWS = 20
_OUTCOMES = {"not_shown": "not shown", "unconfirmed": "not confirmed", "no_data": "no result"}


def build_plots(analysis: Analysis, rungs: Sequence[Rung]) -> dict[str, Plot | Scatter]:
    """Those that have something to show, by name."""
    design, note = analysis.design, ""
    rows = max(len(design.dimensions), len(design.judges))
    if max(len(design.comparisons), len(design.conditions)) > MAX_SERIES or rows > MAX_ROWS:
        note = (
            f" Figures show at most {MAX_SERIES} comparisons or conditions, and {MAX_ROWS} "
            "dimensions or judges; the tables hold all."
        )
    return {p.name: replace(p, caption=p.caption + note) for p in _plots(analysis, rungs)}


def _plots(analysis: Analysis, rungs: Sequence[Rung]) -> Iterator[Plot | Scatter]:
    if any(estimates.estimate(analysis, rung.comparison).delta is not None for rung in rungs):
        yield _ladder(analysis, rungs[:MAX_ROWS])
    if analysis.accuracy and analysis.accuracy_by_template:
        yield _accuracy(analysis)
    if analysis.attribution and any(item.ci for item in analysis.attribution.items):
        yield _items(analysis.attribution)
    if analysis.queries:
        yield from (_forest(analysis), _paired(analysis), _dimensions(analysis))
    if any(alpha is not None for alpha in analysis.alpha.values()):
        yield _agreement(analysis)
    leniencies = (judge.leniency for judge in analysis.judges.values())
    if any(value is not None for value in (*analysis.position_bias.values(), *leniencies)):
        yield _bias(analysis)


def _comparisons(analysis: Analysis) -> dict[str, str]:
    return dict(list(wording.comparisons(analysis).items())[:MAX_SERIES])


def _dimension_rows(analysis: Analysis) -> dict[str, PlotRow]:
    design = analysis.design
    return {d: PlotRow(wording.dimension(design, d)) for d in design.dimensions[:MAX_ROWS]}


def _dot(effect: Effect | estimates.Estimate) -> Dot:
    return Dot(effect.delta, effect.ci, effect.verdict in ("higher", "lower"))


def _filled_means(analysis: Analysis) -> str:
    ordinary = " The intervals drawn are the ordinary ones, which are narrower."
    return estimates.filled_means(analysis, "dot") + ordinary * (analysis.design.look > 1)


def _difference_panel(analysis: Analysis, dots: list[Dot]) -> Panel:
    if analysis.design.judges:
        return Panel("Difference, in points", {"": dots})
    return Panel("Difference in the share right", {"": dots}, is_share=True)


def _interval_kind(analysis: Analysis) -> str:
    return "sequential" if analysis.sequential else "95%"


def overview(analysis: Analysis) -> Plot | None:
    """For the first screen."""
    labels = _comparisons(analysis)
    dots = [_dot(estimates.estimate(analysis, name)) for name in labels]
    if all(dot.value is None for dot in dots):
        return None
    kind = "Corrected differences" if analysis.corrected else "Differences"
    if analysis.corrected and labels.keys() - analysis.corrected.keys():
        kind = "Differences, corrected only where experts rated both sides,"
    caption = (
        f"{kind} on all queries. Right "
        f"of zero favours the first-named condition. Each line is a {_interval_kind(analysis)} "
        f"interval{', not adjusted' * (analysis.design.look == 1)}. "
        f"{estimates.filled_means(analysis, 'dot')}"
    )
    return Plot("", caption, [*map(PlotRow, labels.values())], [_difference_panel(analysis, dots)])


def _ladder(analysis: Analysis, rungs: Sequence[Rung]) -> Plot:
    labels, rows, dots = wording.comparisons(analysis), [], []
    for name, title, *_ in rungs:
        outcome, dot = estimates.outcome(analysis, name), _dot(estimates.estimate(analysis, name))
        if estimates.tests_equivalence(analysis, name):
            tested = estimates.equivalence_interval(analysis, name)
            dot = dot._replace(tested=tested, band=analysis.design.thresholds.margin)
        rows.append(PlotRow(title, labels[name], _OUTCOMES.get(outcome, outcome)))
        dots.append(dot)
    caption = (
        f"Each rung's difference on all queries, with its {_interval_kind(analysis)} interval. "
        "Right of zero favours the first-named condition. "
        + estimates.filled_means(analysis, "dot")
    )
    caption += _band(analysis, "A rung is") * any(dot.band for dot in dots)
    return Plot("ladder", caption, rows, [_difference_panel(analysis, dots)])


def _band(analysis: Analysis, subject: str) -> str:
    level = wording.margin_level(analysis.design)
    return (
        f" {subject} equivalent if the thick bar, its {level} interval, lies inside the band, "
        f"which is {estimates.margin(analysis)} on each side of zero."
    )


def _accuracy(analysis: Analysis) -> Plot:
    templates = list((analysis.accuracy_by_template or {}).items())
    rows = {"all queries": analysis.accuracy or {}}
    rows |= {name: own.accuracy for name, own in templates[:MAX_ROWS] if len(templates) > 1}
    series = {
        wording.condition(c): [Dot(row[c].share, row[c].ci) for row in rows.values()]
        for c in analysis.design.conditions[:MAX_SERIES]
    }
    axis = "Share of answers that match the key, with 95% interval"
    return Plot(
        "accuracy",
        "How often each condition was right, in all and by template, which is a kind of question.",
        [PlotRow(name.replace("_", " ")) for name in rows],
        [Panel(axis, series, guides=(), limits=(0, 1), is_share=True)],
    )


def _items(found: Attribution) -> Plot:
    shown = measured = [item for item in found.items if item.ci]
    if len(measured) > 3 * MAX_ROWS:
        shown = measured[:MAX_ROWS] + measured[-MAX_ROWS:]
    dots = [Dot(item.effect, item.ci, item.verdict != "not_shown") for item in shown]
    by_keys = found.measure == "keys"
    return Plot(
        "items",
        "Each item's effect, with its 95% interval, and the queries that it reached. A dot is "
        "filled in if the item is shown to help or to harm."
        + " The items in the middle are only in the table."
        * (shown != measured),
        [PlotRow(f"{item.id} ({wording.queries(item.queries_reached)})") for item in shown],
        [
            Panel(
                f"Effect{' on the share right' if by_keys else ', in points'}"
                + " (provisional)" * found.is_provisional,
                {"": dots},
                is_share=by_keys,
            )
        ],
    )


def _forest(analysis: Analysis) -> Plot:
    design, rows, dots = analysis.design, [], []
    for name, label in _comparisons(analysis).items():
        for stratum, effect in analysis.pairs[name].items():
            rows.append(PlotRow(label, f"{stratum} queries ({effect.n:,})"))
            dots.append(_dot(effect))
            if stratum == NORMAL and effect.n:
                tested = analysis.equivalence[name].ci90
                if design.look > 1:
                    tested = sequential_bounds(design, name, effect)
                dots[-1] = dots[-1]._replace(tested=tested, band=design.thresholds.margin)
    caption = (
        "The judges' mean differences, with 95% intervals. Right of zero favours the first-named "
        f"condition. {_filled_means(analysis)}{_band(analysis, 'On normal queries a pair is')}"
    )
    return Plot("forest", caption, rows, [Panel("Difference, in points", {"": dots})])


def _paired(analysis: Analysis) -> Scatter:
    def cloud(name: str) -> Cloud:
        up, across = map(wording.condition, analysis.design.comparisons[name])
        scored = [query for query in analysis.queries if name in query.pair_scores]
        points = {
            f"{stratum} query": [q.pair_scores[name][::-1] for q in scored if q.stratum == stratum]
            for stratum in (NORMAL, EDGE)
        }
        return Cloud(across, up, points)

    caption = (
        "Each mark is one query's composite under two conditions, from the judgments that compared "
        "them. Above the diagonal, the condition on the vertical axis scored higher."
    )
    clouds = [*map(cloud, _comparisons(analysis))]
    return Scatter("paired_scores", caption, analysis.design.composite_scale, clouds)


def _dimensions(analysis: Analysis) -> Plot:
    design, rows = analysis.design, _dimension_rows(analysis)
    means = {
        wording.condition(c): [Dot(analysis.dimension_means[d][c]) for d in rows]
        for c in design.conditions[:MAX_SERIES]
    }
    effects = {
        label: [_dot(analysis.dimensions[d][name]) for d in rows]
        for name, label in _comparisons(analysis).items()
    }
    panels = [
        Panel("Mean score", means, "By condition", guides=(), limits=design.scale),
        Panel("Difference, with 95% interval", effects, "By comparison"),
    ]
    caption = "Each dimension's mean by condition, and the differences between conditions."
    return Plot("dimensions", f"{caption} {_filled_means(analysis)}", [*rows.values()], panels)


def _agreement(analysis: Analysis) -> Plot:
    rows, limits = _dimension_rows(analysis), analysis.design.thresholds
    found = [analysis.agreement[d] for d in rows]
    alphas, raw = [Dot(own.alpha, own.ci) for own in found], [Dot(own.raw) for own in found]
    guides = (0, limits.agreement_unreliable, limits.agreement)
    panels = [
        Panel("Alpha, with 95% interval", {"": alphas}, "Beyond chance", guides),
        Panel("Share of equal scores", {"": raw}, "Raw agreement", (), (0, 1), is_share=True),
    ]
    caption = (
        "Agreement between the judges on each dimension. The dashed lines are "
        f"{wording.brief(guides[1])}, under which scores that vary are unreliable, and the "
        f"criterion of {wording.brief(guides[2])}."
    )
    return Plot("agreement", caption, [*rows.values()], panels)


def _bias(analysis: Analysis) -> Plot:
    judges, limits = dict(list(analysis.judges.items())[:MAX_ROWS]), analysis.design.thresholds
    leniency = {"": [Dot(judge.leniency) for judge in judges.values()]}
    position = {"": [Dot(analysis.position_bias[name]) for name in judges]}
    vendor = {
        label: [Dot(analysis.vendor_bias[judge][name]) for judge in judges]
        for name, label in _comparisons(analysis).items()
    }
    panels = [
        Panel("Points", leniency, "Leniency"),
        Panel(
            "Points", position, "Position bias", (0, -limits.position_bias, limits.position_bias)
        ),
        Panel("Points", vendor, "Vendor bias", (0, -limits.vendor_bias, limits.vendor_bias)),
    ]
    caption = (
        "How much higher each judge scores than the others; how much it favours the answer shown "
        "first; and how far its differences lie from the others'. Dashed lines are the criteria."
    )
    if any(judge.is_subjects_vendor for judge in judges.values()):
        caption += " An asterisk marks the answering model's own vendor."
    rows = [PlotRow(name + " *" * judge.is_subjects_vendor) for name, judge in judges.items()]
    return Plot("judge_bias", caption, rows, panels)
