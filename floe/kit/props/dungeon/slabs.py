"""Stone that has cracked into uneven slabs: their outlines, and the meshes that stand on them."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

import numpy as np

from floe.kit.mesh import Mesh, from_arrays
from floe.kit.palette import Color, rgb

Corner = tuple[float, float]
# Convex, and listed anticlockwise.
Outline = list[Corner]
Tone = tuple[float, float, float]

_NEIGHBOURS = [(east, north) for east in (-1, 0, 1) for north in (-1, 0, 1) if east or north]


def cracked(column: int, row: int, size: float, unevenness: float = 0.36) -> Outline:
    """One slab of an endless pavement, in which there is one to each square of a grid."""
    x, y = _heart(column, row, unevenness)
    outline = [(x - 1, y - 1), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1)]
    for east, north in _NEIGHBOURS:
        other_x, other_y = _heart(column + east, row + north, unevenness)
        dx, dy = other_x - x, other_y - y
        outline = cut(outline, dx, dy, (dx * (x + other_x) + dy * (y + other_y)) / 2)
    return [(x * size, y * size) for x, y in outline]


def cut(outline: Outline, east: float, north: float, limit: float) -> Outline:
    """The part in which `east * x + north * y` is within the limit."""
    kept = []
    for (ax, ay), (bx, by) in edges(outline):
        a, b = east * ax + north * ay - limit, east * bx + north * by - limit
        if a <= 0:
            kept.append((ax, ay))
        if a * b < 0:
            kept.append((ax + (bx - ax) * a / (a - b), ay + (by - ay) * a / (a - b)))
    return kept


def within(outline: Outline, west: float, south: float, east: float, north: float) -> Outline:
    return cut(cut(cut(cut(outline, -1, 0, -west), 0, -1, -south), 1, 0, east), 0, 1, north)


def inset(outline: Outline, margin: float) -> Outline:
    """Each corner drawn towards the middle, so that there are as many as before."""
    x, y = middle(outline)
    shares = (max(1 - margin / max(math.hypot(cx - x, cy - y), 1e-6), 0.3) for cx, cy in outline)
    return [(x + (cx - x) * k, y + (cy - y) * k) for (cx, cy), k in zip(outline, shares, strict=True)]


def blob(dice: Random, x: float, y: float, radius: float, corners: int = 6, stretch: float = 1) -> Outline:
    """A lopsided ring of corners, none of them further out than the radius."""
    turn = dice.uniform(0, math.tau)
    angles = [(corner + dice.uniform(-0.3, 0.3)) * math.tau / corners for corner in range(corners)]
    ring = [(radius * math.cos(angle), radius * math.sin(angle) / stretch) for angle in angles]
    cos, sin = math.cos(turn), math.sin(turn)
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in ring]


def edges(outline: Outline) -> list[tuple[Corner, Corner]]:
    return list(zip(outline, [*outline[1:], *outline[:1]], strict=True))


def middle(outline: Outline) -> Corner:
    return sum(x for x, _ in outline) / len(outline), sum(y for _, y in outline) / len(outline)


def area(outline: Outline) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges(outline)) / 2


def any_tone(dice: Random, colors: Sequence[Color], spread: float = 0.05) -> Tone:
    return shaded(rgb(dice.choice(colors)), 1 + dice.uniform(-spread, spread))


def shaded(tone: Tone, gain: float) -> Tone:
    return tone[0] * gain, tone[1] * gain, tone[2] * gain


class Stonework:
    """Gathers many small flat-faced stones, several times as fast as joining a mesh for each."""

    def __init__(self) -> None:
        self._points: list[tuple[float, float, float]] = []
        self._tones: list[Tone] = []
        self._triangles: list[tuple[int, int, int]] = []

    def add(self, tone: Tone, *rings: tuple[Outline, float | Callable[[float, float], float]]) -> None:
        """Outlines with as many corners each, from the foot up, at their heights. The last is filled in."""
        count = len(rings[0][0])
        for number, (outline, height) in enumerate(rings):
            first = len(self._points)
            self._points += [(x, y, height(x, y) if callable(height) else height) for x, y in outline]
            # A stone darkens towards its foot.
            self._tones += [shaded(tone, 0.72 if number == 0 < len(rings) - 1 else 1)] * count
            for corner in range(count if number else 0):
                a, b = first + corner, first + (corner + 1) % count
                self._triangles += [(a - count, b - count, b), (a - count, b, a)]
        self._triangles += [(first, first + corner, first + corner + 1) for corner in range(1, count - 1)]

    def meshes(self) -> list[Mesh]:
        """One, or none if there are no stones."""
        if not self._points:
            return []
        points = np.array(self._points)
        return [from_arrays(points, np.zeros_like(points), self._tones, self._triangles).facet()]


@cache
def _heart(column: int, row: int, unevenness: float) -> Corner:
    dice = Random(column * 7919 + row)
    return column + 0.5 + dice.uniform(-1, 1) * unevenness, row + 0.5 + dice.uniform(-1, 1) * unevenness
