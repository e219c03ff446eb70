"""Anthropic's models on Bedrock, Vertex AI and Azure."""

from typing import Any

import anthropic

from cqs.providers.anthropic_messages import AnthropicProvider
from cqs.providers.hosts.hosted import Hosted, OnAzure
from cqs.runs.turns import Request, ToolTurn


class _HostedClaude(Hosted, AnthropicProvider):
    _client: Any

    def _body(self, request: Request) -> dict[str, Any]:
        body = super()._body(request)
        # Not every host takes the mark on the request as a whole, but all take it on a block.
        if (mark := body.pop("cache_control", None)) and isinstance(request.turns[-1], ToolTurn):
            body["messages"][-1]["content"][-1]["cache_control"] = mark
        return body


class BedrockClaude(_HostedClaude):
    def _open_client(self) -> anthropic.AsyncAnthropicBedrock:
        client = anthropic.AsyncAnthropicBedrock(
            aws_region=self.spec.region,
            base_url=self._url,
            timeout=self.spec.timeout_s,
            max_retries=0,
        )
        client.api_key = self._secret or None  # the SDK would take an empty variable for a key
        return client

    def _use(self, *secrets: str) -> None:
        self._client.aws_access_key, self._client.aws_secret_key, token = secrets
        self._client.aws_session_token = token or None


class VertexClaude(_HostedClaude):
    def _open_client(self) -> anthropic.AsyncAnthropicVertex:
        return anthropic.AsyncAnthropicVertex(
            region=str(self.spec.region),
            project_id=str(self.spec.project),
            base_url=f"{self._url.rstrip('/')}/v1",
            timeout=self.spec.timeout_s,
            max_retries=0,
        )

    def _use(self, *secrets: str) -> None:
        (self._client.access_token,) = secrets


class AzureClaude(OnAzure, _HostedClaude):
    def _open_client(self) -> anthropic.AsyncAnthropicFoundry:
        return anthropic.AsyncAnthropicFoundry(**self._access("anthropic"))
