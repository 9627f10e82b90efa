"""Puts the HUD together, and tells the player of what happens."""

from floe.input.intent import Intent
from floe.input.pilot import FULL_DRAG, Pilot
from floe.kit.palette import WHITE
from floe.save.settings import Settings
from floe.sim.cellar.events import Decided, Fed
from floe.sim.core import events as ev
from floe.sim.core.units import dollars
from floe.sim.core.world import STAGE_UP
from floe.sim.restaurant.station import Tipped
from floe.ui.frame import Rect, Ui
from floe.ui.hud import upgrade_menu
from floe.ui.hud.bench.menu import BenchMenu
from floe.ui.hud.cellar_status import CellarStatus
from floe.ui.hud.controls_card import ControlsCard
from floe.ui.hud.corner import Doors, corner_extent, draw_calendar, draw_corner, gear_at
from floe.ui.hud.dealings import Dealings
from floe.ui.hud.fights.coverage import Coverage, strip_has_the_top
from floe.ui.hud.guidance import Guidance
from floe.ui.hud.landmarks import STORY_WIDTH, Landmarks
from floe.ui.hud.news import Banner, News, Toast
from floe.ui.hud.overheads import draw_overheads, mark_the_player, marker_extent, player_extent
from floe.ui.hud.pointers import offer_the_walk
from floe.ui.hud.prompts import Prompts, what_it_does
from floe.ui.hud.status import CHIP_WIDTH, Status
from floe.ui.money import Currency
from floe.ui.panel import slide_clear_of
from floe.ui.screens.books import BottleneckWatch
from floe.ui.skins import SKINS
from floe.ui.tables.seat import Seat
from floe.ui.tutorial import Tutorial
from floe.ui.widgets import EDGE, GAP, MARGIN, PILL_HEIGHT, SECOND_ROW
from floe.view.scene import Scene
from floe.view.shore.scene import STAGE_UP_S

# How far down the screen toasts may reach.
_NEWS_DEPTH = 300
# How far above the middle of the screen the player reaches.
_PLAYER_TALL = 50


class Hud:
    def __init__(self, ui: Ui, scene: Scene, tutorial: Tutorial, settings: Settings, news: News) -> None:
        self._ui, self._scene, self._game = ui, scene, scene.show.game
        self._tutorial, self._news = tutorial, news
        self.status = (CellarStatus if scene.is_below else Status)(self._game, settings)
        self.guidance = Guidance(scene, tutorial, settings, news)
        self.prompts = Prompts(scene, settings)
        self.menu = (BenchMenu if scene.is_below else upgrade_menu.UpgradeMenu)(self._game)
        self.fights = Coverage(scene) if scene.is_below else None
        self._card = ControlsCard(settings, scene.player)
        self.landmarks, self.bottlenecks = Landmarks(scene, settings), BottleneckWatch(self._game)
        self.seat = Seat(scene)
        self._dealings = Dealings(ui, self._game, news)
        self._speeches: list[Rect] = []
        self._pointers: list[Rect] = []
        self._further, self._is_cash_alone, self._status_reaches = 0.0, False, 0.0
        self._rating, self._season = self._game.rating, self._game.season()[0]

    @property
    def taken(self) -> list[Rect]:
        """What it covers, which arrows and speeches keep out of."""
        corner = corner_extent(self._ui)
        taken = [
            self.status.row,
            self.status.extent,
            corner._replace(height=MARGIN + PILL_HEIGHT) if self._has_one_row else corner,
            *self._news.extents,
            *self._card.extents,
        ]
        taken += self._speeches
        return taken + (self.fights.extents if self.fights else []) + [self.menu.extent] * self.menu.is_open

    @property
    def taken_in_all(self) -> list[Rect]:
        """With what came up for the spot underfoot, for pointers that are drawn after the HUD."""
        passing = (self.prompts.card_at, self.prompts.button_at, self.prompts.stop_at)
        return [*self.taken, *self._pointers, *self.landmarks.extents, *filter(None, passing)]

    def hear(self, event: ev.Event) -> None:
        self._tutorial.hear(event)
        self._dealings.hear(event)
        self.seat.hear(event)
        if self.fights:
            self.fights.hear(event)
        match event:
            case ev.Collected() | Tipped() | Decided(won=True):
                self._ui.jolt("cash bump")
            case Fed():
                self._ui.jolt("rating bump")
                self._ui.jolt("cash bump", bool(event.paid))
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

    def walking(self, intent: Intent) -> tuple[float, float]:
        """Which way the player is being steered, less what is meant for a list."""
        kept = (self.menu.keeps_arrows(intent), self.seat.keeps_arrows(intent))
        return (0, 0) if any(kept) else intent.move

    def slide(self) -> float:
        if self._ui.is_tiny:
            return self._slide_from_under_the_status()
        if self.landmarks.story_is_open and not self._ui.is_slim:
            return slide_clear_of(self._ui, STORY_WIDTH + MARGIN)
        if not self.menu.is_open or self._ui.is_tall:
            return 0
        return slide_clear_of(self._ui, upgrade_menu.WIDTH + MARGIN) - self._further

    def _slide_from_under_the_status(self) -> float:
        ui = self._ui
        is_over_them = self._status_reaches > ui.height / 2 - _PLAYER_TALL and not self.seat.is_taken
        return (MARGIN + CHIP_WIDTH) / 2 / ui.height if is_over_them else 0

    def rise(self) -> float:
        """How far up the window the player goes, to be seen over a list along its foot."""
        is_under = self.menu.is_open and self._ui.is_tall
        return (1 - self.menu.extent.top / self._ui.height) / 3 if is_under else 0

    def draw(self, pilot: Pilot, live: bool, doors: Doors) -> None:
        """While it is not `live`, a panel is open over it."""
        ui, game = self._ui, self._game
        ui.skin = SKINS["cellar" if self._scene.is_below else "market"]
        self._speeches, self._pointers = [], []
        self.bottlenecks.update()
        self._tell_the_season()
        self._dealings.tell_the_news()
        if self._scene.is_fitting:
            return
        self.seat.draw(ui, live)
        if self.seat.is_taken:
            self._draw_at_a_table(pilot, live, doors)
            return
        if not self._news.is_hushed:
            passing = (self.prompts.card_at, self.prompts.stop_at, self.guidance.chip_at)
            taken = [*self.taken, *filter(None, passing)]
            if self._scene.is_thronged:
                # In a boss's crowd no shout may cost the player their marker.
                taken.append(marker_extent(ui, self._scene.show, self._scene.player))
            before = len(taken)
            draw_overheads(ui, self._scene.show, taken)
            self._speeches = taken[before:]
            if game.world.stage > 1:
                mark_the_player(
                    ui, self._scene.show, self._scene.player, self._scene.is_thronged, self._speeches
                )
        with ui.scope("hud", live=live, walking=True):
            if live and not self._news.is_hushed:
                self._draw_the_spot(pilot, doors)
            self._draw_the_status(live)
            if self.fights and live:
                self.fights.draw_strip(ui, self.status)
            self._draw_menu(live)
            if live:
                self._draw_the_corner(doors)

    @property
    def _cards(self) -> list[Rect]:
        """The large things that are up, for which the corners make way."""
        cards = [self.menu.extent] * self.menu.is_open
        cards += [self.landmarks.extent] * self.landmarks.story_is_open
        return cards + (self.fights.extents if self.fights else [])

    @property
    def _has_one_row(self) -> bool:
        """A tiny screen gives the second to the news, or to the world while the controls are shown."""
        return self._ui.is_tiny and bool(self._news.extents or self._card.extents)

    def _draw_the_status(self, live: bool) -> None:
        """Where something large needs its room, only the cash stays, until that goes.

        A slim screen gives even the cash's place to a fight's strip.
        """
        ui, status, cards = self._ui, self.status, self._cards if live else []
        is_in_the_way = any(card.overlaps(status.extent) or card.overlaps(status.row) for card in cards)
        is_beside = self.fights is not None and self.fights.strip_at is not None and strip_has_the_top(ui)
        self._is_cash_alone = bool(cards) and (self._is_cash_alone or is_in_the_way or is_beside)
        if self._is_cash_alone:
            if is_beside and ui.is_slim:
                status.stand_aside()
            else:
                status.draw_cash(ui)
            self._status_reaches = 0
            return
        if live and self._has_one_row:
            status.draw_pills(ui, self.guidance.star_pulses)
            return
        below = (self.prompts.card_at, *self._card.extents) if ui.is_shallow else ()
        floor = min(
            (card.top for card in below if card and card.left < status.extent.right), default=ui.height
        )
        status.draw(ui, self.guidance.star_pulses, floor - EDGE / 2)
        self._status_reaches = status.extent.bottom

    def _draw_the_corner(self, doors: Doors) -> None:
        ui, corner = self._ui, corner_extent(self._ui)
        over = [card for card in (*self._cards, *self._news.extents) if card.overlaps(corner)]
        in_its_row = (card.right for card in over if card.top < MARGIN + PILL_HEIGHT)
        draw_corner(ui, doors, max((self.status.row.right, *in_its_row)) if ui.is_cramped else 0)
        if not (
            self._is_at_the_bench or self._has_one_row or any(card.bottom > SECOND_ROW + GAP for card in over)
        ):
            draw_calendar(ui, self._game)

    def _draw_at_a_table(self, pilot: Pilot, live: bool, doors: Doors) -> None:
        """The rest steps back."""
        ui = self._ui
        corners = self.status.extent, corner_extent(ui)._replace(height=MARGIN + PILL_HEIGHT)
        draw_overheads(ui, self._scene.show, [*corners, *self._news.extents, *self.seat.extents])
        with ui.scope("hud", live=live, walking=True):
            self.status.draw_cash(ui)
            if live:
                # On a tiny screen the table needs the room of all but the pause button.
                draw_corner(
                    ui, doors, ui.width - MARGIN - PILL_HEIGHT - 1 if ui.is_tiny else self.status.row.right
                )
                self._joystick(pilot)

    @property
    def _is_at_the_bench(self) -> bool:
        return self._scene.is_below and self.menu.is_open

    def _draw_the_spot(self, pilot: Pilot, doors: Doors) -> None:
        """All that depends on where the player stands."""
        ui, card_at = self._ui, self.prompts.card_at
        is_in_the_way = self.menu.is_open or bool(self.fights and self.fights.panel_at)
        is_in_the_way |= self.landmarks.story_is_open and ui.is_cramped
        is_in_the_way |= ui.is_tiny and self.prompts.button_at is not None
        is_in_the_way |= ui.is_cramped and self.landmarks.ballad_at is not None
        self._card.draw(ui, self._scene.player, gear_at(ui), card_at is not None, is_in_the_way)
        taken = self.taken
        taken += self.landmarks.extents
        if ui.is_shallow:
            taken += filter(None, (card_at, self.prompts.button_at))
        before = len(taken)
        self.guidance.draw(ui, taken, self.status.extent.bottom)
        self.prompts.draw(ui, taken, doors, self.status.extent, is_led_away=self.guidance.leads_away)
        self._pointers = taken[before:]
        if self.fights:
            floor = card_at.top + GAP if card_at else ui.height
            self.fights.draw_panel(ui, floor, gives_way=self.menu.is_open)
        self.landmarks.draw(ui)
        self._lead_from_the_fix_to_the_gong()
        self._joystick(pilot)

    def _lead_from_the_fix_to_the_gong(self) -> None:
        game = self._game
        if self.status.notes and game.world.evening.fix and not game.site.needs_the_player():
            gong = next(pad for pad in game.area.pads.values() if pad.does == "gong")
            offer_the_walk(self._ui, self._scene.show, self.status.notes[0], gong.at)

    def _draw_menu(self, live: bool) -> None:
        """The strip comes first, the bench under it, and the news in what is left."""
        ui, strip = self._ui, self.fights.strip_at if self.fights and live else None
        under_the_strip = strip.bottom + GAP if strip else 0
        is_tight = ui.is_low and self.status.row.right < ui.width - upgrade_menu.WIDTH - EDGE
        self.menu.ceiling = max(EDGE if is_tight else SECOND_ROW, under_the_strip)
        self.menu.draw(ui, live)
        is_at_the_side = self.menu.is_open and not ui.is_tall
        self._further = self._slide_further() if self._is_at_the_bench and is_at_the_side else 0
        is_in_the_way = is_at_the_side and self.menu.extent.top < _NEWS_DEPTH
        top = max(under_the_strip, self.status.extent.bottom + GAP if ui.is_slim and ui.is_tall else 0)
        self._news.inset = (top, (ui.width - self.menu.extent.left + GAP) * is_in_the_way)
        is_filled = self.landmarks.story_is_open or (self.fights and self.fights.panel_at)
        if ui.is_shallow and live and is_filled:
            self._news.inset = (0, ui.width)  # no room, so it waits

    def _slide_further(self) -> float:
        """On a boss's night the camera leans towards the ring, which would push the player under the list."""
        ui = self._ui
        hidden = (
            player_extent(ui, self._scene.show, self._scene.player).right + 2 * MARGIN - self.menu.extent.left
        )
        return max(0, self._further + hidden / ui.height * min(2 * ui.dt, 0.1))

    def _tell_the_season(self) -> None:
        words, season = self._ui.words, self._game.season()[0]
        if season is not self._season and not self._scene.is_below:
            self._season = season
            self._news.post(
                Toast(words(f"seasons.{season}.icon"), words(f"seasons.{season}.news"), cue="effect/season")
            )

    def _offer(self, tile: str) -> None:
        self.guidance.unnoticed[tile] = 0
        self._post(tile, "news.offered", what_it_does(self._ui, self._scene, tile))

    def _bought(self, bought: ev.Bought) -> None:
        game, words = self._game, self._ui.words
        self.status.refit()
        if level := words.lines.get(f"upgrades.{bought.upgrade}.levels.{bought.level}"):
            name = words(f"upgrades.{bought.upgrade}.name")
            text = words("news.level", name=name, level=level)
            self._news.post(Toast(words(f"upgrades.{bought.upgrade}.icon"), text, seconds=2.5))
        self.bottlenecks.forget()
        if bought.upgrade == STAGE_UP:
            self._news.hush(STAGE_UP_S, then=Banner("news.opened"))
        elif bought.upgrade in game.stage_rules.tiles and game.is_built and not game.is_below:
            self._news.banner = Banner(f"news.built_{self._game.world.stage}")
            self._ui.cues.append("effect/fanfare")

    def _post(self, tile: str, key: str, detail: str) -> None:
        words, price = self._ui.words, dollars(self._game.rules.tiles[tile].price)
        text = words(
            key, name=words(f"upgrades.{tile}.name"), price=Currency.of(self._game, words).in_words(price)
        )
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
