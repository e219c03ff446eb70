import json
from dataclasses import replace

import pytest

from cqs.providers.calls.workers import ATTEMPTS_PER_TASK, FAILED_TASKS_IN_A_ROW
from cqs.runs.turns import Usage
from tests.support.hardship import VENDORS, behave, judgments, script, seat, subject, toolless
from tests.support.vendors import Answer, Fault


def edited(edit):
    def respond(call):
        body = json.loads(behave(call).text)
        edit(body)
        return Answer(json.dumps(body))

    return respond


def scored(score):
    return edited(lambda body: body["answer_b"]["D3"].update(score=score))


def changed(**fields):
    return lambda call: replace(behave(call), **fields)


BAD_REPLIES = [
    ("truncated", lambda call: Answer(behave(call).text[:200], truncated=True)),
    ("truncated", changed(truncated=True)),  # however whole it looks
    ("truncated", Answer("", truncated=True)),  # all of its room went on reasoning
    ("refused", Answer("I cannot help with that.", refused=True)),
    ("refused", Answer(blocked=True)),
    ("unfinished", changed(raw_stop="something_new")),
    ("malformed", Answer("")),
    ("malformed", Answer("Answer A is better: 2, 2, 1, 2, 2, 2.")),
    ("malformed", lambda call: Answer(behave(call).text[:-1])),
    ("malformed", lambda call: Answer(behave(call).text * 2)),
    ("malformed", Answer("[]")),
    ("malformed", edited(lambda body: body.pop("answer_b"))),
    ("malformed", edited(lambda body: body["answer_a"].pop("D6"))),
    ("malformed", edited(lambda body: body["answer_a"].update(D7=body["answer_a"]["D1"]))),
    ("malformed", edited(lambda body: body.update(preference="both"))),
    *(("malformed", scored(score)) for score in (1.5, "2", True, None)),
    *(("out_of_range", scored(score)) for score in (3, -1)),
]


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_bad_reply_is_kept_apart_with_its_cost_and_asked_again(lab, vendor):
    seat(lab, vendor, {"passes": 11})
    script(lab, *(outcome for _, bad in BAD_REPLIES for outcome in (bad, None)))
    lab.cqs("judge")

    failures = list(lab.run.failures())
    assert [failure.kind for failure in failures] == [kind for kind, _ in BAD_REPLIES]
    assert all(failure.cost_usd > 0 for failure in failures)
    assert failures[7].reply_text.startswith("Answer A is better")
    good_calls = [*lab.vendors.calls[1:-1:2], lab.vendors.calls[-1]]
    kept = judgments(lab)
    assert [j.preference_reason for j in kept] == [f"{vendor} {c.number}" for c in good_calls]
    standing = lab.status()[vendor]
    assert (standing["done"], standing["failed"]) == (22, len(BAD_REPLIES))
    paid = sum(record.cost_usd for record in (*failures, *kept))
    assert standing["spent_usd"] == pytest.approx(paid, abs=1e-6)


def test_a_fence_or_the_case_of_the_preference_spoils_nothing(lab):
    seat(lab, "anthropic")
    fenced = lambda call: Answer(f"```json\n{behave(call).text}\n```\n")  # noqa: E731
    script(lab, fenced, edited(lambda body: body.update(preference="Tie")))
    lab.cqs("judge")
    assert len(lab.vendors.calls) == 4


@pytest.mark.parametrize("vendor", VENDORS)
def test_truncation_earns_more_room_a_bounded_number_of_times(lab, vendor):
    seat(lab, vendor, max_tokens=1000)
    script(lab, *[Answer("{", truncated=True)] * ATTEMPTS_PER_TASK)
    assert "3 of 4 judgments" in lab.cqs("judge")
    assert [call.max_tokens for call in lab.vendors.calls] == [1000, 2000, 4000, 1000, 1000, 1000]
    assert lab.status()[vendor]["no_result"] == 1
    lab.cqs("judge", "--retry-failed")
    assert lab.vendors.calls[-1].max_tokens == 4000


def test_more_room_than_the_model_has_is_not_asked_for_ever(lab):
    seat(lab, "google", max_tokens=1000)
    at_most_1000 = lambda call: Fault("rejected") if call.max_tokens > 1000 else behave(call)  # noqa: E731
    script(lab, Answer("{", truncated=True), then=at_most_1000)
    lab.cqs("judge")
    assert len(judgments(lab)) == 4


def test_a_judge_that_gives_only_nonsense_is_stopped_early(lab):
    seat(lab, "openai", {"passes": 20})
    lab.vendors.respond = lambda call: "No idea."
    assert "in a row failed" in lab.cqs("judge", status=1)
    assert len(lab.vendors.calls) == FAILED_TASKS_IN_A_ROW * ATTEMPTS_PER_TASK
    assert judgments(lab) == []


def test_a_refused_or_empty_answer_is_never_a_response(lab):
    toolless(lab)
    subject(lab, "anthropic")
    script(lab, Answer("No.", refused=True), Answer(""), Answer("No.", refused=True))
    lab.cqs("generate")
    assert [failure.kind for failure in lab.run.failures()] == ["refused", "empty", "refused"]
    assert all(failure.cost_usd > 0 for failure in lab.run.failures())
    lab.cqs("generate", "--retry-failed")
    assert [r.response_text[:6] for r in lab.run.responses()] == ["Answer"] * 4


def test_what_is_shared_comes_first_and_is_cached(lab):
    price = {"input": 10, "output": 0, "cached_input": 1}
    toolless(lab, judges={name: {"price": price} for name in VENDORS})
    lab.ready_to_judge()
    usage = Usage(input_tokens=3000, cache_read_tokens=2000, output_tokens=9)
    lab.vendors.respond = changed(usage=usage)
    lab.cqs("judge")

    (system,) = {call.system for call in lab.vendors.calls}
    assert "# Rubric" in system
    assert all(call.user.startswith("<question>") for call in lab.vendors.calls)
    for call in lab.vendors.calls_to("anthropic"):
        assert call.body["system"][-1]["cache_control"] == {"type": "ephemeral"}
    assert len({call.body["prompt_cache_key"] for call in lab.vendors.calls_to("openai")}) == 1
    for judgment in judgments(lab):
        assert judgment.usage.cache_read_tokens == 2000
        assert judgment.cost_usd == pytest.approx((1000 * 10 + 2000 * 1) / 1e6)


def test_a_refusal_of_the_wording_is_shown_and_not_retried(lab):
    seat(lab, "anthropic")
    lab.vendors.respond = lambda call: Answer(refused=True, category="reasoning_extraction")
    output = lab.cqs("judge", status=1)
    assert "reasoning_extraction" in output and "reword" in output
    assert len(lab.vendors.calls) == 4
