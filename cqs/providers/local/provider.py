"""The provider interface over a model that runs in a worker thread."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from cqs.files.hashing import hash_json
from cqs.providers.base import VendorError
from cqs.providers.local.toolcalls import read_calls
from cqs.runs.turns import Reply, Request, StopReason, ToolRequest, Usage, UserTurn
from cqs.study.answer_key import LABEL
from cqs.study.models import ModelSpec

if TYPE_CHECKING:
    from cqs.providers.local.model import ChatModel

T = TypeVar("T")

# One for the process: a single call already keeps every core busy.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="local-model")


class LocalProvider:
    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec
        self._model: ChatModel | None = None
        # Greedy decoding gives one reply to a request, and repeats begin with the same one.
        self._replies: dict[str, Reply] = {}

    async def check(self) -> None:
        await _in_worker(self._load)

    async def generate(self, request: Request) -> Reply:
        if (key := hash_json(request.model_dump(mode="json"))) not in self._replies:
            self._replies[key] = await _in_worker(lambda cancelled: self._reply(request, cancelled))
        return self._replies[key].model_copy(deep=True)

    async def aclose(self) -> None:
        self._model = None

    def _load(self, cancelled: threading.Event) -> "ChatModel":
        if self._model is None:
            from cqs.providers.local.model import load_model

            self._model = load_model(self._spec.model, self._spec.revision, cancelled)
        return self._model

    def _reply(self, request: Request, cancelled: threading.Event) -> Reply:
        choices = _choices(request)
        model = self._load(cancelled)
        prompt = model.encode(request)
        if (room := model.window - len(prompt)) <= 0:
            raise VendorError(
                "rejected",
                f"the prompt has {len(prompt):,} tokens and {self._spec.model} reads "
                f"{model.window:,}. Name a model with a longer window, or lower `top_k` or "
                "`max_tool_rounds`.",
            )
        if choices:
            completion = model.choose(prompt, choices, cancelled)
        else:
            completion = model.write(request, prompt, min(request.max_tokens, room), cancelled)

        text = model.decode(completion.tokens)
        calls: list[ToolRequest] = []
        if request.tools and request.allow_tools and completion.ended:
            text, calls = read_calls(text, id_prefix=f"call_{len(request.turns)}")
        if completion.ended and not calls and _lacks_closing_line(request, text):
            completion = model.close(prompt, completion, cancelled)
            text = model.decode(completion.tokens)
        stop: StopReason = "tool_use" if calls else "end" if completion.ended else "max_tokens"
        return Reply(
            text=text,
            tool_requests=calls,
            stop=stop,
            raw_stop=stop,
            usage=Usage(
                input_tokens=len(prompt),
                output_tokens=len(completion.tokens),
                cache_read_tokens=completion.reused,
            ),
            model=self._spec.model,
        )


def _lacks_closing_line(request: Request, text: str) -> bool:
    """A small model forgets the line that its question asked for."""
    question = request.turns[0]
    is_asked = isinstance(question, UserTurn) and f"\n{LABEL}" in question.text
    return is_asked and request.json_schema is None and bool(text) and LABEL not in text


def _choices(request: Request) -> list[str]:
    schema = request.json_schema
    if schema is None:
        return []
    if schema.get("type") != "integer" or not schema.get("enum"):
        raise VendorError("rejected", "a local model follows no schema but a list of integers.")
    return [str(value) for value in schema["enum"]]


async def _in_worker(work: Callable[[threading.Event], T]) -> T:
    """A thread cannot be cancelled, so it is told when nobody waits for it any more."""
    cancelled = threading.Event()
    try:
        return await asyncio.get_running_loop().run_in_executor(_WORKER, work, cancelled)
    finally:
        cancelled.set()
