"""The few characters that are brushed on the kitchen's boards."""

import numpy as np

from floe.kit.mesh import Mesh, join, skin, unit
from floe.kit.palette import Color

# Each stroke runs through (x, z) points on a square from -5 to 5, and thins as the brush lifts.
_STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "米": [
        [(-3.4, 4), (-2, 2)],
        [(3.4, 4.2), (1.8, 2)],
        [(-4.6, 0.7), (4.6, 1)],
        [(0, 5), (0, -5)],
        [(-0.3, 0.4), (-2, -2), (-4.8, -3.8)],
        [(0.3, 0.4), (2, -2), (4.8, -3.6)],
    ],
    "魚": [
        [(-1, 5), (-2.2, 3.2), (-4.2, 1.8)],
        [(-1.6, 3.9), (2.2, 4)],
        [(2, 4.2), (0.6, 2.2)],
        [(-3, 2.2), (-2.8, -2.1)],
        [(-3, 1.9), (3.5, 2.1)],
        [(3.2, 2.3), (2.9, -2.1)],
        [(0, 2), (0, -1.7)],
        [(-2.9, 0.1), (3, 0.2)],
        [(-2.9, -1.8), (3, -1.7)],
        [(-3.2, -2.9), (-4.4, -5)],
        [(-1.3, -3), (-1.1, -4.9)],
        [(1, -3), (1.6, -4.9)],
        [(3.1, -2.9), (4.5, -4.9)],
    ],
    "火": [
        [(-3.6, 2.6), (-2.6, 0)],
        [(3.8, 3), (2, 0.6)],
        [(0, 5), (-0.2, 0), (-1.8, -3), (-4.6, -4.8)],
        [(0, 0), (1.8, -3), (4.8, -4.7)],
    ],
    "の": [
        [
            (0.2, 3.2),
            (-0.8, -1),
            (-2.4, -3),
            (-3.9, -1),
            (-3, 2),
            (0, 3.5),
            (3, 2.4),
            (4, -0.4),
            (3, -3),
            (0.6, -4),
        ]
    ],
    "用": [
        [(-3, 4.4), (-3.1, -1.5), (-4.4, -4.8)],
        [(-3, 4), (3.9, 4.2)],
        [(3.6, 4.4), (3.6, -4), (2.2, -4.6)],
        [(-3, 1.4), (3.5, 1.5)],
        [(-3, -1.2), (3.5, -1.1)],
        [(0.3, 4), (0.3, -4.6)],
    ],
    "心": [
        [(-3.6, 1), (-4.7, -2.6)],
        [(-1.8, 2), (-1.6, -2.6), (-0.4, -3.7), (2.2, -3.7), (2.8, -1.6)],
        [(-0.2, 4.2), (1.3, 2)],
        [(3.2, 2), (4.8, -1)],
    ],
}
_PRESSED, _LIFTED = 0.66, 0.4


def brushed(characters: str, size: float, color: Color) -> Mesh:
    """A column that reads downwards, centred on the origin and facing -Y."""
    top = (len(characters) - 1) / 2
    strokes = (
        _stroke(points, color).at(z=(top - row) * 11)
        for row, character in enumerate(characters)
        for points in _STROKES[character]
    )
    return join(*strokes).at(s=size / 10)


def _stroke(points: list[tuple[float, float]], color: Color) -> Mesh:
    line = np.insert(np.asarray(points, float), 1, 0, axis=1)
    right = np.cross(unit(np.gradient(line, axis=0)), (0, -1, 0))
    right *= np.linspace(_PRESSED, _LIFTED, len(line))[:, None]
    edges = np.stack([line - right, line + right], axis=1)
    return skin(edges, color, np.broadcast_to((0, -1, 0), edges.shape))
