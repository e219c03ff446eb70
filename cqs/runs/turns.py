"""A conversation with a model, in no vendor's terms. Stored turns are hashed, with every field."""

from typing import Any, Literal

from pydantic import BaseModel, Field

# "unknown" is any reason that a vendor adds later: it is never taken for a finished answer.
StopReason = Literal["end", "tool_use", "max_tokens", "pause", "refusal", "unknown"]


class Usage(BaseModel):
    input_tokens: int = 0  # all of them, cached ones included
    output_tokens: int = 0  # reasoning included
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


class ToolSpec(BaseModel):
    name: str
    description: str
    input_schema: dict[str, Any]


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
    # Left out when unset, so that turns stored before there was a seed keep their hashes.
    seed: int | None = Field(default=None, exclude_if=lambda seed: seed is None)
