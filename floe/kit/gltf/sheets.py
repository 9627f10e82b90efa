"""Finds the triangles whose backs can be seen.

Blender marks every material double-sided unless told not to. Giving backs only to open sheets keeps a solid
at its own number of triangles.
"""

import numpy as np
from numpy.typing import NDArray

from floe.kit.mesh import Floats, Indices

# Points closer than this share of the model's size are one point.
_WELD = 2**-18


def in_open_sheets(corners: Floats) -> NDArray[np.bool_]:
    """For each triangle of n x 3 x 3 points, whether it is not part of a solid that faces outwards."""
    points = corners.reshape(-1, 3).astype(float)
    points -= points.min(axis=0)
    cells = np.rint(points / max(points.max() * _WELD, 1e-30)).astype(np.int64)
    _, welded = np.unique(cells @ (1, 2**20, 2**40), return_inverse=True)
    starts = welded.reshape(-1, 3)
    ends, count = np.roll(starts, -1, axis=1), int(welded.max()) + 1

    # In a solid, each edge is walked as often one way as the other.
    _, edges = np.unique(np.minimum(starts, ends) * count + np.maximum(starts, ends), return_inverse=True)
    unpaired = np.bincount(edges.ravel(), np.sign(ends - starts).ravel())[edges.reshape(-1, 3)].any(axis=1)

    islands = _islands(starts.ravel(), ends.ravel(), count)[starts[:, 0]]
    volumes = np.bincount(islands, np.linalg.det(points.reshape(-1, 3, 3)))
    return np.asarray(np.isin(islands, islands[unpaired]) | (volumes[islands] < 0))


def _islands(starts: Indices, ends: Indices, count: int) -> Indices:
    """For each point, the lowest point that edges join it to."""
    roots = np.arange(count)
    while ((one := roots[starts]) != (other := roots[ends])).any():
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        while (roots[roots] != roots).any():
            roots = roots[roots]
    return roots
