import asyncio
import socket
import time
from collections import Counter
from itertools import pairwise

import pytest

from cqs.providers.calls.caller import ATTEMPTS
from cqs.providers.calls.pacing import Pace
from cqs.runs.ledger import Ledger
from tests.support.hardship import (
    VENDORS,
    behave,
    judgments,
    script,
    seat,
    subject,
    toolless,
)
from tests.support.lab import only
from tests.support.vendors import Fault

PASSING = ["rate_limit", "slow_down", "overload", "server_error", "bad_gateway", "drop", "torn"]


@pytest.fixture(params=["generate", "judge"])
def stage(request, lab):
    """Sets up 4 calls to one vendor, in either paid stage, and returns its command."""

    def prepare(vendor, **settings):
        if request.param == "judge":
            seat(lab, vendor, **settings)
        else:
            toolless(lab)
            subject(lab, vendor, **settings)
        return request.param

    return prepare


@pytest.mark.parametrize("vendor", VENDORS)
def test_passing_faults_are_retried_by_us_and_never_by_the_sdk(lab, stage, vendor):
    command = stage(vendor, timeout_s=60)
    script(lab, *map(Fault, PASSING), None, Fault("not_json"), Fault("not_a_reply"))
    lab.cqs(command)
    counted = lab.status()[vendor if command == "judge" else "subject"]
    assert counted["calls_today"] == len(lab.vendors.calls) == 4 + len(PASSING) + 2
    assert (counted["done"], counted["failed"]) == (4, 0)


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_hint_holds_back_every_call(lab, vendor):
    seat(lab, vendor)
    script(lab, *[Fault("overload")] * (ATTEMPTS - 1), Fault("rate_limit", retry_after_s=0.3))
    lab.cqs("judge", status=75)
    refused, following = lab.vendors.calls[ATTEMPTS - 1 : ATTEMPTS + 1]
    assert following.user != refused.user
    assert following.arrived - refused.arrived >= 0.3


def test_waits_double_even_when_the_hint_is_zero(lab, monkeypatch):
    monkeypatch.setattr("cqs.providers.calls.caller.FIRST_BACKOFF_S", 0.03)
    seat(lab, "openai")
    script(lab, *[Fault("rate_limit", retry_after_s=0)] * 4)
    lab.cqs("judge")
    gaps = [b.arrived - a.arrived for a, b in pairwise(lab.vendors.calls[:5])]
    assert all(gap >= 0.03 * 2**n for n, gap in enumerate(gaps))


def test_a_very_long_hint_stops_the_command_unless_it_may_wait(lab, monkeypatch):
    seat(lab, "anthropic")
    for_hours = Fault("rate_limit", retry_after_s=7200)
    lab.vendors.fail_next("look_up", for_hours)
    script(lab, *[Fault("overload")] * (ATTEMPTS - 1), for_hours)
    assert "a pause of 7200 s" in lab.cqs("judge", status=75)
    assert len(lab.vendors.calls) == ATTEMPTS

    monkeypatch.setattr("cqs.providers.calls.caller.LONGEST_HINT_S", 0.05)
    script(lab, Fault("rate_limit", retry_after_s=0.1))
    assert "Waiting" in lab.cqs("judge", "--wait")


def test_pushback_lowers_concurrency(lab):
    seat(lab, "openai", {"passes": 12}, concurrency=8)
    lab.vendors.latency_s = 0.2
    script(lab, *[Fault("rate_limit", retry_after_s=0.5)] * 8)
    lab.cqs("judge")
    assert len(judgments(lab)) == 24
    second_wave = [call.arrived for call in lab.vendors.calls[8:13]]
    assert second_wave[4] - second_wave[0] >= 0.2  # the fifth had to wait for a reply
    assert lab.vendors.peak["openai"] <= 8


def test_concurrency_halves_once_for_each_wave_and_grows_back():
    pace = Pace(8, None, asyncio.sleep)
    wave = time.monotonic()
    for _ in range(8):
        pace.pushed_back(wave, None)
    assert pace.limit == 4
    for _ in range(100):
        pace.succeeded()
    assert pace.limit == 8


def test_requests_per_minute_spaces_calls_and_retries(lab, stage, monkeypatch):
    command = stage("openai", requests_per_minute=600, concurrency=4)
    script(lab, Fault("overload"))
    starts, hold = [], Ledger.hold
    # Taken as each call leaves, since a busy machine can bunch their arrivals.
    monkeypatch.setattr(Ledger, "hold", lambda *a: starts.append(time.monotonic()) or hold(*a))
    lab.cqs(command)
    assert len(starts) == len(lab.vendors.calls) == 5
    assert all(later - earlier >= 0.1 for earlier, later in pairwise(starts))


def test_a_hung_call_is_given_up_and_tried_again(lab):
    seat(lab, "google", timeout_s=1)
    script(lab, Fault("hang"))
    lab.cqs("judge")
    assert len(judgments(lab)) == 4


def test_an_outage_ends_with_75_after_bounded_attempts(lab, stage):
    command = stage("openai", concurrency=4)
    lab.vendors.respond = lambda call: Fault("overload")
    assert "4 left undone" in lab.cqs(command, status=75)
    assert len(lab.vendors.calls) == 4 * ATTEMPTS
    lab.vendors.respond = behave
    lab.cqs(command)


def test_calls_that_never_left_cost_neither_quota_nor_budget(lab, monkeypatch):
    async def passed(provider):
        pass

    monkeypatch.setattr("cqs.providers.remote.RemoteProvider.check", passed)
    seat(lab, "google", concurrency=4)
    with socket.socket() as deaf:  # bound, so that it is ours, but not listening
        deaf.bind(("127.0.0.1", 0))
        lab.env["GOOGLE_GEMINI_BASE_URL"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert "Could not connect" in lab.cqs("judge", status=75)
    google = lab.status()["google"]
    assert (google["calls_today"], google["unconfirmed_usd"]) == (0, 0)


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_bad_key_or_an_empty_account_is_not_retried(lab, stage, vendor):
    command = stage(vendor)
    for fault, cause in (("auth", "the key was refused"), ("no_credit", "has no credit")):
        lab.vendors.calls.clear()
        lab.vendors.respond = lambda call, fault=fault: Fault(fault)
        assert cause in lab.cqs(command, status=1)
        assert len(lab.vendors.calls) == 1


def test_each_vendor_stops_alone_and_a_failure_outranks_work_left(lab):
    toolless(lab, judges={name: {"concurrency": 1} for name in VENDORS})
    lab.ready_to_judge()
    faults = {"anthropic": Fault("spend_limit"), "openai": Fault("low_balance")}
    lab.vendors.respond = lambda call: faults.get(call.vendor) or behave(call)
    output = lab.cqs("judge", status=1)
    assert "anthropic: the account's spend limit" in output
    assert "openai: the account has no credit" in output
    assert Counter(c.vendor for c in lab.vendors.calls) == {
        "anthropic": 1,
        "openai": 1,
        "google": 4,
    }
    del faults["openai"]
    lab.cqs("judge", status=75)


def test_a_key_that_is_bad_from_the_start_is_found_before_any_paid_call(lab):
    toolless(lab, judges=only("openai"))
    lab.ready_to_judge()
    lab.env["OPENAI_API_KEY"] = "sk-revoked"
    assert "OPENAI_API_KEY was refused" in lab.cqs("judge", status=2)
    assert lab.vendors.calls == []


@pytest.mark.parametrize(
    ("fault", "status", "words"),
    [("no_billing", 1, "billing"), ("spend_limit", 75, "spending cap"), ("bad_setting", 1, "400")],
)
def test_what_only_the_accounts_owner_can_mend_stops_google_at_once(lab, fault, status, words):
    seat(lab, "google")
    lab.vendors.respond = lambda call: Fault(fault)
    output = lab.cqs("judge", "--wait", status=status)
    assert words in output and "google answered" in output and "Come back" not in output
    assert len(lab.vendors.calls) == 1
