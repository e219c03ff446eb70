"""OpenAI's models on Azure."""

from typing import Any

import openai

from cqs.providers.hosts.hosted import OnAzure
from cqs.providers.openai_responses import OpenAIProvider


class AzureGpt(OnAzure, OpenAIProvider):
    def _open_client(self) -> openai.AsyncAzureOpenAI:
        # Whatever is left unset here, the SDK fills in from the user's OpenAI account.
        headers: dict[str, Any] = {
            "OpenAI-Organization": openai.omit,
            "OpenAI-Project": openai.omit,
        }
        return openai.AsyncAzureOpenAI(
            api_version="preview",
            admin_api_key="",
            default_headers=headers,
            **self._access("openai/v1"),
        )
