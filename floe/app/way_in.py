"""Where the way into the Undertow leads next, for as long as there is any of it left."""

from typing import NamedTuple

from floe.app.plot import Plot, is_between_bosses
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW, is_invited


class Errand(NamedTuple):
    # `prop.spot`, and how high over it the pointer hangs.
    spot: str
    above_m: float
    icon: str = "exclaim"
    # The key of a toast that announces it.
    news: str = ""


def next_errand(game: Game, plot: Plot) -> Errand | None:
    upgrades = game.world.upgrades
    if not game.is_below:
        return None
    if upgrades.has(UNDERTOW):
        return None if plot.has_seen("smoke") else Errand("club_doors.hinge_1", 2.8, "note")
    if upgrades.has(MATCHBOOK):
        return Errand("undertow_door.leaf", 2.4)
    if not (is_invited(upgrades) and is_between_bosses(game)):
        return None
    if upgrades.has(BUYOUT):
        return Errand("fugu_desk.top", 1.4, news="way_in.left_behind")
    return Errand("fugu_desk.seat", 3.1, news="way_in.word")
