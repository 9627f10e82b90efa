"""The guests' slot machines, which play by themselves on luck of their own."""

from functools import lru_cache
from random import Random

from floe.sim.casino.slots import line_pays
from floe.sim.core.evening import ABSTAINS
from floe.sim.core.map import Placing
from floe.view.show import Show
from floe.view.wheels.machine import Machine
from floe.view.wheels.reels import Pull, Stops

_ROUND_S, _SLOWER_S, _PAYS_FROM_S = 6.5, 0.9, 3.1


@lru_cache(maxsize=16)
def _stops(machine: int, turn: int, length: int) -> Stops:
    dice = Random(turn * 16 + machine)
    return dice.randrange(length), dice.randrange(length), dice.randrange(length)


class GuestsRow:
    def __init__(self, show: Show) -> None:
        # The first on the map is the player's.
        self.placings: list[Placing] = show.scenery.placings("slot_machine")[1:]
        self._show, self._machines = show, [Machine(show, placing) for placing in self.placings]

    def since_pull(self, machine: int) -> float:
        return self._play(machine)[1]

    def is_winning(self, machine: int) -> bool:
        (pull, seconds), own = self._play(machine), self._machines[machine]
        return seconds > _PAYS_FROM_S and line_pays(own.line(pull.stops), own.rules) > 0

    def draw(self) -> None:
        show = self._show
        for number, machine in enumerate(self._machines):
            placing = machine.placing
            if show.is_showing(placing) and show.is_in_view(*placing.at, (placing.z or 0) + 1):
                machine.draw(*self._play(number), is_paying=(is_winning := self.is_winning(number)))
                if is_winning:
                    machine.flash()

    def _play(self, machine: int) -> tuple[Pull, float]:
        show, length = self._show, len(self._machines[machine].rules.reel)
        turn, seconds = divmod(show.time + 2.3 * machine, _ROUND_S + _SLOWER_S * machine)
        if show.game.world.upgrades.has(ABSTAINS):
            return Pull((0, 1, 2), (0, 1, 2), length), _ROUND_S
        return Pull(
            _stops(machine, int(turn) - 1, length), _stops(machine, int(turn), length), length
        ), seconds
