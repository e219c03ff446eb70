"""What is done, left, failed and spent."""

from pydantic import BaseModel
from tabulate import tabulate

from cqs.calls import clock
from cqs.calls.ledger import Ledger
from cqs.runs.batches import open_submissions
from cqs.runs.inventory import Inventory
from cqs.runs.tasks import SUBJECT, Part
from cqs.study.models import ModelSpec


class Standing(BaseModel):
    caller: str
    vendor: str
    done: int
    left: int
    failed: int  # attempts, whether or not a later one succeeded
    in_batches: int
    calls_today: int
    requests_per_day: int | None
    spent_usd: float
    unconfirmed_usd: float  # counted against the budget for calls pending, in flight or lost
    models_served: list[str]


class Status(BaseModel):
    study: str
    run: str
    callers: list[Standing]
    verified: bool
    complete: bool
    spent_usd: float
    unconfirmed_usd: float
    budget_usd: float | None

    def __str__(self) -> str:
        rows = [
            (
                *(s.caller, s.done, s.left, s.failed, s.in_batches),
                f"{s.calls_today}/{s.requests_per_day}" if s.requests_per_day else s.calls_today,
                s.spent_usd,
            )
            for s in self.callers
        ]
        headers = ("", "done", "left", "failed tries", "in batches", "calls today", "dollars")
        money = f"Spent in {self.run}: ${self.spent_usd:,.2f}"
        if self.budget_usd is not None:
            money += f" of ${self.budget_usd:,.2f}"
        if self.unconfirmed_usd:
            money += f", and ${self.unconfirmed_usd:,.2f} is set aside for calls with no reply"
        changed = [
            f"Warning: the model behind {s.caller} changed mid-run: {', '.join(s.models_served)}."
            for s in self.callers
            if len(s.models_served) > 1
        ]
        return "\n".join(
            [tabulate(rows, headers, floatfmt=",.2f", intfmt=","), money + ".", *changed]
        )


def unverified_queries(inventory: Inventory, part: Part) -> list[str]:
    verifications = inventory.run.verifications(inventory.manifest)
    covered = {query_id for v in verifications if v.passed for query_id in v.queries}
    return [query.id for query in part.queries(inventory.manifest) if query.id not in covered]


def status_of(inventory: Inventory, part: Part) -> Status:
    manifest, ledger = inventory.manifest, Ledger(inventory.run)
    study = manifest.study

    def standing(name: str, spec: ModelSpec, planned: int, left: int) -> Standing:
        accounts, tally = ledger.accounts(name), inventory.tallies.get(name)
        today = clock.vendor_day(spec.vendor)
        return Standing(
            caller=name,
            vendor=spec.vendor,
            done=planned - left,
            left=left,
            failed=sum(kinds.total() for kinds in inventory.failed_attempts(name).values()),
            in_batches=sum(len(s.tasks) for s in open_submissions(inventory.run, name)),
            calls_today=sum(account.calls_by_day[today] for account in accounts),
            requests_per_day=spec.requests_per_day,
            spent_usd=round(sum(account.paid_usd for account in accounts), 6),
            unconfirmed_usd=round(sum(a.unconfirmed_usd for a in accounts), 6),
            models_served=sorted(tally.models) if tally else [],
        )

    planned, left = part.answer_tasks(manifest), inventory.answers_left(part)
    callers = [standing(SUBJECT, study.subject, len(planned), len(left))]
    for name in part.judges(manifest):
        tasks, tasks_left = part.judge_tasks(manifest, name), inventory.judgments_left(part, name)
        callers.append(standing(name, study.judges[name], len(tasks), len(tasks_left)))
    accounts = ledger.accounts()
    return Status(
        study=study.name,
        run=str(inventory.run.path),
        callers=callers,
        verified=not unverified_queries(inventory, part),
        complete=not any(caller.left for caller in callers),
        spent_usd=round(sum(account.paid_usd for account in accounts), 6),
        unconfirmed_usd=round(sum(a.unconfirmed_usd for a in accounts), 6),
        budget_usd=study.budget_usd,
    )


def next_stage(status: Status) -> str:
    if status.callers[0].left:
        return "generate"
    if not status.verified:
        return "sanitize-verify"
    return "analyze" if status.complete else "judge"
