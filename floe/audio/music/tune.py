"""A tune: a cycle of verses, each of which can be had as notes or as sound, with as many layers as wanted."""

import math
from dataclasses import dataclass

import numpy as np

from floe.audio.music import studio
from floe.audio.music.arranger import arranged
from floe.audio.music.harmony import Key
from floe.audio.music.notes import Note
from floe.audio.music.reading import read_score
from floe.audio.music.room import Track
from floe.audio.music.score import Score
from floe.audio.music.studio import TAIL as TAIL
from floe.audio.synth import RATE
from floe.content.folders import CONTENT

SCORES = CONTENT / "scores"
LEAST_CYCLE_S = 180
# Of a full band. A tune's first layer is quieter, and so is a verse that rests the tune.
LEVEL_DB = -23.0
_FIRST_LAYER_DB, _RESTING_DB = -3.0, -1.5


@dataclass(frozen=True)
class Tune:
    """Layers count from 1. Verses count from 0, and their numbers go round the cycle."""

    score: Score

    @property
    def name(self) -> str:
        return self.score.name

    @property
    def key(self) -> Key:
        return self.score.key

    @property
    def bpm(self) -> float:
        return self.score.bpm

    @property
    def beats(self) -> int:
        """In a bar."""
        return self.score.bar_beats

    @property
    def once(self) -> bool:
        """Whether it ends with its last verse."""
        return self.score.once

    @property
    def layers(self) -> int:
        return max(part.layers.start for part in self.score.parts)

    @property
    def verses(self) -> int:
        form = len(self.score.form)
        form_s = sum(self.score.verse_s(number) for number in range(form))
        return form if self.once else form * math.ceil(LEAST_CYCLE_S / form_s)

    def length(self, verse: int) -> int:
        """In samples, until the next verse starts."""
        return studio.verse_length(self.score, verse)

    def parts(self, verse: int, layers: int) -> dict[str, list[Note]]:
        return arranged(self.score, verse % self.verses, self._within(layers))

    def notes(self, verse: int, layers: int) -> list[Note]:
        return sorted(note for notes in self.parts(verse, layers).values() for note in notes)

    def verse(self, number: int, layers: int) -> Track:
        """Stereo frames: the verse's length, and then a `TAIL` that rings on under the next."""
        missing = (self.layers - self._within(layers)) / max(1, self.layers - 1)
        level_db = LEVEL_DB + _FIRST_LAYER_DB * missing + _RESTING_DB * self.score.turn(number).resting
        mix = studio.mixed(self.score, number % self.verses, self.parts(number, layers))
        return studio.mastered(mix, level_db)

    def played(self, seconds: float, layers: int) -> Track:
        """Verse after verse, cut off where the time is up."""
        sound = np.zeros((round(seconds * RATE), 2), np.float32)
        start, number = 0, 0
        while start < len(sound) and not (self.once and number >= self.verses):
            verse = self.verse(number, layers)[: len(sound) - start]
            sound[start : start + len(verse)] += verse
            start, number = start + self.length(number), number + 1
        return sound

    def _within(self, layers: int) -> int:
        return min(max(layers, 1), self.layers)


def tune_names() -> list[str]:
    return sorted(path.stem for path in SCORES.glob("*.toml"))


def load_tune(name: str) -> Tune:
    return Tune(read_score(SCORES / f"{name}.toml"))
