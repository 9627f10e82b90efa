"""Where the catch is cut up and piled."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, ICE, IRON, NAVY, PALE_WOOD, RED, TEAL, WHITE, WOOD, Color
from floe.kit.props.dock import ice_chips
from floe.kit.props.forms import around, band, cutout, paired
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

BLADE, TRAY_BLUE = "c9d8ec", "7fb6d6"
BLOCK_TOP, PIVOT_HEIGHT, PILE_TOP = 0.58, 0.75, 0.13

# (y, z). When level, the edge just meets the block under the rig's pivot height.
BLADE_OUTLINE = [(0.46, -0.12), (1.02, -0.12), (1.05, 0.12), (0.99, 0.16), (0.46, 0.12)]
EDGE_OUTLINE = [(0.48, -0.17), (0.98, -0.17), (1.02, -0.12), (0.46, -0.12)]


def cog(kit: Kit, radius: float, color: Color, teeth: int = 8) -> Mesh:
    """Centred on the origin, with its axle along X."""
    wheel = kit.cone(radius * 0.8, radius * 0.8, 0.06, color, 12).at(z=-0.03)
    tooth = kit.box(radius * 0.34, radius * 0.36, 0.05, color, 0).at(0, radius * 0.82, -0.025)
    hub = kit.cone(radius * 0.3, radius * 0.3, 0.11, NAVY, 8).at(z=-0.055)
    return join(wheel, around(tooth, teeth if kit.high else teeth * 3 // 4), *kit.fine(hub)).at(r=90)


@prop("chopping_block", place="market", spots={"top": (0, 0, BLOCK_TOP)})
def chopping_block(kit: Kit) -> Mesh:
    sides = 11 if kit.high else 16
    bark = kit.cone(0.6, 0.54, 0.55, DARK_WOOD, sides).facet()
    face = kit.cone(0.49, 0.49, 0.03, PALE_WOOD, 16).at(z=BLOCK_TOP - 0.03)
    rings = [
        kit.lathe([(radius, 0), (radius - 0.02, 0)], WOOD, 16).at(z=BLOCK_TOP + 0.003)
        for radius in (0.18, 0.34)
    ]
    return join(bark, face, *rings, band(kit, 0.578, 0.07, IRON, sides).at(z=0.2))


@prop("cleaver", place="market")
def cleaver(kit: Kit) -> Mesh:
    blade = join(cutout(BLADE_OUTLINE, 0.045, BLADE), cutout(EDGE_OUTLINE, 0.025, WHITE)).at(h=90)
    hole = kit.rod((-0.026, 0.94, 0.07), (0.026, 0.94, 0.07), 0.03, NAVY, 8)
    handle = kit.capsule(0.055, 0.042, 0.42, RED).at(y=0.02, p=-90)
    collar = kit.rod((0, 0.41, 0), (0, 0.49, 0), 0.058, GOLD, 8)
    return join(join(blade, collar).made_of(Material.GLOSS), hole, handle)


@prop("cleaver_rig", place="market", spots={"pivot": (0, 0, PIVOT_HEIGHT)})
def cleaver_rig(kit: Kit) -> Mesh:
    foot = kit.box(0.56, 0.52, 0.1, DARK_WOOD).at(y=-0.08)
    cheek = kit.box(0.09, 0.2, 0.8, WOOD).at(0.12, z=0.08)
    strut = kit.rod((0.12, -0.28, 0.08), (0.12, -0.05, 0.55), 0.035, WOOD)
    cogs = [cog(kit, 0.22, GOLD).at(0.2, z=PIVOT_HEIGHT), cog(kit, 0.16, RED, 6).at(0.2, -0.08, 0.43, p=14)]
    motor = kit.box(0.3, 0.32, 0.24, TEAL, 0.05).at(0, -0.06, 0.1)
    axle = kit.rod((-0.2, 0, PIVOT_HEIGHT), (0.2, 0, PIVOT_HEIGHT), 0.035, NAVY)
    return join(foot, motor, axle, paired(cheek, strut, *cogs))


@prop("pile_tray", place="market", spots={"top": (0, 0, PILE_TOP)})
def pile_tray(kit: Kit) -> Mesh:
    tray = kit.box(1.9, 1.3, 0.1, TRAY_BLUE, 0.04)
    bed = kit.box(1.78, 1.18, PILE_TOP, ICE, 0.025).made_of(Material.GLOSS)
    corner = kit.box(0.14, 0.14, 0.15, CREAM).at(0.885, 0.585)
    # The chips keep to the rim, so that stacks sit flat.
    rim = join(ice_chips(kit, 30, 1.6, 0.03).at(y=0.585), ice_chips(kit, 18, 0.03, 1).at(0.885)).at(z=0.11)
    return join(tray, bed, paired(corner, corner.at(y=-1.17)), *kit.fine(around(rim, 2)))
