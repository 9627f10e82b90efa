"""What is worn between the neck and the knees."""

from collections.abc import Sequence

import numpy as np

from floe.kit.mesh import Mesh, join, skin
from floe.kit.palette import CREAM, GOLD, NAVY, RED, WHITE, Color
from floe.kit.people.anatomy import FUR, SHADED, SIDES, Limb, Piece, Slot
from floe.kit.shapes import Kit

Outline = Sequence[tuple[float, float]]

_PARKA: Outline = [(0.27, 0.27), (0.295, 0.34), (0.275, 0.52), (0.22, 0.7), (0.12, 0.82)]
_TORSO: Outline = [(0.255, 0.32), (0.265, 0.38), (0.252, 0.54), (0.21, 0.69), (0.11, 0.81)]
_BODICE: Outline = [(0.21, 0.45), (0.225, 0.57), (0.21, 0.67)]
_SHADE = "c8bcd0"


def parka(kit: Kit) -> Mesh:
    hem = kit.ring(0.275, 0.048, FUR).at(z=0.3)
    pocket = kit.box(0.11, 0.04, 0.09, SHADED, 0.02).at(y=0.275, z=0.41).slot(Slot.TOP)
    details = (hem, _band(kit, _PARKA, 0.33, 0.385, SHADED).slot(Slot.TOP), pocket.at(h=-36), pocket.at(h=36))
    zip_line = _panel(kit, _PARKA, FUR, (0.33, -0.012, 0.012), (0.74, -0.012, 0.012), 2)
    return join(_trunk(kit, _PARKA).slot(Slot.TOP), zip_line, *kit.fine(*details))


def jacket(kit: Kit) -> Mesh:
    collar = kit.lathe([(0.2, 0.71), (0.205, 0.76), (0.15, 0.8)], SHADED, 12)
    cloth = join(_trunk(kit), *kit.fine(_band(kit, _TORSO, 0.315, 0.375, SHADED), collar)).slot(Slot.TOP)
    zip_line = _panel(kit, _TORSO, FUR, (0.32, -0.013, 0.013), (0.72, -0.013, 0.013), 2)
    pockets = [
        _panel(kit, _TORSO, SHADED, *_mirrored(side, (0.42, 0.14, 0.17), (0.51, 0.1, 0.13))) for side in SIDES
    ]
    return join(cloth, zip_line, *kit.fine(join(*pockets).slot(Slot.TOP), _hips(kit)))


def t_shirt(kit: Kit) -> Mesh:
    return join(_trunk(kit).slot(Slot.TOP), *kit.fine(_hips(kit)))


def stripes(kit: Kit) -> Mesh:
    return join(*(_band(kit, _TORSO, z, z + 0.045, FUR, 0.004) for z in (0.44, 0.545)))


def sun_print(kit: Kit) -> Mesh:
    sun = _button(kit, 0, 0.54, WHITE, 0.058).at(y=0.006).slot(Slot.KNIT)
    return join(_button(kit, 0, 0.54, FUR, 0.085), sun)


def skirt(kit: Kit) -> Mesh:
    cloth = kit.lathe([(0, 0.25), (0.33, 0.2), (0.29, 0.27), (0.21, 0.36)], WHITE, 14).facet(0.5)
    edging = kit.lathe([(0.338, 0.185), (0.328, 0.215)], FUR, 14)
    return join(cloth.slot(Slot.SKIRT), *kit.fine(edging)).limb(Limb.SKIRT)


def suit(kit: Kit) -> Mesh:
    return join(_dinner_jacket(kit, "b4acc4", Slot.TOP), *kit.fine(_pocket_square(kit)))


def stage_suit(kit: Kit) -> Mesh:
    """Gold lapels, and a rose in the buttonhole."""
    rose = kit.ball(0.045, RED, 7).at(-0.14, 0.2, 0.63)
    return join(_dinner_jacket(kit, WHITE, Slot.HAT), rose)


def bow_tie(kit: Kit) -> Mesh:
    wing = kit.lathe([(0, 0), (0.048, 0.085), (0, 0.1)], WHITE, 6).at(s=(1, 0.5, 1))
    bow = join(*(wing.at(r=side * 90) for side in SIDES), *kit.fine(kit.ball(0.024, SHADED, 6)))
    return bow.at(0, 0.24, 0.685, p=20).slot(Slot.TRIM)


def necktie(kit: Kit) -> Mesh:
    blade = _panel(kit, _TORSO, WHITE, (0.53, -0.04, 0.04), (0.72, -0.016, 0.016), 3)
    tip = _panel(kit, _TORSO, WHITE, (0.485, -0.001, 0.001), (0.53, -0.04, 0.04), 3)
    return join(blade, tip).slot(Slot.TRIM)


def gown(kit: Kit) -> Mesh:
    bell = [(0, 0.14), (0.35, 0.1), (0.335, 0.22), (0.285, 0.37), (0.2, 0.49)]
    folds = (
        kit.lathe(bell if kit.high else bell[1:2] + bell[3:], WHITE, 16).facet(0.45).fade(_SHADE, 0.4, -0.1)
    )
    cloth = join(folds.limb(Limb.SKIRT), kit.lathe(_BODICE, WHITE, 14)).slot(Slot.TOP)
    shoulders = kit.lathe([(0.208, 0.67), *[(0.18, 0.74)] * kit.high, (0.09, 0.81)], WHITE, 14).slot(
        Slot.SKIN
    )
    loops = [kit.ball(0.07, WHITE, 6).at(side * 0.07, -0.24, 0.5, s=(1.1, 0.6, 0.9)) for side in SIDES]
    sash = join(kit.lathe([(0.242, 0.45), (0.23, 0.53)], WHITE, 14), *kit.fine(*loops)).slot(Slot.TRIM)
    return join(cloth, shoulders, sash)


def pearls(kit: Kit) -> Mesh:
    if not kit.high:
        return _panel(kit, _TORSO, WHITE, (0.66, -0.12, 0.12), (0.69, -0.12, 0.12))
    pearl = kit.ball(0.027, WHITE, 5)
    return join(*(pearl.at(0, 0.23 - 0.002 * n * n, 0.65 + 0.006 * n * n).at(h=n * 13) for n in range(-4, 5)))


def whites(kit: Kit) -> Mesh:
    buttons = [_button(kit, side * 0.07, z, NAVY) for side in SIDES for z in (0.44, 0.52, 0.6)]
    knot = [
        kit.ball(0.045, WHITE, 6).at(side * 0.035, 0.235, 0.68, r=side * -35, s=(0.7, 0.5, 1.2))
        for side in SIDES
    ]
    neckerchief = join(kit.lathe([(0.215, 0.7), (0.19, 0.77)], WHITE, 12), *kit.fine(*knot)).slot(Slot.TRIM)
    return join(_trunk(kit).slot(Slot.TOP), neckerchief, *buttons, *kit.fine(_hips(kit)))


def happi(kit: Kit) -> Mesh:
    """A waiter's jacket: crossed at the front, with a sash and a crest on the back."""
    collars = [
        _panel(kit, _TORSO, FUR, *_mirrored(side, (0.45, -0.06, -0.01), (0.75, 0.09, 0.14)), 1.5 + side / 2)
        for side in SIDES
    ]
    crest = join(_button(kit, 0, 0.59, FUR, 0.075), _button(kit, 0, 0.59, RED, 0.04).at(y=0.006)).at(h=180)
    sash = _band(kit, _TORSO, 0.39, 0.46, WHITE, 0.022).slot(Slot.TRIM)
    return join(_trunk(kit).slot(Slot.TOP), *collars, sash, *kit.fine(crest, _hips(kit)))


def overalls(kit: Kit) -> Mesh:
    bib = _panel(kit, _TORSO, WHITE, (0.46, -0.15, 0.15), (0.63, -0.12, 0.12))
    straps = [
        _panel(kit, _TORSO, WHITE, *_mirrored(side, (0.62, 0.07, 0.12), (0.78, 0.07, 0.12))) for side in SIDES
    ]
    front = join(bib, *straps)
    pocket = _panel(kit, _TORSO, SHADED, (0.47, -0.06, 0.06), (0.56, -0.06, 0.06), 2)
    denim = join(_band(kit, _TORSO, 0.31, 0.47, WHITE), front, *kit.fine(front.at(h=180), pocket, _hips(kit)))
    buttons = [_button(kit, side * 0.095, 0.61, GOLD) for side in SIDES]
    return join(_trunk(kit).slot(Slot.TOP), denim.slot(Slot.TROUSERS), *kit.fine(*buttons))


def bare_chest(kit: Kit) -> Mesh:
    return join(_trunk(kit).slot(Slot.SKIN), _band(kit, _TORSO, 0.3, 0.42, WHITE).slot(Slot.TOP))


def swimsuit(kit: Kit) -> Mesh:
    cloth = join(_band(kit, _TORSO, 0.3, 0.53, WHITE), _band(kit, _TORSO, 0.53, 0.66, WHITE))
    return join(_trunk(kit).slot(Slot.SKIN), cloth.slot(Slot.TOP))


def scarf(kit: Kit) -> Mesh:
    loose_end = kit.box(0.12, 0.05, 0.26, WHITE, 0.025).at(0.1, 0.29, 0.5, p=14)
    return join(kit.ring(0.18, 0.075, WHITE, 12).at(z=0.77), loose_end).slot(Slot.KNIT)


def apron(kit: Kit, outline: Outline) -> Mesh:
    cloth = _panel(kit, outline, CREAM, (0.33, -0.24, 0.24), (0.68, -0.13, 0.13), 4)
    pocket = _panel(kit, outline, WHITE, (0.4, -0.08, 0.08), (0.5, -0.08, 0.08), 5).slot(Slot.HAT)
    return join(cloth, *kit.fine(pocket))


def _trunk(kit: Kit, outline: Outline = _TORSO) -> Mesh:
    profile = [(0, outline[0][1]), *outline] if kit.high else [outline[0], *outline[2:]]
    return kit.lathe(profile, WHITE, 14).fade(_SHADE, 0.55, 0.15)


def _hips(kit: Kit) -> Mesh:
    return kit.lathe([(0, 0.26), (0.2, 0.27), (0.24, 0.33)], WHITE, 10).slot(Slot.TROUSERS)


def _dinner_jacket(kit: Kit, lapel_color: Color, lapel_slot: Slot) -> Mesh:
    shirt = _panel(kit, _TORSO, WHITE, (0.49, -0.005, 0.005), (0.76, -0.12, 0.12))
    lapels = [
        _panel(kit, _TORSO, lapel_color, *_mirrored(side, (0.47, 0, 0.015), (0.73, 0.1, 0.19)), 2)
        for side in SIDES
    ]
    details = (join(*lapels).slot(lapel_slot), *(_button(kit, 0, z, GOLD) for z in (0.38, 0.44)), _hips(kit))
    return join(_trunk(kit).slot(Slot.TOP), shirt, *kit.fine(*details))


def _pocket_square(kit: Kit) -> Mesh:
    return _panel(kit, _TORSO, WHITE, (0.54, 0.125, 0.195), (0.59, 0.158, 0.162), 3).slot(Slot.TRIM)


def _radius(outline: Outline, z: float) -> float:
    radii, heights = zip(*outline, strict=True)
    return float(np.interp(z, heights, radii))


def _band(kit: Kit, outline: Outline, low: float, high: float, color: Color, proud: float = 0.012) -> Mesh:
    return kit.lathe([(_radius(outline, z) + proud, z) for z in (low, high)], color, 14)


Edge = tuple[float, float, float]


def _mirrored(side: int, low: Edge, high: Edge) -> tuple[Edge, Edge]:
    return (low, high) if side > 0 else ((low[0], -low[2], -low[1]), (high[0], -high[2], -high[1]))


def _panel(kit: Kit, outline: Outline, color: Color, low: Edge, high: Edge, layer: float = 1) -> Mesh:
    """Cloth sewn on the front, between two edges of (z, left, right). Higher layers lie on top."""
    rows = np.linspace(low, high, 2 + int((high[0] - low[0]) / (0.07 if kit.high else 0.2)))
    columns = 2 + int(np.max(rows[:, 2] - rows[:, 1]) / (0.08 if kit.high else 0.17))
    radius = np.array([[_radius(outline, z) + 0.004 + 0.006 * layer] for z in rows[:, 0]])
    turn = np.linspace(rows[:, 1], rows[:, 2], columns, axis=1) / radius
    points = np.broadcast_arrays(-radius * np.sin(turn), radius * np.cos(turn), rows[:, :1])
    return skin(np.stack(points, -1), color)


def _button(kit: Kit, x: float, z: float, color: Color, size: float = 0.02) -> Mesh:
    radius = _radius(_TORSO, z)
    stud = kit.lathe([(size, 0), (0, 0.008)], color, (7 if size < 0.03 else 12) if kit.high else 4)
    return stud.at(0, radius + 0.014, z, p=-78).at(h=float(np.degrees(x / radius)))


PIECES = {
    **{
        top.__name__: Piece(top, casts=True)
        for top in (
            parka,
            jacket,
            t_shirt,
            skirt,
            suit,
            stage_suit,
            gown,
            whites,
            happi,
            overalls,
            bare_chest,
            swimsuit,
        )
    },
    **{extra.__name__: Piece(extra) for extra in (bow_tie, necktie, pearls, scarf)},
    **{motif.__name__: Piece(motif, high_only=True) for motif in (stripes, sun_print)},
    "apron": Piece(lambda kit: apron(kit, _TORSO)),
    "parka_apron": Piece(lambda kit: apron(kit, _PARKA)),
}
