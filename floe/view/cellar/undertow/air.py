"""The club's light where it shows in the air, and the smoke that hides the room until it is first seen."""

import math
from functools import cache
from random import Random

import numpy as np

from floe.kit.palette import Color
from floe.render.stagecraft import Stagecraft
from floe.sim.core.geometry import Box, Point, distance
from floe.view.motion import Vector, clamp, mix, smooth
from floe.view.show import Show

_PINK, _SPOTLIGHT = "ff60b0", "ffe8f4"
_BANK = Box(-28, -32, -5.0, -11.5)
# For each layer of smoke: the gap between its puffs, their radius and their colours.
_LAYERS = ((3.4, 3.8, ("1e1832", "241d3a")), (2.4, 1.6, ("2c2446", "362c52", "42305a", "281f40")))
_ROLLS_M, _FRONT_M = 28, 6


def from_the_door(show: Show, craft: Stagecraft) -> None:
    """The burst, as the arena's door first opens."""
    if glow := show.dial("glow"):
        x, y, _ = show.scenery.spot("undertow_door.leaf")
        craft.halo((x, y - 0.5, 0.9), 2.6, _PINK, glow)
        craft.pool((x, y + 0.6, 0.08), 2.2, _PINK, 0.5 * glow)
        for side in (-0.55, 0, 0.55):
            craft.shaft(
                (x + side * 0.6, y - 1.6, 0.9), (x + side * 3, y + 3, 1.2), (0.3, 0.9), _PINK, 0.35 * glow
            )


def from_the_doors(show: Show, craft: Stagecraft, doors: Point, ajar: float) -> None:
    """A glow under them while they are shut. The first time that they open, smoke comes out with it."""
    x, y = doors
    craft.pool((x + 0.4, y, 0.08), 1.35, _PINK, 0.2 + 0.04 * math.sin(show.time * 2.2) + 0.1 * ajar)
    if not (show.is_smoky and (rolled := show.dial("smoke"))):
        return
    out = clamp(rolled * 3) ** 0.5
    craft.halo((x, y, 1.1), 4.5, _PINK, 1.2 * (1 - out * out))
    for puff in range(9):
        at = (x + 2 * out * (0.4 + puff % 3 * 0.3), y + (puff - 4) * 0.6 * out, 0.6 + puff % 4 * 0.5 * out)
        craft.smoke(at, 0.5 + 0.8 * out, "b878b0", 0.7 * (1 - out * out))


def smoke_over_the_club(show: Show, craft: Stagecraft, doors: Point) -> None:
    """It drifts, and then rolls back from the doors. A puff hangs halfway to the eye, over every head."""
    front, time, stage = _ROLLS_M * show.dial("smoke"), show.time, show.renderer.stage
    eye_x, eye_y, eye_z = stage.camera.get_pos()
    for x, y, radius, color, phase in _bank():
        gone = smooth((front - distance((x, y), doors) + 2) / _FRONT_M) if front else 0
        drift_x, drift_y = 0.45 * math.sin(time * 0.4 + phase), 0.6 * math.cos(time * 0.31 + phase)
        over = (x + drift_x - 3 * gone, y + drift_y, 1.5 * gone)
        if all(-0.35 < share < 1.35 for share in stage.project(*over)):
            craft.smoke(mix(over, (eye_x, eye_y, eye_z), 0.5), radius / 2, color, 1 - gone)


@cache
def _bank() -> list[tuple[float, float, float, Color, float]]:
    """Each puff's place, size, colour and phase. Wide ones hide the room, and smaller ones lie on them."""
    dice, puffs = Random(3), []
    for gap, radius, colors in _LAYERS:
        for y in np.arange(_BANK.north - radius, _BANK.south, -gap).tolist():
            for x in np.arange(_BANK.east - radius, _BANK.west, -gap).tolist():
                at = (x - dice.uniform(0, 0.8), y + dice.uniform(-0.7, 0.7))
                puffs.append((*at, radius * dice.uniform(0.9, 1.15), dice.choice(colors), dice.uniform(0, 7)))
    return puffs


def spotlight(show: Show, craft: Stagecraft, singer: Vector) -> None:
    x, y, z = singer
    sway = 0.08 * math.sin(show.time * 0.8)
    craft.shaft((x + sway, y, z + 0.05), (x - 1.6, y - 1.2, z + 6.5), (0.95, 0.15), _SPOTLIGHT, 0.16)
    craft.pool((x + sway, y - 0.05, z + 0.03), 1.0, _SPOTLIGHT, 0.2)
