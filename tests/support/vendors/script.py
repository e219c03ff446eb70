"""What a test sees and says, in no vendor's terms."""

import json
import time
from dataclasses import dataclass, field

from cqs.runs.turns import Usage

FAULTS = {
    "rate_limit": "429, with `retry_after_s` as the vendor's hint",
    "slow_down": "a rate limit in its other form: OpenAI's `slow_down`, or with no details",
    "daily_quota": "Google only; it carries a short retry delay too",
    "spend_limit": "Anthropic's monthly limit, OpenAI's project limit, or Google's spending cap",
    "contract_spend_limit": "Anthropic only",
    "own_spend_limit": "Anthropic's 400, or OpenAI's organization usage limit",
    "no_credit": "an empty account",
    "low_balance": "the same: Anthropic's 400, or OpenAI's `credit_balance_exhausted`",
    "billing_not_active": "OpenAI only",
    "no_billing": "Google only: a free-tier quota of 0",
    "no_workspace": "Anthropic only; `Vendors.workspace` gives it on every request",
    "account_blocked": "an organization on hold, or a region that is not served",
    "restricted_key": "OpenAI only; `Vendors.restricted_key` gives it on every look-up",
    "queue_full": "OpenAI only, for a submission; see also `Vendors.queue_limit`",
    "bad_setting": "400 for an effort that the model does not take",
    "overload": "529 or 503",
    "server_error": "500",
    "auth": "a bad key, which the message echoes",
    "forbidden": "403",
    "rejected": "400",
    "not_found": "404",
    "bad_gateway": "a proxy's 502 page",
    "not_json": "200 with a proxy's page",
    "not_a_reply": "200 with JSON of another shape",
    "drop": "the connection is closed with no reply",
    "lost_reply": "the same, but a batch that was being submitted now exists",
    "torn": "the connection is closed halfway through the body",
    "hang": "no reply, until the client gives up",
}


@dataclass(slots=True)
class Call:
    """A generation request as it arrived."""

    vendor: str  # as a study file names it
    model: str
    raw: bytes
    system: str = ""
    user: str = ""  # the text of all user turns
    tools: list[str] = field(default_factory=list)  # the names offered
    tool_results: list[str] = field(default_factory=list)
    rounds: int = 0  # earlier turns of the model
    allow_tools: bool = False  # tools are offered and may be called
    max_tokens: int | None = None
    schema: dict | None = None
    effort: str | None = None
    obeys_schema: bool = True  # if not, a JSON answer is sent in another shape
    batch: bool = False
    custom_id: str | None = None  # within its batch
    number: int = 0  # among this vendor's calls, from 0
    arrived: float = field(default_factory=time.monotonic)
    headers: dict = field(default_factory=dict)
    rejection: str | None = None  # why the server refused it without asking `respond`

    @property
    def body(self):
        return json.loads(self.raw)


@dataclass
class Answer:
    text: str = ""
    tool_calls: list = field(default_factory=list)  # (name, arguments); a str is malformed JSON
    truncated: bool = False
    refused: bool = False
    blocked: bool = False  # by a filter; at Google, before any candidate exists
    category: str | None = None  # of a refusal or a block, in the vendor's own word
    raw_stop: str | None = None  # the vendor's own word, such as pause_turn
    model: str | None = None  # as served; by default the one asked for
    usage: Usage | None = None  # by default a token for every four characters
    unreported: tuple = ()  # "input", "output" or both: the counts that the reply leaves out
    delay_s: float = 0  # on top of the server's latency


@dataclass
class Fault:
    name: str  # one of FAULTS
    retry_after_s: float | None = None
    message: str | None = None

    def __post_init__(self):
        assert self.name in FAULTS, f"{self.name} is not one of {', '.join(FAULTS)}"


@dataclass
class Batch:
    vendor: str
    id: str
    calls: list[Call]
    outcomes: list  # an Answer or a Fault for each call that was run
    state: str = "pending"
    input_file: str | None = None
    fault: str = "server_error"  # of a batch that failed
    garbled: set = field(default_factory=set)  # ids whose result is sent with no id to read

    def finish(self):
        self.state = "finished"

    def expire(self, finished=0):
        """Only the first `finished` items were run. Google returns not even those."""
        self.outcomes, self.state = self.outcomes[:finished], "expired"

    def fail(self, fault="server_error"):
        """As a whole, with no item run."""
        self.outcomes, self.state, self.fault = [], "failed", fault

    @property
    def tokens(self):
        return sum(len(call.raw) // 4 for call in self.calls)

    def results(self):
        """(call, outcome), last first. The outcome of an item that was not run is None."""
        padded = self.outcomes + [None] * (len(self.calls) - len(self.outcomes))
        return list(zip(self.calls, padded, strict=True))[::-1]


def fill_schema(schema):
    """A value that fits, with the last member of each enum and the top of each range."""
    if "enum" in schema:
        return schema["enum"][-1]
    if "maximum" in schema:
        return int(schema["maximum"])
    if schema.get("type") == "object":
        return {name: fill_schema(part) for name, part in schema["properties"].items()}
    return {"string": "Because.", "array": [], "boolean": True}.get(schema.get("type"), 1)


def default_answer(call):
    return Answer(json.dumps(fill_schema(call.schema)) if call.schema else "An answer.")
