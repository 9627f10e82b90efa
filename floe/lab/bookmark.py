"""Saves one moment of a run as it goes by."""

from floe.lab.bots import play
from floe.lab.games import AnyBot, AnyGame, kind_of
from floe.lab.run import STEP_MS
from floe.save.format import encode
from floe.save.snapshot import capture
from floe.sim.core.units import Ms

# So long into a run, or the name of a milestone.
Moment = Ms | str


class Bookmark:
    def __init__(self, game: AnyGame, bot: AnyBot | None, moment: Moment) -> None:
        self._game, self._bot, self._moment, self._began = game, bot, moment, game.now
        self.save: bytes | None = None
        self.look()

    def look(self) -> None:
        """Call it after each step of the run. A moment between two steps is reached by a fork."""
        if self.save is not None:
            return
        if isinstance(self._moment, str):
            if kind_of(self._game).log.MILESTONES[self._moment](self._game):
                self.save = encode(capture(self._game))
        elif (left := self._began + self._moment - self._game.now) < STEP_MS:
            fork = self._game.fork()
            play(fork, self._bot, left)
            self.save = encode(capture(fork))
