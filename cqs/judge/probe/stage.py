"""`cqs probe`."""

import asyncio
from contextlib import ExitStack

from cqs.console import Progress, say
from cqs.errors import CqsError, InputError
from cqs.judge.probe.probe import Probe, summary
from cqs.pipeline.opening import open_run, preview_run, refuse_imported
from cqs.providers.calls.caller import Caller
from cqs.providers.calls.callers import missing_settings, raise_worst
from cqs.providers.calls.paid_stage import confirm_cost, with_callers
from cqs.providers.pricing import Prices
from cqs.runs.job import Job
from cqs.runs.locks import claim
from cqs.runs.shards import WHOLE
from cqs.runs.state import RunState
from cqs.runs.turns import Usage

ASSUMED_USAGE = Usage(input_tokens=2_000, output_tokens=2_000)


def probe(job: Job) -> None:
    """It lives in the study's run folder, because it draws on the same quota and budget."""
    run, study = job.target.run, job.target.study
    preview = preview_run(job)
    refuse_imported(preview)
    names = job.part.judges(preview.manifest)
    busy = {n: study.judges[n] for n in names if Probe(run, preview.manifest, n).cases_left()}
    if problems := missing_settings(busy, study.budget_usd):
        raise InputError("\n".join(problems))
    with ExitStack() as claims:
        for name in busy:
            claims.enter_context(claim(run, f"judge {name}", WHOLE, len(job.target.queries)))
        state = open_run(job, create=True)
        trials = [Probe(run, state.manifest, name) for name in names]
        unfinished = [trial for trial in trials if trial.judge in busy]
        outcomes = _hold(job, state, unfinished) if busy else []
    say(summary(trials))
    raise_worst(outcomes)


def _hold(job: Job, state: RunState, trials: list[Probe]) -> list[CqsError]:
    study = job.target.study
    specs = {trial.judge: study.judges[trial.judge] for trial in trials}
    calls = {trial.judge: len(trial.cases_left()) for trial in trials}
    costs = [Prices(specs[name]).cost(ASSUMED_USAGE) for name in calls]
    usd = sum(n * (cost or 0) for n, cost in zip(calls.values(), costs, strict=True))
    price = "at an unknown cost" if None in costs else f"for about ${usd:,.2f}"
    estimate = f"The probe makes {sum(calls.values())} calls, {price}."
    confirm_cost(job, estimate, None if None in costs else usd)

    async def hold_all(callers: dict[str, Caller]) -> list[CqsError]:
        with Progress("probe", sum(calls.values())) as progress:
            held = (trial.hold(callers[trial.judge], progress) for trial in trials)
            return [error for errors in await asyncio.gather(*held) for error in errors]

    return with_callers(job, state, specs, hold_all)
