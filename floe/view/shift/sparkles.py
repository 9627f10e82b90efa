"""Stars and steam. They are painted as decals, since Low draws no particles and these tell of the combo."""

import math
from typing import NamedTuple

from floe.kit.palette import WHITE
from floe.view.motion import Vector, smooth
from floe.view.shift.framing import PITCH, UNITS_A_METRE, Stand
from floe.view.show import Staging

_FEWEST_STARS, _STARS_A_COMBO, _BEST_COMBO = 5, 3, 8
_BURST_S = 0.75
_PUFFS, _PUFF_S = 7, 2.1
_GOLDEN_ANGLE = 2.4


class _Burst(NamedTuple):
    at: Vector
    combo: int
    size: float
    born: float


class Sparkles:
    def __init__(self, show: Staging) -> None:
        self._show = show
        self._bursts: list[_Burst] = []

    def burst(self, at: Vector, combo: int, size: float) -> None:
        self._bursts.append(_Burst(at, min(combo, _BEST_COMBO), size, self._show.time))

    def draw(self) -> None:
        time, decals = self._show.time, self._show.renderer.decals
        self._bursts = [burst for burst in self._bursts if time - burst.born < _BURST_S]
        for (x, y, z), combo, size, born in self._bursts:
            share = (time - born) / _BURST_S
            # Lifted towards the camera, so that the dish hides none of them.
            self._face_camera((x, y - 1.1 * size, z + size), size)
            for star in range(_FEWEST_STARS + _STARS_A_COMBO * combo):
                angle, own = star * _GOLDEN_ANGLE, star * 0.618 % 1
                reach = (70 + (60 + 14 * combo) * own) * (1.3 - (1 - share) ** 3)
                across = (26 + 3 * combo) * (1.3 - 0.6 * own) * smooth((1 - share) * 2.5)
                at = 1.5 * reach * math.cos(angle), 0.7 * reach * math.sin(angle) + 50 * share**2 - 20
                decals.icon("star" if star % 3 else "sparkle", *at, across, turn=angle + 3 * share)

    def draw_steam(self, vent: Stand) -> None:
        time, decals = self._show.time, self._show.renderer.decals
        self._face_camera(vent.at, vent.scale[0])
        for puff in range(_PUFFS):
            share = (time / _PUFF_S + puff / _PUFFS) % 1
            x, across = 50 * share + 14 * math.sin(puff * _GOLDEN_ANGLE + share * 5), 14 + 44 * share
            opacity = 0.75 * smooth(share * 8) * (1 - share)
            decals.panel(x, -130 * share, across, across, WHITE, across, opacity=opacity)

    def _face_camera(self, at: Vector, size: float) -> None:
        self._show.renderer.decals.lay_in_world(at, 0, 90 - PITCH, size / UNITS_A_METRE)
