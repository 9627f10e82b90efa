"""Carries the player's choice of difficulty to the game on the screen, and to those that they begin later."""

from typing import Any

from floe.app.host import Host
from floe.app.modes.mode import Mode
from floe.sim.balance import Balance
from floe.sim.cafe.game import Cafe
from floe.sim.core.difficulty import Difficulty, SetDifficulty
from floe.sim.game import Game
from floe.sim.shift.game import Shift
from floe.ui.screens.difficulty import WhichGame

_NAMES: dict[type, WhichGame] = {Game: "campaign", Cafe: "cafe", Shift: "shift"}


class DifficultySwitch:
    def __init__(self, host: Host, mode: Mode[Any] | None) -> None:
        self._host, self._mode = host, mode if mode and mode.is_played else None

    @property
    def chosen(self) -> Difficulty:
        return self._mode.game.difficulty if self._mode else self._host.settings.difficulty

    @property
    def game(self) -> WhichGame | None:
        return _NAMES[type(self._mode.game)] if self._mode else None

    @property
    def balance(self) -> Balance:
        return self._host.rules.levels[self.chosen]

    def choose(self, difficulty: Difficulty) -> None:
        self._host.settings.difficulty = difficulty
        if self._mode:
            self._mode.game.send(SetDifficulty(difficulty))
            self._host.save()
