import itertools
import json
import os
import signal
from dataclasses import replace

import pytest

from cqs.files.jsonl import Appender
from cqs.runs.turns import Usage
from tests.support.hardship import (
    DOLLAR_A_CALL,
    VENDORS,
    Forked,
    behave,
    for_a_dollar,
    judgments,
    script,
    seat,
    toolless,
    wait_until,
)
from tests.support.lab import only
from tests.support.vendors import Answer, Fault

each_vendor = pytest.mark.parametrize("vendor", VENDORS)


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr("cqs.judge.batches.POLL_S", 0.01)


def sizes(lab):
    return [len(batch.calls) for batch in lab.vendors.batches]


@each_vendor
def test_a_batch_is_submitted_once_and_collected_by_id_at_half_price(lab, vendor):
    seat(lab, vendor, batch=True, requests_per_day=1)
    lab.vendors.hold_batches = True
    for _ in range(2):
        assert "is pending" in lab.cqs("judge", status=75)
    standing = lab.status()[vendor]
    assert (standing["in_batches"], standing["done"], standing["calls_today"]) == (4, 0, 0)
    assert standing["unconfirmed_usd"] > 0
    assert json.loads(lab.cqs("plan", "--json"))["usd"] == 0

    (batch,) = lab.vendors.batches
    batch.finish()  # its results come last first
    lab.cqs("judge")
    answers = {response.key[:2]: response.response_text for response in lab.run.responses()}
    calls = {f"{vendor} {call.number}": call for call in batch.calls}
    for judgment in judgments(lab):
        shown_first = answers[judgment.query_id, judgment.order[0]]
        assert f"<answer_a>\n{shown_first}" in calls.pop(judgment.preference_reason).user
        assert judgment.batch
    assert not calls
    batched = lab.status()[vendor]
    assert batched["unconfirmed_usd"] == 0

    lab.study(passes=4, judges=only(vendor))
    lab.cqs("judge")
    direct_usd = lab.status()[vendor]["spent_usd"] - batched["spent_usd"]
    assert batched["spent_usd"] == pytest.approx(direct_usd / 2, rel=0.05)


@each_vendor
def test_only_what_failed_is_sent_again(lab, vendor):
    seat(lab, vendor, {"passes": 3}, batch=True, max_tokens=1000)
    script(lab, Fault("server_error"), None, Answer("{", truncated=True), Answer("Nonsense."))
    lab.cqs("judge", "--wait")
    first, second = lab.vendors.batches
    assert [c.custom_id for c in second.calls] == [first.calls[n].custom_id for n in (0, 2, 3)]
    assert [call.max_tokens for call in second.calls] == [1000, 2000, 1000]
    assert len(judgments(lab)) == 6
    assert [failure.kind for failure in lab.run.failures()] == [
        "overload",
        "truncated",
        "malformed",
    ]


@each_vendor
def test_what_expired_or_failed_as_a_whole_is_sent_again(lab, vendor):
    seat(lab, vendor, batch=True)
    lab.vendors.hold_batches = True
    lab.cqs("judge", status=75)
    lab.vendors.batches[0].expire(finished=3)
    lab.cqs("judge", status=75)
    lab.vendors.batches[1].fail()
    lab.vendors.hold_batches = False
    lab.cqs("judge", "--wait")
    assert sizes(lab) == ([4, 4, 4] if vendor == "google" else [4, 1, 1])
    assert len(judgments(lab)) == 4


def test_resubmission_is_bounded(lab):
    seat(lab, "openai", batch=True)
    lab.vendors.respond = lambda call: Answer(refused=True)
    assert "4 left undone" in lab.cqs("judge", "--wait", status=1)
    assert sizes(lab) == [4, 4, 4]


def test_an_empty_account_inside_a_batch_stops_resubmission(lab):
    seat(lab, "anthropic", batch=True)
    script(lab, None, Fault("no_credit"))
    assert "no credit" in lab.cqs("judge", "--wait", status=1)
    assert (sizes(lab), len(judgments(lab))) == ([4], 3)


@each_vendor
def test_a_submission_of_unknown_outcome_is_never_sent_again_unasked(lab, vendor):
    seat(lab, vendor, batch=True)
    lab.vendors.fail_next("submit", Fault("lost_reply"))
    for _ in range(2):
        assert "not sent again unasked" in lab.cqs("judge", "--wait", status=1)
    (batch,) = lab.vendors.batches
    assert "cannot be collected" in lab.cqs("judge", "--batch-id", "mistyped", status=1)
    lab.cqs("judge", "--batch-id", batch.id)
    assert (sizes(lab), len(judgments(lab))) == ([4], 4)


def test_resubmit_sends_it_again_and_sets_its_cost_aside(lab):
    seat(lab, "anthropic", batch=True, **DOLLAR_A_CALL)
    lab.vendors.respond = for_a_dollar
    lab.vendors.fail_next("submit", Fault("bad_gateway"))
    lab.cqs("judge", status=1)
    lab.cqs("judge", "--resubmit", "--wait")
    standing = lab.status()["anthropic"]
    assert (standing["done"], standing["spent_usd"], standing["unconfirmed_usd"]) == (4, 2, 4)


@pytest.mark.parametrize(
    ("vendor", "operation", "fault"),
    [
        ("anthropic", "submit", "overload"),
        ("google", "submit", "rate_limit"),
        ("openai", "upload", "drop"),
    ],
)
def test_a_submission_that_was_plainly_refused_is_tried_again(lab, vendor, operation, fault):
    seat(lab, vendor, batch=True)
    lab.vendors.fail_next(operation, Fault(fault))
    for _ in range(10):  # an outage longer than one round of retries
        lab.vendors.fail_next("poll", Fault("overload"))
    lab.cqs("judge", "--wait")
    assert sizes(lab) == [4]
    assert lab.status()["unconfirmed_usd"] == 0


def dies_before_append(number):
    def prepare():
        append, count = Appender.append, itertools.count(1)

        def fatal(*arguments, **options):
            if "shown" not in arguments[0].path.name and next(count) == number:
                os.kill(os.getpid(), signal.SIGKILL)
            append(*arguments, **options)

        Appender.append = fatal

    return prepare


@each_vendor
def test_a_crash_anywhere_in_collection_loses_and_doubles_nothing(lab, vendor):
    seat(lab, vendor, batch=True, **DOLLAR_A_CALL)
    script(lab, lambda call: Answer("?", usage=for_a_dollar(call).usage), then=for_a_dollar)
    lab.cqs("judge", status=75)
    # Each life writes one line: a failure, three verdicts, and the payment.
    for _ in range(5):
        Forked(lab, "judge", prepare=dies_before_append(2)).finish(-signal.SIGKILL)
    lab.cqs("judge", "--wait")
    standing = lab.status()[vendor]
    assert (len(judgments(lab)), standing["failed"], standing["spent_usd"]) == (4, 1, 2.5)
    assert sizes(lab) == [4, 1]


def test_a_crash_around_submission_sends_nothing_twice(lab):
    seat(lab, "openai", batch=True)
    Forked(lab, "judge", prepare=dies_before_append(2)).finish(-signal.SIGKILL)
    assert sizes(lab) == []
    # This life frees that hold, holds again, notes its intent and submits.
    Forked(lab, "judge", prepare=dies_before_append(4)).finish(-signal.SIGKILL)
    assert "not sent again unasked" in lab.cqs("judge", status=1)
    lab.cqs("judge", "--batch-id", lab.vendors.batches[0].id)
    assert (sizes(lab), lab.status()["unconfirmed_usd"]) == ([4], 0)


def test_batches_are_cut_to_the_vendors_limit_and_end_in_any_order(lab, monkeypatch):
    monkeypatch.setattr("cqs.providers.gemini.GeminiProvider.max_batch_requests", 3)
    seat(lab, "google", batch=True)
    lab.vendors.hold_batches = True
    lab.cqs("judge", status=75)
    lab.vendors.batches[1].finish()
    lab.cqs("judge", status=75)
    assert len(judgments(lab)) == 1
    lab.vendors.batches[0].finish()
    lab.study(judges=only("google", batch=False))  # what is paid for is still collected
    lab.cqs("judge")
    assert (sizes(lab), len(lab.vendors.calls)) == ([3, 1], 4)


def test_a_change_is_refused_while_a_batch_is_pending(lab):
    seat(lab, "openai", batch=True)
    lab.cqs("judge", status=75)
    lab.study(seed=2)
    assert "seed changed from 1 to 2" in lab.cqs("judge", status=2)


def test_judges_wait_for_the_money_that_a_batch_holds(lab):
    judges = {name: DOLLAR_A_CALL | {"batch": name != "google"} for name in VENDORS}
    toolless(lab, judges=judges, subject={"price": {"input": 0, "output": 0}}, budget_usd=4)
    lab.ready_to_judge()
    lab.vendors.hold_batches = True
    lab.vendors.respond = lambda call: replace(behave(call), usage=Usage(output_tokens=100))
    assert "Pending batches hold $4.00" in lab.cqs("judge", status=75)
    assert [call.vendor for call in lab.vendors.calls] == ["anthropic"] * 4

    waiting = Forked(lab, "judge", "--wait")
    wait_until(lambda: lab.vendors.requests.count(("anthropic", "poll")) > 20)
    lab.vendors.hold_batches = False
    lab.vendors.batches[0].finish()
    waiting.finish(0)
    assert len(judgments(lab)) == 12
    assert lab.status()["spent_usd"] == 0.8


def test_a_batch_that_is_malformed_throughout_is_not_sent_again(lab):
    seat(lab, "google", batch=True)
    lab.vendors.respond = lambda call: Answer('{"scores": [2, 2]}')
    assert "Set `batch: false`" in lab.cqs("judge", "--wait", status=1)
    assert sizes(lab) == [4]
    lab.vendors.respond = behave
    lab.study(judges=only("google"))
    lab.cqs("judge")
    assert len(judgments(lab)) == 4


@pytest.mark.parametrize("at_once", [False, True])
def test_a_batch_too_large_for_the_queue_goes_in_parts(lab, at_once):
    seat(lab, "openai", {"passes": 8}, batch=True)
    lab.cqs("judge", "--passes", 1, "--wait")
    lab.vendors.queue_limit = 5.5 * len(lab.vendors.calls[0].raw) / 4
    lab.vendors.queue_refuses_at_once = at_once
    for _ in range(12):
        if lab.status()["complete"]:
            break
        lab.bare(*lab.words("judge"), status=(0, 75))
    assert len(judgments(lab)) == len(lab.vendors.calls) == 16
    standing = lab.status()["openai"]
    assert (standing["failed"], standing["unconfirmed_usd"]) == (0, 0)


def test_a_queue_with_no_room_at_all_is_work_left(lab):
    seat(lab, "openai", batch=True)
    lab.vendors.queue_limit = 1
    assert "other work fills the vendor's batch queue" in lab.cqs("judge", "--wait", status=75)
    lab.vendors.queue_limit = None
    lab.cqs("judge", "--wait")
    assert len(judgments(lab)) == 4
