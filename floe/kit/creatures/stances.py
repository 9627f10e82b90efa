"""How a creature holds itself, and the everyday ways of doing so. Any stance fits any build."""

import math
from typing import Any, NamedTuple

from floe.kit.creatures.anatomy import Face
from floe.kit.recipe import Spot

_HANGING = (0.5, 0.2, -0.76)


class Stance(NamedTuple):
    """Angles are in radians, and positive forwards or to the left."""

    # From each shoulder, in arm lengths: outwards, forwards and up. Past 1, the arm stretches.
    left_hand: Spot = _HANGING
    right_hand: Spot = _HANGING
    # From where each foot rests, in leg lengths: outwards, forwards and up.
    left_foot: Spot = (0, 0, 0)
    right_foot: Spot = (0, 0, 0)
    # From where they rest, in leg lengths: to the right, forwards and up.
    hips: Spot = (0, 0, 0)
    # Each is a bow, a tilt and a turn.
    trunk: Spot = (0, 0, 0)
    head: Spot = (0, 0, 0)
    # All of the creature at once, about its hips.
    tumble: Spot = (0, 0, 0)
    # From -1, flat as an empty balloon, to 1.
    puff: float = 0
    # Shorter and wider, as a share of its height.
    squash: float = 0
    # How far the right hand has lifted the hat.
    hat: float = 0
    # How hard whiskers, tails and tassels swing.
    sway: float = 0.3

    def towards(self, other: "Stance", share: float) -> "Stance":
        if not 0 < share < 1:
            return other if share >= 1 else self
        rest = 1 - share
        spots: list[Any] = [
            (a[0] * rest + b[0] * share, a[1] * rest + b[1] * share, a[2] * rest + b[2] * share)
            for a, b in zip(self[:8], other[:8], strict=True)
        ]
        return Stance(*spots, *(a * rest + b * share for a, b in zip(self[8:], other[8:], strict=True)))


def standing(time: float) -> Stance:
    breath = math.sin(time * 2.1)
    hand = (0.5 + 0.02 * breath, 0.2, -0.76)
    return Stance(hand, hand, head=(0, 0.05 * math.sin(time * 0.9), 0), squash=0.012 * breath)


def walking(step: float) -> Stance:
    """A waddle. `step` goes up by pi for each footfall: about 4.5 to the metre."""
    swing, lift = math.sin(step), math.cos(step)
    return Stance(
        left_hand=(0.55, 0.15 + 0.4 * swing, -0.68),
        right_hand=(0.55, 0.15 - 0.4 * swing, -0.68),
        left_foot=(0, -0.5 * swing, 0.3 * max(-lift, 0)),
        right_foot=(0, 0.5 * swing, 0.3 * max(lift, 0)),
        hips=(-0.08 * lift, 0, 0.09 * abs(lift) - 0.11),
        trunk=(0.05, 0.07 * lift, -0.1 * swing),
        head=(0, -0.05 * lift, 0.08 * swing),
        sway=0.6,
    )


def sitting(time: float) -> Stance:
    """The seat is at the pose's z, and the hands are out in front as if on a desk."""
    hand, kick = (0.05, 0.85, -0.25), 0.05 * math.sin(time * 1.7)
    return standing(time)._replace(
        left_hand=hand,
        right_hand=hand,
        left_foot=(0.05, 1.15, kick - 0.25),
        right_foot=(0.05, 1.15, -kick - 0.25),
        hips=(0, 0, -0.68),
    )


def gesturing(stance: Stance, time: float, amount: float = 1) -> Stance:
    """Making a point with the right hand, and nodding along."""
    beat = math.sin(time * 4.2)
    hand = (0.55 + 0.18 * math.sin(time * 1.9), 0.62, 0.05 + 0.16 * beat)
    head = (0.05 * beat, 0.09 * math.sin(time * 1.3), stance.head[2])
    return stance.towards(stance._replace(right_hand=hand, head=head), amount)


def spreading_arms(stance: Stance, amount: float = 1) -> Stance:
    hand = (0.85, 0.42, 0.2)
    return stance.towards(stance._replace(left_hand=hand, right_hand=hand, trunk=(-0.08, 0, 0)), amount)


def carrying(stance: Stance) -> Stance:
    """With the left hand held clear, for luggage."""
    return stance._replace(left_hand=(0.75, 0.3 * stance.left_hand[1], -0.5))


def without_a_neck(stance: Stance) -> Stance:
    """The trunk does the head's turning, and keeps its chin up."""
    (bow, tilt, turn), (nod, cock, look) = stance.trunk, stance.head
    return stance._replace(trunk=(bow + 0.7 * nod - 0.12, tilt + 0.7 * cock, turn + 0.7 * look))


def speaking(time: float) -> Face:
    return Face.TALKING if math.sin(time * 21) + 0.6 * math.sin(time * 7.3) > 0 else Face.CALM
