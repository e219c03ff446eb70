"""The language models that a study calls."""

import re
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from cqs.files.hashing import hash_json
from cqs.files.validation import AnyCase, Settings, Text

Vendor = Literal["anthropic", "openai", "google", "openai-compatible", "local"]
Host = Literal["bedrock", "vertex", "azure"]

# Settings that change how calls are made, but not what a model replies. Any other setting
# shapes the records, so a new one is guarded by default.
OPERATIONAL = frozenset(
    {
        "api_key_env",
        "base_url",
        "batch",
        "concurrency",
        "price",
        "project",
        "region",
        "requests_per_day",
        "requests_per_minute",
        "timeout_s",
    }
)

_TAKEN_BY = {
    "temperature": ("openai", "google", "openai-compatible"),
    "seed": ("google", "openai-compatible"),
}
_VENDORS_AT = {
    "bedrock": ("anthropic",),
    "vertex": ("anthropic", "google"),
    "azure": ("anthropic", "openai"),
}
# What each host needs, with an example.
_NEEDED_AT = {
    "bedrock": {"region": "us-east-1"},
    "vertex": {"region": "global", "project": "my-project"},
    "azure": {"base_url": "https://my-resource.services.ai.azure.com"},
}
_ONLY_AT = {"region": ("bedrock", "vertex"), "project": ("vertex",), "deployment": ("azure",)}
_SEEDS = 2**31  # Gemini's is a signed 32-bit number


def _plain_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("should be an address that begins with http:// or https://.")
    if parts.username or parts.password:
        raise ValueError("holds a password, and the study is stored in the run. Remove it.")
    return url


def _plain_id(text: str) -> str:
    """It becomes part of the address that credentials are sent to."""
    if not re.fullmatch(r"[a-z0-9-]+", text):
        raise ValueError("should be an id, of small letters, digits and hyphens.")
    return text


Url = Annotated[Text, AfterValidator(_plain_url)]
CloudId = Annotated[Text, AfterValidator(_plain_id)]


class Price(Settings):
    """US dollars per million tokens."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cached_input: NonNegativeFloat | None = None


class ModelSpec(Settings):
    vendor: Annotated[Vendor, AnyCase]
    model: Text
    # A host has its own ids and filters, and a deployment may run any model: both shape records.
    host: Annotated[Host | None, AnyCase] = None
    deployment: Text | None = None  # Azure's name for the model, if that is not `model`
    region: CloudId | None = None
    project: CloudId | None = None
    revision: Text | None = None  # of a local model, on its hub
    effort: Annotated[Text | None, AnyCase] = None  # of reasoning, in the vendor's own words
    temperature: float | None = Field(None, ge=0, le=2)
    seed: int | None = Field(None, ge=0, lt=_SEEDS)
    max_tokens: PositiveInt = 8192
    concurrency: int = Field(4, ge=1, le=1024)
    requests_per_minute: PositiveFloat | None = None
    requests_per_day: PositiveInt | None = None
    timeout_s: PositiveFloat = 600
    base_url: Url | None = None
    api_key_env: Text | None = None
    price: Price | None = None

    @property
    def in_government_cloud(self) -> bool:
        if self.host == "azure":
            return str(urlsplit(self.base_url or "").hostname).endswith(".us")
        return (self.region or "").startswith("us-gov-")

    def shaping(self) -> dict[str, Any]:
        """The settings that can change a reply."""
        return self.model_dump(exclude=set(OPERATIONAL), exclude_none=True)

    def seed_for(self, attempt: int, repeat: int = 1, pass_number: int = 1) -> int | None:
        """One seed for all would make repeats and passes copies, and bring a bad reply back."""
        if self.seed is None or (attempt, repeat, pass_number) == (0, 1, 1):
            return self.seed
        return int(hash_json([self.seed, attempt, repeat, pass_number])[:8], 16) % _SEEDS

    @model_validator(mode="after")
    def _vendor_takes_sampling(self) -> Self:
        for name, vendors in _TAKEN_BY.items():
            if getattr(self, name) is not None and self.vendor not in vendors:
                raise ValueError(f"{self.vendor} takes no `{name}`. Remove it.")
        return self

    @model_validator(mode="after")
    def _host_fits(self) -> Self:
        for name, hosts in _ONLY_AT.items():
            if getattr(self, name) and self.host not in hosts:
                raise ValueError(
                    f"`{name}` needs `host: {' or '.join(hosts)}`. Add that, or remove it."
                )
        if self.host is None:
            return self
        if self.vendor not in (vendors := _VENDORS_AT[self.host]):
            raise ValueError(
                f"on {self.host}, `vendor` must be {' or '.join(vendors)}. "
                "Change it, or remove `host`."
            )
        for name, example in _NEEDED_AT[self.host].items():
            if not getattr(self, name):
                raise ValueError(f"{self.host} needs `{name}`, such as {example}")
        if self.host == "vertex" and self.api_key_env:
            raise ValueError("vertex takes Google Cloud's credentials. Remove `api_key_env`.")
        return self

    @model_validator(mode="after")
    def _compatible_server_has_address(self) -> Self:
        if self.vendor == "openai-compatible" and not self.base_url:
            raise ValueError("openai-compatible needs base_url, such as http://localhost:11434/v1")
        return self


class Subject(ModelSpec):
    max_tool_rounds: PositiveInt = 20


class Judge(ModelSpec):
    batch: bool = False

    @property
    def scores_singly(self) -> bool:
        """A small local model cannot weigh two answers at once, so it scores each alone."""
        return self.vendor == "local"

    @model_validator(mode="after")
    def _vendor_has_batches(self) -> Self:
        if self.batch and self.vendor in ("local", "openai-compatible"):
            raise ValueError(f"{self.vendor} has no batch API. Remove `batch`.")
        if self.batch and self.host:
            raise ValueError(f"cqs sends no batches through {self.host}. Set `batch: false`.")
        return self
