"""The shoe, the tray and the cut card, and the shuffle that brings them together."""

import math

from floe.kit.props.tables.blackjack import SHOE_TURN, TRAY_TURN
from floe.kit.props.tables.pieces import CARD_HEIGHT_M, CARD_WIDTH_M, PACK_M
from floe.render.canvas import Canvas
from floe.render.movers import copy_at
from floe.sim.casino.cards import DECK
from floe.sim.core.evening import Felt, Step
from floe.view.motion import Vector, ahead
from floe.view.tables.blackjack.dealer import Dealer
from floe.view.tables.blackjack.layout import BY_THE_SHOE, SHOE, STACK, TRAY
from floe.view.tables.cards import Card, Face, draw_cards, paint_back
from floe.view.tables.table import Table
from floe.view.tables.timeline import Glide, Script

# How thick a card is.
_CARD_M = 0.0007
_RIFFLES, _FLICKS, _FLICK_S = 3, 10, 0.055
_UNSEEN = Face(1, "spades")
# How far the cut card stands out of the stack: in the player's hand, and once it is set.
_OFFERED_M, _SET_M = 0.12, 0.035


def _up(at: Vector, cards: float, x: float = 0, y: float = 0) -> Vector:
    return at[0] + x, at[1] + y, at[2] + cards * _CARD_M


class Pack:
    """A block of cards, face down."""

    def __init__(self, table: Table, at: Vector, turn: float = 0, count: int = 0) -> None:
        self._table, self.count, self._place = table, count, Glide(table.timeline, at)
        self._turn = Glide(table.timeline, (turn, 0, 0))

    @property
    def top(self) -> Vector:
        return _up(self._place.value, self.count)

    def move(self, at: Vector, seconds: float = 0, turn: float = 0) -> float:
        self._turn.to((turn, 0, 0), seconds)
        return self._place.to(at, seconds)

    def draw(self, decals: Canvas) -> None:
        if self.count > 0:
            table, heading = self._table, self._table.placing.heading + self._turn.value[0]
            height = (1, 1, self.count * _CARD_M / PACK_M)
            table.show.renderer.movers.add(
                "card_pack", copy_at(*table.at(self._place.value), heading, s=height)
            )
            decals.lay_in_world(table.at(_up(self.top, 2)), heading, 0, CARD_WIDTH_M / 100)
            paint_back(decals)


class Shoe:
    def __init__(self, table: Table, dealer: Dealer, felt: Felt, cards: int) -> None:
        """It starts as the rules have it, with `cards` in all."""
        self._table, self._dealer = table, dealer
        out = len(felt.dealer) + sum(len(hand.cards) for hand in felt.hands)
        self._shoe = Pack(table, SHOE, SHOE_TURN, len(felt.shoe))
        self.tray = Pack(table, TRAY, TRAY_TURN, max(0, cards - len(felt.shoe) - out))
        self._halves = (Pack(table, STACK), Pack(table, STACK))
        self._cut_card, self._flying = Card(table, BY_THE_SHOE, None), list[Card]()
        # How many cards lie above the cut card while the player holds it.
        self.above, self.is_offered = len(felt.shoe) // 2, felt.step is Step.CUT
        if self.is_offered:
            self._shoe.move(STACK)
            self.aim_at(self.above)
        elif felt.shoe and not felt.is_cut_card_out:
            self._cut_card_to_the_shoe(0)

    def draw(self) -> None:
        for pack in (self._shoe, self.tray, *self._halves):
            pack.draw(self._table.show.renderer.decals)
        draw_cards([self._cut_card, *self._flying])

    def take(self, face: Face) -> Card:
        self._shoe.count = max(0, self._shoe.count - 1)
        card = Card(self._table, self._shoe.top, face)
        card.slide_to(self._shoe.top, 0, turn=SHOE_TURN)
        return card

    def aim_at(self, above: int) -> None:
        self.above = above
        self._cut_card.slide_to(_up(STACK, self._shoe.count - above, y=-_OFFERED_M), 0.08)

    @property
    def face_to_cut(self) -> tuple[Vector, Vector]:
        """The top left and the bottom right of the stack, at the cut card's edge."""
        front = -CARD_HEIGHT_M / 2 - _OFFERED_M / 2
        return _up(STACK, self._shoe.count, -CARD_WIDTH_M, front), _up(STACK, 0, CARD_WIDTH_M, front)

    def lay_cut_card_aside(self) -> float:
        self._table.cue("cut_card")
        self._dealer.reach(BY_THE_SHOE, 0.6)
        return self._cut_card.slide_to(BY_THE_SHOE, 0.6, turn=-12, hop=0.08)

    def shuffle(self, cards: int) -> Script:
        shoe, tray, cue = self._shoe, self.tray, self._table.cue
        self._cut_card.slide_to(BY_THE_SHOE, 0.3, turn=-12)
        cue("card_sweep")
        self._dealer.reach(SHOE, 0.5)
        yield shoe.move(STACK, 0.5)
        self._dealer.reach(TRAY, 0.6)
        yield tray.move(_up(TRAY, cards), 0.2, TRAY_TURN)
        yield tray.move(shoe.top, 0.45)
        shoe.count, tray.count = cards, 0
        tray.move(TRAY, 0, TRAY_TURN)
        for _ in range(_RIFFLES):
            yield from self._riffle(cards)
        cue("cut_card")
        self.above = cards // 2
        yield self._cut_card.slide_to(_up(STACK, cards - self.above, y=-0.38), 0.45, hop=0.05)
        yield self._cut_card.slide_to(_up(STACK, cards - self.above, y=-_OFFERED_M), 0.2)
        self.is_offered = True

    def cut(self, above: int) -> Script:
        shoe, (upper, _), cards, cue = self._shoe, self._halves, self._shoe.count, self._table.cue
        above, self.is_offered = min(above, cards), False
        self._dealer.reach(STACK, 2.4)
        cue("cut_card")
        yield self._cut_card.slide_to(_up(STACK, cards - above, y=-_SET_M), 0.25)
        shoe.count, upper.count = cards - above, above
        upper.move(shoe.top)
        yield upper.move(_up(shoe.top, 0, x=-0.28), 0.3)
        self._cut_card.slide_to(_up(STACK, DECK, y=-0.38), 0.4)
        shoe.move(_up(STACK, above + 20), 0.3)
        yield upper.move(_up(STACK, 0, x=-0.28), 0.3)
        cue("card_sweep")
        yield upper.move(STACK, 0.3)
        yield shoe.move(upper.top, 0.1)
        shoe.count, upper.count = cards, 0
        shoe.move(STACK)
        cue("cut_card")
        yield self._cut_card.slide_to(_up(STACK, DECK, y=-_SET_M), 0.35) + 0.15
        self._dealer.reach(SHOE, 0.6)
        self._cut_card_to_the_shoe(0.55)
        yield shoe.move(SHOE, 0.55, SHOE_TURN) + 0.2
        self._table.say(self._table.show.words("blackjack.calls.burned"))
        yield from self._burn()

    def _riffle(self, cards: int) -> Script:
        shoe, below = self._shoe, 0
        self._dealer.reach(STACK, 1.2)
        for side, half, count in zip((-1, 1), self._halves, (cards // 2, cards - cards // 2), strict=True):
            half.move(_up(STACK, below))
            half.count, below = count, below + count
            half.move(_up(STACK, 0, x=0.27 * side), 0.28, -14 * side)
        shoe.count = 0
        yield 0.33
        self._table.cue("riffle")
        for flick in range(_FLICKS):
            half = self._halves[flick % 2]
            card = Card(self._table, half.top, _UNSEEN)
            moved = half.count // (_FLICKS // 2 - flick // 2)
            half.count, shoe.count = half.count - moved, shoe.count + moved
            card.slide_to(_up(shoe.top, 30), 2.5 * _FLICK_S, hop=0.09, turn=7 * (-1) ** flick)
            self._flying = [*self._flying[-2:], card]
            yield _FLICK_S
        yield 0.15
        self._flying = []

    def _burn(self) -> Script:
        self._flying = [card := self.take(_UNSEEN)]
        self._table.cue("card_deal")
        self._dealer.reach(TRAY, 0.7)
        yield card.slide_to(self.tray.top, 0.7, turn=TRAY_TURN, hop=0.22)
        self._flying, self.tray.count = [], self.tray.count + 1

    def _cut_card_to_the_shoe(self, seconds: float) -> None:
        x, y = ahead(math.radians(SHOE_TURN), -_SET_M)
        self._cut_card.slide_to(_up(SHOE, DECK, x, y), seconds, turn=SHOE_TURN)
