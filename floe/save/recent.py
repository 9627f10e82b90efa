"""The last minutes of whatever is being played, as a replay for a report."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from floe.save.format import AnyContents, encode
from floe.save.replay import MOST_MS_BETWEEN_MARKS, Mark, encode_replay, mark_of
from floe.save.snapshot import capture
from floe.sim.cafe.game import Cafe
from floe.sim.core.units import Ms
from floe.sim.game import Game, Rulebook
from floe.sim.shift.game import Shift

# Two reels are kept, so a replay is from one to two of them long.
REEL_MS = 120_000
_MARK_EVERY_MS = 10_000


@dataclass
class _Reel:
    start: AnyContents
    rules: Rulebook
    began: Ms
    marks: list[Mark]
    commands: list[tuple[Ms, Any]] = field(default_factory=list)


class RecentPlay:
    def __init__(self) -> None:
        self._reels: deque[_Reel] = deque(maxlen=2)
        self._marked_at: Ms = 0

    def follow(self, game: Game | Cafe | Shift) -> None:
        """Call it each frame. Another game begins it again, and so does another balance."""
        reel, played = self._reels[-1] if self._reels else None, _played(game)
        is_unbroken = 0 <= played - self._marked_at <= MOST_MS_BETWEEN_MARKS
        if not (reel and game.journal is reel.commands and game.rules is reel.rules and is_unbroken):
            self._reels.clear()
            self._begin_a_reel(game)
        elif played - self._marked_at >= _MARK_EVERY_MS and self._can_mark(game):
            if played - reel.began >= REEL_MS:
                self._begin_a_reel(game)
            else:
                reel.marks.append(mark_of(game))
                self._marked_at = played

    def replay(self, game: Game | Cafe | Shift) -> bytes:
        """It ends with the game just as it stands."""
        self.follow(game)
        end = mark_of(game)
        marks = [mark for reel in self._reels for mark in reel.marks] + [end] * self._can_mark(game)
        commands = [command for reel in self._reels for command in reel.commands]
        return encode_replay(encode(self._reels[0].start), game.rules, commands, marks, end[1])

    def _begin_a_reel(self, game: Game | Cafe | Shift) -> None:
        self._marked_at = _played(game)
        self._reels.append(_Reel(capture(game), game.rules, self._marked_at, [mark_of(game)]))
        game.journal = self._reels[-1].commands

    def _can_mark(self, game: Game | Cafe | Shift) -> bool:
        """A mark stands before the commands of its instant."""
        commands = self._reels[-1].commands
        return not commands or commands[-1][0] < game.now


def _played(game: Game | Cafe | Shift) -> Ms:
    """Time away is one command, however long it lasts."""
    return game.played if isinstance(game, Game) else game.now
