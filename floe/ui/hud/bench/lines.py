"""Draws the lines of the bench's list."""

import math

from floe.content.text import Words
from floe.input.intent import Device
from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE, RIGHT
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.hud.bench.stock import ROOMS, Room, Ware
from floe.ui.money import Currency
from floe.ui.skins import SKINS
from floe.ui.text import label
from floe.ui.widgets import SMALL

GREEN = SKINS["market"].main
_BUTTON_WIDTH, _MOST_DOTS = 88, 10
_NAME, _DETAIL = 16, 13


def height_of_line(line: Room | Ware) -> float:
    if isinstance(line, Room):
        return 52 if line.behind else 28
    return 24 if line.behind else 40


def name_of(words: Words, first: str) -> str:
    """An opponent, or whatever else the balance says must come first."""
    return words.lines.get(f"names.{first}") or words.lines.get(f"upgrades.{first}.name", first)


def draw_heading(ui: Ui, rect: Rect, room: Room, is_folded: bool, is_focused: bool) -> bool:
    """True when it is pressed."""
    words, name, head = ui.words, f"room {room.name}", rect._replace(height=28)
    touch = ui.touch(name, head, focusable=False)
    if is_focused:
        widgets.face(ui, name, head, Touch(focused=True), ui.skin.paper, 10, lift=0)
    left = head.left + 6
    if ui.intent.device is not Device.GAMEPAD:
        left += 6 + widgets.keycap(ui, str(ROOMS.index(room.name) + 1), left + 10, head.y, 20)
    label(ui, words(f"bench.rooms.{room.name}"), left, head.y, _NAME + 1, ui.skin.accent)
    if room.affordable:
        count = words("bench.affordable", count=room.affordable)
        width = ui.canvas.width(count, _DETAIL) + 16
        ui.canvas.panel(head.right - 30 - width / 2, head.y, width, 20, GREEN)
        label(ui, count, head.right - 30 - width / 2, head.y, _DETAIL, WHITE, CENTRE)
    ui.canvas.icon(
        "chevron", head.right - 14, head.y, 16, turn=ui.ease(f"{name} turn", not is_folded) * math.pi / 2
    )
    if room.behind and not is_folded:
        ui.canvas.icon("lock", rect.left + 23, head.bottom + 12, 18)
        text = words("bench.hidden", name=name_of(words, room.behind))
        label(ui, text, rect.left + 46, head.bottom + 12, _DETAIL + 1, ui.skin.faint, room=rect.width - 54)
    return touch.used


def draw_ware(ui: Ui, rect: Rect, ware: Ware, currency: Currency, is_focused: bool) -> bool:
    """True when its button is pressed."""
    words, left = ui.words, rect.left + 46
    name, icon = words(f"upgrades.{ware.name}.name"), words(f"upgrades.{ware.name}.icon")
    widgets.plate(ui, rect, ui.skin.well, 10, lift=0, opacity=0.45 if ware.behind else 1)
    if (flash := ui.ease(f"{ware.name} bought", 0, 4)) > 0.01:
        widgets.plate(
            ui, rect, ui.skin.accent, 10, lift=0, opacity=0.6 * flash * (not ui.settings.reduced_flashes)
        )
    if is_focused:
        ui.canvas.panel(rect.x, rect.y, rect.width + 4, rect.height + 4, ui.skin.accent, 12, border=2.5)
    if ware.behind:
        ui.canvas.icon(icon, rect.left + 23, rect.y, 22, grey=0.8)
        label(ui, name, left, rect.y, _DETAIL + 1, ui.skin.faint, room=rect.width * 0.45)
        boss = name_of(words, ware.behind)
        used = label(ui, boss, rect.right - 10, rect.y, _DETAIL + 1, ui.skin.faint, RIGHT, rect.width * 0.3)
        ui.canvas.icon("lock", rect.right - 22 - used, rect.y, 17)
        return False
    button = Rect(rect.right - 5 - _BUTTON_WIDTH, rect.y - 15, _BUTTON_WIDTH, 30)
    room = button.left - 8 - left
    ui.canvas.icon(icon, rect.left + 23, rect.y, 36 + 12 * flash)
    draw_count(ui, left + 8 + label(ui, name, left, rect.top + 12, _NAME, room=room), rect.top + 12, ware)
    if ware.adds_nothing:
        ui.canvas.icon("warning", left + 7, rect.top + 29, 15)
        label(
            ui, words("bench.adds_nothing"), left + 19, rect.top + 29, _DETAIL, ui.skin.accent, room=room - 19
        )
    else:
        label(ui, ware.does(words), left, rect.top + 29, _DETAIL, ui.skin.faint, room=room)
    if not ware.is_done:
        return draw_price(ui, button, ware, currency)
    if ware.track.levels > 1:
        label(ui, words("bench.max"), button.x, button.y, _NAME + 2, ui.skin.accent, CENTRE)
    else:
        ui.canvas.icon("check", button.x, button.y, 28)
    return False


def draw_count(ui: Ui, left: float, y: float, ware: Ware) -> None:
    if ware.track.levels > _MOST_DOTS:
        label(ui, ui.words("menu.level", level=ware.level), left, y + 1, _DETAIL, ui.skin.accent)
    elif ware.track.levels > 1:
        widgets.pips(ui, left, y, *ware.dots, gap=11)


def draw_price(ui: Ui, rect: Rect, ware: Ware, currency: Currency) -> bool:
    touch, is_short = ui.touch(ware.name, rect, focusable=False), ware.refusal is not None
    widgets.face(
        ui, ware.name, rect, touch, ui.skin.paper if is_short else GREEN, 10, lift=0 if is_short else 0.5
    )
    ui.canvas.icon(currency.icon, rect.left + 16, rect.y - 1, 22, grey=is_short)
    ink = ui.skin.faint if is_short else WHITE
    label(ui, currency.price(ware.price), rect.x + 11, rect.y - 1, SMALL + 2, ink, CENTRE, rect.width - 36)
    return touch.used
