"""Draws the fans in three calls (fine, coarse and blobs), posed in the vertex shader."""

from enum import IntEnum

import numpy as np

from floe.kit.fans import LOOK_COLUMNS, fan_mesh
from floe.kit.mesh import Floats, Indices
from floe.render.geometry import mesh_node, sprite_node
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.render.table import Batch, Table

_BLOB_ORDER = 5
# The fans nearest the middle of the picture get the fine mesh, as far as these many triangles go.
_HIGH_TRIANGLES, _LOW_TRIANGLES = 165_000, 108_000
_FRAMES_A_SORTING = 12


class Column(IntEnum):
    """Of a fan's row, which ends with a look from `fan_looks`. `shaders/fan_row.glsl` reads it.

    Angles are in radians, and what follows the step runs from 0 to 1, unless it says otherwise.
    """

    X = 0
    Y = 1
    Z = 2
    HEADING = 3
    SIZE = 4
    GLANCE = 5
    STEP = 6
    STRIDE = 7
    SIT = 8
    CHEER = 9
    GLOOM = 10
    BOWL = 11
    # 1 for the champion, -1 for his opponent, and 0 for neither.
    TEAM = 12
    # The flash of changing sides.
    POP = 13
    SEED = 14
    LOOK = 16


COLUMNS = Column.LOOK + LOOK_COLUMNS


class Throng:
    def __init__(self, stage: Stage) -> None:
        self._stage, is_high = stage, stage.profile.kit.high
        self.root = stage.unshadowed.attach_new_node("throng")
        self.shader = program("fan", "fan", high=is_high, underground=True)
        self.root.set_shader(self.shader)
        self._table = Table(self.root, COLUMNS // 4)
        fine, coarse = (fan_mesh(stage.profile.kit, fine=fine) for fine in (True, False))
        blob = sprite_node("fans' blobs", program("fan_blob", "sprite"), _BLOB_ORDER)
        nodes = mesh_node(fine, "fine fans"), mesh_node(coarse, "coarse fans"), blob
        for node in nodes:
            node.reparent_to(self.root)
        self._fine, self._coarse, self._blobs = map(Batch, nodes)
        self._fine_triangles, self._coarse_triangles = len(fine.triangles), len(coarse.triangles)
        self._budget = _HIGH_TRIANGLES if is_high else _LOW_TRIANGLES
        self._rows: list[Floats] = []
        self._nearest_first: Indices = np.zeros(0, int)
        self.drawn = self._flushes = 0

    def add(self, rows: Floats) -> None:
        """Fans for this frame, a row of `COLUMNS` each."""
        self._rows.append(rows)

    def flush(self) -> None:
        if not (self._rows or self.drawn):
            return
        rows = np.concatenate(self._rows or [np.empty((0, COLUMNS))], dtype=np.float32)
        self._rows.clear()
        self.drawn = count = len(rows)
        spare = self._budget - count * self._coarse_triangles
        fine = min(count, max(0, spare // (self._fine_triangles - self._coarse_triangles)))
        if 0 < fine < count:
            self._flushes += 1
            if len(self._nearest_first) != count or not self._flushes % _FRAMES_A_SORTING:
                x, y = self._stage.ground_under(0.5, 0.5)
                metres = np.hypot(rows[:, Column.X] - x, rows[:, Column.Y] - y)
                self._nearest_first = np.argpartition(metres, fine)
            rows = rows.take(self._nearest_first, axis=0)
        self._table.write(rows.tobytes())
        self._fine.show(0, fine)
        self._coarse.show(fine, count - fine)
        self._blobs.show(0, count)
