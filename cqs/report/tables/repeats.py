"""What repeated answers show, in sentences and a table."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.repeats import Variance
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Table
from cqs.report.estimates import main_effect
from cqs.report.tables.columns import COMPARISON, difference_columns, look_note, why_undefined


def _share_within(split: Variance) -> float | None:
    if split.within is None or split.between is None or not split.within + split.between:
        return None
    return split.within / (split.within + split.between)


def sentences(analysis: Analysis) -> list[str]:
    if not analysis.variance:
        return []
    design = analysis.design
    name, label = next(iter(wording.comparisons(analysis).items()))
    split, ci = analysis.variance[name], main_effect(analysis, name).ci
    found = [
        f"Each query was put {design.repeats} times under each condition. Its result is the mean "
        "over its repeats, and the query stays the unit."
    ]
    if (share := _share_within(split)) is not None:
        found.append(
            f"For {label}, {wording.share(share)} of the variance of one pair's difference lies "
            f"between repeats of a query, and {wording.share(1 - share)} between queries. More "
            "repeats shrink only the first part."
        )
    if split.ci_this_battery and ci:
        show = wording.interval if design.judges else wording.gap_interval
        found.append(
            f"The 95% interval is {show(split.ci_this_battery)} for this battery, were it answered "
            f"again, and {show(ci)} for queries like these, which is what verdicts are about."
        )
    return [" ".join(found)]


def tables(analysis: Analysis) -> Iterator[Table]:
    if not analysis.variance:
        return
    is_share = not analysis.design.judges
    difference, interval = difference_columns(is_share)
    columns = (
        *(COMPARISON, difference),
        *(
            Column(f"95% CI, {what}", interval.show)
            for what in ("this battery", "queries like these")
        ),
        *(Column(f"Variance between {what}", wording.fine) for what in ("repeats", "queries")),
        Column("Share between repeats", wording.share),
    )
    rows = [
        (label, e.delta, own.ci_this_battery, e.ci, own.within, own.between, _share_within(own))
        for name, label in wording.comparisons(analysis).items()
        for own, e in [(analysis.variance[name], main_effect(analysis, name))]
    ]
    notes = [
        "Differences are in percentage points, and variances are of shares from 0 to 1."
        if is_share
        else "The variance between repeats holds the judges' noise as well as the model's.",
        "The variance between queries is an estimate, floored at 0. Where it is 0, the interval "
        "for this battery can come out the wider one.",
        *look_note(analysis),
        *why_undefined(analysis, "variance"),
    ]
    yield Table("variance", "Where the variance of a difference lies", columns, rows, notes)
