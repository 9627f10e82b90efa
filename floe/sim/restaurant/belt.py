"""The belt is a ring of slots and a rotating index: at step k, slot i is at position i + k."""

from dataclasses import dataclass

from floe.sim.core.goods import move
from floe.sim.core.scheduler import Next, sleep
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor, Stock
from floe.sim.restaurant.dining import Dining
from floe.sim.restaurant.map import BELT


class Ring(Actor):
    # Which slots the belt's stock of plates lies in.
    filled: list[bool]


@dataclass(frozen=True, kw_only=True)
class Belt(Job[Ring]):
    name: str = "conveyor"
    dining: Dining
    slots: int
    step: Ms
    # The positions that each chef's board reaches, by the signal that is sent when a gap comes by.
    boards: dict[str, tuple[int, ...]]

    def recruit(self, site: Site, index: int) -> Ring:
        return Ring([slot < site.stocks[BELT].count for slot in range(self.slots)])

    def put(self, site: Site, hands: Stock, board: str) -> bool:
        """Lay a plate in the first empty slot that a board reaches."""
        filled, turned = site.crews[self.name][0].filled, site.place.now // self.step
        for position in self.boards[board]:
            slot = (position - turned) % self.slots
            if not filled[slot] and move(site, hands, site.stocks[BELT], "plate"):
                filled[slot] = True
                return True
        return False

    def act(self, ring: Ring, site: Site) -> Next:
        """Each diner who is waiting takes what has reached their seat."""
        now, plates, filled, seats = site.place.now, site.stocks[BELT], ring.filled, self.dining.seats
        turned, slots = now // self.step, self.slots
        for _, diner in sorted(self.dining.plan(site).at_the_bar.items()) if plates.count else ():
            position = seats[diner.seat].position
            if position is not None and filled[slot := (position - turned) % slots]:
                self.dining.serve(diner, plates, site)
                # Plates that were handed in beyond what the belt holds take the slots as they come free.
                filled[slot] = plates.count >= slots
        for board, positions in self.boards.items():
            for position in positions:
                if not filled[(position - turned) % slots]:
                    site.signal(board)
        return sleep(self.step - now % self.step)
