"""The room's pieces: at rest in one table of rows, or popping up, sliding and shrinking away."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import compress

import numpy as np

from floe.kit.mesh import Floats
from floe.kit.palette import WHITE, Color
from floe.kit.props.cafe.style import CHAIR_PAINTS
from floe.render.movers import Scale, copy_at
from floe.render.renderer import Renderer
from floe.sim.cafe.floorplan import Floorplan
from floe.sim.cafe.room import Piece, step
from floe.sim.core.geometry import Point, between
from floe.view.cafe.flooring import flooring_rows
from floe.view.cafe.scenery import to_world
from floe.view.motion import Vector, clamp, overshoot, shortest_turn, smooth, swing

_TRAVEL_S, _AT_REST_S = 0.2, 0.7
_DROP_M, _HOP_M = 0.7, 0.3
_PLANTERS = ("cafe_planter", "cafe_planter_2", "cafe_planter_3")
# Its shadow may fall into view from this far outside.
_SEEN_WITHIN_M = 2.0
# More pieces than this in view are each too small for their fine mesh to be missed.
_MOST_FINE = 240
_LIFTED_WASH = 0.65


def prop_of(piece: Piece) -> str:
    return _PLANTERS[piece.id % len(_PLANTERS)] if piece.kind == "planter" else f"cafe_{piece.kind}"


def copy_of(
    piece: Piece, at: Vector, heading: float, size: Scale = 1, wash: Color = "", share: float = 0
) -> bytes:
    """`heading` is in radians."""
    paint = CHAIR_PAINTS[piece.id % len(CHAIR_PAINTS)] if piece.kind == "chair" else WHITE
    return copy_at(*at, math.degrees(heading), s=size, tint=wash or paint, wash=share)


@dataclass(slots=True)
class _Shown:
    piece: Piece
    goal: Point
    at: Point
    heading: float
    # Where it set out from, and how long ago.
    start: Point = (0, 0)
    start_heading: float = 0
    age: float = math.inf
    is_new: bool = False
    is_sold: bool = False
    hop: float = 0

    def set_off(self, piece: Piece, goal: Point) -> None:
        """It hops if it was moved itself, and slides if the whole room was."""
        self.hop = _HOP_M * (piece != self.piece)
        self.piece, self.goal, self.start, self.start_heading = piece, goal, self.at, self.heading
        self.age, self.is_new = 0, False

    def move(self, dt: float) -> bytes:
        self.age += dt
        share = clamp(self.age / _TRAVEL_S)
        self.at = between(self.start, self.goal, smooth(share))
        self.heading = self.start_heading + shortest_turn(_heading(self.piece) - self.start_heading) * smooth(
            share
        )
        z = _DROP_M * (1 - share * share) if self.is_new else self.hop * 4 * share * (1 - share)
        size = overshoot(share * 1.4) if self.is_new else overshoot(1 - share) if self.is_sold else 1
        squash = 0.22 * swing(self.age - _TRAVEL_S, 4, 0.14) * (self.is_new or self.hop > 0)
        wide = size * (1 + squash / 2)
        return copy_of(self.piece, (*self.at, z), self.heading, (wide, wide, size * (1 - squash)))


class Furniture:
    def __init__(self, renderer: Renderer, plan: Floorplan) -> None:
        self._renderer, self._plan, self._flooring = renderer, plan, flooring_rows(plan)
        self._shown = {piece.id: self._set_down(piece) for piece in plan.room.pieces}
        self._moving: dict[int, _Shown] = {}
        self._lifted = 0
        # Which of the resting pieces were last in view, and their rows by prop.
        self._was_seen: bytes | None = None
        self._in_view: dict[str, bytes] = {}
        self._list_the_rest()

    def fit(self, plan: Floorplan) -> None:
        """Set moving whatever is not where the plan has it."""
        self._plan, self._flooring = plan, flooring_rows(plan)
        for sold in self._shown.keys() - plan.pieces.keys():
            shown = self._moving[sold] = self._shown.pop(sold)
            shown.set_off(shown.piece, shown.at)
            shown.is_sold, shown.hop = True, _HOP_M
        for piece in plan.room.pieces:
            goal, is_new = to_world(plan.room.bounds, piece.at), piece.id not in self._shown
            shown = self._shown[piece.id] = self._set_down(piece) if is_new else self._shown[piece.id]
            if is_new or (shown.piece, shown.goal) != (piece, goal):
                shown.set_off(piece, goal)
                shown.is_new, self._moving[piece.id] = is_new, shown
        self._list_the_rest()

    def lift(self, piece: int) -> None:
        """It is left pale while a copy of it is carried about. 0 is none."""
        if piece != self._lifted:
            self._lifted = piece
            self._list_the_rest()

    def place(self, piece: int, right: float = 0, forward: float = 0, z: float = 0) -> Vector:
        """A point that goes with a piece. Its right is as seen from the front."""
        shown = self._shown[piece]
        (x, y), sin, cos = shown.at, math.sin(shown.heading), math.cos(shown.heading)
        return x + right * cos + forward * sin, y + right * sin - forward * cos, z

    def spot(self, piece: int, name: str, right: float = 0, forward: float = 0) -> Vector:
        """One of its prop's spots, or beside it."""
        x, y, z = self._renderer.library.props[prop_of(self._shown[piece].piece)].spots[name]
        return self.place(piece, x + right, forward - y, z)

    def has(self, piece: int) -> bool:
        return piece in self._shown

    def draw(self, dt: float, sides_of_view: Floats) -> None:
        movers = self._renderer.movers
        if any(shown.age >= _AT_REST_S for shown in self._moving.values()):
            self._moving = {key: shown for key, shown in self._moving.items() if shown.age < _AT_REST_S}
            self._list_the_rest()
        is_seen = (self._points @ sides_of_view[:, :2].T + sides_of_view[:, 3] > -_SEEN_WITHIN_M).all(axis=1)
        if is_seen.tobytes() != self._was_seen:
            self._was_seen, copies = is_seen.tobytes(), defaultdict(list)
            for name, copy in compress(self._resting, is_seen.tolist()):
                copies[name].append(copy)
            self._in_view = {name: b"".join(rows) for name, rows in copies.items()}
        is_coarse = int(is_seen.sum()) + len(self._moving) > _MOST_FINE
        for name, rows in self._in_view.items():
            movers.add(name, rows, is_coarse=is_coarse)
        for name, rows in self._flooring.items():
            movers.add(name, rows)
        for shown in self._moving.values():
            movers.add(prop_of(shown.piece), shown.move(dt), is_coarse=is_coarse)

    def _set_down(self, piece: Piece) -> _Shown:
        at = to_world(self._plan.room.bounds, piece.at)
        return _Shown(piece, at, at, _heading(piece))

    def _list_the_rest(self) -> None:
        resting = {shown.piece.at: shown for key, shown in self._shown.items() if key not in self._moving}
        self._resting: list[tuple[str, bytes]] = []
        points = []
        for shown in resting.values():
            wash = (WHITE, _LIFTED_WASH) if shown.piece.id == self._lifted else ("", 0.0)
            self._resting.append(
                (prop_of(shown.piece), copy_of(shown.piece, (*shown.at, 0), shown.heading, 1, *wash))
            )
            points.append(shown.at)
            # Tables that touch are joined into one long one.
            for turn in (1, 2) if shown.piece.kind == "table" else ():
                if (other := resting.get(step(shown.piece.at, turn))) and other.piece.kind == "table":
                    points.append(between(shown.at, other.at, 0.5))
                    self._resting.append(("cafe_table_leaf", copy_at(*points[-1], 0, 90 * (turn - 1))))
        self._points = np.array(points).reshape(-1, 2)
        self._was_seen = None


def _heading(piece: Piece) -> float:
    return piece.turn * math.pi / 2
