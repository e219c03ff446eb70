"""Tables of what the result can bear: other choices, length, power and undefined figures."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.parts import Length, Variant
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import (
    COMPARISON,
    CONDITION,
    INTERVAL,
    QUERIES,
    labelled,
    why_undefined,
)


def tables(analysis: Analysis) -> Iterator[Table]:
    yield _sensitivity(analysis)
    yield from _lacking(analysis)
    if analysis.length:
        yield _length(analysis, analysis.length)
    yield _power(analysis)
    yield _next_run(analysis)
    yield _undefined(analysis)


def _lacking(analysis: Analysis) -> Iterator[Table]:
    counts, labels = analysis.counts, wording.comparisons(analysis)
    tallies = [
        (wording.condition(name), len(own.no_answer), len(own.cut_off), len(own.redrawn))
        for name, own in counts.irregular.items()
    ]
    yield Table(
        "irregular",
        "Answers that did not come whole at the first try",
        (CONDITION, *(Column(h, wording.count) for h in ("No answer", "Cut off", "Redrawn"))),
        tallies if any(any(row[1:]) for row in tallies) else [],
        [
            "The main analysis leaves out a pair that lacks an answer, and scores a cut-off or "
            "redrawn answer as it stands. A redrawn answer came after a failed attempt."
        ],
    )
    yield Table(
        "no_answers",
        "Queries with no answer",
        (Column("Query"), CONDITION, Column("Attempts", wording.count), Column("Reason")),
        [
            (a.query_id, wording.condition(a.condition), a.attempts, f"{a.kind}: {a.reason}")
            for a in counts.no_answers
        ],
    )
    yield Table(
        "no_verdicts",
        "Planned judgments that could not be made",
        (Column("Query"), COMPARISON, Column("Judge"), Column("Passes"), Column("Reason")),
        [
            (
                *(v.query_id, labels[v.comparison], v.judge, ", ".join(map(str, v.passes))),
                v.reason if v.kind == "no_answer" else f"{v.kind}: {v.reason}",
            )
            for v in counts.no_verdicts
        ],
    )


def _sensitivity(analysis: Analysis) -> Table:
    main = Variant(
        id="main",
        label="Main analysis",
        scale=analysis.design.composite_scale,
        friedman_p=analysis.friedman.p if analysis.friedman else None,
        pairs=analysis.pairs,
        changes=[],
    )
    variants = (main, *analysis.sensitivity.variants)
    columns = (
        COMPARISON,
        Column("Analysis"),
        Column("Scale", wording.scale),
        QUERIES,
        Column("Difference", wording.signed),
        INTERVAL,
        *(Column(f"Adjusted p, {s}", wording.p_value) for s in ("all", "normal", "edge")),
        Column("Friedman p", wording.p_value),
    )
    rows = [
        (
            label,
            variant.label,
            variant.scale,
            strata["all"].n,
            strata["all"].delta,
            strata["all"].ci,
            strata["all"].p_adjusted,
            strata["normal"].p_adjusted,
            strata["edge"].p_adjusted,
            variant.friedman_p,
        )
        for name, label in wording.comparisons(analysis).items()
        for variant in variants
        if (strata := variant.pairs.get(name))
    ]
    notes = [
        "The difference and its interval are on all queries. Differences on unlike scales cannot "
        "be compared by size. With medians, the interval is a bootstrap one.",
        *why_undefined(analysis, "sensitivity", "friedman"),
    ]
    return Table("sensitivity", "The main effects under other choices", columns, rows, notes)


def _length(analysis: Analysis, length: Length) -> Table:
    columns = (
        COMPARISON,
        Column("Longer won", wording.count),
        Column("Shorter won", wording.count),
        Column("Longer's share", wording.share),
        Column("Sign test p", wording.p_value),
        Column("Difference", wording.signed),
        Column("At equal length", wording.signed),
        INTERVAL,
        Column("p", wording.p_value),
    )
    rows = [
        (
            label,
            pair.longer_wins,
            pair.shorter_wins,
            pair.longer_win_rate,
            pair.p_longer_wins,
            pair.delta,
            pair.adjusted_delta,
            pair.adjusted_ci,
            pair.adjusted_p,
        )
        for label, pair in labelled(analysis, length.pairs)
    ]
    notes = [
        "From a regression on the logarithm of length, clustered by query. Neither p is adjusted "
        "for the number of comparisons. A condition may help by making answers fuller, so "
        "holding length equal can take away part of a real effect.",
        *why_undefined(analysis, "length"),
    ]
    return Table("length", "Length, and what is left without it", columns, rows, notes)


def _power(analysis: Analysis) -> Table:
    columns = (
        COMPARISON,
        *(Column(f"Detectable, {s}", wording.number) for s in ("all", "normal", "edge")),
        Column("Power for equivalence", wording.share),
        Column("Normal queries needed", wording.count),
    )
    rows = [
        (
            label,
            power.detectable["all"],
            power.detectable["normal"],
            power.detectable["edge"],
            power.equivalence_power,
            power.equivalence_queries,
        )
        for label, power in labelled(analysis, analysis.power)
    ]
    notes = [
        "Detectable is the smallest true difference found with 80% power at the adjusted level. "
        "The power for equivalence, and the normal queries needed to bring it to 80%, suppose "
        "a true difference of 0.",
        *why_undefined(analysis, "power"),
    ]
    return Table("power", "What this run could detect", columns, rows, notes)


def _next_run(analysis: Analysis) -> Table:
    columns = (
        COMPARISON,
        Column("Variance from passes", wording.share),
        Column("Standard error", wording.fine),
        Column("With another pass", wording.fine),
        Column("With another query", wording.fine),
        Column("Queries worth a pass", wording.number),
        Column("Judgments per pass", wording.count),
        Column("Judgments per query", wording.count),
    )
    rows = [
        (
            label,
            power.pass_noise_share,
            power.se,
            power.se_with_another_pass,
            power.se_with_another_query,
            power.queries_worth_one_pass,
            power.judgments_per_pass,
            power.judgments_per_query,
        )
        for label, power in labelled(analysis, analysis.power)
    ]
    notes = [
        "Another pass shrinks only the variance that comes from passes; another query shrinks all "
        "of it. The judgments are what each would cost over all comparisons.",
        *why_undefined(analysis, "power"),
    ]
    return Table("pass_or_query", "Another pass against another query", columns, rows, notes)


def _undefined(analysis: Analysis) -> Table:
    paths: dict[str, list[str]] = {}
    for path, reason in analysis.undefined.items():
        paths.setdefault(reason, []).append(path)
    rows = [(reason, wording.listed(keys)) for reason, keys in paths.items()]
    columns = (Column("Reason"), Column("Keys in analysis.json"))
    return Table("undefined", "Why some figures are undefined", columns, rows)
