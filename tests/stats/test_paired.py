import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.power import TTestPower
from statsmodels.stats.weightstats import ttost_paired

from cqs.analysis.repeats import split
from cqs.analysis.stats.bootstrap import mean_interval
from cqs.analysis.stats.paired import sample_sd, t_interval, tost
from cqs.analysis.stats.power import detectable_effect, equivalence_power, pairs_for_equivalence
from cqs.analysis.stats.regression import clustered_fit

# Student's ten patients, the `sleep` data of R: the second drug less the first.
SLEEP = np.array([1.2, 2.4, 1.3, 1.3, 0, 1.0, 1.8, 0.8, 4.6, 1.4])


def test_t_interval_is_that_of_rs_paired_t_test():
    assert t_interval(SLEEP) == pytest.approx((0.7001142, 2.4598858), abs=1e-7)


@pytest.mark.parametrize("sign", [1, -1])
def test_tost_equals_statsmodels(sign):
    p, lower, _ = ttost_paired(sign * SLEEP, np.zeros(10), -2, 2)
    assert tost(sign * SLEEP, 2) == pytest.approx((p, lower[1]))


def test_floating_point_noise_is_no_variance():
    level = np.array([0.3, 0.1 + 0.2, 0.3])
    assert (sample_sd(level), t_interval(level), tost(level, 1)) == (0, None, None)
    assert sample_sd(np.array([1.0])) is None


def test_bootstrap_is_seeded_and_near_scipys():
    scipys = stats.bootstrap([SLEEP], np.mean, method="percentile", rng=1).confidence_interval
    assert mean_interval(SLEEP, 10_000, "a") == pytest.approx(tuple(scipys), abs=0.05)
    assert mean_interval(SLEEP, 300, "a") == mean_interval(SLEEP, 300, "a")
    assert mean_interval(SLEEP, 300, "a") != mean_interval(SLEEP, 300, "b")


@pytest.mark.parametrize("n", [7, 15, 39, 20_000])
def test_detectable_effect_has_80_percent_power_by_statsmodels(n):
    effect = detectable_effect(1.5, n, 0.05 / 3)
    assert TTestPower().power(effect / 1.5, n, 0.05 / 6, alternative="larger") == pytest.approx(0.8)


def test_six_queries_can_detect_nothing_among_three_comparisons():
    assert detectable_effect(1, 6, 0.05 / 3) is None


@pytest.mark.parametrize(("sd", "n"), [(1.8, 15), (1, 4), (2, 50)])
def test_equivalence_power_equals_a_simulation(sd, n):
    samples = np.random.default_rng(3).normal(0, sd, (100_000, n))
    reach = stats.t.ppf(0.95, n - 1) * stats.sem(samples, axis=1)
    simulated = np.mean(np.abs(samples.mean(axis=1)) + reach < 1)
    assert equivalence_power(sd, n, 1, 0.05) == pytest.approx(simulated, abs=0.005)


def test_fifteen_queries_have_about_32_percent_power_at_an_sd_of_1_8():
    assert equivalence_power(1.8, 15, 1, 0.05) == pytest.approx(0.32, abs=0.01)


@pytest.mark.parametrize("sd", [0.5, 1.8, 40])
def test_pairs_for_equivalence_are_the_fewest_that_do(sd):
    n = pairs_for_equivalence(sd, 1, 0.05)
    assert equivalence_power(sd, n - 1, 1, 0.05) < 0.8 <= equivalence_power(sd, n, 1, 0.05)


def test_a_hopeless_margin_has_no_sample_size():
    assert pairs_for_equivalence(2, 1e-6, 0.05) is None


def test_clustered_mean_of_repeated_rows_is_the_t_interval_of_the_clusters():
    (fit,) = clustered_fit(np.repeat(SLEEP, 5), np.ones((50, 1)), np.repeat(np.arange(10), 5))
    assert fit.ci == pytest.approx(t_interval(SLEEP))
    assert fit.p == pytest.approx(0.002833, abs=1e-6)


def test_no_fit_for_few_clusters_or_columns_that_are_alike():
    assert clustered_fit(SLEEP, np.ones((10, 1)), np.arange(10) // 2) is None
    assert clustered_fit(SLEEP, np.ones((10, 2)), np.arange(10)) is None


def test_a_perfect_fit_has_no_interval():
    assert clustered_fit(np.zeros(10), np.ones((10, 1)), np.arange(10)) == [(0, None, None)]


def test_the_variance_split_of_the_worked_example():
    index = pd.Index([*"aabbccdd"], name="query")
    found = split(pd.Series([1, 3, 0, 0, 2, 4, -1, 1], index))
    assert (found.within, found.between) == (1.5, 1.5)
    assert found.se_this_battery == pytest.approx(0.433, abs=5e-4)
