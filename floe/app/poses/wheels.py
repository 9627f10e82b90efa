"""Pictures of roulette and the slot machine. The dice are wound on until the result is next."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from floe.app.app import App
from floe.app.playing import Playing
from floe.app.poses.seat import play_out, sit_down, walk_up_to
from floe.sim.casino.commands import PullLever, SpinWheel
from floe.sim.casino.roulette import Color, color_of, spin_wheel
from floe.sim.casino.slots import line_pays, spin_reels
from floe.sim.casino.tables import RouletteTable, SlotMachine
from floe.sim.core.units import Money

_NUMBERS_BEFORE = 6


def _put_chips_down(playing: Playing) -> Money:
    table = playing.scene.tables.open
    assert table
    for rank in (0, 1, 1):
        table.stake.add(rank)
    return table.stake.amount


def _roulette(result: Color | None, head_start_s: float, app: App) -> None:
    """The bet is on red."""
    world = (game := walk_up_to(app, RouletteTable)).world
    world.evening.last_numbers = [spin_wheel(world.dice) for _ in range(_NUMBERS_BEFORE)]
    stake = _put_chips_down(playing := sit_down(app, game))
    if result:
        while color_of(spin_wheel(deepcopy(world.dice))) != result:
            spin_wheel(world.dice)
        play_out(playing, SpinWheel("red", stake), head_start_s)


def _slots(is_best: bool, head_start_s: float | None, app: App) -> None:
    game = walk_up_to(app, SlotMachine)
    rules, dice = game.rules.balance.casino.slots, game.world.dice
    stake = _put_chips_down(playing := sit_down(app, game))
    best = max(line_pays([symbol] * 3, rules) for symbol in rules.reel)
    while is_best and line_pays([rules.reel[at] for at in spin_reels(deepcopy(dice), rules)], rules) < best:
        spin_reels(dice, rules)
    if head_start_s is not None:
        play_out(playing, PullLever(stake), head_start_s)


POSES: dict[str, Callable[[App], None]] = {
    "roulette-bet": partial(_roulette, None, 0),
    "roulette": partial(_roulette, "red", 0.9),
    "roulette-drop": partial(_roulette, "red", 3.2),
    "roulette-win": partial(_roulette, "red", 7.2),
    "roulette-zero": partial(_roulette, "green", 6.7),
    "slots-bet": partial(_slots, False, None),
    "slots": partial(_slots, False, 0.4),
    "slots-jackpot": partial(_slots, True, 4.0),
}
