"""What `generate` and `judge` share: asking before spending, and summing up afterwards."""

from collections.abc import Awaitable, Callable, Iterable, Mapping

from cqs.console import agrees, say
from cqs.errors import CheckFailed, CqsError, Interrupted, WorkLeft
from cqs.providers.calls.caller import Caller, model_changed
from cqs.providers.calls.callers import Callers
from cqs.runs.job import Job
from cqs.runs.ledger import Ledger
from cqs.runs.manifest import Amendment, Models
from cqs.runs.opening import editing_manifest
from cqs.runs.records import now
from cqs.runs.state import RunState
from cqs.runs.status import status_of
from cqs.study.models import ModelSpec

Work = Callable[[dict[str, Caller]], Awaitable[list[CqsError]]]


def confirm_cost(
    job: Job, estimate: str, usd: float | None, preface: Callable[[], str] = str
) -> None:
    """The preface is for a person to check before saying yes."""
    if not job.flags.asks or usd == 0:
        say(estimate)
        return
    say(f"{preface()}{estimate}")
    cost = "The cost is unknown" if usd is None else f"This costs about ${usd:,.2f}"
    if not agrees(f"{cost}. Go on?"):
        raise WorkLeft("Declined, so nothing more was spent.")


def with_callers(job: Job, specs: Mapping[str, ModelSpec], work: Work) -> list[CqsError]:
    """Do the work with proven callers, whose claims the stage holds. Returns why any is left."""
    state, study = job.state, job.state.manifest.study
    ledger = Ledger(state.run, job.selection.shard)
    callers = Callers(ledger, study.budget_usd, job.flags.wait)
    outcomes: list[CqsError] = []

    async def connect_and_work() -> None:
        for name in study.callers():
            ledger.restore(name, state.family_usd(name))
        for name in specs:
            ledger.settle_abandoned(name)
        outcomes.extend(await work(await callers.connect(specs)))

    try:
        callers.run(connect_and_work)
    finally:
        state.refresh()
    return outcomes


def make_calls(job: Job, specs: Mapping[str, ModelSpec], work: Work) -> None:
    """The same for a stage of the study, with its summary. Raises if any work is left."""
    served: dict[str, set[str]] = {}

    async def watch_models_and_work(callers: dict[str, Caller]) -> list[CqsError]:
        models = note_progress(job.state, accept=specs if job.flags.accept_model_change else ())
        for name, caller in callers.items():
            served[name] = caller.models = set(models.served.get(name, ()))
            if len(caller.models) > 1 and caller.models != set(models.accepted.get(name, ())):
                caller.stop(model_changed(name, caller.models))
        return await work(callers)

    try:
        outcomes = with_callers(job, specs, watch_models_and_work)
    except Interrupted as interruption:
        outcomes = [interruption]
    note_progress(job.state, served)
    say(str(status_of(job.state, job.selection)))
    raise_worst(outcomes)


def note_progress(
    state: RunState, seen: Mapping[str, set[str]] | None = None, accept: Iterable[str] = ()
) -> Models:
    """Date the freeze, and list the models served, even by a reply that gave no record."""
    changes = {name: models for name, models in (seen or {}).items() if len(models) > 1}
    recorded = {name: set(tally.models) for name, tally in state.tallies.items() if tally.records}
    with editing_manifest(state) as manifest:
        manifest.preregistration.frozen_at = manifest.preregistration.frozen_at or now()
        served, accepted = manifest.models.served, manifest.models.accepted
        for name, models in (*recorded.items(), *changes.items()):
            served[name] = sorted(models.union(served.get(name, ())))
        for name in accept:
            if len(served.get(name, ())) > 1 and served[name] != accepted.get(name):
                accepted[name] = served[name]
                change = f"the models {', '.join(served[name])} were accepted as one for {name}"
                manifest.amendments.append(Amendment(change=change))
    return manifest.models


def raise_worst(outcomes: list[CqsError]) -> None:
    """A failure outranks work left: it needs a person, and a retry would hide it."""
    if len(outcomes) == 1 and isinstance(outcomes[0], Interrupted):
        raise outcomes[0]
    if outcomes:
        message = "\n".join(dict.fromkeys(map(str, outcomes)))
        all_can_wait = all(isinstance(error, WorkLeft) for error in outcomes)
        raise WorkLeft(message) if all_can_wait else CheckFailed(message)
