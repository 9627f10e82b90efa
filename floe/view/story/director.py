"""Plays a script, a beat at a time. It draws nothing, and knows no scene in particular."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Protocol

from floe.audio.scale import semitones
from floe.view.camera import Aim
from floe.view.motion import Vector, smooth
from floe.view.story.handling import Handling
from floe.view.story.script import Beat, Choice, Dial, Mark, Script, Shot

_LETTER_S, _LETTERS_A_BLIP = 0.024, 3
_PAUSES_S = {",": 0.12, ":": 0.16, ".": 0.2, "?": 0.24, "!": 0.24}
# For a player who wants no flashes, a burst of light takes at least this long to come or go.
_GENTLY_S = 1.0


class House(Protocol):
    """Where a scene is played."""

    def line(self, key: str) -> str: ...
    def do(self, deed: str) -> None: ...
    def place_of(self, prop: str) -> Vector: ...
    def player(self) -> Vector: ...
    def aim(self) -> Aim: ...


@dataclass(slots=True)
class _Glide:
    start: tuple[float, ...]
    end: tuple[float, ...]
    began: float = 0
    seconds: float = 0

    def at(self, time: float) -> tuple[float, ...]:
        share = smooth((time - self.began) / self.seconds) if self.seconds else 1
        return tuple(a + (b - a) * share for a, b in zip(self.start, self.end, strict=True))


@dataclass(slots=True)
class Actor:
    at: Vector
    facing: float | None = None
    act: str = ""


class Director:
    def __init__(self, scripts: Mapping[str, Script], name: str, house: House) -> None:
        self._scripts, self._house = scripts, house
        self.time = self._beat_began = 0.0
        self.actors: dict[str, Actor] = {}
        # Each with its pitch in semitones, for whoever plays them to clear.
        self.cues: list[tuple[str, int]] = []
        self.beat, self.line, self.is_over = Beat(), "", False
        self.handling, self.is_flashless = Handling(), False
        # When each letter of the line is due.
        self._letters_due: list[float] = []
        self._dials: dict[Dial, _Glide] = {}
        self._marks: dict[str, _Glide] = {}
        self._shot = _Glide(house.aim(), house.aim())
        self._open(name)
        self._next()
        self.advance(0)

    @property
    def age(self) -> float:
        """Of the beat."""
        return self.time - self._beat_began

    @property
    def typed(self) -> int:
        return sum(due <= self.age for due in self._letters_due)

    @property
    def awaits_player(self) -> bool:
        return bool(self.beat.says or self.beat.card or self.beat.hands)

    @property
    def ready_for(self) -> float:
        """Seconds since the line was typed out, or the card finished. Negative until then."""
        return self.age - (self._letters_due[-1] if self._letters_due else self.beat.s)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.beat.choices if self.ready_for >= 0 else ()

    @property
    def shot(self) -> Aim:
        return Aim(*self._shot.at(self.time))

    @property
    def last_shot(self) -> Aim:
        """Where the camera is heading."""
        return Aim(*self._shot.end)

    def dial(self, name: Dial) -> float:
        return (
            self._dials[name].at(self.time)[0]
            if name in self._dials and not (self.is_flashless and name == "flash")
            else 0
        )

    def advance(self, dt: float) -> None:
        before = self.typed
        self.time += dt
        self.handling.advance(dt)
        if self.beat.who and self.typed // _LETTERS_A_BLIP > before // _LETTERS_A_BLIP:
            self.cues.append((f"voice_{self.beat.who}", semitones(ord(self.line[before]) % 4)))
        while not (self.is_over or self.awaits_player) and self.age >= self._wait():
            self._next()
        for name, actor in self.actors.items():
            x, y, z = self._marks[name].at(self.time)
            actor.at = x, y, z

    def press(self) -> None:
        """Finish the line or the card, or go on from a finished one."""
        if not self.awaits_player:
            return
        if self.ready_for < 0:
            self._hurry()
        elif not self.beat.choices:
            self._next()
            self.advance(0)

    def choose(self, choice: Choice) -> None:
        self._open(choice.then)
        self._next()
        self.advance(0)

    def skip(self) -> None:
        """To the next choice, or to the end. All that the scene does is still done."""
        while not (self.is_over or self.beat.choices):
            self._next()
        self.cues.clear()
        self._hurry()
        for glide in (self._shot, *self._dials.values(), *self._marks.values()):
            glide.seconds = 0
        self.advance(0)

    def _hurry(self) -> None:
        self._beat_began += min(0, self.ready_for - 1e-6)

    def _wait(self) -> float:
        return self.beat.s if self.beat.wait is None else self.beat.wait

    def _open(self, name: str) -> None:
        self._script = self._scripts[name]
        self._beats = deque(self._script.beats)

    def _next(self) -> None:
        if not self._beats and self._script.then:
            self._open(self._script.then)
        self.is_over = not self._beats
        self.beat = beat = self._beats.popleft() if self._beats else Beat()
        self._beat_began, self.line = self.time, self._house.line(beat.says) if beat.says else ""
        pauses = (_PAUSES_S.get(letter, 0) for letter in f" {self.line}"[:-1])
        self._letters_due = list(accumulate(_LETTER_S + pause for pause in pauses))
        if beat.does:
            self._house.do(beat.does)
        if beat.cue:
            self.cues.append((beat.cue, 0))
        if beat.shot:
            self._shoot(beat.shot)
        for dial, value in beat.dials.items():
            self._dials[dial] = glide = self._glide((self.dial(dial),), (value,))
            if self.is_flashless and dial == "glow":
                glide.seconds = max(glide.seconds, _GENTLY_S)
        for name, mark in beat.marks.items():
            self._send(name, mark)
        for name, act in beat.acts.items():
            self.actors[name].act = act
        for name in beat.exits:
            del self.actors[name]

    def _shoot(self, shot: Shot) -> None:
        goal = Aim(*self._placed(shot.at), shot.heading, shot.pitch, shot.distance)
        self._shot = self._glide(self.shot, goal)

    def _send(self, name: str, mark: Mark) -> None:
        """An actor enters at their first mark."""
        goal = self._placed(mark.at) if mark.at else self._house.player()
        start = self._marks[name].at(self.time) if name in self.actors else goal
        self._marks[name] = self._glide(start, goal)
        self.actors.setdefault(name, Actor(goal)).facing = mark.facing

    def _placed(self, at: Vector) -> Vector:
        x, y, z = self._house.place_of(self._script.on) if self._script.on else (0, 0, 0)
        return x + at[0], y + at[1], z + at[2]

    def _glide(self, start: tuple[float, ...], end: tuple[float, ...]) -> _Glide:
        return _Glide(start, end, self.time, self.beat.s)
