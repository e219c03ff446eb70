"""Google's Gemini API and its batches. It is reached with a key, never cloud credentials."""

import json
import math
import re
from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import quote

import httpx2
from google import genai
from google.genai import types

from cqs.providers.base import VendorError
from cqs.providers.batch_results import Outcomes, fail_every_item, read_items
from cqs.providers.faults import Cause, retry_hint, wait_of
from cqs.providers.gemini_schema import response_schema
from cqs.providers.portable_tools import portable_name, portable_schema
from cqs.providers.remote import RemoteProvider, require_field
from cqs.providers.replies import RawCall, make_reply, read_json, reported_usage
from cqs.runs.turns import Reply, Request, StopReason, ToolReply, ToolTurn, Turn, UserTurn
from cqs.study.models import ModelSpec

_API_VERSION = "v1beta"  # the only one that serves preview models and `-latest` aliases
_STOPS: dict[str, StopReason] = {
    "STOP": "end",
    "MAX_TOKENS": "max_tokens",
    "SAFETY": "refusal",
    "RECITATION": "refusal",
    "BLOCKLIST": "refusal",
    "PROHIBITED_CONTENT": "refusal",
    "SPII": "refusal",
    "MODEL_ARMOR": "refusal",
}
# A failed batch, or item of one, has a gRPC code in place of a status.
_STATUS_OF_CODE = {3: 400, 5: 404, 7: 403, 8: 429, 9: 400, 11: 400, 16: 401}
_FAILED_PRECONDITION = 9
_BATCH_ENDINGS = ("SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED")
# Some models give their calls no id. The one that we make up is not sent back.
_OWN_ID = "unnumbered-"


class GeminiProvider(RemoteProvider):
    max_batch_bytes = 14_000_000  # of 20 MB inline, leaving room for the envelope and escapes
    max_batch_requests = 50_000
    efforts = tuple(level.lower() for level in types.ThinkingLevel if "UNSPECIFIED" not in level)

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        tls = httpx2.create_ssl_context()  # or the SDK loads its certificates twice more
        # With a client of ours the SDK neither switches to aiohttp nor stops at 100 connections.
        self._http = httpx2.AsyncClient(
            verify=tls, timeout=spec.timeout_s, limits=httpx2.Limits(max_keepalive_connections=100)
        )
        options = types.HttpOptions(
            base_url=self._url,
            api_version=_API_VERSION,
            timeout=math.ceil(spec.timeout_s * 1000),
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
            async_client_args={"verify": tls, "ssl": tls},
        )
        self._client = genai.Client(vertexai=False, api_key=self._secret, http_options=options)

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

    async def collect(self, batch_id: str, sent: Collection[str] = ()) -> Outcomes | None:
        # Not `batches.get`, which cannot read a batch once any item's error has details.
        name = quote(batch_id.removeprefix("batches/"), safe="")
        url = f"{self._url.rstrip('/')}/{_API_VERSION}/batches/{name}"
        async with self._collecting():
            response = await self._http.get(url, headers={"x-goog-api-key": self._secret})
            operation = json.loads(response.raise_for_status().content)
            batch = operation["metadata"]
            if not batch["state"].endswith(_BATCH_ENDINGS):
                return None
            if batch["state"].endswith("FAILED") and not batch.get("output"):
                error = operation.get("error") or {"message": "The batch failed."}
                return fail_every_item(sent, self._coded_fault(error))
            if not batch["state"].endswith("SUCCEEDED") and not batch.get("output"):
                return {}
            return read_items(
                batch["output"]["inlinedResponses"]["inlinedResponses"],
                sent,
                lambda item: item["metadata"]["key"],
                self._outcome,
                self._not_a_reply,
                lists_all=batch["state"].endswith("SUCCEEDED"),
            )

    async def _look_up(self) -> None:
        model = await self._client.aio.models.get(model=self.spec.model)
        require_field(model.name, "name")
        self._require_room(model.output_token_limit)

    async def _generate(self, request: Request) -> Reply:
        config, contents = self._config(request), _contents(request)
        config.should_return_http_response = True  # plain JSON, as in a batch
        if len(contents) > 1:
            # The history goes back as it came, since the SDK's types refuse unknown fields.
            config.http_options = types.HttpOptions(extra_body={"contents": contents})
        response = await self._client.aio.models.generate_content(
            model=self.spec.model, contents=contents[:1], config=config
        )
        body = response.sdk_http_response and response.sdk_http_response.body
        return self._read(read_json(body or ""))

    def _special_cause(self, status: int, error: dict[str, Any]) -> Cause | None:
        message, details = str(error.get("message")).lower(), str(error.get("details"))
        if "API_KEY_" in details or "api key not valid" in message:
            return Cause("auth")
        if status == 429 and re.search(r"limit: 0(?!\.?\d)", message):
            advice = "This model has no free quota: turn on billing for the key's Google project."
            return Cause("no_credit", advice, "limit: 0")
        if cap := re.search(r"spend(ing)? cap", message):
            advice = "Raise the spending cap of the key's Google project, or wait for next month."
            return Cause("spend_limit", advice, cap[0])
        if "PerDay" in details:  # even beside a short retry delay
            return Cause("daily_quota")
        if "credits are depleted" in message:
            return Cause("no_credit", words="credits are depleted")
        if (
            error.get("status") == "FAILED_PRECONDITION"
            or error.get("code") == _FAILED_PRECONDITION
        ):
            return Cause("auth", "Check the billing and the region of the key's Google project.")
        return None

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
        }
        if request.tools:
            declarations = [
                {
                    "name": portable_name(tool.name),
                    "description": tool.description,
                    "parameters_json_schema": portable_schema(tool.input_schema),
                }
                for tool in request.tools
            ]
            config["tools"] = [{"function_declarations": declarations}]
            if not request.allow_tools:
                config["tool_config"] = {"function_calling_config": {"mode": "NONE"}}
        if self.spec.effort:
            config["thinking_config"] = {"thinking_level": self.spec.effort}
        if request.json_schema:
            config["response_mime_type"] = "application/json"
            if batch:
                config["response_schema"] = response_schema(request.json_schema)
            else:
                config["response_json_schema"] = request.json_schema
        return types.GenerateContentConfig(**config)

    def _read(self, response: dict[str, Any]) -> Reply:
        parts, stop, raw_stop = _first_candidate(response)
        calls = [part["functionCall"] for part in parts if "functionCall" in part]
        counts = response.get("usageMetadata") or {}
        visible, thought = counts.get("candidatesTokenCount"), counts.get("thoughtsTokenCount")
        # A count of 0 is left out, which is believable only if nothing was written.
        output_tokens = None if parts and not visible else (visible or 0) + (thought or 0)
        return make_reply(
            text="".join(part.get("text") or "" for part in parts if not part.get("thought")),
            calls=[
                RawCall(call.get("id") or f"{_OWN_ID}{index}", call["name"], call.get("args"))
                for index, call in enumerate(calls)
            ],
            stop=stop,
            raw_stop=raw_stop,
            usage=reported_usage(
                counts.get("promptTokenCount"), output_tokens, counts.get("cachedContentTokenCount")
            ),
            model=response.get("modelVersion") or self.spec.model,
            native=parts,
        )

    def _coded_fault(self, error: dict[str, Any]) -> VendorError:
        return self._status_fault(_STATUS_OF_CODE.get(error.get("code", 0), 500), error)

    def _outcome(self, item: dict[str, Any]) -> Reply | VendorError:
        if error := item.get("error"):
            return self._coded_fault(error)
        return self._read(item["response"])


def _first_candidate(response: dict[str, Any]) -> tuple[list[dict[str, Any]], StopReason, str]:
    if not response.get("candidates"):
        return [], "refusal", f"PROMPT_BLOCKED_{response['promptFeedback']['blockReason']}"
    candidate = response["candidates"][0]
    raw_stop = candidate.get("finishReason") or "FINISH_REASON_UNSPECIFIED"
    parts = (candidate.get("content") or {}).get("parts") or []
    return parts, _STOPS.get(raw_stop, "unknown"), raw_stop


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
