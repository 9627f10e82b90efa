"""Icons for what is sold in the salon."""

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, RED, STEEL, WHITE
from floe.kit.props.relief import dot, posed, stroke, tile
from floe.kit.props.salon.style import CHAMPAGNE, CRYSTAL, EBONY, PLUSH, suits
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


@prop("icon_fruit_machine", place="icons")
def fruit_machine(kit: Kit) -> Mesh:
    cabinet = tile(kit, 0.82, 0.9, RED, 0.09)
    window, tray = (
        tile(kit, 0.72, 0.4, GOLD).at(0, -0.08, 0.06),
        tile(kit, 0.5, 0.12, GOLD).at(0, -0.08, -0.3),
    )
    seven = join(
        stroke(kit, [(-0.04, 0.07), (0.045, 0.07)], 0.026, RED),
        stroke(kit, [(0.045, 0.07), (-0.02, -0.08)], 0.026, RED),
    )
    reels = [
        join(tile(kit, 0.19, 0.3, WHITE, 0.02), seven.at(y=-0.03)).at(x, -0.12, 0.06)
        for x in (-0.21, 0, 0.21)
    ]
    lever = join(
        stroke(kit, [(0.42, -0.1), (0.53, 0), (0.55, 0.3)], 0.035, STEEL),
        dot(kit, 0.1, RED).at(0.55, 0, 0.34),
    )
    return posed(cabinet, window, tray, *reels, lever, dot(kit, 0.14, GOLD).at(z=0.46))


@prop("icon_lucky_wheel", place="icons")
def lucky_wheel(kit: Kit) -> Mesh:
    pockets = [
        kit.lathe([(0.43, 0.04), (0.18, 0.06)], color, 2, sweep=30).at(h=30 * place)
        for place, color in enumerate([RED, EBONY] * 6)
    ]
    wheel = join(kit.ring(0.46, 0.065, GOLD, 24), *pockets, kit.cone(0.2, 0.05, 0.16, GOLD, 16)).at(p=90)
    return posed(wheel, dot(kit, 0.075, WHITE).at(0.22, -0.1, 0.22))


@prop("icon_twenty_one", place="icons")
def twenty_one(kit: Kit) -> Mesh:
    heart, spade = suits(kit, 0.4, RED)[0], suits(kit, 0.36, EBONY)[1]
    behind = join(tile(kit, 0.58, 0.82, CREAM), spade.at(-0.06, -0.05)).at(-0.2, 0.1, 0.04, r=-16)
    in_front = join(tile(kit, 0.58, 0.82, WHITE), heart.at(y=-0.05)).at(0.24, 0, -0.02, r=14)
    return posed(behind, in_front)


@prop("icon_champagne", place="icons")
def champagne(kit: Kit) -> Mesh:
    stem = kit.lathe([(0, -0.5), (0.17, -0.5), (0.04, -0.44), (0.035, -0.16)], CRYSTAL)
    drink = kit.lathe([(0.03, -0.18), (0.14, -0.04), (0.16, 0.28)], GOLD).fade(CHAMPAGNE, -0.1, 0.3)
    glass = join(stem, drink, kit.lathe([(0.16, 0.28), (0.155, 0.42), (0, 0.42)], CREAM))
    bubbles = [
        dot(kit, size, PLUSH, 8).at(x, 0, z)
        for x, z, size in ((0, 0.58, 0.05), (-0.16, 0.54, 0.035), (0.16, 0.54, 0.035))
    ]
    return posed(glass.at(-0.25, r=14), glass.at(0.25, r=-14), *bubbles)
