"""The ingredients on the board: how they arrive, close up, hop home, and are swept away."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from floe.kit.palette import RED, WHITE
from floe.kit.props.shift.stations import BOARD_SIZE, SLAT_M
from floe.view.flights import Flight
from floe.view.motion import Vector, approach, clamp, mix, swing
from floe.view.shift.framing import Framing, Stand
from floe.view.shift.layout import BOARD
from floe.view.shift.stations import Stations
from floe.view.show import Staging

_FLIGHT_S, _ARC_M, _CLOSING_RATE = 0.22, 0.95, 22
_INGREDIENT_M = 1.22
_SHAKE_S, _SWEEP_S, _SWEEP_M = 0.26, 0.3, 6.0


@dataclass(slots=True)
class Piece:
    ingredient: str
    at: Vector
    size: float
    # Since it left its station, or since it was found wrong.
    age: float = 0

    @property
    def prop(self) -> str:
        return f"shift_{self.ingredient}"


class Board:
    def __init__(self, show: Staging, stations: Stations, framing: Framing) -> None:
        self._show, self._stations = show, stations
        self._pieces: list[Piece] = []
        self._spoiled: list[Piece] = []
        self.refit(framing)

    @property
    def is_empty(self) -> bool:
        return not self._pieces

    def refit(self, framing: Framing) -> None:
        self._framing = framing
        self._top_m = self._stations.stands[BOARD].point(z=BOARD_SIZE[2] + SLAT_M)[2]

    def mirror(self, ingredients: Sequence[str]) -> None:
        """Whatever is new flies in, and whatever has gone hops home."""
        if [piece.ingredient for piece in self._pieces] == list(ingredients):
            return
        there = {piece.ingredient: piece for piece in self._pieces}
        self._pieces = [
            there.pop(name) if name in there else Piece(name, *place)
            for name, place in zip(ingredients, self._places(len(ingredients)), strict=True)
        ]
        for piece in there.values():
            self._send_home(piece)

    def take(self, ingredients: Sequence[str]) -> list[Piece]:
        """Clear the board of an order that has been served."""
        self.mirror(ingredients)
        taken, self._pieces = self._pieces, []
        return taken

    def spoil(self, ingredients: Sequence[str]) -> None:
        self._spoiled += [Piece(one.ingredient, one.at, one.size) for one in self.take(ingredients)]

    def draw(self, lit_place: int | None) -> None:
        dt = self._show.dt
        closed = approach(0, 1, _CLOSING_RATE, dt)
        for place, (at, size) in enumerate(self._places(len(self._pieces))):
            piece = self._pieces[place]
            piece.age += dt
            piece.at, piece.size = mix(piece.at, at, closed), piece.size + (size - piece.size) * closed
            self._draw_arriving(piece, is_lit=place == lit_place)
        for piece in self._spoiled:
            piece.age += dt
            self._draw_spoiled(piece)
        self._spoiled = [piece for piece in self._spoiled if piece.age < _SHAKE_S + _SWEEP_S]

    def _places(self, count: int) -> list[tuple[Vector, float]]:
        """Where each lies, and its scale."""
        places = []
        for box in self._framing.layout.on_board(count):
            at = self._framing.under(box.x, box.top + box.height * 0.54, self._top_m)
            places.append((at, min(box.width, box.height * 1.2) * self._framing.pixel_m(at) / _INGREDIENT_M))
        return places

    def _draw_arriving(self, piece: Piece, is_lit: bool) -> None:
        share = clamp(piece.age / _FLIGHT_S)
        x, y, z = mix(self._stations.source_of(piece.ingredient), piece.at, share)
        z += 4 * _ARC_M * share * (1 - share) + 0.12 * is_lit
        size = piece.size * (0.7 + 0.3 * share + 0.08 * is_lit)
        stand = Stand((x, y, z), (size, size, size), heading=160 * (1 - share))
        landed = stand.squashed(0.5 * swing(piece.age - _FLIGHT_S, 5, 0.09))
        self._show.renderer.movers.add(piece.prop, landed.copy(WHITE, 0.12 * is_lit))

    def _draw_spoiled(self, piece: Piece) -> None:
        (x, y, z), swept = piece.at, clamp((piece.age - _SHAKE_S) / _SWEEP_S)
        shake = math.sin(piece.age * 60) * (swept == 0 and not self._show.renderer.stage.is_steady)
        at = x + 0.1 * shake - _SWEEP_M * 0.3 * swept, y - _SWEEP_M * swept**2, z + 2 * swept * (1 - swept)
        stand = Stand(at, (piece.size,) * 3, heading=9 * shake + 140 * swept, pitch=200 * swept)
        self._show.renderer.movers.add(piece.prop, stand.copy(RED, 0.3))

    def _send_home(self, piece: Piece) -> None:
        home = self._stations.source_of(piece.ingredient)
        self._show.flights.launch(
            Flight(piece.prop, piece.at, lambda: home, _FLIGHT_S * 1.2, _ARC_M, size=piece.size, end_size=0.3)
        )
