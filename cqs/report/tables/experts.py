"""What the user's own experts found, in sentences and tables."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.experts import Corrected
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import (
    COMPARISON,
    EFFECT,
    INTERVAL,
    dimension_key,
    effect_cells,
    labelled,
    why_undefined,
)
from cqs.report.tables.panel import AGREEMENT, agreement_cells


def _corrected(analysis: Analysis) -> list[tuple[str, str, Corrected]]:
    found = analysis.corrected or {}
    return [
        (n, label, found[n]) for n, label in wording.comparisons(analysis).items() if n in found
    ]


def sample(analysis: Analysis) -> str:
    """Who rated what."""
    if not (experts := analysis.calibration):
        return ""
    how = "from a blinded random sample of the queries"
    if analysis.design.source == "scores":
        how = "in a file whose queries are taken to be a random sample. That was not checked"
    return (
        f"{wording.counted(len(experts.raters), 'expert')} ({wording.listed(experts.raters)}) "
        f"rated {wording.counted(experts.answers, 'answer')} {how}."
    )


def sentences(analysis: Analysis) -> list[str]:
    if not (experts := analysis.calibration):
        return []
    alphas = [own.alpha for own in experts.among_experts.values() if own.alpha is not None]
    among = "Agreement among experts needs two who rated the same answers, and scores that vary."
    if alphas:
        among = (
            f"Among the experts, agreement (alpha: 1 is perfect, 0 is chance) runs from "
            f"{wording.number(min(alphas))} to {wording.number(max(alphas))} over the dimensions."
        )
    return [f"{sample(analysis)} {among}", *more_ratings(analysis)]


def more_ratings(analysis: Analysis) -> list[str]:
    for _, label, own in _corrected(analysis)[:1]:
        for wanted in own.needed[1:2]:
            width = f"{wording.points(wanted.half_width)} on each side"
            if wanted.more_queries == 0:
                return [f"The corrected interval for {label} is already within {width}."]
            how = f"takes ratings of about {wording.queries(wanted.more_queries or 0)} more"
            if wanted.more_queries is None:
                how = f"takes a larger study: rating all {wording.queries(own.n)} would not do"
            return [f"To narrow the corrected interval for {label} to {width} {how}."]
    return []


def tables(analysis: Analysis) -> Iterator[Table]:
    if not (experts := analysis.calibration):
        return
    rows = _corrected(analysis)
    yield Table(
        "corrected",
        "The differences corrected by the experts",
        (
            *(COMPARISON, Column("Queries", wording.count), Column("Rated", wording.count)),
            *(Column("Judges alone", wording.signed), Column("Corrected", wording.signed)),
            *(INTERVAL, Column("Adjusted p", wording.p_value), Column("Slope", wording.number)),
        ),
        [
            (label, c.n, c.n_rated, panel.delta, c.delta, c.ci, c.p_adjusted, c.slope)
            for name, label, c in rows
            for panel in [analysis.pairs[name]["all"]]
        ],
        [
            "The two-phase regression estimate of what the experts would find on all the queries. "
            "The slope is of their difference on the judges'. The gain is validity, not "
            "precision: the interval is about as wide as the rated queries alone would give."
        ],
    )
    yield Table(
        "expert_ratings_needed",
        "More rated queries for a narrower corrected interval",
        (COMPARISON, Column("Points on each side", wording.brief), Column("More", wording.count)),
        [(label, n.half_width, n.more_queries) for _, label, own in rows for n in own.needed],
        [f"{wording.UNDEFINED}: rating every query of the study would not be enough."],
    )
    yield Table(
        "among_experts",
        "Agreement among the experts",
        AGREEMENT,
        [(name, *agreement_cells(found)) for name, found in experts.among_experts.items()],
        [*dimension_key(analysis), *why_undefined(analysis, "calibration.among_experts")],
    )
    yield Table(
        "expert_agreement",
        "Agreement between the experts and the panel",
        (*AGREEMENT, Column("Experts minus panel", wording.signed)),
        [
            (name, *agreement_cells(found), experts.expert_less_panel.get(name))
            for name, found in experts.agreement.items()
            if analysis.design.judges
        ],
        [
            "Agreement is between the experts' median score of each answer and the panel's. The "
            "last column compares their means.",
            *dimension_key(analysis),
            *why_undefined(analysis, "calibration.agreement", "calibration.expert_less_panel"),
        ],
    )
    means = (f"{wording.condition(c)} {wording.number(m)}" for c, m in experts.means.items())
    yield Table(
        "expert_effects",
        "The differences by the experts' scores alone",
        (COMPARISON, *EFFECT),
        [(label, *effect_cells(effect)) for label, effect in labelled(analysis, experts.effects)],
        [
            f"The experts' mean composites: {wording.listed(means)}.",
            *why_undefined(analysis, "calibration.effects", "calibration.means"),
        ],
    )
