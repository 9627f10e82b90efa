"""Shapes drawn from a floor plan: an array of (x, y) points, anticlockwise, whose last repeats its first."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Mesh, join, skin, unit
from floe.kit.palette import DARK_WOOD, Color
from floe.kit.props.pictures import lying, polygon
from floe.kit.shapes import Kit

TEAK = ("e6bd86", "dcb078", "ecc794")
PLANK_WIDTH = 0.3


def rounded_plan(kit: Kit, aft: float, fore: float, half_width: float, radii: tuple[float, float]) -> Floats:
    """An oblong along X, with one radius for its aft corners and one for its fore corners."""
    aft_radius, fore_radius = radii
    aft_corner = np.add(kit.arc(aft_radius, 180, 270, 7), (aft + aft_radius, aft_radius - half_width))
    fore_corner = np.add(kit.arc(fore_radius, 270, 360, 7), (fore - fore_radius, fore_radius - half_width))
    return mirrored(np.vstack([aft_corner, fore_corner]))


def mirrored(near_side: Floats) -> Floats:
    """Close a plan from its -Y half, listed from aft to fore."""
    return np.vstack([near_side, near_side[::-1] * (1, -1), near_side[:1]])


def outward(path: Floats) -> Floats:
    """The level normal at each point of a plan, or of part of one."""
    along = np.gradient(path[:, :2], axis=0)
    if np.allclose(path[0], path[-1]):
        along[[0, -1]] = path[1, :2] - path[-2, :2]
    return unit(along[:, ::-1] * (1, -1))


def inset(plan: Floats, distance: float) -> Floats:
    return plan - outward(plan) * distance


def stations(path: Floats, count: int) -> Floats:
    """`count` + 1 evenly spaced points from one end of a path to the other."""
    reached = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    wanted = np.linspace(0, reached[-1], count + 1)
    return np.column_stack([np.interp(wanted, reached, axis) for axis in path.T])


def moulding(path: Floats, profile: ArrayLike, color: Color, lift: ArrayLike = 0) -> Mesh:
    """Run (outset, z) points, listed as for a lathe, along a path. `lift` raises each point of the path."""
    section, out = np.asarray(profile, float)[:, None], outward(path)
    slope = unit(np.gradient(section, axis=0))
    level = np.zeros((len(path), 1))
    points = np.dstack([path + section[..., :1] * out, section[..., 1:] + level + np.reshape(lift, (-1, 1))])
    normals = np.dstack([slope[..., 1:] * out, level - slope[..., :1]])
    return skin(points, color, normals)


def siding(path: Floats, bottom: float, top: float, color: Color, outset: float = 0) -> Mesh:
    return moulding(path, [(outset, bottom), (outset, top)], color)


def rail(kit: Kit, path: Floats, z: ArrayLike, radius: float, color: Color) -> Mesh:
    return moulding(path, kit.arc(radius, -180, 180, 6), color, lift=z)


def floor(plan: Floats, z: float, color: Color) -> Mesh:
    return lying(polygon(plan[:-1], color), z)


def slab(kit: Kit, plan: Floats, bottom: float, top: float, color: Color) -> Mesh:
    """A plate with a fully rounded edge."""
    radius = (top - bottom) / 2
    edge = moulding(plan, np.add(kit.arc(radius, -90, 90, 4), (-radius, bottom + radius)), color)
    return join(edge, floor(inset(plan, radius), top, color))


def decking(plan: Floats, z: float) -> Mesh:
    """Teak planks along X, cut to a convex plan that is the same on both sides."""
    near_side = plan[: len(plan) // 2]
    widest = int(near_side[:, 1].argmin())
    aft_edge, fore_edge = near_side[: widest + 1][::-1], near_side[widest:]
    half_width = -near_side[widest, 1] - 0.01
    seams = np.linspace(-half_width, half_width, 2 * round(half_width / PLANK_WIDTH) + 1)
    planks = []
    for row, (near, far) in enumerate(pairwise(seams)):
        sides = np.linspace(near + 0.008, far - 0.008, 4)
        fore, aft = (
            np.column_stack([np.interp(-np.abs(sides), edge[:, 1], edge[:, 0]), sides])
            for edge in (fore_edge, aft_edge)
        )
        planks.append(polygon(np.vstack([fore, aft[::-1]]), TEAK[row % len(TEAK)]))
    return join(floor(plan, z - 0.01, DARK_WOOD), lying(join(*planks), z))
