"""What the live services are reported to do, beyond what their SDKs show."""

import json

import httpx2
import pytest

from cqs.errors import InputError
from cqs.providers.base import VendorError
from cqs.runs.turns import Usage
from tests.providers.calling import ALL, HOSTED, MODELS, SCHEMA, ask, call, spec_of
from tests.providers.test_batches import submit
from tests.providers.test_faults import failure
from tests.support.vendors import KEYS, Answer, Fault


def collected(spec, *names):
    return call(spec, "collect", submit(spec, *names), names)


def to_gemini(vendors, path, body=None):
    url, headers = f"{vendors.url}/google/{path}", {"x-goog-api-key": KEYS["google"]}
    return httpx2.request("POST" if body else "GET", url, json=body, headers=headers)


def test_a_preview_model_is_asked_for_in_the_only_version_that_serves_it(vendors, monkeypatch):
    model = f"v1/models/{MODELS['google']}"
    for path in (model, f"{model}:generateContent", f"{model}:batchGenerateContent"):
        response = to_gemini(vendors, path, {"contents": []} if ":" in path else None)
        assert (response.status_code, "API version v1" in response.text) == (404, True)
    monkeypatch.setenv("GOOGLE_GENAI_API_VERSION", "v1")
    spec = spec_of(vendors, "google")
    call(spec, "check")
    assert call(spec, "generate", ask()).stop == collected(spec, "a")["a"].stop == "end"


@pytest.mark.parametrize("preamble", ["", "See the manual. " * 100])
@pytest.mark.parametrize(
    ("fault", "kind", "advice", "words"),
    [
        ("no_billing", "no_credit", "turn on billing", "free_tier_requests, limit: 0, model"),
        ("spend_limit", "spend_limit", "Raise the spending cap", "its monthly spending cap."),
    ],
)
def test_gemini_without_money_names_the_fix_and_keeps_the_vendors_words(
    vendors, preamble, fault, kind, advice, words
):
    live = failure(vendors, "google", Fault(fault, message=preamble + words))
    for error in (live, collected(spec_of(vendors, "google"), "a")["a"]):
        assert (error.kind, advice in str(error), words in str(error)) == (kind, True, True)
        assert len(str(error)) < 700


@pytest.mark.parametrize("limit", ["250", "0.5"])
def test_a_free_quota_above_0_comes_back_tomorrow(vendors, limit):
    spent = Fault("no_billing", message=f"Quota exceeded, limit: {limit}, model: x")
    assert failure(vendors, "google", spent).kind == "daily_quota"


@pytest.mark.parametrize(("fault", "words"), [("no_billing", "billing"), ("spend_limit", "cap")])
def test_a_gemini_judge_without_money_stops_at_once(lab, fault, words):
    lab.study(judges={"anthropic": None, "openai": None, "google": {"concurrency": 1}})
    lab.ready_to_judge()
    lab.vendors.respond = lambda call: Fault(fault)
    said = lab.cqs("judge", status=1 if fault == "no_billing" else 75)
    assert (f"{words} " in said, "Come back" in said, len(lab.vendors.calls)) == (True, False, 1)


def test_a_gemini_batch_keeps_the_schemas_shape_order_and_range(vendors):
    reply = collected(spec_of(vendors, "google"), "a")["a"]
    assert list(json.loads(reply.text).items()) == [("reason", "Because."), ("D1", 2)]
    score = vendors.calls[0].schema["properties"]["D1"]
    assert score == {"type": "integer", "minimum": 0, "maximum": 2}


@pytest.mark.parametrize(
    ("config", "outcome"),
    [
        ({"responseJsonSchema": SCHEMA}, "evaluation"),
        ({"responseSchema": {"type": "INTEGER", "enum": [0, 1]}}, "only allowed for STRING"),
    ],
)
def test_the_servers_batches_ignore_one_schema_and_refuse_integer_enums(vendors, config, outcome):
    request = {"contents": [{"role": "user", "parts": [{"text": "?"}]}], "generationConfig": config}
    items = {"requests": [{"request": request, "metadata": {"key": "a"}}]}
    path = f"v1beta/models/{MODELS['google']}:batchGenerateContent"
    name = to_gemini(vendors, path, {"batch": {"inputConfig": {"requests": items}}}).json()["name"]
    assert outcome in to_gemini(vendors, f"v1beta/{name}").text


@pytest.mark.parametrize(("effort", "reasons"), [(None, False), ("medium", True)])
def test_gpt_5_2_reasons_only_when_asked(vendors, effort, reasons):
    spec = spec_of(vendors, "openai", effort=effort)
    for reply in (call(spec, "generate", ask()), collected(spec, "a")["a"]):
        assert (reply.native[0]["type"] == "reasoning") == reasons


@pytest.mark.parametrize("vendor", HOSTED)
def test_a_mistyped_effort_is_found_with_no_request(vendors, vendor):
    with pytest.raises(InputError, match=r"`effort`.*Did you mean 'medium'"):
        call(spec_of(vendors, vendor, effort="meduim"), "check")
    assert vendors.requests == []
    call(spec_of(vendors, vendor, effort="Medium"), "check")


@pytest.mark.parametrize("at_once", [False, True])
def test_openais_queue_counts_every_pending_batch_and_runs_nothing_past_it(vendors, at_once):
    spec = spec_of(vendors, "openai")
    vendors.hold_batches, vendors.queue_refuses_at_once = True, at_once
    submit(spec, "a", "b")
    vendors.queue_limit = vendors.batches[0].tokens * 3 // 2
    if at_once:
        with pytest.raises(VendorError) as caught:
            submit(spec, "c", "d")
        assert caught.value.kind == "queue_full"
    else:
        kinds = {name: error.kind for name, error in collected(spec, "c", "d").items()}
        assert kinds == {"c": "queue_full", "d": "queue_full"}
    assert len(vendors.calls) == 2
    vendors.batches[0].finish()
    assert collected(spec, "c", "d") is None


@pytest.mark.parametrize("vendor", ["openai", "google"])
def test_a_batch_that_is_refused_whole_blames_none_of_its_items(vendors, vendor):
    spec = spec_of(vendors, vendor)
    batch_id = submit(spec, "a")
    vendors.batches[0].fail("rejected")
    assert call(spec, "collect", batch_id, ["a"])["a"].kind == "settings"


@pytest.mark.parametrize("vendor", ["openai", "openai-compatible"])
def test_a_key_that_may_not_read_models_goes_on(vendors, vendor):
    vendors.restricted_key = True
    call(spec_of(vendors, vendor), "check")
    assert call(spec_of(vendors, vendor), "generate", ask()).stop == "end"


@pytest.mark.parametrize("vendor", HOSTED)
def test_an_account_that_can_make_no_call_stops_at_the_look_up(vendors, vendor):
    vendors.fail_next("look_up", Fault("account_blocked"))
    with pytest.raises(InputError, match=f"{vendor} answered 40"):
        call(spec_of(vendors, vendor), "check")


def test_the_workspace_is_named_on_every_request(vendors, monkeypatch):
    vendors.workspace = "wrkspc_01"
    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", " wrkspc_01\n")
    spec = spec_of(vendors, "anthropic")
    call(spec, "check")
    assert call(spec, "generate", ask()).stop == collected(spec, "a")["a"].stop == "end"


@pytest.mark.parametrize("workspace", ["", "wrkspc_other"])
def test_a_missing_or_wrong_workspace_names_its_variable(vendors, monkeypatch, workspace):
    vendors.workspace = "wrkspc_01"
    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", workspace)
    spec = spec_of(vendors, "anthropic")
    with pytest.raises(InputError, match=r"^Set ANTHROPIC_WORKSPACE_ID"):
        call(spec, "check")
    for method, argument in (("generate", ask()), ("submit", {"a": ask()}), ("collect", "b")):
        with pytest.raises(VendorError, match="ANTHROPIC_WORKSPACE_ID") as caught:
            call(spec, method, argument)
        assert caught.value.kind == "auth"


def test_a_workspace_that_no_header_can_hold_is_refused(vendors, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", "Café team")
    with pytest.raises(InputError, match="begins with wrkspc_"):
        call(spec_of(vendors, "anthropic"), "check")


@pytest.mark.parametrize(
    ("vendor", "message", "kind"),
    [
        ("anthropic", "`temperature` is deprecated for this model.", "settings"),
        ("anthropic", "tool_choice: type 'any' is not supported.", "settings"),
        ("anthropic", "messages.1: invalid `signature` in `thinking` block", "rejected"),
        ("anthropic", "You have reached your specified workspace API usage limits.", "spend_limit"),
        ("google", "Invalid value at 'generation_config.response_schema'", "settings"),
        ("openai-compatible", "Unsupported parameter: 'max_tokens'.", "settings"),
        ("openai-compatible", "'max_tokens' is too large for the context left.", "rejected"),
    ],
)
def test_only_a_400_about_one_request_is_a_rejection(vendors, vendor, message, kind):
    assert failure(vendors, vendor, Fault("rejected", message=message)).kind == kind


@pytest.mark.parametrize(
    ("vendor", "answer", "raw_stop"),
    [
        ("anthropic", Answer(refused=True), "refusal"),
        (
            "anthropic",
            Answer(refused=True, category="reasoning_extraction"),
            "refusal: reasoning_extraction",
        ),
        ("openai", Answer(refused=True), "refusal"),
        ("openai", Answer(blocked=True), "refusal: content_filter"),
        ("openai", Answer(blocked=True, category="bio_policy"), "refusal: bio_policy"),
        ("google", Answer(refused=True, category="RECITATION"), "refusal: RECITATION"),
        ("google", Answer(blocked=True, category="OTHER"), "refusal: PROMPT_BLOCKED_OTHER"),
    ],
)
def test_a_refusal_keeps_its_reason(vendors, vendor, answer, raw_stop):
    vendors.respond = lambda call: answer
    spec = spec_of(vendors, vendor)
    for reply in (call(spec, "generate", ask()), collected(spec, "a")["a"]):
        assert (reply.stop, reply.raw_stop) == ("refusal", raw_stop)


@pytest.mark.parametrize("vendor", ALL)
@pytest.mark.parametrize("unreported", [("input",), ("output",), ("input", "output")])
def test_a_reply_without_its_whole_usage_is_kept_and_reports_none(vendors, vendor, unreported):
    vendors.respond = lambda call: Answer("Yes.", unreported=unreported)
    reply = call(spec_of(vendors, vendor), "generate", ask())
    assert (reply.text, reply.usage) == ("Yes.", Usage())


@pytest.mark.parametrize("vendor", HOSTED)
def test_an_unreadable_item_may_have_been_billed_and_spoils_no_other(vendors, vendor):
    vendors.respond = lambda call: "Half \ud83d" if call.user == "half" else "Whole"
    spec, names = spec_of(vendors, vendor), ["half", "garbled", "whole"]
    batch_id = submit(spec, *names)
    vendors.batches[0].garbled = {"garbled"}
    outcomes = call(spec, "collect", batch_id, names)
    assert outcomes.pop("whole").text == "Whole"
    assert {name: e.kind for name, e in outcomes.items()} == dict.fromkeys(names[:2], "connection")
    assert "another" not in call(spec, "collect", batch_id, ["another"])
