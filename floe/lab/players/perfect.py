"""The perfect bot: works a shift without a slip, at the pace of a practised hand."""

from floe.lab.turns import TURN_MS
from floe.sim.shift.commands import ShiftCommand, TakeOff, tap
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import Station

_TAP_MS = 2 * TURN_MS
_READS_THE_CARD_MS = 4 * TURN_MS


def perfect(shift: Shift) -> ShiftCommand | None:
    """When two play, it is both of them."""
    world, wanted = shift.world, shift.kitchen.recipe.sequence
    if shift.is_over or shift.now % _TAP_MS or shift.now - (world.served_at or 0) < _READS_THE_CARD_MS:
        return None
    laid = len(world.board)
    if tuple(world.board) != wanted[:laid]:
        return TakeOff(laid - 1, shift.cook_at(world.board[-1]))
    station: Station = wanted[laid] if laid < len(wanted) else "board"
    return tap(station, shift.cook_at(station))
