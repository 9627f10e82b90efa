"""Small things that the café's HUD and its panels are both made of."""

import math

from floe.kit.palette import WHITE, Color
from floe.render.canvas import CENTRE, LEFT, RIGHT
from floe.sim.core.units import Money
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.panel import Column
from floe.ui.text import height_of, label, paragraph, wrapped
from floe.ui.widgets import SMALL

FINE, BODY, HEADING = 14, 16, 19
LINE = 22
_GREYED = "e9e2d8"


def prose(
    ui: Ui, column: Column, text: str, size: float = SMALL, color: Color = "", align: float = LEFT
) -> None:
    lines = wrapped(ui, text, size, column.width)
    rect = column.next(height_of(lines, size), gap=8)
    paragraph(ui, lines, rect.left + rect.width * align, rect.top, size, color or ui.skin.faint, align)


def entry(ui: Ui, rect: Rect, name: str, value: str, color: Color = "", size: float = SMALL) -> None:
    """A name on the left and its figure on the right."""
    used = label(ui, value, rect.right, rect.y, size, color, RIGHT, rect.width * 0.55)
    label(ui, name, rect.left, rect.y, size, ui.skin.faint, room=rect.width - used - 10)


def tone(ui: Ui, amount: Money | float) -> Color:
    """For a figure that also carries its sign."""
    return ui.skin.danger if amount < 0 else ui.skin.main if amount > 0 else ui.skin.faint


def slab(ui: Ui, name: str, rect: Rect, *, main: bool = False) -> Touch:
    """The ground of a row, which takes the focus."""
    touch = ui.touch(name, rect, main=main)
    widgets.face(ui, name, rect, touch, ui.skin.well, 14, lift=0)
    return touch


def offer(
    ui: Ui,
    name: str,
    rect: Rect,
    text: str,
    note: str = "",
    why_not: str = "",
    color: Color = "",
    *,
    main: bool = False,
) -> bool:
    """A button with a line of small print. While there is a reason `why_not`, it is grey and says that."""
    skin, touch, under = ui.skin, ui.touch(name, rect, main=main), why_not or note
    ink = skin.faint if why_not else skin.ink if color in (skin.well, skin.paper) else WHITE
    if touch.used and why_not:
        ui.jolt(f"{name} refused")
    with ui.canvas.layer(x=5 * math.sin(ui.time * 40) * ui.ease(f"{name} refused", 0, 7)):
        widgets.face(
            ui, name, rect, touch, _GREYED if why_not else color or skin.main, 13, 0 if why_not else 0.7
        )
        label(ui, text, rect.x, rect.y - (10 if under else 1), BODY + 1, ink, CENTRE, rect.width - 16)
        if under:
            label(
                ui, under, rect.x, rect.y + 10, FINE, skin.danger if why_not else ink, CENTRE, rect.width - 12
            )
    return widgets.answer(ui, touch, not why_not)


def badge(ui: Ui, x: float, y: float, count: int) -> None:
    with ui.canvas.layer(x, y, 1 + 0.08 * math.sin(ui.time * 5)):
        ui.canvas.panel(0, 0, 25, 25, ui.skin.paper)
        ui.canvas.panel(0, 0, 21, 21, ui.skin.danger)
        label(ui, str(count), 0, 0, FINE, WHITE, CENTRE)


def remaining(area: Rect, column: Column) -> Rect:
    return Rect(column.left, column.top, column.width, area.bottom - column.top)


def column_in(area: Rect, padding: float = 0) -> Column:
    return Column(area.left + padding, area.top, area.width - 2 * padding)
