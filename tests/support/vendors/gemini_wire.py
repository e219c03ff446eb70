"""The Gemini API: generateContent, model look-up and inline batches."""

import json
import re

from tests.support.vendors.http import HttpReply
from tests.support.vendors.script import Answer
from tests.support.vendors.wire import (
    Refusal,
    Wire,
    new_id,
    require,
    require_effort,
    require_only,
    require_tool,
    sign,
    subschemas,
    text_of,
    with_usage,
)

QUOTA = "You exceeded your current quota, please check your plan and billing details."
NO_BILLING = (
    f"{QUOTA} For more information on this error, see the page on rate limits.\n"
    + "".join(
        "* Quota exceeded for metric: "
        f"generativelanguage.googleapis.com/generate_content_free_tier_{metric}, "
        "limit: 0, model: gemini-3.1-pro\n"
        for metric in ("input_token_count", "requests") * 2
    )
    + "Please retry in 5s."
)
SPENDING_CAP = "Your project has exceeded its monthly spending cap."
# The HTTP status, the gRPC code and its name, and the message.
ERRORS = {
    "rate_limit": (429, 8, "RESOURCE_EXHAUSTED", QUOTA),
    "slow_down": (429, 8, "RESOURCE_EXHAUSTED", "Resource has been exhausted."),
    "daily_quota": (429, 8, "RESOURCE_EXHAUSTED", QUOTA),
    "no_billing": (429, 8, "RESOURCE_EXHAUSTED", NO_BILLING),
    "spend_limit": (429, 8, "RESOURCE_EXHAUSTED", SPENDING_CAP),
    "account_blocked": (400, 9, "FAILED_PRECONDITION", "User location is not supported."),
    "bad_setting": (400, 3, "INVALID_ARGUMENT", "Thinking level is not supported for this model."),
    "no_credit": (402, 8, "RESOURCE_EXHAUSTED", "Your prepayment credits are depleted."),
    "overload": (503, 14, "UNAVAILABLE", "The model is overloaded."),
    "server_error": (500, 13, "INTERNAL", "An internal error has occurred."),
    "auth": (400, 3, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key."),
    "forbidden": (403, 7, "PERMISSION_DENIED", "The caller does not have permission."),
    "rejected": (400, 3, "INVALID_ARGUMENT", "The input token count exceeds the maximum."),
    "not_found": (404, 5, "NOT_FOUND", "Requested entity was not found."),
}
PER_MINUTE = "GenerateRequestsPerMinutePerProjectPerModel"
PER_DAY = "GenerateRequestsPerDayPerProjectPerModel"
BATCH_STATE = {"pending": "RUNNING", "finished": "SUCCEEDED"}
RPC = "type.googleapis.com/google.rpc."


class GeminiWire(Wire):
    vendor = "google"
    routes = (
        ("POST", r"/v1(?:beta)?/models/([^:]+):generateContent", "generate", "generate"),
        ("GET", r"/v1(?:beta)?/models/([^:]+)", "look_up", "look_up"),
        ("POST", r"/v1(?:beta)?/models/([^:]+):batchGenerateContent", "submit", "submit"),
        ("GET", r"/v1(?:beta)?/(batches/[^/]+)", "poll", "poll"),
    )

    def key_of(self, headers):
        return headers.get("x-goog-api-key")

    async def generate(self, request, model):
        self._require_served(request, model)
        return await super().generate(request, model)

    def _require_served(self, request, model):
        if "/v1beta/" not in request.path and re.search("-preview|-latest", model):
            raise Refusal(f"models/{model} is not found for API version v1", "not_found")

    def read(self, body, call):
        contents, config = body["contents"], body.get("generationConfig", {})
        functions = [f for tool in body.get("tools", []) for f in tool["functionDeclarations"]]
        mode = body.get("toolConfig", {}).get("functionCallingConfig", {}).get("mode")
        results = [each["response"] for c in contents for each in _parts(c, "functionResponse")]
        call.system = text_of(body.get("systemInstruction", {}).get("parts"))
        call.user = "\n".join(
            text for c in contents if c["role"] == "user" and (text := text_of(c["parts"]))
        )
        call.tools = [function["name"] for function in functions]
        call.tool_results = [result.get("output", result.get("error")) for result in results]
        call.rounds = sum(content["role"] == "model" for content in contents)
        call.allow_tools = bool(call.tools) and mode != "NONE"
        call.max_tokens = config.get("maxOutputTokens")
        older = config.get("responseSchema")
        call.schema = _as_json_schema(older) if older else config.get("responseJsonSchema")
        call.obeys_schema = not (call.batch and "responseJsonSchema" in config)
        call.effort = _field(config.get("thinkingConfig", {}), "thinkingLevel", "").lower() or None

        require_only(body, "model contents systemInstruction generationConfig tools toolConfig")
        schema_field = "responseSchema" if older else "responseJsonSchema"
        require_only(
            config,
            f"maxOutputTokens responseMimeType {schema_field} thinkingConfig"
            + self.sampling("temperature seed"),
        )
        require_effort(call.effort, "minimal low medium high")
        schemas = [_field(function, "parametersJsonSchema") for function in functions]
        for name, schema in zip(call.tools, schemas, strict=True):
            require_tool(name, schema)
            require(re.match(r"[A-Za-z_]", name), f"Invalid function name: {name}")
        for part in (part for schema in (*schemas, call.schema) for part in subschemas(schema)):
            require("const" not in part, 'Unknown name "const"')
            require("$ref" not in part or len(part) == 1, "Nothing may stand beside $ref")
        _require_sound_history(contents)

    def render(self, call, answer):
        usage = answer.usage
        thoughts = usage.output_tokens // 2
        counts = {
            "cachedContentTokenCount": usage.cache_read_tokens,
            "candidatesTokenCount": usage.output_tokens - thoughts,
            "thoughtsTokenCount": thoughts,
            "totalTokenCount": usage.input_tokens + usage.output_tokens,
        }
        reply = {
            "usageMetadata": {"promptTokenCount": usage.input_tokens}
            | {name: count for name, count in counts.items() if count},
            "modelVersion": answer.model,
            "responseId": new_id("r"),
        }
        outputs = ("candidatesTokenCount", "thoughtsTokenCount")
        reply = with_usage(reply, "usageMetadata", answer, "promptTokenCount", *outputs)
        if answer.blocked:
            reason = answer.category or "PROHIBITED_CONTENT"
            return {**reply, "promptFeedback": {"blockReason": reason}}
        stop = (answer.category or "SAFETY") if answer.refused else "STOP"
        stop = "MAX_TOKENS" if answer.truncated else stop
        text = answer.text if call.obeys_schema else json.dumps([{"evaluation": answer.text}])
        parts = [{"text": text}] if answer.text else []
        if any(isinstance(arguments, str) for _, arguments in answer.tool_calls):
            stop = "MALFORMED_FUNCTION_CALL"
        elif answer.tool_calls:
            calls = [{"name": name, "args": arguments} for name, arguments in answer.tool_calls]
            if not call.model.startswith("gemini-2"):  # which gives its calls no id
                calls = [{**each, "id": new_id("fc")} for each in calls]
            parts.append({"functionCall": calls[0], "thoughtSignature": sign(calls[0])})
            parts += [{"functionCall": each} for each in calls[1:]]
        content = {"role": "model", "parts": parts} if parts else {}
        candidate = {"content": content, "finishReason": answer.raw_stop or stop, "index": 0}
        return {**reply, "candidates": [candidate]}

    def error(self, fault):
        status, _, name, message = ERRORS[fault.name]
        error = {"code": status, "message": fault.message or message, "status": name}
        if details := _details(fault):
            error["details"] = details
        return HttpReply({"error": error}, status)

    async def look_up(self, request, model):
        self.server.require_model(self.vendor, model)
        self._require_served(request, model)
        return HttpReply({"name": f"models/{model}", "outputTokenLimit": 65_536})

    async def submit(self, request, model):
        self.server.require_model(self.vendor, model)
        self._require_served(request, model)
        require(len(request.body) <= 20_000_000, "Request payload size exceeds the limit")
        items = json.loads(request.body)["batch"]["inputConfig"]["requests"]["requests"]
        taken = [
            self.take(item["request"], model=model, batch=True, custom_id=item["metadata"]["key"])
            for item in items
        ]
        return self._describe(
            self.server.open_batch(self.vendor, new_id("batches/b"), taken), False
        )

    async def poll(self, request, batch_id):
        return self._describe(self.server.batch(batch_id), True)

    def _describe(self, batch, with_output):
        state = BATCH_STATE.get(batch.state, batch.state.upper()) if with_output else "PENDING"
        metadata = {"name": batch.id, "state": f"BATCH_STATE_{state}"}
        operation = {"name": batch.id, "metadata": metadata}
        if state == "SUCCEEDED":
            items = [self._item(call, outcome) for call, outcome in batch.results()]
            items = [{} if i["metadata"]["key"] in batch.garbled else i for i in items]
            metadata["output"] = {"inlinedResponses": {"inlinedResponses": items}}
        elif state == "FAILED":
            operation["error"] = {"code": ERRORS[batch.fault][1], "message": "The batch failed."}
        return HttpReply(operation)

    def _item(self, call, outcome):
        item = {"metadata": {"key": call.custom_id}}
        if isinstance(outcome, Answer):
            return {**item, "response": self.render(call, outcome)}
        if outcome.name == "not_a_reply":
            return {**item, "response": {}}
        error = self.error(outcome).body["error"]
        del error["status"]
        return {**item, "error": {**error, "code": ERRORS[outcome.name][1]}}


def _field(message, name, default=None):
    """Protocol buffers take either spelling of a field, and the SDK sends both."""
    snake = re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", name)
    return message.get(name, message.get(snake, default))


def _as_json_schema(older):
    """Unless they are ordered, the keys of a `responseSchema` come out alphabetically."""
    require_only(
        older,
        "type description enum required properties propertyOrdering property_ordering items "
        "minimum maximum",
    )
    is_text = older["type"] == "STRING" and all(isinstance(v, str) for v in older.get("enum", []))
    require(is_text or "enum" not in older, "response_schema.enum: only allowed for STRING type")
    schema = {k: v for k, v in older.items() if k in ("enum", "required", "minimum", "maximum")}
    if properties := older.get("properties"):
        order = _field(older, "propertyOrdering") or sorted(properties)
        schema["properties"] = {name: _as_json_schema(properties[name]) for name in order}
    return {"type": older["type"].lower(), **schema}


def _parts(content, kind):
    return [part[kind] for part in content["parts"] if kind in part]


def _details(fault):
    if fault.name == "auth":
        return [{"@type": f"{RPC}ErrorInfo", "reason": "API_KEY_INVALID"}]
    if fault.name not in ("rate_limit", "daily_quota", "no_billing"):
        return []
    daily = fault.name != "rate_limit"
    quotas = (PER_MINUTE, PER_DAY) if daily else (PER_MINUTE,)
    if fault.name == "no_billing":
        quotas = [f"{quota}-FreeTier" for quota in quotas]
    details = [{"@type": f"{RPC}QuotaFailure", "violations": [{"quotaId": q} for q in quotas]}]
    delay = 5 if daily and fault.retry_after_s is None else fault.retry_after_s
    if delay is not None:
        details.append({"@type": f"{RPC}RetryInfo", "retryDelay": f"{delay:g}s"})
    return details


def _require_sound_history(contents):
    asked = []
    for content in contents:
        answered = [(each.get("id"), each["name"]) for each in _parts(content, "functionResponse")]
        require(answered == asked, "Each function call needs a response with its id and name.")
        calls = [part for part in content["parts"] if "functionCall" in part]
        asked = [(part["functionCall"].get("id"), part["functionCall"]["name"]) for part in calls]
        if calls:
            # Bytes may come back in either alphabet of base64.
            signature = calls[0].get("thoughtSignature", "").replace("-", "+").replace("_", "/")
            valid = signature == sign(calls[0]["functionCall"])
            require(valid, "Function call is missing a thought_signature.")
    require(not asked, "Each function call needs a response with its id and name.")
