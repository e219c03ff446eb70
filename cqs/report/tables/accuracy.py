"""What the answer keys show, in sentences and tables."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.accuracy import Accuracy, AccuracyPair
from cqs.analysis.results import Analysis
from cqs.report import estimates
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import (
    COMPARISON,
    CONDITION,
    QUERIES,
    difference_columns,
    look_note,
    why_undefined,
)

MAX_NAMED = 4  # conditions in a sentence. Past that it names only the headline's
_CLAIMS = {
    "higher": "was right more often than {}",
    "lower": "was right less often than {}",
    "not_shown": "was not shown to be right more or less often than {}",
}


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
    design, pairs = analysis.design, analysis.accuracy_pairs or {}
    named = set(design.conditions)
    if len(named) > MAX_NAMED and design.headline:
        named = {side for name in design.headline for side in design.comparisons[name]}
    marked = {
        wording.condition(c): own
        for c, own in (analysis.accuracy or {}).items()
        if own.n and c in named
    }
    if not marked:
        return []
    unreadable = sum(own.unreadable for own in marked.values())
    misses = f"{wording.counted(unreadable, 'answer')} had no readable last line, which is a miss."
    return [
        _right_with_repeats(marked) if design.repeats > 1 else _right(marked),
        *[misses] * bool(unreadable),
        *(_difference(analysis, name, pairs[name]) for name in design.headline if pairs[name].n),
    ]


def _right(marked: dict[str, Accuracy]) -> str:
    counts = (f"{round((a.share or 0) * a.n):,} of {a.n:,} under {c}" for c, a in marked.items())
    return f"Marked against computed keys, the model got right {wording.listed(counts)}."


def _right_with_repeats(marked: dict[str, Accuracy]) -> str:
    """A query can be part right, so only those that were never missed can be counted."""
    each = (
        f"{round((a.always_right or 0) * a.n):,} of {a.n:,} under {c}" for c, a in marked.items()
    )
    shares = (f"{wording.share(a.share)} under {c}" for c, a in marked.items())
    return (
        f"Marked against computed keys, the share of answers right was {wording.listed(shares)}. "
        f"The queries that were right every time were {wording.listed(each)}."
    )


def _difference(analysis: Analysis, name: str, pair: AccuracyPair) -> str:
    design = analysis.design
    figures = estimates.stated(pair.delta, pair.ci, pair.p_adjusted, is_share=True)
    if design.look > 1 and design.judges:  # the stored sequential interval is of the scores
        figures = f"{wording.gap(pair.delta)} percentage points (tested sequentially)"
    elif design.look > 1:
        figures = estimates.figures(analysis, name)
    return (
        f"For {wording.comparison(design, name)}, the share right differs by {figures}, from "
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
    templates, is_repeated = analysis.accuracy_by_template, analysis.design.repeats > 1
    columns = (
        *(
            CONDITION,
            QUERIES,
            Column("Right", wording.share),
            Column("95% CI", wording.share_interval),
        ),
        *(Column(heading, wording.count) for heading in ("Unreadable", "Naive", "Of traps")),
        *[Column("Right every time", wording.share)] * is_repeated,
    )
    note = (
        "An answer with no readable last line is a miss. A naive answer is the one that a trap "
        "invites."
    )
    rows = {
        template: [
            (wording.condition(name), a.n, a.share, a.ci, a.unreadable, a.naive, a.traps)
            + (a.always_right,) * is_repeated
            for name, a in own.items()
        ]
        for template, own in [
            ("", analysis.accuracy),
            *((t, f.accuracy) for t, f in templates.items()),
        ]
    }
    note += is_repeated * (
        " Right is the mean of each query's share over its repeats, and right every time is a "
        "share of the queries. The other counts are of answers."
    )
    test = "McNemar's exact test"
    if is_repeated:
        test = "the signed-rank test on each query's share right. Won and lost count queries"
    notes = [note, *why_undefined(analysis, "accuracy")]
    yield Table("accuracy", "Answers that match their keys", columns, rows.pop(""), notes)
    yield Table(
        "accuracy_pairs",
        "Differences in the share right, in percentage points",
        (
            *(COMPARISON, QUERIES, *difference_columns(is_share=True)),
            *(Column(heading, wording.count) for heading in ("Won", "Lost")),
            *(Column(heading, wording.p_value) for heading in ("p", "Adjusted p")),
        ),
        [
            (label, pair.n, pair.delta, pair.ci, pair.wins, pair.losses, pair.p, pair.p_adjusted)
            for name, label in wording.comparisons(analysis).items()
            for pair in [analysis.accuracy_pairs[name]]
        ],
        [f"p is {test}.", *look_note(analysis), *why_undefined(analysis, "accuracy_pairs")],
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
