"""Something that the player turns over in their hand. Angles are in degrees."""

import math

from floe.view.motion import approach, clamp

_MOST_TILT, _FASTEST = 55, 900
_FRICTION, _GRIP, _RIGHTING, _SETTLING = 1.6, 30, 0.8, 1.2
_SWAY, _NOD = 11, 3


class Handling:
    def __init__(self) -> None:
        self._turn = self._tilt = self._spin = self._time = 0.0
        # From 0 in the player's fingers, to 1 once it has been left alone.
        self._rest, self._is_held = 0.0, False

    @property
    def turn(self) -> float:
        return self._turn + _SWAY * self._rest * math.sin(self._time * 1.1)

    @property
    def tilt(self) -> float:
        return self._tilt + _NOD * self._rest * math.sin(self._time * 1.7)

    def hold(self, turn: float, tilt: float, dt: float) -> None:
        """Move it by this much. It keeps that speed once it is let go."""
        self._turn, self._tilt = self._turn + turn, clamp(self._tilt + tilt, -_MOST_TILT, _MOST_TILT)
        if dt:
            self._spin = approach(self._spin, clamp(turn / dt, -_FASTEST, _FASTEST), _GRIP, dt)
        self._is_held = True

    def advance(self, dt: float) -> None:
        self._time += dt
        self._rest = approach(self._rest, not self._is_held, _SETTLING, dt)
        if not self._is_held:
            self._turn += self._spin * dt
            self._spin, self._tilt = (
                approach(self._spin, 0, _FRICTION, dt),
                approach(self._tilt, 0, _RIGHTING, dt),
            )
        self._is_held = False
