"""What changes in an adapter when a cloud serves the model: signing in, and no look-up."""

import asyncio
import re
from abc import abstractmethod
from typing import Any

from cqs.errors import InputError
from cqs.providers.base import VendorError
from cqs.providers.hosts.credentials import Renew, find_credentials
from cqs.providers.remote import RemoteProvider
from cqs.providers.vendors import HOSTS
from cqs.runs.turns import Reply, Request
from cqs.study.keys import secret_values
from cqs.study.models import ModelSpec

SIGN_IN_TIMEOUT_S = 120


class Hosted(RemoteProvider):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._secrets += secret_values()  # a token service might echo what it was sent
        self._renew: Renew | None = None
        self._one_at_a_time = asyncio.Lock()

    async def check(self) -> None:
        await super().check()
        try:
            await self._sign_in()
        except VendorError as error:
            raise InputError(str(error)) from None

    async def generate(self, request: Request) -> Reply:
        await self._sign_in()
        return await super().generate(request)

    async def _look_up(self) -> None:
        """A host has none, or lists what it sells and not what this account may call."""

    @abstractmethod
    def _use(self, *secrets: str) -> None:
        """Give the client what `Renew` returned."""

    async def _sign_in(self) -> None:
        """Not left to the SDKs, whose failure here would look like a call that may be billed."""
        if self._secret:
            return
        try:
            async with asyncio.timeout(SIGN_IN_TIMEOUT_S), self._one_at_a_time:
                self._renew = self._renew or await asyncio.to_thread(find_credentials, self.spec)
                secrets = await asyncio.to_thread(self._renew)
        except Exception as error:
            message = (
                f"There are no working credentials for {self.spec.host}. "
                f"{HOSTS[str(self.spec.host)].sign_in} ({type(error).__name__}: {error})"
            )
            fault = VendorError("auth", self._safe(message))
            fault.nothing_sent = True
            raise fault from None
        self._secrets += set(secrets) - set(self._secrets)
        self._use(*secrets)


class OnAzure(Hosted):
    _token = ""

    def _use(self, *secrets: str) -> None:
        (self._token,) = secrets

    def _access(self, path: str) -> dict[str, Any]:
        """The arguments that Anthropic's and OpenAI's Azure clients share."""
        # The portal shows an endpoint with or without such a path.
        resource = re.sub(r"(/(openai|anthropic)(/v1(/\w+)?)?)?/?(\?.*)?$", "", self._url)
        return {
            "base_url": f"{resource}/{path}",
            "api_key": self._secret or None,
            "azure_ad_token_provider": None if self._secret else lambda: self._token,
            "timeout": self.spec.timeout_s,
            "max_retries": 0,
        }
