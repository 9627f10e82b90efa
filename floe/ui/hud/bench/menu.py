"""One list down the right of the screen, with a focus of its own so that it can scroll. Upright, a grid."""

from floe.input.intent import Action, Device, Intent
from floe.render.canvas import RIGHT
from floe.sim.core.commands import BuyLevel, Refusal
from floe.sim.core.shop import Menu
from floe.sim.game import Game
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.bench import grid
from floe.ui.hud.bench.lines import draw_heading, draw_ware, height_of_line
from floe.ui.hud.bench.stock import Room, Ware, rooms_of
from floe.ui.hud.upgrade_menu import WIDTH, UpgradeMenu, place_of_a_list
from floe.ui.money import Currency
from floe.ui.scrolling import scroll_bar
from floe.ui.text import label
from floe.ui.widgets import EDGE, GAP, LARGE, MARGIN, MEDIUM

_HEAD, _FOOT, _PADDING, _GAP, _SCROLL_BAR = 48, 52, 12, 3, 16
_SMALL_PRINT, _GRID_WIDTH, _GRID_ZOOM = 14, 540, 1.5

Line = Room | Ware


class BenchMenu(UpgradeMenu):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._rooms: list[Room] = []
        self._stocked_at: object = None
        self._folded: set[str] = set()
        # The name of a room or of a ware, and the index of the first line in sight.
        self.focus, self._first = "", 0
        self._follows_pointer, self._is_walking_off, self._is_focus_new = True, False, False

    def keeps_arrows(self, intent: Intent) -> bool:
        """Up and down move the focus, until another way of walking has begun."""
        leaves = intent.sets_off or not intent.pressed.isdisjoint((Action.LEFT, Action.RIGHT))
        self._is_walking_off = leaves or (self._is_walking_off and any(intent.move))
        return self.is_open and intent.device is not Device.GAMEPAD and not self._is_walking_off

    def _opened(self) -> None:
        self.focus, self._follows_pointer, self._stocked_at = "", True, None

    def _list(self, ui: Ui, menu: Menu) -> None:
        self._stock(ui, menu)
        if ui.is_tall and not ui.is_slim:
            zoom = min(_GRID_ZOOM, (ui.width - 2 * EDGE) / _GRID_WIDTH)
            with ui.magnified(zoom):
                self.extent = self._grid(ui, menu).scaled(zoom)
            return
        lines = self._lines(ui)
        needed = _HEAD + sum(map(self._height, lines)) + _FOOT
        # Its top stays put as rooms fold, so that a heading does not slip from under the mouse.
        self.extent = rect = place_of_a_list(ui, needed, self.ceiling, (ui.height - 800) / 2)
        top, height = rect.top, rect.height
        widgets.card(ui, rect, radius=22)
        self._head(ui, rect, menu)
        body = Rect(rect.left + _PADDING, top + _HEAD, WIDTH - 2 * _PADDING, height - _HEAD - _FOOT)
        self._navigate(ui, lines, body.height)
        if last_first := self._earliest(lines, len(lines) - 1, body.height):
            track = body._replace(left=body.right - _SCROLL_BAR + 5, width=_SCROLL_BAR)
            self._first = scroll_bar(ui, track, self._first, last_first, len(lines), ui.intent.scroll)
            body = body._replace(width=body.width - _SCROLL_BAR)
        self._first = max(0, min(self._first, last_first))
        self._body(ui, body, lines)
        self._foot(
            ui, Rect(body.left + 6, body.bottom, WIDTH - 2 * _PADDING - 12, _FOOT - 6), lines, "bench.hint"
        )

    def _grid(self, ui: Ui, menu: Menu) -> Rect:
        """The open tab is the one with the focus, so stepping past a room's last card turns to the next."""
        height = _HEAD + grid.TABS_HEIGHT + GAP + grid.GRID_HEIGHT + _FOOT
        rect = Rect((ui.width - _GRID_WIDTH) / 2, ui.height - MARGIN - height, _GRID_WIDTH, height)
        tabs = Rect(rect.left + _PADDING, rect.top + _HEAD + 4, _GRID_WIDTH - 2 * _PADDING, grid.TABS_HEIGHT)
        area = tabs._replace(top=tabs.bottom + GAP, height=grid.GRID_HEIGHT)
        lines: list[Line] = []
        for room in self._rooms:
            lines += room.wares if room.wares else [room]
        self._keep_the_focus_among(lines)
        self._navigate(ui, lines, height)
        widgets.card(ui, rect, radius=22)
        self._head(ui, rect, menu)
        room = next(
            one for one in self._rooms if self.focus in (one.name, *(ware.name for ware in one.wares))
        )
        by_digit = dict(enumerate(self._rooms, 1)).get(ui.intent.digit)
        if turned_to := grid.draw_tabs(ui, tabs, self._rooms, room) or by_digit:
            room, self.focus = turned_to, (turned_to.wares[0] if turned_to.wares else turned_to).name
            ui.cues.append("effect/ui_press")
        if room.behind:
            grid.draw_shut(ui, area, room)
        currency = Currency.of(self._game, ui.words)
        for ware, card in grid.places(area, room):
            if self._is_pointing(ui) and card.holds(ui.pointer):
                self.focus = ware.name
            is_focused = ware.name == self.focus
            if grid.draw_card(ui, card, ware, currency, is_focused) or (is_focused and ui.take(Action.MAIN)):
                self._use(ui, ware)
        self._foot(ui, Rect(area.left + 6, area.bottom, area.width - 12, _FOOT - 6), lines, "bench.grid_hint")
        return rect

    def _stock(self, ui: Ui, menu: Menu) -> None:
        world = self._game.world
        if (state := (world.wallet.cash, sum(world.upgrades.levels.values()))) != self._stocked_at:
            self._rooms, self._stocked_at = rooms_of(self._game, ui.words, menu.tracks), state

    def _lines(self, ui: Ui) -> list[Line]:
        for number, room in enumerate(self._rooms, 1):
            if ui.intent.digit == number:
                self._use(ui, room)
        lines: list[Line] = []
        for room in self._rooms:
            lines += [room] if room.name in self._folded else [room, *room.locked_last]
        self._keep_the_focus_among(lines)
        return lines

    def _is_pointing(self, ui: Ui) -> bool:
        return self._follows_pointer and ui.intent.device is not Device.GAMEPAD

    def _keep_the_focus_among(self, lines: list[Line]) -> None:
        if all(line.name != self.focus for line in lines):
            affordable = (line for line in lines if isinstance(line, Ware) and not line.refusal)
            self.focus = next(affordable, lines[0]).name
            self._is_focus_new = True

    def _height(self, line: Line) -> float:
        return height_of_line(Room(line.name, []) if line.name in self._folded else line) + _GAP

    def _earliest(self, lines: list[Line], last: int, room: float) -> int:
        """The first line that can be in sight together with the `last`."""
        for index in range(last, -1, -1):
            if (room := room - self._height(lines[index])) < -0.01:
                return min(index + 1, last)
        return 0

    def _navigate(self, ui: Ui, lines: list[Line], room: float) -> None:
        intent = ui.intent
        arrows = set() if intent.sets_off or self._is_walking_off else intent.pressed
        down = Action.NEXT in intent.pressed or Action.DOWN in arrows
        up = Action.PREVIOUS in intent.pressed or Action.UP in arrows
        self._follows_pointer |= intent.pointer_moved or intent.pointer_pressed or bool(intent.scroll)
        index = next(index for index, line in enumerate(lines) if line.name == self.focus)
        if down != up:
            index = (index + down - up) % len(lines)
            self.focus, self._follows_pointer = lines[index].name, False
            ui.cues.append("effect/ui_move")
        if down != up or self._is_focus_new:
            self._first = max(min(self._first, index), self._earliest(lines, index, room))
        self._is_focus_new = False

    def _head(self, ui: Ui, rect: Rect, menu: Menu) -> None:
        currency, y = Currency.of(self._game, ui.words), rect.top + 26
        ui.canvas.icon(ui.words(f"menus.{menu.sells}.icon"), rect.left + 32, y, 32)
        label(ui, ui.words(f"menus.{menu.sells}.title"), rect.left + 56, y, MEDIUM + 4)
        used = label(
            ui, currency.cash(self._game.world.wallet.cash), rect.right - 58, y, LARGE - 2, align=RIGHT
        )
        ui.canvas.icon(currency.icon, rect.right - 78 - used, y - 1, 32)
        self._cross(ui, rect.right - 30, y)

    def _body(self, ui: Ui, body: Rect, lines: list[Line]) -> None:
        currency, top = Currency.of(self._game, ui.words), body.top
        is_pointing = self._is_pointing(ui)
        places = []
        for line in lines[self._first :]:
            slot = Rect(body.left, top, body.width, self._height(line))
            if (top := slot.bottom) > body.bottom + 0.01:
                break
            places.append((line, slot._replace(height=slot.height - _GAP)))
            if is_pointing and slot.holds(ui.pointer):
                self.focus = line.name
        for line, rect in places:
            is_focused = line.name == self.focus
            if isinstance(line, Room):
                is_used = draw_heading(ui, rect, line, line.name in self._folded, is_focused)
            else:
                is_used = draw_ware(ui, rect, line, currency, is_focused)
            if is_used or (is_focused and ui.take(Action.MAIN)):
                self._use(ui, line)

    def _use(self, ui: Ui, line: Line) -> None:
        if isinstance(line, Room):
            self._folded ^= {line.name}
        elif self._game.send(BuyLevel(line.name)):
            ui.cues.append("effect/ui_deny")
            return
        ui.jolt(f"{line.name} bought")
        ui.cues.append("effect/ui_press")

    def _foot(self, ui: Ui, rect: Rect, lines: list[Line], hints: str) -> None:
        """All about the line in focus, and how to use the list."""
        line = next(line for line in lines if line.name == self.focus)
        is_sold_out = all(
            not room.behind and all(ware.is_done for ware in room.wares) for room in self._rooms
        )
        hint = ui.words("menu.sold_out") if is_sold_out else ui.prompt(hints)
        label(ui, self._about(ui, line), rect.left, rect.top + 13, _SMALL_PRINT, room=rect.width)
        label(ui, hint, rect.left, rect.top + 33, _SMALL_PRINT - 1, ui.skin.faint, room=rect.width)

    def _about(self, ui: Ui, line: Line) -> str:
        words = ui.words
        if isinstance(line, Room):
            return words(f"bench.about.{line.name}")
        if line.adds_nothing:
            return words("bench.why_nothing")
        if line.refusal is Refusal.TOO_DEAR:
            short = Currency.of(self._game, words).in_words(line.price - self._game.world.wallet.cash)
            return words("bench.short", does=line.does(words), amount=short)
        return line.does(words)
