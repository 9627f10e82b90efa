"""The shipped map can be played, whatever has been built on it."""

import random
from functools import cache
from itertools import combinations, pairwise
from math import ceil, floor

import pytest

from floe.sim.core.box_index import BoxIndex
from floe.sim.core.geometry import Box, Circle, distance
from floe.sim.core.hauler import Route
from floe.sim.core.map import _WALL_THICKNESS_M, BODY_RADIUS_M
from floe.sim.core.pads import Pad
from floe.sim.core.shop import on_offer
from floe.sim.core.world import STAGE_UP, Upgrades
from floe.sim.game import Game
from tests.below import OPPONENTS
from tests.story import RESTAURANT_TILES, TILES, rules_with

CELL_M = 0.1
DRAWN_PAD_RADIUS_M, STOOL_M, DINER_RADIUS_M = 0.83, 0.45, 0.2
IN_ORDER = (*TILES, STAGE_UP, *RESTAURANT_TILES)
MARKET_LEVELS = {"fine_fillets": 8, "marketing": 8, "crew_training": 8, "statue": 1}
LEVELS = MARKET_LEVELS | {"chefs_specials": 8, "publicity": 8, "kitchen_crew": 8}
# Each tile in turn, with no levels; then every level of every track, and the statue.
STEPS = {
    "new": {},
    **{tile: dict.fromkeys(IN_ORDER[: index + 1], 1) for index, tile in enumerate(IN_ORDER)},
    "only levels": MARKET_LEVELS,
    "the whole market": dict.fromkeys(TILES, 1) | MARKET_LEVELS,
    "only the restaurant's levels": dict.fromkeys((*TILES, STAGE_UP), 1) | LEVELS,
    "everything": dict.fromkeys(IN_ORDER, 1) | LEVELS | {"fertilizer": 3},
}
STAGE_2_STEPS = [step for step, levels in STEPS.items() if STAGE_UP in levels]


@cache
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
    blocked = set().union(*(cells(solid.grown(BODY_RADIUS_M)) for solid in (*walls, *props, *shore.solids)))
    floors = set().union(*(cells(floor.box) for floor in shore.floors if floor.stands(upgrades)))
    reached, frontier = {cell_of(shore.start)}, [cell_of(shore.start)]
    while frontier:
        x, y = frontier.pop()
        assert (x, y) in floors, f"the floor is not closed in at ({x * CELL_M:.1f}, {y * CELL_M:.1f})"
        onward = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - blocked - reached
        reached |= onward
        frontier += onward
    return reached


def game_with(levels):
    game = Game.new(rules_with(), seed=1)
    game.world.upgrades.levels |= levels
    game.site.refit()
    return game


def places_to_stand(game):
    """The middle of each, but for a bin, which is used from beside it."""
    shore, upgrades, site = game.rules.shore, game.world.upgrades, game.site
    places = {name: pad.at for name, pad in shore.pads.items() if pad.stands(upgrades)}
    for name in (name for name in places if shore.pads[name].does == "toss"):
        places[name] = site.walls.nearest_free(places[name])
        assert distance(places[name], shore.pads[name].at) < game.rules.balance.player.reach_m.toss
    gold = [STAGE_UP] if game.is_built else []
    tiles = [tile for tile in (*game.stage_rules.tiles, *gold, "statue") if not upgrades.has(tile)]
    places |= {tile: shore.tile_at(tile, upgrades) for tile in tiles}
    places["the middle"] = shore.middles[upgrades.stage - 1]
    for route in site.jobs_of(Route):
        for stock in (route.source, *route.targets):
            places |= {
                f"{route.name} {index} at {stock}": spot for index, spot in enumerate(route.spots[stock])
            }
    if upgrades.stage == 2:
        fields = [field for field in shore.premises.fields.values() if field.stands(upgrades)]
        places |= {f"the clump at {clump}": clump for field in fields for clump in field.clumps()}
        places |= {f"waiter {index}": spot for index, spot in enumerate(shore.premises.waiters)}
        tables = (seat for seat in site.jobs["diners"].seats.values() if seat.table)
        places |= {f"the table at {seat.table}": seat.served_from for seat in tables}
    return places


@pytest.mark.parametrize("step", STEPS)
def test_the_player_is_closed_in_and_everywhere_to_stand_can_be_reached(step):
    game = game_with(STEPS[step])
    shore, walls = game.rules.shore, game.site.walls
    reached = flood(shore, game.world.upgrades)
    assert walls.is_free(shore.start)
    for name, spot in places_to_stand(game).items():
        path = walls.path(shore.start, spot)
        assert path[-1] == spot, f"{name} cannot be walked to"
        assert all(walls.is_clear(a, b) for a, b in pairwise(path))
        x, y = cell_of(spot)
        assert reached & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}, f"{name} is shut off"
    # The search looks only at what gets in its way, and must still find a way between any two spots.
    cells_picked = random.Random(step).sample(sorted(reached), 60)
    spots = [((x + 0.5) * CELL_M, (y + 0.5) * CELL_M) for x, y in cells_picked]
    assert [(a, b) for a, b in pairwise(filter(walls.is_free, spots)) if walls.path(a, b)[-1] != b] == []


CELLARS = {
    "bare": {},
    "the grow room": {"boss_1": 1},
    "plain machines": {"boss_1": 1, "racks": 5, "barrels": 5, "beds": 5, "back_alley": 1},
    "everything": dict.fromkeys([*rules_with().balance.cellar.tiles, *OPPONENTS], 1)
    | {name: min(track.levels, 8) for name, track in rules_with().balance.cellar.tracks.items()},
}


@pytest.mark.parametrize("step", CELLARS)
def test_the_cellar_is_closed_in_and_everywhere_to_stand_can_be_reached(step):
    game = game_with({STAGE_UP: 1, "buy_in": 1} | CELLARS[step])
    cellar, site = game.rules.cellar, game.cellar
    reached = flood(cellar, game.world.upgrades)
    spots = [pad.at for pad in site.jobs_of(Pad) if pad.does not in ("toss", "knock")]
    spots += [cellar.middle, *cellar.tiles.values(), *(line.at_the_ledge for line in cellar.lines.values())]
    spots += [spot for route in cellar.routes.values() for (spot,) in route.spots.values()]
    for spot in spots:
        assert site.walls.path(cellar.way_in, spot)[-1] == spot and cell_of(spot) in reached, spot
    for pad in site.jobs_of(Pad):
        assert pad.zone.holds(site.walls.path(cellar.way_in, pad.at)[-1]), pad.name
    assert site.walls.is_clear((2.5, -5.7), (-2.5, -5.7)), "the way through the soup bar is blocked"


@cache
def offers(owned=frozenset(["statue"])):
    """What may be owned from here on, in any order of buying, and what is then on offer in the stage."""
    rules, upgrades = rules_with(), Upgrades(dict.fromkeys(owned, 1))
    tiles = rules.balance.stages[upgrades.stage - 1].tiles | {STAGE_UP: rules.tiles[STAGE_UP]}
    now = on_offer(tiles, upgrades, rules.balance.buying.tiles_on_offer)
    found = {owned: now}
    for tile in now:
        found |= offers(owned | {tile})
    return found


def tiles_on_the_floor():
    """For each state of the game, its upgrades and the square that each tile covers."""
    shore, reach = rules_with().shore, rules_with().balance.player.reach_m
    for owned, offer in offers().items():
        for levels, tiles in ((owned, offer), (owned - {"statue"}, [*offer, "statue"])):
            upgrades = Upgrades(dict.fromkeys(levels, 1))
            sides = {
                tile: 2 * (reach.gold_square if tile == STAGE_UP else reach.square) - 1e-6 for tile in tiles
            }
            yield (
                upgrades,
                {tile: Box.around(shore.tile_at(tile, upgrades), side, side) for tile, side in sides.items()},
            )


def overlap(box, zone):
    if isinstance(zone, Circle):
        return zone.holds(box.nearest(zone.centre))
    return box.west < zone.east and zone.west < box.east and box.south < zone.north and zone.south < box.north


def test_tiles_that_can_be_on_offer_together_never_overlap():
    clashes = {
        tuple(sorted((a, b)))
        for _, tiles in tiles_on_the_floor()
        for a, b in combinations(tiles, 2)
        if overlap(tiles[a], tiles[b])
    }
    assert sorted(clashes) == []


def test_no_tile_on_offer_overlaps_a_pad():
    """Of the pad as it is drawn: one that reaches further than that may reach a tile."""
    shore, side = rules_with().shore, 2 * rules_with().balance.player.reach_m.square
    drawn = {
        name: Box.around(pad.at, side, side) if pad.does == "menu" else Circle(pad.at, DRAWN_PAD_RADIUS_M)
        for name, pad in shore.pads.items()
    }
    clashes = {
        (tile, name)
        for upgrades, tiles in tiles_on_the_floor()
        for name, pad in shore.pads.items()
        for tile, box in tiles.items()
        if overlap(box, drawn[name]) and pad.stands(upgrades)
    }
    assert sorted(clashes) == []


@pytest.mark.parametrize("step", STAGE_2_STEPS)
def test_diners_walk_through_nothing_but_their_own_seat_and_the_grid(step):
    game = game_with(STEPS[step])
    shore, upgrades, dining = game.rules.shore, game.world.upgrades, game.site.jobs["diners"]
    walls = [wall for wall in shore.walls if wall.stands(upgrades) and wall.kind != "grid"]
    props = [prop for prop in shore.props if prop.solid and prop.stands(upgrades)]
    things = [
        (f"{wall.kind} {wall.ends}", Box.spanning(*wall.ends).grown(_WALL_THICKNESS_M / 2)) for wall in walls
    ]
    things += [(f"{prop.prop} {prop.at}", Box.around(prop.at, *prop.solid)) for prop in props]
    things += [(seat.at, Box.around(seat.at, STOOL_M, STOOL_M)) for seat in dining.seats.values()]
    index = BoxIndex([box.grown(DINER_RADIUS_M) for _, box in things])
    met = {
        (things[thing][0], leg)
        for seat in dining.seats.values()
        for route in (seat.way_in.path, (*seat.way_out.path, *dining.way_home.path))
        for leg in pairwise(route)
        for thing in index.crossed(*leg)
        if things[thing][0] != seat.at
    }
    assert met == set()
    assert all(seat.way_out.path[-1] == dining.way_home.path[0] for seat in dining.seats.values())
