"""What stands on the counter, and who works it."""

from typing import Literal, get_args

Ingredient = Literal["rice", "nori", "salmon", "tuna", "shrimp", "avocado"]
Station = Literal[Ingredient, "rack", "board"]

INGREDIENTS: tuple[Ingredient, ...] = get_args(Ingredient)
STATIONS: tuple[Station, ...] = get_args(Station)
# In the order in which the rack gives them.
FISH: tuple[Ingredient, ...] = ("salmon", "tuna", "shrimp")

FIRST, SECOND = 0, 1
_FIRST_COOKS = ("rice", "nori")


def owner(station: Station) -> int:
    """When two play, the first lays the base, and the second fills it and serves."""
    return FIRST if station in _FIRST_COOKS else SECOND


def from_the_rack(board: list[Ingredient]) -> Ingredient:
    """The first fish that the board lacks, and round to the first again when it has them all."""
    return next((fish for fish in FISH if fish not in board), FISH[0])
