"""Greedy decoding in short steps, so that it can stop at once and repeats no work."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, NamedTuple

import torch

from cqs.providers.local.prefixes import Context, Prefixes, shared_length

READING_STEP = 64  # tokens read between two looks at the cancel flag
GUESS_LENGTH = 7


class Completion(NamedTuple):
    tokens: list[int]
    ended: bool  # and not cut off
    reused: int  # tokens of the prompt that were in the cache


class Decoder:
    def __init__(self, network: Any, ends: set[int]) -> None:
        self.ends = ends
        self._network = network
        self._prefixes = Prefixes()
        self._last_request: tuple[list[int], list[int]] = ([], [])
        self._last_made: list[int] = []

    def write(
        self,
        prompt: list[int],
        limit: int,
        banned: list[int],
        is_whole: Callable[[list[int]], bool],
        cancelled: threading.Event,
    ) -> Completion:
        def ended() -> bool:
            return bool(made) and (made[-1] in self.ends or is_whole(made))

        # A cut-off answer is asked for again with more room: go on from where it stopped.
        made = self._last_made[:limit] if self._last_request == (prompt, banned) else []
        context = self._prefixes.longest(prompt + made)
        reused = min(len(context.tokens), len(prompt))
        while len(made) < limit and not ended():
            # Checking a guess costs little more than one token, and cannot change the reply.
            guess = guess_next(prompt + made)[: limit - len(made) - 1]
            logits = self._read(context, prompt + made + guess, len(guess) + 1, cancelled)
            logits[:, banned] = -torch.inf
            best = logits.argmax(dim=-1).tolist()
            for token in best[: shared_length(guess, best) + 1]:
                made.append(token)
                if ended():
                    break
            context.keep(len(prompt) + len(made) - 1)
        self._prefixes.add(context)
        self._last_request, self._last_made = (prompt, banned), made
        return Completion(made, ended(), reused)

    def choose(
        self, prompt: list[int], options: list[list[int]], cancelled: threading.Event
    ) -> Completion:
        """Take the likeliest token that some option allows, until one option is left."""
        context = self._prefixes.longest(prompt)
        reused = len(context.tokens)
        for place in range(max(map(len, options))):
            if len(allowed := sorted({option[place] for option in options})) > 1:
                logits = self._read(context, prompt + options[0][:place], 1, cancelled)
                best = allowed[int(logits[0, allowed].argmax())]
                options = [option for option in options if option[place] == best]
            if options[0][place] in self.ends:
                break
        self._prefixes.add(context)
        return Completion(options[0], True, reused)

    def _read(
        self, context: Context, tokens: list[int], last: int, cancelled: threading.Event
    ) -> torch.Tensor:
        """Extend the context to `tokens`, and give the logits after each of the `last` ones."""
        # Counted from the end, so that the final step holds all the positions asked for.
        for end in reversed(range(len(tokens), len(context.tokens), -READING_STEP)):
            if cancelled.is_set():
                raise CancelledError
            step = torch.tensor([tokens[len(context.tokens) : end]])
            with torch.no_grad():
                output = self._network(step, cache=context.cache, logits_to_keep=last)
            context.tokens = tokens[:end]
        logits: torch.Tensor = output.logits[0, -last:]
        return logits


def guess_next(tokens: list[int]) -> list[int]:
    """What followed the latest tokens when they last appeared: calls and figures are copied."""
    for size in (3, 2):
        tail = tokens[-size:]
        for start in range(len(tokens) - size - 1, -1, -1):
            if tokens[start : start + size] == tail:
                return tokens[start + size : start + size + GUESS_LENGTH]
    return []
