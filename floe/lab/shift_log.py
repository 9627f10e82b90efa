"""A shift's figures. Points stand in for money, and the lives that are left for stars."""

from collections import Counter
from typing import Any

from msgspec import Struct

from floe.lab.ledger import Ledger, Purse, lines
from floe.lab.log import Log, Tally
from floe.sim.core.events import Event
from floe.sim.core.units import CENTS, Ms
from floe.sim.shift.events import Plated
from floe.sim.shift.game import Shift

_STAGE, _STARS = 0, 5


class ShiftFigures(Struct):
    score: int
    lives: int
    served: dict[str, int]
    best_combo: int


class ShiftLog(Log[Shift]):
    NOTED = frozenset((Plated,))

    def __init__(self, game: Shift) -> None:
        super().__init__(game)
        self._opening, self._points = game.world.score, Counter[str]()

    @staticmethod
    def tally(game: Shift) -> Tally:
        score, left = game.world.score * CENTS, game.world.lives / game.kitchen.rules.lives
        return Tally(_STAGE, score, score, round(_STARS * min(1, left), 1))

    def bottleneck(self) -> str:
        return "hands"

    def ledger(self) -> Ledger:
        return Ledger(Purse(self._opening, 0), lines(self._points), {}, Purse(self.game.world.score, 0))

    def own_figures(self) -> dict[str, Any]:
        world = self.game.world
        served = dict.fromkeys(self.game.rules.balance.shift.recipes, 0) | world.served
        return {"shift": ShiftFigures(world.score, world.lives, served, world.best_combo)}

    def is_over(self) -> bool:
        return self.game.is_over

    def note(self, event: Event, elapsed: Ms) -> None:
        if isinstance(event, Plated):
            self._points[event.recipe] += event.points * CENTS
