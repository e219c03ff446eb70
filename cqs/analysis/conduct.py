"""Whether a run went as planned: what is there, and the criteria that rest on its answers."""

import statistics
from collections import Counter
from collections.abc import Collection

from cqs.analysis import wording
from cqs.analysis.criteria import all_settled, decided, not_applicable
from cqs.analysis.irregular import irregular, no_answers, no_verdicts
from cqs.analysis.results import Counts, Criterion, Design, Progress, ServedModels
from cqs.analysis.run_input import RunRecords
from cqs.analysis.sheet import Sheet
from cqs.runs.tasks import SUBJECT

_SCORES_ONLY = "A scores file holds no answers."
_NO_ANSWERS = "There are no answers yet."


def counts_of_run(records: RunRecords) -> Counts:
    manifest, study = records.manifest, records.manifest.study

    def progress(planned: int, present: int, callers: Collection[str]) -> Progress:
        kinds = Counter(failure.kind for failure in records.failures if failure.caller in callers)
        lacking = sum(task.judge in callers for task, _ in records.no_verdicts)
        return Progress(
            planned=planned,
            present=present,
            no_result=len(records.no_answers) if SUBJECT in callers else lacking,
            failed_attempts=_sorted(kinds),
        )

    served = {SUBJECT: Counter(response.model for response in records.responses)}
    for judge in study.judges:
        served[judge] = Counter(j.model for j in records.judgments if j.judge == judge)
    asked = {SUBJECT: study.subject.model} | {n: spec.model for n, spec in study.judges.items()}
    each = manifest.planned_judgments_per_judge
    answered = sum(bool(response.response_text.strip()) for response in records.responses)
    return Counts(
        queries=len(manifest.queries),
        unscored_queries=sorted({query.id for query in manifest.queries} - set(records.sheet.ids)),
        responses=progress(manifest.planned_responses, answered, [SUBJECT]),
        judgments=progress(each * len(study.judges), len(records.judgments), study.judges),
        by_judge={judge: progress(each, served[judge].total(), [judge]) for judge in study.judges},
        models={
            caller: ServedModels(asked=asked[caller], served=_sorted(seen), changed=len(seen) > 1)
            for caller, seen in served.items()
        },
        no_answers=no_answers(records),
        no_verdicts=no_verdicts(records),
        irregular=irregular(records),
    )


def counts_of_scores(sheet: Sheet) -> Counts:
    """A file states no plan, so it is whole when all that it names is fully crossed."""
    design = sheet.design
    rows = Counter((r.judge, r.query_id, r.comparison, r.pass_number) for r in sheet.rows)
    whole = Counter(judge for (judge, *_), count in rows.items() if count == 2)
    each = len(sheet.ids) * len(design.comparisons) * design.passes
    return Counts(
        queries=len(sheet.ids),
        responses=None,
        judgments=Progress(planned=each * len(design.judges), present=whole.total()),
        by_judge={judge: Progress(planned=each, present=whole[judge]) for judge in design.judges},
    )


def responses_complete(answers: Progress | None) -> Criterion:
    about = "responses_complete", "Every planned answer is there or refused, and none is empty."
    return all_settled(*about, answers) if answers else not_applicable(*about, 1, _SCORES_ONLY)


def tool_use(design: Design, records: RunRecords | None) -> Criterion:
    treatment, needed = design.roles.treatment, design.thresholds.tool_use
    rule = f"At least {needed:.0%} of {wording.condition(treatment)} answers call a tool."
    about = "tool_use", rule, needed
    if records is None:
        return not_applicable(*about, _SCORES_ONLY)
    if not records.manifest.study.conditions[treatment].tools:
        return not_applicable(*about, "That condition has no tools.")
    called = [bool(r.tool_calls) for r in records.responses if r.condition == treatment]
    if not called:
        return not_applicable(*about, _NO_ANSWERS)
    share = sum(called) / len(called)
    return decided(*about, share, share >= needed, f"{sum(called)} of {len(called)} do.")


def no_contamination(records: RunRecords | None) -> Criterion:
    """Its value counts the faults: findings, unverified queries, and answers with stray calls."""
    about = "no_contamination", "Verification passed, and no tool-less condition made a call.", 0
    if records is None:
        return not_applicable(*about, _SCORES_ONLY)
    if not records.responses:
        return not_applicable(*about, _NO_ANSWERS)
    conditions, checks = records.manifest.study.conditions, records.verifications
    stray = sum(bool(r.tool_calls) and not conditions[r.condition].tools for r in records.responses)
    if records.manifest.imported_from and not checks and not stray:
        return not_applicable(*about, "The records were imported. Run `cqs sanitize-verify`.")
    # A shard's verification and the whole run's may both be current, and repeat a finding.
    findings = {f.model_dump_json() for check in checks if not check.passed for f in check.findings}
    covered = {query_id for check in checks for query_id in check.queries}
    faults = {
        "Findings of a failed verification": len(findings) or sum(not c.passed for c in checks),
        "Queries with answers that no current verification covers": len(
            {response.query_id for response in records.responses} - covered
        ),
        "Answers of a tool-less condition with a tool call": stray,
    }
    found = " ".join(f"{kind}: {count}." for kind, count in faults.items() if count)
    return decided(*about, sum(faults.values()), not found, found or "Every answer is verified.")


def latency(design: Design, records: RunRecords | None) -> Criterion:
    """Its value and threshold are those of the condition nearest to its limit, or most past it."""
    with_tools = design.thresholds.latency_with_tools_s
    without = design.thresholds.latency_without_tools_s
    rule = f"The median is under {with_tools:g} s with tools, and under {without:g} s without."
    if records is None or not records.responses:
        return not_applicable("latency", rule, with_tools, _NO_ANSWERS if records else _SCORES_ONLY)
    medians, limits = {}, {}
    for name, condition in records.manifest.study.conditions.items():
        if times := [r.total_latency_ms for r in records.responses if r.condition == name]:
            medians[name] = statistics.median(times) / 1000
            limits[name] = with_tools if condition.tools else without
    worst = max(medians, key=lambda name: medians[name] / limits[name])
    each = (f"{seconds:.1f} s for {wording.condition(name)}" for name, seconds in medians.items())
    detail = f"The medians are {wording.listed(each)}."
    passes = medians[worst] < limits[worst]
    return decided("latency", rule, limits[worst], medians[worst], passes, detail)


def _sorted(counts: Counter[str]) -> dict[str, int]:
    return dict(sorted(counts.items()))
