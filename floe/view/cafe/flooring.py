"""The floor follows the furniture: rugs where people eat, tiles in the kitchen, moss under planters."""

from collections.abc import Iterator
from itertools import product

from floe.kit.palette import WHITE, Color
from floe.render.movers import copy_at
from floe.sim.cafe.floorplan import Floorplan
from floe.sim.cafe.room import STEPS, Bounds, Tile, step
from floe.view.cafe.scenery import to_world

RUG, KITCHEN, MOSS = "cafe_rug", "cafe_kitchen_floor", "cafe_moss_bed"
_DYES = ("f07a5c", "55b3b0", "7fa3e0", "ec8298")
# Stoves and passes with no more tiles than this between them are in one kitchen.
_AISLE = 2


def coverings(plan: Floorplan) -> dict[Tile, tuple[str, Color]]:
    """The prop that lies on each tile that is not bare boards, and its tint."""
    laid = dict.fromkeys(_kitchens(plan), (KITCHEN, WHITE))
    planters = {piece.at for piece in plan.used_as["decor"] if piece.kind == "planter"}
    for bed in _patches(planters):
        laid |= dict.fromkeys(bed if len(bed) > 1 else (), (MOSS, WHITE))
    for rug in _patches({piece.at for piece in (*plan.used_as["table"], *plan.seats.values())}):
        # By its oldest table, so that it keeps its colour when it is moved or added to.
        oldest = min(plan.at[tile].id for tile in rug if plan.is_table(tile))
        laid |= dict.fromkeys(rug, (RUG, _DYES[oldest * 7 // 3 % len(_DYES)]))
    return laid


def flooring_rows(plan: Floorplan) -> dict[str, bytes]:
    rows: dict[str, list[bytes]] = {}
    for tile, (name, tint) in coverings(plan).items():
        rows.setdefault(name, []).append(copy_at(*to_world(plan.room.bounds, tile), 0, tint=tint))
    return {name: b"".join(copies) for name, copies in rows.items()}


def _patches(tiles: set[Tile]) -> Iterator[list[Tile]]:
    """Those that join up. It empties `tiles`."""
    while tiles:
        patch = [tiles.pop()]
        for tile in patch:
            beside = tiles.intersection([step(tile, turn) for turn in range(len(STEPS))])
            patch += beside
            tiles -= beside
        yield patch


def _kitchens(plan: Floorplan) -> Iterator[Tile]:
    spots = [[piece.at] for piece in plan.used_as["pass"]]
    for stove in plan.used_as["stove"]:
        spots.append(
            [step(stove.at, (stove.turn + 1) % len(STEPS)), step(stove.front, (stove.turn - 1) % len(STEPS))]
        )
    kitchens: list[Bounds] = []
    for kitchen in map(_spanning, spots):
        while near := next((other for other in kitchens if _are_near(kitchen, other)), None):
            kitchens.remove(near)
            kitchen = _spanning([*_corners(kitchen), *_corners(near)])
        kitchens.append(kitchen)
    for one in kitchens:
        tiles = product(range(one.west, one.east + 1), range(one.south, one.north + 1))
        yield from filter(plan.room.bounds.holds, tiles)


def _spanning(tiles: list[Tile]) -> Bounds:
    xs, ys = zip(*tiles, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _corners(bounds: Bounds) -> tuple[Tile, Tile]:
    return (bounds.west, bounds.south), (bounds.east, bounds.north)


def _are_near(a: Bounds, b: Bounds) -> bool:
    return max(a.west - b.east, b.west - a.east, a.south - b.north, b.south - a.north) <= _AISLE + 1
