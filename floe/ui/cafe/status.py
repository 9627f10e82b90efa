"""The top left of the café's HUD: the till, the three gauges, and what is holding it back."""

from functools import partial

from floe.render.canvas import RIGHT
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.trade import standing
from floe.sim.cafe.world import FULL_REPUTATION
from floe.ui import widgets
from floe.ui.cafe import explanations
from floe.ui.cafe.explanations import Explainer, draw_explanation
from floe.ui.cafe.holdup import CURES, Holdup
from floe.ui.cafe.parts import BODY, FINE
from floe.ui.cafe.wording import dkk
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.ui.widgets import GAP, LARGE, MARGIN, PILL_HEIGHT, SMALL

WIDTH = 236
_GAUGE, _HOLDUP, _SPACE = 35, 66, 8


class Hints:
    """Explains whichever gauge is under the pointer or has the focus."""

    def __init__(self, cafe: Cafe) -> None:
        self._cafe = cafe
        self.is_focusable = False
        # One that is explained wherever the pointer is, for a picture.
        self.pinned = ""
        self._asked: tuple[str, Explainer, float, float] | None = None
        self._shown = ""
        # The one that has been pressed in this frame.
        self.pressed = ""

    def offer(self, ui: Ui, name: str, rect: Rect, explain: Explainer, at: tuple[float, float]) -> None:
        touch = ui.touch(name, rect, focusable=self.is_focusable)
        if touch.used:
            self.pressed = name
        if touch.focused or name == self.pinned or (touch.hovered and not self.is_focusable):
            self._asked = name, explain, *at
            ui.canvas.panel(rect.x, rect.y, rect.width, rect.height, ui.skin.accent, 20, border=3)

    def draw(self, ui: Ui) -> Rect | None:
        asked, self._asked, was = self._asked, None, self._shown
        self._shown, self.pressed = asked[0] if asked else "", ""
        if asked is None:
            return None
        name, explain, left, top = asked
        if name != was:
            ui.jolt("cafe explained", 0)
            ui.cues.append("effect/ui_move")
        return draw_explanation(ui, explain(ui.words, self._cafe.house), left, top)


class Status:
    def __init__(self, cafe: Cafe, hints: Hints) -> None:
        self._cafe, self._hints, self.holdup = cafe, hints, Holdup(cafe)
        self._explain_holdup = partial(explanations.of_the_holdup, self.holdup)

    def draw(self, ui: Ui, right: float, *, has_gauges: bool, has_holdup: bool) -> Rect:
        """The till keeps left of `right`. Gives the corner that it takes."""
        self.holdup.update()
        last = Rect(MARGIN, MARGIN - 1, min(WIDTH, right - MARGIN), PILL_HEIGHT)
        self._till(ui, last)
        if has_gauges:
            last = Rect(
                MARGIN, last.bottom + _SPACE + 2, WIDTH, (1 if ui.is_low or ui.is_slim else 3) * _GAUGE + 8
            )
            self._gauges(ui, last)
        if has_holdup:
            last = Rect(MARGIN, last.bottom + _SPACE + 2, WIDTH, _HOLDUP)
            self._holdup(ui, last)
        return Rect(0, 0, MARGIN + WIDTH, last.bottom)

    def _till(self, ui: Ui, rect: Rect) -> None:
        till, room = self._cafe.world.till, rect.width - 64
        widgets.card(ui, rect)
        ui.canvas.icon("krone", rect.left + 27, rect.y - 2, 40 + 9 * ui.ease("till bump", 0, 10))
        if till < 0:
            label(ui, ui.words("cafe.till.in_debt"), rect.left + 53, rect.top + 12, FINE - 1, ui.skin.danger)
            label(
                ui, dkk(ui.words, till), rect.left + 53, rect.top + 32, LARGE - 5, ui.skin.danger, room=room
            )
        else:
            label(ui, dkk(ui.words, till), rect.left + 53, rect.y - 1, LARGE - 2, room=room)
        self._offer(ui, "till", rect, explanations.of_the_till)

    def _gauges(self, ui: Ui, card: Rect) -> None:
        world, rules = self._cafe.world, self._cafe.house.rules
        carries = standing(self._cafe.house).carries
        locked = [channel.fame for channel in rules.channels.values() if channel.fame > world.fame]
        gauges = (
            (
                "reputation",
                str(world.reputation // 100),
                world.reputation / FULL_REPUTATION,
                explanations.of_reputation,
            ),
            (
                "standing",
                str(round(100 * carries) - 100),
                (100 * carries - 100) / max(1, rules.prices.most_percent - 100),
                explanations.of_standing,
            ),
            (
                "fame",
                ui.words.figure(world.fame),
                world.fame / min(locked) if locked else 1,
                explanations.of_fame,
            ),
        )
        widgets.card(ui, card, radius=20)
        if ui.is_low or ui.is_slim:
            cells = Rect(card.left + 3, card.top + 3, card.width - 6, _GAUGE).columns(len(gauges), 0)
            for rect, (name, value, _, explain) in zip(cells, gauges, strict=True):
                ui.canvas.icon(name, rect.left + 19, rect.y, 25 + 9 * ui.ease(f"{name} bump", 0, 6))
                label(ui, value, rect.left + 34, rect.y, BODY + 2, room=rect.width - 36)
                self._offer(ui, name, rect, explain)
            return
        for index, (name, value, share, explain) in enumerate(gauges):
            rect = Rect(card.left + 3, card.top + 3 + index * _GAUGE, card.width - 6, _GAUGE)
            ui.canvas.icon(name, rect.left + 23, rect.y, 27 + 9 * ui.ease(f"{name} bump", 0, 6))
            label(ui, ui.words(f"cafe.{name}.name"), rect.left + 44, rect.y - 6, SMALL, ui.skin.faint)
            widgets.bar(ui, Rect(rect.left + 44, rect.y + 5, 112, 6), share)
            label(ui, value, rect.right - 14, rect.y, BODY + 4, align=RIGHT, room=54)
            self._offer(ui, name, rect, explain)

    def _holdup(self, ui: Ui, rect: Rect) -> None:
        words, key, left = ui.words, f"cafe.holdups.{self.holdup.cause}", rect.left + 54
        widgets.card(ui, rect, radius=20)
        ui.canvas.icon(words(f"{key}.icon"), rect.left + 28, rect.y - 1, 38)
        label(ui, words("cafe.holdups.heading"), left, rect.top + 14, FINE - 2, ui.skin.faint)
        label(ui, words(f"{key}.name"), left, rect.top + 31, BODY + 1, room=rect.width - 66)
        label(ui, words(f"{key}.cure"), left, rect.top + 50, FINE, ui.skin.main, room=rect.width - 66)
        if self.holdup.cause in CURES:
            ui.canvas.icon("chevron", rect.right - 18, rect.top + 17, 14)
        self._offer(ui, "holdup", rect, self._explain_holdup)

    def _offer(self, ui: Ui, name: str, rect: Rect, explain: Explainer) -> None:
        self._hints.offer(ui, name, rect, explain, (MARGIN + WIDTH + GAP, max(rect.top - 8, MARGIN + 60)))
