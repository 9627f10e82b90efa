"""The room and its furniture, and an edit of them. Tiles count east and north, and never change number."""

from typing import Literal, Self

from msgspec import Struct

Tile = tuple[int, int]
Wall = Literal["south", "east", "north", "west"]

# By a piece's `turn`: the way that it faces. The walls are in the same order.
STEPS: tuple[Tile, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
WALLS: tuple[Wall, ...] = ("south", "east", "north", "west")
DOOR_ROW = 0


def step(tile: Tile, turn: int, count: int = 1) -> Tile:
    east, north = STEPS[turn % len(STEPS)]
    return tile[0] + east * count, tile[1] + north * count


class Bounds(Struct, frozen=True, array_like=True):
    """The outermost tiles."""

    west: int
    south: int
    east: int
    north: int

    @property
    def size(self) -> tuple[int, int]:
        return self.east - self.west + 1, self.north - self.south + 1

    @property
    def door(self) -> Tile:
        """The tile just inside it."""
        return self.west, DOOR_ROW

    def holds(self, tile: Tile) -> bool:
        return self.west <= tile[0] <= self.east and self.south <= tile[1] <= self.north

    def nearest(self, tile: Tile) -> Tile:
        return min(max(tile[0], self.west), self.east), min(max(tile[1], self.south), self.north)

    def beyond(self, wall: Wall) -> Self:
        """With one more strip of floor."""
        return type(self)(
            self.west - (wall == "west"),
            self.south - (wall == "south"),
            self.east + (wall == "east"),
            self.north + (wall == "north"),
        )


class Piece(Struct, frozen=True, array_like=True):
    """It fills one tile. A chair faces its table, a stove its chef, and a hatch the waiter who works it."""

    id: int
    kind: str
    at: Tile
    turn: int = 0

    @property
    def front(self) -> Tile:
        return step(self.at, self.turn)


class Edit(Struct, frozen=True):
    """A piece that moves or turns is in both lists."""

    was: Bounds
    bounds: Bounds
    removed: tuple[Piece, ...] = ()
    added: tuple[Piece, ...] = ()
    # In øre. A sale's is negative.
    cost: int = 0

    def reversed(self) -> Self:
        return type(self)(self.bounds, self.was, self.added, self.removed, -self.cost)


class Room(Struct, frozen=True):
    bounds: Bounds
    # In order of id.
    pieces: tuple[Piece, ...]

    def after(self, edit: Edit) -> Self:
        gone = {piece.id for piece in edit.removed}
        pieces = [*(piece for piece in self.pieces if piece.id not in gone), *edit.added]
        return type(self)(edit.bounds, tuple(sorted(pieces, key=lambda piece: piece.id)))


def opening_room() -> Room:
    """It works, but its pass is a long way from its tables and its stove."""
    pieces: list[tuple[str, Tile, int]] = [("stove", (5, 4), 0), ("pass", (7, -2), 3)]
    for x, y in ((2, 4), (2, 2), (2, -2)):
        pieces += [("table", (x, y), 0), ("chair", (x - 1, y), 1), ("chair", (x + 1, y), 3)]
    return Room(Bounds(0, -2, 7, 4), tuple(Piece(index, *piece) for index, piece in enumerate(pieces, 1)))
