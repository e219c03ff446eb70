"""Each stops with exit 2, names the fix, and comes before any paid call."""

import pytest


@pytest.fixture(autouse=True)
def nothing_is_paid_for(lab):
    yield
    assert lab.vendors.calls == []


def test_every_missing_key_is_named_at_once(lab):
    lab.env = {}
    output = lab.bare("all", "--study", "full", status=2)
    for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY", "GOOGLE_API_KEY", "CENSUS_API_KEY", ".env"):
        assert name in output
    assert not (lab.folder / "results").exists()


def test_a_judges_bad_key_is_found_before_the_answers_are_paid_for(lab):
    lab.env["GOOGLE_API_KEY"] = "AIzaWrong"
    output = lab.cqs("all", status=2)
    assert "google" in output
    assert "AIzaWrong" not in output


PRICED = {"model": "no-such-model", "price": {"input": 1, "output": 1}}


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"subject": PRICED}, "no-such-model"),
        ({"judges": {"openai": PRICED}}, "no-such-model"),
        ({"subject": {"model": "claude-sonnet-4-5-20250929"}}, "retired"),
        ({"judges": {"google": {"model": "unheard-of"}}}, "price"),
        ({"pases": 2}, "Did you mean 'passes'?"),
        ({"pack": "study.yaml"}, "study.yaml"),
        ({"census": "."}, "data.census.gov"),
    ],
)
def test_a_faulty_study(lab, settings, said):
    lab.study(**settings)
    assert said in lab.cqs("all", status=2)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--queries", "SML-01"], "Did you mean 'SML-001'?"),
        (["--vendor", "gogle"], "anthropic, openai, google"),
        (["--passes", "3"], "the study has 2"),
        (["--shard", "4/4"], "such as 0/4"),
    ],
)
def test_a_faulty_flag(lab, flags, said):
    assert said in lab.cqs("all", *flags, status=2)


@pytest.mark.parametrize("command", ["sanitize-verify", "judge", "analyze"])
def test_a_later_stage_needs_a_run(lab, command):
    assert "cqs generate" in lab.cqs(command, status=2)
    assert not lab.run.path.exists()
