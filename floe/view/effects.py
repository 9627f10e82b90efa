"""The little effects that mark a moment. They use a generator of their own, never the game's dice."""

import math
from random import Random

from floe.kit.palette import GOLD, PALE_WOOD, SALMON, WHITE
from floe.render.particles import Particle, Shape, Vector
from floe.render.renderer import Renderer

_DROPLET = Particle(Shape.DOT, "e8fbff", life_s=0.65, start_size=0.09, end_size=0.04, gravity=11)
_RIPPLE = Particle(Shape.RIPPLE, WHITE, life_s=0.9, start_size=0.2, end_size=1.1, opacity=0.85)
_CHIPS = [Particle(Shape.DOT, color, 0.4, 0.06, 0.03, gravity=12) for color in (PALE_WOOD, SALMON)]
_CHAFF = Particle(Shape.DOT, GOLD, life_s=0.5, start_size=0.06, end_size=0.03, gravity=7)
_TEAR = Particle(Shape.DOT, "9fdcff", life_s=0.55, start_size=0.06, end_size=0.04, gravity=8)
_SPARKLE = Particle(Shape.SPARKLE, GOLD, life_s=1.0, start_size=0.34, end_size=0.08, gravity=1.5)
_GLINT = Particle(Shape.SPARKLE, "fff6c8", life_s=0.45, start_size=0.15, end_size=0.5)
_FLASH = Particle(Shape.PUFF, WHITE, life_s=0.2, start_size=0.3, end_size=0.9)
_SMOKE = Particle(Shape.PUFF, "f4f1fa", life_s=2.6, start_size=0.16, end_size=0.62, opacity=0.6)
_DUST = Particle(Shape.PUFF, WHITE, life_s=0.7, start_size=0.3, end_size=0.75, opacity=0.85)
_SPRAY = Particle(Shape.PUFF, WHITE, life_s=0.55, start_size=0.12, end_size=0.42, opacity=0.8)
_STEAM = Particle(Shape.PUFF, WHITE, life_s=1.2, start_size=0.1, end_size=0.36, opacity=0.55)
_SOOT = Particle(Shape.PUFF, "4a4560", life_s=1.8, start_size=0.3, end_size=0.9, opacity=0.85)
_FUME = Particle(Shape.PUFF, "ff8a7a", life_s=0.5, start_size=0.1, end_size=0.3, opacity=0.9)
_FIZZ = Particle(Shape.DOT, "ffe9a8", life_s=1.1, start_size=0.06, end_size=0.15, opacity=0.85)
_FOOTPRINT = Particle(Shape.PRINT, "93a4dc", life_s=7, start_size=0.1, end_size=0.1, opacity=0.5)


class Effects:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self.dice = renderer, Random(3)
        self.time = 0.0

    def splash(self, at: Vector, delay: float = 0) -> None:
        self._burst(_DROPLET, at, 9, outward=1.2, upward=3.4, delay=delay)
        for lag in (0, 0.18):
            self._renderer.particles.emit(_RIPPLE, self.time + delay + lag, (at[0], at[1], at[2] + 0.14))

    def chips(self, at: Vector) -> None:
        for chip in _CHIPS:
            self._burst(chip, at, 2, outward=1.3, upward=2.6)

    def chaff(self, at: Vector) -> None:
        self._burst(_CHAFF, at, 5, outward=1.2, upward=2.2)

    def tears(self, at: Vector) -> None:
        self._burst(_TEAR, at, 2, outward=1.0, upward=1.2, ring=0.3)

    def sparkles(self, at: Vector) -> None:
        self._burst(_SPARKLE, at, 22, outward=1.1, upward=2.8, ring=0.9)

    def dust(self, at: Vector) -> None:
        self._burst(_DUST, at, 9, outward=1.1, upward=0.5, ring=0.45)

    def glint(self, at: Vector) -> None:
        self._renderer.particles.emit(_GLINT, self.time, at)

    def flash(self, at: Vector) -> None:
        self.glint(at)
        if not self._renderer.stage.is_flashless:
            self._renderer.particles.emit(_FLASH, self.time, at)

    def smoke(self, at: Vector) -> None:
        self._renderer.particles.emit(_SMOKE, self.time, at, (self.dice.uniform(0.1, 0.3), 0.05, 0.65))

    def spray(self, at: Vector) -> None:
        self._burst(_SPRAY, at, 1, outward=0.6, upward=0.7)

    def steam(self, at: Vector) -> None:
        self._burst(_STEAM, at, 1, outward=0.12, upward=0.9)

    def soot(self, at: Vector) -> None:
        self._burst(_SOOT, at, 14, outward=0.4, upward=1.1, ring=0.3)

    def fume(self, at: Vector) -> None:
        self._burst(_FUME, at, 2, outward=0.8, upward=1.0, ring=0.25)

    def fizz(self, at: Vector) -> None:
        self._burst(_FIZZ, at, 1, outward=0.15, upward=0.7, ring=0.3)

    def footprint(self, at: Vector) -> None:
        self._renderer.particles.emit(_FOOTPRINT, self.time, at)

    def _burst(
        self,
        kind: Particle,
        at: Vector,
        count: int,
        outward: float,
        upward: float,
        ring: float = 0,
        delay: float = 0,
    ) -> None:
        for _ in range(count):
            angle, force = self.dice.uniform(0, math.tau), self.dice.uniform(0.5, 1.1)
            east, north = math.cos(angle), math.sin(angle)
            start = (at[0] + east * ring, at[1] + north * ring, at[2])
            velocity = (east * outward * force, north * outward * force, upward * force)
            self._renderer.particles.emit(kind, self.time + delay, start, velocity)
