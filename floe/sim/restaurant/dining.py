"""Diners come up the path to a seat of their own, eat plate by plate, and pay on their way out."""

from bisect import bisect_left, insort
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

from floe.sim.core.balance import RatingRules
from floe.sim.core.difficulty import same_share
from floe.sim.core.events import Event, Paid
from floe.sim.core.geometry import Point
from floe.sim.core.goods import use_up
from floe.sim.core.money import take_payment
from floe.sim.core.rating import WORST_REVIEW, leave_review, pull, stars_for
from floe.sim.core.scheduler import IDLE, Next, sleep, wait_for
from floe.sim.core.site import Held, Job, Site
from floe.sim.core.units import Money, Ms
from floe.sim.core.walking import Walk, Way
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


ARRIVING, WAITING, PROMISED, EXPECTING, EATING, PAYING, LEAVING = Course


class Diner(Actor):
    look: int
    seat: str
    walk: Walk
    wants: int
    course: Course = ARRIVING
    got: int = 0
    owes: Money = 0
    # When the course began, and all the waiting before it.
    since: Ms = 0
    waited: Ms = 0
    stars: int = 0


@dataclass(frozen=True)
class Seat:
    at: Point
    way_in: Way
    way_out: Way
    # At the bar, the belt's position in front of it. In the garden, its table.
    position: int | None
    table: Point | None

    @cached_property
    def served_from(self) -> Point:
        (x, y), aisle_y = self.table or self.at, self.way_in.path[-2][1]
        return x, y + (_ELBOW_ROOM_M if aisle_y > y else -_ELBOW_ROOM_M)


@dataclass
class SeatingPlan:
    """An index over the diners, kept in step with them, since the kitchen asks far oftener than they move."""

    # In order of name.
    free: list[str]
    # Each by id. Those at the bar and at the tables are waiting; the promised have a plate on the pass.
    at_the_bar: dict[int, Diner]
    at_the_tables: dict[int, Diner]
    promised: dict[int, Diner]

    def waiting_at(self, seat: Seat) -> dict[int, Diner]:
        return self.at_the_tables if seat.table else self.at_the_bar


@dataclass(frozen=True, kw_only=True)
class Dining(Job[Diner]):
    name: str = DINERS
    headcount: int = 0
    seats: dict[str, Seat]
    way_home: Way
    price: Money
    patience: Ms
    eating: Ms
    till_bills: int
    rating: RatingRules

    def held(self, diner: Diner) -> Held | None:
        return Held(REGISTER, money=diner.owes) if diner.owes else None

    def retimed(self, diner: Diner, site: Site, was: Self) -> None:
        waiting = site.place.now - diner.since if diner.course is WAITING else 0
        left = same_share(max(0, was.patience - diner.waited - waiting), was.patience, self.patience)
        diner.waited = self.patience - left - waiting
        if diner.course is WAITING:
            site.scheduler.wake(diner, after=left)

    def plan(self, site: Site) -> SeatingPlan:
        plan: SeatingPlan | None = site.worked_out.get(DINERS)
        if plan is None:
            taken = {diner.seat for diner in self.actors(site) if not diner.stars}
            plan = site.worked_out[DINERS] = SeatingPlan(sorted(self.seats.keys() - taken), {}, {}, {})
            for diner in self.actors(site):
                if diner.course is WAITING:
                    plan.waiting_at(self.seats[diner.seat])[diner.id] = diner
                elif diner.course is PROMISED:
                    plan.promised[diner.id] = diner
        return plan

    def free_seats(self, site: Site) -> list[str]:
        return self.plan(site).free

    def begin(self, diner: Diner, course: Course, site: Site) -> None:
        now = site.place.now
        if diner.course is WAITING:
            del self.plan(site).waiting_at(self.seats[diner.seat])[diner.id]
            diner.waited += now - diner.since
        elif diner.course is PROMISED:
            del self.plan(site).promised[diner.id]
        if course is WAITING:
            self.plan(site).waiting_at(self.seats[diner.seat])[diner.id] = diner
        elif course is PROMISED:
            self.plan(site).promised[diner.id] = diner
        diner.course, diner.since = course, now

    def patience_left(self, diner: Diner, now: float) -> float:
        waiting = now - diner.since if diner.course is WAITING else 0
        return max(0.0, 1 - (diner.waited + waiting) / self.patience)

    def admit(self, site: Site, seat: str, wants: int) -> Diner:
        free = self.plan(site).free
        del free[bisect_left(free, seat)]
        walk = self.seats[seat].way_in.begun(site.place.now)
        diner = Diner(site.world.dice.roll("looks") >> 32, seat, walk, wants)
        site.spawn(diner, self.name, after=walk.ends - walk.starts)
        return diner

    def promise(self, diner: Diner, site: Site) -> None:
        self.begin(diner, PROMISED, site)
        diner.wakes = None
        site.scheduler.call_one(PROMISED_SIGNAL)

    def serve(self, diner: Diner, source: Stock, site: Site) -> None:
        use_up(site, source, "plate", "sold")
        diner.got += 1
        diner.owes += self.price
        self.begin(diner, EATING, site)
        site.emit(Dished(diner.id, source.name))
        site.scheduler.wake(diner, after=self.eating)

    def act(self, diner: Diner, site: Site) -> Next:
        course = diner.course
        if course is EATING or course is ARRIVING:
            if diner.got < diner.wants:
                return self._wait(diner, site)
            patience_left = 1 - diner.waited / self.patience
            return self._get_up(diner, stars_for(patience_left, self.rating), site)
        if course is PAYING:
            return self._pay(diner, site)
        if course is LEAVING:
            site.dismiss(diner)
            return IDLE
        return self._get_up(diner, WORST_REVIEW, site) if course is WAITING else IDLE

    def _wait(self, diner: Diner, site: Site) -> Next:
        self.begin(diner, WAITING, site)
        if self.seats[diner.seat].table:
            # Plates can be left on the pass with nobody's name on them, when a save's moment is dropped.
            if site.stocks[PASS].count > len(self.plan(site).promised):
                self.promise(diner, site)
                return IDLE
            site.scheduler.call_one(HUNGRY_SIGNAL)
        return sleep(max(1, self.patience - diner.waited))

    def _get_up(self, diner: Diner, stars: int, site: Site) -> Next:
        insort(self.plan(site).free, diner.seat)
        diner.stars = stars
        leave_review(site, diner.id, stars, self.rating)
        site.signal(self.name)
        return self._walk(diner, PAYING, self.seats[diner.seat].way_out, site)

    def _pay(self, diner: Diner, site: Site) -> Next:
        if diner.owes:
            take_payment(site, REGISTER, diner.owes, diner.got, self.till_bills)
            site.emit(Paid(diner.id, REGISTER, diner.owes))
            diner.owes = 0
        return self._walk(diner, LEAVING, self.way_home, site)

    def _walk(self, diner: Diner, course: Course, way: Way, site: Site) -> Next:
        self.begin(diner, course, site)
        diner.walk = way.begun(site.place.now)
        return sleep(way.takes or 1)


@dataclass(frozen=True, kw_only=True)
class Bookings(Job[Actor]):
    """Sends a diner to a free seat, which is theirs from the moment that they set out."""

    name: str = "bookings"
    dining: Dining
    order: tuple[int, int]
    gap: Ms
    gap_spread: float

    def act(self, actor: Actor, site: Site) -> Next:
        if not (free := self.dining.free_seats(site)):
            return wait_for(self.dining.name)
        (seat, appetite, luck), (least, most) = site.world.dice.shares(self.name), self.order
        self.dining.admit(site, free[int(seat * len(free))], least + int(appetite * (most - least + 1)))
        gap = self.gap * (1 + self.gap_spread * (2 * luck - 1))
        return sleep(round(gap / pull(site.world.reviews, self.dining.rating)) or 1)
