"""The one interface behind which every vendor stands."""

from collections.abc import Collection, Mapping
from typing import Any, Literal, Protocol, runtime_checkable

from pydantic import BaseModel, Field

from cqs.runs.records import ToolSpec, Usage

# "unknown" is any reason that a vendor adds later: it is never taken for a finished answer.
StopReason = Literal["end", "tool_use", "max_tokens", "pause", "refusal", "unknown"]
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


class ToolRequest(BaseModel):
    id: str
    name: str
    arguments: dict[str, Any]


class ToolReply(BaseModel):
    request: ToolRequest
    content: str
    is_error: bool = False


class UserTurn(BaseModel):
    text: str


class ToolTurn(BaseModel):
    replies: list[ToolReply]


class Reply(BaseModel):
    """What a model said. Added to a request's turns, it is sent back unchanged."""

    text: str
    tool_requests: list[ToolRequest] = Field(default_factory=list)
    stop: StopReason
    raw_stop: str  # of a refusal: "refusal: REASON", or "refusal" if the vendor gives none
    usage: Usage  # all 0 if the vendor did not report it, which is not the same as free
    model: str  # as served
    native: Any = None  # the vendor's own content as JSON, with its reasoning and signatures


Turn = UserTurn | Reply | ToolTurn


class Request(BaseModel):
    system: str
    turns: list[Turn]
    max_tokens: int
    tools: list[ToolSpec] = Field(default_factory=list)
    allow_tools: bool = True  # when false the tools stay listed, but none may be called
    json_schema: dict[str, Any] | None = None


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
