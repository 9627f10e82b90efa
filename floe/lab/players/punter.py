"""Goes from table to table where it is, and plays each for small stakes. With no table there, it works."""

from floe.lab.evening.strategy import best_move
from floe.lab.steady import steady
from floe.sim.casino.commands import Collect, CutShoe, DealHand, PlayHand, PullLever, ShuffleShoe, SpinWheel
from floe.sim.casino.tables import BlackjackTable, RouletteTable, SlotMachine, Table
from floe.sim.core.commands import WalkTo
from floe.sim.core.evening import Step
from floe.sim.game import Command, Game
from floe.sim.undertow.monte import DealMonte, PickCard

# So long at each table.
_VISIT_MS = 30_000
# About as long as a round takes to watch.
_ROUND_MS = 7500


def punter(game: Game) -> Command | None:
    tables = game.site.jobs_of(Table)
    if not tables:
        return steady(game)
    table = tables[game.now // _VISIT_MS % len(tables)]
    if not game.player.is_still(game.now):
        return None
    if not table.is_underfoot(game.site):
        return WalkTo(*table.at)
    if game.now % _ROUND_MS:
        return None
    return Collect() if table.due(game.site) else _next_move(game, table)


def _next_move(game: Game, table: Table) -> Command:
    stake, evening = table.chips[0], game.world.evening
    if isinstance(table, RouletteTable):
        return SpinWheel("red", stake)
    if isinstance(table, SlotMachine):
        return PullLever(stake)
    if not isinstance(table, BlackjackTable):
        return PickCard(evening.monte.queen) if evening.monte else DealMonte(stake)
    match evening.felt.step:
        case Step.SHUFFLE:
            return ShuffleShoe()
        case Step.CUT:
            return CutShoe(len(evening.felt.shoe) // 2)
        case Step.BET:
            return DealHand(stake)
    return PlayHand(best_move(table.dealer(game.site)))
