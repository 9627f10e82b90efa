"""Icons of the cook's tools and bottles, and of the fire."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, IRON, LOG, PALE_WOOD, RED, TEAL, WHITE, WOOD, Color
from floe.kit.props.relief import cushion, dot, posed, stroke, tile, turned
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

BROTH, BLADE = "f2a93f", "c6d8f0"
# Each is (radius, z), from the foot to the lip at 1.
_CRUET = [(0, 0), (0.27, 0), (0.32, 0.06), (0.31, 0.2), (0.2, 0.5), (0.12, 0.7), (0.12, 0.8)]
_FLASK = [(0, 0), *(arc(0.3, -55, 65, 8) * (1, 1.25) + (0, 0.31)), (0.1, 0.73), (0.09, 0.86), (0.15, 1)]
_BOTTLE = [(0, 0), (0.2, 0), (0.23, 0.04), (0.23, 0.5), (0.19, 0.6), (0.09, 0.72), (0.08, 0.9)]


def _label(kit: Kit, color: Color, mark: Color, y: float, z: float) -> Mesh:
    return join(dot(kit, 0.15, color, 14), dot(kit, 0.075, mark).at(y=-0.06)).at(0, y, z)


@prop("icon_cook_soy", place="icons")
def soy(kit: Kit) -> Mesh:
    cap = kit.lathe([(0.15, 0.74), (0.16, 0.88), (0.07, 0.92), (0.05, 1), (0, 1)], RED, 16)
    glass = kit.lathe(_CRUET, "7a4028", 18).fade("d8b49a", 0.5, 0.75)
    return join(glass, cap, _label(kit, GOLD, RED, -0.28, 0.25)).made_of(Material.GLOSS)


@prop("icon_cook_sake", place="icons")
def sake(kit: Kit) -> Mesh:
    bands = [kit.ring(radius, 0.025, IRON, 18).at(z=z) for radius, z in ((0.235, 0.08), (0.1, 0.76))]
    china = kit.lathe(_FLASK, WHITE, 18)
    return join(china, *bands, _label(kit, TEAL, WHITE, -0.27, 0.36)).made_of(Material.GLOSS)


@prop("icon_cook_chilli", place="icons")
def chilli(kit: Kit) -> Mesh:
    cork = kit.cone(0.1, 0.1, 0.13, "58b04c", 14).at(z=0.87)
    wrapper = kit.cone(0.24, 0.24, 0.3, CREAM, 18).at(z=0.14)
    pod = stroke(kit, [(-0.07, 0.22), (0.02, 0.26), (0.06, 0.35)], (0.012, 0.04, 0.05), RED).at(y=-0.24)
    return join(kit.lathe(_BOTTLE, "e8482c", 18), cork, wrapper, pod).made_of(Material.GLOSS)


@prop("icon_cook_knife", place="icons")
def knife(kit: Kit) -> Mesh:
    blade = tile(kit, 0.72, 0.44, BLADE).fade(WHITE, -0.05, -0.2)
    handle = stroke(kit, [(0.4, 0.12), (0.74, 0.12)], 0.085, WOOD)
    return posed(blade, handle, dot(kit, 0.045, IRON).at(-0.24, -0.04, 0.11)).at(r=35)


@prop("icon_cook_ladle", place="icons")
def ladle(kit: Kit) -> Mesh:
    handle = stroke(kit, [(0.1, 0.1), (0.68, 0.68)], (0.05, 0.075), LOG)
    scoop = join(kit.ring(0.24, 0.06, PALE_WOOD, 18).at(p=90), dot(kit, 0.24, BROTH, 14).at(y=0.07))
    return posed(handle.at(y=0.1), scoop)


@prop("icon_cook_pot", place="icons")
def pot(kit: Kit) -> Mesh:
    belly = kit.lathe([(0, 0), (0.3, 0), (0.46, 0.14), (0.5, 0.32), (0.45, 0.5)], IRON, 18)
    stew = kit.cone(0.44, 0.44, 0.02, BROTH, 18).at(z=0.47)
    pieces = [(-0.18, 0.05, "6fcb55"), (0.17, 0.12, CREAM), (0.04, -0.16, RED), (-0.05, 0.24, DARK_WOOD)]
    afloat = [kit.ball(0.1, color, 8).at(x, y, 0.5) for x, y, color in pieces]
    ears = [kit.ring(0.1, 0.035, GOLD, 10).at(x, 0, 0.42) for x in (-0.54, 0.54)]
    rim = kit.ring(0.46, 0.05, "7f9bca", 18).at(z=0.5)
    return turned(belly, stew, rim, *afloat, *ears, h=0, p=30).made_of(Material.GLOSS)


@prop("icon_cook_flame", place="icons")
def flame(kit: Kit) -> Mesh:
    outline = [*arc(0.28, 160, 380, 8), (0.17, 0.33), (-0.03, 0.66), (-0.09, 0.33)]
    tongue = cushion(kit, outline, "ff8a2b", 0.04).fade(RED, 0.1, 0.7)
    heart = cushion(kit, outline, GOLD, 0.04).at(0, -0.1, -0.09, s=0.58)
    return join(tongue, heart).made_of(Material.GLOW)
