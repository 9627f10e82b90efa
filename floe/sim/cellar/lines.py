"""A line is a row of racks, barrels or beds. Each item in it is only the time at which it will be ready."""

from bisect import bisect_right
from dataclasses import dataclass

from floe.sim.cellar.map import ledge
from floe.sim.core.events import Moved
from floe.sim.core.geometry import Point
from floe.sim.core.goods import make, move, use_up
from floe.sim.core.hauler import Hauler, Porterage
from floe.sim.core.pads import Pad
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Held, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import ARMS, Actor, Stock

_ELBOW_ROOM_M = 0.6


@dataclass(frozen=True, kw_only=True)
class Line:
    """Its name is also the signal that is sent when something is put in or taken out."""

    name: str
    # What adds a machine to it.
    craft: str
    # Beds take nothing.
    takes: str
    gives: str
    # By their names among the place's crops, nearest the pad first.
    machines: dict[str, Point]
    holds: int
    readying: Ms
    at: Point
    tray: Point

    @property
    def tray_name(self) -> str:
        return f"tray {self.name}"

    @property
    def capacity(self) -> int:
        return self.holds * len(self.machines)

    def stock_up(self, site: Site) -> None:
        """A new bed comes ready to pick, and one that has become a shelf starts on its new places."""
        crops, now = site.place.crops, site.place.now
        for machine in self.machines:
            times = crops.setdefault(machine, [] if self.takes else [now] * self.holds)
            while not self.takes and len(times) < self.holds:
                self._sow(times, now)

    def ready(self, site: Site) -> int:
        crops, now = site.place.crops, site.place.now
        return sum([bisect_right(crops[machine], now) for machine in self.machines])

    def room(self, site: Site) -> int:
        return sum([max(0, self.holds - len(site.place.crops[machine])) for machine in self.machines])

    def wants(self, site: Site) -> int:
        """How many raw items could go in now, counting those swapped for ready ones."""
        return self.room(site) + self.ready(site) if self.takes else 0

    def until_ready(self, site: Site) -> Ms | None:
        now = site.place.now
        each = (site.place.crops[machine] for machine in self.machines)
        return min(
            (times[bisect_right(times, now)] - now for times in each if times and times[-1] > now),
            default=None,
        )

    def scoop(self, site: Site, arms: Stock, count: int = 1, each: Ms = 0) -> None:
        """The trays are endless."""
        make(site, arms, self.takes, count)
        site.emit(Moved(self.takes, self.tray_name, arms.name, count, each))

    def has_work_for(self, site: Site, arms: Stock) -> bool:
        has_raw = self.takes in arms.goods
        return bool((has_raw and self.room(site)) or ((has_raw or arms.room) and self.ready(site)))

    def work(self, site: Site, arms: Stock, most: int = 1, each: Ms = 0) -> int:
        """Put raw items in; then take ready ones out, swapping in any raw that are left. Gives how many."""
        crops, now, left = site.place.crops, site.place.now, most
        for machine in self.machines if self.takes in arms.goods else ():
            if (count := min(left, arms.goods.get(self.takes, 0), self.holds - len(crops[machine]))) > 0:
                self._put(site, arms, machine, count, each)
                left -= count
        for machine in self.machines if left else ():
            raw = arms.goods.get(self.takes, 0)
            if count := min(left, raw + arms.room, bisect_right(crops[machine], now)):
                self._take(site, arms, machine, count, each)
                if raw:
                    self._put(site, arms, machine, min(raw, count), each)
                left -= count
        if left < most:
            site.signal(self.name)
        return most - left

    def _put(self, site: Site, arms: Stock, machine: str, count: int, each: Ms) -> None:
        use_up(site, arms, self.takes, "used", count)
        times = site.place.crops[machine]
        times += [site.place.now + self.readying] * count
        times.sort()
        site.emit(Moved(self.takes, arms.name, machine, count, each))

    def _take(self, site: Site, arms: Stock, machine: str, count: int, each: Ms) -> None:
        times = site.place.crops[machine]
        del times[:count]
        for _ in range(0 if self.takes else count):
            self._sow(times, site.place.now)
        make(site, arms, self.gives, count)
        site.emit(Moved(self.gives, machine, arms.name, count, each))

    def _sow(self, times: list[Ms], now: Ms) -> None:
        times.append(max([now, *times[-1:]]) + self.readying)


@dataclass(frozen=True, kw_only=True)
class LinePad(Pad):
    does: str = "work"
    line: Line
    per_item: Ms
    # Put on the ledge when the line opens, so that a new ingredient does not stop the pot.
    welcome: int

    def recruit(self, site: Site, index: int) -> Actor:
        is_new = not any(machine in site.place.crops for machine in self.line.machines)
        if is_new and self.welcome:
            make(site, site.stocks[ledge(self.line.gives)], self.line.gives, self.welcome)
        self.line.stock_up(site)
        return Actor()

    def refitted(self, actor: Actor, site: Site) -> None:
        self.line.stock_up(site)
        site.signal(self.line.name)
        super().refitted(actor, site)

    def work(self, site: Site) -> Next:
        if self.line.work(site, site.stocks[ARMS]):
            return sleep(self.per_item)
        return wait_for(self.line.name, ARMS, timeout=self.line.until_ready(site))


@dataclass(frozen=True, kw_only=True)
class TrayPad(Pad):
    """Gives no more than the line has room for."""

    does: str = "scoop"
    line: Line
    per_item: Ms

    def has_work(self, site: Site) -> bool:
        arms = site.stocks[ARMS]
        return arms.room > 0 and arms.goods.get(self.line.takes, 0) < self.line.wants(site)

    def work(self, site: Site) -> Next:
        if not self.has_work(site):
            return wait_for(self.line.name, ARMS, timeout=self.line.until_ready(site))
        self.line.scoop(site, site.stocks[ARMS])
        return sleep(self.per_item)


@dataclass(frozen=True, kw_only=True)
class Hands(Porterage):
    """The hire who runs a line: from the tray to the machines to the ledge, and round again."""

    line: Line
    at_the_ledge: Point
    # What the load would grow to, with more machines.
    most_load: int

    def held(self, hand: Hauler) -> Held | None:
        """What is still raw was free, and is not missed."""
        ready = hand.arms.goods.get(self.line.gives)
        return Held(ledge(self.line.gives), {self.line.gives: ready}) if ready else None

    def waits_for(self, hand: Hauler, site: Site) -> str:
        return "room" if hand.awaits and hand.bound_for == ledge(self.line.gives) else ""

    def act(self, hand: Hauler, site: Site) -> Next:
        if hand.bound_for == self.line.tray_name:
            return self._scoop(hand, site)
        return self._tend(hand, site) if hand.bound_for == self.line.name else self._unload(hand, site)

    def _scoop(self, hand: Hauler, site: Site) -> Next:
        if not (count := hand.arms.room):
            return self.set_off(hand, site, self.line.name, self._beside(self.line.at))
        self.line.scoop(site, hand.arms, count, self.per_item)
        return sleep(count * self.per_item)

    def _tend(self, hand: Hauler, site: Site) -> Next:
        """Stay until all that is raw has gone in. A picker stays until there is something to carry."""
        line = self.line
        if moved := line.work(site, hand.arms, self.load, self.per_item):
            return sleep(moved * self.per_item)
        if line.takes in hand.arms.goods or not (line.takes or hand.arms.count):
            return wait_for(line.name, timeout=line.until_ready(site))
        if hand.arms.count:
            return self.set_off(hand, site, ledge(line.gives), self.at_the_ledge)
        return self._unload(hand, site)

    def _unload(self, hand: Hauler, site: Site) -> Next:
        line = self.line
        if hand.arms.count:
            target = site.stocks[ledge(line.gives)]
            moved = move(site, hand.arms, target, line.gives, self.load, self.per_item)
            return sleep(moved * self.per_item) if moved else wait_for(target.name)
        if line.takes:
            return self.set_off(hand, site, line.tray_name, self._beside(line.tray))
        return self.set_off(hand, site, line.name, self._beside(line.at))

    def _beside(self, pad: Point) -> Point:
        """Leaving the middle of the pad to the player."""
        return pad[0] - _ELBOW_ROOM_M, pad[1]
