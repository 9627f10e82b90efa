"""Plays a verse's notes on their instruments, and mixes them to a set loudness."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from floe.audio.instruments.band import band
from floe.audio.instruments.stroke import Stroke
from floe.audio.music import room
from floe.audio.music.arranger import Played, dice, performed
from floe.audio.music.notes import Note
from floe.audio.music.room import Track
from floe.audio.music.score import Part, Score, Seat
from floe.audio.synth import RATE, amplitude

TAIL = 3 * RATE
CEILING = 0.79

# Peaks above this are bent smoothly under the ceiling.
_KNEE = 0.55
_ECHO_BEATS = 0.75
_LAST_FADE = RATE // 2
# A stroke that comes often is rendered up to this many times, so that it doesn't sound like a machine.
_MOST_TAKES, _USES_A_TAKE = 3, 6
_METER_BLOCK = 2048
_DEEP_BASS_HZ = 90


def verse_length(score: Score, number: int) -> int:
    return round(score.verse_s(number) * RATE)


def mixed(score: Score, number: int, notes: Mapping[str, Sequence[Note]]) -> Track:
    """A left and a right row, as loud as they come."""
    buses = np.zeros((len(room.BUSES), verse_length(score, number) + TAIL), np.float32)
    for part in score.parts:
        if notes.get(part.name):
            _record(buses, score, number, part, notes[part.name])
    return room.heard(buses, score.room_s, _ECHO_BEATS * score.beat_s)


def mastered(mix: Track, level_db: float) -> Track:
    """One frame a row, at the given loudness, ending in silence."""
    mix *= amplitude(level_db - loudness(mix[:, :-TAIL]))
    mix[:, -_LAST_FADE:] *= np.linspace(1, 0, _LAST_FADE, dtype=np.float32) ** 2
    for side in mix:
        over = np.flatnonzero((side > _KNEE) | (side < -_KNEE))
        bent = np.tanh((np.abs(side[over]) - _KNEE) / (CEILING - _KNEE))
        side[over] = np.sign(side[over]) * (_KNEE + (CEILING - _KNEE) * bent)
    return np.ascontiguousarray(mix.T)


def loudness(sides: Track) -> float:
    """The mean power in dB of full scale, counting little of the deep bass."""
    blocks = sides.shape[1] // _METER_BLOCK
    hertz = np.fft.rfftfreq(_METER_BLOCK, 1 / RATE)
    weights = hertz**4 / (hertz**4 + _DEEP_BASS_HZ**4)
    power = 1e-12
    for side in sides:
        # A few seconds at a time, which spares memory.
        for some in np.array_split(side[: blocks * _METER_BLOCK].reshape(blocks, -1), 8):
            spectra = np.abs(np.fft.rfft(some, norm="ortho"))
            power += 2 * float(np.sum(spectra**2, axis=0) @ weights) / (blocks * _METER_BLOCK)
    return 10 * math.log10(power / len(sides))


def sounded(instrument: str, stroke: Stroke, take: int) -> Track:
    """Each take has its own luck, which is the same in every verse."""
    luck = np.random.default_rng(
        [take, round(stroke.hertz), round(stroke.held_s * RATE), *instrument.encode()]
    )
    return band()[instrument](stroke, luck).astype(np.float32)


def _record(buses: Track, score: Score, number: int, part: Part, notes: Sequence[Note]) -> None:
    rng = dice(score, number, part.name, "touch")
    uses: defaultdict[Stroke, list[Played]] = defaultdict(list)
    for played in performed(score, part, notes, rng):
        uses[played.stroke].append(played)
    track = np.zeros(buses.shape[1], np.float32)
    for stroke, plays in uses.items():
        takes = min(_MOST_TAKES, math.ceil(len(plays) / _USES_A_TAKE))
        for take in range(takes):
            sound = sounded(part.instrument, stroke, take)
            for played in plays[take::takes]:
                stretch = track[round(played.start_s * RATE) :][: len(sound)]
                stretch += np.float32(played.gain) * sound[: len(stretch)]
    for bus, send in zip(buses, _sends(part.seat), strict=True):
        if send:
            for start in range(0, len(track), RATE):
                bus[start : start + RATE] += np.float32(send) * track[start : start + RATE]


def _sends(seat: Seat) -> list[float]:
    """To each of the room's buses. Panning keeps the power the same."""
    angle = (seat.pan + 1) * math.pi / 4
    shares = (math.cos(angle), math.sin(angle), seat.room, seat.echo)
    return [amplitude(seat.level_db) * share for share in shares]
