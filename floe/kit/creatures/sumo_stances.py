"""The stances of a bout, from the first stamp to the last bow."""

import math

from floe.kit.creatures.stances import Stance
from floe.kit.recipe import Spot

_WIDE = (0.38, 0, 0)


def _even(hands: Spot, feet: Spot, hips: Spot = (0, 0, -0.06), bow: float = 0, nod: float = 0) -> Stance:
    return Stance(hands, hands, feet, feet, hips, (bow, 0, 0), (nod, 0, 0))


def other_side(stance: Stance) -> Stance:
    across, forwards, up = stance.hips
    trunk, head, tumble = ((bow, -tilt, -turn) for bow, tilt, turn in stance[5:8])
    limbs = (stance.right_hand, stance.left_hand, stance.right_foot, stance.left_foot)
    return Stance(*limbs, (-across, forwards, up), trunk, head, tumble, *stance[8:])


READY = _even((0.62, 0.25, -0.62), (0.14, 0, 0))
SQUAT = _even((0.45, 0.42, -0.6), _WIDE, (0, 0, -0.4), 0.12, -0.12)
CLAP = _even((-0.55, 0.95, -0.05), _WIDE, (0, 0, -0.36))
SHOWING_PALMS = _even((0.98, 0.15, 0.12), _WIDE, (0, 0, -0.32), -0.05)
LEG_UP = Stance(
    left_hand=(0.5, 0.35, -0.6),
    right_hand=(0.75, 0.35, -0.2),
    left_foot=_WIDE,
    right_foot=(1.2, 0.15, 1.6),
    hips=(-0.6, 0, 0.06),
    trunk=(0.05, 0.62, 0),
    head=(0, -0.35, 0),
)
STAMPED = SQUAT._replace(hips=(0, 0, -0.5), squash=0.11, sway=1)
SCOOPING = READY._replace(right_hand=(0.1, 0.95, -0.75), hips=(0, 0, -0.3), trunk=(0.55, 0, 0.3))
WINDING_UP = READY._replace(right_hand=(0.6, -0.55, -0.5), hips=(0, 0, -0.25), trunk=(0.15, 0, -0.4))
THROWING = READY._replace(right_hand=(0.4, 0.55, 0.95), trunk=(-0.2, 0.15, 0.3), head=(-0.15, 0, 0))
FLEXING = _even((0.62, 0.2, 0.5), (0.3, 0, 0), (0, 0, -0.2), -0.1)
DRUMMING_BELLY = _even((0.05, 0.72, -0.4), (0.25, 0, 0), (0, 0.05, -0.12), -0.16, 0.1)
CROUCH = _even((0.12, 0.82, -0.72), (0.42, -0.15, 0), (0, -0.2, -0.42), 0.5, -0.5)
CHARGING = _even((0.1, 0.98, 0.2), (0.2, -0.6, 0.1), (0, 0, -0.15), 0.5, -0.45)._replace(sway=1)
SLAPPING = _even((0.45, 0.25, -0.1), (0.3, -0.2, 0), (0, 0, -0.22), 0.15, -0.15)._replace(
    right_hand=(-0.15, 1.25, 0.2), trunk=(0.2, 0, 0.35), sway=1
)
LOCKED = _even((0.2, 1.15, -0.08), (0.34, -0.35, 0), (0, 0, -0.27), 0.26, -0.26)._replace(sway=0.7)
DRIVING = _even((0.05, 1.15, 0.3), (0.25, -0.7, 0), (0, 0.1, -0.3), 0.46, -0.42)._replace(sway=0.9)
BRACED = _even((0.3, 1.1, -0.1), (0.38, -0.25, 0), (0, 0, -0.16), -0.1, 0.05)._replace(sway=0.9)
HOISTING = _even((0.15, 0.75, 0.9), _WIDE, (0, 0.25, -0.15), -0.3, -0.1)
FLUNG = _even((0.8, 0.35, 0.5), (0.45, 0.5, 0.35))._replace(sway=1)
ON_HIS_BACK = FLUNG._replace(tumble=(-1.45, 0, 0), head=(0.45, 0, 0), sway=0.4)
ON_HIS_BELLY = _even((0.85, 0.3, 0.4), (0.4, -0.3, 0.1), nod=-0.6)._replace(tumble=(1.35, 0, 0))
SAT_DOWN = _even((0.8, -0.15, -0.6), (0.5, 1.15, 0.05), (0, 0, -0.72), -0.2)
CHEERING = _even((0.62, 0.15, 0.85), (0.2, 0, 0), (0, 0, 0), -0.12)._replace(sway=0.8)
SLUMPED = _even((0.4, 0.3, -0.85), (0, 0, 0), bow=0.14, nod=0.22)
BOWING = _even((0.35, 0.35, -0.8), (0, 0, 0), (0, -0.2, -0.05), 0.62, 0.25)


def teetering(time: float) -> Stance:
    """On one heel, with both arms wheeling."""
    forwards, up = 0.6 * math.cos(time * 13), 0.6 * math.sin(time * 13)
    return BRACED._replace(
        left_hand=(0.75, forwards, up),
        right_hand=(0.75, -forwards, -up),
        right_foot=(0.4, 0.5, 0.45 + 0.15 * math.sin(time * 7)),
        trunk=(-0.33 + 0.07 * math.sin(time * 6), 0.1, 0),
    )


def treading(stance: Stance, step: float, amount: float) -> Stance:
    """Short, digging steps under a stance."""
    swing, lift = 0.3 * amount * math.sin(step), 0.26 * amount * math.cos(step)
    (left_out, left_on, left_up), (right_out, right_on, right_up) = stance.left_foot, stance.right_foot
    return stance._replace(
        left_foot=(left_out, left_on - swing, left_up + max(-lift, 0)),
        right_foot=(right_out, right_on + swing, right_up + max(lift, 0)),
        trunk=(stance.trunk[0], stance.trunk[1] + 0.25 * lift, stance.trunk[2]),
    )


def scuttling(step: float) -> Stance:
    """Sideways, with both hands up."""
    swing, lift = 0.32 * math.sin(step), 0.35 * math.cos(step)
    return Stance(
        left_hand=(0.75, 0.3, 0.4 + lift / 2),
        right_hand=(0.6, 0.35, 0.6 - lift / 2),
        left_foot=(0.35 + swing, 0, max(-lift, 0)),
        right_foot=(0.35 + swing, 0, max(lift, 0)),
        hips=(0, 0, -0.25),
        trunk=(0, 0.2 * lift, 0),
        sway=1,
    )
