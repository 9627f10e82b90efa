"""The pictures on playing cards. The suits are white, to be tinted; the court is a family of penguins."""

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import GOLD, INK, NAVY, PINK, RED, TEAL, WHITE, Color
from floe.kit.props.forms import paired, patch
from floe.kit.props.relief import cushion, dot, stroke
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

_BEAK, _ROBE = "ff9a2e", "8a4fd0"


def _flat(outline: ArrayLike) -> Mesh:
    """Anticlockwise round the origin, which must see all of it."""
    corners = np.asarray(outline, float)
    fan = np.vstack([(0, 0), corners, corners[:1]])
    return patch(np.insert(fan, 1, 0, axis=1), WHITE).made_of(Material.GLOW)


def _heart() -> Mesh:
    lobe = np.add(arc(0.26, -38, 158, 10), (0.24, 0.2))
    return _flat(np.vstack([(0, -0.5), lobe, lobe[::-1] * (-1, 1)]))


def _stem() -> Mesh:
    return _flat([(0, 0.25), (-0.06, 0), (-0.19, -0.17), (0.19, -0.17), (0.06, 0)]).at(z=-0.35)


@prop("icon_suit_hearts", place="icons")
def hearts(kit: Kit) -> Mesh:
    return _heart()


@prop("icon_suit_diamonds", place="icons")
def diamonds(kit: Kit) -> Mesh:
    side = np.array([(0, -0.5), (0.18, -0.23), (0.4, 0), (0.18, 0.23)])
    return _flat(np.vstack([side, -side]))


@prop("icon_suit_spades", place="icons")
def spades(kit: Kit) -> Mesh:
    return join(_heart().at(z=0.08, r=180, s=(0.9, 1, 0.84)), _stem())


@prop("icon_suit_clubs", place="icons")
def clubs(kit: Kit) -> Mesh:
    leaf = _flat(arc(0.235, 0, 360, 18)[:-1])
    return join(leaf.at(z=0.26), paired(leaf.at(0.25, z=-0.09)), leaf.at(s=0.6), _stem())


def _penguin(kit: Kit, robe: Color, *regalia: Mesh) -> Mesh:
    """Head and shoulders, with the head's middle at the origin."""
    shoulders = cushion(kit, [(-0.27, -0.16), (0.27, -0.16), (0.2, 0.12), (-0.2, 0.12)], robe).at(z=-0.46)
    face = paired(
        dot(kit, 0.17, WHITE, 14).at(0.1, -0.12, -0.04, s=(1, 0.8, 1.2)),
        dot(kit, 0.04, INK, 8).at(0.12, -0.2, 0.01, s=(1, 1, 1.3)),
        dot(kit, 0.04, PINK, 8).at(0.18, -0.18, -0.1),
    )
    beak = cushion(kit, [(0, -0.04), (0.05, 0.02), (-0.05, 0.02)], _BEAK, 0.025).at(0, -0.23, -0.09)
    return join(shoulders, dot(kit, 0.31, NAVY, 18), face, beak, *regalia)


def _crown(kit: Kit, width: float, height: float, jewel: Color) -> Mesh:
    half = width / 2
    points = [(half, height), (half / 2, 0.05), (0, height * 1.2), (-half / 2, 0.05), (-half, height)]
    band = cushion(kit, [(-half * 0.85, -0.06), (half * 0.85, -0.06), *points], GOLD, 0.025)
    return join(band, dot(kit, 0.045, jewel, 8).at(y=-0.04, z=0.01)).at(0, -0.17, 0.28)


@prop("icon_card_king", place="icons")
def king(kit: Kit) -> Mesh:
    ermine = stroke(kit, [(-0.25, -0.3), (0, -0.38), (0.25, -0.3)], 0.075, WHITE).at(y=-0.12)
    whiskers = paired(stroke(kit, [(0.03, -0.16), (0.11, -0.2), (0.19, -0.16)], 0.03, "8b93ad")).at(y=-0.24)
    return _penguin(kit, RED, ermine, whiskers, _crown(kit, 0.5, 0.2, RED))


@prop("icon_card_queen", place="icons")
def queen(kit: Kit) -> Mesh:
    pearls = [dot(kit, 0.042, WHITE, 8).at(x, -0.14, z - 0.16) for x, z in arc(0.27, 215, 325, 6)]
    lashes = paired(stroke(kit, [(0.14, 0.04), (0.2, 0.08)], 0.013, INK)).at(y=-0.21)
    return _penguin(kit, _ROBE, *pearls, lashes, _crown(kit, 0.34, 0.2, TEAL))


@prop("icon_card_jack", place="icons")
def jack(kit: Kit) -> Mesh:
    cap = dot(kit, 0.27, TEAL, 14).at(-0.03, -0.12, 0.27, r=-12, s=(1.1, 1, 0.45))
    feather = stroke(kit, [(0.06, 0.3), (0.15, 0.45), (0.28, 0.52)], [0.02, 0.06, 0.03], RED).at(y=-0.26)
    ruff = [dot(kit, 0.065, GOLD, 8).at(x, -0.12, z - 0.08) for x, z in arc(0.3, 225, 315, 4)]
    return _penguin(kit, TEAL, cap, feather, *ruff)
