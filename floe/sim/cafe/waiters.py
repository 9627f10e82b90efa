"""A waiter takes orders to the pass, runs plates back, and collects the cash."""

from floe.sim.cafe import guests
from floe.sim.cafe.events import Did
from floe.sim.cafe.house import House
from floe.sim.cafe.till import take
from floe.sim.cafe.world import (
    ASK,
    CASH,
    COLLECT,
    FETCH,
    HAND_IN,
    IDLE_HANDS,
    READY,
    RUNNING,
    SERVE,
    TAKEN,
    TICKET,
    WANTED,
    Order,
    Worker,
)
from floe.sim.core.scheduler import IDLE, Next

# Of this many of the oldest calls, the nearest is answered.
_CALLS_WEIGHED = 4
# With room in their notebook, they go this many tiles out of their way for one more order.
_DETOUR = 4
_ERRANDS = {WANTED: ASK, READY: FETCH, CASH: COLLECT}


def act(waiter: Worker, house: House) -> Next:
    """Finish the errand, unless its guest has gone, and choose the next."""
    orders = house.world.orders
    if waiter.holding:
        waiter.holding = [order for order in waiter.holding if order in orders]
    if waiter.errand is HAND_IN:
        _hand_in(waiter, house)
    elif order := orders.get(waiter.order):
        house.emit(Did(waiter.id, waiter.errand, waiter.piece, order.dish))
        _finish(waiter, order, house)
    return _choose(waiter, house)


def _finish(waiter: Worker, order: Order, house: House) -> None:
    if waiter.errand is ASK:
        order.stage = TAKEN
        waiter.holding.append(order.id)
    elif waiter.errand is FETCH:
        order.stage = RUNNING
        waiter.holding.append(order.id)
        _fill_the_tray(waiter, house)
    elif waiter.errand is SERVE:
        waiter.holding.remove(order.id)
        guests.serve(order, waiter, house)
    else:
        take(house, order)


def _hand_in(waiter: Worker, house: House) -> None:
    world = house.world
    for order in map(world.orders.__getitem__, waiter.holding):
        order.stage, order.counter, order.hand = TICKET, waiter.piece, 0
        world.tickets.append(order.id)
        house.emit(Did(waiter.id, HAND_IN, waiter.piece, order.dish))
        house.call("chef", waiter.piece)
    waiter.holding = []


def _fill_the_tray(waiter: Worker, house: House) -> None:
    for order in _plates_at(waiter.piece, house)[: house.benefit.hands]:
        _answer(waiter, order, house).stage = RUNNING
        waiter.holding.append(order.id)


def _choose(waiter: Worker, house: House) -> Next:
    world = house.world
    held = [world.orders[order] for order in waiter.holding]
    if held and held[0].stage is RUNNING:
        order = _nearest(waiter, held, house)
        return house.send(waiter, SERVE, order.seat, order.id)
    if held:
        if len(held) <= house.benefit.hands and (another := _order_on_the_way(waiter, house)):
            return house.send(waiter, ASK, another.seat, _answer(waiter, another, house).id)
        return house.send(waiter, HAND_IN, house.plan.nearest_first(held[-1].seat, "pass")[0])
    # Nobody leaves the pass empty-handed.
    calls = _plates_at(waiter.piece, house)[:1] if waiter.errand is HAND_IN else []
    if calls := calls or [world.orders[order] for order in world.calls[:_CALLS_WEIGHED]]:
        order = _nearest(waiter, calls, house)
        return house.send(waiter, _ERRANDS[order.stage], _where(order), _answer(waiter, order, house).id)
    waiter.errand, waiter.order = IDLE_HANDS, 0
    return IDLE


def _answer(waiter: Worker, order: Order, house: House) -> Order:
    house.world.calls.remove(order.id)
    order.hand = waiter.id
    return order


def _order_on_the_way(waiter: Worker, house: House) -> Order | None:
    calls = map(house.world.orders.__getitem__, house.world.calls)
    near = (one for one in calls if one.stage is WANTED and _how_far(waiter, one.seat, house) <= _DETOUR)
    return next(near, None)


def _plates_at(counter: int, house: House) -> list[Order]:
    calls = map(house.world.orders.__getitem__, house.world.calls)
    return [order for order in calls if order.stage is READY and order.counter == counter]


def _nearest(waiter: Worker, orders: list[Order], house: House) -> Order:
    if len(orders) == 1:
        return orders[0]
    return min(orders, key=lambda order: _how_far(waiter, _where(order), house))


def _where(order: Order) -> int:
    return order.counter if order.stage is READY else order.seat


def _how_far(waiter: Worker, piece: int, house: House) -> int:
    """At a glance, which ignores what is in the way."""
    x, y = house.plan.pieces[piece].at
    return abs(waiter.tile[0] - x) + abs(waiter.tile[1] - y)
