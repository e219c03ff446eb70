"""Calls, tokens, dollars and days ahead, with no key and no call."""

import math

from pydantic import BaseModel
from tabulate import tabulate

from cqs.judge.prompt import JudgePrompt
from cqs.providers.calls.callers import require_price
from cqs.providers.pricing import Prices
from cqs.runs import clock
from cqs.runs.batches import open_submissions
from cqs.runs.ledger import Ledger
from cqs.runs.state import RunState
from cqs.runs.tasks import SUBJECT, Selection
from cqs.runs.turns import Usage
from cqs.study.models import Judge, ModelSpec

# Assumptions, which the run's own averages replace as soon as it has records.
CALLS_PER_ANSWER = 3
ANSWER_INPUT_TOKENS = 15_000
ANSWER_OUTPUT_TOKENS = 1_500
SHOWN_ANSWER_TOKENS = 700
VERDICT_OUTPUT_TOKENS = 2_000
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
    days: int
    basis: str  # "assumed", or "measured" on this run's records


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


def plan_ahead(state: RunState, part: Selection, *, answers: bool, judgments: bool) -> Plan:
    study = state.manifest.study
    ledger = Ledger(state.run, part.shard)
    outlays = []
    if answers:
        outlays.append(_subject_outlay(state, ledger, part))
    if judgments:
        outlays += [_judge_outlay(state, ledger, part, j) for j in part.judges(state.manifest)]
    prices = [outlay.usd for outlay in outlays]
    judging_days = max((o.days for o in outlays if o.caller != SUBJECT), default=0)
    answering_days = outlays[0].days if answers else 0
    return Plan(
        study=study.name,
        run=str(state.run.path),
        callers=outlays,
        calls=sum(outlay.calls for outlay in outlays),
        usd=None if None in prices else round(sum(filter(None, prices)), 4),
        # Judging begins on the day that the answers are finished.
        days=answering_days + judging_days - bool(answering_days and judging_days),
        budget_usd=study.budget_usd,
        budget_left_usd=None if study.budget_usd is None else ledger.usd_left(study.budget_usd),
    )


def _subject_outlay(state: RunState, ledger: Ledger, part: Selection) -> CostEstimate:
    study = state.manifest.study
    tasks = state.answers_left(part)
    done = [r.tool_rounds_used + 1 for r in state.responses.values() if r.tools]
    per_answer = sum(done) / len(done) if done else CALLS_PER_ANSWER
    calls = sum(per_answer if study.conditions[task.condition].tools else 1 for task in tasks)
    assumed = Usage(
        input_tokens=ANSWER_INPUT_TOKENS,
        output_tokens=min(ANSWER_OUTPUT_TOKENS, CALLS_PER_ANSWER * study.subject.max_tokens),
    )
    return _outlay(state, ledger, part, SUBJECT, study.subject, len(tasks), round(calls), assumed)


def _judge_outlay(state: RunState, ledger: Ledger, part: Selection, name: str) -> CostEstimate:
    study = state.manifest.study
    judge, tasks = study.judges[name], state.judgments_left(part, name)
    # The budget already holds the cost of a pending batch.
    if sent := {t for s in open_submissions(state.run, name) if s.batch_id for t in s.tasks}:
        tasks = [task for task in tasks if state.fingerprints.of_judgment(task) not in sent]
    calls = len(tasks)
    if judge.scores_singly:
        answers = {(task.query.id, condition) for task in tasks for condition in task.order}
        calls = len(answers) * len(study.rubric.dimensions)
    prompt = JudgePrompt(state.manifest).request("", "", "", 1)
    assumed = Usage(
        input_tokens=len(prompt.model_dump_json()) // CHARACTERS_PER_TOKEN
        + 2 * SHOWN_ANSWER_TOKENS,
        output_tokens=min(VERDICT_OUTPUT_TOKENS, judge.max_tokens),
    )
    return _outlay(state, ledger, part, name, judge, len(tasks), calls, assumed)


def _outlay(
    state: RunState,
    ledger: Ledger,
    part: Selection,
    name: str,
    spec: ModelSpec,
    records: int,
    calls: int,
    each: Usage,
) -> CostEstimate:
    tally = state.tallies.get(name)
    if tally:
        each = Usage(
            input_tokens=tally.input_tokens // tally.records,
            output_tokens=tally.output_tokens // tally.records,
        )
    is_batch = isinstance(spec, Judge) and spec.batch
    usd: float | None = 0
    if records:
        require_price(name, spec, state.manifest.study.budget_usd)
        usd = Prices(spec).cost(each, batch=is_batch)
    days = min(calls, 1)
    if calls and spec.requests_per_day and not is_batch:
        today = ledger.calls_left(name, clock.vendor_day(spec.vendor), spec.requests_per_day)
        daily = max(len(part.shard.select(range(spec.requests_per_day))), 1)
        days += math.ceil(max(calls - max(today, 0), 0) / daily)
    return CostEstimate(
        caller=name,
        vendor=spec.vendor,
        model=spec.model,
        records=records,
        calls=calls,
        input_tokens=each.input_tokens * records,
        output_tokens=each.output_tokens * records,
        usd=None if usd is None else round(usd * records, 4),
        days=days,
        basis="measured" if tally else "assumed",
    )
