"""The one interface behind which every vendor stands."""

from collections.abc import Collection, Mapping
from typing import Literal, Protocol, runtime_checkable

from cqs.runs.turns import Reply, Request

FaultKind = Literal[
    "rate_limit",  # wait, and send less at once
    "overload",  # the same; also any 5xx
    "connection",  # lost or timed out, so the vendor may have done the work
    "daily_quota",  # stop until the vendor's next day
    "spend_limit",  # stop until the account's limit is raised or renewed
    "no_credit",  # stop
    "auth",  # stop: the key, or its account, may not be used
    "settings",  # stop: every request would fail alike, as with an unknown model or effort
    "queue_full",  # the batch was not run or billed: send less, or wait for the pending ones
    "rejected",  # this request will never work as it is
]


class VendorError(Exception):
    """A failed call. The message never holds a key."""

    nothing_sent = False  # true when the vendor cannot have started the work, whatever the kind

    def __init__(self, kind: FaultKind, message: str, retry_after_s: float | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.retry_after_s = retry_after_s


class Provider(Protocol):
    async def check(self) -> None:
        """Prove the key and the model with no generation call; raise InputError with the fix."""

    async def generate(self, request: Request) -> Reply:
        """Make exactly one attempt; raise VendorError."""

    async def aclose(self) -> None: ...


@runtime_checkable
class BatchProvider(Provider, Protocol):
    max_batch_bytes: int
    max_batch_requests: int

    async def submit(self, requests: Mapping[str, Request]) -> str:
        """Send requests under ids that fit `[A-Za-z0-9_-]{1,64}`; return the batch's id."""

    async def collect(
        self, batch_id: str, sent: Collection[str] = ()
    ) -> dict[str, Reply | VendorError] | None:
        """None while pending. An id that is absent from the result has expired.

        `sent` holds the batch's ids. One whose result is lost or unreadable gets a fault of the
        kind "connection", and each gets the cause when the whole batch fails.
        """
