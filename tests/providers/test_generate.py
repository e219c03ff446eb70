import json

import pytest

from cqs.providers.base import VendorError
from cqs.runs.turns import Reply, ToolReply, ToolTurn, Usage, UserTurn
from tests.providers.calling import ALL, HOSTED, SCHEMA, TOOL, answer_tools, ask, call, spec_of
from tests.support.vendors import Answer

every_vendor = pytest.mark.parametrize("vendor", ALL)
TWO_CALLS = [(TOOL.name, {"state": "24", "place_name": None}), (TOOL.name, {"state": "Doña"})]


@every_vendor
def test_a_question_and_its_answer_arrive_unchanged(vendors, vendor):
    text = 'Doña Ana ±3 "人口" \\ {x}\n\u2028😀'
    vendors.respond = lambda call: Answer(call.user, model="served-model")
    reply = call(spec_of(vendors, vendor, effort="High"), "generate", ask(text, max_tokens=32768))
    assert (reply.text, reply.stop, reply.model) == (text, "end", "served-model")
    [sent] = vendors.calls
    assert (sent.system, sent.max_tokens, sent.effort) == ("Be exact.", 32768, "high")
    assert (sent.tools, sent.schema) == ([], None)


@every_vendor
def test_usage_counts_cached_input_and_reasoning_once(vendors, vendor):
    written = 200 if vendor in ("anthropic", "openai") else 0
    usage = Usage(
        input_tokens=1000, output_tokens=91, cache_read_tokens=600, cache_write_tokens=written
    )
    vendors.respond = lambda call: Answer("Yes.", usage=usage)
    assert call(spec_of(vendors, vendor), "generate", ask()).usage == usage


@every_vendor
def test_structured_output_sends_the_schema_in_its_own_order(vendors, vendor):
    reply = call(spec_of(vendors, vendor), "generate", ask(json_schema=SCHEMA))
    assert json.loads(reply.text) == {"reason": "Because.", "D1": 2}
    assert json.dumps(vendors.calls[0].schema) == json.dumps(SCHEMA)


@pytest.mark.parametrize(
    ("vendor", "settings"), [*((v, {}) for v in ALL), ("google", {"model": "gemini-2.5-pro"})]
)
def test_a_tool_loop_survives_being_stored_and_ends_with_tools_off(vendors, vendor, settings):
    vendors.respond = lambda call: (
        Answer("Looking.", tool_calls=TWO_CALLS) if call.allow_tools else "Done."
    )
    spec, turns = spec_of(vendors, vendor, **settings), []
    for _ in range(2):
        reply = call(spec, "generate", ask(then=turns, tools=[TOOL]))
        assert (reply.stop, reply.text) == ("tool_use", "Looking.")
        assert [(each.name, each.arguments) for each in reply.tool_requests] == TWO_CALLS
        first, second = reply.tool_requests
        assert first.id != second.id
        results = [
            ToolReply(request=first, content='{"n": 1}'),
            ToolReply(request=second, content="No such state.", is_error=True),
        ]
        turns += [Reply.model_validate_json(reply.model_dump_json()), ToolTurn(replies=results)]
    last = call(spec, "generate", ask(then=turns, tools=[TOOL], allow_tools=False))
    assert (last.stop, last.text) == ("end", "Done.")
    sent = vendors.calls[-1]
    assert (sent.tools, sent.allow_tools, sent.rounds) == ([TOOL.name], False, 2)
    assert sent.tool_results == ['{"n": 1}', "No such state."] * 2


@pytest.mark.parametrize("vendor", HOSTED)
def test_the_server_rejects_a_history_without_its_reasoning(vendors, vendor):
    vendors.respond = lambda call: Answer(tool_calls=TWO_CALLS)
    spec = spec_of(vendors, vendor, effort="low")
    reply = call(spec, "generate", ask(tools=[TOOL]))
    if vendor == "google":
        del reply.native[0]["thoughtSignature"]
    else:
        del reply.native[0]
    with pytest.raises(VendorError, match=r"thinking|reasoning|thought_signature"):
        call(spec, "generate", ask(then=[reply, answer_tools(reply)], tools=[TOOL]))


@every_vendor
def test_the_server_rejects_an_unanswered_tool_call(vendors, vendor):
    vendors.respond = lambda call: Answer(tool_calls=TWO_CALLS)
    spec = spec_of(vendors, vendor)
    reply = call(spec, "generate", ask(tools=[TOOL]))
    half = ToolTurn(replies=answer_tools(reply).replies[:1])
    with pytest.raises(VendorError) as caught:
        call(spec, "generate", ask(then=[reply, half], tools=[TOOL]))
    assert caught.value.kind == "rejected"


@every_vendor
def test_a_reply_without_native_content_is_sent_as_text(vendors, vendor):
    example = Reply(text="An example.", stop="end", raw_stop="", usage=Usage(), model="")
    call(
        spec_of(vendors, vendor), "generate", ask(then=[example, UserTurn(text="Now?")], system="")
    )
    [sent] = vendors.calls
    assert (sent.rounds, sent.system, sent.user) == (1, "", "How many people?\nNow?")
    assert b"An example." in sent.raw


@every_vendor
@pytest.mark.parametrize(
    ("answer", "stop"),
    [
        (Answer("Cut of", truncated=True), "max_tokens"),
        (Answer(truncated=True), "max_tokens"),
        (Answer(tool_calls=TWO_CALLS, truncated=True), "max_tokens"),
        (Answer("No.", refused=True), "refusal"),
        (Answer(blocked=True), "refusal"),
        (Answer("Hm.", raw_stop="OTHER"), "unknown"),
        (Answer(tool_calls=[TWO_CALLS[0], (TOOL.name, '{"state": "2')]), "unknown"),
        (Answer(tool_calls=[(TOOL.name, "[1]")]), "unknown"),
    ],
)
def test_an_unfinished_reply_keeps_its_cost_and_runs_no_tool(vendors, vendor, answer, stop):
    vendors.respond = lambda call: answer
    reply = call(spec_of(vendors, vendor), "generate", ask(tools=[TOOL]))
    assert (reply.stop, reply.text, reply.tool_requests) == (stop, answer.text, [])
    assert reply.raw_stop and reply.usage.input_tokens > 0


@pytest.mark.parametrize(
    ("vendor", "raw_stop", "calls", "stop"),
    [
        ("anthropic", "stop_sequence", [], "end"),
        ("anthropic", "model_context_window_exceeded", [], "max_tokens"),
        ("anthropic", "schema_enforcement_failed", TWO_CALLS, "unknown"),
        ("anthropic", "tool_use", [], "unknown"),
        ("openai", "reasoning_deadline_exceeded", [], "unknown"),
        ("google", "CONTINUATION", [], "unknown"),
        ("openai-compatible", "stop", TWO_CALLS, "tool_use"),
    ],
)
def test_stop_reasons_of_one_vendor(vendors, vendor, raw_stop, calls, stop):
    vendors.respond = lambda call: Answer("Text.", calls, raw_stop=raw_stop)
    reply = call(spec_of(vendors, vendor), "generate", ask(tools=[TOOL]))
    assert (reply.stop, reply.raw_stop) == (stop, raw_stop)
    assert bool(reply.tool_requests) == (stop == "tool_use")
    assert len(vendors.calls) == 1


def test_a_gemini_part_with_a_field_newer_than_the_sdk_can_be_sent_back(vendors):
    vendors.respond = lambda call: "Done." if call.rounds else Answer(tool_calls=TWO_CALLS)
    spec = spec_of(vendors, "google")
    reply = call(spec, "generate", ask(tools=[TOOL]))
    reply.native[1]["novelty"] = reply.native[1]["functionCall"]["novelty"] = 1
    assert call(spec, "generate", ask(then=[reply, answer_tools(reply)])).text == "Done."
    assert vendors.calls[-1].body["contents"][1]["parts"] == reply.native


def test_a_paused_turn_is_continued_by_sending_it_back(vendors):
    vendors.respond = lambda call: "Rest." if call.rounds else Answer("Half", raw_stop="pause_turn")
    spec = spec_of(vendors, "anthropic")
    paused = call(spec, "generate", ask())
    assert paused.stop == "pause"
    assert call(spec, "generate", ask(then=[paused])).text == "Rest."


def test_anthropic_caches_the_shared_prefix_but_not_a_one_off_turn(vendors):
    spec = spec_of(vendors, "anthropic")
    call(spec, "generate", ask(json_schema=SCHEMA))
    call(spec, "generate", ask(tools=[TOOL]))
    judge, loop = vendors.calls
    assert "cache_control" in judge.body["system"][0]
    assert judge.raw.count(b"cache_control") == 1
    assert all("cache_control" in x for x in (loop.body, *loop.body["system"], *loop.body["tools"]))


def test_openai_stores_nothing_and_keys_its_cache_on_the_shared_prefix(vendors):
    for request in (ask("One?"), ask("Two?"), ask("One?", system="Be brief.")):
        call(spec_of(vendors, "openai"), "generate", request)
    first, second, third = (sent.body["prompt_cache_key"] for sent in vendors.calls)
    assert first == second != third
    assert vendors.calls[0].body["store"] is False
