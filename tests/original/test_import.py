import json

import pytest
import yaml
from click.testing import CliRunner

from cqs.analysis import analyze_run
from cqs.cli import main
from cqs.fidelity import check_claims
from cqs.runs.folder import RunFolder

QUERIES = {"NORM-001": "normal", "GEO-001": "geographic_edge", "PER-001a": "persona_8th_grader"}
SCORES = {"control": 0, "rag": 1, "pragmatics": 2, "treatment": 2}
COMPARISONS = ["rag_vs_pragmatics", "control_vs_pragmatics", "control_vs_rag"]
PASSAGES = ["Margins are at 90 percent.\n\nSee handbook.pdf too.", "About 3.5 million are sampled."]
DATA = {"data": [["B25064_001E", "state"], ["987", "50"]]}
ITEM = {"context_id": "ACS-MOE-001", "text": "Some 4,321 words of advice."}
BASE = "You advise on Census data."


def response(query_id, condition, **changes):
    call = {"tool_name": "get_census_data", "arguments": {}, "latency_ms": 4.5}
    record = {
        "query_id": query_id,
        "condition": condition,
        "model": "claude-sonnet-4-5",
        "system_prompt": BASE if condition != "pragmatics" else f"{BASE}\n\nCall guidance first.",
        "response_text": "Rent is $987, by 4,321 words, of 3.5 million.",
        "timestamp": "2026-02-15T10:00:00.5",
        "total_latency_ms": 900.5,
        "input_tokens": 10,
        "output_tokens": 20,
        "tool_calls": [call | {"result": DATA | {"pragmatics": {"guidance": [ITEM]}}}],
        "pragmatics_returned": [ITEM["context_id"]] if SCORES.get(condition) == 2 else [],
        "retrieved_chunks": None,
        "a_later_key": True,
    }
    if condition == "rag":
        shown = "\n\n".join(f"[Source: handbook.pdf, p. 1]\n{text}" for text in PASSAGES)
        record["system_prompt"] = f"{BASE}\n\nExcerpts:\n\n{shown}\n\nUse them."
        record["retrieved_chunks"] = [
            {"chunk_id": i, "source": "handbook.pdf", "score": 0.5, "text_length": len(text)}
            for i, text in enumerate(PASSAGES)
        ]
    return record | changes


def pair(query_id):
    control = {"system_prompt": "Be helpful.", "tool_calls": [], "tools_offered": False}
    return {
        "query_id": query_id,
        "query_text": "What is rent?",
        "category": QUERIES[query_id],
        "difficulty": "normal",
        "control": response(query_id, "control", **control),
        "treatment": response(query_id, "treatment", tools_offered=True),
    }


def verdict(query_id="NORM-001", comparison="control_vs_rag", number=1, vendor="openai", **changes):
    a, b = comparison.split("_vs_")[:: 1 if number % 2 else -1]
    record = {
        "query_id": query_id,
        "comparison": comparison,
        "judge_vendor": vendor,
        "judge_model": f"{vendor}-model",
        "timestamp": "2026-02-16T08:00:00",
        "pass_number": number,
        "presentation_order": f"condition_{'a' if number % 2 else 'b'}_first",
        "response_a_label": a,
        "response_b_label": b,
        "preference": "A" if SCORES[a] > SCORES[b] else "B",
        "parse_success": True,
        "raw_response": "{...}",
    }
    for side, condition in zip("ab", (a, b), strict=True):
        given = {"score": SCORES[condition], "confidence": 4, "reasoning": f"On {side}."}
        record[f"scores_response_{side}"] = {f"D{d}": given for d in range(1, 7)}
    if comparison == "control_vs_treatment":
        del record["comparison"], record["pass_number"]
        record["presentation_order"] = f"{a}_first"
    return record | changes


RESPONSES = [response(q, c) for q in QUERIES for c in ("control", "rag", "pragmatics")]


@pytest.fixture
def run_import(tmp_path):
    def run_import(*files, battery=True, status=0):
        arguments = ["import", "--run", str(tmp_path / "run")]
        for index, records in enumerate(files):
            lines = [r if isinstance(r, str) else json.dumps(r) for r in records]
            (path := tmp_path / f"{index}.jsonl").write_text("\n".join(lines))
            arguments.append(str(path))
        if battery:
            queries = [
                {"id": i, "text": "Rent?", "category": category, "difficulty": "trap"}
                | {"pragmatics_exercised": []}
                for i, category in QUERIES.items()
            ]
            (tmp_path / "queries.yaml").write_text(yaml.safe_dump({"queries": queries}))
            arguments += ["--battery", str(tmp_path / "queries.yaml")]
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code == status, result.output
        return result.output if status else RunFolder(tmp_path / "run")

    return run_import


def test_a_v2_study_is_analyzed_with_the_right_signs(run_import):
    judged = [
        [
            verdict(q, comparison, n, v)
            for q in QUERIES
            for n in (1, 2)
            for v in ("openai", "google")
        ]
        for comparison in COMPARISONS
    ]
    run = run_import(RESPONSES, *judged)
    manifest = run.manifest()
    assert manifest.imported_from == ["0.jsonl", "1.jsonl", "2.jsonl", "3.jsonl"]
    assert (manifest.study.passes, list(manifest.study.judges)) == (2, ["google", "openai"])
    assert list(manifest.preregistration.strata.values()) == ["normal", "edge", "edge"]
    prompts = {name: arm.prompt for name, arm in manifest.study.conditions.items()}
    assert prompts == {"control": "", "rag": "Excerpts:", "pragmatics": "Call guidance first."}
    assert run.guidance() == {ITEM["context_id"]: ITEM["text"]}
    analysis = analyze_run(run)
    assert analysis.complete
    deltas = {name: strata["all"].delta for name, strata in analysis.pairs.items()}
    assert deltas == {"rag_vs_control": 6, "pragmatics_vs_control": 12, "pragmatics_vs_rag": 6}


def test_an_import_is_verified_and_then_analyzed_with_its_answers_unblinded(
    run_import, monkeypatch
):
    monkeypatch.setattr("cqs.report.figures.draw_figures", lambda *_: {})
    cited = "Rent is $987 (ACS-MOE-001)."
    answers = [
        r | {"response_text": cited} if r["condition"] == "pragmatics" else r for r in RESPONSES
    ]
    run = run_import(answers, [verdict(q, c) for q in QUERIES for c in COMPARISONS])
    assert "Run `cqs sanitize-verify`" in " ".join(w.text for w in analyze_run(run).warnings)
    for command in ("sanitize-verify", "analyze"):
        result = CliRunner().invoke(main, [command, "--run", str(run.path)])
        assert result.exit_code == 0, result.output
        assert command == "analyze" or "Next: cqs analyze" in result.output
    assert "Not verified" not in result.output
    analysis = json.loads((run.path / "analysis.json").read_text())
    assert analysis["answers"]["pragmatics"]["blinding"]["characters_removed"] == 0
    assert analysis["length"]["mean_characters"]["pragmatics"] == len(cited)
    report = (run.path / "report.md").read_text()
    assert "read the answers whole" in report and "was inferred, not recorded" in report


def test_an_id_seen_only_under_related_does_not_fail_verification(run_import):
    def verify():
        return CliRunner().invoke(main, ["sanitize-verify", "--run", str(run.path)])

    related = {"context_id": "ACS-MOE-002", "text": "More advice."}
    result = DATA | {"pragmatics": {"guidance": [ITEM], "related": [related]}}
    call = {"tool_name": "get_census_data", "arguments": {}, "result": result}
    run = run_import([record | {"tool_calls": [call]} for record in RESPONSES])
    returned = [answer.pragmatics_returned for answer in run.responses()[:3]]
    assert returned == [[], [], ["ACS-MOE-001", "ACS-MOE-002"]]
    assert verify().exit_code == 0

    path = run.file("responses")
    stored = [json.loads(line) for line in path.read_text().splitlines()]
    del stored[2]["pragmatics_returned"][1]  # as an import that copied the original's list has it
    path.write_text("".join(json.dumps(record) + "\n" for record in stored))
    assert verify().exit_code == 0
    stored[2]["tool_calls"][0]["model_saw"] = json.dumps(DATA)
    path.write_text("".join(json.dumps(record) + "\n" for record in stored))
    assert "the model did not get it" in verify().output


def test_each_answer_keeps_what_its_model_saw(run_import):
    control, rag, pragmatics = run_import(RESPONSES).responses()[:3]
    assert (
        json.loads(control.tool_calls[0].model_saw)
        == json.loads(rag.tool_calls[0].model_saw)
        == DATA
    )
    assert control.tool_calls[0].result == json.loads(pragmatics.tool_calls[0].model_saw) != DATA
    assert [chunk.text for chunk in rag.retrieved_chunks] == PASSAGES
    assert control.timestamp == "2026-02-15T10:00:00.500000+00:00"
    supported = [
        [claim.text for claim in check_claims(answer) if claim.status == "matched"]
        for answer in (control, rag, pragmatics)
    ]
    assert supported == [["$987"], ["$987", "3.5 million"], ["$987", "4,321"]]


def test_chunks_that_cannot_be_told_apart_lose_no_text(run_import):
    prompt = f"{BASE}\n\n" + "\n".join(PASSAGES).replace("handbook.pdf", "it")
    run = run_import([RESPONSES[0], response("NORM-001", "rag", system_prompt=prompt)])
    assert [chunk.text for chunk in run.responses()[1].retrieved_chunks] == [prompt, ""]


def test_the_order_shown_is_kept(run_import):
    first, second = run_import(RESPONSES, [verdict(number=1), verdict(number=2)]).judgments()
    assert (first.comparison, first.order, first.preference) == (
        "rag_vs_control",
        ("control", "rag"),
        "B",
    )
    assert (second.order, second.scores["A"]["D1"], second.scores["B"]["D1"]) == (
        ("rag", "control"),
        1,
        0,
    )
    assert second.reasons["B"]["D6"] == "On b."


def test_the_last_readable_duplicate_counts(run_import):
    unparsed = verdict(parse_success=False, scores_response_a={}, preference="parse_failed")
    run = run_import([verdict(preference="A"), unparsed], [verdict(preference="tie"), unparsed])
    assert [judgment.preference for judgment in run.judgments()] == ["tie"]
    assert [(f.caller, f.reply_text) for f in run.failures()] == [("openai", "{...}")] * 2
    assert run.file("failures/openai").is_file()


@pytest.mark.parametrize(
    ("written", "meant"), [("Tie", "tie"), ("response_b", "B"), ("Response A", "A"), ("a", "A")]
)
def test_odd_preferences_are_read(run_import, written, meant):
    assert next(run_import([verdict(preference=written)]).judgments()).preference == meant


@pytest.mark.parametrize(
    "change",
    [
        {"parse_success": False},
        {"preference": "parse_failed"},
        {"scores_response_b": {}},
        {"scores_response_b": {f"D{d}": {"score": 3} for d in range(1, 7)}},
        {"scores_response_b": {f"D{d}": {"score": 1.5} for d in range(1, 7)}},
    ],
)
def test_an_unusable_verdict_is_a_failure_and_never_a_score(run_import, change):
    run = run_import([verdict(**change)])
    assert (len(list(run.judgments())), len(list(run.failures()))) == (0, 1)


@pytest.mark.parametrize("score", [2, 2.0, "2"])
def test_a_score_may_be_a_number_or_text(run_import, score):
    record = verdict(scores_response_b={f"D{d}": {"score": score} for d in range(1, 7)})
    assert next(run_import([record]).judgments()).scores["B"]["D4"] == 2


def test_v1_needs_no_battery_and_keeps_both_orders(run_import):
    judged = [verdict(q, "control_vs_treatment", n) for q in QUERIES for n in (1, 2)]
    run = run_import([pair(q) for q in QUERIES], judged, battery=False)
    study = run.manifest().study
    assert (study.name, study.passes, study.data_tools("control")) == ("original-v1", 2, [])
    assert study.conditions["control"].base_prompt == "Be helpful."
    assert len({judgment.key for judgment in run.judgments()}) == 6
    assert analyze_run(run).pairs["treatment_vs_control"]["all"].delta == 12


def test_a_real_v1_record(run_import, shared):
    lines = (shared / "original-records" / "v1-query-pair.jsonl").read_text().splitlines()
    run = run_import(lines, battery=False)
    control, treatment = run.responses()
    assert [call.tool_name for call in treatment.tool_calls] == [
        "get_methodology_guidance",
        "get_census_data",
    ]
    assert list(run.guidance()) == ["ACS-MOE-001", "ACS-MOE-002", "ACS-MOE-003"]
    assert [claim.status for claim in check_claims(control)] == ["unsupported"]
    assert [claim.status for claim in check_claims(treatment)] == ["matched"]


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([pair("NORM-001")], "is a V1 record"),
        ([verdict(comparison="control_vs_treatment")], "is a V1 record"),
        ([response("GEO-001", "control", model="another")], "different answering models"),
        ([response("GEO-001", "control", system_prompt="Other.")], "different prompts for control"),
        ([response("GEO-001", "rag", response_text="Again.")], "are different rag answers"),
        ([verdict(), verdict(number=2, judge_model="newer")], "different openai judges"),
        ([response("GEO-001", "treatment")], "'treatment' is not a condition of V2"),
        ([verdict(presentation_order="condition_b_first")], "does not fit"),
        ([verdict("XYZ-001")], "has no query XYZ-001"),
        (['{"query_id": "NORM-001", "cond'], "not JSON"),
        (["[1]"], "not a response or a judge record"),
        ([verdict(timestamp="soon")], "timestamp"),
    ],
)
def test_what_does_not_belong_is_named_and_nothing_is_written(
    run_import, tmp_path, records, message
):
    output = run_import(RESPONSES, records, status=2)
    assert message in output
    assert "1.jsonl, line " in output
    assert not (tmp_path / "run").exists()


def test_v2_never_borrows_the_built_in_battery(run_import):
    assert "--battery" in run_import(RESPONSES, battery=False, status=2)


def test_a_run_is_never_overwritten(run_import):
    run = run_import(RESPONSES)
    before = run.file("responses").read_bytes()
    assert "is not empty" in run_import(RESPONSES[:3], status=2)
    assert run.file("responses").read_bytes() == before
