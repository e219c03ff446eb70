"""What the model reads and how its calls are read, with no model."""

import json
import re
import subprocess
import sys

import pytest

from cqs import shipped
from cqs.census.geography import Geography
from cqs.census.source import VARIABLE_CODE, DataRequest, Release
from cqs.census.sources import open_source
from cqs.pack import open_pack
from cqs.providers.local.chat import native_chat, plain_chat
from cqs.providers.local.results import Results
from cqs.providers.local.toolcalls import Call, ends_with_call, read_calls, write_call
from cqs.runs.turns import (
    Reply,
    Request,
    ToolReply,
    ToolRequest,
    ToolSpec,
    ToolTurn,
    Usage,
    UserTurn,
)
from cqs.study.battery import read_battery
from cqs.study.loader import load_queries, load_study

DATA, EXPLORE, GUIDANCE = "get_census_data", "explore_variables", "get_methodology_guidance"
PASSAGE = "A long piece of guidance. " * 8


def request_with(names, turns=()):
    tools = [ToolSpec(name=name, description="Does it.", input_schema={}) for name in names]
    return Request(system="Base.", turns=[UserTurn(text="Why?"), *turns], tools=tools, max_tokens=9)


def text_of(messages):
    return "\n".join(message["content"] for message in messages)


@pytest.mark.parametrize(
    "offered", [[], [DATA, EXPLORE], [DATA, EXPLORE, GUIDANCE], [GUIDANCE], ["weather"]]
)
def test_the_prompt_names_exactly_the_tools_offered(offered):
    text = text_of(plain_chat(request_with(offered)))
    named = [name for name in (DATA, EXPLORE, GUIDANCE, "weather") if name in text]
    assert named == offered
    assert ("guidance" in text) == (GUIDANCE in offered)


def test_the_examples_differ_only_in_empty_calls_for_guidance():
    control = plain_chat(request_with([DATA, EXPLORE]))[1:]
    guided = plain_chat(request_with([DATA, EXPLORE, GUIDANCE]))[1:]
    assert len(guided) > len(control) > 1
    assert [message for message in guided if GUIDANCE not in message["content"]] == control
    results = [m["content"] for m in guided if m["content"].startswith(f"Result of {GUIDANCE}")]
    assert {result.splitlines()[1] for result in results} == {"guidance: []"}


def test_no_example_uses_an_area_of_the_battery_or_words_of_the_pack():
    study = load_study("local")
    examples = plain_chat(request_with([DATA, GUIDANCE]))[1:-1]
    questions = [m["content"] for m in examples if m["content"].endswith("?")]
    questions += [example.question for example in study.rubric.examples]
    areas = {name for q in questions for name in re.findall(r" ([A-Z]\w+)", q)} - {"County"}
    battery = " ".join(query.text for query in read_battery(shipped.locate(study.battery)))
    assert len(areas) > 5
    assert [area for area in areas if area.lower() in battery.lower()] == []

    pack = open_pack(shipped.locate(study.pack))
    guidance = " ".join(item["text"] for item in pack.lookup(list(pack.topics))["guidance"])
    words = text_of(examples).split()
    runs = {" ".join(words[start : start + 6]) for start in range(len(words) - 5)}
    assert [run for run in runs if run in guidance] == []


def test_a_template_with_tool_support_gets_calls_and_results_but_no_examples():
    call = ToolRequest(id="1", name=DATA, arguments={"state": "50"})
    asked = Reply(
        text="", tool_requests=[call], stop="tool_use", raw_stop="", usage=Usage(), model="m"
    )
    result = ToolTurn(replies=[ToolReply(request=call, content="No rows.")])
    messages, tools = native_chat(request_with([DATA], [asked, result]))
    assert [message["role"] for message in messages] == ["system", "user", "assistant", "tool"]
    assert messages[2]["tool_calls"][0]["function"] == {"name": DATA, "arguments": {"state": "50"}}
    assert messages[3]["content"] == "No rows."
    assert [tool["function"]["name"] for tool in tools] == [DATA]


def test_a_result_loses_only_provenance_tags_and_repeats():
    item = {"context_id": "A-1", "text": PASSAGE, "provenance": "{}", "tags": ["x"]}
    result = {
        "data": [["B01", "county"], ["12.50", "007"], [None, "009"]],
        "source": {"vintage": 2024, "exact": True},
        "pragmatics": {"guidance": [item], "related": [item], "sources": []},
    }
    assert Results().show(json.dumps(result)).splitlines() == [
        "source: {vintage: 2024; exact: true}",
        "pragmatics:",
        " guidance:",
        f" - context_id: A-1; text: {PASSAGE}",
        " related:",
        " - context_id: A-1; text: (as above)",
        " sources: []",
        "data:",
        "- B01: 12.50; county: 007",
        "- B01: null; county: 009",
    ]


def test_numbers_keep_their_digits_and_uneven_rows_their_cells():
    shown = Results().show('{"rate": 12.50, "rows": [["a", "a"], [1, 2]], "more": [["a"], [1, 2]]}')
    assert shown == "rate: 12.50\nrows: [[a, a], [1, 2]]\nmore: [[a], [1, 2]]"


@pytest.mark.parametrize("text", ["Error: no", "", "[1, 2]", "{}", '{"a": ', "[" * 5000])
def test_any_other_result_is_unchanged(text):
    assert Results().show(text) == text


def test_calls_are_read_back_with_distinct_ids():
    call = Call(name=DATA, arguments={"state": "Doña Ana", "year": 2024})
    text, calls = read_calls(f"Let me look. {write_call(call)}\n{write_call(call)}", "c")
    assert text == "Let me look."
    assert [(c.id, c.name, c.arguments) for c in calls] == [
        (f"c_{number}", DATA, call.arguments) for number in (0, 1)
    ]


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>{"name": "x", "arguments": {"a": 1}',
        '<tool_call>{"name": "x", "arguments": [1]}</tool_call>',
        '{"name": "x", "arguments": {}}',
    ],
)
def test_a_malformed_call_stays_text(text):
    assert read_calls(text, "c") == (text, [])
    assert not ends_with_call(text)


def test_a_call_is_whole_before_its_closing_tag():
    text = '<tool_call>{"name": "x", "arguments": {"a": 1}}'
    assert ends_with_call(text)
    assert read_calls(text, "c")[1][0].arguments == {"a": 1}


def test_making_the_provider_loads_no_torch():
    code = (
        "import sys, cqs.judge.single, cqs.providers.local as local;"
        "local.LocalProvider(None); sys.exit(bool({'torch', 'transformers'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_prompt_of_local_adds_to_that_of_full_only_codes_that_are_shipped():
    local, full = load_study("local"), load_study("full")
    assert local.base_prompt.startswith(full.base_prompt)
    codes = VARIABLE_CODE.findall(local.base_prompt)
    assert codes
    assert set(codes) <= open_source(local.census).catalogue(Release("acs5", 2024)).keys()


def test_the_keys_of_local_are_the_shipped_figures():
    keys = {query.id: query.answer_key for query in load_queries(load_study("local"))}
    request = DataRequest(
        Release("acs5", 2024), ("B19013_001E", "B19013_001M"), Geography("county", ("*", "*"))
    )
    columns = open_source("shipped").columns(request)
    for query, county in {"NORM-001": "17031", "SML-001": "15005"}.items():
        figures = [float(columns[name][county]) for name in request.variables]
        assert [keys[query].value, keys[query].margin] == figures
