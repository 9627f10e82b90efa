"""What lies on the rock round the cellar: boulders, crags and a few crystals."""

from random import Random

from floe.kit.props.dungeon.slabs import Stonework, any_tone, blob, inset
from floe.kit.recipe import Spot

ROCK = ("8c88a4", "7e7e9e", "948ca2", "777896")
_BOULDERS, _CRAGS = ("9c98b2", "8e8eac", "a49cb0"), ("64607e", "5a5876", "6c6482")
_CRYSTALS = ("3a8fa8", "6a58c0", "4070b8")
CRYSTAL_M = 0.5


def boulder(dice: Random, stones: Stonework, at: Spot, radius: float, height: float) -> None:
    x, y, z = at
    girth = blob(dice, x, y, radius, dice.choice((5, 6)), dice.uniform(1, 1.4))
    stones.add(
        any_tone(dice, _BOULDERS, 0.1),
        (inset(girth, radius * 0.2), z),
        (girth, lambda east, north: z + height * (0.45 + 0.15 * (east - x) / radius)),
        (inset(girth, radius * 0.45), lambda east, north: z + height * (0.9 + 0.15 * (north - y) / radius)),
    )


def crag(dice: Random, stones: Stonework, at: Spot, radius: float, height: float) -> None:
    """A leaning tooth with a broken tip."""
    x, y, z = at
    foot, lean = blob(dice, x, y, radius, 5), dice.uniform(-0.3, 0.3) * radius
    tip = [(east + lean, north) for east, north in inset(foot, radius * 0.7)]
    stones.add(
        any_tone(dice, _CRAGS, 0.1),
        (foot, z),
        (inset(foot, radius * 0.22), lambda east, north: z + height * (0.5 + 0.2 * (north - y) / radius)),
        (tip, lambda east, north: z + height * (0.9 + 0.3 * (east - x - lean) / radius)),
    )


def crystals(dice: Random, stones: Stonework, at: Spot) -> None:
    x, y, z = at
    color = dice.choice(_CRYSTALS)
    for height in (CRYSTAL_M, 0.34, 0.24):
        lean_x, lean_y = (dice.uniform(-1, 1) * (0.62 - height) * 0.35 for _ in range(2))
        foot = blob(dice, x + lean_x, y + lean_y, height * 0.2, 5)
        neck = [(east + lean_x, north + lean_y) for east, north in foot]
        rings = (foot, z), (neck, z + height * 0.75), (inset(neck, height), z + height)
        stones.add(any_tone(dice, [color], 0.15), *rings)
