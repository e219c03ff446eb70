import numpy as np
import pytest

from cqs.analysis.stats.two_phase import two_phase
from tests.bench.expert_coverage import SIZES, by_system, coverage

Y, X, OTHERS = np.array([[1, 0, 2, -1, 3, 1], [2, 1, 2, 0, 4, 3], [1, 3, 2, 4, 0, 5]], dtype=float)


def test_the_worked_example():
    fit = two_phase(Y, X, np.r_[X, OTHERS])
    found = fit.slope, fit.residual_variance, fit.estimate, fit.se, fit.half_width()
    assert found == pytest.approx((0.9, 0.475, 1.225, 0.50546, 1.40338), abs=1e-5)


def test_a_panel_that_does_not_vary_leaves_the_experts_alone():
    fit = two_phase(Y, np.full(6, 0.1 + 0.2), OTHERS)
    assert (fit.estimate, fit.slope, fit.df) == (1, 0, 5)
    assert fit.se == pytest.approx(Y.std(ddof=1) / 6**0.5)


def test_two_rated_queries_give_no_correction():
    assert two_phase(Y[:2], X[:2], X) is None


def test_no_number_of_ratings_removes_the_panels_own_error():
    fit = two_phase(Y, X, np.r_[X, OTHERS])
    assert fit.rated_for(1.2, 12) == 8
    assert fit.rated_for(0.8, 10_000) is None


def test_a_backwards_panel_on_hanna(shared):
    people, panel = (
        s["CTRL"] - s["Fusion"] for s in by_system(shared / "judging/hanna_scores.csv")
    )
    fit = two_phase(people.to_numpy()[:24], panel.to_numpy()[:24], panel.to_numpy())
    found = panel.mean(), fit.estimate, fit.half_width()
    assert found == pytest.approx((-1.1352, 1.42335, 1.86755), abs=1e-4)


@pytest.mark.parametrize(("rated", "size"), SIZES)
def test_the_interval_covers_on_hanna(shared, rated, size):
    corrected, panels = coverage(shared / "judging/hanna_scores.csv", rated, size, draws=30)
    assert panels < 0.5 < 0.93 <= corrected <= 0.97
