"""Someone as one still mesh, for where no shader poses them."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from floe.kit.mesh import COLOR, LIMB, SLOT, Mesh, join
from floe.kit.palette import WHITE, rgb
from floe.kit.people import PIECES
from floe.kit.people.anatomy import Limb
from floe.kit.shapes import Kit
from floe.kit.wardrobe.outfits import Look


def dressed(look: Look, kit: Kit, piece: Callable[[str, Kit], Mesh]) -> Mesh:
    """Standing at rest, facing +Y. `piece` gives each piece's mesh."""
    body = join(*(piece(name, kit) for name in look.showing() if kit.high or not PIECES[name].high_only))
    body = dyed(body, look)
    girth = np.array([look.girth - 1, (look.girth - 1) / 2, 0])
    below_the_neck = body.vertices[:, LIMB, None] < Limb.HEAD
    return body.shifted(lambda points: points * girth * below_the_neck).at(s=look.height).limb(0)


def dyed(piece: Mesh, look: Look) -> Mesh:
    """With the look's colours in place of its palette slots."""
    palette, vertices = np.array([rgb(color) for color in (WHITE, *look.colors)]), piece.vertices.copy()
    vertices[:, COLOR] *= palette[vertices[:, SLOT].astype(int)]
    return replace(piece, vertices=vertices).slot(0)
