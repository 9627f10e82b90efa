"""What each hit throws up, and how it sounds."""

import math
from dataclasses import dataclass

from floe.kit.palette import WHITE
from floe.render.movers import copy_at
from floe.render.particles import Particle, Shape
from floe.sim.core.geometry import Point
from floe.view.cellar.sumo.marks import Hit, Mark, Wrestler, underfoot
from floe.view.motion import Vector, ahead, smooth
from floe.view.show import Show

_DUST = Particle(Shape.PUFF, "f3d9ae", life_s=0.8, start_size=0.22, end_size=0.6, opacity=0.75)
_SALT = Particle(Shape.DOT, WHITE, life_s=1.25, start_size=0.07, end_size=0.035, gravity=8)
_SWEAT = Particle(Shape.DOT, "aee6ff", life_s=0.55, start_size=0.085, end_size=0.04, gravity=9)
_STAR = Particle(Shape.SPARKLE, "ffe27a", life_s=0.6, start_size=0.36, end_size=0.1, gravity=3)
_TREMOR = Particle(Shape.RIPPLE, "fff0d0", life_s=0.6, start_size=0.6, end_size=3.2, opacity=0.8)
_SOUNDS = {
    Hit.STAMP: "stamp",
    Hit.QUAKE: "quake",
    Hit.SALT: "thrown_salt",
    Hit.SLAP: "belly_slap",
    Hit.CLASH: "clash",
    Hit.SKID: "skid",
    Hit.FALL: "tumble",
    Hit.INK: "ink_squirt",
    Hit.SNAP: "snap_shut",
    Hit.INFLATE: "inflate",
    Hit.DEFLATE: "deflate",
}
_SHAKES = {Hit.QUAKE: 1.0, Hit.FALL: 0.4, Hit.CLASH: 0.25}
_BLOTS, _BLOT_FLIES_S, _BLOT_LASTS_S = 9, 0.55, 4.0


@dataclass(frozen=True)
class _Blot:
    born: float
    start: Vector
    end: Vector
    size: float


class Impacts:
    def __init__(self, show: Show, ring: Point) -> None:
        self._show, self._ring = show, ring
        # Ink is a prop, so that the trick is seen where there are no particles.
        self._blots: list[_Blot] = []
        show.renderer.movers.prepare("ink_blot")

    def strike(self, hit: Hit, who: Wrestler, mark: Mark) -> None:
        show, girth = self._show, who.girth(max(mark.stance.puff, 0))
        feet, front = self._at(mark, 0, 0.1), self._at(mark, girth + 0.2, 2.2 * who.girth())
        if hit in _SOUNDS:
            show.cues.append((f"effect/{_SOUNDS[hit]}", feet))
        if not show.is_in_view(*feet):
            return
        show.shake = max(show.shake, _SHAKES.get(hit, 0))
        match hit:
            case Hit.STAMP | Hit.QUAKE | Hit.FALL:
                self._scatter(_DUST, feet, 8 if hit is Hit.STAMP else 16, (1.5, 0.4), ring=girth)
            case Hit.SKID:
                self._scatter(_DUST, feet, 3, (0.6, 0.5), ring=0.4)
            case Hit.SWEAT:
                self._scatter(_SWEAT, self._at(mark, 0, 3 * who.girth()), 4, (1.6, 2.2), ring=0.4)
            case Hit.SLAP | Hit.SNAP:
                show.effects.glint(front)
            case Hit.CLASH:
                show.effects.flash(front)
                self._scatter(_SWEAT, front, 12, (2.6, 3.6))
            case Hit.SALT:
                self._scatter(_SALT, self._at(mark, 0.8, 1.9, -0.7), 46, (2.2, 4.2), towards=mark.heading)
            case Hit.INK:
                self._squirt(mark, front)
        if hit in (Hit.CLASH, Hit.FALL):
            self._scatter(_STAR, front, 7, (2.4, 2.6))
        if hit is Hit.QUAKE:
            for lag in (0, 0.16):
                show.renderer.particles.emit(_TREMOR, show.effects.time + lag, feet)

    def draw(self) -> None:
        time = self._show.time
        self._blots = [blot for blot in self._blots if time - blot.born < _BLOT_LASTS_S]
        for blot in self._blots:
            if (age := time - blot.born) > 0:
                self._show.renderer.movers.add("ink_blot", _blot_at(blot, age))

    def _at(self, mark: Mark, forwards: float, up: float, turn: float = 0) -> Vector:
        east, north = ahead(mark.heading + turn, forwards)
        x, y = mark.x + east, mark.y + north
        return self._ring[0] + x, self._ring[1] + y, underfoot(x, y) + up

    def _scatter(
        self,
        kind: Particle,
        at: Vector,
        count: int,
        speeds: tuple[float, float],
        ring: float = 0,
        towards: float | None = None,
    ) -> None:
        """At these speeds outwards and upwards: all round, or in a fan towards a heading."""
        effects = self._show.effects
        for _ in range(count):
            heading = (
                effects.dice.uniform(0, math.tau) if towards is None else effects.dice.gauss(towards, 0.28)
            )
            (east, north), born = ahead(heading, 1), effects.time + effects.dice.uniform(0, 0.08)
            out, up = (speed * effects.dice.uniform(0.45, 1.1) for speed in speeds)
            start = (at[0] + east * ring, at[1] + north * ring, at[2])
            self._show.renderer.particles.emit(kind, born, start, (east * out, north * out, up))

    def _squirt(self, mark: Mark, siphon: Vector) -> None:
        dice = self._show.effects.dice
        for index in range(_BLOTS):
            end = self._at(mark, dice.uniform(1.4, 2.9), 0.02, turn=dice.uniform(-0.45, 0.45))
            self._blots.append(_Blot(self._show.time + 0.05 * index, siphon, end, dice.uniform(0.6, 1.2)))


def _blot_at(blot: _Blot, age: float) -> bytes:
    """A drop in the air, then a puddle that dries up."""
    share = min(age / _BLOT_FLIES_S, 1)
    x, y, z = (start + (end - start) * share for start, end in zip(blot.start, blot.end, strict=True))
    spread, left = smooth((age - _BLOT_FLIES_S) / 0.1), blot.size * smooth(_BLOT_LASTS_S - age)
    wide, tall = left * (0.9 + 1.6 * spread), left * (0.9 - 0.8 * spread)
    return copy_at(x, y, z + math.sin(math.pi * share), h=blot.size * 999, s=(wide, wide, tall))
