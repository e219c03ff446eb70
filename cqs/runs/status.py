"""What is done, left, failed and spent."""

from collections.abc import Iterator, Sequence

from pydantic import BaseModel
from tabulate import tabulate

from cqs.runs import clock
from cqs.runs.ledger import Ledger
from cqs.runs.outputs import stray_outputs
from cqs.runs.state import RunState
from cqs.runs.tasks import EVERYTHING, AnswerTask, JudgeTask, Selection
from cqs.runs.verified import unverified_queries
from cqs.study.models import ModelSpec
from cqs.types import caller_of, is_subject

_Tasks = Sequence[AnswerTask | JudgeTask]


class CallerStatus(BaseModel):
    caller: str
    vendor: str
    done: int
    left: int
    no_result: int  # ended with no answer, or no verdict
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
    callers: list[CallerStatus]
    verified: bool
    complete: bool
    stray_outputs: list[str]  # files that do not belong with the last analysis
    spent_usd: float
    unconfirmed_usd: float
    unlisted_usd: float  # of `spent_usd`: known from the records, and missing from the ledger
    budget_usd: float | None
    attribution_left: int = 0  # answers and judgments, which `complete` does not count

    def __str__(self) -> str:
        rows = [
            (
                *(s.caller, s.done, s.left, s.no_result, s.failed, s.in_batches),
                f"{s.calls_today}/{s.requests_per_day}" if s.requests_per_day else s.calls_today,
                s.spent_usd,
            )
            for s in self.callers
        ]
        headers = (
            *("", "done", "left", "no result", "failed tries", "in batches"),
            *("calls today", "dollars"),
        )
        money = f"Spent in {self.run}: ${self.spent_usd:,.2f}"
        if self.budget_usd is not None:
            money += f" of ${self.budget_usd:,.2f}"
        if self.unconfirmed_usd:
            money += f", and ${self.unconfirmed_usd:,.2f} is set aside for calls with no reply"
        lines = [tabulate(rows, headers, floatfmt=",.2f", intfmt=","), money + "."]
        return "\n".join([*lines, *self._remarks()])

    def _remarks(self) -> Iterator[str]:
        if any(caller.no_result for caller in self.callers):
            yield "The report lists each task that has no result. --retry-failed tries them again."
        for s in self.callers:
            if len(s.models_served) > 1:
                models = ", ".join(s.models_served)
                yield f"Warning: the model behind {s.caller} changed mid-run: {models}."
        if self.attribution_left:
            yield f"The attribution has {self.attribution_left:,} answers and judgments left."
        if self.unlisted_usd:
            yield (
                f"Warning: ledger/ lacks ${self.unlisted_usd:,.2f} that the records show, so even "
                "more may have been spent. Restore it if you can."
            )
        if self.stray_outputs:
            yield (
                f"Warning: {self.stray_outputs[0]} does not belong with the other results: the "
                "last analysis was cut short, or a file was edited. Run `cqs analyze`."
            )


def status_of(state: RunState, selection: Selection) -> Status:
    manifest, ledger = state.manifest, Ledger(state.run)
    study = manifest.study
    # A judge that was removed from the study may still have spent money.
    names = {*study.callers(), *ledger.callers()}
    spending = {name: ledger.spending(name, state.family_usd(name)) for name in names}

    def status(name: str, spec: ModelSpec, tasks: _Tasks, left: _Tasks) -> CallerStatus:
        done = sum(task.key in state.answers or task.key in state.judgments for task in tasks)
        today = clock.vendor_day(spec.vendor)
        return CallerStatus(
            caller=name,
            vendor=spec.vendor,
            done=done,
            left=len(left),
            no_result=len(tasks) - done - len(left),
            failed=state.attempts(name).count,
            in_batches=sum(len(s.tasks) for s in state.pending(name)),
            calls_today=sum(account.calls_by_day[today] for account in ledger.accounts(name)),
            requests_per_day=spec.requests_per_day,
            spent_usd=round(spending[name].paid_usd, 6),
            unconfirmed_usd=round(spending[name].unconfirmed_usd, 6),
            models_served=sorted(state.tallies[name].models),
        )

    answers, unanswered = selection.answer_tasks(manifest), state.answers_left(selection)
    callers = []
    for name, spec in study.all_subjects().items():
        own, left = ([t for t in ts if t.key.subject == name] for ts in (answers, unanswered))
        callers.append(status(caller_of(name), spec, own, left))
    for name in selection.judges(manifest):
        tasks = selection.judge_tasks(manifest, name)
        unjudged = state.judgments_left(selection, name)
        callers.append(status(name, study.judges[name], tasks, unjudged))
    return Status(
        study=study.name,
        run=str(state.run.path),
        callers=callers,
        verified=not unverified_queries(state, selection),
        complete=not any(caller.left for caller in callers),
        stray_outputs=list(stray_outputs(state.run.path)),
        spent_usd=round(sum(own.paid_usd for own in spending.values()), 6),
        unconfirmed_usd=round(sum(own.unconfirmed_usd for own in spending.values()), 6),
        unlisted_usd=round(sum(own.unlisted_usd for own in spending.values()), 6),
        budget_usd=study.budget_usd,
    )


def attribution_left(state: RunState) -> int:
    inner = state.attribution
    return sum(caller.left for caller in status_of(inner, EVERYTHING).callers) if inner else 0


def next_stage(status: Status) -> str:
    if any(own.left for own in status.callers if is_subject(own.caller)):
        return "generate"
    if not status.verified:
        return "sanitize-verify"
    if not status.complete:
        return "judge"
    return "attribute" if status.attribution_left else "analyze"


def how_many(made: int, planned: int, what: str) -> str:
    if made == planned:
        return f"all {planned:,} {what} are there."
    return f"{made:,} of {planned:,} {what} are there, and the rest could not be had."
