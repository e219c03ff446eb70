import os
import subprocess
import sys

import pytest

from cqs.errors import InputError
from cqs.providers import open_provider, require_key
from cqs.providers.base import VendorError
from cqs.study.models import ModelSpec
from tests.providers.calling import ALL, HOSTED, ask, call, spec_of
from tests.support.vendors import KEYS, Fault

VARIABLES = {vendor: f"{vendor.upper()}_API_KEY" for vendor in HOSTED}


@pytest.mark.parametrize("vendor", ALL)
def test_a_check_is_one_look_up_and_no_generation(vendors, vendor):
    call(spec_of(vendors, vendor), "check")
    assert vendors.requests == [(vendor, "look_up")]


@pytest.mark.parametrize("vendor", HOSTED)
@pytest.mark.parametrize("value", ["", "  "])
def test_a_missing_key_names_its_variable(vendors, monkeypatch, vendor, value):
    monkeypatch.setenv(VARIABLES[vendor], value)
    for attempt in (require_key, open_provider):
        with pytest.raises(InputError, match=rf"{VARIABLES[vendor]}=<your key> to \.env"):
            attempt(spec_of(vendors, vendor))


@pytest.mark.parametrize("vendor", HOSTED)
def test_a_bad_key_names_its_variable_and_is_not_shown(vendors, monkeypatch, vendor):
    monkeypatch.setenv(VARIABLES[vendor], "sk-revoked-123")
    with pytest.raises(InputError, match=rf"{VARIABLES[vendor]} was refused.*\.env") as caught:
        call(spec_of(vendors, vendor), "check")
    assert "sk-revoked" not in str(caught.value)


@pytest.mark.parametrize("key", ["sk-one two", "sk-one\ntwo", "sk-one\u200b", "“sk-one”"])
def test_a_mangled_key_is_refused_unseen(vendors, monkeypatch, key):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    with pytest.raises(InputError, match="OPENAI_API_KEY holds a space") as caught:
        require_key(spec_of(vendors, "openai"))
    assert "sk-one" not in str(caught.value)


@pytest.mark.parametrize("key", KEYS.values())
def test_a_key_pasted_as_a_variable_name_is_not_shown(vendors, key):
    with pytest.raises(InputError, match="should name a variable") as caught:
        require_key(spec_of(vendors, "openai", api_key_env=key))
    assert key not in str(caught.value)


@pytest.mark.parametrize("vendor", HOSTED)
def test_the_study_can_name_its_own_variable_and_address(vendors, monkeypatch, vendor):
    [address] = (name for name, value in vendors.env.items() if f"/{vendor}" in value)
    spec = spec_of(vendors, vendor, api_key_env="team_key", base_url=vendors.env[address])
    with pytest.raises(InputError, match="team_key is not set"):
        require_key(spec)
    monkeypatch.setenv("TEAM_KEY", f" {KEYS[vendor]}\n")
    monkeypatch.setenv(VARIABLES[vendor], "another-key")
    monkeypatch.setenv(address, f"{vendors.url}/elsewhere")
    assert call(spec, "generate", ask()).stop == "end"


def test_an_address_in_the_environment_is_checked(vendors, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", vendors.url.removeprefix("http://"))
    with pytest.raises(InputError, match="OPENAI_BASE_URL should be an address"):
        open_provider(spec_of(vendors, "openai"))


def test_google_takes_either_variable_and_ignores_cloud_settings(vendors, monkeypatch):
    monkeypatch.delenv("GOOGLE_API_KEY")
    monkeypatch.setenv("GEMINI_API_KEY", KEYS["google"])
    for name in ("GOOGLE_GENAI_USE_VERTEXAI", "GOOGLE_GENAI_USE_ENTERPRISE"):
        monkeypatch.setenv(name, "true")
    monkeypatch.setattr("google.auth.default", lambda *_, **__: pytest.fail("sought credentials"))
    call(spec_of(vendors, "google"), "generate", ask())
    assert vendors.requests == [("google", "generate")]


def test_a_gemini_alias_is_asked_for_in_the_version_that_has_it(vendors):
    call(spec_of(vendors, "google", model="gemini-pro-latest"), "check")
    assert vendors.requests == [("google", "look_up")]


def test_a_compatible_server_gets_nothing_of_the_openai_account(vendors, monkeypatch):
    for name in ("OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEYS["openai"])
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"authorization: Bearer {KEYS['openai']}")
    call(spec_of(vendors, "openai-compatible"), "generate", ask())
    call(spec_of(vendors, "openai-compatible", api_key_env="OPENAI_API_KEY"), "generate", ask())
    unasked, asked = vendors.calls
    assert KEYS["openai"] not in str(unasked.headers)
    assert asked.headers["authorization"] == f"Bearer {KEYS['openai']}"


def test_a_compatible_server_that_wants_a_key_says_how_to_give_one(vendors):
    vendors.keys["openai-compatible"] = "secret"
    with pytest.raises(InputError, match="api_key_env"):
        call(spec_of(vendors, "openai-compatible"), "check")


def test_a_compatible_server_suggests_a_model_and_an_address(vendors):
    vendors.models["openai-compatible"] = {"llama3.2:latest", "qwen3:8b"}
    call(spec_of(vendors, "openai-compatible", model="llama3.2"), "check")
    with pytest.raises(InputError, match="Did you mean 'qwen3:8b'"):
        call(spec_of(vendors, "openai-compatible", model="qwen3"), "check")
    short = vendors.compatible_url.removesuffix("/v1")
    with pytest.raises(InputError, match="ends in /v1"):
        call(spec_of(vendors, "openai-compatible", base_url=short), "check")


@pytest.mark.parametrize("vendor", ALL)
@pytest.mark.parametrize("model", ["no-such-model", "Model 5?", ".."])
def test_an_unknown_model_names_the_fix(vendors, vendor, model):
    with pytest.raises(InputError, match="`model` in the study file") as caught:
        call(spec_of(vendors, vendor, model=model), "check")
    assert f"'{model}'" in str(caught.value)


@pytest.mark.parametrize(
    ("vendor", "model"), [("anthropic", "claude-sonnet-4-5-20250929"), ("openai", "gpt-4-0314")]
)
def test_a_retired_model_that_is_still_listed_is_refused(vendors, vendor, model):
    with pytest.raises(InputError, match=r"retired.*`model` in the study file"):
        call(spec_of(vendors, vendor, model=model), "check")


@pytest.mark.parametrize("vendor", ["anthropic", "google"])
def test_more_tokens_than_the_model_can_write_are_refused(vendors, vendor):
    with pytest.raises(InputError, match="`max_tokens` is 500000"):
        call(spec_of(vendors, vendor, max_tokens=500_000), "check")


@pytest.mark.parametrize("vendor", ALL)
@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ("overload", "overload"),
        ("drop", "connection"),
        ("not_json", "connection"),
        ("not_a_reply", "connection"),
    ],
)
def test_a_passing_failure_is_not_blamed_on_the_user(vendors, vendor, fault, kind):
    vendors.fail_next("look_up", Fault(fault))
    with pytest.raises(VendorError) as caught:
        call(spec_of(vendors, vendor), "check")
    assert (caught.value.kind, len(vendors.requests)) == (kind, 1)


def test_a_rejected_look_up_gives_the_vendors_reason(vendors):
    vendors.fail_next("look_up", Fault("rejected", message="User location is not supported."))
    with pytest.raises(InputError, match=r"cannot be looked up.*location is not supported"):
        call(spec_of(vendors, "google"), "check")


def test_a_local_model_needs_no_key():
    assert require_key(ModelSpec(vendor="local", model="any", api_key_env="UNSET")) is None


def test_only_the_opened_vendors_sdk_is_imported(vendors):
    script = """
import sys
from cqs.providers import open_provider, require_key
from cqs.providers.pricing import Prices
from cqs.study.models import ModelSpec
heavy = {"anthropic", "openai", "google.genai", "genai_prices", "httpx2", "torch"}
spec = ModelSpec(vendor="openai", model="gpt-5.2")
require_key(spec), Prices(spec)
print(sorted(heavy & set(sys.modules)))
open_provider(spec)
print(sorted(heavy & set(sys.modules)))
"""
    shown = subprocess.check_output([sys.executable, "-c", script], env=os.environ, text=True)
    assert shown.splitlines() == ["[]", "['httpx2', 'openai']"]
