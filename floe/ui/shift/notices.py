"""What comes and goes over the counter: the flash, and one message at a time."""

from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.shift.style import zoom
from floe.ui.text import label
from floe.view.motion import clamp, overshoot
from floe.view.shift.layout import Layout

# Faint, and fading evenly, since a quick cook sets one off every other second.
FLASH_OPACITY, _FLASH_S = 0.3, 0.3
MESSAGE_S, _POP_S, _FADE_S = 1.4, 0.2, 0.25


class Notices:
    def __init__(self) -> None:
        self._flash_left_s, self._message, self._icon, self._age_s = 0.0, "", "", MESSAGE_S
        # With no room over the card, a message takes the place of the help.
        self.has_the_foot = False

    def flash(self) -> None:
        self._flash_left_s = _FLASH_S

    def say(self, message: str, icon: str) -> None:
        self._message, self._icon, self._age_s = message, icon, 0

    def draw(self, ui: Ui, layout: Layout, card_top: float) -> None:
        if self._flash_left_s > 0 and not ui.settings.reduced_flashes:
            opacity = FLASH_OPACITY * self._flash_left_s / _FLASH_S
            widgets.plate(ui, Rect(-2, -2, ui.width + 4, ui.height + 4), WHITE, 0, lift=0, opacity=opacity)
        self.has_the_foot = self._age_s < MESSAGE_S and ui.is_tiny
        if self._age_s < MESSAGE_S:
            self._draw_message(ui, layout, card_top)
        self._flash_left_s -= ui.dt
        self._age_s = ui.aged(self._age_s, MESSAGE_S, _POP_S)

    def _draw_message(self, ui: Ui, layout: Layout, card_top: float) -> None:
        """Between the chef's chin and the card, where the eyes already are."""
        scale, size = zoom(layout), 18 if ui.is_low or ui.is_slim else 22
        rect = Rect.centred(0, 0, ui.canvas.width(self._message, size) + 76, 2 * size)
        y = card_top - (size + 6 - 8 * ui.is_low) * scale
        if self.has_the_foot:
            rect, y = Rect.centred(0, 0, rect.width, 26), ui.height - 14
        grown, opacity = (
            0.6 + 0.4 * overshoot(self._age_s / _POP_S),
            clamp((MESSAGE_S - self._age_s) / _FADE_S),
        )
        with ui.canvas.layer(layout.card.x, y, scale * grown, opacity):
            widgets.plate(ui, rect, ui.skin.ink, lift=0.6)
            ui.canvas.icon(self._icon, rect.left + 28, -2, 30)
            label(ui, self._message, 16, -2, size, ui.skin.paper, CENTRE)
