"""Which of many boxes the camera sees, or sees the shadow of."""

import numpy as np

from floe.kit.mesh import Floats, Mesh
from floe.render.chunks import Flags
from floe.render.stage import Stage

# The answer is for a view that is this much bigger all round, and is good until the camera has used that up.
_MARGIN_M = 1.0
_LONGEST_SIGHT_M = 60


class Sight:
    def __init__(self, stage: Stage, count: int) -> None:
        self._stage = stage
        # The lowest and the highest corner of each box. They start out empty.
        self.low, self.high = np.full((count, 3), 1e6), np.full((count, 3), -1e6)
        self._sides = [(0.0, 0.0, 0.0, 0.0)] * 4

    @property
    def has_moved(self) -> bool:
        turned = shifted = 0.0
        for (a, b, c, d), (e, f, g, h) in zip(self._stage.sides_of_view().tolist(), self._sides, strict=True):
            turned, shifted = max(turned, abs(a - e), abs(b - f), abs(c - g)), max(shifted, abs(d - h))
        return shifted + turned * _LONGEST_SIGHT_M > _MARGIN_M

    def take_in(self, box: int, mesh: Mesh) -> None:
        # By columns, which numpy does several times as fast.
        for axis, values in enumerate(np.ascontiguousarray(mesh.points.T)):
            self.low[box, axis] = min(self.low[box, axis], values.min())
            self.high[box, axis] = max(self.high[box, axis], values.max())

    def look(self, slid: Floats) -> tuple[Flags, Flags]:
        """The boxes in view, and those whose shadows are, when each is moved by its row of `slid`."""
        sides = self._stage.sides_of_view()
        self._sides = sides.tolist()
        inwards, to_sun = sides[:, :3].T, np.array(self._stage.mood.to_sun)
        inside = self.high @ np.maximum(inwards, 0) + self.low @ np.minimum(inwards, 0)
        inside += slid @ inwards + sides[:, 3] + _MARGIN_M
        shadows = np.outer(self.high[:, 2] + 1, -to_sun / to_sun[2]) @ inwards
        return np.asarray((inside > 0).all(axis=1)), np.asarray(
            (inside + np.maximum(shadows, 0) > 0).all(axis=1)
        )
