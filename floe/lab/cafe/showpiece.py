"""The café at its largest."""

from floe.lab.cafe.plans import GRAND
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.staff import Hire, Search
from floe.sim.game import Rulebook


def built_cafe(rules: Rulebook, seed: int) -> Cafe:
    from floe.sim.cafe.room import Piece, Room

    cafe = Cafe.new(rules, seed)
    world = cafe.world
    world.till, world.fame, world.reputation, world.books.covers = 10_000_000, 9000, 10_000, 3000
    pieces = [Piece(100 + index, one.kind, one.at) for index, one in enumerate(GRAND.pieces)]
    plan = cafe.house.plan_of(Room(GRAND.bounds, tuple(pieces)))
    pieces = [
        Piece(one.id, one.kind, one.at, plan.turn_for(plan.use(one), one.at, 1 if one.at[0] < 15 else 3))
        for one in pieces
    ]
    world.room, world.next_id = Room(GRAND.bounds, tuple(pieces)), 1000
    cafe.house.refit()
    world.recipes.known = list(rules.balance.cafe.dishes)[:16]
    world.recipes.card = world.recipes.known[:12]
    for role in ["waiter"] * 20 + ["chef"] * 13:
        cafe.send(Search("recruiter", role))
        cafe.send(Hire(0))
    world.price_percent = 70
    cafe.advance(150_000)
    return cafe
