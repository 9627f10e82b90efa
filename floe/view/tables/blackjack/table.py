"""The blackjack table: its dealer, its shoe and the round that is on it."""

from floe.sim.casino import events as ev
from floe.sim.casino.cards import DECK
from floe.sim.casino.commands import ShuffleShoe
from floe.sim.core.evening import Felt, Step
from floe.sim.core.events import Event
from floe.sim.core.geometry import distance
from floe.view.crew import Crew
from floe.view.show import Show
from floe.view.tables.blackjack import layout
from floe.view.tables.blackjack.dealer import Dealer
from floe.view.tables.blackjack.printing import Printing
from floe.view.tables.blackjack.round import Round
from floe.view.tables.blackjack.shoe import Shoe
from floe.view.tables.chips import Pile
from floe.view.tables.table import Table
from floe.view.tables.timeline import Script

_OF_A_ROUND = (
    *(ev.Swept, ev.Staked, ev.CardDealt, ev.CardTurned, ev.CutCardOut, ev.PairSplit, ev.Stood),
    *(ev.InsuranceOffered, ev.Insured, ev.Peeked, ev.InsuranceSettled, ev.HandSettled),
)
_SHUFFLES_AFTER_S = 1.6
# Further off than this, a visit is over.
_VISIT_M = 10


class Blackjack(Table):
    does, prop = "blackjack", "blackjack_table"
    framing, head_at = layout.WHOLE, layout.VOICE_ABOVE

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        felt, self._cards = self.felt, show.game.rules.balance.casino.blackjack.decks * DECK
        self._dealer = Dealer(self)
        self.shoe = Shoe(self, self._dealer, felt, self._cards)
        self.round = Round(self, self._dealer, self.shoe, felt)
        self._waiting = Pile(self, layout.bet_at(0, 1))
        # What is being waited for or played out. The rules are often further on, which would tell the result.
        self.step = felt.step
        self._printing, self._has_welcomed, self._idle_s = Printing(self), False, 0.0
        if felt.hands and self.chips():
            self.stake.set(felt.hands[0].stake // (1 + felt.hands[0].is_doubled))

    @property
    def felt(self) -> Felt:
        return self.show.game.world.evening.felt

    @property
    def is_in_play(self) -> bool:
        return self.step in (Step.INSURANCE, Step.PLAY)

    def opened(self) -> None:
        if not self._has_welcomed:
            self._has_welcomed = True
            self.round.call("welcome_back" if self.is_in_play else "welcome")
            self._dealer.wave()

    def hear(self, event: Event) -> None:
        if isinstance(event, ev.Riffled):
            self.timeline.play(self._shuffle())
        elif isinstance(event, ev.ShoeCut):
            self.timeline.play(self.shoe.cut(event.above))
        elif isinstance(event, _OF_A_ROUND):
            self.step = Step.PLAY if self.step is Step.BET else self.step
            self.timeline.play(self.round.script(event))

    def draw(self) -> None:
        show, scenery = self.show, self.show.scenery
        self._has_welcomed &= distance(show.game.position, self.placing.at) < _VISIT_M
        self._idle_s = self._idle_s + show.dt if self.is_open and not self.is_busy else 0
        if not self.is_busy:
            self._catch_up()
        self.framing = layout.AT_THE_CUT if self.shoe.is_offered else layout.WHOLE
        width, height = show.renderer.stage.size
        self.voice_at = layout.VOICE_ABOVE if height > width else layout.VOICE
        is_hidden = scenery.is_roofed_over(self.placing.at) or not scenery.is_in_place(self.placing)
        if is_hidden or not show.is_in_view(*self.at(layout.STACK), margin=0.4):
            return
        self._printing.draw(is_covered=bool(self.round.hands) or self.step is not Step.BET)
        self.shoe.draw()
        self.round.draw()
        # It stays where it is while the last round is swept away, and then becomes the new one's bet.
        is_down = self.is_open and (self.step is Step.BET or self._waiting.amount > 0)
        self._waiting.amount = self.stake.amount if is_down and not self.round.has_bets else 0
        self._waiting.draw()
        if self.is_staffed:
            self._dealer.draw()

    def _catch_up(self) -> None:
        self.step = self.felt.step
        if self.does in self.show.game.world.evening.due:
            self.collect()
        if self.step is Step.SHUFFLE and self._idle_s >= _SHUFFLES_AFTER_S:
            self.show.game.send(ShuffleShoe())

    def _shuffle(self) -> Script:
        self.round.call("shuffle")
        yield from self.shoe.shuffle(self._cards)
        self.round.call("cut")
