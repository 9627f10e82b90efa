"""Cheap tricks. Each is a bot that plays its trick wherever it can, and as the steady bot otherwise."""

from collections.abc import Callable

from floe.lab.shopping import Shopping
from floe.lab.steady import steady
from floe.sim.cellar.cookery import STIR_BEAT_MS, CookStep, Judge, Step, judge_at, next_step
from floe.sim.cellar.offer import Answer, Hatch, is_knocking
from floe.sim.cellar.ring import Phase, RingGong, bout_at, ring_at
from floe.sim.core.commands import BuyLevel, Climb, HoldBuy, Toss, WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.lane import Lane
from floe.sim.core.pads import CashPad, GoodsPad, pad_that
from floe.sim.core.walking import point_along
from floe.sim.core.world import ARMS
from floe.sim.game import Command, Game

Trick = Callable[[Game], Command | None]

_POURS_MS = range(0, 3000, 20)
# How far short of the counter it stands in the drivers' way.
_BLOCKS_AT_M = 2.5


def cooking_spam(game: Game) -> Command | None:
    """A perfect cooking game whenever it is at the pot with no bonus running."""
    if game.is_below and game.check(CookStep()) is None:
        return CookStep(_perfect_moves(judge_at(game.site), next_step(game.world)))
    return steady(game)


def gong_spam(game: Game) -> Command | None:
    """Rings for the next boss as soon as it may, whatever the forecast. It shops in the seconds between."""
    if not _can_call_a_boss(game) or bout_at(game.site).phase is Phase.SOUP:
        return steady(game)
    return _do_at(game, pad_that(game.site, "gong").at, RingGong())


def losing_on_purpose(game: Game) -> Command | None:
    """Lets a boss's big crowd drink the bar dry, in the hope that it pays."""
    if game.is_below and game.site.needs_the_player():
        return None
    return gong_spam(game)


def climbing(game: Game) -> Command | None:
    """Goes up, behind Mr. Fugu's back, for whatever the rent has left in the tills."""
    if game.world.stage < 3 or game.site.needs_the_player():
        return steady(game)
    tills = game.world.shore.tills
    if game.is_below:
        is_free = bout_at(game.site).phase is Phase.SEATING
        wants_up = is_free and any(tills.values())
        return _do_at(game, pad_that(game.site, "climb").at, Climb()) if wants_up else steady(game)
    full = next((pad.at for pad in game.site.jobs_of(CashPad) if tills[pad.till]), None)
    return _do_at(game, full, None) if full else steady(game)


def road_block(game: Game) -> Command | None:
    """A driver's patience does not run until the queue, so it holds them up short of it."""
    for lane in game.site.jobs_of(Lane):
        if lane.road and lane.counter:
            return _do_at(game, point_along(lane.path, lane.counter.stop_m - _BLOCKS_AT_M), None)
    return steady(game)


def tossing(game: Game) -> Command | None:
    """Bins each armful, in case the sea or the paddy makes up for it or the bin pays."""
    if game.site.stocks[ARMS].room or game.site.needs_the_player():
        return steady(game)
    return _do_at(game, pad_that(game.site, "toss").at, Toss())


def part_payments(game: Game) -> Command | None:
    """Drips whatever it has into the next tile, in case the rounding or a half-paid tile gives something."""

    def drip(game: Game) -> Command | None:
        shopping, upgrades = Shopping(game), game.world.upgrades
        tile = min(shopping.open_tiles(), key=lambda tile: tile.price, default=None)
        if tile is None or game.world.wallet.cash * 4 < tile.owed(upgrades):
            return None
        return shopping.go_to(tile.at) or HoldBuy(True)

    return steady(game, buys=drip) if Shopping(game).open_tiles() else steady(game)


def starving_the_queue(game: Game) -> Command | None:
    """Once no tile needs stars, it stocks only the dearest counter. A full queue sends no new reviewer."""
    command = steady(game)
    if not isinstance(command, WalkTo) or any(
        tile.is_locked(game.world.upgrades) for tile in Shopping(game).tiles
    ):
        return command
    prices = {lane.counter.name: lane.counter.price for lane in game.site.jobs_of(Lane) if lane.counter}
    pads = {pad.at: prices[pad.target] for pad in game.site.jobs_of(GoodsPad) if pad.target in prices}
    if (command.x, command.y) not in pads:
        return command
    return Shopping(game).go_to(max(pads, key=pads.__getitem__))


def camping_on_the_till(game: Game) -> Command | None:
    """Stands where each payment lands, once there is a crew to do the work."""
    tills = game.site.jobs_of(CashPad)
    if not (tills and game.terms().hires("runners")) or game.world.stage == 3:
        return steady(game)
    return _do_at(game, tills[0].at, None)


def shopping_from_afar(game: Game) -> Command | None:
    """In each spare moment it asks for the dearest level, wherever it is and whatever it has."""
    levels = Shopping(game).levels
    return steady(game) or (BuyLevel(levels[-1][1]) if levels else None)


def haggling(game: Game) -> Command | None:
    """Turns Mr. Fugu down again and again, in case his price drops."""
    if game.is_below or not is_knocking(game.site):
        return steady(game)
    return _do_at(game, game.site.jobs_of(Hatch)[0].at, Answer(deal=False))


def _do_at(game: Game, spot: Point, command: Command | None) -> Command | None:
    if not game.player.is_still(game.now):
        return None
    return Shopping(game).go_to(game.site.walls.nearest_free(spot)) or command


def _can_call_a_boss(game: Game) -> bool:
    return game.is_below and bool(ring_at(game.site).challenger) and not game.site.needs_the_player()


def _perfect_moves(judge: Judge, step: Step) -> tuple[int, ...]:
    if step is Step.SEASON:
        return tuple(_pour_to(judge, index) for index in range(judge.moves_in(step)))
    if step is Step.STIR:
        return tuple(
            round(1000 * judge.stir_aim(beat * STIR_BEAT_MS)) for beat in range(judge.moves_in(step))
        )
    return (0,) * judge.moves_in(step)


def _pour_to(judge: Judge, index: int) -> int:
    return next((held for held in _POURS_MS if judge.level_after(held) >= judge.targets[index]), 0)
