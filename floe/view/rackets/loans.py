"""Harry's desk: the cash box opens, and chips cross the desk one way as the note crosses it the other."""

from floe.kit.palette import CREAM, NAVY
from floe.kit.props.rackets.cash_box import HINGE
from floe.render.canvas import CENTRE
from floe.render.movers import copy_at
from floe.sim.core.events import Event
from floe.sim.core.units import Money
from floe.sim.undertow.events import Borrowed, LoanCleared
from floe.sim.undertow.loans import LoanDesk
from floe.view.crew import Crew
from floe.view.motion import clamp
from floe.view.rackets.racket import Racket
from floe.view.show import Show
from floe.view.tables.framing import Framing, box
from floe.view.tables.timeline import Glide, Script

_TOP = 0.85
_BOX, _COUNTED, _POCKET = (0.8, -0.14, _TOP), (0.25, -0.3, _TOP), (-0.2, -0.75, _TOP)
_OVER_THE_BOX = (_BOX[0], _BOX[1], _TOP + 0.12)
# Where the note lies to be signed, and where he keeps it.
_TO_SIGN, _KEPT = (-0.3, -0.34, _TOP), (-0.05, 0.16, _TOP + 0.06)
_WIDE_OPEN, _STAMP_INK = 105, "d2322d"


class Loans(Racket):
    does, prop, speaker = "loan", "harry_desk", "harry"
    framing = Framing([*box((-1.3, -0.62, 0.7), (1.3, 0.6, _TOP)), (0, 1.05, 2.5)], 32)
    voice_at = (1.45, 1.0, 1.75)

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        # What the slider stands at.
        self.amount: Money = 0
        self._lid, self._note = Glide(self.timeline, (0, 0, 0)), Glide(self.timeline, _TO_SIGN)
        self._counted = self.pile(_COUNTED)
        # The figure on the note, and when it was stamped as paid.
        self._written: Money = 0
        self._stamped_at: float | None = None

    def opened(self) -> None:
        self._start_small()
        self.timeline.play(self._unlock())

    def closed(self) -> None:
        self._lid.to((0, 0, 0), 0.3)

    def hear(self, event: Event) -> None:
        if isinstance(event, Borrowed):
            self._start_small()
            self.timeline.play(self._lend(event))
        elif isinstance(event, LoanCleared) and self.is_open:
            self.timeline.play(self._tear_up(event))

    def draw(self) -> None:
        if not self.is_busy:
            self._follow_the_books()
        x, y, z = _BOX
        heading, movers = self.placing.heading, self.show.renderer.movers
        if self.show.is_in_view(*self.at(_BOX)):
            movers.add("cash_box", copy_at(*self.at(_BOX), heading))
            hinge = self.at((x + HINGE[0], y + HINGE[1], z + HINGE[2]))
            movers.add("cash_box_lid", copy_at(*hinge, heading, -self._lid.value[0]))
            self._paint_the_note()
        self._counted.draw()
        super().draw()
        self.reach_for_what_passes()

    def _start_small(self) -> None:
        if isinstance(desk := self.pad, LoanDesk):
            self.amount = desk.amounts[0]

    def _follow_the_books(self) -> None:
        loan, desk = self.show.game.world.evening.loan, self.pad
        is_on_offer = self.is_open and not loan
        self._counted.amount = self.amount * is_on_offer
        self._written = loan.owed if loan else 0
        if is_on_offer and isinstance(desk, LoanDesk):
            self._written = desk.owed_for(self.amount)
        self._note.to(_KEPT if loan else _TO_SIGN)
        if is_on_offer and not self._lid.goal[0]:
            self._lid.to((_WIDE_OPEN, 0, 0), 0.4)

    def _unlock(self) -> Script:
        """It takes a moment, so that a key still being pressed from his greeting borrows nothing."""
        yield 0.4
        if self.is_open and not self.show.game.world.evening.loan:
            yield self._open_the_box()

    def _open_the_box(self) -> float:
        self.cue("cash_box", _BOX)
        return self._lid.to((_WIDE_OPEN, 0, 0), 0.4)

    def _shut_the_box(self) -> Script:
        yield self._lid.to((0, 0, 0), 0.25)
        self.cue("chip_down", _BOX)

    def _lend(self, borrowed: Borrowed) -> Script:
        self._written = borrowed.owed
        self.patter("lent", "rub_hands")
        self.cue("card_deal")
        yield self._note.to(_KEPT, 0.5)
        self._counted.amount = 0
        yield self.hand_over(borrowed.amount, _COUNTED, _POCKET, 0.7)
        self.cue("coins_down")
        self.announce((_POCKET[0], _POCKET[1], _TOP + 0.4), borrowed.amount)
        yield from self._shut_the_box()

    def _tear_up(self, cleared: LoanCleared) -> Script:
        if cleared.at_his_desk:
            self._open_the_box()
            yield self.hand_over(self._written, _POCKET, _COUNTED)
            yield self.hand_over(self._written, _COUNTED, _OVER_THE_BOX, 0.35)
            yield from self._shut_the_box()
        self._stamped_at = self.timeline.now
        self.cue("stamp")
        self.patter("settled", "shrug")
        self.crew.cheer()
        yield 1.2
        self.cue("card_deal")
        yield self._note.to(_POCKET, 0.5)
        self._stamped_at = None

    def _paint_the_note(self) -> None:
        if not self._written:
            return
        decals, words, (x, y, z) = self.show.renderer.decals, self.show.words, self.at(self._note.value)
        decals.lay_in_world((x, y, z + 0.012), self.placing.heading + 5, 0, 0.0046)
        decals.panel(-2, 3, 112, 84, "10202a", 5, opacity=0.3)
        decals.panel(0, 0, 110, 80, CREAM, 3)
        decals.text(words("loan.note"), 0, -23, 24, _STAMP_INK, CENTRE)
        figure = self.show.price(self._written)
        decals.icon("chip", -34, 9, 28)
        decals.text(figure, 15, 9, min(36, 64 / decals.width(figure, 1)), NAVY, CENTRE)
        decals.panel(0, 31, 84, 1.5, NAVY, 0, opacity=0.5)
        if self._stamped_at is not None:
            down = clamp((self.timeline.now - self._stamped_at) / 0.12)
            decals.lay_in_world((x, y, z + 0.017), self.placing.heading + 22, 0, 0.0046 * (2 - down))
            decals.panel(0, 0, 96, 42, _STAMP_INK, 6)
            decals.text(words("loan.stamp"), 0, 0, 32, CREAM, CENTRE)
