"""Jumps from one wake-up to the next. Nobody polls."""

from collections import defaultdict
from collections.abc import Callable
from heapq import heapify, heappop, heappush

from floe.sim.core.units import Ms
from floe.sim.core.world import Actor, Place

# What an actor does next: the time until it wakes by itself, and the signals that wake it sooner.
Next = tuple[Ms | None, tuple[str, ...]]

IDLE: Next = (None, ())


def sleep(duration: Ms) -> Next:
    return duration, ()


def wait_for(*signals: str, timeout: Ms | None = None) -> Next:
    return timeout, signals


class Scheduler:
    """Holds no state of its own: its queue and its waiting lists are indexes over the place's actors."""

    def __init__(self, place: Place) -> None:
        self._place = place
        actors = place.actors.values()
        self._queue = [(actor.wakes, actor.priority, actor.id) for actor in actors if actor.wakes is not None]
        heapify(self._queue)
        self._waiting: defaultdict[str, set[int]] = defaultdict(set)
        for actor in actors:
            for name in actor.awaits:
                self._waiting[name].add(actor.id)

    def wake(self, actor: Actor, after: Ms = 0) -> None:
        """Cancel whatever the actor was waiting for, and let it act in this millisecond or a later one."""
        actor.awaits = ()
        due = self._place.now + after
        if actor.wakes != due:
            actor.wakes = due
            heappush(self._queue, (due, actor.priority, actor.id))

    def signal(self, name: str) -> None:
        if name not in self._waiting:
            return
        for waiting in self._waiting.pop(name):
            actor = self._place.actors.get(waiting)
            if actor and name in actor.awaits:
                self.wake(actor)

    def run(self, until: Ms, act: Callable[[Actor], Next]) -> None:
        """Let everyone act who is due before `until`. Commands sent then come before its wake-ups."""
        place, actors, queue, waiting = self._place, self._place.actors, self._queue, self._waiting
        while queue and queue[0][0] < until:
            due, priority, identity = heappop(queue)
            actor = actors.get(identity)
            if actor is None or actor.wakes != due:
                continue  # cancelled
            place.now = due
            duration, signals = act(actor)
            actor.awaits = signals
            if duration is None:
                actor.wakes = None
            else:
                actor.wakes = due = due + duration
                heappush(queue, (due, priority, identity))
            for name in signals:
                waiting[name].add(identity)
        place.now = until
