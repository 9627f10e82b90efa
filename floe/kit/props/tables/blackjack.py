"""The blackjack table: a half moon of felt with a padded rail, and the dealer's side towards +Y."""

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, Color
from floe.kit.props.forms import cutout, paired, tube
from floe.kit.props.tables.pieces import CARD_HEIGHT_M, CARD_WIDTH_M, CHIP_COLORS
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

FELT_M = 0.6
FELT, _LEATHER, _MAHOGANY = "1d8a63", "7a1f38", "6b3526"
# The middles of the shoe's top card and of the tray, and how far each is turned.
SHOE, TRAY = (0.84, 0.4), (-0.86, 0.42)
SHOE_TURN, TRAY_TURN = -32, 14
RACK = (0, 0.575)
_HALF_WIDTH, _BACK, _FRONT = 1.2, 0.7, -0.7


def _outline(kit: Kit, inset: float) -> Floats:
    """From the back left corner, round the player's side, to the back right."""
    curve = arc(1, 180, 360, 24 if kit.high else 14)
    # Squarer than an ellipse, to leave room for a split.
    curve = np.sign(curve) * np.abs(curve) ** 0.78 * (_HALF_WIDTH - inset, 0.3 - _FRONT - inset) + (0, 0.3)
    return np.vstack([(inset - _HALF_WIDTH, _BACK - inset), curve, (_HALF_WIDTH - inset, _BACK - inset)])


def _slab(kit: Kit, inset: float, bottom: float, top: float, color: Color) -> Mesh:
    return cutout(_outline(kit, inset), top - bottom, color).at(z=(bottom + top) / 2, p=-90)


def _holder(kit: Kit, height: float, color: Color) -> Mesh:
    """Three walls round a pack of cards, open towards -Y."""
    width, depth = CARD_WIDTH_M + 0.03, CARD_HEIGHT_M + 0.03
    side = kit.box(0.022, depth, height, color, 0.008).at(width / 2)
    cap = kit.box(0.028, depth, 0.012, GOLD, 0.004).at(width / 2, z=height).made_of(Material.GLOSS)
    back = kit.box(width + 0.022, 0.024, height + 0.012, color, 0.008).at(y=depth / 2)
    return join(kit.box(width, depth, 0.008, color, 0), paired(side, cap), back)


def _rack(kit: Kit) -> Mesh:
    rolls = [
        kit.rod((x, -0.06, 0.025), (x, 0.06, 0.025), 0.04, CHIP_COLORS[index // 2], 10)
        for index, x in enumerate(np.linspace(-0.31, 0.31, 8))
    ]
    stripes = [
        kit.box(0.012, 0.11, 0.01, CREAM, 0).at(x, z=0.057) for x in np.linspace(-0.31, 0.31, 8).tolist()
    ]
    return join(kit.box(0.76, 0.15, 0.03, GOLD, 0.01).made_of(Material.GLOSS), *rolls, *kit.fine(*stripes))


@prop("blackjack_table", place="yacht")
def blackjack_table(kit: Kit) -> Mesh:
    edge = _outline(kit, 0.05)
    rail = tube(kit, np.insert(edge, 2, FELT_M + 0.005, axis=1), 0.05, _LEATHER, 8).made_of(Material.GLOSS)
    ends = paired(kit.ball(0.06, GOLD, 8).at(edge[0, 0], edge[0, 1], FELT_M + 0.005)).made_of(Material.GLOSS)
    turned = [(0.26, 0), (0.26, 0.05), (0.12, 0.1), (0.09, 0.22), (0.15, 0.36), (0.12, FELT_M - 0.14)]
    legs = paired(
        kit.lathe(turned, _MAHOGANY).at(0.62, 0.1), kit.ring(0.25, 0.022, GOLD, 12).at(0.62, 0.1, 0.05)
    )
    return join(
        legs,
        _slab(kit, 0.07, FELT_M - 0.16, FELT_M - 0.01, _MAHOGANY),
        _slab(kit, 0.055, FELT_M - 0.15, FELT_M - 0.125, GOLD),
        _slab(kit, 0.08, FELT_M - 0.01, FELT_M, FELT),
        rail,
        ends,
        kit.box(2 * _HALF_WIDTH - 0.14, 0.06, 0.05, DARK_WOOD, 0.015).at(0, _BACK - 0.04, FELT_M - 0.025),
        _rack(kit).at(*RACK, FELT_M),
        _holder(kit, 0.19, _MAHOGANY).at(*SHOE, FELT_M, h=SHOE_TURN),
        _holder(kit, 0.15, _LEATHER).at(*TRAY, FELT_M, h=TRAY_TURN),
    )
