"""Every figure against a second implementation, and against published results."""

import random
from statistics import mean, variance

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cqs.analysis.breakdown import dimension_effects
from cqs.analysis.effects import PerQuery, main_effects
from cqs.analysis.scores_input import read_scores
from tests.bench import null_simulation
from tests.support import plain_statistics as plain
from tests.support.published import LLMBAR, NEWSROOM, NEWSROOM_ALPHAS, spelled_out
from tests.support.score_rows import (
    COMPARISONS,
    DIMENSIONS,
    analyze_rows,
    criterion,
    make_rows,
    random_rows,
    write_rows,
)

CONDITIONS = ("control", "rag", "pragmatics")


def assert_same(found, expected):
    for name, value in expected.items():
        assert getattr(found, name) == pytest.approx(value, abs=1e-9), name


@pytest.fixture(scope="module", params=[(1, 1.0), (2, 0.7), (3, 0.4)], ids=str)
def case(request, tmp_path_factory):
    """Q00 has no RAG answer, Q01 lacks a side in one comparison, and c skips some queries."""
    rows = random_rows(*request.param, queries=13, normal=6, passes=5)
    rows = [
        row | {"category": "persona_" + row["query_id"]} if row["query_id"] > "Q09" else row
        for row in rows
        if (row["query_id"], row["condition"]) != ("Q00", "rag")
        and (row["query_id"], row["comparison"], row["condition"])
        != ("Q01", COMPARISONS[1], "control")
        and not (row["judge"] == "c" and row["query_id"] in ("Q02", "Q08"))
    ]
    return rows, analyze_rows(tmp_path_factory.mktemp("case"), rows, margin=1.5)


def test_means_and_friedman(case):
    rows, analysis = case
    for condition in CONDITIONS:
        scores = plain.scores(rows, condition, DIMENSIONS)
        assert analysis.means[condition] == pytest.approx(float(mean(scores.values())))
        found = {q.id: q.scores[condition] for q in analysis.queries if condition in q.scores}
        assert found == pytest.approx({query: float(score) for query, score in scores.items()})
        on_d3 = mean(plain.scores(rows, condition, ["D3"]).values())
        assert analysis.dimension_means["D3"][condition] == pytest.approx(float(on_d3))
        assert analysis.gate_rate[condition] == pytest.approx(
            plain.gate_rate(rows, condition, "D6")
        )
    chi2, p = plain.friedman(rows, CONDITIONS, DIMENSIONS)
    assert_same(analysis.friedman, {"chi2": chi2, "p": p, "n": 12})
    assert (analysis.n_queries, analysis.complete) == (13, False)


@pytest.mark.parametrize("comparison", COMPARISONS)
def test_pairs_dimensions_and_equivalence(case, comparison):
    rows, analysis = case
    normal = plain.where(rows, category="normal")
    strata = {"all": rows, "normal": normal, "edge": [r for r in rows if r["category"] != "normal"]}
    for stratum, own in strata.items():
        expected = plain.effect(plain.differences(own, comparison, DIMENSIONS), 3)
        assert_same(analysis.pairs[comparison][stratum], expected)
    for name in DIMENSIONS:
        expected = plain.effect(plain.differences(rows, comparison, [name]), 3)
        assert_same(analysis.dimensions[name][comparison], expected)
    expected = plain.equivalence(plain.differences(normal, comparison, DIMENSIONS), 1.5)
    assert_same(analysis.equivalence[comparison], expected)
    temporal = plain.differences(plain.where(rows, category="temporal"), comparison, DIMENSIONS)
    assert_same(analysis.by_category["temporal"].pairs[comparison], plain.effect(temporal, 3))


def test_queries_missing_a_side_are_listed(case):
    _, analysis = case
    assert [analysis.pairs[name]["all"].left_out for name in COMPARISONS] == [
        ["Q00"],
        ["Q01"],
        ["Q00"],
    ]
    assert analysis.friedman.left_out == ["Q00"]


def test_agreement_and_biases(case):
    rows, analysis = case
    units = plain.grouped(rows, "query_id", "comparison", "pass", "condition")
    for name in DIMENSIONS:
        assert analysis.alpha[name] == pytest.approx(plain.alpha(rows, name))
        assert analysis.agreement[name].raw == pytest.approx(plain.share_alike(units, [name]))
    biases = {judge: plain.position_bias(rows, judge, DIMENSIONS) for judge in "abc"}
    assert analysis.position_bias == pytest.approx(biases | {"all": mean(biases.values())})
    for judge, profile in analysis.judges.items():
        own = plain.where(rows, judge=judge)
        expected = {c: plain.vendor_bias(rows, judge, c, DIMENSIONS) for c in COMPARISONS}
        assert analysis.vendor_bias[judge] == pytest.approx(expected)
        assert profile.leniency == pytest.approx(plain.leniency(rows, judge, DIMENSIONS))
        showings = plain.grouped(own, "query_id", "comparison", "condition", "position")
        assert profile.repeatability == pytest.approx(plain.share_alike(showings, DIMENSIONS))
        differences = plain.differences(own, COMPARISONS[0], DIMENSIONS)
        assert_same(profile.effects[COMPARISONS[0]], plain.effect(differences, 3))


def test_sensitivity_variants(case):
    rows, analysis = case
    variants, name = {v.id: v for v in analysis.sensitivity.variants}, COMPARISONS[2]
    assert list(variants) == ["without_a", "without_b", "without_c", "personas_as_one", "original"]
    others = plain.differences([row for row in rows if row["judge"] != "b"], name, DIMENSIONS)
    assert_same(variants["without_b"].pairs[name]["all"], plain.effect(others, 3))

    merged = plain.differences(rows, name, DIMENSIONS)
    merged["personas"] = mean([merged.pop(query) for query in ("Q10", "Q11", "Q12")])
    assert_same(variants["personas_as_one"].pairs[name]["all"], plain.effect(merged, 3))

    original = {
        c: plain.effect(plain.original_differences(rows, c, DIMENSIONS[:5]), 3) for c in COMPARISONS
    }
    holm = 0
    for left, name in zip((3, 2, 1), sorted(original, key=lambda c: original[c]["p"]), strict=True):
        holm = max(holm, min(1, left * original[name]["p"]))
        found = variants["original"].pairs[name]["all"]
        assert_same(found, original[name] | {"p_adjusted": holm, "ci": found.ci})
        assert found.ci[0] < found.delta < found.ci[1]


def test_sensitivity_names_the_judge_that_a_conclusion_rests_on(tmp_path):
    def composite(query, condition, judge, _):
        return 4 + (condition == "pragmatics" and judge == "b") * (3 + query % 3)

    analysis = analyze_rows(tmp_path, make_rows(composite, queries=20))
    changes = {variant.id: variant.changes for variant in analysis.sensitivity.variants}
    assert "the criterion “Beats RAG” goes from pass to fail." in changes["without_b"]
    assert not any("beats_rag" in change for change in changes["without_a"])
    assert "sensitive" in [warning.id for warning in analysis.warnings]


def test_judges_disagreement_and_concordance(tmp_path):
    rows = make_rows(lambda query, _, judge, __: query + 3 * (judge == "c"), queries=8)
    analysis = analyze_rows(tmp_path, rows)
    assert {query.disagreement for query in analysis.queries} == {3}
    assert analysis.kendall_w == 1
    assert not analysis.sensitivity.conclusions_change


@pytest.mark.parametrize(("answer_sd", "share"), [(0, 1), (1, 0.25)])
def test_power_tells_noise_between_passes_from_differences_between_answers(
    tmp_path, answer_sd, share
):
    """Each judgment's difference has variance 4, and twelve of them are averaged."""
    rng = random.Random(1)
    gains = [-answer_sd, answer_sd] * 200
    rows = make_rows(lambda *_: 0, queries=400, passes=4, comparisons=["x_vs_y"])
    for row in rows:
        is_x = row["condition"] == "x"
        row["D1"] = round(gains[int(row["query_id"][1:])] + rng.gauss(0, 2)) if is_x else 0
    analysis = analyze_rows(tmp_path, rows, scale=(-20, 20))
    power = analysis.power["x_vs_y"]
    assert power.pass_noise_share == pytest.approx(share, rel=0.15)
    spread = variance(query.differences["x_vs_y"] for query in analysis.queries)
    assert power.se == pytest.approx((spread / 400) ** 0.5)
    assert power.se_with_another_pass == pytest.approx(power.se * (1 - share / 5) ** 0.5, rel=0.02)
    as_many = 400 + power.queries_worth_one_pass
    assert (spread / as_many) ** 0.5 == pytest.approx(power.se_with_another_pass)
    assert power.detectable["all"] == pytest.approx(2.81 * power.se, rel=0.01)
    assert (power.judgments_per_pass, power.judgments_per_query) == (1200, 12)


few_examples = settings(max_examples=6)
seeds = st.integers(0, 10**6)


def table_of(folder, rows):
    """All that an analysis of these rows is made from."""
    table, ignored = read_scores(write_rows(folder / "scores.csv", rows), (0, 2), 1)
    assert not ignored
    return table


def effects_of(table):
    return main_effects(table.design, PerQuery.of(table))


def test_row_order_changes_no_byte_of_the_analysis(tmp_path):
    rows = random_rows(1, 0.8, queries=8)
    shuffled = random.Random(1).sample(rows, len(rows))
    assert (
        analyze_rows(tmp_path, rows).model_dump_json()
        == analyze_rows(tmp_path, shuffled).model_dump_json()
    )


@few_examples
@given(seeds)
def test_row_order_does_not_matter(tmp_path_factory, seed):
    folder, rows = tmp_path_factory.mktemp("order"), random_rows(seed, 0.8, queries=8)
    shuffled = random.Random(seed).sample(rows, len(rows))
    before, after = table_of(folder, rows), table_of(folder, shuffled)
    assert after.design.model_dump_json() == before.design.model_dump_json()
    assert (after.queries, list(after.rows())) == (before.queries, list(before.rows()))


@few_examples
@given(seeds)
def test_swapping_two_conditions_flips_the_sign(tmp_path_factory, seed):
    folder, rows = tmp_path_factory.mktemp("swap"), random_rows(seed, 0.8, comparisons=["x_vs_y"])
    swapped = [row | {"condition": "x" if row["condition"] == "y" else "y"} for row in rows]
    before, after = (effects_of(table_of(folder, own)).pairs["x_vs_y"] for own in (rows, swapped))
    for stratum, effect in before.items():
        flipped = {name: -getattr(effect, name) for name in ("delta", "d", "rank_biserial")}
        assert_same(after[stratum], flipped | {"p": effect.p, "ci": (-effect.ci[1], -effect.ci[0])})


@few_examples
@given(seeds)
def test_duplicating_passes_changes_no_p_value(tmp_path_factory, seed):
    folder, rows = tmp_path_factory.mktemp("passes"), random_rows(seed, 0.8, passes=3)
    tripled = [row | {"pass": int(row["pass"]) + more} for more in (0, 3, 6) for row in rows]
    before, after = table_of(folder, rows), table_of(folder, tripled)
    assert effects_of(after) == effects_of(before)  # the pairs, Friedman's test and equivalence
    assert dimension_effects(after) == dimension_effects(before)


def test_null_studies_are_rarely_significant():
    rates = null_simulation.simulate(100, *null_simulation.SCENARIOS["complete"])
    assert null_simulation.misses(rates, 100) == []
    assert rates[null_simulation.NAIVE] > 0.4  # so the simulation can expose a wrong unit


def test_llmbar_accuracy_and_positional_agreement_as_published(tmp_path):
    """A verdict scores 1 for its winner. PaLM2's figures are those without its empty replies."""
    rows = [
        {
            "query_id": pair,
            "category": "normal",
            "comparison": "better_vs_worse",
            "judge": judge,
            "pass": shown,
            "position": "A" if (output == "better") == (shown == 1) else "B",
            "condition": output,
            "won": int((output == "better") == (verdict == "R")),
        }
        for judge, tally in LLMBAR.items()
        for pair, verdicts in enumerate(spelled_out(tally))
        for shown, verdict in enumerate(verdicts, start=1)
        for output in ("better", "worse")
        if verdict != "-"
    ]
    analysis = analyze_rows(tmp_path, rows, scale=(0, 1))
    published = {  # accuracy, agreement between the orders, first slot chosen
        "GPT-4": (0.955, 0.95, 101 / 200),
        "ChatGPT": (0.815, 0.71, 121 / 200),
        "ChatGPT-0301": (0.84, 0.78, 114 / 200),
        "PaLM2": (166 / 196, 78 / 98, 108 / 196),
        "LLaMA2": (0.805, 0.79, 103 / 200),
        "Falcon": (0.74, 0.52, 148 / 200),
    }
    for name, (accuracy, agreement, first_slot) in published.items():
        judge = analysis.judges[name]
        assert judge.effects["better_vs_worse"].delta == pytest.approx(2 * accuracy - 1)
        assert judge.order_flip_rate == pytest.approx(1 - agreement)
        assert analysis.position_bias[name] == pytest.approx(2 * first_slot - 1)


def test_newsroom_alphas_through_a_scores_file(tmp_path):
    same = {
        "category": "normal",
        "comparison": "x_vs_y",
        "pass": 1,
        "position": "A",
        "condition": "x",
    }
    rows = [
        same
        | {"query_id": summary, "judge": slot}
        | {d: own[slot] for d, own in zip(NEWSROOM, ratings, strict=True)}
        for summary, ratings in enumerate(zip(*map(spelled_out, NEWSROOM.values()), strict=True))
        for slot in range(3)
    ]
    analysis = analyze_rows(tmp_path, rows, scale=(1, 5))
    assert analysis.alpha == pytest.approx(NEWSROOM_ALPHAS, abs=5e-7)
    assert criterion(analysis, "agreement").status == "fail"
    assert analysis.warnings[0].id == "unreliable"
