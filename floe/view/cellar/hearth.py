"""The big pot: its stew, its fire, its tag and its bubble, and the cook who stirs it."""

import math

from floe.kit.palette import GOLD, NAVY, WHITE
from floe.kit.props.chanko.hearth import STEW_RADIUS
from floe.kit.wardrobe import Appearance, Role, dress
from floe.render.canvas import CENTRE
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.render.particles import Particle, Shape
from floe.sim.cellar.map import BOWL, COUNTER, POT
from floe.sim.cellar.pot import UNTENDED, pot_at
from floe.view.camera import HEADING
from floe.view.hold_ups import HoldUps
from floe.view.motion import Vector, ahead, approach, bearing, overshoot
from floe.view.show import Show

_STEAM = Particle(Shape.PUFF, "fff6ec", life_s=1.7, start_size=0.18, end_size=0.6, opacity=0.4)
_BLISTER = Particle(Shape.RIPPLE, "fff0b8", life_s=0.5, start_size=0.03, end_size=0.2)
_SPLASH = Particle(Shape.DOT, "ffc85a", life_s=0.5, start_size=0.06, end_size=0.03, gravity=8)
_SPARK = Particle(Shape.DOT, "ffb347", life_s=0.7, start_size=0.035, end_size=0.01)
_STAR = Particle(Shape.SPARKLE, GOLD, life_s=1.1, start_size=0.3, end_size=0.06)
# How long a batch keeps the pot at a rolling boil, and how long its stew takes to be seen to go.
_BOIL_S, _LEVEL_RATE = 1.6, 5
_COOK = Appearance(skin="honey", hair="black", eyes="happy", extra="moustache")
_HANDS_REACH_M, _HANDS_HEIGHT_M = 0.36, 0.86
_BUBBLE_Z = 2.1
_UNIT_M = 0.02


class Hearth:
    def __init__(self, show: Show) -> None:
        self._show, self._hold_ups, spot = show, HoldUps(show), show.scenery.spot
        self._dregs, self._brim = spot("chanko_pot.dregs"), spot("chanko_pot.brim")
        self._tag, self._fire = spot("chanko_pot.tag"), spot("chanko_pot.light")
        x, y, z = spot("chanko_pot.cook")
        self._cook = Pose(x, y, z, heading=bearing(self._brim[0] - x, self._brim[1] - y))
        self._hired_at = -math.inf if pot_at(show.game.site).cook_share else None
        self._level, self._swirl, self._cooked_at = self._fullness(), 0.0, -math.inf

    def surface(self) -> Vector:
        x, y, low = self._dregs
        return x, y, low + (self._brim[2] - low) * self._level

    def cooked(self) -> None:
        self._cooked_at = self._show.time
        for _ in range(8):
            self._emit(_SPLASH, self._on_the_stew(), 0.7, 2.6)

    def draw(self) -> None:
        show, site = self._show, self._show.game.site
        pot, bowls = pot_at(site), site.stocks[POT].count
        self._level = approach(self._level, self._fullness(), _LEVEL_RATE, show.dt)
        if pot.cook_share and self._hired_at is None:
            self._hired_at = show.time
        if not show.is_in_view(*self._brim):
            return
        is_boiling = show.time - self._cooked_at < _BOIL_S
        self._swirl += show.dt * (2.6 if is_boiling else 0.9 if pot.cook_share else 0.3) * (1 - show.lull)
        if has_stew := bowls > 0 or is_boiling or self._level > 0.02:
            show.renderer.movers.add("stew", copy_at(*self.surface(), math.degrees(self._swirl)))
            self._simmer(is_boiling)
        if show.every(0.3):
            self._emit(_SPARK, self._fire, 0.4, 0.9)
        if (bonus := site.world.cookery.bonus_at(site.place.now)) and show.every(0.12):
            self._emit(_STAR, self._on_the_stew(), 0.5, 1.2)
        show.renderer.decals.again(self._paint_tag, bowls, bonus > 0)
        if self._hired_at is not None:
            self._draw_cook(self._hired_at, is_stirring=has_stew)
        self._hold_ups.show_at(POT, self._waits_for(), (*self._brim[:2], _BUBBLE_Z))

    def _waits_for(self) -> str:
        """A full pot that is still ladling out holds nothing up."""
        site = self._show.game.site
        pot = pot_at(site)
        waits_for = pot.waits_for(pot.actors(site)[0], site)
        if waits_for == "room" and site.stocks[COUNTER].room:
            return ""
        return "cook" if waits_for == UNTENDED else waits_for

    def _fullness(self) -> float:
        stew = self._show.game.site.stocks[POT]
        return min(1.0, stew.count / stew.cap)

    def _on_the_stew(self) -> Vector:
        dice, (x, y, z) = self._show.effects.dice, self.surface()
        east, north = ahead(dice.uniform(0, math.tau), dice.uniform(0, 0.75 * STEW_RADIUS))
        return x + east, y + north, z + 0.04

    def _emit(self, kind: Particle, at: Vector, outward: float, upward: float) -> None:
        effects = self._show.effects
        east, north = ahead(effects.dice.uniform(0, math.tau), outward)
        self._show.renderer.particles.emit(kind, effects.time, at, (east, north, upward))

    def _simmer(self, is_boiling: bool) -> None:
        if self._show.every(0.06 if is_boiling else 0.3):
            self._emit(_BLISTER, self._on_the_stew(), 0, 0)
        if self._show.every(0.16 if is_boiling else 0.5):
            self._emit(_STEAM, self._on_the_stew(), 0.12, 0.8)

    def _paint_tag(self, bowls: int, has_bonus: bool) -> None:
        decals = self._show.renderer.decals
        decals.lay_in_world(self._tag, HEADING, 90, _UNIT_M)
        decals.panel(0, 0, 42, 21, GOLD if has_bonus else WHITE, 4)
        decals.icon(BOWL, -11, 0, 18)
        decals.text(str(bowls), 9, 0, 18, NAVY, CENTRE)

    def _draw_cook(self, hired_at: float, *, is_stirring: bool) -> None:
        show, pose = self._show, self._cook
        pose.size = overshoot((show.time - hired_at) * 2.5)
        pose.carry = 1
        pose.work = approach(pose.work, 0.35 * is_stirring * (1 - show.lull), 8, show.dt)
        show.renderer.crowd.add(dress(_COOK, Role.CHANKO_COOK, show.season), pose)
        (east, north), (x, y, z) = ahead(self._swirl * 3, pose.work), self.surface()
        blade = x + east, y + north, z - 0.05
        reach = ahead(pose.heading, _HANDS_REACH_M)
        dx, dy = pose.x + reach[0] - blade[0], pose.y + reach[1] - blade[1]
        rise = math.degrees(math.atan2(pose.z + _HANDS_HEIGHT_M - blade[2], math.hypot(dx, dy)))
        show.renderer.movers.add("paddle", copy_at(*blade, math.degrees(bearing(dx, dy)), rise, s=pose.size))
