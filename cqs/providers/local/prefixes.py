"""Attention caches of recent prompts, so that a shared beginning is read only once."""

from typing import NamedTuple

from transformers import DynamicCache

MAX_TOKENS = 12_000  # about 1 GB for SmolLM2-360M


class _Context(NamedTuple):
    """Tokens that the model has read, and its keys and values for them."""

    tokens: list[int]
    cache: DynamicCache


class Prefixes:
    def __init__(self) -> None:
        self._contexts: list[_Context] = []  # the oldest first

    def longest(self, tokens: list[int]) -> DynamicCache:
        """A copy of the longest known beginning, which leaves at least one token to read."""
        wanted = tokens[:-1]
        best = max(self._contexts, key=lambda c: _shared_length(c.tokens, wanted), default=None)
        if best is None or not (length := _shared_length(best.tokens, wanted)):
            return DynamicCache()
        layers = [(keys[:, :, :length], values[:, :, :length]) for keys, values, _ in best.cache]
        return DynamicCache(layers)

    def add(self, tokens: list[int], cache: DynamicCache) -> None:
        """It takes the place of those that it mostly repeats, and then of the oldest."""
        kept = [
            c for c in self._contexts if _shared_length(c.tokens, tokens) < 0.75 * len(c.tokens)
        ]
        while kept and len(tokens) + sum(len(c.tokens) for c in kept) > MAX_TOKENS:
            del kept[0]
        self._contexts = [*kept, _Context(tokens, cache)]


def _shared_length(first: list[int], second: list[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))
