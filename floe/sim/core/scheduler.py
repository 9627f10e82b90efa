"""Jumps from one wake-up to the next. Nobody polls."""

from collections.abc import Callable, Mapping
from heapq import heapify, heappop, heappush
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
    """Holds no state of its own: its queue and its waiting lists are indexes over the place's actors."""

    def __init__(self, place: Place) -> None:
        self._place = place
        actors = place.actors.values()
        self._queue = [(actor.wakes, actor.priority, actor.id) for actor in actors if actor.wakes is not None]
        heapify(self._queue)
        # The ids of those who have waited for each signal since it was last sent.
        self.awaited: dict[str, set[int]] = {}
        for actor in actors:
            for name in actor.awaits:
                self.awaited.setdefault(name, set()).add(actor.id)

    def wake(self, actor: Actor, after: Ms = 0) -> None:
        """Cancel whatever the actor was waiting for, and let it act in this millisecond or a later one."""
        actor.awaits = ()
        due = self._place.now + after
        if actor.wakes != due:
            actor.wakes = due
            heappush(self._queue, (due, actor.priority, actor.id))

    def signal(self, name: str) -> None:
        if name not in self.awaited:
            return
        actors, now = self._place.actors, self._place.now
        for identity in self.awaited.pop(name):
            actor = actors.get(identity)
            if actor is not None and name in actor.awaits:
                actor.awaits = ()
                if actor.wakes != now:
                    actor.wakes = now
                    heappush(self._queue, (now, actor.priority, identity))

    def call_one(self, name: str) -> None:
        """A signal for a job that takes only one pair of hands: it wakes the oldest of those who wait."""
        actors = self._place.actors
        for identity in sorted(self.awaited.get(name, ())):
            if (actor := actors.get(identity)) is not None and name in actor.awaits:
                self.wake(actor)
                return

    def run(self, until: Ms, acts: Mapping[str, Callable[[Any, S], Next]], site: S) -> None:
        """Let everyone act who is due before `until`. Commands sent then come before its wake-ups."""
        place, queue = self._place, self._queue
        actors, awaited = place.actors, self.awaited
        while queue and queue[0][0] < until:
            due, priority, identity = heappop(queue)
            actor = actors.get(identity)
            if actor is None or actor.wakes != due:
                continue  # cancelled
            place.now = due
            duration, signals = acts[actor.job](actor, site)
            actor.awaits = signals
            if duration is None:
                actor.wakes = None
            else:
                actor.wakes = due = due + duration
                heappush(queue, (due, priority, identity))
            if signals:
                for name in signals:
                    if name in awaited:
                        awaited[name].add(identity)
                    else:
                        awaited[name] = {identity}
        place.now = until
