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
from floe.kit.props.pictures import collage, disc, oblong, polygon
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

WIDTH, _HEIGHT, _TUNNEL_M = 1.7, 1.9, 2.2
# The width of the slot, and the height of its middle.
SLOT_M, SLOT_Z = 0.74, 1.35
# It is squat, and set back in the tunnel's mouth, so that whoever knocks shows over it.
_SET_BACK_M = 0.75
_GLOOM = "171226"
_HOOK = (-1.55, -_SET_BACK_M, 2.2)


@prop(
    "undertow_door",
    place="cellar",
    signs=[
        Sign("undertow_door", (0, side * 0.15 - _SET_BACK_M, _HEIGHT + 0.12), 0.2, 1.35, PINK, heading)
        for side, heading in ((-1, 0), (1, 180))
    ],
    spots={
        "hook": _HOOK,
        "light": (*_HOOK[:2], 1.75),
        "leaf": (0, -_SET_BACK_M, 0),
        "lintel": (0, -_SET_BACK_M, 2.15),
    },
)
def undertow_door(kit: Kit) -> Mesh:
    """The frame and the tunnel's mouth. `door_leaf` and `door_lantern` shake when someone knocks."""
    collars = [kit.box(0.32, 0.36, 0.14, "56618a").at(z=z) for z in (0, _HEIGHT - 0.14)]
    post = join(kit.box(0.24, 0.28, _HEIGHT, BLACK_IRON), *collars)
    lintel = join(
        kit.box(2.4, 0.26, 0.25, DARK_WOOD), around(oblong(1.5, 0.21, BLACK_IRON).at(0, -0.135, 0.125), 2)
    )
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
    pitch = WIDTH / 6
    boards = [
        kit.box(pitch - 0.012, 0.14, _HEIGHT, (MAHOGANY, "9c5238")[place % 2], 0.02).at((place - 2.5) * pitch)
        for place in range(6)
    ]
    rivet = kit.lathe([(0.035, 0), (0, 0.035)], ZINC, 5).at(p=90)
    rivets = [rivet.at(x, -0.095, 0.075) for x in np.linspace(-0.7, 0.7, 6)]
    strap = join(plank(kit, WIDTH, 0.19, 0.15, BLACK_IRON), *kit.fine(*rivets))
    shutter = plank(kit, SLOT_M, 0.21, 0.24, BLACK_IRON).at(z=0.045)
    slot = join(kit.box(SLOT_M + 0.1, 0.2, 0.33, BRASS, 0.02), shutter)
    knob = kit.ball(0.04, BRASS, 6).at(0.28, -0.12, 0.165)
    pull = join(
        kit.ring(0.13, 0.028, BRASS, 12).at(0, -0.11, -0.11, p=90), drum(kit, 0.07, 0.13, BRASS, 8).at(p=90)
    )
    fittings = join(join(slot, knob).at(z=SLOT_Z - 0.165), around(pull.at(0, 0, 0.93), 2).at(-0.62)).made_of(
        Material.GLOSS
    )
    return join(*boards, *(strap.at(z=z) for z in (0.14, 0.6, 1.64)), fittings)


@prop("door_peephole", place="cellar")
def door_peephole(kit: Kit) -> Mesh:
    """The dark behind the open slot, which runs along +X from the origin."""
    return plank(kit, SLOT_M, 0.22, 0.236, _GLOOM).at(SLOT_M / 2, 0, -0.118)


@prop("door_eyes", place="cellar")
def door_eyes(kit: Kit) -> Mesh:
    """The doorman's, under heavy brows. They look along -Y."""
    eye = collage(
        disc(kit, 0.095, "d8b030", 14).at(s=(1.25, 1, 0.9)).made_of(Material.GLOW),
        disc(kit, 0.05, _GLOOM, 10).at(-0.01, 0, -0.01, s=(0.6, 1, 1.2)),
        polygon([(-0.125, 0.005), (0.125, 0.06), (0.125, 0.1), (-0.125, 0.1)], _GLOOM),
    )
    return paired(eye.at(0.17))


@prop("icon_portrait_doorman", place="icons")
def icon_portrait_doorman(kit: Kit) -> Mesh:
    slot = join(kit.box(SLOT_M + 0.1, 0.2, 0.36, BRASS).at(z=-0.18), door_peephole(kit).at(-SLOT_M / 2))
    return join(kit.box(0.95, 0.14, 0.9, MAHOGANY, 0.07).at(z=-0.45), slot, door_eyes(kit).at(y=-0.115))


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
