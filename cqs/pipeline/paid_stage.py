"""What `generate` and `judge` share: asking before spending, and summing up afterwards."""

from collections.abc import Awaitable, Callable, Mapping

from cqs.calls.caller import Caller
from cqs.calls.ledger import Ledger
from cqs.calls.switchboard import Switchboard, raise_worst
from cqs.console import say
from cqs.errors import CqsError, Interrupted
from cqs.pipeline.job import Job
from cqs.pipeline.opening import editing_manifest
from cqs.pipeline.planning import Plan
from cqs.pipeline.status import status_of
from cqs.runs.inventory import Inventory
from cqs.study.models import ModelSpec

Work = Callable[[dict[str, Caller]], Awaitable[list[CqsError]]]


def confirm_cost(job: Job, plan: Plan, preface: Callable[[], str] = str) -> None:
    if job.confirm and plan.usd != 0:
        job.confirm(f"{preface()}{plan}")


def with_callers(job: Job, specs: Mapping[str, ModelSpec], work: Work) -> list[CqsError]:
    """Do the work with proven callers, whose claims the stage holds. Returns why any is left."""
    ledger = Ledger(job.target.run, job.part.shard)
    board = Switchboard(ledger, job.target.study.budget_usd, job.wait)
    outcomes: list[CqsError] = []

    async def connect_and_work() -> None:
        for name in specs:
            ledger.settle_abandoned(name)
        outcomes.extend(await work(await board.connect(specs)))

    board.run(connect_and_work)
    return outcomes


def make_calls(job: Job, inventory: Inventory, specs: Mapping[str, ModelSpec], work: Work) -> None:
    """The same for a stage of the study, with its summary. Raises if any work is left."""
    try:
        outcomes = with_callers(job, specs, work)
    except Interrupted:
        _sum_up(job, inventory)
        raise
    _sum_up(job, inventory)
    raise_worst(outcomes)


def note_models_served(inventory: Inventory) -> None:
    with editing_manifest(inventory.run) as manifest:
        served = manifest.models.served
        for name, tally in inventory.tallies.items():
            served[name] = sorted(tally.models.union(served.get(name, ())))


def _sum_up(job: Job, inventory: Inventory) -> None:
    note_models_served(inventory)
    say(str(status_of(inventory, job.part)))
