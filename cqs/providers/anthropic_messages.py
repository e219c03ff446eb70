"""Anthropic's Messages API and its batches."""

import os
import re
from collections.abc import Collection, Mapping
from typing import Any, get_args, get_type_hints

import anthropic
import httpx2
from anthropic.types import OutputConfigParam

from cqs.errors import InputError
from cqs.providers.base import VendorError
from cqs.providers.batch_results import Outcomes, json_lines, read_items
from cqs.providers.faults import Cause, error_fields
from cqs.providers.portable_tools import portable_name, portable_schema
from cqs.providers.remote import RemoteProvider, require_field
from cqs.providers.replies import RawCall, make_reply, read_json, reported_usage
from cqs.runs.turns import Reply, Request, StopReason, ToolTurn, Turn, UserTurn
from cqs.study.models import ModelSpec

_WORKSPACE_VARIABLE = "ANTHROPIC_WORKSPACE_ID"
_CACHED = {"type": "ephemeral"}
_STOPS: dict[str, StopReason] = {
    "end_turn": "end",
    "stop_sequence": "end",
    "tool_use": "tool_use",
    "pause_turn": "pause",
    "max_tokens": "max_tokens",
    "model_context_window_exceeded": "max_tokens",
    "refusal": "refusal",
}
# A failed item of a batch has an error's type but no status.
_STATUS_OF_TYPE = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "request_too_large": 413,
    "rate_limit_error": 429,
    "overloaded_error": 529,
}
# Codes of a 400 that is about the account, whatever the request.
_ACCOUNT_CODE = re.compile(r"organization_|cmek_|claude_code_|inference_geo_|workspace_")


class AnthropicProvider(RemoteProvider):
    max_batch_bytes = 200_000_000  # of 256 MB, leaving room for the envelope
    max_batch_requests = 100_000
    efforts = get_args(get_args(get_type_hints(OutputConfigParam)["effort"])[0])

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._client = anthropic.AsyncAnthropic(
            api_key=self._secret,
            base_url=self._url,
            timeout=spec.timeout_s,
            max_retries=0,
            default_headers=_workspace_header(),
        )

    async def aclose(self) -> None:
        await self._client.close()

    async def submit(self, requests: Mapping[str, Request]) -> str:
        items: list[Any] = [
            {"custom_id": name, "params": self._body(request)} for name, request in requests.items()
        ]
        async with self._attempt():
            batch = await self._client.messages.batches.create(requests=items)
            return require_field(batch.id, "id")

    async def collect(self, batch_id: str, sent: Collection[str] = ()) -> Outcomes | None:
        async with self._collecting():
            batch = await self._client.messages.batches.retrieve(batch_id)
            if require_field(batch.processing_status, "processing_status") != "ended":
                return None
            # Not `batches.results`, which gives up at the first line that it cannot read.
            results = await self._client.get(
                require_field(batch.results_url, "results_url"),
                cast_to=httpx2.Response,
                options={"headers": {"Accept": "application/binary"}},
            )
            items = json_lines(results.content)
            return read_items(
                items, sent, lambda item: item["custom_id"], self._outcome, self._not_a_reply
            )

    async def _look_up(self) -> None:
        model = await self._client.models.retrieve(self.spec.model)
        require_field(model.id, "id")
        if model.lifecycle == "retired":
            self._refuse_model("is retired")
        self._require_room(model.max_tokens)

    async def _generate(self, request: Request) -> Reply:
        # Plain JSON both ways: blocks go back exactly as they came, and no time goes on models.
        response = await self._client.post(
            "/v1/messages", body=self._body(request), cast_to=httpx2.Response
        )
        return self._read(read_json(response.content))

    def _special_cause(self, status: int, error: dict[str, Any]) -> Cause | None:
        message, details = str(error.get("message")).lower(), error.get("details")
        code = str(details.get("error_code")) if isinstance(details, dict) else ""
        if code.endswith("spend_limit_reached") or "api usage limit" in message:
            return Cause("spend_limit")
        if "credit balance is too low" in message:
            return Cause("no_credit")
        if status in (400, 403, 404) and re.search(
            r"workspace[ _-]id|workspace.* not found", message
        ):
            advice = f"Set {_WORKSPACE_VARIABLE} to the id of a workspace that this key may use."
            return Cause("auth", advice)
        if status == 400 and (_ACCOUNT_CODE.match(code) or "organization has been" in message):
            return Cause("auth", "The account needs attention in Anthropic's console.")
        return None

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self.spec.model,
            "max_tokens": request.max_tokens,
            "messages": [_message(turn) for turn in request.turns],
        }
        if request.system:
            body["system"] = [{"type": "text", "text": request.system, "cache_control": _CACHED}]
        if request.tools:
            body["tools"] = [
                {
                    "name": portable_name(tool.name),
                    "description": tool.description,
                    "input_schema": portable_schema(tool.input_schema),
                }
                for tool in request.tools
            ]
            body["tools"][-1]["cache_control"] = _CACHED
            if request.allow_tools:
                # Writing to the cache costs extra, so only a history that will grow is marked.
                body["cache_control"] = _CACHED
            else:
                body["tool_choice"] = {"type": "none"}
        if self.spec.effort:
            body["output_config"] = {"effort": self.spec.effort}
        if request.json_schema:
            output_format = {"type": "json_schema", "schema": request.json_schema}
            body.setdefault("output_config", {})["format"] = output_format
        return body

    def _read(self, message: dict[str, Any]) -> Reply:
        blocks, usage = message["content"], message.get("usage") or {}
        raw_stop = str(message["stop_reason"])
        stop = _STOPS.get(raw_stop, "unknown")
        if stop == "refusal":
            raw_stop = (message.get("stop_details") or {}).get("category") or raw_stop
        read = usage.get("cache_read_input_tokens") or 0
        written = usage.get("cache_creation_input_tokens") or 0
        uncached = usage.get("input_tokens")
        input_tokens = None if uncached is None else uncached + read + written
        return make_reply(
            text="".join(block["text"] for block in blocks if block["type"] == "text"),
            calls=[
                RawCall(block["id"], block["name"], block["input"])
                for block in blocks
                if block["type"] == "tool_use"
            ],
            stop=stop,
            raw_stop=raw_stop,
            usage=reported_usage(input_tokens, usage.get("output_tokens"), read, written),
            model=message["model"],
            native=blocks,
        )

    def _outcome(self, item: dict[str, Any]) -> Reply | VendorError | None:
        result = item["result"]
        if result["type"] in ("expired", "canceled"):
            return None
        if result["type"] == "succeeded":
            return self._read(result["message"])
        error = error_fields(result["error"])
        return self._status_fault(_STATUS_OF_TYPE.get(error["type"], 500), error)


def _workspace_header() -> dict[str, str]:
    workspace = os.environ.get(_WORKSPACE_VARIABLE, "").strip()
    if not re.fullmatch(r"[\w-]*", workspace, re.ASCII):
        raise InputError(
            f"{_WORKSPACE_VARIABLE} should be a workspace's id, which begins with wrkspc_. "
            "Correct it or remove it, in .env or the environment."
        )
    return {"anthropic-workspace-id": workspace} if workspace else {}


def _message(turn: Turn) -> dict[str, Any]:
    if isinstance(turn, UserTurn):
        return {"role": "user", "content": turn.text}
    if isinstance(turn, ToolTurn):
        results = [
            {
                "type": "tool_result",
                "tool_use_id": reply.request.id,
                "content": reply.content,
                "is_error": reply.is_error,
            }
            for reply in turn.replies
        ]
        return {"role": "user", "content": results}
    return {"role": "assistant", "content": turn.native or turn.text}
