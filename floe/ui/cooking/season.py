"""Season: hold to pour into the measure, and let go at the line. The longer the pour, the faster it runs."""

import math
from random import Random

from floe.kit.palette import CREAM, GOLD, ICE, LOG, WHITE
from floe.render.canvas import Canvas
from floe.sim.cellar.cookery import Judge, Step
from floe.ui.cooking import kitchen, pot
from floe.ui.cooking.act import GOOD, Act, Hands
from floe.ui.cooking.kitchen import COUNTER_TOP, disc
from floe.ui.frame import Rect, Ui
from floe.view.motion import approach, clamp, smooth

# Each bottle's icon, and the colour of what is in it.
_BOTTLES = (("cook_soy", "b5622e"), ("cook_sake", "7fd4ee"), ("cook_chilli", "f0502e"))
_GLASS = Rect(-98, COUNTER_TOP - 240, 116, 228)
_POT_X, _SHELF_X = 222, -268
# After a pour: how long the measure stands to be read, and how long it takes to empty into the pot.
_READ_S, _EMPTY_S = 0.75, 0.55
_PATIENCE_S = 10


class Season(Act):
    step, icon = Step.SEASON, "cook_soy"

    def __init__(self, ui: Ui, judge: Judge, luck: Random) -> None:
        super().__init__(ui, judge, luck)
        # The pour on show, which stays so until its measure is emptied.
        self.pour = 0
        self.held_s = 0.0
        self._is_pouring = False
        self._began = self._ended = self._tilt = 0.0

    @property
    def is_over(self) -> bool:
        return not self.moves_left and self._emptied == 1

    @property
    def is_ready(self) -> bool:
        return self.pour == len(self.moves) and not self._is_pouring

    @property
    def level(self) -> float:
        return float(self.judge.level_after(round(self.held_s * 1000)))

    @property
    def target(self) -> float:
        return float(self.judge.targets[self.pour])

    @property
    def _emptied(self) -> float:
        return clamp((self.time - self._ended - _READ_S) / _EMPTY_S) if self.pour < len(self.moves) else 0

    def play(self, hands: Hands, dt: float) -> None:
        if self._emptied == 1:
            self.pour, self.held_s, self._began = self.pour + 1, 0, self.time
        elif self._emptied:
            if self.held_s and self._emptied <= 0.6 < self._emptied + dt / _EMPTY_S:
                self.sound("plop")
                self.flourishes.burst((_POT_X, 10), 10, color=pot.PALE_BROTH, speed=120, gravity=900)
        elif self.is_ready and hands.tapped:
            self._is_pouring, self.held_s = True, dt
        elif self._is_pouring and hands.holding and self.level < 1:
            self.held_s += dt
            self.sound("glug")
        elif self._is_pouring or (self.is_ready and self.time - self._began > _PATIENCE_S):
            self._is_pouring, self._ended = False, self.time
            advice = "more" if self.level < self.target else "less"
            self.praise(self.record(self.held_s), (_GLASS.x, _GLASS.top - 28), advice)

    def draw(self, canvas: Canvas) -> None:
        kitchen.wall(canvas, self.ui.time)
        joy = 2 * self.scores[-1] - 1 if self.pour < len(self.moves) else 0
        pot.from_the_side(canvas, _POT_X, COUNTER_TOP + 2, 1, self.ui.time, joy)
        canvas.panel(_SHELF_X, 52, 170, 13, LOG, 5, lift=1)
        for index in range(self.pour + 1, min(len(self.judge.targets), self.pour + 3)):
            canvas.icon(_BOTTLES[index % len(_BOTTLES)][0], _SHELF_X + 72 * (index % 2) - 36, 3, 98)
        for x, icon, size in ((-322, "cook_greens", 96), (-262, "cook_daikon", 58), (-212, "cook_tofu", 54)):
            canvas.icon(icon, x, COUNTER_TOP - size * 0.4, size)
        self._draw_pour(canvas)
        self._draw_glass(canvas)
        if self.is_ready and (waited := self.time - self._began) > _PATIENCE_S / 2:
            kitchen.fuse(canvas, 2 - 2 * waited / _PATIENCE_S)

    def _draw_pour(self, canvas: Canvas) -> None:
        (icon, color), time = _BOTTLES[self.pour % len(_BOTTLES)], self.ui.time
        self._tilt = approach(self._tilt, self._is_pouring, 26, self.ui.dt)
        surface, spout = self._y_of(self.level * (1 - smooth(self._emptied))), _GLASS.top - 26
        if self._is_pouring:
            width = 5 + 9 * self.held_s + math.sin(time * 30)
            canvas.panel(_GLASS.x, (spout + surface) / 2 + 4, width, surface - spout + 8, color)
            for drop in range(4):
                share, side = (time * 3 + drop / 4) % 1, drop % 2 * 2 - 1
                height = 110 * share * (1 - share)
                disc(canvas, _GLASS.x + side * 42 * share, surface - height, 5 - 3 * share, color)
        elif self.held_s:
            for drop in range(9):
                if 0 < (share := self._emptied * 1.7 - drop * 0.085) < 1:
                    y = _GLASS.top + (10 - _GLASS.top) * share - 300 * share * (1 - share)
                    disc(canvas, _GLASS.x + (_POT_X - _GLASS.x) * share, y, 15 - drop, color)
        size = self.ui.ease(f"bottle {self.pour}", 150, start=40) * (1 - smooth(self._emptied))
        turn, away = 0.35 + 1.6 * self._tilt + 0.04 * math.sin(time * 4), 62 + 70 * (1 - self._tilt)
        canvas.icon(icon, _GLASS.x - away, spout - 26 + 10 * (1 - self._tilt), size, turn=turn)

    def _draw_glass(self, canvas: Canvas) -> None:
        glass, color = _GLASS, _BOTTLES[self.pour % len(_BOTTLES)][1]
        canvas.panel(glass.x, glass.y, glass.width + 12, glass.height + 12, ICE, 16, opacity=0.2)
        if (depth := glass.bottom - self._y_of(self.level * (1 - smooth(self._emptied)))) > 0.5:
            canvas.panel(glass.x, glass.bottom - depth / 2, glass.width, depth, color, 3)
            canvas.panel(glass.x, glass.bottom - depth + 2, glass.width, 4, WHITE, 2, opacity=0.5)
        line = self.ui.ease("pour line", self._y_of(self.target))
        best, good, _ = self.judge.rules.pour_within
        for tick in range(1, 10):
            length = 12 if tick % 2 else 22
            canvas.panel(glass.right - length / 2, self._y_of(tick / 10), length, 3, CREAM, opacity=0.7)
        canvas.panel(glass.left + 16, glass.y, 9, glass.height - 40, WHITE, opacity=0.25)
        canvas.panel(glass.x, glass.y, glass.width + 14, glass.height + 14, ICE, 12, border=7)
        canvas.panel(glass.x, glass.bottom + 7, glass.width + 34, 14, ICE, 7)
        canvas.panel(glass.x, line, glass.width + 14, 4, GOLD)
        for side in (-1, 1):
            x = glass.x + side * (glass.width / 2 + 4)
            canvas.panel(x, line, 20, 2 * good * glass.height, GOOD, 5)
            canvas.panel(x, line, 20, 2 * best * glass.height, GOLD, 0)
            x = glass.x + side * (glass.width / 2 + 34 + 3 * math.sin(self.ui.time * 6))
            canvas.arrowhead(x, line, 34, GOLD, math.pi * (side > 0))

    @staticmethod
    def _y_of(level: float) -> float:
        return _GLASS.bottom - _GLASS.height * clamp(level)
