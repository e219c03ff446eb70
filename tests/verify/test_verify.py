"""Each way in which stored records can be wrong, made by editing those of a clean run."""

import shutil

import pytest

from cqs.files.hashing import hash_file
from tests.support.foreign import ITEM_ID, ITEM_TEXT
from tests.support.lab import WITH_RAG, Lab, abridge, play
from tests.support.vendors import Vendors

CHUNK = {"chunk_id": "1", "source": "handbook", "text": "Margins matter."}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    with Vendors(play) as vendors, pytest.MonkeyPatch.context() as patch:
        abridge(patch)
        lab = Lab(tmp_path_factory.mktemp("clean"), vendors)
        lab.study(**WITH_RAG)
        lab.cqs("generate")
    return lab.run.path


@pytest.fixture
def clean(lab, generated):
    lab.study(**WITH_RAG)
    shutil.copytree(generated, lab.run.path)
    return lab


def edit(lab, condition, change):
    records = lab.read("responses.jsonl")
    change(next(r for r in records if (r["query_id"], r["condition"]) == ("SML-001", condition)))
    lab.rewrite("responses.jsonl", records)


def append(field, text):
    return lambda record: record.update({field: record[field] + text})


def saw(text):
    return lambda record: append("model_saw", text)(record["tool_calls"][0])


def consult_expert(record):
    record["tool_calls"][0].update(tool_name="get_methodology_guidance")


def withhold(record):
    record["tool_calls"][1]["model_saw"] = '{"data": []}'


def asked_for_id(record):
    record["tool_calls"][0]["arguments"]["county"] = ITEM_ID


def retrieved_id(record):
    record["retrieved_chunks"][0]["text"] += f" {ITEM_ID}"


def saw_the_servers_own_item(record):
    call = record["tool_calls"][0]
    call["result"]["pragmatics"] = {"context_id": "OWN-X-001", "text": "Be careful."}
    call["model_saw"] += " OWN-X-001"


FAULTS = [
    ("methodology_call", "control", consult_expert),
    ("tool_not_offered", "rag", consult_expert),
    ("context_id", "control", append("response_text", f" ({ITEM_ID})")),
    ("context_id", "rag", saw(ITEM_ID)),
    ("context_id", "control", append("pragmatics_returned", [ITEM_ID])),
    ("context_id", "control", append("query_text", f" {ITEM_ID}")),
    ("context_id", "control", asked_for_id),
    ("context_id", "rag", retrieved_id),
    ("context_id", "control", saw_the_servers_own_item),
    ("guidance_text", "control", saw(ITEM_TEXT)),
    ("guidance_text", "rag", append("system_prompt", ITEM_TEXT)),
    ("guidance_key", "control", saw('{"pragmatics": {}}')),
    ("methodology_tool", "control", saw("Try get_methodology_guidance.")),
    ("prompt", "pragmatics", append("system_prompt", " Be thorough.")),
    ("question", "control", append("query_text", " Be brief.")),
    ("tools", "control", lambda record: record["tools"].pop()),
    ("tools", "rag", lambda record: record["tools"][0].update(description="Other words.")),
    ("limits", "control", lambda record: record.update(max_tool_rounds=5)),
    ("limits", "pragmatics", lambda record: record.update(max_tokens=100_000)),
    ("empty", "rag", lambda record: record.update(response_text=" \n")),
    ("chunks", "rag", lambda record: record.update(retrieved_chunks=[])),
    ("chunks", "control", append("retrieved_chunks", [CHUNK])),
    ("guidance_withheld", "pragmatics", withhold),
    ("guidance_withheld", "pragmatics", lambda record: record.update(pragmatics_returned=[])),
    ("stale", "control", lambda record: record.update(config_hash="another study's")),
]


@pytest.mark.parametrize(("check", "condition", "change"), FAULTS)
def test_a_fault_is_a_finding_and_stops_the_judges(clean, check, condition, change):
    edit(clean, condition, change)
    assert "SML-001" in clean.cqs("sanitize-verify", status=1)
    verification = clean.read("verification.json")
    assert not verification["passed"]
    assert (check, "SML-001") in {(f["check"], f["query_id"]) for f in verification["findings"]}
    clean.cqs("judge", status=1)
    assert clean.vendors.requests == []


@pytest.mark.parametrize(
    ("check", "change"), [("missing", lambda lines: lines[1:]), ("doubled", lambda x: x + x[:1])]
)
def test_every_answer_must_be_there_once(clean, check, change):
    clean.rewrite("responses.jsonl", change(clean.read("responses.jsonl")))
    assert f"  {check} in " in clean.cqs("sanitize-verify", status=1)


def test_an_arm_that_never_got_its_guidance_is_a_finding(clean):
    records = clean.read("responses.jsonl")
    clean.rewrite(
        "responses.jsonl", [r | {"tool_calls": [], "pragmatics_returned": []} for r in records]
    )
    assert "the treatment was never given" in clean.cqs("sanitize-verify", status=1)


def test_empty_bundles_are_no_guidance_and_a_shard_finds_that_too(clean):
    records = clean.read("responses.jsonl")
    for record in records:
        record["pragmatics_returned"] = []
        for call in record["tool_calls"]:
            call.update(result={"guidance": []}, model_saw='{"guidance":[]}')
    clean.rewrite("responses.jsonl", records)
    output = clean.cqs("sanitize-verify", "--shard", "0/2", status=1)
    assert "the treatment was never given" in output


def test_emptying_the_stored_pack_does_not_pass_for_a_clean_run(clean):
    clean.run.guidance_file.write_text("{}")
    assert "guidance.json" in clean.cqs("sanitize-verify", status=1)


def test_codes_and_a_models_own_wording_are_no_false_alarm(clean):
    edit(clean, "control", append("response_text", f" ACS-5, B19013, ACS-DP-003. {ITEM_TEXT}"))
    clean.cqs("sanitize-verify")


def test_it_needs_only_the_run_folder_and_shows_the_sentinels_side_by_side(clean):
    clean.env = {}
    clean.study_file.unlink()
    output = clean.bare("sanitize-verify", "--run", clean.run.path)
    assert "SML-001: What's the median household income in Kalawao" in output
    assert "NORM-001" not in output
    assert any(
        all(w in line for w in ("plain", "sourced", "expert")) for line in output.split("\n")
    )
    covered = clean.read("verification.json")["responses_sha256"]
    assert covered == hash_file(clean.run.path / "responses.jsonl")


def test_an_answer_cannot_send_the_terminal_a_command(clean):
    edit(clean, "control", append("response_text", "\x1b[2J\x1b]0;title\x07"))
    assert "\x1b" not in clean.cqs("sanitize-verify")


def test_judging_needs_a_verification_and_any_edit_voids_it(clean):
    assert "cqs sanitize-verify" in clean.cqs("judge", status=1)
    clean.cqs("sanitize-verify")
    edit(clean, "control", append("response_text", "!"))
    clean.cqs("judge", status=1)
    assert clean.vendors.requests == []


def test_an_answer_edited_after_judging_cannot_be_verified_again(clean):
    clean.cqs("sanitize-verify")
    clean.cqs("judge", "--vendor", "openai", "--passes", "1")
    edit(clean, "control", append("response_text", " And better."))
    assert "--reuse" in clean.cqs("sanitize-verify", status=1)
