"""The café's milestones, purchases, ledger and figures. Money is in kroner."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from typing import Any, get_args

from msgspec import Struct

from floe.lab.ledger import Ledger, Purse, lines
from floe.lab.log import Log, Tally
from floe.sim.cafe.events import ChannelOpened, Edited, Hired, PerkEarned, Smiled, TrialEnded
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.guests import free_seats
from floe.sim.cafe.house import House
from floe.sim.cafe.office import between
from floe.sim.cafe.recipes import trial_cost
from floe.sim.cafe.till import Outlay
from floe.sim.cafe.trade import average_price, standing
from floe.sim.cafe.world import FULL_REPUTATION
from floe.sim.core.events import Event
from floe.sim.core.units import Money, Ms, in_dollars

_STAGE, _STARS = 4, 5
FLOOR = "floor"


class CafeFigures(Struct):
    """Covers, walkouts and profit are those of the run. The rest are as they stood at its end."""

    covers: int
    walkouts: int
    reputation: float
    standing: float
    fame: int
    profit: float
    staff: int
    # Of the bills, or of the card if there were none.
    average_price: float
    tiles_per_cover: float
    turned_away: int
    seats: int
    dishes: int


def _has_a_new_dish(cafe: Cafe) -> bool:
    dishes = cafe.house.rules.dishes
    return len({dishes[dish].level for dish in cafe.world.recipes.known}) > 1


MILESTONES: dict[str, Callable[[Cafe], bool]] = {
    "new_dish": _has_a_new_dish,
    "long_arms": lambda cafe: cafe.house.benefit.long_arms,
    "full_reputation": lambda cafe: cafe.world.reputation == FULL_REPUTATION,
    "every_channel": lambda cafe: all(
        one.fame <= cafe.world.fame for one in cafe.house.rules.channels.values()
    ),
}


def bottleneck(house: House) -> str:
    """Where work is piling up; or if nowhere, whether there is room for more."""
    world, waiters, chefs = house.world, len(house.crews["waiter"]), len(house.crews["chef"])
    calls, tickets = len(world.calls) / waiters, len(world.tickets) / chefs
    if max(calls, tickets) < 1:
        return "guests" if free_seats(house) else "seats"
    if calls >= tickets:
        return "waiters"
    return "stoves" if chefs > len(house.plan.used_as["stove"]) else "chefs"


class CafeLog(Log[Cafe]):
    """Furniture and floor count as tiles, a hire as a level, and a trial as a craft."""

    MILESTONES = MILESTONES
    NOTED = frozenset((Edited, Hired, TrialEnded, Smiled, PerkEarned, ChannelOpened))

    def __init__(self, game: Cafe) -> None:
        super().__init__(game)
        world = game.world
        self._till, self._books, self._times_bought = world.till, copy(world.books), Counter[str]()
        self._billed, self._walked = sum(world.stats.sold_for.values()), world.stats.tiles_walked

    @staticmethod
    def tally(game: Cafe) -> Tally:
        world = game.world
        return Tally(
            _STAGE, world.till, world.books.takings, round(_STARS * world.reputation / FULL_REPUTATION, 1)
        )

    def bottleneck(self) -> str:
        return bottleneck(self.game.house)

    def ledger(self) -> Ledger:
        books = between(self._books, self.game.world.books)
        sinks = Counter({outlay: getattr(books, outlay) for outlay in get_args(Outlay)})
        opening, closing = (Purse(in_dollars(till), 0) for till in (self._till, self.game.world.till))
        return Ledger(opening, lines(Counter(takings=books.takings)), lines(sinks), closing)

    def own_figures(self) -> dict[str, Any]:
        house, world = self.game.house, self.game.world
        books, stats = between(self._books, world.books), world.stats
        billed = in_dollars(sum(stats.sold_for.values()) - self._billed)
        figures = CafeFigures(
            covers=books.covers,
            walkouts=books.walkouts,
            reputation=world.reputation / 100,
            standing=round(standing(house).points, 1),
            fame=world.fame,
            profit=in_dollars(books.profit),
            staff=len(world.staff),
            average_price=round(billed / books.covers if books.covers else average_price(house), 2),
            tiles_per_cover=round((stats.tiles_walked - self._walked) / books.covers, 2)
            if books.covers
            else 0,
            turned_away=books.turned_away,
            seats=len(house.plan.seats),
            dishes=len(world.recipes.known),
        )
        return {"cafe": figures}

    def note(self, event: Event, elapsed: Ms) -> None:
        if isinstance(event, Edited) and (edit := event.edit).cost > 0:
            self._note_purchase(edit.added[0].kind if edit.bounds == edit.was else FLOOR, "tile", edit.cost)
        elif isinstance(event, Hired):
            self._note_purchase(event.employee.role, "level", event.employee.signing)
        elif isinstance(event, TrialEnded):
            self._note_purchase(event.dish, "craft", trial_cost(event.dish, self.game.house))
        if self.awaited:
            super().note(event, elapsed)

    def _note_purchase(self, name: str, kind: str, price: Money) -> None:
        self._times_bought[name] += 1
        self._bought(self.game.now, name, kind, price, self._times_bought[name])
