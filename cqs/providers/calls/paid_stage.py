"""What `generate` and `judge` share: asking before spending, and summing up afterwards."""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from cqs.console import agrees, say
from cqs.errors import CqsError, Interrupted, WorkLeft
from cqs.pipeline.opening import editing_manifest
from cqs.providers.calls.caller import Caller, model_changed
from cqs.providers.calls.callers import Callers, raise_worst
from cqs.runs.job import Job
from cqs.runs.ledger import Ledger
from cqs.runs.manifest import Amendment, Models
from cqs.runs.state import RunState
from cqs.runs.status import status_of
from cqs.runs.tasks import SUBJECT
from cqs.study.models import ModelSpec

Work = Callable[[dict[str, Caller]], Awaitable[list[CqsError]]]


def confirm_cost(
    job: Job, estimate: str, usd: float | None, preface: Callable[[], str] = str
) -> None:
    """The preface is for a person to check before saying yes."""
    if not job.asks or usd == 0:
        say(estimate)
        return
    say(f"{preface()}{estimate}")
    cost = "The cost is unknown" if usd is None else f"This costs about ${usd:,.2f}"
    if not agrees(f"{cost}. Go on?"):
        raise WorkLeft("Declined, so nothing more was spent.")


def with_callers(
    job: Job, state: RunState, specs: Mapping[str, ModelSpec], work: Work
) -> list[CqsError]:
    """Do the work with proven callers, whose claims the stage holds. Returns why any is left."""
    ledger = Ledger(job.target.run, job.part.shard)
    board = Callers(ledger, job.target.study.budget_usd, job.wait)
    outcomes: list[CqsError] = []

    async def connect_and_work() -> None:
        for name in (SUBJECT, *state.manifest.study.judges):
            ledger.restore(name, state.recorded_usd(name))
        for name in specs:
            ledger.settle_abandoned(name)
        outcomes.extend(await work(await board.connect(specs)))

    board.run(connect_and_work)
    return outcomes


def make_calls(job: Job, state: RunState, specs: Mapping[str, ModelSpec], work: Work) -> None:
    """The same for a stage of the study, with its summary. Raises if any work is left."""
    served: dict[str, set[str]] = {}

    async def watch_models_and_work(callers: dict[str, Caller]) -> list[CqsError]:
        models = note_models(state, accept=specs if job.accept_model_change else ())
        for name, caller in callers.items():
            served[name] = caller.models = set(models.served.get(name, ()))
            if len(caller.models) > 1 and caller.models != set(models.accepted.get(name, ())):
                caller.stop(model_changed(name, caller.models))
        return await work(callers)

    def sum_up() -> None:
        note_models(state, served)
        say(str(status_of(state, job.part)))

    try:
        outcomes = with_callers(job, state, specs, watch_models_and_work)
    except Interrupted:
        sum_up()
        raise
    sum_up()
    raise_worst(outcomes)


def note_models(
    state: RunState, seen: Mapping[str, set[str]] | None = None, accept: Iterable[str] = ()
) -> Models:
    """A change is noted even if it was seen in a reply that gave no record."""
    changes = {name: models for name, models in (seen or {}).items() if len(models) > 1}
    recorded = {name: tally.models for name, tally in state.tallies.items()}
    with editing_manifest(state.run) as manifest:
        served, accepted = manifest.models.served, manifest.models.accepted
        for name, models in (*recorded.items(), *changes.items()):
            served[name] = sorted(models.union(served.get(name, ())))
        for name in accept:
            if len(served.get(name, ())) > 1 and served[name] != accepted.get(name):
                accepted[name] = served[name]
                change = f"the models {', '.join(served[name])} were accepted as one for {name}"
                after_freeze = manifest.preregistration.frozen_at is not None
                manifest.amendments.append(Amendment(change=change, after_freeze=after_freeze))
    return manifest.models
