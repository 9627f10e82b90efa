"""The widget kit. Every screen is made of these, in the current skin."""

import math
from collections.abc import Sequence
from typing import Literal

from floe.input.intent import Action, Device
from floe.kit.palette import WHITE, Color
from floe.render.canvas import CENTRE, RIGHT
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.text import label

Kind = Literal["plain", "main", "danger"]

MARGIN, GAP, PILL_HEIGHT, ROW_HEIGHT = 20, 12, 50, 48
LARGE, MEDIUM, SMALL = 28, 20, 15
# Where the HUD's second row begins, and the margin that a cramped screen can spare.
SECOND_ROW, EDGE = MARGIN + PILL_HEIGHT + GAP - 2, 8
_STEPPER = 150
# The size of a keycap on the corner of whatever it works.
KEY_HINT = 21


def plate(
    ui: Ui, rect: Rect, color: Color = "", radius: float = 26, lift: float = 1, opacity: float = 1
) -> None:
    ui.canvas.panel(
        rect.x, rect.y, rect.width, rect.height, color or ui.skin.paper, radius, lift=lift, opacity=opacity
    )
    if ui.skin.rim and lift and not color:
        ui.canvas.panel(rect.x, rect.y, rect.width, rect.height, ui.skin.rim, radius, border=1.5)


def card(ui: Ui, rect: Rect, radius: float = 26, color: Color = "") -> None:
    """A plate that stops clicks."""
    ui.cover(rect)
    plate(ui, rect, color, radius)


def bar(ui: Ui, rect: Rect, share: float, color: Color = "", groove: Color = "") -> None:
    plate(ui, rect, groove or ui.skin.well, lift=0)
    # An eased share never quite gets to zero.
    if share > 0.001:
        filled = max(rect.height, rect.width * min(share, 1))
        plate(ui, rect._replace(width=filled), color or ui.skin.accent, lift=0)


def pips(ui: Ui, left: float, y: float, filled: int, total: int, gap: float = 13) -> None:
    for index in range(total):
        color = ui.skin.accent if index < filled else ui.skin.faint
        ui.canvas.panel(left + 4.5 + index * gap, y, 9, 9, color, opacity=1 if index < filled else 0.3)


def keycap(ui: Ui, text: str, x: float, y: float, size: float = 28) -> float:
    """Centred on x. Gives its width."""
    width = max(size, ui.canvas.width(text, size * 0.58) + size * 0.45)
    ui.canvas.panel(x, y, width, size, ui.skin.ink, size * 0.26)
    label(ui, text, x, y, size * 0.58, ui.skin.paper, CENTRE)
    return width


def face(
    ui: Ui, name: str, rect: Rect, touch: Touch, color: Color, radius: float = 16, lift: float = 1
) -> Rect:
    """The part that rises to the pointer, sinks when pressed and shows the focus. Gives where it is now."""
    if touch.used:
        ui.jolt(f"{name} swell", -4)
    swell = ui.ease(f"{name} swell", -2 if touch.held else 1.5 if touch.hovered or touch.focused else 0)
    shown = Rect.centred(rect.x, rect.y, rect.width + 2 * swell, rect.height + 2 * swell)
    plate(ui, shown, color, radius, lift)
    if touch.focused:
        # The ink is for eyes to which the accent is no darker than the paper.
        ui.canvas.panel(
            shown.x, shown.y, shown.width + 2, shown.height + 2, ui.skin.ink, radius + 1, border=2
        )
        ui.canvas.panel(
            shown.x, shown.y, shown.width + 8, shown.height + 8, ui.skin.accent, radius + 4, border=3.5
        )
    return shown


def answer(ui: Ui, touch: Touch, allowed: bool = True) -> bool:
    """Every press is heard, even one that is refused."""
    if touch.used:
        ui.cues.append("effect/ui_press" if allowed else "effect/ui_deny")
    return touch.used and allowed


def button(
    ui: Ui,
    name: str,
    rect: Rect,
    text: str,
    kind: Kind = "plain",
    *,
    icon: str = "",
    enabled: bool = True,
    digit: int = 0,
) -> bool:
    skin, touch = ui.skin, ui.touch(name, rect, main=kind == "main", digit=digit)
    colors = {
        "plain": (skin.well, skin.ink),
        "main": (skin.main, skin.on_main),
        "danger": (skin.danger, skin.paper),
    }
    color, ink = colors[kind] if enabled else (skin.well, skin.faint)
    face(ui, name, rect, touch, color, lift=0.7 * enabled)
    indent = 38 if icon else 0
    width = min(ui.canvas.width(text, MEDIUM), rect.width - 24 - indent)
    left = rect.x - (width + indent) / 2
    if icon:
        ui.canvas.icon(icon, left + 14, rect.y - 1, 30, grey=not enabled)
    label(ui, text, left + indent, rect.y - 1, MEDIUM, ink, room=width)
    return answer(ui, touch, enabled)


def round_button(
    ui: Ui, name: str, x: float, y: float, icon: str, size: float = PILL_HEIGHT, color: Color = ""
) -> bool:
    """For the pointer alone: whatever it does has a key of its own."""
    rect = Rect.centred(x, y, size, size)
    touch = ui.touch(name, rect, focusable=False)
    shown = face(ui, name, rect, touch, color or ui.skin.paper, size, lift=0 if color else 1)
    ui.canvas.icon(icon, x, y - 1, shown.width * 0.62)
    return answer(ui, touch)


def row(
    ui: Ui,
    name: str,
    rect: Rect,
    icon: str,
    text: str,
    *,
    slides: bool = False,
    main: bool = False,
    kept: float = 76,
) -> Touch:
    """A line of a list, with room `kept` on its right for a control."""
    touch = ui.touch(name, rect, slides=slides, main=main)
    face(ui, name, rect, touch, ui.skin.well, 14, lift=0)
    if icon:
        ui.canvas.icon(icon, rect.left + 27, rect.y, 32)
    indent = 52 if icon else 18
    label(ui, text, rect.left + indent, rect.y, MEDIUM - 2, room=rect.width - indent - kept)
    return touch


def fold(
    ui: Ui, name: str, rect: Rect, icon: str, text: str, value: str, is_open: bool, main: bool = False
) -> bool:
    """A row that opens into more. True when it is pressed."""
    touch = row(ui, name, rect, icon, text, main=main, kept=52 + ui.canvas.width(value, SMALL + 1))
    label(ui, value, rect.right - 44, rect.y, SMALL + 1, ui.skin.faint, RIGHT)
    ui.canvas.icon("chevron", rect.right - 24, rect.y, 18, turn=ui.ease(f"{name} turn", is_open) * 1.571)
    return answer(ui, touch)


def toggle(ui: Ui, name: str, x: float, y: float, is_on: bool) -> None:
    """The look of a switch alone."""
    ui.canvas.panel(x, y, 54, 28, ui.skin.main if is_on else ui.skin.faint)
    ui.canvas.panel(x - 13 + 26 * ui.ease(f"{name} on", is_on), y, 22, 22, WHITE)


def switch(ui: Ui, name: str, rect: Rect, text: str, is_on: bool, icon: str = "") -> bool:
    """Gives the new state."""
    touch = row(ui, name, rect, icon, text)
    toggle(ui, name, rect.right - 42, rect.y, is_on)
    return is_on != answer(ui, touch)


def tick_box(ui: Ui, name: str, rect: Rect, text: str, is_on: bool) -> bool:
    """Gives the new state."""
    touch, x = ui.touch(name, rect), rect.left + 25
    face(ui, name, rect, touch, ui.skin.well, 14, lift=0)
    ui.canvas.panel(x, rect.y, 26, 26, WHITE, 7)
    ui.canvas.panel(x, rect.y, 26, 26, ui.skin.faint, 7, border=2)
    ui.canvas.icon("check", x + 2, rect.y - 2, 28 * ui.ease(f"{name} on", is_on, 24))
    label(ui, text, x + 25, rect.y, MEDIUM - 2, room=rect.width - 62)
    return is_on != answer(ui, touch)


def slider(ui: Ui, name: str, rect: Rect, text: str, value: int, most: int, icon: str = "") -> int:
    """Steps from 1 to `most`. Gives the new value."""
    step = min(20, rect.width * 0.42 / most)
    touch, wanted = row(ui, name, rect, icon, text, slides=True, kept=50 + most * step), value
    track = Rect(rect.right - 46 - most * step, rect.top, most * step, rect.height)
    if touch.focused:
        wanted += ui.take(Action.RIGHT) - ui.take(Action.LEFT)
    pointing = ui.intent.pointer_held or ui.intent.pointer_pressed
    if touch.held and pointing and ui.pointer and ui.pointer[0] > track.left - step:
        wanted = int((ui.pointer[0] - track.left) // step) + 1
    wanted = min(max(wanted, 1), most)
    for index in range(most):
        height, lit = 10 + 18 * index / most, index < wanted
        x, color = track.left + (index + 0.5) * step, ui.skin.main if lit else ui.skin.faint
        ui.canvas.panel(x, rect.y + 14 - height / 2, step * 0.66, height, color, 4, opacity=1 if lit else 0.3)
    label(ui, str(wanted), rect.right - 16, rect.y, MEDIUM - 2, align=RIGHT)
    if wanted != value:
        ui.cues.append("effect/ui_move")
    return wanted


def choice(ui: Ui, name: str, rect: Rect, options: Sequence[str], chosen: int) -> int | None:
    """A row of options, numbered from 1. Gives the index of the one just pressed, if any."""
    picked = None
    for index, (text, cell) in enumerate(zip(options, rect.columns(len(options), GAP), strict=True)):
        touch, is_chosen = ui.touch(f"{name} {index}", cell, digit=index + 1), index == chosen
        face(ui, f"{name} {index}", cell, touch, ui.skin.ink if is_chosen else ui.skin.well, 14, lift=0)
        label(
            ui, text, cell.x, cell.y, MEDIUM - 2, ui.skin.paper if is_chosen else "", CENTRE, cell.width - 44
        )
        if ui.intent.device is Device.KEYS:
            ink = ui.skin.paper if is_chosen else ui.skin.faint
            label(ui, str(index + 1), cell.left + 9, cell.top + 13, SMALL - 1, ink)
        picked = index if answer(ui, touch) else picked
    return picked


def stepper(
    ui: Ui, name: str, rect: Rect, text: str, options: Sequence[str], chosen: int, icon: str = ""
) -> int:
    """Left, right and its arrows step along the options, and the main button goes round. Gives the index."""
    touch, wanted = row(ui, name, rect, icon, text, slides=True, kept=_STEPPER), chosen
    middle = rect.right - _STEPPER / 2
    if touch.focused:
        wanted += ui.take(Action.RIGHT) - ui.take(Action.LEFT)
    if touch.used and ui.intent.pointer_released and ui.pointer and ui.pointer[0] > rect.right - _STEPPER:
        wanted += 1 if ui.pointer[0] > middle else -1
    elif touch.used:
        wanted = (wanted + 1) % len(options)
    is_there = 0 <= wanted < len(options)
    if wanted != chosen:
        ui.cues.append("effect/ui_move" if is_there else "effect/ui_deny")
    wanted = wanted if is_there else chosen
    label(ui, options[wanted], middle, rect.y, MEDIUM - 2, align=CENTRE, room=_STEPPER - 74)
    for way in (-1, 1):
        x, goes_on = middle + way * (_STEPPER / 2 - 24), 0 <= wanted + way < len(options)
        with ui.canvas.layer(opacity=1 if goes_on else 0.2):
            ui.canvas.arrowhead(x, rect.y, 20, ui.skin.ink, math.pi * (way < 0))
    return wanted
