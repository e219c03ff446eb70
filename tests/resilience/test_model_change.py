from dataclasses import replace

import pytest

from cqs.analysis import analyze_run
from tests.support.hardship import (
    VENDORS,
    behave,
    judgments,
    script,
    seat,
    toolless,
)
from tests.support.lab import only
from tests.support.vendors import Answer


def served_by(model):
    return lambda call: replace(behave(call), model=model)


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_judge_that_changes_stops_until_the_user_accepts_it(lab, vendor):
    seat(lab, vendor)
    lab.vendors.respond = served_by("spring")
    lab.cqs("judge", "--passes", 1, "--accept-model-change")  # it accepts nothing ahead of time
    lab.vendors.respond = served_by("summer")
    for _ in range(2):
        assert "changed mid-run (spring, summer)" in lab.cqs("judge", status=1)
        assert len(lab.vendors.calls) == len(judgments(lab)) == 3
    assert "changed mid-run: spring, summer" in lab.cqs("status")

    lab.cqs("judge", "--accept-model-change")
    assert [judgment.model for judgment in judgments(lab)] == ["spring"] * 2 + ["summer"] * 2
    assert "spring, summer were accepted" in lab.run.manifest().amendments[-1].change
    lab.study(passes=3)
    lab.cqs("judge")
    lab.study(passes=4)
    lab.vendors.respond = served_by("autumn")
    lab.cqs("judge", status=1)


def test_the_effect_is_given_pooled_and_for_each_model(lab):
    toolless(lab, judges=only("openai"), subject={"concurrency": 1})
    answers = [("plain", "old"), ("expert", "old"), ("expert", "new"), ("plain", "new")]
    script(lab, *(Answer(text, model=model) for text, model in answers))
    lab.cqs("generate", status=1)
    lab.cqs("generate", "--accept-model-change")
    lab.cqs("sanitize-verify")
    lab.cqs("judge")
    analysis = analyze_run(lab.run)
    deltas = {
        variant.id: variant.pairs["pragmatics_vs_control"]["all"].delta
        for variant in analysis.sensitivity.variants
    }
    assert analysis.pairs["pragmatics_vs_control"]["all"].delta == 0
    assert deltas["only_subject_old"] == -deltas["only_subject_new"] >= 3


def test_a_change_in_mid_conversation_is_remembered(lab):
    lab.study(subject={"concurrency": 1})
    script(lab, behave, behave, then=served_by("another"))
    for _ in range(2):
        lab.cqs("generate", status=1)
        assert len(lab.vendors.calls) == 3
