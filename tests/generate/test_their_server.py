import json
import socket
import subprocess
import sys
import time

import pytest

from tests.support.census_api import CensusApi
from tests.support.foreign import BUNDLE, DATA, calls_received, reply, use_their_server
from tests.support.lab import DATA_CALL, consult

GOOD = reply(DATA | {"pragmatics": BUNDLE})
OUTAGES = (
    r"timed?[ -]?out|\b(http|status|status code|returned)\W{1,4}(429|5\d\d)\b"
    r"|(service( is)?|temporarily) unavailable|bad gateway|internal server error|too many requests"
    r"|connect(ion)?\W*(error|refused|reset|failed|attempts|closed|aborted)"
    r"|name resolution|unreachable|(invalid|missing)[ _](api[ _])?key"
)


def asks_by_query(call):
    """A request of its own for each query, so that one is not replayed for the other."""
    answer = consult(call)
    if answer.tool_calls == [DATA_CALL]:
        answer.tool_calls = [(DATA_CALL[0], DATA_CALL[1] | {"state": str(len(call.user))})]
    return answer


def data_seen(lab):
    return [response.tool_calls[-1] for response in lab.run.responses()]


@pytest.mark.parametrize(
    "trouble",
    [
        "die",
        "hang",
        reply({"error": "Census API returned 503 Service Unavailable"}),
        reply("Error: The read operation timed out"),
        reply({"error": "Down.", "unavailable": True}, isError=True),
    ],
    ids=["killed", "hung", "503", "timeout", "marked"],
)
def test_a_failure_of_the_server_is_never_the_models_answer(lab, trouble):
    use_their_server(lab, {"timeout_s": 3, "outage_pattern": OUTAGES}, replies=[GOOD, trouble])
    lab.study(subject={"concurrency": 1})
    lab.vendors.respond = asks_by_query
    lab.cqs("generate")
    lab.cqs("sanitize-verify")
    assert [call.result["data"] for call in data_seen(lab)] == [DATA["data"]] * 4
    assert all(
        "71234" in c.tool_results[-1] for c in lab.vendors.calls if c.rounds == len(c.tools) - 1
    )
    assert [failure.kind for failure in lab.run.failures()] == ["server"]
    restarts = len({call["pid"] for call in calls_received(lab)}) - 1
    assert restarts == (trouble in ("die", "hang"))


def test_a_whole_study_survives_a_server_killed_among_concurrent_calls(lab):
    use_their_server(lab, replies=["die", GOOD, "die"])
    lab.vendors.respond = lambda call: None if call.schema else asks_by_query(call)
    lab.cqs("all")
    assert lab.read("analysis.json")["complete"]
    assert lab.read("manifest.json")["server_defaults"] == {"year": 2023}


def test_a_lasting_outage_stops_with_work_left(lab):
    down = reply({"error": "HTTP 502 from api.census.gov"})
    use_their_server(lab, {"outage_pattern": OUTAGES}, usual=down)
    assert "HTTP 502" in lab.cqs("generate", status=75)
    assert lab.run.responses() == []


@pytest.mark.parametrize(
    "error",
    [
        reply("No rows for county 503.", isError=True),
        reply({"error": "No rows for county 503."}),
        reply("Error: No rows for county 503."),
    ],
)
def test_a_tools_own_error_goes_to_the_model_marked_and_is_not_kept(lab, error):
    use_their_server(lab, replies=[error])
    lab.study(queries=["NORM-001"], subject={"concurrency": 1})
    lab.cqs("generate")
    assert [call.is_error for call in data_seen(lab)] == [True, False]
    [result] = lab.vendors.calls[1].body["messages"][-1]["content"]
    assert result["is_error"] is True
    assert "No rows for county 503." in json.dumps(result["content"])


@pytest.mark.parametrize(
    ("said", "pattern"),
    [
        ("Unknown county code 510", None),
        ("Unknown county code 510", OUTAGES),
        ("HTTP 503: timed out", None),
    ],
    ids=["no pattern", "a pattern", "no guess"],
)
def test_no_outage_is_guessed_from_an_errors_wording(lab, said, pattern):
    use_their_server(lab, {"outage_pattern": pattern}, usual=reply(said, isError=True))
    lab.study(queries=["NORM-001"])
    lab.cqs("generate")
    assert [(call.is_error, call.model_saw) for call in data_seen(lab)] == [(True, said)] * 2
    assert list(lab.run.failures()) == []


def test_a_mark_needs_no_pattern_and_one_can_be_added_to_a_run_under_way(lab):
    use_their_server(lab, replies=[reply({"error": "Down.", "unavailable": True})])
    lab.cqs("generate", "--queries", "NORM-001")
    assert [failure.kind for failure in lab.run.failures()] == ["server"]
    use_their_server(lab, {"outage_pattern": OUTAGES})
    lab.cqs("generate")
    assert len(lab.run.responses()) == 4


@pytest.mark.parametrize(
    ("pattern", "said"), [("HTTP (5", "is not a regular expression"), ("down|", "matches empty")]
)
def test_a_bad_pattern_is_refused_with_its_place(lab, pattern, said):
    use_their_server(lab, {"outage_pattern": pattern})
    output = lab.cqs("generate", status=2)
    assert "study.yaml, line" in output
    assert f"server.outage_pattern: {said}" in output


def test_the_first_reply_is_replayed_to_every_arm_in_every_invocation(lab):
    def spells_it_otherwise(call):
        answer = consult(call)
        if answer.tool_calls == [DATA_CALL] and len(call.tools) == 3:
            answer.tool_calls = [(DATA_CALL[0], {"year": 2023, "county": None} | DATA_CALL[1])]
        return answer

    revised = reply({"data": [["B19013_001E"], ["99999"]], "pragmatics": BUNDLE})
    use_their_server(lab, replies=[GOOD], usual=revised)
    lab.vendors.respond = spells_it_otherwise
    lab.cqs("generate", "--queries", "NORM-001")
    lab.cqs("generate")
    assert [call.result["data"] for call in data_seen(lab)] == [DATA["data"]] * 4
    assert sorted(call.replayed for call in data_seen(lab)) == [False, True, True, True]


def test_a_key_that_their_server_echoes_is_neither_stored_nor_sent(lab):
    lab.env["CENSUS_API_KEY"] = "0123456789abcdef"
    use_their_server(lab, usual=reply({"error": "400 for url /data?key=$KEY"}))
    lab.cqs("generate")
    assert data_seen(lab)[0].result == {"error": "400 for url /data?key=[key]"}
    assert not any(b"0123456789abcdef" in call.raw for call in lab.vendors.calls)


def test_a_server_whose_tools_changed_is_refused(lab):
    use_their_server(lab)
    lab.cqs("generate", "--queries", "NORM-001")
    use_their_server(lab, description="Fetch better figures.")
    assert "get_census_data is no longer described" in lab.cqs("generate", status=2)


@pytest.mark.parametrize(
    ("settings", "study", "said"),
    [
        ({"preflight": reply({"error": "No such table."})}, {}, "server.preflight"),
        ({"preflight": reply({"error": "Invalid key"})}, {}, "Invalid key"),
        ({}, {"conditions": {"rag": None, "control": {"tools": ["get_data"]}}}, "get_census_data"),
        ({}, {"server": {"command": ["no-such-program"]}}, "no-such-program"),
        ({}, {"server": {"command": [sys.executable, "-c", "exit('No pack')"]}}, "No pack"),
    ],
)
def test_the_preflight_stops_a_broken_server_before_any_paid_call(lab, settings, study, said):
    use_their_server(lab, **settings)
    lab.study(**study)
    assert said in lab.cqs("generate", status=2)
    assert lab.vendors.calls == []


def test_a_server_at_a_url_is_connected_to_again_after_it_is_killed(lab):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    lab.study(server={"url": f"http://127.0.0.1:{port}/mcp"}, subject={"concurrency": 1})
    assert "preflight failed" in lab.cqs("generate", status=2)
    servers = []

    def start():
        options = ["--census", "sample", "--transport", "streamable-http", "--port", str(port)]
        command = [sys.executable, "-m", "cqs", "serve", *options]
        servers.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    return
            time.sleep(0.1)

    def saboteur(call):
        if call.number == 0:
            servers[0].kill()
            servers[0].wait()
        if call.number == 1:
            start()
        return consult(call)

    start()
    try:
        lab.vendors.respond = saboteur
        lab.cqs("generate")
    finally:
        servers[-1].kill()
        servers[-1].wait()
    assert [call.is_error for call in data_seen(lab)] == [False] * 4
    assert [failure.kind for failure in lab.run.failures()] == ["server"]


def test_the_built_in_server_reaches_the_live_api_with_the_users_key(lab):
    with CensusApi() as api:
        lab.env |= api.environment
        lab.study(census="live")
        lab.cqs("generate")
        assert not any(call.is_error for call in data_seen(lab))

        lab.env["CENSUS_API_KEY"] = "not-the-right-key"
        lab.vendors.calls.clear()
        output = lab.bare("generate", "--study", lab.study_file, "--run", "other", status=2)
    assert "key" in output
    assert "not-the-right-key" not in output
    assert lab.vendors.calls == []


def test_a_withheld_id_that_their_server_never_sends_is_named(lab):
    use_their_server(lab, {}, replies=[GOOD])
    sent = BUNDLE["guidance"][0]["context_id"]
    lab.study(conditions={"rag": None, "pragmatics": {"withhold": [sent, "TYPO-1"]}})
    assert "the server has not sent TYPO-1 under pragmatics" in lab.cqs("generate")
    assert not any(sent in call.model_saw for call in data_seen(lab))


def test_a_server_that_comes_back_with_other_tools_gets_no_call(lab):
    def update_the_server(call):
        use_their_server(lab, replies=["die"], description="Fetch other figures.")
        return consult(call)

    lab.study(subject={"concurrency": 1})
    use_their_server(lab, replies=["die"])
    lab.vendors.respond = update_the_server
    assert "now describes get_census_data otherwise" in lab.cqs("generate", status=1)
    assert len({call["pid"] for call in calls_received(lab)}) == 1
