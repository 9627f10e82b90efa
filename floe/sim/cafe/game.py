"""A running café."""

import copy
from collections.abc import Callable, Mapping
from typing import Any, Self

from floe.sim.cafe import chefs, guests, office, waiters
from floe.sim.cafe.balance import MOST_STAT
from floe.sim.cafe.building import Buy, Expand, Move, Redo, Sell, Turn, Undo
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.house import House
from floe.sim.cafe.office import PresentDeed, ResetStats
from floe.sim.cafe.recipes import DropIdea, Offer, SetPrices, TryIdea
from floe.sim.cafe.room import opening_room
from floe.sim.cafe.staff import Fire, Hire, Search, TurnDown, applicant, clock_in, take_on
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import Books, CafeWorld, Guest, Recipes, Worker
from floe.sim.core.dice import Dice
from floe.sim.core.events import Event
from floe.sim.core.playable import Playable
from floe.sim.core.scheduler import Next
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor
from floe.sim.game import Rulebook

CafeActor = Actor | Guest | Worker
Building = Buy | Move | Turn | Sell | Expand | Undo | Redo
Managing = Search | Hire | TurnDown | Fire | TryIdea | DropIdea | Offer | SetPrices | ResetStats | PresentDeed
CafeCommand = Building | Managing

_ACTS: Mapping[str, Callable[[Any, House], Next]] = {
    guests.ARRIVALS: guests.arrivals,
    guests.GUEST: guests.act,
    office.OFFICE: office.act,
    "waiter": waiters.act,
    "chef": chefs.act,
}


class Cafe(Playable[CafeWorld, CafeCommand]):
    def __init__(self, world: CafeWorld, rules: Rulebook) -> None:
        """In a world with no actors, the staff clock in and service starts afresh."""
        super().__init__(world)
        self.rules, self.house = rules, House(world, rules.levels[world.difficulty].cafe)
        if not world.place.actors:
            self.house.spawn(Actor(), office.OFFICE, after=office.until_the_hour(self.house))
            self.house.spawn(Actor(), guests.ARRIVALS)
            for employee in world.staff.values():
                clock_in(employee, self.house)

    @classmethod
    def new(cls, rules: Rulebook, seed: int) -> Self:
        numbers, room = rules.balance.cafe, opening_room()
        plainest = min(dish.level for dish in numbers.dishes.values())
        known = [name for name, dish in numbers.dishes.items() if dish.level == plainest]
        recipes, reputation = (
            Recipes(known, known[: numbers.prices.card]),
            round(numbers.reputation.opening * 100),
        )
        world = CafeWorld(Dice(seed), room, kroner(numbers.opening_till), recipes, reputation)
        world.next_id, world.mornings = len(room.pieces) + 1, [Books()]
        cafe, stat = cls(world, rules), numbers.staff.opening_stat
        take_on(applicant("waiter", stat, stat, MOST_STAT, cafe.house), cafe.house)
        take_on(applicant("chef", stat, stat, MOST_STAT, cafe.house), cafe.house)
        return cafe

    @property
    def now(self) -> Ms:
        return self.world.place.now

    def check(self, command: CafeCommand) -> Refusal | None:
        return command.check(self.house)

    def advance(self, duration: Ms) -> list[Event]:
        house = self.house
        house.scheduler.run(self.now + duration, _ACTS, house)
        events = house.events.copy()
        house.events.clear()
        return events

    def fork(self) -> Self:
        return type(self)(copy.deepcopy(self.world), self.rules)

    def _apply(self, command: CafeCommand) -> None:
        command.apply(self.house)

    def _take_up_the_level(self) -> None:
        was, self.house.rules = self.house.rules, self.rules.levels[self.difficulty].cafe
        guests.retime(self.house, was)
