"""Working through one caller's tasks, and keeping failed attempts apart from the records."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from cqs.calls.caller import TRANSIENT, Caller, Halted, PaidReply, is_transient
from cqs.console import say
from cqs.errors import CheckFailed, CqsError, WorkLeft
from cqs.files.jsonl import Appender
from cqs.providers.base import VendorError
from cqs.runs.records import Failure

ATTEMPTS_PER_TASK = 3
FAILED_TASKS_IN_A_ROW = 8  # then the fault is not the tasks', and going on only burns money


class Task(Protocol):
    @property
    def label(self) -> str: ...


T = TypeVar("T", bound=Task)


class AttemptFailed(Exception):
    """One try at a task gave nothing usable."""

    def __init__(
        self, kind: str, detail: str, paid: PaidReply | None = None, *, is_outage: bool = False
    ) -> None:
        super().__init__(detail)
        self.kind, self.paid, self.is_outage = kind, paid, is_outage


class Workers:
    def __init__(self, caller: Caller, log: Appender, earlier: dict[str, Counter[str]]) -> None:
        self.caller = caller
        self._log = log
        self._failures = earlier  # by task label and kind, of every invocation so far
        self._given_up: list[tuple[str, AttemptFailed]] = []
        self._failed_in_a_row = 0

    def failures(self, task: Task) -> Counter[str]:
        return self._failures.get(task.label, Counter())

    def attempt_number(self, task: Task) -> int:
        """A vendor's outage ends no attempt: what was paid for before it is still good."""
        return sum(n for kind, n in self.failures(task).items() if kind not in TRANSIENT)

    def times_given_up(self, task: Task) -> int:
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

        async with asyncio.TaskGroup() as group:
            for _ in range(min(self.caller.spec.concurrency, len(tasks))):
                group.create_task(worker())

    def record(self, task: Task, failure: AttemptFailed) -> None:
        entry = Failure(
            caller=self.caller.name, task=task.label, kind=failure.kind, detail=str(failure)
        )
        if paid := failure.paid:
            entry.reply_text, entry.usage = paid.reply.text, paid.reply.usage
            entry.cost_usd = paid.cost_usd
        self._log.append(entry)
        self._failures.setdefault(task.label, Counter())[failure.kind] += 1

    def give_up(self, task: Task, failure: AttemptFailed) -> None:
        self._given_up.append((task.label, failure))
        say(f"{self.caller.name}: {task.label} failed ({failure.kind}): {failure}")

    def outcomes(self) -> list[CqsError]:
        """Why work is left, if any is."""
        outcomes = [self.caller.stopped_by] if self.caller.stopped_by else []
        for is_outage, error in ((False, CheckFailed), (True, WorkLeft)):
            if failed := [(t, f) for t, f in self._given_up if f.is_outage == is_outage]:
                label, first = failed[0]
                outcomes.append(
                    error(
                        f"{self.caller.name}: {len(failed)} left undone, such as {label} "
                        f"({first.kind}: {first}). The attempts are in {self._log.path}. "
                        "Running the command again tries them again."
                    )
                )
        return outcomes

    async def _try(self, task: T, do: Callable[[T], Awaitable[None]]) -> None:
        for _ in range(ATTEMPTS_PER_TASK):
            if self.caller.stopped_by:
                raise Halted
            try:
                await do(task)
            except AttemptFailed as error:
                self.record(task, failure := error)
            except VendorError as error:  # the caller has already retried what is worth it
                failure = AttemptFailed(error.kind, str(error), is_outage=is_transient(error))
                self.record(task, failure)
                break
            else:
                self._failed_in_a_row = 0
                return
        self.give_up(task, failure)
        self._failed_in_a_row += 1
        if self._failed_in_a_row >= FAILED_TASKS_IN_A_ROW:
            stop = WorkLeft if failure.is_outage else CheckFailed
            raise stop(f"{self.caller.name}: {self._failed_in_a_row} tasks in a row failed.")
