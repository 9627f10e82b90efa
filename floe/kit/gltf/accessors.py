"""Unpacks accessors into plain arrays, however they are stored: strided, offset, quantized or sparse."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from floe.kit.gltf.faults import MOST_VALUES, damaged, limit, pick
from floe.kit.gltf.schema import Accessor, Run
from floe.kit.gltf.source import Source
from floe.kit.mesh import Floats, Indices

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Accessors:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._values = 0
        self._floats: dict[int, Floats] = {}

    def floats(self, number: int, *kinds: str) -> Floats:
        """A row for each element."""
        accessor = self._accessor(number, kinds)
        if number not in self._floats:
            stored = self._unpack(accessor)
            values = stored.astype(np.float32)
            if accessor.normalized and stored.dtype.kind != "f":
                values = np.maximum(values / np.iinfo(stored.dtype).max, -1)
            if not np.isfinite(values).all():
                raise damaged("it has values that are not numbers")
            self._floats[number] = values
        return self._floats[number]

    def integers(self, number: int, kind: str) -> Indices:
        stored = self._unpack(self._accessor(number, (kind,)))
        if stored.dtype.kind != "u":
            raise damaged(f"accessor {number} should hold whole numbers")
        return stored.astype(np.int64)

    def spend(self, values: int) -> None:
        self._values += values
        limit(self._values, MOST_VALUES, "values", "use a simpler mesh, or fewer shape keys and keyframes")

    def _accessor(self, number: int, kinds: tuple[str, ...]) -> Accessor:
        accessor = pick(self._source.document.accessors, number, "accessor")
        if accessor.type not in kinds:
            raise damaged(f"accessor {number} holds {accessor.type} where {' or '.join(kinds)} belongs")
        return accessor

    def _unpack(self, accessor: Accessor) -> NDArray[Any]:
        shape, component = (accessor.count, WIDTHS[accessor.type]), COMPONENTS[accessor.component_type]
        if accessor.buffer_view is None:
            self.spend(shape[0] * shape[1])
            values = np.zeros(shape, component)
        else:
            values = self._rows(Run(accessor.buffer_view, accessor.byte_offset), shape, component)
        if sparse := accessor.sparse:
            rows = self._rows(sparse.indices, (sparse.count, 1), COMPONENTS[sparse.indices.component_type])
            if (rows >= accessor.count).any():
                raise damaged("a sparse accessor changes elements that it does not have")
            values = values.copy()
            values[rows[:, 0]] = self._rows(sparse.values, (sparse.count, shape[1]), component)
        return values

    def _rows(self, run: Run, shape: tuple[int, int], component: str) -> NDArray[Any]:
        data, size = self._source.view(run.buffer_view), np.dtype(component).itemsize
        count, row_bytes = shape[0], shape[1] * size
        stride = self._source.document.buffer_views[run.buffer_view].byte_stride or row_bytes
        if stride < row_bytes:
            raise damaged("the elements of an accessor overlap")
        if count == 0:
            return np.zeros(shape, component)
        if run.byte_offset + (count - 1) * stride + row_bytes > len(data):
            raise damaged("it refers to more data than it holds")
        self.spend(count * shape[1])
        return np.ndarray(shape, component, data, run.byte_offset, (stride, size))
