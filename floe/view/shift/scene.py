"""The sushi counter: mirrors a shift, and animates its events."""

import math
from collections.abc import Mapping

import numpy as np

from floe.content.text import Words
from floe.kit.props.shift.parts import PLACE
from floe.kit.props.shift.stations import COOKER_RIM_M
from floe.render.mood import WARM_ROOM
from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.core.events import Event
from floe.sim.shift.events import Added, Ended, Plated, Removed, Spoiled
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FISH
from floe.view.effects import Effects
from floe.view.shift.backdrop import Backdrop
from floe.view.shift.board import Board
from floe.view.shift.chef import Chef, Feeling
from floe.view.shift.framing import Framing
from floe.view.shift.layout import BOARD, KNIFE, RACK
from floe.view.shift.marks import Marks
from floe.view.shift.serving import Serving
from floe.view.shift.sparkles import Sparkles
from floe.view.shift.stations import Stations
from floe.view.show import Staging

_TO_THE_LAMPS = np.array((-0.3, -0.42, 0.86))
_LAST_SECONDS = 10


def icon_of(name: str) -> str:
    """The icon of an ingredient or a recipe."""
    return f"sushi_{name}"


class ShiftScene:
    """It keeps no nodes: all of it is placed afresh each frame, so it outlives a change of graphics."""

    def __init__(self, renderer: Renderer, words: Words) -> None:
        self.show = show = Staging(renderer=renderer, words=words, effects=Effects(renderer))
        # The targets under the pointer or the focus, and the place on the board that is.
        self.lit: set[str] = set()
        self.lit_place: int | None = None
        # In co-op, the player (0 or 1) whom each target belongs to.
        self.owners: Mapping[str, int] = {}
        self.chef_is_aside = False
        self._level, self._jolted_at = Level("sushi counter"), -math.inf
        self._enter()
        self._framing = framing = Framing(renderer)
        self._backdrop, self._chef = Backdrop(framing), Chef(show, framing)
        self._stations, self._sparkles = Stations(framing), Sparkles(show)
        self._board, self._marks = Board(show, self._stations, framing), Marks(renderer, self._stations)
        self._serving = Serving(show, self._stations, self._sparkles)

    def hear(self, event: Event) -> None:
        match event:
            case Added() | Removed():
                self._stations.tap(event.ingredient)
                if event.ingredient in FISH:
                    self._stations.tap(RACK)
                self._chef.glance_at(self._stations.source_of(event.ingredient)[0])
            case Plated():
                self._serving.begin(event.recipe, self._board.take(event.board), event.combo)
                self._stations.tap(KNIFE)
                self._judge(Feeling.CHEERING)
            case Spoiled():
                self._board.spoil(event.board)
                self._judge(Feeling.WINCING)
            case Ended():
                self._chef.feel(Feeling.BOWING)

    def draw(self, shift: Shift | None, dt: float) -> None:
        """With no shift, the counter waits behind a menu."""
        show, renderer = self.show, self.show.renderer
        show.begin_frame(shift.now if shift else 0, dt)
        fitted = self._framing.layout
        if (fitted.size, fitted.chef_is_aside) != (renderer.stage.size, self.chef_is_aside):
            self._refit()
        self._framing.aim()
        world = shift.world if shift and not shift.is_over else None
        seconds_left = world.seconds_left if world else None

        self._backdrop.draw(renderer.movers, show.time, show.time - self._jolted_at)
        self._stations.advance(self.lit, dt)
        self._stations.draw(renderer.movers, show.time)
        self._marks.draw(self.owners, self.lit)
        self._board.mirror(world.board if world else ())
        self._board.draw(self.lit_place)
        self._serving.draw(is_hurried=not self._board.is_empty)
        show.flights.draw(renderer.movers, dt)
        self._chef.draw(
            is_pressed=seconds_left is not None and seconds_left <= _LAST_SECONDS,
            is_watching=not self._board.is_empty,
        )
        self._sparkles.draw_steam(self._stations.stands["rice"].part(0.75, -0.9, COOKER_RIM_M + 0.4))
        self._sparkles.draw()
        # The shaders' clock stands still, or the shadows of clouds would drift over the counter.
        renderer.stage.set_moment(0, (0, 0, 0))
        renderer.flush()

    def leave(self) -> None:
        stage = self.show.renderer.stage
        if stage.level is self._level:
            stage.set_level(None)

    def _enter(self) -> None:
        renderer, stage = self.show.renderer, self.show.renderer.stage
        stage.set_level(self._level)
        stage.mood.hold(WARM_ROOM)
        stage.mood.move_sun(_TO_THE_LAMPS)
        stage.lamps.set_rooms([])
        stage.lamps.set_pools([])
        stage.lamps.set_halos([])
        stage.ground_map.bake()
        renderer.particles.clear()
        # Now, so that no dish is built in the middle of a shift.
        for name, prop in renderer.library.props.items():
            if prop.place == PLACE:
                renderer.movers.prepare(name)

    def _refit(self) -> None:
        self._framing = framing = Framing(self.show.renderer, self.chef_is_aside)
        self._backdrop = Backdrop(framing)
        for part in (self._stations, self._board, self._chef):
            part.refit(framing)

    def _judge(self, feeling: Feeling) -> None:
        self._stations.tap(BOARD)
        self._chef.feel(feeling)
        self._jolted_at = self.show.time
