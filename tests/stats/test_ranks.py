import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from cqs.analysis.stats.ranks import friedman, holm, sign_test, signed_rank
from tests.support.plain_statistics import enumerated_p


@given(st.lists(st.integers(-4, 4), min_size=1, max_size=12))
def test_exact_p_equals_the_enumeration_of_every_sign(halves):
    differences = [half / 2 for half in halves]
    assert signed_rank(np.array(differences)).p == pytest.approx(enumerated_p(differences))


def test_exact_p_for_every_sample_of_five_small_differences():
    for differences in itertools.combinations_with_replacement(range(-3, 4), 5):
        assert signed_rank(np.array(differences, float)).p == enumerated_p(differences)


def test_four_wins_and_eleven_ties():
    assert signed_rank(np.array([1.0] * 4 + [0.0] * 11)) == (0.125, 1)


def test_all_ties_give_one():
    assert signed_rank(np.zeros(15)) == (1, None)


def test_zeros_take_up_the_lowest_ranks():
    # Ranks 3 and 5 against 4. Dropping the zeros first would give 1 and 3 against 2.
    assert signed_rank(np.array([0, 0, 1, -2, 3.0])).rank_biserial == pytest.approx(4 / 12)


def test_darwins_maize():
    """Fisher's 15 pairs of plants; R's wilcox.test gives V = 96 and p = 0.04126."""
    heights = np.array([6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75.0])
    p, rank_biserial = signed_rank(heights)
    assert p == pytest.approx(0.04126, abs=5e-6)
    assert rank_biserial == pytest.approx((96 - 24) / 120)


def test_floating_point_noise_breaks_no_tie():
    noisy = np.array([0.1 + 0.2, -0.3, 0.1 + 0.2 - 0.3, 1, 2, 2])
    assert signed_rank(noisy) == signed_rank(np.array([0.3, -0.3, 0, 1, 2, 2]))


def test_exact_at_200_queries_far_into_the_tail():
    assert signed_rank(np.arange(1.0, 201)).p == 2.0**-199
    signs = np.array([1.0] * 120 + [-1.0] * 80)  # equal ranks make it the sign test
    assert signed_rank(signs).p == pytest.approx(stats.binomtest(120, 200).pvalue, rel=1e-12)


def test_normal_above_200_queries_is_corrected_for_ties_and_zeros():
    differences = np.random.default_rng(1).integers(-3, 5, 201).astype(float)
    scipys = stats.wilcoxon(differences, zero_method="pratt", method="approx", correction=False)
    assert signed_rank(differences).p == pytest.approx(scipys.pvalue, rel=1e-10)


def test_friedman_with_ties_equals_scipys():
    blocks = np.random.default_rng(2).integers(0, 4, (20, 4)).astype(float)
    scipys = stats.friedmanchisquare(*blocks.T)
    assert friedman(blocks) == pytest.approx((*scipys, scipys.statistic / 60))


def test_kendall_w_of_full_and_of_no_concordance():
    assert friedman(np.array([[1, 2, 2, 9], [0, 5, 5, 6.0]])).kendall_w == pytest.approx(1)
    assert friedman(np.array([[1, 2, 3], [3, 2, 1.0]])).kendall_w == 0


def test_friedman_is_undefined_when_every_row_is_level():
    assert friedman(np.array([[0.3, 0.1 + 0.2, 0.3], [1, 1, 1]])) is None


def test_holm_steps_down_and_keeps_the_order():
    assert holm([0.04, 0.6, 0.01, 0.011]) == pytest.approx([0.08, 0.6, 0.04, 0.04])


def test_sign_test():
    assert sign_test(9, 1) == pytest.approx(22 / 1024)
    assert sign_test(0, 0) is None
