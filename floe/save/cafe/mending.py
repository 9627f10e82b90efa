"""Makes a café that the rules could not run into one that they can. A sound one is left as it is."""

from collections.abc import Iterable

from msgspec.structs import replace

from floe.sim.cafe.balance import CafeRules
from floe.sim.cafe.building import ESSENTIALS
from floe.sim.cafe.floorplan import Floorplan
from floe.sim.cafe.room import Bounds, Piece, Room, Tile, opening_room, step
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import NAMES, CafeWorld


def mend(world: CafeWorld, rules: CafeRules, opening: CafeWorld) -> None:
    """What cannot stay is paid back, and what is missing is taken from the `opening` café."""
    ids = (*world.staff, *(piece.id for piece in world.room.pieces))
    world.next_id = max([world.next_id, 1, *(one + 1 for one in ids)])
    _mend_the_room(world, rules)
    _mend_the_recipes(world, rules, opening)
    _mend_the_staff(world, rules, opening)
    _mend_the_trial(world)
    _mend_the_stats(world, rules)


def _mend_the_room(world: CafeWorld, rules: CafeRules) -> None:
    was = world.room
    room = Room(was.bounds, _standing(was, rules))
    cut_off = Floorplan(room, rules.pieces, long_arms=False).cut_off
    room = Room(was.bounds, tuple(piece for piece in room.pieces if piece not in cut_off))
    if not {rules.pieces[piece.kind].use for piece in room.pieces}.issuperset(ESSENTIALS):
        room = _refurnished(world)
    world.room, refund = room, max(0, _worth(was.pieces, rules) - _worth(room.pieces, rules))
    world.till += refund
    world.books.building -= refund


def _standing(room: Room, rules: CafeRules) -> tuple[Piece, ...]:
    """Of two that share a tile or an id, the first."""
    by_id: dict[int, Piece] = {}
    taken: set[Tile] = {room.bounds.door}
    for piece in room.pieces:
        kind = rules.pieces.get(piece.kind)
        if not (kind and piece.id and room.bounds.holds(piece.at)) or piece.at in taken or piece.id in by_id:
            continue
        if kind.use != "hatch" or not room.bounds.holds(step(piece.at, piece.turn, -1)):
            by_id[piece.id] = piece
            taken.add(piece.at)
    return tuple(by_id[identity] for identity in sorted(by_id))


def _refurnished(world: CafeWorld) -> Room:
    """The opening furniture, on as much floor as there was."""
    opening, was = opening_room(), world.room.bounds
    least = opening.bounds
    bounds = Bounds(
        min(was.west, least.west),
        min(was.south, least.south),
        max(was.east, least.east),
        max(was.north, least.north),
    )
    return Room(bounds, tuple(replace(piece, id=_next_id(world)) for piece in opening.pieces))


def _worth(pieces: Iterable[Piece], rules: CafeRules) -> int:
    return sum(kroner(rules.pieces[piece.kind].price) for piece in pieces if piece.kind in rules.pieces)


def _mend_the_recipes(world: CafeWorld, rules: CafeRules, opening: CafeWorld) -> None:
    recipes, prices = world.recipes, rules.prices
    known = [dish for dish in dict.fromkeys(recipes.known) if dish in rules.dishes]
    recipes.known = known or opening.recipes.known
    card = [dish for dish in dict.fromkeys(recipes.card) if dish in recipes.known]
    recipes.card = (card or recipes.known)[: prices.card]
    recipes.lessons = _of_dishes(recipes.lessons, rules)
    world.price_percent = min(max(world.price_percent, prices.least_percent), prices.most_percent)


def _mend_the_staff(world: CafeWorld, rules: CafeRules, opening: CafeWorld) -> None:
    for stand_in in opening.staff.values():
        if all(employee.role != stand_in.role for employee in world.staff.values()):
            stand_in.id = _next_id(world)
            world.staff[stand_in.id] = stand_in
    for one in (*world.staff.values(), *world.candidates):
        one.name, one.plates = one.name % NAMES, _of_dishes(one.plates, rules)
        if one.role != "chef" or one.idea not in rules.dishes or one.idea in world.recipes.known:
            one.idea = ""


def _mend_the_trial(world: CafeWorld) -> None:
    if trial := world.recipes.trial:
        chef = world.staff.get(trial.chef)
        if not (chef and chef.idea and chef.idea == trial.dish):
            world.recipes.trial = None
            world.till += trial.paid
            world.books.trials -= trial.paid


def _mend_the_stats(world: CafeWorld, rules: CafeRules) -> None:
    stats = world.stats
    stats.sold = _of_dishes(stats.sold, rules)
    stats.sold_for = {dish: stats.sold_for.get(dish, 0) for dish in stats.sold}


def _of_dishes(counts: dict[str, int], rules: CafeRules) -> dict[str, int]:
    return {dish: count for dish, count in counts.items() if dish in rules.dishes}


def _next_id(world: CafeWorld) -> int:
    world.next_id += 1
    return world.next_id - 1
