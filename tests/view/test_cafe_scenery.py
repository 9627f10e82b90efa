import numpy as np
import pytest

from floe.content.rulebook import load_rulebook
from floe.kit.catalogue import catalogue
from floe.kit.props.cafe.measures import TILE_M
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.sim.cafe.clock import TimeOfDay
from floe.sim.cafe.room import WALLS, Bounds, Piece
from floe.sim.core.seasons import Season
from floe.view.cafe.scenery import floor_box, tile_at, to_world
from floe.view.cafe.scenery.daylight import Daylight
from floe.view.cafe.scenery.growth import Growth, as_upgrades
from floe.view.cafe.scenery.layout import Layout
from floe.view.cafe.scenery.premises import lay_out_premises
from floe.view.cafe.scenery.town import lay_out_town

PROPS = catalogue()
SMALL, LONG, FULL = Bounds(0, -2, 7, 4), Bounds(-3, -1, 20, 6), Bounds(-9, -20, 20, 9)


class Plot:
    def __init__(self, lay_out):
        layout = Layout(Library())
        lay_out(layout, 30)
        self.pieces, self.growth = [piece for piece, _ in layout.tied], Growth(layout.tied)

    def fit(self, bounds, hatches=(), animated=False):
        self.growth.slide(bounds, animated=animated)
        self.growth.show(as_upgrades(bounds, hatches), animated=animated)

    def standing(self):
        """Each piece's prop, if it has one, and where it is now."""
        for number in np.flatnonzero(self.growth.standing):
            piece = self.pieces[number]
            x, y, _ = piece.foot + self.growth.slid[number]
            yield piece.placing.prop if piece.placing else "", (round(x, 3), round(y, 3))

    def walls(self):
        return {at for prop, at in self.standing() if prop.endswith("_span") and "lintel" not in prop}


@pytest.fixture(scope="module")
def premises():
    return Plot(lay_out_premises)


def edge(bounds, x, y):
    return tuple(round(part, 3) for part in to_world(bounds, (x, y)))


@pytest.mark.parametrize("bounds", [SMALL, LONG, FULL])
def test_every_tile_has_one_floor_and_the_walls_leave_only_the_door(premises, bounds):
    premises.fit(bounds)
    columns, rows = range(bounds.west, bounds.east + 1), range(bounds.south, bounds.north + 1)
    floors = sorted(tile_at(bounds, at) for prop, at in premises.standing() if not prop)
    assert floors == [(x, y) for x in columns for y in rows]
    ring = {edge(bounds, x, y) for x in columns for y in (bounds.south - 0.5, bounds.north + 0.5)}
    ring |= {edge(bounds, x, y) for y in rows for x in (bounds.west - 0.5, bounds.east + 0.5)}
    assert ring - premises.walls() == {dict(premises.standing())["cafe_doorway"]}
    assert ring - premises.walls() == {edge(bounds, bounds.west - 0.5, 0)}


@pytest.mark.parametrize(
    ("at", "turn", "behind"),
    [((2, 6), 0, (2, 6.5)), ((-3, 4), 1, (-3.5, 4)), ((5, -1), 2, (5, -1.5)), ((20, 3), 3, (20.5, 3))],
)
def test_a_hatch_opens_the_wall_behind_it(premises, at, turn, behind):
    premises.fit(LONG)
    whole = premises.walls()
    premises.fit(LONG, [Piece(1, "hatch", at, turn)])
    assert whole - premises.walls() == {edge(LONG, *behind)}


@pytest.mark.parametrize("wall", WALLS)
def test_a_strip_takes_a_moment_to_arrive_and_ends_as_if_it_had_always_been_there(premises, wall):
    premises.fit(SMALL.beyond(wall))
    finished = list(premises.standing())
    premises.fit(SMALL)
    premises.fit(SMALL.beyond(wall), animated=True)
    premises.growth.advance(0.2)
    assert list(premises.standing()) != finished
    premises.growth.advance(1.5)
    assert not premises.growth.moving.any()
    assert list(premises.standing()) == finished


def test_the_town_leaves_a_clear_way_round_a_room_of_any_size():
    town = Plot(lay_out_town)
    for bounds in (SMALL, LONG, FULL, Bounds(0, -25, 7, 4)):
        town.fit(bounds)
        way = floor_box(bounds).grown(2.5 * TILE_M)
        assert [prop for prop, at in town.standing() if prop and way.holds(at)] == ["cat"]


def test_the_lamps_are_lit_in_the_evening_and_the_seasons_turn_by_days():
    def sky(day, share):
        daylight = Daylight()
        daylight.follow(TimeOfDay(day, 0, 0, share))
        daylight.advance(10)
        assert daylight.is_settled
        return daylight

    assert [sky(1, share).dusk for share in (0, 0.5, 0.9)] == [0, 0, 1]
    assert {sky(day, 0).season for day in range(1, 13)} == set(Season)


def test_all_that_the_balance_names_has_a_prop_and_an_icon():
    rules = load_rulebook().balance.cafe
    assert {*(f"cafe_{kind}" for kind in rules.pieces), *(f"dish_{name}" for name in rules.dishes)} <= set(
        PROPS
    )
    for group, names in (("piece", rules.pieces), ("dish", rules.dishes), ("perk", rules.perks)):
        assert all(f"icon_{group}_{name}" in PROPS for name in names)


@pytest.mark.parametrize("name", ["cafe_table", "cafe_chair", "cafe_lacquer_table", "cafe_lacquer_chair"])
def test_seating_is_cheap_enough_to_fill_the_largest_room(name):
    high, low = (len(PROPS[name](Kit(high=high)).triangles) for high in (True, False))
    assert high <= 165
    assert low <= 75
