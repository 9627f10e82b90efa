"""The café's camera keeps the whole room in the frame until the player pans or zooms."""

import math
from itertools import product

from panda3d.core import Point3

from floe.kit.props.cafe.measures import TALL_WALL_M
from floe.render.rect import Rect
from floe.render.stage import FIELD_OF_VIEW, Stage
from floe.sim.core.geometry import Box, Point, between
from floe.view.camera import HEADING, on_the_ground
from floe.view.motion import Vector, approach, clamp

PITCH = 42
NEAREST_M, FURTHEST_M = 13.0, 90.0
# How far outside the floor is kept in the frame, and how far the view may be panned.
_SURROUND_M, _ROAMS_M = 0.9, 2.0
_BEYOND_THE_FIT, _CENTRING = 1.5, 4
_FOLLOW_RATE = 9
_HALF_VIEW = math.tan(math.radians(FIELD_OF_VIEW / 2))
_SIN, _COS = math.sin(math.radians(PITCH)), math.cos(math.radians(PITCH))


class CafeCamera:
    def __init__(self, stage: Stage, floor: Box) -> None:
        self._stage, self.floor = stage, floor
        # The part of the window that the room is fitted to, from (0, 0) at its top left to (1, 1).
        self.frame = Rect(0.03, 0.09, 0.94, 0.8)
        # How far right of the middle and above it to keep the focus, in window heights, once the player
        # has taken over from the frame.
        self.slide: Point = (0, 0)
        self.is_framing = True
        # The last fit, and what it was for.
        self._fitted: tuple[object, tuple[Point, float]] | None = None
        # Where it has got to, and where it is heading for.
        self.focus, self.distance = self._goal, self._goal_distance = self._fit()
        self._slid: Point = self.slide
        self._has_aimed = False

    def look_at(self, point: Point) -> None:
        self._goal, self.is_framing = self.floor.grown(_ROAMS_M).nearest(point), False

    def pan(self, right: float, up: float) -> None:
        """In window heights."""
        east, north = self._across(right, up, self.distance)
        self.look_at((self._goal[0] + east, self._goal[1] + north))

    def drag(self, east: float, north: float) -> None:
        """At once, so that the ground stays under the pointer."""
        self.look_at((self.focus[0] + east, self.focus[1] + north))
        self.focus = self._goal

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """Under 1 is closer. The ground at `about` stays where it is on the screen."""
        middle, fitting = self._fit()
        furthest = min(FURTHEST_M, fitting * _BEYOND_THE_FIT)
        distance = clamp(self._goal_distance * factor, NEAREST_M, max(furthest, self._goal_distance))
        (x, y), share = about or self._goal, distance / self._goal_distance
        self.look_at((x + (self._goal[0] - x) * share, y + (self._goal[1] - y) * share))
        self._goal_distance = distance
        if factor > 1 and distance >= fitting:
            # Drawing right back always finds the room again.
            self._goal = between(self._goal, middle, min(1, _CENTRING * math.log(factor)))

    def follow(self, dt: float) -> None:
        if self.is_framing:
            self._goal, self._goal_distance = self._fit()
        slide = (0, 0) if self.is_framing else self.slide
        # The first frame is already where it should be.
        cuts = not self._has_aimed or (self.is_framing and self._stage.is_steady)
        dt, self._has_aimed = math.inf if cuts else dt, True
        self.focus, self._slid = _towards(self.focus, self._goal, dt), _towards(self._slid, slide, dt)
        self.distance = approach(self.distance, self._goal_distance, _FOLLOW_RATE, dt)
        east, north = self._across(*self._slid, self.distance)
        aim = Point3(self.focus[0] - east, self.focus[1] - north, 0)
        self._stage.aim(aim, HEADING, PITCH, self.distance)

    def _half_view(self) -> Point:
        """The tangents of half the view, across and up."""
        width, height = self._stage.size
        return _HALF_VIEW * width / min(width, height), _HALF_VIEW * height / min(width, height)

    def _across(self, right: float, up: float, distance: float) -> Point:
        """The ground that this many window heights span."""
        height_m = 2 * distance * self._half_view()[1]
        return on_the_ground(right * height_m, up * height_m / _SIN)

    def _fit(self) -> tuple[Point, float]:
        wanted = self.floor, self.frame, self._stage.size
        if self._fitted is None or self._fitted[0] != wanted:
            self._fitted = wanted, self._work_out_the_fit()
        return self._fitted[1]

    def _work_out_the_fit(self) -> tuple[Point, float]:
        """The nearest place from which every corner of the building is inside the frame."""
        (wide, high), frame = self._half_view(), self.frame
        left, right = (2 * frame.left - 1) * wide, (2 * frame.right - 1) * wide
        low, top = (1 - 2 * frame.bottom) * high, (1 - 2 * frame.top) * high
        corners = [_to_the_eye(corner) for corner in self._corners()]
        # Each side of the frame is a plane through the eye, pushed in until it touches a corner.
        most_x, least_x = (
            min(x - left * far for x, _, far in corners),
            max(x - right * far for x, _, far in corners),
        )
        most_y, least_y = (
            min(y - low * far for _, y, far in corners),
            max(y - top * far for _, y, far in corners),
        )
        back = max((least_x - most_x) / (right - left), (least_y - most_y) / (top - low))
        x, y = (most_x + least_x - (left + right) * back) / 2, (most_y + least_y - (low + top) * back) / 2
        distance = back + y * _COS / _SIN
        return on_the_ground(x, y / _SIN), clamp(distance, NEAREST_M, FURTHEST_M)

    def _corners(self) -> list[Vector]:
        floor = self.floor
        sides = (floor.west - _SURROUND_M, floor.east + _SURROUND_M), (floor.south - _SURROUND_M, floor.north)
        return [
            *((x, y, 0.0) for x, y in product(*sides)),
            (floor.east + _SURROUND_M, floor.south, TALL_WALL_M),
            (floor.east, floor.north, TALL_WALL_M * 0.8),
        ]


def _to_the_eye(point: Vector) -> Vector:
    """Right, up and away, as the camera is turned."""
    (x, y, z), (right_x, right_y), (ahead_x, ahead_y) = point, on_the_ground(1, 0), on_the_ground(0, 1)
    ahead = x * ahead_x + y * ahead_y
    return x * right_x + y * right_y, ahead * _SIN + z * _COS, ahead * _COS - z * _SIN


def _towards(point: Point, goal: Point, dt: float) -> Point:
    return approach(point[0], goal[0], _FOLLOW_RATE, dt), approach(point[1], goal[1], _FOLLOW_RATE, dt)
