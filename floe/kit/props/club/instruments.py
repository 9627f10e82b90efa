"""What stands on the bandstand. The players bring whatever they hold."""

import numpy as np

from floe.kit.mesh import Mesh, join, skin
from floe.kit.palette import CREAM, GOLD, INK, WHITE, Color
from floe.kit.props.arena.oddments import BRASS, ZINC, drum, plank
from floe.kit.props.club.style import (
    DEEP_PLUSH,
    LEATHER,
    NEON_TEAL,
    cocktail,
    glowing,
    level,
    pedestal,
    polished,
)
from floe.kit.props.forms import cutout, paired, patch, tube
from floe.kit.props.pictures import collage, disc, lying, oblong, waves
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_LACQUER, _PEARL = "ece4e0", "2fa8b0"


@prop("club_piano", place="undertow")
def club_piano(kit: Kit) -> Mesh:
    """An ivory grand, with its keys and its bench towards +X."""
    case = np.array(
        [
            (0.5, -0.68),
            (0.5, 0.68),
            (-1.0, 0.68),
            (-1.2, 0.52),
            (-1.22, 0.2),
            (-1.05, -0.02),
            (-0.5, -0.2),
            (-0.2, -0.6),
            (0.05, -0.68),
        ]
    )
    closed = np.vstack([case, case[:1]])
    sides = skin(np.stack([level(closed, z) for z in (0.55, 0.88)]), _LACQUER).facet(0.7)
    outline = np.roll(case, -1, axis=0)
    harp = join(patch(level(outline, 0.88), _LACQUER), patch(level(outline * 0.86, 0.885), BRASS))
    strings = (
        lying(oblong(1.3 - 0.17 * row, 0.025, DEEP_PLUSH), 0.89).at(0.085 * row - 0.28, 0.48 - 0.15 * row)
        for row in range(7)
    )
    lid = cutout(outline - (0, 0.68), 0.04, _LACQUER).at(p=-90).at(0, 0.68, 0.92, p=-38)
    stick = tube(kit, [(0.1, -0.55, 0.88), (0.1, -0.3, 1.66)], 0.018, BRASS, 4)
    leg = kit.lathe([(0.04, 0), (0.085, 0.56)], _LACQUER, 6)
    sharps = (
        plank(kit, 0.13, 0.045, 0.025, INK).at(0.57, 0.085 * key - 0.55, 0.74)
        for key in range(14)
        if key % 7 not in (2, 6)
    )
    keys = join(
        plank(kit, 0.3, 1.36, 0.12, DEEP_PLUSH).at(0.62, 0, 0.6),
        plank(kit, 0.26, 1.24, 0.02, WHITE).at(0.63, 0, 0.72),
        *sharps,
    )
    bench = join(pedestal(kit, 0.24, 0.42), kit.box(0.5, 0.8, 0.1, LEATHER, 0.04).at(z=0.4)).at(1.25)
    legs = (leg.at(x, y) for x, y in ((0.4, -0.58), (0.4, 0.58), (-0.98, 0.35)))
    return join(
        polished(sides, harp, lid, *legs),
        *kit.fine(*strings, cocktail(kit, GOLD).at(0.36, -0.52, 0.89)),
        stick,
        keys,
        bench,
    )


def _shell(kit: Kit, radius: float, depth: float) -> Mesh:
    hoops = (
        kit.lathe([(radius + 0.015, z), (radius + 0.015, z + 0.035)], ZINC, 14) for z in (0, depth - 0.03)
    )
    return join(
        polished(drum(kit, radius, depth, _PEARL, 14), *hoops),
        kit.lathe([(radius, depth + 0.004), (0, depth + 0.004)], CREAM, 14),
    )


def _cymbal(kit: Kit, radius: float, height: float) -> Mesh:
    return join(
        pedestal(kit, 0.12, height, ZINC),
        polished(kit.lathe([(radius, 0), (0.06, 0.03), (0, 0.06)], GOLD, 14)).at(z=height, p=8),
    )


@prop(
    "club_drums",
    place="undertow",
    signs=[
        Sign(line, (0, -0.43, z), size, 0.62, DEEP_PLUSH)
        for line, z, size in (("band_1", 0.6, 0.14), ("band_2", 0.44, 0.19))
    ],
)
def club_drums(kit: Kit) -> Mesh:
    """With the drummer's stool behind it."""
    bass = join(
        _shell(kit, 0.42, 0.4).at(0, 0, 0.43, p=90), waves(kit, 0.5, 0.07, _PEARL, 4).at(0, -0.412, 0.17)
    )
    snare = join(pedestal(kit, 0.14, 0.62, ZINC), _shell(kit, 0.24, 0.15).at(z=0.6))
    stool = join(pedestal(kit, 0.2, 0.52, ZINC), drum(kit, 0.28, 0.1, LEATHER, 12).at(z=0.5))
    return join(
        bass,
        snare.at(0.5, 0.3),
        _shell(kit, 0.25, 0.55).at(-0.55, 0.3, 0.15),
        _cymbal(kit, 0.3, 1.1).at(-0.8, -0.05),
        _cymbal(kit, 0.2, 0.85).at(0.75, -0.1),
        stool.at(y=0.85),
    )


@prop("club_vibes", place="undertow")
def club_vibes(kit: Kit) -> Mesh:
    places = np.linspace(-0.48, 0.48, 8).tolist()
    bars = (plank(kit, 0.11, 0.46 + 0.2 * x, 0.03, ZINC).at(x, 0, 0.82) for x in places)
    pipes = (tube(kit, [(x, -0.14, 0.42 - 0.4 * x), (x, -0.14, 0.8)], 0.045, GOLD, 5) for x in places)
    frame = join(
        plank(kit, 1.16, 0.3, 0.05, INK).at(z=0.77), paired(plank(kit, 0.05, 0.4, 0.8, INK).at(0.58))
    )
    return join(polished(*bars, *pipes), frame)


def _stand_front(kit: Kit, color: Color) -> Mesh:
    emblem = glowing(
        disc(kit, 0.14, GOLD, 12).at(z=0.33), waves(kit, 0.44, 0.1, NEON_TEAL, 3).at(0, -0.005, 0.16)
    )
    return join(cutout([(-0.24, 0), (0.24, 0), (0.31, 0.56), (-0.31, 0.56)], 0.05, color), emblem.at(y=-0.03))


@prop("band_desk", place="undertow")
def band_desk(kit: Kit) -> Mesh:
    """A music stand, with the band's moon and tide on its front."""
    sheet = collage(oblong(0.56, 0.24, INK), paired(oblong(0.22, 0.2, CREAM).at(0.12)))
    return join(_stand_front(kit, _LACQUER), sheet.at(0, 0.1, 0.53, p=-105))


@prop("club_microphone", place="undertow")
def club_microphone(kit: Kit) -> Mesh:
    head = join(
        kit.ring(0.11, 0.014, BRASS, 10).at(p=90), kit.capsule(0.055, 0.055, 0.05, ZINC, 6).at(z=-0.025)
    )
    return polished(kit.lathe([(0.15, 0), (0.02, 0.06), (0.016, 1.1)], ZINC, 8), head.at(z=1.2))
