"""The cellar as it is seen."""

import math

from floe.content.text import Words
from floe.render.renderer import Renderer
from floe.render.stagecraft import Stagecraft
from floe.sim.cellar.events import Cooked, Fed
from floe.sim.cellar.map import BAR, COUNTER, POT
from floe.sim.cellar.ring import Phase, bout_at
from floe.sim.core import events as ev
from floe.sim.core.geometry import Point
from floe.sim.core.pads import pads_underfoot
from floe.sim.game import Game
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.camera import DISTANCE, on_the_ground
from floe.view.cellar.bout import Wrestling
from floe.view.cellar.fans import Fans
from floe.view.cellar.fittings import Fittings
from floe.view.cellar.kitchen import Kitchen
from floe.view.cellar.scenery import CellarScenery
from floe.view.cellar.undertow.company.company import Company
from floe.view.cellar.undertow.way_down import WayDown, distance_in
from floe.view.motion import Vector, approach, clamp
from floe.view.pieces import in_world
from floe.view.scene import Scene

_USUAL_DISTANCE, _RINGSIDE_DISTANCE, _FULL_HOUSE_DISTANCE = DISTANCE * 1.1, 25.5, 48.0
# A boss's crowd of this many takes the camera all the way back.
_FULL_HOUSE = 1080
_SPECTACLE_RATE, _NOTICEABLE = 1.2, 0.03
# Up the screen from the ring's middle: a tall wrestler's chest, and the middle of the crowd.
_HEADROOM_M, _STANDS_M = 1.3, 3.0
# In metres for each metre that the camera stands back.
_MOST_ASIDE, _MOST_AHEAD = 0.105, 0.14
_SHAKE_M, _SHAKE_DIES = 0.9, 5
_WINDS_DOWN_S, _STARTS_UP_S = 1.0, 0.5


def is_watching(game: Game) -> bool:
    return bool(pads_underfoot(game.site, "watch")) and game.player.is_still(game.now)


def _spectacle_of(game: Game) -> float:
    """From 0 between bosses, to 1 for the biggest crowd."""
    bout = bout_at(game.cellar)
    return 0 if bout.is_local or bout.phase is Phase.EMPTY else clamp(bout.crowd / _FULL_HOUSE)


class CellarScene(Scene):
    def __init__(self, game: Game, renderer: Renderer, scenery: CellarScenery, words: Words) -> None:
        self._spectacle = _spectacle_of(game)
        super().__init__(game, renderer, scenery, words)
        show = self.show
        self._ring = scenery.placings("ring")[0].at
        self._way_down = WayDown(show, scenery)
        self.company = Company(show, self.tables)
        self._parts = (Kitchen(show), Wrestling(show), Fans(show), Fittings(show))

    @property
    def is_thronged(self) -> bool:
        game = self.show.game
        return _spectacle_of(game) > 0 and not (is_watching(game) or distance_in(game))

    def hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.Bought):
            self._celebrate(event)
            self._raise_dust(event)
        elif isinstance(event, ev.Reached):
            # The Undertow was there all along, so it does not rise.
            self.show.scenery.show(self.show.game.world.upgrades, animated=event.milestone != UNDERTOW)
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

    def light_the_air(self, craft: Stagecraft) -> None:
        self._way_down.light_the_air(craft)

    def _distance(self) -> float:
        """Close from the watch spot. On a boss's night it stays back, wherever the player runs."""
        if is_watching(self.show.game):
            return _RINGSIDE_DISTANCE
        if closer := distance_in(self.show.game):
            return closer
        return _USUAL_DISTANCE + (_FULL_HOUSE_DISTANCE - _USUAL_DISTANCE) * self._spectacle

    def _focus(self) -> Point:
        show = self.show
        if is_watching(show.game):
            (x, y), (east, north) = self._ring, on_the_ground(0, _HEADROOM_M)
        else:
            (x, y), (east, north) = self.player, self._way_down.lean() or self._lean()
        jolt = 0 if show.renderer.stage.is_steady else show.shake * _SHAKE_M
        return x + east + jolt * math.sin(show.time * 47), y + north + jolt * math.sin(show.time * 59)

    def _lean(self) -> Point:
        """Towards the stands, as far as leaves the player well inside the picture."""
        east, north = (ring - here for ring, here in zip(self._ring, self.player, strict=True))
        right, up = (east * x + north * y for x, y in (on_the_ground(1, 0), on_the_ground(0, 1)))
        (width, height), distance = self.show.renderer.stage.window.size, self._distance()
        aside = _MOST_ASIDE * distance * max(1, width / height)
        share = math.sqrt(self._spectacle)
        return on_the_ground(
            share * clamp(right, -aside, aside), share * clamp(up + _STANDS_M, 0, _MOST_AHEAD * distance)
        )

    def _draw_place(self, dt: float) -> None:
        show = self.show
        self._spectacle = approach(self._spectacle, _spectacle_of(show.game), _SPECTACLE_RATE, show.dt)
        show.lull = clamp(show.lull + show.dt / (_WINDS_DOWN_S if show.director else -_STARTS_UP_S))
        show.shake = approach(show.shake, 0, _SHAKE_DIES, show.dt)
        is_steady = self.camera.is_steady or show.renderer.stage.is_flashless
        self._way_down.draw(is_steady=is_steady, is_boss_night=self._spectacle > _NOTICEABLE)
        show.scenery.animate(show.dt, show.watched)
        show.flights.draw(show.renderer.movers, show.dt)
        self._draw_crew(dt)
        for part in self._parts:
            part.draw()
        self.company.draw()

    def _raise_dust(self, bought: ev.Bought) -> None:
        show = self.show
        for placing in show.game.area.props:
            if placing.is_built_by(bought.upgrade, show.game.world.upgrades):
                show.effects.dust(at := in_world(placing, (0, 0, 0.2)))
                show.cues.append(("effect/build", at))
