"""Draws the wrestlers and the sea creatures, posed in the vertex shader: two calls for each kind."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial
from struct import Struct

import panda3d.core as p3

from floe.kit.creatures.anatomy import TINTS, Face, Part, parts_for, showing
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.stances import Stance
from floe.kit.mesh import SLOT, Mesh
from floe.kit.recipe import Spot
from floe.render.geometry import sprite_node
from floe.render.library import Library
from floe.render.passes import DEPTH_MASK, casts_shadow, shadowed_node
from floe.render.profile import LOW
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.render.table import Batch, Table

# See `shaders/creature.glsl`.
_ROW, _ROW_TEXELS = Struct("40f"), 10
_LUGGAGE, _SPARE_ARMS = 1 << Part.LUGGAGE, 1 << Part.SPARE_ARMS
_BLOB_ORDER = 5


class Creatures:
    def __init__(self, stage: Stage, library: Library) -> None:
        self._library, self._kit, self._backlog = library, stage.profile.kit, stage.backlog
        self.root = stage.scene.attach_new_node("creatures")
        stage.shade(self.root, "creatures")
        casts_shadow(self.root, "creatures")
        self._table = Table(self.root, _ROW_TEXELS)
        blob = sprite_node("blobs", program("creature_blob", "sprite"), _BLOB_ORDER)
        blob.reparent_to(self.root)
        blob.hide(DEPTH_MASK)
        self._blobs = Batch(blob)
        self._batches: dict[str, Batch] = {}
        self._spare_arms: dict[str, Batch] = {}
        self._faces: dict[str, dict[Face, int]] = {}
        self._rows: defaultdict[Batch, list[bytes]] = defaultdict(list)
        self._spare_rows: defaultdict[Batch, list[bytes]] = defaultdict(list)
        self.drawn = 0

    def prepare(self, name: str) -> None:
        """Have a creature built ahead of the frame that first needs it."""
        if name not in self._batches:
            self._backlog.order(name, partial(self._meshes, name), partial(self._take, name))

    def reload(self, names: Collection[str]) -> None:
        for batches in (self._batches, self._spare_arms):
            for name in batches.keys() & names:
                batch = batches.pop(name)
                self._rows.pop(batch, None)
                self._spare_rows.pop(batch, None)
                self._table.discard(batch)

    def add(
        self,
        name: str,
        at: Spot,
        heading: float,
        stance: Stance,
        face: Face = Face.CALM,
        *,
        size: float = 1,
        dark: float = 0,
        luggage: bool = False,
        floor: float | None = None,
        tints: tuple[int, int] = (0, 0),
        spare_hands: Iterable[tuple[Spot, Spot]] = (),
    ) -> None:
        """For this frame. At a `dark` of 1 it is a silhouette; `floor` is the ground's height, in a leap.

        `tints` are 0xRRGGBB, for its hide and its clothes. An octopus shows a pair of arms more for each
        left and right in `spare_hands`.
        """
        self.prepare(name)
        if name not in self._batches:
            return
        batch, creature = self._batches[name], CAST[name]
        stance = creature.carriage(stance) if creature.carriage else stance
        left, right, a, b, c, d, e, f, puff, squash, hat, sway = stance
        parts = self._faces[name][face] | TINTS | _SPARE_ARMS | _LUGGAGE * luggage
        before = (*at, heading, size * creature.size, dark, parts, creature.build.girth)
        after = (
            *a,
            *b,
            *c,
            *d,
            *e,
            *f,
            puff,
            squash,
            hat,
            sway,
            at[2] if floor is None else floor,
            *tints,
            0,
        )
        self._rows[batch].append(_ROW.pack(*before, *left, *right, *after))
        for left, right in spare_hands if name in self._spare_arms else ():
            self._spare_rows[self._spare_arms[name]].append(_ROW.pack(*before, *left, *right, *after))

    def flush(self) -> None:
        if self._rows or self.drawn:
            rows, spare = (
                {batch: b"".join(copies) for batch, copies in drawn.items()}
                for drawn in (self._rows, self._spare_rows)
            )
            self._table.draw({**rows, **spare, self._blobs: b"".join(rows.values())})
        self.drawn = sum(map(len, self._rows.values()))
        self._rows.clear()
        self._spare_rows.clear()

    def _meshes(self, name: str) -> tuple[Mesh, Mesh | None]:
        shadow = showing(self._library.rigged(name, LOW.kit), _LUGGAGE) if CAST[name].casts else None
        return self._library.rigged(name, self._kit), shadow

    def _take(self, name: str, meshes: tuple[Mesh, Mesh | None]) -> None:
        body, shadow = meshes
        is_spare = body.vertices[body.triangles[:, 0], SLOT] == Part.SPARE_ARMS
        if is_spare.any():
            self._spare_arms[name] = self._batch(name, body.keeping(is_spare), None)
            body = body.keeping(~is_spare)
        self._batches[name], self._faces[name] = self._batch(name, body, shadow), parts_for(body)

    def _batch(self, name: str, body: Mesh, shadow: Mesh | None) -> Batch:
        build, spots = CAST[name].build, self._library.spots(name)
        node = shadowed_node(self.root, name, body, shadow, "creatures")
        node.set_shader_input("joints", [p3.Vec3(*spots[joint]) for joint in build.attachments])
        node.set_shader_input("give", p3.Vec3(build.suppleness, build.head_swell, build.body_swell))
        return Batch(node)
