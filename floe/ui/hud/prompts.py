"""What comes up for the spot underfoot: a tile's card and Buy button, or a button to toss, climb or cook."""

import math
from collections.abc import Callable

from floe.input.intent import Action, Device
from floe.render.canvas import CENTRE
from floe.save.settings import Settings
from floe.sim.cellar.cookery import CookStep
from floe.sim.core.commands import Climb, Toss
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.shop import Tile
from floe.sim.core.world import BUYOUT
from floe.sim.restaurant.station import Station, station_underfoot
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.hud.corner import Doors
from floe.ui.hud.guidance import how_to_buy
from floe.ui.hud.overheads import on_screen, player_extent
from floe.ui.hud.pointers import point_at
from floe.ui.hud.stops import is_an_errand, what_stops
from floe.ui.text import height_of, label, paragraph, wrapped
from floe.ui.widgets import GAP, MARGIN, MEDIUM, SMALL
from floe.view.guide import ARROW_TOP_M
from floe.view.scene import Scene

REMIND_AFTER_S, CLIMB_AFTER_S = 2, 0.8
_SETTLED_S = 0.35
_BUTTON = 104


def what_it_does(ui: Ui, scene: Scene, tile: str) -> str:
    rules = scene.show.game.rules.tiles[tile]
    return ui.words(
        f"upgrades.{tile}.does",
        arms=rules.arms,
        seats=rules.seats,
        price_factor=ui.words.percent(rules.price_factor),
    )


def _button_at(ui: Ui) -> Rect:
    return Rect(ui.width - MARGIN - _BUTTON, ui.height - MARGIN - _BUTTON, _BUTTON, _BUTTON)


class Prompts:
    def __init__(self, scene: Scene, settings: Settings) -> None:
        self._scene, self._game, self._settings = scene, scene.show.game, settings
        self._idle_s, self._was_refused = 0.0, False
        self.buy_is_held = self.wants_to_climb = False
        self._stop, self._stopped_s, self._climbed = "", 0.0, 0.0
        self._status = Rect(0, 0, 0, 0)
        self.card_at: Rect | None = None
        self.stop_at: Rect | None = None
        self.button_at: Rect | None = None

    def draw(self, ui: Ui, taken: list[Rect], doors: Doors, status: Rect, *, is_led_away: bool) -> None:
        """A card gives way to the `status`, which reaches it once unfolded on a low screen."""
        game, self.buy_is_held, self._status = self._game, False, status
        self.card_at = self.stop_at = self.button_at = None
        tile = next((pad for pad in pads_underfoot(game.site, "buy") if isinstance(pad, Tile)), None)
        self._climb(ui)
        if tile:
            self._tile(ui, tile, taken)
            return
        self._idle_s = 0
        ui.jolt("tile card", 0)
        if game.check(Toss()) is None:
            if widgets.answer(ui, self._big_button(ui, "toss", "bin", ui.skin.paper, ui.skin.ink)):
                game.send(Toss())
            return
        if pads_underfoot(game.site, "cook"):
            self._pot(ui, doors.cook)
        elif station := station_underfoot(game.site):
            self._station(ui, station, doors.shift)
        elif (prompter := self._scene.show.prompter).listener:
            self._offer_a_game(ui, "talk", "talk", prompter.address, is_refused=False)
        elif game.world.upgrades.has(BUYOUT) and pads_underfoot(game.site, "talk"):
            self._card(ui, "cafe", ui.words("cafe.name"), ui.words("hud.deed"), beside_the_button=True)
            self._offer_a_game(ui, "cafe", "door", doors.cafe, is_refused=False)
        stop = what_stops(game)
        self._say_what_stops(ui, "" if is_led_away and is_an_errand(stop) else stop, taken)

    def _climb(self, ui: Ui) -> None:
        """Standing still for a moment is enough, so that walking across the hatch is not."""
        game = self._game
        if game.check(Climb()):
            self._climbed = 0
            return
        self._climbed = self._climbed + ui.dt / CLIMB_AFTER_S if game.player.is_still(game.now) else 0
        touch = self._big_button(ui, "climb", "ladder", ui.skin.paper, ui.skin.ink)
        button = _button_at(ui)
        ui.canvas.ring(button.x, button.y, _BUTTON / 2, 5, ui.skin.accent, min(self._climbed, 1))
        touch.used |= ui.take(Action.MAIN)
        self.wants_to_climb = widgets.answer(ui, touch) or self._climbed >= 1

    def _pot(self, ui: Ui, cook: Callable[[], None]) -> None:
        words, is_refused = ui.words, self._game.check(CookStep()) is not None
        does = words("hud.cooking.on" if is_refused else "hud.cooking.does")
        self._card(ui, "sparkle", words("hud.cooking.name"), does, beside_the_button=True)
        self._offer_a_game(ui, "cook", "pot", cook, is_refused)

    def _station(self, ui: Ui, station: Station, begin: Callable[[], None]) -> None:
        words, cools_for = ui.words, station.cools_for(self._game.site)
        offer = words("shift.station.does", tip=words.cash(station.most_tip))
        wait = words("shift.station.cooling", time=words.clock(math.ceil(cools_for / 1000)))
        self._card(ui, "plate", words("shift.name"), wait if cools_for else offer, beside_the_button=True)
        self._offer_a_game(ui, "shift", "chef", begin, is_refused=cools_for > 0)

    def _offer_a_game(
        self, ui: Ui, name: str, icon: str, begin: Callable[[], None], is_refused: bool
    ) -> None:
        colors = (ui.skin.well, ui.skin.faint) if is_refused else (ui.skin.main, ui.skin.on_main)
        touch = self._big_button(ui, name, icon, *colors)
        touch.used |= ui.take(Action.MAIN)
        if widgets.answer(ui, touch, not is_refused):
            ui.intent.pressed.clear()
            begin()

    def _tile(self, ui: Ui, tile: Tile, taken: list[Rect]) -> None:
        game, obstacle = self._game, self._obstacle(ui, tile)
        with ui.canvas.layer(opacity=ui.ease("tile card", 1)):
            icon, name = (ui.words(f"upgrades.{tile.upgrade}.{part}") for part in ("icon", "name"))
            self._card(ui, icon, name, what_it_does(ui, self._scene, tile.upgrade), self._settings.buy_button)
            if self._settings.buy_button:
                colors = (ui.skin.well, ui.skin.faint) if obstacle else (ui.skin.main, ui.skin.on_main)
                self.buy_is_held = self._big_button(
                    ui, "buy", "chip" if game.is_below else "cash", *colors
                ).held
        refused = bool(obstacle) and game.player.buying
        if refused and not self._was_refused:
            ui.cues.append("effect/ui_deny")
        self._was_refused = refused
        self._idle_s = 0 if game.player.buying or not game.player.is_still(game.now) else self._idle_s + ui.dt
        if (refused or self._idle_s >= REMIND_AFTER_S) and self._scene.guide_to != tile.at:
            text = obstacle or how_to_buy(ui, self._settings)
            show, player = self._scene.show, self._scene.player
            clear_of = [player_extent(ui, show, player)] if ui.is_shallow else []
            point_at(ui, show, player, taken, text, above=ARROW_TOP_M, clear_of=clear_of)

    def _obstacle(self, ui: Ui, tile: Tile) -> str:
        if tile.is_locked(self._game.world.upgrades):
            return ui.words("hud.locked", stars=tile.stars)
        if self._game.world.wallet.cash:
            return ""
        if tile.upgrade not in self._game.world.upgrades.part_paid:
            return ui.words("hud.needs_chips" if self._game.is_below else "hud.needs_cash")
        return ui.words("hud.no_chips" if self._game.is_below else "hud.no_cash")

    def _card(self, ui: Ui, icon: str, name: str, does: str, beside_the_button: bool) -> None:
        right = ui.width - MARGIN - (_BUTTON + GAP) * beside_the_button
        lines = wrapped(ui, does, SMALL, right - MARGIN - 86)
        width = 86 + max(ui.canvas.width(name, MEDIUM), *(ui.canvas.width(line, SMALL) for line in lines), 0)
        height = 44.5 + height_of(lines, SMALL)
        self.card_at = rect = Rect(right - width, ui.height - MARGIN - height, width, height)
        if rect.overlaps(self._status):
            return
        widgets.card(ui, rect)
        ui.canvas.icon(icon, rect.left + 35, rect.y - 2, 44)
        label(ui, name, rect.left + 66, rect.top + 20, MEDIUM)
        paragraph(ui, lines, rect.left + 66, rect.top + 33, SMALL, ui.skin.faint)

    def _big_button(self, ui: Ui, name: str, icon: str, color: str, ink: str) -> Touch:
        self.button_at = rect = _button_at(ui)
        touch = ui.touch(name, rect, focusable=False)
        look = Touch(hovered=touch.hovered, held=touch.held or self._game.player.buying)
        widgets.face(ui, name, rect, look, color, _BUTTON)
        ui.canvas.icon(icon, rect.x, rect.y - 16, 44)
        label(ui, ui.words(f"hud.{name}"), rect.x, rect.y + 22, MEDIUM + 2, ink, CENTRE, _BUTTON - 24)
        if ui.intent.device is not Device.MOUSE:
            widgets.keycap(ui, ui.main_button(), rect.right - 12, rect.top + 10)
        return touch

    def _say_what_stops(self, ui: Ui, stop: str, taken: list[Rect]) -> None:
        """The cellar's kitchen is always stopping and starting, so a reason there must last a moment."""
        self._stopped_s, self._stop = self._stopped_s + ui.dt if stop == self._stop else 0, stop
        is_said = bool(stop) and (self._stopped_s >= _SETTLED_S or not self._game.is_below)
        shown = ui.ease("full", is_said, 10)
        if is_said:
            x, y = on_screen(ui, self._scene.show, self._scene.show.over(self._scene.player, -0.55))
            text = ui.words(f"hud.{stop}")
            self.stop_at = Rect.centred(x, y, ui.canvas.width(text, SMALL) + 24, 26)
            if ui.is_shallow and any(map(self.stop_at.overlaps, taken)):
                return
            with ui.canvas.layer(opacity=shown):
                widgets.plate(ui, self.stop_at, ui.skin.ink, lift=0)
                label(ui, text, x, y, SMALL, ui.skin.paper, CENTRE)
