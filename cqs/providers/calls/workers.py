"""Working through one caller's tasks: bounded tries, and what becomes of one that fails all."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from cqs.console import say
from cqs.errors import CheckFailed, CqsError, WorkLeft, from_os_error
from cqs.files.jsonl import Appender
from cqs.providers.base import VendorError
from cqs.providers.calls.caller import Caller, Halted, PaidReply, is_transient
from cqs.runs.attempts import TRANSIENT, Attempts
from cqs.runs.records import Failure, NoResult
from cqs.runs.state import RunState

ATTEMPTS_PER_TASK = 3
# So many tasks, of so many queries, failing with no success between them: then the fault is not
# theirs, and going on only burns money. One query alone has 18 tasks for a judge.
FAILED_TASKS_IN_A_ROW = 8
FAILED_QUERIES_IN_A_ROW = 5
ROOM_FOR_A_RECORD = 16_000  # bytes
# Anthropic's refusal of the request's wording, which no second try changes.
_NOT_WORTH_RETRYING = "reasoning_extraction"


class Task(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def question(self) -> str: ...


T = TypeVar("T", bound=Task)


class AttemptFailed(Exception):
    """One try at a task gave nothing usable."""

    def __init__(
        self, kind: str, detail: str, paid: PaidReply | None = None, *, is_outage: bool = False
    ) -> None:
        self.is_last = paid is not None and _NOT_WORTH_RETRYING in paid.reply.raw_stop
        advice = ". If this is common, reword the prompt's request for reasons" * self.is_last
        super().__init__(detail + advice)
        self.kind, self.paid, self.is_outage = kind, paid, is_outage


@dataclass(frozen=True)
class NoResults(Generic[T]):
    """Where a stage keeps the tasks that end with no result."""

    state: RunState
    log: Appender
    hash_of: Callable[[T], str]


class Workers(Generic[T]):
    def __init__(
        self,
        caller: Caller,
        log: Appender,
        attempts: Attempts,
        records: Sequence[Appender],
        no_results: NoResults[T] | None = None,
    ) -> None:
        self.caller = caller
        self._log, self._attempts, self._records = log, attempts, records
        self._no_results = no_results
        self._undone: list[tuple[T, AttemptFailed]] = []
        # Given up since the last success: the fault may be theirs, or the caller's.
        self._in_doubt: list[tuple[T, AttemptFailed]] = []
        self._outages_in_a_row = 0

    def failures(self, task: T) -> Counter[str]:
        return self._attempts.of(task.label)

    def attempt_number(self, task: T) -> int:
        """A vendor's outage ends no attempt: what was paid for before it is still good."""
        return sum(n for kind, n in self.failures(task).items() if kind not in TRANSIENT)

    def times_given_up(self, task: T) -> int:
        return self.failures(task).total() // ATTEMPTS_PER_TASK

    async def work_through(self, tasks: Sequence[T], do: Callable[[T], Awaitable[None]]) -> None:
        # Tasks that failed before go last, so that they cannot block the others for ever.
        queue = iter(sorted(tasks, key=self.times_given_up))

        async def worker() -> None:
            try:
                for task in queue:
                    await self._try(task, do)
            except Halted:
                pass
            except CqsError as error:
                self.caller.stop(error)
            except OSError as error:  # cancelling the others would lose their paid replies
                self.caller.stop(from_os_error(error))

        async with asyncio.TaskGroup() as group:
            for _ in range(min(self.caller.spec.concurrency, len(tasks))):
                group.create_task(worker())

    def require_room(self) -> None:
        """Nothing is paid for that could not be stored."""
        for log in (self._log, *self._records):
            log.require_room(ROOM_FOR_A_RECORD * self.caller.spec.concurrency)

    def succeeded(self, failures_at_start: int | None = None) -> None:
        attempts = self._attempts
        attempts.succeeded(attempts.count if failures_at_start is None else failures_at_start)
        self._outages_in_a_row = 0
        for task, failure in [t for t in self._in_doubt if attempts.is_own_fault(t[0].label)]:
            self._end_with_no_result(task, failure)
            self._in_doubt.remove((task, failure))

    def record(self, task: T, failure: AttemptFailed) -> None:
        entry = Failure(
            caller=self.caller.name, task=task.label, kind=failure.kind, detail=str(failure)
        )
        if paid := failure.paid:
            entry.reply_text, entry.usage = paid.reply.text, paid.reply.usage
            entry.cost_usd = paid.cost_usd
        self._log.append(entry)
        self._attempts.failed(task.label, failure.kind)

    def give_up(self, task: T, failure: AttemptFailed) -> None:
        say(f"{self.caller.name}: {task.label} failed ({failure.kind}): {failure}")
        is_own_fault = self._attempts.is_own_fault(task.label)
        if is_own_fault and (not failure.is_outage or self._always_breaks(task)):
            self._end_with_no_result(task, failure)
        elif failure.is_outage:
            self._undone.append((task, failure))
            self._outages_in_a_row += 1
            if (count := self._outages_in_a_row) >= FAILED_TASKS_IN_A_ROW:
                self.caller.stop(WorkLeft(f"{self.caller.name}: {count} tasks in a row failed."))
        else:
            self._in_doubt.append((task, failure))
            if len(self._in_doubt) >= FAILED_TASKS_IN_A_ROW and self._is_callers_fault():
                count = len(self._in_doubt)
                self.caller.stop(CheckFailed(f"{self.caller.name}: {count} tasks in a row failed."))

    def conclude(self) -> list[CqsError]:
        """Settle the last tasks that were given up. Returns why work is left, if any is."""
        if not self._is_callers_fault():
            self.succeeded()
        outcomes = [self.caller.stopped_by] if self.caller.stopped_by else []
        for is_outage, error in ((False, CheckFailed), (True, WorkLeft)):
            left = self._undone + self._in_doubt
            if failed := [(t, f) for t, f in left if f.is_outage == is_outage]:
                task, first = failed[0]
                outcomes.append(
                    error(
                        f"{self.caller.name}: {len(failed)} left undone, such as {task.label} "
                        f"({first.kind}: {first}). The attempts are in {self._log.path}. "
                        "Running the command again tries them again."
                    )
                )
        return outcomes

    def _is_callers_fault(self) -> bool:
        if not self._no_results:
            return True
        state = self._no_results.state
        state.refresh()  # another shard may have shown that this caller works
        if not state.tallies[self.caller.name].records:
            return True
        enough = min(FAILED_QUERIES_IN_A_ROW, max(len(state.manifest.queries), 2))
        failing = {task.question for task, _ in self._in_doubt}
        return len(self._in_doubt) >= FAILED_TASKS_IN_A_ROW and len(failing) >= enough

    def _always_breaks(self, task: T) -> bool:
        """Whether the vendor or the server has failed on this task in three invocations."""
        kinds = self.failures(task)
        return kinds["overload"] + kinds["server"] // ATTEMPTS_PER_TASK >= ATTEMPTS_PER_TASK

    def _end_with_no_result(self, task: T, failure: AttemptFailed) -> None:
        if not self._no_results:
            self._undone.append((task, failure))
            return
        outcome = NoResult(
            caller=self.caller.name,
            task=task.label,
            kind=failure.kind,
            detail=str(failure),
            attempts=self.failures(task).total(),
            config_hash=self._no_results.hash_of(task),
        )
        self._no_results.log.append(outcome)

    async def _try(self, task: T, do: Callable[[T], Awaitable[None]]) -> None:
        for _ in range(ATTEMPTS_PER_TASK):
            if self.caller.stopped_by:
                raise Halted
            self.require_room()
            failures_at_start = self._attempts.count
            try:
                await do(task)
            except AttemptFailed as error:
                failure = error
            except VendorError as error:
                failure = AttemptFailed(error.kind, str(error), is_outage=is_transient(error))
            else:
                self.succeeded(failures_at_start)
                return
            self.record(task, failure)
            if failure.is_last or failure.kind in TRANSIENT:  # the caller has retried those
                break
        self.give_up(task, failure)
