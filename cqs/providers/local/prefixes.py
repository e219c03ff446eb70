"""Attention caches of recent prompts, so that a shared beginning is read only once."""

from dataclasses import dataclass, field

from transformers import DynamicCache

MAX_TOKENS = 12_000  # about 1 GB for SmolLM2-360M


@dataclass(eq=False)
class Context:
    """Tokens that the model has read, and its keys and values for them."""

    tokens: list[int] = field(default_factory=list)
    cache: DynamicCache = field(default_factory=DynamicCache)

    def keep(self, length: int) -> None:
        self.cache.crop(length - len(self.tokens))
        self.tokens = self.tokens[:length]


class Prefixes:
    def __init__(self) -> None:
        self._contexts: list[Context] = []  # the oldest first

    def longest(self, tokens: list[int]) -> Context:
        """A copy of the longest known beginning, which leaves at least one token to read."""
        wanted = tokens[:-1]
        best = max(self._contexts, key=lambda c: shared_length(c.tokens, wanted), default=None)
        if best is None or not (length := shared_length(best.tokens, wanted)):
            return Context()
        layers = [(keys[:, :, :length], values[:, :, :length]) for keys, values, _ in best.cache]
        return Context(tokens[:length], DynamicCache(layers))

    def add(self, context: Context) -> None:
        """It takes the place of those that it mostly repeats, and then of the oldest."""
        kept = [
            old
            for old in self._contexts
            if shared_length(old.tokens, context.tokens) < 0.75 * len(old.tokens)
        ]
        while kept and sum(len(c.tokens) for c in (*kept, context)) > MAX_TOKENS:
            del kept[0]
        self._contexts = [*kept, context]


def shared_length(first: list[int], second: list[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(first), len(second)))
