"""What the café may charge, and how many that draws."""

from msgspec import Struct

from floe.sim.cafe.balance import along
from floe.sim.cafe.clock import rush
from floe.sim.cafe.house import House
from floe.sim.cafe.till import kroner
from floe.sim.core.units import CENTS, Money


class Standing(Struct, frozen=True):
    """In points, each of which lets the room carry prices 1% higher."""

    menu: float
    decor: float
    service: float
    hatches: float

    @property
    def points(self) -> float:
        return self.menu + self.decor + self.service + self.hatches

    @property
    def carries(self) -> float:
        return 1 + self.points / 100


class Demand(Struct, frozen=True):
    """Each of these multiplies how often guests come."""

    reputation: float
    dishes: float
    price: float
    overcharge: float
    rush: float
    # Besides them, so many customers come to the hatches for each guest.
    passing: float = 0

    @property
    def pull(self) -> float:
        return self.reputation * self.dishes * self.price * self.overcharge * self.rush


def price_of(house: House, dish: str) -> Money:
    """In whole kroner."""
    return max(1, (house.list_prices[dish] * house.world.price_percent + 5000) // 10_000) * CENTS


def ingredients_of(house: House, dish: str) -> Money:
    return round(kroner(house.rules.dishes[dish].ingredients) * house.benefit.ingredients)


def average_price(house: House) -> float:
    """Of the card, in kroner."""
    card = house.world.recipes.card
    return sum([price_of(house, dish) for dish in card]) / (len(card) * CENTS)


def average_wait_s(house: House) -> float:
    """Until there have been enough guests, the rest count as slow."""
    rules, waits = house.rules.standing, house.world.waits[-house.rules.standing.waits_counted :]
    return (sum(waits) / 1000 + rules.slow_s * (rules.waits_counted - len(waits))) / rules.waits_counted


def standing(house: House) -> Standing:
    rules, plan, card = house.rules.standing, house.plan, house.world.recipes.card
    briskness = along(((rules.fast_s, 1), (rules.slow_s, 0)), average_wait_s(house))
    return Standing(
        menu=rules.per_menu_level * sum([house.rules.dishes[dish].level for dish in card]) / len(card),
        decor=min(rules.most_decor, rules.per_decor_a_seat * plan.decor / max(1, len(plan.seats))),
        service=rules.most_service * briskness,
        hatches=0 - min(rules.most_hatches, rules.per_hatch * len(plan.used_as["hatch"])),
    )


def demand(house: House, percent: int | None = None) -> Demand:
    """At today's prices, or at `percent` of the usual ones."""
    rules, hatches, world = house.rules.guests, house.rules.hatches, house.world
    card, markup = world.recipes.card, (percent or world.price_percent) / 100
    price = markup * sum(map(house.list_prices.__getitem__, card)) / (len(card) * CENTS)
    casual = along(rules.casual_by_price, price)
    return Demand(
        reputation=along(rules.by_reputation, world.reputation / 100),
        dishes=1 + casual * (along(rules.by_dishes, len(card)) - 1),
        price=along(rules.by_price, price),
        overcharge=along(rules.by_overcharge, markup / standing(house).carries),
        rush=rush(house.rules.clock, house.place.now),
        passing=casual * hatches.share * min(hatches.most_counted, len(house.plan.used_as["hatch"])),
    )
