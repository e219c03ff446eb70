"""Whether a run went as planned: what is there, and the criteria that rest on its answers."""

from collections import Counter
from collections.abc import Collection

from cqs.analysis import wording
from cqs.analysis.answers import under
from cqs.analysis.criteria import all_settled, decided, not_applicable
from cqs.analysis.irregular import irregular, no_answers, no_verdicts
from cqs.analysis.parts import Counts, Criterion, Design, Progress, ServedModels
from cqs.analysis.run_input import RunRecords
from cqs.analysis.score_table import ScoreTable
from cqs.runs.tasks import planned_judgments
from cqs.types import is_subject

_SCORES_ONLY = "A scores file holds no answers."
_NO_ANSWERS = "There are no answers yet."


def counts_of_run(records: RunRecords) -> Counts:
    manifest, state, judges = records.manifest, records.state, records.manifest.study.judges

    def progress(planned: int, present: int, callers: Collection[str]) -> Progress:
        kinds = Counter(failure.kind for failure in state.failures if failure.caller in callers)
        lacking = sum(task.key.judge in callers for task, _ in records.no_verdicts)
        return Progress(
            planned=planned,
            present=present,
            no_result=len(records.no_answers) if any(map(is_subject, callers)) else lacking,
            failed_attempts=dict(sorted(kinds.items())),
        )

    each = planned_judgments(manifest)
    answered = len(records.answers) - records.answers["is_empty"].sum()
    return Counts(
        queries=len(manifest.queries),
        unscored_queries=sorted(records.labels.keys() - records.table.ids),
        responses=progress(manifest.planned_responses, answered, manifest.study.subject_callers()),
        judgments=progress(sum(each.values()), len(state.judgments), judges),
        by_judge={
            name: progress(each[name], state.tallies[name].records, [name]) for name in judges
        },
        models={
            name: ServedModels(asked=spec.model, served=dict(served), changed=len(served) > 1)
            for name, spec in manifest.study.callers().items()
            for served in [sorted(state.tallies[name].models.items())]
        },
        no_answers=no_answers(records),
        no_verdicts=no_verdicts(records),
        irregular=irregular(records),
        unproven_judgments=sum(
            not (j.shown or manifest.imported_from) for j in state.judgments.values()
        ),
    )


def counts_of_scores(table: ScoreTable) -> Counts:
    """A file states no plan, so it is whole when all that it names is fully crossed."""
    design = table.design
    whole = Counter(table.by_order(table.scores).index.get_level_values("judge"))
    pairs = len(table.ids) * len(design.comparisons) * design.repeats * len(design.subjects)
    planned = dict.fromkeys(design.judges, pairs * design.passes)
    lacking = 0
    if design.rotates:
        turns = table.scores.index.droplevel(["pass", "position", "condition"]).unique()
        planned = {
            j: n * design.passes for j, n in Counter(turns.get_level_values("judge")).items()
        }
        lacking = (pairs - turns.droplevel("judge").nunique()) * design.passes
    return Counts(
        queries=len(table.ids),
        responses=None,
        judgments=Progress(planned=sum(planned.values()) + lacking, present=whole.total()),
        by_judge={j: Progress(planned=planned[j], present=whole[j]) for j in design.judges},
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
    called = list(under(records.answers, treatment)["called_tool"])
    if not called:
        return not_applicable(*about, _NO_ANSWERS)
    share = sum(called) / len(called)
    return decided(*about, share, share >= needed, f"{sum(called)} of {len(called)} do.")


def no_contamination(records: RunRecords | None) -> Criterion:
    """Its value counts the faults: findings, unverified queries, and answers with stray calls."""
    about = "no_contamination", "Verification passed, and no tool-less condition made a call.", 0
    if records is None:
        return not_applicable(*about, _SCORES_ONLY)
    if not records.state.answers:
        return not_applicable(*about, _NO_ANSWERS)
    conditions, checks = records.manifest.study.conditions, records.verifications
    stray = sum(
        under(records.answers, c)["called_tool"].sum()
        for c in conditions
        if not conditions[c].all_tools
    )
    if records.manifest.imported_from and not checks and not stray:
        return not_applicable(*about, "The records were imported. Run `cqs sanitize-verify`.")
    # A shard's verification and the whole run's may both be current, and repeat a finding.
    findings = {f.model_dump_json() for check in checks if not check.passed for f in check.findings}
    covered = {query_id for check in checks for query_id in check.queries}
    faults = {
        "Findings of a failed verification": len(findings) or sum(not c.passed for c in checks),
        "Queries with answers that no current verification covers": len(
            {answer.query for answer in records.state.answers} - covered
        ),
        "Answers of a tool-less condition with a tool call": stray,
    }
    found = " ".join(f"{kind}: {count}." for kind, count in faults.items() if count)
    return decided(
        *about, sum(faults.values()), not found, found or "No guidance reached a wrong condition."
    )


def latency(design: Design, records: RunRecords | None) -> Criterion:
    """Its value and threshold are those of the condition nearest to its limit, or most past it."""
    with_tools = design.thresholds.latency_with_tools_s
    without = design.thresholds.latency_without_tools_s
    rule = f"The median is under {with_tools:g} s with tools, and under {without:g} s without."
    if records is None or not records.state.answers:
        return not_applicable("latency", rule, with_tools, _NO_ANSWERS if records else _SCORES_ONLY)
    medians, limits = {}, {}
    for name, condition in records.manifest.study.conditions.items():
        if len(seconds := under(records.answers, name)["seconds"]):
            medians[name] = float(seconds.median())
            limits[name] = with_tools if condition.all_tools else without
    worst = max(medians, key=lambda name: medians[name] / limits[name])
    each = (f"{median:.1f} s for {wording.condition(name)}" for name, median in medians.items())
    detail = f"The medians are {wording.listed(each)}."
    passes = medians[worst] < limits[worst]
    return decided("latency", rule, limits[worst], medians[worst], passes, detail)
