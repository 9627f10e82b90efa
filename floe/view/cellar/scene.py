"""The cellar as it is seen."""

import math

from floe.content.text import Words
from floe.render.renderer import Renderer
from floe.sim.cellar.events import Cooked, Fed
from floe.sim.cellar.map import BAR, COUNTER, POT
from floe.sim.cellar.ring import Phase, ring_at
from floe.sim.core import events as ev
from floe.sim.core.geometry import Point, between
from floe.sim.core.pads import pads_underfoot
from floe.sim.game import Game
from floe.view.camera import DISTANCE
from floe.view.cellar.bout import Wrestling
from floe.view.cellar.fans import Fans
from floe.view.cellar.fittings import Fittings
from floe.view.cellar.kitchen import Kitchen
from floe.view.motion import Vector, approach, clamp
from floe.view.pieces import in_world
from floe.view.scene import Scene
from floe.view.scenery import Scenery

_USUAL_DISTANCE, _RINGSIDE_DISTANCE, _FULL_HOUSE_DISTANCE = DISTANCE * 1.1, 23.0, 52.0
# A boss's crowd of this many takes the camera all the way back.
_FULL_HOUSE = 1080
_SHAKE_M, _SHAKE_DIES = 0.9, 5


class CellarScene(Scene):
    def __init__(self, game: Game, renderer: Renderer, scenery: Scenery, words: Words) -> None:
        super().__init__(game, renderer, scenery, words)
        show = self.show
        self._ring = scenery.placings("ring")[0].at
        self._parts = (Kitchen(show), Wrestling(show), Fans(show), Fittings(show))

    def hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.Bought):
            self._celebrate(event)
            self._raise_dust(event)
        elif isinstance(event, ev.Reached):
            self.show.scenery.show(self.show.game.world.upgrades, animated=True)
        for part in self._parts:
            part.hear(event)

    def locate(self, event: ev.Event) -> Vector | None:
        match event:
            case ev.Moved():
                stock = event.target
            case ev.Made() | ev.WorkBegan():
                stock = COUNTER
            case Cooked():
                stock = POT
            case Fed():
                stock = BAR
            case _:
                return None
        return top() if (top := self.show.tops.get(stock)) else None

    def _distance(self) -> float:
        """Close from the watch spot. On a boss's night, far enough to see what has come through the door."""
        if self._is_watching():
            return _RINGSIDE_DISTANCE
        return _USUAL_DISTANCE + (_FULL_HOUSE_DISTANCE - _USUAL_DISTANCE) * self._spectacle()

    def _focus(self) -> Point:
        towards_the_ring = 0.95 if self._is_watching() else 0.55 * math.sqrt(self._spectacle())
        (x, y), show = between(self.player, self._ring, towards_the_ring), self.show
        jolt = show.shake * _SHAKE_M
        return x + jolt * math.sin(show.time * 47), y + jolt * math.sin(show.time * 59)

    def _is_watching(self) -> bool:
        game = self.show.game
        return bool(pads_underfoot(game.site, "watch")) and game.player.is_still(game.now)

    def _spectacle(self) -> float:
        """From 0 to 1. It eases off with distance from the arena, so the kitchen's work stays in reach."""
        game = self.show.game
        bout = ring_at(game.site).bout(game.site)
        if bout.is_local or bout.phase is Phase.EMPTY:
            return 0
        x, y = game.position
        away = math.dist((x, y), game.rules.cellar.rooms["arena"].box.nearest((x, y)))
        return clamp(bout.crowd / _FULL_HOUSE) * clamp((12 - away) / 5)

    def _draw_place(self, dt: float) -> None:
        show = self.show
        show.shake = approach(show.shake, 0, _SHAKE_DIES, show.dt)
        show.scenery.animate(show.dt, show.watched)
        show.flights.draw(show.renderer.movers, show.dt)
        self._draw_crew(dt)
        for part in self._parts:
            part.draw()

    def _raise_dust(self, bought: ev.Bought) -> None:
        show = self.show
        for placing in show.game.area.props:
            if placing.is_built_by(bought.upgrade, show.game.world.upgrades):
                show.effects.dust(at := in_world(placing, (0, 0, 0.2)))
                show.cues.append(("effect/build", at))
