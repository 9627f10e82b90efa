"""Scenery joined into a few draw calls, in which each piece can still come, go and change size alone."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from typing import Self

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.texturing import Picture
from floe.render.geometry import Triangles, packed_vertices, vertex_data
from floe.render.passes import casts_shadow
from floe.render.table import Table
from floe.render.textured import wear

# Materials that belong to one season. Out of it, their triangles are not drawn at all.
SEASONAL = (Material.SNOWCAP, Material.BLOSSOM, Material.LITTER)
_COATS = 1 + len(SEASONAL)
_COAT_OF = np.array([SEASONAL.index(kind) + 1 if kind in SEASONAL else 0 for kind in Material])
_FADING_ORDER = 10

Flags = NDArray[np.bool_]


class PieceTable(Table):
    """The scale and the offset of every piece below `root`."""

    def __init__(self, root: p3.NodePath) -> None:
        super().__init__(root, row_texels=2)

    def pose(self, scales: Floats, offsets: Floats) -> None:
        rows = np.zeros((len(scales), 2, 4), np.float32)
        rows[:, 0, :3], rows[:, 1, :3] = scales, offsets
        self.write(rows.tobytes())


def parts_drawn(pieces: Flags, seasonal: Sequence[bool], coated: Flags | None = None) -> Flags:
    """What `Chunk.show` takes: from a flag for each piece, and one for each of `SEASONAL`.

    Given `coated`, no other pieces have their seasonal parts drawn.
    """
    parts: Flags = pieces[:, None] & np.array([True, *seasonal])
    if coated is not None:
        parts[~coated, 1:] = False
    return parts.ravel()


class Stock:
    """The vertices of numbered pieces in the form that the GPU takes, and their triangles part by part."""

    def __init__(self, picture: Picture | None = None) -> None:
        """All that is added must be bare, or all wear the picture."""
        self.picture = picture
        self.triangles: dict[int, bytes] = {}
        self._vertices: list[bytes] = []
        self.vertex_count = 0

    def add(self, pieces: Sequence[tuple[int, Mesh]]) -> None:
        mesh = join(*(part for _, part in pieces))
        numbers = np.repeat([number for number, _ in pieces], [len(part.vertices) for _, part in pieces])
        vertices = packed_vertices(mesh, textured=self.picture is not None)
        vertices["color"][:, 3], vertices["tag"][:, 2] = np.divmod(numbers, 256)
        parts = (numbers * _COATS + _COAT_OF[vertices["tag"][:, 0]])[mesh.triangles[:, 0]]
        # The highest first, so that what lies under it is never shaded.
        order = np.lexsort((-mesh.points[mesh.triangles[:, 0], 2], parts))
        kinds, starts = np.unique(parts[order], return_index=True)
        runs = np.split((mesh.triangles[order] + self.vertex_count).astype("u4"), starts[1:])
        for part, run in zip(kinds.tolist(), runs, strict=True):
            self.triangles[part] = self.triangles.get(part, b"") + run.tobytes()
        self._vertices.append(vertices.tobytes())
        self.vertex_count += len(vertices)

    def stored(self) -> tuple[list[bytes], dict[int, bytes]]:
        """Of a bare one, for `restored`."""
        return self._vertices, self.triangles

    @classmethod
    def restored(cls, vertices: list[bytes], triangles: dict[int, bytes]) -> Self:
        """Nothing can be added to it."""
        stock = cls()
        stock._vertices, stock.triangles = vertices, triangles
        return stock

    @cached_property
    def data(self) -> p3.GeomVertexData:
        """Once this has been asked for, nothing more can be added."""
        runs, self._vertices = self._vertices, []
        return vertex_data(runs, textured=self.picture is not None)


class Stocks(dict[Picture | None, Stock]):
    """One for what is bare, and one for each picture."""

    def add(self, pieces: Sequence[tuple[int, Mesh]]) -> None:
        parts: defaultdict[Picture | None, list[tuple[int, Mesh]]] = defaultdict(list)
        for number, mesh in pieces:
            for picture, part in mesh.by_picture().items():
                parts[picture].append((number, part))
        for picture, wearers in parts.items():
            self.setdefault(picture, Stock(picture)).add(wearers)


class Chunk:
    """One draw call. Its vertices are sent once; only the list of triangles changes."""

    def __init__(self, parent: p3.NodePath, stock: Stock) -> None:
        self._parts, self._runs = np.array(list(stock.triangles)), list(stock.triangles.values())
        self._shown = bytes(len(self._parts))
        self._triangles = Triangles("chunk", stock.data)
        self.node = self._triangles.node
        self.node.reparent_to(parent)
        self.node.stash()
        if stock.picture:
            wear(self.node, stock.picture)

    @property
    def is_empty(self) -> bool:
        return not self._runs

    def drop(self, pieces: Sequence[int]) -> None:
        """For good. It takes effect when the chunk is next shown, or at once if nothing is left."""
        kept = ~np.isin(self._parts // _COATS, pieces)
        if not kept.all():
            self._parts, self._runs = self._parts[kept], list(compress(self._runs, kept))
            self._shown = b""
        if self.is_empty:
            self.node.remove_node()

    def show(self, parts: Flags) -> None:
        shown = parts[self._parts].tobytes()
        if shown != self._shown:
            self._shown = shown
            self._triangles.replace(list(compress(self._runs, shown)))
            self.node.unstash() if any(shown) else self.node.stash()


class Veil:
    """Holds chunks that fade away together, shadows and all."""

    def __init__(self, parent: p3.NodePath, shader: p3.Shader) -> None:
        self._root = parent.attach_new_node("veil")
        self._opacity = p3.PTA_float.empty_array(1)
        self._root.set_shader(shader)
        self._root.set_shader_input("opacity", self._opacity)
        casts_shadow(self._root, "fading")
        self.casting = self._root.attach_new_node("casting")
        # Depth is laid down first, so that only the nearest surface is blended.
        self._depth, self._color = (self._root.attach_new_node(name) for name in ("depth", "color"))
        self._depth.set_attrib(p3.ColorWriteAttrib.make(p3.ColorWriteAttrib.C_off))
        self._depth.set_bin("fixed", _FADING_ORDER, 1)
        self._color.set_attrib(p3.DepthTestAttrib.make(p3.RenderAttrib.M_less_equal))
        self.seen = self._color.attach_new_node("seen")
        self.seen.instance_to(self._depth)
        self._shown: float | None = None
        self.set_opacity(1)

    def set_opacity(self, opacity: float) -> None:
        if opacity == self._shown:
            return
        self._opacity[0] = self._shown = opacity
        self._root.unstash() if opacity > 0 else self._root.stash()
        if opacity < 1:
            self._depth.unstash()
            self._color.set_bin("fixed", _FADING_ORDER + 1)
            self._color.set_transparency(p3.TransparencyAttrib.M_alpha)
        else:
            self._depth.stash()
            self._color.clear_bin()
            self._color.clear_transparency()
