"""Turns where a person is into how they look: facing, stride, and the swaying stack in their arms."""

import math

from floe.kit.palette import Color
from floe.kit.wardrobe import Look
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.render.renderer import Renderer
from floe.sim.core.geometry import Point
from floe.view.camera import TO_CAMERA
from floe.view.motion import Vector, ahead, approach, bearing, clamp, shortest_turn, turn_towards

TRAY_REACH_M, TRAY_HEIGHT_M = 0.6, 0.64
ITEM_HEIGHT_M, _ITEM_SIZE = 0.115, 1.05
# A load is always at least this far round from the camera, where it cannot cover the face.
LOAD_CLEARANCE = math.radians(86)
_MOST_GLANCE = math.radians(75)
_RADIANS_A_METRE, _FASTEST_STEPS = 4.2, 17
_TRAY: Color = "7fb6d6"
# A taller load would hide the room behind it.
_MOST_DRAWN = 20
_ASKEW = tuple(12 * math.sin(index * 5) for index in range(_MOST_DRAWN))
# In slices.
_TALLER = {"plate": 1.45, "mushroom": 1.25, "bowl": 0.75, "wet_rice": 0.85, "dry_rice": 0.85}


class Figure:
    def __init__(self, at: Point, heading: float = TO_CAMERA) -> None:
        self.pose = Pose(x=at[0], y=at[1], heading=heading)
        self._facing = heading
        # Which way the load is, turning left from the camera. It swings round behind, never across.
        self._load_turn = math.pi
        self._lean, self._lean_speed = [0.0, 0.0], [0.0, 0.0]
        self._velocity = (0.0, 0.0)
        self.footfall = False

    def move(
        self, to: Point, dt: float, *, loaded: bool = False, facing: float | None = None, ground: float = 0
    ) -> None:
        """`facing` is where to turn while standing still."""
        pose = self.pose
        if dt <= 0:
            # No time has passed on screen, yet the rules may have moved on: after an absence, say.
            pose.x, pose.y, pose.z = *to, ground
            return
        self._velocity = dx, dy = (to[0] - pose.x) / dt, (to[1] - pose.y) / dt
        speed = math.hypot(dx, dy)
        pose.x, pose.y, pose.z = *to, approach(pose.z, ground, 20, dt)
        goal = bearing(dx, dy) if speed > 0.2 else facing
        if goal is not None:
            self._facing = turn_towards(self._facing, goal, 14 if speed > 0.2 else 6, dt)
        before = pose.step
        pose.step += min(speed * _RADIANS_A_METRE, _FASTEST_STEPS) * dt
        self.footfall = (before + math.pi / 2) // math.pi != (pose.step + math.pi / 2) // math.pi
        pose.stride = approach(pose.stride, min(1, speed / 1.5), 14, dt)
        pose.carry = approach(pose.carry, loaded, 16, dt)
        self._hold_the_load(loaded, dt)

    def top_of_stack(self, count: float, look: Look) -> Vector:
        pose, size = self.pose, self.pose.size * look.height
        east, north = ahead(TO_CAMERA + self._load_turn, TRAY_REACH_M * size)
        bounce = 0.05 * abs(math.cos(pose.step)) * pose.stride
        height = TRAY_HEIGHT_M * size + bounce + 0.06
        return self._up_the_stack((pose.x + east, pose.y + north, pose.z + height), min(count, _MOST_DRAWN))

    def draw_stack(self, renderer: Renderer, look: Look, goods: list[str], *, tray: bool = True) -> None:
        has_tray = tray and self.pose.carry > 0.4
        if not (goods or has_tray):
            return
        heading, foot = math.degrees(TO_CAMERA + self._load_turn), self.top_of_stack(0, look)
        if has_tray:
            x, y, z = foot
            renderer.movers.add("tray", copy_at(x, y, z - 0.06, heading, s=self.pose.carry, tint=_TRAY))
        below, add = 0.0, renderer.movers.add
        for good, askew in zip(goods, _ASKEW, strict=False):
            x, y, z = self._up_the_stack(foot, below)
            add(good, copy_at(x, y, z, heading + askew, s=_ITEM_SIZE))
            below += _TALLER.get(good, 1)

    def _up_the_stack(self, foot: Vector, count: float) -> Vector:
        (x, y, z), bend = foot, min(count / 12, 1.5) ** 2
        return x + self._lean[0] * bend, y + self._lean[1] * bend, z + count * ITEM_HEIGHT_M

    def _hold_the_load(self, loaded: bool, dt: float) -> None:
        pose = self.pose
        wanted = clamp((self._facing - TO_CAMERA) % math.tau, LOAD_CLEARANCE, math.tau - LOAD_CLEARANCE)
        # Walking almost straight at the camera, either side will do: keep the one it is on.
        if abs(shortest_turn(self._facing - TO_CAMERA)) < 0.6:
            wanted = LOAD_CLEARANCE if self._load_turn < math.pi else math.tau - LOAD_CLEARANCE
        self._load_turn = approach(self._load_turn, wanted, 14, dt)
        pose.heading = turn_towards(
            pose.heading, TO_CAMERA + self._load_turn if loaded else self._facing, 40, dt
        )
        pose.glance = clamp(shortest_turn(self._facing - pose.heading), -_MOST_GLANCE, _MOST_GLANCE)
        if loaded:
            self._sway(min(dt, 1 / 30))

    def _sway(self, dt: float) -> None:
        """The top of the stack trails the feet on a spring."""
        for axis in (0, 1):
            trailing = clamp(-self._velocity[axis] * 0.04, -0.2, 0.2)
            self._lean_speed[axis] += ((trailing - self._lean[axis]) * 90 - self._lean_speed[axis] * 6) * dt
            self._lean[axis] += self._lean_speed[axis] * dt
