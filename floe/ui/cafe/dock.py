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
from floe.ui.widgets import EDGE, MARGIN, SMALL

TABS = ("build", "staff", "dishes", "stats", "perks")
_TAB, _HEIGHT, _RIM = 84, 70, 5
# On a low screen each name is beside its icon, or if it is slim too, close under a small one.
_LOW_TAB, _LOW_HEIGHT = 104, 48


def dock_extent(ui: Ui) -> Rect:
    tab, height, foot = (_LOW_TAB, _LOW_HEIGHT, EDGE) if ui.is_low else (_TAB, _HEIGHT, MARGIN / 2 + 2)
    width = min(len(TABS) * tab + 2 * _RIM, ui.width - 2 * EDGE)
    return Rect.centred(ui.width / 2, ui.height - foot - height / 2, width, height)


def draw_dock(ui: Ui, chosen: str, badges: Mapping[str, int], beckons: str, focusable: bool) -> str | None:
    """Gives the tab that was pressed, if any. An arrow bobs over the one that `beckons`."""
    dock, skin, pressed = dock_extent(ui), ui.skin, None
    widgets.card(ui, dock, radius=24)
    inside = Rect.centred(dock.x, dock.y - 1, dock.width - 2 * _RIM, dock.height - 2 * _RIM)
    for index, (tab, cell) in enumerate(zip(TABS, inside.columns(len(TABS), 0), strict=True)):
        touch = ui.touch(f"tab {tab}", cell, main=not index, focusable=focusable)
        lit = ui.ease(f"tab {tab} lit", 0 if touch.held else touch.hovered or touch.focused or tab == chosen)
        if lit > 0.02 or touch.focused:
            with ui.canvas.layer(opacity=max(lit, touch.focused)):
                widgets.face(
                    ui, f"tab {tab}", cell, touch, skin.main if tab == chosen else skin.well, 19, lift=0
                )
        icon, name = ui.words(f"cafe.tabs.{tab}.icon"), ui.words(f"cafe.tabs.{tab}.name")
        ink = skin.on_main if tab == chosen else skin.ink
        if ui.is_low and ui.is_slim:
            ui.canvas.icon(icon, cell.x, cell.top + 10 - 2 * lit, 27 + 4 * lit)
            label(ui, name, cell.x, cell.bottom - 8, SMALL, ink, CENTRE, cell.width - 10)
        elif ui.is_low:
            ui.canvas.icon(icon, cell.left + 30, cell.y, 30 + 5 * lit)
            label(ui, name, cell.left + 49, cell.y, SMALL, ink, room=cell.width - 52)
        else:
            ui.canvas.icon(icon, cell.x, cell.top + 21 - 3 * lit, 38 + 7 * lit)
            label(ui, name, cell.x, cell.bottom - 11, SMALL, ink, CENTRE, _TAB - 10)
        if ui.intent.device is Device.KEYS:
            label(
                ui,
                str(index + 1),
                cell.left + 9 - 3 * ui.is_low,
                cell.top + 13,
                12,
                ink if tab == chosen else skin.faint,
            )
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
