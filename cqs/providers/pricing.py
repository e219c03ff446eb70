"""What a model's tokens cost, in US dollars. Nothing here uses the network."""

from functools import cached_property
from typing import Any, NamedTuple

from cqs.runs.turns import Usage
from cqs.study.models import ModelSpec, Price

_BATCH_SHARE = 0.5
_ANTHROPIC_CACHE_WRITE_SHARE = 1.25
_SELLERS = {"bedrock": "aws", "vertex": "google", "azure": "azure"}
_VERTEX_REGIONAL_CLAUDE_SHARE = 1.1  # the library lists the global endpoint's prices


class _Rates(NamedTuple):
    """Dollars per million tokens: each is a number, or the library's tiers."""

    input: Any
    cache_read: Any
    cache_write: Any
    output: Any


class Prices:
    """Prices are looked up on first use and then kept, because each look-up is slow."""

    def __init__(self, spec: ModelSpec) -> None:
        self._spec = spec

    @property
    def known(self) -> bool:
        return self._live_rates is not None

    def cost(self, usage: Usage, batch: bool = False) -> float | None:
        """The price of one request; tiers make a sum of several requests come out too high."""
        rates = self._batch_rates if batch else self._live_rates
        if rates is None:
            return None
        size, read, written = usage.input_tokens, usage.cache_read_tokens, usage.cache_write_tokens
        tokens = (max(0, size - read - written), read, written, usage.output_tokens)
        usd = sum(n * _at(rate, size) for n, rate in zip(tokens, rates, strict=True)) / 1_000_000
        return usd * _regional_share(self._spec)

    @cached_property
    def _live_rates(self) -> _Rates | None:
        return _find_rates(self._spec, batch=False)

    @cached_property
    def _batch_rates(self) -> _Rates | None:
        return _find_rates(self._spec, batch=True)


def _find_rates(spec: ModelSpec, batch: bool) -> _Rates | None:
    price = spec.price or (Price(input=0, output=0) if spec.vendor == "local" else None)
    if price is None:
        return _listed_rates(spec, batch)
    read = price.input if price.cached_input is None else price.cached_input
    written = price.input * (_ANTHROPIC_CACHE_WRITE_SHARE if spec.vendor == "anthropic" else 1)
    share = _BATCH_SHARE if batch else 1
    return _Rates(*(share * each for each in (price.input, read, written, price.output)))


def _listed_rates(spec: ModelSpec, batch: bool) -> _Rates | None:
    import genai_prices

    if spec.in_government_cloud:
        return None  # it costs more than the library says
    # A compatible server is priced only if its address is that of a known host.
    seller: dict[str, Any] = (
        {"provider_api_url": spec.base_url}
        if spec.vendor == "openai-compatible"
        else {"provider_id": _SELLERS[spec.host] if spec.host else spec.vendor}
    )
    try:
        prices = genai_prices.calc_price(
            genai_prices.Usage(input_tokens=0, output_tokens=0),
            spec.model.removeprefix("models/"),
            price_context={"processing": "batch"} if batch else None,
            **seller,
        ).model_price
    except LookupError:
        return None
    if prices.input_mtok is None or prices.output_mtok is None:
        return None
    cached = (prices.cache_read_mtok, prices.cache_write_mtok)
    read, written = (prices.input_mtok if rate is None else rate for rate in cached)
    return _Rates(prices.input_mtok, read, written, prices.output_mtok)


def _regional_share(spec: ModelSpec) -> float:
    is_listed_claude = (spec.host, spec.vendor, spec.price) == ("vertex", "anthropic", None)
    return _VERTEX_REGIONAL_CLAUDE_SHARE if is_listed_claude and spec.region != "global" else 1


def _at(rate: Any, input_tokens: int) -> float:
    """A prompt past a tier's start pays that tier's price on every token."""
    if not hasattr(rate, "tiers"):
        return float(rate)
    passed = {tier.start: tier.price for tier in rate.tiers if input_tokens > tier.start}
    return float(passed[max(passed)] if passed else rate.base)
