"""Throw: pieces fly at a pot that will not stay put, from a drag, or from a swinging arrow and a hold."""

import math
from dataclasses import dataclass
from random import Random

from floe.input.intent import Action, Device
from floe.kit.palette import CREAM, GOLD, RED, WHITE
from floe.render.canvas import Canvas
from floe.sim.cellar.cookery import Judge, Step
from floe.sim.core.geometry import Point, distance
from floe.ui.cooking import kitchen, pot
from floe.ui.cooking.act import Act, Hands
from floe.ui.cooking.kitchen import DEEP_SHADE, PIECES, STAGE, disc
from floe.ui.frame import Ui
from floe.view.motion import approach, clamp

HAND, POT_RADIUS = (-225.0, 8.0), 100
_BASKET, _BASKET_SHOWS = (-302, 138), 11
# A throw goes this many times as far as the drag.
SLING = 3.6
_LEAST_DRAG = 14
_SWING, _SWING_S = 0.38, 2.8
_NEAREST, _FARTHEST, _CHARGE_S = 170, 570, 2.8
_FLIGHT_S, _SECONDS_A_PIECE = 0.5, 4
# A drag shows only this much of its flight, and the rest is the player's to judge.
_SHOWN = 0.72


@dataclass(frozen=True)
class _Piece:
    icon: str
    at: Point
    since: float


class Throw(Act):
    step, icon = Step.THROW, "cook_carrot"

    def __init__(self, ui: Ui, judge: Judge, luck: Random) -> None:
        super().__init__(ui, judge, luck)
        self.pot = self._pot_shown = self._next_spot()
        self._limit_s = self.moves_left * _SECONDS_A_PIECE
        self._swung_s = _SWING_S / 2
        self._charged_s: float | None = None
        self._grip: Point | None = None
        self._drag: Point = (0, 0)
        self._flying: _Piece | None = None
        # Those afloat are placed from the middle of the pot.
        self._afloat: list[_Piece] = []
        self._spilt: list[_Piece] = []

    @property
    def is_over(self) -> bool:
        return not self._flying and (not self.moves_left or self.time >= self._limit_s)

    @property
    def is_in_hand(self) -> bool:
        return not (self._flying or self.is_over)

    @property
    def heading(self) -> float:
        return _SWING * (2 * _there_and_back(self._swung_s / _SWING_S) - 1)

    @property
    def aim(self) -> Point | None:
        """Where the piece would land if it were let go."""
        if self._charged_s is not None:
            reach = _NEAREST + (_FARTHEST - _NEAREST) * _there_and_back(self._charged_s / _CHARGE_S)
            way = (reach * math.cos(self.heading), reach * math.sin(self.heading))
        elif math.hypot(*self._drag) >= _LEAST_DRAG:
            # Pulling back and flicking forward both throw towards the pot.
            sling = math.copysign(SLING, self._drag[0])
            way = (self._drag[0] * sling, self._drag[1] * sling)
        else:
            return None
        across, down = STAGE.right - 28, STAGE.bottom - 28
        return clamp(HAND[0] + way[0], -across, across), clamp(HAND[1] + way[1], -down, down)

    def play(self, hands: Hands, dt: float) -> None:
        if self._flying and self.time - self._flying.since >= _FLIGHT_S:
            self._land(self._flying)
        if self._charged_s is not None:
            if hands.holding:
                self._charged_s += dt
            else:
                self._let_go()
        elif self._grip:
            if hands.pointer:
                self._drag = (hands.pointer[0] - self._grip[0], hands.pointer[1] - self._grip[1])
            if not hands.holding:
                self._let_go()
        elif hands.clicked:
            self._grip = hands.pointer
        elif Action.MAIN in hands.intent.pressed and not self._flying:
            self._charged_s = 0
            self.ui.cues.append("effect/ui_move")
        else:
            self._swung_s += dt

    def draw(self, canvas: Canvas) -> None:
        kitchen.table(canvas)
        kitchen.cloth(canvas, HAND[0], HAND[1], 136, 136, 0.2)
        kitchen.basket(canvas, *_BASKET, 68)
        for place in range(min(self.moves_left - 1, _BASKET_SHOWS)):
            (x, y), index = _in_a_heap(place, 13), self.judge.moves_in(self.step) - 1 - place
            canvas.icon(PIECES[index % len(PIECES)], _BASKET[0] + x, _BASKET[1] + y, 42, turn=index)
        canvas.icon("cook_greens", -318, -140, 110, turn=-0.5)
        canvas.icon("cook_daikon", -262, -128, 58)
        for piece in self._spilt:
            canvas.icon(piece.icon, *piece.at, 48, turn=piece.since, grey=0.35)
        self._draw_pot(canvas)
        if self.is_in_hand:
            self._draw_aim(canvas)
        if flying := self._flying:
            share = clamp((self.time - flying.since) / _FLIGHT_S)
            (x, y), height = _along(flying.at, share), 4 * share * (1 - share)
            disc(canvas, x, y + 8, 22 - 6 * height, DEEP_SHADE, 0.3)
            canvas.icon(flying.icon, x, y - 60 * height, 70 + 44 * height - 20 * share, turn=share * 7)
        kitchen.fuse(canvas, 1 - self.time / self._limit_s)

    def _next_spot(self) -> Point:
        side = 1 if len(self.moves) % 2 else -1
        return self.luck.uniform(90, 235), 8 + side * self.luck.uniform(15, 78)

    def _let_go(self) -> None:
        if (aim := self.aim) and self.is_in_hand:
            self._flying = _Piece(PIECES[len(self.moves) % len(PIECES)], aim, self.time)
            self.sound("toss")
        elif self.is_in_hand:
            self.say("drag", (HAND[0], HAND[1] - 80), CREAM)
            self.sound("fair")
        self._charged_s, self._grip, self._drag = None, None, (0, 0)

    def _land(self, piece: _Piece) -> None:
        (x, y), radii = piece.at, distance(piece.at, self.pot) / POT_RADIUS
        score = self.record(radii)
        if score:
            inwards = min(1, 0.78 / max(radii, 0.01))
            at = ((x - self.pot[0]) * inwards, (y - self.pot[1]) * inwards)
            self._afloat.append(_Piece(piece.icon, at, self.time))
            self.sound("plop")
            self.flourishes.ripple(piece.at, CREAM)
            self.flourishes.burst(piece.at, 12, color=pot.PALE_BROTH, size=17)
        else:
            self._spilt.append(piece)
            self.flourishes.burst(piece.at, 7, color=CREAM, speed=110)
        self.praise(score, (x, y - 62), "spilt")
        self._flying = None
        if self.moves_left:
            self.pot = self._next_spot()

    def _draw_pot(self, canvas: Canvas) -> None:
        (x, y), time = self._pot_shown, self.ui.time
        self._pot_shown = approach(x, self.pot[0], 11, self.ui.dt), approach(y, self.pot[1], 11, self.ui.dt)
        pot.from_above(canvas, x, y, POT_RADIUS, time)
        bull = self.judge.rules.throw_within[0] * POT_RADIUS
        for index, piece in enumerate(self._afloat):
            # They drift outwards, which keeps the bullseye clear.
            angle, drift = index * pot.GOLDEN_ANGLE + time * 0.25, clamp((self.time - piece.since) / 1.2)
            across = piece.at[0] + (70 * math.cos(angle) - piece.at[0]) * drift
            down = piece.at[1] + (70 * math.sin(angle) - piece.at[1]) * drift
            canvas.icon(piece.icon, x + across, y + down, 44 + 2 * math.sin(time * 3 + index), turn=angle)
        disc(canvas, x, y, bull, CREAM, 0.35 + 0.1 * math.sin(time * 5))
        canvas.ring(x, y, bull, 4, WHITE)
        disc(canvas, x, y, 7, RED)

    def _draw_aim(self, canvas: Canvas) -> None:
        aim, (x, y) = self.aim, HAND
        if self._charged_s is not None or not (self._grip or self.ui.intent.device is Device.MOUSE):
            cos, sin = math.cos(self.heading), math.sin(self.heading)
            for reach in range(130, _FARTHEST - 30, 26):
                disc(canvas, x + reach * cos, y + reach * sin, 3.5, WHITE, 0.75)
            color = CREAM if aim is None else GOLD
            canvas.panel(x + 66 * cos, y + 66 * sin, 50, 13, color, turn=self.heading)
            canvas.arrowhead(x + 94 * cos, y + 94 * sin, 46, color, self.heading)
            if aim:
                canvas.ring(*aim, 24, 11, WHITE)
                canvas.ring(*aim, 21, 5, RED)
                disc(canvas, *aim, 4, RED)
        elif aim:
            for dot in range(1, 13):
                disc(canvas, *_along(aim, _SHOWN * dot / 12), 8 - dot * 0.3, WHITE)
        if aim:
            x, y = _along(aim, -0.17)
            heading, length = math.atan2(y - HAND[1], x - HAND[0]), distance((x, y), HAND)
            canvas.panel((x + HAND[0]) / 2, (y + HAND[1]) / 2, length, 9, GOLD, turn=heading)
        size = self.ui.ease(f"piece {len(self.moves)}", 72, start=20) + 3 * math.sin(self.ui.time * 6)
        canvas.icon(PIECES[len(self.moves) % len(PIECES)], x, y, size)


def _there_and_back(cycles: float) -> float:
    """From 0 to 1 and back, at an even pace."""
    return 1 - abs(2 * (cycles % 1) - 1)


def _along(target: Point, share: float) -> Point:
    return HAND[0] + (target[0] - HAND[0]) * share, HAND[1] + (target[1] - HAND[1]) * share


def _in_a_heap(index: int, spacing: float) -> Point:
    away = spacing * math.sqrt(index)
    return away * math.cos(index * pot.GOLDEN_ANGLE), away * math.sin(index * pot.GOLDEN_ANGLE)
