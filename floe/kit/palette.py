"""The game's colours, as sRGB hex: warm things on cool ground, and no black."""

from collections.abc import Iterable
from functools import cache

Color = str

BOARDS = ("c49c76", "ba906b", "cba67f", "b58962")
WOOD = "b9784a"
DARK_WOOD = "7d4c34"
PALE_WOOD = "f0cd96"
LOG = "cf955e"
ROPE = "ecd9ac"
STONE = "8b93ad"
STEEL = "b9c9dd"
IRON = "4a6490"
BLACK_IRON = "404662"

RED = "ee5448"
CREAM = "fff4e0"
TEAL = "2fa6a6"
NAVY = "2d3f63"
GOLD = "ffc53d"
GREEN = "58c96b"
PINK = "ff8fab"
PURPLE = "9b7ede"
# The champion's side of the ring, and his opponent's.
OURS = "f2852f"
THEIRS = "8a4fd0"
WHITE = "ffffff"
INK = "2a2030"

SNOW = "eff3fb"
ICE = "bfe9f7"
SALMON = "ff8152"
LANTERN = "ff8a45"
WINDOW = "ffb347"

# Nobody else wears this, so the player is easy to find in a crowd.
PLAYER_BLUE = "2f80ed"


@cache
def rgb(color: Color) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(color)
    return red / 255, green / 255, blue / 255


def hex_of(channels: Iterable[float]) -> Color:
    return bytes(round(min(max(float(channel), 0), 1) * 255) for channel in channels).hex()
