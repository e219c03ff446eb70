"""One query or pair that a vendor never takes is an outcome, and stops nothing else."""

from collections import Counter

import pytest

from cqs.analysis import analyze_run
from cqs.providers.calls.caller import ATTEMPTS
from cqs.runs.folder import RunFolder
from tests.support.hardship import (
    FULL_BATTERY,
    TOOLLESS,
    behave,
    judgments,
    script,
    seat,
    toolless,
)
from tests.support.lab import only
from tests.support.vendors import Answer, Fault

REFUSAL = Answer("I will not.", refused=True)
BAD = {"refused": REFUSAL, "rejected": Fault("rejected"), "empty": Answer(" ")}
KALAWAO = "Kalawao"  # SML-001


def spoil(lab, outcome, *, judging=False, words=(KALAWAO,), condition="pragmatics"):
    def respond(call):
        is_target = bool(call.schema) if judging else TOOLLESS[condition] in call.system
        return outcome if is_target and any(w in call.user for w in words) else behave(call)

    lab.vendors.respond = respond


def through_judging(lab, *flags):
    return "".join(
        lab.cqs(stage, *(flags if stage != "sanitize-verify" else ()))
        for stage in ("generate", "sanitize-verify", "judge")
    )


def test_the_browser_says_why_an_answer_will_not_come(lab):
    toolless(lab, TOOLLESS, judges=only("openai"))
    spoil(lab, REFUSAL)
    lab.cqs("all")
    page = (lab.run.path / "report.html").read_text("utf-8")
    assert "No answer could be had in 3 attempts (refused)" in page and "No answer yet" not in page


@pytest.mark.parametrize("kind", BAD)
def test_a_query_that_is_never_answered_is_listed_and_the_run_is_complete(lab, kind):
    toolless(lab, TOOLLESS, judges=only("openai"))
    spoil(lab, BAD[kind])
    assert "5 of 6 answers" in through_judging(lab)
    assert len([call for call in lab.vendors.calls if not call.schema]) == 5 + 3
    assert Counter(j.query_id for j in judgments(lab)) == {"NORM-001": 6, "SML-001": 2}
    status = lab.status()
    assert (status["complete"], status["verified"]) == (True, True)
    assert [status[name]["no_result"] for name in ("subject", "openai")] == [1, 4]

    analysis = analyze_run(lab.run)
    (lacking,) = analysis.counts.no_answers
    assert (lacking.query_id, lacking.condition, lacking.kind) == ("SML-001", "pragmatics", kind)
    assert [(v.comparison, v.passes) for v in analysis.counts.no_verdicts] == [
        ("pragmatics_vs_control", [1, 2]),
        ("pragmatics_vs_rag", [1, 2]),
    ]
    assert analysis.complete
    assert {c.status for c in analysis.criteria if c.id.endswith("_complete")} == {"pass"}

    lab.vendors.requests.clear()
    through_judging(lab)
    assert lab.vendors.requests == []
    lab.cqs("audit")


def test_the_report_names_them_and_a_flag_tries_them_again(lab):
    toolless(lab, judges=only("openai"))
    spoil(lab, REFUSAL)
    lab.cqs("all")
    report = (lab.run.path / "report.md").read_text()
    assert "Queries that got no answer: 1 under pragmatics (SML-001)" in report
    assert "the model stopped with" in report
    assert "lowest score" in report

    lab.vendors.respond = behave
    through_judging(lab, "--retry-failed")
    counts = analyze_run(lab.run).counts
    assert (counts.no_answers, counts.judgments.present) == ([], 4)
    assert counts.irregular["pragmatics"].redrawn == ["SML-001"]
    assert counts.irregular["control"].redrawn == []


def test_a_win_that_rests_on_leaving_out_refusals_is_called_out(lab):
    toolless(lab, **FULL_BATTERY, judges=only("openai"), passes=1)
    texts = {"Be brief.": "plain", "Be careful.": "expert"}

    def respond(call):
        if call.schema:
            return behave(call)
        grade = next(grade for prompt, grade in texts.items() if prompt in call.system)
        refuses = grade == "expert" and len(call.user) % 2
        return REFUSAL if refuses else Answer(f"A {grade} answer to {call.user}")

    lab.vendors.respond = respond
    through_judging(lab)
    analysis = analyze_run(lab.run)
    main = analysis.pairs["pragmatics_vs_control"]["all"]
    (lowest,) = (v for v in analysis.sensitivity.variants if v.id == "lowest_score")
    worst = lowest.pairs["pragmatics_vs_control"]["all"]
    refused = len(analysis.counts.no_answers)
    assert (main.verdict, main.n, worst.n) == ("higher", 39 - refused, 39)
    expected = (main.delta * main.n - analysis.means["control"] * refused) / 39
    assert worst.delta == pytest.approx(expected)
    (warning,) = (w.text for w in analysis.warnings if w.id == "no_result")
    assert "If these get the lowest score, a conclusion changes" in warning


def test_an_answer_that_stays_cut_off_counts_like_a_missing_one(lab):
    toolless(lab, judges=only("openai"))
    spoil(lab, Answer("The expert view is", truncated=True))
    through_judging(lab)
    analysis = analyze_run(lab.run)
    assert analysis.counts.irregular["pragmatics"].cut_off == ["SML-001"]
    (lowest,) = (v for v in analysis.sensitivity.variants if v.id == "lowest_score")
    scored = analysis.queries[1].scores["pragmatics"]
    name = "pragmatics_vs_control"
    assert lowest.pairs[name]["all"].delta == analysis.pairs[name]["all"].delta - scored / 2


@pytest.mark.parametrize("batch", [False, True], ids=["direct", "batch"])
@pytest.mark.parametrize("bad", [REFUSAL, Fault("rejected"), Answer("Nonsense.")], ids=range(3))
def test_a_pair_that_a_judge_never_scores_is_an_outcome(lab, monkeypatch, bad, batch):
    monkeypatch.setattr("cqs.judge.batches.POLL_S", 0.01)
    seat(lab, "anthropic", {"passes": 10}, batch=batch)
    spoil(lab, bad, judging=True)
    assert "10 of 20 judgments" in lab.cqs("judge", "--wait")
    lab.cqs("judge")
    assert len(lab.vendors.calls) == 10 + 3 * 10
    analysis = analyze_run(lab.run)
    assert analysis.complete
    assert sorted(n for v in analysis.counts.no_verdicts for n in v.passes) == [*range(1, 11)]

    lab.vendors.respond = behave
    lab.cqs("judge", "--retry-failed", "--wait")
    assert (len(judgments(lab)), lab.status()["anthropic"]["no_result"]) == (20, 0)


def test_the_last_three_queries_can_all_be_refused(lab):
    toolless(lab, TOOLLESS, **FULL_BATTERY, subject={"concurrency": 1})
    lab.cqs("generate", "--queries", "NORM-001")
    last = [query.text for query in lab.run.manifest().queries[-3:]]
    lab.vendors.respond = lambda call: REFUSAL if call.user in last else behave(call)
    assert "108 of 117 answers" in lab.cqs("generate")


def test_a_judge_that_breaks_mid_run_ends_no_pair(lab):
    seat(lab, "openai", FULL_BATTERY, concurrency=4)
    slow = lambda call: Answer(behave(call).text, delay_s=0.5)  # noqa: E731
    script(lab, behave, behave, slow, then=Fault("rejected"))
    assert "in a row failed" in lab.cqs("judge", status=1)
    assert lab.status()["openai"]["no_result"] == 0
    assert len(lab.vendors.calls) < 50
    lab.vendors.respond = behave
    lab.cqs("judge")
    assert len(judgments(lab)) == 78


def test_a_condition_with_no_answer_at_all_fails_verification(lab):
    toolless(lab)
    spoil(lab, Fault("rejected"), words=[""])
    lab.cqs("generate")
    assert "no_answers in pragmatics" in lab.cqs("sanitize-verify", status=1)


def test_a_request_that_always_breaks_the_vendor_ends_in_the_third_invocation(lab):
    toolless(lab, subject={"concurrency": 1})
    late = Answer("Times are stored in whole seconds.", delay_s=1.1)
    error = Fault("server_error")
    script(lab, *[error] * ATTEMPTS, late, behave, behave, then=error)
    for status in (75, 75, 0):
        lab.cqs("generate", status=status)
    assert lab.status()["subject"]["no_result"] == 1


def test_an_outage_is_never_an_outcome(lab):
    toolless(lab, subject={"concurrency": 1})
    script(lab, behave, then=Fault("overload"))
    for _ in range(4):
        lab.cqs("generate", status=75)
    assert lab.status()["subject"]["left"] == 3


def test_reuse_takes_over_what_had_no_result_and_what_was_redrawn(lab):
    toolless(lab, judges=only("openai"), subject={"concurrency": 1})
    spoil(lab, REFUSAL)
    script(lab, REFUSAL, then=lab.vendors.respond)
    through_judging(lab)
    old, lab.run = lab.run, RunFolder(lab.folder / "second")
    lab.vendors.requests.clear()
    lab.cqs("generate", "--reuse", old.path)
    through_judging(lab)
    assert lab.vendors.requests == []
    irregular = analyze_run(lab.run).counts.irregular
    assert irregular == analyze_run(old).counts.irregular
    assert (irregular["control"].redrawn, irregular["pragmatics"].no_answer) == (
        ["NORM-001"],
        ["SML-001"],
    )
    lab.cqs("audit")


def test_a_retry_that_stops_early_leaves_the_report_as_the_records_have_it(lab):
    toolless(lab, judges=only("google", concurrency=1))
    spoil(lab, Answer("No verdict."), judging=True)
    lab.cqs("all")
    before = lab.read("analysis.json")["counts"]["judgments"]["no_result"]
    script(lab, Fault("daily_quota"))
    lab.cqs("all", "--retry-failed", status=75)
    assert lab.read("analysis.json")["counts"]["judgments"]["no_result"] == before == 2
    lab.cqs("audit")
