"""The price bar, with standing's marker on it."""

import math

from floe.input.intent import Action
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.house import House
from floe.sim.cafe.recipes import SetPrices
from floe.sim.cafe.trade import demand, standing
from floe.ui import widgets
from floe.ui.cafe.parts import FINE, HEADING, entry, tone
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.text import label
from floe.view.motion import clamp

HEIGHT, _STEP = 122, 5
_BARGAIN = 0.9
_FAIR, _STEEP = "8fd0c6", "f2b0a2"


def guests_an_hour(house: House, percent: int) -> float:
    """In an ordinary hour, at the tables and the hatches together."""
    wanted, rules = demand(house, percent), house.rules
    return wanted.pull / wanted.rush * (1 + wanted.passing) * rules.clock.hour_s / rules.guests.gap_s


def draw_price_bar(ui: Ui, rect: Rect, cafe: Cafe) -> None:
    rules, percent, carries = cafe.house.rules.prices, cafe.world.price_percent, standing(cafe.house).carries
    least, span = rules.least_percent, max(1, rules.most_percent - rules.least_percent)
    track = Rect(rect.left + 62, rect.top + 64, rect.width - 124, 14)
    grip = Rect(track.left - 14, track.y - 22, track.width + 28, 44)
    touch, wanted = ui.touch("prices", grip, slides=True, main=True), percent
    widgets.face(ui, "prices", rect, Touch(focused=touch.focused), ui.skin.well, 16, lift=0)
    step = ui.take(Action.RIGHT) - ui.take(Action.LEFT) if touch.focused else 0
    for sign, x, icon in ((-1, rect.left + 27, "-"), (1, rect.right - 27, "+")):
        step += sign * _stepper(ui, icon, x, track.y)
    if step:
        wanted = (percent // _STEP + 1) * _STEP if step > 0 else (math.ceil(percent / _STEP) - 1) * _STEP
    elif touch.held and ui.pointer and (ui.intent.pointer_held or ui.intent.pointer_pressed):
        wanted = round((least + span * (ui.pointer[0] - track.left) / track.width) / _STEP) * _STEP
    wanted = max(least, min(wanted, rules.most_percent))
    if wanted != percent and cafe.send(SetPrices(wanted)) is None:
        ui.cues.append("effect/pencil")
    elif step:
        ui.cues.append("effect/ui_deny")
    _track(
        ui, track, clamp((100 * carries - least) / span), (cafe.world.price_percent - least) / span, carries
    )
    line = Rect(rect.left + 16, rect.top + 10, rect.width - 32, 22)
    _verdict(ui, line, cafe.world.price_percent / 100, carries)
    _effect(ui, line._replace(top=rect.bottom - 28), cafe.house)


def _stepper(ui: Ui, sign: str, x: float, y: float) -> bool:
    """For the pointer: the bar itself takes left and right."""
    rect = Rect.centred(x, y, 34, 34)
    touch = ui.touch(f"prices {sign}", rect, focusable=False)
    widgets.face(ui, f"prices {sign}", rect, touch, ui.skin.paper, 17, lift=0.6)
    label(ui, sign, x, y - 2, HEADING + 5, align=CENTRE)
    return touch.used


def _track(ui: Ui, track: Rect, marked: float, chosen: float, carries: float) -> None:
    skin, marker = ui.skin, track.left + track.width * ui.ease("price marker", marked, 8)
    widgets.plate(ui, track, _STEEP, lift=0)
    widgets.plate(ui, track._replace(width=max(track.height, marker - track.left)), _FAIR, lift=0)
    knob = track.left + track.width * ui.ease("price knob", chosen, 24)
    ui.canvas.panel(knob, track.y, 26, 26, skin.paper, lift=0.8)
    ui.canvas.panel(knob, track.y, 16, 16, skin.main if chosen <= marked else skin.danger)
    ui.canvas.panel(marker, track.y - 2, 3, 24, skin.ink)
    ui.canvas.icon("standing", marker, track.top - 17, 24)
    said, is_far = ui.words("cafe.prices.carries", factor=carries), marked > 0.6
    label(ui, said, marker + (-16 if is_far else 16), track.top - 17, FINE, align=RIGHT * is_far)


def _verdict(ui: Ui, line: Rect, factor: float, carries: float) -> None:
    words, skin, is_steep = ui.words, ui.skin, factor > round(carries, 2)
    used = label(ui, words("cafe.prices.name"), line.left, line.y, HEADING, room=100)
    label(ui, words("cafe.hud.times", factor=factor), line.left + used + 10, line.y, HEADING + 3, skin.main)
    verdict = "steep" if is_steep else "bargain" if factor < carries * _BARGAIN else "fair"
    said, color = words(f"cafe.prices.{verdict}"), skin.danger if is_steep else ""
    label(ui, said, line.right, line.y, FINE + 1, color, RIGHT, line.width - 170)


def _effect(ui: Ui, line: Rect, house: House) -> None:
    guests, usually = guests_an_hour(house, house.world.price_percent), guests_an_hour(house, 100)
    change, words = guests / usually if usually else 1, ui.words
    said = words("cafe.prices.guests", change=words.percent(change)) * (house.world.price_percent != 100)
    entry(ui, line, words("cafe.prices.rate", count=guests), said, tone(ui, round(change - 1, 2)), FINE)
