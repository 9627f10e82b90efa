"""Sums on the back of an envelope, from what the café's panels show. Rates are in covers a second."""

from floe.sim.cafe.balance import Role
from floe.sim.cafe.house import House
from floe.sim.cafe.office import payroll
from floe.sim.cafe.recipes import cooking
from floe.sim.cafe.trade import demand, ingredients_of
from floe.sim.cafe.world import Worker

# Of the floorplan's estimate of walking, a waiter's part and a chef's.
_WALKS = {"waiter": 0.8, "chef": 0.2}
_HANDLINGS = {"waiter": 5, "chef": 2}
# From setting out until the cash is collected, but for the meal.
_SEAT_HELD_S = 36
# Guests come unevenly, so neither seats nor staff can be kept busy all of the time.
_USABLE = 0.8
# Enough of the card to judge a chef by.
_DISHES_TIMED = 3


def seating(house: House) -> float:
    return _USABLE * len(house.plan.seats) / (_SEAT_HELD_S + house.rules.guests.eat_s)


def staffing(role: Role, house: House) -> float:
    """Going by the longest-serving and the newest of the crew. A chef with no stove adds nothing."""
    crew = house.crews[role][: len(house.plan.used_as["stove"]) if role == "chef" else None]
    return len(crew) * _USABLE * 2 / (_seconds_a_cover(crew[0], house) + _seconds_a_cover(crew[-1], house))


def _seconds_a_cover(worker: Worker, house: House) -> float:
    seconds = _WALKS[worker.job] * (house.plan.walking or 0) / house.speed(worker)
    seconds += _HANDLINGS[worker.job] * house.handling(worker) / 1000
    if worker.job == "chef":
        chef, timed = house.employee(worker), house.world.recipes.card[-_DISHES_TIMED:]
        seconds += sum([cooking(chef, dish, house) for dish in timed]) / len(timed) / 1000
    return seconds


def callers(house: House, percent: int | None = None) -> tuple[float, float]:
    """Guests and passers-by, in an ordinary hour."""
    wanted = demand(house, percent)
    guests = wanted.pull / wanted.rush / house.rules.guests.gap_s
    return guests, guests * wanted.passing


def trade(house: House, percent: int | None = None) -> float:
    """As much of it as the room can take."""
    guests, passing = callers(house, percent)
    return min(guests, seating(house)) + passing


def best_price(house: House, percents: list[int]) -> int:
    """The one that would leave the most, with staff taken on or let go to suit."""
    card = house.world.recipes.card
    listed = sum([house.list_prices[dish] for dish in card]) / len(card)
    waiters, chefs = staffing("waiter", house), staffing("chef", house)
    labour = payroll(house) / house.rules.clock.hour_s / min(waiters, chefs)
    cost = labour + sum([ingredients_of(house, dish) for dish in card]) / len(card)
    stoves = len(house.plan.used_as["stove"])
    most = chefs * max(1, (stoves + 1) / len(house.crews["chef"]))
    return max(percents, key=lambda at: min(most, trade(house, at)) * (listed * at / 100 - cost))
