"""What to do next, the most pressing first."""

from collections.abc import Iterator, Sequence

from cqs.analysis import wording
from cqs.analysis.results import Analysis
from cqs.report import estimates
from cqs.report.findings import no_conclusion
from cqs.report.ladder import Rung
from cqs.report.notices import small_models
from cqs.report.tables import experts
from cqs.runs.manifest import Manifest

MOST_LOSSES = 3
_AFTER_A_CAVEAT = {
    "unverified": "Run cqs sanitize-verify and mend what it names. Until then, cite nothing here.",
    "provisional": "Finish the study before you cite it: run the same command again.",
    "experts_contradict": "Go by the corrected estimate, and read the answers that the experts "
    "and the judges scored differently before you rely on this panel again.",
    "unreliable": "Sharpen the rubric's anchors or change the judges, and then judge again.",
    "vendor_bias": "Read the result without the judge that stands apart, under Other analyses.",
    "position_bias": "Keep an even number of passes, so that a judge's liking for one position "
    "cancels, or replace that judge.",
}


def next_steps(analysis: Analysis, manifest: Manifest | None, rungs: Sequence[Rung]) -> list[str]:
    warned = {warning.id for warning in analysis.warnings}
    warned -= set() if manifest else {"provisional"}
    steps = [step for caveat, step in _AFTER_A_CAVEAT.items() if caveat in warned]
    if small_models(analysis, manifest):
        steps.append("For evidence, run a study with larger models. cqs plan shows what it costs.")
    steps += [rung.advice for rung in rungs if rung.advice]
    return steps + list(_after_the_result(analysis, manifest))


def _after_the_result(analysis: Analysis, manifest: Manifest | None) -> Iterator[str]:
    design = analysis.design
    name = next(iter(wording.comparisons(analysis)))
    outcome, losses = estimates.outcome(analysis, name), _losses(analysis, name)
    if is_void := bool(no_conclusion(analysis, manifest)):
        outcome = "no_data"
    if outcome == "lower":
        yield f"Do not adopt {wording.condition(design.comparisons[name][0])} as it is."
        yield from losses
    if outcome in ("not_shown", "unconfirmed") and not estimates.corrected(analysis, name):
        planner = " cqs plan --budget --effect --pilot sizes one from this run." * bool(manifest)
        yield f"To settle it takes a larger study.{planner}"
    if outcome == "equivalent":
        yield f"The two are alike within the margin, so choose the cheaper{_costs(analysis, name)}."
    if analysis.queries and not analysis.calibration:
        how = "cqs calibrate export" if manifest else "--experts FILE"
        yield f"Have experts rate a random sample, to correct the judges' opinion: {how}."
    if (
        (own := estimates.corrected(analysis, name))
        and own.needed
        and own.needed[1].more_queries != 0
    ):
        yield from experts.more_ratings(analysis)
    if (found := analysis.attribution) and found.is_provisional:
        yield "Finish the attribution before you change the pack: run cqs attribute again."
    elif found:
        if harmful := [item.id for item in found.items if item.verdict == "harms" and not is_void]:
            yield f"Mend or cut {wording.listed(harmful)}."
        if harmful or any(item.is_unreached for item in found.items):
            yield "cqs attribute --prune writes a smaller pack, and a study that tests it."
    elif (
        manifest and manifest.study.is_guided(design.roles.treatment) and not manifest.imported_from
    ):
        yield "To learn which items of the guidance help and which harm, run cqs attribute."
    if outcome != "lower":
        yield from losses
    yield "Before you apply the result to other questions or models, repeat the study on them."


def _costs(analysis: Analysis, name: str) -> str:
    answers = analysis.answers or {}
    each = [
        f"{wording.dollars(usd)} under {wording.condition(side)}"
        for side in analysis.design.comparisons[name]
        if side in answers and (usd := answers[side].cost_per_answer_usd)
    ]
    return f": an answer cost {wording.listed(each)}" * (len(each) == 2)


def _losses(analysis: Analysis, name: str) -> list[str]:
    lost = sorted((q.differences.get(name, 0), q.id) for q in analysis.queries)[:MOST_LOSSES]
    ids = [query_id for difference, query_id in lost if difference < 0]
    x, y = map(wording.condition, analysis.design.comparisons[name])
    return [f"Read where {x} lost most to {y}: {wording.listed(ids)}."] * bool(ids)
