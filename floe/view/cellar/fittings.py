"""What moves in the cellar's rooms."""

import math

from floe.render.movers import copy_at
from floe.render.particles import Particle, Shape
from floe.sim.cellar.events import GongRung
from floe.sim.core.events import Event
from floe.view.camera import HEADING
from floe.view.cellar.door import Door
from floe.view.cellar.office import Office
from floe.view.cellar.soup_bar import SoupBar
from floe.view.motion import swing
from floe.view.show import Show

MOVING_PROPS = (
    "bar_flap",
    "bar_half_door",
    "bar_stew",
    "door_lantern",
    "door_leaf",
    "gong_plate",
    "ring_lamp",
    "tank_fish",
)
_GONG_DEGREES, _GONG_HERTZ, _GONG_DIES_S = 38, 0.9, 1.3
_DAYLIGHT = "cfeaff"
_MOTE = Particle(Shape.DOT, _DAYLIGHT, life_s=5, start_size=0.03, end_size=0.015, opacity=0.8)
# Each ray from the hatch: how far right of the middle it is, and how wide.
_RAYS = ((0, 1.15), (-0.3, 0.3), (0.08, 0.16), (0.36, 0.24))


class Fittings:
    def __init__(self, show: Show) -> None:
        self._show, spot = show, show.scenery.spot
        self._parts = (SoupBar(show), Door(show), Office(show))
        self._gong, self._lamp = spot("gong.hook"), spot("ring.lamp")
        self._hatch = spot("ladder.hatch")
        self._rung_at = -math.inf
        for name in MOVING_PROPS:
            show.renderer.movers.prepare(name)

    def hear(self, event: Event) -> None:
        if isinstance(event, GongRung):
            self._rung_at = self._show.time
            self._show.effects.flash(self._show.scenery.spot("gong.boss"))
            self._show.effects.dust((*self._gong[:2], 0.1))

    def draw(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        for part in self._parts:
            part.draw()
        if show.is_in_view(*self._gong):
            since = show.time - self._rung_at
            shiver = swing(since, 9, 0.5) * 7
            pitch = _GONG_DEGREES * swing(since, _GONG_HERTZ, _GONG_DIES_S) + math.sin(show.time * 1.3)
            movers.add("gong_plate", copy_at(*self._gong, h=shiver, p=pitch))
        if show.is_in_view(*self._lamp):
            x, y, z = self._lamp
            sway = math.sin(show.time * 1.4) * (0.03 + 0.3 * show.shake)
            movers.add("ring_lamp", copy_at(x + sway, y, z, r=-sway * 11))
        if show.is_in_view(*self._hatch, margin=0.4):
            self._let_in_the_day()

    def _let_in_the_day(self) -> None:
        """Rays on a plane that faces the camera, and dust that sinks through them."""
        show, decals = self._show, self._show.renderer.decals
        x, y, drop = self._hatch
        decals.lay_in_world((x, y, drop), HEADING, 90, 0.01)
        for index, (right, width) in enumerate(_RAYS):
            opacity = 0.075 + 0.025 * math.sin(show.time * 0.9 + index * 2)
            for reach in (0.55, 0.8, 1):
                length = drop * reach * 100
                decals.panel(right * 100, length / 2, width * 100, length, _DAYLIGHT, opacity=opacity)
        if show.every(0.35):
            east, north = (show.effects.dice.uniform(-0.45, 0.45) for _ in range(2))
            show.renderer.particles.emit(_MOTE, show.time, (x + east, y + north, drop), (0, -0.1, -0.7))
