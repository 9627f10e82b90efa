"""The belt is a ring of slots and a rotating index: at step k, slot i is at position i + k."""

from dataclasses import dataclass

from floe.sim.core.goods import move
from floe.sim.core.scheduler import Next, sleep
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor, Stock
from floe.sim.restaurant.dining import Course, Dining
from floe.sim.restaurant.map import BELT

STEP_SIGNAL = "belt step"


class Ring(Actor):
    # Which slots the belt's stock of plates lies in.
    filled: list[bool]


@dataclass(frozen=True, kw_only=True)
class Belt(Job[Ring]):
    name: str = "conveyor"
    dining: Dining
    slots: int
    step: Ms

    def recruit(self, site: Site, index: int) -> Ring:
        return Ring([slot < site.stocks[BELT].count for slot in range(self.slots)])

    def slot_at(self, position: int, now: Ms) -> int:
        return (position - now // self.step) % self.slots

    def put(self, site: Site, hands: Stock, positions: tuple[int, ...]) -> bool:
        """Lay a plate in the first empty slot at one of these positions."""
        filled = self.actors(site)[0].filled
        for position in positions:
            slot = self.slot_at(position, site.place.now)
            if not filled[slot] and move(site, hands, site.stocks[BELT], "plate"):
                filled[slot] = True
                return True
        return False

    def act(self, ring: Ring, site: Site) -> Next:
        """Each diner who is waiting takes what has reached their seat."""
        now, plates = site.place.now, site.stocks[BELT]
        for diner in self.dining.at_course(site, Course.WAITING) if plates.count else ():
            position = self.dining.seats[diner.seat].position
            if position is not None and ring.filled[slot := self.slot_at(position, now)]:
                self.dining.serve(diner, plates, site)
                # Plates that were handed in beyond what the belt holds take the slots as they come free.
                ring.filled[slot] = plates.count >= self.slots
        site.signal(STEP_SIGNAL)
        return sleep(self.step - now % self.step)
