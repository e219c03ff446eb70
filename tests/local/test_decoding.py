"""The short cuts of decoding change no token: a tiny random network against the library's loop."""

import threading
from concurrent.futures import CancelledError

import pytest

NEVER = threading.Event()
PROMPT = [(7 * place * place + place) % 11 + 1 for place in range(300)]


@pytest.fixture(scope="module")
def network():
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(1)
    sizes = {"vocab_size": 12, "hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2}
    config = LlamaConfig(
        **sizes,
        num_attention_heads=4,
        num_key_value_heads=2,
        initializer_range=0.3,
        eos_token_id=None,
    )
    return LlamaForCausalLM(config).eval()


@pytest.fixture
def decoder(network):
    from cqs.providers.local.decoding import Decoder

    return Decoder(network, ends=set())


@pytest.fixture
def steps(network):
    """The number of tokens in each pass through the network."""
    sizes = []
    hook = network.register_forward_pre_hook(lambda _, inputs: sizes.append(inputs[0].shape[1]))
    yield sizes
    hook.remove()


def write(decoder, prompt, limit, banned=(), cancelled=NEVER):
    return decoder.write(prompt, limit, list(banned), lambda made: False, cancelled)


def greedy(network, prompt, limit):
    import torch

    output = network.generate(torch.tensor([prompt]), max_new_tokens=limit, do_sample=False)
    return output[0, len(prompt) :].tolist()


def test_replies_are_plain_greedy_whatever_came_before(decoder, network):
    prompts = [PROMPT, [*PROMPT[:200], 3, 3, 3], PROMPT[:129], [5], PROMPT, [*PROMPT, 1, 2]]
    completions = [write(decoder, prompt, 40) for prompt in prompts]
    assert [c.tokens for c in completions] == [greedy(network, prompt, 40) for prompt in prompts]
    assert [c.reused for c in completions[:4]] == [0, 200, 128, 0]
    assert not any(c.ended for c in completions)


def test_a_second_try_with_more_room_reads_nothing_again(decoder, network, steps):
    first = write(decoder, PROMPT, 20)
    steps.clear()
    second = write(decoder, PROMPT, 21)
    assert steps == [1]
    assert second.tokens[:20] == first.tokens
    assert second.reused == len(PROMPT)
    assert write(decoder, PROMPT, 5).tokens == first.tokens[:5]


def test_a_reply_ends_at_the_end_token(decoder, network):
    expected = greedy(network, PROMPT, 40)
    decoder.ends = {expected[6]}
    completion = write(decoder, PROMPT, 40)
    assert completion.tokens == expected[: expected.index(expected[6]) + 1]
    assert completion.ended


def test_a_banned_token_is_never_written(decoder):
    first = write(decoder, PROMPT, 40).tokens[0]
    assert first not in write(decoder, PROMPT, 40, banned=[first]).tokens


def test_a_choice_is_the_likeliest_option_even_past_a_shared_token(decoder, network):
    first, second = greedy(network, PROMPT, 2)
    options = [[(first + 1) % 12, 0, 0], [first, (second + 1) % 12, 0], [first, second, 0]]
    assert decoder.choose(PROMPT, options, NEVER).tokens == [first, second, 0]


def test_cancelling_stops_after_one_step_and_spoils_nothing(decoder, network, steps):
    cancelled = threading.Event()
    hook = network.register_forward_hook(lambda *_: cancelled.set())
    with pytest.raises(CancelledError):
        write(decoder, PROMPT, 40, cancelled=cancelled)
    hook.remove()
    assert len(steps) == 1
    assert steps[0] <= 64
    assert (
        write(decoder, PROMPT, 9).tokens == write(type(decoder)(network, set()), PROMPT, 9).tokens
    )


def test_the_oldest_prompts_are_forgotten(decoder, monkeypatch):
    monkeypatch.setattr("cqs.providers.local.prefixes.MAX_TOKENS", 700)
    for first in (1, 2, 3):
        write(decoder, [first, *PROMPT], 1)
    assert [write(decoder, [first, *PROMPT, 0], 1).reused for first in (3, 2, 1)] == [301, 301, 0]
