"""`cqs probe`."""

import asyncio
from contextlib import ExitStack

from cqs.calls.caller import Caller
from cqs.calls.switchboard import missing_settings, raise_worst
from cqs.console import Progress, say
from cqs.errors import CqsError, InputError
from cqs.pipeline.job import Job
from cqs.pipeline.opening import open_run, preview_run, refuse_imported
from cqs.pipeline.paid_stage import confirm_cost, with_callers
from cqs.probe.trial import Trial, summary
from cqs.providers.pricing import Tariff
from cqs.runs.inventory import Inventory
from cqs.runs.locks import claim
from cqs.runs.records import Usage
from cqs.runs.shards import WHOLE

ASSUMED_USAGE = Usage(input_tokens=2_000, output_tokens=2_000)


def probe(job: Job) -> None:
    """It lives in the study's run folder, because it draws on the same quota and budget."""
    run, study = job.target.run, job.target.study
    preview = preview_run(job)
    refuse_imported(preview)
    names = job.part.judges(preview.manifest)
    busy = {n: study.judges[n] for n in names if Trial(run, preview.manifest, n).cases_left()}
    if problems := missing_settings(busy, study.budget_usd):
        raise InputError("\n".join(problems))
    with ExitStack() as claims:
        for name in busy:
            claims.enter_context(claim(run, f"judge {name}", WHOLE, len(job.target.queries)))
        inventory = open_run(job, create=True)
        trials = [Trial(run, inventory.manifest, name) for name in names]
        unfinished = [trial for trial in trials if trial.judge in busy]
        outcomes = _hold(job, inventory, unfinished) if busy else []
    say(summary(trials))
    raise_worst(outcomes)


def _hold(job: Job, inventory: Inventory, trials: list[Trial]) -> list[CqsError]:
    study = job.target.study
    specs = {trial.judge: study.judges[trial.judge] for trial in trials}
    calls = {trial.judge: len(trial.cases_left()) for trial in trials}
    costs = [Tariff(specs[name]).cost(ASSUMED_USAGE) for name in calls]
    usd = sum(n * (cost or 0) for n, cost in zip(calls.values(), costs, strict=True))
    price = "at an unknown cost" if None in costs else f"for about ${usd:,.2f}"
    estimate = f"The probe makes {sum(calls.values())} calls, {price}."
    confirm_cost(job, estimate, None if None in costs else usd)

    async def hold_all(callers: dict[str, Caller]) -> list[CqsError]:
        with Progress("probe", sum(calls.values())) as progress:
            held = (trial.hold(callers[trial.judge], progress) for trial in trials)
            return [error for errors in await asyncio.gather(*held) for error in errors]

    return with_callers(job, inventory, specs, hold_all)
