"""`cqs judge`."""

from contextlib import ExitStack
from dataclasses import replace

from cqs.calls.caller import Caller
from cqs.calls.switchboard import missing_settings
from cqs.console import say
from cqs.errors import CheckFailed, CqsError, InputError
from cqs.judge.batches import UnknownOutcome
from cqs.judge.stage import judge_pairs
from cqs.pipeline.job import Job
from cqs.pipeline.opening import editing_manifest, open_run, refuse_imported
from cqs.pipeline.paid_stage import confirm_cost, make_calls, note_models
from cqs.pipeline.planning import plan_ahead
from cqs.pipeline.status import how_many, unverified_queries
from cqs.runs.batches import open_submissions
from cqs.runs.inventory import Inventory
from cqs.runs.locks import claim
from cqs.runs.records import now
from cqs.runs.tasks import EVERYTHING
from cqs.verify.sentinels import sentinel_answers


def judge(job: Job, unknown: UnknownOutcome | None = None) -> None:
    run, part = job.target.run, job.part
    names = part.judges(run.manifest().model_copy(update={"study": job.target.study}))
    if unknown and (unknown.batch_id or unknown.resubmit) and len(names) > 1:
        raise InputError("--batch-id and --resubmit are about one judge. Name it with --vendor.")
    with ExitStack() as claims:
        for name in names:
            claims.enter_context(claim(run, f"judge {name}", part.shard, len(job.target.queries)))
        inventory = open_run(job)
        refuse_imported(inventory)
        _refuse_unverified(job, inventory)
        inventory.refuse_stale()
        if job.retry_failed:
            inventory.reopen(names)
        busy = [n for n in names if inventory.judgments_left(part, n) or open_submissions(run, n)]
        if busy:
            _convene(job, inventory, busy, unknown or UnknownOutcome())
        else:
            note_models(inventory)  # in case the last invocation was killed at its end
    tasks = [task for name in names for task in part.judge_tasks(inventory.manifest, name)]
    made = sum(task.key in inventory.judged for task in tasks)
    say("judge: " + how_many(made, len(tasks), f"judgments by {', '.join(names)}"))


def _refuse_unverified(job: Job, inventory: Inventory) -> None:
    if inventory.run.failed_as_a_whole():
        raise CheckFailed(
            "The run failed verification, so none of it is judged. Mend what verification.json "
            f"names, and run `{replace(job, part=EVERYTHING).command('sanitize-verify')}`."
        )
    if unverified := unverified_queries(inventory, job.part):
        raise CheckFailed(
            f"The answers to {len(unverified)} queries, such as {unverified[0]}, are missing, "
            "failed verification or have changed since, so they are not judged. "
            f"Run `{job.command('sanitize-verify')}`."
        )


def _convene(job: Job, inventory: Inventory, names: list[str], unknown: UnknownOutcome) -> None:
    study = inventory.manifest.study
    specs = {name: study.judges[name] for name in names}
    if problems := missing_settings(specs, study.budget_usd):
        raise InputError("\n".join(problems))
    plan = plan_ahead(inventory, job.part, answers=False, judgments=True)
    confirm_cost(job, str(plan), plan.usd, lambda: sentinel_answers(inventory, job.part) + "\n")
    tasks = {name: inventory.judgments_left(job.part, name) for name in names}

    async def freeze_and_judge(callers: dict[str, Caller]) -> list[CqsError]:
        with editing_manifest(inventory.run) as manifest:
            manifest.preregistration.frozen_at = manifest.preregistration.frozen_at or now()
        return await judge_pairs(inventory, tasks, callers, job.part.shard, unknown)

    make_calls(job, inventory, specs, freeze_and_judge)
