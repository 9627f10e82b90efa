"""Tommy's table. The shuffle follows the rules' clock, and what comes after the pick follows the table's."""

from floe.kit.props.rackets.monte import BANK, CARD_ROW, STAKE, TOP
from floe.sim.core.evening import Shuffled
from floe.sim.core.events import Event
from floe.sim.core.units import Money
from floe.sim.undertow.events import MonteDealt, MonteForfeited, MontePicked
from floe.sim.undertow.monte import GATHER_MS, PLACES, TURN_DOWN_MS, MonteTable
from floe.view.crew import Crew
from floe.view.motion import approach
from floe.view.rackets.racket import Racket
from floe.view.rackets.shuffle import ON_SHOW, Lie, lies_at, swap_at, x_of
from floe.view.show import Show
from floe.view.tables.cards import QUEEN, Card, Face, draw_cards
from floe.view.tables.framing import Framing, box
from floe.view.tables.timeline import Script

CARD_SIZE = 1.25
# Clear of the boxes that are printed on the baize.
_FELT = TOP + 0.006
_FACES = (Face(2, "clubs"), Face(QUEEN, "hearts"), Face(2, "spades"))
_WINNINGS, _POCKET = (STAKE[0] + 0.33, STAKE[1] + 0.03, TOP), (0, -0.85, TOP)
_HANDS_ROW, _POINTED_AT_M = 0.52, 0.05
# From the deal to the pick, nothing but the cards and his hands. His bubble moves down with the camera.
_ON_THE_CARDS = Framing(box((-0.95, -0.52, TOP), (0.95, 0.66, TOP)), 60)
_BY_HIS_HEAD, _BY_HIS_ELBOW = (1.15, 0.9, 1.6), (1.12, 0.5, TOP + 0.1)


class Monte(Racket):
    does, prop, speaker, chip_size = "monte", "monte_table", "tommy", 1
    framing = Framing([*box((-0.95, -0.66, TOP), (0.95, 0.55, TOP)), (0, 0.95, 2.15)], 43)
    voice_at = _BY_HIS_HEAD

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self.cards = [
            Card(self, (lie.x, lie.y, _FELT), face, up=True, size=CARD_SIZE)
            for lie, face in zip(ON_SHOW, _FACES, strict=True)
        ]
        # The place that the player is about to pick.
        self.pointed_at: int | None = None
        # The stake of the round that is being shown.
        self.riding: Money = 0
        self._rises = [0.0] * PLACES
        self._before: list[Lie] = list(ON_SHOW)
        self._bet, self._winnings = self.pile(STAKE), self.pile(BANK)
        self._round: Shuffled | None = None
        self._heard_to = show.now

    @property
    def is_shuffling(self) -> bool:
        cards = self.show.game.world.evening.monte
        return cards is not None and self.show.game.now < cards.ready_at

    @property
    def is_busy(self) -> bool:
        return self.is_shuffling or super().is_busy

    @property
    def is_in_play(self) -> bool:
        return self.show.game.world.evening.monte is not None or self.is_busy

    def opened(self) -> None:
        """A game that was closed over a win still has it lying there."""
        self.collect()

    def closed(self) -> None:
        self.stake.clear()

    def hear(self, event: Event) -> None:
        match event:
            case MonteDealt():
                self._before = [Lie(*card.place.value[:2], tilt=card.tilt) for card in self.cards]
                self.cue("card_sweep")
            case MontePicked():
                if self._round:
                    self._lay_out(self._round, self._round.ready_at)
                self.timeline.play(self._reveal(event))
            case MonteForfeited():
                self.patter("left", "shrug")
                self.hand_over(event.stake, STAKE, BANK)
                for card, lie in zip(self.cards, ON_SHOW, strict=True):
                    card.slide_to((lie.x, lie.y, _FELT), 0.6)
                    card.turn_over(seconds=0.6)

    def draw(self) -> None:
        self._round = cards = self.show.game.world.evening.monte
        self.closer = _ON_THE_CARDS if cards else None
        self.voice_at = _BY_HIS_ELBOW if cards else _BY_HIS_HEAD
        if cards:
            self.riding = cards.stake
            self._lay_out(cards, self.show.now)
            self._perform(cards, self._heard_to, self.show.now)
        if not self.timeline.is_playing:
            self._bet.amount = cards.stake if cards else self.stake.amount
        self._heard_to = self.show.now
        if self.show.is_in_view(*self.at(STAKE)):
            draw_cards(self.cards)
        self._bet.draw()
        self._winnings.draw()
        super().draw()
        self.reach_for_what_passes()

    def _lay_out(self, cards: Shuffled, now: float) -> None:
        is_ready = now >= cards.ready_at
        for number, lie in enumerate(lies_at(cards, now, self._before)):
            is_pointed_at = is_ready and self.pointed_at is not None and lie.x == x_of(self.pointed_at)
            self._rises[number] = approach(
                self._rises[number], _POINTED_AT_M * is_pointed_at, 18, self.show.dt
            )
            self.cards[number].hold(
                (lie.x, lie.y, _FELT), lie.turn, lie.tilt, lie.raised + self._rises[number]
            )

    def _perform(self, cards: Shuffled, was: float, now: float) -> None:
        """His hands, his patter and the sounds, for the time since the last frame."""
        if was < cards.dealt_at + GATHER_MS <= now:
            self.cue("card_flip")
            self.patter("shows")
        if was < cards.swaps_from - TURN_DOWN_MS <= now:
            self.cue("card_flip")
            self.show.prompter.hush(self.speaker)
        if was < cards.ready_at <= now:
            self.patter("asks", "lean_in")
        elif now < cards.ready_at:
            if 0 <= swap_at(cards, now) != swap_at(cards, was):
                self.cue("card_swap")
            moving = sorted(self.cards, key=lambda card: -card.lift)[:2]
            # He faces the player, so his right hand is on their left. Both stay behind the cards.
            right, left = sorted(card.place.value[0] for card in moving)
            self.show.prompter.reach(
                self.speaker, *(self.at((x, _HANDS_ROW, TOP + 0.16)) for x in (left + 0.12, right - 0.12))
            )

    def _reveal(self, picked: MontePicked) -> Script:
        self._bet.amount, self._rises = picked.stake, [0.0] * PLACES
        chosen = min(self.cards, key=lambda card: abs(card.place.value[0] - x_of(picked.place)))
        over_it = (x_of(picked.place), CARD_ROW + 0.2, TOP + 0.05)
        self.cue("card_flip")
        yield chosen.turn_over(seconds=0.4)
        if picked.paid:
            self.cue("small_win")
            self.patter("found", "recoil")
            self.show.effects.glint(self.at(over_it))
            self.crew.cheer()
        else:
            self.cue("table_loss")
            self.patter("missed", "laugh")
        self.announce(over_it, picked.paid - picked.stake)
        yield 0.35
        for card in self.cards:
            if card is not chosen:
                self.cue("card_flip")
                yield card.turn_over() / 2
        yield 0.5
        yield from self._settle(picked)

    def _settle(self, picked: MontePicked) -> Script:
        if picked.paid:
            yield self.hand_over(picked.paid - picked.stake, BANK, _WINNINGS)
            self.cue("chip_down")
            self._winnings.place.to(_WINNINGS)
            self._winnings.amount = picked.paid - picked.stake
            yield 0.5
            self.hand_over(self._winnings.amount, _WINNINGS, _POCKET)
        self._bet.amount = self._winnings.amount = 0
        yield self.hand_over(picked.stake, STAKE, _POCKET if picked.paid else BANK)
        self.collect()
        table = self.pad
        is_more = isinstance(table, MonteTable) and table.rounds_left(self.show.game.site)
        if not is_more or self.stake.amount > self.show.game.world.wallet.cash:
            self.stake.clear()
