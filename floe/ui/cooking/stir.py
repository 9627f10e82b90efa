"""Stir: keep the ladle going round at the pace that the gauge asks for, either way round."""

import math
from collections import deque
from random import Random

from floe.input.intent import Action, Device
from floe.kit.palette import CREAM, GOLD, LOG, PALE_WOOD, WHITE
from floe.render.canvas import CENTRE, Canvas
from floe.sim.cellar.cookery import STIR_BEAT_MS, Judge, Step
from floe.ui.cooking import kitchen, pot
from floe.ui.cooking.act import BAD, GOOD, Act, Hands
from floe.ui.cooking.kitchen import DEEP_SHADE, PIECES, disc
from floe.ui.frame import Rect, Ui
from floe.view.motion import approach, clamp, shortest_turn

MIDDLE, _RADIUS, _RIM, _LADLE_ORBIT = (-20, 4), 158, 174, 104
# Clockwise on the screen, from the right.
DIRECTIONS = (Action.RIGHT, Action.DOWN, Action.LEFT, Action.UP)
_GAUGE = Rect(274, -130, 50, 280)
# The ladle trails the hand and its pace is a running mean, so that four keys stir as evenly as a circle.
_TRAIL_RATE, _MEAN_S = 10, 0.6
# Too near the middle, the pointer has no angle to speak of.
_DEAD_RADIUS = 12
# The pace that starts the clock, and how long it waits for that.
_UNDER_WAY, _PATIENCE_S = 0.45, 6
_BEATS_A_WORD = 10


class Stir(Act):
    step, icon = Step.STIR, "cook_ladle"

    def __init__(self, ui: Ui, judge: Judge, luck: Random) -> None:
        super().__init__(ui, judge, luck)
        # In turns a second.
        self.pace = 0.0
        # In radians, and never wrapped.
        self._hand = self._ladle = self._stew = self._pacer = -math.pi / 2
        self._trail: deque[tuple[float, float]] = deque([(0, self._ladle)])
        self._way = 1
        self._began: float | None = None

    @property
    def aim(self) -> float:
        return float(self.judge.stir_aim(round(max(self._judged_s, 0) * 1000)))

    @property
    def _judged_s(self) -> float:
        return (0 if self._began is None else self.time - self._began) - self.judge.rules.stir_grace_s

    def play(self, hands: Hands, dt: float) -> None:
        self._follow(hands)
        if self._began is None and (self.pace > _UNDER_WAY or self.time > _PATIENCE_S):
            self._began = self.time
        half_turns, self._ladle = self._ladle // math.pi, approach(self._ladle, self._hand, _TRAIL_RATE, dt)
        if self._ladle // math.pi != half_turns:
            self.sound("swirl")
        self._measure(self.time + dt)
        while (
            self._began is not None
            and self.moves_left
            and len(self.moves) * STIR_BEAT_MS <= self._judged_s * 1000
        ):
            self.record(self.pace)
            if len(self.moves) % _BEATS_A_WORD == 0:
                share = sum(self.scores[-_BEATS_A_WORD:]) / _BEATS_A_WORD
                self.praise(share, MIDDLE, "faster" if self.pace < self.aim else "slower")

    def draw(self, canvas: Canvas) -> None:
        kitchen.table(canvas)
        kitchen.cloth(canvas, -304, 112, 110, 136, 0.12)
        canvas.icon("cook_soy", -326, 104, 96, turn=-0.1)
        canvas.icon("cook_chilli", -276, 122, 96, turn=0.15)
        kitchen.basket(canvas, -304, -118, 62)
        for index, icon in enumerate(("cook_leek", "cook_shiitake", "cook_daikon")):
            canvas.icon(icon, -304 + 22 * math.cos(index * 2.1), -118 + 22 * math.sin(index * 2.1), 54)
        pot.from_above(canvas, *MIDDLE, _RADIUS, self.ui.time)
        with canvas.layer(*MIDDLE):
            if self.moves_left:
                canvas.ring(0, 0, _RADIUS * 1.14, 13, GOLD, len(self.moves) / self.judge.moves_in(self.step))
            self._draw_stew(canvas)
            self._draw_ladle(canvas)
            if not self.is_over:
                self._draw_guide(canvas)
        self._draw_gauge(canvas)

    def _follow(self, hands: Hands) -> None:
        intent, angles = hands.intent, []
        if intent.device is Device.GAMEPAD and any(intent.move):
            angles = [math.atan2(-intent.move[1], intent.move[0])]
        elif pressed := [way for way, action in enumerate(DIRECTIONS) if action in intent.pressed]:
            angles = sorted(
                (way * math.pi / 2 for way in pressed), key=lambda to: abs(shortest_turn(to - self._hand))
            )
        elif intent.pointer_moved and hands.pointer and math.dist(hands.pointer, MIDDLE) > _DEAD_RADIUS:
            angles = [math.atan2(hands.pointer[1] - MIDDLE[1], hands.pointer[0] - MIDDLE[0])]
        for angle in angles:
            # Straight across the pot is not stirring.
            if abs(turn := shortest_turn(angle - self._hand)) < 0.95 * math.pi:
                self._hand += turn

    def _measure(self, now: float) -> None:
        trail = self._trail
        trail.append((now, self._ladle))
        while now - trail[1][0] >= _MEAN_S:
            trail.popleft()
        turned = self._ladle - trail[0][1]
        self.pace = abs(turned) / math.tau / max(now - trail[0][0], _MEAN_S)
        if self.pace > _UNDER_WAY:
            self._way = 1 if turned > 0 else -1

    def _draw_stew(self, canvas: Canvas) -> None:
        self._stew = approach(self._stew, self._ladle, 2.5, self.ui.dt)
        swirl = self._stew * 0.7 + self.ui.time * 0.15
        for streak in range(18):
            angle, away = streak * pot.GOLDEN_ANGLE + swirl * 1.3, 40.0 + 6 * streak
            x, y, length = away * math.cos(angle), away * math.sin(angle), 12 + 26 * min(self.pace, 1)
            canvas.panel(x, y, length, 5, pot.PALE_BROTH, opacity=0.7, turn=angle + math.pi / 2)
        icons = (*PIECES, "cook_daikon")
        for index in range(16):
            away = 31 * math.sqrt(index + 1)
            angle = index * pot.GOLDEN_ANGLE + swirl
            size = 54 + 3 * math.sin(self.ui.time * 3 + index)
            canvas.icon(
                icons[index % len(icons)], away * math.cos(angle), away * math.sin(angle), size, turn=angle
            )

    def _draw_ladle(self, canvas: Canvas) -> None:
        for wake in range(1, 7):
            angle = self._ladle - self._way * wake * 0.16 * min(self.pace, 1.2)
            x, y = _LADLE_ORBIT * math.cos(angle), _LADLE_ORBIT * math.sin(angle)
            disc(canvas, x, y, 36 - 4 * wake, CREAM, 0.3)
        x, y = _LADLE_ORBIT * math.cos(self._ladle), _LADLE_ORBIT * math.sin(self._ladle)
        # The handle leans towards the cook, who stands at the bottom right.
        lean = math.atan2(215 - y, 240 - x)
        cos, sin = math.cos(lean), math.sin(lean)
        canvas.panel(x + 80 * cos + 7, y + 80 * sin + 12, 120, 18, DEEP_SHADE, opacity=0.25, turn=lean)
        canvas.panel(x + 80 * cos, y + 80 * sin, 120, 20, "a5643a", turn=lean)
        canvas.panel(x + 122 * cos, y + 122 * sin, 40, 24, "e2493c", 10, turn=lean)
        canvas.panel(x, y, 78, 78, PALE_WOOD, 39, lift=1)
        disc(canvas, x, y - 1, 30, LOG)
        disc(canvas, x, y + 1, 26, pot.PALE_BROTH)
        disc(canvas, x - 9, y - 8, 5, WHITE, 0.8)

    def _draw_guide(self, canvas: Canvas) -> None:
        """Keys are shown which comes next. A mouse or a stick has an arrow to keep pace with."""
        if self.ui.intent.device is Device.KEYS:
            next_way = (round(self._hand / (math.pi / 2)) + self._way) % 4
            for way in range(4):
                _arrow_on_the_rim(canvas, way * math.pi / 2, way * math.pi / 2, is_lit=way == next_way)
            return
        self._pacer += self._way * self.aim * math.tau * self.ui.dt
        for dot in range(1, 6):
            angle = self._pacer - self._way * (0.1 + 0.11 * dot)
            disc(canvas, _RIM * math.cos(angle), _RIM * math.sin(angle), 9 - dot, WHITE)
        _arrow_on_the_rim(canvas, self._pacer, self._pacer + self._way * math.pi / 2, is_lit=True)

    def _draw_gauge(self, canvas: Canvas) -> None:
        gauge, rules, skin = _GAUGE, self.judge.rules, self.ui.skin
        scale = gauge.height / (2 * rules.stir_turns_per_s)
        canvas.panel(gauge.x, gauge.y, 116, gauge.height + 92, skin.paper, 22, lift=1)
        canvas.panel(gauge.x, gauge.y, gauge.width, gauge.height, skin.well, 12)
        for key, y in (("fast", gauge.top - 22), ("slow", gauge.bottom + 20)):
            canvas.text(
                self.ui.words(f"cooking.{key}"),
                gauge.x,
                y,
                28 if self.ui.is_cramped else 20,
                skin.faint,
                CENTRE,
            )
        is_in_band = abs(self.pace - self.aim) <= rules.stir_tolerance
        top = clamp(gauge.bottom - (self.aim + rules.stir_tolerance) * scale, gauge.top, gauge.bottom)
        bottom = clamp(gauge.bottom - (self.aim - rules.stir_tolerance) * scale, gauge.top, gauge.bottom)
        canvas.panel(
            gauge.x,
            (top + bottom) / 2,
            gauge.width,
            bottom - top,
            GOOD,
            10,
            opacity=1 if is_in_band else 0.55,
        )
        y = max(gauge.bottom - self.ui.ease("stir pace", self.pace, 20) * scale, gauge.top)
        color = WHITE if is_in_band else BAD
        canvas.panel(gauge.x, y, gauge.width + 16, 9, color, lift=0.6)
        for side in (-1, 1):
            canvas.arrowhead(gauge.x + side * 42, y, 26, color, math.pi * (side > 0))


def _arrow_on_the_rim(canvas: Canvas, angle: float, heading: float, is_lit: bool) -> None:
    cos, sin = math.cos(heading), math.sin(heading)
    with canvas.layer(_RIM * math.cos(angle), _RIM * math.sin(angle), 1.3 if is_lit else 1):
        canvas.panel(0, 0, 40, 40, GOLD if is_lit else CREAM, 20, lift=0.7)
        canvas.panel(-4 * cos, -4 * sin, 16, 7, DEEP_SHADE, 2, turn=heading)
        canvas.arrowhead(3 * cos, 3 * sin, 26, DEEP_SHADE, heading)
