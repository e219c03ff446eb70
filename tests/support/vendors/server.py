"""The server: its thread, its routing, and what a test can set and read."""

import asyncio
import re
import threading
from collections import Counter, defaultdict, deque
from dataclasses import replace
from functools import partial

from cqs.runs.turns import Usage
from tests.support.vendors.anthropic_wire import AnthropicWire
from tests.support.vendors.chat_wire import ChatWire
from tests.support.vendors.gemini_wire import GeminiWire
from tests.support.vendors.http import HttpReply, serve_connection
from tests.support.vendors.openai_wire import OpenAIWire
from tests.support.vendors.script import Answer, Batch, Fault, default_answer
from tests.support.vendors.wire import Refusal

KEYS = {
    "anthropic": "sk-ant-loopback-4f9a1c7e",
    "openai": "sk-loopback-8b2d6e0a",
    "google": "AIzaLoopback5c3f9d1b",
}
MODELS = {
    "anthropic": ("claude-sonnet-5-5", "claude-opus-5-5", "claude-sonnet-5-6", "claude-opus-5-6"),
    "openai": ("gpt-5.2-2025-12-11", "gpt-5.2", "gpt-5.5-2026-04-23", "gpt-6.2-sol"),
    "google": ("gemini-3.1-pro-preview", "gemini-3.8-flash", "gemini-2.5-pro", "gemini-pro-latest"),
    "openai-compatible": ("llama3.2:latest", "llama3.2", "qwen3:8b"),
}
OPERATIONS = ("generate", "look_up", "upload", "submit", "poll", "download")


class Vendors:
    """`respond(call)` returns an Answer, a str, a Fault, or None for `default_answer`.

    It runs on the server's thread, one call at a time. If it raises, so does leaving the block.
    """

    def __init__(self, respond=default_answer, latency_s=0.0):
        self.respond = respond
        self.latency_s = latency_s
        self.hold_batches = False
        self.queue_limit = None  # OpenAI's, on the input tokens of all its pending batches
        self.queue_refuses_at_once = False  # or the batch is taken, and then fails
        self.restricted_key = False  # OpenAI's key may not look models up
        self.sampling = False  # the models take `temperature` and `seed`, if their API has them
        self.tls = None
        self.workspace = None  # the id that every request to Anthropic must name
        self.keys = dict(KEYS)  # a vendor that is absent takes any key
        self.models = {vendor: set(models) for vendor, models in MODELS.items()}
        self.retired = {"claude-sonnet-4-5-20250929", "gpt-4-0314"}
        self.calls = []
        self.batches = []
        self.requests = []  # (vendor, operation) of every HTTP request
        self.peak = Counter()  # the most generation calls that a vendor had at once
        self._running = Counter()
        self._counts = Counter()
        self._planned = defaultdict(deque)
        self._errors = []
        self._seen = {}
        wires = (AnthropicWire, OpenAIWire, GeminiWire, ChatWire)
        self._wires = {wire.vendor: wire(self) for wire in wires}

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        assert ready.wait(30), "the loopback server did not start"
        return self

    def __exit__(self, *exception):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        if self._errors:
            raise self._errors[0]

    @property
    def env(self):
        return {
            "ANTHROPIC_API_KEY": KEYS["anthropic"],
            "ANTHROPIC_BASE_URL": f"{self.url}/anthropic",
            "OPENAI_API_KEY": KEYS["openai"],
            "OPENAI_BASE_URL": f"{self.url}/openai/v1",
            "GOOGLE_API_KEY": KEYS["google"],
            "GOOGLE_GEMINI_BASE_URL": f"{self.url}/google",
        }

    @property
    def compatible_url(self):
        return f"{self.url}/openai-compatible/v1"

    def calls_to(self, vendor):
        return [call for call in self.calls if call.vendor == vendor]

    def fail_next(self, operation, fault, vendor=None):
        """Fail one request, of any vendor by default. Use `respond` to fail a generation call."""
        assert operation in OPERATIONS[1:], f"{operation} is not one of {OPERATIONS[1:]}"
        self._planned[vendor, operation].append(fault)

    # The rest is for the wires.

    def record(self, call):
        call.number = self._counts[call.vendor]
        self._counts[call.vendor] += 1
        # Most of a call repeats an earlier one, and a benchmark keeps 20,000 of them.
        for field in ("raw", "system", "user", "schema", "headers"):
            value = getattr(call, field)
            key = (field, repr(value) if isinstance(value, dict) else value)
            setattr(call, field, self._seen.setdefault(key, value))
        self.calls.append(call)

    def outcome_of(self, call):
        outcome = self.respond(call)
        if outcome is None:
            outcome = default_answer(call)
        if isinstance(outcome, Fault):
            return outcome
        return self.complete(call, Answer(outcome) if isinstance(outcome, str) else outcome)

    def complete(self, call, answer):
        """With the usage and the model that the test left open."""
        usage = answer.usage or Usage(
            input_tokens=len(call.raw) // 4,
            output_tokens=min(len(answer.text) // 4 + 20, call.max_tokens or 10**9),
        )
        return replace(answer, usage=usage, model=answer.model or call.model)

    async def work_on(self, call, outcome):
        self._running[call.vendor] += 1
        self.peak[call.vendor] = max(self.peak[call.vendor], self._running[call.vendor])
        try:
            await asyncio.sleep(self.latency_s + getattr(outcome, "delay_s", 0))
        finally:
            self._running[call.vendor] -= 1

    def require_model(self, vendor, model):
        if model not in self.models[vendor]:
            raise Refusal(f"The model {model} does not exist.", "not_found")

    def open_batch(self, vendor, batch_id, taken):
        calls, outcomes = (list(column) for column in zip(*taken, strict=True))
        state = "pending" if self.hold_batches else "finished"
        self.batches.append(Batch(vendor, batch_id, calls, outcomes, state))
        return self.batches[-1]

    def batch(self, batch_id):
        for batch in self.batches:
            if batch.id == batch_id:
                return batch
        raise Refusal(f"No batch {batch_id} was found.", "not_found")

    async def _serve(self, ready):
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        connect = partial(serve_connection, self._handle)
        server = await asyncio.start_server(connect, "127.0.0.1", 0, backlog=2048, ssl=self.tls)
        self.url = (
            f"{'https' if self.tls else 'http'}://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        )
        ready.set()
        await self._closing.wait()
        server.close()  # asyncio.run then cancels the open connections

    async def _handle(self, request):
        vendor, _, path = request.path[1:].partition("/")
        wire = self._wires.get(vendor)
        for method, pattern, operation, handler in wire.routes if wire else ():
            if method == request.method and (found := re.fullmatch(pattern, f"/{path}")):
                self.requests.append((vendor, operation))
                serve = partial(getattr(wire, handler), request, *found.groups())
                try:
                    return await self._operate(wire, operation, request, serve)
                except Exception as error:
                    self._errors.append(error)
                    return wire.error(Fault("rejected", message=f"The test broke: {error!r}"))
        return HttpReply(b"404 page not found", 404, {"content-type": "text/plain"})

    async def _operate(self, wire, operation, request, serve):
        key = wire.key_of(request.headers)
        if key != self.keys.get(wire.vendor, key):
            return wire.error(Fault("auth", message=f"Incorrect API key provided: {key}."))
        if fault := wire.account_fault(operation, request.headers):
            return wire.error(fault)
        planned = self._planned[wire.vendor, operation] or self._planned[None, operation]
        fault = planned.popleft() if planned else None
        try:
            if fault is None:
                return await serve()
            if fault.name == "lost_reply":
                await serve()
        except Refusal as refusal:
            fault = refusal.fault
        return wire.fail(fault)
