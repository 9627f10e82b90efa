"""Icons for moods. Each differs in shape as well as colour, for players who can't tell the colours apart."""

import numpy as np

from floe.kit.mesh import Floats, Mesh, join
from floe.kit.palette import WHITE, Color
from floe.kit.props.relief import cushion, dot, stroke
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

FEATURES = "4a2530"
TONGUE = "ff7d8c"
BLUSH = "ff9a6b"
HEAD_RADIUS = 0.5
HEAD_DEPTH = 0.3


def _face(kit: Kit, brow: Color, chin: Color, *features: Mesh) -> Mesh:
    """Features are drawn flat, then pressed onto the head."""
    profile = kit.arc(1, -90, 90, 6) * (HEAD_RADIUS, HEAD_DEPTH)
    head = kit.lathe(profile, brow, 28).at(p=90).fade(chin, 0.35, -0.5)
    return join(head, join(*features).at(s=(1, 0.5, 1)).shifted(_onto_head))


def _onto_head(points: Floats) -> Floats:
    spread = (points[:, :1] ** 2 + points[:, 2:] ** 2) / HEAD_RADIUS**2
    return np.asarray(np.sqrt(1 - spread) * (0, -HEAD_DEPTH, 0))


def _eyes(kit: Kit, z: float) -> Mesh:
    eye = dot(kit, 0.066, FEATURES).at(s=(1, 1, 1.35))
    return join(eye.at(-0.17, z=z), eye.at(0.17, z=z))


def _brows(kit: Kit, inner: float, outer: float, radius: float) -> Mesh:
    return join(*(stroke(kit, [(s * 0.08, inner), (s * 0.3, outer)], radius, FEATURES) for s in (-1, 1)))


@prop("icon_face_happy", place="icons")
def face_happy(kit: Kit) -> Mesh:
    eyes = [stroke(kit, arc(0.085, 10, 170, 5), 0.04, FEATURES).at(x, z=0.12) for x in (-0.19, 0.19)]
    grin = cushion(kit, arc(0.25, 180, 360, 8) + np.array([0, 0.1]), FEATURES, 0.03).at(0, -0.04, -0.17)
    tongue = dot(kit, 0.08, TONGUE).at(0, -0.1, -0.26, s=(1.6, 1, 0.85))
    return _face(kit, "c4e04a", "5cc455", *eyes, grin, tongue)


@prop("icon_face_fine", place="icons")
def face_fine(kit: Kit) -> Mesh:
    smile = stroke(kit, arc(0.2, 218, 322, 6), 0.04, FEATURES).at(z=-0.03)
    cheeks = [dot(kit, 0.07, BLUSH).at(x, z=-0.07, s=(1.15, 0.3, 0.8)) for x in (-0.31, 0.31)]
    return _face(kit, "ffe04d", "ffc52e", _eyes(kit, 0.1), smile, *cheeks)


@prop("icon_face_bored", place="icons")
def face_bored(kit: Kit) -> Mesh:
    white = cushion(kit, arc(0.1, 180, 360, 6) + np.array([0, 0.03]), WHITE, 0.02).at(z=-0.04)
    pupil = dot(kit, 0.06, FEATURES, 8).at(0.035, -0.04, -0.045)
    lid = stroke(kit, [(-0.11, 0), (0.11, 0)], 0.034, FEATURES).at(y=-0.05)
    eyes = [join(white, pupil, lid).at(x, z=0.11) for x in (-0.19, 0.19)]
    mouth = stroke(kit, [(-0.16, -0.22), (0, -0.22), (0.16, -0.22)], 0.04, FEATURES)
    return _face(kit, "ffbe3b", "f79e22", *eyes, mouth)


@prop("icon_face_cross", place="icons")
def face_cross(kit: Kit) -> Mesh:
    frown = stroke(kit, arc(0.22, 35, 145, 6), 0.042, FEATURES).at(z=-0.39)
    return _face(kit, "ff9440", "f5722a", _eyes(kit, 0.05), _brows(kit, 0.18, 0.23, 0.03), frown)


@prop("icon_face_angry", place="icons")
def face_angry(kit: Kit) -> Mesh:
    shout = cushion(kit, arc(0.2, 0, 180, 7) - (0, 0.08), FEATURES, 0.04).at(0, -0.03, -0.23)
    teeth = stroke(kit, [(-0.09, -0.15), (0, -0.14), (0.09, -0.15)], 0.034, WHITE).at(y=-0.08)
    tongue = dot(kit, 0.06, TONGUE, 10).at(0, -0.09, -0.295, s=(1.9, 1, 0.75))
    glare = join(_eyes(kit, 0.09), _brows(kit, 0.13, 0.27, 0.048))
    return _face(kit, "e8352f", "f5584a", glare, shout, teeth, tongue)
