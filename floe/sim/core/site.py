"""A place while it runs: its data, the jobs that are done there, and its scheduler."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from floe.sim.core.books import Books
from floe.sim.core.events import Event
from floe.sim.core.scheduler import Next, Scheduler
from floe.sim.core.units import Money, Ms
from floe.sim.core.walls import Walls
from floe.sim.core.world import Actor, Place, Stock, World

A = TypeVar("A", bound=Actor)
J = TypeVar("J")


class Held(Struct, frozen=True, omit_defaults=True):
    """What an actor holds, and the stock or till that it goes to if the actor vanishes."""

    home: str
    goods: dict[str, int] = {}
    money: Money = 0

    def hand_in(self, place: Place, books: Books) -> None:
        """Caps are ignored here, since nothing may be lost."""
        for good, count in self.goods.items():
            place.stocks.setdefault(self.home, Stock(self.home)).add(good, count)
        if self.money:
            place.tills.setdefault(self.home, []).append(self.money)
            books.enter(self.money, place.now)


@dataclass(frozen=True, kw_only=True)
class Job(ABC, Generic[A]):
    """One mechanism with its numbers worked out. Its actors hold all that changes."""

    name: str
    headcount: int = 1

    @abstractmethod
    def act(self, actor: A, site: Site) -> Next: ...

    def actors(self, site: Site) -> list[A]:
        """Oldest first."""
        return site.crews[self.name]

    def recruit(self, site: Site, index: int) -> Actor:
        """A new actor for the job. The plain kind does for a job with nothing to remember."""
        return Actor()

    def held(self, actor: A) -> Held | None:
        return None

    def waits_for(self, actor: A, site: Site) -> str:
        """What a stalled worker lacks: a good, or `room`. Nothing, if it has work."""
        return ""

    def keeps_its_crew_as(self, successor: Job[Any]) -> bool:
        return True

    def refitted(self, actor: A, site: Site) -> None:
        """The place has changed round the actor: one who was waiting should look again."""
        if actor.awaits:
            site.scheduler.wake(actor)


@dataclass(frozen=True)
class Setup:
    """All that follows from the balance, the map and the upgrades bought."""

    jobs: Sequence[Job[Any]]
    caps: dict[str, int]
    tills: Sequence[str]
    walls: Walls
    # For each stock and each till that has closed, the one that takes what is left in it.
    stock_heirs: dict[str, str]
    till_heirs: dict[str, str]


class Site:
    def __init__(self, world: World, place: Place, plan: Callable[[], Setup]) -> None:
        self.world, self.place, self._plan = world, place, plan
        self.stocks = place.stocks
        self.scheduler = Scheduler(place)
        self.events: list[Event] = []
        self.emit, self.signal = self.events.append, self.scheduler.signal
        self.jobs: dict[str, Job[Any]] = {}
        self.is_unattended = False
        self._fit()

    def advance(self, duration: Ms) -> None:
        self.scheduler.run(self.place.now + duration, self._act)

    def refit(self) -> None:
        """Take in a purchase."""
        self._fit()
        for actor in list(self.place.actors.values()):
            self.jobs[actor.job].refitted(actor, self)

    def spawn(self, actor: Actor, job: str, after: Ms = 0) -> None:
        actor.id, actor.job = self.place.next_id, job
        self.place.next_id += 1
        self.place.actors[actor.id] = actor
        self.crews[job].append(actor)
        self.scheduler.wake(actor, after)

    def dismiss(self, actor: Actor) -> None:
        del self.place.actors[actor.id]
        self.crews[actor.job].remove(actor)

    def jobs_of(self, kind: type[J]) -> list[J]:
        if kind not in self._jobs_by_kind:
            self._jobs_by_kind[kind] = [job for job in self.jobs.values() if isinstance(job, kind)]
        return self._jobs_by_kind[kind]

    def holdings(self) -> list[Held]:
        return [held for actor in self.place.actors.values() if (held := self.jobs[actor.job].held(actor))]

    def _act(self, actor: Actor) -> Next:
        return self.jobs[actor.job].act(actor, self)

    def _fit(self) -> None:
        """Changes nothing in a place that already fits, so a loaded save resumes exactly."""
        setup = self._plan()
        self.walls = setup.walls
        for name, cap in setup.caps.items():
            self.stocks.setdefault(name, Stock(name)).cap = cap
        for name in setup.tills:
            self.place.tills.setdefault(name, [])
        before, self.jobs = self.jobs, {job.name: job for job in setup.jobs}
        self._jobs_by_kind: dict[type, list[Any]] = {}
        self._muster(before)
        self._inherit(setup)
        for job in setup.jobs:
            for index in range(len(self.crews[job.name]), job.headcount):
                self.spawn(job.recruit(self, index), job.name)

    def _muster(self, before: dict[str, Job[Any]]) -> None:
        """Whoever is no longer needed hands in what they hold, and goes."""
        self.crews: dict[str, list[Any]] = {name: [] for name in self.jobs}
        for actor in list(self.place.actors.values()):
            was, job = before.get(actor.job), self.jobs.get(actor.job)
            is_surplus = job is None or 0 < job.headcount <= len(self.crews[job.name])
            if job and not is_surplus and (was is None or was.keeps_its_crew_as(job)):
                self.crews[actor.job].append(actor)
                continue
            del self.place.actors[actor.id]
            if was and (held := was.held(actor)):
                held.hand_in(self.place, self.world.books)

    def _inherit(self, setup: Setup) -> None:
        for closed, heir in setup.stock_heirs.items():
            for good, count in list(self.stocks[closed].goods.items()):
                self.stocks[closed].add(good, -count)
                self.stocks[heir].add(good, count)
        for closed, heir in setup.till_heirs.items():
            self.place.tills[heir] += self.place.tills[closed]
            self.place.tills[closed].clear()
