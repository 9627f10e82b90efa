"""A table is anything that opens when the player stops on its pad: a game, a bar, a desk.

Subclass `Table`, list it in `registry.py`, and give it controls (`floe/ui/tables/controls.py`):

    class Dice(Table):
        does, prop = "dice", "dice_table"
        framing = Framing(box((-1, -0.6, 0.6), (1, 0.6, 0.9)), stand=(-1.2, -0.8))

        def __init__(self, show: Show, crew: Crew) -> None:
            super().__init__(show, crew)
            self._bet = Pile(self, (0, -0.3, 0.6))

        def hear(self, event: Event) -> None:
            if isinstance(event, Thrown):
                self.timeline.play(self._throw(event))

        def _throw(self, thrown: Thrown) -> Script:
            self.cue("chips_slide")
            yield self._bet.slide_to((0, 0.4, 0.6))
            self.say(self.show.words("dice.lost"))
            self.collect()

        def draw(self) -> None:
            self._bet.amount = self.stake.amount
            self._bet.draw()

Every place that a table names is in its prop's own metres, with the player towards -y.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from floe.sim.casino.commands import Collect
from floe.sim.casino.tables import Table as GamePad
from floe.sim.core.events import Event
from floe.sim.core.map import Placing
from floe.sim.core.pads import Pad, pads_underfoot
from floe.sim.core.units import Money
from floe.view.crew import Crew
from floe.view.motion import Vector, overshoot
from floe.view.pieces import in_world
from floe.view.show import Show, Speech
from floe.view.tables.framing import Framing
from floe.view.tables.stake import Stake
from floe.view.tables.timeline import Timeline

Tone = Literal["plain", "turn", "good", "bad"]
# Some cards' far left corner, and their near right one.
Spread = tuple[Vector, Vector]
_POP_S, _S_A_LETTER, _LEAST_SAID_S = 0.25, 0.055, 1.8


@dataclass(slots=True)
class Tag:
    """A total or a word that floats over the table, for this frame. `at` is in the world."""

    at: Vector
    text: str
    tone: Tone = "plain"
    # The cards that it tells of, and the side of them (-1 or 1) that it takes if it would cover any.
    of: Spread | None = None
    side: int = 0


class Table(ABC):
    # What its pad does, and the prop that it is played on. With no prop, its places are the world's.
    does: str
    prop = ""
    # Where the camera goes while it is open, if anywhere. It may change from frame to frame.
    framing: Framing | None = None
    # A closer look for a moment, which a player who prefers reduced motion is spared.
    closer: Framing | None = None
    # Where `say` hangs its bubble, and the head that it points to if that is not just below.
    voice_at: Vector = (0, 1, 1.7)
    head_at: Vector | None = None
    # Which of the Undertow's characters says it, and greets the player as it opens. See `view/prompter.py`.
    speaker = ""
    # Whether closing its bar walks the player off the pad, which is how the rules know that they have left.
    steps_back = True

    def __init__(self, show: Show, crew: Crew) -> None:
        self.show, self.crew = show, crew
        self.placing = show.scenery.placings(self.prop)[0] if self.prop else Placing(prop="", at=(0, 0))
        self.timeline, self.stake = Timeline(), Stake(self.chips)
        self.tags: list[Tag] = []
        self.is_open = False
        self._chips: Sequence[Money] = ()
        self._line, self._said_at, self._said_s = "", 0.0, 0.0

    @abstractmethod
    def draw(self) -> None:
        """Every frame while the player is near, whether it is open or not."""

    def hear(self, event: Event) -> None:  # noqa: B027
        """Every event of this place, once the table has been come near."""

    def opened(self) -> None:  # noqa: B027
        """The player has stopped on the pad."""

    def closed(self) -> None:  # noqa: B027
        """The player has left, and whatever is on the timeline now hurries to its end."""

    def chips(self) -> Sequence[Money]:
        """What a stake is made of here and now, smallest first."""
        jobs = self.show.game.site.jobs_of(GamePad)
        self._chips = next((job.chips for job in jobs if job.does == self.does), self._chips)
        return self._chips

    def collect(self) -> None:
        """At the end of a script, once the result has been seen."""
        if self.is_open:
            self.show.game.send(Collect())

    def invites(self) -> bool:
        """Whether it would open, given a player who stands on its pad."""
        return True

    @property
    def is_busy(self) -> bool:
        """Something is being played out, so no new round can begin."""
        return self.timeline.is_playing

    @property
    def is_in_play(self) -> bool:
        """A stake is riding, whether anything moves or not."""
        return self.is_busy

    @property
    def pad(self) -> Pad | None:
        """The one underfoot."""
        return next(iter(pads_underfoot(self.show.game.site, self.does)), None)

    @property
    def is_staffed(self) -> bool:
        """False before it is bought, and while the setting has it closed."""
        game = self.show.game
        return any(
            pad.does == self.does and pad.stands(game.world.upgrades) for pad in game.area.pads.values()
        )

    def at(self, point: Vector) -> Vector:
        """In the world."""
        return in_world(self.placing, point)

    def cue(self, effect: str, at: Vector = (0, 0, 0)) -> None:
        if not self.timeline.is_hurrying:
            self.show.cues.append((f"effect/{effect}", self.at(at) if self.prop else self.crew.pocket()))

    def say(self, line: str, seconds: float = 0) -> None:
        """By default, for as long as it takes to read."""
        if self.speaker:
            self.show.prompter.say(self.speaker, line, seconds=seconds, at=self.at(self.voice_at))
            return
        self._line, self._said_at = line, self.show.time
        read_s = max(_LEAST_SAID_S, 0.8 + _S_A_LETTER * len(line))
        self._said_s = seconds or self.show.prompter.patience * read_s

    def tag(
        self, at: Vector, text: str, tone: Tone = "plain", of: Spread | None = None, side: int = 0
    ) -> None:
        """From `draw`. It shows only while the table is open, and covers no cards that a tag is `of`."""
        self.tags.append(Tag(self.at(at), text, tone, of and (self.at(of[0]), self.at(of[1])), side))

    def speak(self) -> None:
        since = self.show.time - self._said_at
        if since < self._said_s:
            size = overshoot(min(since, self._said_s - since) / _POP_S)
            close_to = self.at(self.head_at or self.voice_at) if self.show.is_at_a_table else None
            self.show.speeches.append(Speech(self.at(self.voice_at), self._line, size, close_to))

    @property
    def facing(self) -> float:
        """The heading, in radians, of whoever stands behind it."""
        return math.radians(self.placing.heading + 180)
