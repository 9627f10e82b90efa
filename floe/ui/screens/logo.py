"""The game's name on its floe, and the fish that leaps over it. They need no icons."""

import math

from floe.kit.palette import CREAM, NAVY, SNOW, WHITE
from floe.render.canvas import CENTRE
from floe.ui.frame import Ui

_ICE, _SALMON, _BELLY = "a9d8f2", "ff7a59", "ffd9c2"


def draw_logo(ui: Ui) -> None:
    """Its waterline is at the origin."""
    canvas, title = ui.canvas, ui.words("game.title")
    size = min(124, 124 * 300 / max(canvas.width(title, 124), 1))
    with canvas.layer(y=3 * math.sin(ui.time * 1.6)):
        canvas.panel(0, -6, 330, 40, _ICE, 16, lift=1)
        canvas.panel(0, -22, 350, 28, SNOW, 14)
        for x, drip in ((-132, 26), (-104, 16), (-38, 20), (52, 28), (80, 16), (138, 22)):
            canvas.panel(x, -18 + drip / 2, 20, drip, SNOW, 10)
        canvas.text(title, 0, -70, size, NAVY, CENTRE, outline=NAVY)
        canvas.text(title, 0, -77, size, CREAM, CENTRE, outline=NAVY)


def draw_fish(ui: Ui, x: float, y: float, turn: float) -> None:
    """It heads right, and is then turned clockwise by `turn` radians."""
    canvas, across, down = ui.canvas, math.cos(turn), math.sin(turn)

    def at(along: float, below: float = 0) -> tuple[float, float]:
        return x + along * across - below * down, y + along * down + below * across

    canvas.arrowhead(*at(-34), 44, _SALMON, turn + 0.3 * math.sin(ui.time * 14))
    canvas.panel(x, y, 62, 32, _SALMON, turn=turn)
    canvas.panel(*at(2, 8), 42, 12, _BELLY, turn=turn)
    canvas.panel(*at(17, -4), 11, 11, WHITE)
    canvas.panel(*at(18, -4), 6, 6, NAVY)
