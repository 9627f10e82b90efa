"""Rooms drawn as text, with north at the top."""

from msgspec import Struct

from floe.sim.cafe.room import DOOR_ROW, Bounds, Piece

_DOOR = ">"
_KEY = {"T": "table", "c": "chair", "P": "pass", "S": "stove", "*": "planter", "H": "hatch"}


class Plan(Struct, frozen=True):
    bounds: Bounds
    # They have no ids until they are bought.
    pieces: tuple[Piece, ...]


def drawn(picture: str) -> Plan:
    rows = picture.split()
    north = DOOR_ROW + next(index for index, row in enumerate(rows) if row[0] == _DOOR)
    marks = ((mark, (x, north - y)) for y, row in enumerate(rows) for x, mark in enumerate(row))
    pieces = tuple(Piece(0, _KEY[mark], at) for mark, at in marks if mark in _KEY)
    return Plan(Bounds(0, north - len(rows) + 1, len(rows[0]) - 1, north), pieces)


GRAND = drawn("""
    *.cTc.*.cTc.**..**.cTc.*.cTc.*
    ..............................
    ..............................
    c..cc...cc...*..*...cc...cc..c
    T..TT...TT..........TT...TT..T
    c..cc...cc...c..c...cc...cc..c
    ............cT..Tc............
    *............c..c............*
    ...c..***............***..c...
    ..cTc....................cTc..
    ...c...cTc..*PP..PP*......c...
    *...........S......S..cc.....*
    ..cTc..cTc..S......S..TT..cTc.
    *...........S......S..cc......
    ***..*..*...P......P.........*
    >.........................cTc.
    ............P......P.........*
    ***..*..*...S......S..cc......
    *...........S......S..TT..cTc.
    ..cTc..cTc..S......S..cc.....*
    ............*PP..PP*..........
    *..c......................c...
    ..cTc.***............***.cTc..
    ...c......................c..*
    c.....ccc...*P....P*..ccc.....
    T.....TTT...S......S..TTT....c
    c.....ccc...S......S..ccc....T
    ............*......*.........c
    ..............................
    *.cTc.*.cTc.*H.HH.H*.cTc.*..**
""")
