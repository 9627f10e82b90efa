"""Draws everyone in three calls (people, shadows and blobs), posed in the vertex shader."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from struct import Struct
from typing import NamedTuple

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats
from floe.kit.people import PIECES
from floe.kit.people.anatomy import ATTACHMENTS
from floe.kit.wardrobe import Look
from floe.render.geometry import mesh_node, sprite_node
from floe.render.library import Library
from floe.render.passes import DEPTH_MASK, EYE_MASK, casts_shadow, show_picture
from floe.render.patches import Patches, file_patches, recipe_patches
from floe.render.profile import LOW
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.render.table import Batch, Table

# The table holds a row for each person, and then rows of (patch, wearer) pairs. See `shaders/person.glsl`.
_ROW_TEXELS = 7
_PATCHES_A_ROW = 2 * _ROW_TEXELS
_POSE, _LOOK, _HAND = Struct("13f"), Struct("13f"), Struct("2f")
_FREE_HAND = _HAND.pack(0, 0)
_BLOB_ORDER = 5
_LOOKS_KEPT = 1024


@dataclass(slots=True)
class Pose:
    """Angles are in radians; stride, carry, wave, sit, work and eat run from 0 to 1."""

    x: float = 0
    y: float = 0
    z: float = 0
    heading: float = 0
    step: float = 0
    stride: float = 0
    carry: float = 0
    wave: float = 0
    size: float = 1
    glance: float = 0
    # The hips are then `floe.kit.people.SEAT_M` times the look's height above z.
    sit: float = 0
    # Both hands busy in front. Past 1, the arms stretch by that many metres more.
    work: float = 0
    # One hand going to the mouth and back.
    eat: float = 0
    # Holding something: how far the right hand is forward and up from where it hangs, in metres at height 1.
    hand_out: float = 0
    hand_up: float = 0

    def hand(self, look: Look) -> tuple[float, float, float]:
        """Where the right hand is while it holds something. `shaders/people.vert` has the same sum."""
        hangs_at, _, hangs_to = ATTACHMENTS["hand"]
        return self.locate(
            look, max(hangs_at - 0.65 * self.hand_out, 0.04), self.hand_out, hangs_to + self.hand_up
        )

    def locate(self, look: Look, right: float, ahead: float, up: float) -> tuple[float, float, float]:
        """A point of the model, in the world."""
        size, sin, cos = self.size * look.height, math.sin(self.heading), math.cos(self.heading)
        right, ahead = right * look.girth * size, ahead * (1 + look.girth) / 2 * size
        return self.x + right * cos - ahead * sin, self.y + right * sin + ahead * cos, self.z + up * size


class _Packed(NamedTuple):
    look: bytes
    # For each of the crowd's calls.
    patches: tuple[bytes, ...]


class _Call(NamedTuple):
    """Draws some of the wardrobe, for the eye or for the sun."""

    patches: Patches
    batch: Batch
    pieces: frozenset[str]
    # Whether it draws only those who are far off, only those who are not, or everyone.
    is_for_far: bool | None


class Crowd:
    def __init__(self, stage: Stage, library: Library) -> None:
        self._library, self._kit = library, stage.profile.kit
        self.root = stage.scene.attach_new_node("crowd")
        stage.shade(self.root, "people")
        casts_shadow(self.root, "people")
        self._table = Table(self.root, _ROW_TEXELS)
        self._wardrobes = {kit: recipe_patches(kit, library.pantry) for kit in {self._kit, LOW.kit}}
        self._calls = self._make_calls()
        blob = sprite_node("blobs", program("blob", "sprite"), _BLOB_ORDER)
        blob.reparent_to(self.root)
        blob.hide(DEPTH_MASK)
        self._blobs = Batch(blob)
        self._packed = lru_cache(maxsize=_LOOKS_KEPT)(self._pack)
        self._rows: list[bytes] = []
        self._worn: list[_Packed] = []
        self._worn_before: list[_Packed] = []
        self._patches: dict[Batch, bytes] = {}
        self.drawn = 0

    def reload(self, names: Collection[str]) -> None:
        """Between frames."""
        if not PIECES.keys().isdisjoint(names):
            for call in self._calls:
                self._table.discard(call.batch)
            self._calls = self._make_calls()
            self._packed.cache_clear()
            self._worn_before, self._patches = [], {}

    def add(self, look: Look, pose: Pose, mood: str = "") -> None:
        """A mood, one of `floe.kit.wardrobe.MOODS`, replaces their own mouth and brows."""
        packed = self._packed(look, mood, False)
        place = (pose.x, pose.y, pose.z, pose.heading)
        limbs = (pose.step, pose.stride, pose.carry, pose.wave)
        self._rows.append(
            _POSE.pack(*place, *limbs, pose.size, pose.glance, pose.sit, pose.work, pose.eat)
            + packed.look
            + _HAND.pack(pose.hand_out, pose.hand_up)
        )
        self._worn.append(packed)

    def add_all(self, people: Sequence[tuple[Look, str, bool]], poses: Floats) -> None:
        """Each has a look, a mood, whether they are far off, and a row of a `Pose`'s fields up to `eat`.

        Those who are far off get Low's mesh, whatever the profile.
        """
        worn, rows, size = list(starmap(self._packed, people)), poses.astype(np.float32).tobytes(), _POSE.size
        self._rows += [
            rows[index * size : (index + 1) * size] + one.look + _FREE_HAND for index, one in enumerate(worn)
        ]
        self._worn += worn

    def flush(self) -> None:
        self.drawn = len(self._rows)
        # Most frames have the same people as the last, in the same clothes.
        if self._worn != self._worn_before:
            worn = ([packed.patches[index] for packed in self._worn] for index in range(len(self._calls)))
            pairs = zip(self._calls, worn, strict=True)
            self._patches = {call.batch: _patch_rows(patches) for call, patches in pairs if any(patches)}
        self._table.draw({self._blobs: b"".join(self._rows), **self._patches})
        self._rows.clear()
        self._worn_before, self._worn = self._worn, []

    def _make_calls(self) -> list[_Call]:
        """Pieces from files have calls of their own, so that the recipes are never cut up again."""
        casting = frozenset(name for name, piece in PIECES.items() if piece.casts)
        calls = []
        eyes = ((self._kit, False), (LOW.kit, True)) if self._kit.high else ((self._kit, None),)
        for kit, pieces, hidden_from, is_for_far in (
            *((kit, frozenset(PIECES), DEPTH_MASK, is_for_far) for kit, is_for_far in eyes),
            (LOW.kit, casting, EYE_MASK, None),
        ):
            filed = frozenset(name for name in pieces if self._library.origin(name, kit))
            stocks = [
                (self._wardrobes[kit], pieces - filed),
                *((patches, filed) for patches in file_patches(self._library, kit)),
            ]
            calls += [
                _Call(patches, self._batch(patches, hidden_from), names, is_for_far)
                for patches, names in stocks
            ]
        return calls

    def _batch(self, patches: Patches, hidden_from: p3.BitMask32) -> Batch:
        node = mesh_node(patches.blank(_PATCHES_A_ROW), "people")
        node.reparent_to(self.root)
        node.set_shader_input("patches", patches.texture)
        node.hide(hidden_from)
        if patches.picture:
            show_picture(node, patches.picture, "people")
        return Batch(node)

    def _pack(self, look: Look, mood: str, is_far: bool) -> _Packed:
        worn = look.showing(mood)
        own = _LOOK.pack(look.height, look.girth, look.rhythm, *(int(color, 16) for color in look.colors))
        return _Packed(
            own,
            tuple(
                call.patches.of(filter(call.pieces.__contains__, worn))
                if call.is_for_far in (None, is_far)
                else b""
                for call in self._calls
            ),
        )


def _patch_rows(people: Sequence[bytes]) -> bytes:
    """Pairs each patch with its wearer's row, and pads the last row with the empty patch."""
    starts = np.frombuffer(b"".join(people), np.float32)
    pairs = np.zeros((len(starts) + -len(starts) % _PATCHES_A_ROW, 2), np.float32)
    counts = np.array([len(own) // starts.itemsize for own in people], int)
    pairs[: len(starts), 0] = starts
    pairs[: len(starts), 1] = np.arange(len(people), dtype=np.float32).repeat(counts)
    return pairs.tobytes()
