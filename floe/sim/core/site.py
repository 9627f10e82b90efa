"""A place while it runs: its data, the jobs that are done there, and its scheduler."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, cast

from msgspec import Struct

from floe.sim.core.books import Books
from floe.sim.core.events import Event
from floe.sim.core.scheduler import Next, Scheduler
from floe.sim.core.units import Money, Ms
from floe.sim.core.walls import Walls
from floe.sim.core.world import Actor, Place, Stock, Upgrades, World

A = TypeVar("A", bound=Actor)
J = TypeVar("J")
P = ParamSpec("P")

# Seldom, since the same work is done faster in one burst than in many.
_CATCH_UP_MS = 4000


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
            books.sales[self.home] += self.money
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

    def retimed(self, actor: A, site: Site, was: Self) -> None:
        """The difficulty has changed: one whose time is running out should keep the same share of it."""


class Occasion(ABC):
    """A job that at times the player can neither climb away from nor be away for."""

    @abstractmethod
    def needs_the_player(self, site: Site) -> bool: ...


@dataclass(frozen=True)
class Setup:
    """All that follows from the balance, the map and the upgrades bought."""

    jobs: Sequence[Job[Any]]
    caps: dict[str, int]
    walls: Walls
    tills: Sequence[str] = ()
    # For each stock and each till that has closed, the one that takes what is left in it.
    stock_heirs: dict[str, str] = field(default_factory=dict)
    till_heirs: dict[str, str] = field(default_factory=dict)
    # While there is rent to pay, how much of a payment reaches its till.
    kept_share: Fraction | None = None


def until_refit(work_out: Callable[Concatenate[Site, P], J]) -> Callable[Concatenate[Site, P], J]:
    """For what follows from a site's jobs and upgrades alone: it is kept until they next change."""

    @wraps(work_out)
    def kept(site: Site, /, *args: P.args, **kwargs: P.kwargs) -> J:
        key = (work_out, args, *kwargs.items())
        if key not in site.worked_out:
            site.worked_out[key] = work_out(site, *args, **kwargs)
        return cast(J, site.worked_out[key])

    return kept


class Site:
    def __init__(self, world: World, place: Place, plan: Callable[[Upgrades], Setup]) -> None:
        self.world, self.place, self._plan = world, place, plan
        self.stocks = place.stocks
        self.scheduler: Scheduler[Site] = Scheduler(place)
        self.awaited, self.tally = self.scheduler.awaited, world.books.tally
        self.events: list[Event] = []
        self.emit, self.signal = self.events.append, self.scheduler.signal
        self.jobs: dict[str, Job[Any]] = {}
        self._acts: dict[str, Callable[[Any, Site], Next]] = {}
        self.is_unattended = False
        # The other place, which runs on unseen while the player is in this one.
        self.elsewhere: Site | None = None
        self._fit()

    def twin(self, world: World, place: Place) -> Site:
        """Runs a copy of this place by itself. Jobs hold no state, so until it refits it can share ours."""
        levels, setup = dict(self.world.upgrades.levels), self._setup
        return Site(
            world, place, lambda upgrades: setup if upgrades.levels == levels else self._plan(upgrades)
        )

    def advance(self, duration: Ms) -> None:
        """The other place catches up at fixed times, so that their order never depends on the steps."""
        until = self.place.now + duration
        while self.elsewhere and (beat := (self.place.now // _CATCH_UP_MS + 1) * _CATCH_UP_MS) <= until:
            self.scheduler.run(beat, self._acts, self)
            self.catch_up()
        self.scheduler.run(until, self._acts, self)

    def catch_up(self) -> None:
        if other := self.elsewhere:
            other.is_unattended = self.is_unattended
            other.scheduler.run(self.place.now, other._acts, other)
            other.events.clear()

    def refit(self, everywhere: bool = True) -> None:
        """Take in a purchase. The other place should be caught up first."""
        for site in (self, self.elsewhere) if everywhere and self.elsewhere else (self,):
            site._fit()
            for actor in list(site.place.actors.values()):
                site.jobs[actor.job].refitted(actor, site)

    def retime(self) -> None:
        """Take in another difficulty. The other place should be caught up first."""
        before = [(site, site.jobs) for site in (self, self.elsewhere) if site]
        self.refit()
        for site, jobs in before:
            for actor in site.place.actors.values():
                site.jobs[actor.job].retimed(actor, site, jobs[actor.job])

    def spawn(self, actor: Actor, job: str, after: Ms = 0) -> None:
        actor.id, actor.job = self.place.next_id, job
        self.place.next_id += 1
        self.place.actors[actor.id] = actor
        self.crews[job].append(actor)
        self.scheduler.wake(actor, after)

    def dismiss(self, actor: Actor) -> None:
        del self.place.actors[actor.id]
        # Not `remove`, which would compare them all field by field.
        crew = self.crews[actor.job]
        for index, other in enumerate(crew):
            if other is actor:
                del crew[index]
                break

    def jobs_of(self, kind: Callable[..., J]) -> list[J]:
        """`kind` is a class, which may be an abstract one."""
        jobs: list[J] | None = self.worked_out.get(kind)
        if jobs is None:
            jobs = self.worked_out[kind] = [job for job in self.jobs.values() if kind in type(job).__mro__]
        return jobs

    def needs_the_player(self) -> bool:
        return any(job.needs_the_player(self) for job in self.jobs_of(Occasion))

    def holdings(self) -> list[Held]:
        return [held for actor in self.place.actors.values() if (held := self.jobs[actor.job].held(actor))]

    def _fit(self) -> None:
        """Changes nothing in a place that already fits, so a loaded save resumes exactly."""
        self._setup = setup = self._plan(self.world.upgrades)
        self.walls, self.kept_share = setup.walls, setup.kept_share
        for name, cap in setup.caps.items():
            self.stocks.setdefault(name, Stock(name)).cap = cap
        for name in setup.tills:
            self.place.tills.setdefault(name, [])
        before, self.jobs = self.jobs, {job.name: job for job in setup.jobs}
        # Changed in place, since a purchase refits the site in the middle of the scheduler's run.
        self._acts.update({job.name: job.act for job in setup.jobs})
        self.worked_out: dict[object, Any] = {}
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
