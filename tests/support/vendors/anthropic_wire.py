"""Anthropic's Messages API, model look-up and batches."""

import json
from copy import deepcopy

from tests.support.vendors.http import HttpReply, json_lines
from tests.support.vendors.script import Answer, Fault
from tests.support.vendors.wire import (
    Wire,
    new_id,
    require,
    require_closed_objects,
    require_custom_ids,
    require_effort,
    require_only,
    require_tool,
    retry_headers,
    sign,
    subschemas,
    text_of,
    with_usage,
)

ERRORS = {
    "rate_limit": (429, "rate_limit_error", "This request would exceed your rate limit."),
    "slow_down": (429, "rate_limit_error", "Your usage rose too sharply."),
    "spend_limit": (429, "rate_limit_error", "Your monthly threshold was crossed."),
    "contract_spend_limit": (429, "rate_limit_error", "Your contract's limit was reached."),
    "own_spend_limit": (
        400,
        "invalid_request_error",
        "You have reached your specified API usage limits.",
    ),
    "no_credit": (402, "billing_error", "There is a problem with your billing."),
    "low_balance": (400, "invalid_request_error", "Your credit balance is too low."),
    "no_workspace": (
        400,
        "invalid_request_error",
        "This API key is not scoped to a workspace, so this request must include the "
        "anthropic-workspace-id header.",
    ),
    "account_blocked": (400, "invalid_request_error", "Access is on hold."),
    "bad_setting": (400, "invalid_request_error", "output_config.effort: not supported."),
    "overload": (529, "overloaded_error", "Overloaded"),
    "server_error": (500, "api_error", "Internal server error"),
    "auth": (401, "authentication_error", "invalid x-api-key"),
    "forbidden": (403, "permission_error", "Your key may not use this resource."),
    "rejected": (400, "invalid_request_error", "prompt is too long"),
    "not_found": (404, "not_found_error", "Not found"),
}
ERROR_CODES = {
    "account_blocked": "organization_on_hold",
    "spend_limit": "enforced_spend_limit_reached",
    "contract_spend_limit": "contract_spend_limit_reached",
}
LONG_AGO = "2026-01-01T00:00:00Z"


class AnthropicWire(Wire):
    vendor = "anthropic"
    routes = (
        ("POST", r"/v1/messages", "generate", "generate"),
        ("GET", r"/v1/models/(.+)", "look_up", "look_up"),
        ("POST", r"/v1/messages/batches", "submit", "submit"),
        ("GET", r"/v1/messages/batches/([^/]+)", "poll", "poll"),
        ("GET", r"/v1/messages/batches/([^/]+)/results", "download", "download"),
    )

    def account_fault(self, operation, headers):
        wanted, named = self.server.workspace, headers.get("anthropic-workspace-id")
        if wanted and named != wanted:
            return Fault("no_workspace", message=named and f"Workspace {named} not found.")
        return None

    def read(self, body, call):
        messages, config = body["messages"], body.get("output_config", {})
        blocks = [block for message in messages for block in _blocks(message)]
        call.system = text_of(body.get("system"))
        call.user = "\n".join(
            text for m in messages if m["role"] == "user" and (text := text_of(m["content"]))
        )
        call.tools = [tool["name"] for tool in body.get("tools", [])]
        call.tool_results = [text_of(b["content"]) for b in blocks if b["type"] == "tool_result"]
        call.rounds = sum(message["role"] == "assistant" for message in messages)
        call.allow_tools = bool(call.tools) and body.get("tool_choice", {}).get("type") != "none"
        call.max_tokens = body.get("max_tokens")
        call.schema = config.get("format", {}).get("schema")
        call.effort = config.get("effort")

        require_only(
            body, "model max_tokens messages system tools tool_choice output_config cache_control"
        )
        require_effort(call.effort, "low medium high xhigh max")
        require(call.max_tokens and messages, "max_tokens and messages are required")
        require(all(b["text"] for b in blocks if b["type"] == "text"), "text must be non-empty")
        marks = [body, *blocks, *body.get("tools", []), *_blocks({"content": body.get("system")})]
        require(sum("cache_control" in each for each in marks) <= 4, "over 4 cache breakpoints")
        for tool in body.get("tools", []):
            require_tool(tool["name"], tool["input_schema"])
        require_closed_objects(call.schema)
        for part in subschemas(call.schema):
            bounds = {"minimum", "maximum", "minLength", "maxLength"} & set(part)
            require(not bounds, f"output_config.format.schema: {bounds} is not supported")
        _require_sound_history(body)

    def render(self, call, answer):
        said = [{"type": "text", "text": answer.text}] if answer.text else []
        said += [
            {"type": "tool_use", "id": new_id("toolu_"), "name": name, "input": arguments}
            for name, arguments in answer.tool_calls
        ]
        body = call.body
        signature = _signature(body, len(body["messages"]))
        stop = "tool_use" if answer.tool_calls else "end_turn"
        if answer.truncated or answer.refused or answer.blocked:
            stop = "max_tokens" if answer.truncated else "refusal"
        usage = answer.usage
        cached = usage.cache_read_tokens + usage.cache_write_tokens
        details = {"type": "refusal", "category": answer.category, "explanation": None}
        message = {
            "id": new_id("msg_"),
            "type": "message",
            "role": "assistant",
            "model": answer.model,
            "content": [{"type": "thinking", "thinking": "", "signature": signature}, *said],
            "stop_reason": answer.raw_stop or stop,
            "stop_details": details if stop == "refusal" else None,
            "stop_sequence": None,
            "usage": {
                "input_tokens": usage.input_tokens - cached,
                "cache_read_input_tokens": usage.cache_read_tokens,
                "cache_creation_input_tokens": usage.cache_write_tokens,
                "output_tokens": usage.output_tokens,
            },
        }
        return with_usage(message, "usage", answer, "input_tokens", "output_tokens")

    def error(self, fault):
        status, kind, message = ERRORS[fault.name]
        error = {"type": kind, "message": fault.message or message}
        if fault.name in ERROR_CODES:
            error["details"] = {"error_code": ERROR_CODES[fault.name]}
        body = {"type": "error", "error": error, "request_id": new_id("req_")}
        return HttpReply(body, status, retry_headers(fault))

    async def look_up(self, request, model):
        retired = model in self.server.retired
        if not retired:
            self.server.require_model(self.vendor, model)
        return HttpReply(
            {
                "type": "model",
                "id": model,
                "display_name": model,
                "created_at": LONG_AGO,
                "lifecycle": "retired" if retired else "active",
                "max_tokens": 128_000,
            }
        )

    async def submit(self, request):
        items = json.loads(request.body)["requests"]
        require_custom_ids([item["custom_id"] for item in items])
        taken = [self.take(i["params"], batch=True, custom_id=i["custom_id"]) for i in items]
        return self._describe(self.server.open_batch(self.vendor, new_id("msgbatch_"), taken))

    async def poll(self, request, batch_id):
        return self._describe(self.server.batch(batch_id))

    async def download(self, request, batch_id):
        batch = self.server.batch(batch_id)
        return json_lines(
            {}
            if call.custom_id in batch.garbled
            else {"custom_id": call.custom_id, "result": self._result(batch, call, outcome)}
            for call, outcome in batch.results()
        )

    def _result(self, batch, call, outcome):
        if outcome is None:
            return {"type": "expired" if batch.state == "expired" else "canceled"}
        if isinstance(outcome, Answer):
            return {"type": "succeeded", "message": self.render(call, outcome)}
        if outcome.name == "not_a_reply":
            return {"type": "succeeded", "message": {"ok": True}}
        return {"type": "errored", "error": self.error(outcome).body}

    def _describe(self, batch):
        ended = batch.state != "pending"
        counts = dict.fromkeys(("processing", "succeeded", "errored", "canceled", "expired"), 0)
        counts["succeeded" if ended else "processing"] = len(batch.outcomes)
        results = f"{self.server.url}/anthropic/v1/messages/batches/{batch.id}/results"
        return HttpReply(
            {
                "id": batch.id,
                "type": "message_batch",
                "processing_status": "ended" if ended else "in_progress",
                "request_counts": counts,
                "created_at": LONG_AGO,
                "expires_at": LONG_AGO,
                "results_url": results if ended else None,
            }
        )


def _blocks(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content or []


def _signature(body, turns):
    """Thinking is bound to the system prompt, the tools and every earlier message."""
    said = deepcopy(body["messages"][:turns])
    for block in (block for message in said for block in _blocks(message)):
        block.pop("cache_control", None)  # a mark may move
    return sign(body.get("system"), body.get("tools"), said)


def _require_sound_history(body):
    asked = []
    for index, message in enumerate(body["messages"]):
        blocks = _blocks(message)
        answered = [block.get("tool_use_id") for block in blocks[: len(asked)]]
        results = sum(block["type"] == "tool_result" for block in blocks)
        require(
            set(answered) == set(asked) and results == len(asked),
            f"messages.{index}: each `tool_use` needs a `tool_result` immediately after",
        )
        asked = [block["id"] for block in blocks if block["type"] == "tool_use"]
        thinks = bool(blocks) and blocks[0]["type"] == "thinking"
        require(thinks or not asked, f"messages.{index}: expected `thinking`, found `tool_use`")
        if thinks:
            valid = blocks[0]["signature"] == _signature(body, index)
            require(valid, f"messages.{index}: invalid `signature` in `thinking` block")
    require(not asked, "`tool_use` ids were found without `tool_result` blocks")
    last = body["messages"][-1]
    paused = _blocks(last)[0]["type"] == "thinking"
    require(last["role"] == "user" or paused, "This model does not support prefill")
