"""The lines of a run's files. These are a stored format: add fields only with a default."""

import re
from datetime import UTC, datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from cqs.files.hashing import hash_json
from cqs.runs.turns import Reply, ToolSpec, Usage
from cqs.types import SUBJECT, AnswerId, JudgmentId

Position = Literal["A", "B"]
Preference = Literal["A", "B", "tie"]
_EMPTY_BUNDLE = re.compile(r'"guidance": ?\[\]')


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Record(BaseModel):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True, defer_build=True)


class ToolCall(Record):
    tool_name: str
    arguments: dict[str, Any]
    result: Any  # whole and unsanitized: parsed JSON, or text; null if the tool was not run
    model_saw: str
    latency_ms: float = 0
    round: int = 1
    is_error: bool = False
    executed: bool = True  # false when the condition was not offered this tool
    replayed: bool = False  # the run's first reply to this request, given again
    too_large: bool = False  # the model got an error in its place


class Chunk(Record):
    chunk_id: str
    source: str
    section_path: list[str] = Field(default_factory=list)
    text: str
    score: float = 0


def is_error_result(value: Any) -> bool:
    """Some servers report an error as an ordinary result."""
    if isinstance(value, dict):
        return bool(value.get("error"))
    return isinstance(value, str) and value.startswith(("Error:", "Unknown tool:"))


class OfAnswer(Record):
    """A record about one answer."""

    query_id: str
    condition: str
    subject: str = SUBJECT
    repeat: int = 1

    @property
    def key(self) -> AnswerId:
        return AnswerId(self.query_id, self.condition, self.subject, self.repeat)

    @classmethod
    def about(cls, answer: AnswerId, **fields: Any) -> Self:
        query, condition, subject, repeat = answer
        return cls(query_id=query, condition=condition, subject=subject, repeat=repeat, **fields)


class Response(OfAnswer):
    query_text: str
    closing_instruction: str = ""  # which followed a keyed query
    model: str  # as served
    system_prompt: str
    tools: list[ToolSpec] = Field(default_factory=list)  # as offered
    response_text: str
    turns: list[Reply] = Field(default_factory=list)  # the model's; turn n made round n's calls
    cut_off_turns: list[Reply] = Field(default_factory=list)  # each was asked for again
    tool_calls: list[ToolCall] = Field(default_factory=list)
    pragmatics_returned: list[str] = Field(default_factory=list)  # ids that the model saw
    withheld: list[str] = Field(default_factory=list)  # ids that were taken out of its results
    retrieved_chunks: list[Chunk] = Field(default_factory=list)
    stop_reason: str = "end"
    raw_stop_reason: str = ""
    max_tokens: int | None = None
    max_tool_rounds: int | None = None
    tool_rounds_used: int = 0
    round_limit_reached: bool = False
    token_limit_reached: bool = False  # also when the doubled second try was enough
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    total_latency_ms: float = 0
    timestamp: str = Field(default_factory=now)
    config_hash: str = ""
    commit: str | None = None  # of the code that made it
    reused_from: str | None = None  # the run that gave all of it
    kept_from: str | None = None  # or the run that gave only its first turns
    kept_turns: int = 0
    kept_usd: float = 0  # their part of `cost_usd`, which that run paid

    def got_guidance(self, tool: str, key: str) -> bool:
        """A server's guidance need not carry ids, but an empty bundle is none."""
        return bool(self.pragmatics_returned) or any(
            (call.tool_name == tool and not call.is_error) or f'"{key}"' in call.model_saw
            for call in self.tool_calls
            if not _EMPTY_BUNDLE.search(call.model_saw)
        )


class Shown(OfAnswer):
    """An answer as every judge and expert reads it. It is written once."""

    question: str
    text: str
    facts: str = ""
    sha256: str  # of those three
    response_sha256: str  # of the `response_text` that it was made from
    commit: str | None = None

    def content_hash(self) -> str:
        return hash_json([self.question, self.text, self.facts])


def with_facts(question: str, facts: str) -> str:
    """For a reader who has one place for both."""
    return f"{question}\n\nFact sheet:\n{facts}" if facts else question


class FactSheet(Record):
    """What the judges are told of a query, the same for every condition."""

    query_id: str
    text: str
    config_hash: str


class Guess(OfAnswer):
    """A judge's guess at the condition of a blinded answer."""

    judge: str
    guessed: str
    shown: str
    config_hash: str


class Judgment(Record):
    query_id: str
    comparison: str
    judge: str
    pass_number: int = Field(alias="pass")
    subject: str = SUBJECT
    repeat: int = 1
    order: tuple[str, str]  # the conditions shown as A and as B
    shown: tuple[str, str] | None = None  # the `sha256` of what it read as A and as B
    scores: dict[Position, dict[str, int]]  # position -> dimension -> score
    reasons: dict[Position, dict[str, str]] = Field(default_factory=dict)
    preference: Preference
    preference_reason: str = ""
    model: str  # as served
    usage: Usage = Field(default_factory=Usage)
    cost_usd: float | None = None
    batch: bool = False
    timestamp: str = Field(default_factory=now)
    config_hash: str = ""
    commit: str | None = None
    reused_from: str | None = None

    @property
    def key(self) -> JudgmentId:
        pair = self.query_id, self.comparison
        return JudgmentId(*pair, self.judge, self.pass_number, self.subject, self.repeat)


class Failure(Record):
    """An attempt that gave no usable record. It is never scored or counted as done."""

    caller: str  # "subject", or a judge's name
    task: str
    kind: str
    detail: str
    reply_text: str = ""
    usage: Usage = Field(default_factory=Usage)
    cost_usd: float | None = None
    timestamp: str = Field(default_factory=now)


class NoResult(Record):
    """An answer or a verdict that could not be had in bounded tries. It is an outcome."""

    caller: str
    task: str
    kind: str  # of the last failed attempt
    detail: str
    attempts: int
    config_hash: str  # that of the record that is lacking
    timestamp: str = Field(default_factory=now)


class Finding(Record):
    check: str
    query_id: str | None = None
    condition: str | None = None
    detail: str

    def __str__(self) -> str:
        where = " ".join(filter(None, (self.query_id, self.condition)))
        return f"{self.check}{' in ' + where if where else ''}: {self.detail}"


class Verification(Record):
    passed: bool
    findings: list[Finding]
    notes: list[Finding] = Field(default_factory=list)  # worth knowing, but no failure
    responses_sha256: str
    queries: list[str]  # those with an outcome under every condition, which were checked
    shard: str | None = None


class BatchEvent(Record):
    """A step in the life of one submission. "submitting" alone means its outcome is unknown."""

    submission: str
    event: Literal["submitting", "submitted", "closed"]
    tasks: list[str] = Field(default_factory=list)  # config hashes, with "submitting"
    shown: dict[str, tuple[str, str]] = Field(default_factory=dict)  # by config hash
    commit: str | None = None
    batch_id: str | None = None  # the vendor's, with "submitted"
    queue_full: bool = False  # with "closed": the vendor had no room for it
    timestamp: str = Field(default_factory=now)


class KeptData(Record):
    """The first good reply to a data request, which every later one gets as well."""

    request: str  # a hash of the source, the tool and its arguments
    tool_name: str
    arguments: dict[str, Any]
    result: Any
    latency_ms: float
    pack: str | None  # the hash of the guidance bundled with it
