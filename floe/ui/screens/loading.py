"""The loading screen, which needs no icons: it is up while they are made."""

import math

from floe.kit.palette import CREAM, NAVY, SNOW, WHITE
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import label

_SKY, _SEA = "8fd3f4", "2fa0d0"
_FLAKES = 40


def draw_loading(ui: Ui, share: float, doing: str) -> None:
    canvas, x, y = ui.canvas, ui.width / 2, ui.height / 2
    canvas.panel(x, y, ui.width + 4, ui.height + 4, _SKY, 0)
    for flake in range(_FLAKES):
        across, fall = flake * 0.618 % 1, (flake * 0.377 + ui.time * (0.04 + flake % 3 * 0.015)) % 1
        canvas.panel(
            across * ui.width, fall * ui.height, 5 + flake % 4 * 2, 5 + flake % 4 * 2, WHITE, opacity=0.7
        )
    canvas.panel(x, ui.height, ui.width + 4, ui.height - 40, _SEA, 0)
    bob = 4 * math.sin(ui.time * 2)
    canvas.panel(x, y + 26 + bob, 400, 60, SNOW, 26, lift=1)
    canvas.text(ui.words("game.title"), x, y - 48 + bob, 132, CREAM, CENTRE, outline=NAVY)
    widgets.bar(ui, Rect.centred(x, y + 130, 380, 18), max(share, 0.01))
    label(ui, ui.words(f"loading.{doing}"), x, y + 168, widgets.MEDIUM, WHITE, CENTRE)
