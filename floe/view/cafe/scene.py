"""The café as it is seen: mirrors a game, and animates its events."""

from floe.content.text import Words
from floe.render.movers import copy_at
from floe.render.renderer import Renderer
from floe.sim.cafe.clock import time_of_day
from floe.sim.cafe.game import Cafe
from floe.sim.core.events import Event
from floe.sim.core.geometry import Point
from floe.view.cafe.camera import CafeCamera
from floe.view.cafe.scenery import CafeScenery, floor_box, to_world
from floe.view.effects import Effects
from floe.view.motion import Vector
from floe.view.show import Staging


class CafeScene:
    def __init__(self, cafe: Cafe, renderer: Renderer, scenery: CafeScenery, words: Words) -> None:
        self.cafe, self.scenery = cafe, scenery
        self.show = Staging(renderer=renderer, words=words, effects=Effects(renderer), now=cafe.now)
        self.camera = CafeCamera(renderer.stage, floor_box(cafe.world.room.bounds))
        # The piece that the tutorial's arrow hangs over.
        self.pointing_at = 0
        scenery.enter()
        scenery.fit(cafe.world.room.bounds, cafe.house.plan.used_as["hatch"])

    def hear(self, event: Event) -> None:
        pass

    def locate(self, event: Event) -> Vector | None:
        return None

    def spot(self, tile: Point, z: float = 0) -> Vector:
        return (*to_world(self.cafe.world.room.bounds, tile), z)

    def draw(self, now: float, dt: float) -> None:
        self.show.begin_frame(now, dt)
        self.camera.follow(dt)
        for piece in self.cafe.world.room.pieces:
            self.show.renderer.movers.add(
                f"cafe_{piece.kind}", copy_at(*self.spot(piece.at), 90 * piece.turn)
            )
        self.scenery.set_time(time_of_day(self.cafe.house.rules.clock, self.cafe.now))
        self.scenery.draw(dt)
        self.show.renderer.flush()
