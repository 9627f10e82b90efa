"""How the things on a table's bar look."""

import math

from floe.kit.palette import CREAM, GOLD, NAVY, WHITE, Color
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.tables.items import Button, Readout, Slider
from floe.ui.text import label
from floe.ui.widgets import LARGE, MEDIUM, SMALL

_KEY = 22
_KNOB, _CHIP_MIDDLE = 26, 42
FACT_HEIGHT = 24


def draw_button(ui: Ui, rect: Rect, button: Button, touch: Touch, enabled: bool) -> None:
    skin = ui.skin
    color, ink = (skin.main, skin.on_main) if button.is_main else (skin.well, skin.ink)
    if button.color:
        color, ink = button.color, WHITE
    if not (enabled or button.color):
        color, ink = skin.well, skin.faint
    # Facts are worth reading even when it cannot be pressed.
    is_lit = enabled or button.is_chosen or button.facts
    with ui.canvas.layer(opacity=ui.ease(f"{button.name} lit", 1 if is_lit else 0.55)):
        shown = widgets.face(ui, button.name, rect, touch, color, lift=0.7 * enabled)
        if button.is_chosen:
            ui.canvas.panel(shown.x, shown.y, shown.width, shown.height, WHITE, 16, border=3)
            ui.canvas.icon("check", shown.right - 6, shown.top + 5, 26)
        rect = rect._replace(height=rect.height - FACT_HEIGHT * len(button.facts))
        for line, (icon, fact) in enumerate(button.facts):
            y = rect.bottom + line * FACT_HEIGHT + 4
            ui.canvas.icon(icon, rect.left + 22, y, 22, grey=not enabled)
            label(ui, fact, rect.left + 38, y, SMALL + 1, ink, room=rect.width - 46)
        indent, size = 40 if button.icon else 0, MEDIUM + 2 if rect.height > 40 else SMALL + 1
        room = rect.width - 14 - indent
        if button.icon:
            ui.canvas.icon(button.icon, rect.left + 30, rect.y - 1, 38, grey=not enabled)
        x = rect.x + indent / 2
        label(ui, button.text, x, rect.y - (11 if button.detail else 1), size, ink, CENTRE, room)
        if button.detail:
            label(ui, button.detail, x, rect.y + 13, SMALL, ink, CENTRE, room)


def draw_key(ui: Ui, rect: Rect, key: str) -> None:
    if key and ui.is_cramped:
        widgets.keycap(ui, key, rect.left + 2, rect.top - 2, _KEY - 2)
    elif key:
        widgets.keycap(ui, key, rect.left + 7, rect.top, _KEY)


def draw_chip(ui: Ui, name: str, rect: Rect, color: Color, text: str, touch: Touch, enabled: bool) -> None:
    canvas = ui.canvas
    with canvas.layer(opacity=ui.ease(f"{name} lit", 1 if enabled else 0.45)):
        radius = widgets.face(ui, name, rect, touch, color, rect.width).width / 2
        for spot in range(8):
            turn = (spot + 0.5) * math.tau / 8
            x, y = (rect.x + math.cos(turn) * (radius - 5), rect.y + math.sin(turn) * (radius - 5))
            canvas.panel(x, y, 8, 9, CREAM, 2, turn=turn)
        # Its figure needs as much room on a small chip as on a large one.
        middle = _CHIP_MIDDLE + 2 * radius - rect.width
        canvas.panel(rect.x, rect.y, middle, middle, CREAM, radius)
        label(ui, text, rect.x, rect.y, MEDIUM, NAVY, CENTRE, middle * 0.9)


def draw_count(ui: Ui, rect: Rect, text: str) -> None:
    """The gold tag on a chip."""
    width = max(24, ui.canvas.width(text, SMALL) + 12)
    x, y = rect.right + 4 - width / 2, rect.bottom - 9
    ui.canvas.panel(x, y, width, 22, GOLD, lift=0.6)
    label(ui, text, x, y - 1, SMALL, NAVY, CENTRE)


def draw_readout(ui: Ui, rect: Rect, readout: Readout, color: Color = "") -> None:
    label(ui, readout.caption, rect.x, rect.y - rect.height * 0.3, SMALL, ui.skin.faint, CENTRE, rect.width)
    indent = 30 if readout.icon else 0
    width = min(ui.canvas.width(readout.text, LARGE), rect.width - indent)
    left = rect.x - (width + indent) / 2
    if readout.icon:
        ui.canvas.icon(readout.icon, left + 12, rect.y + 9, 28)
    label(ui, readout.text, left + indent, rect.y + 9, LARGE, color or ui.skin.accent, room=width)


def track_of(rect: Rect) -> Rect:
    return Rect(rect.left + _KNOB, rect.y + 8, rect.width - 2 * _KNOB, 10)


def draw_slider(ui: Ui, rect: Rect, slider: Slider, touch: Touch) -> None:
    track, share = track_of(rect), (slider.value - slider.least) / max(1, slider.most - slider.least)
    widgets.face(ui, slider.name, rect, touch, ui.skin.well, lift=0)
    label(ui, slider.text, rect.x, rect.y - 15, MEDIUM - 2, align=CENTRE, room=rect.width - 40)
    widgets.bar(ui, track, share, groove=ui.skin.paper)
    ui.canvas.panel(track.left + track.width * share, track.y, _KNOB, _KNOB, ui.skin.main, lift=1)
