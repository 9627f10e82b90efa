"""The chef, from the waist up. His faces share the head's origin, at his chin, and are worn in turn."""

import math
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import INK, RED, WHITE, Color
from floe.kit.props.forms import mirrored, paired
from floe.kit.props.house_style import INDIGO
from floe.kit.props.pictures import line, polygon
from floe.kit.props.relief import dot, stroke, tile
from floe.kit.props.shift.parts import PLACE
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, arc

PEACH, _BLUSH, _HAIR, _LIPS = "ffd3b0", "ff9c88", "3a2c3c", "8a3038"
_JACKET, _JACKET_SHADE = "fffaf0", "e2dce4"
# The head's three radii.
_HEAD = (0.86, 0.72, 0.76)
_BAND_Z = 0.36
# Cloth that does not flutter: it takes the fill light, and has no shine.
_SKIN = Material.FLAG
NECK_M, SHOULDER, ARM_M = 1.2, (0.66, 0, 0.92), 0.62


def _on_face(feature: Mesh, x: float = 0, z: float = 0, proud: float = 0.008) -> Mesh:
    """Wrap something that faces -Y onto the head. (x, z) is measured from the head's middle."""

    def depth(points: Floats) -> Floats:
        out = np.sqrt(np.maximum(1 - (points[:, 0] / _HEAD[0]) ** 2 - (points[:, 2] / _HEAD[2]) ** 2, 0))
        return np.outer(out * _HEAD[1] + proud, (0, -1, 0))

    return feature.at(x, 0, z).shifted(depth).at(z=_HEAD[2])


@prop(
    "shift_chef_head",
    place=PLACE,
    signs=[Sign("headband", (0, -0.755, _HEAD[2] + _BAND_Z), 0.25, 0.62, WHITE)],
)
def head(kit: Kit) -> Mesh:
    skull = kit.ball(1, PEACH, 24).at(s=_HEAD)
    ears = paired(kit.ball(0.15, PEACH, 10).at(0.85, 0, -0.1, s=(0.9, 0.7, 1.1)))
    cap = kit.lathe(kit.arc(1.05, 30, 90, 6), _HAIR, 24).at(s=_HEAD)
    nape = kit.ball(1, _HAIR, 16).at(0, 0.16, 0.1, s=(0.92, 0.66, 0.7))
    lock = kit.lathe(
        [(0, -0.2), (0.17, -0.12), (0.21, 0.04), (0.15, 0.2), (0.06, 0.32), (0, 0.35)], _HAIR, 10
    )
    locks = ((-0.42, 0.56, 18, 0.85), (-0.17, 0.65, 34, 1.05), (0.14, 0.65, 52, 1.05), (0.4, 0.55, 72, 0.85))
    quiff = [lock.at(x, -0.3, z, r=lean, p=14, s=size) for x, z, lean, size in locks]
    temples = paired(kit.ball(1, _HAIR, 8).at(0.765, -0.22, 0.16, r=-6, s=(0.08, 0.12, 0.19)))
    ring = [(0.98, -0.14), (1.015, -0.11), (0.985, 0), (0.92, 0.11), (0.86, 0.13)]
    band = kit.lathe(ring, RED, 28).at(z=_BAND_Z, s=(_HEAD[0], _HEAD[1], 1))
    badge = tile(kit, 0.74, 0.29, RED, 0.06).at(0, -0.68, _BAND_Z)
    tie = kit.ball(1, RED, 10).at(0.2, s=(0.21, 0.05, 0.1))
    knot = join(kit.ball(0.11, RED, 10), tie.at(r=-52), tie.at(r=12)).at(0.84, -0.16, _BAND_Z + 0.02)
    cheeks = paired(_on_face(dot(kit, 0.13, _BLUSH, 16).at(s=(1.1, 0.2, 0.75)), 0.52, -0.25, 0))
    nose = _on_face(dot(kit, 0.065, "ffb68e"), 0, -0.17)
    hair = join(cap, nape, temples, *quiff).fade("5e4658", 0.5, 1.0)
    skin = join(skull, ears).made_of(_SKIN)
    return join(join(skin, hair, band, badge, knot).at(z=_HEAD[2]), cheeks, nose)


def _drawn(kit: Kit, points: ArrayLike, color: Color = INK, pen: float = 0.026) -> Mesh:
    return stroke(kit, points, pen, color).at(s=(1, 0.5, 1))


def _open_eye(kit: Kit) -> Mesh:
    return join(
        dot(kit, 0.095, INK, 16).at(s=(0.9, 0.6, 1.25)), dot(kit, 0.034, WHITE).at(-0.02, -0.03, 0.05)
    )


def _eyes(kit: Kit, eye: Mesh, worry: float = 0, *, alike: bool = False) -> Mesh:
    """`worry` tilts the brows, in degrees. Eyes that are `alike` are not mirrored, so their glints agree."""
    brow = _drawn(kit, arc(0.2, 62, 118, 3) - (0, 0.2), _HAIR, 0.028).at(r=worry)
    left = _on_face(eye if alike else mirrored(eye), -0.31, -0.07)
    return join(_on_face(eye, 0.31, -0.07), left, paired(_on_face(brow, 0.31, 0.15)))


def _smile(kit: Kit) -> Mesh:
    return _on_face(_drawn(kit, arc(0.2, 215, 325, 8), _LIPS), 0, -0.2)


def _laugh(kit: Kit) -> Mesh:
    mouth = polygon(np.vstack([(0, -0.1), arc(0.21, 180, 360, 10), (0, 0), (-0.21, 0)]), _LIPS)
    tongue = dot(kit, 0.1, "ff8088").at(0, -0.012, -0.145, s=(1.1, 0.1, 0.55))
    return _on_face(join(mouth, tongue), 0, -0.29, 0.016)


def _wobble(kit: Kit) -> Mesh:
    return _on_face(
        _drawn(kit, [(x, 0.025 * math.cos(x * 34)) for x in np.linspace(-0.19, 0.19, 13)], _LIPS), 0, -0.38
    )


def _face(name: str, kit: Kit) -> Mesh:
    shut, glad = (_drawn(kit, arc(0.11, start, start + 140, 6)) for start in (200, 20))
    squeezed = join(*(_drawn(kit, [(0.09, z), (-0.08, 0)]) for z in (-0.07, 0.07)))
    faces = {
        "smiling": lambda: (_eyes(kit, _open_eye(kit), alike=True), _smile(kit)),
        "restful": lambda: (_eyes(kit, shut.at(z=0.04)), _smile(kit)),
        "glad": lambda: (_eyes(kit, glad.at(z=-0.04)), _laugh(kit)),
        "wincing": lambda: (_eyes(kit, squeezed, 20), _wobble(kit)),
        "anxious": lambda: (_eyes(kit, _open_eye(kit), 22, alike=True), _wobble(kit)),
    }
    return join(*faces[name]())


FACES = ("smiling", "restful", "glad", "wincing", "anxious")
SERIES = [prop(f"shift_chef_{name}", place=PLACE)(partial(_face, name)) for name in FACES]


@prop("shift_chef_body", place=PLACE)
def body(kit: Kit) -> Mesh:
    """In a white jacket that crosses over at the front."""
    profile = [(0.8, 0), (0.82, 0.5), (0.76, 0.9), (0.56, 1.15), (0.25, 1.27), (0, 1.3)]
    jacket = kit.lathe(profile, _JACKET, 28).fade(_JACKET_SHADE, 0.9, 0).at(s=(1, 0.66, 1))
    lapel = line([(0.36, 1.2), (0.24, 1.02), (0.05, 0.82), (-0.2, 0.55), (-0.4, 0.3)], 0.13, INDIGO)
    under = line([(-0.36, 1.2), (-0.24, 1.02), (0, 0.77)], 0.13, INDIGO)
    chest = polygon([(0, 0.84), (0.28, 1.15), (-0.28, 1.15)], PEACH)
    front = join(chest, under.at(y=-0.006), lapel.at(y=-0.012))
    worn = front.shifted(
        lambda points: np.interp(points[:, 2], (0.5, 0.9, 1.2), (-0.56, -0.53, -0.36))[:, None] * (0, 1, 0)
    )
    return join(jacket, worn)


@prop("shift_chef_arm", place=PLACE)
def arm(kit: Kit) -> Mesh:
    """From the shoulder, along +Z."""
    sleeve = kit.capsule(0.22, 0.2, ARM_M - 0.25, _JACKET, 16)
    cuff = kit.cone(0.215, 0.215, 0.1, INDIGO, 16).at(z=ARM_M - 0.22)
    hand = kit.ball(0.19, PEACH, 16).at(z=ARM_M)
    return join(sleeve, cuff, hand.made_of(_SKIN))


@prop("shift_sweat", place=PLACE)
def sweat(kit: Kit) -> Mesh:
    drop = np.vstack([arc(0.1, -90, 25, 5), (0, 0.24)])
    return kit.lathe(drop, "8fd8ff", 12).at(z=0.1).made_of(Material.GLOSS)
