import krippendorff
import numpy as np
import pytest

from cqs.analysis.stats import agreement
from cqs.analysis.stats.agreement import ordinal_alpha, raw_agreement
from tests.support.published import NEWSROOM, NEWSROOM_ALPHAS, spelled_out


def alpha_of(ratings, units_per_cluster=1):
    """From a raters x units matrix."""
    given = ~np.isnan(ratings)
    units = np.nonzero(given)[1]
    return ordinal_alpha(units, ratings[given], units // units_per_cluster, "seed")


def ratings_with_gaps(seed, decimals=0):
    rng = np.random.default_rng(seed)
    ratings = np.round(rng.normal(0, 1, 60) + rng.normal(0, 0.8, (4, 60)), decimals)
    ratings[rng.random(ratings.shape) < 0.35] = np.nan
    return ratings


@pytest.mark.parametrize(("seed", "decimals"), [(1, 0), (2, 0), (3, 1)])
@pytest.mark.parametrize("limit", [0, agreement.MAX_LIBRARY_CELLS])
def test_alpha_is_the_same_within_and_past_the_librarys_size(seed, decimals, limit, monkeypatch):
    monkeypatch.setattr(agreement, "MAX_LIBRARY_CELLS", limit)
    ratings = ratings_with_gaps(seed, decimals)
    expected = krippendorff.alpha(ratings, level_of_measurement="ordinal")
    assert alpha_of(ratings, units_per_cluster=4).alpha == pytest.approx(expected)


def test_scores_with_many_decimals_are_kept_from_the_library(monkeypatch):
    monkeypatch.setattr(krippendorff, "alpha", lambda **_: "0.5")
    assert alpha_of(ratings_with_gaps(1)).alpha == 0.5
    ratings = np.tile(np.random.default_rng(1).random(400), (2, 1))
    assert alpha_of(ratings).alpha == pytest.approx(1)


def test_krippendorffs_worked_example():
    """From "Computing Krippendorff's Alpha-Reliability" (2011): four observers, twelve units."""
    observers = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    result = alpha_of(np.array([[np.nan if c == "." else int(c) for c in o] for o in observers]))
    assert (result.alpha, result.units) == (pytest.approx(0.815388, abs=5e-7), 11)


@pytest.mark.parametrize(("dimension", "published"), NEWSROOM_ALPHAS.items())
def test_newsroom_alphas_as_judge_bench_published_them(dimension, published):
    result = alpha_of(
        np.array([[*map(float, three)] for three in spelled_out(NEWSROOM[dimension])]).T
    )
    assert result.alpha == pytest.approx(published, abs=5e-7)
    assert result.ci[0] < published < result.ci[1]


def test_interval_is_near_a_plain_bootstrap_of_clusters():
    ratings, rng = ratings_with_gaps(4), np.random.default_rng(5)
    clusters = ratings.reshape(4, 20, 3)
    draws = [
        krippendorff.alpha(
            clusters[:, rng.integers(20, size=20)].reshape(4, -1), level_of_measurement="ordinal"
        )
        for _ in range(1500)
    ]
    assert alpha_of(ratings, 3).ci == pytest.approx(np.percentile(draws, [2.5, 97.5]), abs=0.025)


def test_repeating_units_inside_a_cluster_does_not_narrow_the_interval():
    ratings = ratings_with_gaps(6)
    assert alpha_of(np.repeat(ratings, 6, axis=1), 6).ci == pytest.approx(
        alpha_of(ratings).ci, abs=0.01
    )


def test_alpha_is_undefined_for_one_rater_or_one_value():
    assert alpha_of(np.array([[0, 1, 2.0]])) == (None, None, 0)
    assert alpha_of(np.full((2, 3), 2.0)) == (None, None, 3)


def test_raw_agreement_counts_pairs():
    units, values = np.array([0, 0, 0, 1, 1, 2]), np.array([1, 1, 2, 0, 0, 2.0])
    assert raw_agreement(units, values) == 2 / 4
