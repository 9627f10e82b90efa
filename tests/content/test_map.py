"""The shipped map can be played, whatever has been built on it."""

from functools import cache
from itertools import combinations, pairwise
from math import ceil, floor

import pytest

from floe.sim.core.geometry import Box, distance
from floe.sim.core.map import _WALL_THICKNESS_M, BODY_RADIUS_M
from floe.sim.core.shop import on_offer
from floe.sim.core.world import Upgrades
from tests.story import TILES, rules_with

CELL_M = 0.1
# Each tile in turn, with no levels; then every level of every track.
STEPS = {
    "new": {},
    **{tile: dict.fromkeys(TILES[: index + 1], 1) for index, tile in enumerate(TILES)},
    "only levels": {"fine_fillets": 8, "marketing": 8, "crew_training": 8},
    "everything": dict.fromkeys(TILES, 1) | {"fine_fillets": 8, "marketing": 8, "crew_training": 8},
}


def cells(box):
    columns = range(ceil(box.west / CELL_M - 0.5), floor(box.east / CELL_M - 0.5) + 1)
    rows = range(ceil(box.south / CELL_M - 0.5), floor(box.north / CELL_M - 0.5) + 1)
    return {(column, row) for column in columns for row in rows}


def cell_of(point):
    return floor(point[0] / CELL_M), floor(point[1] / CELL_M)


def flood(shore, upgrades):
    """Every cell that a body can reach from the start. Only solids stop it, as only they stop a path."""
    walls = (
        Box.spanning(*wall.ends).grown(_WALL_THICKNESS_M / 2) for wall in shore.walls if wall.stands(upgrades)
    )
    props = (Box.around(prop.at, *prop.solid) for prop in shore.props if prop.solid and prop.stands(upgrades))
    blocked = set().union(*(cells(solid.grown(BODY_RADIUS_M)) for solid in (*walls, *props)))
    floors = set().union(*(cells(floor.box) for floor in shore.floors if floor.stands(upgrades)))
    reached, frontier = {cell_of(shore.start)}, [cell_of(shore.start)]
    while frontier:
        x, y = frontier.pop()
        assert (x, y) in floors, f"the floor is not closed in at ({x * CELL_M:.1f}, {y * CELL_M:.1f})"
        onward = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - blocked - reached
        reached |= onward
        frontier += onward
    return reached


def places_to_stand(shore, upgrades):
    """The middle of each, but for a bin, which is used from beside it."""
    places = {name: pad.at for name, pad in shore.pads.items() if pad.stands(upgrades)}
    for name in (name for name in places if shore.pads[name].does == "toss"):
        places[name] = shore.standing_walls(upgrades).nearest_free(places[name])
        assert distance(places[name], shore.pads[name].at) < rules_with().balance.player.reach_m.toss
    places |= {tile: shore.tiles[tile] for tile in TILES if not upgrades.has(tile)}
    for route in shore.routes.values():
        for stock, spots in route.spots.items():
            if stock not in shore.counters or shore.counters[stock].stands(upgrades):
                places |= {f"runner {index} at {stock}": spot for index, spot in enumerate(spots)}
    return places


@pytest.mark.parametrize("step", STEPS)
def test_the_player_is_closed_in_and_everywhere_to_stand_can_be_reached(step):
    shore, upgrades = rules_with().shore, Upgrades(STEPS[step])
    reached, walls = flood(shore, upgrades), shore.standing_walls(upgrades)
    assert walls.is_free(shore.start)
    for name, spot in places_to_stand(shore, upgrades).items():
        path = walls.path(shore.start, spot)
        assert path[-1] == spot, f"{name} cannot be walked to"
        assert all(walls.is_clear(a, b) for a, b in pairwise(path))
        x, y = cell_of(spot)
        assert reached & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}, f"{name} is shut off"


@cache
def offers(owned=frozenset()):
    """Every set of tiles that can be on offer together, from here on."""
    balance = rules_with().balance
    now = on_offer(balance.market.tiles, Upgrades(dict.fromkeys(owned, 1)), balance.buying.tiles_on_offer)
    return {tuple(now)}.union(*(offers(owned | {tile}) for tile in now))


def test_tiles_that_can_be_on_offer_together_never_overlap():
    rules = rules_with()
    side, spots = 2 * rules.balance.player.reach_m.square, rules.shore.tiles
    pairs = {pair for offer in offers() for pair in combinations(offer, 2)}
    apart = {(a, b): max(abs(p - q) for p, q in zip(spots[a], spots[b], strict=True)) for a, b in pairs}
    assert sorted(pair for pair, metres in apart.items() if metres < side - 1e-9) == []
