"""An attribution of each kind of study, and the test of its pruned pack."""

import pytest
import yaml

from cqs.study.loader import load_queries, load_study
from tests.pipeline.test_another_field import hydrologist, with_vendors
from tests.pipeline.test_attribute import BAD, GOOD, by_items, thinned, verdicts
from tests.support.lab import only

QUERIES = ["NORM-001", "SML-001", "GEO-006"]
CHEAP = {"vendor": "openai", "model": "gpt-5.2-2025-12-11"}


@pytest.mark.parametrize(
    "design",
    [
        {"panel": "rotate", "repeats": 2, "subjects": {"dear": {}, "cheap": CHEAP}},
        {"judges": only("openai", batch=True), "fact_sheets": True},
    ],
    ids=["rotation, repeats and subjects", "batches and fact sheets"],
)
def test_it_finds_the_items_and_its_pruned_study_loads(lab, monkeypatch, design):
    monkeypatch.setattr("cqs.judge.batches.POLL_S", 0.001)
    lab.vendors.respond = by_items
    lab.study(queries=QUERIES, passes=1, **design)
    lab.cqs("all", "--wait")
    lab.cqs("attribute", "--rounds", 8, "--wait", "--prune", "lean.yaml")
    assert verdicts(lab).items() >= {GOOD: "helps", BAD: "harms"}.items()
    assert len(thinned(lab)) == 3 * 8 and lab.status()["unconfirmed_usd"] == 0
    assert len(load_queries(load_study("lean.yaml"))) == 36
    lab.cqs("audit")


def test_a_pending_batch_of_an_attribution_stays_in_the_runs_budget(lab):
    lab.vendors.respond = by_items
    lab.study(queries=QUERIES[:1], judges=only("openai"))
    lab.cqs("all")
    lab.study(judges=only("openai", batch=True))
    lab.vendors.hold_batches = True
    lab.cqs("attribute", "--rounds", 2, status=75)
    held = lab.status()["unconfirmed_usd"]
    lab.study(judges=only("openai"), passes=4)
    lab.cqs("judge")
    assert lab.status()["unconfirmed_usd"] == held > 0


def test_a_run_that_grows_adds_its_queries_and_keeps_the_rest(lab, monkeypatch):
    lab.vendors.respond = by_items
    lab.study(queries=QUERIES[1:], judges=only("openai"), panel="rotate")
    lab.cqs("all")
    lab.cqs("attribute", "--rounds", 2)
    first = thinned(lab)
    lab.study(queries=QUERIES)
    lab.cqs("all")
    monkeypatch.chdir(lab.run.path)
    lab.bare("attribute", "--run", ".")
    assert thinned(lab)[:4] == first and lab.read("attribution.json")["queries"] == 3


def test_on_ones_own_server_the_pruned_study_withholds(lab):
    lab.vendors.respond = hydrologist
    lab.bare("init", "rivers", "--example")
    lab.bare("all", "--study", with_vendors(lab.folder / "rivers/study.yaml"), "--run", "run")
    output = lab.bare("attribute", "--run", "run", "--rounds", 4, "--prune", "lean.db")
    assert "Cut as never reached: RIV-GAU-004" in output and "Put fresh queries in" in output
    assert load_study("lean.yaml").conditions["guided_pruned"].withhold == ["RIV-GAU-004"]
    fresh = {"id": "F1", "text": "And at Birch Weir?", "category": "normal"}
    (lab.folder / "lean-queries.yaml").write_text(yaml.safe_dump({"queries": [fresh]}))
    assert "verify: passed" in lab.bare("all", "--study", "lean.yaml")
