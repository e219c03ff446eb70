import csv
import re
from collections import Counter, defaultdict

import pytest

from cqs.files.hashing import hash_file
from cqs.pack import open_pack
from cqs.shipped import locate
from tests.support.census_api import CensusApi
from tests.support.hardship import Clock
from tests.support.lab import GRADES, play
from tests.support.vendors import KEYS, Answer, Fault

GUIDANCE = open_pack(locate("cqs:packs/acs.db")).texts


REFUSED, UNJUDGED = "Kalawao", "Loving"  # SML-001 and GEO-006


def with_two_bad_items(call):
    if call.vendor == "anthropic" and REFUSED in call.user and len(call.tools) == 3:
        return Answer(refused=True, category="bio")
    if call.vendor == "openai" and UNJUDGED in call.user and "expert answer" not in call.user:
        return Fault("rejected")
    return play(call)


def run_full_study(lab, monkeypatch, corpus):
    """The built-in study with only its corpus replaced, once a day until it is done."""
    days = Clock(monkeypatch, "2027-01-11T09:00-08:00")
    lab.settings = {}
    lab.study(extends="full", corpus=corpus)
    lab.vendors.respond, lab.vendors.restricted_key = with_two_bad_items, True
    lab.vendors.workspace = lab.env["ANTHROPIC_WORKSPACE_ID"] = "wrkspc_1"
    with CensusApi() as api:
        lab.env |= api.environment
        lab.cqs("all", status=75)
    assert len(lab.vendors.calls_to("google")) == 250
    days.set("2027-01-12T09:00-08:00")
    lab.cqs("judge", "--vendor", "google", status=75)
    assert len(lab.vendors.calls_to("google")) == 500
    days.set("2027-01-13T09:00-08:00")
    return lab.cqs("all")


@pytest.mark.unabridged
def test_full_study_recovers_the_planted_effect_with_no_leak(lab, monkeypatch):
    output = run_full_study(lab, monkeypatch, "cqs:packs/notes")

    analysis, judgments = lab.read("analysis.json"), list(lab.run.judgments())
    assert len(lab.read("responses.jsonl")) == 116
    listed = {
        (lacking["query_id"], lacking["comparison"], lacking["judge"], number): lacking["kind"]
        for lacking in analysis["counts"]["no_verdicts"]
        for number in lacking["passes"]
    }
    assert Counter(listed.values()) == {"no_answer": 36, "rejected": 6}
    assert (
        len({j.key[:4] for j in judgments} | listed.keys()) == len(judgments) + len(listed) == 2106
    )
    orders = defaultdict(Counter)
    for judgment in judgments:
        orders[judgment.key[:3]][judgment.order] += 1
    assert {tuple(counts.values()) for counts in orders.values()} == {(3, 3)}

    assert analysis["complete"]
    assert "refusal: bio" in analysis["counts"]["no_answers"][0]["reason"]
    for name, better, worse in (
        ("rag_vs_control", "sourced", "plain"),
        ("pragmatics_vs_control", "expert", "plain"),
        ("pragmatics_vs_rag", "expert", "sourced"),
    ):
        effect = analysis["pairs"][name]["all"]
        assert effect["ci"][0] < GRADES[better] - GRADES[worse] < effect["ci"][1]
        assert effect["p_adjusted"] < 0.001
    statuses = {criterion["id"]: criterion["status"] for criterion in analysis["criteria"]}
    for criterion in ("beats_rag", "edge_superiority", "no_contamination", "no_harm", "tool_use"):
        assert statuses[criterion] == "pass"
    assert lab.read("verification.json")["findings"] == []
    with (lab.run.path / "scores.csv").open() as file:
        assert len(list(csv.DictReader(file))) == 2 * len(judgments)
    assert "report.html" in output

    answering = [call for call in lab.vendors.calls if not call.schema]
    unguided = [call for call in answering if len(call.tools) == 2]
    assert len(unguided) == 78 * 2
    openings = [" ".join(text.split()[:8]) for text in GUIDANCE.values()]
    for call in unguided:
        sent = call.raw.decode()
        assert not re.search(r"pragmatic|get_methodology_guidance|ACS-[A-Z]+-\d{3}", sent, re.I)
        assert not any(opening in sent for opening in openings)
    assert sum("ACS-MOE-001" in call.raw.decode() for call in answering) == 38 * 2

    judging = [call for call in lab.vendors.calls if call.schema]
    assert Counter(call.vendor for call in judging) == dict.fromkeys(KEYS, 690) | {"openai": 702}
    expected = [query.expected_behavior for query in lab.run.manifest().queries]
    for call in judging:
        assert not re.search(rb"\b(control|rag|pragmatics|get_census_data)\b", call.raw, re.I)
        assert not any(behaviour in call.user for behaviour in expected)
    assert len({call.system for call in judging}) == 1
    assert lab.read("manifest.json")["judge_date"] in judging[0].system
    assert "2025 ACS 1-year estimates and the 2020-2024" in judging[0].system

    lab.vendors.requests.clear()
    before = (lab.run.path / "analysis.json").read_bytes()
    lab.env = {}  # with nothing left, no key is needed
    lab.bare("all", "--run", lab.run.path)
    assert lab.vendors.requests == []
    assert (lab.run.path / "analysis.json").read_bytes() == before


def test_v1_runs_with_a_toolless_control(lab):
    lab.settings = {}
    lab.study(extends="v1", census="sample")
    lab.cqs("all")

    assert len(list(lab.run.judgments())) == 117
    controls = [call for call in lab.vendors.calls if not call.schema and not call.tools]
    assert len(controls) == 39
    assert {call.max_tokens for call in controls} == {2048}
    analysis = lab.read("analysis.json")
    assert analysis["friedman"] is None
    assert analysis["pairs"]["treatment_vs_control"]["all"]["delta"] == pytest.approx(5, abs=0.5)
    assert "tool access" in (lab.run.path / "report.md").read_text()[:2000]


def test_a_smoke_test_is_kept_by_the_whole_run(lab):
    lab.cqs("all", "--queries", "sml-001", "--passes", "1")
    smoke = list(lab.run.judgments())
    assert len(smoke) == 3
    assert not lab.read("analysis.json")["complete"]
    lab.cqs("status", "--check", status=75)

    lab.cqs("all")
    assert len([call for call in lab.vendors.calls if call.schema]) == 12
    assert all(judgment in list(lab.run.judgments()) for judgment in smoke)
    assert lab.read("analysis.json")["complete"]
    lab.cqs("status", "--check")


def test_the_manifest_says_what_the_run_was_made_from_and_holds_no_key(lab):
    lab.cqs("all")
    manifest = lab.read("manifest.json")
    assert manifest["format_version"] == 2
    assert manifest["hashes"]["pack"] == hash_file(locate("cqs:packs/acs.db"))
    assert manifest["hashes"]["battery"] == hash_file(locate("cqs:battery/queries.yaml"))
    assert manifest["hashes"]["lock"] == hash_file(locate("cqs:requirements.lock"))
    assert manifest["server_defaults"] == {"year": 2024, "product": "acs5"}
    assert manifest["models"]["served"]["subject"] == [manifest["models"]["asked"]["subject"]]
    assert manifest["hashes"]["pack"] in (lab.run.path / "config_state.txt").read_text()
    stored = b"".join(path.read_bytes() for path in lab.run.path.rglob("*") if path.is_file())
    assert not any(key.encode() in stored for key in KEYS.values())


@pytest.mark.parametrize("vendor", ["openai", "google", "openai-compatible"])
def test_any_vendor_can_be_the_subject(lab, vendor):
    subject = {"vendor": vendor, "model": min(lab.vendors.models[vendor])}
    subject["price"] = {"input": 1, "output": 1}
    if vendor == "openai-compatible":
        subject["base_url"] = lab.vendors.compatible_url
    lab.study(subject=subject)
    lab.cqs("generate")
    lab.cqs("sanitize-verify")
    assert {call.vendor for call in lab.vendors.calls} == {vendor}
    assert sorted(len(r.tool_calls) for r in lab.run.responses()) == [1, 1, 2, 2]
