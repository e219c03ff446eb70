"""Judging through a vendor's batch API: submit, collect, and resubmit only what failed."""

from dataclasses import dataclass

from cqs.console import say
from cqs.errors import CheckFailed, InputError, WorkLeft
from cqs.files.jsonl import Appender
from cqs.judge.judge_run import JudgeRun
from cqs.judge.verdict import read_verdict
from cqs.providers.base import BatchProvider, VendorError
from cqs.providers.calls.caller import PaidReply, has_usage, is_transient, usage_ceiling
from cqs.providers.calls.workers import ATTEMPTS_PER_TASK, AttemptFailed
from cqs.providers.faults import StatusFault
from cqs.runs.batches import Submission, open_submissions, queue_limit
from cqs.runs.ledger import Outcome
from cqs.runs.provenance import current_commit
from cqs.runs.records import BatchEvent
from cqs.runs.tasks import EVERYTHING, JudgeTask
from cqs.runs.turns import Reply, Request

POLL_S = 60
# A request grows on the wire, in each vendor's own wrapping.
_WIRE_FACTOR = 1.5
_OVERLOADED = 529


@dataclass(frozen=True)
class UnknownOutcome:
    """What the user says of a submission whose reply was lost."""

    resubmit: bool = False
    batch_id: str | None = None


def _found_no_room(result: Reply | VendorError) -> bool:
    return isinstance(result, VendorError) and result.kind == "queue_full"


def _may_have_arrived(error: VendorError) -> bool:
    """A server error can come from a proxy, after the vendor has taken the batch."""
    was_turned_away = isinstance(error, StatusFault) and error.status == _OVERLOADED
    return error.kind in ("connection", "overload") and not (error.nothing_sent or was_turned_away)


class BatchJudge:
    def __init__(
        self, judge_run: JudgeRun, log: Appender, unknown: UnknownOutcome, command: str
    ) -> None:
        self._command = f"`{command} --vendor {judge_run.workers.caller.name}`"
        self._judge_run, self._log, self._unknown = judge_run, log, unknown
        self._state, self._workers = judge_run.state, judge_run.workers
        self._caller, self._ledger = judge_run.workers.caller, judge_run.workers.caller.ledger
        self._given_up: set[str] = set()
        tasks = EVERYTHING.judge_tasks(self._state.manifest, self._caller.name)
        self._tasks = {self._hash(task): task for task in tasks}

    async def work(self, tasks: list[JudgeTask], may_submit: bool) -> list[JudgeTask]:
        """Returns the tasks that are left for direct calls, once no batch of them is pending."""
        self._take_users_word()
        while True:
            try:
                await self._collect_all()
                if may_submit:
                    await self._submit_all(self._unsent(tasks))
            except VendorError as error:
                self._caller.stop_if_fatal(error)
                message = f"{self._caller.name}: the batch API failed: {error}"
                if not (self._caller.wait and is_transient(error) and self._open(own=True)):
                    stop = CheckFailed if error.kind == "rejected" else WorkLeft
                    raise stop(message) from None
                say(message)  # what is pending outlasts an outage
            if not (pending := self._open(own=True)):
                self._refuse_if_pending_elsewhere(tasks)
                return self._unsent(tasks)
            if not self._caller.wait:
                names = ", ".join(str(submission.batch_id) for submission in pending)
                raise WorkLeft(
                    f"{self._caller.name}: the batch {names} is pending, for up to a day or two. "
                    "Run the command again to collect it, or add --wait."
                )
            with self._ledger.awaiting_batches.including(self._caller.name):
                await self._caller.sleep(POLL_S)

    def _take_users_word(self) -> None:
        """It is about one submission: the first, which is the one that they were told of."""
        submission = next((s for s in self._open(own=True) if not s.batch_id), None)
        if submission and (found := self._unknown.batch_id):
            self._note(BatchEvent(submission=submission.id, event="submitted", batch_id=found))
        elif submission and self._unknown.resubmit:
            self._close(submission.id, "lost")

    async def _collect_all(self) -> None:
        with self._ledger.awaiting_replies.including(self._caller.name):
            for submission in self._open(own=True):
                if submission.batch_id:
                    await self._collect(submission, submission.batch_id)
        for submission in self._open(own=True):
            if not submission.batch_id:
                raise self._unknown_outcome(len(submission.tasks), submission.timestamp)

    def _unknown_outcome(self, count: int, when: str) -> CheckFailed:
        return CheckFailed(
            f"{self._caller.name}: a batch of {count} requests was sent at {when}, and no reply "
            "says whether it arrived. It is not sent again unasked. Look in the vendor's console, "
            f"then run {self._command} with --batch-id ID if it is there, or --resubmit if not."
        )

    async def _collect(self, submission: Submission, batch_id: str) -> None:
        results = await self._fetch(submission, batch_id)
        if results is None:
            return
        if results and all(map(_found_no_room, results.values())):
            self._close_for_lack_of_room(submission.id, len(submission.tasks))
            return
        # After a crash midway, some of its verdicts and failures are stored already.
        origin = f" (batch {batch_id})"
        failures = (f for f in self._state.failures if f.caller == self._caller.name)
        noted = {failure.task for failure in failures if failure.detail.endswith(origin)}
        usd = lost_usd = 0.0
        failed: list[tuple[JudgeTask, AttemptFailed]] = []
        has_verdict = False
        for task_hash in submission.tasks:
            result, task = results.get(task_hash), self._tasks[task_hash]
            if isinstance(result, Reply):
                self._caller.note_model(result.model)
            if isinstance(result, Reply) and has_usage(result):
                usd += self._caller.prices.cost(result.usage, batch=True) or 0
            elif isinstance(result, Reply) or (result and result.kind == "connection"):
                lost_usd += self._ceiling_usd(self._judge_run.request(task))
            if task.key in self._state.judgments:
                has_verdict = True
            elif task.label not in noted:
                if failure := self._take(task, result, submission):
                    failed.append((task, failure))
                has_verdict |= failure is None
        self._judge_run.sync()
        self._close(submission.id, "paid", usd, lost_usd)
        if has_verdict:
            self._workers.succeeded()
        elif self._ignored_the_schema(failed):
            reason = CheckFailed(
                f"{self._caller.name}: none of the {len(failed)} replies in the batch {batch_id} "
                f"is shaped like a verdict ({failed[0][1]}), so they are not paid for again. "
                "Set `batch: false` for this judge."
            )
            self._caller.stop(reason)
        for result in results.values():
            if isinstance(result, VendorError):
                self._caller.stop_if_fatal(result)
        for task, failure in failed:
            if failure.is_last or self._workers.failures(task).total() % ATTEMPTS_PER_TASK == 0:
                self._given_up.add(task.label)
                self._workers.give_up(task, failure)

    def _ignored_the_schema(self, failed: list[tuple[JudgeTask, AttemptFailed]]) -> bool:
        """Unless they are the few that failed before, in a batch whose others were good."""
        is_malformed = len(failed) > 1 and all(f.kind == "malformed" for _, f in failed)
        are_known = all(self._workers.failures(task).total() > 1 for task, _ in failed)
        judgments = self._state.run.judgments(self._caller.name)
        return is_malformed and not (are_known and any(judgment.batch for judgment in judgments))

    def _close(
        self, submission: str, outcome: Outcome, usd: float = 0, lost_usd: float = 0
    ) -> None:
        self._ledger.settle(self._caller.name, submission, outcome, usd, lost_usd)
        self._note(BatchEvent(submission=submission, event="closed"))

    def _close_for_lack_of_room(self, submission: str, count: int) -> None:
        name = self._caller.name
        self._ledger.settle(name, submission, "unsent")
        self._note(BatchEvent(submission=submission, event="closed", queue_full=True))
        if count == 1 and not self._open(own=True):
            raise WorkLeft(f"{name}: other work fills the vendor's batch queue. Come back later.")
        say(f"{name}: the batch queue has no room for {count} requests, so they go in parts.")

    async def _fetch(
        self, submission: Submission, batch_id: str
    ) -> dict[str, Reply | VendorError] | None:
        wrong = "it holds other requests"
        try:
            async for attempt in self._caller.retrying():
                with attempt:
                    results = await self._provider.collect(batch_id, submission.tasks)
            if not results or not results.keys().isdisjoint(submission.tasks):
                return results
        except VendorError as error:
            if error.kind != "rejected":
                raise
            wrong = str(error)
        # A mistyped --batch-id, or results that the vendor no longer keeps: ask the user again.
        self._note(BatchEvent(submission=submission.id, event="submitted", batch_id=None))
        raise InputError(
            f"{self._caller.name}: the batch {batch_id} cannot be collected: {wrong}. "
            f"Run {self._command} with the right --batch-id, or with --resubmit to pay again."
        )

    def _take(
        self, task: JudgeTask, result: Reply | VendorError | None, batch: Submission
    ) -> AttemptFailed | None:
        try:
            if result is None:
                raise AttemptFailed("expired", "the batch ended without it", is_outage=True)
            if isinstance(result, VendorError):
                raise AttemptFailed(result.kind, str(result), is_outage=is_transient(result))
            usd = self._caller.prices.cost(result.usage, True) if has_usage(result) else None
            paid = PaidReply(reply=result, cost_usd=usd)
            verdict = read_verdict(paid, self._state.manifest.study.rubric)
        except AttemptFailed as failure:
            failure.args = (f"{failure} (batch {batch.batch_id})",)
            self._workers.record(task, failure)
            return failure
        self._judge_run.keep(task, verdict, paid, batch)
        return None

    async def _submit_all(self, tasks: list[JudgeTask]) -> None:
        while tasks and not self._caller.stopped_by and (room := self._room_in_queue()) > 0:
            self._workers.require_room()
            try:
                async for attempt in self._caller.retrying():
                    with attempt:
                        sent = await self._submit(*self._fill(tasks[:room]))
            except VendorError as error:
                if _found_no_room(error):
                    continue
                raise
            tasks = tasks[sent:]
            if not sent:
                if self._open(own=True):
                    return  # pending batches will cost less than is held for them
                await self._caller.wait_for_budget(
                    self._ceiling_usd(self._judge_run.request(tasks[0]))
                )

    def _room_in_queue(self) -> int:
        most, limit = self._provider.max_batch_requests, queue_limit(self._log.path)
        pending = sum(len(submission.tasks) for submission in self._open(own=True))
        return most if limit is None else min(most, limit - pending)

    def _ceiling_usd(self, request: Request) -> float:
        return self._caller.prices.cost(usage_ceiling(request), batch=True) or 0

    def _fill(self, tasks: list[JudgeTask]) -> tuple[dict[str, Request], float]:
        """As many as fit the vendor's limits and, at the most that they can cost, the budget."""
        budget_usd = self._caller.budget_usd
        room_usd = float("inf") if budget_usd is None else self._ledger.usd_left(budget_usd)
        requests: dict[str, Request] = {}
        usd = size = 0.0
        for task in tasks:
            request = self._judge_run.request(task)
            ceiling_usd = self._ceiling_usd(request)
            size += len(request.model_dump_json().encode()) * _WIRE_FACTOR
            if usd + ceiling_usd > room_usd or (requests and size > self._provider.max_batch_bytes):
                break
            requests[self._hash(task)] = request
            usd += ceiling_usd
        return requests, usd

    async def _submit(self, requests: dict[str, Request], ceiling_usd: float) -> int:
        """Written down before it is sent, so that a lost reply is known as one."""
        name, budget_usd = self._caller.name, self._caller.budget_usd
        if not requests or not (hold := self._ledger.hold(name, ceiling_usd, None, budget_usd)):
            return 0
        try:
            intent = BatchEvent(
                submission=hold,
                event="submitting",
                tasks=list(requests),
                shown={key: self._judge_run.shown_hashes(self._tasks[key]) for key in requests},
                commit=current_commit(),
            )
            self._note(intent)
            batch_id = await self._provider.submit(requests)
        except VendorError as error:
            if _may_have_arrived(error):
                raise self._unknown_outcome(len(requests), intent.timestamp) from None
            if _found_no_room(error):
                self._close_for_lack_of_room(hold, len(requests))
            else:
                self._close(hold, "unsent")
            raise
        finally:
            self._ledger.awaiting_replies.discard(hold)
        self._note(BatchEvent(submission=hold, event="submitted", batch_id=batch_id))
        say(f"{name}: submitted {len(requests)} requests as the batch {batch_id}.")
        return len(requests)

    def _note(self, event: BatchEvent) -> None:
        """A whole batch hangs on this line, so even a lost machine must not lose it."""
        self._log.append(event, sync=True)

    def _unsent(self, tasks: list[JudgeTask]) -> list[JudgeTask]:
        pending = {task for s in self._open(own=True) + self._open(own=False) for task in s.tasks}
        return [
            task
            for task in tasks
            if task.key not in self._state.judgments
            and task.label not in self._given_up
            and self._hash(task) not in pending
        ]

    def _refuse_if_pending_elsewhere(self, tasks: list[JudgeTask]) -> None:
        hashes = {self._hash(task) for task in tasks}
        for submission in self._open(own=False):
            if not hashes.isdisjoint(submission.tasks):
                raise WorkLeft(
                    f"{self._caller.name}: {submission.log} has a pending batch of this work. "
                    "Collect it with the same --shard that submitted it."
                )

    def _open(self, own: bool) -> list[Submission]:
        submissions = open_submissions(self._state.run, self._caller.name)
        return [s for s in submissions if (s.log == self._log.path) == own]

    def _hash(self, task: JudgeTask) -> str:
        return self._state.fingerprints.of_judgment(task)

    @property
    def _provider(self) -> BatchProvider:
        assert isinstance(self._caller.provider, BatchProvider)
        return self._caller.provider
