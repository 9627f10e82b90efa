"""What a cut-scene adds to the picture: the night sky, light that shows in the air, and smoke."""

from enum import IntEnum
from struct import Struct

import panda3d.core as p3

from floe.kit.palette import Color, rgb
from floe.render.geometry import card_node, never_cull, sprite_node
from floe.render.particles import Vector
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.render.table import Batch, Table

_ROW = Struct("14f8x")
_SKY_ORDER, _GLOWS_ORDER = 2, 8


class _Kind(IntEnum):
    SHAFT = 0
    HALO = 1
    POOL = 2
    SMOKE = 3
    SHADE = 4


class Stagecraft:
    """The same on High and Low, since a scene's story depends on it. Painted afresh each frame."""

    def __init__(self, stage: Stage) -> None:
        self._mood = stage.mood
        shaders = program("night_sky", "night_sky"), program("glows", "glows")
        stage.compile_ahead(*shaders)
        self._sky = never_cull(card_node("night sky"))
        self._sky.reparent_to(stage.unshadowed)
        self._sky.set_shader(shaders[0])
        self._sky.set_bin("fixed", _SKY_ORDER)
        self._sky.set_attrib(p3.DepthWriteAttrib.make(p3.DepthWriteAttrib.M_off))
        self._sky.stash()
        root = stage.unshadowed.attach_new_node("glows")
        self._table = Table(root, row_texels=4)
        quad = sprite_node("glows", shaders[1], _GLOWS_ORDER)
        quad.reparent_to(root)
        self._batch = Batch(quad)
        self._rows: list[bytes] = []

    def set_night(self, share: float) -> None:
        if share == self._mood.night:
            return
        self._mood.set_night(share)
        if share:
            self._sky.unstash()
        else:
            self._sky.stash()

    def shaft(
        self, start: Vector, end: Vector, radii: tuple[float, float], color: Color, strength: float
    ) -> None:
        """It fades out towards its end."""
        self._add(_Kind.SHAFT, start, end, radii, color, strength)

    def halo(self, at: Vector, radius: float, color: Color, strength: float) -> None:
        self._add(_Kind.HALO, at, at, (radius, radius), color, strength)

    def pool(self, at: Vector, radius: float, color: Color, strength: float) -> None:
        self._add(_Kind.POOL, at, at, (radius, radius), color, strength)

    def smoke(self, at: Vector, radius: float, color: Color, opacity: float) -> None:
        self._add(_Kind.SMOKE, at, at, (radius, radius), color, opacity)

    def shade(self, at: Vector, radius: float, color: Color, opacity: float) -> None:
        """An even square that faces the camera."""
        self._add(_Kind.SHADE, at, at, (radius, radius), color, opacity)

    def flush(self) -> None:
        self._table.draw({self._batch: b"".join(self._rows)})
        self._rows.clear()

    def _add(
        self, kind: _Kind, start: Vector, end: Vector, radii: tuple[float, float], color: Color, amount: float
    ) -> None:
        if amount > 0:
            seed = sum(radii)
            self._rows.append(_ROW.pack(*start, radii[0], *end, radii[1], *rgb(color), amount, kind, seed))
