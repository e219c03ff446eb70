"""A run proves what its judges and experts read."""

import csv
import json

import pytest

from cqs import analyze_run
from cqs.blinding import Blinder
from cqs.runs.folder import RunFolder
from tests.support.foreign import DATA, reply, use_their_server
from tests.support.hardship import behave, judgments, toolless
from tests.support.lab import only
from tests.support.vendors import Answer


@pytest.fixture
def half_judged(lab):
    toolless(lab, judges=only("openai"))
    lab.vendors.respond = lambda call: (
        behave(call) if call.schema else Answer(f"{behave(call).text} [Passage 1]")
    )
    lab.ready_to_judge()
    lab.cqs("judge", "--passes", 1)
    return lab


def test_a_later_blinder_changes_nothing_that_is_read(half_judged, monkeypatch):
    lab = half_judged
    monkeypatch.setattr(Blinder, "blind", lambda _, text: "Reworded.")
    lab.cqs("judge")
    lab.bare("calibrate", "export", "--run", lab.run.path, "--out", "sheet.csv")

    shown = {record["sha256"]: record["text"] for record in lab.read("shown.jsonl")}
    assert len(shown) == 4 and not any("Passage" in text for text in shown.values())
    calls = {f"openai {call.number}": call.user for call in lab.vendors.calls}
    for judgment in judgments(lab):
        a, b = (shown[digest] for digest in judgment.shown)
        assert f"{a}\n</answer_a>\n\n<answer_b>\n{b}\n" in calls[judgment.preference_reason]
    with (lab.folder / "sheet.csv").open(encoding="utf-8-sig") as file:
        assert {row["Answer text"] for row in csv.DictReader(file)} == set(shown.values())
    assert analyze_run(lab.run).answers["control"].blinding.characters_removed == 24


def test_an_id_that_only_the_server_knows_reaches_neither_judges_nor_experts(lab):
    item = {"context_id": "rule.7b", "text": "Name the year of every figure that you give."}
    use_their_server(lab, guidance=reply({"guidance": [item]}), usual=reply(DATA))
    lab.study(queries=["NORM-001"], judges=only("openai"))

    def citing(call):
        answer = behave(call)
        if answer.text and any("rule.7b" in result for result in call.tool_results):
            answer.text += " It is for 2023 (rule.7b)."
        return answer

    lab.vendors.respond = citing
    lab.ready_to_judge()
    lab.cqs("judge")
    lab.bare("calibrate", "export", "--run", lab.run.path, "--out", "sheet.csv")
    sheet = (lab.folder / "sheet.csv").read_text("utf-8-sig")
    for read in (lab.vendors.calls[0].user, sheet):
        assert "It is for 2023." in read and "rule.7b" not in read


def test_texts_that_were_lost_or_edited_are_never_pooled(half_judged, monkeypatch):
    lab, stored = half_judged, half_judged.read("shown.jsonl")
    lab.rewrite("shown.jsonl", [stored[0] | {"text": "Edited."}, *stored[1:]])
    assert "not stored as the judges read it" in lab.cqs("audit", status=1)
    lab.cqs("analyze", status=2)
    lab.run.file("shown").unlink()
    assert "read another text" in lab.cqs("audit", status=1)
    monkeypatch.setattr(Blinder, "blind", lambda _, text: "Reworded.")
    assert "read another text" in lab.cqs("judge", status=2)
    assert len(lab.vendors.calls) == 2


def test_reuse_takes_the_texts_along(half_judged, monkeypatch):
    lab, old = half_judged, half_judged.run
    monkeypatch.setattr(Blinder, "blind", lambda _, text: "Reworded.")
    lab.run = RunFolder(lab.folder / "second")
    lab.cqs("generate", "--reuse", old.path)
    lab.cqs("sanitize-verify")
    lab.cqs("judge")
    assert not any("Reworded" in call.user for call in lab.vendors.calls)
    lab.cqs("audit")


@pytest.mark.parametrize(("is_obvious", "right"), [(True, 4), (False, 2)])
def test_the_probe_measures_how_well_a_judge_can_guess(lab, is_obvious, right):
    toolless(lab, judges=only("openai"))
    lab.settings["conditions"]["control"]["base_prompt"] = "Another."
    lab.study()

    def respond(call):
        if not call.schema:
            return "Own." if is_obvious and "Another." in call.system else "Usual."
        if "condition" not in call.schema["properties"]:
            return behave(call)
        options = [line for line in call.system.splitlines() if line[0].isdigit()]
        (line,) = (o for o in options if ("base prompt" in o) == ("Own." in call.user))
        return json.dumps({"condition": int(line[0])})

    lab.vendors.respond = respond
    lab.ready_to_judge()
    for _ in range(2):
        assert f"the condition of {right} of 4 blinded answers" in lab.cqs("probe")
        assert len(lab.vendors.calls) == 48 + 4
    lab.cqs("all")
    report = (lab.run.path / "report.md").read_text()
    assert f"named the condition of {right / 4:.0%} of 4" in report
    assert "Chance is 50%" in report
