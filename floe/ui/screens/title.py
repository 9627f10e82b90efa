"""The title screen: the campaign's three slots, the Harbour Café and Sushi Chef."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from floe import __version__
from floe.kit.palette import CREAM, NAVY, WHITE, Color
from floe.render.canvas import CENTRE, RIGHT
from floe.save.cafe.format import CafeContents
from floe.save.format import Contents
from floe.save.slot import Found
from floe.sim.balance import Balance
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.screens import title_cards
from floe.ui.skins import SKINS
from floe.ui.text import label
from floe.ui.widgets import MARGIN, MEDIUM, SMALL

_SLOT_HEIGHT, _GAME_HEIGHT, _BUTTON_HEIGHT, _GAP = 132, 88, 46, 16
_WIDE_MENU, _TALL_MENU, _BUTTONS = 828, 460, 372
# A window this many units tall stacks the cards, and draws them this much larger.
_TALL_FROM, _TALL_SCALE = 1400, 1.45


class TitleDoors(NamedTuple):
    slot: Callable[[int], None]
    cafe: Callable[[], None]
    shift: Callable[[], None]
    settings: Callable[[], None]
    quit: Callable[[], None]


class _Card(NamedTuple):
    name: str
    # Draws what is on it, at the size that it has in a wide window.
    fill: Callable[[Ui, Rect], None]
    choose: Callable[[], None]
    color: Color
    digit: int = 0
    is_refused: bool = False


@dataclass
class Title:
    slots: list[Found[Contents]]
    cafe: Found[CafeContents]
    best_shift: int
    balance: Balance
    doors: TitleDoors

    def draw(self, ui: Ui, live: bool) -> None:
        ui.skin = SKINS["market"]
        is_tall = is_stacked(ui)
        scale = _TALL_SCALE if is_tall else 1
        with ui.canvas.layer(ui.width / 2, 0, scale):
            _draw_the_name(ui)
        ui.canvas.text(__version__, ui.width - MARGIN, ui.height - MARGIN, SMALL, WHITE, RIGHT, outline=NAVY)
        if not live:
            return
        games: list[Found[Any]] = [*self.slots, self.cafe]
        latest = max(range(len(games)), key=lambda index: _recency(games[index]))
        rects = _lay_out(ui, len(self.slots), is_tall, scale)
        with ui.scope("title"):
            for index, (card, rect) in enumerate(zip(self._cards(ui), rects, strict=True)):
                _offer(ui, card, rect, scale, is_main=index == latest)

    def _cards(self, ui: Ui) -> list[_Card]:
        doors, skin, count = self.doors, ui.skin, len(self.slots)
        slots = [
            _Card(
                f"slot {number}",
                partial(title_cards.slot, found, self.balance),
                partial(doors.slot, number),
                skin.paper,
                number,
                found.is_refused,
            )
            for number, found in enumerate(self.slots, 1)
        ]
        cafe = partial(title_cards.cafe, self.cafe, self.balance)
        return [
            *slots,
            _Card("cafe", cafe, doors.cafe, SKINS["cafe"].paper, count + 1, self.cafe.is_refused),
            _Card("shift", partial(title_cards.shift, self.best_shift), doors.shift, skin.paper, count + 2),
            _Card(
                "settings", partial(title_cards.button, "gear", "settings.title"), doors.settings, skin.well
            ),
            _Card("quit", partial(title_cards.button, "door", "title.quit"), doors.quit, skin.well),
        ]


def is_stacked(ui: Ui) -> bool:
    return ui.height >= _TALL_FROM


def _draw_the_name(ui: Ui) -> None:
    canvas, bob, tagline = ui.canvas, 4 * math.sin(ui.time * 1.4), ui.words("game.tagline")
    canvas.text(ui.words("game.title"), 0, 104 + bob, 150, NAVY, CENTRE, outline=NAVY)
    canvas.text(ui.words("game.title"), 0, 96 + bob, 150, CREAM, CENTRE, outline=NAVY)
    widgets.plate(ui, Rect.centred(0, 196, canvas.width(tagline, MEDIUM) + 44, 40), NAVY)
    label(ui, tagline, 0, 195, MEDIUM, CREAM, CENTRE)


def _lay_out(ui: Ui, slots: int, is_tall: bool, scale: float) -> list[Rect]:
    """Each row has a width, a height and a number of cards. They stand on the foot of the window."""
    if is_tall:
        rows = [(_TALL_MENU, _SLOT_HEIGHT, 1)] * slots + [(_TALL_MENU, _GAME_HEIGHT, 1)] * 2
    else:
        rows = [(_WIDE_MENU, _SLOT_HEIGHT, slots), (_WIDE_MENU, _GAME_HEIGHT, 2)]
    rows.append((_TALL_MENU if is_tall else _BUTTONS, _BUTTON_HEIGHT, 2))
    top, rects = ui.height - scale * (6 + sum(height + _GAP for _, height, _ in rows)), []
    for width, height, count in rows:
        row = Rect((ui.width - width * scale) / 2, top, width * scale, height * scale)
        rects += row.columns(count, _GAP * scale)
        top = row.bottom + _GAP * scale
    return rects


def _offer(ui: Ui, card: _Card, rect: Rect, scale: float, is_main: bool) -> None:
    touch = ui.touch(card.name, rect, main=is_main, digit=card.digit)
    widgets.face(ui, card.name, rect, touch, card.color, (24 if card.digit else 16) * scale)
    inside = Rect.centred(0, 0, rect.width / scale, rect.height / scale)
    with ui.canvas.layer(rect.x, rect.y, scale):
        card.fill(ui, inside)
        if card.digit:
            widgets.keycap(ui, str(card.digit), inside.right - 26, inside.top + 26, 24)
    if widgets.answer(ui, touch, not card.is_refused):
        card.choose()


def _recency(found: Found[Any]) -> float:
    return found.contents.saved_at if found.contents else -2 if found.is_refused else -1
