"""What each gauge means, with the figures that make it what it is just now."""

from collections.abc import Callable
from typing import NamedTuple

from floe.content.text import Words
from floe.sim.cafe.clock import rush
from floe.sim.cafe.house import House
from floe.sim.cafe.office import payroll, today
from floe.sim.cafe.trade import average_wait_s, demand, standing
from floe.sim.core.units import ms
from floe.ui import widgets
from floe.ui.cafe.holdup import Holdup
from floe.ui.cafe.parts import HEADING, LINE, column_in, entry, prose, tone
from floe.ui.cafe.wording import dkk
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, label, wrapped
from floe.ui.widgets import EDGE, SMALL

WIDTH, _PADDING, _HEAD = 330, 18, 46


class Figure(NamedTuple):
    name: str
    value: str
    # Whether it is good news or bad, if either.
    sign: float = 0


class Explanation(NamedTuple):
    icon: str
    title: str
    text: str
    figures: list[Figure]


def of_the_till(words: Words, house: House) -> Explanation:
    books = today(house)
    sums = {
        "takings": books.takings,
        "wages": -books.wages,
        "ingredients": -books.ingredients,
        "profit": books.profit,
        "invested": -books.invested,
    }
    figures = [
        Figure(words(f"cafe.till.{name}"), dkk(words, money, signed=True), money * (name == "profit"))
        for name, money in sums.items()
    ]
    text = words("cafe.till.debt" if house.world.till < 0 else "cafe.till.about")
    return Explanation("krone", words("cafe.till.name"), text, figures)


def of_the_clock(words: Words, house: House) -> Explanation:
    rules, now = house.rules.clock, house.place.now
    figures = [
        Figure(words(f"cafe.clock.{name}"), words.percent(factor := rush(rules, when)), factor - 1)
        for name, when in (("now", now), ("next", now + ms(rules.hour_s)))
    ]
    figures.append(Figure(words("cafe.clock.payroll"), dkk(words, payroll(house))))
    text = words("cafe.clock.about", seconds=rules.hour_s, hours=len(rules.rush))
    return Explanation("clock", words("cafe.clock.name"), text, figures)


def of_reputation(words: Words, house: House) -> Explanation:
    rules, books = house.rules.reputation, today(house)
    figures = [
        Figure(words("cafe.reputation.smile"), f"+{rules.smile:g}", 1),
        Figure(words("cafe.reputation.walkout"), f"-{rules.smile * rules.smiles_a_walkout:g}", -1),
        Figure(words("cafe.reputation.today"), f"{books.covers:,}"),
        Figure(words("cafe.reputation.lost"), f"{books.walkouts:,}"),
        Figure(words("cafe.reputation.pull"), f"{demand(house).reputation:.0%}"),
    ]
    return Explanation("reputation", words("cafe.reputation.name"), words("cafe.reputation.about"), figures)


def of_standing(words: Words, house: House) -> Explanation:
    parts, wait = standing(house), average_wait_s(house)
    figures = [
        Figure(
            words(f"cafe.standing.{name}", wait=wait), f"{(points := round(getattr(parts, name))):+}", points
        )
        for name in parts.__struct_fields__
    ]
    figures.append(Figure(words("cafe.standing.carries"), words("cafe.hud.times", factor=parts.carries)))
    return Explanation("standing", words("cafe.standing.name"), words("cafe.standing.about"), figures)


def of_fame(words: Words, house: House) -> Explanation:
    figures = [
        Figure(words(f"cafe.channels.{name}.name"), words("cafe.fame.open"), 1)
        if house.world.fame >= channel.fame
        else Figure(words(f"cafe.channels.{name}.name"), words("cafe.fame.at", fame=channel.fame))
        for name, channel in house.rules.channels.items()
    ]
    return Explanation("fame", words("cafe.fame.name"), words("cafe.fame.about"), figures)


def of_the_holdup(holdup: Holdup, words: Words, house: House) -> Explanation:
    key, seats = f"cafe.holdups.{holdup.cause}", len(house.plan.seats)
    values = {
        "calls": f"{holdup.calls:.1f}",
        "tickets": f"{holdup.tickets:.1f}",
        "seats_taken": words("cafe.holdups.share", some=min(seats, round(holdup.seats_taken)), all=seats),
        "turned_away": f"{today(house).turned_away:,}",
    }
    figures = [Figure(words(f"cafe.holdups.{name}"), value) for name, value in values.items()]
    return Explanation(words(f"{key}.icon"), words(f"{key}.name"), words(f"{key}.about"), figures)


Explainer = Callable[[Words, House], Explanation]


def draw_explanation(ui: Ui, told: Explanation, left: float, top: float) -> Rect:
    """As near to there as keeps it on the screen."""
    width = WIDTH + 60 * ui.is_low
    lines = wrapped(ui, told.text, SMALL, width - 2 * _PADDING)
    height = _HEAD + height_of(lines, SMALL) + LINE * len(told.figures) + 30
    left, top = min(left, ui.width - EDGE - width), min(top, ui.height - EDGE - height)
    rect = Rect(left, top, width, height)
    shown = ui.ease("cafe explained", 1, 22)
    with ui.canvas.layer(y=10 * (shown - 1), opacity=shown):
        widgets.plate(ui, rect, radius=20)
        ui.canvas.icon(told.icon, left + _PADDING + 14, top + 25, 30)
        label(ui, told.title, left + _PADDING + 36, top + 25, HEADING, room=WIDTH - 72)
        column = column_in(rect._replace(top=top + _HEAD), _PADDING)
        prose(ui, column, told.text, color=ui.skin.ink)
        widgets.plate(ui, column.next(2, gap=6), ui.skin.well, lift=0)
        for name, value, sign in told.figures:
            entry(ui, column.next(LINE, gap=0), name, value, tone(ui, sign) if sign else "")
    return rect
