"""Tables of the criteria and of the differences between conditions."""

from collections.abc import Iterator

from cqs.analysis import wording
from cqs.analysis.parts import Equivalence, Group
from cqs.analysis.results import Analysis
from cqs.report.blocks import Column, Table
from cqs.report.tables.columns import (
    COMPARISON,
    CONDITION,
    DIMENSION,
    EFFECT,
    EFFECT_SIZES,
    QUERIES,
    condition_columns,
    difference_columns,
    dimension_key,
    effect_cells,
    labelled,
    look_note,
    why_undefined,
)


def tables(analysis: Analysis) -> Iterator[Table]:
    yield _criteria(analysis)
    yield _effects(analysis)
    yield _means(analysis)
    yield _equivalence(analysis, "equivalence", "normal", analysis.equivalence)
    if analysis.equivalence_all:
        yield _equivalence(analysis, "equivalence_all", "all", analysis.equivalence_all)
    yield from _sequential(analysis)
    yield _dimensions(analysis)
    yield from _groups(analysis, "category", analysis.by_category)
    yield from _groups(analysis, "difficulty", analysis.by_difficulty)
    yield _queries(analysis)


def _criteria(analysis: Analysis) -> Table:
    """Failures first. One that does not apply to this study is only in analysis.json."""
    order = ("fail", "inconclusive", "pass")
    rows = [
        (wording.criterion(analysis.design, c.id), c.status, c.detail, c.rule)
        for status in order
        for c in analysis.criteria
        if c.status == status
    ]
    columns = [*map(Column, ("Criterion", "Status", "Found", "Passes when"))]
    return Table("criteria", "Each criterion, what was found, and its rule", columns, rows)


def _effects(analysis: Analysis) -> Table:
    tallies = [Column(heading, wording.count) for heading in ("Won", "Tied", "Lost")]
    labels = wording.comparisons(analysis)
    rows = [
        (label, stratum, *effect_cells(e), e.d, e.rank_biserial, e.wins, e.ties, e.losses)
        for name, label in labels.items()
        for stratum, e in analysis.pairs[name].items()
    ]
    notes = [
        "The difference is the first condition minus the second, with its paired t interval, "
        "which is not adjusted. p is the two-sided Wilcoxon signed-rank test; adjusted p is "
        f"Bonferroni's, for {wording.counted(len(labels), 'comparison')}. d is the difference "
        "over the SD of the differences, and the rank-biserial runs from −1 to 1. Won, tied and "
        "lost count queries.",
        *(
            f"Left out of {label}, for lack of a score on one side: {wording.listed(left_out, 50)}."
            for name, label in labels.items()
            if (left_out := analysis.pairs[name]["all"].left_out)
        ),
        *look_note(analysis),
        *why_undefined(analysis, "pairs"),
    ]
    columns = (COMPARISON, Column("Stratum"), *EFFECT, *EFFECT_SIZES, *tallies)
    return Table("effects", "Differences in the composite, by stratum", columns, rows, notes)


def _means(analysis: Analysis) -> Table:
    design = analysis.design
    columns = (
        CONDITION,
        Column("Composite", wording.number),
        *(Column(name, wording.number) for name in design.dimensions),
        Column("Gate failures", wording.share),
    )
    rows = [
        (
            wording.condition(name),
            analysis.means[name],
            *(analysis.dimension_means[d][name] for d in design.dimensions),
            analysis.gate_rate.get(name),
        )
        for name in design.conditions
    ]
    notes = [
        "Means pool all comparisons, while a difference uses only its own comparison, so the two "
        "need not agree exactly.",
        *dimension_key(analysis),
    ]
    if design.gate:
        notes.append(
            f"A gate failure is a rating of {wording.brief(design.scale[0])} on "
            f"{wording.dimension(design, design.gate)}. "
            "It is counted, not subtracted."
        )
    notes += why_undefined(analysis, "means", "dimension_means", "gate_rate")
    return Table("means", "Mean scores by condition", columns, rows, notes)


def _sequential(analysis: Analysis) -> Iterator[Table]:
    if not analysis.sequential:
        return
    difference, interval = difference_columns(not analysis.design.judges)
    columns = (
        *(COMPARISON, QUERIES, difference, Column("Sequential interval", interval.show)),
        *(Column("Alpha", wording.p_value), Column("Verdict")),
    )
    rows = [
        (label, own.n, own.delta, own.ci, own.alpha, own.verdict.replace("_", " "))
        for label, own in labelled(analysis, analysis.sequential)
    ]
    notes = [
        "An asymptotic confidence sequence, which holds however often one looks. Alpha is the "
        "level over the number of comparisons.",
        *why_undefined(analysis, "sequential"),
    ]
    title = f"The verdicts on all queries at look {analysis.design.look}"
    yield Table("sequential", title, columns, rows, notes)


def _equivalence(
    analysis: Analysis, name: str, stratum: str, tests: dict[str, Equivalence]
) -> Table:
    level = wording.brief(100 - 200 * analysis.design.thresholds.significance)
    columns = (
        COMPARISON,
        QUERIES,
        Column("Margin", wording.brief),
        Column(f"{level}% CI", wording.interval),
        Column("Equivalence p", wording.p_value),
        Column("Non-inferiority p", wording.p_value),
    )
    rows = [
        (label, test.n, test.margin, test.ci90, test.p_tost, test.p_noninferior)
        for label, test in labelled(analysis, tests)
    ]
    notes = [
        "Equivalence is two one-sided paired t tests (TOST). A large gain is not equivalent, "
        "and it is no harm: non-inferiority asks only whether a loss as large as the margin can "
        "be ruled out.",
        *["These tests are not corrected for looking again."] * (analysis.design.look > 1),
        *why_undefined(analysis, name),
    ]
    return Table(name, f"Equivalence on {stratum} queries", columns, rows, notes)


def _dimensions(analysis: Analysis) -> Table:
    rows = [
        (label, dimension, *effect_cells(effect), effect.d, effect.rank_biserial)
        for name, label in wording.comparisons(analysis).items()
        for dimension, by_comparison in analysis.dimensions.items()
        for effect in [by_comparison[name]]
    ]
    notes = [
        "Adjusted for the number of comparisons, and not for the number of dimensions.",
        *dimension_key(analysis),
        *look_note(analysis),
        *why_undefined(analysis, "dimensions"),
    ]
    columns = (COMPARISON, DIMENSION, *EFFECT, *EFFECT_SIZES)
    return Table("dimensions", "Differences on each dimension, all queries", columns, rows, notes)


def _groups(analysis: Analysis, kind: str, groups: dict[str, Group]) -> Iterator[Table]:
    heading = Column(kind.capitalize())
    yield Table(
        f"{kind}_means",
        f"Mean composite by {kind}",
        (heading, QUERIES, *condition_columns(analysis)),
        [
            (name, group.n, *map(group.means.get, analysis.design.conditions))
            for name, group in groups.items()
        ],
        why_undefined(analysis, *(f"by_{kind}.{name}.means" for name in groups)),
    )
    yield Table(
        f"{kind}_effects",
        f"Differences by {kind}",
        (COMPARISON, heading, *EFFECT),
        [
            (label, name, *effect_cells(group.pairs[comparison]))
            for comparison, label in wording.comparisons(analysis).items()
            for name, group in groups.items()
        ],
        why_undefined(analysis, *(f"by_{kind}.{name}.pairs" for name in groups)),
    )


def _queries(analysis: Analysis) -> Table:
    labels = wording.comparisons(analysis)
    columns = (
        Column("Query"),
        Column("Category"),
        *condition_columns(analysis),
        *(Column(label, wording.signed) for label in labels.values()),
        Column("Spread between judges", wording.number),
    )
    rows = [
        (
            query.id,
            query.category,
            *map(query.scores.get, analysis.design.conditions),
            *map(query.differences.get, labels),
            query.disagreement,
        )
        for query in analysis.queries
    ]
    notes = [
        "The spread is the highest judge's composite minus the lowest's, averaged over the "
        f"conditions. {wording.UNDEFINED} marks what was not scored, or a spread with one judge."
    ]
    return Table("queries", "The composite on each query", columns, rows, notes)
