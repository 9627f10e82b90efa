"""Diners come up the path to a seat of their own, eat plate by plate, and pay on their way out."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from floe.sim.core.balance import RatingRules
from floe.sim.core.events import Event, Paid
from floe.sim.core.geometry import Point
from floe.sim.core.goods import use_up
from floe.sim.core.money import take_payment
from floe.sim.core.rating import WORST_REVIEW, leave_review, pull, stars_for
from floe.sim.core.scheduler import IDLE, Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Money, Ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor, Stock
from floe.sim.restaurant.map import PASS, REGISTER

DINERS, HUNGRY_SIGNAL, PROMISED_SIGNAL = "diners", "hungry", "promised"
# A waiter serves from the aisle, this far from the table.
_ELBOW_ROOM_M = 1.1


class Dished(Event, frozen=True):
    """A plate came to a diner, off the belt or a waiter's tray."""

    diner: int
    source: str


class Course(StrEnum):
    ARRIVING = "arriving"
    WAITING = "waiting"
    # In the garden: their plate is made, and then a waiter has it. Neither tries their patience.
    PROMISED = "promised"
    EXPECTING = "expecting"
    EATING = "eating"
    PAYING = "paying"
    LEAVING = "leaving"


class Diner(Actor):
    look: int
    seat: str
    walk: Walk
    wants: int
    course: Course = Course.ARRIVING
    got: int = 0
    owes: Money = 0
    # When the course began, and all the waiting before it.
    since: Ms = 0
    waited: Ms = 0
    stars: int = 0


@dataclass(frozen=True)
class Seat:
    at: Point
    way_in: tuple[Point, ...]
    way_out: tuple[Point, ...]
    # At the bar, the belt's position in front of it. In the garden, its table.
    position: int | None
    table: Point | None

    @cached_property
    def served_from(self) -> Point:
        (x, y), aisle_y = self.table or self.at, self.way_in[-2][1]
        return x, y + (_ELBOW_ROOM_M if aisle_y > y else -_ELBOW_ROOM_M)


@dataclass(frozen=True, kw_only=True)
class Dining(Job[Diner]):
    name: str = DINERS
    headcount: int = 0
    seats: dict[str, Seat]
    way_home: tuple[Point, ...]
    price: Money
    metres_per_s: float
    patience: Ms
    eating: Ms
    till_bills: int
    rating: RatingRules

    def held(self, diner: Diner) -> Held | None:
        return Held(REGISTER, money=diner.owes) if diner.owes else None

    def free_seats(self, site: Site) -> list[str]:
        taken = {diner.seat for diner in self.actors(site) if not diner.stars}
        return [name for name in self.seats if name not in taken]

    def at_course(self, site: Site, course: Course) -> list[Diner]:
        return [diner for diner in self.actors(site) if diner.course is course]

    def patience_left(self, diner: Diner, now: float) -> float:
        waiting = now - diner.since if diner.course is Course.WAITING else 0
        return max(0.0, 1 - (diner.waited + waiting) / self.patience)

    def admit(self, site: Site, seat: str, wants: int) -> Diner:
        walk = Walk.along(self.seats[seat].way_in, self.metres_per_s, site.place.now)
        diner = Diner(site.world.dice.roll("looks") >> 32, seat, walk, wants)
        site.spawn(diner, self.name, after=walk.ends - walk.starts)
        return diner

    def promise(self, diner: Diner, site: Site) -> None:
        _begin(diner, Course.PROMISED, site.place.now)
        site.scheduler.wake(diner)
        site.signal(PROMISED_SIGNAL)

    def serve(self, diner: Diner, source: Stock, site: Site) -> None:
        use_up(site, source, "plate", "sold")
        diner.got += 1
        diner.owes += self.price
        _begin(diner, Course.EATING, site.place.now)
        site.emit(Dished(diner.id, source.name))
        site.scheduler.wake(diner, after=self.eating)

    def act(self, diner: Diner, site: Site) -> Next:
        match diner.course:
            case Course.ARRIVING | Course.EATING if diner.got < diner.wants:
                return self._wait(diner, site)
            case Course.EATING:
                return self._get_up(
                    diner, stars_for(self.patience_left(diner, site.place.now), self.rating), site
                )
            case Course.WAITING:
                return self._get_up(diner, WORST_REVIEW, site)
            case Course.PAYING:
                return self._pay(diner, site)
            case Course.LEAVING:
                site.dismiss(diner)
        return IDLE

    def _wait(self, diner: Diner, site: Site) -> Next:
        _begin(diner, Course.WAITING, site.place.now)
        if self.seats[diner.seat].table:
            # Plates can be left on the pass with nobody's name on them, when a save's moment is dropped.
            if site.stocks[PASS].count > len(self.at_course(site, Course.PROMISED)):
                self.promise(diner, site)
                return IDLE
            site.signal(HUNGRY_SIGNAL)
        return sleep(max(1, self.patience - diner.waited))

    def _get_up(self, diner: Diner, stars: int, site: Site) -> Next:
        diner.stars = stars
        leave_review(site, diner.id, stars, self.rating)
        site.signal(self.name)
        return self._walk(diner, Course.PAYING, self.seats[diner.seat].way_out, site)

    def _pay(self, diner: Diner, site: Site) -> Next:
        if diner.owes:
            take_payment(site, REGISTER, diner.owes, diner.got, self.till_bills)
            site.emit(Paid(diner.id, REGISTER, diner.owes))
            diner.owes = 0
        return self._walk(diner, Course.LEAVING, self.way_home, site)

    def _walk(self, diner: Diner, course: Course, path: tuple[Point, ...], site: Site) -> Next:
        _begin(diner, course, site.place.now)
        diner.walk = Walk.along(path, self.metres_per_s, site.place.now)
        return sleep(max(1, diner.walk.ends - diner.walk.starts))


def _begin(diner: Diner, course: Course, now: Ms) -> None:
    if diner.course is Course.WAITING:
        diner.waited += now - diner.since
    diner.course, diner.since = course, now


@dataclass(frozen=True, kw_only=True)
class Bookings(Job[Actor]):
    """Sends a diner to a free seat, which is theirs from the moment that they set out."""

    name: str = "bookings"
    dining: Dining
    order: tuple[int, int]
    gap: Ms
    gap_spread: float

    def act(self, actor: Actor, site: Site) -> Next:
        dice, free = site.world.dice, self.dining.free_seats(site)
        if not free:
            return wait_for(self.dining.name)
        self.dining.admit(
            site, free[dice.whole("seats", 0, len(free) - 1)], dice.whole("orders", *self.order)
        )
        luck = dice.between(self.name, 1 - self.gap_spread, 1 + self.gap_spread)
        return sleep(max(1, round(self.gap * luck / pull(site.world.reviews, self.dining.rating))))
