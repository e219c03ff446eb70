import copy

import pytest

from cqs.providers.portable_tools import portable_name, portable_schema
from cqs.runs.turns import ToolSpec
from tests.providers.calling import ALL, TOOL, answer_tools, ask, call, spec_of
from tests.support.vendors import Answer

TEXT = {"type": "string"}
PLACE = {"type": "object", "properties": {"kind": {"const": "county"}}, "required": ["kind"]}
EITHER = {
    "oneOf": [
        {"properties": {"kind": {"const": "state"}, "state": TEXT}, "required": ["state"]},
        {"$ref": "#/$defs/Place"},
    ],
    "allOf": [{"properties": {"year": TEXT}, "required": ["year"]}],
    "$defs": {"Place": PLACE},
}
SCHEMAS = {
    "empty": {},
    "no.arguments": {"type": "object", "$schema": "http://json-schema.org/draft-07/schema#"},
    "no_arguments": {"type": "object", "properties": {"any": True, "list": {"type": "array"}}},
    "2020/either": EITHER,
    "x" * 128: {"$ref": "#/$defs/Place", "$defs": {"Place": PLACE}},
    "x" * 127: {"$ref": "#/$defs/Loop", "$defs": {"Loop": {"$ref": "#/$defs/Loop"}}},
    "described": {
        "type": "object",
        "properties": {"const": {"$ref": "#/$defs/Place", "description": "Where."}},
        "$defs": {"Place": PLACE},
    },
}


@pytest.mark.parametrize("vendor", ALL)
def test_any_servers_tools_are_accepted_and_called_by_their_own_names(vendors, vendor):
    tools = [ToolSpec(name=n, description="", input_schema=s) for n, s in SCHEMAS.items()]
    untouched = copy.deepcopy(tools)
    vendors.respond = lambda call: (
        "Done." if call.rounds else Answer(tool_calls=[(name, {}) for name in call.tools])
    )
    spec = spec_of(vendors, vendor)
    reply = call(spec, "generate", ask(tools=tools))
    assert [request.name for request in reply.tool_requests] == list(SCHEMAS)
    last = call(spec, "generate", ask(then=[reply, answer_tools(reply)], tools=tools))
    assert (last.text, tools) == ("Done.", untouched)


def test_an_ordinary_tool_is_sent_as_it_is():
    assert portable_name(TOOL.name) == TOOL.name
    assert portable_schema(TOOL.input_schema) == TOOL.input_schema


def test_alternatives_keep_every_property_and_require_only_what_always_applies():
    schema = portable_schema(EITHER)
    assert schema["required"] == ["year"]
    assert schema["properties"] == {
        "year": TEXT,
        "kind": {"anyOf": [{"enum": ["state"]}, {"enum": ["county"]}]},
        "state": TEXT,
    }


def test_a_property_or_a_default_that_looks_like_a_keyword_is_left_alone():
    schema = {"type": "object", "properties": {"const": {"default": {"const": 1}}}}
    assert portable_schema(schema) == schema
