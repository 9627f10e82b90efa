"""The café by ear. The camera is the listener."""

import math
from collections.abc import Iterable

from floe.app.sound import Sound
from floe.audio import sounds
from floe.audio.catalogue import CAFE_CUES
from floe.audio.conductor import Moment
from floe.audio.tables.cafe import CAFE, SERVICE
from floe.sim.core.events import Event
from floe.view.cafe.scene import CafeScene
from floe.view.motion import Vector, clamp
from floe.view.soundscape.cafe import CafeListener, closeness

# What happens this many windows beyond the edge of the picture is not heard.
_HEARD_BEYOND = 0.35


class CafeEars:
    def __init__(self, sound: Sound) -> None:
        self._sound, self._events = sound, sounds.EventSounds(sound.mixer, CAFE)
        self._listener = CafeListener(sound.mixer)
        # The band that has gathered stays on when a piece is sold.
        self._most_pieces = 0
        sound.mixer.prepare(CAFE_CUES)

    def listen(self, scene: CafeScene, events: Iterable[Event], is_running: bool, dt: float) -> None:
        self._most_pieces = max(self._most_pieces, len(scene.cafe.world.room.pieces))
        self._sound.moment = Moment(cafe_pieces=self._most_pieces)
        for event in events:
            pan, gain = _heard_from(scene, scene.locate(event))
            self._events.hear(event, pan, gain=gain if isinstance(event, SERVICE) else 1)
        for cue, at in scene.show.cues:
            self._events.play([sounds.Sound(cue)], *_heard_from(scene, at))
        scene.show.cues.clear()
        self._listener.update(scene.cafe, scene.camera.distance, is_running, dt)


def _heard_from(scene: CafeScene, at: Vector | None) -> tuple[float, float]:
    """Its side of the screen, and how much of it reaches the camera."""
    gain = closeness(scene.camera.distance)
    if at is None:
        return 0, gain
    across, down = scene.show.renderer.stage.project(*at)
    beyond = math.hypot(across - clamp(across), down - clamp(down))
    return clamp(across * 2 - 1, -1, 1), gain * clamp(1 - beyond / _HEARD_BEYOND) ** 2
