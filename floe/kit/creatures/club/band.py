"""The Low Tide, with whatever each of them holds. The drummer is with the other octopus."""

import numpy as np

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.club.tailor import BLACK, BRASS, Physique, gills, rims
from floe.kit.creatures.faces import THROAT, Eyes, Mouth, cheeks
from floe.kit.creatures.forms import SIDES, Egg, fin, oval, scattered, spike, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, NAVY, STEEL, WHITE
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_JACKET = "2bb5ad"
_SEAHORSE, _GROUPER = Physique(0.33, 0.48, 1.45), Physique(0.52, 0.5, 1.25)
_TURTLE, _CRAB = Physique(0.43, 0.46, 1.25), Physique(0.42, 0.42, 1.35, suppleness=0.2)
# Where the hands go: the trumpet's valves, the sax's keys with its reed in the mouth, and the bass's strings.
VALVES, SAX_KEYS = (0.07, 0.72, 1.36), (0.16, 0.56, 0.82)
BASS_NECK, BASS_STRINGS = (-0.56, 0.42, 1.5), (-0.2, 0.64, 0.88)


def dinner_jacket(kit: Kit, body: Physique) -> Mesh:
    return join(
        body.coat(kit, _JACKET, sides=16), body.shirt(WHITE), body.lapels(BLACK), body.bow_tie(kit, GOLD)
    )


def _trumpet(kit: Kit) -> Mesh:
    """Along +Y from its mouthpiece, with a mute in the bell."""
    bell = kit.lathe(
        [(0.035, 0), (0.02, 0.04), (0.024, 0.36), (0.06, 0.48), (0.15, 0.55), (0, 0.52)], GOLD, 12
    )
    mute = kit.lathe([(0.05, 0.52), (0.11, 0.59), (0.1, 0.66), (0.03, 0.68), (0, 0.66)], STEEL, 10)
    loop = kit.ring(0.07, 0.018, GOLD, 10).at(0, 0.22, -0.07, r=90, s=(1, 2.1, 1))
    valves = (kit.rod((0, y, -0.12), (0, y, 0.09), 0.018, BRASS, 5) for y in (0.16, 0.22, 0.28))
    return join(join(bell, mute).at(p=-90), loop, *valves).made_of(Material.GLOSS)


def _seahorse(kit: Kit) -> Mesh:
    body, hide, frill = _SEAHORSE, "ffb23e", "ff7a45"
    head = Egg((0, 0.02, 1.56), (0.35, 0.34, 0.37))
    snout = strand(kit, [(0, 0.22, 1.47, 0.14), (0, 0.42, 1.44, 0.075), (0, 0.53, 1.44, 0.09)], hide, 10, 2)
    mane = (head.stand(spike(kit, 0.085, 0.2, frill), 0, up) for up in (0.42, 0.6, 0.78, 0.96, 1.14, 1.32))
    curl = [(0, -0.2, 0.45, 0.14), (0, -0.52, 0.3, 0.11), (0, -0.74, 0.52, 0.085), (0, -0.58, 0.72, 0.06)]
    face = join(
        head.solid(kit, hide, 20),
        snout,
        *mane,
        gills(kit, head, frill, 0.9),
        cheeks(kit, head, 0.27, -0.1, 0.07),
        Eyes(0.18, 0.09, 0.088, white=WHITE).paint(kit, head),
        _trumpet(kit).at(0, 0.59, 1.44, p=-14),
    )
    return join(
        dinner_jacket(kit, body),
        swaying(strand(kit, [*curl, (0, -0.5, 0.55, 0.03)], hide, 8), curl[0][:3], 0.5),
        on(Joint.HEAD, face),
        body.sleeves(kit, _JACKET, 0.085),
        body.hands(kit, hide, 0.085),
        body.legs(kit, BLACK, thick=0.085),
    )


def _sax(kit: Kit) -> Mesh:
    """Held by its keys."""
    crook = [(-0.16, -0.08, 0.5, 0.02), (-0.14, 0.06, 0.52, 0.03), (-0.11, 0.1, 0.36, 0.045)]
    bow = [
        (-0.06, 0.04, -0.05, 0.07),
        (-0.03, 0.04, -0.36, 0.09),
        (-0.02, 0.2, -0.44, 0.1),
        (-0.02, 0.3, -0.24, 0.1),
    ]
    bell = join(
        kit.lathe([(0.1, 0), (0.125, 0.1), (0.2, 0.17), (0.17, 0.17)], GOLD, 12),
        kit.lathe([(0.17, 0.17), (0, 0.11)], "8a5a1c", 12),
    )
    keys = (kit.ball(0.03, CREAM, 5).at(-0.075 - z / 12, 0.125, z) for z in (-0.1, 0.02, 0.14, 0.26))
    horn = join(strand(kit, [*crook, *bow], GOLD, 8), bell.at(-0.02, 0.3, -0.24, p=-28))
    return join(horn.made_of(Material.GLOSS), *kit.fine(*keys))


def _grouper(kit: Kit) -> Mesh:
    body, hide, dark = _GROUPER, "d9654f", "a8423f"
    head = Egg((0, 0.06, 1.52), (0.52, 0.47, 0.43))
    freckles = [
        place
        for place in scattered(60 if kit.high else 24)
        if place[1] > -10 and (abs(place[0]) > 52 or place[1] > 42)
    ]
    lips = (
        strand(
            kit,
            [(*head.place((x, y - droop * x * x))[0], size) for x in (-0.3, -0.16, 0, 0.16, 0.3)],
            "ffb9a0",
            8,
            2,
        )
        for y, droop, size in ((-0.12, 1.1, 0.05), (-0.24, 0.1, 0.062))
    )
    face = join(
        head.solid(kit, hide, 22),
        *(head.fill(oval(kit, *head.by_angle(*place), 0.036, 0.03), "8fe0f0") for place in freckles),
        head.fill(oval(kit, 0, -0.2, 0.28, 0.06), THROAT),
        *lips,
        *(
            fin(kit, [(y, 1.86 + y / 2, 0.09), (y - 0.12, 2.12 + y / 2, 0.02)], dark)
            for y in (0.14, 0, -0.14, -0.28)
        ),
        gills(kit, head, dark, 1.2),
        Eyes(0.23, 0.12, 0.095, white=WHITE, lid=0.36, slant=-0.3).paint(kit, head),
    )
    return join(
        dinner_jacket(kit, body),
        body.tail(kit, dark, 1.2),
        on(Joint.HEAD, face),
        body.sleeves(kit, _JACKET, 0.12),
        body.hands(kit, hide),
        body.holding(_sax(kit)),
        body.legs(kit, BLACK, thick=0.12),
    )


def _turtle(kit: Kit) -> Mesh:
    body, hide = _TURTLE, "8fcf86"
    head, shell = Egg((0, 0.12, 1.44), (0.4, 0.39, 0.36)), Egg((0, 0.2, 0.82), (0.54, 0.42, 0.58))
    corners = np.radians(np.arange(6) * 60)
    plate = np.stack([np.cos(corners), np.sin(corners)], -1) * 0.2
    places = [(0, 0), *((0.39 * np.sin(turn), 0.39 * np.cos(turn)) for turn in corners)]
    carapace = join(
        shell.solid(kit, "7a5233", 16).made_of(Material.GLOSS),
        *(shell.fill(plate + place, "c08a45", 2) for place in places),
        kit.ring(1, 0.09, "e8d29a", 16).at(0, 0.2, 0.82, p=90, s=(0.54, 0.58, 0.6)),
    )
    spots = ((0, 0.42), (0.24, 0.36), (-0.24, 0.36), (0.62, 0.2), (-0.62, 0.2))
    face = join(
        head.solid(kit, hide, 20),
        head.fill(oval(kit, 0, -0.25, 0.4, 0.17), "eef0b8"),
        *kit.fine(*(head.fill(oval(kit, x, y, 0.075, 0.05), "63a866") for x, y in spots)),
        Eyes(0.165, 0.05, 0.055, brow=CREAM, slant=-0.2).paint(kit, head),
        rims(kit, head, 0.165, 0.05, 0.125, 0.018),
        Mouth(-0.16, 0.16, gape=0.7).paint(kit, head),
    )
    return join(
        dinner_jacket(kit, body),
        carapace.at(h=180),
        on(Joint.HEAD, face),
        body.sleeves(kit, _JACKET, 0.1),
        body.hands(kit, hide, 0.11),
        body.legs(kit, BLACK),
    )


def _bass(kit: Kit) -> Mesh:
    wood = "c9702f"
    bouts = [
        (0, 0.14),
        (0.3, 0.18),
        (0.42, 0.4),
        (0.38, 0.62),
        (0.25, 0.76),
        (0.31, 0.94),
        (0.26, 1.12),
        (0, 1.24),
    ]
    hole = strand(
        kit, [(0.19, 0.15, 0.46, 0.016), (0.15, 0.15, 0.58, 0.012), (0.12, 0.125, 0.72, 0.016)], BLACK, 4, 1
    )
    strings = (kit.rod((x, 0.2, 0.4), (x / 2, 0.15, 1.85), 0.005, CREAM, 3) for x in (-0.03, 0, 0.03))
    return join(
        kit.lathe(bouts, wood, 14).at(s=(1, 0.4, 1)).made_of(Material.GLOSS),
        kit.rod((0, 0, 0), (0, 0, 0.2), 0.02, STEEL, 4),
        kit.box(0.1, 0.07, 1.15, BLACK, 0.02).at(0, 0.11, 0.74),
        kit.box(0.16, 0.06, 0.035, CREAM, 0.01).at(0, 0.17, 0.54),
        kit.ball(0.085, wood, 8).at(0, 0.13, 1.95, s=(0.7, 1, 1.2)),
        paired(hole),
        *kit.fine(
            *strings, *(kit.rod((-0.12, 0.11, z), (0.12, 0.11, z), 0.016, GOLD, 4) for z in (1.76, 1.84))
        ),
    )


def _crab(kit: Kit) -> Mesh:
    body, shell = _CRAB, "f2603f"
    head = Egg((0, 0.03, 1.28), (0.55, 0.42, 0.29))
    balls = {side: Egg((side * 0.19, 0.27, 1.68), (0.135, 0.13, 0.145)) for side in SIDES}
    eyes = Eyes(0, 0, 0.092, white=WHITE, lid=0.32, slant=-0.2)
    pincer = join(
        strand(kit, [(0.02, 0, 0, 0.1), (0.08, 0, -0.14, 0.09), (0.02, 0, -0.3, 0.015)], shell, 8, 2),
        strand(kit, [(-0.04, 0, -0.04, 0.06), (-0.1, 0, -0.14, 0.05), (-0.06, 0, -0.24, 0.012)], shell, 6, 2),
    )
    leg = strand(kit, [(0.3, 0, 0.55, 0.05), (0.6, 0, 0.55, 0.045), (0.7, 0, 0.14, 0.012)], shell, 5, 1)
    beret = join(
        Egg((0, 0, 0), (0.38, 0.35, 0.12)).solid(kit, BLACK, 14), kit.cone(0.02, 0.015, 0.2, BLACK, 5)
    )
    face = join(
        head.solid(kit, shell, 20).made_of(Material.GLOSS),
        head.fill(oval(kit, 0, -0.16, 0.46, 0.17), "ffe2bd"),
        paired(kit.rod((0.15, 0.22, 1.45), (0.19, 0.26, 1.6), 0.04, shell, 6)),
        paired(*(head.stand(spike(kit, 0.06, 0.13, "ffe2bd"), x, 0.03) for x in (0.72, 0.95))),
        *(join(ball.solid(kit, shell, 12), eyes.paint_one(kit, ball, side)) for side, ball in balls.items()),
        Mouth(-0.03, 0.15, gape=0.7).paint(kit, head),
        beret.at(0.14, -0.1, 1.6, r=16, p=8),
    )
    return join(
        body.coat(kit, CREAM, flare=0.9, sides=16),
        body.hoops(kit, NAVY, (-0.15, 0.15, 0.45, 0.75), 0.06),
        paired(leg.at(h=-15), leg.at(h=-48)),
        _bass(kit).at(-0.2, 0.5, 0, r=-13),
        on(Joint.HEAD, face),
        body.sleeves(kit, shell, 0.065, None),
        paired(body.at_wrist(pincer.at(z=0.06).made_of(Material.GLOSS))),
        body.legs(kit, BLACK, thick=0.08),
    )


SEAHORSE = Creature(_seahorse, _SEAHORSE.build, 0.88, casts=False)
GROUPER = Creature(_grouper, _GROUPER.build, 0.88, casts=False)
TURTLE = Creature(_turtle, _TURTLE.build, 0.85, casts=False)
CRAB = Creature(_crab, _CRAB.build, 0.92, casts=False)
