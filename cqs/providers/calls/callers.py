"""One invocation's callers: opening and checking them, and stopping them all on a signal."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from cqs.console import warn
from cqs.errors import InputError, Interrupted
from cqs.providers import open_provider, require_key
from cqs.providers.base import VendorError
from cqs.providers.calls.caller import Caller, Halted
from cqs.providers.pricing import Prices
from cqs.runs.ledger import Ledger
from cqs.study.models import ModelSpec

GRACE_S = 4  # for calls in flight after SIGTERM; closing a server must fit in 10 s as well
SAME_KEYPRESS_S = 0.2  # a wrapper may pass on a Ctrl-C that its whole group also got
PREFLIGHT_ATTEMPTS = 3
_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def require_price(name: str, spec: ModelSpec, budget_usd: float | None) -> None:
    if budget_usd is not None and not Prices(spec).known:
        raise InputError(
            f"{name}: no price is known for the model '{spec.model}', so `budget_usd` cannot be "
            "kept. Check the model's name, or add `price: {input: ..., output: ...}` beside it, "
            "in dollars per million tokens (0 for a free server)."
        )


def require_settings(
    specs: Mapping[str, ModelSpec], budget_usd: float | None, *others: Callable[[], None]
) -> None:
    """Names every missing key and price, so that the user can mend them all at once."""
    checks: list[Callable[[], None]] = [partial(require_key, spec) for spec in specs.values()]
    checks += [partial(require_price, name, spec, budget_usd) for name, spec in specs.items()]
    problems = []
    for check in (*checks, *others):
        try:
            check()
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems)))


class Callers:
    def __init__(self, ledger: Ledger, budget_usd: float | None, wait: bool = False) -> None:
        self._ledger, self._budget_usd, self._wait = ledger, budget_usd, wait
        self._callers: list[Caller] = []
        self._interruption: Interrupted | None = None

    async def connect(self, specs: Mapping[str, ModelSpec]) -> dict[str, Caller]:
        """Callers whose key and model are proven, with no generation call."""
        callers = {}
        for name, spec in specs.items():
            provider = open_provider(spec)
            callers[name] = Caller(name, spec, provider, self._ledger, self._budget_usd, self._wait)
            self._callers.append(callers[name])
            await _preflight(callers[name])
            if self._interruption:
                raise self._interruption
        return callers

    def run(self, work: Callable[[], Awaitable[object]]) -> None:
        """After SIGTERM or Ctrl-C, save the calls in flight and raise Interrupted."""
        handlers = {number: signal.getsignal(number) for number in _SIGNALS}
        try:
            asyncio.run(self._supervise(work))
        except BaseExceptionGroup as group:
            raise _first_cause(group) from None
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            self._ledger.close()
        if self._interruption:
            raise self._interruption

    async def _supervise(self, work: Callable[[], Awaitable[object]]) -> None:
        loop = asyncio.get_running_loop()
        working = asyncio.ensure_future(work())
        first_at = 0.0

        def interrupt(number: signal.Signals) -> None:
            nonlocal first_at
            if number == signal.SIGTERM:
                loop.call_later(GRACE_S, working.cancel)
            if self._interruption:
                if number == signal.SIGINT and loop.time() - first_at > SAME_KEYPRESS_S:
                    working.cancel()
                return
            self._interruption, first_at = Interrupted(), loop.time()
            for caller in self._callers:
                caller.stop(self._interruption)
            warn(
                f"Stopping: calls in flight get {GRACE_S} s to finish."
                if number == signal.SIGTERM
                else "Stopping: waiting for the calls in flight, which are paid for. "
                "Ctrl-C again leaves at once, and loses them."
            )

        for number in _SIGNALS:
            loop.add_signal_handler(number, interrupt, number)
        try:
            await working
        except (asyncio.CancelledError, Halted):
            if not self._interruption:
                raise
        finally:
            for caller in self._callers:
                await caller.provider.aclose()


async def _preflight(caller: Caller) -> None:
    try:
        async for attempt in caller.retrying(PREFLIGHT_ATTEMPTS, _is_unanswered):
            with attempt:
                await caller.provider.check()
    except InputError as error:
        raise InputError(f"{caller.name}: {error}") from None
    except VendorError as error:
        # A busy vendor has still taken the key, and the calls themselves know how to wait.
        if error.kind in ("connection", "auth", "no_credit", "settings", "rejected"):
            raise InputError(
                f"{caller.name}: cannot look up '{caller.spec.model}': {error} "
                "Check the network, the key and `base_url`."
            ) from None


def _is_unanswered(error: BaseException) -> bool:
    return isinstance(error, VendorError) and error.kind == "connection"


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
