"""The camera follows the player, slides aside for panels, and can go and look at something."""

import math

from panda3d.core import Point3

from floe.render.stage import FIELD_OF_VIEW, Stage
from floe.sim.core.geometry import Point
from floe.view.motion import ahead, approach, smooth

HEADING, PITCH, DISTANCE = -28, 36, 25
# The heading of someone who looks straight at the camera.
TO_CAMERA = math.radians(HEADING + 180)

_FOCUS_HEIGHT_M = 0.6
_FOLLOW_RATE, _SLIDE_RATE = 6, 7
_TRAVEL_S = 0.9
_VISIT_DISTANCE = 36


def on_the_ground(right: float, up: float) -> Point:
    """A direction on the screen as a direction in the world."""
    (up_x, up_y), (right_x, right_y) = (ahead(math.radians(turn), 1) for turn in (HEADING, HEADING - 90))
    return right * right_x + up * up_x, right * right_y + up * up_y


class Camera:
    def __init__(self, stage: Stage, start: Point) -> None:
        self._stage = stage
        self._x, self._y = start
        # How far right of the middle to keep the player, in window heights.
        self.slide, self._slid = 0.0, 0.0
        self._sight, self._visit_s, self._visited_s = start, 0.0, 0.0

    def visit(self, sight: Point, seconds: float) -> None:
        self._sight, self._visit_s, self._visited_s = sight, seconds, 0

    def come_back(self) -> None:
        """Cut a visit short, from wherever it has got to."""
        self._visit_s = min(self._visit_s, self._visited_s + min(self._visited_s, _TRAVEL_S))

    def follow(self, player: Point, dt: float) -> None:
        self._x = approach(self._x, player[0], _FOLLOW_RATE, dt)
        self._y = approach(self._y, player[1], _FOLLOW_RATE, dt)
        self._slid = approach(self._slid, self.slide, _SLIDE_RATE, dt)
        self._visited_s += dt
        away = smooth(min(self._visited_s, self._visit_s - self._visited_s) / _TRAVEL_S)
        window_height_m = 2 * DISTANCE * math.tan(math.radians(FIELD_OF_VIEW / 2))
        aside_x, aside_y = on_the_ground(-self._slid * window_height_m, 0)
        x = self._x + (self._sight[0] - self._x) * away + aside_x
        y = self._y + (self._sight[1] - self._y) * away + aside_y
        distance = DISTANCE + (_VISIT_DISTANCE - DISTANCE) * away
        self._stage.aim(Point3(x, y, _FOCUS_HEIGHT_M), HEADING, PITCH, distance)
