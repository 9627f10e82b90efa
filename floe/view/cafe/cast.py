"""Plays everyone's script at once, in numpy. Each trails their script a little, which rounds its corners
and turns any jump in it into a glide."""

import math
from dataclasses import dataclass, field

import numpy as np

from floe.kit.mesh import Floats
from floe.kit.wardrobe import Look
from floe.render.renderer import Renderer
from floe.sim.core.geometry import Point
from floe.view.cafe.script import Beat, Script
from floe.view.elbow_room import LOOK_AHEAD_S, LOOK_GAP_S, Obstacles, make_room
from floe.view.motion import Vector, ahead, approach

# The columns of a `Pose`, and those that a `Stance` sets.
_PLACE, _HEADING, _STEP, _STRIDE, _SIZE, _SIT, _POSE_COLUMNS = slice(0, 2), 3, 4, 5, 8, 10, 13
_STANCE = [2, *range(6, _POSE_COLUMNS)]
# The columns of a beat.
_STARTS, _ENDS, _START, _END, _FACING = 0, 1, slice(2, 4), slice(4, 6), 6
_WANTED, _BEAT_COLUMNS = slice(7, 15), 15
_TRAIL_RATE, _TURN_RATE, _STANCE_RATE = 9, 12, 11
_RADIANS_A_METRE, _FASTEST_STEPS = 4.2, 24
HANDS_AHEAD_M, _HANDS_M = 0.5, 0.68
_SEEN_WITHIN_M = 2.0
_FINE_WITHIN_M, _MOST_FINE = 60, 80


@dataclass(slots=True, eq=False)
class Part:
    """One person."""

    look: Look
    row: int
    # Those still to come, the next one last.
    beats: list[Beat] = field(default_factory=list)
    mood: str = ""


class Cast:
    def __init__(self, renderer: Renderer, obstacles: Obstacles) -> None:
        self._renderer, self.obstacles = renderer, obstacles
        self.parts: list[Part] = []
        self._beats: Floats = np.zeros((0, _BEAT_COLUMNS))
        self._poses: Floats = np.zeros((0, _POSE_COLUMNS))
        # How far each steps off their script to make way, and how soon that is next worked out.
        self._asides: Floats = np.zeros((0, 2))
        self._looks_in_s = 0.0
        # By each part's row: x, y, z and heading, and whether the camera sees them.
        self.places: list[list[float]] = []
        self.is_seen: list[bool] = []

    def enter(self, look: Look, script: Script, now: float, *, grows: bool = True) -> Part:
        part = Part(look, len(self.parts))
        self.parts.append(part)
        self._beats = np.vstack([self._beats, np.zeros(_BEAT_COLUMNS)])
        self._asides = np.vstack([self._asides, (0, 0)])
        self.direct(part, script, now)
        pose, beat = np.zeros(_POSE_COLUMNS), self._beats[-1]
        pose[_PLACE], pose[_HEADING], pose[_STANCE] = (
            _scripted(beat[None], now)[0],
            beat[_FACING],
            beat[_WANTED],
        )
        pose[_SIZE] *= not grows
        self._poses = np.vstack([self._poses, pose])
        self.places.append(pose[:4].tolist())
        self.is_seen.append(False)
        return part

    def direct(self, part: Part, script: Script, now: float) -> None:
        part.beats = script.beats[::-1]
        self._take_up(part, now)

    def where(self, part: Part) -> Point:
        x, y, _, _ = self.places[part.row]
        return x, y

    def is_anyone_passing(self, point: Point, within: float) -> bool:
        poses = self._poses
        is_near = np.hypot(poses[:, 0] - point[0], poses[:, 1] - point[1]) < within
        return bool((is_near & (poses[:, _STRIDE] > 0.2)).any())

    def advance(self, now: float, dt: float, game_dt: float) -> None:
        """Whoever comes to the end of their script is gone. A paused game still lets people settle."""
        due = [self.parts[row] for row in np.flatnonzero(self._beats[:, _ENDS] <= now).tolist()]
        for part in due:
            self._take_up(part, now) if part.beats else self._remove(part)
        poses, beats, settling = self._poses, self._beats, max(dt, game_dt)
        if settling > 0:
            goals = _scripted(beats, now)
            self._looks_in_s -= settling
            if self._looks_in_s <= 0:
                self._look_ahead(goals, now)
            moved = (goals + self._asides - poses[:, _PLACE]) * approach(0, 1, _TRAIL_RATE, settling)
            poses[:, _PLACE] += moved
            self._stride(np.hypot(*moved.T), settling, dt)
            turn = (beats[:, _FACING] - poses[:, _HEADING] + math.pi) % math.tau - math.pi
            poses[:, _HEADING] += turn * approach(0, 1, _TURN_RATE, settling)
            poses[:, _STANCE] += (beats[:, _WANTED] - poses[:, _STANCE]) * approach(
                0, 1, _STANCE_RATE, settling
            )
        self.places = poses[:, :4].tolist()

    def draw(self, sides_of_view: Floats) -> None:
        """Only the nearest few get the fine mesh."""
        points, eye = self._poses[:, :3], np.array(self._renderer.stage.camera.get_pos())
        is_seen = (points @ sides_of_view[:, :3].T + sides_of_view[:, 3] > -_SEEN_WITHIN_M).all(axis=1)
        self.is_seen, rows = np.ravel(is_seen).tolist(), np.flatnonzero(is_seen)
        away = np.linalg.norm(points[rows] - eye, axis=1)
        fine_within = min(_FINE_WITHIN_M, np.sort(away)[_MOST_FINE] if len(away) > _MOST_FINE else math.inf)
        seen = map(self.parts.__getitem__, rows.tolist())
        worn = zip(seen, (away >= fine_within).tolist(), strict=True)
        self._renderer.crowd.add_all(
            [(part.look, part.mood, is_far) for part, is_far in worn], self._poses[rows]
        )

    def _take_up(self, part: Part, now: float) -> None:
        beat = part.beats.pop()
        while beat.ends <= now and part.beats:
            beat = part.beats.pop()
        self._beats[part.row] = (beat.starts, beat.ends, *beat.start, *beat.end, beat.facing, *beat.stance)
        part.mood = beat.mood

    def _remove(self, part: Part) -> None:
        row, part.row = part.row, -1
        self._beats, self._poses = np.delete(self._beats, row, 0), np.delete(self._poses, row, 0)
        self._asides = np.delete(self._asides, row, 0)
        del self.parts[row], self.places[row], self.is_seen[row]
        for later in self.parts[row:]:
            later.row -= 1

    def _look_ahead(self, goals: Floats, now: float) -> None:
        """For those on their feet."""
        afoot, then = np.flatnonzero(self._poses[:, _SIT] < 0.3), now + LOOK_AHEAD_S * 1000
        beats = self._beats[afoot]
        for turning in np.flatnonzero(beats[:, _ENDS] < then).tolist():
            ahead_of_them = self.parts[afoot[turning]].beats
            if beat := next((beat for beat in reversed(ahead_of_them) if beat.ends >= then), None):
                beats[turning, :_FACING] = beat.starts, beat.ends, *beat.start, *beat.end
        here, soon, asides = (
            np.asarray(points @ (1, 1j), np.complex128)
            for points in (goals[afoot], _scripted(beats, then), self._asides[afoot])
        )
        steps = make_room(here, soon, asides, np.ones(len(afoot)), self.obstacles)
        self._asides, self._looks_in_s = np.zeros_like(goals), LOOK_GAP_S
        self._asides[afoot, 0], self._asides[afoot, 1] = steps.real, steps.imag

    def _stride(self, metres: Floats, over_s: float, dt: float) -> None:
        """However fast the game runs, legs go no faster than the eye can follow."""
        poses = self._poses
        poses[:, _STEP] += np.minimum(metres * _RADIANS_A_METRE, _FASTEST_STEPS * dt)
        wanted = np.minimum(metres / over_s / 1.5, 1) * (1 - poses[:, _SIT])
        poses[:, _STRIDE] += (wanted - poses[:, _STRIDE]) * approach(0, 1, 14, over_s)


def in_front_of(place: list[float], right: float = 0, beyond: float = 0, up: float = 0) -> Vector:
    """Where someone at this place holds things."""
    x, y, _, heading = place
    east, north = ahead(heading, 1)
    beyond += HANDS_AHEAD_M
    return x + east * beyond + north * right, y + north * beyond - east * right, _HANDS_M + up


def _scripted(beats: Floats, now: float) -> Floats:
    share = np.clip((now - beats[:, _STARTS]) / np.maximum(beats[:, _ENDS] - beats[:, _STARTS], 1), 0, 1)
    return np.asarray(beats[:, _START] + (beats[:, _END] - beats[:, _START]) * share[:, None])
