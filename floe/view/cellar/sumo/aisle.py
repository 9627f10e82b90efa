"""The opponents' way between the ring and the west tunnel."""

from functools import cache

import numpy as np

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.forms import curved
from floe.kit.creatures.sumo_stances import READY
from floe.kit.mesh import Floats
from floe.view.cellar.sumo.marks import HOME_M, Mark, Wrestler
from floe.view.motion import bearing, smooth

WALK_M_PER_S = 2.2
_BENDS = ((-HOME_M, 0), (-3.4, 0), (-5.3, 0.05), (-6.25, 1.4), (-6.5, 3.6), (-6.3, 5.6), (-6.25, 7.2))
# No boss would fit the tunnel, so whoever is near it is drawn as if farther off.
_TUNNEL_GIRTH_M, _SHRINKS_OVER_M = 0.54, 4.5


@cache
def _way() -> tuple[Floats, Floats, Floats, Floats]:
    """Metres from the ring, and the x, y and outward heading at each."""
    x, y = curved(_BENDS, 5).T
    metres = np.concatenate([[0], np.hypot(np.diff(x), np.diff(y)).cumsum()])
    return metres, x, y, np.array(list(map(bearing, np.gradient(x), np.gradient(y))))


def aisle_length() -> float:
    return float(_way()[0][-1])


def nearest_in_aisle(mark: Mark) -> float:
    metres, x, y, _ = _way()
    return float(metres[np.hypot(x - mark.x, y - mark.y).argmin()])


def in_aisle(who: Wrestler, metres: float, face: Face, *, is_leaving: bool) -> Mark:
    """So far from his place in the ring. Past its end he is out of sight, with a size of 0."""
    along, *columns = _way()
    x, y, heading = (float(np.interp(metres, along, column)) for column in columns)
    left, least = aisle_length() - metres, min(_TUNNEL_GIRTH_M / who.girth(), 1)
    size = least + (1 - least) * smooth((left - 1) / _SHRINKS_OVER_M) if left > 0 else 0
    mark = Mark(x, y, 0, READY, face, size=size)
    return who.striding(mark, heading, metres) if is_leaving else who.striding(mark, heading + np.pi, left)
