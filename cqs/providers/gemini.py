"""Google's Gemini API and its batches. It is reached with a key, never cloud credentials."""

import json
import math
from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import quote

import httpx2
from google import genai
from google.genai import types

from cqs.providers.base import VendorError
from cqs.providers.batches import BatchingProvider, Outcomes, fail_every_item
from cqs.providers.faults import retry_hint, wait_of
from cqs.providers.portable_tools import declarations, portable_name
from cqs.providers.remote import require_field
from cqs.providers.replies import RawCall, make_reply, reported_usage
from cqs.runs.turns import Reply, Request, ToolReply, ToolTurn, Turn, UserTurn

_API_VERSION = "v1beta"  # the only one that serves preview models and `-latest` aliases
_BATCH_ENDINGS = ("SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED")
# Some models give their calls no id. The one that we make up is not sent back.
_OWN_ID = "unnumbered-"
_KEPT_KEYWORDS = ("type", "description", "required", "minimum", "maximum", "minItems", "maxItems")


class GeminiProvider(BatchingProvider):
    _client: genai.Client
    max_batch_bytes = 14_000_000  # of 20 MB inline, leaving room for the envelope and escapes
    max_batch_requests = 50_000
    efforts = tuple(level.lower() for level in types.ThinkingLevel if "UNSPECIFIED" not in level)

    def _open_client(self) -> genai.Client:
        options = self._http_options(_API_VERSION)
        return genai.Client(vertexai=False, api_key=self._secret, http_options=options)

    def _http_options(self, api_version: str) -> types.HttpOptions:
        timeout_s = self.spec.timeout_s
        tls = httpx2.create_ssl_context()  # or the SDK loads its certificates twice more
        # With a client of ours the SDK neither switches to aiohttp nor stops at 100 connections.
        self._http = httpx2.AsyncClient(
            verify=tls, timeout=timeout_s, limits=httpx2.Limits(max_keepalive_connections=100)
        )
        return types.HttpOptions(
            base_url=self._url,
            api_version=api_version,
            timeout=math.ceil(timeout_s * 1000),
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
            async_client_args={"verify": tls, "ssl": tls},
        )

    async def aclose(self) -> None:
        await self._http.aclose()
        self._client.close()

    async def submit(self, requests: Mapping[str, Request]) -> str:
        items = [
            types.InlinedRequest(
                contents=_contents(request),
                config=self._config(request, batch=True),
                metadata={"key": name},
            )
            for name, request in requests.items()
        ]
        async with self._attempt():
            job = await self._client.aio.batches.create(
                model=self.spec.model, src=items, config={"display_name": "cqs"}
            )
            return require_field(job.name, "name")

    async def _collect(self, batch_id: str, sent: Collection[str]) -> Outcomes | None:
        # Not `batches.get`, which cannot read a batch once any item's error has details.
        name = quote(batch_id.removeprefix("batches/"), safe="")
        url = f"{self._url.rstrip('/')}/{_API_VERSION}/batches/{name}"
        response = await self._http.get(url, headers={"x-goog-api-key": self._secret})
        operation = json.loads(response.raise_for_status().content)
        batch = operation["metadata"]
        if not batch["state"].endswith(_BATCH_ENDINGS):
            return None
        if batch["state"].endswith("FAILED") and not batch.get("output"):
            error = operation.get("error") or {"message": "The batch failed."}
            return fail_every_item(sent, self._coded_fault(error.get("code"), error))
        if not batch["state"].endswith("SUCCEEDED") and not batch.get("output"):
            return {}
        items = batch["output"]["inlinedResponses"]["inlinedResponses"]
        return self._read_items(items, sent, lists_all=batch["state"].endswith("SUCCEEDED"))

    def _id_of(self, item: Any) -> Any:
        return item["metadata"]["key"]

    async def _look_up(self) -> None:
        model = await self._client.aio.models.get(model=self.spec.model)
        require_field(model.name, "name")
        self._require_room(model.output_token_limit)

    async def _send(self, request: Request) -> str:
        config, contents = self._config(request), _contents(request)
        config.should_return_http_response = True  # plain JSON, as in a batch
        if len(contents) > 1:
            # The history goes back as it came, since the SDK's types refuse unknown fields.
            config.http_options = types.HttpOptions(extra_body={"contents": contents})
        response = await self._client.aio.models.generate_content(
            model=self.spec.model, contents=contents[:1], config=config
        )
        return (response.sdk_http_response and response.sdk_http_response.body) or ""

    def _retry_hint(self, error: dict[str, Any], headers: Mapping[str, str]) -> float | None:
        details = error.get("details")
        for detail in details if isinstance(details, list) else []:
            if isinstance(detail, dict) and "retryDelay" in detail:
                return wait_of(str(detail["retryDelay"]).removesuffix("s"))
        return retry_hint(headers)

    def _config(self, request: Request, batch: bool = False) -> types.GenerateContentConfig:
        config: dict[str, Any] = {
            "max_output_tokens": request.max_tokens,
            "system_instruction": request.system or None,
            # Either would make further paid calls unseen.
            "automatic_function_calling": {"disable": True},
            "automatic_continuation": False,
            **self._sampling(request),
        }
        if request.tools:
            functions = declarations(request.tools, "parameters_json_schema")
            config["tools"] = [{"function_declarations": functions}]
            if not request.allow_tools:
                config["tool_config"] = {"function_calling_config": {"mode": "NONE"}}
        if self.spec.effort:
            config["thinking_config"] = {"thinking_level": self.spec.effort}
        if request.json_schema:
            config["response_mime_type"] = "application/json"
            if batch:
                config["response_schema"] = _older_schema(request.json_schema)
            else:
                config["response_json_schema"] = request.json_schema
        return types.GenerateContentConfig(**config)

    def _read(self, response: dict[str, Any]) -> Reply:
        parts, raw_stop, blocked_for = _first_candidate(response)
        calls = [part["functionCall"] for part in parts if "functionCall" in part]
        counts = response.get("usageMetadata") or {}
        visible, thought = counts.get("candidatesTokenCount"), counts.get("thoughtsTokenCount")
        # A count of 0 is left out, which is believable only if nothing was written.
        output_tokens = None if parts and not visible else (visible or 0) + (thought or 0)
        return make_reply(
            self._vendor.stops,
            text="".join(part.get("text") or "" for part in parts if not part.get("thought")),
            calls=[
                RawCall(call.get("id") or f"{_OWN_ID}{index}", call["name"], call.get("args"))
                for index, call in enumerate(calls)
            ],
            raw_stop=raw_stop,
            refused_for=blocked_for,
            usage=reported_usage(
                counts.get("promptTokenCount"), output_tokens, counts.get("cachedContentTokenCount")
            ),
            model=response.get("modelVersion") or self.spec.model,
            native=parts,
        )

    def _outcome(self, item: dict[str, Any]) -> Reply | VendorError:
        if error := item.get("error"):
            return self._coded_fault(error.get("code"), error)
        return self._read(item["response"])


def _first_candidate(response: dict[str, Any]) -> tuple[list[dict[str, Any]], str, str | None]:
    """Its parts, why it stopped and, if there is none, why the prompt was blocked."""
    if not response.get("candidates"):
        return [], "PROMPT_BLOCKED", f"PROMPT_BLOCKED_{response['promptFeedback']['blockReason']}"
    candidate = response["candidates"][0]
    raw_stop = candidate.get("finishReason") or "FINISH_REASON_UNSPECIFIED"
    parts = (candidate.get("content") or {}).get("parts") or []
    return parts, raw_stop, None


def _contents(request: Request) -> list[Any]:
    return [_content(turn) for turn in request.turns]


def _content(turn: Turn) -> dict[str, Any]:
    if isinstance(turn, UserTurn):
        return {"role": "user", "parts": [{"text": turn.text}]}
    if isinstance(turn, ToolTurn):
        return {"role": "user", "parts": [_result(reply) for reply in turn.replies]}
    return {"role": "model", "parts": turn.native or [{"text": turn.text}]}


def _result(reply: ToolReply) -> dict[str, Any]:
    result = {
        "name": portable_name(reply.request.name),
        "response": {"error" if reply.is_error else "output": reply.content},
    }
    if not reply.request.id.startswith(_OWN_ID):
        result["id"] = reply.request.id
    return {"functionResponse": result}


def _older_schema(schema: dict[str, Any]) -> dict[str, Any]:
    """A JSON Schema as the older `responseSchema`, the only form that batches obey."""
    converted = {key: schema[key] for key in _KEPT_KEYWORDS if key in schema}
    if choices := schema.get("enum"):
        if schema["type"] == "string":
            converted["enum"] = choices
        else:  # its enums hold only strings
            converted |= {"minimum": min(choices), "maximum": max(choices)}
    if properties := schema.get("properties"):
        converted["properties"] = {name: _older_schema(part) for name, part in properties.items()}
        # Or the keys come in alphabetical order, and a choice may precede its reason.
        converted["propertyOrdering"] = list(properties)
    if "items" in schema:
        converted["items"] = _older_schema(schema["items"])
    return converted
