"""What the club's routines are made of."""

import math
from typing import NamedTuple

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.stances import Stance
from floe.view.cellar.undertow.places import Place
from floe.view.house_band import Count
from floe.view.motion import Vector, bearing, clamp, shortest_turn, smooth

Hands = tuple[Vector, Vector]
AT_EASE = Stance().left_hand
# Both feet and the hips of someone whose place is a seat.
DANGLING, SEATED = (0.05, 1.0, -0.3), (0.0, 0.0, -0.68)
_APPLAUSE_S, _FURTHEST_TURN = 4.0, 0.8


class Moment(NamedTuple):
    """What everyone keeps time by."""

    time: float
    tune: Count
    # From 1 on each strong beat to 0 between them; from -1 to 1 and back over two bars; and from 0 to 1.
    pulse: float
    sway: float
    applause: float


class Bearing(NamedTuple):
    """How someone is drawn in one frame."""

    stance: Stance
    face: Face = Face.CALM
    luggage: bool = False
    spare_hands: tuple[Hands, ...] = ()


def moment_of(time: float, count: Count) -> Moment:
    """A bar is felt as three and two."""
    share = count.beat / 3 if count.beat < 3 else (count.beat - 3) / 2
    applause = swell(count.section_s, 0, _APPLAUSE_S) if count.section == "solo" else 0
    pulse, sway = 0.5 + 0.5 * math.cos(share * math.tau), math.sin(count.beats * math.pi / 5)
    return Moment(time, count, pulse, sway, applause)


def swell(time: float, start: float, length: float, ease_s: float = 0.45) -> float:
    """1 for a while, and 0 before and after."""
    since = time - start
    return smooth(min(since, length - since) / ease_s) if 0 < since < length else 0


def turn_to(place: Place, x: float, y: float) -> float:
    """As far as a head goes."""
    turn = shortest_turn(bearing(x - place.at[0], y - place.at[1]) - place.facing)
    return clamp(turn, -_FURTHEST_TURN, _FURTHEST_TURN)


def hand_at(name: str, side: int, point: Vector) -> Vector:
    """For a stance: the hand on that side is at this point of the model, wherever the trunk takes it."""
    build = CAST[name].build
    (x, y, z), arm = build.shoulder, math.dist(build.shoulder, build.wrist)
    return (point[0] * side - x) / arm, (point[1] - y) / arm, (point[2] - z) / arm


def reach_for(name: str, place: Place, stance: Stance, side: int, goal: Vector) -> Vector:
    """The same for a point in the world. It allows for the hips and a bow, but for no tilt or turn."""
    creature, (x, y, z) = CAST[name], place.at
    build, sin, cos = creature.build, math.sin(place.facing), math.cos(place.facing)
    east, north, up = (
        (goal[0] - x) / creature.size,
        (goal[1] - y) / creature.size,
        (goal[2] - z) / creature.size,
    )
    leg, (aside, forwards, rise), pivot = math.dist(build.hip, build.ankle), stance.hips, build.hip[2]
    right, front = east * cos + north * sin - aside * leg, north * cos - east * sin - forwards * leg
    up, sin, cos = up - rise * leg - pivot, math.sin(stance.trunk[0]), math.cos(stance.trunk[0])
    return hand_at(name, side, (right, front * cos - up * sin, front * sin + up * cos + pivot))
