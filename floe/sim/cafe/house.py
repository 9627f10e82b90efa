"""A café while it runs: its data, its floorplan and its scheduler, and what all who are in it share."""

from functools import lru_cache, reduce
from math import ceil

from floe.sim.cafe.balance import MOST_STAT, CafeRules, PerkRules, Role, by_stat
from floe.sim.cafe.floorplan import Floorplan
from floe.sim.cafe.room import Room
from floe.sim.cafe.world import IDLE_HANDS, CafeWorld, Employee, Entry, Errand, Guest, Worker
from floe.sim.core.events import Event
from floe.sim.core.scheduler import Next, Scheduler, sleep
from floe.sim.core.units import Money, Ms, dollars, ms
from floe.sim.core.walking import Walk
from floe.sim.core.world import Actor

LOG_LINES = 60
_PLANS_KEPT = 3
_STATS = range(MOST_STAT + 1)


class House:
    def __init__(self, world: CafeWorld, rules: CafeRules) -> None:
        self.world, self.place, self.rules = world, world.place, rules
        self.scheduler: Scheduler[House] = Scheduler(world.place)
        self.events: list[Event] = []
        self.emit = self.events.append
        # Indexes over the actors, oldest first.
        actors = world.place.actors.values()
        self.guests = {actor.id: actor for actor in actors if isinstance(actor, Guest)}
        self.workers = {actor.id: actor for actor in actors if isinstance(actor, Worker)}
        self.crews: dict[str, list[Worker]] = {"waiter": [], "chef": []}
        for worker in self.workers.values():
            self.crews[worker.job].append(worker)
        # In øre, before any mark-up.
        self.list_prices = {name: dollars(dish.price) for name, dish in rules.dishes.items()}
        self._handling = [ms(by_stat(rules.staff.handling_s, stat)) or 1 for stat in _STATS]
        # An edit is tried, judged and made on the same few plans.
        self._plans = lru_cache(_PLANS_KEPT)(lambda room, reach: Floorplan(room, rules.pieces, reach))
        self.refit()

    def refit(self) -> None:
        """Take in a change of room or of perks."""
        self.perks = [name for name, perk in self.rules.perks.items() if self._is_earned(perk)]
        self.benefit = reduce(_together, (self.rules.perks[name] for name in self.perks), PerkRules())
        self._speeds = [by_stat(self.rules.staff.tiles_per_s, stat) * self.benefit.pace for stat in _STATS]
        self.plan = self.plan_of(self.world.room)

    def plan_of(self, room: Room) -> Floorplan:
        return self._plans(room, self.benefit.long_arms)

    def spawn(self, actor: Actor, job: str, after: Ms = 0) -> None:
        actor.id, actor.job = self.place.next_id + 1, job
        self.place.next_id = actor.id
        self.place.actors[actor.id] = actor
        if isinstance(actor, Guest):
            self.guests[actor.id] = actor
        elif isinstance(actor, Worker):
            self.workers[actor.id] = actor
            self.crews[job].append(actor)
        self.scheduler.wake(actor, after)

    def dismiss(self, actor: Actor) -> None:
        del self.place.actors[actor.id]
        self.guests.pop(actor.id, None)
        if worker := self.workers.pop(actor.id, None):
            self.crews[worker.job].remove(worker)

    def employee(self, worker: Worker) -> Employee:
        return self.world.staff[worker.employee]

    def speed(self, worker: Worker) -> float:
        """In tiles a second."""
        return self._speeds[self.employee(worker).pace]

    def handling(self, worker: Worker) -> Ms:
        return self._handling[self.employee(worker).skill]

    def send(self, worker: Worker, errand: Errand, piece: int, order: int = 0, working: Ms = 0) -> Next:
        """Walk to a piece, and work there: for as long as it takes to handle something, unless told."""
        route, stats, now = self.plan.route(worker.tile, piece), self.world.stats, self.place.now
        employee, heat, tiles = self.world.staff[worker.employee], stats.heat, len(route.steps)
        stats.tiles_walked += tiles
        for key in route.steps:
            heat[key] = heat[key] + 1 if key in heat else 1
        speed = self._speeds[employee.pace] / 1000
        walking = ceil(tiles / speed)
        worker.errand, worker.piece, worker.order, worker.tile = errand, piece, order, route.end
        worker.walk = Walk(route.path, speed, now, now + walking)
        worker.working = working or self._handling[employee.skill]
        return sleep(walking + worker.working)

    def call(self, role: Role, piece: int) -> None:
        """Wake whoever is nearest to a piece, of those with nothing to do."""
        x, y = self.plan.pieces[piece].at
        idle = [
            (abs(worker.tile[0] - x) + abs(worker.tile[1] - y), worker.id)
            for worker in self.crews[role]
            if worker.wakes is None and worker.errand is IDLE_HANDS
        ]
        if idle:
            self.scheduler.wake(self.workers[min(idle)[1]])

    def note(self, what: str, about: str = "", who: Employee | None = None, money: Money = 0) -> None:
        log = self.world.log
        log.append(Entry(self.place.now, what, about, who.name if who else None, money))
        del log[:-LOG_LINES]

    def _is_earned(self, perk: PerkRules) -> bool:
        return self.world.books.covers >= perk.covers and (self.world.has_deed or not perk.needs_deed)


def _together(a: PerkRules, b: PerkRules) -> PerkRules:
    return PerkRules(
        long_arms=a.long_arms or b.long_arms,
        hands=a.hands + b.hands,
        patience=a.patience * b.patience,
        pace=a.pace * b.pace,
        cooking=a.cooking * b.cooking,
        tips=a.tips * b.tips,
        ingredients=a.ingredients * b.ingredients,
    )
