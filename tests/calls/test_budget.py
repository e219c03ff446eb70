import json
import shutil
from dataclasses import replace

import pytest

from cqs.analysis import analyze_run
from cqs.runs.folder import RunFolder
from cqs.runs.ledger import Ledger
from cqs.runs.shards import Shard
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
    subject,
    toolless,
    wait_until,
)
from tests.support.lab import only
from tests.support.vendors import Answer, Fault

DAY = "2027-01-11"


@pytest.fixture
def panel(lab):
    """Answers that cost $4, before judges at $1 a call and 12 calls each."""
    judges = {name: DOLLAR_A_CALL | {"concurrency": 8} for name in VENDORS}
    toolless(lab, judges=judges, subject=DOLLAR_A_CALL, passes=6)
    lab.vendors.respond = for_a_dollar
    lab.ready_to_judge()
    return lab


def test_the_budget_caps_the_whole_run_across_invocations(panel):
    panel.study(budget_usd=14)
    panel.vendors.latency_s = 0.02
    for _ in range(2):
        assert "budget of $14.00. Raise `budget_usd`" in panel.cqs("judge", status=75)
        # The last dollar stays, because the next call could cost two.
        assert len(panel.vendors.calls) == len(judgments(panel)) == 9
    assert panel.status()["spent_usd"] == 13
    panel.study(budget_usd=41)
    panel.cqs("judge")
    assert len(panel.vendors.calls) == 36


def test_calls_in_flight_count_at_the_most_that_they_can_cost(lab):
    toolless(lab, subject=DOLLAR_A_CALL | {"concurrency": 4}, budget_usd=5)
    lab.vendors.respond, lab.vendors.latency_s = for_a_dollar, 0.1
    lab.cqs("generate")
    assert lab.vendors.peak["anthropic"] <= 2
    assert lab.status()["spent_usd"] == 4


def test_generate_stops_at_the_budget(lab):
    toolless(lab, subject=DOLLAR_A_CALL, budget_usd=3)
    lab.vendors.respond = for_a_dollar
    assert "subject: the next call could pass" in lab.cqs("generate", status=75)
    assert len(lab.vendors.calls) == 2


def test_two_processes_share_one_budget(panel):
    panel.study(budget_usd=19)
    panel.vendors.latency_s = 0.05
    for judge in [Forked(panel, "judge", "--vendor", name) for name in VENDORS]:
        judge.finish(0, 75)
    assert len(panel.vendors.calls) == len(judgments(panel)) == 14


def test_money_held_by_another_process_is_waited_for(panel):
    panel.study(budget_usd=21)
    elsewhere = Ledger(panel.run)
    call = elsewhere.hold("anthropic", 17, DAY, 21)
    judge = Forked(panel, "judge", "--vendor", "openai")
    wait_until(lambda: ("openai", "look_up") in panel.vendors.requests)
    judge.process.join(0.5)
    assert judge.process.is_alive()
    assert panel.vendors.calls == []
    elsewhere.settle("anthropic", call, "paid", 1)
    judge.finish(0)
    elsewhere.close()


def test_money_held_by_a_dead_process_is_not_waited_for(panel):
    panel.study(budget_usd=21)
    dead = Ledger(panel.run)
    dead.hold("anthropic", 17, DAY, 21)
    dead.close()
    panel.cqs("judge", "--vendor", "openai", "--wait", status=75)


@pytest.mark.parametrize(
    "lost",
    [*map(Fault, ("drop", "torn", "bad_gateway", "not_json")), Answer("?", usage=Usage())],
    ids=lambda lost: getattr(lost, "name", "no usage"),
)
def test_a_call_with_no_reply_counts_at_the_most_that_it_can_have_cost(lab, lost):
    seat(lab, "openai", **DOLLAR_A_CALL)
    script(lab, None, lost, then=for_a_dollar)
    lab.cqs("judge")
    status, costs = lab.status(), analyze_run(lab.run).costs
    assert (status["openai"]["spent_usd"], status["unconfirmed_usd"]) == (4, 2)
    assert (costs.total_usd, costs.unconfirmed_usd) == (pytest.approx(status["spent_usd"]), 2)


def test_long_calls_that_are_lost_cannot_outrun_the_budget(lab):
    free = {"price": {"input": 0, "output": 0}}
    seat(lab, "openai", {"subject": free, "budget_usd": 9, "passes": 6}, **DOLLAR_A_CALL)
    cheap = lambda call: replace(behave(call), usage=Usage(output_tokens=1))  # noqa: E731
    script(lab, cheap, then=Fault("drop"))
    for _ in range(2):
        assert "no reply count as $8.00" in lab.cqs("judge", status=75)
        assert len(lab.vendors.calls) == 1 + 4


def test_what_was_paid_for_no_record_is_in_the_reports_cost(lab):
    seat(lab, "openai", **DOLLAR_A_CALL)
    lab.vendors.respond = for_a_dollar
    lab.cqs("judge")
    lab.rewrite("judgments/openai.jsonl", lab.read("judgments/openai.jsonl")[:1])
    assert analyze_run(lab.run).costs.judging_usd == {"openai": 4}


def test_a_lost_ledger_is_noticed_and_does_not_renew_the_budget(panel):
    panel.study(budget_usd=14)
    panel.cqs("judge", status=75)
    shutil.rmtree(panel.run.path / "ledger")
    assert "ledger/ lacks $4.00 that the records of subject" in panel.cqs("audit", status=1)
    assert "ledger/ lacks $13.00" in panel.cqs("status")
    for _ in range(2):
        panel.cqs("judge", status=75)
        assert (len(panel.vendors.calls), panel.status()["spent_usd"]) == (9, 13)
    assert "made again from the records" in panel.cqs("audit")
    assert analyze_run(panel.run).costs.is_lower_bound


def test_an_unpriced_model_under_a_budget_is_an_error(lab):
    lab.vendors.models["openai"].add("homegrown-1")
    seat(lab, "openai", model="homegrown-1")
    for command in ("plan", "judge"):
        assert "no price is known for the model 'homegrown-1'" in lab.cqs(command, status=2)
    assert lab.vendors.calls == []

    lab.study(budget_usd=None)
    assert json.loads(lab.cqs("plan", "--json"))["usd"] is None
    lab.cqs("judge")
    assert {judgment.cost_usd for judgment in judgments(lab)} == {None}


def test_an_unpriced_subject_under_a_budget_is_an_error(lab):
    toolless(lab, judges=only("openai"))
    subject(lab, "openai", model="homegrown-1", price=None)
    assert "subject: no price is known" in lab.cqs("generate", status=2)
    assert lab.vendors.requests == []


def test_a_shard_cannot_take_what_a_sibling_and_the_whole_have_spent(tmp_path):
    run = RunFolder(tmp_path)
    first, second, whole = Ledger(run, Shard(0, 2)), Ledger(run, Shard(1, 2)), Ledger(run)
    for ledger, calls in ((first, 5), (whole, 2)):
        for _ in range(calls):
            ledger.settle("google", ledger.hold("google", 1, DAY, 10), "paid", 1)
        ledger.close()
    assert second.usd_left(10) == second.calls_left("google", DAY, 10) == 3
