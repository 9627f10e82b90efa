"""The small widgets that the viewer's panels share. They are for the pointer: each has a key of its own."""

from collections.abc import Iterable
from functools import lru_cache

from floe.kit.palette import Color
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.viewer.commands import COMMANDS
from floe.viewer.desk import Desk
from floe.viewer.legible import legible

TEXT, CHIP_HEIGHT, GAP = 15, 28, 5
_CHIP_PADDING, _LONGEST = 16, 300


def chip(
    ui: Ui,
    name: str,
    rect: Rect,
    text: str,
    *,
    is_on: bool = False,
    enabled: bool = True,
    icon: str = "",
    color: Color = "",
) -> bool:
    skin, touch = ui.skin, ui.touch(name, rect, focusable=False)
    paper = skin.ink if is_on and enabled else color or skin.well
    widgets.face(ui, name, rect, touch, paper, 10, lift=0)
    ink = skin.paper if paper == skin.ink else skin.on_main if paper == skin.main else skin.ink
    indent = rect.height * 0.7 + (4 if text else 0) if icon else 0
    width = min(ui.canvas.width(text, TEXT), rect.width - 8 - indent)
    left = rect.x - (width + indent) / 2
    with ui.canvas.layer(opacity=1 if enabled else 0.35):
        if icon:
            ui.canvas.icon(icon, left + rect.height * 0.35, rect.y, rect.height * 0.7)
        label(ui, text, left + indent, rect.y, TEXT, ink, room=width)
    return touch.used and enabled


def command_chip(
    ui: Ui,
    desk: Desk,
    command: str,
    rect: Rect,
    text: str,
    *,
    is_on: bool = False,
    icon: str = "",
    color: Color = "",
) -> None:
    explain(ui, desk, rect, command)
    if chip(ui, command, rect, text, is_on=is_on, icon=icon, color=color):
        COMMANDS[command].run(desk)


def explain(ui: Ui, desk: Desk, rect: Rect, command: str, why_not: str = "") -> None:
    if rect.holds(ui.pointer):
        desk.hint, desk.why_not = command, why_not


def heading(ui: Ui, text: str, left: float, y: float) -> None:
    label(ui, text, left, y, TEXT - 1, ui.skin.faint)


def flowed(ui: Ui, texts: Iterable[str], width: float) -> list[Rect]:
    """A chip for each, as wide as its text, in rows from (0, 0)."""
    cells, left, top = [], 0.0, 0.0
    for text in texts:
        own = min(ui.canvas.width(text, TEXT) + _CHIP_PADDING, width)
        if left + own > width:
            left, top = 0, top + CHIP_HEIGHT + GAP
        cells.append(Rect(left, top, own, CHIP_HEIGHT))
        left += own + GAP
    return cells


def moved(rect: Rect, right: float, down: float) -> Rect:
    return rect._replace(left=rect.left + right, top=rect.top + down)


def key_name(ui: Ui, command: str) -> str:
    key = COMMANDS[command].keys[0].replace(" ", "space")
    return ui.words(f"viewer.sheet.keys.{key}") if len(key) > 1 else key.upper()


def badge(ui: Ui, x: float, y: float, size: float, color: Color) -> None:
    """An exclamation mark."""
    ui.canvas.panel(x, y, size, size, color)
    label(ui, "!", x, y, size * 0.8, ui.skin.on_main, CENTRE)


@lru_cache(maxsize=512)
def shortened(ui: Ui, text: str, size: float, room: float) -> str:
    """Users' text, made legible, and with its middle left out if it is too long."""
    text = whole = legible(text, ui.canvas.glyphs)
    kept = min(len(whole), _LONGEST)
    while kept > 1 and ui.canvas.width(text, size) > room:
        kept -= 1
        text = f"{whole[: kept - kept // 2]}…{whole[len(whole) - kept // 2 :]}"
    return text
