"""Tables about the judges."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.parts import Agreement, JudgeProfile
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import (
    COMPARISON,
    DIMENSION,
    EFFECT,
    INTERVAL,
    JUDGE,
    dimension_key,
    effect_cells,
    why_undefined,
)

AGREEMENT = (
    DIMENSION,
    Column("Alpha", wording.fine),
    INTERVAL,
    Column("Raw agreement", wording.share),
    Column("Units", wording.count),
)


def verdict(analysis: Analysis) -> str:
    """Whether the judges agreed."""
    design, limits = analysis.design, analysis.design.thresholds
    if len(design.judges) == 1:
        return "There was one judge, so agreement cannot be measured."
    found = [own for own in analysis.agreement.values() if own.alpha is not None]
    if not (alphas := [own.alpha or 0 for own in found if not own.hardly_varies]):
        return "The scores hardly vary, or are too few, for agreement to be measured."
    how = "agreed"
    if min(alphas) < limits.agreement:
        how = "did not agree" if min(alphas) < limits.agreement_unreliable else "agreed only weakly"
    reach = " to ".join(dict.fromkeys(map(wording.number, (min(alphas), max(alphas)))))
    return (
        f"The {len(design.judges)} judges {how}: alpha, which is 0 by chance and 1 for full "
        f"agreement, is {reach} on the dimensions whose scores vary. The study asks for "
        f"{wording.brief(limits.agreement)}."
    )


def tables(analysis: Analysis) -> Iterator[Table]:
    yield _agreement(analysis)
    yield _judges(analysis)
    yield _judge_effects(analysis)
    yield _preferences(analysis)


def agreement_cells(found: Agreement) -> tuple[object, ...]:
    return found.alpha, found.ci, found.raw, found.units


def _judge_label(name: str, profile: JudgeProfile) -> str:
    return f"{name} (subject's vendor)" if profile.is_subjects_vendor else name


def _agreement(analysis: Analysis) -> Table:
    rows = [(name, *agreement_cells(found)) for name, found in analysis.agreement.items()]
    notes = [
        "Ordinal Krippendorff's alpha, with a bootstrap interval that resamples queries. A unit is "
        "one answer in one comparison and pass. Where nearly all scores are alike, alpha can be "
        "low though raw agreement is high.",
        *dimension_key(analysis),
        *why_undefined(analysis, "alpha", "agreement"),
    ]
    return Table("agreement", "Agreement between the judges", AGREEMENT, rows, notes)


def _judges(analysis: Analysis) -> Table:
    columns = (
        JUDGE,
        Column("Mean given", wording.number),
        Column("Leniency", wording.signed),
        Column("Position bias", wording.signed),
        Column("Order flips", wording.share),
        Column("Repeatability", wording.share),
        Column("SD between passes", wording.number),
    )
    rows = [
        (
            _judge_label(name, judge),
            judge.mean,
            judge.leniency,
            analysis.position_bias.get(name),
            judge.order_flip_rate,
            judge.repeatability,
            judge.repeat_sd,
        )
        for name, judge in analysis.judges.items()
    ]
    notes = [
        "Leniency is a judge's composite minus the other judges', on the same answers. Position "
        "bias is an answer's composite when shown first minus that when shown second; over all "
        f"judges it is {wording.signed(analysis.position_bias.get('all'))}. An order flip is a "
        "pair whose winner reverses with the order. Repeatability is the share of equal scores "
        "between passes in the same order.",
        *why_undefined(analysis, "position_bias", "judges"),
    ]
    return Table("judges", "How each judge scores", columns, rows, notes)


def _judge_effects(analysis: Analysis) -> Table:
    rows = [
        (
            label,
            _judge_label(name, judge),
            *effect_cells(judge.effects[comparison]),
            analysis.vendor_bias[name][comparison],
        )
        for comparison, label in wording.comparisons(analysis).items()
        for name, judge in analysis.judges.items()
    ]
    notes = [
        "Vendor bias is a judge's difference minus the mean of the other judges' differences, "
        "on only the pairs of answers that they share.",
        *why_undefined(analysis, "vendor_bias", *(f"judges.{j}.effects" for j in analysis.judges)),
    ]
    columns = (COMPARISON, JUDGE, *EFFECT, Column("Vendor bias", wording.signed))
    return Table("judge_effects", "The differences by each judge alone", columns, rows, notes)


def _preferences(analysis: Analysis) -> Table:
    voters = [("all judges", analysis.preferences)]
    voters += [(name, judge.preferences) for name, judge in analysis.judges.items()]
    rows = [
        (label, voter, votes.x, votes.tie, votes.y)
        for comparison, label in wording.comparisons(analysis).items()
        for voter, by_comparison in voters
        if (votes := by_comparison.get(comparison))
    ]
    headings = ("Prefer the first", "Tie", "Prefer the second")
    columns = (COMPARISON, JUDGE, *(Column(heading, wording.count) for heading in headings))
    notes = [
        "First and second are the conditions as the comparison names them. These count "
        "judgments, which are repeated measures, so they carry no test."
    ]
    return Table("preferences", "The judges' overall preferences", columns, rows, notes)
