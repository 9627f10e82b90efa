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
from floe.sim.core.difficulty import STANDARD, Difficulty
from floe.sim.core.world import BUYOUT
from floe.ui import widgets
from floe.ui.cafe.wording import dkk
from floe.ui.cloud.badge import draw_dot
from floe.ui.frame import Rect, Ui
from floe.ui.money import Currency
from floe.ui.screens.difficulty import icon_of, name_of
from floe.ui.skins import SKINS
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import MEDIUM, SMALL

# The badge at the left of a game's card, and where its words begin.
_BADGE, _INDENT = 62, 84
_MARKET, _PROGRESS = "4aa8e0", 132


def slot(found: Found[Contents], balance: Balance, ui: Ui, rect: Rect) -> None:
    left = rect.left + _INDENT
    if found.contents:
        _summary(ui, rect, found.contents.progress, balance)
        _level_tag(ui, rect, found.contents.progress.difficulty or STANDARD)
    elif found.health is Health.EMPTY:
        _heading(ui, rect, ui.words("stages.1.icon"), ui.words("title.new_game"), _MARKET)
        _level_tag(ui, rect, ui.settings.difficulty)
        _byline(ui, rect, "title.market")
    else:
        _badge(ui, rect, "warning", ui.skin.well)
        _trouble(ui, found, left, rect.y, rect.right - left - 48)


def spare(ui: Ui, rect: Rect) -> None:
    """An empty slot after the first, which need not shout."""
    ui.canvas.icon("plus", rect.left + 8 + _BADGE / 2, rect.y, 30, opacity=0.7)
    label(ui, ui.words("title.spare"), rect.left + _INDENT, rect.y, MEDIUM, ui.skin.faint)


def cafe(found: Found[CafeContents], balance: Balance, ui: Ui, rect: Rect) -> None:
    words, left, y = ui.words, rect.left + _INDENT, rect.y + 17
    is_sound = found.contents or found.health is Health.EMPTY
    _heading(ui, rect, "cafe" if is_sound else "warning", words("cafe.name"), SKINS["cafe"].main)
    if found.contents:
        saved = found.contents.progress
        _level_tag(ui, rect, saved.difficulty or STANDARD)
        day = words("title.day", day=time_of_day(balance.cafe.clock, saved.played_ms).day)
        taken = label(ui, day, rect.right - 18, y, SMALL + 1, ui.skin.faint, RIGHT)
        ui.canvas.icon("krone", left + 12, y, 26)
        label(ui, dkk(words, saved.till_ore), left + 30, y, MEDIUM, room=rect.right - left - taken - 60)
    elif is_sound:
        _level_tag(ui, rect, ui.settings.difficulty)
        _byline(ui, rect, "title.cafe")
    else:
        _trouble(ui, found, left, y, rect.right - left - 12)


def shift(ui: Ui, rect: Rect) -> None:
    words, left, y, level = ui.words, rect.left + _INDENT, rect.y + 17, ui.settings.difficulty
    _heading(ui, rect, "sushi_salmon_roll", words("shift.name"), SKINS["shift"].main)
    _level_tag(ui, rect, level)
    if best := max(ui.settings.best(level, is_coop) for is_coop in (False, True)):
        ui.canvas.icon("trophy", left + 12, y, 26)
        label(ui, words("title.best", score=words.figure(best)), left + 30, y, MEDIUM)
    else:
        _byline(ui, rect, "title.shift")


def button(icon: str, key: str, ui: Ui, rect: Rect) -> None:
    text = ui.words(key)
    left = rect.x - (ui.canvas.width(text, MEDIUM) + 38) / 2
    ui.canvas.icon(icon, left + 14, rect.y - 1, 30)
    label(ui, text, left + 38, rect.y - 1, MEDIUM)
    if icon == "gear":
        draw_dot(ui, ui.cloud, left + 24, rect.y + 9, 0.8)


def difficulty(ui: Ui, rect: Rect) -> None:
    level, left = ui.settings.difficulty, rect.left + 48
    ui.canvas.icon(icon_of(ui, level), rect.left + 26, rect.y - 1, 30)
    label(ui, ui.words("difficulty.title"), left, rect.y - 11, SMALL - 2, ui.skin.faint)
    label(ui, name_of(ui, level), left, rect.y + 7, MEDIUM - 2, room=rect.right - left - 8)


def _level_tag(ui: Ui, rect: Rect, level: Difficulty) -> None:
    """Across the foot of a card's badge. Standard goes without saying."""
    if level != STANDARD:
        tag = Rect.centred(rect.left + 9 + _BADGE / 2, rect.bottom - 14, _BADGE + 10, 17)
        widgets.plate(ui, tag, ui.skin.ink, lift=0)
        label(ui, name_of(ui, level), tag.x, tag.y - 1, 12, ui.skin.paper, CENTRE, tag.width - 6)


def _badge(ui: Ui, rect: Rect, icon: str, color: Color) -> None:
    badge = Rect.centred(rect.left + 8 + _BADGE / 2, rect.y, _BADGE, _BADGE)
    widgets.plate(ui, badge, color, 16, lift=0)
    ui.canvas.panel(badge.x, badge.y, _BADGE - 10, _BADGE - 10, WHITE, opacity=0.3)
    ui.canvas.icon(icon, badge.x, badge.y - 1 + 1.5 * math.sin(ui.time * 2 + len(icon)), 50)


def _heading(ui: Ui, rect: Rect, icon: str, name: str, color: Color, kept: float = 0) -> None:
    _badge(ui, rect, icon, color)
    label(ui, name, rect.left + _INDENT, rect.top + 24, MEDIUM + 4, room=rect.width - _INDENT - 52 - kept)


def _byline(ui: Ui, rect: Rect, key: str) -> None:
    room = rect.width - _INDENT - 16
    label(ui, ui.words(key), rect.left + _INDENT, rect.y + 17, SMALL + 1, ui.skin.faint, room=room)


def _trouble(ui: Ui, found: Found[Any], left: float, y: float, room: float) -> None:
    lines = wrap(ui, ui.words(f"title.{found.health.name.lower()}"), SMALL, room)
    paragraph(ui, lines, left, y - height_of(lines, SMALL) / 2, SMALL)


def _summary(ui: Ui, rect: Rect, progress: Progress, balance: Balance) -> None:
    words, left, y = ui.words, rect.left + _INDENT, rect.y + 17
    currency = Currency(words, balance.cellar.chip * progress.is_below)
    is_in_the_ring = progress.stage == 3
    tiles = BOSSES if is_in_the_ring else list(balance.stages[progress.stage - 1].tiles)
    built = sum(tile in progress.levels for tile in tiles)
    played = words.clock((progress.played_ms - progress.away_ms) / 1000)
    taken = label(ui, played, rect.right - 48, rect.top + 24, SMALL, ui.skin.faint, RIGHT)
    ui.canvas.icon("clock", rect.right - 62 - taken, rect.top + 24, 20)
    icon, name = (words(f"stages.{progress.stage}.{part}") for part in ("icon", "name"))
    color = SKINS["cellar"].paper if is_in_the_ring else _MARKET
    _heading(ui, rect, "trophy" if BUYOUT in progress.levels else icon, name, color, kept=taken + 26)
    ui.canvas.icon(currency.icon, left + 12, y, 26)
    label(ui, currency.cash(progress.cash_cents), left + 30, y, MEDIUM, room=100)
    track = Rect(rect.right - 66 - _PROGRESS, y - 6, _PROGRESS, 12)
    if is_in_the_ring:
        _bosses(ui, track, progress)
    else:
        widgets.bar(ui, track, built / len(tiles))
    label(ui, words("hud.built", built=built, of=len(tiles)), rect.right - 18, y, SMALL, ui.skin.faint, RIGHT)


def _bosses(ui: Ui, track: Rect, progress: Progress) -> None:
    for boss, cell in zip(BOSSES, track.columns(len(BOSSES), 0), strict=True):
        is_left = boss not in progress.levels
        ui.canvas.icon(f"portrait_{boss}", cell.x, cell.y, 28, grey=is_left, opacity=0.3 if is_left else 1)
