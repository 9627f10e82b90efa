"""The pieces that people are made of. `floe.kit.wardrobe` picks them; `shaders/people.vert` poses them."""

from floe.kit.people import clothes, faces, gear, hair, hats, limbs
from floe.kit.people.anatomy import SEAT_M, Piece, Slot

PIECES = limbs.PIECES | clothes.PIECES | faces.PIECES | hair.PIECES | hats.PIECES | gear.PIECES

__all__ = ["PIECES", "SEAT_M", "Piece", "Slot"]
