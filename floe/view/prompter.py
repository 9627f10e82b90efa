"""Gives the Undertow's characters their lines and gestures. They act on them wherever they are drawn.

    show.prompter.say("tommy", line, "shrug")    # a bubble, his voice, his mouth and the gesture
    show.prompter.act("harry", "rub_hands", 2)   # `GESTURES` in `story/cast.py` lists them
    show.prompter.reach("tommy", right=card_at)  # every frame, for as long as the hand should be there

A table that names its `speaker` has him say whatever it says.
"""

from dataclasses import dataclass

from floe.view.motion import Vector

_LETTERS_A_SECOND, _READ_S_A_LETTER, _LEAST_READ_S = 38, 0.06, 1.2


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    began: float
    # When the mouth stops, and when the bubble goes.
    spoken_at: float
    read_at: float
    # Where the bubble hangs, if not over the speaker's head.
    at: Vector | None = None


class Prompter:
    def __init__(self) -> None:
        self.time = 0.0
        # How many times the usual while the player wants for reading a line.
        self.patience = 1.0
        self.lines: dict[str, Line] = {}
        # Each with the time at which it ends.
        self.acts: dict[str, tuple[str, float]] = {}
        # In the world, left and right.
        self.hands: dict[str, tuple[Vector | None, Vector | None]] = {}
        # Whose line a cut-scene is typing out.
        self.on_screen = ""
        # Who is near enough to be spoken to, and who has been.
        self.listener, self.addressed = "", ""

    def say(self, who: str, text: str, act: str = "", seconds: float = 0, at: Vector | None = None) -> None:
        """By default, for as long as it takes to read."""
        now, spoken_s = self.time, len(text) / _LETTERS_A_SECOND
        read_s = seconds or self.patience * (_LEAST_READ_S + _READ_S_A_LETTER * len(text))
        self.lines[who] = Line(text, now, now + spoken_s, now + read_s, at)
        if act:
            self.act(who, act, min(spoken_s + 1, read_s))

    def hush(self, who: str) -> None:
        self.lines.pop(who, None)

    def act(self, who: str, act: str, seconds: float = 1.6) -> None:
        self.acts[who] = act, self.time + seconds

    def reach(self, who: str, left: Vector | None = None, right: Vector | None = None) -> None:
        self.hands[who] = left, right

    def address(self) -> None:
        """The player speaks to the listener."""
        self.addressed = self.listener
        self.hush(self.listener)

    def advance(self, dt: float) -> None:
        self.time += dt
        self.hands.clear()
        if self.lines or self.acts:
            self.lines = {who: line for who, line in self.lines.items() if self.time < line.read_at}
            self.acts = {who: act for who, act in self.acts.items() if self.time < act[1]}
