"""Changing the room. Each command comes down to an edit, which is judged, made and undone in one way."""

from msgspec import Struct
from msgspec.structs import replace

from floe.sim.cafe.events import Edited, Refusal
from floe.sim.cafe.floorplan import Floorplan
from floe.sim.cafe.house import House
from floe.sim.cafe.regrouping import regroup
from floe.sim.cafe.room import STEPS, WALLS, Edit, Piece, Tile, Wall, step
from floe.sim.cafe.till import kroner, pay, too_dear
from floe.sim.core.units import Money

# A café cannot open without one of each.
ESSENTIALS = ("table", "chair", "pass", "stove")


class Preview(Struct, frozen=True):
    """What a command would do."""

    refusal: Refusal | None
    edit: Edit | None = None
    cut_off: tuple[Piece, ...] = ()
    # The floorplan's estimate of the walking for a cover, afterwards.
    walking: float | None = None


class Alteration(Struct, frozen=True, tag=True):
    def edit(self, house: House) -> Edit | Refusal:
        raise NotImplementedError

    def preview(self, house: House) -> Preview:
        if isinstance(edit := self.edit(house), Refusal):
            return Preview(edit)
        refusal, plan = _judge(edit, house)
        return Preview(refusal, edit, *((tuple(plan.cut_off), plan.walking) if plan else ()))

    def check(self, house: House) -> Refusal | None:
        edit = self.edit(house)
        return edit if isinstance(edit, Refusal) else _judge(edit, house)[0]

    def apply(self, house: House) -> None:
        if isinstance(edit := self.edit(house), Edit):
            world = house.world
            world.room = world.room.after(edit)
            world.next_id = max([world.next_id, *(piece.id + 1 for piece in edit.added)])
            pay(house, "building", edit.cost)
            self._remember(edit, house)
            house.refit()
            regroup(house)
            house.emit(Edited(edit))

    def _remember(self, edit: Edit, house: House) -> None:
        world = house.world
        world.done, world.undone = [*world.done, edit][-house.rules.room.undo_steps :], []


class Buy(Alteration, frozen=True):
    """A chair, a stove or a hatch that would be no use facing `turn` is turned until it is."""

    kind: str
    at: Tile
    turn: int = 0

    def edit(self, house: House) -> Edit | Refusal:
        if (kind := house.rules.pieces.get(self.kind)) is None:
            return Refusal.UNKNOWN
        if kind.needs_deed and not house.world.has_deed:
            return Refusal.NEEDS_DEED
        if self.at in house.plan.at:
            return Refusal.OCCUPIED
        piece = Piece(house.world.next_id, self.kind, self.at, self.turn % len(STEPS))
        return _placing(house, [], [piece], kroner(kind.price))


class Move(Alteration, frozen=True):
    """It trades places with whatever is already there."""

    piece: int
    to: Tile

    def edit(self, house: House) -> Edit | Refusal:
        piece, other = house.plan.pieces.get(self.piece), house.plan.at.get(self.to)
        if piece is None:
            return Refusal.UNKNOWN
        if other is piece:
            return Refusal.NOTHING_TO_DO
        if other is None:
            return _placing(house, [piece], [replace(piece, at=self.to)])
        return _placing(house, [piece, other], [replace(piece, at=self.to), replace(other, at=piece.at)])


class Turn(Alteration, frozen=True):
    """A quarter turn, or more if that is what it takes to face somewhere that it may."""

    piece: int

    def edit(self, house: House) -> Edit | Refusal:
        if (piece := house.plan.pieces.get(self.piece)) is None:
            return Refusal.UNKNOWN
        use, turn, bounds = house.plan.use(piece), (piece.turn + 1) % len(STEPS), house.world.room.bounds
        if use != "chair" and (turn := house.plan.turn_for(use, piece.at, turn)) == piece.turn:
            return Refusal.NEEDS_A_WALL if use == "hatch" else Refusal.CUTS_OFF
        return Edit(bounds, bounds, (piece,), (replace(piece, turn=turn),))


class Sell(Alteration, frozen=True):
    piece: int

    def edit(self, house: House) -> Edit | Refusal:
        if (piece := house.plan.pieces.get(self.piece)) is None:
            return Refusal.UNKNOWN
        use = house.plan.use(piece)
        if use in ESSENTIALS and len(house.plan.used_as[use]) == 1:
            return Refusal.LAST_ONE
        return _placing(house, [piece], [], -refund(piece, house))


class Expand(Alteration, frozen=True):
    """One more row or column of floor. The door and any hatches go out with their wall."""

    wall: Wall

    def edit(self, house: House) -> Edit | Refusal:
        if self.wall not in WALLS:
            return Refusal.UNKNOWN
        was, outward = house.world.room.bounds, WALLS.index(self.wall)
        bounds = was.beyond(self.wall)
        if max(bounds.size) > max(house.rules.room.most_side, *was.size):
            return Refusal.BIG_ENOUGH
        hatches = [one for one in house.plan.used_as["hatch"] if step(one.front, outward) == one.at]
        moved = [replace(hatch, at=step(hatch.at, outward)) for hatch in hatches]
        tiles = was.size[outward % 2]
        return Edit(was, bounds, tuple(hatches), tuple(moved), tiles * kroner(house.rules.room.tile_price))


class Undo(Alteration, frozen=True):
    def edit(self, house: House) -> Edit | Refusal:
        return house.world.done[-1].reversed() if house.world.done else Refusal.NOTHING_TO_DO

    def _remember(self, edit: Edit, house: House) -> None:
        house.world.undone.append(house.world.done.pop())


class Redo(Alteration, frozen=True):
    def edit(self, house: House) -> Edit | Refusal:
        return house.world.undone[-1] if house.world.undone else Refusal.NOTHING_TO_DO

    def _remember(self, edit: Edit, house: House) -> None:
        house.world.done.append(house.world.undone.pop())


def refund(piece: Piece, house: House) -> Money:
    return int(kroner(house.rules.pieces[piece.kind].price) * house.rules.room.refund)


def _placing(house: House, removed: list[Piece], added: list[Piece], cost: Money = 0) -> Edit | Refusal:
    """What is set down turns to be of use, as does any chair beside the change that now has no table."""
    room = house.world.room
    if not all(room.bounds.holds(piece.at) for piece in added):
        return Refusal.OUTSIDE
    plan = house.plan_of(room.after(Edit(room.bounds, room.bounds, tuple(removed), tuple(added))))
    near = {step(piece.at, turn) for piece in (*removed, *added) for turn in range(len(STEPS))}
    chairs = [chair for chair in plan.used_as["chair"] if chair.at in near and chair not in added]
    turned = {
        piece: replace(piece, turn=plan.turn_for(plan.use(piece), piece.at, piece.turn))
        for piece in (*added, *chairs)
    }
    chairs = [chair for chair in chairs if turned[chair] != chair]
    placed = tuple(turned[piece] for piece in (*added, *chairs))
    return Edit(room.bounds, room.bounds, (*removed, *chairs), placed, cost)


def _judge(edit: Edit, house: House) -> tuple[Refusal | None, Floorplan | None]:
    if any(piece.at == edit.bounds.door for piece in edit.added):
        return Refusal.IN_THE_DOORWAY, None
    plan = house.plan_of(house.world.room.after(edit))
    if any(edit.bounds.holds(step(hatch.at, hatch.turn, -1)) for hatch in plan.used_as["hatch"]):
        return Refusal.NEEDS_A_WALL, None
    return (Refusal.CUTS_OFF if plan.cut_off else too_dear(house, edit.cost)), plan
