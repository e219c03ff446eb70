"""What the answer keys show, in sentences and tables."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.results import AccuracyPair, Analysis
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import COMPARISON, CONDITION, QUERIES, why_undefined

_CLAIMS = {
    "higher": "was right more often than {}",
    "lower": "was right less often than {}",
    "not_shown": "was not shown to be right more or less often than {}",
}


def points(share: float | None) -> str:
    return wording.number(None if share is None else 100 * share, 1, "+")


def _interval(bounds: tuple[float, float] | None) -> str:
    return " to ".join(map(points, bounds)) if bounds else wording.UNDEFINED


def _shares(bounds: tuple[float, float] | None) -> str:
    return " to ".join(map(wording.share, bounds)) if bounds else wording.UNDEFINED


def verdict(analysis: Analysis) -> str:
    pairs, design = analysis.accuracy_pairs or {}, analysis.design
    names = [name for name in design.headline if name in pairs and pairs[name].n]
    if not names:
        return ""
    clauses = (
        _CLAIMS[pairs[name].verdict].format(wording.condition(design.comparisons[name][1]))
        for name in names
    )
    return f"{wording.opening(design.comparisons[names[0]][0])} {'; it '.join(clauses)}."


def evidence(analysis: Analysis) -> list[str]:
    counts = [
        f"{round(own.share * own.n):,} of {own.n:,} under {wording.condition(name)}"
        for name, own in (analysis.accuracy or {}).items()
        if own.share is not None
    ]
    if not counts:
        return []
    pairs, labels = analysis.accuracy_pairs or {}, wording.comparisons(analysis)
    return [
        f"Marked against computed keys, the model got right {wording.listed(counts)}.",
        *(
            _difference(labels[name], pairs[name])
            for name in analysis.design.headline
            if pairs[name].n
        ),
    ]


def _difference(label: str, pair: AccuracyPair) -> str:
    return (
        f"For {label}, the share right differs by {points(pair.delta)} percentage points (95% CI "
        f"{_interval(pair.ci)}; adjusted {wording.p_is(pair.p_adjusted)}), from "
        f"{wording.counted(pair.wins, 'win')} and {wording.counted(pair.losses, 'loss', 'losses')}."
    )


def judges_against_keys(analysis: Analysis) -> list[str]:
    if not (found := analysis.judges_and_keys):
        return []
    if not found.pairs:
        return [found.reason]
    return [
        f"Of {wording.counted(found.pairs, 'judged pair')} with one right answer and one wrong "
        f"one, the judges scored the right one higher in {found.right_scored_higher:,} and the "
        f"wrong one in {found.wrong_scored_higher:,}; the right one's mean lead was "
        f"{wording.signed(found.mean_lead)} points. Their stated preference was for the right one "
        f"in {wording.counted(found.preferred_right, 'judgment')}, for the wrong one in "
        f"{found.preferred_wrong:,} and for neither in {found.preferred_neither:,}."
    ]


def tables(analysis: Analysis) -> Iterator[Table]:
    if not (analysis.accuracy and analysis.accuracy_pairs and analysis.accuracy_by_template):
        return
    templates = analysis.accuracy_by_template
    columns = (
        *(CONDITION, QUERIES, Column("Right", wording.share), Column("95% CI", _shares)),
        *(Column(heading, wording.count) for heading in ("Unreadable", "Naive", "Of traps")),
    )
    note = (
        "An answer with no readable last line is a miss. A naive answer is the one that a trap "
        "invites."
    )
    rows = {
        template: [
            (wording.condition(name), a.n, a.share, a.ci, a.unreadable, a.naive, a.traps)
            for name, a in own.items()
        ]
        for template, own in [
            ("", analysis.accuracy),
            *((t, f.accuracy) for t, f in templates.items()),
        ]
    }
    notes = [note, *why_undefined(analysis, "accuracy")]
    yield Table("accuracy", "Answers that match their keys", columns, rows.pop(""), notes)
    yield Table(
        "accuracy_pairs",
        "Differences in the share right, in percentage points",
        (
            *(COMPARISON, QUERIES, Column("Difference", points), Column("95% CI", _interval)),
            *(Column(heading, wording.count) for heading in ("Won", "Lost")),
            *(Column(heading, wording.p_value) for heading in ("p", "Adjusted p")),
        ),
        [
            (label, pair.n, pair.delta, pair.ci, pair.wins, pair.losses, pair.p, pair.p_adjusted)
            for name, label in wording.comparisons(analysis).items()
            for pair in [analysis.accuracy_pairs[name]]
        ],
        ["p is McNemar's exact test.", *why_undefined(analysis, "accuracy_pairs")],
    )
    yield Table(
        "accuracy_by_template",
        "Answers that match their keys, by template",
        (Column("Template"), *columns),
        [(template, *row) for template, own in rows.items() for row in own],
        [
            "Instances of one template say little about another.",
            *why_undefined(analysis, "accuracy_by_template"),
        ],
    )
