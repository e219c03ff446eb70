"""An open-weights model from the Hugging Face hub, or a folder, run on the CPU."""

from cqs.providers.local.provider import LocalProvider

__all__ = ["LocalProvider"]
