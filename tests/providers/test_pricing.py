import genai_prices
import pytest
from genai_prices.data import providers

from cqs.providers.pricing import Prices
from cqs.runs.turns import Usage
from cqs.study.loader import load_study
from cqs.study.models import ModelSpec

CACHED = Usage(
    input_tokens=10_000, cache_read_tokens=6000, cache_write_tokens=1000, output_tokens=500
)
LONG = Usage(input_tokens=300_000, cache_read_tokens=100_000, output_tokens=2000)
AT_A_TIER = Usage(input_tokens=200_000, output_tokens=2000)


def prices(vendor, model, **settings):
    return Prices(ModelSpec(vendor=vendor, model=model, **settings))


@pytest.mark.parametrize("vendor", ["anthropic", "openai", "google"])
def test_every_priced_model_costs_what_the_library_says(vendor):
    [models] = (provider.models for provider in providers if provider.id == vendor)
    known = [(model.id, t) for model in models if (t := prices(vendor, model.id)).known]
    assert len(known) > 10
    for model, ours in known:
        for usage in (CACHED, LONG, AT_A_TIER):
            for context in (None, {"processing": "batch"}):
                expected = genai_prices.calc_price(
                    genai_prices.Usage(**usage.model_dump()),
                    model,
                    provider_id=vendor,
                    price_context=context,
                ).total_price
                assert ours.cost(usage, bool(context)) == pytest.approx(float(expected)), model


def test_the_models_of_the_full_study_are_priced_and_halved_in_a_batch():
    study = load_study("full")
    usage = Usage(input_tokens=3000, output_tokens=800)
    for spec in (study.subject, *study.judges.values()):
        assert 0 < Prices(spec).cost(usage, batch=True) == Prices(spec).cost(usage) / 2


@pytest.mark.parametrize(
    ("vendor", "price", "millionths"),
    [
        ("openai", {"cached_input": 1}, 3000 * 4 + 6000 * 1 + 1000 * 4 + 500 * 20),
        ("anthropic", {"cached_input": 0}, 3000 * 4 + 1000 * 5 + 500 * 20),
        ("google", {}, 10_000 * 4 + 500 * 20),
    ],
)
def test_a_price_in_the_study_is_used(vendor, price, millionths):
    own = prices(vendor, "gpt-5.2", price={"input": 4, "output": 20, **price})
    assert own.known
    assert own.cost(CACHED) == pytest.approx(millionths / 1e6)
    assert own.cost(CACHED, batch=True) == pytest.approx(millionths / 2e6)


def test_a_local_model_is_free():
    free = prices("local", "HuggingFaceTB/SmolLM2-360M-Instruct")
    assert (free.known, free.cost(LONG)) == (True, 0)


def test_an_unknown_model_or_server_is_unpriced_and_not_free():
    for unpriced in (
        prices("anthropic", "claude-unheard-of"),
        prices("openai-compatible", "gpt-5.2", base_url="http://localhost:11434/v1"),
    ):
        assert (unpriced.known, unpriced.cost(LONG)) == (False, None)
