"""Whether a model's faces look outwards. The game draws only their fronts."""

import numpy as np

from floe.kit.inspection.finding import Finding
from floe.kit.mesh import Mesh

# Thin parts have as many faces that look in as out, so a little to spare either way is enough.
_CLEARLY = 0.02


def inside_out(mesh: Mesh, original: Mesh | None) -> list[Finding]:
    """A well or a room is meant to be seen from within, so the original has to be plainly a solid."""
    if _outwardness(mesh) > -_CLEARLY or (original and _outwardness(original) < _CLEARLY):
        return []
    text = (
        "Inside out: its faces look inwards, and the game draws only their fronts. "
        "In Edit Mode select all, then Mesh > Normals > Recalculate Outside."
    )
    return [Finding("inside_out", text, is_fault=original is not None)]


def _outwardness(mesh: Mesh) -> float:
    """1 if every face looks away from the middle of its foot, -1 if every one looks at it, 0 if it is flat.

    Measured from there, an underside that was left off makes no difference.
    """
    least, most = mesh.bounds()
    points = mesh.points.astype(float) - (*(least + most)[:2] / 2, least[2])
    a, b, c = points[mesh.triangles].transpose(1, 0, 2)
    volumes = (a * np.cross(b, c)).sum(axis=1)
    return float(volumes.sum() / (np.abs(volumes).sum() + 1e-3 * np.abs(points).max() ** 3 + 1e-30))
