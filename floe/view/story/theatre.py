"""Puts what a director asks for into a scene: the camera, the night, the actors and the hatch."""

import math

from floe.render.stagecraft import Stagecraft
from floe.sim.cellar.offer import is_knocking
from floe.sim.core.world import BUY_IN
from floe.view.scene import Scene
from floe.view.story.cast import Cast
from floe.view.story.director import Director
from floe.view.story.harbour import KNOCK_EVERY_S, Harbour
from floe.view.story.matchbook import MATCHBOOK, draw_staged

_SHAKE_M, _BEAM_AT_DUSK = 0.05, 0.45


class Theatre:
    """One for each scene. It draws just before the scene does, which hands it all to the GPU."""

    def __init__(self, scene: Scene, craft: Stagecraft) -> None:
        self._scene, self._show, self._craft, self._cast = scene, scene.show, craft, Cast()
        self._harbour = None if scene.is_below else Harbour(scene.show, craft)

    def draw(self, director: Director | None, dt: float) -> None:
        show, camera = self._show, self._scene.camera
        show.director = director
        show.cast = set(director.actors) if director else set()
        camera.directed, night = (director.dial("directed"), director.dial("night")) if director else (0, 0)
        if director:
            director.is_flashless = show.renderer.stage.is_flashless
            shot, shake = director.shot, _SHAKE_M * director.dial("shake")
            shaken = shot._replace(z=shot.z + shake * math.sin(director.time * 55))
            camera.shot = director.last_shot if camera.is_steady else shaken
            self._cast.draw(show, director, self._scene.crew.look, dt)
            if MATCHBOOK in director.actors:
                draw_staged(show, director, self._craft, camera.shot)
        else:
            self._cast = Cast()
        self._craft.set_night(night)
        if self._harbour:
            self._draw_hatch(self._harbour, director)
            if show.game.world.stage > 1:
                self._harbour.draw_beam(max(night, _BEAM_AT_DUSK))
        self._scene.light_the_air(self._craft)
        self._craft.flush()

    def _draw_hatch(self, harbour: Harbour, director: Director | None) -> None:
        game = self._show.game
        if game.world.upgrades.has(BUY_IN):
            harbour.draw_open()
        elif director:
            rider = director.actors.get("fugu")
            harbour.draw_staged(director.dial, rider.at[2] if rider else None)
        else:
            knocks = is_knocking(game.site)
            harbour.draw_shut(is_knocking=knocks)
            if knocks and self._show.every(KNOCK_EVERY_S):
                self._show.cues.append(("effect/hatch_knock", harbour.hatch))
                self._show.effects.spray(harbour.hatch)
