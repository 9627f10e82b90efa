"""The player's own slot machine."""

import math

from floe.kit.props.slot_machine import CROWN, TRAY
from floe.render.movers import copy_at
from floe.sim.casino.events import ReelsSpun
from floe.sim.core.events import Event
from floe.sim.core.units import Money
from floe.view.crew import Crew
from floe.view.flights import Flight
from floe.view.motion import Vector
from floe.view.show import Show
from floe.view.tables.framing import Framing, box
from floe.view.tables.timeline import Script
from floe.view.wheels.machine import Machine
from floe.view.wheels.reels import Pull
from floe.view.wheels.wager import Wager

_FACE = box((-0.56, -0.3, TRAY[2] - 0.06), (0.56, -0.3, 1.84))
_SUSPENSE_S = 0.9
_COIN_SIZE, _MOST_COINS, _A_COIN_S = 0.32, 24, 0.07


class Slots(Wager):
    does, prop = "slots", "slot_machine"
    framing = Framing(_FACE, 7)
    voice_at = CROWN

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self.machine, stops = Machine(show, self.placing), show.game.world.evening.reels
        self.pull, self._pulled_at = Pull(stops, stops, len(self.machine.rules.reel)), -math.inf
        self._paid: Money = 0
        self._coins = 0

    def hear(self, event: Event) -> None:
        super().hear(event)
        if isinstance(event, ReelsSpun):
            self.timeline.play(self._round(event))

    def closed(self) -> None:
        self._paid = 0

    def draw(self) -> None:
        show = self.show
        if not show.is_showing(self.placing):
            return
        self.machine.draw(self.pull, self.timeline.now - self._pulled_at, is_paying=self._paid > 0)
        if self._coins:
            self.machine.flash()
        if self._paid:
            self.machine.show_win(show.words("floor.paid", amount=show.words.cash(self._paid)))
        for coin in range(self._coins):
            row = copy_at(*self._in_the_tray(coin), coin * 50, 62 + 20 * math.sin(coin), s=_COIN_SIZE)
            show.renderer.movers.add("coin", row)

    def _round(self, spun: ReelsSpun) -> Script:
        line = self.machine.line(spun.stops)
        self.pull = Pull(self.pull.stops, spun.stops, self.pull.length, _SUSPENSE_S * (line[0] == line[1]))
        self._pulled_at, self._paid = self.timeline.now, 0
        self.cue("lever")
        for reel in range(len(line)):
            yield self._pulled_at + self.pull.stops_at(reel) - self.timeline.now
            self.cue("reel_stop")
        yield 0.25
        if not spun.paid:
            return
        is_three = len(set(line)) == 1
        is_jackpot = tuple(line) == self.machine.paytable[0][0]
        self.cue("jackpot" if is_jackpot else "big_win" if is_three else "small_win")
        if is_three:
            self.say(self.show.words("slots.jackpot" if is_jackpot else f"slots.three.{line[0]}"), 2.4)
            self.crew.cheer()
        yield from self._pay(spun.paid, spun.paid // spun.stake)

    def _pay(self, paid: Money, times: int) -> Script:
        """The line stays lit until the next pull."""
        self._paid, coins = paid * self.is_open, min(2 + times, _MOST_COINS)
        for coin in range(coins):
            self._coins += 1
            if coin % 3 == 0:
                self.cue("coin")
            for _ in range(min(times // 8, 4)):
                self._spray()
            yield _A_COIN_S
        yield 0.4 + min(times, 100) / 40
        while self._coins:
            self._coins -= 1
            self._throw(self._in_the_tray(self._coins), self.crew.pocket(), 0.3, 0.2)
            yield 0.3 / coins
        self.collect()

    def _pay_what_is_left(self, due: Money) -> Script:
        yield 0.8
        yield from self._pay(due, 4)

    def _spray(self) -> None:
        """Out of the top, and down either side of the reels."""
        dice = self.show.effects.dice
        side = dice.choice((-1, 1))
        landing = (side * dice.uniform(0.6, 1.5), dice.uniform(-0.7, -0.3), 0)
        self._throw(self.at((side * 0.3, -0.36, 1.55)), self.at(landing), 1.1, dice.uniform(0.5, 0.85))

    def _throw(self, start: Vector, end: Vector, seconds: float, height: float) -> None:
        if not self.timeline.is_hurrying:
            spin = (self.show.effects.dice.uniform(300, 700), 0, 200)
            flight = Flight("coin", start, lambda: end, seconds, height, None, spin, _COIN_SIZE, _COIN_SIZE)
            self.show.flights.launch(flight)

    def _in_the_tray(self, coin: int) -> Vector:
        return self.at(
            (0.17 * math.sin(coin * 2.4), TRAY[1] + 0.02 * math.cos(coin), TRAY[2] + 0.045 + coin * 0.003)
        )
