"""Wages on the hour, and the books at the end of the day."""

from copy import copy

from msgspec import Struct
from msgspec.structs import astuple

from floe.sim.cafe.balance import by_stat
from floe.sim.cafe.clock import day_length
from floe.sim.cafe.events import DayEnded, GotARaise, PerkEarned, Refusal
from floe.sim.cafe.house import House
from floe.sim.cafe.till import pay
from floe.sim.cafe.world import Books, Stats
from floe.sim.core.scheduler import Next, sleep
from floe.sim.core.units import CENTS, Money, Ms, ms
from floe.sim.core.world import Actor

OFFICE = "office"
DAYS_KEPT = 7


def payroll(house: House) -> Money:
    """For a café hour."""
    return sum(employee.wage for employee in house.world.staff.values())


def until_the_hour(house: House) -> Ms:
    """The last millisecond of it, so that a day's wages are in that day's books."""
    hour = ms(house.rules.clock.hour_s)
    return hour - 1 - house.place.now % hour


def act(actor: Actor, house: House) -> Next:
    pay(house, "wages", payroll(house))
    days, past = divmod(house.place.now + 1, day_length(house.rules.clock))
    if not past:
        _end_the_day(days, house)
    return sleep(ms(house.rules.clock.hour_s))


def between(earlier: Books, later: Books) -> Books:
    return Books(*(after - before for before, after in zip(astuple(earlier), astuple(later), strict=True)))


def today(house: House) -> Books:
    world = house.world
    return between(world.mornings[-1] if world.mornings else Books(), world.books)


def _end_the_day(day: int, house: House) -> None:
    world, rules = house.world, house.rules.staff
    house.emit(DayEnded(day, today(house)))
    world.mornings = [*world.mornings[-DAYS_KEPT:], copy(world.books)]
    for employee in world.staff.values():
        asks = world.dice.between("raises", 0, 1) < by_stat(rules.raise_odds, employee.loyalty)
        if asks and employee.raises < rules.most_raises:
            employee.wage += max(1, round(employee.wage * rules.raise_share / CENTS)) * CENTS
            employee.raises += 1
            house.note("raise", who=employee, money=employee.wage)
            house.emit(GotARaise(employee.id, employee.wage))


class ResetStats(Struct, frozen=True, tag=True):
    """Perks, fame and the books are all-time, and stay."""

    def check(self, house: House) -> Refusal | None:
        return None

    def apply(self, house: House) -> None:
        house.world.stats = Stats(since=house.place.now)


class PresentDeed(Struct, frozen=True, tag=True):
    """What Mr. Fugu left on his desk."""

    def check(self, house: House) -> Refusal | None:
        return Refusal.NOTHING_TO_DO if house.world.has_deed else None

    def apply(self, house: House) -> None:
        had, house.world.has_deed = house.perks, True
        house.refit()
        for perk in (perk for perk in house.perks if perk not in had):
            house.note("perk", perk)
            house.emit(PerkEarned(perk))
