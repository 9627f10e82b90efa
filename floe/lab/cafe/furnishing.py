"""The next step from a room as it stands toward a plan of it."""

from floe.lab.cafe.plans import Plan
from floe.sim.cafe.building import Buy, Expand, Move, Sell
from floe.sim.cafe.house import House
from floe.sim.cafe.room import STEPS, WALLS, Bounds, Piece, Tile, step

Step = Buy | Move | Sell | Expand


def suits(plan: Plan, bounds: Bounds) -> bool:
    """A room that has outgrown the plan is someone else's work, and is left as it is."""
    return plan.bounds.holds((bounds.west, bounds.south)) and plan.bounds.holds((bounds.east, bounds.north))


def tidy(plan: Plan, house: House) -> Step | None:
    """Whatever stands where the plan has no use for it is moved, or sold if it has no place yet."""
    for piece in house.world.room.pieces:
        if plan.kinds.get(piece.at) != piece.kind:
            spots = [at for at in _vacant(plan, piece.kind, house) if _is_ready(plan, at, house)]
            steps: list[Step] = [*(Move(piece.id, at) for at in spots), Sell(piece.id)]
            if found := next((one for one in steps if one.check(house) is None), None):
                return found
    return None


def add(plan: Plan, kind: str, house: House) -> Step | None:
    """One more of a kind, or the table or the floor that it needs first. None once the plan has no more."""
    spots = [at for at in _vacant(plan, kind, house) if at not in house.plan.at]
    if (at := next((at for at in spots if _is_ready(plan, at, house)), None)) is None:
        return _toward(spots[0], plan, house.world.room.bounds) if spots else None
    if kind == "chair" and not any(map(house.plan.is_table, _around(at))):
        return Buy("table", next(tile for tile in _around(at) if plan.kinds.get(tile) == "table"))
    return Buy(kind, at)


def _vacant(plan: Plan, kind: str, house: House) -> list[Tile]:
    standing: dict[Tile, Piece] = house.plan.at
    return [at for at in plan.spots.get(kind, ()) if at not in standing or standing[at].kind != kind]


def _is_ready(plan: Plan, at: Tile, house: House) -> bool:
    """There is floor for it; and for a chair, for its table and a way to it."""
    bounds = house.world.room.bounds
    if not bounds.holds(at) or plan.kinds[at] != "chair":
        return bounds.holds(at)
    return {"table", None} <= {plan.kinds.get(tile) for tile in _around(at) if bounds.holds(tile)}


def _toward(at: Tile, plan: Plan, bounds: Bounds) -> Expand | None:
    for tile in (at, *filter(plan.bounds.holds, _around(at))):
        beyond = tile[1] < bounds.south, tile[0] > bounds.east, tile[1] > bounds.north, tile[0] < bounds.west
        if any(beyond):
            return Expand(WALLS[beyond.index(True)])
    return None


def _around(at: Tile) -> list[Tile]:
    return [step(at, turn) for turn in range(len(STEPS))]
