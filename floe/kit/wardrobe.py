"""Who wears what. Looks are mixed from a number of their own, and never touch the game's luck."""

from dataclasses import dataclass, replace
from random import Random

from floe.kit.palette import CREAM, GOLD, NAVY, PLAYER_BLUE, RED, TEAL, WHITE, Color

COATS = ("f2594b", "ffc145", "35b5a0", "9b7ede", "ff8fab", "6cbf5a", "f77f4f")
KNITS = ("fff0d4", "2d5f9a", "e8483f", "ffd35c", "2aa198", "f77f4f")
SKINS = ("fbc9a4", "f2b78e", "e0a273", "c98a5c", "a8704a", "fdd7bb")
HAIRS = ("8a4b2a", "4a2c22", "e3a83f", "c4562b", "2b2533", "b9b4c0")
TROUSERS = ("39456b", "4d3f5c", "35565e")
LEATHERS = ("a8683f", "c8433a", "3f7d5a")
HEADWEAR = (
    ("hood",),
    ("hood",),
    ("hair_and_scarf", "bobble_hat"),
    ("hair_and_scarf", "bobble_hat"),
    ("hair_and_scarf", "earmuffs"),
    ("hair_and_scarf", "trapper_hat"),
)
# The headband of each level of crew training, in the order of a judo belt.
BELTS = (WHITE, "ffd93d", "ff9333", "4cc25e", "7cd0ff", "9b5ee0", "8a5430", "2a2a3c")
_CREW_COATS = (TEAL, RED, NAVY)


@dataclass(frozen=True)
class Look:
    pieces: tuple[str, ...]
    # By `floe.kit.people.Slot`.
    colors: tuple[Color, ...]
    height: float
    # Where in their breathing and blinking they are, so that a crowd is never in step.
    rhythm: float


def customer_look(seed: int) -> Look:
    dice = Random(seed)
    colors = tuple(dice.choice(rack) for rack in (COATS, KNITS, SKINS, HAIRS, TROUSERS, LEATHERS))
    return Look(("body", *dice.choice(HEADWEAR)), colors, dice.uniform(0.96, 1.12), dice.random())


def crew_look(index: int) -> Look:
    own = customer_look(index + 7)
    _, _, skin, hair, trousers, _ = own.colors
    colors = (_CREW_COATS[index % len(_CREW_COATS)], CREAM, skin, hair, trousers, GOLD)
    return replace(own, pieces=("body", "hair_and_scarf", "crew_uniform"), colors=colors, height=1.04)


def bather_look(seed: int) -> Look:
    """Bare shoulders, and a hat against the snow."""
    own = customer_look(seed)
    skin = own.colors[2]
    return replace(own, pieces=("body", "hair_and_scarf", "bobble_hat"), colors=(skin, *own.colors[1:]))


def player_look(gear: tuple[str, ...], belt: int) -> Look:
    band = BELTS[min(belt, len(BELTS)) - 1]
    pieces = ("body", "hood", *gear, *(("headband",) if belt else ()))
    return Look(pieces, (PLAYER_BLUE, RED, SKINS[0], HAIRS[0], TROUSERS[0], band), height=1.15, rhythm=0)
