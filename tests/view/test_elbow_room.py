"""People get round one another in the picture, and nobody is pushed into anything."""

import numpy as np
import pytest

from floe.sim.core.geometry import Box, Circle
from floe.view.cafe.obstacles import obstacles_in
from floe.view.cafe.scenery import to_world
from floe.view.elbow_room import LOOK_AHEAD_S, LOOK_GAP_S, Obstacles, make_room
from tests.cafe import rich

FLOOR = Box(-10, -10, 10, 10)


def walked(spots, velocities, gives, obstacles):
    """Where everyone is at each look, from a second before they are at `spots` to a second after."""
    spots, velocities = np.array(spots, complex), np.array(velocities, complex)
    asides = np.zeros_like(spots)
    for seconds in np.arange(-1, 1, LOOK_GAP_S):
        now = spots + velocities * seconds
        asides = make_room(now, now + velocities * LOOK_AHEAD_S, asides, np.array(gives, float), obstacles)
        yield now + velocities * LOOK_GAP_S + asides


@pytest.mark.parametrize(
    ("other", "gives"),
    [(-2.8, 1), (-8, 1), (0, 1), (0, 0), (1.2, 1), (2.8, 1), (2.8j, 1)],
    ids=["head on", "running", "standing", "seated", "slower", "in step", "crossing"],
)
def test_a_walker_goes_round_anyone_in_their_way(other, gives):
    for first, second in walked([0, 0], [2.8, other], [1, gives], Obstacles(FLOOR, [])):
        assert abs(first - second) > 0.7
        assert gives or second == 0


def test_someone_alone_keeps_right_and_someone_still_stays_put():
    *_, (walker, still) = walked([0, 5], [2.8j, 0], [1, 1], Obstacles(FLOOR, []))
    assert walker.real == pytest.approx(0.15, abs=0.01) and still == 5


@pytest.mark.parametrize("seed", range(5))
def test_no_crush_pushes_anyone_into_a_wall_or_a_stool(seed):
    dice, stool = np.random.default_rng(seed), Circle((0, -0.7), 0.2)
    obstacles = Obstacles(FLOOR, [Box(-9, 0.5, 9, 0.7)], [stool])
    for places in walked(dice.uniform(-1, 1, 8), dice.choice([-2.8, 0, 2.8], 8), [1] * 8, obstacles):
        assert places.imag.max() < 0.3
        assert np.abs(places - complex(*stool.centre)).min() > 0.35


def test_the_cafes_furniture_and_walls_are_in_the_way_and_its_doorway_is_not():
    room = rich().plan.room
    (x, y), obstacles = to_world(room.bounds, room.bounds.door), obstacles_in(room)
    pieces = [complex(*to_world(room.bounds, piece.at)) for piece in room.pieces]
    assert obstacles.touched_at(np.array([*pieces, complex(x - 0.6, y - 0.5)])).all()
    assert not obstacles.touched_at(np.linspace(x - 30, x, 100) + y * 1j).any()
