"""Finds ways across a grid. A set of tiles is one integer with a bit for each, so a search takes a whole
ring of them at a step."""

from collections.abc import Iterable

from floe.sim.cafe.room import Bounds, Tile

Tiles = int


class Grid:
    def __init__(self, bounds: Bounds, blocked: Iterable[Tile]) -> None:
        self._bounds, (width, depth) = bounds, bounds.size
        # A spare column keeps a step east from wrapping round to the next row.
        self._row = width + 1
        floor = sum(((1 << width) - 1) << row * self._row for row in range(depth))
        self.free = floor & ~self.of(blocked)

    def of(self, tiles: Iterable[Tile]) -> Tiles:
        """Any that are outside the room are left out."""
        found = 0
        for tile in filter(self._bounds.holds, tiles):
            found |= 1 << self._index(tile)
        return found

    def has(self, tiles: Tiles, tile: Tile) -> bool:
        return self._bounds.holds(tile) and bool(tiles >> self._index(tile) & 1)

    def each(self, tiles: Tiles) -> list[Tile]:
        return [self._tile(index) for index in range(tiles.bit_length()) if tiles >> index & 1]

    def beside(self, tiles: Tiles) -> Tiles:
        """The free ones that are a step away."""
        return (tiles << 1 | tiles >> 1 | tiles << self._row | tiles >> self._row) & self.free

    def rings(self, goal: Tiles) -> list[Tiles]:
        """The free tiles that are no steps from the goal, one step, two, and so on."""
        rings, row, ring, unseen = [], self._row, goal & self.free, self.free
        while ring:
            rings.append(ring)
            unseen ^= ring
            ring = (ring << 1 | ring >> 1 | ring << row | ring >> row) & unseen
        return rings

    def steps(self, start: Tile, rings: list[Tiles]) -> int | None:
        bit = 1 << self._index(start)
        for count, ring in enumerate(rings):
            if ring & bit:
                return count
        return None

    def way(self, start: Tile, rings: list[Tiles]) -> list[Tile]:
        """Tile by tile to the goal, turning only where it must. With no way there, it is the start alone."""
        index, moves = self._index(start), (1, -1, self._row, -self._row)
        indexes, move = [index], moves[0]
        for ring in reversed(rings[: self.steps(start, rings) or 0]):
            if index + move < 0 or not ring >> index + move & 1:
                move = next(one for one in moves if index + one >= 0 and ring >> index + one & 1)
            index += move
            indexes.append(index)
        row, west, south = self._row, self._bounds.west, self._bounds.south
        return [(index % row + west, index // row + south) for index in indexes]

    def _index(self, tile: Tile) -> int:
        return (tile[1] - self._bounds.south) * self._row + tile[0] - self._bounds.west

    def _tile(self, index: int) -> Tile:
        return index % self._row + self._bounds.west, index // self._row + self._bounds.south
