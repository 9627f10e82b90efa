"""Each panel of the café, opened for a picture."""

from collections.abc import Callable
from functools import partial

from floe.content.text import load_words
from floe.sim.cafe.clock import time_of_day
from floe.sim.cafe.events import DayEnded
from floe.sim.cafe.office import today
from floe.sim.cafe.staff import Search, staff_of
from floe.ui.cafe.hud import CafeHud
from floe.ui.cafe.panels.team import Person, Team

_PAGES = {
    "staff": ("staff", "team"),
    "hire": ("staff", "hire"),
    "dishes": ("dishes", "card"),
    "ideas": ("dishes", "ideas"),
    "stats": ("stats", "figures"),
    "selling": ("stats", "selling"),
    "log": ("stats", "log"),
    "perks": ("perks", "perks"),
}
_GAUGES = ("till", "clock", "reputation", "standing", "fame", "holdup")


def _team(hud: CafeHud) -> Team:
    hud.open("staff", "team")
    return hud.team


def _chef(hud: CafeHud) -> Person:
    return _team(hud).look_at(staff_of("chef", hud.cafe.house)[0])


def _candidates(hud: CafeHud) -> None:
    """From the best channel that the café can afford."""
    searches = [Search(channel, "chef") for channel in reversed(hud.cafe.house.rules.channels)]
    hud.cafe.send(next((search for search in searches if not hud.cafe.check(search)), searches[0]))
    hud.open("staff", "hire")


def _day_so_far(hud: CafeHud) -> None:
    house = hud.cafe.house
    hud.hear([DayEnded(time_of_day(house.rules.clock, house.place.now).day, today(house))])


def _explain(gauge: str, hud: CafeHud) -> None:
    hud.hints.pinned = gauge


POSES: dict[str, Callable[[CafeHud], object]] = {
    **{name: partial(CafeHud.open, tab=tab, page=page) for name, (tab, page) in _PAGES.items()},
    **{gauge: partial(_explain, gauge) for gauge in _GAUGES},
    "candidates": _candidates,
    "chef": _chef,
    "fire": lambda hud: _chef(hud).ask_to_fire(load_words()),
    "new-cafe": lambda hud: _team(hud).ask_to_restart(load_words()),
    "day": _day_so_far,
    "first-day": lambda hud: hud.teach([]),
}
