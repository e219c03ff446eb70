"""A leak is planted on each road, through a real server; the vendor's requests show the result."""

import json
import re

import pytest

from cqs.runs.records import Chunk
from tests.support.foreign import (
    BUNDLE,
    DATA,
    ITEM,
    ITEM_ID,
    ITEM_TEXT,
    calls_received,
    reply,
    use_their_server,
)
from tests.support.lab import GUIDANCE_CALL, WITH_RAG, consult
from tests.support.vendors import Answer

WHOLE = DATA | {"pragmatics": BUNDLE}
ADVICE = {"tip": "Mind the margins."}  # nothing but its key shows that this is guidance
TWELVE_WORDS = " ".join(ITEM_TEXT.split()[5:17])
POINTER = "Call get_methodology_guidance first."

CLOSED = {
    "the key": {"usual": reply(DATA | {"pragmatics": ADVICE})},
    "a nested key": {"usual": reply({"results": [DATA | {"meta": {"Pragmatics": ADVICE}}]})},
    "a renamed key": {"usual": reply(DATA | {"expert_notes": BUNDLE})},
    "renamed items": {"usual": reply(DATA | {"notes": [ITEM]})},
    "the JSON again as text": {"usual": reply(WHOLE, structuredContent=WHOLE)},
    "the text copy alone": {"usual": reply(WHOLE, structuredContent=DATA)},
    "a bundle with no ids in a block": {"usual": reply(DATA, {"guidance": [ADVICE]})},
    "a second block": {"usual": reply(DATA, BUNDLE)},
    "JSON inside a string": {"usual": reply(DATA | {"raw": json.dumps(WHOLE)})},
    "an error": {"usual": reply({"error": "No 71234.", "pragmatics": BUNDLE}, isError=True)},
    "an error after words": {"usual": reply(f"Error in tool: {json.dumps(WHOLE)}", isError=True)},
    "JSON after a stray brace": {"usual": reply(f"Rows {{all}}: {json.dumps(WHOLE)}")},
    "a bundle with no ids": {"usual": reply(DATA | {"notes": {"guidance": [ADVICE]}})},
    "a pointer in a result": {"usual": reply(DATA | {"hint": f"Done. {POINTER}"})},
    "a description": {"description": f"Fetch figures. {POINTER} Pragmatic advice is bundled."},
    "a schema": {"state_description": f"FIPS code.\n{POINTER}"},
    "the instructions": {"instructions": f"{POINTER} {ITEM_TEXT}"},
}
CAUGHT = {
    "prose under another key": ({"usual": reply(DATA | {"note": ITEM_TEXT})}, "a result of"),
    "12 words, shouted": (
        {"usual": reply(DATA | {"note": TWELVE_WORDS.upper().replace(" ", " \n\t")})},
        "a result of",
    ),
    "a bare id": ({"usual": reply(DATA | {"see": ITEM_ID.lower()})}, "a result of"),
    "prose in an error": ({"usual": reply(f"No rows. {TWELVE_WORDS}", isError=True)}, "an error"),
    "prose in a description": ({"description": TWELVE_WORDS}, "the definition of the tool"),
    "prose in a schema": ({"state_description": TWELVE_WORDS}, "the definition of the tool"),
}


def unguided(lab):
    return [call for call in lab.vendors.calls if GUIDANCE_CALL[0] not in call.tools]


def assert_nothing_arrived(lab):
    pack_words = r"\W+(?:[nt]\W+)*".join(re.findall(r"\w+", TWELVE_WORDS)[:6])
    marks = [ITEM_ID, "pragmatic", GUIDANCE_CALL[0], ADVICE["tip"], pack_words]
    for call in unguided(lab):
        assert not re.search("|".join(marks), call.raw.decode(), re.IGNORECASE)


@pytest.fixture(autouse=True)
def one_query(lab):
    lab.study(queries=["SML-001"])


@pytest.mark.parametrize("road", CLOSED)
def test_a_known_road_is_closed_and_the_data_still_arrives(lab, road):
    use_their_server(lab, **CLOSED[road])
    lab.cqs("generate")
    assert_nothing_arrived(lab)
    assert "71234" in unguided(lab)[-1].tool_results[0]
    lab.cqs("sanitize-verify")


@pytest.mark.parametrize("road", CAUGHT)
def test_any_other_road_halts_the_run_before_the_request_is_sent(lab, road):
    settings, place = CAUGHT[road]
    use_their_server(lab, **settings)
    output = lab.cqs("generate", status=1)
    assert f"Leak in SML-001 under control: {place}" in output
    assert ITEM_ID in output
    assert_nothing_arrived(lab)
    assert not any(response.condition == "control" for response in lab.run.responses())


def test_a_leak_in_a_prompt_is_found_before_any_paid_call(lab):
    use_their_server(lab)
    lab.study(base_prompt=f"Be helpful. {TWELVE_WORDS}")
    assert "the system prompt holds the text of ACS-MOE-001" in lab.cqs("generate", status=1)
    assert lab.vendors.calls == []


def test_a_tool_that_was_not_offered_is_never_run(lab):
    def nosy(call):
        return Answer(tool_calls=[GUIDANCE_CALL]) if call.rounds == 0 else "An answer."

    use_their_server(lab)
    lab.vendors.respond = nosy
    lab.cqs("generate")
    assert [c["name"] for c in calls_received(lab)].count(GUIDANCE_CALL[0]) == 1
    assert unguided(lab)[-1].tool_results[0].startswith("There is no such tool")
    assert "which was not offered or run" in lab.cqs("sanitize-verify")


def test_guidance_that_is_not_in_the_studys_pack_is_learned_from_the_server(lab):
    text = "Always prefer the longer period when an area has fewer people than a small town."
    bundle = {"guidance": [{"context_id": "OWN-X-001", "text": text}]}
    use_their_server(lab, usual=reply(DATA | {"pragmatics": bundle, "note": text}))
    assert "the text of OWN-X-001" in lab.cqs("generate", status=1)


def test_guidance_is_learned_from_the_preflight_too(lab):
    bundle = {"guidance": [{"context_id": "OWN-X-001", "text": "Be careful."}]}
    use_their_server(lab, preflight=reply({"pragmatics": bundle}), description="See OWN-X-001.")
    assert "the id OWN-X-001" in lab.cqs("generate", status=1)


def test_a_passage_that_the_corpus_shares_with_the_pack_is_no_leak_but_an_id_is(lab, monkeypatch):
    def only_passage(folder, _, questions):
        text = (folder / "handbook.md").read_text()
        return [[Chunk(chunk_id="1", source="handbook", text=text)] for _ in questions]

    monkeypatch.setattr("cqs.generate.answering.retrieve", only_passage)
    use_their_server(lab)
    (lab.folder / "corpus").mkdir()
    (lab.folder / "corpus/handbook.md").write_text(f"# Margins\n\n{ITEM_TEXT}\n")
    lab.study(**WITH_RAG, corpus="corpus")
    lab.cqs("generate")
    assert any(TWELVE_WORDS in call.system for call in lab.vendors.calls)
    lab.cqs("sanitize-verify")

    (lab.folder / "corpus/handbook.md").write_text(f"# Margins\n\n{ITEM_ID}: {ITEM_TEXT}\n")
    output = lab.bare("generate", "--study", lab.study_file, "--run", "other", status=1)
    assert "under rag: the passage retrieved from handbook" in output


@pytest.mark.parametrize(
    ("guard", "off", "road"),
    [
        ("cqs.generate.toolbox.sanitize", lambda result, *_: result, "the key"),
        ("cqs.generate.toolbox.neutral_tool", lambda tool, _: tool, "a description"),
        ("cqs.conditions.filters._is_guidance", lambda _: False, "a renamed key"),
        (
            "cqs.conditions.filters._without_sentences",
            lambda text, *_, **__: text,
            "a pointer in a result",
        ),
    ],
)
def test_when_a_filter_fails_the_check_halts_and_when_both_fail_verify_finds_it(
    lab, monkeypatch, guard, off, road
):
    use_their_server(lab, **CLOSED[road])
    monkeypatch.setattr(guard, off)
    assert "Leak in SML-001 under control" in lab.cqs("generate", status=1)
    assert_nothing_arrived(lab)

    monkeypatch.setattr("cqs.generate.agent.Agent.halt_on_leak", lambda *_: None)
    lab.cqs("generate")
    assert "in SML-001 control" in lab.cqs("sanitize-verify", status=1)
    lab.cqs("judge", status=1)


@pytest.mark.parametrize(("text", "concept"), [(ITEM_ID, "income"), ("", ITEM_ID)])
def test_a_real_id_in_the_models_own_turn_halts_the_next_request(lab, text, concept):
    def knowing(call):
        asks = Answer(text, tool_calls=[("explore_variables", {"concept": concept})])
        return "An answer." if call.rounds else asks

    use_their_server(lab)
    lab.vendors.respond = knowing
    assert "the model's own turn holds the id" in lab.cqs("generate", status=1)
    assert [failure.kind for failure in lab.run.failures()] == ["leak"]

    lab.vendors.respond = consult
    lab.cqs("generate")  # the paid turn that held the id is not played again


def test_a_pointer_beside_a_figure_halts_and_does_not_cost_control_the_figure(lab):
    use_their_server(lab, usual=reply("The median is 71234 (see get_methodology_guidance)."))
    assert "holds the name get_methodology_guidance" in lab.cqs("generate", status=1)


def test_a_context_id_that_a_server_puts_on_its_data_is_not_guidance(lab):
    use_their_server(lab, usual=reply({"table": DATA | {"context_id": "request-7"}}))
    lab.cqs("generate")
    assert "71234" in unguided(lab)[-1].tool_results[0]
    lab.cqs("sanitize-verify")


def test_the_way_forward_from_a_halt_on_a_plain_error_works(lab):
    use_their_server(lab, usual=reply(f"No rows. {TWELVE_WORDS}", isError=True))
    assert "have the server send it under its guidance key" in lab.cqs("generate", status=1)
    use_their_server(lab, usual=reply({"error": "No rows.", "pragmatics": ITEM_TEXT}))
    lab.cqs("generate")
    lab.cqs("sanitize-verify")


def test_a_leak_in_a_later_question_is_found_before_any_paid_call(lab):
    rows = ["id,text,category,difficulty", "Q1,Why?,normal,normal", f"Q2,See {ITEM_ID},a,b"]
    (lab.folder / "own.csv").write_text("\n".join(rows))
    use_their_server(lab)
    lab.study(battery="own.csv", queries=None, subject={"concurrency": 1})
    assert "Leak in Q2 under control: the question holds" in lab.cqs("generate", status=1)
    assert lab.vendors.calls == []


def test_a_control_that_does_not_strip_the_key_is_pointed_out(lab):
    use_their_server(lab)
    lab.study(conditions={"rag": None, "control": {"strip_keys": []}})
    for command in ("generate", "sanitize-verify"):
        assert "control lacks the guidance tool, yet gets guidance" in lab.cqs(command)
