"""The card that shows the controls the first time, and then shrinks away into the gear."""

from floe.input.intent import Device
from floe.render.canvas import CENTRE
from floe.save.settings import Settings
from floe.sim.core.geometry import Point, distance
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.screens.controls import how_to
from floe.ui.text import label
from floe.ui.widgets import EDGE
from floe.view.motion import smooth

WALKED_ENOUGH_M = 7
_SHRINK_S = 0.7
_WIDTH, _HEIGHT, _RAISE = 500, 124, 72
# What the big button takes of the bottom right.
_BUTTON_ROOM = 136
_DEEDS = {"walk": "boots", "buy": "cash", "toss": "bin"}


class ControlsCard:
    def __init__(self, settings: Settings, start: Point) -> None:
        self._settings, self._last, self._walked = settings, start, 0.0
        self._shrunk = 1.0 if settings.controls_seen else 0.0
        # What it covers, until it sets off for the gear.
        self.extents: list[Rect] = []

    def draw(
        self, ui: Ui, player: Point, gear: tuple[float, float], raised: bool, is_in_the_way: bool
    ) -> None:
        """It is `raised` while a tile's card needs the bottom of the screen."""
        if self._shrunk >= 1:
            return
        self._walked, self._last = self._walked + distance(player, self._last), player
        if self._walked > WALKED_ENOUGH_M:
            self._settings.controls_seen = True
            self._shrunk += ui.dt / _SHRINK_S
        x, y, width = ui.width / 2, ui.height - 86 - _RAISE * ui.ease("card raised", raised), float(_WIDTH)
        if ui.is_slim:
            width, y = ui.width - 2 * EDGE, ui.height - (EDGE if ui.is_tiny else _BUTTON_ROOM) - _HEIGHT / 2
        elif ui.is_cramped:
            width = min(width, ui.width - _BUTTON_ROOM - EDGE)
            x, y = min(x, ui.width - _BUTTON_ROOM - width / 2), y + 16
        is_hidden = is_in_the_way or (raised and ui.is_shallow)
        self.extents = [] if self._shrunk or is_hidden else [Rect.centred(x, y, width, _HEIGHT)]
        if is_hidden:
            return
        away = smooth(self._shrunk)
        flown = 0 if ui.settings.reduced_motion else away
        at = x + (gear[0] - x) * flown, y + (gear[1] - y) * flown
        with ui.canvas.layer(*at, 1 - 0.95 * flown, 1 - away + flown):
            self._contents(ui, Rect.centred(0, 0, width, _HEIGHT))

    def _contents(self, ui: Ui, card: Rect) -> None:
        widgets.card(ui, card, radius=24)
        first = Device.GAMEPAD if ui.intent.device is Device.GAMEPAD else Device.KEYS
        for cell, (deed, icon) in zip(card.columns(len(_DEEDS), 0), _DEEDS.items(), strict=True):
            name = ui.words(f"controls.{deed}.name")
            width = ui.canvas.width(name, 18)
            ui.canvas.icon(icon, cell.x - width / 2 - 4, card.top + 26, 28)
            label(ui, name, cell.x - width / 2 + 16, card.top + 26, 18)
            widgets.keycap(ui, how_to(ui, deed, first), cell.x, card.top + 63)
            label(
                ui,
                how_to(ui, deed, Device.MOUSE),
                cell.x,
                card.top + 97,
                14,
                ui.skin.faint,
                CENTRE,
                cell.width - 8,
            )
