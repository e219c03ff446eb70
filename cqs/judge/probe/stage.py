"""`cqs probe`."""

import asyncio

from cqs.blinding.shown import store_shown
from cqs.console import Progress, say
from cqs.errors import CqsError, InputError
from cqs.judge.probe.guessing import Guessing, answers_to_guess
from cqs.judge.probe.probe import Probe, summary
from cqs.judge.stage import holding_judges
from cqs.providers.calls.caller import Caller
from cqs.providers.calls.callers import require_settings
from cqs.providers.calls.paid_stage import confirm_cost, raise_worst, with_callers
from cqs.providers.pricing import Prices
from cqs.runs.guesses import current_guesses
from cqs.runs.job import Job
from cqs.runs.opening import refuse_imported
from cqs.runs.turns import Usage

ASSUMED_USAGE = Usage(input_tokens=2_000, output_tokens=2_000)


def probe(job: Job) -> None:
    """It lives in the study's run folder, because it draws on the same quota and budget."""
    state, study = job.state, job.state.manifest.study
    refuse_imported(state)
    if not (names := job.selection.judges(state.manifest)):
        raise InputError(
            f"The study '{study.name}' has no judge to probe. Name another with --study."
        )
    busy = {test.judge: study.judges[test.judge] for test in _tests(job, names) if test.left()}
    require_settings(busy, study.budget_usd)
    with holding_judges(job, list(busy)):
        tests = [test for test in _tests(job, names) if test.left()]
        outcomes = _run(job, tests) if tests else []
    say(summary([Probe(state, name) for name in names]))
    for name, guesses in current_guesses(state).items():
        right = sum(guess.guessed == guess.condition for guess in guesses)
        say(
            f"{name} named the condition of {right} of {len(guesses)} blinded answers "
            f"({right / len(guesses):.0%}). Chance is {1 / len(study.conditions):.0%}."
        )
    if not state.answers:
        say("Once the run has answers, probe again to see how well they are blinded.")
    raise_worst(outcomes)


def _tests(job: Job, names: list[str]) -> list[Probe | Guessing]:
    return [*(Probe(job.state, name) for name in names), Guessing(job.state, names[0])]


def _run(job: Job, tests: list[Probe | Guessing]) -> list[CqsError]:
    specs = {test.judge: job.state.manifest.study.judges[test.judge] for test in tests}
    calls = [len(test.left()) for test in tests]
    costs = [Prices(specs[test.judge]).cost(ASSUMED_USAGE) for test in tests]
    usd = sum(count * (cost or 0) for count, cost in zip(calls, costs, strict=True))
    price = "at an unknown cost" if None in costs else f"for about ${usd:,.2f}"
    confirm_cost(
        job, f"The probe makes {sum(calls)} calls, {price}.", None if None in costs else usd
    )
    store_shown(job.state, answers_to_guess(job.state))

    async def run_all(callers: dict[str, Caller]) -> list[CqsError]:
        with Progress("probe", sum(calls)) as progress:
            running = (test.run(callers[test.judge], progress) for test in tests)
            return [error for errors in await asyncio.gather(*running) for error in errors]

    return with_callers(job, specs, run_all)
