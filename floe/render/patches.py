"""Every wardrobe piece, cut into patches of a few triangles and kept in one buffer texture.

All patches are the same size, so one draw call can show any list of them, whoever wears what.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.kit.mesh import COLOR, LIMB, NORMAL, POSITION, SLOT, Mesh, from_arrays, unit
from floe.kit.palette import WHITE, rgb
from floe.kit.people import PIECES
from floe.kit.shapes import Kit
from floe.render.geometry import writable

# A colour is three bytes in one float, which holds 24 bits exactly.
_COLOR_PLACES = (65536, 256, 1)
_SLOTS_A_LIMB = 16
_CORNER_TEXELS = 2


class Patches:
    def __init__(self, kit: Kit) -> None:
        # A piece's last patch is padded, so small pieces want small patches.
        self._patch_corners = 3 * (16 if kit.high else 4)
        self._starts: dict[str, bytes] = {}
        # The first patch has no area: it pads the end of a list.
        stock = [np.zeros((self._patch_corners, 4 * _CORNER_TEXELS), np.float32)]
        first = self._patch_corners
        for name, piece in PIECES.items():
            corners = _corners(piece.recipe(kit)) if kit.high or not piece.high_only else stock[0][:0]
            stock += [corners, stock[0][: -len(corners) % self._patch_corners]]
            starts = np.arange(first, first + len(corners), self._patch_corners, dtype=np.float32)
            self._starts[name] = starts.tobytes()
            first += len(corners) + len(stock[-1])
        self.texture = p3.Texture("patches")
        self.texture.setup_buffer_texture(
            first * _CORNER_TEXELS, p3.Texture.T_float, p3.Texture.F_rgba32, p3.Geom.UH_static
        )
        writable(self.texture.modify_ram_image())[:] = np.concatenate(stock).tobytes()

    def of(self, pieces: Iterable[str]) -> bytes:
        """Where each of their patches starts, as floats."""
        return b"".join(self._starts[name] for name in pieces)

    def blank(self, count: int) -> Mesh:
        """Stands in for `count` patches. A vertex's x says which of them, and its y which corner."""
        patch, corner = np.divmod(np.arange(count * self._patch_corners), self._patch_corners)
        points = np.stack([patch, corner, np.zeros_like(patch)], -1)
        return from_arrays(points, np.ones_like(points), rgb(WHITE), np.arange(len(points)))


@cache
def patches_for(kit: Kit) -> Patches:
    return Patches(kit)


def _corners(mesh: Mesh) -> NDArray[np.float32]:
    """As `shaders/people.vert` reads them: position and colour, then normal and tag."""
    vertices = mesh.vertices
    color = np.round(np.clip(vertices[:, COLOR], 0, 1) * 255) @ _COLOR_PLACES
    tag = vertices[:, LIMB] * _SLOTS_A_LIMB + vertices[:, SLOT]
    rows = np.column_stack([vertices[:, POSITION], color, unit(vertices[:, NORMAL]), tag])
    return np.asarray(rows.astype(np.float32)[mesh.triangles.ravel()])
