"""Things arcing through the air. The rules moved them at once; this is only how it looks."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from floe.kit.palette import WHITE, Color
from floe.render.movers import Movers, copy_at
from floe.view.motion import Vector, mix

_MOST_IN_THE_AIR = 120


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


class Flights:
    def __init__(self) -> None:
        self._flying: list[Flight] = []
        self.arriving: Counter[object] = Counter()

    def launch(self, flight: Flight) -> None:
        if len(self._flying) < _MOST_IN_THE_AIR:
            self._flying.append(flight)
            self.arriving[flight.into] += 1

    def draw(self, movers: Movers, dt: float) -> None:
        for flight in self._flying:
            flight.age += dt
        self._flying = [flight for flight in self._flying if flight.age < flight.seconds]
        self.arriving = Counter(flight.into for flight in self._flying)
        for flight in self._flying:
            if (share := flight.age / flight.seconds) >= 0:
                x, y, z = mix(flight.start, flight.end(), share)
                z += 4 * flight.height * share * (1 - share)
                heading, pitch, roll = (turn * share for turn in flight.spin)
                size = flight.size + (flight.end_size - flight.size) * share**3
                movers.add(flight.prop, copy_at(x, y, z, heading, pitch, roll, size, flight.tint))
