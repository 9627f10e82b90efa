"""Measures a run against the targets that name a figure, playing the other bot where one is named."""

from collections.abc import Callable
from functools import cache

from floe.lab.cafe.owner import Owner
from floe.lab.cafe.rooms import profit_in
from floe.lab.games import AnyGame, bot_for
from floe.lab.run import Run, run
from floe.lab.targets import Reading, Target
from floe.sim.cafe.game import Cafe


class Rivalry:
    def __init__(self, game: AnyGame, result: Run, begin_again: Callable[[], AnyGame]) -> None:
        self._game, self._result, self._begin_again = game, result, begin_again
        self._played_by = cache(self._play)

    def measure(self, target: Target) -> Reading | None:
        """None if the target is another bot's."""
        if target.bot != self._result.bot:
            return None
        if self._result.game_s < target.after_min * 60:
            return Reading(0, is_final=False)
        ours, theirs = self._result.own_figures[target.figure], 1.0
        if target.against:
            theirs = self._played_by(target.against)[1].own_figures[target.figure]
        elif target.in_room_of:
            ours, theirs = self._away_and_at_home(self._played_by(target.in_room_of)[0])
        # A multiple of a loss, or of nothing, says nothing.
        return Reading(round(ours / theirs, 3)) if theirs > 0 else Reading(0, is_final=False)

    def _play(self, bot: str) -> tuple[AnyGame, Run]:
        game = self._begin_again()
        return game, run(game, bot, round(self._result.game_s * 1000))

    def _away_and_at_home(self, host: AnyGame) -> tuple[float, float]:
        cafe, owner = self._game, bot_for(self._game, self._result.bot)
        if not (isinstance(cafe, Cafe) and isinstance(host, Cafe) and isinstance(owner, Owner)):
            raise TypeError("only volume and premium can be moved to another room")
        return profit_in(host.world.room, cafe, owner), profit_in(cafe.world.room, cafe, owner)
