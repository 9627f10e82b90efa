"""Instancing: rows of floats in a buffer texture, and the nodes that draw one copy for each row."""

import panda3d.core as p3

from floe.render.geometry import never_cull, writable

TEXEL_BYTES = 16


class Batch:
    """One draw call for a run of a table's rows."""

    def __init__(self, node: p3.NodePath) -> None:
        self.node, self._from, self._count = never_cull(node), 0, 0
        self._first = p3.PTA_int.empty_array(1)
        node.set_shader_input("first_row", self._first)
        node.stash()

    def show(self, first: int, count: int) -> None:
        if first != self._from:
            self._first[0] = self._from = first
        if count == self._count:
            return
        # To Panda3D an instance count of 0 means "not instanced", which draws one.
        if count == 0:
            self.node.stash()
        else:
            self.node.set_instance_count(count)
            self.node.unstash()
        self._count = count


class Table:
    """The rows that `shaders/rows.glsl` reads, for every batch below `root`."""

    def __init__(self, root: p3.NodePath, row_texels: int) -> None:
        self.row_bytes = row_texels * TEXEL_BYTES
        self._texture, self._capacity = p3.Texture(root.name), 0
        self._shown: set[Batch] = set()
        self._written = b""
        self._reserve(self.row_bytes)
        root.set_shader_input("rows", self._texture)

    def draw(self, rows: dict[Batch, bytes]) -> None:
        """Replace everything that was drawn. Batches that are left out are hidden."""
        first = 0
        for batch, packed in rows.items():
            count = len(packed) // self.row_bytes
            batch.show(first, count)
            first += count
        for batch in self._shown.difference(rows):
            batch.show(0, 0)
        self._shown = set(rows)
        self.write(b"".join(rows.values()))

    def discard(self, batch: Batch) -> None:
        self._shown.discard(batch)
        batch.node.remove_node()

    def write(self, rows: bytes) -> None:
        """The engine sends the whole texture again if it is touched at all."""
        if rows != self._written:
            self._reserve(len(rows))
            writable(self._texture.modify_ram_image())[: len(rows)] = self._written = rows

    def _reserve(self, size: int) -> None:
        if size > self._capacity:
            self._capacity = 1 << size.bit_length()
            texels = self._capacity // TEXEL_BYTES
            self._texture.setup_buffer_texture(
                texels, p3.Texture.T_float, p3.Texture.F_rgba32, p3.Geom.UH_dynamic
            )
