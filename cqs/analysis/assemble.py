"""Putting the parts of an analysis together. Nothing here writes a file or reads a clock."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cqs.analysis import answers, breakdown, conduct, criteria, panel
from cqs.analysis.accuracy import accuracy, mark_differences, marks_by_query
from cqs.analysis.attribution import attribution
from cqs.analysis.caveats import caveats
from cqs.analysis.effects import (
    MainEffects,
    PerQuery,
    column_means,
    equivalence,
    main_effects,
    sequential,
)
from cqs.analysis.experts import by_experts, ratings_of
from cqs.analysis.experts_input import read_experts
from cqs.analysis.irregular import other_tables
from cqs.analysis.length import length_effects
from cqs.analysis.parts import Caveat
from cqs.analysis.power import power
from cqs.analysis.repeats import judged_differences, split
from cqs.analysis.results import Analysis
from cqs.analysis.run_input import RunRecords, read_run
from cqs.analysis.score_table import ScoreTable
from cqs.analysis.scores_input import ScoresFile, read_scores
from cqs.analysis.sensitivity import sensitivity
from cqs.analysis.subjects import compare_subjects
from cqs.analysis.undefined import why_undefined
from cqs.runs.folder import RunFolder
from cqs.runs.state import RunState


def analyze_run(run: RunFolder | Path | str) -> Analysis:
    return analyze_records(
        read_run(RunState(run if isinstance(run, RunFolder) else RunFolder(run)))
    )


def analyze_records(records: RunRecords) -> Analysis:
    data = PerQuery.of(records.table)
    analysis = _from_scores(records.table, data, records)
    from_answers = {
        "answers": answers.answers_by_condition(records),
        "guessing": answers.guessing(records),
        "costs": answers.costs(records, analysis.pairs),
        "length": length_effects(records, data),
        "attribution": attribution(records.state),
        **by_experts(records.table, analysis.pairs, ratings_of(records)),
        **accuracy(records),
    }
    if not records.table.design.judges:
        marked = records.answers.reindex(columns=["right"]).dropna()
        from_answers["n_queries"] = len(marked.index.unique("query"))
    return _annotated(analysis.model_copy(update=from_answers))


def analyze_scores(
    path: Path | str,
    scale: tuple[float, float] = (0, 2),
    margin: float = 1,
    experts: Path | str | None = None,
) -> Analysis:
    return analyze_scores_file(read_scores(Path(path), scale, margin), experts)


def analyze_scores_file(file: ScoresFile, experts: Path | str | None = None) -> Analysis:
    table, ignored = file
    text = f"These columns hold no scores, and were ignored: {', '.join(ignored)}."
    notes = [Caveat(id="ignored_columns", text=text)] if ignored else []
    ratings = read_experts(Path(experts), table) if experts else None
    analysis = _from_scores(table, PerQuery.of(table), None)
    parts = by_experts(table, analysis.pairs, ratings) if ratings else {}
    return _annotated(analysis.model_copy(update=parts), notes)


def _from_scores(table: ScoreTable, data: PerQuery, records: RunRecords | None) -> Analysis:
    design = table.design
    if records:
        counts, facts = conduct.counts_of_run(records), panel.judge_facts(records)
    else:
        counts = conduct.counts_of_scores(table)
        facts = dict.fromkeys(design.judges, panel.JudgeFacts())
    main, dimensions = main_effects(design, data), breakdown.dimension_effects(table)
    agreement, gate_rates = panel.agreement(table.primary), breakdown.gate_rates(table)
    alphas = {name: found.alpha for name, found in agreement.items()}
    judges = {name: panel.judge_profile(table, name, own) for name, own in facts.items()}
    position_bias = panel.position_bias(table.primary, facts)
    vendor_bias = panel.vendor_bias(table)
    by_design = _by_design(table, data, main, records)
    others = other_tables(records) if records else ()
    return Analysis(
        design=design,
        counts=counts,
        warnings=[],
        n_queries=len(table.ids),
        complete=not (
            counts.judgments if design.judges else counts.responses or counts.judgments
        ).left,
        means=column_means(data.scores),
        friedman=main.friedman,
        pairs=main.pairs,
        dimensions=dimensions,
        equivalence=main.equivalence,
        alpha=alphas,
        position_bias=position_bias,
        vendor_bias=vendor_bias,
        gate_rate=gate_rates,
        criteria=[
            conduct.responses_complete(counts.responses),
            criteria.judgments_complete(counts.judgments),
            conduct.tool_use(design, records),
            conduct.no_contamination(records),
            conduct.latency(design, records),
            criteria.agreement(design, agreement),
            criteria.floor_ceiling(table.primary),
            criteria.position_bias(design, position_bias),
            criteria.vendor_bias(design, vendor_bias),
            *criteria.effect_criteria(design, main),
            criteria.groundedness_gate(design, gate_rates, breakdown.gate_effects(table)),
            criteria.dimension_effects(design, dimensions),
        ],
        dimension_means=breakdown.dimension_means(table),
        by_category=breakdown.groups(design, data, [q.category for q in table.queries]),
        by_difficulty=breakdown.groups(design, data, [q.difficulty for q in table.queries]),
        agreement=agreement,
        kendall_w=panel.kendall_w(table),
        judges=judges,
        preferences=panel.total_preferences(facts),
        sensitivity=sensitivity(table, data, main, others, "equivalence_all" in by_design),
        power={name: power(table, name, effects) for name, effects in main.pairs.items()},
        queries=breakdown.query_scores(table),
        **by_design,
    )


def _by_design(
    table: ScoreTable, data: PerQuery, main: MainEffects, records: RunRecords | None
) -> dict[str, Any]:
    """The parts that only some designs have. With no judges they rest on the answers' marks."""
    design, (first, *others) = table.design, table.design.subjects
    judged = {first: data} | {name: PerQuery.of(table.for_subject(name)) for name in others}
    marked = None if design.judges else records
    measured = {name: marks_by_query(marked, name) for name in judged} if marked else judged
    differences = measured[first].differences
    parts: dict[str, Any] = {}
    if design.look > 1:
        parts["sequential"] = {n: sequential(design, n, own) for n, own in differences.items()}
    if design.repeats > 1:
        by_repeat = mark_differences(marked) if marked else judged_differences(table)
        parts["variance"] = {name: split(own) for name, own in by_repeat.items()}
    frozen = design.frozen_conditions  # one that is added later must not reword the headline
    rungs = (records.manifest.study.conditions[name].is_rung for name in frozen if records)
    if not marked and (len(frozen) > 3 or any(rungs)):
        parts["equivalence_all"] = {n: equivalence(design, own) for n, own in differences.items()}
    if others:
        parts["subjects"] = compare_subjects(table, measured, records, by_keys=bool(marked))
        parts["by_subject"] = {first: main.pairs} | {
            n: main_effects(design, judged[n]).pairs for n in others
        }
    return parts


def _annotated(analysis: Analysis, notes: Sequence[Caveat] = ()) -> Analysis:
    warnings = [*caveats(analysis), *notes]
    return analysis.model_copy(update={"warnings": warnings, "undefined": why_undefined(analysis)})
