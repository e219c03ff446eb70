"""Language models behind one interface. A vendor's SDK is imported only when it is opened."""

from cqs.providers.access import require_key
from cqs.providers.base import Provider
from cqs.study.models import ModelSpec

__all__ = ["open_provider", "require_key"]


def open_provider(spec: ModelSpec) -> Provider:
    require_key(spec)
    match spec.vendor:
        case "anthropic":
            from cqs.providers.anthropic_messages import AnthropicProvider

            return AnthropicProvider(spec)
        case "openai":
            from cqs.providers.openai_responses import OpenAIProvider

            return OpenAIProvider(spec)
        case "google":
            from cqs.providers.gemini import GeminiProvider

            return GeminiProvider(spec)
        case "openai-compatible":
            from cqs.providers.openai_chat import CompatibleProvider

            return CompatibleProvider(spec)
        case "local":
            from cqs.providers.local import LocalProvider

            return LocalProvider(spec)
