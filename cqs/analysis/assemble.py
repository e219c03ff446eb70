"""Putting the parts of an analysis together. Nothing here writes a file or reads a clock."""

from collections.abc import Sequence
from pathlib import Path

from cqs.analysis import breakdown, conduct, criteria, panel
from cqs.analysis.answers import AnswerKey, answers_by_condition, costs
from cqs.analysis.caveats import caveats
from cqs.analysis.effects import PerQuery, condition_means, main_effects
from cqs.analysis.experts import calibration
from cqs.analysis.irregular import other_sheets
from cqs.analysis.length import length_effects
from cqs.analysis.power import power
from cqs.analysis.results import Analysis, Caveat
from cqs.analysis.run_input import RunRecords, judge_facts, read_run
from cqs.analysis.scores_input import ScoresFile, read_scores
from cqs.analysis.sensitivity import sensitivity
from cqs.analysis.sheet import Sheet
from cqs.analysis.undefined import why_undefined
from cqs.blinding import Blinder
from cqs.runs.folder import RunFolder

DEFAULT_SCALE = (0, 2)


def analyze_run(run: RunFolder) -> Analysis:
    return analyze_records(read_run(run))


def analyze_records(records: RunRecords) -> Analysis:
    sheet, blinded = records.sheet, _as_judged(records)
    analysis = _from_scores(sheet, records)
    from_answers = {
        "answers": answers_by_condition(records, blinded),
        "costs": costs(records, analysis.pairs),
        "length": length_effects(sheet.design, PerQuery.of(sheet), blinded),
        "calibration": calibration(records.run, records.manifest, sheet),
    }
    return _annotated(analysis.model_copy(update=from_answers))


def analyze_scores(
    path: Path, scale: tuple[float, float] = DEFAULT_SCALE, margin: float = 1
) -> Analysis:
    return analyze_scores_file(read_scores(path, scale, margin))


def analyze_scores_file(file: ScoresFile) -> Analysis:
    sheet, ignored = file
    text = f"These columns hold no scores, and were ignored: {', '.join(ignored)}."
    notes = [Caveat(id="ignored_columns", text=text)] if ignored else []
    return _annotated(_from_scores(sheet, None), notes)


def scores_csv(run: RunFolder) -> str:
    return read_run(run).sheet.to_csv()


def _as_judged(records: RunRecords) -> dict[AnswerKey, str]:
    """Each answer as its judges read it. The original study's judges read them whole."""
    texts = {response.key: response.response_text for response in records.responses}
    if records.manifest.imported_from or not texts:
        return texts
    blinder = Blinder(records.manifest.study, records.run.guidance())
    return {key: blinder.blind(text) for key, text in texts.items()}


def _from_scores(sheet: Sheet, records: RunRecords | None) -> Analysis:
    design, data = sheet.design, PerQuery.of(sheet)
    if records:
        counts, facts = conduct.counts_of_run(records), judge_facts(records)
    else:
        counts = conduct.counts_of_scores(sheet)
        facts = dict.fromkeys(design.judges, panel.JudgeFacts())
    main, dimensions = main_effects(design, data), breakdown.dimension_effects(sheet)
    agreement, gate_rates = panel.agreement(sheet), breakdown.gate_rates(sheet)
    alphas = {name: found.alpha for name, found in agreement.items()}
    position_bias, vendor_bias = panel.position_bias(sheet, facts), panel.vendor_bias(sheet)
    return Analysis(
        design=design,
        counts=counts,
        warnings=[],
        n_queries=len(sheet.ids),
        complete=counts.judgments.present + counts.judgments.no_result == counts.judgments.planned,
        means=condition_means(design, data.scores),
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
            criteria.agreement(design, alphas),
            criteria.floor_ceiling(sheet),
            criteria.position_bias(design, position_bias),
            criteria.vendor_bias(design, vendor_bias),
            *criteria.effect_criteria(design, main),
            criteria.groundedness_gate(design, gate_rates),
            criteria.dimension_effects(design, dimensions),
        ],
        dimension_means=breakdown.dimension_means(sheet),
        by_category=breakdown.groups(design, data, [q.category for q in sheet.queries]),
        by_difficulty=breakdown.groups(design, data, [q.difficulty for q in sheet.queries]),
        agreement=agreement,
        kendall_w=panel.kendall_w(sheet),
        judges={
            name: panel.judge_profile(sheet, index, facts[name])
            for index, name in enumerate(design.judges)
        },
        preferences=panel.total_preferences(facts),
        sensitivity=sensitivity(sheet, data, main, other_sheets(records) if records else ()),
        power={
            name: power(sheet, index, main.pairs[name])
            for index, name in enumerate(design.comparisons)
        },
        queries=breakdown.query_scores(sheet),
    )


def _annotated(analysis: Analysis, notes: Sequence[Caveat] = ()) -> Analysis:
    warnings = [*caveats(analysis), *notes]
    return analysis.model_copy(update={"warnings": warnings, "undefined": why_undefined(analysis)})
