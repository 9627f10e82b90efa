"""The roulette table. It keeps its own list of numbers, since the world's already holds the next."""

import math

from floe.kit.props.roulette import BOARD, BOXES, FELT_Z, HUB, SPOTS
from floe.sim.casino.events import WheelSpun
from floe.sim.casino.roulette import Color, color_of
from floe.sim.core.events import Event
from floe.sim.core.geometry import Point
from floe.sim.core.units import Money
from floe.view.crew import Crew
from floe.view.motion import Vector
from floe.view.show import Show
from floe.view.tables.chips import Pile, stacked
from floe.view.tables.framing import Framing, box
from floe.view.tables.timeline import Script
from floe.view.wheels.company import POST, Croupier, Guest
from floe.view.wheels.spin import HOPS, STOPS_S, Spin, pocket_of
from floe.view.wheels.wager import Wager
from floe.view.wheels.wheel import Wheel, from_hub

_FELT = box((-1.42, -0.72, FELT_Z), (1.42, 0.7, FELT_Z))
_BOWL = box((HUB[0] - 0.64, -0.64, FELT_Z + 0.05), (HUB[0] + 0.72, 0.62, FELT_Z + 0.1))
_CROUPIERS_HAIR = (POST[0], POST[1], 1.85)
# The whole table, and a look down on the wheel as the ball drops, in a wide window and in a tall one.
_WIDE = (Framing([*_FELT, _CROUPIERS_HAIR], 48), Framing([*_BOWL, (1.3, -0.4, FELT_Z)], 66))
_TALL = (
    Framing([*_FELT, _CROUPIERS_HAIR], 54),
    Framing([*_BOWL, (BOARD[0] + 0.6, BOARD[1] + 0.1, BOARD[2] + 0.18)], 58),
)
_CLOSES_IN_S = HOPS[0].at_s - 1.2
_RACK: Vector = (0.66, 0.5, FELT_Z + 0.03)
_HOME: Vector = (1.12, -0.54, FELT_Z)
_WINNINGS_TAG: Vector = (0.37, -0.56, FELT_Z)
_CHIP_SIZE, _ONE_COLUMN = 1.1, 8
# The rake's head is this far beyond the chips that it moves.
_BEHIND_M = 0.13


class Roulette(Wager):
    does, prop = "roulette", "roulette_table"

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self.bet: Color = "red"
        self.numbers = list(show.game.world.evening.last_numbers)
        last = self.numbers[-1] if self.numbers else 0
        self.spin, self._spun_at, self._called_at = Spin(last, -pocket_of(last)), -math.inf, -math.inf
        self.rules = show.game.rules.balance.casino.roulette
        self.pays = dict.fromkeys(BOXES, self.rules.color_pays) | {"green": self.rules.green_pays}
        self.staked, self.won = (Pile(self, self._spot(self.bet), size=_CHIP_SIZE) for _ in range(2))
        self._wheel, self._croupier, self._guest = Wheel(self), Croupier(self), Guest(self)
        self._has_welcomed = self._is_close = self._is_called = False
        self._paid: Money = 0

    def choose(self, bet: Color) -> None:
        if bet != self.bet and not self.is_busy:
            self.bet = bet
            self.staked.slide_to(self._spot(bet), 0.3)
            self.cue("chips_slide" if self.staked.amount else "chip_down")

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, WheelSpun):
            self.timeline.play(self._round(event))

    def opened(self) -> None:
        super().opened()
        if not self._has_welcomed:
            self._has_welcomed = True
            self._croupier.wave()
            self.say(self._one_of("roulette.welcome"), 3.5)

    def draw(self) -> None:
        show, (width, height) = self.show, self.show.renderer.stage.size
        self.framing, closer = _WIDE if width > height else _TALL
        self.closer = closer if self._is_close else None
        if not show.is_showing(self.placing):
            # Leaving the salon ends a visit.
            self._has_welcomed = False
            return
        seconds = self.timeline.now - self._spun_at
        self._wheel.print_boxes(self.pays)
        self._wheel.draw(self.spin, seconds)
        self._wheel.draw_board(self.numbers, self.rules.numbers_shown, show.time - self._called_at)
        if self._is_called:
            self._show_the_result(seconds)
        elif self.is_open:
            self._wheel.light_box(self.bet, pulses=False)
        if not self.is_busy:
            is_down = self.is_open and self.stake.amount <= show.game.world.wallet.cash
            self.staked.amount = self.stake.amount * is_down
        self.staked.draw()
        self.won.draw()
        if self.is_staffed:
            self._draw_company(is_wide=width > height)

    def _show_the_result(self, seconds: float) -> None:
        words, number = self.show.words, self.spin.number
        self._wheel.light_pocket(self.spin, seconds)
        self._wheel.light_box(color_of(number), pulses=True)
        self.tag(from_hub((0, 0, 0.16)), self._name(number), "turn")
        if self._paid:
            self.tag(_WINNINGS_TAG, words("floor.paid", amount=words.cash(self._paid)), "good")

    def _draw_company(self, *, is_wide: bool) -> None:
        is_spinning = self.is_busy and not self._is_called
        watching: Point = (-0.6, -0.7) if is_spinning else (0.9, -1.6)
        self._croupier.draw(watching)
        self._guest.keep_in_sight(behind=self.is_open and not is_wide)
        self._guest.draw(watching if is_spinning else (0.2, -1.5))
        # A wide window has no room over her head.
        self.head_at = x, y, z = self._croupier.voice_at
        self.voice_at = (x + 1.2, y, z - 0.5) if is_wide and self.is_open else (x, y, z)

    def _round(self, spun: WheelSpun) -> Script:
        self.staked.amount = spun.stake
        self.staked.slide_to(self._spot(spun.bet), 0.2)
        self.say(self._one_of("roulette.closed"), 1.3)
        yield self._croupier.go_to_the_wheel(0.4) + 0.3
        yield from self._spin(spun.number)
        self.numbers = [*self.numbers, spun.number][-self.rules.numbers_shown :]
        self._is_called, self._called_at = True, self.show.time
        yield 0.8
        self._is_close = False
        self._call(spun)
        yield 0.5
        yield from self._pay(spun) if spun.paid else self._take(spun)
        self._clear()

    def _spin(self, number: int) -> Script:
        self.spin = self.spin.then(number, self.show.effects.dice.uniform(480, 700))
        self._spun_at = self.timeline.now
        self.cue("wheel_spin", HUB)
        self._croupier.let_go()
        yield 0.5
        self._croupier.go_back(0.6)
        yield self._spun_at + _CLOSES_IN_S - self.timeline.now
        self._is_close = True
        for hop in HOPS:
            yield self._spun_at + hop.at_s - self.timeline.now
            self.cue("ball_drop" if hop is HOPS[-1] else "ball_click", HUB)
        yield STOPS_S - HOPS[-1].at_s - 0.2

    def _call(self, spun: WheelSpun) -> None:
        luck = "won" if spun.paid else "lost"
        key = f"roulette.{luck}" if spun.number else f"roulette.zero_{luck}"
        self.say(self._one_of(key, number=self._name(spun.number)))
        if not spun.paid:
            self._guest.wince()
            self.cue("table_loss")
            return
        is_big = spun.number == 0
        self.cue("jackpot" if is_big else "small_win")
        self.crew.cheer()
        if is_big:
            self.cue("applause")
            self.show.effects.sparkles(self.at((0.3, 0, FELT_Z)))

    def _pay(self, spun: WheelSpun) -> Script:
        (x, y, z), gain = self._spot(spun.bet), max(0, spun.paid - spun.stake)
        wide = sum(len(stacked(one, tuple(self.chips()))) > _ONE_COLUMN for one in (gain, spun.stake))
        gap = (0.17 + 0.14 * wide) * (-1 if spun.bet == "black" else 1)
        self.won.slide_to(_RACK, 0)
        self.won.amount, self._paid = gain, spun.paid
        yield self._croupier.rake_to((_RACK[0], _RACK[1] + _BEHIND_M, z + 0.06), 0.3)
        self.cue("chips_slide")
        self._croupier.rake_to((x + gap, y + _BEHIND_M, z), 0.55)
        yield self.won.slide_to((x + gap, y, z), 0.55)
        self._croupier.rake_to(None, 0.5)
        self._guest.cheer(self._one_of("roulette.cheer" if spun.number else "roulette.big_cheer"), 1.6)
        yield 0.7 if spun.number else 1.8
        self.cue("chips_slide")
        self.won.slide_to((_HOME[0] - abs(gap) * (gap < 0), *_HOME[1:]), 0.5)
        yield self.staked.slide_to((_HOME[0] - abs(gap) * (gap > 0), *_HOME[1:]), 0.5)
        self.collect()

    def _take(self, spun: WheelSpun) -> Script:
        x, y, z = self._spot(spun.bet)
        yield self._croupier.rake_to((x, y - _BEHIND_M, z + 0.24), 0.4)
        yield self._croupier.rake_to((x, y - _BEHIND_M, z), 0.15)
        self.cue("chips_clear")
        self._croupier.rake_to((_RACK[0], _RACK[1] - _BEHIND_M, z), 0.65)
        yield self.staked.slide_to(_RACK, 0.65)
        self._croupier.rake_to(None, 0.4)

    def _pay_what_is_left(self, due: Money) -> Script:
        self._is_called, self.won.amount, self._paid = True, due, due
        yield self.won.slide_to(self._spot(color_of(self.spin.number)), 0) + 1.2
        self.cue("chips_slide")
        yield self.won.slide_to(_HOME)
        self.collect()
        self._clear()

    def _clear(self) -> None:
        self._is_called, self._paid, self.won.amount = False, 0, 0
        self.staked = Pile(self, self._spot(self.bet), size=_CHIP_SIZE)

    def _name(self, number: int) -> str:
        words = self.show.words
        return words("roulette.number", number=number, color=words(f"roulette.colors.{color_of(number)}"))

    @staticmethod
    def _spot(bet: str) -> Vector:
        return (*SPOTS[bet], FELT_Z)
