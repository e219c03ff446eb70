"""As a pack's author works: edit two of eight items, run again with --reuse, and compare."""

import json

import pytest
import yaml

from cqs.runs.folder import RunFolder
from tests.support.foreign import use_their_server
from tests.support.lab import DATA_CALL, GUIDANCE_CALL, only, verdict
from tests.support.vendors import Answer, Fault

WORDS = ["apple", "birch", "cedar", "dahlia", "elder", "fennel", "ginger", "hazel"]
# The topic that each query asks for, before its data and after it.
TOPICS = {"Q1": ("apple", "cedar"), "Q2": ("cedar", "birch"), "Q3": ("dahlia", "elder")}
EDIT = {"apple": {"context_text": "Edited."}, "birch": {"context_text": "Edited too."}}


def build(lab, **edits):
    items = [
        {
            "context_id": f"OWN-{word[:3].upper()}-001",
            "context_text": f"Whoever counts the {word} trees should go twice, {word} by {word}.",
            "triggers": [word],
            "category": "other",
            "latitude": "none",
            "provenance": {"confidence": "grounded", "sources": [{"document": "D"}]},
        }
        | edits.get(word, {})
        for word in WORDS
    ]
    (lab.folder / "own").mkdir(exist_ok=True)
    (lab.folder / "own/manifest.yaml").write_text("pack_id: own\npack_name: Own\nversion: 1.0.0\n")
    (lab.folder / "own/items.yaml").write_text(yaml.safe_dump(items))
    lab.bare("pack", "build", "own")


def play(call):
    if call.schema:
        return verdict(call)
    steps = [DATA_CALL]
    if GUIDANCE_CALL[0] in call.tools:
        first, last = ((GUIDANCE_CALL[0], {"topics": [t]}) for t in TOPICS[call.user[:2]])
        steps = [first, DATA_CALL, last]
    if call.rounds < len(steps):
        return Answer(f"Step {call.number}.", tool_calls=[steps[call.rounds]])
    return Answer(f"Answer {call.number} to {call.user} {'Edited' in str(call.tool_results)}")


@pytest.fixture
def author(lab):
    queries = [{"id": q, "text": f"{q}: how many?", "category": "normal"} for q in TOPICS]
    (lab.folder / "queries.yaml").write_text(yaml.safe_dump({"queries": queries}))
    build(lab)
    lab.study(pack="own.db", battery="queries.yaml", queries=None, judges=only("openai"))
    lab.vendors.respond = play
    return lab


def next_run(lab, name="second", **edits):
    build(lab, **edits)
    old, lab.run = lab.run, RunFolder(lab.folder / name)
    lab.vendors.calls.clear()
    return old


def asked(lab):
    """Each paid turn of the subject, with the number of turns before it."""
    return sorted((call.user[:2], call.rounds) for call in lab.vendors.calls if not call.schema)


def guided(run):
    return {r.query_id: r for r in run.responses() if r.condition == "pragmatics"}


GOING_ON = [("Q1", 1), ("Q1", 2), ("Q1", 3), ("Q2", 3)]


def test_only_what_follows_an_edited_item_is_paid_for(author):
    lab = author
    lab.cqs("all", "--yes")
    assert len(lab.vendors.calls) == 18 + 6
    old = next_run(lab, **EDIT)
    output = lab.cqs("all", "--yes", "--reuse", old.path)
    assert "took over 4 answers and 2 judgments" in output
    assert "2 to go on from" in output and "1 unchanged" in output
    assert asked(lab) == GOING_ON
    assert len(lab.vendors.calls) == 4 + 4

    before, after = guided(old), guided(lab.run)
    assert [(r.reused_from, r.kept_from, r.kept_turns) for _, r in sorted(after.items())] == [
        (None, "run", 1),
        (None, "run", 3),
        ("run", None, 0),
    ]
    assert after["Q2"].turns[:3] == before["Q2"].turns[:3]
    assert after["Q2"].response_text.endswith("True")
    assert after["Q2"].input_tokens == sum(turn.usage.input_tokens for turn in after["Q2"].turns)
    assert after["Q3"].cost_usd == before["Q3"].cost_usd
    paid = sum(after[q].cost_usd - after[q].kept_usd for q in ("Q1", "Q2"))
    assert after["Q2"].kept_usd > 0
    assert lab.status()["subject"]["spent_usd"] == pytest.approx(paid, abs=1e-4)
    lab.cqs("audit")

    output = lab.bare("compare", old.path, lab.run.path)
    assert "OWN-APP-001 was changed (text), and reached 1 query: Q1" in output
    assert "OWN-BIR-001 was changed (text), and reached 1 query: Q2" in output
    assert "OWN-CED-001" not in output

    # An edit that no call reaches is free from end to end, also along a chain.
    old = next_run(lab, "third", **EDIT, hazel={"triggers": ["hazel", "nut"]})
    lab.cqs("all", "--yes", "--reuse", old.path)
    assert lab.vendors.calls == []
    lab.cqs("audit")
    output = lab.bare("compare", old.path, lab.run.path)
    assert "OWN-HAZ-001 was changed (triggers), and reached no query" in output


def test_kept_turns_outlast_an_outage_shards_and_another_reuse(author):
    lab = author
    lab.ready_to_judge()
    lab.cqs("judge")
    old = next_run(lab, **EDIT)
    lab.vendors.respond = lambda call: Fault("overload")
    for shard in ("0/2", "1/2"):
        output = lab.cqs("generate", "--reuse", old.path, "--shard", shard, status=75)
    assert ": 1 calls" in output  # of Q2's four turns

    lab.vendors.respond = play
    second = next_run(lab, "third", **EDIT)
    lab.cqs("generate", "--reuse", second.path)
    assert asked(lab) == GOING_ON

    lab.run = second
    lab.vendors.calls.clear()
    for command in ("generate", "sanitize-verify", "judge", "audit"):
        lab.cqs(command)
    assert asked(lab) == GOING_ON
    assert len(lab.vendors.calls) == 4 + 4


def test_each_rung_and_repeat_keeps_what_it_did_not_see_change(author):
    lab, data = author, {"tools": [DATA_CALL[0], "explore_variables"]}
    tools = {"tools": [*data["tools"], GUIDANCE_CALL[0]]}
    conditions = {
        "rag": None,
        "pasted": data | {"strip_keys": ["pragmatics"], "pack_in_prompt": True},
        "thinned": tools | {"withhold": ["OWN-APP-001"]},
        "other": tools | {"pack": "own.db"},
    }
    roles = {"treatment": "pragmatics"}
    lab.study(conditions=conditions, roles=roles, queries=["Q1"], repeats=2)
    lab.cqs("generate")
    old = next_run(lab, **EDIT)
    output = lab.cqs("generate", "--reuse", old.path)
    assert "pasted: nothing is kept, because its prompt holds the pack" in output
    before = {r.key: r for r in old.responses()}
    kept = {(r.condition, bool(r.reused_from), r.kept_turns) for r in lab.run.responses()}
    assert kept == {
        ("control", True, 0),
        ("thinned", True, 0),
        ("pragmatics", False, 1),
        ("other", False, 1),
        ("pasted", False, 0),
    }
    assert all(r.turns[0] == before[r.key].turns[0] for r in lab.run.responses() if r.kept_turns)
    lab.cqs("sanitize-verify")
    output = lab.bare("compare", old.path, lab.run.path)
    assert "OWN-APP-001 in the pack of other was changed (text), and reached 1 query" in output
    assert "OWN-BIR-001 was changed (text), and reached 1 query" in output  # in the prompt


def test_a_new_topic_keeps_nothing_and_says_why(author):
    lab = author
    lab.cqs("generate")
    old = next_run(lab, hazel={"context_id": "OWN-IVY-001", "triggers": ["ivy"]})
    output = lab.cqs("generate", "--reuse", old.path)
    assert f"nothing is kept, because the definition of {GUIDANCE_CALL[0]} changed" in output
    assert len(asked(lab)) == 12
    found = json.loads(lab.bare("compare", old.path, lab.run.path, "--json"))["items"]
    assert [(i["item"], i["change"]) for i in found] == [
        ("OWN-HAZ-001", "removed"),
        ("OWN-IVY-001", "added"),
    ]


def test_answers_with_no_turns_are_kept_all_or_none(author):
    lab = author
    lab.cqs("generate")
    lab.rewrite("responses.jsonl", [r | {"turns": []} for r in lab.read("responses.jsonl")])
    old = next_run(lab, hazel={"context_text": "Edited."})
    assert "took over 6 answers" in lab.cqs("generate", "--reuse", old.path)
    next_run(lab, "third", **EDIT)
    assert "format 1" in lab.cqs("generate", "--reuse", old.path)
    assert len(asked(lab)) == 12


def test_a_refusal_is_not_drawn_again_and_kept_turns_are_not_charged_to_one(author):
    lab, refused = author, {"Q3"}

    def refuse(call):
        is_last = call.rounds == 3 and call.user[:2] in refused
        return Answer(refused=True) if is_last else play(call)

    lab.vendors.respond = refuse
    lab.cqs("generate")
    old = next_run(lab, **EDIT)
    refused.add("Q2")
    assert "1 with no answer, as before" in lab.cqs("generate", "--reuse", old.path)
    assert "Q3" not in dict(asked(lab))
    assert asked(lab).count(("Q2", 0)) == 2  # the second and third tries
    lab.cqs("sanitize-verify")
    lab.cqs("audit")


def test_reach_needs_no_key_and_no_call(author):
    lab = author
    lab.cqs("generate")
    lab.vendors.requests.clear()
    lab.env = {}
    output = lab.bare("pack", "reach", "--run", "run")
    assert "Q1: OWN-APP-001, OWN-CED-001" in output
    assert "reaches 3 of the pack's 8 items: OWN-FEN-001, OWN-GIN-001, OWN-HAZ-001" in output

    build(lab, **EDIT, cedar={"triggers": ["pine"]}, hazel={"triggers": ["margin_of_error"]})
    found = json.loads(lab.bare("pack", "reach", "own", "--run", "run", "--json"))
    assert found["queries"]["Q1"] == {
        "items": ["OWN-APP-001", "OWN-HAZ-001"],
        "gained": ["OWN-HAZ-001"],  # by the data call
        "lost": ["OWN-CED-001"],
        "reworded": ["OWN-APP-001"],
    }
    assert found["unreached"] == ["OWN-CED-001", "OWN-FEN-001", "OWN-GIN-001"]
    assert "pragmatics" in lab.bare("pack", "reach", "--run", "run", "--condition", "x", status=2)

    manifest = lab.read("manifest.json")
    manifest["study"]["census"] = "live"
    lab.rewrite("manifest.json", [manifest])
    output = lab.bare("pack", "reach", "own.db", "--run", "run")
    assert "Q1: OWN-APP-001\n" in output and "only the guidance tool was replayed" in output
    assert lab.vendors.requests == []


def test_reach_takes_the_recorded_results_of_a_users_server(lab):
    lab.study(queries=["NORM-001"])
    use_their_server(lab)
    lab.cqs("generate")
    build(lab)
    found = json.loads(lab.bare("pack", "reach", "own", "--run", "run", "--json"))
    assert found["queries"]["NORM-001"]["items"] == guided(lab.run)["NORM-001"].pragmatics_returned
    assert "your own server" in found["notes"][0]
