"""OpenAI's Responses API and its batches."""

import json
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any, get_args

import openai
from openai.types import Batch, ReasoningEffort

from cqs.files.hashing import hash_json
from cqs.providers.base import VendorError
from cqs.providers.batches import (
    BatchingProvider,
    Outcomes,
    fail_every_item,
    json_lines,
)
from cqs.providers.portable_tools import declarations
from cqs.providers.remote import require_field
from cqs.providers.replies import RawCall, make_reply, reported_usage
from cqs.runs.turns import Reply, Request, ToolTurn, Turn, UserTurn

# Codes of a response that a filter ended.
_FILTERED = ("invalid_prompt", "bio_policy", "misalignment_policy_violation")
# With these codes a 403 on a look-up would come with every call.
_FORBIDS_CALLS = ("model_not_found", "unsupported_country_region_territory")
_BATCH_IS_OVER = ("completed", "expired", "cancelled")
_ITEM_WAS_NOT_RUN = ("batch_expired", "batch_cancelled")


class OpenAIProvider(BatchingProvider):
    _client: openai.AsyncOpenAI
    max_batch_bytes = 150_000_000  # of 200 MB, leaving room for the envelope
    max_batch_requests = 50_000
    efforts = get_args(get_args(ReasoningEffort)[0])

    def _open_client(self) -> Any:
        return openai.AsyncOpenAI(
            api_key=self._secret, base_url=self._url, timeout=self.spec.timeout_s, max_retries=0
        )

    async def submit(self, requests: Mapping[str, Request]) -> str:
        items = (
            {"custom_id": name, "method": "POST", "url": "/v1/responses", "body": self._body(each)}
            for name, each in requests.items()
        )
        content = "".join(f"{json.dumps(item)}\n" for item in items).encode()
        try:
            async with self._attempt():
                file = await self._client.files.create(
                    file=("requests.jsonl", content), purpose="batch"
                )
                require_field(file.id, "id")
        except VendorError as fault:
            fault.nothing_sent = True  # a file alone starts no work
            raise
        async with self._attempt():
            batch = await self._client.batches.create(
                input_file_id=file.id, endpoint="/v1/responses", completion_window="24h"
            )
            return require_field(batch.id, "id")

    async def _collect(self, batch_id: str, sent: Collection[str]) -> Outcomes | None:
        batch = await self._client.batches.retrieve(batch_id)
        if require_field(batch.status, "status") == "failed":
            return await self._failure_of(batch, sent)
        if batch.status not in _BATCH_IS_OVER:
            return None
        items = await self._lines(batch.output_file_id) + await self._lines(batch.error_file_id)
        return self._read_items(items, sent, lists_all=batch.status == "completed")

    async def _look_up(self) -> None:
        try:
            model = await self._client.models.retrieve(self.spec.model)
        except openai.PermissionDeniedError as error:
            if error.code in _FORBIDS_CALLS:
                raise
            return  # a restricted key can generate without the right to read models
        require_field(model.id, "id")
        shutdown = (model.shutdown_date or "")[:10]
        if shutdown and shutdown < datetime.now(UTC).date().isoformat():
            self._refuse_model(f"was retired on {shutdown}")

    async def _send(self, request: Request) -> bytes:
        return await self._post("/responses", self._body(request))

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self.spec.deployment or self.spec.model,
            "max_output_tokens": request.max_tokens,
            "input": [item for turn in request.turns for item in _items(turn)],
            "store": False,
            "prompt_cache_key": hash_json([request.system, [t.name for t in request.tools]])[:32],
            **self._sampling(request),
        }
        if request.system:
            body["instructions"] = request.system
        if request.tools:
            body["tools"] = [
                {"type": "function", **tool, "strict": False}  # or no argument could be optional
                for tool in declarations(request.tools, "parameters")
            ]
            if not request.allow_tools:
                body["tool_choice"] = "none"
        if self.spec.effort:
            body["reasoning"] = {"effort": self.spec.effort}
        if request.json_schema:
            named = {"name": "reply", "strict": True, "schema": request.json_schema}
            body["text"] = {"format": {"type": "json_schema", **named}}
        return body

    def _read(self, response: dict[str, Any]) -> Reply:
        code = (response.get("error") or {}).get("code")
        if response["status"] == "failed" and code not in _FILTERED:
            raise self._coded_fault(code, response["error"])
        items, usage = response["output"], response.get("usage") or {}
        parts = [part for item in items if item["type"] == "message" for part in item["content"]]
        raw_stop = (response.get("incomplete_details") or {}).get("reason") or response["status"]
        if code in _FILTERED or any(part["type"] == "refusal" for part in parts):
            raw_stop = "refusal"
        details = usage.get("input_tokens_details") or {}
        return make_reply(
            self._vendor.stops,
            text="".join(part.get("text") or part.get("refusal") or "" for part in parts),
            calls=[
                RawCall(item["call_id"], item["name"], item["arguments"])
                for item in items
                if item["type"] == "function_call"
            ],
            raw_stop=raw_stop,
            refused_for=code if code in _FILTERED else None,
            usage=reported_usage(
                usage.get("input_tokens"),
                usage.get("output_tokens"),
                details.get("cached_tokens"),
                details.get("cache_write_tokens"),
            ),
            model=response["model"],
            native=items,
        )

    def _outcome(self, item: dict[str, Any]) -> Reply | VendorError | None:
        code = (item.get("error") or {}).get("code")
        if code in _ITEM_WAS_NOT_RUN:
            return None
        if not (response := item.get("response")):
            return self._coded_fault(item["error"].get("code"), item["error"])
        if response["status_code"] != 200:
            return self._status_fault(response["status_code"], response["body"])
        return self._read(response["body"])

    async def _failure_of(self, batch: Batch, sent: Collection[str]) -> Outcomes:
        """It names no items. Those in its input file show whether it is the batch meant."""
        errors = batch.errors.data if batch.errors else None
        unexplained = {"code": "server_error", "message": "The batch failed."}
        error: dict[str, Any] = errors[0].to_dict() if errors else dict(unexplained)
        try:
            ids = [item["custom_id"] for item in await self._lines(batch.input_file_id)]
        except openai.NotFoundError:
            ids = []
        return fail_every_item(ids or sent, self._coded_fault(error.get("code"), error))

    async def _lines(self, file_id: str | None) -> list[Any]:
        return json_lines((await self._client.files.content(file_id)).content) if file_id else []


def _items(turn: Turn) -> list[dict[str, Any]]:
    if isinstance(turn, UserTurn):
        return [{"role": "user", "content": turn.text}]
    if isinstance(turn, ToolTurn):
        return [
            {"type": "function_call_output", "call_id": reply.request.id, "output": reply.content}
            for reply in turn.replies
        ]
    return turn.native or [{"role": "assistant", "content": turn.text}]
