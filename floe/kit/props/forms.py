"""Forms that the kit's boxes and lathes can't make: cut-outs, smooth ropes and nets."""

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import NORMAL, POSITION, Mesh, from_arrays, join, skin, unit
from floe.kit.palette import Color, rgb
from floe.kit.shapes import Kit


def mirrored(mesh: Mesh) -> Mesh:
    """Its reflection across x = 0."""
    vertices = mesh.vertices.copy()
    vertices[:, [POSITION.start, NORMAL.start]] *= -1
    return Mesh(vertices, mesh.triangles[:, ::-1], mesh.texturing)


def paired(*meshes: Mesh) -> Mesh:
    """The meshes, and their reflection."""
    side = join(*meshes)
    return join(side, mirrored(side))


def around(mesh: Mesh, count: int) -> Mesh:
    """Copies turned evenly about the Z axis."""
    return join(*(mesh.at(h=360 * turn / count) for turn in range(count)))


def patch(corners: ArrayLike, color: Color) -> Mesh:
    """A one-sided polygon, listed anticlockwise. Its first corner must see all the others."""
    points = np.asarray(corners, float)
    fan = [(0, corner, corner + 1) for corner in range(1, len(points) - 1)]
    return from_arrays(points, np.zeros_like(points), rgb(color), fan).facet()


def cutout(outline: ArrayLike, thickness: float, color: Color) -> Mesh:
    """An upright plate facing -Y, from (x, z) corners listed as for `patch`."""
    front = np.insert(np.asarray(outline, float), 1, -thickness / 2, axis=1)
    back = front * (1, -1, 1)
    edge = skin(np.stack([np.vstack([face, face[:1]]) for face in (back, front)]), color).facet()
    return join(patch(front, color), patch(np.roll(back[::-1], 1, axis=0), color), edge)


def tube(kit: Kit, path: ArrayLike, radius: ArrayLike, color: Color, sides: int = 6) -> Mesh:
    """A smooth, open-ended pipe through the points. `radius` is one number, or one a point."""
    points = np.asarray(path, float)
    along = unit(np.gradient(points, axis=0))
    least_travelled = np.eye(3)[np.abs(along).max(axis=0).argmin()]
    across = unit(np.cross(least_travelled, along))
    angles = np.linspace(0, 2 * np.pi, (sides if kit.high else max(3, sides * 2 // 3)) + 1)[:, None]
    normals = across[:, None] * np.cos(angles) + np.cross(along, across)[:, None] * np.sin(angles)
    return skin(points[:, None] + normals * np.reshape(radius, (-1, 1, 1)), color, normals)


def band(kit: Kit, radius: float, height: float, color: Color, sides: int = 10) -> Mesh:
    """A ridge round a post, centred on z = 0, at a third of a ring's cost."""
    return kit.lathe([(radius, -height / 2), (radius + height / 2, 0), (radius, height / 2)], color, sides)


def netting(kit: Kit, profile: ArrayLike, strands: int, cord: float, color: Color) -> Mesh:
    """A diamond net over a lathe of the same profile, knotted at each of its points."""
    radii, heights = np.asarray(profile, float).T
    angles = np.arange(len(radii)) * np.pi / strands + np.pi / 2
    spiral = np.stack([radii * np.cos(angles), radii * np.sin(angles), heights], -1)
    return around(paired(tube(kit, spiral, cord, color, sides=3)), strands)
