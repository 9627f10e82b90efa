"""What is painted over the picture to measure a subject by: its bounds, its pivot and its spots."""

import math
from collections.abc import Mapping
from itertools import combinations, product

import numpy as np
import panda3d.core as p3

from floe.content.text import Words
from floe.kit.mesh import Floats
from floe.kit.palette import GOLD, GREEN, NAVY, PLAYER_BLUE, RED, WHITE, Color
from floe.kit.recipe import Spot
from floe.render.canvas import CENTRE, Canvas
from floe.render.glyphs import Glyphs
from floe.render.stage import Stage
from floe.viewer.framing import axes
from floe.viewer.legible import legible

_Point = tuple[float, float]

# As in Blender.
_AXIS_INKS = {"X": RED, "Y": GREEN, "Z": PLAYER_BLUE}
_ORDER = 20
_UNITS_HIGH, _LEAST_SCALE = 720, 0.8
_TEXT, _AXIS_UNITS, _MOST_SPOTS = 15, 56, 40


def length_in_words(words: Words, metres: float) -> str:
    """In the unit that keeps it short."""
    if 0 < metres < 0.1:
        unit, amount = ("mm", metres * 1000) if metres < 0.01 else ("cm", metres * 100)
    else:
        unit, amount = "m", metres
    return words(f"viewer.units.{unit}", amount=f"{amount:,.0f}" if amount >= 100 else f"{amount:.3g}")


class Marks:
    """Points are given in the subject's own axes."""

    def __init__(self, stage: Stage, glyphs: Glyphs, words: Words) -> None:
        self._stage, self._words = stage, words
        self._canvas = Canvas(stage.unshadowed, glyphs)
        self._canvas.root.set_depth_test(False)
        self._canvas.root.set_bin("fixed", _ORDER, 1)
        self._size, self._turn = (1.0, 1.0), axes(0, 0)

    def begin(self, heading: float) -> None:
        """Once the camera has been aimed."""
        width, height = self._stage.size
        scale = max(height / _UNITS_HIGH, _LEAST_SCALE)
        self._size, self._turn = (width / scale, height / scale), axes(heading, 0)
        self._canvas.fill_screen(*self._size)

    def end(self) -> None:
        self._canvas.flush()

    def bounds(self, low: Floats, high: Floats) -> None:
        """With each length on the edge that is lowest in the picture, or furthest left."""
        corners = {sides: self._seen(np.where(sides, high, low)) for sides in product((0, 1), repeat=3)}
        middles: list[list[_Point]] = [[], [], []]
        for (one, start), (other, end) in combinations(corners.items(), 2):
            differ = np.flatnonzero(np.subtract(one, other))
            if len(differ) == 1 and start and end:
                self._line(start, end, GOLD, 2)
                if math.dist(start, end) > 2 * _TEXT:
                    middles[differ[0]].append(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        for axis, ink in enumerate(_AXIS_INKS.values()):
            if middles[axis]:
                at = max(middles[axis], key=lambda at: -at[0] if ink == PLAYER_BLUE else at[1] + at[0] / 100)
                self._tag(length_in_words(self._words, float(high[axis] - low[axis])), at, ink)

    def pivot(self) -> None:
        if not (origin := self._seen(np.zeros(3))):
            return
        camera = self._stage.camera
        right, _, up = axes(camera.get_h(), -camera.get_p())
        for (name, ink), way in zip(_AXIS_INKS.items(), self._turn, strict=True):
            tip = origin[0] + way @ right * _AXIS_UNITS, origin[1] - way @ up * _AXIS_UNITS
            if math.dist(origin, tip) > _TEXT:
                self._line(origin, tip, ink, 4)
                self._tag(name, tip, ink)
        self._dot(origin, WHITE)

    def spots(self, spots: Mapping[str, Spot]) -> None:
        """A name that would cover another moves up."""
        seen = [(at, name) for name, spot in spots.items() if (at := self._seen(np.array(spot)))]
        seen = sorted(seen[:_MOST_SPOTS], key=lambda one: -one[0][1])
        taken: list[_Point] = []
        for (x, y), _ in seen:
            top = y - 22
            for other_x, other_y in sorted(taken, key=lambda at: -at[1]):
                top = other_y - 23 if abs(x - other_x) < 80 and abs(top - other_y) < 23 else top
            taken.append((x, top))
            self._line((x, y), (x, top), NAVY, 2)
        for (spot, name), tag in zip(seen, taken, strict=True):
            self._dot(spot, GOLD)
            self._tag(legible(name, self._canvas.glyphs)[:24], tag, NAVY)

    def _seen(self, point: Floats) -> _Point | None:
        """None if it is behind the camera."""
        x, y, z = (point @ self._turn).tolist()
        camera = self._stage.camera
        if camera.get_relative_point(self._stage.scene, p3.Point3(x, y, z)).y < camera.node().get_lens().near:
            return None
        across, down = self._stage.project(x, y, z)
        return across * self._size[0], down * self._size[1]

    def _line(self, start: _Point, end: _Point, ink: Color, width: float) -> None:
        (x, y), (to_x, to_y) = start, end
        turn = math.atan2(to_y - y, to_x - x)
        self._canvas.panel(
            (x + to_x) / 2, (y + to_y) / 2, math.dist(start, end) + width, width, ink, turn=turn
        )

    def _dot(self, at: _Point, ink: Color) -> None:
        self._canvas.panel(*at, 14, 14, NAVY)
        self._canvas.panel(*at, 9, 9, ink)

    def _tag(self, text: str, at: _Point, paper: Color) -> None:
        self._canvas.panel(*at, max(self._canvas.width(text, _TEXT) + 12, 21), 21, paper)
        self._canvas.text(text, *at, _TEXT, WHITE, CENTRE)
