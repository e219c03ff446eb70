"""Any server that speaks OpenAI's chat completions, such as Ollama or vLLM."""

from typing import Any

import httpx2
import openai

from cqs.errors import InputError
from cqs.files.text import nearest
from cqs.providers.portable_tools import declarations
from cqs.providers.remote import RemoteProvider
from cqs.providers.replies import RawCall, make_reply, read_json, reported_usage
from cqs.providers.written_calls import with_written_calls
from cqs.runs.turns import Reply, Request, ToolTurn, Turn, UserTurn


class CompatibleProvider(RemoteProvider):
    _client: openai.AsyncOpenAI

    def _open_client(self) -> openai.AsyncOpenAI:
        # Whatever is left unset here, the SDK fills in from the user's OpenAI account.
        key = self._secret or "none"
        headers: dict[str, Any] = {
            "Authorization": f"Bearer {key}",
            "OpenAI-Organization": openai.omit,
            "OpenAI-Project": openai.omit,
        }
        return openai.AsyncOpenAI(
            api_key=key,
            admin_api_key="",
            default_headers=headers,
            base_url=self._url,
            timeout=self.spec.timeout_s,
            max_retries=0,
        )

    async def _look_up(self) -> None:
        # Not every server can look one model up, but they all list theirs.
        try:
            listing = await self._client.get("/models", cast_to=httpx2.Response)
        except openai.NotFoundError:
            raise InputError(
                f"{self.address} has no list of models. Check `base_url` in the study file: "
                "it usually ends in /v1."
            ) from None
        except openai.PermissionDeniedError as error:
            if "api.model.read" not in error.message:
                raise
            return  # a restricted key of OpenAI's own, which can still generate
        served = [model["id"] for model in read_json(listing.content)["data"] or []]
        if not {self.spec.model, f"{self.spec.model}:latest"} & set(served):
            raise InputError(
                f"{self.address} does not serve '{self.spec.model}'. Load it there, or change "
                f"`model` in the study file. {nearest(self.spec.model, served)}"
            )

    async def _ask(self, request: Request) -> Reply:
        reply = await super()._ask(request)
        return with_written_calls(reply, len(request.turns)) if request.tools else reply

    async def _send(self, request: Request) -> bytes:
        return await self._post("/chat/completions", self._body(request))

    def _body(self, request: Request) -> dict[str, Any]:
        system = [{"role": "system", "content": request.system}] if request.system else []
        body: dict[str, Any] = {
            "model": self.spec.model,
            "max_tokens": request.max_tokens,  # the older name, which every server knows
            "messages": system + [each for turn in request.turns for each in _messages(turn)],
            **self._sampling(request),
        }
        if request.tools:
            functions = declarations(request.tools, "parameters")
            body["tools"] = [{"type": "function", "function": each} for each in functions]
            if not request.allow_tools:
                body["tool_choice"] = "none"
        if self.spec.effort:
            body["reasoning_effort"] = self.spec.effort
        if request.json_schema:
            named = {"name": "reply", "strict": True, "schema": request.json_schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return body

    def _read(self, response: dict[str, Any]) -> Reply:
        if error := response.get("error"):  # a gateway that had already begun its 200
            code = error.get("code") if isinstance(error, dict) else None
            raise self._status_fault(code if isinstance(code, int) else 500, response)
        choice, usage = response["choices"][0], response.get("usage") or {}
        message = choice["message"]
        raw_stop = "refusal" if message.get("refusal") else str(choice.get("finish_reason"))
        return make_reply(
            self._vendor.stops,
            text=message.get("content") or message.get("refusal") or "",
            calls=[
                RawCall(call["id"], call["function"]["name"], call["function"].get("arguments"))
                for call in message.get("tool_calls") or []
            ],
            raw_stop=raw_stop,
            usage=reported_usage(
                usage.get("prompt_tokens"),
                usage.get("completion_tokens"),
                (usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
            ),
            model=response.get("model") or self.spec.model,
            native=message,
        )


def _messages(turn: Turn) -> list[dict[str, Any]]:
    if isinstance(turn, UserTurn):
        return [{"role": "user", "content": turn.text}]
    if isinstance(turn, ToolTurn):
        return [
            {"role": "tool", "tool_call_id": reply.request.id, "content": reply.content}
            for reply in turn.replies
        ]
    return [turn.native or {"role": "assistant", "content": turn.text}]
