"""Calls, tokens, dollars and days ahead, with no key and no call."""

import math

from pydantic import BaseModel
from tabulate import tabulate

from cqs.providers.calls.callers import require_price
from cqs.providers.pricing import Prices
from cqs.runs import clock
from cqs.runs.job import Job
from cqs.runs.ledger import Ledger
from cqs.runs.state import RunState, Tally
from cqs.runs.turns import Usage
from cqs.study.models import Judge, ModelSpec
from cqs.types import is_subject

CHARACTERS_PER_TOKEN = 4


class CostEstimate(BaseModel):
    caller: str
    vendor: str
    model: str
    records: int
    calls: int
    input_tokens: int
    output_tokens: int
    usd: float | None
    usd_each: float | None  # of a record
    days: int
    basis: str  # "assumed", "measured" on this run's records, or "pilot"


class Plan(BaseModel):
    study: str
    run: str
    callers: list[CostEstimate]
    calls: int
    usd: float | None
    days: int
    budget_usd: float | None
    budget_left_usd: float | None

    def __str__(self) -> str:
        rows = [
            (o.caller, o.model, o.calls, o.input_tokens, o.output_tokens, o.usd, o.days, o.basis)
            for o in self.callers
        ]
        headers = ("", "model", "calls", "tokens in", "tokens out", "dollars", "days", "tokens are")
        cost = "an unknown cost" if self.usd is None else f"about ${self.usd:,.2f}"
        lines = [
            tabulate(rows, headers, floatfmt=",.2f", intfmt=",", missingval="?"),
            f"Ahead in {self.run}: {self.calls:,} calls, {cost}, {self.days} day(s).",
        ]
        if self.budget_left_usd is not None:
            short = ", which is not enough" if (self.usd or 0) > self.budget_left_usd else ""
            lines.append(f"Left of the budget: ${self.budget_left_usd:,.2f}{short}.")
        return "\n".join(lines)


def plan_of(job: Job, estimates: list[CostEstimate]) -> Plan:
    study, ledger = job.state.manifest.study, Ledger(job.state.run, job.selection.shard)
    prices = [estimate.usd for estimate in estimates]
    return Plan(
        study=study.name,
        run=str(job.state.run.path),
        callers=estimates,
        calls=sum(estimate.calls for estimate in estimates),
        usd=None if None in prices else round(sum(filter(None, prices)), 4),
        days=days_in_all({estimate.caller: estimate.days for estimate in estimates}),
        budget_usd=study.budget_usd,
        budget_left_usd=None if study.budget_usd is None else ledger.usd_left(study.budget_usd),
    )


def days_in_all(days: dict[str, int]) -> int:
    answering = max((own for caller, own in days.items() if is_subject(caller)), default=0)
    judging = max((own for caller, own in days.items() if not is_subject(caller)), default=0)
    return answering + judging - bool(answering and judging)  # they share a day


def daily_quota(spec: ModelSpec) -> int | None:
    return None if isinstance(spec, Judge) and spec.batch else spec.requests_per_day


def days_of(calls: int, today: int, daily: int) -> int:
    return min(calls, 1) + math.ceil(max(calls - max(today, 0), 0) / max(daily, 1))


def pilot_usage(job: Job, name: str, pilot: RunState | None) -> Usage | None:
    """Of a record by the same model in the same role, whatever it was called there."""
    if not pilot:
        return None
    model, theirs = job.state.manifest.study.callers()[name].model, pilot.manifest.study.callers()
    for other in sorted(theirs, key=lambda other: other != name):
        is_same = theirs[other].model == model and is_subject(other) == is_subject(name)
        if is_same and pilot.tallies[other].records:
            return _average(pilot.tallies[other])
    return None


def _average(tally: Tally) -> Usage:
    return Usage(
        input_tokens=tally.input_tokens // tally.records,
        output_tokens=tally.output_tokens // tally.records,
    )


def estimate(
    job: Job, name: str, records: int, calls: int, assumed: Usage, piloted: Usage | None = None
) -> CostEstimate:
    """A record takes the pilot's tokens, or else those assumed, until the run has its own."""
    study, tally, shard = job.state.manifest.study, job.state.tallies[name], job.selection.shard
    spec = study.callers()[name]
    each = _average(tally) if tally.records else piloted or assumed
    is_batch = isinstance(spec, Judge) and spec.batch
    usd: float | None = 0
    if records:
        require_price(name, spec, study.budget_usd)
        usd = Prices(spec).cost(each, batch=is_batch)
    days = min(calls, 1)
    if calls and (quota := daily_quota(spec)):
        today = Ledger(job.state.run, shard).calls_left(name, clock.vendor_day(spec.vendor), quota)
        days = days_of(calls, today, len(shard.select(range(quota))))
    return CostEstimate(
        caller=name,
        vendor=spec.vendor,
        model=spec.model,
        records=records,
        calls=calls,
        input_tokens=each.input_tokens * records,
        output_tokens=each.output_tokens * records,
        usd=None if usd is None else round(usd * records, 4),
        usd_each=usd,
        days=days,
        basis="measured" if tally.records else "pilot" if piloted else "assumed",
    )
