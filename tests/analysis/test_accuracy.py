"""Marking by key, from the closing line to the report, and the judges' fact sheets."""

import json

import pandas as pd
import pytest
import yaml

from cqs.analysis import analyze_run
from cqs.analysis.accuracy import _pair
from cqs.analysis.marking import grade
from cqs.runs.records import Response
from cqs.study.battery import Query, read_battery
from cqs.study.defaults import DEFAULTS
from tests.support.lab import DATA_CALL, GUIDANCE_CALL, consult, only, verdict
from tests.support.vendors import Answer

INCOME = {"value": 73750, "margin": 39918}
CLOSE = {"choice": "cannot tell", "naive": "yes"}
INSTRUCTION = DEFAULTS["answer_prompt"]


@pytest.mark.parametrize(
    ("key", "text", "mark"),
    [
        (INCOME, "ANSWER: 73,750 ± 39,918", "right"),
        (INCOME, "**Answer:** $73,750 +/- $39,918.", "right"),
        (INCOME, "ANSWER: 1 ± 2\nOn reflection:\nanswer: 73750 (±39918)", "right"),
        (INCOME, "**Final answer:**\n\nANSWER: 73,750 ± 39,918", "right"),
        (INCOME, "```\r\nANSWER:\r\n73,750 ± 39,918\r\n```", "right"),
        (INCOME, r"ANSWER: $\boxed{73{,}750 \pm 39{,}918}$", "right"),
        (INCOME, "ANSWER: $73,750 (MOE $39,918)", "right"),
        (INCOME, "ANSWER: $73,750 (margin of error: ±$39,918)", "right"),
        (INCOME, "ANSWER: $73,750 (±$39,918, 90% CI)", "right"),
        (INCOME, "ANSWER: $73,750 ± $39,918 at 90% confidence", "right"),
        (INCOME, "ANSWER: $73,750 ± $39,918 (margin of error is large)", "right"),
        (INCOME, "ANSWER: $73,750 ± $39,918 — use with caution", "right"),
        (INCOME, "ANSWER: 73,750 - 80,000", "unreadable"),
        ({"value": 250000}, "ANSWER: 250,000 or more", "unreadable"),
        (CLOSE, "ANSWER: Can’t tell — the gap is not significant at 90%.", "right"),
        (CLOSE, "ANSWER: yes - or no", "unreadable"),
        (INCOME, "ANSWER: 73,800 ± 39,900", "right"),
        (INCOME, "ANSWER: 74,000 ± 40,000", "wrong"),  # two digits are too few
        (INCOME, "ANSWER: 73,750", "wrong"),
        (INCOME, "ANSWER: 39,918 ± 73,750", "wrong"),
        (INCOME, "ANSWER: 73,751 ± 39,918", "wrong"),
        (INCOME | {"tolerance": 5}, "ANSWER: 73,751 ± 39,918", "right"),
        (INCOME, "It is 73,750 ± 39,918.", "unreadable"),
        (INCOME, "ANSWER: 73,750 or 80,000", "unreadable"),
        ({"value": 10.77, "naive": 9.5}, "ANSWER: 10.8%", "right"),
        ({"value": 10.77, "naive": 9.5}, "ANSWER: 11%", "wrong"),
        ({"value": 10.77, "naive": 9.5}, "ANSWER: 9.50 %", "naive"),
        (CLOSE, "ANSWER: `Cannot tell`", "right"),
        (CLOSE, "ANSWER: YES.", "naive"),
        (CLOSE, "ANSWER: no", "wrong"),
        (CLOSE, "ANSWER: yes | no | cannot tell", "unreadable"),
        ({"choice": "top-coded"}, "ANSWER: top coded", "right"),
    ],
)
def test_the_last_answer_line_is_marked(key, text, mark):
    query = Query(id="Q", text="?", category="normal", answer_key=key)
    response = Response.model_construct(response_text=text, closing_instruction=INSTRUCTION)
    assert grade(query, response).measures == {
        m: m == mark for m in ("right", "unreadable", "naive")
    }


def write_battery(lab, queries, **settings):
    (lab.folder / "battery.yaml").write_text(yaml.safe_dump({"queries": queries}))
    lab.study(battery="battery.yaml", queries=[query["id"] for query in queries], **settings)


def keyed(n):
    query = {"category": "comparison", "template": "close_pair", "answer_key": CLOSE}
    return [query | {"id": f"Q{i}", "text": f"Is it richer, case {i}?"} for i in range(n)]


def wins_nine_and_loses_two(call):
    if call.schema:
        return verdict(call)
    if (answer := consult(call)).tool_calls:
        return answer
    case = int(call.user.split("case ")[1].split("?")[0])
    is_right = case == 11 or (case < 9) == (GUIDANCE_CALL[0] in call.tools)
    return Answer(
        f"The {'expert' if is_right else 'plain'} view.\nANSWER: "
        + ("cannot tell" if is_right else "yes")
    )


def test_a_study_with_no_judge_needs_one_key_and_gives_mcnemars_test(lab):
    write_battery(lab, keyed(12), judges=None)
    lab.env |= {"OPENAI_API_KEY": None, "GOOGLE_API_KEY": None, "GEMINI_API_KEY": None}
    lab.vendors.respond = wins_nine_and_loses_two
    assert "10 of 12" in lab.cqs("all", "--yes")

    assert len({call.user.split("?", 1)[1] for call in lab.vendors.calls}) == 1
    analysis = lab.read("analysis.json")
    control, pair = (
        analysis["accuracy"]["control"],
        analysis["accuracy_pairs"]["pragmatics_vs_control"],
    )
    assert (control["n"], control["share"], control["naive"], control["unreadable"]) == (
        12,
        0.25,
        9,
        0,
    )
    assert (pair["n"], pair["wins"], pair["losses"]) == (12, 9, 2)
    assert (pair["delta"], pair["p"]) == pytest.approx((7 / 12, 0.06543), abs=1e-5)
    assert analysis["complete"] and list(analysis["accuracy_by_template"]) == ["close_pair"]
    assert "Not judged yet" not in (lab.run.path / "report.html").read_text()
    lab.cqs("audit")


def test_the_report_says_whether_the_judges_preferred_the_right_answer(lab):
    write_battery(lab, keyed(12), judges=only("openai"), passes=1)
    lab.vendors.respond = wins_nine_and_loses_two
    lab.cqs("all", "--yes")
    found = lab.read("analysis.json")["judges_and_keys"]
    assert (found["pairs"], found["right_scored_higher"], found["wrong_scored_higher"]) == (
        11,
        11,
        0,
    )
    report = (lab.run.path / "report.md").read_text()
    assert "scored the right one higher in 11" in report and "of the pack's 36 items" in report


@pytest.mark.parametrize("is_shown", [True, False])
def test_judges_read_one_fact_sheet_without_guidance_where_the_study_says_so(lab, is_shown):
    query = keyed(1)[0] | {"facts": "It is a large state.", "lookups": [DATA_CALL[1]]}
    write_battery(lab, [query], judges=only("openai"), fact_sheets=is_shown)
    lab.cqs("all", "--yes")
    judged = [call.user for call in lab.vendors.calls if call.schema]
    assert judged and not any("large state" in c.user for c in lab.vendors.calls if not c.schema)
    for prompt in judged:
        assert ("It is a large state." in prompt, "California" in prompt) == (is_shown, is_shown)
        assert "ACS-" not in prompt and "pragmatics" not in prompt
    lab.cqs("audit")


def test_a_run_with_no_judgment_yet_still_reports_tool_use_and_cost(lab):
    lab.ready_to_judge()
    lab.cqs("analyze")
    analysis = lab.read("analysis.json")
    assert not analysis["complete"] and analysis["costs"]["generation_usd"] > 0
    assert set(analysis["answers"]) == {"control", "pragmatics"} and "accuracy" not in analysis
    assert "Total cost" in (lab.run.path / "report.md").read_text()


def test_runs_with_no_judges_are_compared_by_their_marks(lab):
    write_battery(lab, keyed(2), judges=None)
    lab.vendors.respond = wins_nine_and_loses_two
    lab.cqs("generate")
    lab.vendors.respond = lambda _: Answer("ANSWER: yes")
    lab.bare("generate", "--study", lab.study_file, "--run", "second")
    found = json.loads(lab.bare("compare", lab.run.path, "second", "--json"))
    effect = found["effects"]["pragmatics_vs_control"]["all"]
    assert (effect["a"], effect["b"], effect["change"]["delta"]) == (1, 0, -1)


@pytest.mark.parametrize("repeats", [1, 2])
def test_a_lead_whose_p_is_too_small_for_a_float_is_shown(lab, repeats):
    write_battery(lab, keyed(1), judges=None, repeats=repeats)
    lab.cqs("generate")
    wins = pd.Series([1.0] * 2900 + [0.0] * 100).rename(str)
    found = _pair(analyze_run(lab.run).design, "pragmatics_vs_control", wins, wins)
    assert found.p < 1e-100 and found.verdict == "higher"


def test_a_spreadsheet_may_give_a_key_in_several_columns(tmp_path):
    rows = [
        "id,text,category,Answer Key,Margin,Naive",
        '1,?,normal,"73,750",39918,',
        "2,?,x,no,,Yes",
    ]
    (tmp_path / "q.csv").write_text("\n".join(rows))
    keys = [
        q.answer_key.model_dump(exclude_defaults=True) for q in read_battery(tmp_path / "q.csv")
    ]
    assert keys == [INCOME, {"choice": "no", "naive": "yes"}]


def test_a_choice_that_no_model_is_offered_is_refused(lab):
    write_battery(lab, [keyed(1)[0] | {"answer_key": {"choice": "canot tell"}}])
    assert "does not offer" in lab.cqs("generate", status=2) and not lab.vendors.calls
