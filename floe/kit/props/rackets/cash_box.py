"""Harry's cash box, whose lid is a prop of its own."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import INK
from floe.kit.props.arena.oddments import BRASS, CHIP_COLORS, VELVET, drum, plank
from floe.kit.props.forms import paired
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_WIDTH, _DEPTH, _HEIGHT, _LID = 0.52, 0.36, 0.16, 0.06
HINGE = (0, _DEPTH / 2, _HEIGHT + 0.012)
_TIN = "b8323f"


@prop("cash_box", place="undertow")
def cash_box(kit: Kit) -> Mesh:
    tray = plank(kit, _WIDTH - 0.05, _DEPTH - 0.05, 0.004, INK).at(z=_HEIGHT)
    stacks = [
        drum(kit, 0.055, 0.02 + 0.012 * (place % 3), CHIP_COLORS[place % 4], 8).at(
            0.115 * (place % 4 - 1.5), 0.14 * (place // 4 - 0.5), _HEIGHT
        )
        for place in range(8)
    ]
    corner = plank(kit, 0.05, _DEPTH + 0.012, _HEIGHT + 0.006, BRASS).at(_WIDTH / 2 - 0.019)
    lock = join(plank(kit, 0.09, 0.02, 0.09, BRASS), plank(kit, 0.018, 0.026, 0.04, INK).at(z=0.022))
    tin = join(kit.box(_WIDTH, _DEPTH, _HEIGHT, _TIN, 0.015), paired(corner), lock.at(0, -_DEPTH / 2, 0.05))
    return join(tin.made_of(Material.GLOSS), tray, *stacks)


@prop("cash_box_lid", place="undertow")
def cash_box_lid(kit: Kit) -> Mesh:
    """Its origin is the hinge."""
    strap = plank(kit, 0.05, _DEPTH + 0.012, _LID + 0.006, BRASS).at(_WIDTH / 2 - 0.019)
    handle = kit.ring(0.07, 0.012, BRASS, 10, 180).at(z=_LID, p=90, s=(1.3, 0.7, 1))
    lid = join(kit.box(_WIDTH, _DEPTH, _LID, _TIN, 0.015), paired(strap), handle).made_of(Material.GLOSS)
    return join(lid, plank(kit, _WIDTH - 0.1, _DEPTH - 0.06, 0.004, VELVET).at(z=-0.004)).at(y=-_DEPTH / 2)
