import pytest

from tests.support.foreign import BUNDLE, DATA, ITEM_ID, use_their_server
from tests.support.lab import DATA_CALL, consult
from tests.support.vendors import Answer


@pytest.fixture(autouse=True)
def one_query(lab):
    lab.study(queries=["NORM-001"])
    use_their_server(lab)


def answers(lab):
    return {record["condition"]: record for record in lab.read("responses.jsonl")}


def test_results_are_sanitized_for_the_model_and_logged_whole(lab):
    lab.cqs("generate")
    control, pragmatics = answers(lab)["control"], answers(lab)["pragmatics"]
    [call] = control["tool_calls"]
    assert (call["tool_name"], call["arguments"]) == DATA_CALL
    assert call["result"] == DATA | {"pragmatics": BUNDLE}
    assert call["model_saw"] == '{"data":[["B19013_001E","state"],["71234","06"]]}'
    assert any(call["model_saw"] in sent.tool_results for sent in lab.vendors.calls)
    assert (control["pragmatics_returned"], pragmatics["pragmatics_returned"]) == ([], [ITEM_ID])
    assert pragmatics["system_prompt"].startswith(control["system_prompt"])
    sent = [c for c in lab.vendors.calls if len(c.tools) == 2]
    assert control["input_tokens"] == sum(len(c.raw) // 4 for c in sent)
    assert not control["round_limit_reached"]
    assert not control["token_limit_reached"]


def test_after_the_last_round_the_tools_stay_listed_but_are_switched_off(lab):
    lab.study(subject={"max_tool_rounds": 3})
    lab.vendors.respond = lambda c: Answer(tool_calls=[DATA_CALL] * 2) if c.allow_tools else "Done."
    lab.cqs("generate")
    control = answers(lab)["control"]
    assert [call["round"] for call in control["tool_calls"]] == [1, 1, 2, 2, 3, 3]
    assert control["round_limit_reached"]
    sent = [(c.allow_tools, len(c.tools)) for c in lab.vendors.calls if len(c.tools) < 3]
    assert sent == [(True, 2)] * 3 + [(False, 2)]


@pytest.mark.parametrize(("needed", "stop"), [(200, "end"), (999, "max_tokens")])
def test_a_cut_off_answer_is_tried_once_more_with_double_and_then_kept(lab, needed, stop):
    lab.study(subject={"max_tokens": 100})
    lab.vendors.respond = lambda c: Answer(f"Up to {c.max_tokens}", truncated=c.max_tokens < needed)
    lab.cqs("generate")
    control = answers(lab)["control"]
    assert (control["response_text"], control["stop_reason"]) == ("Up to 200", stop)
    assert control["token_limit_reached"]
    assert [turn["text"] for turn in control["cut_off_turns"]] == ["Up to 100"]
    assert sorted(call.max_tokens for call in lab.vendors.calls) == [100, 100, 200, 200]


def test_a_paused_turn_is_sent_back(lab):
    lab.vendors.respond = lambda c: (
        Answer("Wait.", raw_stop="pause_turn") if not c.rounds else "Now."
    )
    lab.cqs("generate")
    assert answers(lab)["control"]["response_text"] == "Now."


@pytest.mark.parametrize(
    ("kind", "bad"),
    [
        ("empty", Answer(" ")),
        ("refused", Answer("I will not.", refused=True)),
        ("unfinished", Answer("Half", raw_stop="some_new_reason")),
    ],
)
def test_what_is_not_an_answer_is_kept_apart_and_tried_again_on_request(lab, kind, bad):
    lab.vendors.respond = lambda call: bad if len(call.tools) == 2 else consult(call)
    assert "NORM-001 control" in lab.cqs("generate")
    assert list(answers(lab)) == ["pragmatics"]
    assert [failure.kind for failure in lab.run.failures()] == [kind] * 3

    lab.vendors.respond = consult
    lab.cqs("generate", "--retry-failed")
    assert set(answers(lab)) == {"control", "pragmatics"}
