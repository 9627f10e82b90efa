"""A camera that is dragged round its subject, and glides to wherever it is sent."""

import math

import numpy as np

from floe.kit.mesh import Floats
from floe.view.camera import Aim
from floe.view.motion import approach, clamp, shortest_turn
from floe.viewer.framing import ANGLES, View, axes, framed, framed_all_round, half_view, seen_from

_DEGREES_A_HEIGHT, _SPIN_DEGREES_A_S = 260, 30
_ZOOM_A_NOTCH = 1.15
# As multiples of the distance that frames the subject.
_NEAREST, _FURTHEST = 0.02, 60
_GLIDE_RATE, _ARRIVED = 14, 1e-4


class Orbit:
    """Drags are in heights of the picture, right and down."""

    def __init__(self, view: View = View.CLOSE) -> None:
        # None once it has been moved by hand.
        self.view: View | None = view
        self.aim = self._goal = Aim(0, 0, 0, *ANGLES[view], 1)
        self.is_spinning = False
        # Until it is panned or zoomed.
        self.is_framing = True
        self._points: Floats = np.eye(3)
        self._aspect = 1.0

    def watch(self, points: Floats, aspect: float) -> None:
        """These are what it frames from now on. It stays where it is."""
        self._points, self._aspect = points, aspect

    def look(self, view: View) -> None:
        self.view, self.is_spinning = view, False
        self.frame()

    def frame(self) -> None:
        points, aspect, goal = self._points, self._aspect, self._goal
        self.is_framing = True
        if self.is_spinning:
            self._goal = framed_all_round(points, goal.pitch, aspect)._replace(heading=goal.heading)
        elif self.view:
            self._goal = seen_from(self.view, points, aspect)
        else:
            self._goal = framed(points, goal.heading, goal.pitch, aspect)

    def spin(self) -> None:
        """Start or stop."""
        self.view, self.is_spinning = None, not self.is_spinning
        if self.is_spinning:
            self._goal = self._goal._replace(pitch=clamp(self._goal.pitch, -60, 60))
            self.frame()

    def turn(self, right: float, down: float) -> None:
        goal, self.view = self._goal, None
        pitch = clamp(goal.pitch + down * _DEGREES_A_HEIGHT, -90, 90)
        self._goal = goal._replace(heading=goal.heading - right * _DEGREES_A_HEIGHT, pitch=pitch)

    def pan(self, right: float, down: float) -> None:
        """The subject keeps up with the pointer."""
        goal, self.view, self.is_framing = self._goal, None, False
        across, _, up = axes(goal.heading, goal.pitch) * 2 * half_view(self._aspect)[1] * goal.distance
        x, y, z = (goal[:3] - across * right + up * down).tolist()
        self._goal = goal._replace(x=x, y=y, z=z)

    def zoom(self, notches: float, towards: tuple[float, float] = (0, 0)) -> None:
        """Outwards. What is at `towards`, from the picture's middle, stays there."""
        distance, usual = (
            self._goal.distance,
            framed(self._points, *ANGLES[View.CLOSE], self._aspect).distance,
        )
        least, most = min(usual * _NEAREST, distance), max(usual * _FURTHEST, distance)
        wanted = clamp(distance * _ZOOM_A_NOTCH**notches, least, most)
        self.pan(*(part * (wanted / distance - 1) for part in towards))
        self._goal = self._goal._replace(distance=wanted)

    def arrive(self) -> None:
        self.aim = self._goal

    def advance(self, dt: float) -> None:
        if self.is_spinning:
            self._goal = self._goal._replace(heading=self._goal.heading - _SPIN_DEGREES_A_S * dt)
        goal = self._goal
        behind = math.degrees(shortest_turn(math.radians(goal.heading - self.aim.heading)))
        now = self.aim._replace(heading=goal.heading - behind)
        metres = math.dist(now[:3], goal[:3]) + abs(now.distance - goal.distance)
        if metres / goal.distance + math.radians(abs(behind) + abs(goal.pitch - now.pitch)) < _ARRIVED:
            self.arrive()
        else:
            self.aim = Aim(*(approach(part, to, _GLIDE_RATE, dt) for part, to in zip(now, goal, strict=True)))
