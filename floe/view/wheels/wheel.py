"""Draws the wheel, its ball, the words on the felt and the board of last numbers."""

import math
from collections.abc import Sequence

from floe.kit.palette import CREAM, GOLD, WHITE
from floe.kit.props import roulette as prop
from floe.kit.props.roulette import BOXES, FELT_Z, HUB, NUMBERS_IN, NUMBERS_OUT, PAINTS
from floe.render.canvas import CENTRE, Canvas
from floe.render.movers import copy_at
from floe.sim.casino.roulette import WHEEL, color_of
from floe.view.motion import Vector, mix, overshoot
from floe.view.tables.table import Table
from floe.view.wheels.spin import SETTLES_S, Spin, on_the_wheel, pocket_of

# Everything is painted in millimetres.
_MM = 0.001
_RING_M, _RING_Z, _ = mix((*NUMBERS_IN, 0), (*NUMBERS_OUT, 0), 0.56)
_RING_TILT = math.degrees(math.atan2(NUMBERS_OUT[1] - NUMBERS_IN[1], NUMBERS_OUT[0] - NUMBERS_IN[0]))
_PROUD_M = 0.004
# A fast ball is drawn where it has just been as well, smaller each time.
_TRAIL = ((0, 1), (0.006, 0.8), (0.012, 0.6), (0.018, 0.4))
_LATEST, _EARLIER, _POPS_S = 240, 128, 0.3


def from_hub(point: Vector) -> Vector:
    return HUB[0] + point[0], HUB[1] + point[1], HUB[2] + point[2]


class Wheel:
    def __init__(self, table: Table) -> None:
        self._table = table

    def draw(self, spin: Spin, seconds: float) -> None:
        table, angle = self._table, spin.wheel(seconds)
        movers, decals = table.show.renderer.movers, table.show.renderer.decals
        movers.add("roulette_wheel", copy_at(*table.at(HUB), table.placing.heading + angle))
        for ago, size in _TRAIL if seconds < SETTLES_S else _TRAIL[:1]:
            x, y, z = table.at(from_hub(spin.ball(seconds - ago)))
            movers.add("roulette_ball", copy_at(x, y, z + prop.BALL_M * (1 - size), s=size))
        decals.again(self._paint_numerals, angle)

    def _paint_numerals(self, angle: float) -> None:
        for number in WHEEL:
            self._lay_on(angle + pocket_of(number)).text(str(number), 0, 0, 58, WHITE, CENTRE)

    def light_pocket(self, spin: Spin, seconds: float) -> None:
        decals = self._lay_on(spin.wheel(seconds) + pocket_of(spin.number))
        decals.panel(0, 0, 98, 128, "fff2a8", 18, border=13, opacity=self._pulse())

    def print_boxes(self, pays: dict[str, int]) -> None:
        words = self._table.show.words
        for bet in BOXES:
            decals, name = self._lay_in(bet), words(f"roulette.boxes.{bet}")
            times = words("roulette.times", pays=pays[bet])
            if bet == "green":
                decals.text("0", 0, 0, 170, CREAM, CENTRE)
                _fit(decals, name, -345, 0, 105, 350)
                _fit(decals, times, 345, 0, 125, 350)
            else:
                _fit(decals, f"{name} {times}", 0, 165, 98, 450)

    def light_box(self, bet: str, *, pulses: bool) -> None:
        width, depth = (side / _MM for side in BOXES[bet][1])
        opacity = self._pulse() if pulses else 1
        self._lay_in(bet).panel(0, 0, width + 14, depth + 14, GOLD, 16, border=22, opacity=opacity)

    def draw_board(self, numbers: Sequence[int], most: int, since: float) -> None:
        """The latest is large, and on the left. It came up `since` seconds ago."""
        table, decals = self._table, self._table.show.renderer.decals
        decals.lay_in_world(table.at(prop.BOARD), table.placing.heading, prop.BOARD_TILT, _MM)
        half = prop.BOARD_SIZE[0] / _MM / 2 - 25
        left = _LATEST + 25 - half
        _fit(decals, table.show.words("roulette.board"), (left + half) / 2, -92, 62, half - left, GOLD)
        step = min(_EARLIER, (half - left) / max(1, most - 1))
        places = [(_LATEST / 2 - half, 0.0, _LATEST * 0.96)]
        places += [(left + step * (place + 0.5), 42, step * 0.94) for place in range(most - 1)]
        for x, y, size in places:
            decals.panel(x, y, size * 0.9, size * 0.9, "3b3058", size)
        for age, (number, (x, y, size)) in enumerate(zip(reversed(numbers), places, strict=False)):
            with decals.layer(x, y, size / 100 * (1 if age else overshoot(since / _POPS_S))):
                _token(decals, number)

    def _pulse(self) -> float:
        show = self._table.show
        return 1 if show.renderer.stage.is_flashless else 0.75 + 0.25 * math.sin(show.time * 8)

    def _lay_on(self, angle: float) -> Canvas:
        table, decals = self._table, self._table.show.renderer.decals
        at = table.at(from_hub(on_the_wheel(angle, _RING_M, _RING_Z + _PROUD_M)))
        decals.lay_in_world(at, table.placing.heading + angle, _RING_TILT, _MM)
        return decals

    def _lay_in(self, bet: str) -> Canvas:
        table, decals = self._table, self._table.show.renderer.decals
        decals.lay_in_world(table.at((*BOXES[bet][0], FELT_Z + _PROUD_M)), table.placing.heading, 0, _MM)
        return decals


def _fit(decals: Canvas, text: str, x: float, y: float, size: float, room: float, ink: str = CREAM) -> None:
    decals.text(text, x, y, min(size, room / decals.width(text, 1)), ink, CENTRE)


def _token(decals: Canvas, number: int) -> None:
    """In the shape that its colour has on the felt."""
    color = color_of(number)
    side, corner, turn = {"red": (88, 14, math.pi / 4), "black": (90, 10, 0), "green": (100, 50, 0)}[color]
    decals.panel(0, 0, side, side, PAINTS[color], corner, turn=turn)
    decals.panel(0, 0, side, side, CREAM, corner, border=4, turn=turn)
    decals.text(str(number), 0, 0, 58, WHITE, CENTRE)
