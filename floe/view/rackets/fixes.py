"""Eddie's table: the fee for the offer in hand lies on it, until he takes it."""

from floe.sim.core.events import Event
from floe.sim.undertow.events import FixBought
from floe.sim.undertow.fixes import FixTable, Offer
from floe.view.crew import Crew
from floe.view.rackets.racket import Racket
from floe.view.show import Show
from floe.view.tables.framing import Framing, box
from floe.view.tables.timeline import Script

_TOP = 0.78
_FEE, _HIS = (0, -0.45, _TOP), (0.1, 0.7, _TOP)


class Fixes(Racket):
    does, prop, speaker = "fix", "eddie_table", "eddie"
    framing = Framing([*box((-1.5, -0.85, 0.7), (1.5, 0.85, _TOP)), (0, 1.2, 2.55)], 26)
    voice_at = (1.35, 1.1, 1.9)

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self._percent, self._fee = 0, self.pile(_FEE)

    @property
    def chosen(self) -> Offer | None:
        table = self.pad
        return table.offer(self._percent) if isinstance(table, FixTable) else None

    def choose(self, percent: int) -> None:
        self._percent = percent
        self.cue("chip_down", _FEE)
        self.show.prompter.act(self.speaker, "lean_in")

    def closed(self) -> None:
        self._percent = 0

    def hear(self, event: Event) -> None:
        if isinstance(event, FixBought):
            self._percent = 0
            self.timeline.play(self._take(event))

    def draw(self) -> None:
        offer = self.chosen if self.is_open else None
        self._fee.amount = offer.price if offer else 0
        self._fee.draw()
        super().draw()
        self.reach_for_what_passes()

    def _take(self, bought: FixBought) -> Script:
        self.announce((_FEE[0], _FEE[1], _TOP + 0.3), -bought.price)
        yield self.hand_over(bought.price, _FEE, _HIS, 0.8)
        self.cue("coins_down", _HIS)
        self.show.effects.glint(self.at(_HIS))
        self.patter("bought", "rub_hands")
        yield 0.4
