"""Mr. Fugu: a pufferfish in a trench coat."""

from floe.kit.creatures.anatomy import Build, Creature, Joint, Part, on, swaying
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import SIDES, Egg, curved, fin, limb, oval, scattered, spike, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, INK, RED, WHITE
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_HIDE, _FRECKLE, _FIN = "f4c04e", "c98a2e", "f58f45"
_COAT, _LAPEL, _STRAP, _FELT = "a87b52", "c39668", "6b4834", "474060"
_HEAD = Egg((0, 0.04, 1.5), (0.53, 0.47, 0.44))
_CHEST = Egg((0, 0, 0.78), (0.44, 0.385, 0.5))
_BUILD = Build(
    shoulder=(0.36, 0, 1.02),
    wrist=(0.66, 0.06, 0.64),
    hip=(0.17, 0, 0.5),
    ankle=(0.19, 0, 0.1),
    neck=(0, 0.04, 1.12),
    girth=0.42,
    brim=(0.53, 0.33, 1.76),
    head_swell=0.42,
)


def _head(kit: Kit) -> Mesh:
    bare = [(a, up) for a, up in scattered(80 if kit.high else 44) if abs(a) > 58 and -24 < up < 24]
    spine = spike(kit, 0.04, 0.075, CREAM, grows=0.3)
    freckles = [(sign * x, y) for sign in SIDES for x, y in ((0.47, 0.12), (0.56, 0.02), (0.62, 0.16))]
    gill = join(*(fin(kit, [(0, 0, 0.03), (0.17, 0, 0.065)], _FIN).at(p=fan) for fan in (-32, 0, 32)))
    whisker = curved([(0.015, -0.1), (0.09, -0.125), (0.17, -0.115), (0.215, -0.07)], 2)
    return join(
        _HEAD.solid(kit, _HIDE, 26),
        _HEAD.fill(oval(kit, 0, -0.33, 0.66, 0.27), CREAM),
        *kit.fine(*(_HEAD.fill(oval(kit, x, y, 0.028, 0.026), _FRECKLE) for x, y in freckles)),
        *(_HEAD.stand(spine, *_HEAD.by_angle(*place)) for place in bare),
        paired(swaying(gill, (0, 0, 0), 0.3).at(0.5, 0.02, 1.42, h=-105), _HEAD.line(whisker, INK, 0.03, 6)),
        cheeks(kit, _HEAD, 0.35, -0.11, 0.07, "ffa070"),
        Eyes(0.2, 0.055, 0.112, white=WHITE, lid=0.38, slant=0.12).paint(kit, _HEAD),
        Mouth(-0.215, 0.115, curl=0.8).paint(kit, _HEAD),
        _HEAD.fill([(0.03, -0.235), (0.075, -0.218), (0.062, -0.275)], GOLD, 5).slot(Part.OWN_MOUTH),
    )


def _hat(kit: Kit) -> Mesh:
    brim = kit.lathe([(0, 0), (0.5, 0), (0.57, 0.03), (0.56, 0.055), (0.49, 0.035), (0, 0.04)], _FELT, 24)
    crown = kit.lathe([(0.36, 0), (0.34, 0.2), (0.3, 0.32), (0.22, 0.35), (0.1, 0.3), (0, 0.28)], _FELT, 20)
    band = kit.lathe([(0.372, 0.03), (0.36, 0.14), (0.33, 0.145)], RED, 20)
    card = kit.box(0.02, 0.12, 0.18, CREAM, 0.005).at(-0.33, 0.14, 0.08, h=-24, p=12)
    curled = brim.shifted(lambda points: points[:, :1] ** 2 * (0, 0, 0.2))
    return join(curled, crown, band, card).at(0, -0.04, 1.78, p=13, r=7)


def _coat(kit: Kit) -> Mesh:
    outline = [(0, 0.27), (0.47, 0.25), (0.48, 0.29), (0.43, 0.5), (0.415, 0.62), (0.44, 0.8), (0.39, 1.02)]
    deep = (1, 0.875, 1)
    collar = kit.lathe([(0.33, 1.02), (0.5, 1.2), (0.54, 1.33), (0.5, 1.3), (0.28, 1.04)], _LAPEL, 16, 250)
    button = kit.ball(0.032, _STRAP, 6).at(s=(1, 0.5, 1))
    tail = join(*(fin(kit, [(0, 0, 0.05), (-0.3, 0, 0.11)], _FIN).at(p=fan) for fan in (-42, -12, 18)))
    return join(
        kit.lathe([*outline, (0.25, 1.15), (0, 1.18)], _COAT, 22).at(s=deep),
        collar.at(h=145).at(s=(1, 0.9, 1)),
        _CHEST.fill([(-0.16, 0.36), (0, 0.38), (0.16, 0.36), (0, 0)], CREAM, 5),
        _CHEST.fill([(-0.03, 0.34), (0.03, 0.34), (0.055, 0.12), (0, 0.03), (-0.055, 0.12)], RED, 7),
        paired(_CHEST.fill([(0.13, 0.36), (0.36, 0.3), (0.22, 0.2), (0.27, 0.14), (0, -0.05)], _LAPEL, 9)),
        kit.lathe([(0.4, 0.55), (0.445, 0.56), (0.44, 0.66), (0.4, 0.67)], _STRAP, 22).at(s=deep),
        kit.box(0.15, 0.04, 0.14, GOLD, 0.02).at(0, 0.385, 0.54).made_of(Material.GLOSS),
        kit.box(0.07, 0.02, 0.06, _STRAP, 0.01).at(0, 0.402, 0.58),
        paired(*(button.at(0.14, y, z) for y, z in ((0.372, 0.75), (0.368, 0.46), (0.39, 0.35)))),
        *kit.fine(kit.box(0.016, 0.02, 0.27, _STRAP, 0.004).at(0, 0.412, 0.27, p=9)),
        swaying(tail, (0, 0, 0), 0.6).at(0, -0.36, 0.42),
    )


def _suitcase(kit: Kit) -> Mesh:
    straps = (kit.box(0.215, 0.05, 0.415, DARK_WOOD, 0.02).at(0, side * 0.19, -0.008) for side in SIDES)
    return join(
        kit.box(0.2, 0.64, 0.4, "b5483f", 0.05, 2),
        *straps,
        strand(kit, [(0, -0.09, 0.39, 0.02), (0, 0, 0.49, 0.024), (0, 0.09, 0.39, 0.02)], GOLD, 6),
        *kit.fine(kit.cone(0.085, 0.085, 0.01, CREAM).at(-0.1, 0, 0.2, r=-90)),
    ).at(-0.72, 0.07, 0.08)


def _fugu(kit: Kit) -> Mesh:
    shoulder, wrist = _BUILD.shoulder, _BUILD.wrist
    arm = (
        limb(kit, shoulder, (0.63, 0.054, 0.68), (0.125, 0.115, 0.11), _COAT),
        kit.ring(0.1, 0.03, _LAPEL, 12).at(0.635, 0.055, 0.672, r=-38),
        kit.ball(0.105, _FIN).at(wrist[0] + 0.045, wrist[1] + 0.01, wrist[2] - 0.055),
    )
    shoe = Egg((0.2, 0.08, 0.07), (0.115, 0.2, 0.08)).solid(kit, _FELT, 12).made_of(Material.GLOSS)
    spat = Egg((0.195, 0.02, 0.11), (0.105, 0.125, 0.08)).solid(kit, CREAM, 10)
    return join(
        _coat(kit),
        on(Joint.HEAD, _head(kit)),
        on(Joint.HAT, _hat(kit)),
        on(Joint.ARM, paired(*arm)),
        on(Joint.LEG, paired(limb(kit, _BUILD.hip, _BUILD.ankle, (0.11, 0.095, 0.085), _FELT, 8))),
        on(Joint.FOOT, paired(shoe, spat)),
        on(Joint.CARRIED, _suitcase(kit)).slot(Part.LUGGAGE),
    )


FUGU = Creature(_fugu, _BUILD)
