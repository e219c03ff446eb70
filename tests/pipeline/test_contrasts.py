"""Roles and contrasts are frozen before the first answer."""

from collections import Counter

import pytest

from cqs import analyze_run, load_study
from cqs.errors import InputError
from cqs.report import headline
from cqs.runs.folder import RunFolder
from tests.support.hardship import FULL_BATTERY, TOOLLESS, behave, judgments, toolless
from tests.support.lab import only
from tests.support.score_rows import criterion
from tests.support.vendors import Answer

GRADES = {"Be brief.": "plain", "Be thorough.": "sourced", "Be careful.": "expert"}
QUERIES = [f"NORM-00{number}" for number in range(1, 10)]


def graded(call):
    grade = next((grade for prompt, grade in GRADES.items() if prompt in call.system), "plain")
    return behave(call) if call.schema else Answer(f"A {grade} answer to {call.user}")


@pytest.fixture
def study(lab):
    toolless(lab, TOOLLESS, **FULL_BATTERY | {"queries": QUERIES}, judges=only("openai"))
    lab.vendors.respond = graded
    return lab


def finish(lab):
    lab.ready_to_judge()
    lab.cqs("judge")
    return analyze_run(lab.run)


def test_a_condition_added_later_moves_neither_the_headline_nor_any_p(study):
    before = finish(study)
    study.study(conditions=study.settings["conditions"] | {"later": {"prompt": "Be other."}})
    after = finish(study)
    assert after.design.exploratory == ["later_vs_control", "later_vs_rag", "later_vs_pragmatics"]
    assert after.design.roles == before.design.roles
    assert {name: after.pairs[name] for name in before.pairs} == before.pairs
    assert (after.friedman, after.gate_rate["rag"]) == (before.friedman, before.gate_rate["rag"])
    assert after.criteria[9:] == before.criteria[9:]
    assert headline(after) == headline(before)
    late = after.pairs["later_vs_pragmatics"]["all"]
    assert late.p_adjusted == pytest.approx(6 * late.p)


def test_a_run_of_format_1_knows_from_its_amendments_what_was_added(study):
    before = finish(study)
    study.study(conditions=study.settings["conditions"] | {"later": {"prompt": "Be other."}})
    finish(study)
    manifest = study.read("manifest.json") | {"format_version": 1}
    for key in ("roles", "contrasts", "headline", "frozen_before"):
        del manifest["preregistration"][key]
    study.rewrite("manifest.json", [manifest])
    assert headline(analyze_run(study.run)) == headline(before)


def test_only_declared_contrasts_are_judged_and_the_first_is_the_headline(study):
    study.study(contrasts=["pragmatics_vs_control", "rag_vs_control"])
    analysis = finish(study)
    assert Counter(j.comparison for j in judgments(study)) == dict.fromkeys(analysis.pairs, 18)
    effect = analysis.pairs["pragmatics_vs_control"]["all"]
    assert effect.p_adjusted == pytest.approx(2 * effect.p)
    assert headline(analysis)[0] == "In the judges' opinion, pragmatics scored higher than control."
    assert criterion(analysis, "beats_rag").status == "not_applicable"

    study.study(contrasts=["pragmatics_vs_rag"], roles={"treatment": "rag"})
    later = finish(study)
    assert later.design.exploratory == ["pragmatics_vs_rag"]
    assert (headline(later), later.design.roles) == (headline(analysis), analysis.design.roles)


def test_one_contrast_can_pass_without_friedmans_test(study):
    study.study(contrasts=["pragmatics_vs_rag"])
    assert criterion(finish(study), "beats_rag").status == "pass"


def test_roles_can_be_named_outright(study):
    study.study(roles={"treatment": "control", "control": "pragmatics"})
    analysis = finish(study)
    assert analysis.design.headline == ["control_vs_rag", "control_vs_pragmatics"]
    assert "did harm" in headline(analysis)[0]


def test_the_design_follows_the_study_until_the_first_answer_and_no_longer(study):
    study.cqs("probe", status=(0, 1))
    study.study(criteria={"margin": 2})
    study.cqs("generate", "--queries", QUERIES[0])
    study.study(criteria={"margin": 3})
    assert finish(study).design.thresholds.margin == 2


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"contrasts": ["pragmatic_vs_rag"]}, "line .*contrasts.*pragmatics_vs_rag"),
        ({"contrasts": ["rag_vs_control", "control_vs_rag"]}, "compared twice"),
        ({"roles": {"rival": "rga"}}, "the rival 'rga' is no condition"),
        ({"roles": {"rival": "rag", "control": "rag"}}, "a condition of its own"),
    ],
)
def test_a_slip_is_named(study, settings, message):
    study.study(**settings)
    with pytest.raises(InputError, match=message):
        load_study(study.study_file)


def reusing(lab):
    old, lab.run = lab.run, RunFolder(lab.folder / "second")
    lab.cqs("all", "--reuse", old.path)
    return analyze_run(lab.run), (lab.run.path / "report.md").read_text()


def test_reuse_does_not_make_a_later_condition_the_treatment(study):
    before = finish(study)
    study.study(conditions=study.settings["conditions"] | {"later": {"prompt": "Be other."}})
    after, report = reusing(study)
    assert headline(after) == headline(before) and len(after.design.exploratory) == 3
    assert {name: after.pairs[name] for name in before.pairs} == before.pairs
    assert "frozen before the first answer" in report and "could be known" not in report


def test_a_design_that_is_named_for_reused_records_is_not_called_frozen_before_them(study):
    finish(study)
    study.study(contrasts=["rag_vs_control"])
    after, report = reusing(study)
    assert list(after.pairs) == ["rag_vs_control"]
    assert "frozen before the first answer" not in report and "results could be known" in report
