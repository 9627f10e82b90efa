"""The Undertow's door. It is in a south wall, so the camera sees it from the tunnel's side."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, DARK_WOOD, PINK, WOOD
from floe.kit.props.arena.oddments import (
    BRASS,
    LANTERN_RED,
    MAHOGANY,
    OLD_WOOD,
    TARRED_WOOD,
    ZINC,
    drum,
    plank,
)
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.house_style import paper_lantern
from floe.kit.props.pictures import oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_WIDTH, _HEIGHT, _TUNNEL_M = 1.7, 1.62, 2.2
# It is squat, and set back in the tunnel's mouth, so that whoever knocks shows over it.
_SET_BACK_M = 0.75
_HOOK = (-1.55, -_SET_BACK_M, 1.95)


@prop(
    "undertow_door",
    place="cellar",
    signs=[Sign("undertow_door", (0, -_SET_BACK_M - 0.15, _HEIGHT + 0.12), 0.2, 1.35, PINK)],
    spots={
        "hook": _HOOK,
        "light": (*_HOOK[:2], 1.5),
        "leaf": (0, -_SET_BACK_M, 0),
        "lintel": (0, -_SET_BACK_M, 1.9),
    },
)
def undertow_door(kit: Kit) -> Mesh:
    """The frame and the tunnel's mouth. `door_leaf` and `door_lantern` shake when someone knocks."""
    collars = [kit.box(0.32, 0.36, 0.14, "56618a").at(z=z) for z in (0, _HEIGHT - 0.14)]
    post = join(kit.box(0.24, 0.28, _HEIGHT, BLACK_IRON), *collars)
    lintel = join(kit.box(2.4, 0.26, 0.25, DARK_WOOD), oblong(1.5, 0.21, BLACK_IRON).at(0, -0.135, 0.125))
    x, _, z = _HOOK
    bracket = kit.cord(
        [(-1.1, 0, _HEIGHT), (-1.25, 0, z), (x - 0.08, 0, z), (x - 0.12, 0, z + 0.1)], 0.028, BLACK_IRON
    )
    frame = join(paired(post.at(0.97)), lintel.at(z=_HEIGHT), bracket)
    return join(frame.at(y=-_SET_BACK_M), paired(_shoring(kit)), _sleepers(kit))


@prop("door_lantern", place="cellar")
def door_lantern(kit: Kit) -> Mesh:
    """Hanging from the origin."""
    return paper_lantern(kit, 0.24, LANTERN_RED).at(z=-0.48)


@prop("door_leaf", place="cellar")
def door_leaf(kit: Kit) -> Mesh:
    pitch = _WIDTH / 6
    boards = [
        kit.box(pitch - 0.012, 0.14, _HEIGHT, (MAHOGANY, "9c5238")[place % 2], 0.02).at((place - 2.5) * pitch)
        for place in range(6)
    ]
    rivet = kit.lathe([(0.035, 0), (0, 0.035)], ZINC, 5).at(p=90)
    rivets = [rivet.at(x, -0.095, 0.075) for x in np.linspace(-0.7, 0.7, 6)]
    strap = join(plank(kit, _WIDTH, 0.19, 0.15, BLACK_IRON), *kit.fine(*rivets))
    slot = join(kit.box(0.62, 0.2, 0.24, BRASS, 0.02), plank(kit, 0.5, 0.21, 0.13, BLACK_IRON).at(z=0.055))
    knob = kit.ball(0.04, BRASS, 6).at(0.16, -0.12, 0.12)
    pull = join(
        kit.ring(0.13, 0.028, BRASS, 12).at(0, -0.11, -0.11, p=90), drum(kit, 0.07, 0.13, BRASS, 8).at(p=90)
    )
    fittings = join(join(slot, knob).at(z=1.08), around(pull.at(0, 0, 0.98), 2).at(0.55)).made_of(
        Material.GLOSS
    )
    return join(*boards, *(strap.at(z=z) for z in (0.14, 0.54, 1.38)), fittings)


def _shoring(kit: Kit) -> Mesh:
    """One side of the tunnel's mouth, darkening as it goes."""
    boards = [
        plank(kit, 0.1, _TUNNEL_M - 0.15, 0.3, (OLD_WOOD, DARK_WOOD)[row % 2]).at(
            1.1, -_TUNNEL_M / 2 - 0.07, row * 0.32
        )
        for row in range(3)
    ]
    props = [kit.box(0.18, 0.18, 1.1, TARRED_WOOD).at(1.02, -y) for y in (0.1, _TUNNEL_M - 0.1)]
    pipe = tube(kit, [(0.97, -_SET_BACK_M, 0.62), (0.97, -_TUNNEL_M, 0.62)], 0.05, "4f9a94")
    return join(*boards, *props, pipe)


def _sleepers(kit: Kit) -> Mesh:
    colors = (WOOD, OLD_WOOD, DARK_WOOD, DARK_WOOD, TARRED_WOOD, TARRED_WOOD)
    pitch = _TUNNEL_M / len(colors)
    bed = plank(kit, 2.2, _TUNNEL_M, 0.02, BLACK_IRON).at(y=-_TUNNEL_M / 2)
    return join(
        bed,
        *(
            plank(kit, 2.1, pitch - 0.03, 0.05, color).at(y=-pitch * (row + 0.5))
            for row, color in enumerate(colors)
        ),
    )
