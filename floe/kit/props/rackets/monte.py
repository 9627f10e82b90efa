"""The half-moon table at which the monte is dealt."""

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD
from floe.kit.props.arena.oddments import BAIZE, BRASS, MAHOGANY, VELVET
from floe.kit.props.forms import cutout, paired, tube
from floe.kit.props.pictures import collage, heart, line, lying, rounded_oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

TOP = 0.72
# The three cards lie in a row, this far apart and this far from the table's middle.
CARD_GAP, CARD_ROW = 0.42, 0.11
# Where the player's chips go down, and where his come from.
STAKE, BANK = (0, -0.48, TOP), (0.72, 0.42, TOP)
_HALF_WIDTH, _DEPTH, _BACK = 0.9, 1.2, 0.55
_WORN_BAIZE = "3aa373"


def _moon(kit: Kit, share: float) -> Floats:
    """Its curved edge from left to right, as (x, y), square-shouldered to leave the cards room."""
    round_ = kit.arc(1, 180, 360, 22)
    return np.asarray(np.sign(round_) * np.abs(round_) ** 0.72 * (_HALF_WIDTH, _DEPTH) * share + (0, _BACK))


def _slab(kit: Kit, share: float, top: float, thickness: float, color: str) -> Mesh:
    return cutout(_moon(kit, share), thickness, color).at(z=top - thickness / 2, p=-90)


@prop("monte_table", place="undertow", spots={"top": (0, 0, TOP)})
def monte_table(kit: Kit) -> Mesh:
    rail = tube(kit, np.insert(_moon(kit, 1), 2, TOP - 0.005, axis=1), 0.05, VELVET, 8)
    finial = kit.ball(0.062, BRASS, 8).at(_HALF_WIDTH, _BACK - 0.02, TOP)
    edge = kit.box(2 * _HALF_WIDTH, 0.05, 0.09, MAHOGANY, 0.015).at(0, _BACK - 0.01, TOP - 0.075)
    studs = [kit.ball(0.016, BRASS, 5).at(x, y, TOP - 0.12) for x, y in _moon(kit, 0.965)[1:-1]]
    turning = [(0.07, 0), (0.045, 0.06), (0.04, 0.3), (0.085, 0.44), (0.055, 0.5), (0.075, 0.58)]
    leg = join(kit.lathe(turning, MAHOGANY, 8), kit.cone(0.075, 0.055, 0.06, BRASS, 8))
    return join(
        _slab(kit, 1, TOP, 0.05, BAIZE),
        _slab(kit, 0.96, TOP - 0.05, 0.11, MAHOGANY),
        _markings(kit),
        join(rail, paired(finial), edge, *kit.fine(*studs)).made_of(Material.GLOSS),
        paired(leg.at(0.72, 0.4), leg.at(0.42, -0.32)),
    )


def _markings(kit: Kit) -> Mesh:
    box = collage(
        rounded_oblong(kit, 0.35, 0.47, 0.05, GOLD), rounded_oblong(kit, 0.33, 0.45, 0.04, _WORN_BAIZE)
    )
    boxes = [box.at(side * CARD_GAP, 0, CARD_ROW, s=(1, 0.3, 1)) for side in (-1, 0, 1)]
    circle = line(kit.arc(0.125, 0, 360, 20), 0.012, CREAM).at(STAKE[0], 0, STAKE[1])
    suit = paired(heart(kit, 0.09, GOLD).at(0.42, 0, STAKE[1] + 0.12))
    return lying(join(*boxes, circle, suit), TOP + 0.002)
