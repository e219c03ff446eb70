"""`cqs plan`: what a study can detect, and the best designs for a budget."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import stats

from cqs.analysis.components import measure_components
from cqs.analysis.stats import planning
from cqs.analysis.stats.planning import Components, mcnemar_power, paired_power
from cqs.analysis.stats.power import detectable_effect
from cqs.cli import main
from cqs.pipeline.assumptions import Size
from cqs.study.loader import load_queries, load_study
from tests.bench.planning import LADDER, NAME, PANEL, predicted, share_found, simulated_table
from tests.support.synthetic_run import build_run


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def plan(words, status=0):
    result = CliRunner().invoke(main, ["plan", *words.split()], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout) if "--json" in words else result.output


@pytest.mark.parametrize(
    ("size", "se", "power"),
    [
        ((39, 1, 3, 6), 0.321, 0.44),
        ((39, 1, 3, 2), 0.328, 0.42),
        ((39, 3, 1, 2), 0.278, 0.58),
        ((78, 3, 1, 2), 0.196, 0.91),
        ((236, 1, 1, 2), 0.151, 0.99),
    ],
)
def test_the_worked_table(size, se, power):
    found = Components().se(*size)
    assert found == pytest.approx(se, abs=0.00051)
    assert paired_power(0.75, found, size[0], 0.05 / 3) == pytest.approx(power, abs=0.005)


@pytest.mark.parametrize("n", [8, 39, 20_000])
def test_the_power_is_that_of_scipys_noncentral_t(n):
    expected = stats.nct.sf(stats.t.ppf(0.99, n - 1), n - 1, 2.5)
    assert paired_power(2.5, 1, n, 0.02) == pytest.approx(expected, abs=1e-4)


def test_a_second_look_has_less_power():
    assert planning.sequential_reach(39, 0.05) == pytest.approx(3.087, abs=1e-3)
    assert paired_power(1, 0.3, 59, 0.05, look=2) < paired_power(1, 0.3, 59, 0.05) - 0.2


@pytest.mark.parametrize(("size", "contrasts"), [(LADDER, 7), (Size(39, 1, PANEL, False, 2), 3)])
def test_the_predicted_power_is_seen_in_simulation(size, contrasts):
    seen = share_found(size, 0.75, contrasts, studies=750)
    assert predicted(size, 0.75, contrasts) == pytest.approx(seen, abs=0.05)


@pytest.mark.parametrize(("n", "effect"), [(40, 0.25), (100, 0.15), (300, 0.1)])
def test_the_power_of_mcnemars_test_is_seen_in_simulation(n, effect):
    chances = [(0.3 + effect) / 2, (0.3 - effect) / 2, 0.7]
    wins, losses, _ = np.random.default_rng(1).multinomial(n, chances, 5000).T
    seen = np.mean(2 * stats.binom.cdf(losses, wins + losses, 0.5) < 0.05 / 3)
    assert mcnemar_power(effect, 0.3, n, 0.05 / 3) == pytest.approx(seen, abs=0.05)


@pytest.mark.parametrize("rotates", [False, True])
def test_a_pilot_gives_back_the_planted_variances(rotates):
    planted = Components(w=0.8, g=3, u=0.5, e=2.5)
    size = Size(3000, 3, PANEL, rotates, 2)
    found = measure_components(simulated_table(np.random.default_rng(1), size, 1, 1, planted), NAME)
    assert found.components == pytest.approx(planted, abs=0.2)
    assert (found.lumped, found.assumed) == ([], [])


def test_what_a_pilot_cannot_tell_apart_keeps_its_measured_sum():
    size = Size(500, 1, PANEL[:1], False, 2)
    table = simulated_table(np.random.default_rng(1), size, 1, 1, Components(w=6))
    found = measure_components(table, NAME)
    assert found.lumped == [["w", "g", "u"]]
    assert found.components.se(500, 1, 1, 2) == pytest.approx(table.differences()[NAME].sem())


def test_the_plain_plan_says_what_can_be_detected():
    found = plan("--study full --effect 0.75 --json")["detectable"]
    assert found["effect"] == pytest.approx(detectable_effect(found["se"] * 39**0.5, 39, 0.05 / 3))
    assert round(found["power_at_asked_effect"], 2) == 0.44
    assert f"an effect of {found['effect']:.2f} points at 80% power" in plan("--study full")
    assert "can detect no effect" in plan("--study local")


def test_the_plain_plan_does_not_wait_for_scipy():
    program = (
        "import sys; from cqs.cli import main; main(['plan'], standalone_mode=False); "
        "assert not {'scipy', 'pandas'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0


def test_the_ladder_is_the_planners_choice_for_150_dollars():
    ahead, study = plan("--study ladder --json"), load_study("ladder")
    assert ahead["usd"] <= 0.92 * study.budget_usd <= 150
    subject = ahead["callers"][0]
    assert subject["input_tokens"] / subject["records"] > 15_000 + 3 * 4_500 / 8  # the pasted pack
    best = plan("--study ladder --budget 150 --effect 0.75 --json")["designs"][0]
    assert [best[key] for key in ("queries", "repeats", "judges", "panel", "passes", "usd")] == [
        *(39, study.repeats, list(study.judges), study.panel, study.passes, ahead["usd"])
    ]


@pytest.mark.parametrize(
    ("parent", "budget", "effect"),
    [("full", 87, 0.75), ("full", 12, 2), ("accuracy", 30, 0.2), ("local", 0, 2)],
)
def test_each_design_is_within_the_budget_and_plans_as_it_says(parent, budget, effect):
    battery = "battery: cqs:battery/queries.yaml" * (parent == "local")
    Path("mine.yaml").write_text(f"extends: {parent}\nseed: 7\n{battery}")
    words = f"--study mine.yaml --budget {budget} --effect {effect} --json"
    designs = plan(words)["designs"]
    assert len({json.dumps(design) for design in designs}) == len(designs)
    for row, design in enumerate(designs, 1):
        assert design["usd"] <= budget
        assert design["passes"] % 2 == (parent != "full")
        out = plan(f"{words} --row {row} --out designs/{row}.yaml")["written"]
        ahead, study = plan(f"--study {out} --effect {effect} --json"), load_study(out)
        assert all(ahead[key] == design[key] for key in ("usd", "calls", "days"))
        assert ahead["detectable"]["power_at_asked_effect"] == design["power"]
        assert (study.seed, study.budget_usd) == (7, budget)
        assert len(load_queries(study)) == design["queries"]
    assert not Path("results").exists()


def test_a_pilot_gives_variances_and_tokens_and_its_own_study_can_be_extended():
    build_run(Path("pilot"), n_queries=8, passes=2)
    words = "--study full --budget 60 --effect 0.75 --pilot pilot"
    shown = plan(words)
    assert "cannot tell w from g" in shown
    assert "Tokens are the pilot's for subject, anthropic" in shown
    found = plan(f"{words} --out next.yaml --json")
    assert found["assumptions"]["assumed"] == ["w", "g"]
    assert found["assumptions"]["variances"] != Components()._asdict()
    assert plan("--study next.yaml --pilot pilot --json")["usd"] == found["designs"][0]["usd"]


def test_a_runs_own_study_is_extended_to_its_whole_battery(lab):
    lab.cqs("all")
    found = plan("--run run --pilot run --budget 50 --effect 0.3 --out next.yaml --json")
    assert len(load_queries(load_study("next.yaml"))) == found["designs"][0]["queries"] > 2
    assert "w" in found["assumptions"]["assumed"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--budget 50", "needs --effect"),
        ("--out new.yaml", "--out with --budget"),
        ("--budget 0.5 --effect 1", "That takes 7, for $"),
        ("--budget nan --effect 1", "in dollars"),
        ("--budget 50 --effect 0", "in points"),
        ("--budget 50 --effect 5 --study accuracy", "share right"),
        ("--budget 50 --effect 1 --passes 2", "takes no --passes"),
        ("--budget 50 --effect 1 --pilot nowhere", "not a run folder"),
        ("--budget 50 --effect 1 --out new.yaml --row 9", "--row 9"),
        ("--budget 50 --effect 1 --out mine.yaml", "exists"),
        ("--budget 50 --effect 1 --study mine.yaml", "no price is known"),
    ],
)
def test_what_cannot_be_planned_is_refused(words, message):
    Path("mine.yaml").write_text(text := "extends: full\nsubject: {model: homegrown-1}\n")
    assert message in plan(f"--study full {words}", status=2)
    assert Path("mine.yaml").read_text() == text
    assert not Path("new.yaml").exists()
