"""Copies a running café into a save's contents, and back."""

from msgspec import Struct

from floe.save.cafe.format import CafeContents
from floe.save.cafe.mending import mend
from floe.save.cafe.progress import progress_of, world_of
from floe.save.moment import moment_of, state_of
from floe.sim.cafe.game import Cafe, CafeActor
from floe.sim.cafe.room import Edit
from floe.sim.cafe.world import Entry, Order
from floe.sim.game import Rulebook


class _Service(Struct):
    actors: list[CafeActor]
    next_actor: int
    orders: list[Order]
    calls: list[int]
    tickets: list[int]
    log: list[Entry]
    done: list[Edit]
    undone: list[Edit]


def capture_cafe(cafe: Cafe) -> CafeContents:
    world = cafe.world
    progress = progress_of(world)
    service = _Service(
        actors=list(world.place.actors.values()),
        next_actor=world.place.next_id,
        orders=list(world.orders.values()),
        calls=world.calls,
        tickets=world.tickets,
        log=world.log,
        done=world.done,
        undone=world.undone,
    )
    return CafeContents(progress, moment_of(service, cafe.rules.fingerprints[cafe.difficulty], progress))


def restore_cafe(contents: CafeContents, rules: Rulebook) -> Cafe:
    """Resume exactly if the moment fits. If not, what is owed goes to the till and the staff clock in."""
    saved = contents.progress
    world = world_of(saved)
    service = state_of(contents.moment, rules.fingerprints[world.difficulty], saved, _Service)
    if service:
        world.place.actors = {actor.id: actor for actor in service.actors}
        world.place.next_id = service.next_actor
        world.orders = {order.id: order for order in service.orders}
        world.calls, world.tickets, world.log = service.calls, service.tickets, service.log
        world.done, world.undone = service.done, service.undone
    else:
        world.till += saved.owed_ore
        world.books.takings += saved.owed_ore
        mend(world, rules.balance.cafe, Cafe.new(rules, saved.seed).world)
    return Cafe(world, rules)
