"""Who wears what. People are mixed from a number of their own, and never touch the game's luck."""

from floe.kit.wardrobe.appearance import CHOICES, COATS, PLAYER, SWATCHES, Appearance, mix
from floe.kit.wardrobe.dummy import dressed, dyed
from floe.kit.wardrobe.outfits import BELTS, MOODS, Look, Role, dress

__all__ = [
    "BELTS",
    "CHOICES",
    "COATS",
    "MOODS",
    "PLAYER",
    "SWATCHES",
    "Appearance",
    "Look",
    "Role",
    "dress",
    "dressed",
    "dyed",
    "mix",
]
