import numpy as np
import pytest

from facespace.core.evaluation.metrics import equal_error_rate, error_rates


def test_rates_counted_by_hand_with_a_tie_rejected():
    rejected, accepted = error_rates(np.array([1.0, 2, 3, 4]), np.array([0.0, 2, 5]), np.array([2.0]))
    assert (rejected[0], accepted[0]) == pytest.approx((2 / 4, 1 / 3))


def test_separable_scores_have_no_error():
    assert equal_error_rate(np.array([2.0, 3]), np.array([0.0, 1])) == 0


def test_a_missed_face_counts_against_the_owner():
    assert equal_error_rate(np.array([-np.inf, 5, 6, 7]), np.array([1.0, 2, 3, 4])) == 0.25


def test_no_scores_is_an_error():
    with pytest.raises(ValueError, match="got 0 and 1"):
        equal_error_rate(np.array([]), np.array([1.0]))
