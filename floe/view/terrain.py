"""Draws the ground with its paths, and the sea with the foam round whatever stands in it."""

import math
from collections.abc import Collection, Sequence

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats, Mesh
from floe.render.geometry import Triangles, packed_vertices, vertex_data
from floe.render.ground_map import TEXELS, paint, texel_centres, texels_near
from floe.render.profile import LOW
from floe.render.renderer import Renderer
from floe.render.shaders import program
from floe.render.stage import Level
from floe.sim.core.map import Placing
from floe.view.land import SEA_LEVEL

# Past this the sea is as deep as it gets.
_SHALLOWS_M = 3.5

# A prop, and its width as a share of its own.
Afloat = tuple[Placing, float]
_Ring = tuple[tuple[slice, slice], Floats]


class Terrain:
    """Both are drawn after the props, so that what is hidden is never shaded."""

    def __init__(self, renderer: Renderer, level: Level, to_sea: Floats | None = None) -> None:
        """`to_sea` is as for `set_coast`. Without it, all is open water."""
        self._renderer = renderer
        self._ground, self._sea = (level.unshadowed.attach_new_node(name) for name in ("ground", "sea"))
        self._ground.set_bin("fixed", 0)
        self._sea.set_bin("fixed", 1)
        self.set_coast(np.full((TEXELS, TEXELS), _SHALLOWS_M) if to_sea is None else to_sea)
        self._shores = [paint(p3.Texture("shore"), self._coast) for _ in range(2)]
        self._change, self._change_s = p3.PTA_float.empty_array(1), 1.0
        self.ring_with_foam([], 0)

    def build(self, sea: Mesh) -> None:
        """For the renderer's profile."""
        kit = self._renderer.profile.kit
        self._ground.set_shader(program("scenery", "surface", high=kit.high))
        self._sea.set_shader(program("sea", "sea", high=kit.high))
        _replace(self._sea, sea)

    def set_ground(self, ground: Mesh) -> None:
        _replace(self._ground, ground)

    def set_coast(self, to_sea: Floats) -> None:
        """The metres out to sea of each texel of the maps. It shows once the foam has been ringed again."""
        self._coast = np.minimum(to_sea - 0.1, _SHALLOWS_M).astype(np.float32)
        self._afloat: Sequence[Afloat] | None = None
        self._rings: dict[Afloat, _Ring | None] = {}

    def ring_with_foam(self, afloat: Sequence[Afloat], seconds: float) -> None:
        """The foam takes this long to move from what it ringed before."""
        if afloat == self._afloat:
            self.animate(0 if seconds else math.inf)
            return
        self._afloat, edge = afloat, self._coast.copy()
        for one in afloat:
            if one not in self._rings:
                self._rings[one] = _ring(*one, self._renderer.library.mesh(one[0].prop, LOW.kit))
            if ring := self._rings[one]:
                edge[ring[0]] = np.minimum(edge[ring[0]], ring[1])
        self._shores.reverse()
        old, new = self._shores
        self._sea.set_shader_inputs(old_shore=old, new_shore=paint(new, edge), shore_change=self._change)
        self._change[0], self._change_s = 0 if seconds else 1, seconds or 1

    def forget_foam(self, props: Collection[str]) -> bool:
        """For props whose shapes have changed. True if any of them had been ringed."""
        stale = [one for one in self._rings if one[0].prop in props]
        for one in stale:
            self._afloat = None
            del self._rings[one]
        return bool(stale)

    def animate(self, dt: float) -> None:
        self._change[0] = min(1, self._change[0] + dt / self._change_s)


def _replace(parent: p3.NodePath, mesh: Mesh) -> None:
    parent.node().remove_all_children()
    triangles = Triangles(parent.name, vertex_data([packed_vertices(mesh).tobytes()]))
    triangles.replace([mesh.triangles.astype("u4").tobytes()])
    triangles.node.reparent_to(parent)


def _ring(placing: Placing, width: float, mesh: Mesh) -> _Ring | None:
    """The distance from a rounded box round the prop's waterline."""
    points = mesh.points * placing.scale
    wet = points[points[:, 2] + (placing.z or 0) < SEA_LEVEL + 0.25, :2] * width
    if not len(wet):
        return None
    centre, half = (wet.max(axis=0) + wet.min(axis=0)) / 2, (wet.max(axis=0) - wet.min(axis=0)) / 2
    rows, columns = texels_near(*placing.at, float(half.max()) + _SHALLOWS_M, TEXELS)
    x, y = texel_centres(TEXELS)
    dx, dy, turn = x[:, columns] - placing.at[0], y[rows] - placing.at[1], math.radians(placing.heading)
    radius = float(half.min())
    along = np.maximum(np.abs(dx * math.cos(turn) + dy * math.sin(turn) - centre[0]) - half[0] + radius, 0)
    across = np.maximum(np.abs(dy * math.cos(turn) - dx * math.sin(turn) - centre[1]) - half[1] + radius, 0)
    return (rows, columns), np.hypot(along, across) - radius * 0.92
