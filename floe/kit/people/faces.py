"""Heads, and the faces painted on them. A face is drawn in degrees right of the nose and up from it."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Mesh, from_arrays, join, skin, unit
from floe.kit.palette import GOLD, INK, WHITE, Color, rgb
from floe.kit.people.anatomy import (
    HEAD_RADIUS,
    HEAD_SHAPE,
    HEAD_Z,
    SIDES,
    Limb,
    Piece,
    Slot,
    on_head,
    round_head,
)
from floe.kit.shapes import Kit

_LIP, _THROAT, _TONGUE, _TEAR, _LENS = "6e2429", "5c1f2a", "ff7f8e", "8fdcff", "33305a"
_EYE_X, _EYE_Y, _MOUTH_Y = 22, -3, -20
_LAYER_M = 0.003
# Glasses stand off the face by this many layers of paint.
_GLASSES = 9

Eye = Callable[[Kit, int], Mesh]


def head(kit: Kit) -> Mesh:
    skull = kit.ball(HEAD_RADIUS, WHITE, 16).at(z=HEAD_Z, s=HEAD_SHAPE)
    nose = on_head(kit.ball(0.028, "ffdfd2", 6), 0, -10)
    return join(skull, *kit.fine(nose)).slot(Slot.SKIN).limb(Limb.HEAD)


def ears(kit: Kit) -> Mesh:
    ear = kit.ball(0.06, WHITE, 7).at(s=(0.7, 0.8, 1))
    return join(*(ear.at(side * 0.335, 0.06, 0.99) for side in SIDES)).slot(Slot.SKIN).limb(Limb.HEAD)


def earrings(kit: Kit) -> Mesh:
    drop = kit.ball(0.036, GOLD, 6 if kit.high else 3)
    lobe = (0.335, 0.1, 0.905) if kit.high else (0.285, 0.1, 0.94)  # Low has no ears
    return join(*(drop.at(side * lobe[0], *lobe[1:]) for side in SIDES)).limb(Limb.HEAD)


def _curve(
    kit: Kit, x: float, y: float, wide: float, tall: float, start: float = 0, end: float = 360
) -> Floats:
    """Part of an ellipse, anticlockwise."""
    steps = max(2, round((end - start) / (30 if kit.high and wide > 3 else 60)))
    angles = np.radians(np.linspace(start, end, steps + 1))
    return np.stack([x + wide * np.cos(angles), y + tall * np.sin(angles)], -1)


def _painted(places: Floats, layer: float) -> tuple[Floats, Floats]:
    points = round_head(places[..., 0], places[..., 1], HEAD_RADIUS + _LAYER_M * layer)
    return points, unit(np.subtract(points, (0, 0, HEAD_Z)))


def _fill(outline: Floats, color: Color, layer: float = 1) -> Mesh:
    """The outline runs anticlockwise."""
    if np.allclose(outline[0], outline[-1]):
        outline = outline[:-1]
    count = len(outline)
    fan = [(count, index, (index + 1) % count) for index in range(count)]
    points, normals = _painted(np.vstack([outline, outline.mean(axis=0)]), layer)
    return from_arrays(points, normals, rgb(color), fan).limb(Limb.HEAD)


def _line(path: ArrayLike, color: Color, width: float = 3.4, layer: float = 2) -> Mesh:
    places = np.asarray(path, float)
    along = unit(np.asarray(np.gradient(places, axis=0)))
    aside = along[:, ::-1] * (-width / 2, width / 2)
    points, normals = _painted(np.stack([places - aside, places + aside]), layer)
    return skin(points, color, normals).limb(Limb.HEAD)


def _glint(kit: Kit, side: int, x: float, y: float, size: float) -> Mesh:
    return _fill(_curve(kit, side * _EYE_X + x, _EYE_Y + y, size, size * 1.1), WHITE, 2)


def _pupil(kit: Kit, side: int, wide: float, tall: float) -> Mesh:
    return _fill(_curve(kit, side * _EYE_X, _EYE_Y, wide, tall), INK)


def dot_eye(kit: Kit, side: int) -> Mesh:
    return join(_pupil(kit, side, 5.2, 6.2), *kit.fine(_glint(kit, side, 1.4, 2.2, 1.5)))


def round_eye(kit: Kit, side: int) -> Mesh:
    return join(_pupil(kit, side, 6.6, 9.8), *kit.fine(_glint(kit, side, 1.8, 4, 2.6)))


def sparkly_eye(kit: Kit, side: int) -> Mesh:
    small = _glint(kit, side, -3, -4.6, 1.9)
    return join(_pupil(kit, side, 8.4, 10.6), _glint(kit, side, 2.2, 3.6, 3.8), *kit.fine(small))


def happy_eye(kit: Kit, side: int) -> Mesh:
    return _line(_curve(kit, side * _EYE_X, _EYE_Y - 3, 6.8, 7.5, 0, 180), INK, 3.8)


def sleepy_eye(kit: Kit, side: int) -> Mesh:
    x = side * _EYE_X
    lid = _line([(x - 9, _EYE_Y + 1), (x + 9, _EYE_Y + 1)], INK, 2.8)
    under = _fill(_curve(kit, x, _EYE_Y + 1, 6.4, 8.5, 180, 360), INK)
    return join(under, lid, *kit.fine(_glint(kit, side, 2, -2.4, 1.6)))


def lashed_eye(kit: Kit, side: int) -> Mesh:
    flicks = ([(4, 2), (12, 4.5)], [(3, 5.5), (9.5, 10.5)])
    lashes = [_line([(side * (_EYE_X + x), _EYE_Y + y) for x, y in flick], INK, 2.3, 1) for flick in flicks]
    return join(round_eye(kit, side), *lashes)


def narrowed_eye(kit: Kit, side: int) -> Mesh:
    return join(_pupil(kit, side, 6, 7.6), *kit.fine(_glint(kit, side, 1.6, 2.4, 2)))


def winking_eye(kit: Kit, side: int) -> Mesh:
    return round_eye(kit, side) if side < 0 else happy_eye(kit, side)


def _eyes(eye: Eye) -> Piece:
    return Piece(lambda kit: join(*(eye(kit, side) for side in SIDES)).limb(Limb.EYE))


def _brows(inner: float, outer: float) -> Piece:
    paths = [[(side * 11, inner), (side * 31, outer)] for side in SIDES]
    return Piece(lambda kit: join(*(_line(path, INK, 4.2, 3) for path in paths)))


def smile(kit: Kit) -> Mesh:
    return _line(_curve(kit, 0, _MOUTH_Y + 3.5, 8.6, 7.5, 200, 340), _LIP)


def grin(kit: Kit) -> Mesh:
    teeth = _line([(-9, _MOUTH_Y + 1.2), (0, _MOUTH_Y + 1.2), (9, _MOUTH_Y + 1.2)], WHITE, 3.2)
    tongue = _fill(_curve(kit, 0, _MOUTH_Y - 6, 5, 2.6), _TONGUE, 2)
    return join(_fill(_curve(kit, 0, _MOUTH_Y + 3.5, 11.5, 13, 180, 360), _THROAT), teeth, *kit.fine(tongue))


def tongue_out(kit: Kit) -> Mesh:
    return join(smile(kit), _fill(_curve(kit, 1.5, _MOUTH_Y - 3.5, 5, 8.5, 180, 360), _TONGUE))


def o_mouth(kit: Kit) -> Mesh:
    return _fill(_curve(kit, 0, _MOUTH_Y - 3, 4.6, 5.4), _THROAT)


def flat_mouth(kit: Kit) -> Mesh:
    return _line([(-7, _MOUTH_Y - 2), (7, _MOUTH_Y - 2)], _LIP)


def smirk(kit: Kit) -> Mesh:
    return _line(_curve(kit, 0, _MOUTH_Y + 5, 11.5, 8, 245, 345), _LIP)


def frown(kit: Kit) -> Mesh:
    return _line(_curve(kit, 0, _MOUTH_Y - 8, 8.6, 7.5, 20, 160), _LIP)


def wail(kit: Kit) -> Mesh:
    tongue = _fill(_curve(kit, 0, _MOUTH_Y - 8, 5, 3.5, 0, 180), _TONGUE, 2)
    return join(_fill(_curve(kit, 0, _MOUTH_Y - 9, 9.5, 12, 0, 180), _THROAT), *kit.fine(tongue))


def tears(kit: Kit) -> Mesh:
    streams = [_line([(side * (24 + y / 8), -y) for y in (9, 19, 29)], _TEAR, 6, 3) for side in SIDES]
    drops = [on_head(kit.ball(0.034, _TEAR, 6), side * 29, -27, 0.32).limb(Limb.TEAR) for side in SIDES]
    return join(*streams, *drops)


def rosy_cheeks(kit: Kit) -> Mesh:
    return join(*(_fill(_curve(kit, side * 37, -16, 10, 6.8), "ffb0a8", 0.6) for side in SIDES)).slot(
        Slot.SKIN
    )


def freckles(kit: Kit) -> Mesh:
    spots = [(side * x, y) for side in SIDES for x, y in ((28, -17), (35, -13.5), (36, -20), (43, -16))]
    return join(*(_fill(_curve(kit, x, y, 1.7, 1.7), "c08a68") for x, y in spots)).slot(Slot.SKIN)


def round_glasses(kit: Kit) -> Mesh:
    return _spectacles([_curve(kit, side * _EYE_X, _EYE_Y, 14.5, 14.5) for side in SIDES], "6a2f3e")


def square_glasses(kit: Kit) -> Mesh:
    return _spectacles([_oblong(kit, side) for side in SIDES], "36406e")


def sunglasses(kit: Kit) -> Mesh:
    rims = [_oblong(kit, side) for side in SIDES]
    lenses = [_fill(rim, _LENS, _GLASSES - 1) for rim in rims]
    shines = [
        _line([(side * _EYE_X + 1, -5), (side * _EYE_X + 7, 3)], "9fb4f0", 3, _GLASSES) for side in SIDES
    ]
    return join(_spectacles(rims, WHITE).slot(Slot.KNIT), *lenses, *kit.fine(*shines))


def _oblong(kit: Kit, side: int) -> Floats:
    circle = _curve(kit, 0, 0, 10, 10, 30, 390) / 10
    return np.asarray(
        np.sign(circle) * np.abs(circle.round(6)) ** 0.45 * (14.5, 12) + (side * _EYE_X, _EYE_Y)
    )


def _spectacles(rims: list[Floats], color: Color) -> Mesh:
    bridge = [(-8, 0), (8, 0)]
    arms = [[(side * x, 0) for x in (36, 56, 78)] for side in SIDES]
    paths: list[ArrayLike] = [*rims, bridge, *arms]
    return join(*(_line(path, color, 3.2, _GLASSES) for path in paths))


_EYES = {
    "dots": dot_eye,
    "round": round_eye,
    "sparkly": sparkly_eye,
    "happy": happy_eye,
    "sleepy": sleepy_eye,
    "lashes": lashed_eye,
    "angry": narrowed_eye,
    "wink": winking_eye,
}
_MOUTHS = {
    "smile": smile,
    "grin": grin,
    "tongue": tongue_out,
    "o": o_mouth,
    "flat": flat_mouth,
    "smirk": smirk,
    "frown": frown,
    "wail": wail,
}
PIECES = {
    "head": Piece(head, casts=True),
    "ears": Piece(ears, high_only=True),
    "earrings": Piece(earrings),
    **{f"{name}_eyes": _eyes(eye) for name, eye in _EYES.items()},
    **{f"{name}_mouth": Piece(mouth) for name, mouth in _MOUTHS.items()},
    "angry_brows": _brows(6, 14),
    "level_brows": _brows(10, 10),
    "sad_brows": _brows(16, 9),
    "tears": Piece(tears),
    "rosy_cheeks": Piece(rosy_cheeks, high_only=True),
    "freckles_cheeks": Piece(freckles, high_only=True),
    "round_glasses": Piece(round_glasses),
    "square_glasses": Piece(square_glasses),
    "sunglasses": Piece(sunglasses),
}
