"""Draws what moves on a slot machine, and the paytable on its glass."""

import math
from collections.abc import Sequence

from floe.kit.palette import CREAM, GOLD, NAVY
from floe.kit.props.slot_machine import AXLE, BULBS, DRUM_GAP_M, DRUM_M, GLASS, PIVOT, SIGN
from floe.render.canvas import CENTRE, RIGHT
from floe.render.movers import copy_at
from floe.sim.casino.balance import Symbol
from floe.sim.casino.slots import line_pays
from floe.sim.core.map import Placing
from floe.view.pieces import in_world
from floe.view.show import Show
from floe.view.wheels.reels import Pull, Stops, lever

_MM = 0.001
_A_STOP_DEGREES, _SYMBOL_MM, _PROUD_M = 29, 172, 0.004
# Further round than this many stops, the cabinet hides a symbol.
_SEEN = 1.6
_ROW_MM, _COLUMN_MM, _SMALL_MM = 78, 316, 62
_LIT = ("1fb0a8", "147a80")
_FLASHES = ("ffffff", "ff6a8a", "fff06a", "6af0ff")
_TWO_CHERRIES: tuple[Symbol, ...] = ("cherry", "cherry")


class Machine:
    def __init__(self, show: Show, placing: Placing) -> None:
        self._show, self.placing = show, placing
        self.rules = rules = show.game.rules.balance.casino.slots
        threes = sorted(dict.fromkeys(rules.reel), key=lambda symbol: -rules.three_pay[symbol])
        self.paytable: list[tuple[tuple[Symbol, ...], int]] = [
            ((symbol,) * 3, rules.three_pay[symbol]) for symbol in threes
        ]
        if "cherry" in rules.reel:
            self.paytable.append((_TWO_CHERRIES, rules.two_cherries_pay))

    def line(self, stops: Stops) -> list[Symbol]:
        return [self.rules.reel[stop % len(self.rules.reel)] for stop in stops]

    def draw(self, pull: Pull, seconds: float, *, is_paying: bool = False) -> None:
        show, line = self._show, self.line(pull.stops)
        is_paying = is_paying and line_pays(line, self.rules) > 0
        winning = (tuple(line) if len(set(line)) == 1 else _TWO_CHERRIES) if is_paying else ()
        row = copy_at(*in_world(self.placing, PIVOT), self.placing.heading, lever(seconds))
        show.renderer.movers.add("slot_lever", row)
        self._draw_glass(winning)
        for reel, symbol in enumerate(line):
            self._draw_reel(reel, pull.place(reel, seconds), symbol in winning)

    @property
    def _pulse(self) -> float:
        return 0 if self._show.renderer.stage.is_flashless else self._show.time * 9

    def flash(self) -> None:
        """The sign's bulbs race round, in colour."""
        decals, step = self._show.renderer.decals, int(self._pulse)
        x, y, z = SIGN
        decals.lay_in_world(in_world(self.placing, (x, y - 0.04, z)), self.placing.heading, 90, _MM)
        for place, (across, up) in enumerate(BULBS):
            color = _FLASHES[(place + step) % len(_FLASHES)]
            for size, opacity in ((84, 0.35), (46, 1)):
                decals.panel(across / _MM, -up / _MM, size, size, color, size, opacity=opacity)

    def show_win(self, text: str) -> None:
        """Over the note at the foot of the paytable."""
        decals, (x, y) = self._show.renderer.decals, self._row_at(len(self.paytable))
        decals.lay_in_world(in_world(self.placing, GLASS), self.placing.heading, 90, _MM)
        decals.panel(x, y, _COLUMN_MM - 12, _ROW_MM - 4, GOLD, 20)
        decals.text(text, x, y, min(62, 280 / decals.width(text, 1)), NAVY, CENTRE)

    def _draw_reel(self, reel: int, place: float, is_lit: bool) -> None:
        decals, strip, beat = self._show.renderer.decals, self.rules.reel, math.sin(self._pulse)
        for stop in range(math.ceil(place - _SEEN), math.floor(place + _SEEN) + 1):
            up = math.radians(degrees := (stop - place) * _A_STOP_DEGREES)
            out = DRUM_M + _PROUD_M
            at = ((reel - 1) * DRUM_GAP_M, AXLE[1] - out * math.cos(up), AXLE[2] + out * math.sin(up))
            decals.lay_in_world(in_world(self.placing, at), self.placing.heading, 90 - degrees, _MM)
            size = _SYMBOL_MM
            if is_lit and stop == round(place):
                decals.panel(0, 0, 192, 172, GOLD, 26, opacity=0.45 + 0.25 * beat)
                decals.panel(0, 0, 192, 172, "f29a1f", 26, border=8)
                size += round(10 * beat)
            # Those off the line are paler, so that there is no doubt which one counts.
            decals.icon(strip[stop % len(strip)], 0, 0, size, opacity=1 - 0.42 * min(1, abs(stop - place)))

    def _draw_glass(self, winning: Sequence[Symbol]) -> None:
        show, decals = self._show, self._show.renderer.decals
        decals.lay_in_world(in_world(self.placing, GLASS), self.placing.heading, 90, _MM)
        for row, (symbols, _) in enumerate(self.paytable):
            color = _LIT[int(show.time * 4) % 2] if symbols == winning else "43306a"
            decals.panel(*self._row_at(row), _COLUMN_MM - 12, _ROW_MM - 7, color, 20)
        decals.again(self._print_the_paytable)

    def _print_the_paytable(self) -> None:
        show, decals = self._show, self._show.renderer.decals
        decals.lay_in_world(in_world(self.placing, GLASS), self.placing.heading, 90, _MM)
        for row, (symbols, pays) in enumerate(self.paytable):
            (x, y), text = self._row_at(row), show.words("slots.times", pays=pays)
            for place, symbol in enumerate(symbols):
                decals.icon(symbol, x - 112 + 52 * place, y, _SMALL_MM)
            size = min(50, 108 / decals.width(text, 1))
            decals.text(text, x + 138, y, size, CREAM if row else GOLD, RIGHT)
        note = show.words("slots.line")
        x, y = self._row_at(len(self.paytable))
        decals.text(note, x, y, min(36, 280 / decals.width(note, 1)), "c9b6ea", CENTRE)

    @staticmethod
    def _row_at(row: int) -> tuple[float, float]:
        down, across = divmod(row, 2)
        return (across - 0.5) * _COLUMN_MM, (down - 1.5) * _ROW_MM
