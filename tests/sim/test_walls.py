from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.sim.core.box_index import BoxIndex
from floe.sim.core.geometry import Box, Circle
from floe.sim.core.walking import Borders, Walk, length, point_along
from floe.sim.core.walls import Walls

FLOOR = Box(-10, -10, 10, 10)
POINTS = st.tuples(st.floats(-12, 12), st.floats(-12, 12))


def room(*solids):
    return Walls([FLOOR], solids, body_radius=0.5)


def test_a_body_keeps_its_radius_from_a_solid_and_stays_on_the_floor():
    walls = room(Box(-1, -1, 1, 1))
    assert [walls.is_free((x, 0)) for x in (0, 1.49, 1.5, 10, 10.01)] == [False, False, True, True, False]


def test_an_open_way_is_a_straight_line():
    assert room(Box(-1, -1, 1, 1)).path((-5, 3), (5, 2)) == ((-5, 3), (5, 2))


def test_a_path_takes_the_short_way_round():
    path = room(Box(-1, -1, 1, 6)).path((-5, 0), (5, 0))
    assert path == ((-5, 0), pytest.approx((-1.52, -1.52)), pytest.approx((1.52, -1.52)), (5, 0))


@pytest.mark.parametrize(("goal", "end"), [((0.9, 0), (1.52, 0)), ((30, 4), (10, 4))])
def test_a_goal_in_a_solid_or_off_the_floor_becomes_the_nearest_free_spot(goal, end):
    assert room(Box(-1, -1, 1, 1)).path((5, 0), goal)[-1] == pytest.approx(end)


def test_no_path_crosses_a_wall_that_has_no_way_round():
    assert all(x < 0 for x, _ in room(Box(0, -20, 0.2, 20)).path((-5, 0), (5, 0)))


def test_someone_who_has_been_built_over_steps_out_and_goes_on():
    assert room(Box(-1, -1, 1, 1)).path((0.9, 0), (5, 0)) == ((0.9, 0), pytest.approx((1.52, 0)), (5, 0))


@settings(max_examples=200)
@given(POINTS, POINTS)
def test_the_index_finds_the_boxes_that_a_line_crosses_and_the_first_of_them(a, b):
    boxes = [
        Box(-4.1, -11.1, -3.1, 6.1),
        Box(3.1, -6.1, 4.1, 11.1),
        Box(-1.3, -1.1, 1.7, 1.9),
        Box(-9.1, 4.3, 9.1, 5.3),
    ]
    spans = {index: span for index, box in enumerate(boxes) if (span := box.crossing(a, b))}
    entered = {
        index: max(0, enters) for index, (enters, leaves) in spans.items() if enters < 1 and leaves > 0
    }
    assert sorted(BoxIndex(boxes).crossed(a, b)) == list(entered)
    assert entered.get(BoxIndex(boxes).first_crossed(a, b)) == min(entered.values(), default=None)


def test_a_step_into_a_wall_slides_along_it():
    assert room(Box(0, -5, 1, 5)).slide((-0.55, 0), 0.1, 0.05) == (-0.55, 0.05)


def test_a_step_into_a_corner_goes_nowhere():
    assert room(Box(0, -5, 1, 5), Box(-5, 0, 5, 1)).slide((-0.55, -0.55), 0.1, 0.1) == (-0.55, -0.55)


def test_a_long_step_does_not_jump_a_thin_wall():
    assert room(Box(0, -5, 0.1, 5)).slide((-1, 0), 3, 0) == (-1, 0)


def test_forgetting_old_paths_changes_none():
    walls = room(Box(-1, -1, 1, 1))
    first = walls.path((-5, 0), (5, 0))
    for step in range(300):
        walls.path((-5, 5), (step / 100, 5))
    assert walls.path((-5, 0), (5, 0)) == first


@settings(max_examples=60)
@given(POINTS, POINTS)
def test_a_path_through_a_maze_arrives_without_touching_a_wall(start, goal):
    walls = room(Box(-4, -11, -3, 6), Box(3, -6, 4, 11), Box(-1, -1, 1, 1))
    path = walls.path(walls.nearest_free(start), goal)
    assert path[-1] == walls.nearest_free(goal)
    assert all(walls.is_clear(a, b) for a, b in pairwise(path))


def test_a_walk_is_a_function_of_time():
    walk = Walk.along(((0, 0), (3, 0), (3, 4)), metres_per_s=2, now=1000)
    assert (length(walk.path), walk.ends) == (7, 4500)
    assert [walk.at(now) for now in (1000, 2000, 3500, 9999)] == [(0, 0), (2, 0), (3, 2), (3, 4)]
    assert point_along(walk.path, 99) == (3, 4)


def test_a_walker_wakes_just_past_each_edge_and_corner():
    walk = Walk.along(((0, 0), (8, 0), (8, 1)), metres_per_s=1, now=0)
    zones = Borders([Circle((2, 0), 1), Box(5, -1, 6, 1), Circle((4, 5), 1), Box(0, 5, 9, 6)])
    wakes = [0]
    while wakes[-1] < walk.ends:
        wakes.append(walk.next_edge(zones, wakes[-1]))
    assert wakes == [0, 1001, 3001, 5001, 6001, 8001, 9000]
    assert walk.next_edge(zones, 9000) == 9000
