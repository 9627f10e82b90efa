"""The HUD for watching a bot: nothing that prompts or buys, and a badge that says who plays, and how fast."""

from floe.input.intent import Action
from floe.input.pilot import Pilot
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.corner import Doors
from floe.ui.hud.hud import Hud
from floe.ui.text import label
from floe.ui.widgets import GAP, MARGIN, MEDIUM, SMALL

_WIDTH, _HEIGHT, _BUTTON = 440, 64, 42
_SPEED_ROOM, _WORDS_ROOM = 68, 230


class WatcherHud(Hud):
    @property
    def taken(self) -> list[Rect]:
        return [*super().taken, _badge_at(self._ui)]

    def _draw_the_spot(self, pilot: Pilot, doors: Doors) -> None:
        pass

    def _draw_menu(self, live: bool) -> None:
        strip = self.fights.strip_at if self.fights and live else None
        self._news.inset = (strip.bottom + GAP if strip else 0, 0)


def draw_badge(ui: Ui, bot: str, speed: float, reached: float | None, lift: float = 0) -> int:
    """Gives 1 to go faster, -1 to go slower, or 0. `lift` raises it over a mode's own bar."""
    words, rect, step = ui.words, _badge_at(ui, lift), 0
    widgets.card(ui, rect, _HEIGHT / 2)
    who = words("watching.nobody") if bot == "none" else words("watching.bot", name=bot)
    label(ui, who, rect.left + 26, rect.y - 11, MEDIUM, room=_WORDS_ROOM)
    if reached is None:
        note, color = words("watching.hint"), ui.skin.faint
    else:
        note, color = words("watching.behind", speed=f"{float(f'{reached:.2g}'):g}"), ui.skin.danger
    label(ui, note, rect.left + 26, rect.y + 13, SMALL, color, room=_WORDS_ROOM)
    middle = rect.right - GAP - _BUTTON - _SPEED_ROOM / 2
    text = words("watching.speed", speed=f"{speed:.3g}")
    label(ui, text, middle, rect.y - 1, MEDIUM + 2, align=CENTRE, room=_SPEED_ROOM - 8)
    for by, name, sign, key in ((-1, "slower", "-", Action.LEFT), (1, "faster", "+", Action.RIGHT)):
        at = Rect.centred(middle + by * (_SPEED_ROOM + _BUTTON) / 2, rect.y, _BUTTON, _BUTTON)
        touch = ui.touch(name, at, focusable=False)
        widgets.face(ui, name, at, touch, ui.skin.well, _BUTTON, lift=0)
        label(ui, sign, at.x, at.y - 2, widgets.LARGE, align=CENTRE)
        if widgets.answer(ui, touch):
            step = by
        elif ui.take(key):
            ui.cues.append("effect/ui_move")
            step = by
    return step


def _badge_at(ui: Ui, lift: float = 0) -> Rect:
    return Rect.centred(ui.width / 2, ui.height - lift - MARGIN - _HEIGHT / 2, _WIDTH, _HEIGHT)
