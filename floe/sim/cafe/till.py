"""The only ways that money moves in the café."""

from typing import Literal

from floe.sim.cafe.events import Refusal, Took
from floe.sim.cafe.house import House
from floe.sim.cafe.world import Order
from floe.sim.core.units import Money, dollars

Outlay = Literal["wages", "ingredients", "building", "hiring", "trials"]

# Both are a hundred of their smallest coin.
kroner = dollars


def too_dear(house: House, cost: Money) -> Refusal | None:
    return Refusal.TOO_DEAR if cost > 0 and cost > house.world.till else None


def pay(house: House, outlay: Outlay, cost: Money) -> None:
    """Wages and ingredients are paid even from an empty till, so a café can trade its way out of debt."""
    world = house.world
    world.till -= cost
    setattr(world.books, outlay, getattr(world.books, outlay) + cost)


def take(house: House, order: Order) -> None:
    """Its bill and its tip, which closes the order."""
    world, money = house.world, order.bill + order.tip
    world.till += money
    world.books.takings += money
    del world.orders[order.id]
    house.emit(Took(order.seat, money, order.tip))
