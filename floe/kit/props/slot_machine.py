"""The slot machine and its symbols. The game paints those on the drums, and the paytable on the glass."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, RED, STEEL, WHITE
from floe.kit.props.forms import cutout, paired
from floe.kit.props.pictures import oblong, polygon, star
from floe.kit.props.relief import cushion, dot, posed, stroke
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, arc

# The middle of the middle drum.
AXLE = (0.0, 0.09, 1.2)
DRUM_M, DRUM_GAP_M = 0.33, 0.215
GLASS, GLASS_SIZE = (0.0, -0.295, 0.795), (0.64, 0.33)
PIVOT = (0.48, -0.1, 0.92)
TRAY = (0.0, -0.345, 0.5)
CROWN = (0.0, -0.3, 1.67)

_LACQUER, _DEEP, _NIGHT, _BRASS = "1fb0a8", "14606e", "2a1a40", "f0b030"
_WIDTH, _FRONT, _WINDOW = 0.76, -0.28, 0.37
_SIGN_Z = 1.5
# Round the sign, as (x, z) from the middle of its foot.
SIGN = (0.0, _FRONT, _SIGN_Z)
BULBS = [
    *((x, z * 0.72) for x, z in arc(0.335, 0, 180, 10).tolist()),
    *((x, -0.055) for x in np.linspace(-0.335, 0.335, 8).tolist()),
]


@prop("slot_machine", place="yacht", signs=[Sign("slots", (0, -0.305, 1.565), 0.125, 0.5, GOLD)])
def slot_machine(kit: Kit) -> Mesh:
    low, high = AXLE[2] - _WINDOW / 2, AXLE[2] + _WINDOW / 2
    cheek = kit.box(0.06, 0.6, _WINDOW + 0.06, _LACQUER, 0).at(_WIDTH / 2 - 0.03, 0.02, low - 0.03)
    cabinet = join(
        kit.box(_WIDTH, 0.6, low - 0.5, _LACQUER, 0.02).at(0, 0.02, 0.5),
        paired(cheek),
        kit.box(_WIDTH, 0.2, _WINDOW, _LACQUER, 0).at(0, 0.22, low),
        kit.box(_WIDTH, 0.6, _SIGN_Z - high, _LACQUER, 0).at(0, 0.02, high),
        cutout(_arch(kit, _WIDTH / 2), 0.6, _LACQUER).at(0, 0.02, _SIGN_Z),
    )
    boss = kit.cone(0.1, 0.06, 0.13, _BRASS, 10).at(_WIDTH / 2, PIVOT[1], PIVOT[2], r=90)
    return join(
        cabinet.fade(_DEEP, 1.3, -0.4).made_of(Material.GLOSS),
        _stand(kit),
        _drums(kit),
        _framed(kit, 0.66, _WINDOW).at(0, _FRONT, AXLE[2]),
        _framed(kit, *GLASS_SIZE).at(0, _FRONT, GLASS[2]),
        oblong(*GLASS_SIZE, _NIGHT).at(0, _FRONT - 0.005, GLASS[2]),
        _marquee(kit),
        boss,
    )


def _arch(kit: Kit, radius: float) -> np.ndarray:
    return np.asarray(kit.arc(radius, 0, 180, 14) * (1, 0.72))


def _framed(kit: Kit, width: float, height: float) -> Mesh:
    rail = kit.box(width + 0.05, 0.04, 0.026, _BRASS, 0.012)
    stile = kit.box(0.026, 0.04, height, _BRASS, 0.012).at(width / 2 + 0.012, 0, -height / 2)
    return join(rail.at(z=height / 2), rail.at(z=-height / 2 - 0.026), paired(stile)).made_of(Material.GLOSS)


def _drums(kit: Kit) -> Mesh:
    """They never turn: only what is painted on them does."""
    face = kit.lathe([(DRUM_M, -0.098), (DRUM_M, 0.098)], "fff6e4", 12, sweep=120).at(h=-150).at(r=90)
    lit = face.fade("a58a9a", 0.05, 0.24).fade("a58a9a", -0.05, -0.24).made_of(Material.GLOW)
    drums = [lit.at(reel * DRUM_GAP_M) for reel in (-1, 0, 1)]
    behind = oblong(0.66, _WINDOW + 0.1, _NIGHT).at(y=-0.15)
    pointer = polygon([(-0.345, -0.035), (-0.3, 0), (-0.345, 0.035)], RED).at(y=_FRONT - AXLE[1] - 0.025)
    return join(*drums, behind, paired(pointer).made_of(Material.GLOW)).at(*AXLE)


def _marquee(kit: Kit) -> Mesh:
    bulb = kit.lathe([(0.021, 0), (0.014, 0.014), (0, 0.02)], "ffe9a8", 10).at(p=90).made_of(Material.BULB)
    bulbs = [bulb.slot(at % 3).at(x, -0.012, z) for at, (x, z) in enumerate(BULBS)]
    plate = join(polygon(_arch(kit, 0.37), _BRASS), oblong(0.74, 0.09, _BRASS).at(z=-0.045))
    inside = join(polygon(_arch(kit, 0.3), _NIGHT), oblong(0.6, 0.02, _NIGHT).at(z=-0.01))
    beacon = kit.capsule(0.05, 0.05, 0.05, "ffd25a", 8).made_of(Material.BULB).at(0, 0.2, 0.29)
    return join(plate.at(y=-0.006), inside.at(y=-0.012), *bulbs, beacon).at(*SIGN)


def _stand(kit: Kit) -> Mesh:
    """With a button on either side of the coin tray."""
    ledge = kit.box(0.17, 0.2, 0.1, _DEEP, 0.025).at(0.315, -0.3, 0.46).made_of(Material.GLOSS)
    buttons = [
        kit.cone(0.05, 0.04, 0.03, color, 8).made_of(Material.GLOW).at(x, -0.34, 0.56)
        for x, color in ((-0.315, RED), (0.315, GOLD))
    ]
    crest = join(star(0.13, _BRASS), star(0.09, CREAM).at(y=-0.005)).at(0, -0.265, 0.26)
    return join(
        kit.box(0.82, 0.68, 0.07, _BRASS, 0.02).at(y=0.02),
        kit.box(0.72, 0.58, 0.45, _DEEP, 0).at(0, 0.03, 0.06),
        oblong(0.36, 0.06, _NIGHT).at(0, _FRONT - 0.005, TRAY[2] + 0.05),
        kit.box(0.47, 0.15, 0.04, _BRASS, 0).at(0, -0.33, TRAY[2] - 0.04),
        kit.box(0.47, 0.025, 0.06, _BRASS, 0.01).at(0, -0.405, TRAY[2] - 0.04).made_of(Material.GLOSS),
        paired(ledge),
        crest,
        *buttons,
    )


@prop("slot_lever", place="yacht")
def slot_lever(kit: Kit) -> Mesh:
    """It turns about its foot."""
    arm = kit.cone(0.022, 0.014, 0.46, STEEL, 8)
    return join(arm, kit.ball(0.068, "ff5a48", 16).at(z=0.48)).made_of(Material.GLOW)


@prop("icon_cherry", place="icons")
def cherry(kit: Kit) -> Mesh:
    fruit = dot(kit, 0.25, "e8243f", 16).fade("a8123a", 0.1, -0.4)
    shine = dot(kit, 0.05, "ffc9d2", 8).at(-0.09, -0.12, 0.1)
    stalks = [
        stroke(kit, line, 0.035, "3f9a48")
        for line in ([(-0.22, 0), (-0.12, 0.28), (0.1, 0.46)], [(0.25, -0.08), (0.2, 0.22), (0.1, 0.46)])
    ]
    leaf = stroke(kit, [(0.12, 0.46), (0.28, 0.47), (0.45, 0.38)], (0.03, 0.1, 0.02), GREEN)
    pair = [join(fruit, shine).at(*at) for at in ((-0.25, 0, -0.16), (0.24, -0.1, -0.26))]
    return posed(*pair, *stalks, leaf)


@prop("icon_lemon", place="icons")
def lemon(kit: Kit) -> Mesh:
    half = [(0.33, 0.08), (0.28, 0.24), (0.17, 0.37), (0.08, 0.43), (0.06, 0.49), (0, 0.51)]
    body = kit.lathe([*((r, -z) for r, z in reversed(half)), *half], "ffe52e", 14).at(r=68)
    leaf = stroke(kit, [(0.12, 0.3), (-0.06, 0.42), (-0.3, 0.42)], (0.03, 0.1, 0.02), "3fae52")
    return posed(body.fade("e8b400", 0.1, -0.4), leaf.at(y=-0.1))


@prop("icon_diamond", place="icons")
def diamond(kit: Kit) -> Mesh:
    pavilion = kit.lathe([(0, -0.46), (0.5, 0.1)], "2fb4f0", 8).fade("2a6fe0", 0.1, -0.5)
    crown = kit.lathe([(0.5, 0.1), (0.3, 0.33), (0, 0.33)], "8fe6ff", 8).fade(WHITE, 0.1, 0.7)
    return join(pavilion, crown).facet().at(h=22.5).at(p=12).made_of(Material.GLOSS)


@prop("icon_seven", place="icons")
def seven(kit: Kit) -> Mesh:
    outline = np.array(
        [
            (-0.42, -0.76),
            (-0.2, -0.76),
            (0.12, -0.06),
            (0.12, 0.08),
            (-0.54, 0.08),
            (-0.54, -0.06),
            (-0.12, -0.06),
        ]
    )
    edge, face = cushion(kit, outline, GOLD, 0.1), cushion(kit, outline, "e8243f", 0.045)
    return posed(edge.at(s=(1, 0.5, 1)), face.at(y=-0.06))
