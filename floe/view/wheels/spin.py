"""One spin of the wheel as a function of time. Angles are headings in degrees, and lengths the hub's own."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from floe.kit.props.roulette import NUMBERS_IN, POCKET_DEGREES, POCKETS, TRACK
from floe.sim.casino.roulette import WHEEL
from floe.view.motion import Vector, ahead, clamp, smooth


class Landing(NamedTuple):
    """The ball comes down at this time, radius and height, from a hop that was so high."""

    at_s: float
    radius: float
    z: float
    hop: float = 0


_THROWN = Landing(0.35, *TRACK, hop=0.14)
HOPS = (
    Landing(3.55, 0.515, 0.08),
    Landing(3.95, 0.43, 0.052, hop=0.09),
    Landing(4.3, *POCKETS, hop=0.075),
    Landing(4.6, *NUMBERS_IN, hop=0.055),
    Landing(4.85, POCKETS[0] - 0.012, POCKETS[1], hop=0.035),
    Landing(5.05, *POCKETS, hop=0.018),
)
_PATH = (Landing(0, *POCKETS), _THROWN, Landing(2.9, *TRACK), *HOPS)
_TIMES = [landing.at_s for landing in _PATH]
SETTLES_S, STOPS_S = HOPS[-1].at_s, 5.7
_LAPS, _BRAKING = 6, 1.9


def pocket_of(number: int) -> float:
    """From the wheel's zero."""
    return -POCKET_DEGREES * WHEEL.index(number)


def on_the_wheel(angle: float, radius: float, z: float) -> Vector:
    return (*ahead(math.radians(angle), radius), z)


@dataclass(frozen=True)
class Spin:
    number: int
    # Where the wheel and the ball were, and how far the wheel goes.
    wheel_from: float = 0
    ball_from: float = 0
    turn: float = 0

    def wheel(self, seconds: float) -> float:
        """Anticlockwise."""
        return self.wheel_from + self.turn * (1 - (1 - clamp(seconds / STOPS_S)) ** 2)

    def ball_angle(self, seconds: float) -> float:
        """Clockwise, until its pocket catches it and carries it back."""
        to_go = (self.ball_from - self.wheel_from - pocket_of(self.number)) % 360 + 360 * _LAPS
        left = math.pow(1 - clamp(seconds / SETTLES_S), _BRAKING)
        return self.wheel(seconds) + pocket_of(self.number) + to_go * left

    def ball(self, seconds: float) -> Vector:
        stage = int(clamp(bisect_right(_TIMES, seconds), 1, len(_PATH) - 1))
        start, end = _PATH[stage - 1 : stage + 1]
        share = clamp((seconds - start.at_s) / (end.at_s - start.at_s))
        along = share if end.hop else smooth(share)
        z = start.z + (end.z - start.z) * along + 4 * end.hop * share * (1 - share)
        return on_the_wheel(self.ball_angle(seconds), start.radius + (end.radius - start.radius) * along, z)

    def then(self, number: int, turn: float) -> "Spin":
        """The next, from where this one came to rest."""
        return Spin(number, self.wheel(STOPS_S) % 360, self.ball_angle(STOPS_S) % 360, turn)
