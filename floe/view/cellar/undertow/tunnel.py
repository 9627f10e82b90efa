"""The tunnel's bulbs, drips and steam. None is a particle, so that Low has them too."""

import math

from floe.kit.palette import hex_of, rgb
from floe.render.movers import copy_at
from floe.render.stagecraft import Stagecraft
from floe.view.motion import Vector
from floe.view.pieces import in_world
from floe.view.show import Show

_FILAMENT, _WATER, _STEAM = "ffc060", "bfe9f7", "a8a4c8"
_DRIP_S, _FALL_S, _RIPPLE_S = 1.9, 0.6, 0.5
_HISS_EVERY_S, _HISS_S, _PUFFS, _PUFF_S = 4.5, 2.6, 9, 1.3


def _brightness(time: float, bulb: int) -> float:
    """Steady for a while, and then a stutter. No bulb changes more than three times a second."""
    is_failing = math.sin(time * 0.9 + bulb * 2.4) > 0.45
    return 0.3 if is_failing and math.sin(time * 13 + bulb) + math.sin(time * 5.3) > 0.3 else 1


class Tunnel:
    def __init__(self, show: Show) -> None:
        self._show, spots = show, show.renderer.library.props["tunnel_frame"].spots
        frames = show.scenery.placings("tunnel_frame")
        self._bulbs, self._drips = (
            [in_world(one, spots[name]) for one in frames] for name in ("bulb", "drip")
        )
        self._leak = show.scenery.spot("steam_valve.leak")
        self._seen: list[int] = []
        self._lit: list[float] = []

    def draw(self, *, is_steady: bool) -> None:
        show = self._show
        self._lit = [1 if is_steady else _brightness(show.time, number) for number in range(len(self._bulbs))]
        self._seen = [number for number, bulb in enumerate(self._bulbs) if show.is_in_view(*bulb)]
        for number in self._seen:
            lit = self._lit[number]
            tint, sway = hex_of(part * lit for part in rgb(_FILAMENT)), 5 * math.sin(show.time * 1.3 + number)
            show.renderer.movers.add("caged_bulb", copy_at(*self._bulbs[number], r=sway, tint=tint))
            if show.every(_DRIP_S, number * 0.7 - _FALL_S) and self._is_near(self._drips[number]):
                show.cues.append(("effect/drip", self._drips[number]))
        if show.every(_HISS_EVERY_S) and self._is_near(self._leak):
            show.cues.append(("effect/steam", self._leak))

    def light_the_air(self, craft: Stagecraft) -> None:
        time = self._show.time
        for number in self._seen:
            (x, y, z), lit = self._bulbs[number], self._lit[number] ** 2
            craft.halo((x - 0.2, y - 0.4, z - 0.05), 1.2, "ff9840", 0.75 * lit)
            craft.pool((x - 0.3, y, 0.07), 1.15, "ff9840", 0.13 * lit)
            _drip(craft, self._drips[number], (time + number * 0.7) % _DRIP_S)
        if self._seen and self._show.is_in_view(*self._leak):
            self._steam(craft, time)

    def _is_near(self, at: Vector) -> bool:
        return abs(self._show.watched[1] - at[1]) < 4 and abs(self._show.watched[0] - at[0]) < 3

    def _steam(self, craft: Stagecraft, time: float) -> None:
        x, y, z = self._leak
        for puff in range(_PUFFS):
            age = (time / _PUFF_S + puff / _PUFFS) % 1
            force = 1 if (time - age * _PUFF_S) % _HISS_EVERY_S < _HISS_S else 0.35
            at = (x - 1.3 * force * age**0.6, y + 0.2 * age * math.sin(puff * 2.4), z + 0.9 * age * age)
            craft.smoke(at, 0.08 + 0.55 * age * force, _STEAM, 0.55 * (1 - age))


def _drip(craft: Stagecraft, beam: Vector, age: float) -> None:
    x, y, z = beam
    if age < _FALL_S:
        height = z * (1 - (age / _FALL_S) ** 2)
        craft.shaft((x, y, height), (x, y, height + 0.1 + 0.5 * age), (0.035, 0.01), _WATER, 1)
    elif (spread := (age - _FALL_S) / _RIPPLE_S) < 1:
        craft.pool((x, y, 0.09), 0.1 + 0.35 * spread, _WATER, 0.5 * (1 - spread))
