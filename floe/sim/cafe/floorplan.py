"""All that follows from where the furniture stands: who can sit where, and the ways between."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import get_args

from floe.sim.cafe.balance import PieceRules, Use
from floe.sim.cafe.grid import Grid, Tiles
from floe.sim.cafe.room import STEPS, Piece, Room, Tile, step
from floe.sim.cafe.world import heat_key
from floe.sim.core.geometry import Point

# In place of a piece's id.
DOOR = 0
_ROUTES_KEPT = 8192
# Thousands of routes cross the same few tiles, so they share what stands for each.
_heat_key = cache(heat_key)


@cache
def _point(tile: Tile) -> Point:
    return float(tile[0]), float(tile[1])


@dataclass(frozen=True, slots=True)
class Route:
    # Every tile that is stepped on to, by `heat_key`.
    steps: tuple[int, ...]
    # Its start, its corners and its end.
    path: tuple[Point, ...]
    end: Tile

    @classmethod
    def over(cls, way: list[Tile]) -> "Route":
        threes = zip(way, way[1:], way[2:], strict=False)
        corners = [at for before, at, after in threes if before[0] != after[0] and before[1] != after[1]]
        turns = (way[0], *corners, way[-1]) if len(way) > 1 else way
        return cls(tuple(map(_heat_key, way[1:])), tuple(map(_point, turns)), way[-1])


class Floorplan:
    def __init__(self, room: Room, kinds: dict[str, PieceRules], long_arms: bool) -> None:
        self.room, self.kinds, self._long_arms = room, kinds, long_arms
        self._spots_at: dict[tuple[int, bool], Tiles] = {}
        self.pieces = {piece.id: piece for piece in room.pieces}
        self.at = {piece.at: piece for piece in room.pieces}
        self.used_as: dict[Use, list[Piece]] = {use: [] for use in get_args(Use)}
        for piece in room.pieces:
            self.used_as[kinds[piece.kind].use].append(piece)
        self.seats = {chair.id: chair for chair in self.used_as["chair"] if self.is_table(chair.front)}
        self.grid = Grid(room.bounds, self.at)
        self._rings: dict[tuple[int, bool], list[Tiles]] = {}
        self.reachable = sum(self._rings_to(DOOR, serving=False))
        self.route = lru_cache(_ROUTES_KEPT)(self._route)
        self.nearest_first = lru_cache(None)(self._nearest_first)

    def use(self, piece: Piece) -> Use:
        return self.kinds[piece.kind].use

    def is_table(self, tile: Tile) -> bool:
        return tile in self.at and self.use(self.at[tile]) == "table"

    @cached_property
    def decor(self) -> int:
        return sum(self.kinds[piece.kind].decor for piece in self.room.pieces)

    @cached_property
    def cut_off(self) -> list[Piece]:
        """What somebody must be able to get to from the door, and cannot."""
        needed = (piece for piece in self.room.pieces if self.use(piece) not in ("table", "decor"))
        return [piece for piece in needed if not self._spots(piece, serving=False) & self.reachable]

    @cached_property
    def walking(self) -> float | None:
        """About the tiles that staff walk for a cover: twice to the seat and back, and once to a stove."""
        if self.cut_off or not (self.seats and self.used_as["pass"] and self.used_as["stove"]):
            return None
        to_seats, to_stoves = (
            sum(self.steps_between(self.nearest_first(piece.id, "pass")[0], piece.id) for piece in pieces)
            / len(pieces)
            for pieces in (list(self.seats.values()), self.used_as["stove"])
        )
        return 4 * to_seats + 2 * to_stoves

    def steps_between(self, start: int, goal: int) -> int:
        """From the best spot at one piece to the best at another."""
        spots = self._spots(self.pieces[goal], serving=True)
        rings = self._rings_to(start, serving=True)
        return next((count for count, ring in enumerate(rings) if ring & spots), len(rings))

    def nearest_standing_room(self, point: Point) -> Tile:
        tile = round(point[0]), round(point[1])
        if self.grid.has(self.reachable, tile):
            return tile
        # Nearly always it is a chair or the doorstep, with floor beside it.
        beside = [at for turn in range(len(STEPS)) if self.grid.has(self.reachable, at := step(tile, turn))]
        return min(beside or self._floor, key=lambda at: abs(at[0] - point[0]) + abs(at[1] - point[1]))

    @cached_property
    def _floor(self) -> list[Tile]:
        return self.grid.each(self.reachable)

    def _route(self, start: Tile, goal: int, serving: bool = True) -> Route:
        """To where a piece is worked from, or for a guest, to where they can step on to their chair."""
        return Route.over(self.grid.way(start, self._rings_to(goal, serving)))

    def _nearest_first(self, piece: int, use: Use) -> list[int]:
        # Passes are few, so it is their rings that are asked for.
        if use == "pass":
            return sorted((one.id for one in self.used_as[use]), key=lambda to: self.steps_between(to, piece))
        return sorted((one.id for one in self.used_as[use]), key=lambda to: self.steps_between(piece, to))

    def _rings_to(self, goal: int, serving: bool) -> list[Tiles]:
        key = goal, serving and self._long_arms
        if key not in self._rings:
            is_door = goal == DOOR
            spots = (
                self.grid.of([self.room.bounds.door]) if is_door else self._spots(self.pieces[goal], serving)
            )
            self._rings[key] = self.grid.rings(spots)
        return self._rings[key]

    def _spots(self, piece: Piece, serving: bool) -> Tiles:
        """Where one stands to use it."""
        if (key := (piece.id, serving and self._long_arms)) not in self._spots_at:
            self._spots_at[key] = self._find_spots(piece, serving)
        return self._spots_at[key]

    def _find_spots(self, piece: Piece, serving: bool) -> Tiles:
        if self.use(piece) in ("stove", "hatch"):
            return self.grid.of([piece.front]) & self.grid.free
        reached = [piece.at]
        if serving and self._long_arms and piece.id in self.seats:
            # Across the table, and across whoever sits on the far side of it.
            far_side = self.at.get(step(piece.at, piece.turn, 2))
            reached += [piece.front, *([far_side.at] if far_side else [])]
        return self.grid.beside(self.grid.of(reached))

    def turn_for(self, use: Use, at: Tile, turn: int) -> int:
        """A chair turns to a table, and a hatch or a stove away from the wall, unless `turn` already does."""
        turns, bounds = [(turn + more) % len(STEPS) for more in range(len(STEPS))], self.room.bounds
        if use == "chair":
            return next((one for one in turns if self.is_table(step(at, one))), turn)
        if use == "hatch":
            return next((one for one in turns if not bounds.holds(step(at, one, -1))), turn)
        if use == "stove":
            return next((one for one in turns if self.grid.has(self.reachable, step(at, one))), turn)
        return turn
