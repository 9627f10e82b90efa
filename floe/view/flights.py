"""Things arcing through the air. The rules moved them at once; this is only how it looks."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from floe.kit.palette import WHITE, Color
from floe.render.movers import Movers, copy_at
from floe.view.motion import Vector, mix

_MOST_IN_THE_AIR = 120
MOST_AT_ONCE = 14


@dataclass(slots=True)
class Flight:
    prop: str
    start: Vector
    # Asked each frame, since people move.
    end: Callable[[], Vector]
    seconds: float = 0.28
    height: float = 0.9
    # The heap that should not show this item until it lands.
    into: object = None
    spin: tuple[float, float, float] = (180, 0, 0)
    size: float = 1
    end_size: float = 1
    tint: Color = WHITE
    # Negative while it waits to set off.
    age: float = 0

    @staticmethod
    def between(
        prop: str,
        start: Vector,
        end: Callable[[], Vector],
        into: object,
        size: float = 1,
        end_size: float = 1,
    ) -> "Flight":
        """A longer way takes longer, and goes higher."""
        far = max(0.0, math.dist(start, end()) - 2.5)
        return Flight(
            prop, start, end, 0.28 + 0.05 * far, 0.9 + 0.2 * far, into, size=size, end_size=end_size
        )


class Flights:
    def __init__(self) -> None:
        self._flying: list[Flight] = []
        self.arriving: Counter[object] = Counter()

    def launch(self, flight: Flight) -> None:
        if len(self._flying) < _MOST_IN_THE_AIR:
            self._flying.append(flight)
            self.arriving[flight.into] += 1

    def tip_out(self, good: str, count: int, stack: Vector, bin_: Vector) -> None:
        x, y, z = stack
        for index in range(min(count, MOST_AT_ONCE)):
            self.launch(
                Flight(good, (x, y, z + index * 0.11), lambda: bin_, 0.3 + index * 0.03, end_size=0.5)
            )

    def draw(self, movers: Movers, dt: float) -> None:
        for flight in self._flying:
            flight.age += dt
        if any(flight.age >= flight.seconds for flight in self._flying):
            self._flying = [flight for flight in self._flying if flight.age < flight.seconds]
            self.arriving = Counter(flight.into for flight in self._flying)
        for flight in self._flying:
            if (share := flight.age / flight.seconds) >= 0:
                (x, y, z), (heading, pitch, roll) = mix(flight.start, flight.end(), share), flight.spin
                z += 4 * flight.height * share * (1 - share)
                size = flight.size + (flight.end_size - flight.size) * share**3
                copy = copy_at(x, y, z, heading * share, pitch * share, roll * share, size, flight.tint)
                movers.add(flight.prop, copy)
