"""How each bot would fare in the other's room."""

import copy
from dataclasses import replace

from floe.lab.bots import play
from floe.lab.cafe.owner import Owner
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.room import Room
from floe.sim.core.units import MINUTE_MS, Money
from floe.sim.core.world import Place

_SETTLING_MS, _MEASURED_MS = 8 * MINUTE_MS, 20 * MINUTE_MS


def profit_in(room: Room, cafe: Cafe, owner: Owner) -> Money:
    """It brings its till, staff, recipes and name, and has time to change anything but the furniture."""
    world = copy.deepcopy(cafe.world)
    world.room, world.place, world.done, world.undone = room, Place(cafe.now), [], []
    world.orders, world.calls, world.tickets = {}, [], []
    moved, tenant = Cafe(world, cafe.rules), replace(owner, plan=None)
    play(moved, tenant, _SETTLING_MS)
    before = world.books.profit
    play(moved, tenant, _MEASURED_MS)
    return world.books.profit - before
