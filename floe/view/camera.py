"""The camera follows the player, slides aside for panels, comes in close, visits a sight, or is directed."""

import cmath
import math
from typing import NamedTuple

from panda3d.core import Point3

from floe.render.stage import FIELD_OF_VIEW, Stage
from floe.sim.core.geometry import Point
from floe.view.motion import ahead, approach, clamp, smooth

HEADING, PITCH, DISTANCE = -28, 36, 25
# The heading of someone who looks straight at the camera.
TO_CAMERA = math.radians(HEADING + 180)
CLOSE_UP_DISTANCE, CLOSE_UP_PITCH, RAISED_PITCH = 6.5, 13, 40

_FOCUS_HEIGHT_M, CLOSE_UP_HEIGHT_M = 0.6, 0.9
_FOLLOW_RATE, _SLIDE_RATE, _ZOOM_RATE = 6, 7, 4.5
_TO_A_TABLE_S = 0.8
# Fewer degrees of turn than this cannot be seen.
_FACING_ON = 0.02
_UP_AND_RIGHT = ahead(math.radians(HEADING), 1), ahead(math.radians(HEADING - 90), 1)


class Aim(NamedTuple):
    """What is looked at, and from where, in metres and degrees."""

    x: float
    y: float
    z: float
    heading: float
    pitch: float
    distance: float


def on_the_ground(right: float, up: float) -> Point:
    """A direction on the screen as a direction in the world."""
    (up_x, up_y), (right_x, right_y) = _UP_AND_RIGHT
    return right * right_x + up * up_x, right * right_y + up * up_y


class Camera:
    def __init__(self, stage: Stage, start: Point, distance: float = DISTANCE) -> None:
        self._stage = stage
        self._x, self._y = start
        # How far right of the middle to keep the player, and how far above it, in window heights.
        self.slide = self._slid = self.rise = self._risen = 0.0
        # Where it is heading for, and where it has got to.
        self.distance, self.pitch, self.height = distance, float(PITCH), _FOCUS_HEIGHT_M
        self._distance, self._pitch, self._height = self.distance, self.pitch, self.height
        # Degrees round from its usual heading, likewise.
        self.turn = self._turn = 0.0
        self._sight, self._visit_distance = start, distance
        self._visit_s, self._visited_s, self._travel_s = 0.0, 0.0, 1.0
        self.aim = Aim(*start, self.height, HEADING, self.pitch, distance)
        # A cut-scene's shot, and how far it has taken over.
        self.shot, self.directed = self.aim, 0.0
        # The close shot of a table that is open, the one that it has got to, and how far in it has come.
        self.table: Aim | None = None
        self._table, self._at_table = self.aim, 0.0
        # Degrees off its heading and its pitch, which it ignores while the player wants it steady.
        self.sway = (0.0, 0.0)

    @property
    def is_steady(self) -> bool:
        """Then it cuts wherever it would swoop, and only ever moves to follow the player."""
        return self._stage.is_steady

    def stand_back(self, distance: float, ground: float) -> None:
        self.distance, self.pitch, self.height = distance, PITCH, ground + _FOCUS_HEIGHT_M
        self.turn = 0

    def close_in(self, ground: float, turn: float, pitch: float) -> None:
        """For a head-to-toe look."""
        self.distance, self.height = CLOSE_UP_DISTANCE, ground + CLOSE_UP_HEIGHT_M
        self.turn, self.pitch = turn, pitch
        self.come_back()

    def visit(self, sight: Point, seconds: float, distance: float, travel_s: float = 0.9) -> None:
        self._sight, self._visit_distance = sight, distance
        self._visit_s, self._visited_s, self._travel_s = seconds, 0, travel_s

    def come_back(self) -> None:
        """Cut a visit short, from wherever it has got to."""
        self._visit_s = min(self._visit_s, self._visited_s + min(self._visited_s, self._travel_s))

    def follow(self, player: Point, dt: float, *, lingers: bool = False) -> None:
        """While it `lingers`, a visit gets no further."""
        self._x = approach(self._x, player[0], _FOLLOW_RATE, dt)
        self._y = approach(self._y, player[1], _FOLLOW_RATE, dt)
        swoop_s = math.inf if self.is_steady else dt
        self._slid = approach(self._slid, self.slide, _SLIDE_RATE, swoop_s)
        self._risen = approach(self._risen, self.rise, _SLIDE_RATE, swoop_s)
        self._distance = approach(self._distance, self.distance, _ZOOM_RATE, swoop_s)
        self._pitch = approach(self._pitch, self.pitch, _ZOOM_RATE, swoop_s)
        self._height = approach(self._height, self.height, _ZOOM_RATE, dt)
        self._visited_s += 0 if lingers else dt
        away = self._cut(smooth(min(self._visited_s, self._visit_s - self._visited_s) / self._travel_s))
        width, height = self._stage.window.size
        # The field of view spans the window's shorter side.
        shorter_side_m = 2 * self._distance * math.tan(math.radians(FIELD_OF_VIEW / 2))
        window_height_m = shorter_side_m * height / min(width, height)
        down_m, tilt = self._risen * window_height_m, math.radians(self._pitch)
        aside_x, aside_y = on_the_ground(-self._slid * window_height_m, -down_m * math.sin(tilt))
        if self.turn or abs(self._turn) > _FACING_ON:
            self._turn = approach(self._turn, self.turn, _ZOOM_RATE, swoop_s)
            aside = complex(aside_x, aside_y) * cmath.rect(1, math.radians(self._turn))
            aside_x, aside_y = aside.real, aside.imag
        else:
            self._turn = 0
        x = self._x + (self._sight[0] - self._x) * away + aside_x
        y = self._y + (self._sight[1] - self._y) * away + aside_y
        distance = self._distance + (self._visit_distance - self._distance) * away
        yaw, nod = (0, 0) if self.is_steady else self.sway
        heading = HEADING + self._turn + yaw
        own = Aim(x, y, self._height - down_m * math.cos(tilt), heading, self._pitch + nod, distance)
        self.aim = aim = _blend(self._towards_the_table(own, swoop_s), self.shot, self._cut(self.directed))
        self._stage.aim(Point3(*aim[:3]), aim.heading, aim.pitch, aim.distance)

    def _cut(self, share: float) -> float:
        return round(share) if self.is_steady else share

    def _towards_the_table(self, own: Aim, dt: float) -> Aim:
        if self.table:
            caught_up = approach(0, 1, _ZOOM_RATE, dt) if self._at_table else 1
            self._table = _blend(self._table, self.table, caught_up)
        self._at_table = clamp(self._at_table + (dt if self.table else -dt) / _TO_A_TABLE_S)
        return _blend(own, self._table, smooth(self._at_table)) if self._at_table else own


def _blend(start: Aim, end: Aim, share: float) -> Aim:
    return Aim(*(a + (b - a) * share for a, b in zip(start, end, strict=True))) if share else start
