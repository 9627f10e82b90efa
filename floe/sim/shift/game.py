"""A running shift."""

import copy
from typing import Literal, Self

from floe.sim.core.dice import Dice
from floe.sim.core.events import Event
from floe.sim.core.playable import Playable
from floe.sim.core.units import Ms, ms
from floe.sim.game import Rulebook
from floe.sim.shift.commands import ShiftCommand
from floe.sim.shift.events import Refusal
from floe.sim.shift.kitchen import Kitchen
from floe.sim.shift.stations import FIRST, Station, owner
from floe.sim.shift.world import ShiftWorld


class Shift(Playable[ShiftWorld, ShiftCommand]):
    def __init__(self, world: ShiftWorld, rules: Rulebook) -> None:
        super().__init__(world)
        self.rules, self.kitchen = rules, Kitchen(world, rules.levels[world.difficulty].shift)
        if not world.order:
            self.kitchen.take_an_order()

    @classmethod
    def new(cls, rules: Rulebook, seed: int, players: Literal[1, 2] = 1, is_practice: bool = False) -> Self:
        numbers = rules.balance.shift
        ends = None if is_practice else ms(numbers.length_s)
        return cls(ShiftWorld(Dice(seed), players, numbers.lives, ends), rules)

    @property
    def now(self) -> Ms:
        return self.world.now

    @property
    def is_over(self) -> bool:
        return self.world.ending is not None

    def cook_at(self, station: Station) -> int:
        return owner(station) if self.world.is_coop else FIRST

    def check(self, command: ShiftCommand) -> Refusal | None:
        return command.check(self.kitchen)

    def advance(self, duration: Ms) -> list[Event]:
        kitchen = self.kitchen
        kitchen.run_until(self.now + duration)
        events, kitchen.events = kitchen.events, []
        return events

    def fork(self) -> Self:
        return type(self)(copy.deepcopy(self.world), self.rules)

    def _apply(self, command: ShiftCommand) -> None:
        command.apply(self.kitchen)

    def _take_up_the_level(self) -> None:
        self.kitchen.retime(self.rules.levels[self.difficulty].shift)
