"""What people carry about with them."""

from floe.kit.mesh import Mesh, join
from floe.kit.palette import DARK_WOOD, NAVY, PALE_WOOD, STEEL, WOOD
from floe.kit.people.anatomy import SIDES, Piece, in_hand
from floe.kit.shapes import Kit


def back_basket(kit: Kit) -> Mesh:
    weave = kit.lathe([(0, 0), (0.17, 0), (0.23, 0.4), (0.2, 0.4), (0.18, 0.3), (0, 0.3)], PALE_WOOD)
    hoops = [kit.ring(radius, 0.025, WOOD, 12).at(z=z) for radius, z in ((0.2, 0.16), (0.225, 0.4))]
    # They end inside the body, so they lie as well on a shirt as on a parka.
    straps = [
        kit.cord(
            [(side * 0.13, -0.25, 0.68), (side * 0.12, -0.16, 0.76), (side * 0.1, 0, 0.7)], 0.028, DARK_WOOD
        )
        for side in SIDES
    ]
    return join(join(weave.facet(0.7), *hoops).at(0, -0.4, 0.32, s=(1.15, 0.85, 1)), *kit.fine(*straps))


def microphone(kit: Kit) -> Mesh:
    upright = join(kit.cone(0.02, 0.028, 0.22, NAVY, 6).at(z=-0.1), kit.ball(0.056, STEEL, 8).at(z=0.14))
    return in_hand(upright.at(z=-0.32, p=-90), side=1)


PIECES = {"back_basket": Piece(back_basket), "microphone": Piece(microphone)}
