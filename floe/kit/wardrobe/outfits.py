"""Turns who someone is, their job and the season into pieces and colours."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from random import Random

from floe.kit.palette import WHITE, Color
from floe.kit.wardrobe.appearance import HEIGHTS, Appearance
from floe.sim.core.seasons import Season

# The headband of each level of crew training, in the order of a judo belt.
BELTS = (WHITE, "ffd93d", "ff9333", "4cc25e", "7cd0ff", "9b5ee0", "8a5430", "2a2a3c")


class Role(Enum):
    CUSTOMER = auto()
    DINER = auto()
    RUNNER = auto()
    CHEF = auto()
    WAITER = auto()
    FARMER = auto()
    BATHER = auto()
    CROONER = auto()
    FITTING = auto()


@dataclass(frozen=True)
class Look:
    pieces: tuple[str, ...]
    colors: tuple[Color, ...]
    height: float
    rhythm: float


@lru_cache(maxsize=512)
def dress(who: Appearance, role: Role, season: Season, *, rank: int = 0, gear: tuple[str, ...] = ()) -> Look:
    hat = "crew_uniform" if role is Role.RUNNER else who.winter_hat
    pieces = ("body", hat, *gear, *(() if hat == "hood" else ("hair_and_scarf",)))
    colors = (*map(who.color, ("top", "knit", "skin", "hair", "trousers")), BELTS[min(rank, 8) - 1])
    return Look(pieces + ("headband",) * bool(rank), colors, HEIGHTS[who.height], Random(repr(who)).random())
