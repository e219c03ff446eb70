"""A study of somebody else's server, in another field."""

import json
import re
import shutil
import sys
import zipfile

import pytest
import yaml

from cqs.study.loader import load_study
from tests.support.vendors import Answer

CENSUS_WORDS = re.compile(
    r"(?i)census|\bacs\b|\bfips\b|survey|pragmatics|\brag\b|margin of error|household|original run"
    r"|latest release|cqs ships|top-coded"
)
STATIONS = re.compile("Alder Ford|Birch Weir|Cold Narrows|Dove Bridge")


def hydrologist(call):
    if call.schema:
        names = call.schema["properties"]["answer_a"]["properties"]
        sides = {
            side: {n: {"reason": "So.", "score": len(call.user) % 3} for n in names}
            for side in ("answer_a", "answer_b")
        }
        return Answer(json.dumps(sides | {"preference_reason": "Alike.", "preference": "tie"}))
    if not call.rounds:
        station = (STATIONS.findall(call.user) or ["Alder Ford"])[0]
        wanted = {"get_advice": {"topics": ["ice"]}, "get_flow": {"station": station}}
        return Answer(tool_calls=[step for step in wanted.items() if step[0] in call.tools])
    reading = json.loads(call.tool_results[-1])
    hedges = {"M": "not available", "B": "cannot tell"} if "guidance" in reading else {}
    return Answer(f"So it reads.\nANSWER: {hedges.get(reading['flag'], reading['flow'])}")


@pytest.fixture
def rivers(lab):
    lab.vendors.respond = hydrologist
    lab.bare("init", "rivers", "--example")
    return lab


def with_vendors(path):
    path.write_text(path.read_text().replace("extends: neutral-local", "extends: neutral"))
    return path


def test_the_example_holds_no_census_word_and_runs_again_from_its_bundle(rivers):
    study = rivers.folder / "rivers/study.yaml"
    assert {spec.vendor for spec in load_study(study).callers().values()} == {"local"}
    rivers.bare("all", "--study", with_vendors(study), "--run", "run")
    accuracy = rivers.read("analysis.json")["accuracy"]
    assert [(own["share"], own["naive"]) for own in accuracy.values()] == [(0.5, 2), (1, 0)]
    rivers.bare("calibrate", "export", "--run", "run")
    texts = [f"{call.system} {call.user}" for call in rivers.vendors.calls]
    pages = [*rivers.run.path.glob("report.*"), *rivers.run.path.glob("[tc]*/*.[hm]*")]
    texts += [re.sub(r'base64,[^"]*|"[\w+/=]{60,}"', "", page.read_text()) for page in pages]
    assert not [word for text in texts for word in CENSUS_WORDS.findall(text)]
    assert "Follow the advice that comes" in (rivers.run.path / "report.md").read_text()

    rivers.bare("bundle", "--run", "run")
    zipfile.ZipFile("run.zip").extractall("stranger")
    bundle = rivers.folder / "stranger/rivers"
    assert "started in inputs/ by" in (bundle / "README.txt").read_text()
    shutil.move("rivers/server.py", bundle / "inputs")
    shutil.rmtree("rivers")
    rivers.bare("generate", "--study", bundle / "inputs/resolved-study.yaml", "--run", "again")
    again = (rivers.folder / "again/responses.jsonl").read_text().splitlines()
    hashes = {response["config_hash"] for response in rivers.read("responses.jsonl")}
    assert {json.loads(line)["config_hash"] for line in again} == hashes


def test_init_lists_a_servers_tools_and_writes_a_study_that_runs(rivers):
    output = rivers.bare("init", "mine", "--server", f"{sys.executable} rivers/server.py")
    assert "get_flow: data\nget_advice: guidance" in output
    rivers.bare("all", "--study", with_vendors(rivers.folder / "mine/study.yaml"), "--run", "run")
    control, guided = rivers.read("responses.jsonl")
    assert {bool(control["pragmatics_returned"]), bool(guided["pragmatics_returned"])} == {0, 1}


@pytest.mark.parametrize(
    ("server", "message"),
    [("no-such-program", "did not list its tools"), ("serve --token sk-abc123abc123abc", "a key")],
)
def test_init_writes_nothing_for_a_server_that_it_cannot_use(lab, server, message):
    assert message in lab.bare("init", "mine", "--server", server, status=2)
    assert not (lab.folder / "mine").exists()


@pytest.mark.parametrize("command", ["plan", "all"])
def test_census_settings_on_another_server_are_refused_before_any_call(rivers, command):
    rivers.study(
        server={"command": [sys.executable, "rivers/server.py"], "data_tool": "get_flwo"},
        conditions={
            "rag": None,
            "control": {"tools": ["get_flow"]},
            "pragmatics": {"tools": ["get_flow", "get_advice"]},
        },
    )
    output = rivers.cqs(command, status=2)
    for problem in (
        "server.data_tool: the server has no tool 'get_flwo'. Did you mean 'get_flow'?",
        "server.guidance_tool: the server has no tool 'get_methodology_guidance'",
        "conditions.pragmatics.prompt names get_methodology_guidance",
        "base_prompt, conditions.pragmatics.prompt, judge_prompt, rubric: written for the built-in",
    ):
        assert problem in output
    assert not rivers.vendors.calls


def test_keyed_questions_on_another_server_are_not_closed_with_the_census_line(rivers):
    rivers.settings = {"extends": "rivers/study.yaml"}
    rivers.study(answer_prompt=None)
    assert "answer_prompt: written for the built-in server" in rivers.cqs("plan", status=2)


def test_a_server_that_cannot_start_without_its_key_can_still_be_planned(rivers):
    study = with_vendors(rivers.folder / "rivers/study.yaml")
    settings = yaml.safe_load(study.read_text())
    settings["server"]["command"] += ["${RIVERS_KEY}"]
    study.write_text(yaml.safe_dump(settings))
    assert "was not checked against its server" in rivers.bare("plan", "--study", study)


def test_the_plan_names_a_tool_that_the_built_in_server_lacks(lab):
    lab.study(conditions={"rag": None, "control": {"tools": ["get_census_dta"]}})
    assert "Did you mean 'get_census_data'" in lab.cqs("plan", status=2)


def test_a_neutral_study_with_no_server_is_asked_for_one(rivers):
    (rivers.folder / "bare.yaml").write_text(
        "extends: neutral\nbattery: rivers/queries.yaml\n"
        "conditions: {plain: {}, guided: {tools: [get_flow]}}\n"
    )
    assert "your own server" in rivers.bare("plan", "--study", "bare.yaml", status=2)
