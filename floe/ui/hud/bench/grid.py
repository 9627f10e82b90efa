"""The bench in an upright window: a tab for each room, and a card for each thing in the open one."""

from floe.input.intent import Device
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.hud.bench.lines import GREEN, draw_count, draw_price, name_of
from floe.ui.hud.bench.stock import Room, Ware
from floe.ui.money import Currency
from floe.ui.text import label
from floe.ui.widgets import SMALL

TABS_HEIGHT, _CARD_HEIGHT, _GAP, _ACROSS = 42, 116, 8, 3
GRID_HEIGHT = 2 * (_CARD_HEIGHT + _GAP)


def draw_tabs(ui: Ui, rect: Rect, rooms: list[Room], opened: Room) -> Room | None:
    """Gives the one that was pressed. A dot marks each with something that can be afforded."""
    pressed = None
    for number, (room, cell) in enumerate(zip(rooms, rect.columns(len(rooms), _GAP), strict=True), 1):
        name, is_open = f"room {room.name}", room is opened
        touch = ui.touch(name, cell, focusable=False)
        widgets.face(ui, name, cell, touch, ui.skin.accent if is_open else ui.skin.well, 12, lift=0)
        ink = ui.skin.on_main if is_open else ui.skin.ink
        label(
            ui, ui.words(f"bench.rooms.{room.name}"), cell.x, cell.y, SMALL + 1, ink, CENTRE, cell.width - 16
        )
        if ui.intent.device is Device.KEYS:
            widgets.keycap(ui, str(number), cell.left + 6, cell.top + 2, 20)
        if room.affordable:
            for size, color in ((18, ui.skin.ink), (13, GREEN)):
                ui.canvas.panel(cell.right - 5, cell.top + 4, size, size, color)
        pressed = room if touch.used else pressed
    return pressed


def places(area: Rect, room: Room) -> list[tuple[Ware, Rect]]:
    """Each keeps its place, locked or not, so that the rice's line is over the fish's."""
    cells = area._replace(height=_CARD_HEIGHT).columns(_ACROSS, _GAP)
    return [
        (ware, cells[index % _ACROSS]._replace(top=area.top + index // _ACROSS * (_CARD_HEIGHT + _GAP)))
        for index, ware in enumerate(room.wares)
    ]


def draw_card(ui: Ui, rect: Rect, ware: Ware, currency: Currency, is_focused: bool) -> bool:
    """True when its price is pressed."""
    words, foot, ink = ui.words, rect.bottom - 22, ui.skin.faint if ware.behind else ui.skin.ink
    widgets.face(ui, f"{ware.name} card", rect, Touch(focused=is_focused), ui.skin.well, 14, lift=0)
    size = 46 + 14 * ui.ease(f"{ware.name} bought", 0, 4)
    ui.canvas.icon(
        words(f"upgrades.{ware.name}.icon"), rect.left + 34, rect.top + 28, size, grey=0.8 * bool(ware.behind)
    )
    label(
        ui,
        words(f"upgrades.{ware.name}.name"),
        rect.x,
        rect.top + 63,
        SMALL + 1,
        ink,
        CENTRE,
        rect.width - 12,
    )
    if ware.behind:
        used = label(ui, name_of(words, ware.behind), rect.x + 11, foot, SMALL, ink, CENTRE, rect.width - 40)
        ui.canvas.icon("lock", rect.x - used / 2 - 2, foot, 18)
        return False
    draw_count(ui, rect.left + 62, rect.top + 28, ware)
    if ware.adds_nothing:
        ui.canvas.icon("warning", rect.left + 14, rect.top + 14, 20)
    if ware.is_done:
        ui.canvas.icon("check", rect.x, foot, 28)
        return False
    return draw_price(ui, Rect.centred(rect.x, foot, rect.width - 16, 30), ware, currency)


def draw_shut(ui: Ui, area: Rect, room: Room) -> None:
    ui.canvas.icon("lock", area.x, area.y - 28, 56)
    text = ui.words("bench.hidden", name=name_of(ui.words, room.behind))
    label(ui, text, area.x, area.y + 24, SMALL + 3, ui.skin.faint, CENTRE, area.width)
