import pytest

from tests.providers.calling import TOOL, answer_tools, ask, call, spec_of

# As `transformers serve` returns it for a Granite model.
WRITTEN = '<tool_call>\n{"name": "get_census_data", "arguments": {"state": "Ohio"}}\n</tool_call>'


def test_a_call_left_in_the_text_is_made(vendors):
    spec = spec_of(vendors, "openai-compatible")
    vendors.respond = lambda call: "Done." if call.tool_results else f"Looking. {WRITTEN}{WRITTEN}"
    reply = call(spec, "generate", ask(tools=[TOOL]))
    assert (reply.stop, reply.text) == ("tool_use", "Looking.")
    assert [request.arguments for request in reply.tool_requests] == [{"state": "Ohio"}] * 2
    then = [reply, answer_tools(reply)]
    assert call(spec, "generate", ask(then=then, tools=[TOOL])).text == "Done."
    assert call(spec, "generate", ask()).stop == "end"  # a judge may quote one


@pytest.mark.parametrize("text", [WRITTEN[:30], "<tool_call>[]</tool_call>", "<tool_call>{}"])
def test_an_unreadable_call_is_no_answer(vendors, text):
    vendors.respond = lambda call: text
    reply = call(spec_of(vendors, "openai-compatible"), "generate", ask(tools=[TOOL]))
    assert reply.stop == "unknown"
