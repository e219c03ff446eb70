"""What every provider that calls over HTTP shares: one bounded attempt, and its failure."""

import asyncio
import os
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any, NoReturn
from urllib.parse import urlsplit

import httpx2

from cqs.errors import InputError
from cqs.files.text import nearest
from cqs.providers.base import FaultKind, VendorError
from cqs.providers.faults import StatusFault, error_fields, retry_hint
from cqs.providers.portable_tools import portable_name
from cqs.providers.replies import lenient_json, read_json
from cqs.providers.vendors import COMMON_CAUSES, facts_of, find_address, key_variable
from cqs.runs.turns import Reply, Request
from cqs.study.keys import keys_in, redact, referenced_values
from cqs.study.models import ModelSpec

LOOK_UP_TIMEOUT_S = 30
MAX_MESSAGE_CHARACTERS = 600
_AROUND = 100  # characters kept on each side of the words that show a fault's cause

_NOT_IN_AN_ID = re.compile(r"[\s?&#]|\.\.")
_NEVER_CONNECTED = (httpx2.ConnectError, httpx2.ConnectTimeout)


class RemoteProvider(ABC):
    efforts: Sequence[str] = ()  # those that the vendor's SDK knows; if none, any may be sent
    _client: Any  # the SDK's

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec
        self._url = find_address(spec)
        self._vendor = facts_of(spec)
        self._variable = key_variable(spec)
        self._secret = os.environ[self._variable].strip() if self._variable else ""
        # A gateway might echo an address that carries a key.
        in_address = keys_in(self._url, "base_url") + referenced_values(spec.base_url or "")
        self._secrets = [self._secret, *in_address]
        # For messages. Any other part of the address could be a key.
        parts = urlsplit(spec.base_url or self._url)
        self.address = self._safe(f"{parts.scheme}://{parts.netloc}")
        self._client = self._open_client()

    async def check(self) -> None:
        if self.spec.vendor != "openai-compatible" and _NOT_IN_AN_ID.search(self.spec.model):
            self._refuse_model("is not spelled like an id")
        if self.efforts and self.spec.effort and self.spec.effort not in self.efforts:
            raise InputError(
                f"{self.spec.vendor} has no effort '{self.spec.effort}'. Change `effort` in the "
                f"study file. {nearest(self.spec.effort, self.efforts)}"
            )
        try:
            async with self._attempt(min(self.spec.timeout_s, LOOK_UP_TIMEOUT_S)):
                await self._look_up()
        except StatusFault as fault:
            if fault.kind == "auth":
                advice = "" if fault.cause.advice else f"{self._key_advice()} "
                raise InputError(f"{advice}{fault}") from None
            if fault.status == HTTPStatus.NOT_FOUND:
                self._refuse_model(f"was not found at {self.address} ({fault.said})")
            if fault.kind in ("rejected", "settings"):
                raise InputError(
                    f"'{self.spec.model}' cannot be looked up at {self.address} ({fault.said}). "
                    "Check `model` in the study file, the address and your account."
                ) from None
            raise

    async def generate(self, request: Request) -> Reply:
        async with self._attempt():
            reply = await self._ask(request)
        names = {portable_name(tool.name): tool.name for tool in request.tools}
        for call in reply.tool_requests:
            call.name = names.get(call.name, call.name)
        return reply

    async def aclose(self) -> None:
        await self._client.close()

    async def _ask(self, request: Request) -> Reply:
        return self._read(read_json(await self._send(request)))

    @abstractmethod
    def _open_client(self) -> Any:
        """With the SDK's own retries off."""

    @abstractmethod
    async def _look_up(self) -> None:
        """Ask the vendor about the model; raise InputError if it cannot be used."""

    @abstractmethod
    async def _send(self, request: Request) -> str | bytes:
        """The reply as JSON text: its parts go back as they came, and no time goes on models."""

    @abstractmethod
    def _read(self, response: dict[str, Any]) -> Reply: ...

    async def _post(self, path: str, body: dict[str, Any]) -> bytes:
        """Anthropic's and OpenAI's clients both have this method."""
        response: httpx2.Response = await self._client.post(
            path, body=body, cast_to=httpx2.Response
        )
        return response.content

    def _sampling(self, request: Request) -> dict[str, Any]:
        """Every vendor that takes these has the same names for them."""
        settings = {"temperature": self.spec.temperature, "seed": request.seed}
        return {name: value for name, value in settings.items() if value is not None}

    def _retry_hint(self, error: dict[str, Any], headers: Mapping[str, str]) -> float | None:
        return retry_hint(headers)

    @asynccontextmanager
    async def _attempt(self, timeout_s: float | None = None) -> AsyncIterator[None]:
        # An SDK's timeout restarts with every byte, so it does not bound the call.
        timeout_s = timeout_s or self.spec.timeout_s
        try:
            async with asyncio.timeout(timeout_s):
                yield
        except (InputError, VendorError):
            raise
        except Exception as error:
            # Unchained, because the SDK's own message may quote the key.
            raise self._classify(error, timeout_s) from None

    def _classify(self, error: Exception, timeout_s: float) -> VendorError:
        response = getattr(error, "response", None)
        if isinstance(response, httpx2.Response) and not response.is_success:
            body = lenient_json(response.content)
            return self._status_fault(response.status_code, body, response.headers)
        # Two of the SDKs wrap the transport's exception.
        cause = error.__cause__ if isinstance(error.__cause__, httpx2.HTTPError) else error
        kind: FaultKind = "connection"
        if isinstance(cause, _NEVER_CONNECTED):
            message = f"Could not connect to {self.address}: {cause}"
        elif isinstance(cause, TimeoutError | httpx2.TimeoutException):
            message = f"No reply from {self.address} within {timeout_s:g} s."
        elif isinstance(cause, httpx2.HTTPError):
            message = f"The connection to {self.address} was lost: {type(cause).__name__} {cause}"
        elif isinstance(cause, UnicodeEncodeError):
            kind, message = "rejected", f"The request holds text that cannot be sent: {cause}"
        else:
            return self._not_a_reply(error)
        fault = VendorError(kind, self._safe(message))
        fault.nothing_sent = isinstance(cause, _NEVER_CONNECTED)
        return fault

    def _status_fault(
        self, status: int, body: Any, headers: Mapping[str, str] | None = None
    ) -> StatusFault:
        error = error_fields(body)
        who = self.spec.host or self.spec.vendor
        message = f"{who} answered {status}: {error.get('message') or error}"
        causes = (*self._vendor.causes, *COMMON_CAUSES)
        cause = next(cause for cause in causes if cause.fits(status, error, message))
        hint = self._retry_hint(error, headers or {})
        return StatusFault(status, cause, self._safe(message, cause.words), hint)

    def _coded_fault(self, code: object, error: dict[str, Any]) -> StatusFault:
        status = self._vendor.status_of_code.get(str(code), self._vendor.status_of_other_codes)
        return self._status_fault(status, error)

    def _not_a_reply(self, error: Exception) -> VendorError:
        """As with a lost connection, the vendor may have done the work."""
        # A validation error quotes a cut piece of the body, where a key could not be matched.
        detail = f"{type(error).__name__}: {str(error).partition('[type=')[0]}"
        return VendorError(
            "connection",
            self._safe(f"{self.address} sent something that is not a reply ({detail})"),
        )

    def _safe(self, message: str, keep: str = "") -> str:
        """One short line, without the key or the starred form of it that OpenAI echoes."""
        message = redact(message, self._secrets)
        line = " ".join("[key]" if "****" in word else word for word in message.split())
        words = re.search(keep, line.lower())
        if words and words.end() > MAX_MESSAGE_CHARACTERS:
            kept = f" ... {line[words.start() - _AROUND : words.end() + _AROUND]}"
            line = line[: MAX_MESSAGE_CHARACTERS - len(kept)] + kept
        return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", line[:MAX_MESSAGE_CHARACTERS])

    def _key_advice(self) -> str:
        if self._variable is None:
            return (
                f"{self.address} wants a key. Put it in .env, and name its variable with "
                "`api_key_env` in the study file."
            )
        return (
            f"The key in {self._variable} was refused for {self.spec.model}. "
            "Put a working key in .env or the environment."
        )

    def _refuse_model(self, why: str) -> NoReturn:
        raise InputError(
            f"The {self.spec.vendor} model '{self.spec.model}' {why}. "
            "Set `model` in the study file to a current id."
        ) from None

    def _require_room(self, output_limit: int | None) -> None:
        if output_limit and self.spec.max_tokens > output_limit:
            raise InputError(
                f"{self.spec.model} writes at most {output_limit} tokens, but `max_tokens` is "
                f"{self.spec.max_tokens}. Lower it in the study file."
            )


def require_field(value: str | None, name: str) -> str:
    """The SDKs build their objects from any JSON, so a reply is known by a field it must have."""
    if not value:
        raise ValueError(f"it has no `{name}`")
    return value
