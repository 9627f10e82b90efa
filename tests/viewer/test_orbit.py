import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.view.camera import DISTANCE, HEADING, PITCH
from floe.viewer.framing import View, axes, framed, framed_all_round, half_view, seen_from
from floe.viewer.orbit import Orbit

CLOUD = np.random.default_rng(1).random((40, 3)) * (3, 1, 2) + (5, -2, 0)


def on_screen(points, aim, aspect):
    """From -1 to 1 each way, right and up."""
    across, away, up = ((points - aim[:3]) @ axes(aim.heading, aim.pitch).T).T
    return np.column_stack([across, up]) / (away + aim.distance)[:, None] / half_view(aspect)


def watching(aspect=1.5):
    orbit = Orbit()
    orbit.watch(CLOUD, aspect)
    orbit.frame()
    orbit.arrive()
    return orbit


@settings(max_examples=40)
@given(st.floats(-360, 360), st.floats(-90, 90), st.floats(0.3, 4), st.sampled_from([1e-3, 1, 1e3]))
def test_anything_of_any_size_fills_the_picture_and_stays_inside_it(heading, pitch, aspect, scale):
    aim = framed(CLOUD * scale, heading, pitch, aspect)
    assert 0.8 < np.abs(on_screen(CLOUD * scale, aim, aspect)).max() < 1


def test_a_turntable_cuts_nothing_off_at_any_heading():
    aim = framed_all_round(CLOUD, 26, 1)
    assert max(np.abs(on_screen(CLOUD, aim._replace(heading=turn), 1)).max() for turn in range(360)) < 1


def test_the_games_camera_is_the_games():
    assert seen_from(View.GAME, CLOUD, 16 / 9)[3:] == (HEADING, PITCH, DISTANCE)


def test_the_subject_keeps_up_with_a_pan():
    orbit = watching()
    middle = np.array([orbit.aim[:3]])
    orbit.pan(0.3, 0.1)
    orbit.arrive()
    assert on_screen(middle, orbit.aim, 1.5)[0] == pytest.approx((0.6 / 1.5, -0.2))


def test_a_zoom_holds_what_is_under_the_pointer_and_has_its_limits():
    orbit = watching()
    framing = orbit.aim
    under = np.array([framing[:3] + axes(*framing[3:5])[0] * 0.5 * half_view(1.5)[1] * framing.distance])
    orbit.zoom(-3, (0.25, 0))
    orbit.arrive()
    assert orbit.aim.distance < framing.distance
    assert on_screen(under, orbit.aim, 1.5) == pytest.approx(on_screen(under, framing, 1.5))
    orbit.zoom(-1000)
    orbit.arrive()
    assert orbit.aim.distance > framing.distance / 100


def test_it_glides_the_short_way_round_and_comes_to_rest():
    orbit = watching()
    orbit.turn(-5.5, 0)
    orbit.arrive()
    orbit.look(View.FRONT)
    headings = [orbit.advance(0.05) or orbit.aim.heading for _ in range(40)]
    assert max(map(abs, headings)) < 180
    assert orbit.aim == seen_from(View.FRONT, CLOUD, 1.5)
