"""Tells the player what to do next: the tutorial's pointer, the goal chip, and arrows to new tiles."""

from floe.input.intent import Device
from floe.save.settings import Settings
from floe.sim.core.pads import Pad
from floe.sim.core.shop import Tile
from floe.ui import widgets
from floe.ui.first_night import BATCH
from floe.ui.frame import Rect, Ui
from floe.ui.hud.news import Banner, News, Toast
from floe.ui.hud.overheads import player_extent
from floe.ui.hud.pointers import is_in_sight, offer_the_walk, point_at
from floe.ui.hud.status import CHIP_WIDTH
from floe.ui.money import Currency
from floe.ui.text import label
from floe.ui.tutorial import RATING_TIP, Goal, Step, Tutorial
from floe.ui.widgets import EDGE, GAP, MARGIN, MEDIUM, SMALL
from floe.view.guide import ARROW_TOP_M, arrow_lift
from floe.view.scene import Scene

RATING_TIP_S = 9
_NOTICED_AFTER_S = 1.2
_CHIP_HEIGHT = 74
_SAID_ON_THE_SPOT = ("tile", "wait", "rice_green")


def how_to_buy(ui: Ui, settings: Settings) -> str:
    if ui.intent.device is Device.MOUSE and settings.buy_button:
        return ui.words("hud.click_the_button" if settings.toggle_buy else "hud.hold_the_button")
    return ui.words("hud.press_to_buy" if settings.toggle_buy else "hud.hold_to_buy", button=ui.main_button())


class Guidance:
    def __init__(self, scene: Scene, tutorial: Tutorial, settings: Settings, news: News) -> None:
        self._scene, self._show, self._game = scene, scene.show, scene.show.game
        self._tutorial, self._settings, self._news = tutorial, settings, news
        # Tiles that have come on offer, and how long each has been in sight.
        self.unnoticed: dict[str, float] = {}
        self._tip_seen_s = 0.0
        self._lessons, self._finished = len(tutorial.known), tutorial.finished
        self._announced = ""
        self.star_pulses = False
        # Through the first batch, only the arrow sends the player on errands.
        self.leads_away = False
        self.chip_at: Rect | None = None

    def draw(self, ui: Ui, taken: list[Rect], under: float) -> None:
        """The goal chip hangs `under` the status, but on a tiny screen that would be over the player."""
        self.chip_at = None
        self._tutorial.watch()
        self._celebrate(ui)
        step, goal = self._tutorial.step(), self._tutorial.goal()
        if goal:
            self._announce(ui, goal)
            top = ui.height - EDGE - _CHIP_HEIGHT if ui.is_tiny else under + GAP - 2
            self._goal_chip(ui, goal, Rect(MARGIN, top, CHIP_WIDTH, _CHIP_HEIGHT), taken)
        self._lead(ui, step, taken)
        # A banner has the screen to itself.
        is_free = self._news.banner is None
        tipped = self._tip_the_rating(ui, taken) if is_free and not step else None
        self.star_pulses = tipped is not None
        if is_free:
            self._point_to_new_tiles(ui, taken, but_not=step.pad if step else tipped)

    def _celebrate(self, ui: Ui) -> None:
        tutorial = self._tutorial
        if (finished := tutorial.finished) != self._finished:
            self._news.banner = Banner(next(chapter for chapter in finished if chapter not in self._finished))
            ui.cues.append("effect/fanfare")
        elif len(tutorial.known) > self._lessons and (self._game.is_below or not tutorial.is_complete):
            ui.cues.append("effect/lesson")
        self._lessons, self._finished = len(tutorial.known), finished

    def _lead(self, ui: Ui, step: Step | None, taken: list[Rect]) -> None:
        """The bubble steps aside for someone who has arrived, unless there is more to say there."""
        self._scene.guide_to = step.pad.at if step else None
        is_first_batch = self._game.is_below and BATCH[-1] not in self._tutorial.known
        self.leads_away = is_first_batch and step is not None and not step.pad.is_underfoot(self._game.site)
        if step is None or (step.pad.is_underfoot(self._game.site) and step.says not in _SAID_ON_THE_SPOT):
            return
        text = ui.words(f"tutorial.{step.says}", buy=how_to_buy(ui, self._settings))
        if step.says == "tile" and step.pad.is_underfoot(self._game.site):
            text = how_to_buy(ui, self._settings)
        above = ARROW_TOP_M + arrow_lift(self._show, step.pad.at)
        self._point(ui, step.pad, taken, text, above)

    def _point(self, ui: Ui, pad: Pad, taken: list[Rect], text: str, above: float) -> None:
        """The words never hide the player that they are for."""
        could_hide_them = ui.is_shallow or not pad.is_underfoot(self._game.site)
        player = [player_extent(ui, self._show, self._scene.player)] * could_hide_them
        bubble = point_at(ui, self._show, pad.at, taken, text, above=above, clear_of=player)
        offer_the_walk(ui, self._show, bubble, pad.at)

    def _tip_the_rating(self, ui: Ui, taken: list[Rect]) -> Tile | None:
        locked = (tile for tile in self._game.site.jobs_of(Tile) if tile.is_locked(self._game.world.upgrades))
        tile = next((tile for tile in locked if self._game.rating < tile.stars), None)
        if tile is None or RATING_TIP in self._tutorial.known:
            return None
        # Underfoot, the tile's own reminder hangs in the same place.
        if not tile.is_underfoot(self._game.site):
            text = ui.words("tutorial.rating", stars=tile.stars)
            self._point(ui, tile, taken, text, ARROW_TOP_M)
        self._tip_seen_s += ui.dt * is_in_sight(self._show, tile.at)
        if self._tip_seen_s >= ui.to_read(RATING_TIP_S):
            self._tutorial.learn(RATING_TIP)
        return tile

    def _point_to_new_tiles(self, ui: Ui, taken: list[Rect], but_not: object) -> None:
        for tile in self._game.site.jobs_of(Tile):
            if self.unnoticed.get(tile.upgrade, _NOTICED_AFTER_S) >= _NOTICED_AFTER_S:
                continue
            if is_in_sight(self._show, tile.at):
                self.unnoticed[tile.upgrade] += ui.dt
            elif tile is not but_not:
                icon = ui.words(f"upgrades.{tile.upgrade}.icon")
                offer_the_walk(ui, self._show, point_at(ui, self._show, tile.at, taken, icon=icon), tile.at)

    def _announce(self, ui: Ui, goal: Goal) -> None:
        if goal.upgrade != self._announced and not self._tutorial.is_complete:
            name, icon = (ui.words(f"upgrades.{goal.upgrade}.{part}") for part in ("name", "icon"))
            text = ui.words("tutorial.next_goal", name=name, price=ui.words.price(goal.price))
            how = "have_enough" if goal.price <= self._game.world.wallet.cash else "keep_selling"
            self._news.post(Toast(icon, text, ui.words(f"tutorial.{how}"), "effect/news"))
        self._announced = goal.upgrade

    def _goal_chip(self, ui: Ui, goal: Goal, rect: Rect, taken: list[Rect]) -> None:
        """It gives way to whatever else needs its place."""
        words, cash, pad = ui.words, self._game.world.wallet.cash, goal.pad
        if rect.bottom > ui.height or any(map(rect.overlaps, taken)) or (self._news.banner and ui.is_cramped):
            return
        currency = Currency.of(self._game, words)
        if isinstance(pad, Tile) and pad.is_locked(self._game.world.upgrades):
            share, progress = self._game.rating / pad.stars, words("hud.needs_stars", stars=pad.stars)
        else:
            share = min(1, cash / max(goal.price, 1))
            progress = words(
                "hud.saved", cash=currency.cash(min(cash, goal.price)), price=currency.in_words(goal.price)
            )
        offer_the_walk(ui, self._show, rect, pad.at)
        self.chip_at = rect
        taken.append(rect)
        is_dark = self._game.is_below
        widgets.plate(ui, rect, ("6b4a1c" if is_dark else "ffe08a") if share >= 1 else "", 20)
        ui.canvas.icon(words(f"upgrades.{goal.upgrade}.icon"), rect.left + 30, rect.top + 28, 42)
        left, room = rect.left + 57, rect.width - 69
        label(ui, words(f"upgrades.{goal.upgrade}.name"), left, rect.top + 19, MEDIUM - 2, room=room)
        label(ui, progress, left, rect.top + 39, SMALL, ui.skin.faint, room=room)
        track = Rect(rect.left + 14, rect.bottom - 21, rect.width - 28, 10)
        widgets.bar(ui, track, ui.ease("goal", share, 8), ui.skin.main if share >= 1 else "")
