import math
from itertools import pairwise

import numpy as np
import pytest

from floe.kit.mesh import COLOR
from floe.kit.palette import hex_of
from floe.kit.props.roulette import NUMBERS_IN, NUMBERS_OUT, PAINTS, POCKETS, roulette_wheel
from floe.kit.shapes import Kit
from floe.view.wheels.reels import LET_GO_S, Pull
from floe.view.wheels.spin import STOPS_S, Spin

# As on any European wheel, clockwise.
EUROPEAN = [0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10]
EUROPEAN += [5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26]
RED = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}


@pytest.mark.parametrize("high", [True, False])
def test_the_ball_comes_to_rest_in_the_pocket_that_the_rules_chose(high):
    wheel, spin = roulette_wheel(Kit(high)), Spin(0)
    for number in range(37):
        before, spin = spin, spin.then(number, 480 + 7 * number)
        assert spin.ball(0) == pytest.approx(before.ball(math.inf))
        x, y, z = spin.ball(STOPS_S)
        clockwise = (math.degrees(math.atan2(x, y)) + spin.wheel(STOPS_S)) * 37 / 360
        assert clockwise == pytest.approx(round(clockwise)) and EUROPEAN[round(clockwise) % 37] == number
        assert (math.hypot(x, y), z) == pytest.approx(POCKETS)
        corners = wheel.at(h=spin.wheel(STOPS_S)).vertices[wheel.triangles]
        outside = np.array([x, y]) / POCKETS[0] * (NUMBERS_IN[0] + NUMBERS_OUT[0]) / 2
        nearest = np.linalg.norm(corners[..., :2].mean(axis=1) - outside, axis=1).argmin()
        color = "green" if number == 0 else "red" if number in RED else "black"
        assert hex_of(corners[nearest, 0, COLOR]) == PAINTS[color]


def test_the_wheel_goes_one_way_and_the_ball_the_other_and_both_slow():
    spin, times = Spin(17, turn=600), [tenth / 10 for tenth in range(35)]
    wheel, ball = (np.diff([angle(time) for time in times]) for angle in (spin.wheel, spin.ball_angle))
    assert (wheel > 0).all() and (ball < 0).all()
    assert (np.diff(wheel) < 0).all() and (np.diff(ball) > 0).all()


def test_reels_run_forwards_through_the_strip_and_stop_from_the_left():
    for stop in range(20):
        pull = Pull((3, 19, 0), (stop, (stop * 7) % 20, 19 - stop), 20)
        assert pull.stops_at(0) < pull.stops_at(1) < pull.stops_at(2)
        for reel in range(3):
            places = [pull.place(reel, at) for at in np.linspace(LET_GO_S, pull.stops_at(reel) - 1e-6, 30)]
            assert places[0] == pytest.approx(pull.start[reel]) and places[-1] - places[0] > 10
            assert all(earlier < later for earlier, later in pairwise(places))
            assert round(places[-1]) % 20 == pull.place(reel, math.inf) == pull.stops[reel]
