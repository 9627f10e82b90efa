"""The title screen and its three save slots."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from floe import __version__
from floe.kit.palette import CREAM, NAVY, WHITE
from floe.render.canvas import CENTRE, RIGHT
from floe.save.format import Progress
from floe.save.slot import Found, Health
from floe.sim.cellar.balance import BOSSES
from floe.sim.core.world import BUYOUT
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.money import Currency
from floe.ui.skins import SKINS
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import GAP, MARGIN, MEDIUM, SMALL

_SLOT_WIDTH, _SLOT_HEIGHT = 264, 132


@dataclass
class Title:
    slots: list[Found]
    # The tiles of each stage.
    tiles: list[list[str]]
    play: Callable[[int], None]
    open_settings: Callable[[], None]
    quit: Callable[[], None]
    # What one is worth, for a game that was left in the cellar.
    chip: int

    def draw(self, ui: Ui, live: bool) -> None:
        canvas, x, ui.skin = ui.canvas, ui.width / 2, SKINS["market"]
        bob = 4 * math.sin(ui.time * 1.4)
        canvas.text(ui.words("game.title"), x, 104 + bob, 150, NAVY, CENTRE, outline=NAVY)
        canvas.text(ui.words("game.title"), x, 96 + bob, 150, CREAM, CENTRE, outline=NAVY)
        tagline = ui.words("game.tagline")
        widgets.plate(ui, Rect.centred(x, 196, canvas.width(tagline, MEDIUM) + 44, 40), NAVY)
        label(ui, tagline, x, 195, MEDIUM, CREAM, CENTRE)
        canvas.text(__version__, ui.width - MARGIN, ui.height - MARGIN, SMALL, WHITE, RIGHT, outline=NAVY)
        if not live:
            return
        with ui.scope("title"):
            count = len(self.slots)
            cards = Rect.centred(x, ui.height - 168, count * (_SLOT_WIDTH + MARGIN) - MARGIN, _SLOT_HEIGHT)
            latest = max(range(count), key=lambda index: _recency(self.slots[index]))
            for index, rect in enumerate(cards.columns(count, MARGIN)):
                self._slot(ui, index, rect, main=index == latest)
            settings, leave = Rect.centred(x, ui.height - 54, 372, 48).columns(2, GAP)
            if widgets.button(ui, "settings", settings, ui.words("settings.title"), icon="gear"):
                self.open_settings()
            if widgets.button(ui, "quit", leave, ui.words("title.quit"), icon="door"):
                self.quit()

    def _slot(self, ui: Ui, index: int, rect: Rect, main: bool) -> None:
        found, name = self.slots[index], f"slot {index + 1}"
        touch = ui.touch(name, rect, main=main, digit=index + 1)
        widgets.face(ui, name, rect, touch, ui.skin.paper, 24)
        widgets.keycap(ui, str(index + 1), rect.right - 26, rect.top + 26, 24)
        if found.contents:
            self._summary(ui, rect, found.contents.progress)
        elif found.health is Health.EMPTY:
            ui.canvas.icon("plus", rect.x, rect.y - 20, 40)
            label(ui, ui.words("title.new_game"), rect.x, rect.y + 26, MEDIUM + 2, align=CENTRE)
        else:
            ui.canvas.icon("warning", rect.left + 32, rect.top + 30, 32)
            lines = wrap(ui, ui.words(f"title.{found.health.name.lower()}"), SMALL, rect.width - 32)
            paragraph(ui, lines, rect.left + 16, rect.y + 18 - height_of(lines, SMALL) / 2, SMALL)
        if widgets.answer(ui, touch, not found.is_refused):
            self.play(index + 1)

    def _summary(self, ui: Ui, rect: Rect, progress: Progress) -> None:
        words, left = ui.words, rect.left + 18
        currency = Currency(words, self.chip * progress.is_below)
        is_in_the_ring = progress.stage == 3
        tiles = BOSSES if is_in_the_ring else self.tiles[progress.stage - 1]
        built = sum(tile in progress.levels for tile in tiles)
        ui.canvas.icon(words(f"stages.{progress.stage}.icon"), left + 18, rect.top + 32, 40)
        label(ui, words(f"stages.{progress.stage}.name"), left + 46, rect.top + 30, MEDIUM + 2, room=150)
        ui.canvas.icon(currency.icon, left + 12, rect.top + 72, 26)
        label(ui, currency.cash(progress.cash_cents), left + 30, rect.top + 72, MEDIUM, room=100)
        played = label(
            ui,
            words.clock((progress.played_ms - progress.away_ms) / 1000),
            rect.right - 18,
            rect.top + 72,
            SMALL + 1,
            ui.skin.faint,
            RIGHT,
        )
        ui.canvas.icon("clock", rect.right - 34 - played, rect.top + 72, 22)
        if is_in_the_ring:
            self._bosses(ui, left, rect.top + 106, progress)
        else:
            widgets.bar(ui, Rect(left, rect.top + 99, rect.width - 78, 12), built / len(tiles))
        count = words("hud.built", built=built, of=len(tiles))
        label(ui, count, rect.right - 18, rect.top + 104, SMALL, ui.skin.faint, RIGHT)

    def _bosses(self, ui: Ui, left: float, y: float, progress: Progress) -> None:
        for index, boss in enumerate(BOSSES):
            x, is_left = left + 14 + 32 * index, boss not in progress.levels
            ui.canvas.icon(f"portrait_{boss}", x, y, 32, grey=is_left, opacity=0.3 if is_left else 1)
        if BUYOUT in progress.levels:
            ui.canvas.icon("trophy", left + 14 + 32 * len(BOSSES), y, 26)


def _recency(found: Found) -> float:
    return found.contents.saved_at if found.contents else -2 if found.is_refused else -1
