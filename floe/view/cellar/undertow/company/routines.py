"""What the Family, the regulars and the staff do when nothing is asked of them."""

from math import cos, sin

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import Stance
from floe.view.cellar.undertow.company.posing import (
    AT_EASE,
    DANGLING,
    SEATED,
    Bearing,
    Hands,
    Moment,
    hand_at,
    swell,
)
from floe.view.motion import Vector, mix

_ON_THE_TABLE = (0.0, 0.85, -0.2)
_CLASPED = hand_at("guard", 1, (0.1, 0.56, 0.72))


def _seated(hands: Hands, trunk: Vector, head: Vector, time: float) -> Stance:
    return Stance(*hands, DANGLING, DANGLING, SEATED, trunk, head, squash=0.012 * sin(time * 1.9))


def eddie(now: Moment) -> Bearing:
    """An arm along the banquette, and a neck that is never still."""
    time = now.time
    hands = (0.95, -0.1, -0.05), (0.1, 0.85, 0.07 * now.pulse - 0.15)
    weave = 0.09 * sin(time * 1.3)
    return Bearing(_seated(hands, (-0.05, weave, 0), (0.04 * sin(time * 2), -1.8 * weave, 0), time))


def harry(now: Moment) -> Bearing:
    """He drums on the desk, and now and then sees to his cigar."""
    time, puff = now.time, swell(now.time % 9, 5, 2.4)
    right = mix((0, 0.85, 0.04 * abs(sin(time * 7)) - 0.2), (-0.1, 0.85, 0.55), puff)
    head = (0.08 - 0.16 * puff, 0.04 * sin(time * 0.7), 0.2 * sin(time * 0.5))
    return Bearing(
        _seated((_ON_THE_TABLE, right), (0.03, 0, 0), head, time), Face.SERENE if puff > 0.8 else Face.CALM
    )


def tommy(now: Moment) -> Bearing:
    """His hands keep in practice."""
    time, across = now.time, 0.2 * sin(now.time * 3.4)
    hands = (
        (across - 0.1, 0.8, 0.06 * cos(time * 3.4) - 0.1),
        (-across - 0.1, 0.8, -0.06 * cos(time * 3.4) - 0.1),
    )
    return Bearing(_seated(hands, (0.04, 0, 0), (0.05 * now.pulse, 0.1 * now.sway, 0), time))


def guard(has_earpiece: bool, now: Moment) -> Bearing:
    time = now.time + 3 * has_earpiece
    right = mix(_CLASPED, (0.12, 0.2, 0.68), swell(time % 13, 8, 2.2) * has_earpiece)
    stance = Stance(
        _CLASPED, right, head=(0, 0, 0.45 * sin(time * 0.4)), squash=0.008 * sin(time * 1.4), sway=0.1
    )
    return Bearing(stance, luggage=has_earpiece)


def inky(now: Moment) -> Bearing:
    """Writing, reading, stamping and counting, all at once."""
    time = now.time
    hands = (
        (-0.05, 0.6, 0.22 + 0.04 * sin(time)),
        (0.08 * sin(time * 1.3) - 0.1, 1.1, 0.03 * sin(time * 17) - 0.05),
    )
    stamping = (0.3, 1.1, 0.3 * abs(sin(time * 3.2)) - 0.08), (0.55 + 0.2 * sin(time * 2.2), 1.0, -0.1)
    filing = (
        (0.9, 0.1 * sin(time * 1.5), 0.55 + 0.2 * sin(time * 2)),
        (0.85, 0.1, 0.6 + 0.25 * cos(time * 1.7)),
    )
    head = (-0.12, 0, 0.3 * sin(time * 1.1) - 0.15)
    return Bearing(_seated(hands, (0.05, 0, 0), head, time), spare_hands=(stamping, filing))


def al(now: Moment) -> Bearing:
    """He polishes the glass, and holds it up to his lamp."""
    time, checking = now.time, swell(now.time % 11, 7, 2.6)
    glass = mix((-0.35, 0.8, 0.05), (-0.15, 0.95, 0.6), checking)
    cloth = mix((0.09 * cos(time * 8) - 0.42, 0.78 + 0.09 * sin(time * 8), 0.3), AT_EASE, checking)
    head = (0.06 - 0.2 * checking, 0.07 * now.sway, 0.15 * checking)
    return Bearing(Stance(glass, cloth, trunk=(0, 0.03 * now.sway, 0), head=head))


def gus(now: Moment) -> Bearing:
    """Mostly he sighs."""
    stance = _seated(((0.3, 0.7, -0.2), (0.25, 0.85, 0.1)), (0.04, 0.1, 0), (0, 0.12, 0), 0)
    return Bearing(stance._replace(squash=0.08 - 0.09 * swell(now.time % 8, 2, 3, 1.3)))


def doc(now: Moment) -> Bearing:
    """He swirls the flask, and peers into it."""
    time, peering = now.time, swell(now.time % 10, 3, 3.5)
    flask = mix((0.1 + 0.08 * cos(time * 5), 0.8 + 0.08 * sin(time * 5), 0), (0.1, 0.85, 0.55), peering)
    return Bearing(_seated((_ON_THE_TABLE, flask), (0.03, 0, 0), (0, -0.2 * peering, -0.3 * peering), time))


def sardines(now: Moment) -> Bearing:
    """It is not easy to balance, and nobody is in the sleeves."""
    time = now.time
    lurch = 0.035 * sin(time * 1.5) + 0.1 * swell(time % 7, 4, 1.6) * sin(time * 8)
    sleeves = (0.3 - 2 * lurch, 0.05, -0.92), (0.3 + 2 * lurch, 0.05, -0.92)
    glance = max(-0.6, min(0.6, 2 * sin(time * 0.9)))
    return Bearing(
        Stance(*sleeves, trunk=(0, lurch, 0), head=(0, -2 * lurch, glance), tumble=(0, -0.4 * lurch, 0))
    )
