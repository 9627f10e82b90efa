"""Draws people: one call for each wardrobe piece, posed in the vertex shader."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from struct import Struct

from floe.kit.palette import Color, rgb
from floe.kit.people import PIECES
from floe.kit.wardrobe import Look
from floe.render.geometry import sprite_node
from floe.render.passes import DEPTH_MASK, casts_shadow, shadowed_node
from floe.render.profile import LOW
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.render.table import Batch, Table

_POSE, _COLOR = Struct("12f"), Struct("3f4x")
_BLOB_ORDER = 5


@dataclass(slots=True)
class Pose:
    """Angles are in radians; stride, carry, wave and sit run from 0 to 1."""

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
    sit: float = 0
    work: float = 0
    eat: float = 0


class Crowd:
    def __init__(self, stage: Stage) -> None:
        kit = stage.profile.kit
        self.root = stage.scene.attach_new_node("crowd")
        self.root.set_shader(program("people", "surface", high=kit.high))
        casts_shadow(self.root, "people")
        self._table = Table(self.root, row_texels=9)
        self._pieces: dict[str, Batch] = {}
        for name, piece in PIECES.items():
            casting = piece.recipe(LOW.kit) if piece.casts else None
            self._pieces[name] = Batch(shadowed_node(self.root, name, piece.recipe(kit), casting))
        blob = sprite_node("blobs", program("blob", "sprite"), _BLOB_ORDER)
        blob.reparent_to(self.root)
        blob.hide(DEPTH_MASK)
        self._blobs = Batch(blob)
        self._rows: defaultdict[Batch, list[bytes]] = defaultdict(list)
        self.drawn = 0

    def add(self, look: Look, pose: Pose, mood: str = "") -> None:
        extras = ({"": "smile", "bored": "straight_face"}.get(mood, "scowl"),)
        place = (pose.x, pose.y, pose.z, pose.heading)
        limbs = (pose.step, pose.stride, pose.carry, pose.wave)
        own = (pose.size * look.height, pose.glance, look.rhythm, pose.sit)
        row = _POSE.pack(*place, *limbs, *own) + _palette(look.colors)
        self._rows[self._blobs].append(row)
        for piece in look.pieces + extras:
            self._rows[self._pieces[piece]].append(row)

    def flush(self) -> None:
        self.drawn = len(self._rows[self._blobs])
        self._table.draw({batch: b"".join(rows) for batch, rows in self._rows.items()})
        self._rows.clear()


@lru_cache(maxsize=256)
def _palette(colors: tuple[Color, ...]) -> bytes:
    return b"".join(_COLOR.pack(*rgb(color)) for color in colors)
