"""Puts the HUD together, and tells the player of what happens."""

from floe.input.pilot import FULL_DRAG, Pilot
from floe.kit.palette import WHITE
from floe.save.settings import Settings
from floe.sim.core import events as ev
from floe.sim.core.units import dollars
from floe.sim.core.world import STAGE_UP
from floe.ui.frame import Ui
from floe.ui.hud import upgrade_menu
from floe.ui.hud.controls_card import ControlsCard
from floe.ui.hud.corner import Doors, corner_extent, draw_corner, gear_at
from floe.ui.hud.guidance import Guidance
from floe.ui.hud.landmarks import STORY_WIDTH, Landmarks
from floe.ui.hud.news import Banner, News, Toast
from floe.ui.hud.overheads import draw_overheads, mark_the_player
from floe.ui.hud.prompts import Prompts, what_it_does
from floe.ui.hud.status import Status
from floe.ui.panel import slide_clear_of
from floe.ui.screens.books import BottleneckWatch
from floe.ui.tutorial import Tutorial
from floe.ui.widgets import MARGIN
from floe.view.scene import Scene
from floe.view.shore.scene import STAGE_UP_S


class Hud:
    def __init__(self, ui: Ui, scene: Scene, tutorial: Tutorial, settings: Settings, news: News) -> None:
        self._ui, self._scene, self._game = ui, scene, scene.show.game
        self._tutorial, self._news = tutorial, news
        self.status = Status(self._game, settings)
        self.guidance = Guidance(scene, tutorial, settings, news)
        self.prompts = Prompts(scene, settings)
        self.menu = upgrade_menu.UpgradeMenu(self._game)
        self._card = ControlsCard(settings, scene.player)
        self.landmarks, self.bottlenecks = Landmarks(scene), BottleneckWatch(self._game)
        self._rating, self._season = self._game.rating, self._game.season()[0]

    def hear(self, event: ev.Event) -> None:
        self._tutorial.hear(event)
        match event:
            case ev.Collected():
                self._ui.jolt("cash bump")
            case ev.Reviewed() if self._game.rating != self._rating:
                self._rating = self._game.rating
                self._ui.jolt("rating bump")
            case ev.SetOff():
                self.menu.ask_again()
            case ev.Offered():
                self._offer(event.tile)
            case ev.Unlocked() if self.guidance.unnoticed.get(event.tile) != 0:
                self.guidance.unnoticed[event.tile] = 0
                self._post(event.tile, "news.unlocked", self._ui.words("news.unlocked_why"))
            case ev.Bought():
                self._bought(event)

    def slide(self) -> float:
        if self.landmarks.story_is_open:
            return slide_clear_of(self._ui, STORY_WIDTH + MARGIN)
        return slide_clear_of(self._ui, upgrade_menu.WIDTH + MARGIN) if self.menu.is_open else 0

    def draw(self, pilot: Pilot, live: bool, doors: Doors) -> None:
        """While it is not `live`, a panel is open over it."""
        ui = self._ui
        self.bottlenecks.update()
        self._tell_the_season()
        if self._scene.is_fitting:
            return
        if not self._news.is_hushed:
            draw_overheads(ui, self._scene.show)
            if self._game.world.stage > 1:
                mark_the_player(ui, self._scene.show, self._scene.player)
        with ui.scope("hud", live=live, walking=True):
            if live and not self._news.is_hushed:
                self._card.draw(ui, self._scene.player, gear_at(ui), self.prompts.is_on_a_tile)
                taken = [self.status.extent, corner_extent(ui), *self._news.extents, *self._card.extents]
                self.guidance.draw(ui, taken)
                self.prompts.draw(ui, taken)
                self.landmarks.draw(ui)
                self._joystick(pilot)
            self.status.draw(ui, self.guidance.star_pulses)
            self.menu.draw(ui, live)
            if live:
                draw_corner(ui, self._game, doors)

    def _tell_the_season(self) -> None:
        words, season = self._ui.words, self._game.season()[0]
        if season is not self._season:
            self._season = season
            self._news.post(
                Toast(words(f"seasons.{season}.icon"), words(f"seasons.{season}.news"), cue="effect/season")
            )

    def _offer(self, tile: str) -> None:
        self.guidance.unnoticed[tile] = 0
        self._post(tile, "news.offered", what_it_does(self._ui, self._scene, tile))

    def _bought(self, bought: ev.Bought) -> None:
        words = self._ui.words
        self.status.refit()
        if level := words.lines.get(f"upgrades.{bought.upgrade}.levels.{bought.level}"):
            name = words(f"upgrades.{bought.upgrade}.name")
            text = words("news.level", name=name, level=level)
            self._news.post(Toast(words(f"upgrades.{bought.upgrade}.icon"), text, seconds=2.5))
        self.bottlenecks.forget()
        if bought.upgrade == STAGE_UP:
            self._news.hush(STAGE_UP_S, then=Banner("news.opened"))
        elif bought.upgrade in self._game.stage_rules.tiles and self._game.is_built:
            self._news.banner = Banner(f"news.built_{self._game.world.stage}")
            self._ui.cues.append("effect/fanfare")

    def _post(self, tile: str, key: str, detail: str) -> None:
        words, price = self._ui.words, dollars(self._game.rules.tiles[tile].price)
        text = words(key, name=words(f"upgrades.{tile}.name"), price=words.price(price))
        self._news.post(Toast(words(f"upgrades.{tile}.icon"), text, detail))

    def _joystick(self, pilot: Pilot) -> None:
        ui = self._ui
        if pilot.drag_origin and pilot.drag:
            x, y = pilot.drag_origin[0] * ui.width, pilot.drag_origin[1] * ui.height
            reach = FULL_DRAG * ui.height
            ui.canvas.panel(x, y, 2 * reach, 2 * reach, ui.skin.ink, reach, opacity=0.22)
            ui.canvas.ring(x, y, reach, 3, WHITE)
            ui.canvas.panel(
                x + pilot.drag[0] * reach, y - pilot.drag[1] * reach, 44, 44, ui.skin.paper, lift=1
            )
