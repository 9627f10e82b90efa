"""Carries service on after the room or the staff have changed, so that nobody is left stranded."""

from floe.sim.cafe import guests
from floe.sim.cafe.house import House
from floe.sim.cafe.till import take
from floe.sim.cafe.world import (
    ARRIVING,
    CASH,
    COOKING,
    DINING,
    IDLE_HANDS,
    LEAVING,
    PLATED,
    READY,
    RUNNING,
    TAKEN,
    TICKET,
    WAITING,
    WANTED,
    Guest,
    Order,
    Worker,
)
from floe.sim.core.walking import Walk

# What an order goes back to when whoever had it lets go.
_LET_GO = {TAKEN: WANTED, COOKING: TICKET, PLATED: READY, RUNNING: READY}


def regroup(house: House) -> None:
    """The floorplan has already been refitted."""
    world, plan = house.world, house.plan
    for guest in list(house.guests.values()):
        _reseat(guest, house)
    for order in list(world.orders.values()):
        if order.stage is CASH and order.seat not in plan.seats:
            _settle(order, house)
        elif order.counter and order.counter not in plan.pieces:
            order.counter = plan.nearest_first(order.seat, "pass")[0]
    world.calls = [order for order in world.calls if order in world.orders]
    for worker in house.workers.values():
        _redirect(worker, house)
    _rouse(house)


def put_down(worker: Worker, house: House) -> None:
    """Whatever they were seeing to goes to the front of the queue."""
    world = house.world
    for order in world.orders.values():
        if order.hand == worker.id:
            order.stage, order.hand = _LET_GO.get(order.stage, order.stage), 0
            (world.tickets if order.stage is TICKET else world.calls).insert(0, order.id)
    worker.errand, worker.piece, worker.order, worker.stove, worker.holding = IDLE_HANDS, 0, 0, 0, []
    _rouse(house)


def _settle(order: Order, house: House) -> None:
    """There is no tip, or whisking chairs away would pay better than a waiter does."""
    order.tip = 0
    take(house, order)


def _rouse(house: House) -> None:
    for worker in house.workers.values():
        if worker.wakes is None:
            house.scheduler.wake(worker)


def _reseat(guest: Guest, house: House) -> None:
    """A guest goes where their chair goes. One who loses it leaves, and pays if they have been served."""
    now, speed, walk = house.place.now, house.rules.guests.tiles_per_s, guest.walk
    seat = (house.plan.pieces if guest.is_passing else house.plan.seats).get(guest.seat)
    if guest.course is LEAVING:
        if now < walk.ends:
            house.scheduler.wake(guest, guests.leave(guest, house))
    elif seat is None:
        if guest.course is DINING:
            _settle(house.world.orders[guest.id], house)
        go = guests.walk_out if guest.course is WAITING else guests.leave
        house.scheduler.wake(guest, go(guest, house))
    elif guest.course is ARRIVING and not guest.is_passing:
        here = guests.doorstep(house) if now <= walk.starts else walk.at(now)
        guest.walk = Walk.along(guests.way_in(here, seat, house), speed, max(now, walk.starts))
        house.scheduler.wake(guest, guest.walk.ends - now)
    else:
        guest.walk = Walk.standing(guests.spot_of(seat, guest.is_passing), walk.ends)


def _redirect(worker: Worker, house: House) -> None:
    """Work that is half done is taken up where it was left, so shuffling the furniture wins no time."""
    plan, now, here = house.plan, house.place.now, worker.walk.at(house.place.now)
    if worker.errand is not IDLE_HANDS and not all(
        piece in plan.pieces for piece in (worker.piece, worker.stove) if piece
    ):
        put_down(worker, house)
        house.scheduler.wake(worker)
    start, left = plan.nearest_standing_room(here), min(worker.working, (worker.wakes or now) - now)
    if worker.errand is IDLE_HANDS:
        worker.tile, worker.walk = start, Walk.standing((float(start[0]), float(start[1])), now)
        return
    route = plan.route(start, worker.piece)
    worker.tile, worker.walk = route.end, Walk.along((here, *route.path), house.speed(worker), now)
    house.scheduler.wake(worker, worker.walk.ends - now + left)
