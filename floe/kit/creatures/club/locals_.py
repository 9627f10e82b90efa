"""The clientele. They share one build, few faces and few triangles, and each copy has colours of its own."""

import math
from collections.abc import Callable

from floe.kit.creatures.anatomy import Creature, Face, Joint, Part, on, showing
from floe.kit.creatures.club.tailor import BLACK, Physique, cocktail, tumbler
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import Egg, fin, oval, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, INK, PINK, RED, WHITE, Color
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

PHYSIQUE = Physique(0.38, 0.44, 1.1)
_HEAD = Egg((0, 0.04, 1.42), (0.45, 0.42, 0.4))
_FACES = Face.CALM | Face.TALKING | Face.SERENE | Face.GLAD | 1 << Part.LUGGAGE
_COARSE = Kit(high=False)


def _hide(*meshes: Mesh) -> Mesh:
    return join(*meshes).slot(Part.TINTED_HIDE)


def _cloth(*meshes: Mesh) -> Mesh:
    return join(*meshes).slot(Part.TINTED_CLOTH)


def _suit(kit: Kit, cloth: Color) -> Mesh:
    body = PHYSIQUE
    return join(
        _cloth(body.coat(kit, cloth, sides=14), body.sleeves(kit, cloth, 0.1, None)),
        body.shirt(),
        body.tie(BLACK),
        body.legs(_COARSE, BLACK),
        body.holding(tumbler(kit, "f0a63c", 1.1)).slot(Part.LUGGAGE),
    )


def _gown(kit: Kit, cloth: Color) -> Mesh:
    body = PHYSIQUE
    pearls = (
        body.chest.fill(oval(_COARSE, x, 0.17 + 2.4 * x * x, 0.035, 0.035), WHITE, 3)
        for x in (-0.2, -0.14, -0.07, 0, 0.07, 0.14, 0.2)
    )
    return join(
        _cloth(body.coat(kit, cloth, 0.24, 1.25, 14)),
        *pearls,
        body.sleeves(kit, CREAM, 0.07, None),
        body.legs(_COARSE, CREAM, RED, 0.07),
        body.holding(cocktail(kit, PINK)).slot(Part.LUGGAGE),
    )


def _cod(kit: Kit, hide: Color) -> Mesh:
    bowler = kit.lathe(
        [(0, 0), (0.36, 0), (0.38, 0.04), (0.26, 0.04), (0.25, 0.18), (0.15, 0.29), (0, 0.31)], BLACK, 12
    )
    cheek = fin(kit, [(0, 0, 0.04), (0.2, 0, 0.11)], hide).at(0.42, 0, 1.38, h=-110)
    return join(
        _hide(paired(cheek), fin(kit, [(-0.3, 1.6, 0.12), (-0.5, 1.45, 0.14), (-0.42, 1.2, 0.05)], hide)),
        _HEAD.fill(oval(kit, 0, -0.26, 0.42, 0.19), CREAM),
        strand(kit, [(0, 0.34, 1.14, 0.025), (0, 0.42, 1.0, 0.012)], CREAM, 4, 1),
        Eyes(0.19, 0.06, 0.095, white=WHITE).paint(kit, _HEAD),
        Mouth(-0.16, 0.14).paint(kit, _HEAD),
        bowler.at(0, 0, 1.74, p=10, r=8),
    )


def _angelfish(kit: Kit, hide: Color) -> Mesh:
    crest = fin(
        kit, [(0.1, 1.68, 0.14), (-0.14, 1.92, 0.2), (-0.5, 2.02, 0.1), (-0.72, 1.8, 0.015)], hide, 0.4
    )
    cheek = fin(kit, [(0, 0, 0.04), (0.18, -0.06, 0.1), (0.3, -0.26, 0.015)], GOLD).at(0.42, 0, 1.42, h=-110)
    bars = (_HEAD.line([(x, y / 10) for y in range(-4, 6, 2)], WHITE, 0.1, 2) for x in (0.52, 0.86, 1.2))
    return join(_hide(crest), paired(cheek, *bars), _made_up(kit))


def _walrus(kit: Kit, hide: Color) -> Mesh:
    muzzle = Egg((0.11, 0.42, 1.34), (0.15, 0.11, 0.11)).solid(kit, CREAM, 8)
    tusk = strand(kit, [(0.13, 0.45, 1.28, 0.04), (0.15, 0.5, 0.98, 0.012)], WHITE, 6, 1)
    fez = join(kit.cone(0.19, 0.14, 0.22, RED, 10), kit.rod((0, 0, 0.23), (0.2, -0.06, 0.1), 0.018, GOLD, 4))
    return join(
        _hide(Egg((0, 0, 1.14), (0.42, 0.38, 0.16)).solid(kit, hide, 10)),
        paired(muzzle, tusk),
        kit.ball(0.055, BLACK, 6).at(0, 0.5, 1.43),
        Eyes(0.19, 0.12, 0.052, brow=CREAM, slant=-0.2).paint(kit, _HEAD),
        Mouth(-0.24, 0.07).paint(kit, _HEAD),
        fez.at(-0.06, 0, 1.78, r=-10),
    )


def _starfish(kit: Kit, hide: Color) -> Mesh:
    ray = strand(kit, [(0, 0, 0.26, 0.22), (0, 0, 0.68, 0.06)], hide, 8, 1)
    dots = join(*(kit.ball(0.035, CREAM, 4).at(0, y, 0.53) for y in (-0.11, 0.11)))
    turns = (-130, -66, 0, 66, 130)
    return join(
        _hide(*(ray.at(0, 0, 1.44, r=turn) for turn in turns)),
        *kit.fine(*(dots.at(0, 0, 1.44, r=turn) for turn in turns)),
        cheeks(kit, _HEAD, 0.29, -0.08, 0.06),
        Eyes(0.16, 0.05, 0.06).paint(kit, _HEAD),
        Mouth(-0.12, 0.13).paint(kit, _HEAD),
    )


def _whelk(kit: Kit, hide: Color) -> Mesh:
    """Her shell is worn as a beehive."""
    coil = [
        (
            0.24 * left * math.cos(turn * 1.3),
            0.24 * left * math.sin(turn * 1.3),
            0.7 * (1 - left),
            0.23 * left,
        )
        for turn in range(14)
        if (left := 1 - turn / 15)
    ]
    shell = strand(kit, coil, CREAM, 6, 2).fade("7a5ac2", 0, 0.7).made_of(Material.GLOSS)
    horn = strand(kit, [(0.26, 0.26, 1.62, 0.035), (0.42, 0.36, 1.84, 0.05)], hide, 6, 1)
    return join(shell.at(0, -0.08, 1.7, p=6), _hide(paired(horn)), _made_up(kit))


def _scallop(kit: Kit, hide: Color) -> Mesh:
    rib = strand(kit, [(0, 0, 0.1, 0.07), (0, 0, 0.62, 0.15)], hide, 6, 1).at(s=(1, 0.5, 1))
    ribs = [rib.at(0, -0.2, 1.36, p=10, r=turn) for turn in range(-72, 73, 24)]
    pearl = kit.ball(0.1, WHITE, 8).at(0, 0.16, 1.86).made_of(Material.GLOSS)
    return join(_hide(*ribs[::2]), *(one.fade(CREAM, 0, 0.1) for one in ribs[1::2]), pearl, _made_up(kit))


def _made_up(kit: Kit) -> Mesh:
    return join(
        cheeks(kit, _HEAD, 0.3, -0.11, 0.06),
        paired(_HEAD.line([(0.22, 0.08), (0.31, 0.14)], INK, 0.028)),
        Eyes(0.18, 0.03, 0.068).paint(kit, _HEAD),
        Mouth(-0.17, 0.09, color="d9224f").paint(kit, _HEAD),
    )


def _local(
    features: Callable[[Kit, Color], Mesh], hide: Color, outfit: Callable[[Kit, Color], Mesh], cloth: Color
) -> Creature:
    """Its own colours are at their brightest, since a tint is dimmed by whatever it dyes."""

    def recipe(kit: Kit) -> Mesh:
        head = on(Joint.HEAD, join(_hide(_HEAD.solid(kit, hide, 16)), features(kit, hide)))
        return showing(join(head, _hide(PHYSIQUE.hands(_COARSE, hide)), outfit(kit, cloth)), _FACES)

    return Creature(recipe, PHYSIQUE.build, 0.72, casts=False)


COD = _local(_cod, "9fd0ff", _suit, "ff9f5a")
ANGELFISH = _local(_angelfish, "ffd23f", _gown, "ff5a7a")
WALRUS = _local(_walrus, "ffbf94", _suit, "8f9fff")
STARFISH = _local(_starfish, "ff8a5c", _suit, "7affd0")
WHELK = _local(_whelk, "c9ffb0", _gown, "b88aff")
SCALLOP = _local(_scallop, "ffb0c4", _gown, "5ae0ff")
