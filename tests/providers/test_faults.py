import socket
import time
import traceback
from email.utils import formatdate

import pytest

from cqs.providers.base import VendorError
from cqs.providers.faults import retry_hint
from tests.providers.calling import ALL, HOSTED, ask, call, spec_of
from tests.support.vendors import KEYS, Answer, Fault

EVERYWHERE = {
    "rate_limit": "rate_limit",
    "slow_down": "rate_limit",
    "no_credit": "no_credit",
    "overload": "overload",
    "server_error": "overload",
    "bad_gateway": "overload",
    "auth": "auth",
    "forbidden": "auth",
    "rejected": "rejected",
    "not_found": "settings",
    "bad_setting": "settings",
    "account_blocked": "auth",
    "not_json": "connection",
    "not_a_reply": "connection",
    "drop": "connection",
    "torn": "connection",
}
CASES = [
    *((vendor, fault, kind) for vendor in HOSTED for fault, kind in EVERYWHERE.items()),
    # It shares OpenAI's client and table of causes.
    *(("openai-compatible", fault, EVERYWHERE[fault]) for fault in ("bad_setting", "not_a_reply")),
    ("anthropic", "spend_limit", "spend_limit"),
    ("anthropic", "contract_spend_limit", "spend_limit"),
    ("anthropic", "own_spend_limit", "spend_limit"),
    ("anthropic", "low_balance", "no_credit"),
    ("openai", "spend_limit", "spend_limit"),
    ("openai", "own_spend_limit", "spend_limit"),
    ("openai", "low_balance", "no_credit"),
    ("openai", "billing_not_active", "no_credit"),
    ("anthropic", "no_workspace", "auth"),
    ("google", "daily_quota", "daily_quota"),
    ("google", "no_billing", "no_credit"),
    ("google", "spend_limit", "spend_limit"),
]


def failure(vendors, vendor, outcome, **settings):
    vendors.respond = lambda call: outcome
    with pytest.raises(VendorError) as caught:
        call(spec_of(vendors, vendor, **settings), "generate", ask())
    return caught.value


@pytest.mark.parametrize(("vendor", "fault", "kind"), CASES)
def test_each_fault_has_its_kind_after_exactly_one_attempt(vendors, vendor, fault, kind):
    error = failure(vendors, vendor, Fault(fault))
    assert (error.kind, error.nothing_sent, len(vendors.requests)) == (kind, False, 1)


@pytest.mark.parametrize("vendor", ALL)
@pytest.mark.parametrize("hint", [None, 0, 7.5])
def test_the_retry_hint_is_passed_on(vendors, vendor, hint):
    assert failure(vendors, vendor, Fault("rate_limit", hint)).retry_after_s == hint


def test_retry_hints_in_other_forms():
    assert retry_hint({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert 3000 < retry_hint({"retry-after": formatdate(time.time() + 3600, usegmt=True)}) <= 3600
    assert retry_hint({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}) == 0
    for nonsense in ("soon", "-1", "nan", "inf", ""):
        assert retry_hint({"retry-after": nonsense}) is None


@pytest.mark.parametrize("vendor", ALL)
def test_a_hang_ends_at_the_timeout(vendors, vendor):
    error = failure(vendors, vendor, Fault("hang"), timeout_s=0.1)
    assert (error.kind, error.nothing_sent) == ("connection", False)
    assert "within 0.1 s" in str(error)


@pytest.mark.parametrize("vendor", ALL)
def test_a_refused_connection_names_the_address_and_sent_nothing(vendors, vendor):
    with socket.socket() as bound_but_deaf:
        bound_but_deaf.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{bound_but_deaf.getsockname()[1]}"
        error = failure(vendors, vendor, None, base_url=address)
    assert (error.kind, error.nothing_sent, vendors.calls) == ("connection", True, [])
    assert address in str(error)


def test_a_failed_openai_response_is_a_fault_although_its_status_is_200(vendors):
    error = failure(vendors, "openai", Answer("Partial", raw_stop="failed"))
    assert (error.kind, "It broke." in str(error)) == ("overload", True)


@pytest.mark.parametrize("vendor", ALL)
def test_half_a_character_in_a_reply_is_never_handed_on(vendors, vendor):
    assert failure(vendors, vendor, Answer("Half \ud83d")).kind == "connection"


@pytest.mark.parametrize("vendor", KEYS)
@pytest.mark.parametrize("padding", [0, 565])
def test_an_echoed_key_is_in_no_message_or_traceback(vendors, vendor, padding):
    key = KEYS[vendor]
    echo = f"{'x' * padding} {key}, or {key[:6]}********{key[-4:]}\n\x1b[2J{'y' * 5000}"
    error = failure(vendors, vendor, Fault("auth", message=echo))
    shown = "".join(traceback.format_exception(error))
    assert key[:6] not in shown and key[-4:] not in shown
    assert str(error).isprintable() and len(str(error)) <= 600


@pytest.mark.parametrize("vendor", ["anthropic", "openai"])
def test_half_a_character_in_a_request_is_not_worth_retrying(vendors, vendor):
    with pytest.raises(VendorError, match="cannot be sent") as caught:
        call(spec_of(vendors, vendor), "generate", ask("Half \ud83d"))
    assert (caught.value.kind, vendors.requests) == ("rejected", [])
