"""One model's calls, each paced, counted, budgeted and retried."""

import asyncio
import contextlib
import random
import time

from tenacity import (
    AsyncRetrying,
    RetryCallState,
    retry_if_exception,
    stop_after_attempt,
    wait_exponential,
)

from cqs.calls import clock
from cqs.calls.ledger import Ledger
from cqs.calls.pacing import Pace
from cqs.console import say
from cqs.errors import CheckFailed, CqsError, WorkLeft
from cqs.providers.base import Provider, Reply, Request, VendorError
from cqs.providers.pricing import Tariff
from cqs.runs.records import Record, Usage
from cqs.study.models import ModelSpec

ATTEMPTS = 8
FIRST_BACKOFF_S = 0.5
LONGEST_BACKOFF_S = 60
LONGEST_HINT_S = 900  # a vendor that asks for more has closed for now
CLOCK_CHECK_S = 30  # short sleeps notice the new day even on a laptop that was suspended
BUDGET_CHECK_S = 0.05
TRANSIENT = ("rate_limit", "overload", "connection")


class Halted(Exception):
    """This caller makes no more calls in this invocation; `Caller.stopped_by` says why."""


class PaidReply(Record):
    reply: Reply
    cost_usd: float | None
    latency_ms: float = 0


def is_transient(error: BaseException) -> bool:
    return isinstance(error, VendorError) and error.kind in TRANSIENT


def usage_ceiling(request: Request) -> Usage:
    """Tables of numbers take a token for every two bytes, and vendors add a preamble."""
    input_tokens = len(request.model_dump_json().encode()) // 2 + 1000
    return Usage(input_tokens=input_tokens, output_tokens=request.max_tokens)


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
        self.tariff = Tariff(spec)
        self.stopped_by: CqsError | None = None
        self._stop = asyncio.Event()
        self._pace = Pace(spec.concurrency, spec.requests_per_minute, self.sleep)
        self._closed_day: str | None = None  # by the vendor's word, which is never stored
        self._awaited_day: str | None = None

    async def call(self, request: Request) -> PaidReply:
        """Raises VendorError if this request failed, and Halted if all further ones would."""
        async for attempt in self.retrying():
            with attempt:
                while (paid := await self._attempt(request)) is None:
                    pass  # the day's quota ran out, and the next attempt waits or stops
        assert paid is not None
        return paid

    def retrying(self, attempts: int | None = None) -> AsyncRetrying:
        return AsyncRetrying(
            retry=retry_if_exception(is_transient),
            stop=stop_after_attempt(attempts or ATTEMPTS),
            wait=_backoff,
            sleep=self.sleep,
            reraise=True,
        )

    def stop(self, reason: CqsError) -> Halted:
        """No call starts after this. Those in flight finish, since they are paid for."""
        self.stopped_by = self.stopped_by or reason
        self._stop.set()
        return Halted()

    async def sleep(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._stop.wait(), seconds)
        if self.stopped_by:
            raise Halted

    def stop_if_fatal(self, error: VendorError) -> None:
        """Raise Halted for a fault that no retry in this invocation can mend."""
        if error.kind == "auth":
            raise self.stop(CheckFailed(f"{self.name}: the key was refused. Check .env. {error}"))
        if error.kind == "no_credit":
            raise self.stop(
                CheckFailed(f"{self.name}: the account has no credit. Add some. {error}")
            )
        if error.kind == "spend_limit":
            raise self.stop(
                WorkLeft(f"{self.name}: the account's spend limit is reached. Raise it. {error}")
            )
        if is_transient(error) and (error.retry_after_s or 0) > LONGEST_HINT_S and not self.wait:
            raise self.stop(
                WorkLeft(
                    f"{self.name}: the vendor asks for a pause of {error.retry_after_s:.0f} s."
                )
            )

    def out_of_budget(self) -> Halted:
        return self.stop(
            WorkLeft(
                f"{self.name}: the next call could pass the budget of ${self.budget_usd:,.2f}. "
                "Raise `budget_usd` in the study file to go on."
            )
        )

    async def _attempt(self, request: Request) -> PaidReply | None:
        async with self._pace.slot():
            call, day = await self._admit(request)
            started = time.monotonic()
            try:
                reply = await self.provider.generate(request)
            except asyncio.CancelledError:
                self.ledger.assume(self.name, call)
                raise
            except VendorError as error:
                if error.kind == "connection":
                    self.ledger.assume(self.name, call)
                else:
                    self.ledger.pay(self.name, call, 0)
                if error.kind == "daily_quota":
                    self._closed_day = day
                    return None
                self.stop_if_fatal(error)
                if error.kind in ("rate_limit", "overload"):
                    self._pace.pushed_back(started, error.retry_after_s)
                raise
            latency_ms = (time.monotonic() - started) * 1000
            self._pace.succeeded()
        cost_usd = self.tariff.cost(reply.usage)
        self.ledger.pay(self.name, call, cost_usd or 0)
        return PaidReply(reply=reply, cost_usd=cost_usd, latency_ms=latency_ms)

    async def _admit(self, request: Request) -> tuple[str, str]:
        """Wait until quota and budget allow the call, and write it in the ledger."""
        ceiling_usd = self.tariff.cost(usage_ceiling(request)) or 0
        while not self.stopped_by:
            day = clock.vendor_day(self.spec.vendor)
            if cause := self._spent_quota(day):
                await self._wait_for_reset(day, cause)
            elif call := self.ledger.hold(self.name, ceiling_usd, day, self.budget_usd):
                return call, day
            elif self.ledger.calls_in_flight:
                await self.sleep(BUDGET_CHECK_S)  # they will cost less than is held for them
            else:
                raise self.out_of_budget()
        raise Halted

    def _spent_quota(self, day: str) -> str | None:
        if day == self._closed_day:
            return "the vendor says that its daily quota is spent"
        quota = self.spec.requests_per_day
        if quota and self.ledger.calls_left(self.name, day, quota) <= 0:
            return f"the daily quota (requests_per_day: {quota}) is spent"
        return None

    async def _wait_for_reset(self, day: str, cause: str) -> None:
        reset = clock.next_reset(self.spec.vendor)
        if not self.wait:
            raise self.stop(
                WorkLeft(f"{self.name}: {cause}. Come back at {clock.describe(reset)}, or --wait.")
            )
        if self._awaited_day != day:
            self._awaited_day = day
            say(f"{self.name}: {cause}. Waiting until {clock.describe(reset)}.")
        await self.sleep(min(CLOCK_CHECK_S, (reset - clock.now()).total_seconds()))


def _backoff(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, VendorError) and error.retry_after_s is not None:
        return error.retry_after_s
    return wait_exponential(FIRST_BACKOFF_S, LONGEST_BACKOFF_S)(state) * random.uniform(1, 1.5)
