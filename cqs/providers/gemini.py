"""Google's Gemini API and its batches. It is reached with a key, never cloud credentials."""

import math
from collections.abc import Mapping
from typing import Any

import httpx2
from google import genai
from google.genai import types

from cqs.providers.base import (
    FaultKind,
    Reply,
    Request,
    StopReason,
    ToolReply,
    ToolTurn,
    Turn,
    UserTurn,
    VendorError,
)
from cqs.providers.faults import retry_hint, wait_of
from cqs.providers.portable_tools import portable_name, portable_schema
from cqs.providers.remote import UNREADABLE, RemoteProvider
from cqs.providers.replies import RawCall, make_reply
from cqs.runs.records import Usage
from cqs.study.models import ModelSpec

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
# A failed item of a batch has a gRPC code in place of a status.
_STATUS_OF_CODE = {3: 400, 5: 404, 7: 403, 8: 429, 9: 400, 11: 400, 16: 401}
_BATCH_IS_OVER = (
    types.JobState.JOB_STATE_SUCCEEDED,
    types.JobState.JOB_STATE_PARTIALLY_SUCCEEDED,
    types.JobState.JOB_STATE_FAILED,
    types.JobState.JOB_STATE_CANCELLED,
    types.JobState.JOB_STATE_EXPIRED,
)
# Some models give their calls no id. The one that we make up is not sent back.
_OWN_ID = "unnumbered-"


class GeminiProvider(RemoteProvider):
    max_batch_bytes = 14_000_000  # of 20 MB inline, leaving room for the envelope and escapes
    max_batch_requests = 50_000

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        # With a client of ours the SDK neither switches to aiohttp nor stops at 100 connections.
        self._http = httpx2.AsyncClient(limits=httpx2.Limits(max_keepalive_connections=100))
        options = types.HttpOptions(
            base_url=self.address,
            api_version="v1beta" if spec.model.endswith("-latest") else None,
            timeout=math.ceil(spec.timeout_s * 1000),
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_async_client=self._http,
        )
        self._client = genai.Client(vertexai=False, api_key=self._secret, http_options=options)

    async def aclose(self) -> None:
        await self._http.aclose()
        self._client.close()

    async def submit(self, requests: Mapping[str, Request]) -> str:
        items = [
            types.InlinedRequest(
                contents=_contents(request), config=self._config(request), metadata={"key": name}
            )
            for name, request in requests.items()
        ]
        async with self._attempt():
            job = await self._client.aio.batches.create(
                model=self.spec.model, src=items, config={"display_name": "cqs"}
            )
            if not job.name:
                raise ValueError("the batch has no name")
            return job.name

    async def collect(self, batch_id: str) -> dict[str, Reply | VendorError] | None:
        async with self._attempt():
            job = await self._client.aio.batches.get(name=batch_id)
            if not job.state:
                raise ValueError("the batch has no state")
            if job.state not in _BATCH_IS_OVER:
                return None
            items = (job.dest and job.dest.inlined_responses) or []
            return {(item.metadata or {})["key"]: self._outcome(item) for item in items}

    async def _look_up(self) -> None:
        model = await self._client.aio.models.get(model=self.spec.model)
        self._require_room(model.output_token_limit)

    async def _generate(self, request: Request) -> Reply:
        response = await self._client.aio.models.generate_content(
            model=self.spec.model, contents=_contents(request), config=self._config(request)
        )
        return self._read(response)

    def _special_kind(self, error: dict[str, Any]) -> FaultKind | None:
        details = str(error.get("details"))
        if "API_KEY_INVALID" in details:
            return "auth"
        if "PerDay" in details:  # even beside a short retry delay
            return "daily_quota"
        return "no_credit" if "credits are depleted" in str(error.get("message")) else None

    def _retry_hint(self, error: dict[str, Any], headers: Mapping[str, str]) -> float | None:
        details = error.get("details")
        for detail in details if isinstance(details, list) else []:
            if isinstance(detail, dict) and "retryDelay" in detail:
                return wait_of(str(detail["retryDelay"]).removesuffix("s"))
        return retry_hint(headers)

    def _config(self, request: Request) -> types.GenerateContentConfig:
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
            config["response_json_schema"] = request.json_schema
        return types.GenerateContentConfig(**config)

    def _read(self, response: types.GenerateContentResponse) -> Reply:
        content, stop, raw_stop = _first_candidate(response)
        parts = (content and content.parts) or []
        calls = [part.function_call for part in parts if part.function_call]
        usage = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        return make_reply(
            text="".join(part.text or "" for part in parts if not part.thought),
            calls=[
                RawCall(call.id or f"{_OWN_ID}{index}", call.name or "", call.args)
                for index, call in enumerate(calls)
            ],
            stop=stop,
            raw_stop=raw_stop,
            usage=Usage(
                input_tokens=usage.prompt_token_count or 0,
                output_tokens=(usage.candidates_token_count or 0)
                + (usage.thoughts_token_count or 0),
                cache_read_tokens=usage.cached_content_token_count or 0,
            ),
            model=response.model_version or self.spec.model,
            native=[part.model_dump(mode="json", exclude_none=True) for part in parts],
        )

    def _outcome(self, item: types.InlinedResponse) -> Reply | VendorError:
        if item.error:
            status = _STATUS_OF_CODE.get(item.error.code or 0, 500)
            return self._status_fault(status, item.error.model_dump())
        try:
            return self._read(item.response or types.GenerateContentResponse())
        except UNREADABLE as unreadable:
            return self._not_a_reply(unreadable)


def _first_candidate(
    response: types.GenerateContentResponse,
) -> tuple[types.Content | None, StopReason, str]:
    if response.candidates:
        candidate = response.candidates[0]
        raw_stop = (candidate.finish_reason or types.FinishReason.FINISH_REASON_UNSPECIFIED).value
        return candidate.content, _STOPS.get(raw_stop, "unknown"), raw_stop
    if response.prompt_feedback and response.prompt_feedback.block_reason:
        return None, "refusal", f"PROMPT_BLOCKED_{response.prompt_feedback.block_reason.value}"
    raise ValueError("it has no candidate")


def _contents(request: Request) -> list[Any]:
    return [_content(turn) for turn in request.turns]


def _content(turn: Turn) -> types.Content:
    if isinstance(turn, UserTurn):
        return types.Content(role="user", parts=[types.Part(text=turn.text)])
    if isinstance(turn, ToolTurn):
        return types.Content(role="user", parts=[_result(reply) for reply in turn.replies])
    return types.Content(role="model", parts=turn.native or [types.Part(text=turn.text)])


def _result(reply: ToolReply) -> types.Part:
    call = reply.request
    return types.Part(
        function_response=types.FunctionResponse(
            id=None if call.id.startswith(_OWN_ID) else call.id,
            name=portable_name(call.name),
            response={"error" if reply.is_error else "output": reply.content},
        )
    )
