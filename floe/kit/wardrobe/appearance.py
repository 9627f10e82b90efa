"""Who someone is, whatever the season. Saves hold these names, so add to them and never rename one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from floe.kit.palette import PLAYER_BLUE, Color

NONE = "none"


def _rack(**colors: Color) -> dict[str, Color]:
    return colors


_BRIGHTS = _rack(
    red="f2594b",
    orange="f77f4f",
    yellow="ffc145",
    green="6cbf5a",
    teal="35b5a0",
    purple="9b7ede",
    pink="ff8fab",
)
COATS = tuple(_BRIGHTS.values())
SWATCHES = {
    "skin": _rack(
        porcelain="fdd7bb", peach="fbc9a4", honey="e9ae7e", tan="cf9260", bronze="ad734a", cocoa="8a583a"
    ),
    "hair": _rack(
        black="2b2533",
        dark_brown="4a2c22",
        chestnut="8a4b2a",
        ginger="cf5c28",
        blonde="e8b04a",
        flaxen="f6dfa4",
        grey="b9b4c0",
        rose="ee7fa8",
    ),
    "top": _rack(blue=PLAYER_BLUE, **_BRIGHTS, cream="fff0d4"),
    "trousers": _rack(
        navy="39456b",
        denim="5579ad",
        plum="66456e",
        pine="35665e",
        brown="8a5c3c",
        sand="dcc08e",
        grey="8b93ad",
    ),
    "skirt": _rack(
        red="e0454f",
        yellow="ffd35c",
        mint="7fd8b8",
        navy="3a4f8a",
        lilac="bb9cf0",
        pink="ffa6c0",
        white="fff6e6",
    ),
    "shoes": _rack(
        brown="6b4230",
        charcoal="3a3550",
        white="fff6e6",
        red="e0454f",
        yellow="ffc53d",
        teal="2aa198",
        pink="ff8fab",
    ),
    "knit": _rack(
        red="ee5448", cream="fff0d4", navy="2d5f9a", yellow="ffd35c", teal="2aa198", orange="f77f4f"
    ),
}
HEIGHTS = {"tiny": 0.96, "short": 1.0, "middling": 1.04, "tall": 1.08, "taller": 1.12, "tallest": 1.15}
CHOICES: dict[str, tuple[str, ...]] = {
    **{trait: tuple(rack) for trait, rack in SWATCHES.items()},
    "skirt": (NONE, *SWATCHES["skirt"]),
    "build": ("man", "woman"),
    "cut": ("short", "quiff", "curls", "bald", "long", "ponytail", "bun", "bob"),
    "eyes": ("dots", "round", "sparkly", "happy", "sleepy", "lashes", "angry", "wink"),
    "mouth": (NONE, "smile", "grin", "tongue", "o", "flat", "smirk", "frown"),
    "extra": (NONE, "moustache", "beard", "goatee", "earrings"),
    "glasses": (NONE, "round", "square"),
    "cheeks": (NONE, "rosy", "freckles"),
    "height": tuple(HEIGHTS),
    "winter_hat": ("hood", "bobble_hat", "earmuffs", "trapper_hat"),
    "spring_hat": (NONE, "baseball_cap", "hairband"),
    "summer_hat": (NONE, "sunglasses", "straw_hat"),
    "autumn_hat": ("bobble_hat", "beret", "flat_cap"),
    "evening_hat": (NONE, "top_hat", "bowler", "wide_hat", "pillbox"),
    "motif": (NONE, "stripes", "sun_print"),
    "tie": ("bow_tie", "necktie"),
}


class Appearance(Struct, frozen=True, cache_hash=True):
    """Each trait is one of its `CHOICES`. The defaults are the player's."""

    build: str = "man"
    skin: str = "peach"
    hair: str = "chestnut"
    cut: str = "short"
    eyes: str = "round"
    mouth: str = "smile"
    extra: str = NONE
    glasses: str = NONE
    cheeks: str = "rosy"
    top: str = "blue"
    trousers: str = "navy"
    skirt: str = NONE
    shoes: str = "brown"
    knit: str = "red"
    height: str = "tallest"
    winter_hat: str = "hood"
    spring_hat: str = "baseball_cap"
    summer_hat: str = "straw_hat"
    autumn_hat: str = "bobble_hat"
    evening_hat: str = NONE
    motif: str = NONE
    tie: str = "bow_tie"

    def stored(self) -> dict[str, str]:
        return asdict(self)

    @classmethod
    def from_stored(cls, stored: Mapping[str, object]) -> Appearance:
        """Whatever is missing or unknown takes its default."""
        return cls(**{trait: str(stored[trait]) for trait in CHOICES if stored.get(trait) in CHOICES[trait]})

    def color(self, trait: str) -> Color:
        return SWATCHES[trait][getattr(self, trait)]


PLAYER = Appearance()


def _but(trait: str, *left_out: str) -> tuple[str, ...]:
    return tuple(name for name in CHOICES[trait] if name not in left_out)


# What the crowd draws from. A name that is listed twice comes up twice as often.
_ANYONE = CHOICES | {
    "top": tuple(_BRIGHTS),
    "mouth": (*_but("mouth", "frown"), "smile", "smile", "smile", "grin", "grin"),
    "glasses": (*CHOICES["glasses"], *[NONE] * 6),
    "cheeks": (*CHOICES["cheeks"], "rosy", "rosy"),
    "height": _but("height", PLAYER.height),
    "winter_hat": (*CHOICES["winter_hat"], "hood", "bobble_hat"),
}
_BY_BUILD = {
    "man": {
        "cut": ("short", "short", "quiff", "quiff", "curls", "bald"),
        "hair": _but("hair", "rose"),
        "eyes": (*_but("eyes", "lashes"), "round", "round", "dots"),
        "extra": (NONE, NONE, NONE, "moustache", "beard", "goatee"),
        "skirt": (NONE,),
        "spring_hat": (NONE, "baseball_cap", "baseball_cap"),
        "evening_hat": (NONE, "top_hat", "top_hat", "bowler", "bowler"),
    },
    "woman": {
        "cut": ("long", "ponytail", "bun", "bob", "curls"),
        "eyes": (*CHOICES["eyes"], "lashes", "lashes", "round", "sparkly"),
        "extra": (NONE, "earrings"),
        "skirt": (*CHOICES["skirt"], NONE, NONE),
        "spring_hat": (*CHOICES["spring_hat"], "hairband"),
        "evening_hat": (NONE, "wide_hat", "pillbox"),
    },
}


@lru_cache(maxsize=256)
def mix(seed: int) -> Appearance:
    """One of the crowd."""
    dice = Random(seed)
    build = dice.choice(CHOICES["build"])
    racks = {**_ANYONE, **_BY_BUILD[build], "build": (build,)}
    return Appearance(**{trait: dice.choice(rack) for trait, rack in racks.items()})
