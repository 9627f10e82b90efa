"""The title screen: the campaign's three slots, the Harbour Café and Sushi Chef."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from floe import __version__
from floe.kit.palette import CREAM, NAVY, WHITE, Color
from floe.render.canvas import CENTRE, RIGHT
from floe.save.cafe.format import CafeContents
from floe.save.format import Contents
from floe.save.slot import Found, Health
from floe.sim.balance import Balance
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.screens import title_cards
from floe.ui.screens.logo import draw_logo
from floe.ui.scrolling import Scroll
from floe.ui.skins import SKINS
from floe.ui.text import label
from floe.ui.widgets import MARGIN, MEDIUM, SMALL
from floe.view.motion import clamp

_MENU, _CARD_HEIGHT, _BUTTON_HEIGHT, _GAP, _EDGE = 440, 78, 44, 10, 22
_BUTTON_WIDTHS = (164, 146, 110)
# What the name takes over the cards. In a lower window it stands beside them.
_NAME_HEIGHT, _NAME_WIDTH, _LEAST_NAME = 196, 430, (130, 88)
_LOGO_WIDTH, _SHADE_STEPS = 380, 6
# A window this much taller than wide has the cards at its foot, and draws them up to this much larger.
_TALL_FROM, _TALL_SCALE = 1.55, 1.45


class TitleDoors(NamedTuple):
    slot: Callable[[int], None]
    cafe: Callable[[], None]
    shift: Callable[[], None]
    difficulty: Callable[[], None]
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
    balance: Balance
    doors: TitleDoors
    _scroll: Scroll = field(default_factory=lambda: Scroll("title scroll", is_on_dark=True))

    def draw(self, ui: Ui, live: bool) -> None:
        ui.skin = SKINS["market"]
        is_tall = is_stacked(ui)
        scale = clamp((ui.width - 2 * _EDGE) / _MENU, 1, _TALL_SCALE) if is_tall else 1
        rects = _lay_out(ui, len(self.slots) + 2, is_tall, scale)
        if not is_tall:
            _shade(ui, ui.width if _fills_the_window(ui) else rects[0].right + _EDGE)
        if not (live and _fills_the_window(ui)):
            _draw_the_heading(ui, rects[0], scale, 0)
        if not live:
            return
        games: list[Found[Any]] = [*self.slots, self.cafe]
        latest = max(range(len(games)), key=lambda index: _recency(games[index]))
        column = Rect(0, 0, min(ui.width, rects[0].right + _EDGE + 2), ui.height)
        with ui.scope("title"), self._scroll.over(ui, column, rects[-1].bottom + _EDGE - 1) as top:
            if _fills_the_window(ui):
                _draw_the_heading(ui, rects[0], scale, top)
            for index, (card, rect) in enumerate(zip(self._cards(ui), rects, strict=True)):
                _offer(ui, card, rect._replace(top=rect.top + top), scale, is_main=index == latest)

    def _cards(self, ui: Ui) -> list[_Card]:
        doors, skin, count = self.doors, ui.skin, len(self.slots)
        first_empty = next((at for at, found in enumerate(self.slots, 1) if found.health is Health.EMPTY), 0)
        slots = [
            _Card(
                f"slot {number}",
                title_cards.spare
                if found.health is Health.EMPTY and number > first_empty
                else partial(title_cards.slot, found, self.balance),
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
            _Card("shift", title_cards.shift, doors.shift, skin.paper, count + 2),
            _Card("difficulty", title_cards.difficulty, doors.difficulty, skin.well),
            _Card(
                "settings", partial(title_cards.button, "gear", "settings.title"), doors.settings, skin.well
            ),
            _Card("quit", partial(title_cards.button, "door", "title.quit"), doors.quit, skin.well),
        ]


def menu_width(ui: Ui) -> float:
    """How much of the window's left side the menu takes."""
    return 0 if is_stacked(ui) or _fills_the_window(ui) else _MENU + 2 * _EDGE


def is_stacked(ui: Ui) -> bool:
    return ui.height >= _TALL_FROM * ui.width


def _fills_the_window(ui: Ui) -> bool:
    """With no room beside the cards, the name is over them however small that makes it, and scrolls."""
    return ui.width < _MENU + 2 * _EDGE + _LEAST_NAME[0]


def _shade(ui: Ui, right: float) -> None:
    """The market is busy, so it is dimmed behind the menu."""
    ui.canvas.panel(0, ui.height / 2, 2 * right, ui.height + 4, NAVY, 0, opacity=0.72)
    for step in range(_SHADE_STEPS):
        ui.canvas.panel(0, ui.height / 2, 2 * right + 4 * (step + 1), ui.height + 4, NAVY, 0, opacity=0.06)


def _draw_the_heading(ui: Ui, first: Rect, scale: float, top: float) -> None:
    """The name, over the `first` card or beside it, and the version."""
    version = ui.width - MARGIN, ui.height - MARGIN
    if _fills_the_window(ui):
        x, size, version = first.x, min(scale, first.top / _NAME_HEIGHT), (first.right, top + MARGIN)
    elif first.top >= _NAME_HEIGHT:
        x, size = first.x, scale
    else:
        width = min(_NAME_WIDTH, ui.width - first.right - _EDGE)
        x, size = first.right + _EDGE + width / 2, min(1, width / _LOGO_WIDTH)
    with ui.canvas.layer(x, top, size):
        _draw_the_name(ui, has_tagline=size >= 1)
    ui.canvas.text(__version__, *version, SMALL, WHITE, RIGHT, outline=NAVY)


def _draw_the_name(ui: Ui, has_tagline: bool) -> None:
    tagline = ui.words("game.tagline")
    with ui.canvas.layer(y=142):
        draw_logo(ui)
    if not has_tagline:
        return
    widgets.plate(ui, Rect.centred(0, 176, ui.canvas.width(tagline, MEDIUM) + 36, 32), NAVY, lift=0)
    label(ui, tagline, 0, 175, MEDIUM, CREAM, CENTRE)


def _lay_out(ui: Ui, cards: int, is_tall: bool, scale: float) -> list[Rect]:
    """One column that stands on the foot of the window, with three buttons side by side at the end of it."""
    width, step, buttons = _MENU * scale, (_CARD_HEIGHT + _GAP) * scale, _BUTTON_HEIGHT * scale
    left, spare = (ui.width - width) / 2 if is_tall else _EDGE, ui.height - _EDGE - buttons - cards * step
    top = spare - _EDGE if is_tall else max(_GAP, min(spare, _NAME_HEIGHT + 18))
    if _fills_the_window(ui):
        width = min(width, ui.width - _GAP - MARGIN)
        left, top = min((ui.width - width) / 2, ui.width - MARGIN - width), max(top, _LEAST_NAME[1])
    rects = [Rect(left, top + index * step, width, _CARD_HEIGHT * scale) for index in range(cards)]
    for wide in _BUTTON_WIDTHS:
        rects.append(Rect(left, top + cards * step, wide * width / _MENU, buttons))
        left += (wide + _GAP) * width / _MENU
    return rects


def _offer(ui: Ui, card: _Card, rect: Rect, scale: float, is_main: bool) -> None:
    touch = ui.touch(card.name, rect, main=is_main, digit=card.digit)
    widgets.face(ui, card.name, rect, touch, card.color, (22 if card.digit else 16) * scale)
    inside = Rect.centred(0, 0, rect.width / scale, rect.height / scale)
    with ui.canvas.layer(rect.x, rect.y, scale):
        card.fill(ui, inside)
        if card.digit:
            widgets.keycap(ui, str(card.digit), inside.right - 26, inside.top + 24, 24)
    if widgets.answer(ui, touch, not card.is_refused):
        card.choose()


def _recency(found: Found[Any]) -> float:
    return found.contents.saved_at if found.contents else -2 if found.is_refused else -1
