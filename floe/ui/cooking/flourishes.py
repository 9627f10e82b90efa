"""What a move throws up: splashes, flying pieces, ripples and a word."""

import math
from dataclasses import dataclass
from random import Random

from floe.kit.palette import Color
from floe.render.canvas import CENTRE, Canvas
from floe.sim.core.geometry import Point
from floe.ui.cooking.kitchen import DEEP_SHADE, STAGE
from floe.ui.frame import Ui
from floe.view.motion import clamp, overshoot

_WORD_S, _POP_S, _WORD_SIZE, _RIPPLE_S = 0.85, 0.19, 38, 0.5


@dataclass(slots=True)
class _Bit:
    """A drop of a colour, or else an icon."""

    at: Point
    speed: Point
    size: float
    color: Color
    icon: str
    gravity: float
    seconds: float
    born: float


class Flourishes:
    def __init__(self) -> None:
        self._luck, self._now = Random(1), 0.0
        self._bits: list[_Bit] = []
        self._ripples: list[tuple[Point, Color, float]] = []
        self._word: tuple[str, Point, Color] | None = None
        self._word_age = 0.0

    def burst(
        self,
        at: Point,
        count: int,
        *,
        color: Color = "",
        icon: str = "",
        speed: float = 170,
        size: float = 13,
        gravity: float = 0,
        seconds: float = 0.5,
    ) -> None:
        """With gravity it is a fountain, and without it a splash seen from above."""
        for index in range(count):
            angle = math.tau * (index + self._luck.random()) / count
            pace, share = speed * self._luck.uniform(0.55, 1), self._luck.uniform(0.7, 1.15)
            way = (math.cos(angle) * pace, math.sin(angle) * pace - gravity * seconds * 0.35)
            self._bits.append(_Bit(at, way, size * share, color, icon, gravity, seconds * share, self._now))

    def ripple(self, at: Point, color: Color) -> None:
        self._ripples.append((at, color, self._now))

    def shout(self, word: str, at: Point, color: Color) -> None:
        """It takes the place of the word before, so two never overlap."""
        self._word, self._word_age = (word, at, color), 0

    def draw(self, ui: Ui, dt: float) -> None:
        canvas, self._now = ui.canvas, self._now + dt
        self._word_age = ui.aged(self._word_age, _WORD_S, _POP_S)
        self._ripples = [ripple for ripple in self._ripples if self._now - ripple[2] < _RIPPLE_S]
        for at, color, born in self._ripples:
            share = (self._now - born) / _RIPPLE_S
            with canvas.layer(opacity=1 - share):
                canvas.ring(*at, 14 + 44 * math.sqrt(share), 6, color)
        self._bits = [bit for bit in self._bits if self._now - bit.born < bit.seconds]
        for bit in self._bits:
            self._draw_bit(canvas, bit)
        if self._word and self._word_age < _WORD_S:
            word, (x, y), color = self._word
            share = self._word_age / _WORD_S
            reach = STAGE.right - canvas.width(word, _WORD_SIZE) / 2 - 20
            x, y = clamp(x, -reach, reach), max(y - 26 * share, STAGE.top + 40)
            with canvas.layer(x, y, overshoot(self._word_age / _POP_S), clamp(5 - 5 * share)):
                canvas.text(word, 0, 3, _WORD_SIZE, DEEP_SHADE, CENTRE, DEEP_SHADE)
                canvas.text(word, 0, 0, _WORD_SIZE, color, CENTRE, DEEP_SHADE)

    def _draw_bit(self, canvas: Canvas, bit: _Bit) -> None:
        age = self._now - bit.born
        x, y = bit.at[0] + bit.speed[0] * age, bit.at[1] + (bit.speed[1] + bit.gravity * age / 2) * age
        size = bit.size * clamp(3 - 3 * age / bit.seconds)
        if not STAGE.holds((x, y)):
            return
        if bit.icon:
            canvas.icon(bit.icon, x, y, size, turn=bit.speed[0] * age / 50)
        else:
            canvas.panel(x, y, size, size, bit.color, size)
