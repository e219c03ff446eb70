"""Greedy generation by `transformers`, which can be cancelled and reads a known beginning once."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import ExitStack
from typing import Any, NamedTuple

import torch
from transformers.modeling_layers import GradientCheckpointingLayer

from cqs.providers.local.prefixes import Prefixes


class Completion(NamedTuple):
    tokens: list[int]
    ended: bool  # and not cut off
    reused: int  # tokens of the prompt that were in the cache


class Generator:
    def __init__(self, network: Any, ends: list[int]) -> None:
        self.ends = ends
        self._network = network
        self._prefixes = Prefixes()

    def write(
        self,
        prompt: list[int],
        limit: int,
        banned: list[int],
        is_whole: Callable[[list[int]], bool],
        cancelled: threading.Event,
    ) -> Completion:
        def stops(tokens: torch.Tensor, *_: object, **__: object) -> torch.Tensor:
            return torch.tensor([is_whole(tokens[0, len(prompt) :].tolist())])

        made = self._generate(
            prompt, limit, cancelled, suppress_tokens=banned or None, stopping_criteria=[stops]
        )
        return made._replace(ended=made.ended or is_whole(made.tokens))

    def choose(
        self, prompt: list[int], options: list[list[int]], cancelled: threading.Event
    ) -> Completion:
        """Each token is the likeliest that some option allows. An option has its end token."""

        def allowed(_: int, tokens: torch.Tensor) -> list[int]:
            made = tokens[len(prompt) :].tolist()
            return [option[len(made)] for option in options if option[: len(made)] == made]

        limit = max(map(len, options))
        return self._generate(prompt, limit, cancelled, prefix_allowed_tokens_fn=allowed)

    def _generate(
        self, prompt: list[int], limit: int, cancelled: threading.Event, **settings: Any
    ) -> Completion:
        def stop_if_cancelled(*_: object) -> None:
            if cancelled.is_set():
                raise CancelledError

        cache = self._prefixes.longest(prompt)
        reused, inputs = cache.get_seq_length(), torch.tensor([prompt])
        with ExitStack() as hooks:
            # A stopping criterion would be asked only once the whole prompt is read.
            for layer in self._network.modules():
                if isinstance(layer, GradientCheckpointingLayer):
                    hooks.enter_context(layer.register_forward_pre_hook(stop_if_cancelled))
            tokens = self._network.generate(
                inputs,
                attention_mask=torch.ones_like(inputs),
                cache=cache,
                max_new_tokens=limit,
                do_sample=False,
                eos_token_id=self.ends,
                **settings,
            )[0].tolist()
        self._prefixes.add(tokens[: cache.get_seq_length()], cache)
        return Completion(tokens[len(prompt) :], tokens[-1] in self.ends, reused)
