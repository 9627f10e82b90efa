"""Sushi Chef's screens."""

from collections.abc import Callable
from typing import Literal

from floe.app.modes.shift import ShiftMode
from floe.lab.bots import play
from floe.lab.players.perfect import perfect
from floe.sim.core.units import ms
from floe.sim.shift.game import Shift

_MID_ORDER_MS = 11_000


def _under_way(mode: ShiftMode, players: Literal[1, 2], is_practice: bool = False) -> None:
    was = mode.game
    mode.work(Shift.new(mode.host.rules, was.world.dice.seed, players, is_practice).at(was.difficulty))
    play(mode.game, perfect, _MID_ORDER_MS)


def _finished(mode: ShiftMode) -> None:
    mode.work(mode.game)
    play(mode.game, perfect, ms(mode.game.kitchen.rules.length_s))


POSES: dict[str, Callable[[ShiftMode], object]] = {
    "shift-welcome": ShiftMode.show_welcome,
    "shift-modes": ShiftMode.show_modes,
    "shift-briefing": ShiftMode.show_briefing,
    "shift-solo": lambda mode: _under_way(mode, 1),
    "shift-coop": lambda mode: _under_way(mode, 2),
    "shift-practice": lambda mode: _under_way(mode, 1, is_practice=True),
    "shift-results": _finished,
}
