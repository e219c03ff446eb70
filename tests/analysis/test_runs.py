import csv
import json
import math
import random
import shutil

import numpy as np
import pytest

from cqs.analysis import Analysis, analyze_run, analyze_scores
from cqs.calibration import Rating
from cqs.calibration.ratings import RATINGS
from cqs.errors import InputError
from cqs.files.jsonl import Appender
from cqs.files.writing import write_json
from cqs.runs.folder import RunFolder
from cqs.runs.records import Finding, ToolCall, Verification
from cqs.runs.shards import WHOLE, Shard
from cqs.runs.state import RunState
from cqs.runs.verified import responses_sha256
from tests.support.score_rows import DIMENSIONS, criterion, scores_csv
from tests.support.synthetic_run import build_run

MAIN = "pragmatics_vs_control"
SMALL = {"n_queries": 4, "passes": 2}


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    run = build_run(tmp_path_factory.mktemp("full"), failures=2)
    return run, analyze_run(run)


def warnings_of(analysis):
    return [warning.id for warning in analysis.warnings if warning.id != "sensitive"]


def rewrite(path, change):
    records = [json.loads(line) for line in path.read_text().splitlines()]
    path.write_text("".join(json.dumps(record) + "\n" for record in change(records)))


def verify(run, shard=WHOLE, findings=()):
    manifest = run.manifest()
    verification = Verification(
        passed=not findings,
        findings=list(findings),
        responses_sha256=responses_sha256(RunState(run), shard),
        queries=[query.id for query in shard.select(manifest.queries)],
        shard=str(shard),
    )
    write_json(run.file("verification", shard, "json"), verification.model_dump())


def test_a_full_run_recovers_its_planted_effect(full):
    _, analysis = full
    effect = analysis.pairs[MAIN]["all"]
    assert effect.ci[0] < 2 < effect.ci[1] and effect.verdict == "higher"
    assert [analysis.pairs[MAIN][stratum].n for stratum in ("normal", "edge")] == [15, 24]
    assert analysis.complete and warnings_of(analysis) == []
    assert [found.status for found in analysis.criteria[:11]] == ["pass"] * 11
    assert analysis.counts.judgments.model_dump() == {
        "planned": 2106,
        "present": 2106,
        "no_result": 0,
        "failed_attempts": {"unreadable": 2},
    }
    assert [judge.is_subjects_vendor for judge in analysis.judges.values()] == [True, False, False]
    assert {name: group.n for name, group in analysis.by_difficulty.items()} == {
        "normal": 16,
        "trap": 9,
        "tricky": 14,
    }
    assert Analysis.model_validate_json(analysis.model_dump_json()) == analysis


def test_preferences_undo_the_order_shown(full):
    run, analysis = full
    own = [judgment for judgment in run.judgments() if judgment.comparison == MAIN]
    winners = [j.order["AB".index(j.preference)] for j in own if j.preference != "tie"]
    assert analysis.preferences[MAIN].model_dump() == {
        "x": winners.count("pragmatics"),
        "y": winners.count("control"),
        "tie": 702 - len(winners),
    }


def test_scores_csv_reads_back_to_the_same_figures(full, tmp_path):
    run, analysis = full
    text = scores_csv(run)
    header, *rows = text.splitlines()
    assert header == "query_id,category,comparison,judge,pass,position,condition,D1,D2,D3,D4,D5,D6"
    assert len(rows) == 2 * 2106
    (tmp_path / "scores.csv").write_text(text)
    again = analyze_scores(tmp_path / "scores.csv")
    same = {"n_queries", "complete", "means", "friedman", "pairs", "dimensions", "equivalence"}
    same |= {"agreement", "position_bias", "vendor_bias", "gate_rate", "power", "by_category"}
    assert again.model_dump(include=same) == analysis.model_dump(include=same)


def test_order_sharding_and_place_change_no_byte(tmp_path):
    run = build_run(tmp_path / "run", n_queries=7, passes=3, failures=2)
    analysis = analyze_run(run)
    copy = RunFolder(shutil.copytree(run.path, tmp_path / "elsewhere"))
    shards = [Shard(index, 2) for index in range(2)]
    ids = [query.id for query in run.manifest().queries]
    for stem in ("responses", *(f"judgments/{judge}" for judge in analysis.judges)):
        lines = copy.file(stem).read_text().splitlines(keepends=True)
        random.Random(1).shuffle(lines)
        copy.file(stem).unlink()
        for shard in shards:
            own = (line for line in lines if json.loads(line)["query_id"] in shard.select(ids))
            copy.file(stem, shard).write_text("".join(own))
    verify(copy, shards[0])
    assert criterion(analyze_run(copy), "no_contamination").status == "fail"
    verify(copy, shards[1])
    assert analyze_run(copy).model_dump_json() == analysis.model_dump_json()
    assert scores_csv(copy) == scores_csv(run)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("keep", "queries", "present"),
    [
        (lambda judgment: judgment.judge != "google", 4, 144),
        (lambda judgment: judgment.pass_number <= 2, 4, 72),
        (lambda judgment: judgment.query_id == "NORM-002", 1, 54),
        (lambda judgment: False, 0, 0),
    ],
)
def test_a_partial_run_is_provisional(tmp_path, keep, queries, present):
    run = build_run(tmp_path, n_queries=4, keep_judgment=keep)
    analysis = analyze_run(run)
    assert (analysis.n_queries, analysis.counts.judgments.present) == (queries, present)
    assert len(analysis.counts.unscored_queries) == 4 - queries
    assert not analysis.complete and "provisional" in warnings_of(analysis)
    assert criterion(analysis, "judgments_complete").status == "fail"
    assert analysis.answers["rag"].n == 4
    assert all(analysis.undefined.values())
    assert len(scores_csv(run).splitlines()) == 1 + 2 * present


@pytest.mark.filterwarnings("error")
def test_a_run_with_nothing_but_its_manifest(full, tmp_path):
    shutil.copy(full[0].manifest_file, tmp_path)
    analysis = analyze_run(RunFolder(tmp_path))
    assert {found.status for found in analysis.criteria[2:]} == {"not_applicable"}


def test_missing_and_empty_answers_are_not_complete(tmp_path):
    def empty(response):
        if response.key[:2] == ("NORM-002", "rag"):
            response.response_text = " \n"

    run = build_run(tmp_path, **SMALL, missing_responses=[("NORM-001", "rag")], edit_response=empty)
    analysis = analyze_run(run)
    found = criterion(analysis, "responses_complete")
    assert (found.status, found.value) == ("fail", pytest.approx(10 / 12))
    assert analysis.pairs["pragmatics_vs_rag"]["all"].left_out == ["NORM-001"]


def test_the_frozen_criteria_and_strata_outrank_the_study(tmp_path):
    run = build_run(tmp_path, **SMALL)
    manifest = run.manifest()
    frozen = manifest.preregistration
    frozen.criteria = frozen.criteria.model_copy(update={"margin": 2.5, "latency_with_tools_s": 1})
    frozen.strata["NORM-001"] = "edge"
    run.save_manifest(manifest)
    analysis = analyze_run(run)
    assert (analysis.equivalence[MAIN].margin, analysis.equivalence[MAIN].n) == (2.5, 3)
    assert criterion(analysis, "latency").status == "fail"


@pytest.mark.parametrize(
    ("stem", "change", "message"),
    [
        ("judgments/google", {}, r"already at .*google\.jsonl, line 1"),
        ("judgments/google", {"judge": "openai"}, r"openai\.jsonl, line 1: .* already at"),
        ("judgments/google", {"pass": 3}, "line 25: .* pass 3 is not of this study"),
        ("judgments/google", {"judge": "other"}, "other's judgment .* not of this study"),
        ("judgments/google", {"query_id": "X-1"}, "X-1 .* not of this study"),
        ("judgments/google", {"comparison": "a_vs_b"}, "a_vs_b .* not of this study"),
        ("responses", {}, "line 13: the answer to NORM-001 under control is already at"),
        ("responses", {"condition": "treatment"}, "under treatment is not of this study"),
    ],
)
def test_a_repeated_or_foreign_record_is_an_error(tmp_path, stem, change, message):
    run = build_run(tmp_path, **SMALL)
    rewrite(run.file(stem), lambda records: [*records, records[0] | change])
    with pytest.raises(InputError, match=message):
        analyze_run(run)


@pytest.mark.parametrize(
    "change",
    [
        {"order": ["rag", "rag"]},
        {"scores": {"A": dict.fromkeys(DIMENSIONS, 1)}},
        {"scores": {side: dict.fromkeys(DIMENSIONS, 3) for side in "AB"}},
        {"scores": {side: dict.fromkeys(DIMENSIONS[:5], 1) for side in "AB"}},
    ],
)
def test_a_judgment_that_does_not_fit_the_design_is_an_error(tmp_path, change):
    run = build_run(tmp_path, **SMALL)
    rewrite(run.file("judgments/google"), lambda records: [records[0] | change, *records[1:]])
    with pytest.raises(InputError, match=r"google\.jsonl, line 1: .*never pooled"):
        analyze_run(run)


@pytest.mark.parametrize("stem", ["responses", "judgments/openai"])
def test_a_record_made_under_other_settings_is_never_pooled(tmp_path, stem):
    run = build_run(tmp_path, **SMALL)
    assert analyze_run(run).complete
    rewrite(run.file(stem), lambda own: [own[0], own[1] | {"config_hash": "other"}, *own[2:]])
    with pytest.raises(InputError, match=rf"{stem}\.jsonl, line 2: .*other settings"):
        analyze_run(run)


def test_an_edited_answer_voids_the_verification_and_then_its_judgments(tmp_path):
    run = build_run(tmp_path, **SMALL)
    rewrite(run.file("responses"), lambda own: [own[0] | {"response_text": "New."}, *own[1:]])
    analysis = analyze_run(run)
    assert criterion(analysis, "no_contamination").status == "fail"
    assert "unverified" in warnings_of(analysis)
    verify(run)
    with pytest.raises(InputError, match="from other answers"):
        analyze_run(run)


def test_a_failed_verification_and_an_imported_run_without_one(tmp_path):
    run = build_run(tmp_path, **SMALL, verified=False)
    manifest = run.manifest()
    manifest.imported_from = ["responses.jsonl"]
    run.save_manifest(manifest)
    assert criterion(analyze_run(run), "no_contamination").status == "not_applicable"
    verify(run, findings=[Finding(check="context_id", detail="ACS-MOE-001 in control")])
    assert criterion(analyze_run(run), "no_contamination").status == "fail"


def test_v1_measures_tool_access_and_holds_control_to_its_own_limits(tmp_path):
    def edit(response):
        if response.condition == "control":
            response.total_latency_ms = 10_000
        if response.key[:2] == ("NORM-001", "control"):
            response.tool_calls = [ToolCall(tool_name="x", arguments={}, result=1, model_saw="1")]

    analysis = analyze_run(build_run(tmp_path, "v1", n_queries=4, edit_response=edit))
    assert analysis.design.measures_tool_access and analysis.warnings[0].id == "tool_access"
    assert analysis.design.roles.treatment_vs_control == "treatment_vs_control"
    assert criterion(analysis, "no_contamination").status == "fail"
    latency = criterion(analysis, "latency")
    assert (latency.status, latency.value, latency.threshold) == ("fail", 10, 10)


def test_a_judge_that_scores_singly_has_no_order_effects(tmp_path):
    analysis = analyze_run(build_run(tmp_path, "local", passes=2, position_bias=3))
    assert analysis.position_bias == {"local": None, "all": None}
    assert analysis.judges["local"].order_flip_rate is None
    assert "alone" in analysis.undefined["position_bias.local"]


def test_conduct_of_the_arms_and_its_warnings(tmp_path):
    def edit(response):
        calls = response.tool_calls
        match response.key[:2]:
            case "NORM-001", "control":
                calls[0].result = {"error": "No rows."}
            case "NORM-002", "control":
                calls[0].result, response.model = "Error: no such place", "another-model"
            case "NORM-001", "rag":
                response.token_limit_reached, response.cost_usd = True, None
            case "NORM-001", "pragmatics":
                calls.reverse()
            case "NORM-002", "pragmatics":
                calls.clear()

    analysis = analyze_run(build_run(tmp_path, **SMALL, edit_response=edit, answer_noise=3))
    control, rag, pragmatics = analysis.answers.values()
    assert (control.got_data, rag.got_data, pragmatics.got_data) == (0.5, 1, 0.75)
    assert (pragmatics.guidance_first, rag.hit_token_limit, rag.hit_round_limit) == (0.5, 0.25, 0)
    assert (criterion(analysis, "tool_use").status, pragmatics.called_tool) == ("fail", 0.75)
    assert {"agent_loop", "unequal_data", "unequal_limits", "model_changed"} <= {
        *warnings_of(analysis)
    }
    assert rag.cost_usd is analysis.costs.total_usd is None and control.cost_usd > 0


def test_cost_fidelity_and_blinding(tmp_path):
    def edit(response):
        is_treated = response.condition == "pragmatics"
        response.cost_usd, response.input_tokens = (0.11, 900) if is_treated else (0.03, 200)
        estimate = int(response.tool_calls[-1].result["data"][1][0])
        tail = " Cite the margin [ACS-MOE-001]." if is_treated else " Rent was $7,351,977."
        tail += "" if is_treated else " Suppose it were $4,317."
        response.response_text = f"The median was ${estimate:,}.{tail}"

    run = build_run(tmp_path, **SMALL, edit_response=edit, effects={"pragmatics": 4, "rag": -4})
    analysis = analyze_run(run)
    control, _, pragmatics = analysis.answers.values()
    assert (control.fidelity.claims, control.fidelity.not_checked) == (12, 4)
    assert control.fidelity.fidelity == 0.5
    assert (pragmatics.fidelity.matched, pragmatics.fidelity.fidelity) == (4, 1)
    assert (control.blinding.answers_touched, pragmatics.blinding.answers_touched) == (0, 4)
    assert pragmatics.blinding.characters_removed == 4 * len(" [ACS-MOE-001]")
    lengths = [len(r.response_text) for r in run.responses() if r.condition == "pragmatics"]
    assert analysis.length.mean_characters["pragmatics"] == np.mean(lengths) - len(" [ACS-MOE-001]")

    assert (pragmatics.cost_usd, pragmatics.input_tokens) == (0.44, 900)
    assert analysis.costs.total_usd == pytest.approx(
        0.68 + sum(j.cost_usd for j in run.judgments())
    )
    per_point, delta = analysis.costs.per_point, analysis.pairs[MAIN]["all"].delta
    assert per_point[MAIN].usd_per_point == pytest.approx(0.08 / delta)
    assert per_point["rag_vs_control"].usd_per_point is None


@pytest.mark.parametrize("true_gain", [0, 2])
def test_length_held_equal_leaves_the_true_gain(tmp_path, true_gain):
    """The judges give two points per doubling, and pragmatics writes four times as much."""
    rng, composites = random.Random(1), {}

    def edit(response):
        is_treated = response.condition == "pragmatics"
        doublings = rng.randrange(3) + 2 * is_treated
        response.response_text = "word" * 2 ** (doublings + 3)
        composites[response.key[:2]] = 2 * doublings + true_gain * is_treated + rng.randrange(3)

    def rescored(record):
        given = (composites[record["query_id"], condition] for condition in record["order"])
        scores = ({d: (total + i) // 6 for i, d in enumerate(DIMENSIONS)} for total in given)
        return record | {"scores": dict(zip("AB", scores, strict=True))}

    run = build_run(tmp_path, passes=1, judges=["openai"], edit_response=edit)
    rewrite(run.file("judgments/openai"), lambda records: map(rescored, records))
    length = analyze_run(run).length
    pair = length.pairs[MAIN]
    assert length.ci[0] < 2 < length.ci[1] and length.p < 1e-9
    assert pair.delta > true_gain + 3
    assert pair.adjusted_ci[0] < true_gain < pair.adjusted_ci[1] < true_gain + 1
    assert pair.longer_win_rate > 0.9 and pair.p_longer_wins < 1e-6


def test_answers_of_one_length_leave_nothing_to_adjust(tmp_path):
    def edit(response):
        response.response_text = "Yes." * len(response.condition)

    length = analyze_run(build_run(tmp_path, passes=1, n_queries=12, edit_response=edit)).length
    assert length.points_per_doubling is length.pairs[MAIN].adjusted_delta is None


def test_experts_against_the_panel(tmp_path):
    run = build_run(tmp_path, n_queries=9, passes=1, judges=["openai"], judge_noise=0)
    assert analyze_run(run).calibration is None
    rows = csv.DictReader(scores_csv(run).splitlines())
    panel = {(r["query_id"], r["condition"]): {d: int(r[d]) for d in DIMENSIONS} for r in rows}
    ratings = [
        Rating(
            rater=rater, query_id=query, condition=condition, scores=given | {"D2": 2 - given["D2"]}
        )
        for (query, condition), given in panel.items()
        for rater in ("first", "second")
    ]
    for rating in ratings:
        if (rating.query_id, rating.condition) == ("NORM-009", "control"):
            del rating.scores["D5"]
    with Appender(run.file(RATINGS)) as file:
        file.append(*ratings)

    analysis = analyze_run(run)
    warning = next(w for w in analysis.warnings if w.id == "experts_disagree")
    assert "under 0.4 on D2 Methodological soundness, so" in warning.text
    found = analysis.calibration
    assert (found.raters, found.answers) == (["first", "second"], 27)
    assert (found.agreement["D1"].alpha, found.agreement["D1"].raw) == (1, 1)
    assert found.agreement["D2"].alpha < 0 and found.agreement["D5"].units == 26
    assert found.expert_less_panel["D2"] == pytest.approx(
        np.mean([2 - 2 * s["D2"] for s in panel.values()])
    )
    signs = {"pragmatics": 1, "rag": 0, "control": -1}
    gain = math.fsum(
        signs[r.condition] * sum(r.scores.values()) for r in ratings if r.query_id != "NORM-009"
    )
    assert found.effects[MAIN].delta == pytest.approx(gain / 16)
    assert found.effects[MAIN].left_out == ["NORM-009"]

    with Appender(run.file(RATINGS)) as file:
        file.append(ratings[0])
    with pytest.raises(InputError, match="twice"):
        analyze_run(run)
