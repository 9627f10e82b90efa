"""Icons for the cloud and for reports."""

from floe.kit.mesh import Mesh
from floe.kit.palette import CREAM, GOLD, NAVY, RED, STEEL, TEAL, WHITE, WOOD, Color
from floe.kit.props.relief import cushion, dot, posed, stroke, tile
from floe.kit.props.symbols import AMBER, SKY, SLATE
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc


@prop("icon_cloud", place="icons")
def cloud(kit: Kit) -> Mesh:
    puffs = ((-0.3, -0.08, 0.21), (-0.04, 0.09, 0.29), (0.27, -0.05, 0.24))
    base = stroke(kit, [(-0.3, -0.14), (0.28, -0.14)], 0.15, SKY)
    return posed(base, *(dot(kit, size, SKY, 18).at(x, z=z) for x, z, size in puffs)).fade("8fd2fb", 0, 0.5)


@prop("icon_bug", place="icons")
def bug(kit: Kit) -> Mesh:
    limbs = [
        stroke(kit, [(side * x, z) for x, z in line], 0.03, NAVY)
        for side in (-1, 1)
        for line in (
            [(0.2, 0.05), (0.44, 0.18)],
            [(0.2, -0.1), (0.49, -0.1)],
            [(0.2, -0.24), (0.42, -0.42)],
            [(0.06, 0.38), (0.11, 0.5), (0.2, 0.55)],
        )
    ]
    spots = [
        dot(kit, 0.062, NAVY).at(side * x, -0.15, z)
        for side in (-1, 1)
        for x, z in ((0.15, 0), (0.14, -0.22))
    ]
    eyes = [dot(kit, 0.05, WHITE).at(side * 0.075, -0.08, 0.33) for side in (-1, 1)]
    seam = stroke(kit, [(0, 0.18), (0, -0.38)], 0.016, NAVY).at(y=-0.18)
    shell, head = dot(kit, 0.36, RED, 22).at(z=-0.1), dot(kit, 0.18, NAVY, 16).at(z=0.27)
    return posed(shell, head, seam, *limbs, *spots, *eyes)


@prop("icon_bulb", place="icons")
def bulb(kit: Kit) -> Mesh:
    glass = dot(kit, 0.34, "ffe066", 24).at(z=0.18).fade(GOLD, 0.3, -0.2)
    neck = cushion(kit, [(-0.09, -0.12), (0.09, -0.12), (0.19, 0.12), (-0.19, 0.12)], GOLD).at(z=-0.11)
    thread = [tile(kit, width, 0.09, STEEL).at(0, -0.04, z) for width, z in ((0.32, -0.3), (0.28, -0.39))]
    filament = stroke(kit, arc(0.11, -50, 230, 10), 0.028, AMBER).at(0, -0.18, 0.15)
    return posed(glass, neck, *thread, dot(kit, 0.08, SLATE).at(z=-0.45), filament)


@prop("icon_swatter", place="icons")
def swatter(kit: Kit) -> Mesh:
    holes = [
        tile(kit, 0.05, 0.05, CREAM, 0.012).at(0.085 * column - 0.128, -0.035, 0.12 + 0.085 * row)
        for column in range(4)
        for row in range(5)
    ]
    handle = stroke(kit, [(0, 0.08), (0, -0.5)], (0.022, 0.04), WOOD)
    return posed(tile(kit, 0.42, 0.5, TEAL).at(z=0.29), handle, *holes)


def _crayon(kit: Kit, color: Color) -> Mesh:
    tip = kit.cone(0.11, 0.035, 0.24, color, 14).at(z=0.3)
    wax = kit.cone(0.13, 0.13, 0.8, color, 14).at(z=-0.5)
    bands = [kit.cone(0.138, 0.138, 0.07, CREAM, 14).at(z=z) for z in (-0.38, 0.12)]
    return posed(*(part.at(r=225) for part in (tip, wax, *bands)))


@prop("icon_crayon_bug", place="icons")
def red_crayon(kit: Kit) -> Mesh:
    return _crayon(kit, RED)


@prop("icon_crayon_idea", place="icons")
def yellow_crayon(kit: Kit) -> Mesh:
    return _crayon(kit, GOLD)
