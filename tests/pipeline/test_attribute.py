import json
import re
import shutil
import zipfile
import zlib
from statistics import median

import pytest
import yaml

from cqs.pack import open_pack
from cqs.shipped import locate
from cqs.study.loader import load_study
from tests.support.lab import GUIDANCE_CALL, consult, only, verdict
from tests.support.vendors import Answer, Fault

PACK = open_pack(locate("cqs:packs/acs.db"))
GOOD, BAD = "ACS-MOE-001", "ACS-MOE-002"


def by_items(call):
    """One item adds 3 points and another takes 3 away, and the judges see that."""
    if call.schema:
        return verdict(call, lambda text: int(re.search(r"worth (\d+)", text)[1]))
    if (step := consult(call)).tool_calls:
        return step
    seen = "".join(call.tool_results)
    worth = 5 + 3 * (GOOD in seen) - 3 * (BAD in seen) + zlib.crc32(seen.encode()) % 2
    return Answer(f"This is worth {worth}.\nANSWER: {'yes' if GOOD in seen else 'no'}")


@pytest.fixture
def run(lab):
    lab.vendors.respond = by_items
    lab.study(judges=only("openai"), queries=["NORM-001", "SML-001", "GEO-006"])
    lab.cqs("all")
    lab.vendors.calls.clear()
    return lab


def keyed(lab):
    queries = [
        {"id": f"Q{n}", "text": f"Is it {n}?", "category": "normal", "answer_key": "yes"}
        for n in range(8)
    ]
    (lab.folder / "keyed.yaml").write_text(yaml.safe_dump({"queries": queries}))
    lab.vendors.respond = by_items
    lab.study(battery="keyed.yaml", queries=["Q0", "Q1", "Q2", "Q3"], judges=None)
    lab.cqs("all")
    lab.vendors.calls.clear()


def thinned(lab):
    return [r for r in lab.read("attribution/responses.jsonl") if not r["reused_from"]]


def verdicts(lab):
    items = lab.read("attribution.json")["items"]
    return {item["id"]: item["verdict"] for item in items if item["verdict"] != "not_shown"}


def test_from_a_run_to_the_test_of_a_pruned_pack(run):
    pairs = run.read("analysis.json")["pairs"]
    output = run.cqs("attribute", "--rounds", 12)
    assert output.index("about $") < output.index("generate:")
    assert f"shown to help: {GOOD}; shown to harm: {BAD}" in output
    items = run.read("attribution.json")["items"]
    assert {item["id"] for item in items} == PACK.texts.keys()
    assert items[0]["ci"][0] < 3 < items[0]["ci"][1] and items[0]["queries_reached"] == 3
    assert run.read("analysis.json")["pairs"] == pairs
    assert len(run.read("attribution/judgments/openai.jsonl")) == 2 * len(thinned(run)) == 72
    page = (run.run.path / "report.html").read_text()
    assert "This is worth 9" in page and "does not make them useless" in page

    for response in thinned(run):
        seen = "".join(call["model_saw"] for call in response["tool_calls"])
        for item in response["withheld"]:
            assert item not in seen and json.dumps(PACK.texts[item])[1:40] not in seen
    related = thinned(run)[0]["tool_calls"][0]["result"]["related"][0]["context_id"]
    assert sum(related in r["withheld"] for r in thinned(run)) == 18

    run.cqs("audit")
    run.cqs("bundle")
    zipfile.ZipFile(run.folder / "run.zip").extractall(run.folder / "unpacked")
    assert "in the attribution" in run.bare("audit", "--run", run.folder / "unpacked/study")

    run.vendors.calls.clear()
    run.cqs("attribute", "--prune", "lean.db")
    assert not run.vendors.calls
    reached = {item["id"] for item in items if item["queries_reached"]}
    assert open_pack(run.folder / "lean.db").texts.keys() == reached - {BAD}
    assert "exists" in run.cqs("attribute", "--prune", "lean.yaml", status=2)
    fresh = [
        q["id"] for q in yaml.safe_load((run.folder / "lean-queries.yaml").read_text())["queries"]
    ]
    assert len(fresh) == 36 and "NORM-001" not in fresh
    run.bare("all", "--study", "lean.yaml", "--run", "test", "--queries", ",".join(fresh[:2]))
    found = json.loads((run.folder / "test/analysis.json").read_text())["pairs"]
    assert found["pragmatics_pruned_vs_pragmatics"]["all"]["delta"] >= 2


def test_keys_need_no_judge_a_rerun_is_free_and_more_rounds_keep_the_earlier(lab):
    keyed(lab)
    lab.cqs("attribute", "--rounds", 4)
    first = thinned(lab)
    lab.vendors.calls.clear()
    lab.cqs("attribute")
    assert "4 rounds have begun" in lab.cqs("attribute", "--rounds", 2)
    assert not lab.vendors.calls
    lab.cqs("attribute", "--rounds", 8)
    assert thinned(lab)[:16] == first and len(lab.vendors.calls) == 16 * 3
    assert verdicts(lab) == {GOOD: "helps"}
    assert lab.read("attribution.json")["items"][0]["effect"] == pytest.approx(1)


def test_an_attribution_by_keys_keeps_its_measure_when_an_unkeyed_query_is_added(lab):
    keyed(lab)
    lab.study(judges=only("openai"))
    lab.cqs("attribute", "--rounds", 2)
    with (lab.folder / "keyed.yaml").open("a") as battery:
        battery.write("- {id: Open, text: Why is that, category: normal}\n")
    lab.study(queries=[*lab.settings["queries"], "Open"])
    lab.cqs("all")
    lab.vendors.calls.clear()
    lab.cqs("attribute")
    assert lab.read("attribution.json")["measure"] == "keys" and not lab.vendors.calls


def test_one_budget_covers_both_even_if_the_ledger_is_lost(lab):
    keyed(lab)
    spent = lab.status()["spent_usd"]
    lab.cqs("attribute", "--rounds", 2)
    both = lab.status()["spent_usd"]
    assert both == pytest.approx(spent + lab.read("attribution.json")["cost_usd"])
    shutil.rmtree(lab.run.path / "ledger")
    assert lab.status()["unlisted_usd"] == lab.status()["spent_usd"] == pytest.approx(both)
    lab.study(budget_usd=both)
    lab.vendors.calls.clear()
    assert "budget" in lab.cqs("attribute", "--rounds", 4, status=75)
    assert not lab.vendors.calls
    assert lab.status()["spent_usd"] == pytest.approx(both)
    assert "no finished attribution" in lab.cqs("attribute", "--prune", "p.db", status=2)


def test_one_daily_quota_covers_both(run):
    run.study(judges=only("openai", requests_per_day=10))
    output = run.cqs("attribute", "--rounds", 2, status=75)
    assert sum(bool(call.schema) for call in run.vendors.calls) == 10 - 6
    assert "unfinished" in output and not run.read("attribution.json")["complete"]
    run.study(judges=only("openai"))
    run.cqs("attribute")
    assert sum(bool(call.schema) for call in run.vendors.calls) == 12


def test_a_withheld_item_that_gets_through_halts_before_it_is_sent(lab, monkeypatch):
    keyed(lab)
    monkeypatch.setattr("cqs.generate.toolbox.without_items", lambda value, ids: value)
    assert "Leak in" in lab.cqs("attribute", "--rounds", 2, status=1)
    assert not lab.run.attribution().responses()[4:]  # the first four have the whole pack


def test_it_needs_verified_answers_and_is_no_run_of_its_own(lab):
    lab.cqs("generate")
    assert "no verified answer" in lab.cqs("attribute", status=2)
    lab.cqs("sanitize-verify")
    lab.study(judges=only("openai"))
    lab.cqs("attribute", "--rounds", 2)
    assert "cqs attribute" in lab.bare("analyze", "--run", "run/attribution", status=2)


def test_a_batch_of_unknown_outcome_is_settled_here_and_status_shows_the_work(run):
    run.study(judges=only("openai", batch=True))
    run.vendors.fail_next("submit", Fault("lost_reply"))
    assert "then run `cqs attribute --run" in run.cqs("attribute", "--rounds", 2, status=1)
    assert "12 answers and judgments left.\nNext: cqs attribute" in run.cqs("status")
    report = (run.run.path / "report.md").read_text()
    assert "only 0 have a score" in report and "Finish the attribution" in report
    assert "provisional" in (run.run.path / "tables/items.md").read_text()
    assert "Run `cqs attribute --run" in run.cqs("attribute", "--batch-id", "mistyped", status=1)
    run.cqs("attribute", "--batch-id", run.vendors.batches[0].id, "--wait")
    assert run.read("attribution.json")["complete"] and not run.status()["attribution_left"]


def test_what_could_be_missed_is_told_of_the_items_that_were_reached(lab):
    keyed(lab)
    output = lab.cqs("attribute", "--rounds", 12)
    items = lab.read("attribution.json")["items"]
    reached = [i["detectable"] for i in items if i["verdict"] == "not_shown" and i["detectable"]]
    assert sum(item["is_unreached"] for item in items) > len(reached)
    assert f"an effect under {100 * median(reached):.1f} percentage points could be" in output


def test_an_item_that_only_a_later_query_reached_is_not_pruned(lab, monkeypatch):
    keyed(lab)
    assert "an effect of any size could be missed" in lab.cqs("attribute", "--rounds", 2)
    before = {item["id"] for item in lab.read("attribution.json")["items"] if item["is_unreached"]}
    lab.study(queries=[f"Q{n}" for n in range(5)])
    assert "2 answers left" in lab.cqs("attribute", "--prune", "lean.db", status=2)
    monkeypatch.setitem(GUIDANCE_CALL[1], "topics", ["dollar_values", "population_threshold"])
    lab.cqs("all")
    later = before.intersection(lab.read("responses.jsonl")[-1]["pragmatics_returned"])
    later |= before.intersection(lab.read("responses.jsonl")[-2]["pragmatics_returned"])
    lab.cqs("attribute", "--prune", "lean.db")
    assert later and later <= open_pack(lab.folder / "lean.db").texts.keys()

    monkeypatch.chdir(lab.run.attribution().path)
    assert "is the attribution of" in lab.bare("generate", "--run", ".", status=2)


def test_a_rotating_panel_of_two_subjects_with_repeats_and_a_refusal(lab):
    lab.vendors.respond = by_items
    subjects = {"a": {"max_tool_rounds": 7, "effort": "low"}, "b": {}}
    lab.study(subjects=subjects, repeats=2, panel="rotate", judges={"google": None})
    lab.cqs("all")
    refusals = iter([Answer(refused=True)] * 12)
    lab.vendors.respond = lambda call: (not call.schema and next(refusals, None)) or by_items(call)
    lab.cqs("attribute", "--rounds", 4, "--prune", "lean.db")
    assert 0 < lab.read("attribution.json")["answers"] < 8
    assert load_study("lean.yaml").subjects == load_study(lab.study_file).subjects
    lab.cqs("bundle")
