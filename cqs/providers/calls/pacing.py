"""How many calls go to one vendor at once, and how soon after each other."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

T = TypeVar("T")


class Pace:
    """Concurrency halves when the vendor pushes back, and grows back by one as calls succeed."""

    def __init__(
        self,
        concurrency: int,
        requests_per_minute: float | None,
        sleep: Callable[[float], Awaitable[None]],
    ) -> None:
        self.limit = self._ceiling = concurrency
        self._interval_s = 60 / requests_per_minute if requests_per_minute else 0
        self._sleep = sleep
        self._active = self._successes = 0
        self._next_start = self._lowered_at = 0.0
        self._slot_freed = asyncio.Event()
        self._queue = asyncio.Lock()  # first come, first served

    @asynccontextmanager
    async def slot(self, admit: Callable[[], Awaitable[T | None]]) -> AsyncIterator[T]:
        """`admit` has the last word: it gives a ticket, or waits a while and gives None."""
        async with self._queue:
            ticket = None
            while ticket is None:
                if self._active >= self.limit:
                    self._slot_freed.clear()
                    await self._slot_freed.wait()
                elif (delay := self._next_start - time.monotonic()) > 0:
                    await self._sleep(delay)
                else:
                    ticket = await admit()
            self._active += 1
            self._next_start = time.monotonic() + self._interval_s
        try:
            yield ticket
        finally:
            self._active -= 1
            self._slot_freed.set()

    def succeeded(self) -> None:
        self._successes += 1
        if self._successes >= self.limit:
            self.limit, self._successes = min(self.limit + 1, self._ceiling), 0

    def pushed_back(self, started_at: float, retry_after_s: float | None) -> None:
        # Calls that were already in flight bring the same news, so they lower nothing more.
        if started_at > self._lowered_at:
            self.limit, self._successes = max(self.limit // 2, 1), 0
            self._lowered_at = time.monotonic()
        # The hint is about the vendor, so it holds back every call and not only the refused one.
        self._next_start = max(self._next_start, time.monotonic() + (retry_after_s or 0))
