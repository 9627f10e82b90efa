"""Icons for the ring and the three venues that grow round it."""

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, LOG, OURS, PALE_WOOD, RED, ROPE, THEIRS, WHITE, WOOD
from floe.kit.props.forms import paired
from floe.kit.props.icons import DEEP_RED, TWINE
from floe.kit.props.relief import cushion, dot, posed, stroke, tile, turned
from floe.kit.props.restaurant_icons import lantern
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


@prop("icon_dohyo", place="icons")
def dohyo(kit: Kit) -> Mesh:
    mound = kit.cone(0.78, 0.68, 0.22, LOG, 4, star=0.001).facet().at(h=45)
    clay = join(kit.cone(0.38, 0.38, 0.01, TWINE, 16), kit.ring(0.38, 0.055, CREAM, 18))
    line = kit.box(0.06, 0.24, 0.03, RED).at(0.12)
    return turned(mound, join(clay, paired(line)).at(z=0.23), h=0, p=48)


@prop("icon_back_alley", place="icons")
def back_alley(kit: Kit) -> Mesh:
    def bench(row: int) -> Mesh:
        cushions = [kit.box(0.3, 0.2, 0.07, OURS).at(x, z=0.2 * row + 0.2) for x in (-0.2, 0.2)]
        return join(kit.box(0.9, 0.28, 0.2 * row + 0.2, (LOG, WOOD)[row % 2]), *cushions).at(y=0.28 * row)

    return join(turned(*map(bench, range(3)), h=-18), lantern(kit).at(-0.42, -0.6, 0.72, s=0.5))


@prop("icon_underground_arena", place="icons")
def underground_arena(kit: Kit) -> Mesh:
    shell = kit.lathe([(0.34, -0.26), (0.42, -0.1), (0.42, 0.1), (0.34, 0.26)], DEEP_RED, 16)
    head = join(kit.cone(0.35, 0.34, 0.05, CREAM, 16), kit.ring(0.35, 0.035, GOLD, 16)).at(z=0.25)
    drum = join(shell, head, kit.cone(0.13, 0.13, 0.01, RED).at(z=0.3)).at(p=80).at(h=-24)
    leg = stroke(kit, [(0.4, -0.55), (0.1, -0.2)], 0.06, WOOD)
    stick = stroke(kit, [(0.5, 0.56), (0.2, 0.26)], 0.045, PALE_WOOD).at(y=-0.5)
    return join(drum, paired(leg, stick))


@prop("icon_grand_hall", place="icons")
def grand_hall(kit: Kit) -> Mesh:
    roof = cushion(kit, [(-0.52, -0.13), (0.52, -0.13), (0.26, 0.16), (-0.26, 0.16)], GOLD, 0.04).at(z=0.26)
    ridge = stroke(kit, [(-0.34, 0.47), (0.34, 0.47)], 0.05, RED)
    curtain = tile(kit, 0.9, 0.17, THEIRS).at(z=0.02)
    crests = [dot(kit, 0.045, WHITE, 8).at(x, -0.05, 0.01) for x in (-0.24, 0, 0.24)]
    tassel = stroke(kit, [(0.42, -0.06), (0.42, -0.2)], (0.03, 0.06), RED).at(y=-0.05)
    mound = cushion(kit, [(-0.46, -0.06), (0.46, -0.06), (0.38, 0.06), (-0.38, 0.06)], LOG, 0.03).at(z=-0.44)
    straw = stroke(kit, [(-0.28, -0.33), (0.28, -0.33)], 0.04, ROPE)
    return posed(roof, ridge, curtain, *crests, paired(tassel), mound, straw)
