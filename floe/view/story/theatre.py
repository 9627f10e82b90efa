"""Puts what a director asks for into a scene: the camera, the night, the actors and the hatch."""

import math
from enum import Enum, auto

from floe.kit.wardrobe import Look
from floe.render.stagecraft import Stagecraft
from floe.view.camera import Camera
from floe.view.show import Show
from floe.view.story.cast import Cast
from floe.view.story.director import Director
from floe.view.story.harbour import KNOCK_EVERY_S, WELL, Harbour

_SHAKE_M, _BEAM_AT_DUSK = 0.05, 0.45


class Hatch(Enum):
    SHUT = auto()
    KNOCKING = auto()
    OPEN = auto()


class Theatre:
    """One for each scene. It draws just before the scene does, which hands it all to the GPU."""

    def __init__(self, show: Show, camera: Camera, craft: Stagecraft) -> None:
        self._show, self._camera, self._craft, self._cast = show, camera, craft, Cast()
        self.harbour = Harbour(show, craft) if show.scenery.placings(WELL) else None

    def draw(self, director: Director | None, hatch: Hatch, chef: Look, dt: float) -> None:
        show, camera = self._show, self._camera
        show.cast = set(director.actors) if director else set()
        camera.directed, night = (director.dial("directed"), director.dial("night")) if director else (0, 0)
        if director:
            shot, shake = director.shot, _SHAKE_M * director.dial("shake")
            camera.shot = shot._replace(z=shot.z + shake * math.sin(director.time * 55))
            self._cast.draw(show, director, chef, dt)
        else:
            self._cast = Cast()
        self._craft.set_night(night)
        if self.harbour:
            self._draw_hatch(self.harbour, director, hatch)
            if show.game.world.stage > 1:
                self.harbour.draw_beam(max(night, _BEAM_AT_DUSK))
        self._craft.flush()

    def _draw_hatch(self, harbour: Harbour, director: Director | None, hatch: Hatch) -> None:
        if hatch is Hatch.OPEN:
            harbour.draw_open()
        elif director:
            rider = director.actors.get("fugu")
            harbour.draw_staged(director.dial, rider.at[2] if rider else None)
        else:
            harbour.draw_shut(is_knocking=hatch is Hatch.KNOCKING)
            if hatch is Hatch.KNOCKING and self._show.every(KNOCK_EVERY_S):
                self._show.cues.append(("effect/hatch_knock", harbour.hatch))
                self._show.effects.spray(harbour.hatch)
