"""The sky eases from mood to mood, and every mood is a sound set of numbers."""

import math
from itertools import combinations

import numpy as np
import panda3d.core as p3
import pytest
from hypothesis import given
from hypothesis import strategies as st

from floe.render.mood import Mood
from floe.sim.core.seasons import Season
from floe.view.sky import Sky


def test_a_season_takes_four_seconds_dusk_five_and_rain_two():
    sky = Sky()
    sky.head_for(Season.SPRING, dusk=True, raining=True)
    sky.advance(1)
    assert sky.rain == pytest.approx(0.5)
    sky.advance(1)
    assert (sky.rain, sky.seasons) == (1, pytest.approx([0.5, 0.5, 0, 0]))
    sky.advance(2)
    assert sky.seasons == [0, 1, 0, 0]
    assert not sky.is_settled
    sky.advance(1.01)
    assert sky.dusk == 1
    assert sky.is_settled


def test_asking_for_the_same_sky_each_frame_does_not_start_it_again():
    sky = Sky()
    for _ in range(5):
        sky.head_for(Season.AUTUMN, dusk=False, raining=False)
        sky.advance(1)
    assert sky.seasons == [0, 0, 0, 1]


@given(
    st.lists(st.tuples(st.sampled_from(Season), st.booleans(), st.booleans(), st.floats(0, 6)), max_size=8)
)
def test_a_change_of_mind_never_makes_the_sky_jump(changes):
    sky = Sky()
    for season, dusk, raining, seconds in changes:
        before = [*sky.seasons, sky.dusk, sky.rain]
        sky.head_for(season, dusk=dusk, raining=raining)
        assert [*sky.seasons, sky.dusk, sky.rain] == pytest.approx(before)
        sky.advance(seconds)
        assert sum(sky.seasons) == pytest.approx(1)
    sky.advance(math.inf)
    assert sky.is_settled


@given(st.sampled_from(list(combinations(range(4), 2))), st.floats(0, 1), st.floats(0, 1), st.floats(0, 1))
def test_in_any_mood_the_sun_is_up_and_lettering_is_bright(seasons, share, dusk, rain):
    shares, mood = np.zeros(4), Mood()
    shares[list(seasons)] = share, 1 - share
    mood.blend(shares, dusk, rain)
    assert mood.to_sun.length() == pytest.approx(1)
    assert mood.to_sun.z > 0.3
    assert mood.unlit.almost_equal(p3.Vec3(0.88), 0.125)
