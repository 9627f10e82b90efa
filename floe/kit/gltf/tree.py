"""The objects of a file's scene, and where each one is."""

from collections.abc import Iterator, Mapping
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.gltf import schema
from floe.kit.gltf.faults import MOST_OBJECTS, damaged, limit, pick
from floe.kit.gltf.source import Source
from floe.kit.gltf.spaces import Z_UP
from floe.kit.mesh import Floats

# What a clip has changed, by node and by glTF's name for the property.
Changes = Mapping[tuple[int, str], Floats]

_MOST_NAMED_PARENTS = 16


def check_objects(count: int) -> None:
    limit(count, MOST_OBJECTS, "objects", "join them")


class Tree:
    def __init__(self, source: Source) -> None:
        self.nodes = source.document.nodes
        check_objects(len(self.nodes))
        self._parents: dict[int, int] = {}
        for number, node in enumerate(self.nodes):
            for child in node.children:
                pick(self.nodes, child, "object")
                if child in self._parents:
                    raise damaged(f"object {child} has two parents")
                self._parents[child] = number
        roots = [number for number in range(len(self.nodes)) if number not in self._parents]
        self._parents_first = self._under(roots)
        if len(self._parents_first) < len(self.nodes):
            raise damaged("an object is its own ancestor")
        # The numbers of the nodes in the scene.
        self.shown = self._under(_scene_roots(source) if source.document.scenes else roots)

    def names(self, number: int) -> list[str]:
        """A node's name, then its parents'."""
        return [self.nodes[each].name[:200] for each in islice(self._upwards(number), _MOST_NAMED_PARENTS)]

    def placings(self, changes: Changes) -> Floats:
        """For each node, the matrix from its own space to the kit's."""
        placings = np.empty((len(self.nodes), 4, 4))
        for number in self._parents_first:
            node, parent = self.nodes[number], self._parents.get(number)
            if node.matrix:
                own: Floats = np.reshape(node.matrix, (4, 4)).T
            else:
                own = _matrix(
                    changes.get((number, "translation"), node.translation),
                    changes.get((number, "rotation"), node.rotation),
                    changes.get((number, "scale"), node.scale),
                )
            placings[number] = (Z_UP if parent is None else placings[parent]) @ own
        return placings

    def _upwards(self, number: int | None) -> Iterator[int]:
        while number is not None:
            yield number
            number = self._parents.get(number)

    def _under(self, roots: list[int]) -> list[int]:
        found: dict[int, None] = {}
        waiting = roots[::-1]
        while waiting:
            if (number := waiting.pop()) not in found:
                found[number] = None
                waiting += reversed(pick(self.nodes, number, "object").children)
        return list(found)


def _scene_roots(source: Source) -> list[int]:
    document = source.document
    scene: schema.Scene = pick(document.scenes, document.scene, "scene")
    if any(other.nodes and other is not scene for other in document.scenes):
        name = repr(scene.name[:80]) if scene.name else f"number {document.scene}"
        source.warn(
            f"of its {len(document.scenes)} scenes, only {name} is drawn: export it with Active Scene on"
        )
    return list(scene.nodes)


def _matrix(translation: ArrayLike, rotation: ArrayLike, scale: ArrayLike) -> Floats:
    quaternion = np.asarray(rotation, float)
    x, y, z, w = (quaternion / (np.linalg.norm(quaternion) or 1)).tolist()
    matrix = np.eye(4)
    matrix[:3, :3] = (
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    )
    matrix[:3, :3] *= np.asarray(scale)
    matrix[:3, 3] = translation
    return matrix
