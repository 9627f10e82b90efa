"""A right order: gathered, rolled in the mat, sliced, plated and slid to the diner."""

import math
from dataclasses import dataclass

from floe.kit.props.shift.dishes import CUT_M, ROLL_RADIUS
from floe.kit.props.shift.ingredients import AVOCADO, SEAWEED, TUNA
from floe.kit.props.shift.stations import BOARD_SIZE, SLAT_M
from floe.view.motion import clamp, mix, overshoot, smooth
from floe.view.shift.board import Piece
from floe.view.shift.framing import Stand
from floe.view.shift.layout import BOARD
from floe.view.shift.sparkles import Sparkles
from floe.view.shift.stations import Stations
from floe.view.show import Staging

# When each step ends, in seconds.
_ROLLED, _UNROLLED, _SLICED, _PLATED, _ADMIRED, _GONE = 0.2, 0.3, 0.54, 0.7, 1.15, 1.42
# It goes this much faster once the next order is begun.
_HURRY = 3.5
_CUTS = 4
_WRAPPINGS = {"tuna_nigiri": TUNA, "avocado_roll": AVOCADO}
_SLATS, _MAT_FRONT_M, _CANES = 14, -0.32, ("b5c96a", "a3bb58")
_MIDDLE_M = _MAT_FRONT_M + _SLATS * SLAT_M / 2
_CURL_RADIUS = ROLL_RADIUS + SLAT_M
_SLIDE_M = 5.0


@dataclass(slots=True)
class _Order:
    recipe: str
    pieces: list[Piece]
    combo: int
    age: float = 0

    def through(self, start: float, end: float) -> float:
        return clamp((self.age - start) / (end - start))


class Serving:
    """It also draws the mat and the knife, which lie idle between orders."""

    def __init__(self, show: Staging, stations: Stations, sparkles: Sparkles) -> None:
        self._show, self._stations, self._sparkles = show, stations, sparkles
        self._orders: list[_Order] = []

    def begin(self, recipe: str, pieces: list[Piece], combo: int) -> None:
        self._orders.append(_Order(recipe, pieces, combo))

    def draw(self, is_hurried: bool) -> None:
        board = self._stations.stands[BOARD].part(z=BOARD_SIZE[2])
        size = min(board.scale)
        middle = Stand(board.point(0, _MIDDLE_M - 0.1, SLAT_M), (size, size, size))
        for order in self._orders:
            was_whole = order.age < _SLICED
            order.age += self._show.dt * (_HURRY if is_hurried or order is not self._orders[-1] else 1)
            if was_whole and order.age >= _SLICED:
                self._sparkles.burst(middle.point(z=0.5), order.combo, size)
            self._draw_order(order, middle)
        self._orders = [order for order in self._orders if order.age < _GONE]
        latest = self._orders[-1] if self._orders else None
        curl = (
            smooth(latest.through(0, _ROLLED)) - smooth(latest.through(_ROLLED, _UNROLLED)) if latest else 0
        )
        self._draw_mat(board, curl)
        self._draw_knife(latest, middle)

    def _draw_order(self, order: _Order, middle: Stand) -> None:
        movers = self._show.renderer.movers
        if order.age < _ROLLED * 0.75:
            gathered = smooth(order.through(0, _ROLLED * 0.75))
            for piece in order.pieces:
                size = piece.size * (1 - 0.45 * gathered)
                movers.add(piece.prop, Stand(mix(piece.at, middle.at, gathered), (size, size, size)).copy())
        elif order.age < _SLICED:
            chops = order.through(_UNROLLED, _SLICED) * (_CUTS - 1)
            for cut in range(_CUTS):
                # Each chop parts the lengths on its left from the rest.
                gaps = sum(
                    smooth((chops - chop - 0.4) * 3) * (1 if cut > chop else -1) for chop in range(_CUTS - 1)
                )
                length = middle.part((cut - (_CUTS - 1) / 2) * CUT_M + 0.09 * gaps)
                movers.add("shift_cut", length.copy(_WRAPPINGS.get(order.recipe, SEAWEED)))
        else:
            risen, slid = order.through(_SLICED, _PLATED), order.through(_ADMIRED, _GONE) ** 2
            size = 0.55 + 0.41 * overshoot(risen) + 0.2 * slid
            dish = middle.part(0, -0.46 - _SLIDE_M * slid, risen * (1 - risen), h=-14 * slid, s=size)
            movers.add(f"shift_{order.recipe}", dish.copy())

    def _draw_mat(self, board: Stand, curl: float) -> None:
        """Its front edge comes up and over the roll."""
        radius, fold = _CURL_RADIUS / max(curl, 1e-3), _MIDDLE_M
        for slat in range(_SLATS):
            along = (slat + 0.5) * SLAT_M + _MAT_FRONT_M - fold
            # The whole mat is drawn forwards and round, so that its front half can reach over the top.
            angle = (along - curl * _SLATS * SLAT_M * 0.42) / radius
            lying = board.part(0, fold + radius * math.sin(angle), radius * (1 - math.cos(angle)))
            self._show.renderer.movers.add("shift_mat_slat", lying.copy(_CANES[slat % 2]))

    def _draw_knife(self, order: _Order | None, middle: Stand) -> None:
        knife = self._stations.resting_knife()
        if order and order.age < _PLATED:
            chops = order.through(_UNROLLED, _SLICED) * (_CUTS - 1)
            x = (clamp(chops - 0.5, 0, _CUTS - 2) - (_CUTS - 2) / 2) * CUT_M
            chopping = middle.part(x, -0.25, 0.9 * abs(math.cos(chops * math.pi)), h=-68, p=-24)
            away = smooth(order.through(0.08, _UNROLLED)) - smooth(order.through(_SLICED, _PLATED))
            east, north, up = mix(knife.at, chopping.at, away)
            knife = Stand(
                (east, north, up + 3 * away * (1 - away)),
                mix(knife.scale, chopping.scale, away),
                *mix(knife.turn, chopping.turn, away),
            )
        self._show.renderer.movers.add("shift_knife", knife.copy())
