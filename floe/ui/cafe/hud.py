"""Everything that is drawn over a running café, and which part of it has the keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from floe.input.intent import Action
from floe.sim.cafe.events import DayEnded, Smiled, Took, WalkedOut
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.room import Piece
from floe.sim.cafe.world import Worker
from floe.sim.core.events import Event
from floe.ui import widgets
from floe.ui.cafe import status
from floe.ui.cafe.attention import Attention
from floe.ui.cafe.build.builder import Builder
from floe.ui.cafe.bulletins import Bulletins
from floe.ui.cafe.day_card import DayCard
from floe.ui.cafe.dock import draw_dock
from floe.ui.cafe.holdup import CURES
from floe.ui.cafe.panels.card import Card
from floe.ui.cafe.panels.hiring import Hiring
from floe.ui.cafe.panels.ideas import Ideas
from floe.ui.cafe.panels.perks import Perks
from floe.ui.cafe.panels.sheet import Sheet, sheet_extent
from floe.ui.cafe.panels.stats import Figures, Log, Selling
from floe.ui.cafe.panels.team import Team
from floe.ui.cafe.repeat import Repeat
from floe.ui.cafe.status import Hints, Status
from floe.ui.cafe.tempo import Tempo
from floe.ui.cafe.tutorial import Tutorial
from floe.ui.cloud.badge import dot_the_gear
from floe.ui.frame import Rect, Ui
from floe.ui.hud.corner import gear_at
from floe.ui.hud.news import News
from floe.ui.hud.overheads import draw_overheads
from floe.ui.hud.pointers import point_at
from floe.ui.widgets import EDGE, GAP, MARGIN, PILL_HEIGHT
from floe.view.cafe.portraits import Portraits
from floe.view.cafe.scene import CafeScene

_TOP_ROW = MARGIN + PILL_HEIGHT + GAP - 3
# With less than this between the till and the clock, toasts go under them.
_TOAST_ROOM = 420
_LEAST_VIEW = 360
# On a low screen the tutorial's card is wider, for fewer lines.
_LOW_LESSON_WIDTH = 330
# How high the tutorial's words hang over those who are to be watched, and over a piece that is to be moved.
_OVER_PEOPLE_M, _OVER_A_PIECE_M = 2.7, 1.4
_BUMPS = {Took: "till bump", Smiled: "fame bump", WalkedOut: "reputation bump"}


@dataclass(frozen=True)
class CafeDoors:
    pause: Callable[[], None]
    # The player has already confirmed it. Someone who is only watching has no such door.
    new_cafe: Callable[[], None] | None


class CafeHud:
    def __init__(
        self, ui: Ui, cafe: Cafe, scene: CafeScene, news: News, doors: CafeDoors, lessons: list[str] | None
    ) -> None:
        self._ui, self.cafe, self._scene, self._news, self._doors = ui, cafe, scene, news, doors
        self.teach(lessons)
        self.builder, self.hints = Builder(ui, cafe, scene), Hints(cafe)
        self.status, self._tempo = Status(cafe, self.hints), Tempo(cafe, self.hints)
        self._attention, self._bulletins = Attention(cafe), Bulletins(cafe, ui.words, news)
        self._portraits, self._repeat = Portraits(scene.show.renderer), Repeat()
        self.sheets = self._make_sheets()
        self.sheet: Sheet | None = None
        self.day_card: DayCard | None = None
        # Whether the focus is on the HUD itself. Until then, directions move the view.
        self._is_browsing = False
        # Toasts keep to the right of this.
        self.clear_of = 0.0

    @property
    def speed(self) -> int:
        """0 while it is paused."""
        return self._tempo.speed

    @speed.setter
    def speed(self, speed: int) -> None:
        self._tempo.speed = speed

    @property
    def tab(self) -> str:
        return "build" if self.builder.is_open else self.sheet.tab if self.sheet else ""

    @property
    def team(self) -> Team:
        return cast(Team, self.sheets["staff"].pages["team"])

    def teach(self, lessons: list[str] | None) -> None:
        """`lessons` are the tutorial's steps that are done, which it adds to. With None there is none."""
        self.lessons, self.tutorial = lessons, Tutorial(self.cafe, lessons, self._news)

    def open(self, tab: str, page: str = "") -> None:
        """With no `tab`, whatever is open closes."""
        ui, had_a_sheet, self.sheet = self._ui, self.sheet is not None, self.sheets.get(tab)
        if tab == "build":
            self._is_browsing = False
            self.builder.open()
        elif self.builder.is_open:
            self.builder.close()
        if self.sheet:
            self.sheet.turn_to(page or self._page_wanted(self.sheet))
            ui.cues.append("effect/page_turn" if had_a_sheet else "effect/ui_open")
            ui.jolt("cafe panel", had_a_sheet)
        elif had_a_sheet and not tab:
            ui.cues.append("effect/ui_back")

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            self._attention.hear(event)
            if bumped := _BUMPS.get(type(event)):
                self._ui.jolt(bumped)
            elif isinstance(event, DayEnded):
                self.day_card = DayCard(self.cafe, event)
        if events:
            self._bulletins.hear(events, self.speed)

    def draw(self, live: bool) -> None:
        """It is not `live` under a panel of the app's."""
        ui = self._ui
        self.tutorial.update(ui)
        draw_overheads(ui, self._scene.show, [])
        if live:
            self._mind_the_focus()
        self.hints.is_focusable = self._is_browsing and not self.tab
        with ui.scope("cafe", live=live):
            corner, clock_left = self._draw_the_frame(live)
        if self.sheet and live:
            self._attention.saw(self.sheet.page)
            if not self.sheet.draw(self._attention.by_page()):
                self.open("")
            self._portraits.take_those_wanted()
        self._make_room(corner, clock_left)
        self.builder.draw(live, has_keys=not (self.sheet or self._is_browsing))
        if live:
            self._point(corner)
            self._follow_a_click()
        if hint := self.hints.draw(ui):
            self._keep_toasts_off(hint)
        with ui.scope("cafe keys", live=live):
            self._take_keys()

    def _make_sheets(self) -> dict[str, Sheet]:
        make, portraits = partial(Sheet, self._ui, self.cafe), self._portraits
        team = partial(Team, portraits, self._doors.new_cafe)
        sheets = (
            make("staff", {"team": team, "hire": partial(Hiring, portraits)}),
            make("dishes", {"card": Card, "ideas": Ideas}),
            make("stats", {"figures": Figures, "selling": Selling, "log": Log}),
            make("perks", {"perks": Perks}),
        )
        return {sheet.tab: sheet for sheet in sheets}

    def _follow_a_click(self) -> None:
        """The advice leads to its cure, a worker to their page, and a piece of the kitchen to Build."""
        clicked, staff = self.builder.clicked, self.cafe.world.staff
        if self.hints.pressed == "holdup" and (cure := CURES.get(self.status.holdup.cause)):
            self.open(*cure)
        elif isinstance(clicked, Worker) and clicked.employee in staff:
            self.open("staff", "team")
            self.team.look_at(staff[clicked.employee])
        elif isinstance(clicked, Piece):
            self.open("build")
            self.builder.hands.choose(clicked)

    def _page_wanted(self, sheet: Sheet) -> str:
        """Where the tutorial leads, or else a choice that has been paid for, or else wherever it was left."""
        tab, page = self.tutorial.place
        if tab == sheet.tab:
            return page
        return "hire" if sheet.tab == "staff" and self.cafe.world.candidates else sheet.page

    def _mind_the_focus(self) -> None:
        intent = self._ui.intent
        if self.sheet:
            self._repeat.add_to(intent, self._ui.dt)
        if intent.pointer_moved or intent.pointer_pressed:
            self._is_browsing = False
        elif not (self.tab or self._is_browsing or Action.STILL in intent.pressed):
            reaching = intent.pressed & {Action.NEXT, Action.PREVIOUS, Action.MAIN}
            self._is_browsing = bool(reaching)
            intent.pressed -= reaching

    def _draw_the_frame(self, live: bool) -> tuple[Rect, float]:
        """Gives the top left corner that it takes, and where the top right begins."""
        ui, focusable, (x, y) = self._ui, self.hints.is_focusable, gear_at(self._ui)
        sheet = sheet_extent(ui) if self.sheet and live else None
        if not (self.builder.is_open or (sheet and ui.is_shallow)):
            pressed = draw_dock(
                ui, self.tab, self._attention.by_tab(), self.tutorial.place[0] if live else "", focusable
            )
            if pressed:
                self.open("" if pressed == self.tab else pressed)
        has_clock = not (ui.is_tiny and self.tab)
        clock_left = self._tempo.draw(ui, x - PILL_HEIGHT / 2 - GAP, focusable, has_clock=has_clock)
        if widgets.round_button(ui, "menu", x, y, "gear"):
            self._doors.pause()
        dot_the_gear(ui, x, y)
        # Where the room is short, the column gives way to a panel, and each of its cards to a newer one.
        is_covered = sheet is not None and sheet.left < MARGIN + status.WIDTH and not ui.is_tall
        is_short = ui.is_shallow or (sheet is not None and ui.is_narrow)
        has_cards = live and bool(self.tutorial.step or self.day_card)
        gives_way = (ui.is_cramped and self.builder.is_open) or (ui.is_low and self.tutorial.step)
        has_gauges = not (is_covered or gives_way)
        is_busy = ui.is_slim and bool(self.tab or self.builder.shows_heat)
        has_holdup = has_gauges and not (is_busy or (is_short and has_cards))
        corner = self.status.draw(ui, clock_left - EDGE, has_gauges=has_gauges, has_holdup=has_holdup)
        if has_cards and not is_covered:
            corner = self._draw_cards(corner, sheet, focusable)
        return corner, clock_left

    def _draw_cards(self, corner: Rect, sheet: Rect | None, focusable: bool) -> Rect:
        """Under the gauges. Gives the corner with the tutorial's card in it."""
        ui, is_building = self._ui, self.builder.is_open
        if self.tutorial.step:
            is_brief = (ui.is_shallow and is_building) or (sheet is not None and ui.is_narrow and ui.is_tall)
            width = _LOW_LESSON_WIDTH if ui.is_low and not (is_brief or sheet or ui.is_slim) else status.WIDTH
            card = self.tutorial.draw(ui, MARGIN, corner.bottom + GAP - 2, width, focusable, is_brief)
            corner = Rect(0, 0, card.right, card.bottom)
        # It waits where the tutorial's card, or a want of room, has pushed it down among other things.
        is_crowded = bool(self.tutorial.step) + is_building + ui.is_shallow > 1
        is_crowded |= sheet is not None and ui.is_narrow
        if self.day_card and not is_crowded:
            self.day_card.draw(ui, MARGIN, corner.bottom + GAP - 2, status.WIDTH)
            self.day_card = None if self.day_card.is_over else self.day_card
        return corner

    def _point(self, corner: Rect) -> None:
        """At what the tutorial is about, unless the player is busy with something else."""
        is_wanted = self.tab in ("", self.tutorial.place[0]) and self.builder.hands.is_empty
        if is_wanted and (subject := self.tutorial.subject()):
            (piece, says), plan = subject, self.cafe.house.plan
            x, y, _ = self._scene.spot(plan.pieces[piece].at)
            above = _OVER_A_PIECE_M if self.tutorial.place[0] == "build" else _OVER_PEOPLE_M
            taken = [corner, *self._ui.widgets.values()]
            point_at(self._ui, self._scene.show, (x, y), taken, self._ui.words(says), above=above)

    def _make_room(self, corner: Rect, clock_left: float) -> None:
        """For toasts, and for the café itself beside a panel."""
        ui, panel = self._ui, sheet_extent(self._ui) if self.sheet else None
        beside = ui.width - panel.left + GAP if panel and not ui.is_tall else 0
        self.clear_of = corner.right
        if ui.is_tiny and panel:
            self._news.inset = (0, ui.width)  # no room, so it waits
        elif ui.is_slim:
            self._news.inset = (corner.bottom + GAP, 0)
        elif clock_left - corner.right < _TOAST_ROOM:
            self._news.inset = (_TOP_ROW, beside)
        else:
            self._news.inset = (0, max(beside, ui.width - clock_left + GAP))
        if panel is None or ui.is_tiny:
            self.builder.clear = None
        elif ui.is_tall:
            self.builder.clear = Rect(
                MARGIN, corner.bottom / 2, ui.width - 2 * MARGIN, panel.top - corner.bottom / 2
            )
        else:
            # In a narrow window the room has to go under the gauges.
            left = min(corner.right, panel.left - _LEAST_VIEW) if panel.left > _LEAST_VIEW else 0
            self.builder.clear = panel._replace(left=left, width=panel.left - left)

    def _keep_toasts_off(self, hint: Rect) -> None:
        self._news.inset = (hint.bottom + GAP, self._news.inset[1])

    def _take_keys(self) -> None:
        """Whatever is left, once the panels and Build have had theirs."""
        ui = self._ui
        if not self.builder.is_open:
            self._tempo.take_keys(ui)
            if ui.take(Action.BUILD):
                self.open("build")
            elif ui.take(Action.FOLD):
                tabs = ["", *self.sheets, ""]
                self.open(tabs[tabs.index(self.tab) + 1])
        if self._is_browsing and not self.tab and ui.take(Action.BACK):
            self._is_browsing = False
            ui.cues.append("effect/ui_back")
        if ui.take(Action.PAUSE):
            ui.intent.pressed.clear()
            self._doors.pause()
