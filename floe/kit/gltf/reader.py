"""Reads a model file into a kit mesh, so that it is joined, instanced and lit like any recipe's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from floe.kit.gltf.accessors import Accessors
from floe.kit.gltf.faults import FARTHEST_M, ModelError, damaged, pick
from floe.kit.gltf.finishes import Finish, Finishes
from floe.kit.gltf.model import Clip, MaterialFacts, Model
from floe.kit.gltf.names import Legend
from floe.kit.gltf.pictures import Pictures
from floe.kit.gltf.pieces import Piece, Skin
from floe.kit.gltf.sheets import in_open_sheets
from floe.kit.gltf.source import Source
from floe.kit.gltf.surfaces import Surface, check_triangles, read_surface
from floe.kit.gltf.tracks import Track, read_tracks
from floe.kit.gltf.tree import Changes, Tree, check_objects
from floe.kit.mesh import Floats, Indices, Mesh, join
from floe.kit.recipe import Spot

# A surface, with a mark for each triangle that needs a back.
_Sheet = tuple[Surface, NDArray[np.bool_]]
# Blender calls the first copy of `light` `light.001`, and the game calls it `light_2`.
_COPY = re.compile(r"\.\d{3}$")


@dataclass(frozen=True, eq=False)
class _Figure:
    """All that posing needs, so that a clip does not keep the whole file in memory."""

    tree: Tree
    pieces: list[Piece]
    rest: Floats

    def meshes(self, changes: Changes) -> list[Mesh]:
        placings = self.tree.placings(changes) if changes else self.rest
        return [
            piece.posed(placings, changes.get((piece.node, "weights")), self.rest) for piece in self.pieces
        ]

    def pose(self, tracks: Mapping[tuple[int, str], Track], time: float) -> Mesh:
        with np.errstate(all="ignore"):
            mesh = join(*self.meshes({target: track.at(time) for target, track in tracks.items()}))
        np.nan_to_num(mesh.vertices, copy=False, posinf=0, neginf=0)
        return mesh


class Reader:
    def __init__(self, path: Path, legend: Legend) -> None:
        self._legend = legend
        self._source = source = Source(path)
        self._document = source.document
        self._accessors, self._pictures, self._tree = Accessors(source), Pictures(source), Tree(source)
        self._finishes = Finishes(source, self._pictures, legend)
        self._sheets: dict[int, list[_Sheet]] = {}
        self._skins: dict[int, Skin] = {}

    def model(self) -> Model:
        figure = _Figure(self._tree, list(self._pieces()), self._tree.placings({}))
        if not figure.pieces:
            cause = "; ".join(self._source.warnings) or "export it with a mesh in the scene, or selected"
            raise ModelError(f"it holds no triangles: {cause}")
        meshes = figure.meshes({})
        mesh, spots = join(*meshes), self._spots(figure.rest)
        if not all((np.abs(values) < FARTHEST_M).all() for values in (mesh.vertices, list(spots.values()))):
            raise damaged("it has points that are not numbers, or are absurdly far away")
        if not np.ptp(mesh.points, axis=0).any():
            raise ModelError("it has no size: check the scale of its objects")
        clips = tuple(self._clips(figure))
        if clips:
            self._source.warn(
                "its animations play only in the viewer: for the game, export it with Animation off"
            )
        return Model(
            mesh,
            spots,
            self._parts(figure.pieces, meshes),
            _material_facts(figure.pieces),
            tuple(self._pictures.facts),
            clips,
            self._source.warnings,
            sum(int(piece.backed.sum()) for piece in figure.pieces),
            tuple(self._source.files),
        )

    def _pieces(self) -> Iterator[Piece]:
        triangles = count = 0
        for number in self._tree.shown:
            node = self._tree.nodes[number]
            if node.mesh is None:
                continue
            mesh, names = pick(self._document.meshes, node.mesh, "mesh"), self._tree.names(number)
            check_objects(count := count + len(mesh.primitives))
            for surface, backed in self._sheets_of(node.mesh):
                check_triangles(triangles := triangles + len(backed))
                self._accessors.spend(surface.morphs.size + surface.pulls.size)
                tag, skin = self._legend.read(surface.finish.name, names), self._skin(node.skin, surface)
                yield Piece(number, surface, tag, skin, node.weights or mesh.weights, backed)

    def _sheets_of(self, mesh_number: int) -> list[_Sheet]:
        if mesh_number not in self._sheets:
            surfaces, triangles = [], 0
            for primitive in self._finishes.without_stale_paint(self._document.meshes[mesh_number]):
                finish = self._finishes.finish(primitive.material)
                graded = self._legend.read(finish.name, ()).graded
                if surface := read_surface(primitive, finish, graded, self._accessors, self._source):
                    check_triangles(triangles := triangles + len(surface.mesh.triangles))
                    surfaces.append(surface)
            self._sheets[mesh_number] = list(zip(surfaces, _backed(surfaces), strict=True))
        return self._sheets[mesh_number]

    def _skin(self, number: int | None, surface: Surface) -> Skin | None:
        if number is None or not surface.joints.size:
            return None
        skin = pick(self._document.skins, number, "skin")
        if surface.joints.max() >= len(skin.joints):
            raise damaged("a vertex follows a joint that its skin does not have")
        self._accessors.spend(len(skin.joints) * 16)
        if number not in self._skins:
            pick(self._tree.nodes, max(skin.joints), "object")
            bindings: Floats = np.tile(np.eye(4), (len(skin.joints), 1, 1))
            if skin.inverse_bind_matrices is not None:
                bindings = self._accessors.floats(skin.inverse_bind_matrices, "MAT4").reshape(-1, 4, 4).mT
            if len(bindings) < len(skin.joints):
                raise damaged("a skin has joints that are bound to nothing")
            self._skins[number] = Skin(list(skin.joints), bindings[: len(skin.joints)])
        return self._skins[number]

    def _clips(self, figure: _Figure) -> Iterator[Clip]:
        for number, animation in enumerate(self._document.animations, 1):
            if tracks := read_tracks(animation, self._accessors, self._source):
                seconds = max(0, *(float(track.times[-1]) for track in tracks.values()))
                yield Clip(animation.name or f"animation {number}", seconds, partial(figure.pose, tracks))

    def _spots(self, placings: Floats) -> dict[str, Spot]:
        joints = {joint for skin in self._document.skins for joint in skin.joints}
        spots: dict[str, Spot] = {}
        copies: Counter[str] = Counter()
        nodes = {number: self._tree.nodes[number] for number in self._tree.shown if number not in joints}
        for number, node in sorted(nodes.items(), key=lambda entry: bool(_COPY.search(entry[1].name))):
            if (
                node.name
                and node.mesh is None
                and node.camera is None
                and not (node.children or node.extensions)
            ):
                name = stem = _COPY.sub("", node.name)
                while name in spots:
                    copies[stem] += 1
                    name = f"{stem}_{copies[stem] + 1}"
                x, y, z = placings[number, :3, 3].round(6).tolist()
                spots[name] = x, y, z
        return spots

    def _parts(self, pieces: list[Piece], meshes: list[Mesh]) -> dict[str, Indices]:
        runs, start = defaultdict(list), 0
        for piece, mesh in zip(pieces, meshes, strict=True):
            name = self._tree.nodes[piece.node].name or f"object {piece.node}"
            runs[name].append(np.arange(start, start := start + len(mesh.triangles)))
        return {name: np.concatenate(numbers) for name, numbers in runs.items()}


def _backed(surfaces: list[Surface]) -> list[NDArray[np.bool_]]:
    """One object's surfaces are judged together, since a solid may be made of several."""
    if not any(surface.finish.double_sided for surface in surfaces):
        return [np.zeros(len(surface.mesh.triangles), bool) for surface in surfaces]
    corners = [surface.mesh.points[surface.mesh.triangles] for surface in surfaces]
    marks = np.split(
        in_open_sheets(np.concatenate(corners)), np.cumsum([len(run) for run in corners[:-1]], dtype=int)
    )
    # The inside of a solid shows through any holes in its texture.
    holed = any(picture.has_holes for picture in {surface.finish.picture for surface in surfaces} if picture)
    return [
        (mark | holed) & surface.finish.double_sided for mark, surface in zip(marks, surfaces, strict=True)
    ]


def _material_facts(pieces: list[Piece]) -> tuple[MaterialFacts, ...]:
    triangles: Counter[Finish] = Counter()
    for piece in pieces:
        triangles[piece.surface.finish] += len(piece.backed)
    return tuple(
        MaterialFacts(
            one.name or "(none)",
            one.material,
            count,
            one.picture.name if one.picture else None,
            one.double_sided,
        )
        for one, count in triangles.items()
    )
