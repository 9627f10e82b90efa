"""The yacht can be boarded and walked round, and there is no way off it but the gangway."""

from itertools import pairwise

import pytest

from floe.sim.core.commands import Steer, WalkTo
from floe.sim.core.geometry import Box, between, distance
from floe.sim.core.player import FULL_TILT
from floe.view.salon.waiter import BEAT_M, REACH_M
from tests.content.test_map import CELL_M, flood, game_with

QUAY, SALON_M = (-12.9, 2.5), 2.1
HULL = Box(-30.9, 5.2, -8.7, 13.2)
GAMES = {"slot_machine": 1, "blackjack_table": 1}


def moored(**more):
    game = game_with({"casino_boat": 1} | more)
    walk(game, QUAY)
    return game


def walk(game, spot):
    game.send(WalkTo(*spot))
    game.advance(game.player.walk.ends - game.now + 10)


@pytest.mark.parametrize("name", ["roulette_pad", "blackjack_pad", "slots_pad", "champagne_pad"])
def test_a_click_leads_from_the_quay_to_each_pad_in_the_salon(name):
    game = moored(**GAMES)
    walk(game, game.area.pads[name].at)
    assert name in game.player.pads
    assert game.area.height_at(game.position) == SALON_M


@pytest.mark.parametrize("name", GAMES)
def test_whoever_buys_a_game_is_left_with_a_way_out(name):
    game = moored()
    x, y = game.area.tiles[name]
    walk(game, (x, y))
    assert f"tile {name}" in game.player.pads
    walls = moored(**GAMES).site.walls
    for corner in Box.around((x, y), 1.5, 1.5).corners():
        assert walls.path(corner, QUAY)[-1] == QUAY


def test_steering_north_and_then_west_leads_up_to_the_bar():
    game = moored()
    for way, until in (((0, FULL_TILT), lambda x, y: y > 7.6), ((-FULL_TILT, 0), lambda x, y: x < -26)):
        game.send(Steer(*way))
        for _ in range(200):
            if not until(*game.position):
                game.advance(30)
        assert until(*game.position)


def test_nobody_walks_off_the_boat_or_over_a_ledge():
    game = moored(**GAMES)
    shore = game.area
    cells = {(x, y) for x, y in flood(shore, game.world.upgrades) if x * CELL_M < -8 and y * CELL_M > 2}
    heights = {(x, y): shore.height_at(((x + 0.5) * CELL_M, (y + 0.5) * CELL_M)) for x, y in cells}
    assert max(heights.values()) == SALON_M
    for (x, y), height in heights.items():
        assert y * CELL_M < HULL.south or (HULL.holds((x * CELL_M, y * CELL_M + 0.01)) and height >= 0.7)
        for beside in ((x + 1, y), (x, y + 1)):
            assert abs(heights.get(beside, height) - height) < 0.8 * CELL_M


def test_there_is_no_seam_between_two_floors_to_fall_through():
    shore = moored().area
    for a, b in pairwise([(-12.9, 3.0), (-12.9, 7.6), (-17.0, 7.6)]):
        steps = round(distance(a, b) * 100)
        spots = [between(a, b, step / steps) for step in range(steps + 1)]
        heights = [shore.height_at((round(x, 2), round(y, 2))) for x, y in spots]
        assert all(-1e-9 < after - before < 0.01 for before, after in pairwise(heights))


def test_the_waiters_beat_is_clear_and_his_pad_reaches_all_round_it():
    game = moored()
    pad = game.area.pads["champagne_pad"]
    (x, y), walls = pad.at, game.site.walls
    assert walls.is_clear((x - BEAT_M, y), (x + BEAT_M, y))
    assert pad.reach_m > BEAT_M + REACH_M
