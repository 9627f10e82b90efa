"""Plays a game's events by its table, thinned out and each from its own side."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from floe.audio.bustle import Bustle, Thinning
from floe.audio.scale import OCTAVE, semitones
from floe.sim.core.events import Event

NEAR_M, FAR_M = 3.0, 22.0
_RUN_PAUSE_S = 0.6


class Output(Protocol):
    """The part of the mixer that is needed here."""

    now: float

    def play(self, cue: str, *, pan: float, gain: float, semitones: float, delay: float) -> None: ...


class Sound(NamedTuple):
    cue: str
    delay: float = 0
    gain: float = 1
    # Steps up the pentatonic.
    degree: int = 0
    # 1 or -1 for a cue that walks up or down the scale as it repeats.
    run: int = 0
    # Routine work that the player is doing by hand, and should always hear.
    is_own: bool = False


Voicing = Callable[[Any], Iterable[Sound]]


class Table(NamedTuple):
    """What each of a game's events sounds like."""

    voicings: Mapping[type[Event], Voicing]
    silent: frozenset[type[Event]] = frozenset()
    # Work that goes on all day, and is the first to be left out when there is too much to hear.
    routine: frozenset[str] = frozenset()
    thinning: Thinning = Thinning()


def plays(cue: str) -> Voicing:
    """For an event that always sounds the same."""
    return lambda _: [Sound(cue)]


class EventSounds:
    def __init__(self, mixer: Output, table: Table) -> None:
        self._mixer, self._table = mixer, table
        # For each cue that runs: when it last sounded, and how many notes it has played.
        self._runs: dict[str, tuple[float, int]] = {}
        self._bustle = Bustle(table.thinning)

    def hear(self, event: Event, pan: float = 0, distance: float = 0, gain: float = 1) -> None:
        """Distance is in metres from the listener."""
        if distance < FAR_M and (voicing := self._table.voicings.get(type(event))):
            self.play(list(voicing(event)), pan, gain * min(1, (FAR_M - distance) / (FAR_M - NEAR_M)) ** 2)

    def play(self, sounds: list[Sound], pan: float, nearness: float) -> None:
        """They are heard or left out together, so that three cuts stay three."""
        if not sounds or not nearness or not self._has_room_for(sounds[0], nearness):
            return
        self._bustle.count(sounds[0].cue, len(sounds), self._mixer.now)
        for sound in sounds:
            shift = semitones(self._next_in_run(sound) if sound.run else sound.degree)
            self._mixer.play(
                sound.cue, pan=pan, gain=sound.gain * nearness, semitones=shift, delay=sound.delay
            )

    def _has_room_for(self, sound: Sound, nearness: float) -> bool:
        """A run is thinned here and not by the mixer, which would leave holes in its scale."""
        if sound.cue in self._table.routine and not sound.is_own:
            return self._bustle.admits_a_chore(sound.cue, sound.gain * nearness, self._mixer.now)
        return not sound.run or self._bustle.admits_a_note(sound.cue, self._mixer.now)

    def _next_in_run(self, sound: Sound) -> int:
        now = self._mixer.now
        last, played = self._runs.get(sound.cue, (-math.inf, 0))
        if now - last > _RUN_PAUSE_S:
            played = 0
        self._runs[sound.cue] = now, played + 1
        return played % OCTAVE if sound.run > 0 else OCTAVE - 1 - played % OCTAVE
