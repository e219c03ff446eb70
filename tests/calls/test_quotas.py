from collections import Counter
from datetime import datetime

import pytest

from cqs.runs import clock
from tests.support.hardship import (
    FULL_BATTERY,
    TOOLLESS,
    Clock,
    behave,
    judgments,
    script,
    seat,
    subject,
    toolless,
)
from tests.support.lab import only
from tests.support.vendors import Answer, Fault

MORNING = "2027-01-11T09:00-08:00"
NEXT_MORNING = "2027-01-12T09:00-08:00"


def test_google_judges_a_study_in_three_days(lab, monkeypatch):
    """90 judgments at 40 calls a day. test_whole_study.py has the built-in size and quota."""
    days = Clock(monkeypatch, "2027-03-13T09:00-08:00")  # the second day has 23 hours
    five = FULL_BATTERY | {"queries": ["NORM-001", "NORM-002", "GEO-006", "SML-001", "TMP-002"]}
    toolless(lab, TOOLLESS, **five, passes=6, judges=only("google", requests_per_day=40))
    asked = Counter()

    def google(call):
        if call.schema:
            asked[day := clock.vendor_day("google")] += 1
            if asked[day] > 40:
                return Fault("daily_quota")
            if call.number % 40 in (1, 7):
                return Answer("{", truncated=True) if call.number % 40 == 7 else Fault("overload")
        return behave(call)

    lab.vendors.respond = google
    assert "Come back at 2027-03-14 00:00 PST, 2027-03-14 08:00 UTC" in lab.cqs("all", status=75)
    first_day = judgments(lab)
    assert len(first_day) == 38
    replicate = {(j.query_id, j.order) for j in first_day if j.pass_number <= 2}
    assert len(replicate) == 30
    assert all((query, order[::-1]) in replicate for query, order in replicate)
    analysis = lab.read("analysis.json")
    assert (analysis["complete"], analysis["n_queries"]) == (False, 5)
    assert "provisional" in (lab.run.path / "report.md").read_text()[:2000].lower()

    days.set("2027-03-13T23:59-08:00")  # long after midnight in Greenwich
    lab.cqs("judge", status=75)
    days.set("2027-03-14T00:00-08:00")
    assert "2027-03-15 00:00 PDT, 2027-03-15 07:00 UTC, in 23.0" in lab.cqs("judge", status=75)
    days.set("2027-03-15T00:00-07:00")
    lab.cqs("judge")
    assert len(judgments(lab)) == 90
    assert asked == {"2027-03-13": 40, "2027-03-14": 40, "2027-03-15": 16}


@pytest.mark.parametrize(
    ("vendor", "moment", "day", "reset"),
    [
        ("google", "2027-01-12T07:59Z", "2027-01-11", "2027-01-12T08:00Z"),
        ("google", "2027-07-12T07:00Z", "2027-07-12", "2027-07-13T07:00Z"),
        ("google", "2027-11-07T07:30Z", "2027-11-07", "2027-11-08T08:00Z"),  # 25 hours long
        ("openai", "2027-01-12T07:59Z", "2027-01-12", "2027-01-13T00:00Z"),
    ],
)
def test_a_day_is_the_vendors_own(monkeypatch, vendor, moment, day, reset):
    Clock(monkeypatch, moment)
    assert clock.vendor_day(vendor) == day
    assert clock.end_of(vendor, day).timestamp() == datetime.fromisoformat(reset).timestamp()


def test_the_other_judges_finish_when_one_is_out_of_quota(lab):
    toolless(lab, judges={"google": {"requests_per_day": 3}})
    lab.ready_to_judge()
    assert "google: the daily quota (requests_per_day: 3)" in lab.cqs("judge", status=75)
    assert Counter(j.judge for j in judgments(lab)) == {"anthropic": 4, "openai": 4, "google": 3}


def test_a_quota_that_is_just_enough_is_no_stop(lab):
    seat(lab, "google", requests_per_day=4, concurrency=8)
    lab.cqs("judge")


def test_the_vendors_quota_error_stops_at_once_and_is_not_remembered(lab, monkeypatch):
    Clock(monkeypatch, MORNING)
    seat(lab, "google")
    script(lab, None, Fault("daily_quota", retry_after_s=0.001))
    assert "Come back at 2027-01-12 00:00 PST" in lab.cqs("judge", status=75)
    assert len(lab.vendors.calls) == 2
    lab.cqs("judge")
    assert len(lab.vendors.calls) == 5


@pytest.mark.parametrize("by_the_vendor", [False, True])
def test_wait_sleeps_until_the_next_day(lab, monkeypatch, by_the_vendor):
    days = Clock(monkeypatch, "2027-01-11T22:00-08:00")
    seat(lab, "google", requests_per_day=None if by_the_vendor else 2)
    script(lab, None, None, Fault("daily_quota") if by_the_vendor else None)
    assert lab.cqs("judge", "--wait").count("Waiting until 2027-01-12 00:00 PST") == 1
    assert days.now == datetime.fromisoformat("2027-01-12T00:00-08:00")
    assert len(judgments(lab)) == 4


def test_a_reset_that_comes_late_does_not_cost_a_day(lab, monkeypatch):
    days = Clock(monkeypatch, "2027-01-12T00:00-08:00")
    seat(lab, "google")
    script(lab, Fault("daily_quota"))
    lab.cqs("judge", "--wait")
    assert days.now == datetime.fromisoformat("2027-01-12T00:10-08:00")


def test_generate_keeps_to_a_quota_with_retries_counted(lab, monkeypatch):
    days = Clock(monkeypatch, MORNING)
    toolless(lab)
    subject(lab, "google", requests_per_day=3)
    script(lab, Fault("overload"))
    for _ in range(2):
        assert "subject: the daily quota" in lab.cqs("generate", status=75)
        assert (len(lab.vendors.calls), len(lab.run.responses())) == (3, 2)

    days.set(NEXT_MORNING)
    script(lab, Fault("daily_quota"))
    assert "the vendor says" in lab.cqs("generate", status=75)
    lab.cqs("generate")
    assert len(lab.run.responses()) == 4


def test_pairs_that_always_fail_cannot_block_the_later_replicates(lab, monkeypatch):
    monkeypatch.setattr("cqs.providers.calls.workers.FAILED_TASKS_IN_A_ROW", 2)
    seat(lab, "google", {"passes": 4})
    first = lab.run.manifest().queries[0].text
    lab.vendors.respond = lambda call: Answer(refused=True) if first in call.user else behave(call)
    lab.cqs("judge", status=1)  # as yet nothing shows that the judge works
    lab.cqs("judge")
    assert [j.query_id for j in judgments(lab)] == ["SML-001"] * 4
