"""What is seen at a stove only while a chef cooks on it."""

import math

from floe.kit.mesh import Mesh, join
from floe.kit.palette import GOLD, GREEN, RED, SALMON
from floe.kit.props.chanko.parts import flame
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


@prop("cafe_flames", place="cafe")
def flames(kit: Kit) -> Mesh:
    """A ring that licks round the pan."""
    return join(*(flame(kit, 0.2 + 0.06 * (index % 2)).at(0.21, r=18).at(h=45 * index) for index in range(8)))


@prop("cafe_morsels", place="cafe")
def morsels(kit: Kit) -> Mesh:
    """A panful, to toss."""
    bits = [
        kit.ball(0.045, color, 6).at(0.085, 0, 0.045 + 0.02 * math.sin(index * 3) ** 2).at(h=72 * index)
        for index, color in enumerate((GOLD, GREEN, SALMON, GOLD, RED))
    ]
    return join(*bits)
