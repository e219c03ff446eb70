"""The cache of prompts changes no token: a tiny random network, with it and without."""

import threading
from concurrent.futures import CancelledError

import pytest

NEVER = threading.Event()
END = 12  # past the vocabulary, so never written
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
def generator(network):
    from cqs.providers.local.generation import Generator

    return Generator(network, ends=[END])


@pytest.fixture
def steps(network):
    """The number of tokens in each pass through the network."""
    sizes = []
    embedding = network.get_input_embeddings()
    with embedding.register_forward_pre_hook(lambda _, inputs: sizes.append(inputs[0].shape[1])):
        yield sizes


def write(generator, prompt, limit, banned=(), cancelled=NEVER):
    return generator.write(prompt, limit, list(banned), lambda made: False, cancelled)


def greedy(network, prompt, limit):
    import torch

    output = network.generate(torch.tensor([prompt]), max_new_tokens=limit, do_sample=False)
    return output[0, len(prompt) :].tolist()


def test_replies_are_plain_greedy_whatever_came_before(generator, network):
    prompts = [PROMPT, [*PROMPT[:200], 3, 3, 3], PROMPT[:129], [5], PROMPT, [*PROMPT, 1, 2]]
    completions = [write(generator, prompt, 40) for prompt in prompts]
    assert [c.tokens for c in completions] == [greedy(network, prompt, 40) for prompt in prompts]
    assert [c.reused for c in completions[:4]] == [0, 200, 128, 0]
    assert not any(c.ended for c in completions)


def test_a_known_beginning_is_not_read_again(generator, steps):
    write(generator, PROMPT, 1)
    write(generator, [*PROMPT[:290], 0, 0, 0], 2)
    assert steps == [300, 3, 1]


def test_a_reply_ends_as_soon_as_it_is_whole(generator, network):
    completion = generator.write(PROMPT, 40, [], lambda made: len(made) == 3, NEVER)
    assert completion == (greedy(network, PROMPT, 3), True, 0)


def test_a_reply_ends_at_the_end_token(generator, network):
    expected = greedy(network, PROMPT, 40)
    generator.ends = [expected[6]]
    completion = write(generator, PROMPT, 40)
    assert completion.tokens == expected[: expected.index(expected[6]) + 1]
    assert completion.ended


def test_a_banned_token_is_never_written(generator):
    first = write(generator, PROMPT, 40).tokens[0]
    assert first not in write(generator, PROMPT, 40, banned=[first]).tokens


def test_a_choice_is_the_likeliest_option_even_past_a_shared_token(generator, network):
    first, second = greedy(network, PROMPT, 2)
    options = [[(first + 1) % 12, 0], [first, (second + 1) % 12, 0], [first, second, 0]]
    generator.ends = [0]
    assert generator.choose(PROMPT, options, NEVER).tokens == [first, second, 0]


def test_cancelling_stops_within_one_layer_and_spoils_nothing(generator, network):
    cancelled, reached = threading.Event(), []
    first, second = network.model.layers
    write(generator, PROMPT[:100], 1)
    with (
        first.register_forward_hook(lambda *_: cancelled.set()),
        second.register_forward_hook(lambda *_: reached.append(1)),
        pytest.raises(CancelledError),
    ):
        write(generator, PROMPT, 40, cancelled=cancelled)
    assert reached == []
    assert write(generator, PROMPT, 9) == (greedy(network, PROMPT, 9), False, 100)


def test_the_oldest_prompts_are_forgotten(generator, monkeypatch):
    monkeypatch.setattr("cqs.providers.local.prefixes.MAX_TOKENS", 700)
    for first in (1, 2, 3):
        write(generator, [first, *PROMPT], 1)
    assert [write(generator, [first, *PROMPT, 0], 1).reused for first in (3, 2, 1)] == [301, 301, 0]
