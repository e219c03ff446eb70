import numpy as np
import pytest
import statsmodels.api as sm

from cqs.analysis.stats.switches import Runs, switch_effects
from cqs.runs.halves import Halves
from tests.bench.attribution import judged, marked, simulate

BOTH = np.array([[1, 1], [1, 0], [0, 1], [0, 0]], dtype=float)


def test_the_worked_example():
    found = switch_effects([Runs(BOTH, np.array([9, 8, 7.5, 6.5]))])
    assert [own.effect for own in found] == pytest.approx([1.5, 1])


def test_one_query_gives_what_least_squares_does():
    draw = np.random.default_rng(1)
    switches, scores = 1.0 * (draw.random((20, 3)) < 0.5), draw.normal(0, 2, 20)
    fit = sm.OLS(scores, sm.add_constant(switches)).fit()
    found = switch_effects([Runs(switches, scores)])
    assert [own.p for own in found] == pytest.approx(fit.pvalues[1:])
    assert np.array([own.ci for own in found]) == pytest.approx(fit.conf_int()[1:])


def test_switches_that_always_go_together_have_no_effect_of_their_own():
    found = switch_effects([Runs(BOTH[:, [0, 0, 1]], np.array([9, 8, 7.5, 6.5]))])
    assert [own and round(own.effect, 9) for own in found] == [None, None, 1]


def test_scores_that_never_vary_do_not_prove_that_nothing_matters():
    first, _ = switch_effects([Runs(BOTH, np.zeros(4))] * 5)
    assert first.ci[0] < -0.2 < first.effect == 0 < 0.2 < first.ci[1]


def test_each_item_goes_to_half_of_the_rounds():
    halves = Halves(whole="", thinned="", reach={"Q": [*"abcdefgh"]}, items={})
    draws = [halves.withheld(1, "Q", n) for n in range(1, 13)]
    assert {sum(item in own for own in draws) for item in "abcdefgh"} == {6}
    assert len(set(draws)) > 9


def test_planted_items_are_found_and_few_others():
    power, false = simulate(20, 37, judged)
    assert min(power[:6]) >= 0.75
    assert false < 0.17  # 20 studies; the benchmark has 2,000
    assert simulate(20, 8, marked, (), 20)[1] <= 0.1
