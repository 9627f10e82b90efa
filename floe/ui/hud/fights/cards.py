"""The banner that walks an opponent in, and the card that stamps the result."""

import math

from floe.kit.palette import CREAM, GOLD
from floe.render.canvas import RIGHT
from floe.sim.cellar.events import Decided
from floe.sim.cellar.ring import Bout
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.fights.broadcast import SEAL, THEIR_INK, portrait, seal, stamping
from floe.ui.money import Currency
from floe.ui.text import label
from floe.ui.widgets import LARGE, MEDIUM, SMALL
from floe.view.motion import clamp

WIDTH, BANNER_HEIGHT, RESULT_HEIGHT = 620, 124, 148
_LOSING_SEAL = "4a5578"
_STAMP_AFTER_S = 0.3


def draw_entrance(ui: Ui, rect: Rect, bout: Bout, now: float) -> None:
    words, age, left_s = ui.words, (now - bout.phase_began) / 1000, (bout.phase_ends - now) / 1000
    with ui.canvas.layer(x=260 * (1 - ui.popped(age * 2.5)), opacity=clamp(min(age, left_s) * 4)):
        widgets.card(ui, rect, radius=22)
        with ui.canvas.layer(rect.left + 88, rect.y - 1, *stamping(ui, age - _STAMP_AFTER_S)):
            seal(ui, 148, 92)
            ui.canvas.icon("kanji_entrance", 0, 0, 134, turn=-0.05)
        face = Rect(rect.right - 114, rect.top + 10, 104, 104)
        if not ui.is_slim:
            portrait(ui, bout.opponent, face)
        left = rect.left + 182
        room = (rect.right if ui.is_slim else face.left) - 14 - left
        label(ui, words(f"entrance.{bout.opponent}"), left, rect.top + 24, SMALL + 1, THEIR_INK, room=room)
        label(ui, words(f"names.{bout.opponent}"), left, rect.top + 57, 40, room=room)
        ui.canvas.icon("crowd", left + 14, rect.top + 96, 30)
        terms = words("entrance.terms", crowd=bout.crowd, to_win=bout.to_win)
        label(ui, terms, left + 36, rect.top + 96, MEDIUM - 1, GOLD, room=room - 36)


def draw_result(ui: Ui, rect: Rect, result: Decided, currency: Currency, age: float) -> bool:
    """True when it is closed."""
    widgets.card(ui, rect, radius=24)
    # On a slim screen the seal is a small one, on the card's edge.
    x, y, size, indent = (
        (rect.x, rect.top - 14, 0.5, 20) if ui.is_slim else (rect.left + 78, rect.y - 1, 1, 156)
    )
    if result.won:
        ui.canvas.panel(rect.x, rect.y, rect.width, rect.height, GOLD, 24, border=3)
        _glints(ui, x, y, age - _STAMP_AFTER_S)
    scale, opacity = stamping(ui, age - _STAMP_AFTER_S)
    with ui.canvas.layer(x, y, size * scale, opacity):
        seal(ui, 118, 118, SEAL if result.won else _LOSING_SEAL, 20)
        ui.canvas.icon("kanji_win" if result.won else "kanji_lose", 0, 0, 100, turn=-0.05)
    body = Rect(rect.left + indent, rect.top, rect.width - indent - 20, rect.height)
    if result.won:
        _winnings(ui, body, result, currency, clamp((age - _STAMP_AFTER_S) / 0.9))
    else:
        _cause(ui, body, result)
    return widgets.round_button(ui, "close result", rect.right - 28, rect.top + 28, "close", 32, ui.skin.well)


def _winnings(ui: Ui, rect: Rect, result: Decided, currency: Currency, counted: float) -> None:
    words = ui.words
    used = label(ui, words("result.won"), rect.left, rect.top + 32, 38, GOLD)
    against = words("result.against", name=words(f"names.{result.opponent}"))
    label(
        ui,
        against,
        rect.left + used + 12,
        rect.top + 38,
        SMALL + 1,
        ui.skin.faint,
        room=rect.width - used - 48,
    )
    ui.canvas.icon("chip", rect.left + 17, rect.top + 74, 36)
    prize = words("result.prize", amount=currency.cash(round(result.prize * counted)))
    label(ui, prize, rect.left + 42, rect.top + 74, LARGE, room=rect.width * 0.43 - 20)
    bowls = words(
        "result.takings" if result.takings else "result.turned",
        amount=currency.cash(result.takings),
        fans=result.turned,
    )
    label(ui, bowls, rect.right, rect.top + 76, SMALL + 1, ui.skin.faint, RIGHT, rect.width * 0.57 - 28)
    _footnote(
        ui, rect, words(f"result.new.{result.opponent}.icon"), words(f"result.new.{result.opponent}.text")
    )


def _cause(ui: Ui, rect: Rect, result: Decided) -> None:
    words, cause = ui.words, f"result.causes.{result.cause}"
    short = words("result.one_short") if result.short_by == 1 else words("result.short", fans=result.short_by)
    label(ui, short, rect.left, rect.top + 33, 34, room=rect.width - 40)
    label(ui, words(f"{cause}.text"), rect.left, rect.top + 73, MEDIUM, ui.skin.danger, room=rect.width)
    _footnote(ui, rect, words(f"{cause}.icon"), words(f"{cause}.cure"))


def _footnote(ui: Ui, rect: Rect, icon: str, text: str) -> None:
    line = Rect(rect.left, rect.bottom - 50, rect.width, 36)
    widgets.plate(ui, line, ui.skin.well, 12, lift=0)
    ui.canvas.icon(icon, line.left + 21, line.y, 30)
    label(ui, text, line.left + 44, line.y, SMALL + 1, room=line.width - 54)


def _glints(ui: Ui, x: float, y: float, age: float) -> None:
    """Thrown out by the seal as it lands."""
    flown = clamp(age - 0.15)
    for glint in range(14 * (0 < flown < 1 and not ui.settings.reduced_motion)):
        angle, reach = glint * math.tau / 14, 60 + (70 + 30 * (glint % 2)) * flown**0.5
        color = GOLD if glint % 2 else CREAM
        at = x + reach * math.cos(angle), y + reach * math.sin(angle)
        ui.canvas.panel(*at, 16, 6, color, opacity=1 - flown, turn=angle)
