"""Cut: a daikon slides under the knife, and each mark on it wants one tap."""

import math
from itertools import accumulate, cycle, islice
from random import Random

from floe.kit.palette import CREAM, DARK_WOOD, GOLD, LOG, RED, WHITE
from floe.render.canvas import Canvas
from floe.sim.cellar.cookery import Judge, Step
from floe.ui.cooking import kitchen
from floe.ui.cooking.act import Act, Hands
from floe.ui.cooking.kitchen import DEEP_SHADE, STAGE, disc
from floe.ui.frame import Ui
from floe.view.motion import clamp, smooth

_KNIFE_X, _ROOT_Y, _GIRTH, _SPEED = -120, -42, 104, 125
_BASKET = (-292, 142)
_LEAD_IN_S, _END_S, _CHOP_S, _HOP_S = 1.7, 0.8, 0.28, 0.45
# The seconds from mark to mark, in a few rhythms.
_RHYTHMS = ((0.9, 0.9, 0.65, 0.65, 0.9), (0.7, 0.7, 1.1, 0.7, 0.7), (1, 0.65, 1, 0.65, 0.65))
_BOARD, _SKIN, _SKIN_SHADE = "e6bb7f", "fbf8ea", "dcdcc0"


class Cut(Act):
    step, icon = Step.CUT, "cook_knife"

    def __init__(self, ui: Ui, judge: Judge, luck: Random) -> None:
        super().__init__(ui, judge, luck)
        gaps = islice(cycle(luck.choice(_RHYTHMS)), self.moves_left - 1)
        # A place along the root is the time at which it passes under the knife.
        self.marks = list(accumulate(gaps, initial=_LEAD_IN_S))
        self._cuts: list[float] = []
        self._chopped_at = self._flinched_at = -_CHOP_S

    def play(self, hands: Hands, dt: float) -> None:
        late, reach = self.time - self.marks[len(self.moves)], max(self.judge.rules.cut_within_s)
        above = (_KNIFE_X + 20, _ROOT_Y - 122)
        if hands.tapped and late < -reach:
            self._flinched_at = self.time
            self.say("wait", above, CREAM)
            self.sound("fair")
        elif hands.tapped:
            self._chopped_at = self.time
            self._cuts.append(self.time)
            self.sound("chop")
            self.flourishes.burst((_KNIFE_X, _ROOT_Y), 12, color=WHITE, speed=240, size=11)
            self.praise(self.record(late), above, "early" if late < 0 else "late")
        elif late > reach + 0.001:
            self.praise(self.record(late), above)

    def draw(self, canvas: Canvas) -> None:
        kitchen.table(canvas)
        kitchen.cloth(canvas, 225, 140, 240, 110, -0.06)
        for index, piece in enumerate(kitchen.PIECES):
            canvas.icon(piece, 132 + 38 * index, 128 + 30 * (index % 2) - 2 * index, 58, turn=index * 0.5 - 1)
        kitchen.basket(canvas, *_BASKET, 66)
        jolt = 4 * (1 - clamp((self.time - self._chopped_at) / 0.15))
        with canvas.layer(y=_ROOT_Y + jolt):
            canvas.panel(0, 0, 744, 212, _BOARD, 28, lift=1.4)
            canvas.panel(0, -1, 716, 182, LOG, 18, border=3, opacity=0.5)
            self._draw_root(canvas)
            self._draw_knife(canvas)
        for index, cut in enumerate(self._cuts):
            share, angle = clamp((self.time - cut) / _HOP_S), index * 1.05
            x = _KNIFE_X - 40 + (_BASKET[0] + 28 * math.cos(angle) - _KNIFE_X + 40) * share
            y = _ROOT_Y + (_BASKET[1] + 28 * math.sin(angle) - _ROOT_Y) * share - 300 * share * (1 - share)
            canvas.icon("cook_daikon", x, y, 116 - 56 * share * share, turn=-share * (3 + index))

    def _x_of(self, place: float) -> float:
        """The root comes to rest after its last mark."""
        return _KNIFE_X + (place - min(self.time, self.marks[-1] + _END_S * 0.6)) * _SPEED

    def _draw_root(self, canvas: Canvas) -> None:
        start = self._cuts[-1] if self._cuts else self.marks[0] - _END_S
        left, crown = max(self._x_of(start), STAGE.left), self._x_of(self.marks[-1] + _END_S)
        # The canvas cannot clip, so the leaves spread as they find room on the stage.
        if (leaves := min((STAGE.right - crown) * 1.3, 200)) > 0:
            canvas.icon("cook_greens", crown + leaves * 0.26, 0, leaves, turn=math.pi / 2)
        right = min(crown, STAGE.right)
        is_tip = not self._cuts and left > STAGE.left
        for down, girth, color, opacity in (
            (9, _GIRTH, DEEP_SHADE, 0.22),
            (0, _GIRTH, _SKIN_SHADE, 1),
            (-8, _GIRTH - 16, _SKIN, 1),
        ):
            # Two halves that overlap, so that each end can be round or cut square.
            middle, reach = (left + right) / 2, min(30, (right - left) / 2) if opacity == 1 else 0
            halves = ((left, middle + reach, is_tip), (middle - reach, right, right < STAGE.right))
            for begins, ends, is_round in halves if reach else ((left, right, True),):
                radius = 30 if is_round else 2
                canvas.panel((begins + ends) / 2, down, ends - begins, girth, color, radius, opacity=opacity)
        canvas.panel((left + right) / 2, -32, max(right - left - 50, 8), 8, WHITE)
        for crease in range(int(start / 0.37) + 2, int((self.marks[-1] + _END_S) / 0.37) + 1):
            if STAGE.left + 8 < (x := self._x_of(crease * 0.37)) < right - 24:
                canvas.panel(x, crease * 29 % 48 - 14, 3, 15, _SKIN_SHADE)
        for index, mark in enumerate(self.marks):
            if mark > start + 0.45 or index >= len(self.moves):
                self._draw_mark(canvas, index)

    def _draw_mark(self, canvas: Canvas, index: int) -> None:
        x, is_next = self._x_of(self.marks[index]), index == len(self.moves)
        if abs(x) > STAGE.right - 12:
            return
        if is_next:
            canvas.panel(x, 0, 2 * self.judge.rules.cut_within_s[0] * _SPEED, _GIRTH, GOLD, 2, opacity=0.55)
        for dash in range(-2, 3):
            canvas.panel(x, dash * 21, 6, 14, RED, opacity=1 if index >= len(self.moves) else 0.25)

    def _draw_knife(self, canvas: Canvas) -> None:
        """Seen from above: raised, it shows its flat, and it turns edge-on as it comes down."""
        since = (self.time - self._chopped_at) / _CHOP_S
        flinch = 1 - clamp((self.time - self._flinched_at) / _CHOP_S)
        raised = smooth((since - 0.3) / 0.7) * (1 - 0.3 * flinch)
        canvas.panel(_KNIFE_X, 0, 4, 176, DARK_WOOD, opacity=0.6)
        canvas.arrowhead(_KNIFE_X, -94, 36, RED, math.pi / 2)
        flat, bob = 16 + 58 * raised, 2.5 * math.sin(self.ui.time * 5) * raised
        with canvas.layer(_KNIFE_X + 3 - 25 * raised, bob - 8 * raised):
            canvas.panel(9 * raised - flat / 2, 14 * raised, flat, 164, DEEP_SHADE, 10, opacity=0.2)
            canvas.panel(8 + 7 * raised - flat, 132, 30, 116, "6b3b2a", 13, lift=1)
            canvas.panel(8 + 7 * raised - flat, 86, 32, 18, GOLD, 5)
            for rivet in (124, 160):
                disc(canvas, 8 + 7 * raised - flat, rivet, 4, GOLD)
            canvas.panel(-flat / 2, 0, flat, 164, "93abd0", 10)
            canvas.panel(-flat * 0.4, 0, flat * 0.8, 164, "c3d5ee", 9)
            canvas.panel(-flat * 0.11, 0, flat * 0.22, 160, WHITE, 7)
            disc(canvas, -flat * 0.66, -58, 7 * raised, "6c84ad")
