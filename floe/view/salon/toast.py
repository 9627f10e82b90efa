"""How a toast goes, in shares of the time that the rules give a glass. Seven is the whole of it."""

from typing import NamedTuple

import numpy as np

from floe.view.salon.grips import HANGING, HELD, Grip, Move, at_the_lips

WHOLE = 7.0
PROPOSED, CLINKED = 1.2, 2.3
_TO_RIM_M = 0.24
_REACHING, _RAISED, _CLINK = Grip(0.44, 0.26), Grip(0.36, 0.55, 8), Grip(0.57, 0.52, -10)


class Part(NamedTuple):
    """One drinker's."""

    # When the flute leaves the tray, and when it starts back.
    takes: float
    returns: float
    move: Move
    # When each sip starts and ends.
    sips: tuple[tuple[float, float], ...]

    def left_at(self, moment: float) -> float:
        """The share of the drink."""
        count = len(self.sips)
        levels = [1 - (sip + end) / count for sip in range(count) for end in (0, 1)]
        return float(np.interp(moment, np.ravel(self.sips), levels))


def _lips(tilt: float) -> Grip:
    return at_the_lips(tilt, _TO_RIM_M)


_RAISING: Move = [(1.4, HELD), (1.9, _RAISED), (2.1, _RAISED), (CLINKED, _CLINK), (2.6, _RAISED)]
GUEST = Part(
    takes=0.6,
    returns=6.3,
    move=[
        (0.3, HANGING),
        (0.8, _REACHING),
        *_RAISING,
        (3.1, _lips(40)),
        (3.9, _lips(70)),
        (4.3, HELD),
        (4.5, HELD),
        (4.9, _lips(70)),
        (5.8, _lips(108)),
        (6.3, _REACHING),
        (6.6, _REACHING),
        (WHOLE, HANGING),
    ],
    sips=((3.1, 3.9), (4.9, 5.8)),
)
HOST = Part(
    takes=1.0,
    returns=5.5,
    move=[
        (0.1, HANGING),
        (0.5, _REACHING),
        (1.0, _REACHING),
        *_RAISING,
        (3.3, _lips(40)),
        (4.9, _lips(105)),
        (5.5, _REACHING),
        (6.6, _REACHING),
        (WHOLE, HANGING),
    ],
    sips=((3.3, 4.9),),
)
