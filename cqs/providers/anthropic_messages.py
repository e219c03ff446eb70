"""Anthropic's Messages API and its batches."""

from collections.abc import Collection, Mapping
from typing import Any

import anthropic
import httpx2

from cqs.providers.base import (
    FaultKind,
    Reply,
    Request,
    StopReason,
    ToolTurn,
    Turn,
    UserTurn,
    VendorError,
)
from cqs.providers.faults import error_fields
from cqs.providers.portable_tools import portable_name, portable_schema
from cqs.providers.remote import UNREADABLE, RemoteProvider, require_field
from cqs.providers.replies import RawCall, make_reply, read_json
from cqs.runs.records import Usage
from cqs.study.models import ModelSpec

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


class AnthropicProvider(RemoteProvider):
    max_batch_bytes = 200_000_000  # of 256 MB, leaving room for the envelope
    max_batch_requests = 100_000

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._client = anthropic.AsyncAnthropic(
            api_key=self._secret, base_url=self.address, timeout=spec.timeout_s, max_retries=0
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

    async def collect(
        self, batch_id: str, sent: Collection[str] = ()
    ) -> dict[str, Reply | VendorError] | None:
        batches = self._client.messages.batches
        async with self._attempt():
            status = (await batches.retrieve(batch_id)).processing_status
            if require_field(status, "processing_status") != "ended":
                return None
            return {
                item.custom_id: self._outcome(item.result.to_dict(mode="json", warnings=False))
                async for item in await batches.results(batch_id)
                if item.result.type not in ("expired", "canceled")
            }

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

    def _special_kind(self, error: dict[str, Any]) -> FaultKind | None:
        message = str(error.get("message")).lower()
        if "spend_limit_reached" in str(error.get("details")) or "api usage limit" in message:
            return "spend_limit"
        return "no_credit" if "credit balance is too low" in message else None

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
        blocks, usage, raw_stop = message["content"], message["usage"], str(message["stop_reason"])
        read = usage.get("cache_read_input_tokens") or 0
        written = usage.get("cache_creation_input_tokens") or 0
        return make_reply(
            text="".join(block["text"] for block in blocks if block["type"] == "text"),
            calls=[
                RawCall(block["id"], block["name"], block["input"])
                for block in blocks
                if block["type"] == "tool_use"
            ],
            stop=_STOPS.get(raw_stop, "unknown"),
            raw_stop=raw_stop,
            usage=Usage(
                input_tokens=usage["input_tokens"] + read + written,
                output_tokens=usage["output_tokens"],
                cache_read_tokens=read,
                cache_write_tokens=written,
            ),
            model=message["model"],
            native=blocks,
        )

    def _outcome(self, result: dict[str, Any]) -> Reply | VendorError:
        try:
            if result["type"] == "succeeded":
                return self._read(result["message"])
            error = error_fields(result["error"])
            return self._status_fault(_STATUS_OF_TYPE.get(error["type"], 500), error)
        except UNREADABLE as unreadable:
            return self._not_a_reply(unreadable)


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
