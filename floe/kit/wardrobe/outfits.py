"""Turns who someone is, their job and the season into pieces and colours."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import lru_cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from floe.kit.palette import CREAM, GOLD, NAVY, OURS, RED, TEAL, WHITE, Color
from floe.kit.people import PIECES, Slot
from floe.kit.people.hats import CROWNING, TOQUE_RANKS
from floe.kit.wardrobe.appearance import HEIGHTS, NONE, SWATCHES, Appearance
from floe.sim.core.seasons import Season

# The headband of each level of crew training, in the order of a judo belt.
BELTS = (WHITE, "ffd93d", "ff9333", "4cc25e", "7cd0ff", "9b5ee0", "8a5430", "2a2a3c")
# What each mood puts in place of someone's own mouth and brows.
MOODS = {
    "bored": ("flat_mouth", "level_brows"),
    "cross": ("frown_mouth", "angry_brows"),
    "crying": ("wail_mouth", "sad_brows", "tears"),
}
_GIRTHS = {"man": 1.0, "woman": 0.89}
_CREW_COATS = (TEAL, RED, NAVY)
# A suit is a deep shade that sets off a tie in its wearer's own colour.
_SUITS = {
    "blue": "e9dcc0",
    "red": "3d5590",
    "orange": "23776e",
    "yellow": "6d4a9c",
    "green": "a06a3e",
    "teal": "efe0c0",
    "purple": "525a7c",
    "pink": "9c3450",
    "cream": "b8483e",
}
_INDIGO, _DENIM, _CHARCOAL, _VELVET = "3c46a0", "4f79b8", "443f5e", "6a3fb0"
# The shirt and the headband of a washer, a salter, a picker and an attendant.
_HANDS = (("7fd6d0", WHITE), ("e8566a", WHITE), ("62b85a", GOLD), (OURS, NAVY))


class Role(IntEnum):
    CUSTOMER = auto()  # drivers and the player too
    DINER = auto()
    RUNNER = auto()
    CHEF = auto()  # cooks too
    WAITER = auto()
    FARMER = auto()  # the porter too
    BATHER = auto()
    CROONER = auto()
    FITTING = auto()  # trying a look on: spring clothes and a bare head
    CELLAR_HAND = auto()  # the washer, the salter, the picker and the attendant
    CHANKO_COOK = auto()
    CAFE_WAITER = auto()
    STEWARD = auto()  # the yacht's waiter
    BARTENDER = auto()
    BELOW = auto()  # the player, where no season reaches


class Look(Struct, frozen=True, cache_hash=True):
    pieces: tuple[str, ...]
    # The mouth and brows, which a mood replaces.
    expression: tuple[str, ...]
    # By `floe.kit.people.Slot`.
    colors: tuple[Color, ...]
    height: float
    girth: float
    # Where in their breathing and blinking they are, so that a crowd is never in step.
    rhythm: float

    def showing(self, mood: str = "") -> tuple[str, ...]:
        return self.pieces + (MOODS[mood] if mood else self.expression)


class _Outfit(Struct, frozen=True):
    clothes: tuple[str, ...]
    feet: str = "shoes"
    hat: str = NONE
    # Those that are not the wearer's own.
    colors: dict[Slot, Color] = {}


@lru_cache(maxsize=512)
def dress(
    appearance: Appearance, role: Role, season: Season, *, rank: int = 0, gear: tuple[str, ...] = ()
) -> Look:
    """`rank`, up to 8, is the height of a chef's toque or the belt of a customer's headband.

    For a cellar hand it is the job: 0 washes, 1 salts, 2 picks and 3 attends.
    """
    who = _as_crooner(appearance) if role is Role.CROONER else appearance
    outfit = _OUTFITS[role](who, season)
    hat = f"toque_{min(rank, TOQUE_RANKS - 1)}" if role is Role.CHEF else outfit.hat
    colors = _own_colors(who) | outfit.colors
    worn = [*outfit.clothes, "mittens" if "parka" in outfit.clothes else "hands", *_head(who, hat), *gear]
    if "snow_boots" not in gear:
        worn.append(outfit.feet)
    if role is Role.CUSTOMER and rank > 0:
        worn.append("headband_hooded" if hat == "hood" else "headband")
        colors[Slot.BELT] = BELTS[min(rank, len(BELTS)) - 1]
    if role is Role.CELLAR_HAND:
        colors[Slot.TOP], colors[Slot.BELT] = _HANDS[rank % len(_HANDS)]
        colors[Slot.HAT] = colors[Slot.TOP]
    mouth = () if who.mouth == NONE else (f"{who.mouth}_mouth",)
    brows = ("angry_brows",) if who.eyes == "angry" else ()
    palette, rhythm = tuple(colors[slot] for slot in Slot), Random(repr(who)).random()
    return Look(tuple(worn), mouth + brows, palette, HEIGHTS[who.height], _GIRTHS[who.build], rhythm)


def _own_colors(who: Appearance) -> dict[Slot, Color]:
    # A scarf or a hat in the coat's own colour would be lost on it.
    knit = SWATCHES["knit"]["cream"] if who.knit == who.top else who.color("knit")
    return {
        Slot.TOP: who.color("top"),
        Slot.KNIT: knit,
        Slot.SKIN: who.color("skin"),
        Slot.HAIR: who.color("hair"),
        Slot.TROUSERS: who.color("trousers"),
        Slot.SKIRT: WHITE if who.skirt == NONE else who.color("skirt"),
        Slot.SHOES: who.color("shoes"),
        Slot.HAT: who.color("knit"),
        Slot.TRIM: RED,
        Slot.BELT: WHITE,
    }


def _head(who: Appearance, hat: str) -> list[str]:
    hair = f"{who.cut}_hair" + ("_hooded" if hat == "hood" else "_hatted" if hat in CROWNING else "")
    worn = ["head", f"{who.eyes}_eyes", *[hair] * (hair in PIECES)]
    if hat != NONE:
        worn.append(hat)
    if who.cheeks != NONE:
        worn.append(f"{who.cheeks}_cheeks")
    if who.glasses != NONE and hat != "sunglasses":
        worn.append(f"{who.glasses}_glasses")
    ears_show = hat not in ("hood", "earmuffs", "trapper_hat")
    if ears_show and who.cut not in ("long", "bob"):
        worn.append("ears")
    if who.extra != NONE and (ears_show or who.extra != "earrings"):
        worn.append(who.extra)
    return worn


def _everyday(who: Appearance, season: Season) -> _Outfit:
    skirt = () if who.skirt == NONE else ("skirt", "bare_legs")
    match season:
        case Season.WINTER:
            neck = () if who.winter_hat == "hood" else ("scarf", "hood_down")
            return _Outfit(("parka", "parka_sleeves", "trousers", *neck), "winter_boots", who.winter_hat)
        case Season.SPRING:
            return _Outfit(("jacket", "long_sleeves", *(skirt or ("trousers",))), hat=who.spring_hat)
        case Season.SUMMER:
            motif = () if who.motif == NONE else (who.motif,)
            return _Outfit(("t_shirt", *motif, "short_sleeves", *(skirt or ("shorts",))), hat=who.summer_hat)
        case Season.AUTUMN:
            return _Outfit(("jacket", "long_sleeves", "trousers", "scarf"), hat=who.autumn_hat)


def _scarf_in_winter(season: Season) -> tuple[str, ...]:
    return ("scarf",) if season is Season.WINTER else ()


def _diner(who: Appearance, season: Season) -> _Outfit:
    scarf = _scarf_in_winter(season)
    if who.build == "woman":
        hat = CREAM if who.evening_hat == "wide_hat" else who.color("top")
        colors = {Slot.HAT: hat, Slot.TRIM: GOLD if who.top in ("red", "green", "purple") else WHITE}
        clothes = ("gown", "bare_arms", "bare_legs", *(scarf or ("pearls",)))
        return _Outfit(clothes, hat=who.evening_hat, colors=colors)
    cloth = _SUITS[who.top]
    hat = _CHARCOAL if who.evening_hat == "top_hat" else cloth
    colors = {Slot.TOP: cloth, Slot.TROUSERS: cloth, Slot.HAT: hat, Slot.TRIM: who.color("top")}
    return _Outfit(("suit", "long_sleeves", "trousers", who.tie, *scarf), hat=who.evening_hat, colors=colors)


def _runner(who: Appearance, season: Season) -> _Outfit:
    own = _everyday(replace(who, skirt=NONE, motif=NONE, winter_hat="bobble_hat"), season)
    coat = _CREW_COATS[list(SWATCHES["top"]).index(who.top) % len(_CREW_COATS)]
    clothes = (*own.clothes, "parka_apron" if season is Season.WINTER else "apron")
    return _Outfit(clothes, own.feet, "souwester", {Slot.TOP: coat, Slot.KNIT: CREAM, Slot.HAT: GOLD})


def _chef(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: WHITE, Slot.TROUSERS: _CHARCOAL, Slot.SHOES: _CHARCOAL}
    return _Outfit(("whites", "long_sleeves", "trousers"), colors=colors)


def _waiter(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: _INDIGO, Slot.TROUSERS: NAVY, Slot.SHOES: _CHARCOAL}
    return _Outfit(("happi", "long_sleeves", "trousers"), hat="headband", colors=colors)


def _cafe_waiter(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: NAVY, Slot.TROUSERS: _CHARCOAL, Slot.SHOES: _CHARCOAL, Slot.HAT: RED, Slot.TRIM: GOLD}
    return _Outfit(("t_shirt", "long_sleeves", "trousers", "apron", "bow_tie"), hat="pillbox", colors=colors)


def _steward(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: WHITE, Slot.TROUSERS: _CHARCOAL, Slot.SHOES: _CHARCOAL, Slot.HAT: GOLD}
    return _Outfit(("stage_suit", "long_sleeves", "trousers", "bow_tie"), colors=colors)


def _bartender(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: "b82a4a", Slot.TROUSERS: _CHARCOAL, Slot.SHOES: _CHARCOAL, Slot.TRIM: GOLD}
    return _Outfit(("suit", "long_sleeves", "trousers", "bow_tie"), colors=colors)


def _farmer(who: Appearance, season: Season) -> _Outfit:
    sleeves = "short_sleeves" if season is Season.SUMMER else "long_sleeves"
    clothes = ("overalls", sleeves, "trousers", *_scarf_in_winter(season))
    return _Outfit(clothes, "wellies", "straw_hat", {Slot.TROUSERS: _DENIM})


def _bather(who: Appearance, season: Season) -> _Outfit:
    clothes = ("swimsuit" if who.build == "woman" else "bare_chest", "bare_arms", "bare_legs")
    return _Outfit(clothes, "bare_feet", "bobble_hat" if season is Season.WINTER else "towel")


def _as_crooner(who: Appearance) -> Appearance:
    """Only the skin and the height are still their own."""
    singer = Appearance(hair="rose", cut="quiff", eyes="sparkly", mouth="o", shoes="white")
    return replace(singer, skin=who.skin, height=who.height)


def _crooner(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: _VELVET, Slot.TROUSERS: CREAM, Slot.HAT: GOLD, Slot.TRIM: TEAL}
    return _Outfit(("stage_suit", "long_sleeves", "trousers", "bow_tie", "microphone"), colors=colors)


def _fitting(who: Appearance, season: Season) -> _Outfit:
    return replace(_everyday(who, Season.SPRING), hat=NONE)


def _cellar_hand(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TROUSERS: NAVY, Slot.SHOES: _CHARCOAL}
    return _Outfit(("t_shirt", "short_sleeves", "trousers", "apron"), "wellies", "headband", colors)


def _chanko_cook(who: Appearance, season: Season) -> _Outfit:
    colors = {Slot.TOP: WHITE, Slot.TROUSERS: _CHARCOAL, Slot.SHOES: _CHARCOAL, Slot.BELT: RED}
    return _Outfit(("whites", "short_sleeves", "trousers"), hat="headband", colors=colors)


_OUTFITS: dict[Role, Callable[[Appearance, Season], _Outfit]] = {
    Role.CUSTOMER: _everyday,
    Role.DINER: _diner,
    Role.RUNNER: _runner,
    Role.CHEF: _chef,
    Role.WAITER: _waiter,
    Role.CAFE_WAITER: _cafe_waiter,
    Role.STEWARD: _steward,
    Role.BARTENDER: _bartender,
    Role.FARMER: _farmer,
    Role.BATHER: _bather,
    Role.CROONER: _crooner,
    Role.FITTING: _fitting,
    Role.CELLAR_HAND: _cellar_hand,
    Role.CHANKO_COOK: _chanko_cook,
    Role.BELOW: _fitting,
}
