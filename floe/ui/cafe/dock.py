"""The bar of tabs along the foot of the screen, with a badge on any that wants attention."""

import math
from collections.abc import Mapping

from floe.input.intent import Device
from floe.kit.palette import GOLD
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.cafe.parts import badge
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.ui.widgets import MARGIN, SMALL

TABS = ("build", "staff", "dishes", "stats", "perks")
_TAB, _HEIGHT, _RIM = 84, 70, 5


def dock_extent(ui: Ui) -> Rect:
    return Rect.centred(
        ui.width / 2, ui.height - MARGIN / 2 - _HEIGHT / 2 - 2, len(TABS) * _TAB + 2 * _RIM, _HEIGHT
    )


def draw_dock(ui: Ui, chosen: str, badges: Mapping[str, int], beckons: str, focusable: bool) -> str | None:
    """Gives the tab that was pressed, if any. An arrow bobs over the one that `beckons`."""
    dock, skin, pressed = dock_extent(ui), ui.skin, None
    widgets.card(ui, dock, radius=24)
    for index, tab in enumerate(TABS):
        cell = Rect(dock.left + _RIM + index * _TAB, dock.top + _RIM - 1, _TAB, _HEIGHT - 2 * _RIM)
        touch = ui.touch(f"tab {tab}", cell, main=not index, focusable=focusable)
        lit = ui.ease(f"tab {tab} lit", 0 if touch.held else touch.hovered or touch.focused or tab == chosen)
        if lit > 0.02 or touch.focused:
            with ui.canvas.layer(opacity=max(lit, touch.focused)):
                widgets.face(
                    ui, f"tab {tab}", cell, touch, skin.main if tab == chosen else skin.well, 19, lift=0
                )
        ui.canvas.icon(ui.words(f"cafe.tabs.{tab}.icon"), cell.x, cell.top + 21 - 3 * lit, 38 + 7 * lit)
        ink = skin.on_main if tab == chosen else skin.ink
        label(ui, ui.words(f"cafe.tabs.{tab}.name"), cell.x, cell.bottom - 11, SMALL, ink, CENTRE, _TAB - 10)
        if ui.intent.device is Device.KEYS:
            label(ui, str(index + 1), cell.left + 9, cell.top + 13, 12, ink if tab == chosen else skin.faint)
        if badges.get(tab):
            badge(ui, cell.right - 14, cell.top + 7, badges[tab])
        if tab == beckons != chosen:
            for size, color in ((42, skin.ink), (33, GOLD)):
                ui.canvas.arrowhead(
                    cell.x, dock.top - 22 + 5 * math.sin(ui.time * 6), size, color, math.pi / 2
                )
        if widgets.answer(ui, touch) or (ui.intent.digit == index + 1 and f"tab {tab}" in ui.widgets):
            pressed = tab
    return pressed
