"""Jumps from one wake-up to the next. Nobody polls."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from typing import Any, Generic, TypeVar

from floe.sim.core.units import Ms
from floe.sim.core.world import Actor, Place

S = TypeVar("S")

# What an actor does next: the time until it wakes by itself, and the signals that wake it sooner.
Next = tuple[Ms | None, tuple[str, ...]]

IDLE: Next = (None, ())


def sleep(duration: Ms) -> Next:
    return duration, ()


def wait_for(*signals: str, timeout: Ms | None = None) -> Next:
    return timeout, signals


class Scheduler(Generic[S]):
    """Holds no state of its own: its diary and its waiting lists are indexes over the place's actors."""

    def __init__(self, place: Place) -> None:
        self._place = place
        # A heap of the times in the diary, and for each a heap of ids. Most wake-ups are for the present
        # millisecond, and so never touch the big heap.
        self._times: list[Ms] = []
        self._diary: dict[Ms, list[int]] = {}
        # The ids of those who have waited for each signal since it was last sent.
        self.awaited: dict[str, set[int]] = {}
        for actor in place.actors.values():
            if actor.wakes is not None:
                self._book(actor, actor.wakes)
            for name in actor.awaits:
                self.awaited.setdefault(name, set()).add(actor.id)

    def wake(self, actor: Actor, after: Ms = 0) -> None:
        """Cancel whatever the actor was waiting for, and let it act in this millisecond or a later one."""
        actor.awaits = ()
        self._book(actor, self._place.now + after)

    def signal(self, name: str) -> None:
        actors = self._place.actors
        for identity in self.awaited.pop(name, ()):
            if identity in actors and name in (actor := actors[identity]).awaits:
                actor.awaits = ()
                self._book(actor, self._place.now)

    def call_one(self, name: str) -> None:
        """A signal for a job that takes only one pair of hands: it wakes the oldest of those who wait."""
        actors = self._place.actors
        for identity in sorted(self.awaited.get(name, ())):
            if identity in actors and name in actors[identity].awaits:
                self.wake(actors[identity])
                return

    def run(self, until: Ms, acts: Mapping[str, Callable[[Any, S], Next]], site: S) -> None:
        """Let everyone act who is due before `until`. Commands sent then come before its wake-ups."""
        place, times, diary, awaited = self._place, self._times, self._diary, self.awaited
        actors = place.actors
        while times and times[0] < until:
            place.now = now = heappop(times)
            due = diary[now]
            while due:
                identity = heappop(due)
                if identity not in actors or (actor := actors[identity]).wakes != now:
                    continue  # cancelled
                duration, signals = acts[actor.job](actor, site)
                actor.awaits = signals
                actor.wakes = when = None if duration is None else now + duration
                if when in diary:
                    heappush(diary[when], identity)
                elif when is not None:
                    diary[when] = [identity]
                    heappush(times, when)
                if signals:
                    for name in signals:
                        if name in awaited:
                            awaited[name].add(identity)
                        else:
                            awaited[name] = {identity}
            del diary[now]
        place.now = until

    def _book(self, actor: Actor, when: Ms) -> None:
        actor.wakes = when
        if when in self._diary:
            heappush(self._diary[when], actor.id)
        else:
            self._diary[when] = [actor.id]
            heappush(self._times, when)
