"""Puffs, droplets, sparkles and ripples. Each is written once; the shader works out its flight."""

from collections import deque
from dataclasses import dataclass
from enum import IntEnum
from struct import Struct

from floe.kit.palette import Color, rgb
from floe.render.geometry import sprite_node
from floe.render.shaders import program
from floe.render.stage import Stage
from floe.render.table import Batch, Table

_ROW = Struct("16f")
_MOST = 600
_ORDER = 8

Vector = tuple[float, float, float]


class Shape(IntEnum):
    PUFF = 0
    DOT = 1
    SPARKLE = 2
    RIPPLE = 3  # this and the next lie flat
    PRINT = 4


@dataclass(frozen=True)
class Particle:
    shape: Shape
    color: Color
    life_s: float
    start_size: float
    end_size: float
    gravity: float = 0
    opacity: float = 1


class Particles:
    def __init__(self, stage: Stage) -> None:
        self._enabled = stage.profile.particles
        self.root = stage.unshadowed.attach_new_node("particles")
        self._table = Table(self.root, row_texels=4)
        quad = sprite_node("particles", program("particles", "sprite"), _ORDER)
        quad.reparent_to(self.root)
        self._batch = Batch(quad)
        self._rows: deque[bytes] = deque(maxlen=_MOST)
        self._changed = False

    def emit(self, kind: Particle, born: float, at: Vector, velocity: Vector = (0, 0, 0)) -> None:
        if self._enabled:
            paint = (*rgb(kind.color), kind.opacity)
            growth = (kind.start_size, kind.end_size, kind.gravity, kind.shape)
            self._rows.append(_ROW.pack(*at, born, *velocity, kind.life_s, *paint, *growth))
            self._changed = True

    def clear(self) -> None:
        self._rows.clear()
        self._changed = True

    def flush(self) -> None:
        if self._changed:
            self._table.draw({self._batch: b"".join(self._rows)})
            self._changed = False
