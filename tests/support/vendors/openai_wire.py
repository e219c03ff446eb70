"""OpenAI's Responses API, model look-up, files and batches."""

import json

from tests.support.vendors.http import HttpReply, json_lines
from tests.support.vendors.script import Answer, Batch, Call, Fault
from tests.support.vendors.wire import (
    Refusal,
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

QUOTA = "You exceeded your current quota, please check your plan and billing details."
REGION = "Country, region, or territory not supported."
QUEUE_FULL = "Enqueued token limit reached. Try again once some batches have completed."
ERRORS = {
    "rate_limit": (429, "requests", "rate_limit_exceeded", "Rate limit reached."),
    "slow_down": (429, "rate_limit_error", "slow_down", "Slow down."),
    "spend_limit": (429, "insufficient_quota", "project_spend_limit_exceeded", QUOTA),
    "own_spend_limit": (429, "insufficient_quota", "organization_usage_limit_exceeded", QUOTA),
    "no_credit": (429, "insufficient_quota", "insufficient_quota", QUOTA),
    "low_balance": (429, "insufficient_quota", "credit_balance_exhausted", QUOTA),
    "billing_not_active": (429, "billing_not_active", "billing_not_active", "Not active."),
    "account_blocked": (403, "request_forbidden", "unsupported_country_region_territory", REGION),
    "restricted_key": (403, "invalid_request_error", None, "Missing scopes: api.model.read."),
    "queue_full": (400, "invalid_request_error", "token_limit_exceeded", QUEUE_FULL),
    "bad_setting": (400, "invalid_request_error", "unsupported_value", "Unsupported value."),
    "overload": (503, "service_unavailable_error", "server_is_overloaded", "Overloaded."),
    "server_error": (500, "server_error", "server_error", "The server had an error."),
    "auth": (401, "invalid_request_error", "invalid_api_key", "Incorrect API key provided."),
    "forbidden": (403, "request_forbidden", None, "You may not use this resource."),
    "rejected": (400, "invalid_request_error", "context_length_exceeded", "Input is too long."),
    "not_found": (404, "invalid_request_error", "model_not_found", "It does not exist."),
}
BATCH_STATUS = {"pending": "in_progress", "finished": "completed"}
REFUSAL = "I can't help with that."


class OpenAIWire(Wire):
    vendor = "openai"
    routes = (
        ("POST", r"/v1/responses", "generate", "generate"),
        ("GET", r"/v1/models/(.+)", "look_up", "look_up"),
        ("POST", r"/v1/files", "upload", "upload"),
        ("POST", r"/v1/batches", "submit", "submit"),
        ("GET", r"/v1/batches/([^/]+)", "poll", "poll"),
        ("GET", r"/v1/files/([^/]+)/content", "download", "download"),
    )

    def __init__(self, server):
        super().__init__(server)
        self.files = {}

    def account_fault(self, operation, headers):
        is_refused = self.server.restricted_key and operation == "look_up"
        return Fault("restricted_key") if is_refused else None

    def read(self, body, call):
        items, output_format = body["input"], body.get("text", {}).get("format", {})
        if isinstance(items, str):
            items = [{"role": "user", "content": items}]
        call.system = body.get("instructions", "")
        call.user = "\n".join(text_of(i["content"]) for i in items if i.get("role") == "user")
        call.tools = [tool["name"] for tool in body.get("tools", [])]
        call.tool_results = [i["output"] for i in items if i.get("type") == "function_call_output"]
        call.rounds = len({_turn_of(i) for i in items if "id" in i}) + sum(
            i.get("role") == "assistant" and "id" not in i for i in items
        )
        call.allow_tools = bool(call.tools) and body.get("tool_choice") != "none"
        call.max_tokens = body.get("max_output_tokens")
        call.schema = output_format.get("schema")
        call.effort = body.get("reasoning", {}).get("effort")

        require_only(
            body,
            "model input instructions max_output_tokens store include prompt_cache_key tools "
            "tool_choice reasoning text" + self.sampling("temperature"),
        )
        require_effort(call.effort, "none low medium high xhigh")
        require(len(body.get("prompt_cache_key", "")) <= 64, "prompt_cache_key is too long")
        for tool in body.get("tools", []):
            require_function(tool)
        if output_format.get("strict"):
            require_strict(call.schema)
        _require_sound_history(items)

    def render(self, call, answer):
        default_effort = "none" if call.model.startswith("gpt-5.2") else "medium"
        reasons = (call.effort or default_effort) != "none"
        turn = new_id("rs_" if reasons else "plain_")
        thought = {"type": "reasoning", "id": turn, "summary": [], "encrypted_content": sign(turn)}
        output = [thought] if reasons else []
        part = {"type": "output_text", "text": answer.text, "annotations": []}
        if answer.refused:
            part = {"type": "refusal", "refusal": answer.text or REFUSAL}
        if answer.text or answer.refused:
            message = {"type": "message", "role": "assistant", "status": "completed"}
            output.append({**message, "id": f"msg_{turn}", "content": [part]})
        output += [
            {
                "type": "function_call",
                "id": f"fc{index}_{turn}",
                "call_id": new_id("call_"),
                "name": name,
                "arguments": arguments_text(arguments),
                "status": "completed",
            }
            for index, (name, arguments) in enumerate(answer.tool_calls)
        ]
        reason = answer.raw_stop
        if answer.truncated or answer.blocked:
            reason = "max_output_tokens" if answer.truncated else "content_filter"
        usage, failed = answer.usage, reason == "failed" or bool(answer.category)
        error = {"code": answer.category or "server_error", "message": "It broke."}
        response = {
            "id": new_id("resp_"),
            "object": "response",
            "created_at": 1,
            "model": answer.model,
            "status": "failed" if failed else "incomplete" if reason else "completed",
            "incomplete_details": {"reason": reason} if reason and not failed else None,
            "error": error if failed else None,
            "output": output,
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": {
                "input_tokens": usage.input_tokens,
                "input_tokens_details": {
                    "cached_tokens": usage.cache_read_tokens,
                    "cache_write_tokens": usage.cache_write_tokens,
                },
                "output_tokens": usage.output_tokens,
                "output_tokens_details": {"reasoning_tokens": usage.output_tokens // 2 * reasons},
                "total_tokens": usage.input_tokens + usage.output_tokens,
            },
        }
        return with_usage(response, "usage", answer, "input_tokens", "output_tokens")

    def error(self, fault):
        status, kind, code, message = ERRORS[fault.name]
        error = {"message": fault.message or message, "type": kind, "param": None, "code": code}
        return HttpReply({"error": error}, status, retry_headers(fault))

    async def look_up(self, request, model):
        retired = model in self.server.retired
        if not retired:
            self.server.require_model(self.vendor, model)
        shutdown = "2020-01-31" if retired else "2999-01-31"
        return HttpReply({**model_entry(model), "shutdown_date": shutdown})

    async def upload(self, request):
        boundary = request.headers["content-type"].partition("boundary=")[2].encode()
        parts = [part.partition(b"\r\n\r\n") for part in request.body.split(b"\r\n--" + boundary)]
        fields = {head.split(b'name="')[1].split(b'"')[0]: data for head, _, data in parts[:-1]}
        require(fields[b"purpose"] == b"batch", "Invalid purpose")
        file_id, content = new_id("file-"), fields[b"file"]
        self.files[file_id] = [json.loads(line) for line in content.splitlines()]
        file = {"id": file_id, "object": "file", "bytes": len(content), "created_at": 1}
        return HttpReply({**file, "filename": "x.jsonl", "purpose": "batch", "status": "processed"})

    async def submit(self, request):
        body = json.loads(request.body)
        items = self.files[body["input_file_id"]]
        require(body["completion_window"] == "24h", "Invalid completion_window")
        require({item["url"] for item in items} == {body["endpoint"]}, "Mismatched endpoint")
        require_custom_ids([item["custom_id"] for item in items])
        unrun = [
            Call(
                self.vendor,
                i["body"]["model"],
                json.dumps(i["body"]).encode(),
                batch=True,
                custom_id=i["custom_id"],
            )
            for i in items
        ]
        batch = Batch(self.vendor, new_id("batch_"), unrun, [])
        if self._has_room_for(batch):
            taken = [self.take(i["body"], batch=True, custom_id=i["custom_id"]) for i in items]
            batch = self.server.open_batch(self.vendor, batch.id, taken)
        elif self.server.queue_refuses_at_once:
            return self.error(Fault("queue_full"))
        else:
            batch.fail("queue_full")
            self.server.batches.append(batch)
        batch.input_file = body["input_file_id"]
        return HttpReply({**self._describe(batch).body, "status": "validating", "errors": None})

    def _has_room_for(self, batch):
        pending = [b for b in self.server.batches if (b.vendor, b.state) == ("openai", "pending")]
        limit = self.server.queue_limit
        return limit is None or sum(each.tokens for each in (*pending, batch)) <= limit

    async def poll(self, request, batch_id):
        return self._describe(self.server.batch(batch_id))

    async def download(self, request, file_id):
        if file_id not in self.files:
            raise Refusal(f"No such File object: {file_id}", "not_found")
        return json_lines(self.files[file_id])

    def _describe(self, batch):
        described = {
            "id": batch.id,
            "object": "batch",
            "endpoint": "/v1/responses",
            "completion_window": "24h",
            "created_at": 1,
            "input_file_id": batch.input_file,
            "status": BATCH_STATUS.get(batch.state, batch.state),
        }
        if batch.state == "failed":
            _, _, code, message = ERRORS[batch.fault]
            described["errors"] = {"object": "list", "data": [{"code": code, "message": message}]}
        elif batch.state != "pending":
            lines = [self._line(call, outcome) for call, outcome in batch.results()]
            for field, succeeded in (("output_file_id", True), ("error_file_id", False)):
                if chosen := [line for line in lines if _succeeded(line) == succeeded]:
                    described[field] = f"file-{field}-{batch.id}"
                    self.files[described[field]] = [
                        {} if line["custom_id"] in batch.garbled else line for line in chosen
                    ]
        return HttpReply(described)

    def _line(self, call, outcome):
        line = {"id": new_id("batch_req_"), "custom_id": call.custom_id}
        if outcome is None:
            error = {"code": "batch_expired", "message": "The completion window expired."}
            return {**line, "response": None, "error": error}
        is_answer = isinstance(outcome, Answer)
        reply = HttpReply(self.render(call, outcome)) if is_answer else self.fail(outcome)
        return {
            **line,
            "response": {"status_code": reply.status, "body": reply.body},
            "error": None,
        }


def model_entry(model):
    return {"id": model, "object": "model", "created": 1, "owned_by": "system"}


def arguments_text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def require_function(function):
    schema = function["parameters"]
    require_tool(function["name"], schema)
    require("properties" in schema, "Invalid schema: object schema missing properties")
    for part in subschemas(schema):
        require(part.get("type") != "array" or "items" in part, "array schema missing items")
    if function.get("strict"):
        require_strict(schema)


def require_strict(schema):
    require(schema.get("type") == "object", "Invalid schema: the root must be an object")
    require_closed_objects(schema)
    for part in subschemas(schema):
        optional = set(part.get("properties", {})) - set(part.get("required", []))
        require(not optional, f"Invalid schema: 'required' is missing {optional}")


def _turn_of(item):
    return item["id"] if item["type"] == "reasoning" else item["id"].partition("_")[2]


def _succeeded(line):
    return bool(line["response"]) and line["response"]["status_code"] == 200


def _require_sound_history(items):
    thoughts, asked, answered = set(), [], []
    for item in items:
        if item.get("type") == "reasoning":
            kept = item.get("encrypted_content") == sign(item["id"])
            require(kept, f"Item {item['id']} not found. Items are not persisted.")
            thoughts.add(item["id"])
        elif "id" in item:
            follows = _turn_of(item) in thoughts or _turn_of(item).startswith("plain_")
            require(follows, f"Item {item['id']} was provided without its 'reasoning' item.")
        if item.get("type") == "function_call":
            asked.append(item["call_id"])
        elif item.get("type") == "function_call_output":
            answered.append(item["call_id"])
    require(sorted(asked) == sorted(answered), "No tool output found for a function call.")
