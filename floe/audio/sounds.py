"""Plays a game's events by its table, thinned out and each from its own side."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from floe.audio.bustle import Bustle, Thinning
from floe.audio.catalogue import CUES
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
        if not sounds or self._is_crowded_out(sounds, nearness):
            return
        for sound in sounds:
            degree = self._next_in_run(sound) if sound.run else sound.degree
            if degree is not None:
                gain, shift = sound.gain * nearness, semitones(degree)
                self._mixer.play(sound.cue, pan=pan, gain=gain, semitones=shift, delay=sound.delay)

    def _is_crowded_out(self, sounds: list[Sound], nearness: float) -> bool:
        """An event's sounds go together, so that three cuts stay three."""
        first = sounds[0]
        if first.cue not in self._table.routine or first.is_own:
            return False
        return not self._bustle.admits(first.cue, first.gain * nearness, len(sounds), self._mixer.now)

    def _next_in_run(self, sound: Sound) -> int | None:
        """None if the mixer would thin this note out, which would leave a hole in the scale."""
        now = self._mixer.now
        last, played = self._runs.get(sound.cue, (-math.inf, 0))
        if now - last < CUES[sound.cue].least_gap_s:
            return None
        if now - last > _RUN_PAUSE_S:
            played = 0
        self._runs[sound.cue] = now, played + 1
        return played % OCTAVE if sound.run > 0 else OCTAVE - 1 - played % OCTAVE
