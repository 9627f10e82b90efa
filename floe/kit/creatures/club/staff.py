"""The barman, the singer and the waiter."""

import numpy as np

from floe.kit.creatures.anatomy import Creature, Joint, Part, on, swaying
from floe.kit.creatures.club.tailor import BLACK, Physique, cocktail, gills, tumbler
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import Egg, fin, oval, spike, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, INK, PINK, STEEL, WHITE
from floe.kit.props.forms import around, paired
from floe.kit.shapes import Kit

_AL, _VELVET, _WAITER = (
    Physique(0.45, 0.5, 1.2),
    Physique(0.25, 0.46, 1.15, suppleness=0.9),
    Physique(0.32, 0.46, 1.1),
)


def _als_head(kit: Kit) -> Mesh:
    head, hide, dark = Egg((0, 0.05, 1.56), (0.55, 0.48, 0.45)), "8496d6", "4a5591"
    stalk = [(0, 0.2, 1.95, 0.04), (0, 0.34, 2.36, 0.03), (0, 0.72, 2.5, 0.024), (0, 0.95, 2.32, 0.02)]
    lamp = join(
        kit.ball(0.115, "ffe08a", 10).at(z=-0.1).made_of(Material.GLOW),
        kit.lathe([(0.13, -0.06), (0.08, 0.02), (0, 0.05)], dark, 10),
    )
    handlebar = [
        (0.02, 0.53, 1.49, 0.035),
        (0.15, 0.53, 1.46, 0.052),
        (0.32, 0.49, 1.47, 0.035),
        (0.41, 0.46, 1.58, 0.012),
    ]
    teeth = (
        head.fill([(x - 0.03, y), (x + 0.03, y), (x, y + 0.085)], WHITE, 5).slot(Part.OWN_MOUTH)
        for x, y in ((0.07, -0.28), (0.19, -0.25))
    )
    return join(
        head.solid(kit, hide, 22),
        head.fill(oval(kit, 0, -0.3, 0.6, 0.25), "b9c3e8"),
        swaying(join(strand(kit, stalk, dark, 6), lamp.at(*stalk[-1][:3])), stalk[0][:3], 0.5),
        paired(strand(kit, handlebar, "2f2a4a", 8), *teeth),
        gills(kit, head, dark, 1.2),
        *(fin(kit, [(y, 1.88 + y / 2, 0.08), (y - 0.14, 2.1 + y / 2, 0.015)], dark) for y in (-0.1, -0.26)),
        Eyes(0.21, 0.11, 0.1, white=WHITE, lid=0.36, slant=-0.12, brow="2f2a4a").paint(kit, head),
        Mouth(-0.22, 0.27, gape=0.7).paint(kit, head),
    )


def _al(kit: Kit) -> Mesh:
    """The shaker is his luggage."""
    body = _AL
    shaker = kit.lathe(
        [(0, -0.14), (0.08, -0.14), (0.11, 0.14), (0.05, 0.22), (0.045, 0.29), (0, 0.29)], STEEL, 8
    )
    cloth = fin(kit, [(0, -0.02, 0.09), (0.02, -0.14, 0.11), (0, -0.26, 0.05)], WHITE, 0.5)
    return join(
        body.coat(kit, "962b48", flare=0.92),
        body.shirt(WHITE, 0.05),
        body.bow_tie(kit, "962b48"),
        body.buttons(kit),
        body.tail(kit, "4a5591"),
        on(Joint.HEAD, _als_head(kit)),
        body.sleeves(kit, WHITE, cuff=None),
        body.hands(kit, "8496d6"),
        body.at_wrist(cloth),
        body.holding(tumbler(kit, "d5f0f7", 1.25), -1),
        body.holding(shaker.made_of(Material.GLOSS)).slot(Part.LUGGAGE),
        body.legs(kit, BLACK),
    )


def _velvet(kit: Kit) -> Mesh:
    body, glow, deep, gown = _VELVET, "ff8cc6", "f25aa8", "b32a78"
    bell = Egg((0, 0.02, 1.5), (0.52, 0.48, 0.46))
    dome = kit.lathe([(0, -0.36), *kit.arc(1, -24, 90, 10)], glow, 22).at(*bell.middle, s=bell.radii)
    frill = around(kit.ball(0.1, "ffc4e4", 6).at(0.47, 0, 0, s=(0.9, 1.25, 0.7)), 12).at(
        0, 0.02, 1.28, s=(1, 0.93, 1)
    )
    wave = [(0.42 + 0.05 * (step % 2), 0, 1.28 - 0.2 * step, 0.04 - 0.005 * step) for step in range(6)]
    tress = swaying(strand(kit, wave, "ffb0dc", 5, 2), wave[0][:3])
    lashes = (
        bell.line([(0.29, 0.14 + rise), (0.37, 0.17 + 2.4 * rise)], INK, 0.02, 6) for rise in (-0.02, 0.02)
    )
    flower = join(
        around(kit.ball(0.065, WHITE, 5).at(0.075, s=(1, 1, 0.5)), 5), kit.ball(0.045, GOLD, 5).at(z=0.02)
    )
    head = join(
        join(
            dome.fade(deep, 1.6, 2.0), frill, paired(*(tress.at(h=turn) for turn in (-12, -42, -72)))
        ).made_of(Material.GLOW),
        bell.stand(flower.at(p=-90), -0.42, 0.36, 0.02),
        paired(*lashes, bell.fill(oval(kit, 0.19, 0.15, 0.105, 0.085, 0, 180), "a55ad9", 1.5)),
        cheeks(kit, bell, 0.33, -0.03, 0.06, deep),
        Eyes(0.19, 0.12, 0.095, white=WHITE, lid=0.3, slant=-0.3).paint(kit, bell),
        Mouth(-0.07, 0.08, color="c41e4f").paint(kit, bell),
        bell.fill(oval(kit, 0, -0.085, 0.055, 0.032), "d9224f", 4).slot(Part.OWN_MOUTH),
    )
    outline = [(0, 0.2), (0.42, 0.14), (0.2, 0.42), (0.27, 0.66), (0.18, 0.84), (0.23, 1.0), (0, 1.04)]
    skirt = swaying(kit.lathe(outline, gown, 16).made_of(Material.GLOSS), (0, 0, 0.9), 0.5)
    pearls = (
        kit.ball(0.03, CREAM, 5).at(0.17 * np.sin(turn), 0.2 * np.cos(turn), 1.06 - 0.05 * np.cos(turn))
        for turn in np.linspace(-1.2, 1.2, 7)
    )
    return join(
        skirt,
        kit.capsule(0.19, 0.1, 0.26, glow).at(z=1.0).made_of(Material.GLOW),
        *kit.fine(*pearls),
        on(Joint.HEAD, head),
        body.sleeves(kit, CREAM, 0.055, None),
        body.hands(kit, CREAM, 0.07),
        body.tentacles(kit, deep, (), 0.045).made_of(Material.GLOW),
    )


def _waiter(kit: Kit) -> Mesh:
    body, hide, pale = _WAITER, "ff8f70", "ffd2bd"
    head = Egg((0, 0.05, 1.46), (0.34, 0.38, 0.36))
    feeler = [
        (0.08, 0.3, 1.7, 0.022),
        (0.2, 0.36, 2.1, 0.018),
        (0.36, 0, 2.3, 0.014),
        (0.48, -0.45, 2.05, 0.008),
    ]
    curve = ((-0.26, 0.62, 0.22), (-0.45, 0.52, 0.19), (-0.6, 0.4, 0.155), (-0.66, 0.26, 0.12))
    segments = (
        kit.ball(size, (hide, pale)[index % 2], 8).at(0, y, z) for index, (y, z, size) in enumerate(curve)
    )
    fan = (
        Egg((0, -0.16, 0), (0.07, 0.17, 0.03)).solid(kit, "f2603f", 6).at(0, -0.66, 0.18, h=turn)
        for turn in (-35, 0, 35)
    )
    tray = join(
        kit.lathe([(0, 0.08), (0.3, 0.08), (0.35, 0.13), (0.3, 0.11), (0, 0.11)], STEEL, 14).made_of(
            Material.GLOSS
        ),
        cocktail(kit, PINK).at(0.12, 0.1, 0.19),
        cocktail(kit, GREEN).at(-0.14, 0.04, 0.19),
        tumbler(kit, GOLD).at(0.04, -0.15, 0.15),
    )
    face = join(
        head.solid(kit, hide, 18).made_of(Material.GLOSS),
        head.fill(oval(kit, 0, -0.22, 0.34, 0.17), pale),
        fin(kit, [(0.1, 1.74, 0.12), (0.4, 1.76, 0.07), (0.62, 1.9, 0.01)], "f2603f", 0.5),
        *(head.stand(spike(kit, 0.05, 0.1, "f2603f"), 0, up) for up in (0.62, 0.8, 0.98)),
        paired(swaying(strand(kit, feeler, "f2603f", 5), feeler[0][:3])),
        paired(head.line([(0.015, -0.08), (0.08, -0.095), (0.16, -0.06)], INK, 0.02, 5)),
        Eyes(0.17, 0.06, 0.07).paint(kit, head),
        Mouth(-0.17, 0.08).paint(kit, head),
    )
    return join(
        body.coat(kit, WHITE, flare=0.9, sides=14),
        body.lapels("d9dcec"),
        body.bow_tie(kit, BLACK),
        body.buttons(kit, BLACK),
        swaying(join(*segments, *fan), (0, -0.2, 0.62), 0.5),
        on(Joint.HEAD, face),
        body.sleeves(kit, WHITE, 0.08, None),
        body.hands(kit, hide, 0.08),
        body.holding(tray, -1),
        body.legs(kit, BLACK, thick=0.075),
    )


AL = Creature(_al, _AL.build, 0.95, casts=False)
VELVET = Creature(_velvet, _VELVET.build, 0.95, casts=False)
WAITER = Creature(_waiter, _WAITER.build, 0.76, casts=False)
