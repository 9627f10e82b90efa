from fractions import Fraction

import pytest

from floe.sim.core.units import dollars, in_dollars, ms


@pytest.mark.parametrize(("typed", "cents"), [(4.35, 435), (1.005, 101), (0.125, 13), (1e12, 10**14)])
def test_dollars_are_read_as_typed_and_halves_round_up(typed, cents):
    assert dollars(typed) == cents


@pytest.mark.parametrize(("cents", "written"), [(400, "4"), (435, "4.35"), (10**400 + 1, "1" + "0" * 398)])
def test_any_sum_can_be_given_in_dollars(cents, written):
    assert str(in_dollars(cents)) == written


def test_a_small_gain_on_a_short_job_is_not_rounded_away():
    assert ms(0.08, Fraction(115, 100)) == 70


def test_no_job_takes_no_time():
    assert ms(0) == ms(0.001, Fraction(1000)) == 1
