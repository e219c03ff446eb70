"""The criteria that rest on scores, each on both sides of its threshold."""

import json

import pytest

from cqs.analysis.assemble import analyze_scores_file
from cqs.analysis.scores_input import read_scores
from tests.support.score_rows import analyze_rows, criterion, make_rows, random_rows, write_rows


@pytest.fixture
def statuses(tmp_path):
    def analyze(composite, **shape):
        rows = make_rows(composite, **{"queries": 39, "normal": 15, **shape})
        return {found.id: found.status for found in analyze_rows(tmp_path, rows).criteria}

    return analyze


def gains(*by_query):
    """Pragmatics over the other two, repeating through the queries."""
    return lambda query, condition, *_: (
        6 + (condition == "pragmatics") * by_query[query % len(by_query)]
    )


def test_a_large_gain_fails_equivalence_and_is_no_harm(statuses):
    assert statuses(lambda q, condition, *_: q % 5 + (condition == "pragmatics") * (6 + q % 3)) == {
        "responses_complete": "not_applicable",
        "judgments_complete": "pass",
        "tool_use": "not_applicable",
        "no_contamination": "not_applicable",
        "latency": "not_applicable",
        "agreement": "pass",
        "floor_ceiling": "pass",
        "position_bias": "pass",
        "vendor_bias": "pass",
        "beats_rag": "pass",
        "edge_superiority": "pass",
        "normal_equivalence": "fail",
        "no_harm": "pass",
        "groundedness_gate": "pass",
        "dimension_effects": "pass",
    }


@pytest.mark.parametrize(
    ("by_query", "equivalence", "no_harm"),
    [
        ((-1, 0, 1), "pass", "pass"),
        ((-5, 0, 5), "inconclusive", "inconclusive"),
        ((0, 1, 2), "inconclusive", "pass"),
        ((-2, -3, -4), "fail", "fail"),
        ((-1, -1, 0, 0, 0), "pass", "fail"),  # within the margin, and yet reliably lower
        ((-2,), "not_applicable", "fail"),
        ((0,), "not_applicable", "not_applicable"),
    ],
)
def test_normal_queries(statuses, by_query, equivalence, no_harm):
    found = statuses(gains(*by_query))
    assert (found["normal_equivalence"], found["no_harm"]) == (equivalence, no_harm)


@pytest.mark.parametrize(
    ("by_query", "first", "second"),
    [
        # On 15 queries the sequential interval reaches 3.74 standard errors, and TOST's 1.76.
        ((-1, 0, 1), ("pass", "pass"), ("pass", "pass")),
        ((-2, 0, 2), ("pass", "pass"), ("inconclusive", "inconclusive")),
        ((0, 0, 0, 1, 2), ("pass", "pass"), ("inconclusive", "pass")),
        ((0, 2, 4), ("fail", "pass"), ("inconclusive", "pass")),
        ((2, 3, 4), ("fail", "pass"), ("fail", "pass")),
        ((-2, -3, -4), ("fail", "fail"), ("fail", "fail")),
    ],
)
def test_from_the_second_look_equivalence_needs_the_sequential_interval(
    tmp_path, by_query, first, second
):
    rows = make_rows(gains(*by_query), queries=15, normal=15, judges=["a"])
    for look, expected in enumerate((first, second), start=1):
        file = read_scores(write_rows(tmp_path / "scores.csv", rows), (0, 2), 1)
        file.table.design = file.table.design.model_copy(update={"look": look})
        analysis = analyze_scores_file(file)
        found = [criterion(analysis, name) for name in ("normal_equivalence", "no_harm")]
        assert tuple(own.status for own in found) == expected
        assert ("sequential interval" in found[0].detail) == (look == 2)


@pytest.mark.parametrize("by_query", [(-4, -5, -6), (0,), (-1, 1)])
def test_a_loss_or_a_draw_passes_no_test_of_superiority(statuses, by_query):
    found = statuses(gains(*by_query))
    assert {found[name] for name in ("beats_rag", "edge_superiority", "dimension_effects")} == {
        "fail"
    }
    assert found["groundedness_gate"] == ("fail" if by_query[0] == -4 else "inconclusive")


def test_fewer_gate_failures_on_a_few_queries_is_no_evidence(statuses):
    def better_on(count):
        return lambda query, condition, *_: 12 * (condition == "pragmatics" and query < count)

    assert statuses(better_on(3))["groundedness_gate"] == "inconclusive"
    assert statuses(better_on(12))["groundedness_gate"] == "pass"


def test_superiority_uses_the_adjusted_p(statuses):
    """Six wins give p = 0.031, and seven 0.016."""
    assert statuses(gains(2, 3), queries=21)["edge_superiority"] == "fail"
    assert statuses(gains(2, 3), queries=22)["edge_superiority"] == "pass"


def test_beats_rag_needs_friedman_too(tmp_path):
    """Pragmatics leads in the direct comparison alone, and pooled scores have no order."""
    rows = make_rows(lambda *_: 6, queries=20)
    for row in rows:
        if row["condition"] == "pragmatics":
            row["D1"] = 2 if row["comparison"] == "pragmatics_vs_rag" else 0
    analysis = analyze_rows(tmp_path, rows)
    assert analysis.pairs["pragmatics_vs_rag"]["all"].verdict == "higher"
    assert criterion(analysis, "beats_rag").status == "fail"


def test_no_direction_is_claimed_when_ranks_and_mean_disagree(tmp_path):
    rows = make_rows(lambda *_: 0, queries=30, comparisons=["x_vs_y"])
    for row in rows:
        row["D1"] = 0 if row["condition"] == "y" else 100 if row["query_id"] == "Q20" else -1
    effect = analyze_rows(tmp_path, rows, scale=(-1, 100)).pairs["x_vs_y"]["all"]
    assert effect.delta > 0 and effect.p_adjusted < 0.001 and effect.verdict == "not_shown"


def test_opposite_position_biases_cancel_in_all_and_still_fail(tmp_path):
    rows = make_rows(lambda _, __, judge, at: 6 + ((judge, at) in {("a", "A"), ("b", "B")}))
    analysis = analyze_rows(tmp_path, rows)
    assert analysis.position_bias == {"a": 1, "b": -1, "c": 0, "all": 0}
    assert criterion(analysis, "position_bias").status == "fail"


def test_a_bias_on_its_threshold(statuses):
    half_a_point = statuses(lambda query, _, __, at: 6 + (at == "A") * (query % 2), queries=10)
    assert half_a_point["position_bias"] == "fail"
    for points, status in ((1, "pass"), (2, "fail")):
        found = statuses(lambda _, c, judge, __, n=points: 6 + n * ((c, judge) == ("rag", "a")))
        assert found["vendor_bias"] == status


def test_a_dimension_at_the_ceiling(tmp_path):
    rows = [row | {"D4": 2} for row in make_rows(lambda query, *_: query)]
    analysis = analyze_rows(tmp_path, rows)
    assert criterion(analysis, "floor_ceiling").status == "fail"
    assert criterion(analysis, "agreement").status == "inconclusive"
    assert analysis.alpha["D4"] is None and "same" in analysis.undefined["alpha.D4"]


def test_two_conditions_one_judge_and_one_order(tmp_path):
    rows = random_rows(1, judges=["only"], passes=1, comparisons=["treatment_vs_control"])
    analysis = analyze_rows(tmp_path, rows)
    effect = analysis.pairs["treatment_vs_control"]["all"]
    assert effect.p_adjusted == effect.p
    assert analysis.friedman is None and "three conditions" in analysis.undefined["friedman"]
    for name in ("agreement", "position_bias", "vendor_bias", "beats_rag"):
        assert (criterion(analysis, name).status, criterion(analysis, name).value) == (
            "not_applicable",
            None,
        )


def nulls(value, path=""):
    if value is None:
        yield path
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from nulls(item, f"{path}{key}.")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rows",
    [
        make_rows(lambda *_: 12),
        make_rows(gains(2), normal=0),
        random_rows(1)[:1],
        random_rows(1)[:2],
        random_rows(1, queries=2, passes=4),
        random_rows(1, comparisons=["a_vs_b", "c_vs_d"]),
        *(random_rows(seed, kept=0.04) for seed in range(4)),
    ],
)
def test_every_undefined_figure_is_null_and_has_a_reason(tmp_path, rows):
    analysis = analyze_rows(tmp_path, rows)
    figures = analysis.model_dump(exclude={"design", "counts", "criteria", "queries"})
    json.dumps(analysis.model_dump(), allow_nan=False)
    explained = tuple(f"{path}." for path, reason in analysis.undefined.items() if reason)
    assert [path for path in nulls(figures) if not path.startswith(explained)] == []
    for found in analysis.criteria:
        assert (found.value is None) == (found.status == "not_applicable") and found.detail
