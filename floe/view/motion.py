"""Easing."""

import math

import numpy as np

from floe.kit.mesh import Floats
from floe.sim.core.geometry import Point
from floe.sim.core.walking import Walk

Vector = tuple[float, float, float]


def approach(value: float, goal: float, rate: float, dt: float) -> float:
    """Close the same share of the gap each second, whatever the frame rate."""
    return goal + (value - goal) * math.exp(-rate * dt)


def shortest_turn(angle: float) -> float:
    return (angle + math.pi) % math.tau - math.pi


def turn_towards(angle: float, goal: float, rate: float, dt: float) -> float:
    return approach(angle, angle + shortest_turn(goal - angle), rate, dt)


def bearing(dx: float, dy: float) -> float:
    """The heading, in radians, of something that points along (dx, dy)."""
    return math.atan2(-dx, dy)


def ahead(heading: float, distance: float) -> Point:
    return -math.sin(heading) * distance, math.cos(heading) * distance


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def smooth(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """From 0 to 1, by way of a little more."""
    left = clamp(share) - 1
    return 1 + left * left * (2.7 * left + 1.7)


def swing(since: float, hertz: float, dies_s: float) -> float:
    """Something that was struck `since` seconds ago, or never: out towards 1, and to and fro to rest."""
    return math.sin(math.tau * hertz * since) * math.exp(-since / dies_s) if 0 < since < math.inf else 0


def mix(a: Vector, b: Vector, share: float) -> Vector:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def where_on(walk: Walk, now: float) -> Point:
    """The view runs up to a tick behind the rules, so it may ask about a walk before it starts."""
    return walk.at(max(now, walk.starts))


def shares(values: Floats) -> Floats:
    """Held between 0 and 1. `np.clip` takes longer over its arguments than over a thousand numbers."""
    return np.minimum(np.maximum(values, 0.0), 1.0)
