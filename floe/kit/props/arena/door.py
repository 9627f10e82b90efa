"""The Undertow's door. It is in a south wall, so the camera sees it from the tunnel's side."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import DARK_WOOD, PINK, WOOD
from floe.kit.props.arena.oddments import (
    BLACK_IRON,
    BRASS,
    MAHOGANY,
    OLD_WOOD,
    TARRED_WOOD,
    ZINC,
    drum,
    plank,
)
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.house_style import RED_PAPER, paper_lantern
from floe.kit.props.pictures import oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_WIDTH, _HEIGHT, _TUNNEL_M = 1.7, 1.9, 2.2
_HOOK = (-1.55, -0.1, 2.12)


@prop(
    "undertow_door",
    place="cellar",
    signs=[Sign("undertow_door", (0, -0.2, 2.04), 0.22, 1.35, PINK)],
    spots={"hook": _HOOK, "light": (*_HOOK[:2], 1.65), "knock": (0, 0.15, 1.1), "lintel": (0, 0, 2.2)},
)
def undertow_door(kit: Kit) -> Mesh:
    """`door_lantern` hangs from its hook."""
    post = join(
        kit.box(0.24, 0.32, 2.0, BLACK_IRON), *(kit.box(0.32, 0.4, 0.14, "56618a").at(z=z) for z in (0, 1.76))
    )
    lintel = kit.box(2.4, 0.34, 0.3, DARK_WOOD).at(z=_HEIGHT)
    plate = oblong(1.5, 0.25, BLACK_IRON).at(0, -0.18, 2.05)
    x, y, z = _HOOK
    bracket = kit.cord([(-1.1, y, z), (x - 0.08, y, z), (x - 0.12, y, z + 0.1)], 0.028, BLACK_IRON)
    return join(_leaf(kit), paired(post.at(0.97), _shoring(kit)), lintel, plate, bracket, _sleepers(kit))


@prop("door_lantern", place="cellar")
def door_lantern(kit: Kit) -> Mesh:
    """Hanging from the origin."""
    return paper_lantern(kit, 0.24, RED_PAPER).at(z=-0.48)


def _leaf(kit: Kit) -> Mesh:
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
    fittings = join(join(slot, knob).at(z=1.27), around(pull.at(0, 0, 1.1), 2).at(0.55)).made_of(
        Material.GLOSS
    )
    return join(*boards, *(strap.at(z=z) for z in (0.18, 0.7, 1.62)), fittings)


def _shoring(kit: Kit) -> Mesh:
    """One side of the tunnel's mouth, darkening as it goes."""
    boards = [
        plank(kit, 0.1, _TUNNEL_M - 0.15, 0.3, (OLD_WOOD, DARK_WOOD)[row % 2]).at(
            1.1, -_TUNNEL_M / 2 - 0.07, row * 0.32
        )
        for row in range(3)
    ]
    props = [kit.box(0.18, 0.18, 1.1, TARRED_WOOD).at(1.02, -y) for y in (1.15, _TUNNEL_M - 0.1)]
    pipe = tube(kit, [(0.97, -0.15, 0.62), (0.97, -_TUNNEL_M, 0.62)], 0.05, "4f9a94")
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
