"""What lies on the kitchen's floors, all of it flat enough to walk over."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, DARK_WOOD, INK, RED, WHITE, Color
from floe.kit.props.chanko.ingredients import CARROT, LEEK
from floe.kit.props.chanko.parts import REED, SALT, flat, lid, mound
from floe.kit.props.house_style import DEEP_MOSS, DEEP_VERMILION, HINOKI, INDIGO, PALE_INDIGO
from floe.kit.props.pictures import fish_picture, lying
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


def _strewn(kit: Kit, bits: list[Mesh], count: int, width: float, depth: float) -> Mesh:
    places = np.random.default_rng(count).uniform(-0.5, 0.5, (count, 3)) * (width, depth, 360)
    return join(
        *(
            bits[index % len(bits)].at(x, y, 0.022 + index * 0.0002, h=turn)
            for index, (x, y, turn) in enumerate(places[:: 1 if kit.high else 2])
        )
    )


def _mat(kit: Kit, hem: Color) -> Mesh:
    weave = [flat(0.02, 1.0, "b8935c").at(x, z=0.003) for x in np.linspace(-0.75, 0.75, 11)]
    hems = [flat(1.8, 0.09, hem).at(0, y, 0.005) for y in (-0.5, 0.5)]
    return join(flat(1.8, 1.0, "d2b174"), *hems, *kit.fine(*weave)).at(z=0.012)


@prop("straw_mat", place="cellar")
def straw_mat(kit: Kit) -> Mesh:
    return _mat(kit, INDIGO)


@prop("kelp_mat", place="cellar")
def kelp_mat(kit: Kit) -> Mesh:
    """Kelp and chillies, laid out to dry."""
    fronds = [
        lid(kit, 0.42, (DEEP_MOSS, "2f6b55")[n % 2], 10)
        .at(s=(0.2, 1, 1))
        .at(n * 0.2 - 0.72, 0, 0.022, h=n % 3 * 5 - 5)
        for n in range(4)
    ]
    chillies = _strewn(kit, [lid(kit, 0.09, RED, 6).at(s=(1, 0.3, 1))], 26, 0.68, 0.72).at(0.44)
    return join(_mat(kit, DEEP_VERMILION), *fronds, chillies)


@prop("fish_runner", place="cellar")
def fish_runner(kit: Kit) -> Mesh:
    """A long indigo cloth, dyed with a shoal."""
    layers = ((4.2, 1.2, INDIGO), (4.0, 1.02, CREAM), (3.92, 0.94, INDIGO))
    cloth = [
        flat(width, depth, color).at(z=0.012 + 0.003 * n) for n, (width, depth, color) in enumerate(layers)
    ]
    shoal = [
        lying(fish_picture(kit, 0.62, (PALE_INDIGO, RED)[n == 0]), 0.022).at(n * 0.75, 0.14 - n % 2 * 0.28)
        for n in range(-2, 3)
    ]
    fringe = [flat(0.12, 0.035, CREAM).at(x, y * 0.11, 0.012) for x in (-2.16, 2.16) for y in range(-5, 6)]
    return join(*cloth, *shoal, *kit.fine(*fringe))


@prop("duckboards", place="cellar")
def duckboards(kit: Kit) -> Mesh:
    woods = ("b58962", "a67a56", "c49c76")
    slats = [flat(0.17, 1.0, woods[n * n % 3]).at(n * 0.21, z=0.004) for n in range(-5, 6)]
    return join(*(flat(2.3, 0.1, DARK_WOOD).at(y=y) for y in (-0.34, 0.34)), *slats).at(z=0.011)


@prop("floor_drain", place="cellar")
def floor_drain(kit: Kit) -> Mesh:
    pools = ((0.1, 0, 0.55), (0.55, -0.2, 0.3))
    puddles = [lid(kit, radius, "6f8fb5", 14).at(x, y, 0.01, s=(1, 0.7, 1)) for x, y, radius in pools]
    slots = [flat(0.035, 0.26 - abs(x), INK).at(x, z=0.019) for x in (-0.1, 0, 0.1)]
    return join(join(*puddles).made_of(Material.GLOSS), lid(kit, 0.21, BLACK_IRON).at(z=0.015), *slots)


@prop("spilt_rice", place="cellar")
def spilt_rice(kit: Kit) -> Mesh:
    bits = [flat(0.06, 0.028, CREAM), flat(0.06, 0.028, WHITE), flat(0.3, 0.022, REED)]
    return _strewn(kit, bits, 30, 1.7, 0.9)


@prop("spilt_salt", place="cellar")
def spilt_salt(kit: Kit) -> Mesh:
    return join(mound(kit, 0.2, 0.07, SALT), _strewn(kit, [flat(0.04, 0.04, SALT)], 22, 1.3, 0.7))


@prop("peelings", place="cellar")
def peelings(kit: Kit) -> Mesh:
    leaf = lid(kit, 0.09, LEEK, 6).at(s=(1, 0.55, 1))
    return _strewn(kit, [leaf, lid(kit, 0.045, CARROT, 6), flat(0.16, 0.03, HINOKI)], 12, 1.0, 1.0)
