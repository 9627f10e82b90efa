"""What comes up for the spot underfoot: a tile's card and Buy button, or the bin's Toss button."""

from floe.input.intent import Device
from floe.render.canvas import CENTRE
from floe.save.settings import Settings
from floe.sim.core.commands import Toss
from floe.sim.core.pads import GoodsPad, pads_underfoot
from floe.sim.core.shop import Tile
from floe.sim.core.world import ARMS
from floe.sim.market.fishing import Sea
from floe.sim.restaurant.map import FISH, RICE
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.hud.guidance import how_to_buy
from floe.ui.hud.overheads import on_screen
from floe.ui.hud.pointers import point_at
from floe.ui.text import label
from floe.ui.widgets import GAP, MARGIN, MEDIUM, SMALL
from floe.view.guide import ARROW_TOP_M
from floe.view.scene import Scene

REMIND_AFTER_S = 2
_BUTTON = 104


def what_it_does(ui: Ui, scene: Scene, tile: str) -> str:
    rules = scene.show.game.rules.tiles[tile]
    return ui.words(
        f"upgrades.{tile}.does",
        arms=rules.arms,
        seats=rules.seats,
        price_factor=ui.words.percent(rules.price_factor),
    )


class Prompts:
    def __init__(self, scene: Scene, settings: Settings) -> None:
        self._scene, self._game, self._settings = scene, scene.show.game, settings
        self._idle_s, self._was_refused = 0.0, False
        self.buy_is_held = self.is_on_a_tile = False

    def draw(self, ui: Ui, taken: list[Rect]) -> None:
        game, self.buy_is_held = self._game, False
        tile = next((pad for pad in pads_underfoot(game.site, "buy") if isinstance(pad, Tile)), None)
        self.is_on_a_tile = tile is not None
        if tile:
            self._tile(ui, tile, taken)
        else:
            self._idle_s = 0
            ui.jolt("tile card", 0)
        if not tile and game.check(Toss()) is None:
            if widgets.answer(ui, self._big_button(ui, "toss", "bin", ui.skin.paper, ui.skin.ink)):
                game.send(Toss())
        elif not tile:
            self._say_what_is_full(ui)

    def _tile(self, ui: Ui, tile: Tile, taken: list[Rect]) -> None:
        game, obstacle = self._game, self._obstacle(ui, tile)
        with ui.canvas.layer(opacity=ui.ease("tile card", 1)):
            self._card(ui, tile)
            if self._settings.buy_button:
                colors = (ui.skin.well, ui.skin.faint) if obstacle else (ui.skin.main, ui.skin.on_main)
                self.buy_is_held = self._big_button(ui, "buy", "cash", *colors).held
        refused = bool(obstacle) and game.player.buying
        if refused and not self._was_refused:
            ui.cues.append("effect/ui_deny")
        self._was_refused = refused
        self._idle_s = 0 if game.player.buying or not game.player.is_still(game.now) else self._idle_s + ui.dt
        if (refused or self._idle_s >= REMIND_AFTER_S) and self._scene.guide_to != tile.at:
            text = obstacle or how_to_buy(ui, self._settings)
            point_at(ui, self._scene.show, self._scene.player, taken, text, above=ARROW_TOP_M)

    def _obstacle(self, ui: Ui, tile: Tile) -> str:
        if tile.is_locked(self._game.world.upgrades):
            return ui.words("hud.locked", stars=tile.stars)
        return "" if self._game.world.wallet.cash else ui.words("hud.no_cash")

    def _card(self, ui: Ui, tile: Tile) -> None:
        words, does = ui.words, what_it_does(ui, self._scene, tile.upgrade)
        name = words(f"upgrades.{tile.upgrade}.name")
        width = 86 + max(ui.canvas.width(does, SMALL), ui.canvas.width(name, MEDIUM))
        right = ui.width - MARGIN - (_BUTTON + GAP) * self._settings.buy_button
        rect = Rect(right - width, ui.height - MARGIN - 64, width, 64)
        widgets.card(ui, rect)
        ui.canvas.icon(words(f"upgrades.{tile.upgrade}.icon"), rect.left + 35, rect.y - 2, 44)
        label(ui, name, rect.left + 66, rect.top + 20, MEDIUM)
        label(ui, does, rect.left + 66, rect.top + 43, SMALL, ui.skin.faint)

    def _big_button(self, ui: Ui, name: str, icon: str, color: str, ink: str) -> Touch:
        rect = Rect(ui.width - MARGIN - _BUTTON, ui.height - MARGIN - _BUTTON, _BUTTON, _BUTTON)
        touch = ui.touch(name, rect, focusable=False)
        look = Touch(hovered=touch.hovered, held=touch.held or self._game.player.buying)
        widgets.face(ui, name, rect, look, color, _BUTTON)
        ui.canvas.icon(icon, rect.x, rect.y - 16, 44)
        label(ui, ui.words(f"hud.{name}"), rect.x, rect.y + 22, MEDIUM + 2, ink, CENTRE, _BUTTON - 24)
        if ui.intent.device is not Device.MOUSE:
            widgets.keycap(ui, ui.main_button(), rect.right - 12, rect.top + 10)
        return touch

    def _say_what_is_full(self, ui: Ui) -> None:
        """Why standing here has stopped doing anything."""
        show, full = self._scene.show, self._what_is_full()
        shown = ui.ease("full", bool(full), 10)
        if full:
            x, y = on_screen(ui, show, (*self._scene.player, -0.55))
            text = ui.words(f"hud.full.{full}")
            with ui.canvas.layer(x, y, opacity=shown):
                widgets.plate(
                    ui, Rect.centred(0, 0, ui.canvas.width(text, SMALL) + 24, 26), ui.skin.ink, lift=0
                )
                label(ui, text, 0, 0, SMALL, ui.skin.paper, CENTRE)

    def _what_is_full(self) -> str:
        site = self._game.site
        for pad in site.jobs_of(GoodsPad):
            if (
                pad.is_underfoot(site)
                and pad.good in site.stocks[pad.source].goods
                and not site.stocks[pad.target].room
            ):
                return (
                    "arms" if pad.target == ARMS else "kitchen" if pad.target in (FISH, RICE) else "counter"
                )
        if pads_underfoot(site, "wade") and not site.stocks[ARMS].room:
            return "arms"
        if self._game.is_below:
            return ""
        block = site.jobs_of(Sea)[0].block
        return (
            "pile"
            if pads_underfoot(site, "tend") and site.stocks[block.spot.target].room < block.makes
            else ""
        )
