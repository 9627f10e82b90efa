"""The Family: a moray eel, a hammerhead and a catfish, and the sharks who stand behind the eel."""

import numpy as np

from floe.kit.creatures.anatomy import Creature, Joint, Part, on, swaying
from floe.kit.creatures.club.tailor import BLACK, Physique, brimmed_hat, gills
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import SIDES, Egg, fin, oval, strand
from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, PINK, RED, WHITE
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_EEL, _MOTTLE, _EEL_PALE, _RIBBON, _PURPLE = "86b84a", "55852f", "eef0a8", "e8d650", "8748d6"
_EDDIE = Physique(0.37, 0.46, 1.1, brim=(0.44, 0.2, 2.02))
_EDDIES_HEAD = Egg((0, 0.16, 1.72), (0.39, 0.5, 0.33))

_SHARK, _SHARK_DARK, _SHARK_PALE = "8ea4bf", "5f7698", "f1f3f7"
_HARRY = Physique(0.52, 0.5, 1.1, brim=(0.42, 0.3, 1.98))
_HARRYS_HEAD = Egg((0, 0.08, 1.48), (0.45, 0.41, 0.4))

_CATFISH, _WHISKER, _TWEED, _CHECK = "d1935a", "6b4530", "7f8f54", "5d6b3c"
_TOMMY = Physique(0.42, 0.46, 1.2, brim=(0.36, 0.42, 1.76))
_TOMMYS_HEAD = Egg((0, 0.06, 1.43), (0.57, 0.46, 0.37))

_GUARD = Physique(0.56, 0.56, 1.3)
_GUARDS_HEAD = Egg((0, 0.08, 1.62), (0.43, 0.42, 0.42))


def _eddies_head(kit: Kit) -> Mesh:
    head = _EDDIES_HEAD
    neck = [(0, 0.02, 1.08, 0.19), (0.08, -0.09, 1.3, 0.18), (-0.06, -0.1, 1.54, 0.21), (0, 0.04, 1.72, 0.25)]
    ribbon = fin(
        kit, [(-0.2, 1.12, 0.08), (-0.29, 1.36, 0.13), (-0.3, 1.66, 0.14), (-0.2, 1.88, 0.08)], _RIBBON
    )
    spots = ((0.58, 0.14, 0.05), (0.72, 0, 0.06), (0.86, 0.14, 0.05), (0.95, -0.05, 0.045))
    nostril = strand(kit, [(0.06, 0.6, 1.82, 0.02), (0.085, 0.68, 1.87, 0.024)], _RIBBON, 6, 1)
    return join(
        join(strand(kit, neck, _EEL, 10), head.solid(kit, _EEL, 20)).made_of(Material.GLOSS),
        ribbon,
        head.fill(oval(kit, 0, -0.24, 0.5, 0.2), _EEL_PALE),
        paired(nostril, *kit.fine(*(head.fill(oval(kit, x, y, r, r * 0.8), _MOTTLE) for x, y, r in spots))),
        Eyes(0.24, 0.13, 0.088, white="fff2a0", lid=0.36, slant=0.18).paint(kit, head),
        Mouth(-0.08, 0.3, fangs=6, gape=0.62).paint(kit, head),
    )


def _eddie(kit: Kit) -> Mesh:
    body = _EDDIE
    tail = [(0, -0.2, 0.45, 0.16), (0.1, -0.55, 0.24, 0.13), (0.45, -0.6, 0.3, 0.1), (0.6, -0.45, 0.7, 0.02)]
    feather = fin(kit, [(0, 0, 0.02), (-0.05, 0.14, 0.055), (-0.14, 0.28, 0.01)], GOLD).at(-0.28, 0.05, 0.06)
    hat = join(brimmed_hat(kit, "f2e6cf", _PURPLE, 0.45, 0.31, 0.24), feather)
    return join(
        body.coat(kit, _PURPLE),
        body.shirt(PINK),
        body.lapels("b884f5"),
        body.tie(CREAM),
        body.buttons(kit),
        kit.ring(0.2, 0.045, PINK, 12).at(z=1.14),
        body.chest.stand(kit.ball(0.06, RED, 6), -0.22, 0.24, 0.03),
        swaying(strand(kit, tail, _EEL, 8), tail[0][:3]),
        on(Joint.HEAD, _eddies_head(kit)),
        on(Joint.HAT, hat.at(0, 0.14, 2.0, p=0, r=-9)),
        body.sleeves(kit, _PURPLE, 0.1, PINK),
        body.hands(kit, _EEL),
        *kit.fine(body.at_wrist(kit.ball(0.04, GOLD, 6).at(0.08, 0.02, -0.08).made_of(Material.GLOSS))),
        body.legs(kit, _PURPLE, CREAM),
    )


def _harrys_head(kit: Kit) -> Mesh:
    head = _HARRYS_HEAD
    hammer = [(x, 0.2 - 0.16 * x * x, 1.78, 0.2 - 0.1 * abs(x)) for x in (-0.66, -0.33, 0, 0.33, 0.66)]
    ends = {side: Egg((side * 0.69, 0.16, 1.79), (0.2, 0.21, 0.21)) for side in SIDES}
    eyes = Eyes(0, -0.01, 0.112, white=WHITE, lid=0.36, slant=0.22, brow="3c4c70")
    cigar = join(
        kit.rod((0, 0, 0), (0.12, 0.24, 0.02), 0.04, "7d4c34"),
        kit.ball(0.042, "ff7a3c", 6).at(0.125, 0.25, 0.02).made_of(Material.GLOW),
    )
    return join(
        head.solid(kit, _SHARK, 20),
        strand(kit, hammer, _SHARK, 12, 2),
        *(join(end.solid(kit, _SHARK, 14), eyes.paint_one(kit, end, side)) for side, end in ends.items()),
        head.fill(oval(kit, 0, -0.14, 0.48, 0.28), _SHARK_PALE),
        *kit.fine(
            paired(
                *(head.line(oval(kit, x, 0, 0.04, 0.12, -60, 60), _SHARK_DARK, 0.022) for x in (0.54, 0.62))
            )
        ),
        Mouth(-0.07, 0.28, fangs=5, gape=0.62).paint(kit, head),
        cigar.at(0.2, 0.41, 1.41),
    )


def _harry(kit: Kit) -> Mesh:
    body, cloth = _HARRY, "3d4a7d"
    chain = oval(kit, 0.27, -0.02, 0.13, 0.1, 180, 360)
    return join(
        body.coat(kit, cloth),
        body.stripes(kit, "b6c0e6", 22 if kit.high else 14, 0.014),
        body.shirt(),
        body.lapels("56659e"),
        body.tie(GOLD),
        body.buttons(kit, aside=0.1),
        body.chest.line(chain, GOLD, 0.022, 7),
        fin(kit, [(-0.3, 1.0, 0.2), (-0.55, 1.25, 0.14), (-0.72, 1.55, 0.01)], _SHARK_DARK),
        body.tail(kit, _SHARK_DARK, 1.3),
        on(Joint.HEAD, _harrys_head(kit)),
        on(Joint.HAT, brimmed_hat(kit, "55566f", CREAM, 0.46, 0.29, 0.3).at(0, 0.1, 1.95, p=9, r=5)),
        body.sleeves(kit, cloth, 0.13),
        body.hands(kit, _SHARK, 0.12),
        body.legs(kit, cloth, thick=0.12),
    )


def _flat_cap(kit: Kit) -> Mesh:
    heart = paired(
        kit.ball(0.026, RED, 6).at(0.02, 0, 0.015), kit.rod((0.022, 0, 0.01), (0, 0, -0.035), 0.016, RED, 4)
    )
    queen = join(kit.box(0.17, 0.016, 0.25, WHITE, 0.006), heart.at(0, 0.01, 0.15, s=(1.2, 0.4, 1.2)))
    return join(
        Egg((0, 0.03, 0.12), (0.48, 0.47, 0.15)).solid(kit, _TWEED, 16),
        kit.lathe([(0.42, -0.04), (0.45, 0.08)], "8c3b3b", 16).at(s=(1, 0.92, 1)),
        Egg((0, 0.38, 0.02), (0.32, 0.2, 0.035)).solid(kit, _CHECK, 12),
        kit.ball(0.04, _CHECK, 6).at(z=0.27),
        queen.at(0.33, 0.37, 0.03, h=-22, p=8, r=14),
    )


def _tommy(kit: Kit) -> Mesh:
    body, head = _TOMMY, _TOMMYS_HEAD
    long = [
        (0.2, 0.48, 1.42, 0.035),
        (0.48, 0.56, 1.45, 0.032),
        (0.72, 0.5, 1.36, 0.025),
        (0.82, 0.46, 1.14, 0.012),
    ]
    short = [(0.13, 0.4, 1.2, 0.024), (0.2, 0.5, 1.12, 0.02), (0.22, 0.52, 0.98, 0.01)]
    face = join(
        head.solid(kit, _CATFISH, 22),
        head.fill(oval(kit, 0, -0.24, 0.62, 0.23), "fbe6b8"),
        paired(*(swaying(strand(kit, knots, _WHISKER, 6), knots[0][:3], 0.4) for knots in (long, short))),
        gills(kit, head, "a86a3e"),
        cheeks(kit, head, 0.42, -0.09, 0.06),
        Eyes(0.24, 0.1, 0.098, white=WHITE, lid=0.14, slant=-0.1).paint(kit, head),
        Mouth(-0.13, 0.27, gape=0.6).paint(kit, head),
        head.fill([(-0.05, -0.17), (0.05, -0.17), (0.045, -0.24), (-0.045, -0.24)], WHITE, 2).slot(
            Part.OWN_MOUTH
        ),
    )
    return join(
        body.coat(kit, _TWEED),
        body.stripes(kit, _CHECK, 12, 0.025),
        body.hoops(kit, "c9b26a", (-0.1, 0.25, 0.6), 0.016),
        body.shirt(),
        body.lapels(_CHECK),
        body.bow_tie(kit, RED),
        body.buttons(kit, _WHISKER),
        body.tail(kit, "a86a3e"),
        on(Joint.HEAD, face),
        on(Joint.HAT, _flat_cap(kit).at(0, -0.02, 1.7, p=14, r=-5)),
        body.sleeves(kit, _TWEED),
        body.hands(kit, _CATFISH, 0.11),
        body.legs(kit, _CHECK, _WHISKER),
    )


def _snout(points: Floats) -> Floats:
    away = np.linalg.norm(points - (0, 0.5, 1.64), axis=1, keepdims=True)
    return np.asarray(np.exp(-((away / 0.22) ** 1.5)) * (0, 0.32, 0.05))


def _guard(kit: Kit) -> Mesh:
    """The earpiece is his luggage, so one of a pair can go without."""
    body, head, hide = _GUARD, _GUARDS_HEAD, "6f93bd"
    lens = [(0, 0.26), (0.2, 0.28), (0.44, 0.27), (0.4, 0.14), (0.24, 0.09), (0.08, 0.12), (0, 0.2)]
    shades = paired(
        head.fill(lens, "221d33", 7).made_of(Material.GLOSS),
        head.line([(x, 0.25) for x in (0.4, 0.55, 0.7, 0.85)], "221d33", 0.05, 7),
        head.line([(0.2, 0.15), (0.27, 0.245)], "9fb4e8", 0.025, 9),
    )
    coil = [(0.45 + 0.025 * (turn % 2), 0.06 - 0.02 * turn, 1.62 - 0.07 * turn, 0.014) for turn in range(6)]
    face = join(
        head.solid(kit, hide, 24),
        head.fill(oval(kit, 0, -0.26, 0.52, 0.26), _SHARK_PALE, 2),
        Eyes(0.22, 0.19, 0.05, slant=0.3, brow="3c5580").paint(kit, head),
        Mouth(-0.2, 0.25, fangs=6, gape=0.42).paint(kit, head),
        shades,
    )
    earpiece = join(kit.ball(0.055, CREAM, 6).at(0.43, 0.1, 1.66), strand(kit, coil, CREAM, 4, 1))
    crest = fin(kit, [(0, 1.9, 0.22), (-0.12, 2.16, 0.14), (-0.32, 2.36, 0.01)], "4f719e", 0.35)
    return join(
        body.coat(kit, BLACK, flare=0.92),
        body.shirt(WHITE),
        body.lapels("4d476b"),
        body.tie("221d33"),
        body.tail(kit, "4f719e", 1.5),
        on(Joint.HEAD, join(face.shifted(_snout), crest, earpiece.slot(Part.LUGGAGE))),
        body.sleeves(kit, BLACK, 0.155, WHITE),
        body.hands(kit, hide, 0.13),
        body.legs(kit, BLACK, thick=0.14),
    )


EDDIE = Creature(_eddie, _EDDIE.build, 0.95)
HARRY = Creature(_harry, _HARRY.build, 0.92)
TOMMY = Creature(_tommy, _TOMMY.build, 0.9)
GUARD = Creature(_guard, _GUARD.build, 0.95, casts=False)
