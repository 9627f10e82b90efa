"""What is under the hatch in the dock, and what comes up through it."""

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, IRON, PALE_WOOD, RED, WHITE, WOOD
from floe.kit.props.forms import around, paired, patch
from floe.kit.props.relief import dot
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# The hatch lies on the coaming, and is hinged along its north side.
COAMING_M, HINGE_M = 0.05, 0.65
_DARK, _HOLE_M, _LAMPLIGHT = "171226", 0.56, "ffb84d"


def _opening(z: float, color: str) -> Mesh:
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    return patch([(x * _HOLE_M, y * _HOLE_M, z) for x, y in corners], color)


@prop("hatch_well", place="dock")
def hatch_well(kit: Kit) -> Mesh:
    beam = kit.box(1.4, 0.14, COAMING_M, DARK_WOOD, 0.015).at(y=0.63)
    return join(around(beam, 4), _opening(0.02, _DARK))


@prop("hatch_light", place="dock")
def hatch_light(kit: Kit) -> Mesh:
    """The lit shaft, painted on the opening as the camera sees it: two walls, and the glow far down."""
    near, far, bend = -_HOLE_M, _HOLE_M, (0.2, -0.05)
    north = patch([(near, bend[1], 0), (*bend, 0), (far, far, 0), (near, far, 0)], "d9742e")
    east = patch([(bend[0], near, 0), (far, near, 0), (far, far, 0), (*bend, 0)], "b85a28")
    return join(_opening(0.026, _LAMPLIGHT), join(north, east).at(z=0.03)).made_of(Material.GLOW)


@prop("hatch_ladder", place="dock")
def hatch_ladder(kit: Kit) -> Mesh:
    rail = kit.rod((0.24, -0.1, 0), (0.24, 0.42, 0.95), 0.045, WOOD)
    rungs = [
        kit.rod((-0.24, -0.1 + 0.52 * up, 0.95 * up), (0.24, -0.1 + 0.52 * up, 0.95 * up), 0.035, PALE_WOOD)
        for up in (0.08, 0.34, 0.6, 0.86)
    ]
    return join(paired(rail), *rungs)


def _eyes(kit: Kit) -> Mesh:
    """They look along -Y."""
    white = kit.ball(0.085, "fff2b8", 14).at(s=(1.15, 0.5, 0.9)).made_of(Material.GLOW)
    pupil = kit.ball(0.04, _DARK, 10).at(-0.012, -0.035, -0.008, s=(1, 0.5, 1.1))
    lid = kit.box(0.24, 0.11, 0.07, _DARK, 0).at(z=0.03, r=-13)
    return paired(join(white, pupil, lid).at(x=0.15))


@prop("hatch_eyes", place="dock")
def hatch_eyes(kit: Kit) -> Mesh:
    return _eyes(kit)


@prop("hatch_gloom", place="dock")
def hatch_gloom(kit: Kit) -> Mesh:
    """A wedge of darkness a metre high, to be squashed into the gap under the lid."""
    side = _HOLE_M
    top = [(-side, -0.3, 0.74), (side, -0.3, 0.74)]
    front = patch([(-side, -0.3, 0), (side, -0.3, 0), *top[::-1]], _DARK)
    return join(front, paired(patch([(side, -0.3, 0), (side, side, 0), top[1]], _DARK)))


@prop("fugu_lift", place="dock")
def fugu_lift(kit: Kit) -> Mesh:
    """Its top is the origin."""
    bulb = kit.ball(0.04, "ffe08a", 8).made_of(Material.BULB)
    bulbs = [bulb.slot(n % 3).at(y=-0.55, z=-0.08).at(h=n * 24) for n in range(15)]
    drum = kit.cone(0.54, 0.54, 0.16, GOLD, 20).at(z=-0.17).made_of(Material.GLOSS)
    piston = kit.cone(0.2, 0.2, 0.6, IRON).at(z=-0.75)
    return join(drum, kit.cone(0.49, 0.49, 0.02, RED, 20).at(z=-0.02), piston, *bulbs)


@prop("fugu_chip", place="office")
def fugu_chip(kit: Kit) -> Mesh:
    return join(
        kit.cone(0.09, 0.09, 0.03, WHITE).slot(TINTED), kit.cone(0.05, 0.05, 0.04, CREAM).at(z=-0.005)
    )


@prop("icon_portrait_stranger", place="icons")
def icon_portrait_stranger(kit: Kit) -> Mesh:
    return join(dot(kit, 0.36, _DARK, 24).at(y=0.12, s=(1, 0.3, 1)), _eyes(kit))
