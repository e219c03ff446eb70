import errno
import os
import resource
import signal
import sys

import pytest

from cqs.providers.calls.caller import Caller
from tests.support.hardship import (
    Forked,
    behave,
    judgments,
    script,
    seat,
    subject,
    toolless,
    wait_until,
)
from tests.support.vendors import Fault

SIGNALS = pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=str)


@pytest.fixture(params=["generate", "judge"])
def command(request, lab):
    """A paid stage with 4 calls to make, two at a time."""
    if request.param == "judge":
        seat(lab, "openai", concurrency=2)
    else:
        toolless(lab)
        subject(lab, "openai", concurrency=2)
    lab.cqs("plan")  # so that a child finds the prices loaded
    return request.param


def records_file(lab, command):
    return lab.run.file("responses" if command == "generate" else "judgments/openai")


def records(lab, command):
    return lab.run.responses() if command == "generate" else judgments(lab)


@pytest.mark.parametrize("cut", [1, 2, 150])
def test_a_torn_last_line_costs_at_most_its_own_call(lab, command, cut):
    lab.cqs(command, "--queries", "NORM-001")
    path = records_file(lab, command)
    path.write_bytes(path.read_bytes()[:-cut])
    for log in lab.run.files("ledger/*"):
        log.write_bytes(log.read_bytes() + '{"call":"é'.encode()[:-1])
    lab.run.file("turns").unlink(missing_ok=True)
    lab.cqs(command)
    assert len(lab.read(path.relative_to(lab.run.path))) == len(records(lab, command)) == 4
    assert len(lab.vendors.calls) == (4 if cut == 1 else 5)  # a missing newline loses nothing


def test_a_damaged_line_in_the_middle_is_named_and_left_alone(lab):
    seat(lab, "openai")
    lab.cqs("judge", "--passes", 1)
    path = records_file(lab, "judge")
    path.write_bytes(damaged := b"x" + path.read_bytes())
    assert "openai.jsonl, line 1" in lab.cqs("judge", status=2)
    assert path.read_bytes() == damaged


def test_a_disk_that_fills_at_any_write_loses_only_calls_in_flight(lab, command, monkeypatch):
    write, room = os.write, [0]

    def write_what_fits(descriptor, data):
        if not data.endswith(b"}\n"):
            return write(descriptor, data)
        room[0] -= 1
        if room[0] < -1:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write(descriptor, data if room[0] >= 0 else data[:20])

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", write_what_fits)
        for room[0] in range(6):
            before = len(lab.vendors.calls) - len(records(lab, command))
            assert "The disk is full" in lab.cqs(command, status=75)
            assert len(lab.vendors.calls) - len(records(lab, command)) - before <= 2
    lab.cqs(command)
    assert len({record.key for record in records(lab, command)}) == len(records(lab, command)) == 4


def test_nothing_is_paid_for_that_a_file_has_no_room_for(lab):
    seat(lab, "openai", {"passes": 60}, concurrency=2)

    def prepare():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    for _ in range(2):
        assert "The disk is full" in Forked(lab, "judge", prepare=prepare).finish(75)
        assert 0 < len(judgments(lab)) == len(lab.vendors.calls) < 120
    lab.cqs("judge")
    assert len(judgments(lab)) == len(lab.vendors.calls) == 120


def test_answers_that_were_judged_and_are_gone_are_not_paid_for_again(lab):
    seat(lab, "openai")
    lab.cqs("judge")
    lab.run.file("responses").unlink()
    lab.vendors.requests.clear()
    assert "edited or deleted" in lab.cqs("generate", status=2)
    assert lab.vendors.requests == []


def test_ctrl_c_waits_for_slow_calls_though_its_log_has_gone(lab, command, monkeypatch):
    monkeypatch.setattr("cqs.providers.calls.callers.GRACE_S", 0.01)
    lab.vendors.latency_s = 1

    def end_the_log_with_the_first_ctrl_c():
        reading, writing = os.pipe()
        sys.stdout, pipe, stop = os.fdopen(writing, "w"), os.fdopen(reading), Caller.stop
        Caller.stop = lambda *arguments: pipe.close() or stop(*arguments)

    child = Forked(lab, command, prepare=end_the_log_with_the_first_ctrl_c)
    wait_until(lambda: len(lab.vendors.calls) >= 2)
    child.signal(signal.SIGINT)
    assert "waiting for the calls in flight" in child.finish(75)
    assert len(records(lab, command)) == len(lab.vendors.calls) == 2


@SIGNALS
def test_a_second_signal_ends_the_wait(lab, command, monkeypatch, number):
    monkeypatch.setattr("cqs.providers.calls.callers.GRACE_S", 0.01)
    lab.vendors.respond = lambda call: Fault("hang")
    child = Forked(lab, command)
    wait_until(lambda: len(lab.vendors.calls) >= 2)
    child.signal(signal.SIGINT)
    child.process.join(0.8)
    assert child.process.is_alive()
    child.signal(number)
    child.finish(75)


@SIGNALS
def test_a_signal_saves_the_calls_in_flight_and_exits_75(lab, command, number):
    lab.vendors.latency_s = 0.5
    child = Forked(lab, command)
    wait_until(lambda: len(lab.vendors.calls) >= 2)
    child.signal(number)
    child.signal(number)  # as Make passes on what its whole group got
    assert "Interrupted" in child.finish(75)
    assert len(records(lab, command)) == len(lab.vendors.calls) == 2
    lab.vendors.latency_s = 0
    lab.cqs(command)
    assert len(lab.vendors.calls) == 4


def test_a_signal_does_not_wait_for_a_hung_vendor(lab, command, monkeypatch):
    monkeypatch.setattr("cqs.providers.calls.callers.GRACE_S", 0.05)
    script(lab, Fault("hang"), Fault("rate_limit", retry_after_s=600))
    child = Forked(lab, command)
    wait_until(lambda: len(lab.vendors.calls) >= 2)
    child.signal(signal.SIGTERM)
    child.finish(75)
    assert lab.status()["unconfirmed_usd"] > 0
    lab.cqs(command)


@pytest.mark.parametrize("judge", [{"requests_per_day": 1}, {"batch": True}], ids=str)
def test_a_signal_ends_a_long_wait(lab, judge):
    seat(lab, "google", **judge)
    lab.vendors.hold_batches = True
    child = Forked(lab, "judge", "--wait")
    wait_until(lambda: lab.vendors.calls)
    child.signal(signal.SIGTERM)
    child.finish(75)
    standing = lab.status()["google"]
    assert standing["done"] + standing["in_batches"] == len(lab.vendors.calls)


def test_an_outage_in_mid_conversation_wastes_no_paid_turn(lab):
    lab.vendors.respond = lambda call: Fault("overload") if call.rounds else behave(call)
    lab.cqs("generate", status=75)
    lab.vendors.respond = behave
    lab.cqs("generate")
    assert sum(call.rounds == 0 for call in lab.vendors.calls) == 4


def test_judges_of_two_vendors_run_at_once_and_a_second_of_one_is_refused(lab):
    toolless(lab)
    lab.ready_to_judge()
    lab.vendors.respond = lambda call: Fault("hang") if call.vendor == "google" else behave(call)
    google = Forked(lab, "judge", "--vendor", "google")
    wait_until(lambda: len(lab.vendors.calls) == 4)

    for arguments in (["--vendor", "google"], [], ["--vendor", "google", "--shard", "1/2"]):
        assert "`judge google` is already running" in lab.cqs("judge", *arguments, status=75)
    assert len(lab.vendors.calls) == 4
    for child in [Forked(lab, "judge", "--vendor", name) for name in ("anthropic", "openai")]:
        child.finish(0)
    assert set(lab.read("manifest.json")["models"]["served"]) == {"subject", "anthropic", "openai"}

    google.signal(signal.SIGKILL)
    google.finish(-signal.SIGKILL)
    lab.vendors.respond = behave
    lab.cqs("judge")
    assert len(judgments(lab)) == 12


def test_a_second_generate_is_refused(lab):
    toolless(lab)
    lab.vendors.respond = lambda call: Fault("hang")
    first = Forked(lab, "generate")
    wait_until(lambda: lab.vendors.calls)
    assert "`generate` is already running" in lab.cqs("generate", status=75)
    first.signal(signal.SIGKILL)
    first.finish(-signal.SIGKILL)
