"""Every wardrobe piece, cut into patches of a few triangles and kept in one buffer texture.

All patches are the same size, so one draw call can show any list of them, whoever wears what.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.kit.mesh import COLOR, LIMB, NORMAL, POSITION, SLOT, Mesh, from_arrays, unit
from floe.kit.palette import WHITE, rgb
from floe.kit.people import PIECES
from floe.kit.shapes import Kit
from floe.kit.texturing import Picture
from floe.render.geometry import writable
from floe.render.library import Library
from floe.render.pantry import Pantry

# A colour is three bytes in one float, which holds 24 bits exactly.
_COLOR_PLACES = (65536, 256, 1)
_SLOTS_A_LIMB = 16
_CORNER_TEXELS = 2

Corners = NDArray[np.float32]


class Patches:
    def __init__(
        self, kit: Kit, pieces: Iterable[tuple[str, Corners]], picture: Picture | None = None
    ) -> None:
        """Of pieces, or parts of pieces, that are bare or all wear the same picture."""
        self.picture = picture
        # A piece's last patch is padded, so small pieces want small patches.
        self._patch_corners = 3 * (16 if kit.high else 4)
        self._starts: dict[str, bytes] = {}
        texels = _CORNER_TEXELS + (picture is not None)
        # The first patch has no area: it pads the end of a list.
        stock = [np.zeros((self._patch_corners, 4 * texels), np.float32)]
        first = self._patch_corners
        for name, whole in pieces:
            corners = whole[:, : 4 * texels]
            stock += [corners, stock[0][: -len(corners) % self._patch_corners]]
            starts = np.arange(first, first + len(corners), self._patch_corners, dtype=np.float32)
            self._starts[name] = starts.tobytes()
            first += len(corners) + len(stock[-1])
        self.texture = p3.Texture("patches")
        self.texture.setup_buffer_texture(
            first * texels, p3.Texture.T_float, p3.Texture.F_rgba32, p3.Geom.UH_static
        )
        writable(self.texture.modify_ram_image())[:] = np.concatenate(stock).tobytes()

    def of(self, pieces: Iterable[str]) -> bytes:
        """Where each of their patches starts, as floats. A piece that is not here has none."""
        return b"".join(self._starts.get(name, b"") for name in pieces)

    def blank(self, count: int) -> Mesh:
        """Stands in for `count` patches. A vertex's x says which of them, and its y which corner."""
        patch, corner = np.divmod(np.arange(count * self._patch_corners), self._patch_corners)
        points = np.stack([patch, corner, np.zeros_like(patch)], -1)
        return from_arrays(points, np.ones_like(points), rgb(WHITE), np.arange(len(points)))


def recipe_patches(kit: Kit, pantry: Pantry) -> Patches:
    def make() -> dict[str, Corners]:
        return {name: _corners(PIECES[name].recipe(kit)) for name in _worn_with(kit)}

    return Patches(kit, pantry.kept(f"wardrobe {kit.high}", make).items())


def file_patches(library: Library, kit: Kit) -> list[Patches]:
    """The pieces that files replace: what is bare, and what wears each picture."""
    parts: defaultdict[Picture | None, list[tuple[str, Corners]]] = defaultdict(list)
    for name in _worn_with(kit):
        if model := library.model(name, kit):
            for picture, part in model.mesh.by_picture().items():
                parts[picture].append((name, _corners(part)))
    return [Patches(kit, pieces, picture) for picture, pieces in parts.items()]


def _worn_with(kit: Kit) -> list[str]:
    return [name for name, piece in PIECES.items() if kit.high or not piece.high_only]


def _corners(mesh: Mesh) -> Corners:
    """As `shaders/people.vert` reads them: position and colour, normal and tag, and then any UV."""
    vertices = mesh.vertices
    color = np.round(np.clip(vertices[:, COLOR], 0, 1) * 255) @ _COLOR_PLACES
    tag = vertices[:, LIMB] * _SLOTS_A_LIMB + vertices[:, SLOT]
    columns = [vertices[:, POSITION], color, unit(vertices[:, NORMAL]), tag]
    if mesh.texturing:
        columns.append(np.pad(mesh.texturing.uvs, ((0, 0), (0, 2))))
    return np.asarray(np.column_stack(columns).astype(np.float32)[mesh.triangles.ravel()])
