"""The wording follows the evidence."""

import pytest

from cqs.analysis import analyze_run, wording
from cqs.report import headline
from tests.support.synthetic_run import build_run


@pytest.fixture
def said(tmp_path):
    def said(study="full", **options):
        run = build_run(tmp_path, study, **{"passes": 2} | options)
        return headline(analyze_run(run), run.manifest())

    return said


def with_effect(analysis, comparison, stratum="all", **changes):
    changed = analysis.model_copy(deep=True)
    strata = changed.pairs[comparison]
    strata[stratum] = strata[stratum].model_copy(update=changes)
    return changed


def with_status(analysis, criterion_id, status):
    criteria = [
        c.model_copy(update={"status": status}) if c.id == criterion_id else c
        for c in analysis.criteria
    ]
    return analysis.model_copy(update={"criteria": criteria})


def test_a_gain_is_stated_with_its_figures_and_rag_comes_first(full):
    answer, first, second, _ = headline(full.analysis)
    effect = full.analysis.pairs["pragmatics_vs_rag"]["all"]
    assert answer == "In the judges' opinion, pragmatics scored higher than RAG and control."
    assert first == (
        f"Against RAG, the mean difference was +{effect.delta:.2f} points (95% CI "
        f"{effect.ci[0]:.2f} to {effect.ci[1]:.2f}; adjusted p < 0.001); pragmatics was ahead on "
        f"{effect.wins} of 39 queries and behind on {effect.losses}."
    )
    assert second.startswith("Against control")


def test_a_null_result_is_not_called_no_effect(said):
    lines = said(effects={})
    assert (
        lines[0]
        == "In the judges' opinion, pragmatics was not shown to differ from RAG or control."
    )
    assert "does not show that there is no effect" in lines[1]
    assert "could well be missed" in lines[1]


def test_harm_is_called_harm(said):
    assert said(effects={"pragmatics": -2})[0] == (
        "In the judges' opinion, pragmatics did harm, scoring lower than RAG and control."
    )


def test_harm_on_normal_queries_is_not_hidden_by_a_gain_overall(said):
    lines = said(effects={"pragmatics": 5}, normal_effects={"pragmatics": -1.5}, answer_noise=0.4)
    assert lines[0].endswith("control, but did harm on normal queries.")
    assert "scored higher" in lines[0]
    assert "On normal queries it did harm against control: −" in lines[-1]


def test_harm_that_only_the_unadjusted_test_finds_says_so(full):
    analysis = with_effect(
        with_status(full.analysis, "no_harm", "fail"),
        "pragmatics_vs_control",
        "normal",
        verdict="not_shown",
        p=0.03,
    )
    assert "did harm on normal queries" in headline(analysis)[0]
    assert "unadjusted p = 0.030" in headline(analysis)[-1]


def test_a_large_gain_fails_equivalence_and_does_not_read_as_harm(said):
    text = " ".join(said(effects={"pragmatics": 4}))
    assert "harm" not in text
    assert "it gained more than 1 point over control" in text


def test_equivalence_is_claimed_only_when_its_criterion_passes(full):
    claim = "it was equivalent to control, within 1 point"
    assert claim not in headline(full.analysis)[-1]
    assert claim in headline(with_status(full.analysis, "normal_equivalence", "pass"))[-1]
    assert "not ruled out" in headline(with_status(full.analysis, "no_harm", "inconclusive"))[-1]


def test_a_win_that_friedman_does_not_back_is_not_claimed(full):
    lines = headline(with_status(full.analysis, "beats_rag", "fail"))
    assert (
        lines[0]
        == "In the judges' opinion, pragmatics was not confirmed to beat RAG; it scored higher "
        "than control."
    )
    assert "Friedman" in lines[1]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"verdict": "not_shown"}, "The interval leaves out 0"),
        ({"ci": (-0.1, 2.0)}, "the interval of the mean includes 0"),
    ],
)
def test_an_interval_at_odds_with_the_test_is_explained(full, changes, expected):
    assert expected in headline(with_effect(full.analysis, "pragmatics_vs_rag", **changes))[1]


@pytest.mark.parametrize(
    ("options", "notice", "answer"),
    [
        ({"judge_noise": 2}, "Unreliable scores", "No conclusion can be drawn: the judges"),
        ({"verified": False}, "Not verified", "No conclusion can be drawn until"),
        ({"study": "local"}, "A demonstration", "This run shows the machinery."),
    ],
)
def test_no_conclusion_is_drawn_from_a_planted_gain(said, options, notice, answer):
    lines = [line for line in said(**options) if not line.startswith("Marked against computed")]
    *notices, verdict, first, second = lines
    assert notices[0].startswith(notice)
    assert verdict.startswith(answer)
    assert first.startswith("For the record only") and second.startswith("For the record only")
    assert "scored higher" not in verdict + first + second


def test_a_local_model_is_no_evidence_even_without_the_run(tmp_path):
    lines = headline(analyze_run(build_run(tmp_path, "local")))
    assert "this small shows the machinery, and is no evidence about larger models" in lines[0]


@pytest.mark.parametrize(("queries", "is_said"), [(1, True), (6, True), (7, False)])
def test_a_run_too_small_for_any_finding_says_so(said, queries, is_said):
    text = " ".join(said(n_queries=queries, effects={}, judges=["openai"]))
    assert ("no difference, however large, is significant" in text) == is_said


def test_a_provisional_result_says_so(said):
    notice, answer, *_ = said(keep_judgment=lambda judgment: judgment.judge != "google")
    assert notice.startswith("Provisional") and "468 of 702" in notice
    assert answer.startswith("Provisionally, and in the judges' opinion, pragmatics scored higher")


def test_v1_measures_tool_access(said):
    notice, answer, *_ = said("v1")
    assert notice.startswith("This measures tool access")
    assert answer.endswith("than control, in a design that measures tool access, not guidance.")


def test_a_name_cannot_command_the_terminal(odd_names):
    assert all(line.isprintable() for line in headline(odd_names.analysis))
    assert wording.one_line("a\x1b[2J\nb\u202e") == "a [2J b"


@pytest.mark.parametrize(
    ("show", "value", "expected"),
    [
        (wording.p_value, 0.04996, "0.04996"),
        (wording.p_value, 0.0504, "0.0504"),
        (wording.p_value, 0.05, "0.050"),
        (wording.p_value, 0.00099, "< 0.001"),
        (wording.signed, -0.004, "0.00"),
        (wording.signed, -1.5, "−1.50"),
        (wording.share, 0.998, "99.80%"),
        (wording.share, 1, "100%"),
        (wording.dollars, -0.0011, "−$0.0011"),
        (wording.interval, None, "n/a"),
    ],
)
def test_rounding_does_not_mislead(show, value, expected):
    assert show(value) == expected
