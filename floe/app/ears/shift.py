"""Sushi Chef by ear."""

from collections.abc import Iterable

from floe.app.sound import Sound
from floe.audio.catalogue import SHIFT_CUES
from floe.audio.conductor import Moment
from floe.audio.sounds import EventSounds
from floe.audio.tables.shift import SHIFT
from floe.sim.core.events import Event
from floe.sim.shift.events import Ended
from floe.sim.shift.game import Shift

# The band waits this long for a shift's ending, and for a best score's fanfare after it.
_ENDING_S = 3.5
# The restaurant, beyond the counter.
_ROOM = {"ambience/table_talk": 0.6, "ambience/behind_walls": 0.5}


class ShiftEars:
    def __init__(self, sound: Sound) -> None:
        self._sound, self._events = sound, EventSounds(sound.mixer, SHIFT)
        self._ending_left_s = 0.0
        sound.mixer.prepare(SHIFT_CUES)

    def listen(self, shift: Shift | None, events: Iterable[Event], dt: float) -> None:
        """There is no shift behind the menus."""
        combo = shift.world.combo if shift and not shift.is_over else None
        self._ending_left_s = self._ending_left_s - dt if combo is None else 0
        for event in events:
            self._events.hear(event)
            if isinstance(event, Ended):
                self._ending_left_s = _ENDING_S
        self._sound.moment = Moment(
            is_at_the_counter=True, combo=combo, is_in_a_fanfare=self._ending_left_s > 0
        )
        for loop, gain in _ROOM.items():
            self._sound.mixer.loop(loop, gain)
