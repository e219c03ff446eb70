"""`cqs judge`."""

from contextlib import ExitStack
from dataclasses import replace

from cqs.conditions.verify.sentinels import sentinel_answers
from cqs.console import say
from cqs.errors import CheckFailed, CqsError, InputError
from cqs.judge.batches import UnknownOutcome
from cqs.judge.panel import judge_pairs
from cqs.pipeline.opening import editing_manifest, open_run, refuse_imported
from cqs.pipeline.planning import plan_ahead
from cqs.providers.calls.caller import Caller
from cqs.providers.calls.callers import missing_settings
from cqs.providers.calls.paid_stage import confirm_cost, make_calls, note_models
from cqs.runs.batches import open_submissions
from cqs.runs.job import Job
from cqs.runs.locks import claim
from cqs.runs.records import now
from cqs.runs.state import RunState
from cqs.runs.status import how_many, unverified_queries
from cqs.runs.tasks import EVERYTHING


def judge(job: Job, unknown: UnknownOutcome | None = None) -> None:
    run, part = job.target.run, job.part
    names = part.judges(run.manifest().model_copy(update={"study": job.target.study}))
    if unknown and (unknown.batch_id or unknown.resubmit) and len(names) > 1:
        raise InputError("--batch-id and --resubmit are about one judge. Name it with --vendor.")
    with ExitStack() as claims:
        for name in names:
            claims.enter_context(claim(run, f"judge {name}", part.shard, len(job.target.queries)))
        state = open_run(job)
        refuse_imported(state)
        _refuse_unverified(job, state)
        state.refuse_stale()
        if job.retry_failed:
            state.reopen(names)
        busy = [n for n in names if state.judgments_left(part, n) or open_submissions(run, n)]
        if busy:
            _convene(job, state, busy, unknown or UnknownOutcome())
        else:
            note_models(state)  # in case the last invocation was killed at its end
    tasks = [task for name in names for task in part.judge_tasks(state.manifest, name)]
    made = sum(task.key in state.judged for task in tasks)
    say("judge: " + how_many(made, len(tasks), f"judgments by {', '.join(names)}"))


def _refuse_unverified(job: Job, state: RunState) -> None:
    if state.run.failed_as_a_whole():
        raise CheckFailed(
            "The run failed verification, so none of it is judged. Mend what verification.json "
            f"names, and run `{replace(job, part=EVERYTHING).command('sanitize-verify')}`."
        )
    if unverified := unverified_queries(state, job.part):
        raise CheckFailed(
            f"The answers to {len(unverified)} queries, such as {unverified[0]}, are missing, "
            "failed verification or have changed since, so they are not judged. "
            f"Run `{job.command('sanitize-verify')}`."
        )


def _convene(job: Job, state: RunState, names: list[str], unknown: UnknownOutcome) -> None:
    study = state.manifest.study
    specs = {name: study.judges[name] for name in names}
    if problems := missing_settings(specs, study.budget_usd):
        raise InputError("\n".join(problems))
    plan = plan_ahead(state, job.part, answers=False, judgments=True)
    confirm_cost(job, str(plan), plan.usd, lambda: sentinel_answers(state, job.part) + "\n")
    tasks = {name: state.judgments_left(job.part, name) for name in names}

    async def freeze_and_judge(callers: dict[str, Caller]) -> list[CqsError]:
        with editing_manifest(state.run) as manifest:
            manifest.preregistration.frozen_at = manifest.preregistration.frozen_at or now()
        return await judge_pairs(state, tasks, callers, job.part.shard, unknown)

    make_calls(job, state, specs, freeze_and_judge)
