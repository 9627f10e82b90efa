"""The circumstances in which a subject is shown."""

from dataclasses import dataclass
from enum import StrEnum, auto

from floe.sim.core.seasons import Season

# The pose of a model as it was built, which every subject has.
AT_REST = "rest"


class Light(StrEnum):
    DAY = auto()
    DUSK = auto()
    NIGHT = auto()
    CELLAR = auto()


class Context(StrEnum):
    ALONE = auto()
    CARRIED = auto()
    STACKED = auto()
    BELT = auto()


class Guide(StrEnum):
    """What can be drawn with a subject to judge it by."""

    GRID = auto()
    PIVOT = auto()
    BOUNDS = auto()
    SPOTS = auto()
    PERSON = auto()
    WIREFRAME = auto()
    NORMALS = auto()
    BACK_FACES = auto()


@dataclass(frozen=True)
class Setting:
    season: Season = Season.WINTER
    light: Light = Light.DAY
    context: Context = Context.ALONE
    # Left empty, the subject's first.
    pose: str = ""
    guides: frozenset[Guide] = frozenset()
    # Without it there is no backdrop either, and the subject's shadow falls on nothing.
    ground: bool = True
