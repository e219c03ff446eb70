import asyncio
import os
import socket
from contextlib import aclosing

import pytest
from pydantic import ValidationError

from cqs.errors import InputError
from cqs.providers import open_provider
from cqs.providers.base import VendorError
from cqs.providers.pricing import Prices
from cqs.providers.vendors import find_address
from cqs.runs.turns import Usage
from cqs.study.models import Judge
from tests.providers.calling import MODELS, SCHEMA, TOOL, answer_tools, ask, call
from tests.support.hardship import judgments, seat
from tests.support.vendors import KEYS, Answer, Vendors
from tests.support.vendors.clouds import AWS_KEY, TOKEN, Clouds
from tests.support.vendors.http import HttpReply

NEEDS = {
    "bedrock": {"region": "us-east-1"},
    "vertex": {"region": "global", "project": "my-project"},
    "azure": {"base_url": "https://mine.services.ai.azure.com"},
}
PAIRS = [
    ("bedrock", "anthropic"),
    ("vertex", "anthropic"),
    ("vertex", "google"),
    ("azure", "anthropic"),
    ("azure", "openai"),
]


def hosted(host, vendor="anthropic", **settings):
    return Judge(
        **{"host": host, "vendor": vendor, "model": MODELS[vendor]} | NEEDS[host] | settings
    )


@pytest.fixture
def clouds(tmp_path, monkeypatch):
    resolve = socket.getaddrinfo

    def only_loopback(host, *others, **options):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"a test asked for {host}"
        return resolve(host, *others, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with Clouds(tmp_path) as server:
        own_keys = {f"{vendor.upper()}_API_KEY": key for vendor, key in KEYS.items()}
        unused = {"OPENAI_ORG_ID": "org-mine", "AWS_BEARER_TOKEN_BEDROCK": ""}
        for name, value in (server.credentials() | own_keys | unused).items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.mark.parametrize(("host", "vendor"), PAIRS)
def test_a_tool_loop_and_a_schema_go_through_with_the_clouds_credentials(clouds, host, vendor):
    spec = hosted(host, vendor, base_url=clouds.url)
    call(spec, "check")
    assert all(request.path.endswith("/token") for request in clouds.seen)

    clouds.respond = lambda call: Answer(tool_calls=[(TOOL.name, {"state": "24"})])
    turns = []
    for _ in range(3):
        reply = call(spec, "generate", ask(then=turns, tools=[TOOL]))
        turns += [reply, answer_tools(reply)]
    assert clouds.calls[-1].tool_results == ["42", "42"]
    assert "cache_control" not in clouds.calls[-1].body
    clouds.respond = lambda call: "{}"
    reply = call(spec, "generate", ask(json_schema=SCHEMA))
    assert (reply.stop, reply.text, clouds.calls[-1].schema) == ("end", "{}", SCHEMA)
    assert reply.usage.input_tokens

    headers = clouds.calls[-1].headers
    if host == "bedrock":
        assert f"Credential={AWS_KEY['AWS_ACCESS_KEY_ID']}/" in headers["authorization"]
        assert "/us-east-1/bedrock/" in headers["authorization"]
        assert headers["x-amz-security-token"] == TOKEN
    else:
        assert headers["authorization"] == f"Bearer {TOKEN}"
    assert not any(own in str(clouds.seen) for own in (*KEYS.values(), "org-mine"))


@pytest.mark.parametrize(
    ("host", "vendor", "variable", "path"),
    [
        ("bedrock", "anthropic", "AWS_BEARER_TOKEN_BEDROCK", ""),
        ("azure", "anthropic", "ANTHROPIC_FOUNDRY_API_KEY", "/anthropic/v1/messages"),
        ("azure", "openai", "AZURE_OPENAI_API_KEY", "/openai/v1/"),
    ],
)
def test_a_hosts_key_needs_no_sign_in(clouds, monkeypatch, host, vendor, variable, path):
    monkeypatch.setenv(variable, "hosts-key-55e1")
    call(hosted(host, vendor, base_url=clouds.url + path), "generate", ask())
    (request,) = clouds.seen
    assert "hosts-key-55e1" in str(request.headers) and TOKEN not in str(request.headers)


@pytest.mark.parametrize("vendor", ["anthropic", "openai"])
def test_azure_is_asked_for_the_deployment_and_priced_by_the_model(clouds, vendor):
    clouds.models[vendor] = {"ours"}
    spec = hosted("azure", vendor, base_url=clouds.url, deployment="ours")
    assert call(spec, "generate", ask()).stop == "end"
    assert Prices(spec).known


@pytest.mark.parametrize(
    ("host", "fix"), [("bedrock", "aws sso"), ("vertex", "gcloud"), ("azure", "az login")]
)
def test_missing_credentials_stop_the_check(clouds, monkeypatch, host, fix):
    for name in (*AWS_KEY, "GOOGLE_APPLICATION_CREDENTIALS"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("AZURE_TOKEN_CREDENTIALS", "EnvironmentCredential")
    with pytest.raises(InputError, match=fix):
        call(hosted(host, base_url=clouds.url), "check")
    assert not clouds.seen


@pytest.mark.parametrize("host", ["vertex", "azure"])
def test_an_old_token_is_renewed_and_a_failure_to_costs_nothing(clouds, host):
    clouds.token_life_s = 0

    async def twice():
        async with aclosing(open_provider(hosted(host, base_url=clouds.url))) as provider:
            await provider.generate(ask())
            refusal = {"error": "invalid_grant", "error_description": f"{TOKEN} is revoked"}
            clouds.token_reply = HttpReply(refusal, 400)
            await provider.generate(ask())

    with pytest.raises(VendorError, match="no working credentials") as raised:
        asyncio.run(twice())
    assert (raised.value.kind, raised.value.nothing_sent, len(clouds.calls)) == ("auth", True, 1)
    assert TOKEN not in str(raised.value)


@pytest.mark.parametrize(
    ("pair", "status", "said", "kind", "fix"),
    [
        (PAIRS[0], 403, "The signature does not match", "auth", "InvokeModel"),
        (PAIRS[0], 400, "The provided model identifier is invalid.", "settings", "`model`"),
        (PAIRS[0], 429, "Too many tokens per day", "daily_quota", ""),
        (PAIRS[1], 404, "Publisher Model was not found", "settings", "`region`"),
        (PAIRS[2], 429, "Resource exhausted", "rate_limit", ""),
        (PAIRS[3], 503, "Busy", "overload", ""),
        (PAIRS[4], 404, "The deployment does not exist", "settings", "`deployment`"),
    ],
)
def test_a_failure_is_one_request_and_shows_no_token(clouds, pair, status, said, kind, fix):
    error = {"message": f"{said} {TOKEN}"}
    clouds.reply = HttpReply(error if pair[0] == "bedrock" else {"error": error}, status)
    with pytest.raises(VendorError) as raised:
        call(hosted(*pair, base_url=clouds.url), "generate", ask())
    assert raised.value.kind == kind
    assert fix in str(raised.value) and TOKEN not in str(raised.value)
    assert sum(not request.path.endswith("/token") for request in clouds.seen) == 1


def test_a_judge_on_a_host_keeps_its_costs_and_no_token(lab, clouds):
    clouds.respond = lambda call: lab.vendors.respond(call)
    seat(lab, "google", host="vertex", base_url=clouds.url, batch=False, **NEEDS["vertex"])
    lab.cqs("judge")
    assert len(clouds.calls) == len(judgments(lab)) == 4
    assert all(judgment.cost_usd for judgment in judgments(lab))
    files = [path for path in lab.run.path.rglob("*") if path.is_file()]
    assert not any(TOKEN.encode() in path.read_bytes() for path in files)


@pytest.mark.parametrize(
    ("host", "settings", "fix"),
    [
        ("bedrock", {"batch": True}, "batch: false"),
        ("bedrock", {"vendor": "google"}, "must be anthropic"),
        ("bedrock", {"region": None}, "needs `region`"),
        ("bedrock", {"region": "example.org/"}, "should be an id"),
        ("bedrock", {"deployment": "ours"}, "host: azure"),
        ("vertex", {"project": None}, "needs `project`"),
        ("vertex", {"api_key_env": "MY_KEY"}, "Remove `api_key_env`"),
        ("azure", {"base_url": None}, "needs `base_url`"),
    ],
)
def test_what_a_host_cannot_do_is_refused(host, settings, fix):
    with pytest.raises(ValidationError, match=fix):
        hosted(host, **settings)


def test_only_what_can_change_the_model_shapes_records():
    assert hosted("vertex").shaping() == hosted("vertex", region="eu", project="other").shaping()
    assert hosted("azure").shaping() != hosted("azure", deployment="ours").shaping()
    assert Judge(vendor="openai", model="m").shaping().keys() == {"vendor", "model", "max_tokens"}


@pytest.mark.parametrize(
    ("host", "settings", "usd"),
    [
        ("bedrock", {"model": "global.anthropic.claude-sonnet-5-5"}, 10),
        ("bedrock", {"model": "us.anthropic.claude-sonnet-5-5"}, 11),
        ("bedrock", {"region": "us-gov-west-1"}, None),
        ("vertex", {}, 10),
        ("vertex", {"region": "us-east5"}, 11),
        ("vertex", {"region": "us-east5", "price": {"input": 1, "output": 7}}, 7),
        ("azure", {}, 10),
        ("azure", {"base_url": "https://mine.openai.azure.us"}, None),
    ],
)
def test_prices_are_the_hosts(host, settings, usd):
    spec = hosted(host, **{"model": "claude-sonnet-5-5"} | settings)
    assert Prices(spec).cost(Usage(output_tokens=1_000_000)) == pytest.approx(usd)


def test_the_address_follows_from_the_region(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", "https://gateway.invalid")
    specs = [hosted("bedrock"), *(hosted("vertex", region=r) for r in ("global", "eu", "us-east5"))]
    assert [find_address(spec) for spec in specs] == [
        "https://bedrock-runtime.us-east-1.amazonaws.com",
        "https://aiplatform.googleapis.com",
        "https://aiplatform.eu.rep.googleapis.com",
        "https://us-east5-aiplatform.googleapis.com",
    ]


@pytest.mark.parametrize(("host", "vendor"), PAIRS)
def test_calls_and_sign_ins_go_through_a_proxy(clouds, monkeypatch, host, vendor):
    monkeypatch.setattr("time.sleep", lambda seconds: None)  # between Azure's tries to sign in
    tunnels = []

    async def refuse(request):
        tunnels.append(request.method)
        return HttpReply({}, 403)

    async def through_proxy(signed_in):
        async with aclosing(open_provider(hosted(host, vendor, base_url=clouds.url))) as provider:
            if signed_in:  # the model's client has read the variable, and a sign-in has yet to
                monkeypatch.delenv("HTTPS_PROXY")
            await provider.generate(ask())

    proxy = Vendors()
    proxy._handle = refuse
    with proxy:
        for signed_in in (True, False):
            monkeypatch.setenv("HTTPS_PROXY", proxy.url)
            with pytest.raises(VendorError):
                asyncio.run(through_proxy(signed_in))
            assert set(tunnels) == {"CONNECT"}
            assert all(signed_in and each.path.endswith("/token") for each in clouds.seen)
            tunnels.clear()
            clouds.seen.clear()
