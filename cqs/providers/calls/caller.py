"""One model's calls, each paced, counted, budgeted and retried."""

import asyncio
import contextlib
import random
import time
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    wait_exponential,
)

from cqs.console import say
from cqs.errors import CheckFailed, CqsError, WorkLeft, from_os_error
from cqs.providers.base import Provider, VendorError
from cqs.providers.calls.pacing import Pace
from cqs.providers.faults import StatusFault
from cqs.providers.pricing import Prices
from cqs.runs import clock
from cqs.runs.attempts import TRANSIENT
from cqs.runs.ledger import Ledger, Outcome
from cqs.runs.records import Record
from cqs.runs.turns import Reply, Request, Usage
from cqs.study.models import ModelSpec

ATTEMPTS = 8
FIRST_BACKOFF_S = 0.5
LONGEST_BACKOFF_S = 60
LONGEST_HINT_S = 900  # a vendor that asks for more has closed for now
CLOCK_CHECK_S = 30  # short sleeps notice the new day even on a laptop that was suspended
BUDGET_CHECK_S = 0.05
_FATAL = {
    "auth": "the key was refused.",
    "no_credit": "the account has no credit, or no billing.",
    "spend_limit": "the account's spend limit is reached. Raise it, or wait until it is renewed.",
    "settings": "the vendor takes no request with these settings.",
}
_GATEWAY_ERRORS = (502, 504)  # from a proxy, while the model may have gone on and been billed


class Halted(Exception):
    """This caller makes no more calls in this invocation; `Caller.stopped_by` says why."""


class PaidReply(Record):
    reply: Reply
    cost_usd: float | None
    latency_ms: float = 0


def is_transient(error: BaseException) -> bool:
    return isinstance(error, VendorError) and error.kind in TRANSIENT


def has_usage(reply: Reply) -> bool:
    """A reply that does not say what it used is not free."""
    return bool(reply.usage.input_tokens or reply.usage.output_tokens)


def usage_ceiling(request: Request) -> Usage:
    """No token is shorter than a byte, and vendors add a preamble."""
    input_tokens = len(request.model_dump_json().encode()) + 1000
    return Usage(
        input_tokens=input_tokens, cache_write_tokens=input_tokens, output_tokens=request.max_tokens
    )


def model_changed(name: str, models: Iterable[str]) -> CheckFailed:
    return CheckFailed(
        f"{name}: the model behind its id changed mid-run ({', '.join(sorted(models))}), so it "
        "makes no more calls. To go on, add --accept-model-change (ACCEPT_MODEL_CHANGE=1 for "
        "Make): the report then gives the effect pooled and for each model. Or start a new --run."
    )


class Caller:
    def __init__(
        self,
        name: str,
        spec: ModelSpec,
        provider: Provider,
        ledger: Ledger,
        budget_usd: float | None,
        wait: bool,
    ) -> None:
        self.name, self.spec, self.provider = name, spec, provider
        self.ledger, self.budget_usd, self.wait = ledger, budget_usd, wait
        self.prices = Prices(spec)
        self.stopped_by: CqsError | None = None
        self.models: set[str] = set()  # those that have served it in this run
        self._stop = asyncio.Event()
        per_minute = spec.requests_per_minute and spec.requests_per_minute / ledger.shard.count
        self._pace = Pace(spec.concurrency, per_minute, self.sleep)
        self._closed_until: datetime | None = None  # by the vendor's word, which is never stored
        self._announced_wait: datetime | None = None

    async def call(self, request: Request) -> PaidReply:
        """Raises VendorError if this request failed, and Halted if all further ones would."""
        async for attempt in self.retrying():
            with attempt:
                while (paid := await self._attempt(request)) is None:
                    pass  # the day's quota ran out, and the next attempt waits or stops
        assert paid is not None
        return paid

    def retrying(
        self,
        attempts: int | None = None,
        is_worth_it: Callable[[BaseException], bool] = is_transient,
    ) -> AsyncRetrying:
        return AsyncRetrying(
            retry=retry_if_exception(is_worth_it),
            stop=stop_after_attempt(attempts or ATTEMPTS),
            wait=_backoff,
            sleep=self._pause,
            reraise=True,
        )

    def stop(self, reason: CqsError) -> Halted:
        """No call starts after this. Those in flight finish, since they are paid for."""
        # What needs a person is not hidden behind what only needs time.
        is_worse = isinstance(self.stopped_by, WorkLeft) and not isinstance(reason, WorkLeft)
        if self.stopped_by is None or is_worse:
            self.stopped_by = reason
        self._stop.set()
        return Halted()

    async def sleep(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._stop.wait(), seconds)
        if self.stopped_by:
            raise Halted

    def stop_if_fatal(self, error: VendorError) -> None:
        """Raise Halted for a fault that no retry in this invocation can mend."""
        if cause := _FATAL.get(error.kind):
            stop = WorkLeft if error.kind == "spend_limit" else CheckFailed
            raise self.stop(stop(f"{self.name}: {cause} {error}"))

    def note_model(self, model: str) -> None:
        """A reply of another model is kept, since it is paid for, but it is the last."""
        is_change = bool(self.models) and model not in self.models
        self.models.add(model)
        if is_change:
            self.stop(model_changed(self.name, self.models))

    async def wait_for_budget(self, usd: float) -> None:
        """Raise Halted unless there is room, or money that is held may yet make some."""
        assert self.budget_usd is not None
        await self.sleep(BUDGET_CHECK_S)
        if self.ledger.may_yet_afford(usd, self.budget_usd, after_batches=self.wait):
            return
        advice = "Raise `budget_usd` in the study file to go on."
        if held_usd := self.ledger.held_for_batches_usd():
            advice = (
                f"Pending batches hold ${held_usd:,.2f} of it, the most that they can cost. Run "
                "the command again once they are collected, or raise `budget_usd`."
            )
        if lost_usd := self.ledger.lost_usd():
            advice += (
                f" Calls that got no reply count as ${lost_usd:,.2f}, the most that they can have "
                "cost. If they timed out, raise `timeout_s` too."
            )
        raise self.stop(
            WorkLeft(
                f"{self.name}: the next call could pass the budget of ${self.budget_usd:,.2f}. "
                f"{advice}"
            )
        )

    async def _attempt(self, request: Request) -> PaidReply | None:
        ceiling_usd = self.prices.cost(usage_ceiling(request)) or 0
        async with self._pace.slot(partial(self._admit, ceiling_usd)) as (call, day):
            started = time.monotonic()
            try:
                reply = await self.provider.generate(request)
            except asyncio.CancelledError:
                self.ledger.settle(self.name, call, "lost")
                raise
            except VendorError as error:
                self.ledger.settle(self.name, call, _outcome_of(error))
                if error.kind == "daily_quota":
                    self._closed_until = clock.reopening(self.spec.vendor, day)
                    return None
                self.stop_if_fatal(error)
                if error.kind in ("rate_limit", "overload"):
                    self._stop_if_too_long(error.retry_after_s or 0)
                    self._pace.pushed_back(started, error.retry_after_s)
                raise
            latency_ms = (time.monotonic() - started) * 1000
            self._pace.succeeded()
        cost_usd = self.prices.cost(reply.usage) if has_usage(reply) else None
        try:
            outcome: Outcome = "paid" if has_usage(reply) else "lost"
            self.ledger.settle(self.name, call, outcome, cost_usd or 0)
        except OSError as error:  # the call stays held, and its reply may still be stored
            self.stop(from_os_error(error))
        self.note_model(reply.model)
        return PaidReply(reply=reply, cost_usd=cost_usd, latency_ms=latency_ms)

    async def _admit(self, ceiling_usd: float) -> tuple[str, str] | None:
        """The call's id in the ledger and its day, or None after a wait for quota or budget."""
        if self.stopped_by:
            raise Halted
        day, quota = clock.vendor_day(self.spec.vendor), self.spec.requests_per_day
        if quota and self.ledger.calls_left(self.name, day, quota) <= 0:
            cause = f"the daily quota (requests_per_day: {quota}) is spent"
            await self._wait_until(clock.end_of(self.spec.vendor, day), cause)
        elif self._closed_until and clock.now() < self._closed_until:
            cause = "the vendor says that its daily quota is spent"
            await self._wait_until(self._closed_until, cause)
        elif call := self.ledger.hold(self.name, ceiling_usd, day, self.budget_usd, quota):
            return call, day
        elif self.budget_usd is not None:  # else another shard has just taken the day's last call
            await self.wait_for_budget(ceiling_usd)
        return None

    async def _wait_until(self, moment: datetime, cause: str) -> None:
        if not self.wait:
            raise self.stop(
                WorkLeft(f"{self.name}: {cause}. Come back at {clock.describe(moment)}, or --wait.")
            )
        if self._announced_wait != moment:
            self._announced_wait = moment
            say(f"{self.name}: {cause}. Waiting until {clock.describe(moment)}.")
        await self.sleep(min(CLOCK_CHECK_S, (moment - clock.now()).total_seconds()))

    async def _pause(self, seconds: float) -> None:
        self._stop_if_too_long(seconds)
        if seconds > LONGEST_HINT_S:
            say(f"{self.name}: the vendor asks for a pause of {seconds:.0f} s. Waiting.")
        await self.sleep(seconds)

    def _stop_if_too_long(self, pause_s: float) -> None:
        if pause_s > LONGEST_HINT_S and not self.wait:
            cause = f"the vendor asks for a pause of {pause_s:.0f} s"
            raise self.stop(WorkLeft(f"{self.name}: {cause}. Come back then, or --wait."))


def _outcome_of(error: VendorError) -> Outcome:
    """A call that the vendor turned down is paid for with nothing, but counts in its quota."""
    if error.nothing_sent:
        return "unsent"
    is_from_gateway = isinstance(error, StatusFault) and error.status in _GATEWAY_ERRORS
    return "lost" if error.kind == "connection" or is_from_gateway else "paid"


def _backoff(state: RetryCallState) -> float:
    """A hint is the least to wait: one of 0 s must not use up every attempt at once."""
    error = state.outcome.exception() if state.outcome else None
    hint_s = error.retry_after_s if isinstance(error, VendorError) else None
    backoff_s = wait_exponential(FIRST_BACKOFF_S, LONGEST_BACKOFF_S)(state) * random.uniform(1, 1.5)
    return max(hint_s or 0, backoff_s)
