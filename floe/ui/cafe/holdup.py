"""Works out what is holding the café back, from how it has been running lately."""

import math

from floe.sim.cafe.game import Cafe
from floe.sim.cafe.guests import free_seats
from floe.sim.cafe.trade import demand
from floe.sim.cafe.world import FULL_REPUTATION

_LOOK_EVERY_MS, _MEMORY_MS = 500, 30_000
# A new answer must last this long before it is given, so that the advice does not flicker.
_SETTLE_MS = 4_000
# Jobs kept waiting for each worker, and the share of the time with no seat free.
_BACKLOG, _OFTEN_FULL = 0.7, 0.25
# Seats spread over an area, so a fair walk grows as the root of their number. In tiles a cover.
_FAIR_WALK, _FAIR_WALK_A_ROOT_SEAT = 10, 6
_SCARED_OFF, _WELL_KNOWN = 0.8, 0.9
# The tab, and its page, where each cause is put right. Only time builds a reputation.
CURES = {
    **dict.fromkeys(("no_seats", "stoves", "walking", "seats"), ("build", "")),
    **dict.fromkeys(("chefs", "waiters"), ("staff", "hire")),
    **dict.fromkeys(("prices", "market"), ("dishes", "card")),
}


class Holdup:
    def __init__(self, cafe: Cafe) -> None:
        self._cafe = cafe
        # Averages over the last little while.
        self.calls = self.tickets = self.seats_taken = self._full = 0.0
        self._looked = self._agreed = cafe.now
        self._take_in(1)
        self.cause, self._chosen = self._diagnose(), self._choices()

    def update(self) -> None:
        now, choices = self._cafe.now, self._choices()
        # What the player has just changed is answered at once, even while paused.
        if choices != self._chosen:
            self.cause, self._chosen = self._diagnose(), choices
        if now - self._looked < _LOOK_EVERY_MS:
            return
        self._take_in(1 - math.exp((self._looked - now) / _MEMORY_MS))
        self._looked, cause = now, self._diagnose()
        if cause == self.cause or now - self._agreed >= _SETTLE_MS:
            self.cause, self._agreed = cause, now

    def _choices(self) -> object:
        world = self._cafe.world
        return self._cafe.house.plan, world.price_percent, len(world.staff)

    def _take_in(self, weight: float) -> None:
        house, world = self._cafe.house, self._cafe.world
        free = len(free_seats(house))
        self.calls += weight * (len(world.calls) - self.calls)
        self.tickets += weight * (len(world.tickets) - self.tickets)
        self.seats_taken += weight * (len(house.plan.seats) - free - self.seats_taken)
        self._full += weight * ((free == 0) - self._full)

    def _diagnose(self) -> str:
        house, world = self._cafe.house, self._cafe.world
        if not (house.plan.seats or house.plan.used_as["hatch"]):
            return "no_seats"
        chefs = sum(employee.role == "chef" for employee in world.staff.values())
        stoves = len(house.plan.used_as["stove"])
        kitchen, floor = self.tickets / min(chefs, stoves), self.calls / (len(world.staff) - chefs)
        if kitchen > max(floor, _BACKLOG) and stoves < chefs:
            return "stoves"
        is_behind, is_full = max(kitchen, floor) > _BACKLOG, self._full > _OFTEN_FULL
        if (is_behind or is_full) and self._is_spread_out():
            return "walking"
        if is_behind:
            return "chefs" if kitchen > floor else "waiters"
        if is_full:
            return "seats"
        if demand(house).overcharge < _SCARED_OFF:
            return "prices"
        return "reputation" if world.reputation < _WELL_KNOWN * FULL_REPUTATION else "market"

    def _is_spread_out(self) -> bool:
        plan = self._cafe.house.plan
        seats_a_pass = len(plan.seats) / len(plan.used_as["pass"])
        return (plan.walking or 0) > _FAIR_WALK + _FAIR_WALK_A_ROOT_SEAT * math.sqrt(seats_a_pass)
