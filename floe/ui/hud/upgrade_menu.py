"""The list that opens on the upgrade square. The player can walk off while it is open."""

from floe.input.intent import Action, Device, Intent
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.core.balance import TrackRules
from floe.sim.core.commands import BuyLevel, Refusal
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.shop import Menu
from floe.sim.game import Game
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.panel import UNDERNEATH, Column
from floe.ui.scrolling import Scroll
from floe.ui.text import label
from floe.ui.widgets import EDGE, GAP, MARGIN, MEDIUM, SMALL

WIDTH = 420
_ROW, _LOW_ROW, _HEAD, _FOOT, _RIM, _SIDE = 88, 76, 56, 34, 6, 19
_MOST_PIPS = 10


def place_of_a_list(ui: Ui, height: float, ceiling: float, top: float) -> Rect:
    """Down the right side, from this `top` if the `ceiling` allows, and no higher than fits.

    In a tall window it goes along the foot.
    """
    top = max(ceiling, top)
    height = min(height, ui.height - EDGE - top)
    if ui.is_tall:
        height = min(height, UNDERNEATH * ui.height)
        return Rect((ui.width - WIDTH) / 2, ui.height - MARGIN - height, WIDTH, height)
    beside = (ui.width - WIDTH) / 2 if ui.is_slim else EDGE if ui.is_narrow else MARGIN
    return Rect(ui.width - beside - WIDTH, top, WIDTH, height)


class UpgradeMenu:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._dismissed = False
        self.is_open, self._scroll = False, Scroll("upgrades scroll")
        # How high up the screen it may reach, and where it was last drawn.
        self.ceiling, self.extent = 0.0, Rect(0, 0, 0, 0)

    def keeps_arrows(self, intent: Intent) -> bool:
        """Whether the arrow keys are the list's, rather than for walking."""
        return False

    def ask_again(self) -> None:
        """A click on the square brings back a list that was closed."""
        self._dismissed = False

    def draw(self, ui: Ui, live: bool) -> None:
        menu = next((pad for pad in pads_underfoot(self._game.site, "menu") if isinstance(pad, Menu)), None)
        # Someone who is only walking across the square does not want the list.
        stopped_on_it = self.is_open or self._game.player.is_still(self._game.now)
        asked_again = live and Action.MAIN in ui.intent.pressed
        if self._dismissed and (menu is None or asked_again):
            self._dismissed = False
            ui.intent.pressed.discard(Action.MAIN)
        was_open, self.is_open = self.is_open, menu is not None and stopped_on_it and not self._dismissed
        if menu is None or not self.is_open or not live:
            return
        if not was_open:
            self._opened()
            ui.jolt("upgrades shown", 0)
            ui.cues.append("effect/ui_open")
        with ui.scope("upgrades", walking=True), ui.canvas.layer(x=60 * (1 - ui.ease("upgrades shown", 1))):
            self._list(ui, menu)

    def _opened(self) -> None:
        """This list starts from wherever it was left."""

    def _cross(self, ui: Ui, x: float, y: float) -> None:
        if widgets.round_button(ui, "close", x, y, "close", 34, ui.skin.well) or ui.take(Action.BACK):
            self._dismissed = True
            ui.cues.append("effect/ui_back")

    def _list(self, ui: Ui, menu: Menu) -> None:
        row, gap = (_LOW_ROW, _RIM) if ui.is_low else (_ROW, GAP)
        length = len(menu.tracks) * (row + gap) + _RIM
        height = _HEAD + length - _RIM + _FOOT
        self.extent = rect = place_of_a_list(ui, height, self.ceiling, (ui.height - height) / 2)
        widgets.card(ui, rect)
        ui.canvas.icon(ui.words(f"menus.{menu.sells}.icon"), rect.left + 34, rect.top + 29, 30)
        label(ui, ui.words(f"menus.{menu.sells}.title"), rect.left + 58, rect.top + 29, MEDIUM + 4)
        self._cross(ui, rect.right - 32, rect.top + 29)
        with self._scroll.over(ui, rect.between(rect.top + _HEAD - _RIM, rect.bottom - _FOOT), length) as top:
            column = Column(rect.left + _SIDE, top + _RIM, WIDTH - 2 * _SIDE)
            for number, (name, track) in enumerate(menu.tracks.items(), 1):
                self._row(ui, column.next(row, gap=gap), number, name, track)
        is_sold_out = all(self._game.check(BuyLevel(name)) is Refusal.TOP_LEVEL for name in menu.tracks)
        hint = ui.words("menu.sold_out") if is_sold_out else ui.prompt("menu.hint")
        label(ui, hint, rect.x, rect.bottom - 21, SMALL, ui.skin.faint, CENTRE, WIDTH - 32)

    def _row(self, ui: Ui, rect: Rect, number: int, name: str, track: TrackRules) -> None:
        game, words, buy = self._game, ui.words, BuyLevel(name)
        refusal, level = game.check(buy), game.world.upgrades.level(name)
        touch = ui.touch(name, rect, main=number == 1, digit=number)
        widgets.face(ui, name, rect, touch, ui.skin.well, lift=0)
        barred, left = refusal is Refusal.NEEDS_UPGRADE, rect.left + 70
        ui.canvas.icon(words(f"upgrades.{name}.icon"), rect.left + 38, rect.y, 50, grey=barred * 0.8)
        if ui.intent.device is Device.KEYS:
            widgets.keycap(ui, str(number), rect.left + 6, rect.top + 8, 22)
        label(ui, words(f"upgrades.{name}.name"), left, rect.y - 22, MEDIUM, room=190)
        label(ui, self._detail(ui, name, track, refusal), left, rect.y + 1, SMALL, ui.skin.faint, room=194)
        if track.levels <= _MOST_PIPS:
            widgets.pips(ui, left, rect.y + 23, level, track.levels)
        else:
            label(ui, words("menu.level", level=level), left, rect.y + 22, SMALL, ui.skin.faint)
        self._price_tag(ui, Rect(rect.right - 116, rect.bottom - 66, 104, 44), buy, refusal)
        if refusal is Refusal.TOO_DEAR:
            short = words("menu.short", amount=words.price(buy.price(game.site) - game.world.wallet.cash))
            label(ui, short, rect.right - 16, rect.bottom - 11, 12, ui.skin.faint, RIGHT, 100)
        if widgets.answer(ui, touch, refusal is None):
            game.send(buy)

    def _detail(self, ui: Ui, name: str, track: TrackRules, refusal: Refusal | None) -> str:
        words = ui.words
        if refusal is Refusal.NEEDS_UPGRADE:
            return words("menu.needs", name=words(f"upgrades.{track.after[0]}.name"))
        does = words(f"upgrades.{name}.does", gain=words.gain(track.gain))
        if refusal is Refusal.TOP_LEVEL:
            return words("menu.top_level")
        coming = words.lines.get(f"upgrades.{name}.levels.{self._game.world.upgrades.level(name) + 1}")
        return words("menu.next", name=coming, does=does) if coming else does

    def _price_tag(self, ui: Ui, tag: Rect, buy: BuyLevel, refusal: Refusal | None) -> None:
        if refusal in (Refusal.NEEDS_UPGRADE, Refusal.TOP_LEVEL):
            ui.canvas.icon("lock" if refusal is Refusal.NEEDS_UPGRADE else "check", tag.x, tag.y, 36)
            return
        color, ink = (ui.skin.paper, ui.skin.faint) if refusal else (ui.skin.main, ui.skin.on_main)
        widgets.plate(ui, tag, color, 14, lift=0 if refusal else 0.7)
        label(
            ui,
            ui.words.price(buy.price(self._game.site)),
            tag.x,
            tag.y - 1,
            MEDIUM,
            ink,
            CENTRE,
            tag.width - 14,
        )
