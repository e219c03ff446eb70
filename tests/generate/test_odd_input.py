"""Odd but innocent replies and settings, which must neither crash a run nor lose a record."""

import json

import pytest

from cqs.generate.toolbox import _typed
from cqs.runs.folder import RunFolder
from cqs.runs.turns import ToolSpec
from cqs.study.loader import load_study
from tests.support.foreign import BUNDLE, DATA, reply, use_their_server
from tests.support.lab import DATA_CALL, consult, only

IMAGE = {"type": "image", "data": "AAAA", "mimeType": "image/png"}
RESOURCE = {
    "type": "resource",
    "resource": {"uri": "file:///a.json", "text": json.dumps(DATA | {"pragmatics": BUNDLE})},
}


def nested(levels):
    return '{"a":' * levels + "71234" + "}" * levels


RESULTS = {
    "half a character": (reply({"name": "Do\ud800a"}), '{"name":"Do?a"}'),
    "NUL": (reply({"name": "a\0b"}), r'{"name":"a\u0000b"}'),
    "infinity": (reply("[1e999, NaN]"), '["1e999","NaN"]'),
    "nothing": (reply(), "[]"),
    "an image": ({"content": [IMAGE]}, "[image content, which cannot be shown]"),
    "a resource": ({"content": [RESOURCE]}, json.dumps(DATA, separators=(",", ":"))),
    "100 levels": (reply(nested(100)), nested(100)),
    "220 levels": (reply(nested(220)), nested(220)),
    "3,000 levels": (reply(nested(3000)), nested(3000)),
}


@pytest.fixture(autouse=True)
def one_query(lab):
    lab.study(queries=["SML-001"])
    use_their_server(lab)


@pytest.mark.parametrize("kind", RESULTS)
def test_an_odd_result_is_shown_stored_and_read_back(lab, kind):
    result, shown = RESULTS[kind]
    use_their_server(lab, usual=result)
    lab.cqs("generate")
    lab.cqs("sanitize-verify")
    [control] = [r for r in lab.run.responses() if r.condition == "control"]
    assert control.tool_calls[0].model_saw == shown


@pytest.mark.parametrize("vendor", ["anthropic", "openai", "google"])
def test_half_a_character_from_the_model_is_asked_for_again_and_a_nul_is_kept(lab, vendor):
    lab.study(subject={"vendor": vendor, "model": load_study("full").judges[vendor].model})
    lab.vendors.respond = lambda call: "Up\0 and away" if call.number else "Up \ud83d"
    lab.cqs("generate")
    assert {response.response_text for response in lab.run.responses()} == {"Up\0 and away"}


def test_a_list_of_tools_that_repeats_one_and_never_ends_is_read_once(lab):
    use_their_server(lab, last_page={"nextCursor": "more"})
    lab.cqs("generate")
    assert sorted(len(response.tools) for response in lab.run.responses()) == [2, 3]


def test_preflight_arguments_take_the_types_that_the_tool_declares():
    properties = {
        "state": {"type": "string"},
        "year": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
        "moe": {"type": "boolean"},
    }
    tool = ToolSpec(name="data", description="", input_schema={"properties": properties})
    typed = _typed({"state": "48", "year": "2023", "moe": "true"}, tool)
    assert typed == {"state": "48", "year": 2023, "moe": True}


def test_other_spellings_of_an_area_get_the_built_in_servers_first_reply(lab):
    def by_postal_code(call):
        answer = consult(call)
        if answer.tool_calls == [DATA_CALL] and len(call.tools) == 3:
            answer.tool_calls = [(DATA_CALL[0], DATA_CALL[1] | {"state": "CA", "product": "ACS5"})]
        return answer

    lab.study(server=None)
    lab.vendors.respond = by_postal_code
    lab.cqs("generate")
    assert sorted(r.tool_calls[-1].replayed for r in lab.run.responses()) == [False, True]


def test_a_run_folder_may_have_glob_characters_and_spaces_in_its_path(lab):
    lab.run = RunFolder(lab.folder / "my [1st] run*?")
    lab.study(judges=only("openai"))
    assert f"--run '{lab.run.path}'" in lab.cqs("generate")
    lab.cqs("sanitize-verify")
    lab.cqs("judge")
    assert len(list(lab.run.judgments())) == 2


def test_a_shard_that_holds_none_of_the_chosen_queries_has_nothing_to_do(lab):
    lab.study(queries=["NORM-001", "SML-001"])
    lab.cqs("all", "--queries", "NORM-001", "--shard", "1/2")
    assert lab.vendors.calls == []


def test_reuse_alone_does_not_move_a_paid_study_into_the_default_folder(lab):
    lab.cqs("generate")
    assert "--run" in lab.bare("generate", "--reuse", lab.run.path, status=2)
    assert not (lab.folder / "results").exists()


def test_answers_are_shown_in_a_log_that_is_not_utf_8(lab):
    lab.vendors.respond = lambda call: consult(call) if len(call.tools) == 3 else "It is \u2264 5."
    lab.cqs("generate")
    lab.env["PYTHONIOENCODING"] = "ascii"
    with lab.spawn("sanitize-verify") as process:
        assert r"\u2264" in process.stdout.read()
    assert process.returncode == 0
