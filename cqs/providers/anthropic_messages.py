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
from cqs.providers.batches import BatchingProvider, Outcomes, json_lines
from cqs.providers.faults import error_fields
from cqs.providers.portable_tools import declarations
from cqs.providers.remote import require_field
from cqs.providers.replies import RawCall, make_reply, reported_usage
from cqs.runs.turns import Reply, Request, ToolTurn, Turn, UserTurn

_WORKSPACE_VARIABLE = "ANTHROPIC_WORKSPACE_ID"
_CACHED = {"type": "ephemeral"}


class AnthropicProvider(BatchingProvider):
    _client: anthropic.AsyncAnthropic
    max_batch_bytes = 200_000_000  # of 256 MB, leaving room for the envelope
    max_batch_requests = 100_000
    efforts = get_args(get_args(get_type_hints(OutputConfigParam)["effort"])[0])

    def _open_client(self) -> Any:
        return anthropic.AsyncAnthropic(
            api_key=self._secret,
            base_url=self._url,
            timeout=self.spec.timeout_s,
            max_retries=0,
            default_headers=_workspace_header(),
        )

    async def submit(self, requests: Mapping[str, Request]) -> str:
        items: list[Any] = [
            {"custom_id": name, "params": self._body(request)} for name, request in requests.items()
        ]
        async with self._attempt():
            batch = await self._client.messages.batches.create(requests=items)
            return require_field(batch.id, "id")

    async def _collect(self, batch_id: str, sent: Collection[str]) -> Outcomes | None:
        batch = await self._client.messages.batches.retrieve(batch_id)
        if require_field(batch.processing_status, "processing_status") != "ended":
            return None
        # Not `batches.results`, which gives up at the first line that it cannot read.
        results = await self._client.get(
            require_field(batch.results_url, "results_url"),
            cast_to=httpx2.Response,
            options={"headers": {"Accept": "application/binary"}},
        )
        return self._read_items(json_lines(results.content), sent, lists_all=True)

    async def _look_up(self) -> None:
        model = await self._client.models.retrieve(self.spec.model)
        require_field(model.id, "id")
        if model.lifecycle == "retired":
            self._refuse_model("is retired")
        self._require_room(model.max_tokens)

    async def _send(self, request: Request) -> bytes:
        return await self._post("/v1/messages", self._body(request))

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self.spec.deployment or self.spec.model,
            "max_tokens": request.max_tokens,
            "messages": [_message(turn) for turn in request.turns],
        }
        if request.system:
            body["system"] = [{"type": "text", "text": request.system, "cache_control": _CACHED}]
        if request.tools:
            body["tools"] = declarations(request.tools, "input_schema")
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

    def _read(self, response: dict[str, Any]) -> Reply:
        blocks, usage = response["content"], response.get("usage") or {}
        read = usage.get("cache_read_input_tokens") or 0
        written = usage.get("cache_creation_input_tokens") or 0
        uncached = usage.get("input_tokens")
        input_tokens = None if uncached is None else uncached + read + written
        return make_reply(
            self._vendor.stops,
            text="".join(block["text"] for block in blocks if block["type"] == "text"),
            calls=[
                RawCall(block["id"], block["name"], block["input"])
                for block in blocks
                if block["type"] == "tool_use"
            ],
            raw_stop=str(response["stop_reason"]),
            refused_for=(response.get("stop_details") or {}).get("category"),
            usage=reported_usage(input_tokens, usage.get("output_tokens"), read, written),
            model=response["model"],
            native=blocks,
        )

    def _outcome(self, item: dict[str, Any]) -> Reply | VendorError | None:
        result = item["result"]
        if result["type"] in ("expired", "canceled"):
            return None
        if result["type"] == "succeeded":
            return self._read(result["message"])
        error = error_fields(result["error"])
        return self._coded_fault(error["type"], error)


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
