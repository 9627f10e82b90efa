"""What roulette and the slot machine share: a round is one event, and ends in one payment."""

from abc import abstractmethod

from floe.kit.palette import GOLD
from floe.sim.casino.events import Pocketed
from floe.sim.core.events import Event
from floe.sim.core.units import Money
from floe.view.show import Floater
from floe.view.tables.table import Table
from floe.view.tables.timeline import Script


class Wager(Table):
    def hear(self, event: Event) -> None:
        if isinstance(event, Pocketed) and event.game == self.does:
            words, (x, y, z) = self.show.words, self.crew.pocket()
            self.show.cues.append(("effect/coin", (x, y, z)))
            if not self.is_open:
                text = words("floor.paid", amount=words.cash(event.amount))
                self.show.floaters.append(Floater((x, y, z + 1.1), text, color=GOLD))

    def opened(self) -> None:
        """A game that was saved in the middle of a round has its winnings still on the table."""
        if not self.is_busy and (due := self.show.game.world.evening.due.get(self.does)):
            self.timeline.play(self._pay_what_is_left(due))

    @abstractmethod
    def _pay_what_is_left(self, due: Money) -> Script: ...

    def _one_of(self, key: str, **values: object) -> str:
        """Any of the lines `key_1`, `key_2` and so on."""
        words, count = self.show.words, 1
        while f"{key}_{count + 1}" in words.lines:
            count += 1
        return words(f"{key}_{self.show.effects.dice.randint(1, count)}", **values)
