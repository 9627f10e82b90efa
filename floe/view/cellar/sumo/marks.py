"""A mark is where someone is and how they hold themselves. Places are in metres from the ring's middle."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.stances import Stance, walking
from floe.kit.creatures.sumo_stances import scuttling
from floe.kit.creatures.wrestlers import LOCALS
from floe.kit.props.arena.ring import HALF, TOP
from floe.sim.cellar.ring import Bout
from floe.view.camera import TO_CAMERA
from floe.view.motion import bearing, clamp, shortest_turn, smooth

EAST, WEST = 1, -1
# How far from the middle a wrestler warms up, and where a loser lands.
HOME_M, LANDING_M = 1.55, 4.7
_STEPS_M, _STEPS_A_METRE = 0.75, 4.2


class Trick(Enum):
    NONE = auto()
    INK = auto()
    SIDEWAYS = auto()
    QUAKE = auto()
    LUNGE = auto()
    PUFF = auto()


class Hit(Enum):
    """Something that is heard, and may raise dust."""

    STAMP = auto()
    QUAKE = auto()
    SALT = auto()
    SLAP = auto()
    CLASH = auto()
    SKID = auto()
    SWEAT = auto()
    FALL = auto()
    INK = auto()
    SNAP = auto()
    INFLATE = auto()
    DEFLATE = auto()


# Each with its time, in seconds.
Hits = Sequence[tuple[float, Hit]]

_TRICKS = {
    "boss_1": Trick.INK,
    "boss_2": Trick.SIDEWAYS,
    "boss_3": Trick.QUAKE,
    "boss_4": Trick.LUNGE,
    "boss_5": Trick.PUFF,
}


class Mark(NamedTuple):
    x: float
    y: float
    heading: float
    stance: Stance
    face: Face = Face.CALM
    # Above whatever is underfoot.
    lift: float = 0
    size: float = 1

    def towards(self, other: "Mark", share: float) -> "Mark":
        return Mark(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.heading + shortest_turn(other.heading - self.heading) * share,
            self.stance.towards(other.stance, share),
            other.face if share > 0.3 else self.face,
            self.lift + (other.lift - self.lift) * share,
            self.size + (other.size - self.size) * share,
        )

    def distance_to(self, other: "Mark") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)


@dataclass(frozen=True)
class Wrestler:
    name: str
    side: int

    @property
    def trick(self) -> Trick:
        return _TRICKS.get(self.name, Trick.NONE)

    def girth(self, puff: float = 0) -> float:
        creature = CAST[self.name]
        return creature.build.girth * creature.size * (1 + creature.build.body_swell * puff)

    def facing(self, to_camera: float) -> float:
        """The heading that is this share of the way from his opponent to the camera."""
        across = self.side * math.pi / 2
        return across + shortest_turn(TO_CAMERA - across) * to_camera

    def mark(
        self, out: float, stance: Stance, face: Face = Face.CALM, to_camera: float = 1, north: float = 0
    ) -> Mark:
        """`out` metres towards his own side."""
        return Mark(self.side * out, north, self.facing(to_camera), stance, face)

    def striding(self, mark: Mark, heading: float, metres: float) -> Mark:
        step = metres * _STEPS_A_METRE
        if self.trick is not Trick.SIDEWAYS:
            return mark._replace(heading=heading, stance=walking(step))
        aside = math.copysign(math.pi / 2, shortest_turn(TO_CAMERA - heading))
        return mark._replace(heading=heading + aside, stance=scuttling(1.6 * step))

    def going(self, start: Mark, end: Mark, share: float) -> Mark:
        """From one mark to another, on foot if they are a stride or more apart."""
        mark, metres = start.towards(end, smooth(share)), start.distance_to(end)
        if metres < 0.8:
            return mark
        on_foot = self.striding(mark, bearing(end.x - start.x, end.y - start.y), metres * smooth(share))
        return mark.towards(on_foot, smooth(5 * min(share, 1 - share)))

    def following(self, keys: Sequence[tuple[float, Mark]], seconds: float) -> Mark:
        """Through marks, each with its time."""
        index = min(max(bisect_right(keys, seconds, key=lambda key: key[0]), 1), len(keys) - 1)
        (began, start), (ends, end) = keys[index - 1 : index + 1]
        return self.going(start, end, clamp((seconds - began) / (ends - began)))


CHAMPION = Wrestler("champion", EAST)


def opponent_in(bout: Bout) -> Wrestler:
    """A balance file may name opponents who have no model, and a local stands in for those."""
    local = f"local_{bout.number % len(LOCALS) + 1}"
    return Wrestler(bout.opponent if bout.opponent in CAST else local, WEST)


def underfoot(x: float, y: float) -> float:
    """The ring's top, the floor, or the steps between."""
    return TOP * clamp(1 - (max(abs(x), abs(y)) - HALF) / _STEPS_M)


def hump(share: float) -> float:
    """From 0 up to 1 and back down, as a thrown thing goes."""
    share = clamp(share)
    return 4 * share * (1 - share)
