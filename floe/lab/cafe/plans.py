"""Rooms drawn as text, with north at the top."""

from msgspec import Struct

from floe.sim.cafe.room import DOOR_ROW, Bounds, Tile

_DOOR = ">"
_KEY = {"T": "table", "c": "chair", "P": "pass", "S": "stove", "*": "planter", "H": "hatch"}


class Plan(Struct, frozen=True):
    bounds: Bounds
    kinds: dict[Tile, str]
    # For each kind, the nearest to the first pass first.
    spots: dict[str, list[Tile]]


def drawn(picture: str) -> Plan:
    rows = picture.split()
    north = DOOR_ROW + next(index for index, row in enumerate(rows) if row[0] == _DOOR)
    marks = (((x, north - y), mark) for y, row in enumerate(rows) for x, mark in enumerate(row))
    kinds = {at: _KEY[mark] for at, mark in marks if mark in _KEY}
    x, y = next(at for at, kind in kinds.items() if kind == "pass")
    nearest = sorted(kinds, key=lambda at: abs(at[0] - x) + abs(at[1] - y))
    spots = {kind: [at for at in nearest if kinds[at] == kind] for kind in _KEY.values()}
    return Plan(Bounds(0, north - len(rows) + 1, len(rows[0]) - 1, north), kinds, spots)


# The town sends no more guests than fill about this many seats, so the rest of the floor is garden.
GRAND = drawn("""
    ******************************
    *............................*
    *.****.****.**..**.****.****.*
    *.****.****.**..**.****.****.*
    *............................*
    *.**..cc.*.cc....cc.*.cc..**.*
    *.**..TT.*.TT....TT.*.TT..**.*
    *.**..cc.*.cc....cc.*.cc..**.*
    *............................*
    *.**.cc..cc........cc..cc.**.*
    *.**.TT..TT........TT..TT.**.*
    *.**.cc..cc.*PPPP*.cc..cc.**.*
    *...........S....S...........*
    ****.**..**.S....S.**..**.****
    ............P....P............
    >.............................
    ............P....P............
    ****.**..**.S....S.**..**.****
    *...........S....S...........*
    *.**.cc..cc.*PPPP*.cc..cc.**.*
    *.**.TT..TT........TT..TT.**.*
    *.**.cc..cc........cc..cc.**.*
    *............................*
    *.****.***..........***.****.*
    *.****.***..*P..P*..***.****.*
    *...........S....S...........*
    *.****.***..S....S..***.****.*
    *.****.***..*....*..***.****.*
    *............................*
    *************H..H*************
""")

CANTEEN = drawn("""
    .cTc.HSSSSSSSH.H.H
    .cTc..............
    .cTc...P..P...cTc.
    ..................
    >.................
    .cTc.cTc.cTc.cTc..
    .cTc.cTc.cTc.cTc..
    .cTc.cTc.cTc.cTc..
    .cTc.cTc.cTc.cTc..
    .cTc.cTc.cTc.cTc..
""")

SALON = drawn("""
    *cTc*SSSS*cTc*
    *............*
    *cTc..P..*cTc*
    *............*
    >............*
    *...*...*...**
    *cTc.cTc.cTc**
    *...........**
    ***cTc*cTc****
""")
