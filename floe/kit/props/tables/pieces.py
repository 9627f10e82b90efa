"""Chips and packs of cards, which are larger than life so that they can be read."""

from floe.kit.mesh import TINTED, Mesh, join
from floe.kit.palette import CREAM, WHITE
from floe.kit.props.forms import around, patch
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

CHIP_RADIUS_M, CHIP_HEIGHT_M = 0.07, 0.022
# From the smallest up. The last three are for sums that the first four would stack too high.
CHIP_COLORS = ("e8433c", "23a35a", "3b4266", "8f55d6", "f29a1f", "1fa9c4", "e85a9c")
CARD_WIDTH_M, CARD_HEIGHT_M = 0.23, 0.32
# A pack is modelled this high, and stretched.
PACK_M = 0.1
PAPER, BACK, CUT_CARD = "fffdf6", "a82440", "ffd92e"


@prop("table_chip", place="tables")
def table_chip(kit: Kit) -> Mesh:
    radius, top = CHIP_RADIUS_M, CHIP_HEIGHT_M
    rim = [(radius - 0.005, 0), (radius, 0.005), (radius, top - 0.005), (radius - 0.005, top)]
    clay = kit.lathe([*rim, rim[-1], (0, top)], WHITE, 18 if kit.high else 24).slot(TINTED)
    inlay = kit.lathe([(radius * 0.62, top + 0.001), (0, top + 0.001)], CREAM, 18 if kit.high else 24)
    half, inner, outer, up = radius * 0.16, radius * 0.74, radius * 1.005, top + 0.001
    spot = join(
        patch([(outer, -half, up), (outer, half, up), (inner, half, up), (inner, -half, up)], CREAM),
        patch([(outer, -half, 0.004), (outer, half, 0.004), (outer, half, up), (outer, -half, up)], CREAM),
    )
    return join(clay, inlay, around(spot, 6))


@prop("card_pack", place="tables")
def card_pack(kit: Kit) -> Mesh:
    """Its top card is painted on."""
    leaves, colors = 14, (PAPER, "e6d9c2")
    leaf = (CARD_WIDTH_M - 0.008, CARD_HEIGHT_M - 0.008, PACK_M / leaves)
    return join(*(kit.box(*leaf, colors[level % 2], 0).at(z=level * leaf[2]) for level in range(leaves)))
