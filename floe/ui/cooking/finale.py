"""The end of the show: the pot, the champion's opinion of it, and the bonus."""

import math

from floe.render.canvas import CENTRE
from floe.sim.cellar.cookery import MOST_STARS, Judge, Step
from floe.ui.cooking import cards, kitchen, pot
from floe.ui.cooking.flourishes import Flourishes
from floe.ui.cooking.kitchen import COUNTER_TOP, PIECES
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.view.motion import clamp, overshoot

CARD = Rect(50, -186, 322, 376)
# On a stage that has shrunk it is larger, and so is its small print.
FOLDED_CARD = Rect(-4, -210, 384, 420)
_POT_X, _CHEER_EVERY_S = -92, 0.7


class Finale:
    def __init__(self, judge: Judge, stars: int | None, percent: int, seconds: float) -> None:
        """With no `stars`, it shows a bonus that was won earlier."""
        self._judge, self._stars, self.percent, self._seconds = judge, stars, percent, seconds
        self._flourishes, self._cheers = Flourishes(), 0

    def draw(self, ui: Ui, age: float, card: Rect) -> None:
        canvas, is_good = ui.canvas, self.percent > 0
        kitchen.wall(canvas, ui.time)
        cards.rays(ui, _POT_X - 30, -10, 172 * clamp(age * 2), is_good)
        hop = is_good * 9 * abs(math.sin(ui.time * 6 + 1))
        canvas.icon("portrait_champion", -286, COUNTER_TOP - 58 + hop, 200)
        kitchen.counter(canvas)
        pot.from_the_side(canvas, _POT_X, COUNTER_TOP + 2, 0.95, ui.time, 1 if is_good else -1)
        for bowl in range(self._tier + 1):
            size = 70 * overshoot((age - 0.5 - 0.2 * bowl) * 4)
            canvas.icon("bowl", -340 + 56 * bowl, COUNTER_TOP + 12, size)
        if is_good and age > self._cheers * _CHEER_EVERY_S:
            self._cheers += 1
            icon = "star" if self._cheers % 2 else PIECES[self._cheers // 2 % len(PIECES)]
            self._flourishes.burst((_POT_X, -10), 5, icon=icon, speed=140, size=38, gravity=620, seconds=1.3)
        self._flourishes.draw(ui, ui.dt)
        with canvas.layer(card.x, card.y, 0.7 + 0.3 * overshoot(age * 3), clamp(age * 6)):
            self._draw_card(ui, age, card)

    @property
    def _tier(self) -> int:
        return sum(0 < percent <= self.percent for percent in self._judge.rules.bonus_percent)

    def _draw_card(self, ui: Ui, age: float, card: Rect) -> None:
        words, skin, room = ui.words, ui.skin, card.width - 36
        larger = 8 * (card is FOLDED_CARD)
        ui.canvas.panel(0, 0, card.width, card.height, skin.paper, 24, lift=1.4)
        ui.canvas.panel(0, 0, card.width - 14, card.height - 14, skin.well, 18, border=3)
        if self._stars is None:
            verdict = words("cooking.finale.simmering")
            lasts = words("cooking.finale.left", clock=words.clock(math.ceil(self._seconds)))
            ui.canvas.icon("cook_pot", 0, -92, 56)
        else:
            verdict = words("cooking.finale.verdict").split("|")[self._tier]
            lasts = words("cooking.finale.lasts", seconds=round(self._seconds))
            counted, most = round(self._stars * clamp(age / 0.8)), MOST_STARS * len(Step)
            width = label(
                ui,
                words("cooking.finale.total", stars=counted, most=most),
                20,
                -94,
                26 + larger,
                align=CENTRE,
            )
            ui.canvas.icon("star", -width / 2 - 2, -95, 36)
        label(ui, verdict, 0, -142 - larger, 32 + larger, skin.accent, CENTRE, room)
        with ui.canvas.layer(0, -22, overshoot((age - 0.5) * 3.5)):
            if self.percent:
                label(ui, words.percent(1 + self.percent / 100), 0, 0, 84, skin.main, CENTRE, room)
            else:
                label(ui, words("cooking.finale.no_bonus"), 0, 22, 52, skin.faint, CENTRE, room)
        if self.percent:
            label(ui, words("cooking.finale.bonus"), 0, 40, 22 + larger, align=CENTRE, room=room)
            label(ui, lasts, 0, 69 + larger, 22 + larger, align=CENTRE, room=room)

    def advice(self, ui: Ui) -> str:
        if self._stars is None:
            return ui.words("cooking.finale.later")
        rules = self._judge.rules
        tiers = zip(rules.bonus_from_stars, rules.bonus_percent, strict=True)
        if better := [(stars, percent) for stars, percent in tiers if percent > self.percent]:
            stars, percent = min(better)
            return ui.words("cooking.finale.next", stars=stars, bonus=ui.words.percent(1 + percent / 100))
        return ui.words("cooking.finale.best")
