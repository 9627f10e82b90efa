"""What comes up once the snow has gone. There are thousands, so each is a handful of triangles."""

import numpy as np

from floe.kit.mesh import COLOR, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, PINK, PURPLE, RED, WHITE, Color, rgb
from floe.kit.props.foliage import leaf
from floe.kit.props.forms import tube
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

STEM, BLADE_ROOT, PUMPKIN, PUMPKIN_SHADE, STALK = "4f9c4a", "c4ccb8", "ff9430", "e0621f", "607040"

# (heading, lean, length)
BLADES = [(0, 30, 0.24), (130, 6, 0.33), (215, 32, 0.21)]
# (x, y, height)
CLUMP = [(0, 0, 0.24), (0.2, 0.09, 0.17), (-0.07, 0.21, 0.2)]


def _spike(kit: Kit, radius: float, length: float, color: Color) -> Mesh:
    return kit.lathe([(radius, -0.03), (0, length)], color, 3)


def _flowers(kit: Kit, heads: list[Mesh]) -> Mesh:
    stems = [_spike(kit, 0.022, z + 0.03, STEM).at(x, y) for x, y, z in CLUMP]
    return join(*stems, *(head.at(*place) for head, place in zip(heads, CLUMP, strict=True)))


def _open_flower(kit: Kit, petals: Color, heart: Color) -> Mesh:
    rays = kit.lathe([(0.1, 0.015), (0, 0.02)], petals, 10 if kit.high else 5, star=0.35 * kit.high)
    return join(rays, kit.lathe([(0.04, 0.02), (0, 0.05)], heart, 4)).at(p=14)


@prop("grass_tuft", place="nature")
def grass_tuft(kit: Kit) -> Mesh:
    blades = [_spike(kit, 0.04, length, WHITE).at(r=lean, h=heading) for heading, lean, length in BLADES]
    return join(*blades).fade(BLADE_ROOT, 0.2, 0).made_of(Material.FOLIAGE).slot(255)


@prop("daisies", place="nature")
def daisies(kit: Kit) -> Mesh:
    return _flowers(kit, [_open_flower(kit, WHITE, GOLD)] * 3)


@prop("poppies", place="nature")
def poppies(kit: Kit) -> Mesh:
    red, yellow = _open_flower(kit, RED, GOLD), _open_flower(kit, GOLD, PUMPKIN)
    return _flowers(kit, [red, yellow, red])


@prop("tulips", place="nature")
def tulips(kit: Kit) -> Mesh:
    cup = [(0.03, -0.02), (0.07, 0.05), (0, 0.15)]
    return _flowers(kit, [kit.lathe(cup, color, 5) for color in (PINK, GOLD, PURPLE)])


@prop("toadstools", place="nature")
def toadstools(kit: Kit) -> Mesh:
    cap = kit.lathe([(0.14, 0.12), (0.1, 0.2), (0, 0.24)], RED, 7)
    spot = kit.lathe([(0.028, 0), (0, 0.008)], CREAM, 4)
    spots = [spot.at(0.11, 0, 0.161, r=66).at(h=(side + 0.5) * 360 / 7) for side in (1, 3, 4, 6)]
    one = join(kit.lathe([(0.055, -0.03), (0.04, 0.15)], CREAM, 5), cap)
    return join(one, one.at(0.2, 0.08, s=0.65, r=12), *kit.fine(*spots, spot.at(0, -0.05, 0.22, p=24)))


@prop("pumpkins", place="nature")
def pumpkins(kit: Kit) -> Mesh:
    sides, outline = 16 if kit.high else 10, [(0.2, 0), (0.33, 0.16), (0.31, 0.35), (0.17, 0.45), (0, 0.4)]
    rind = kit.lathe(
        outline if kit.high else [outline[0], (0.35, 0.25), *outline[3:]], PUMPKIN, sides, star=0.14
    )
    rind = rind.fade(PUMPKIN_SHADE, 0.3, -0.1)
    # The grooves are the sides that the star pulled in.
    rind.vertices[np.arange(len(rind.vertices)) % (sides + 1) % 2 == 1, COLOR] = rgb(PUMPKIN_SHADE)
    stalk = tube(kit, [(0, 0, 0.38), (0.01, 0, 0.52), (0.08, 0, 0.58)], (0.055, 0.035, 0.01), STALK, 5)
    one = join(rind, stalk).at(z=-0.02)
    leaves = [leaf(0.3, STEM).at(0.36, 0, 0.02).at(h=turn) for turn in (-150, -95, 40)]
    return join(one, one.at(0.48, -0.16, h=50, s=0.62), *kit.fine(*leaves))
