"""What a cook can do. Each can be checked before it is applied."""

from msgspec import Struct

from floe.sim.core.units import ms
from floe.sim.shift.events import Refusal
from floe.sim.shift.kitchen import Kitchen
from floe.sim.shift.stations import FIRST, INGREDIENTS, Ingredient, Station, from_the_rack, owner


def _may_work(station: Station, player: int, kitchen: Kitchen) -> Refusal | None:
    world = kitchen.world
    if world.ending:
        return Refusal.OVER
    if player not in range(world.players):
        return Refusal.UNKNOWN
    return Refusal.NOT_YOURS if world.is_coop and owner(station) != player else None


class Pick(Struct, frozen=True, tag=True):
    """Put an ingredient on the board, or take it back if it is there."""

    ingredient: Ingredient
    player: int = FIRST

    def check(self, kitchen: Kitchen) -> Refusal | None:
        if self.ingredient not in INGREDIENTS:
            return Refusal.UNKNOWN
        return _may_work(self.ingredient, self.player, kitchen)

    def apply(self, kitchen: Kitchen) -> None:
        kitchen.toggle(self.ingredient, self.player)


class CycleRack(Struct, frozen=True, tag=True):
    """Pick whichever fish the rack gives next."""

    player: int = FIRST

    def check(self, kitchen: Kitchen) -> Refusal | None:
        return _may_work("rack", self.player, kitchen)

    def apply(self, kitchen: Kitchen) -> None:
        kitchen.toggle(from_the_rack(kitchen.world.board), self.player)


class TakeOff(Struct, frozen=True, tag=True):
    """Take back whatever lies in this place on the board."""

    slot: int
    player: int = FIRST

    def check(self, kitchen: Kitchen) -> Refusal | None:
        board = kitchen.world.board
        if self.slot not in range(len(board)):
            return Refusal.NOT_ON_THE_BOARD
        return _may_work(board[self.slot], self.player, kitchen)

    def apply(self, kitchen: Kitchen) -> None:
        kitchen.toggle(kitchen.world.board[self.slot], self.player)


class Serve(Struct, frozen=True, tag=True):
    player: int = FIRST

    def check(self, kitchen: Kitchen) -> Refusal | None:
        world = kitchen.world
        if refusal := _may_work("board", self.player, kitchen):
            return refusal
        if world.board or world.served_at is None:
            return None
        return Refusal.JUST_SERVED if world.now - world.served_at < ms(kitchen.rules.double_tap_s) else None

    def apply(self, kitchen: Kitchen) -> None:
        kitchen.serve()


ShiftCommand = Pick | CycleRack | TakeOff | Serve


def tap(station: Station, player: int = FIRST) -> ShiftCommand:
    """The command that working a station sends."""
    if station == "board":
        return Serve(player)
    return CycleRack(player) if station == "rack" else Pick(station, player)
