"""Guests seat themselves, wait, eat and leave cash. Passers-by queue at a hatch and pay on the spot."""

from floe.sim.cafe.balance import CafeRules, by_stat
from floe.sim.cafe.events import Arrived, ChannelOpened, PerkEarned, Smiled, TurnedAway, WalkedOut
from floe.sim.cafe.floorplan import DOOR
from floe.sim.cafe.house import House
from floe.sim.cafe.room import Piece, step
from floe.sim.cafe.till import take
from floe.sim.cafe.trade import demand, price_of
from floe.sim.cafe.world import (
    ARRIVING,
    CASH,
    DINING,
    EATING,
    FULL_REPUTATION,
    LEAVING,
    WAITING,
    Guest,
    Order,
    Worker,
)
from floe.sim.core.difficulty import same_share
from floe.sim.core.geometry import Point
from floe.sim.core.scheduler import IDLE, Next, sleep
from floe.sim.core.units import CENTS, Ms, ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor

GUEST, ARRIVALS = "guest", "arrivals"
# However good or bad trade is, the quay is looked at no oftener and no more seldom than this.
_SOONEST_MS, _LATEST_MS = 100, 10_000


def arrivals(actor: Actor, house: House) -> Next:
    """A gap that is too long to sleep through is cut short, and a guest comes that much more seldom."""
    rules, (luck, chance, choice) = house.rules.guests, house.world.dice.shares(ARRIVALS)
    wanted = demand(house)
    passing, a_ms = wanted.passing, wanted.pull * (1 + wanted.passing) / ms(rules.gap_s)
    odds = min(1, a_ms * _LATEST_MS)
    if chance < odds / (1 + passing):
        _admit(house, free_seats(house), choice, is_passing=False)
    elif chance < odds:
        _admit(house, _hatches_with_room(house), choice, is_passing=True)
    gap = 1 / a_ms if odds == 1 else _LATEST_MS
    return sleep(max(_SOONEST_MS, round(gap * (1 + rules.gap_spread * (2 * luck - 1)))))


def free_seats(house: House) -> list[int]:
    """A seat is someone's from when they set out until their cash is collected."""
    taken = {guest.seat for guest in house.guests.values() if guest.course is ARRIVING}
    taken.update([order.seat for order in house.world.orders.values()])
    return [seat for seat in house.plan.seats if seat not in taken]


def queue_at(house: House, hatch: int) -> list[Guest]:
    return [guest for guest in house.guests.values() if guest.seat == hatch and guest.course is not LEAVING]


def act(guest: Guest, house: House) -> Next:
    if guest.course is ARRIVING:
        return _order(guest, house)
    if guest.course is WAITING:
        return sleep(walk_out(guest, house))
    if guest.course is DINING:
        order = house.world.orders[guest.id]
        order.stage = CASH
        _call_a_waiter(order, house)
        return sleep(leave(guest, house))
    house.dismiss(guest)
    return IDLE


def serve(order: Order, waiter: Worker, house: House) -> None:
    world, now, guest = house.world, house.place.now, house.guests[order.id]
    world.waits.append(now - order.began)
    del world.waits[: -house.rules.standing.waits_counted]
    _count_a_cover(order, house)
    house.emit(Smiled(guest.id, order.seat))
    if guest.is_passing:
        take(house, order)
        house.scheduler.wake(guest, leave(guest, house))
        return
    promptness = (guest.gives_up - now) / (guest.gives_up - guest.since)
    share = by_stat(house.rules.staff.tips, house.employee(waiter).skill) * house.benefit.tips * promptness
    order.stage, order.hand, order.tip = EATING, 0, int(order.bill * min(1, share)) // CENTS * CENTS
    guest.course, guest.since = DINING, now
    house.scheduler.wake(guest, ms(house.rules.guests.eat_s))


def walk_out(guest: Guest, house: House) -> Ms:
    """Whatever was cooked for them is wasted. Gives how long they take to go."""
    world, rules = house.world, house.rules.reputation
    order = world.orders.pop(guest.id)
    for queue in (world.calls, world.tickets):
        if order.id in queue:
            queue.remove(order.id)
    world.reputation = max(0, world.reputation - rules.smiles_a_walkout * _a_smile(house))
    world.books.walkouts += 1
    world.stats.walkouts += 1
    guest.is_happy = False
    house.note("walked_out", order.dish)
    house.emit(WalkedOut(guest.id, guest.seat))
    return leave(guest, house)


def retime(house: House, was: CafeRules) -> None:
    """The difficulty has changed. Whoever is waiting keeps the same share of their patience."""
    now = house.place.now
    for guest in house.guests.values():
        if guest.course is WAITING:
            patiences = _patience(guest, was), _patience(guest, house.rules)
            guest.since = now - same_share(now - guest.since, *patiences)
            guest.gives_up = now + same_share(guest.gives_up - now, *patiences)
            house.scheduler.wake(guest, guest.gives_up - now)


def leave(guest: Guest, house: House) -> Ms:
    """Gives how long it takes them to be out of sight."""
    now, rules = house.place.now, house.rules.guests
    here = guest.walk.at(max(now, guest.walk.starts))
    guest.course, guest.since = LEAVING, now
    path = (here,) if guest.is_passing or now < guest.walk.starts else way_out(here, house)
    guest.walk = Walk.along(path, rules.tiles_per_s, now)
    return guest.walk.ends - now + ms(rules.approach_s)


def way_in(here: Point, seat: Piece, house: House) -> tuple[Point, ...]:
    route = house.plan.route(house.plan.nearest_standing_room(here), seat.id, False)
    return (here, *route.path, spot_of(seat, is_passing=False))


def way_out(here: Point, house: House) -> tuple[Point, ...]:
    return (
        here,
        *house.plan.route(house.plan.nearest_standing_room(here), DOOR, False).path,
        doorstep(house),
    )


def doorstep(house: House) -> Point:
    x, y = house.world.room.bounds.door
    return x - 1.0, float(y)


def spot_of(seat: Piece, is_passing: bool) -> Point:
    """On a chair, or outside a hatch."""
    x, y = step(seat.at, seat.turn, -is_passing)
    return float(x), float(y)


def _hatches_with_room(house: House) -> list[int]:
    hatches = house.plan.used_as["hatch"]
    return [hatch.id for hatch in hatches if len(queue_at(house, hatch.id)) < house.rules.hatches.queue]


def _admit(house: House, seats: list[int], choice: float, is_passing: bool) -> None:
    if not seats:
        house.world.books.turned_away += 1
        house.emit(TurnedAway())
        return
    rules, now, seat = house.rules.guests, house.place.now, house.plan.pieces[seats[int(choice * len(seats))]]
    path = (spot_of(seat, is_passing),) if is_passing else way_in(doorstep(house), seat, house)
    walk = Walk.along(path, rules.tiles_per_s, now + ms(rules.approach_s))
    guest = Guest(house.world.dice.roll("looks") >> 32, seat.id, walk, is_passing, since=now)
    # The card that drew them in is the one that they pay by, whatever it says once they have sat down.
    card = house.world.recipes.card
    guest.dish = card[house.world.dice.whole("orders", 0, len(card) - 1)]
    guest.bill = price_of(house, guest.dish)
    house.spawn(guest, GUEST, after=walk.ends - now)


def _order(guest: Guest, house: House) -> Next:
    world, now = house.world, house.place.now
    guest.course, guest.since = WAITING, now
    guest.gives_up = now + (round(_patience(guest, house.rules) * house.benefit.patience) or 1)
    world.orders[guest.id] = order = Order(guest.id, guest.seat, guest.dish, guest.bill, now)
    house.emit(Arrived(guest.id, guest.seat))
    _call_a_waiter(order, house)
    return sleep(guest.gives_up - now)


def _patience(guest: Guest, rules: CafeRules) -> Ms:
    return ms((rules.hatches if guest.is_passing else rules.guests).patience_s)


def _call_a_waiter(order: Order, house: House) -> None:
    house.world.calls.append(order.id)
    house.call("waiter", order.seat)


def _a_smile(house: House) -> int:
    return round(house.rules.reputation.smile * 100)


def _count_a_cover(order: Order, house: House) -> None:
    world, stats, was_famous = house.world, house.world.stats, house.world.fame
    world.reputation = min(FULL_REPUTATION, world.reputation + _a_smile(house))
    world.fame += 1 + house.rules.dishes[order.dish].level
    world.books.covers += 1
    stats.covers += 1
    stats.sold[order.dish] = stats.sold.get(order.dish, 0) + 1
    stats.sold_for[order.dish] = stats.sold_for.get(order.dish, 0) + order.bill
    house.note("served", order.dish, money=order.bill)
    for name, channel in house.rules.channels.items():
        if was_famous < channel.fame <= world.fame:
            house.emit(ChannelOpened(name))
    for name, perk in house.rules.perks.items():
        if perk.covers == world.books.covers and (world.has_deed or not perk.needs_deed):
            house.refit()
            house.note("perk", name)
            house.emit(PerkEarned(name))
