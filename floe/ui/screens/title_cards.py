"""What is written on each card of the title screen."""

import math
from typing import Any

from floe.kit.palette import WHITE, Color
from floe.render.canvas import CENTRE, RIGHT
from floe.save.cafe.format import CafeContents
from floe.save.format import Contents, Progress
from floe.save.slot import Found, Health
from floe.sim.balance import Balance
from floe.sim.cafe.clock import time_of_day
from floe.sim.cellar.balance import BOSSES
from floe.sim.core.world import BUYOUT
from floe.ui import widgets
from floe.ui.cafe.wording import dkk
from floe.ui.cloud.badge import draw_dot
from floe.ui.frame import Rect, Ui
from floe.ui.money import Currency
from floe.ui.skins import SKINS
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import MEDIUM, SMALL

# The badge at the left of a game's card, and where its words begin.
_BADGE, _INDENT = 70, 94


def slot(found: Found[Contents], balance: Balance, ui: Ui, rect: Rect) -> None:
    if found.contents:
        _summary(ui, rect, found.contents.progress, balance)
    elif found.health is Health.EMPTY:
        ui.canvas.icon("plus", rect.x, rect.y - 20, 40)
        label(ui, ui.words("title.new_game"), rect.x, rect.y + 26, MEDIUM + 2, align=CENTRE)
    else:
        ui.canvas.icon("warning", rect.left + 32, rect.top + 30, 32)
        _trouble(ui, found, rect.left + 16, rect.y + 18, rect.width - 32)


def cafe(found: Found[CafeContents], balance: Balance, ui: Ui, rect: Rect) -> None:
    words, left, y = ui.words, rect.left + _INDENT, rect.y + 19
    is_sound = found.contents or found.health is Health.EMPTY
    _heading(ui, rect, "cafe" if is_sound else "warning", words("cafe.name"), SKINS["cafe"].main)
    if found.contents:
        saved = found.contents.progress
        day = words("title.day", day=time_of_day(balance.cafe.clock, saved.played_ms).day)
        taken = label(ui, day, rect.right - 18, y, SMALL + 1, ui.skin.faint, RIGHT)
        ui.canvas.icon("krone", left + 12, y, 26)
        label(ui, dkk(words, saved.till_ore), left + 30, y, MEDIUM, room=rect.right - left - taken - 60)
    elif is_sound:
        label(ui, words("title.cafe"), left, y, SMALL + 1, ui.skin.faint, room=rect.right - left - 16)
    else:
        _trouble(ui, found, left, y, rect.right - left - 12)


def shift(best: int, ui: Ui, rect: Rect) -> None:
    words, left, y = ui.words, rect.left + _INDENT, rect.y + 19
    _heading(ui, rect, "sushi_salmon_roll", words("shift.name"), SKINS["shift"].main)
    if best:
        ui.canvas.icon("trophy", left + 12, y, 26)
        label(ui, words("title.best", score=words.figure(best)), left + 30, y, MEDIUM)
    else:
        label(ui, words("title.shift"), left, y, SMALL + 1, ui.skin.faint, room=rect.right - left - 16)


def button(icon: str, key: str, ui: Ui, rect: Rect) -> None:
    text = ui.words(key)
    left = rect.x - (ui.canvas.width(text, MEDIUM) + 38) / 2
    ui.canvas.icon(icon, left + 14, rect.y - 1, 30)
    label(ui, text, left + 38, rect.y - 1, MEDIUM)
    if icon == "gear":
        draw_dot(ui, ui.cloud, left + 24, rect.y + 9, 0.8)


def _heading(ui: Ui, rect: Rect, icon: str, name: str, color: Color) -> None:
    badge = Rect.centred(rect.left + 9 + _BADGE / 2, rect.y, _BADGE, _BADGE)
    widgets.plate(ui, badge, color, 17, lift=0)
    ui.canvas.panel(badge.x, badge.y, _BADGE - 10, _BADGE - 10, WHITE, opacity=0.3)
    ui.canvas.icon(icon, badge.x, badge.y - 1 + 1.5 * math.sin(ui.time * 2 + len(name)), 58)
    label(ui, name, rect.left + _INDENT, rect.top + 27, MEDIUM + 6, room=rect.width - _INDENT - 48)


def _trouble(ui: Ui, found: Found[Any], left: float, y: float, room: float) -> None:
    lines = wrap(ui, ui.words(f"title.{found.health.name.lower()}"), SMALL, room)
    paragraph(ui, lines, left, y - height_of(lines, SMALL) / 2, SMALL)


def _summary(ui: Ui, rect: Rect, progress: Progress, balance: Balance) -> None:
    words, left, y = ui.words, rect.left + 18, rect.top + 72
    currency = Currency(words, balance.cellar.chip * progress.is_below)
    is_in_the_ring = progress.stage == 3
    tiles = BOSSES if is_in_the_ring else list(balance.stages[progress.stage - 1].tiles)
    built = sum(tile in progress.levels for tile in tiles)
    ui.canvas.icon(words(f"stages.{progress.stage}.icon"), left + 18, rect.top + 32, 40)
    label(ui, words(f"stages.{progress.stage}.name"), left + 46, rect.top + 30, MEDIUM + 2, room=150)
    ui.canvas.icon(currency.icon, left + 12, y, 26)
    label(ui, currency.cash(progress.cash_cents), left + 30, y, MEDIUM, room=100)
    played = words.clock((progress.played_ms - progress.away_ms) / 1000)
    taken = label(ui, played, rect.right - 18, y, SMALL + 1, ui.skin.faint, RIGHT)
    ui.canvas.icon("clock", rect.right - 34 - taken, y, 22)
    if is_in_the_ring:
        _bosses(ui, left, rect.top + 106, progress)
    else:
        widgets.bar(ui, Rect(left, rect.top + 99, rect.width - 78, 12), built / len(tiles))
    count = words("hud.built", built=built, of=len(tiles))
    label(ui, count, rect.right - 18, rect.top + 104, SMALL, ui.skin.faint, RIGHT)


def _bosses(ui: Ui, left: float, y: float, progress: Progress) -> None:
    for index, boss in enumerate(BOSSES):
        x, is_left = left + 14 + 32 * index, boss not in progress.levels
        ui.canvas.icon(f"portrait_{boss}", x, y, 32, grey=is_left, opacity=0.3 if is_left else 1)
    if BUYOUT in progress.levels:
        ui.canvas.icon("trophy", left + 14 + 32 * len(BOSSES), y, 26)
