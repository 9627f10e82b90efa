"""What the four steps share on the stage: the player's hands, the moves made, and the answer to each."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random

from floe.input.intent import Action, Intent
from floe.kit.palette import CREAM, GOLD, Color
from floe.render.canvas import Canvas
from floe.sim.cellar.cookery import Judge, Step
from floe.sim.core.geometry import Point
from floe.ui.cooking.flourishes import Flourishes
from floe.ui.cooking.kitchen import STAGE
from floe.ui.frame import Ui

GOOD, BAD = "8fe68a", "ff9a88"
# Each grade names a cue and some words, and has a least score and a colour.
_GRADES = (("perfect", 1, GOLD), ("good", 0.5, GOOD), ("fair", 0.01, CREAM), ("miss", 0, BAD))


@dataclass(frozen=True)
class Hands:
    """A frame's intent, with the pointer measured from the middle of the stage."""

    intent: Intent
    pointer: Point | None
    # Then a press goes on counting as held until the next.
    toggles: bool = False

    @property
    def clicked(self) -> bool:
        return self.intent.pointer_pressed and STAGE.holds(self.pointer)

    @property
    def tapped(self) -> bool:
        return self.clicked or Action.MAIN in self.intent.pressed

    @property
    def holding(self) -> bool:
        return (
            not self.tapped if self.toggles else self.intent.pointer_held or Action.MAIN in self.intent.held
        )


class Act(ABC):
    step: Step
    icon: str

    def __init__(self, ui: Ui, judge: Judge, luck: Random) -> None:
        self.ui, self.judge, self.luck, self.flourishes = ui, judge, luck, Flourishes()
        self.moves: list[int] = []
        self.scores: list[float] = []
        # Seconds of play, which leave out the title card.
        self.time = 0.0
        self._words_said = 0

    @property
    def moves_left(self) -> int:
        return self.judge.moves_in(self.step) - len(self.moves)

    @property
    def is_over(self) -> bool:
        return not self.moves_left

    @abstractmethod
    def play(self, hands: Hands, dt: float) -> None:
        """Called before `time` moves on, since the player answered the frame that they last saw."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def record(self, measured: float) -> float:
        """A move in seconds, radii or turns a second. Gives its score."""
        move = round(measured * 1000)
        self.scores.append(float(self.judge.score(self.step, len(self.moves), move)))
        self.moves.append(move)
        return self.scores[-1]

    def praise(self, score: float, at: Point, advice: str = "") -> None:
        """`advice` names the words that say what was wrong, in case the score is poor."""
        grade = next(grade for grade, least, _ in _GRADES if score >= least)
        self.say(advice if advice and grade in ("fair", "miss") else grade, at, color_of(score))
        self.sound(grade)
        if grade == "perfect":
            self.flourishes.burst(at, 7, icon="star", speed=250, size=30)

    def say(self, key: str, at: Point, color: Color) -> None:
        choices = self.ui.words(f"cooking.praise.{key}").split("|")
        self.flourishes.shout(choices[self._words_said % len(choices)], at, color)
        self._words_said += 1

    def sound(self, name: str) -> None:
        self.ui.cues.append(f"effect/cook_{name}")


def color_of(score: float) -> Color:
    return next(color for _, least, color in _GRADES if score >= least)
