"""Chefs make a dish from a slice and a scoop of rice, for the belt, the garden or a takeaway box."""

from dataclasses import dataclass

from floe.sim.core.events import Event
from floe.sim.core.goods import make, move, use_up
from floe.sim.core.lane import ORDER_SIGNAL, Lane
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor, Stock
from floe.sim.restaurant.belt import Belt
from floe.sim.restaurant.dining import HUNGRY_SIGNAL
from floe.sim.restaurant.map import BELT, FISH, KIOSK, PASS, SCOOPS

# Whom a chef tries first, second and third, by whom they served last: a box every other dish, and the
# plates in between to the garden and the belt in turn.
_TURNS = {
    (BELT, False): (KIOSK, PASS, BELT),
    (PASS, False): (KIOSK, BELT, PASS),
    (BELT, True): (PASS, BELT, KIOSK),
    (PASS, True): (BELT, PASS, KIOSK),
}


class CookingBegan(Event, frozen=True):
    chef: int
    toss: Ms
    slicing: Ms


class Chef(Actor):
    index: int
    hands: Stock
    plated_for: str = BELT
    packed_last: bool = False


@dataclass(frozen=True, kw_only=True)
class Kitchen(Job[Chef]):
    name: str = "chefs"
    belt: Belt
    boards: tuple[str, ...]
    takeaway: Lane | None
    spare_boxes: int
    toss: Ms
    slicing: Ms

    def recruit(self, site: Site, index: int) -> Chef:
        return Chef(index, Stock(f"{self.name} {index}", cap=1))

    def held(self, chef: Chef) -> Held | None:
        return Held(BELT, dict(chef.hands.goods)) if chef.hands.count else None

    def act(self, chef: Chef, site: Site) -> Next:
        """Pass on the dish in hand, and start another."""
        if chef.hands.count and not self._pass_on(chef, site):
            # A box is next wanted when a driver comes, or when one is sold from a full shelf.
            for_a_box = ORDER_SIGNAL if self.takeaway and site.stocks[KIOSK].room else KIOSK
            return wait_for(self.boards[chef.index % len(self.boards)], HUNGRY_SIGNAL, for_a_box)
        fish, scoops = site.stocks[FISH], site.stocks[SCOOPS]
        if not (fish.count and scoops.count):
            return wait_for(SCOOPS if fish.count else FISH)
        use_up(site, fish, "slice", "used")
        use_up(site, scoops, "scoop", "used")
        make(site, chef.hands, "plate")
        site.emit(CookingBegan(chef.index, self.toss, self.slicing))
        return sleep(self.toss + self.slicing)

    def waits_for(self, chef: Chef, site: Site) -> str:
        if not chef.awaits:
            return ""
        return "customers" if chef.hands.count else "rice" if site.stocks[FISH].count else "slice"

    def _pass_on(self, chef: Chef, site: Site) -> bool:
        for outlet in _TURNS[chef.plated_for, chef.packed_last]:
            if outlet == KIOSK:
                served = self._pack(chef, site)
            elif outlet == PASS:
                served = self._plate_for_the_garden(chef, site)
            else:
                served = self.belt.put(site, chef.hands, self.boards[chef.index % len(self.boards)])
            if served:
                chef.packed_last = outlet == KIOSK
                chef.plated_for = chef.plated_for if chef.packed_last else outlet
                return True
        return False

    def _pack(self, chef: Chef, site: Site) -> bool:
        """Only a few boxes are packed ahead of the orders, so that plates keep coming."""
        boxes = site.stocks[KIOSK]
        if self.takeaway is None or boxes.count >= boxes.cap:
            return False
        wanted = self.spare_boxes
        for driver in site.crews[self.takeaway.name]:
            if not driver.stars:
                wanted += driver.wants - driver.got
        if boxes.count >= wanted:
            return False
        use_up(site, chef.hands, "plate", "packed")
        make(site, chef.hands, "box")
        return move(site, chef.hands, boxes, "box") > 0

    def _plate_for_the_garden(self, chef: Chef, site: Site) -> bool:
        """For whoever has the least patience left."""
        dining = self.belt.dining
        hungry = dining.plan(site).at_the_tables
        if not (hungry and move(site, chef.hands, site.stocks[PASS], "plate")):
            return False
        _, longest = min([(diner.since - diner.waited, diner.id) for diner in hungry.values()])
        dining.promise(hungry[longest], site)
        return True
