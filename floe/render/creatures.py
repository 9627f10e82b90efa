"""Draws the wrestlers and the sea creatures, posed in the vertex shader: two calls for each kind."""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain
from struct import Struct

import panda3d.core as p3

from floe.kit.creatures.anatomy import Face, Part, parts_for, showing
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.stances import Stance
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
_LUGGAGE = 1 << Part.LUGGAGE
_BLOB_ORDER = 5


class Creatures:
    def __init__(self, stage: Stage, library: Library) -> None:
        self._library, self._kit = library, stage.profile.kit
        self.root = stage.scene.attach_new_node("creatures")
        stage.shade(self.root, "creatures")
        casts_shadow(self.root, "creatures")
        self._table = Table(self.root, _ROW_TEXELS)
        blob = sprite_node("blobs", program("creature_blob", "sprite"), _BLOB_ORDER)
        blob.reparent_to(self.root)
        blob.hide(DEPTH_MASK)
        self._blobs = Batch(blob)
        self._batches: dict[str, Batch] = {}
        self._faces: dict[str, dict[Face, int]] = {}
        self._rows: defaultdict[str, list[bytes]] = defaultdict(list)
        self.drawn = 0

    def prepare(self, name: str) -> Batch:
        """Build a creature now rather than in the frame that first needs it."""
        if name not in self._batches:
            creature, build, spots = CAST[name], CAST[name].build, self._library.spots(name)
            body, coarse = (self._library.rigged(name, kit) for kit in (self._kit, LOW.kit))
            shadow = showing(coarse, _LUGGAGE) if creature.casts else None
            node = shadowed_node(self.root, name, body, shadow, "creatures")
            node.set_shader_input("joints", [p3.Vec3(*spots[joint]) for joint in build.attachments])
            node.set_shader_input("give", p3.Vec3(build.suppleness, build.head_swell, build.body_swell))
            self._batches[name], self._faces[name] = Batch(node), parts_for(body)
        return self._batches[name]

    def reload(self, names: Collection[str]) -> None:
        for name in self._batches.keys() & names:
            self._table.discard(self._batches.pop(name))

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
    ) -> None:
        """For this frame. At a `dark` of 1 it is a silhouette; `floor` is the ground's height, in a leap."""
        self.prepare(name)
        creature = CAST[name]
        stance = creature.carriage(stance) if creature.carriage else stance
        spots = chain.from_iterable(stance[:8])
        looks = (
            size * creature.size,
            dark,
            self._faces[name][face] | _LUGGAGE * luggage,
            creature.build.girth,
        )
        ground = at[2] if floor is None else floor
        self._rows[name].append(_ROW.pack(*at, heading, *looks, *spots, *stance[8:], ground, 0, 0, 0))

    def flush(self) -> None:
        if self._rows or self.drawn:
            rows = {self.prepare(name): b"".join(copies) for name, copies in self._rows.items()}
            self._table.draw({**rows, self._blobs: b"".join(rows.values())})
        self.drawn = sum(map(len, self._rows.values()))
        self._rows.clear()
