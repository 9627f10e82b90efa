"""The loading screen, which needs no icons: it is up while they are made."""

import math

from floe.kit.palette import GOLD, INK, NAVY, SNOW, WHITE, Color
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.screens.logo import draw_fish, draw_logo
from floe.ui.text import label

_SKY, _GLOW, _SUN, _FAR_ICE, _NEAR_ICE = "8fd3f4", "fff3d6", "fff8e6", "c6e6f8", "eef8ff"
_SEAS = ("3fb4dc", "2a9fd2", "1f86c4", "196fb2")
_FLAKES, _WAVE, _LEAP_S = 40, 120, 3.2
# Each has its place across the window, and its size.
_BERGS = ((0.04, 250), (0.15, 170), (0.24, 90), (0.78, 110), (0.87, 230), (0.98, 160))


def draw_loading(ui: Ui, share: float, doing: str, darkness: float = 0) -> None:
    canvas, x, horizon = ui.canvas, ui.width / 2, min(ui.height / 2 - 10, ui.height - 220)
    _sky(ui, horizon)
    canvas.panel(x, horizon + ui.height / 2, ui.width + 4, ui.height, _SEAS[0], 0)
    if not ui.settings.reduced_motion and (leap := ui.time / _LEAP_S % 1 * 1.6 - 0.8) < 0.8:
        draw_fish(ui, x + 290 + 110 * leap, horizon - 50 + 340 * leap**2, math.atan(6 * leap))
    with canvas.layer(x, horizon + 50, 1 if ui.is_low else 1.25):
        draw_logo(ui)
    for row, color in enumerate(_SEAS[1:]):
        _waves(ui, horizon + 62 + 44 * row + 60 * (row > 1), color, 14 * (-1) ** row)
    for flake in range(_FLAKES):
        across, fall = flake * 0.618 % 1, (flake**2 * 0.377 + ui.time * (0.04 + flake % 3 * 0.015)) % 1
        size = 5 + flake % 4 * 2
        canvas.panel(across * ui.width, fall * ui.height, size, size, WHITE, opacity=0.7)
    track = Rect.centred(x, horizon + 156, 380, 18)
    canvas.panel(track.x, track.y, track.width + 10, track.height + 10, SNOW, lift=1)
    widgets.bar(ui, track, max(share, 0.01), GOLD, NAVY)
    label(ui, ui.words(f"loading.{doing}"), x, track.y + 38, widgets.MEDIUM, WHITE, CENTRE)
    if darkness:
        canvas.panel(x, ui.height / 2, ui.width + 4, ui.height + 4, INK, 0, opacity=darkness)


def _sky(ui: Ui, horizon: float) -> None:
    canvas, x = ui.canvas, ui.width / 2
    canvas.panel(x, ui.height / 2, ui.width + 4, ui.height + 4, _SKY, 0)
    for size in (1100, 820, 580):
        canvas.panel(x, horizon, size, size, _GLOW, size, opacity=0.18)
    canvas.panel(x, horizon, 380, 380, _SUN, 380, opacity=0.8)
    for across, size in _BERGS:
        canvas.panel(across * ui.width + size / 7, horizon, size, size, _FAR_ICE, 14, turn=0.72)
        canvas.panel(across * ui.width - size / 7, horizon + size / 9, size, size, _NEAR_ICE, 14, turn=0.85)


def _waves(ui: Ui, top: float, color: Color, drift: float) -> None:
    ui.canvas.panel(ui.width / 2, top + 14 + ui.height / 2, ui.width + 4, ui.height, color, 0)
    for crest in range(-1, int(ui.width / _WAVE) + 2):
        x = crest * _WAVE + ui.time * drift % _WAVE
        ui.canvas.panel(x, top + _WAVE, 2 * _WAVE, 2 * _WAVE, color, _WAVE)
